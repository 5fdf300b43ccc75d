//! The names and reasons that people read.

use std::collections::BTreeMap;

use crate::document::words::agreeing;
use crate::games::civ4::play::City;
use crate::games::civ4::rules::{
    Aspect, Change, Contact, GOOD_PLOTS_WANTED, Guarantee, HILLS_WANTED, Handicap, Obstacle, Reason, Report,
    Step, Study, Trace,
};
use crate::games::civ4::ruleset::{Bonus, BonusId, Ruleset, Yields};
use crate::games::civ4::settings::{Field, PlannedCity, STEP_TITLES};
use crate::games::civ4::world::{PlotType, Start};
use crate::input::Keyed;

/// A key within a sentence.
pub fn name(key: &str) -> String {
    key.replace('-', " ")
}

pub fn name_or_number(name: &str, player: usize) -> String {
    if name.is_empty() { format!("Player {player}") } else { name.into() }
}

pub fn player(start: &Start) -> String {
    name_or_number(&start.name, start.player)
}

pub fn city(city: &City) -> String {
    if city.name.is_empty() { format!("The city at {}", city.at) } else { city.name.clone() }
}

pub fn planned(city: &PlannedCity, number: u32) -> String {
    if city.name.is_empty() { format!("Planned city {number}") } else { city.name.clone() }
}

/// "corn, 2 gold".
pub fn bonuses(rules: &Ruleset, bonuses: &[BonusId]) -> String {
    let mut counts = BTreeMap::new();
    bonuses.iter().for_each(|&id| *counts.entry(name(&rules[id].key)).or_insert(0) += 1);
    let kinds =
        counts.into_iter().map(|(name, count)| if count == 1 { name } else { format!("{count} {name}") });
    if bonuses.is_empty() { "no bonus".into() } else { kinds.collect::<Vec<_>>().join(", ") }
}

/// The heading that it stands under in the brush's palette.
pub fn bonus_kind(bonus: &Bonus) -> &'static str {
    match () {
        () if bonus.revealed_by.is_some() || bonus.class.as_deref() == Some("wonder") => "Strategic",
        () if bonus.yields.food > 0 => "Food",
        () => "Luxuries",
    }
}

pub fn player_numbered(study: &Study, number: usize) -> String {
    study.setup.player(number).map(|found| player(&found.start)).unwrap_or_default()
}

/// "2 food, 1 hammer", or with `signed`, "-1 food, +1 hammer".
pub fn yields(yields: Yields, signed: bool) -> String {
    let hammers = agreeing(yields.hammers.abs(), "hammer", "hammers");
    let parts = [(yields.food, "food"), (yields.hammers, hammers), (yields.commerce, "commerce")];
    let part = |&(amount, noun): &(i32, &str)| {
        format!("{}{amount} {noun}", if signed && amount > 0 { "+" } else { "" })
    };
    let parts: Vec<String> = parts.iter().filter(|(amount, _)| *amount != 0).map(part).collect();
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

/// "2F 1H", as players write it.
pub fn short_yields(yields: Yields) -> String {
    let parts = [(yields.food, 'F'), (yields.hammers, 'H'), (yields.commerce, 'C')];
    let parts =
        parts.iter().filter(|(amount, _)| *amount != 0).map(|(amount, letter)| format!("{amount}{letter}"));
    parts.collect::<Vec<_>>().join(" ")
}

pub fn step(step: Step) -> &'static str {
    match step {
        Step::SomeForests => "Add some forests",
        Step::Bonuses => "Add bonuses",
        Step::AllForests => "Add all forests",
        _ => STEP_TITLES[usize::from(step.number()) - 1],
    }
}

/// The `what` of a change in a table.
pub fn aspect(aspect: Aspect) -> &'static str {
    Field::of(aspect).key()
}

/// "added pig".
pub fn deed(rules: &Ruleset, before: Aspect, after: Aspect) -> String {
    let (old, new) = (name(before.key(rules)), name(after.key(rules)));
    match (before, after) {
        (_, Aspect::EastRiver(_)) => format!("added a river flowing {new} on the east edge"),
        (_, Aspect::SouthRiver(_)) => format!("added a river flowing {new} on the south edge"),
        (_, Aspect::PlotType(PlotType::Water)) => "dug a lake".into(),
        (Aspect::PlotType(PlotType::Flat), _) => format!("raised {new}"),
        (Aspect::Feature(None) | Aspect::Bonus(None), _) => format!("added {new}"),
        (_, Aspect::Feature(None) | Aspect::Bonus(None)) => format!("removed {old}"),
        _ => format!("turned {old} into {new}"),
    }
}

/// Why a change was made, as what follows "as".
pub fn reason(change: &Change) -> String {
    finding(change.step, change.reason)
}

/// What a step found for a start and, if it changed nothing, why not.
pub fn outcome(report: &Report) -> String {
    let found = finding(report.step, report.reason);
    let hindrance = match (report.reason, report.step) {
        _ if report.changes > 0 => return found,
        (Reason::NoFreshWater, _) => "no river could be traced from it",
        (Reason::Food { points, need }, _) if points < need => "no food bonus fitted",
        (Reason::GoodPlots(count), _) if count < GOOD_PLOTS_WANTED => "no plot could be improved",
        (Reason::Hills(count), _) if count < HILLS_WANTED => "no plot could be raised",
        (Reason::Value { value, target }, Step::SomeForests) if value < target => {
            "nothing fitted where the dice fell"
        }
        (Reason::Value { value, target }, _) if value < target => "nothing fitted",
        _ => return found,
    };
    format!("{found}, but {hindrance}")
}

