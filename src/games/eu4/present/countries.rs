//! A save's political map, and what it says of itself.

use std::collections::{BTreeMap, HashSet};

use super::ids::*;
use super::model::{Model, heart, label};
use super::{palette, words};
use crate::document::words::{agreeing, counted, listed, yes_or_no};
use crate::document::{
    Border, Builder, Category, Diagnostic, Document, Drawing, Explanation, LayerData, Mark, Moment, Numbers,
    Order, Ramp, Rows,
};
use crate::games::eu4::rules::{Campaign, Holder};
use crate::games::eu4::world::{Kind, Province};
use crate::input::Keyed;

const CHARTED: &[&str] = &["goal-held", "player-provinces", "subjects"];
/// The share of the map's width that the player's name may take, so that the smallest country has it from afar.
const PLAYERS_ROOM: f32 = 0.09;

pub fn add(document: &mut Builder<Model>) {
    let model = document.model.clone();
    let Some(campaign) = model.campaign() else { return };
    let owner =
        document
            .layer(OWNER, "Countries", "The country that owns each province in the save.", |it| owners(it));
    let about = "A line round each country of the save, and its name.";
    let borders = document.layer(COUNTRY_BORDERS, "Country borders and names", about, |model| borders(model));
    document.layers.extend([owner, borders.overlay(1.0)]);
    let countries =
        document.table(COUNTRIES_TABLE, "Countries", "Every country that owns a province.", country_rows);
    let owners = document.table("owners", "Owners", "Every province of the save.", owner_rows);
    document.tables.extend([countries.order(Order::Falling("provinces")), owners]);
    add_facts(document, campaign);
    add_doubts(document, &model, campaign);
}

/// The provinces of the map that each country owns, by its tag.
pub fn lands(model: &Model) -> BTreeMap<&str, Vec<&Province>> {
    let mut lands = BTreeMap::<_, Vec<_>>::new();
    for province in model.world().provinces() {
        if let Some(tag) = model.campaign().and_then(|campaign| campaign.save.owner(province.id)) {
            lands.entry(tag).or_default().push(province);
        }
    }
    lands
}

/// The place of a province's owner among `tags`.
fn place_among(tags: &[&str], model: &Model, province: &Province) -> Option<usize> {
    tags.binary_search(&model.campaign()?.save.owner(province.id)?).ok()
}

fn owners(model: &Model) -> LayerData {
    let tags = Vec::from_iter(lands(model).into_keys());
    let category = |tag: &&str| {
        Category::new(tag.to_lowercase(), palette::country(model, tag)).label(words::country(model, tag))
    };
    let values = model.values(|province| place_among(&tags, model, province));
    model.with_coasts(LayerData::new(values, Vec::from_iter(tags.iter().map(category))))
}

fn borders(model: &Model) -> LayerData {
    let mut lands = Vec::from_iter(lands(model));
    let tags = Vec::from_iter(lands.iter().map(|&(tag, _)| tag));
    let values = model.values_or(0, |province| Some(place_among(&tags, model, province)? + 1));
    // Where names collide, the earlier is shown.
    lands.sort_by_key(|(_, provinces)| std::cmp::Reverse(provinces.len()));
    let player = model.campaign().and_then(|campaign| campaign.save.player.as_deref());
    let names = lands.iter().map(|&(tag, ref provinces)| {
        let mut name = label(words::country(model, tag), provinces);
        if let Mark::Label { room, .. } = &mut name
            && player == Some(tag)
        {
            *room = room.max(model.world().size().width as f32 * PLAYERS_ROOM);
        }
        name
    });
    LayerData::new(values, Numbers::new(Ramp::Distinct))
        .drawing(Drawing::Borders(Border::Country))
        .marks(names.collect())
}

fn country_rows(model: &Model) -> Rows {
    let Some(campaign @ Campaign { save, .. }) = model.campaign() else { return Rows::new([]) };
    let (lands, mut counts) = (lands(model), BTreeMap::<&str, usize>::new());
    save.provinces
        .keys()
        .filter_map(|&id| save.owner(id))
        .for_each(|tag| *counts.entry(tag).or_default() += 1);
    Rows::of(counts)
        .at(|(tag, _)| lands.get(tag).map(|provinces| heart(provinces).0))
        .text("tag", |&(tag, _)| tag)
        .text("name", |&(tag, _)| words::country(model, tag))
        .number("provinces", |&(_, count)| count)
        .text("overlord", |(tag, _)| campaign.overlord_of(tag).map(|bond| bond.overlord.as_str()))
        .labels(words::countries(model))
        .text("subject-type", |(tag, _)| campaign.overlord_of(tag).map(|bond| bond.kind.as_str()))
        .text("colour", |&(tag, _)| {
            save.countries.get(tag).and_then(|it| it.colour).map(|colour| colour.hex())
        })
        .finish()
}

fn owner_rows(model: &Model) -> Rows {
    let Some(campaign) = model.campaign() else { return Rows::new([]) };
    let world = model.world();
    Rows::of(campaign.save.provinces.iter().map(|(&id, tenure)| (id, tenure)))
        .at(|&(id, _)| world.anchor(id))
        .number("id", |&(id, _)| id)
        .text("name", |&(id, _)| world.province(id).map(|province| province.name.as_str()))
        .text("owner", |(_, tenure)| tenure.owner.as_deref())
        .labels(words::countries(model))
        .text("controller", |(_, tenure)| tenure.controller.as_deref())
        .labels(words::countries(model))
        .text("holder", |&(id, _)| campaign.holder(id).key())
        .finish()
}

