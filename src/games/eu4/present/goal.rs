//! "Eat your Greens": the goal provinces, and who holds them in a save.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use super::ids::*;
use super::model::{Model, heart};
use super::{palette, words};
use crate::document::words::{agreeing, counted, listed, yes_or_no};
use crate::document::{Action, Builder, Category, Effect, Explanation, Finding, LayerData, Rows};
use crate::games::eu4::geography::Level;
use crate::games::eu4::rules::{Campaign, Holder};
use crate::games::eu4::settings::{GREENS, SAVE};
use crate::games::eu4::world::Province;
use crate::input::{Keyed, title_of};

const MOST_OFFERED_SAVES: usize = 12;
/// The achievement must be played as this country.
const KALE: &str = "KAL";

/// The goal provinces of one country, or of nobody.
struct Share<'a> {
    holder: Holder,
    owner: Option<&'a str>,
    provinces: Vec<&'a Province>,
}

impl Share<'_> {
    fn names(&self) -> String {
        Vec::from_iter(self.provinces.iter().map(|province| province.title())).join(", ")
    }
}

/// Those still to be taken first, and of those the largest.
fn shares(model: &Model) -> Vec<Share<'_>> {
    let Some(campaign) = model.campaign() else { return Vec::new() };
    let mut by_owner = BTreeMap::<_, Vec<_>>::new();
    for province in model.goal_provinces() {
        by_owner
            .entry((campaign.holder(province.id), campaign.save.owner(province.id)))
            .or_default()
            .push(province);
    }
    let mut shares = Vec::from_iter(by_owner.into_iter().map(|((holder, owner), provinces)| Share {
        holder,
        owner,
        provinces,
    }));
    shares.sort_by_key(|share| (share.holder.counts(), Reverse(share.provinces.len())));
    shares
}

/// "Grasslands in Asia".
fn goal_words(model: &Model) -> String {
    let goal = &model.options.goal;
    let place =
        |key: &str| model.world().names.get(key).map_or_else(|| words::place_name(key), str::to_owned);
    format!("{} in {}", title_of(&goal.terrain), goal.continent.as_deref().map_or("the world".into(), place))
}

fn is_the_achievement(model: &Model) -> bool {
    let goal = &model.options.goal;
    (goal.terrain.as_str(), goal.continent.as_deref()) == (GREENS.0, Some(GREENS.1))
}

pub fn add(document: &mut Builder<Model>, saves: &[PathBuf]) {
    let model = document.model.clone();
    let about = "The land of the goal's terrain and continent, which are settings.";
    let goal = document.layer(GOAL, "Goal provinces", about, |model| {
        let scale = vec![
            Category::new("0", palette::VEIL).label("Not in the goal"),
            Category::new("1", palette::GOAL).label(goal_words(model)),
        ];
        LayerData::new(model.values(|province| Some(model.is_goal(province).into())), scale)
    });
    document.add_layer(goal.overlay(1.0));
    let about = format!("The goal: {}, without wastelands.", goal_words(&model));
    let table = document.table(GOAL, "Goal", about, goal_rows);
    document.add_table(table);
    document.add_fact("goal-provinces", "Goal provinces", model.goal_provinces().count());
    match model.campaign() {
        Some(campaign) => add_campaign(document, &model, campaign),
        None => {
            for view in [GREENS_VIEW, COUNTRIES_VIEW] {
                document.actions.extend(saves.iter().take(MOST_OFFERED_SAVES).map(|path| {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    Action::new(name, Effect::set(SAVE, path.to_string_lossy()))
                        .group("Attach a save")
                        .view(view)
                }));
            }
        }
    }
}

fn add_campaign(document: &mut Builder<Model>, model: &Model, campaign: &Campaign) {
    let about = "Which goal provinces the player and their subjects own in the save, and which are missing.";
    let holder = document.layer(HOLDER, "Goal: held and missing", about, |model| {
        let category = |&it: &Holder| Category::new(it.key(), palette::holder(it)).label(words::holder(it));
        let mut scale: Vec<_> = Holder::ALL.iter().map(category).collect();
        scale.push(Category::new("outside", palette::VEIL).label("Not in the goal"));
        scale.push(Category::new("absent", palette::GREY).label("Not in this save"));
        let value = |province: &Province| {
            let holder = model.campaign()?.holder(province.id);
            Some(match (model.is_goal(province), is_in_save(model, province)) {
                (true, true) => holder.index(),
                (false, _) => Holder::ALL.len(),
                (true, false) => Holder::ALL.len() + 1,
            })
        };
        LayerData::new(model.values(value), scale)
    });
    document.add_layer(holder.shown(true).featured().overlay(1.0));
    let about = "Each country that owns goal provinces which are still missing, the largest share first.";
    let targets = document.table(TARGETS_TABLE, "Whom to fight", about, target_rows);
    let about = "Each country that owns goal provinces, those still to be taken first.";
    let by_owner = document.table("goal-owners", "Goal by owner", about, share_rows);
    document.tables.extend([targets, by_owner]);

    let (held, missing) = model.score(campaign);
    document.add_fact("goal-held", "Goal provinces held", held);
    document.add_fact("goal-missing", "Goal provinces missing", missing);
    document.add_fact("goal-met", "Goal met", yes_or_no(model.meets_goal(campaign)).to_lowercase());
    if campaign.is_too_late() && is_the_achievement(model) {
        document.notices.push("Too late for \"Eat your Greens\": the Age of Absolutism has begun.".into());
    }
}

