//! The "Eat your Greens" planner: the goal provinces, and who holds them in a save.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::layers::Subject;
use super::tables::table;
use super::{palette, words};
use crate::document::{
    Action, Category, Diagnostic, Document, Effect, Explanation, Layer, LayerData, Rows, Table, Value,
};
use crate::games::eu4::rules::{Campaign, Holder, Survey};
use crate::games::eu4::settings::{GREENS, SAVE};
use crate::games::eu4::world::Province;
use crate::input::{Keyed, title_of};

const GOAL: &str = "goal";
const HOLDER: &str = "holder";
const MOST_OFFERED_SAVES: usize = 12;

/// "Grasslands in Asia".
fn goal_words(survey: &Survey) -> String {
    let goal = &survey.options.goal;
    let place = goal.continent.as_deref().map_or("the world".into(), words::place_name);
    format!("{} in {place}", title_of(&goal.terrain))
}

pub fn layers(subject: &Subject) -> Vec<Layer> {
    let about = "The land of the goal's terrain and continent, which are settings.";
    let goal = subject.layer(GOAL, "Goal provinces", about, |subject| {
        let scale = vec![
            Category::new("0", palette::SHADE).label("Not in the goal"),
            Category::new("1", palette::GOAL).label(goal_words(&subject.survey)),
        ];
        LayerData::new(subject.values(|province| Some(subject.survey.is_goal(province).into())), scale)
    });
    let about = "Which goal provinces the player and their subjects own in the save, and which are missing.";
    let holder = subject.layer(HOLDER, "Goal: held and missing", about, |subject| {
        let survey = &subject.survey;
        let category = |&holder: &Holder| {
            Category::new(holder.key(), palette::holder(holder)).label(words::holder(holder))
        };
        let mut scale: Vec<_> = Holder::ALL.iter().map(category).collect();
        scale.push(Category::new("outside", palette::SHADE).label("Not in the goal"));
        let value = |province: &Province| {
            let holder = survey.options.campaign.as_ref()?.holder(province.id);
            Some(if survey.is_goal(province) { holder.index() } else { Holder::ALL.len() })
        };
        LayerData::new(subject.values(value), scale)
    });
    let holder = subject.survey.options.campaign.is_some().then(|| holder.shown(true).featured());
    [goal].into_iter().chain(holder).map(|layer| layer.overlay(1.0)).collect()
}

pub fn tables(survey: &Arc<Survey>) -> Vec<Table> {
    let about = format!("The goal: {}, without wastelands.", goal_words(survey));
    let mut tables = vec![table(survey, GOAL, "Goal", &about, goal_rows)];
    if survey.options.campaign.is_some() {
        let about = "Each country that owns goal provinces, those still to be taken first.";
        tables.push(table(survey, "goal-owners", "Goal by owner", about, goal_owner_rows));
        tables.push(table(survey, "owners", "Owners", "Every province of the save.", owner_rows));
    }
    tables
}

fn goal_rows(survey: &Survey) -> Rows {
    let columns = ["id", "name", "area", "source", "owner", "holder"];
    let mut rows = Rows::with_columns(&columns, &columns[1..]);
    let campaign = survey.options.campaign.as_ref();
    for province in survey.goal_provinces() {
        let owner =
            campaign.and_then(|campaign| campaign.save.provinces.get(&province.id.into())?.owner.as_deref());
        rows.push(
            province.shape.anchor,
            [
                province.id.into(),
                province.name.as_str().into(),
                survey.world().area_of(province).into(),
                survey.origin(province).key().into(),
                owner.into(),
                campaign.map(|campaign| campaign.holder(province.id).key()).into(),
            ],
        );
    }
    rows
}

fn goal_owner_rows(survey: &Survey) -> Rows {
    let mut rows =
        Rows::with_columns(&["owner", "holder", "provinces", "names"], &["owner", "holder", "names"]);
    let Some(campaign) = &survey.options.campaign else { return rows };
    let mut by_owner = BTreeMap::<_, Vec<&Province>>::new();
    for province in survey.goal_provinces() {
        by_owner
            .entry((campaign.holder(province.id), campaign.save.owner(province.id)))
            .or_default()
            .push(province);
    }
    let mut owners = Vec::from_iter(by_owner);
    owners.sort_by_key(|((holder, _), provinces)| (holder.counts(), Reverse(provinces.len())));
    for ((holder, owner), provinces) in owners {
        let names: Vec<&str> = provinces.iter().map(|province| words::name(province)).collect();
        let values = [owner.into(), holder.key().into(), provinces.len().into(), names.join(", ").into()];
        rows.push(provinces[0].shape.anchor, values);
    }
    rows
}

