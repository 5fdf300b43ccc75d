//! The vote in a province, and the part of one pixel in it.

use super::ids::{AUTOMATIC, CLOSENESS, DISAGREEMENT, MARGIN, PIXELS, SOURCE, TERRAIN};
use super::{palette, words};
use crate::document::words::counted;
use crate::document::{Explanation, Prominence, Row};
use crate::games::eu4::rules::{Ballot, Loss, Method, Slot, Standing, Survey, Vote};
use crate::games::eu4::world::Province;
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// Terrains further down the ranking are left to the inspector.
const HOVERED_PLACES: usize = 5;

pub fn vote(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    let (world, vote) = (survey.world(), survey.vote(province));
    let is_overridden = survey.imposed(province).is_some();
    let section = explanation.section(match is_overridden {
        true if survey.is_contradicted(province) => "Its pixels would vote otherwise",
        true => "Its pixels would vote the same",
        false => "The vote of its pixels",
    });
    let (verdict, reason) = verdict(survey, vote);
    section.about(&[TERRAIN, SOURCE, CLOSENESS, AUTOMATIC, MARGIN]).verdict(verdict, reason);
    for (place, standing) in vote.ranking.iter().enumerate() {
        let row = section.fact(words::terrain(world, standing.terrain), standing.votes);
        row.detail(make_up(survey, standing)).swatch(palette::terrain(world, standing.terrain));
        row.bar(standing.votes as f32 / vote.votes_at(0) as f32);
        (row.strong, row.fine_print) = (place == 0 && !is_overridden, place >= HOVERED_PLACES);
    }
    for &loss in Loss::ALL.iter().filter(|&&loss| vote.lost(loss) > 0) {
        let pixels = counted(vote.lost(loss), "pixel");
        section.fact(words::loss(loss, province.kind.is_water()), "no vote").detail(pixels);
    }
    section.notes.extend(remark(survey, vote));
    section
        .notes
        .extend(survey.terrain(province).and_then(|terrain| words::effects(&world.terrains[terrain])));
}

/// "40 ground + 2 × 135 trees", where trees or weights have a part in it.
fn make_up(survey: &Survey, standing: &Standing) -> String {
    let weight = |is_tree| survey.options.method.weight(&survey.world().terrains, standing.terrain, is_tree);
    if standing.tree_pixels == 0 && weight(false) == 1 {
        return String::new();
    }
    let part = |(pixels, is_tree, name)| match (pixels, weight(is_tree)) {
        (0, _) => None,
        (pixels, 1) => Some(format!("{pixels} {name}")),
        (pixels, weight) => Some(format!("{weight} × {pixels} {name}")),
    };
    let parts = [(standing.ground_pixels, false, "ground"), (standing.tree_pixels, true, "trees")];
    Vec::from_iter(parts.into_iter().filter_map(part)).join(" + ")
}

fn verdict(survey: &Survey, vote: &Vote) -> (String, String) {
    let name = |terrain| words::terrain(survey.world(), terrain);
    let winner = name(vote.winner());
    match &vote.ranking[..] {
        [] => (format!("{winner}, for want of a vote"), "No pixel can vote here".into()),
        [only] => (
            format!("{winner}, by the vote of its pixels"),
            format!("All {} agree", counted(only.votes, "vote")),
        ),
        [first, second, ..] => {
            let how = if vote.is_tied() { "by a tie-break" } else { "by the vote of its pixels" };
            let rival = name(Some(second.terrain)).to_lowercase();
            (
                format!("{winner}, {how}"),
                format!("{} to {} for {rival}", counted(first.votes, "vote"), second.votes),
            )
        }
    }
}

/// What decided the vote, where the counts alone do not say.
fn remark(survey: &Survey, vote: &Vote) -> Option<String> {
    let (first, second) = match &vote.ranking[..] {
        [] if vote.winner().is_some() => {
            return Some("No pixel has a vote, so the file's first category is taken.".into());
        }
        [] => return Some("No pixel has a vote. This rule does not say what follows.".into()),
        [first, second, ..] if vote.is_tied() => (first, second),
        _ => return None,
    };
    let why = match first.tie_slot.zip(second.tie_slot) {
        Some((own, other)) => format!("its {} comes before {}", words::slot(own), words::slot(other)),
        None => "it comes first in terrain.txt".into(),
    };
    let tie = if vote.is_rounded {
        "Above 10,000 votes only whole hundreds count. That makes a tie"
    } else {
        "A tie"
    };
    Some(format!(
        "{tie}, which goes to {}: {why}.",
        words::terrain(survey.world(), first.terrain).to_lowercase()
    ))
}

pub fn margin(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    if province.kind.is_water() {
        return;
    }
    let section = explanation.section("Margin").sums_to(MARGIN);
    for (standing, (sign, place)) in
        survey.vote(province).ranking.iter().zip([(1, "winner"), (-1, "runner-up")])
    {
        section
            .add(words::terrain(survey.world(), standing.terrain), sign * i64::from(standing.votes))
            .detail(place);
    }
    section.total("Margin");
}

pub fn other_methods(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    // Under the game's own rule, a tooltip does not wait for two more to be counted.
    let is_known = survey.options.method != Method::Engine || survey.has_counted(Method::Refined);
    if !is_known || !survey.methods_disagree(province) {
        return;
    }
    let world = survey.world();
    let section = explanation.section("The older rules disagree").about(&[DISAGREEMENT]);
    for method in [Method::Refined, Method::Published] {
        let vote = survey.vote_by(method, province);
        section
            .fact(words::method(method), words::terrain(world, vote.winner()))
            .detail(format!("{} to {}", vote.votes_at(0), vote.votes_at(1)))
            .swatch(palette::terrain(world, vote.winner()));
    }
}

pub fn pixel(explanation: &mut Explanation, survey: &Survey, province: &Province, cell: Cell) {
    let (world, slot) = (survey.world(), survey.slot(cell));
    let section = explanation.section("This pixel").prominence(Prominence::CloseUp);
    let (label, value) = match survey.ballot(province, slot) {
        Ballot::For { terrain, weight } => (words::terrain(world, terrain), counted(weight, "vote")),
        Ballot::Lost(loss) => (words::loss(loss, province.kind.is_water()).into(), "no vote".into()),
    };
    let source = match slot {
        Slot::River => format!("river index {}", world.rivers.index(cell)),
        _ => words::slot(slot),
    };
    colour_row(section.fact(label, value).detail(source).lights(cell), survey, province, slot);
    let ground = world.ground.index(cell);
    if slot != Slot::Ground(ground) {
        let meaning = world.terrains.key(survey.options.method.ground(&world.terrains)[usize::from(ground)]);
        section.note(format!("It hides ground index {ground} ({meaning})."));
    }
}

pub fn pixels(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    let section = explanation.section("Pixels by index").sums_to(PIXELS).prominence(Prominence::Folded);
    for (slot, pixels) in survey.vote(province).counts.iter() {
        let fate = match survey.ballot(province, slot) {
            Ballot::For { terrain, .. } => words::terrain(survey.world(), terrain).to_lowercase(),
            Ballot::Lost(_) => "no vote".into(),
        };
        colour_row(section.add(title_of(&words::slot(slot)), pixels).detail(fate), survey, province, slot);
    }
    section.total("Pixels");
}

fn colour_row(row: &mut Row, survey: &Survey, province: &Province, slot: Slot) {
    row.swatch(match survey.ballot(province, slot) {
        Ballot::For { terrain, .. } => palette::terrain(survey.world(), terrain),
        Ballot::Lost(loss) => palette::loss(loss),
    });
}