pub fn explain(explanation: &mut Explanation, model: &Model, province: &Province) {
    let Some(Campaign { save, .. }) = model.campaign().filter(|_| province.kind == Kind::Land) else {
        return;
    };
    let section = explanation.section("Owner").about(&[OWNER, HOLDER]);
    let Some(tag) = save.owner(province.id) else {
        section.verdict("Nobody owns it", "").fact("Owner", "Nobody");
        return;
    };
    let name = words::country(model, tag);
    let is_player = save.player.as_deref() == Some(tag);
    let standing = words::standing(model, tag)
        .unwrap_or_else(|| if is_player { "Your country" } else { "Independent" }.into());
    section.verdict(format!("Owned by {name}"), &standing);
    section.fact("Owner", name).detail(tag).swatch(palette::country(model, tag));
    section.fact("Standing", standing);
    let controller = save.provinces.get(&province.id.into()).and_then(|tenure| tenure.controller.as_deref());
    if let Some(occupier) = controller.filter(|&controller| controller != tag) {
        section.note(format!("Occupied by {}, but only ownership counts.", words::country(model, occupier)));
    }
}

fn add_facts(document: &mut Document, campaign: &Campaign) {
    let save = &campaign.save;
    let [player, date, age] =
        [&save.player, &save.date, &save.age].map(|text| text.clone().unwrap_or_default());
    let (label, order) = (date.clone(), save.day());
    document.moment = Some(Moment { order, label, campaign: player.clone(), charted: CHARTED });
    document.add_fact("player", "Player", player);
    document.add_fact("date", "Date", date);
    document.add_fact("age", "Age", age);
    document.add_fact(
        "save-version",
        "Version of the save",
        save.version.map(|it| it.to_string()).unwrap_or_default(),
    );
    document.add_fact("ironman", "Ironman", yes_or_no(save.is_ironman).to_lowercase());
    if let Some(possible) = save.achievements_ok {
        document.add_fact("achievement-ok", "Achievements possible", yes_or_no(possible).to_lowercase());
    }
    document.add_fact("subjects", "Subjects", campaign.subjects.len());
    let own = save.provinces.keys().filter(|&&id| campaign.holder(id) == Holder::Player);
    document.add_fact("player-provinces", "Player's provinces", own.count());
}

fn add_doubts(document: &mut Document, model: &Model, campaign: &Campaign) {
    let (save, world) = (&campaign.save, model.world());
    if save.is_cut_short {
        document.notices.push("The save is cut short, so owners or subjects may be missing.".into());
    }
    if save.is_too_old_for_subjects() {
        let notice = "Subjects cannot be read from saves of version 1.20 and earlier, so none are counted.";
        document.notices.push(notice.into());
    }
    let release = |version: &str| Vec::from_iter(version.split('.').take(2)).join(".");
    if let (Some(saved), Some(game)) = (save.version, &world.sources.game_version)
        && let [saved, game] = [release(&saved.to_string()), release(game)]
        && saved != game
    {
        document
            .notices
            .push(format!("The save is of version {saved} and the map of {game}, so provinces may differ."));
    }
    let mut doubts = Vec::new();
    if save.player.is_none() {
        doubts.push(Diagnostic::warning("The save names no player, so nothing counts as held."));
    }
    let loaded: HashSet<&str> = world.sources.mods.iter().map(|loaded| loaded.name.as_str()).collect();
    // A mod that was looked for by its descriptor and found is there, even if it has a new name by now.
    let was_found = |file: &str| {
        world
            .sources
            .mods
            .iter()
            .filter_map(|it| it.descriptor.as_ref())
            .any(|it| !file.is_empty() && it.ends_with(file))
    };
    let absent =
        save.mods.iter().filter(|used| !loaded.contains(used.name.as_str()) && !was_found(&used.file));
    let absent = Vec::from_iter(absent.map(|used| &used.name));
    if !absent.is_empty() {
        let (count, verb) = (counted(absent.len(), "mod"), agreeing(absent.len(), "is", "are"));
        document
            .notices
            .push(format!("{count} of the save {verb} not loaded, so this may be the wrong map."));
        doubts.push(Diagnostic::warning(format!(
            "The save was played with mods: {:.400}. If one of them changes the map, this is the wrong map.",
            listed(absent)
        )));
    }
    let mut unknown = world.provinces().filter(|province| !save.provinces.contains_key(&province.id.into()));
    if let Some(first) = unknown.next() {
        let count = 1 + unknown.count();
        if model.goal_provinces().any(|province| !save.provinces.contains_key(&province.id.into())) {
            let lacked = counted(count, "province");
            document
                .notices
                .push(format!("The save lacks {lacked} of this map, so it may be of another version."));
        }
        let message = format!("Provinces of this map that the save does not have: {count}.");
        doubts.push(Diagnostic::note(message).on(first.shape.anchor));
    }
    document.diagnostics.splice(..0, doubts);
}