fn owner_rows(survey: &Survey) -> Rows {
    let columns = ["id", "name", "owner", "controller", "holder"];
    let mut rows = Rows::with_columns(&columns, &columns[1..]);
    let Some(campaign) = &survey.options.campaign else { return rows };
    for (&id, tenure) in &campaign.save.provinces {
        let province = survey.world().province(id);
        rows.push(
            province.map(|province| province.shape.anchor),
            [
                id.into(),
                province.map(|province| province.name.as_str()).into(),
                tenure.owner.as_deref().into(),
                tenure.controller.as_deref().into(),
                campaign.holder(id).key().into(),
            ],
        );
    }
    rows
}

pub fn explain(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    if !survey.is_goal(province) {
        return;
    }
    let section = explanation.section(format!("Goal: {}", goal_words(survey)));
    let Some(campaign) = &survey.options.campaign else {
        section.about(&[GOAL]).note("One of the goal provinces. Drop a save on the map to see who holds it.");
        return;
    };
    let (holder, owner) = (campaign.holder(province.id), campaign.save.owner(province.id));
    section
        .about(&[GOAL, HOLDER])
        .fact(words::holder(holder), owner.unwrap_or_default())
        .swatch(palette::holder(holder));
    let controller =
        campaign.save.provinces.get(&province.id.into()).and_then(|tenure| tenure.controller.as_deref());
    if let Some(occupier) = controller.filter(|&controller| owner.is_some_and(|owner| owner != controller)) {
        section.note(format!("Occupied by {occupier}, but only ownership counts."));
    }
}

/// The planner's facts, doubts and buttons.
pub fn add(document: &mut Document, survey: &Survey, saves: &[PathBuf]) {
    document.add_fact("goal-provinces", "Goal provinces", survey.goal_provinces().count());
    match &survey.options.campaign {
        Some(campaign) => {
            add_campaign_facts(document, survey, campaign);
            add_doubts(document, survey, campaign);
        }
        None => document.actions.extend(saves.iter().take(MOST_OFFERED_SAVES).map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Action::new(name, Effect::set(SAVE, path.to_string_lossy())).group("Attach a save")
        })),
    }
}

fn add_campaign_facts(document: &mut Document, survey: &Survey, campaign: &Campaign) {
    let save = &campaign.save;
    let text = |text: &Option<String>| Value::from(text.as_deref().unwrap_or_default());
    let (held, missing) = campaign.score(survey);
    document.add_fact("goal-held", "Goal provinces held", held);
    document.add_fact("goal-missing", "Goal provinces missing", missing);
    document.add_fact("goal-met", "Goal met", if campaign.meets_goal(survey) { "yes" } else { "no" });
    document.add_fact("player", "Player", text(&save.player));
    document.add_fact("date", "Date", text(&save.date));
    document.add_fact("age", "Age", text(&save.age));
    document.add_fact("save-version", "Version of the save", text(&save.version));
    document.add_fact("subjects", "Subjects", campaign.subjects.len());
    let own = save.provinces.keys().filter(|&&id| campaign.holder(id) == Holder::Player);
    document.add_fact("player-provinces", "Player's provinces", own.count());
}

fn add_doubts(document: &mut Document, survey: &Survey, campaign: &Campaign) {
    let (save, world, goal) = (&campaign.save, survey.world(), &survey.options.goal);
    if campaign.is_too_late()
        && (goal.terrain.as_str(), goal.continent.as_deref()) == (GREENS.0, Some(GREENS.1))
    {
        document.notices.push("Too late for \"Eat your Greens\": the Age of Absolutism has begun.".into());
    }
    if save.is_cut_short {
        document.notices.push("The save is cut short, so owners or subjects may be missing.".into());
    }
    let mut doubts = Vec::new();
    if save.player.is_none() {
        doubts.push(Diagnostic::warning("The save names no player, so nothing counts as held."));
    }
    if save.mods.iter().any(|name| Some(name) != world.identity.mod_name.as_ref()) {
        doubts.push(Diagnostic::warning(format!(
            "The save was played with mods: {:.400}. If one of them changes the map, this may be the wrong map.",
            save.mods.join(", ")
        )));
    }
    let mut unknown = world.provinces().filter(|province| !save.provinces.contains_key(&province.id.into()));
    if let Some(first) = unknown.next() {
        let message = format!("Provinces of this map that the save does not have: {}.", 1 + unknown.count());
        doubts.push(Diagnostic::note(message).on(first.shape.anchor));
    }
    document.diagnostics.splice(..0, doubts);
}
