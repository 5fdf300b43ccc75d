//! The vote in a province, and the part of one pixel in it.

use super::layers::{DISAGREEMENT, MARGIN, PIXELS};
use super::{palette, words};
use crate::document::{Explanation, Prominence, Row, Section};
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
    for (place, standing) in vote.ranking.iter().enumerate() {
        let row = section.fact(words::terrain(world, standing.terrain), standing.votes);
        row.detail(make_up(standing, survey.options.method))
            .swatch(palette::terrain(world, standing.terrain));
        row.bar(standing.votes as f32 / vote.votes_at(0) as f32);
        (row.strong, row.fine_print) = (place == 0 && !is_overridden, place >= HOVERED_PLACES);
    }
    for &loss in Loss::ALL.iter().filter(|&&loss| vote.lost(loss) > 0) {
        let pixels = words::counted(vote.lost(loss) as usize, "pixel");
        section.fact(words::loss(loss, province.kind.is_water()), "no vote").detail(pixels);
    }
    add_verdict(section, survey, vote);
    section
        .notes
        .extend(survey.terrain(province).and_then(|terrain| words::effects(&world.terrains[terrain])));
}

/// "40 ground + 2 × 135 trees", where trees have a part in it.
fn make_up(standing: &Standing, method: Method) -> String {
    let trees = match (standing.tree_pixels, method.tree_weight()) {
        (0, _) => return String::new(),
        (pixels, 1) => format!("{pixels} trees"),
        (pixels, weight) => format!("{weight} × {pixels} trees"),
    };
    match standing.ground_pixels {
        0 => trees,
        ground => format!("{ground} ground + {trees}"),
    }
}

fn add_verdict(section: &mut Section, survey: &Survey, vote: &Vote) {
    match vote.ranking.as_slice() {
        [] => section.note("No pixel has a vote. What the game makes of that is not known."),
        [first, second, ..] if first.votes == second.votes => section.note(format!(
            "A tie, which goes to {}: its {} comes before {}.",
            words::terrain(survey.world(), first.terrain).to_lowercase(),
            words::slot(first.tie_slot),
            words::slot(second.tie_slot),
        )),
        _ => section,
    };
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

pub fn other_method(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    if !survey.methods_disagree(province) {
        return;
    }
    let world = survey.world();
    let section = explanation.section("The methods disagree").about(&[DISAGREEMENT]);
    for &method in Method::ALL {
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
        Ballot::For { terrain, weight } => {
            (words::terrain(world, terrain), words::counted(weight as usize, "vote"))
        }
        Ballot::Lost(loss) => (words::loss(loss, province.kind.is_water()).into(), "no vote".into()),
    };
    let source = match slot {
        Slot::River => format!("river index {}", world.rivers.index(cell)),
        _ => words::slot(slot),
    };
    colour_row(section.fact(label, value).detail(source).lights(cell), survey, province, slot);
    let ground = world.ground.index(cell);
    if slot != Slot::Ground(ground) {
        let meaning = world.terrains.key(world.terrains.ground[usize::from(ground)]);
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