fn goal_rows(model: &Model) -> Rows {
    let tenure = |province: &Province| model.campaign()?.save.provinces.get(&province.id.into());
    Rows::of(model.goal_provinces())
        .at(|province| province.shape.anchor)
        .number("id", |province| province.id)
        .text("name", |province| province.name.as_str())
        .text("area", |province| model.world().group_key(Level::Area, province))
        .labels(words::groups(model.world(), Level::Area))
        .text("source", |province| model.origin(province).key())
        .text("owner", |province| tenure(province).and_then(|tenure| tenure.owner.as_deref()))
        .labels(words::countries(model))
        .text("holder", |province| model.campaign().map(|campaign| campaign.holder(province.id).key()))
        .finish()
}

fn share_rows(model: &Model) -> Rows {
    Rows::of(shares(model))
        .at(|share| share.provinces[0].shape.anchor)
        .text("owner", |share| share.owner)
        .labels(words::countries(model))
        .text("holder", |share| share.holder.key())
        .number("provinces", |share| share.provinces.len())
        .text("names", Share::names)
        .finish()
}

fn is_in_save(model: &Model, province: &Province) -> bool {
    model.campaign().is_some_and(|campaign| campaign.save.provinces.contains_key(&province.id.into()))
}

fn target_rows(model: &Model) -> Rows {
    let mut targets = Vec::from_iter(shares(model).into_iter().filter(|share| !share.holder.counts()));
    // A save of another version lacks some of the map's provinces, and nobody can colonise those.
    let absent =
        targets.iter_mut().flat_map(|share| share.provinces.extract_if(.., |it| !is_in_save(model, it)));
    let absent = Share { holder: Holder::Nobody, owner: None, provinces: absent.collect() };
    targets.push(absent);
    targets.retain(|share| !share.provinces.is_empty());
    Rows::of(targets)
        .at(|share| heart(&share.provinces).0)
        .text("country", |share| {
            let nobody = if is_in_save(model, share.provinces[0]) {
                "Nobody: colonise them"
            } else {
                "Not in this save"
            };
            share.owner.map_or(nobody, |tag| words::country(model, tag))
        })
        .text("tag", |share| share.owner)
        .number("missing", |share| share.provinces.len())
        .titled("To take")
        .text("standing", |share| {
            share.owner.map(|tag| words::standing(model, tag).unwrap_or("Independent".into()))
        })
        .text("names", Share::names)
        .titled("Provinces")
        .finish()
}

/// What is left, who has it, and whether it can still be done.
pub fn findings(model: &Model) -> Vec<Finding> {
    let (all, goal) = (Vec::from_iter(model.goal_provinces()), goal_words(model));
    let middle = (!all.is_empty()).then(|| heart(&all).0);
    let Some(campaign) = model.campaign() else {
        let text = format!("{goal}: {}. Open a save to see who holds them", counted(all.len(), "province"));
        return Vec::from_iter(middle.map(|middle| Finding::new(text).at(middle).view(GREENS_VIEW)));
    };
    let (held, missing) = model.score(campaign);
    let left = match (held, missing) {
        (0, 0) => format!("{goal}: this map has none"),
        (_, 0) => format!("{goal}: you hold all {held}"),
        _ => format!("{goal}: {missing} of {} still to take", counted(all.len(), "province")),
    };
    let mut findings = vec![Finding::new(left).at(middle)];
    let targets = Vec::from_iter(shares(model).into_iter().filter(|it| it.holder == Holder::Other));
    if let Some(first) = targets.first() {
        let named = |it: &Share| {
            format!("{} ({})", words::country(model, it.owner.unwrap_or_default()), it.provinces.len())
        };
        let (count, verb) =
            (counted(targets.len(), "country"), agreeing(targets.len(), "holds them:", "hold them, led by"));
        let text = format!("{count} {verb} {}", listed(targets.iter().take(3).map(named)));
        findings.push(Finding::new(text).at(heart(&first.provinces).0));
    }
    findings.push(Finding::new(prospects(model, campaign)));
    findings.into_iter().map(|finding| finding.view(GREENS_VIEW)).collect()
}

fn prospects(model: &Model, campaign: &Campaign) -> &'static str {
    let save = &campaign.save;
    match save.achievements_ok {
        _ if !save.is_ironman => "No achievements: this is not an ironman game",
        None => "The save does not say whether achievements are still possible",
        Some(false) => "Achievements are no longer possible in this game",
        Some(true) if !is_the_achievement(model) => "Achievements are still possible",
        Some(true) if campaign.is_too_late() => {
            "Achievements are still possible, but it is too late for this one"
        }
        Some(true) if save.player.as_deref() != Some(KALE) => {
            "Achievements are still possible; this one needs a start as Kale"
        }
        Some(true) => "Achievements are still possible, and this one until the Age of Absolutism",
    }
}

pub fn explain(explanation: &mut Explanation, model: &Model, province: &Province) {
    if !model.is_goal(province) {
        return;
    }
    let section = explanation.section(format!("Goal: {}", goal_words(model))).about(&[GOAL]);
    let Some(campaign) = model.campaign() else {
        section
            .verdict("One of the goal provinces", goal_words(model))
            .note("Open a save to see who holds it.");
        return;
    };
    let (holder, tag) = (campaign.holder(province.id), campaign.save.owner(province.id));
    let owner = tag.map_or("", |tag| words::country(model, tag));
    let verdict = match holder {
        Holder::Player => "Held: it is yours".into(),
        Holder::Subject => format!("Held by your subject {owner}"),
        Holder::Other => format!("To take from {owner}"),
        Holder::Nobody if !is_in_save(model, province) => "This save has no such province".into(),
        Holder::Nobody => "To colonise: nobody owns it".into(),
    };
    let standing = tag.and_then(|tag| words::standing(model, tag));
    section.about(&[HOLDER]).verdict(verdict, standing.unwrap_or_else(|| goal_words(model)));
    if is_in_save(model, province) {
        section.fact(words::holder(holder), owner).swatch(palette::holder(holder));
    }
}