fn finding(step: Step, reason: Reason) -> String {
    let had = |count: i64, wanted: i64, what: &str| match count < wanted {
        true => format!("the start had {count} of {wanted} {what}"),
        false => format!("the start had {count} {what}, and needed {wanted}"),
    };
    match (reason, step) {
        (Reason::Food { points, need }, _) => return had(points.into(), need.into(), "food points"),
        (Reason::GoodPlots(count), _) => return had(count as i64, GOOD_PLOTS_WANTED as i64, "good plots"),
        (Reason::Hills(count), _) => return had(count as i64, HILLS_WANTED as i64, "hills"),
        (Reason::Value { value, target }, _) => {
            let relation = if value < target { "was below" } else { "met" };
            return format!("the start's site value of {value} {relation} the target of {target}");
        }
        (Reason::Skipped, _) => "the step is skipped",
        (Reason::HasFreshWater, _) => "the start had fresh water",
        (Reason::NoFreshWater, _) => "the start had no fresh water",
        (Reason::NoLakeSite, _) => "the start had no fresh water, but no plot of its cross could hold a lake",
        (Reason::BesideRiver, _) => "this step floods bare desert beside any river, all over the map",
        (Reason::PeakNearby, _) => "no peak may stand within 3 plots of a start",
        (Reason::BadFeatureInCross, _) => "features without food or hammers are cleared from the cross",
        (Reason::BadFeatureNearby, _) => "features without food or hammers are cleared near a start",
        (Reason::PoorTerrain, _) => "poor terrain is replaced near a start",
        (Reason::NothingToRemove, Step::Peaks) => "no peak stood within 3 plots",
        (Reason::NothingToRemove, Step::BadFeatures) => "there was no jungle, ice or fallout to clear",
        (Reason::NothingToRemove, _) => "there was no poor terrain to replace",
        (Reason::EnoughBonuses, _) => "the start was below the target, but had all the bonuses allowed",
        (Reason::RoomForBonus, _) => "the start is mostly water and needed room for a bonus",
    }
    .into()
}

pub fn handicap(handicap: Handicap) -> &'static str {
    match handicap {
        Handicap::NoCity => "no city can stand there",
        Handicap::OnHut => "the game does not rate a start on a hut",
        Handicap::MapEdge => "the game does not rate a start whose cross leaves the map",
        Handicap::Land => "lower yields",
        Handicap::Surroundings => "poor land around",
        Handicap::Water => "too much water",
        Handicap::Neighbours => "other starts too near",
        Handicap::OnBonus => "stands on a bonus",
        Handicap::BadPlots => "useless plots in the cross",
    }
}

/// "poor land around -40%, lower yields -12%".
pub fn handicaps(losses: &[(Handicap, i64)]) -> String {
    let loss = |&(it, loss): &(Handicap, i64)| match it.is_total() {
        true => handicap(it).into(),
        false => format!("{} -{loss}%", handicap(it)),
    };
    losses.iter().map(loss).collect::<Vec<_>>().join(", ")
}

pub fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Water => "it is water",
        Obstacle::Impassable => "it is impassable",
        Obstacle::Feature => "its feature allows none",
        Obstacle::Terrain => "its terrain allows none",
    }
}

pub fn contact(contact: Contact) -> &'static str {
    match contact {
        Contact::Land => "By land",
        Contact::Galley => "By galley",
        Contact::Ocean => "Only across the ocean",
        Contact::None => "There is none",
    }
}

/// What a trace points to.
pub struct Clue {
    /// What follows "the game probably".
    pub deed: &'static str,
    pub sign: &'static str,
    pub step: Step,
}

pub fn trace(trace: Trace) -> Clue {
    let (deed, sign, step) = match trace {
        Trace::RiverSource => {
            ("added a river", "one springs from the start's south-east corner", Step::River)
        }
        Trace::Lake => ("dug a lake", "a lake of one plot lies beside a start with no river", Step::Lake),
        Trace::JungleEdge => ("cleared jungle", "the jungle stops at a distance of 4", Step::BadFeatures),
        Trace::AllForest => {
            ("planted forests", "every plot that can hold a forest has one", Step::AllForests)
        }
    };
    Clue { deed, sign, step }
}

/// What a start that does not meet the guarantee lacks.
pub fn lack(guarantee: Guarantee) -> &'static str {
    match guarantee {
        Guarantee::FreshWater => "no fresh water",
        Guarantee::NoPeaks => "peaks",
        Guarantee::NoBadFeatures => "jungle or ice",
        Guarantee::NoPoorTerrain => "poor terrain",
        Guarantee::Food => "little food",
        Guarantee::GoodPlots => "few good plots",
        Guarantee::Value => "below the target",
        Guarantee::Hills => "few hills",
    }
}
