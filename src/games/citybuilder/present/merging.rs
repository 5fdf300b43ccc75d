//! Where four small houses can become one.

use super::ids::{GOOD_PLACES, MERGE_ALLOWED, MERGE_ROW, MERGE_SITE, view};
use super::model::{Model, overlay};
use super::{palette, words};
use crate::document::words::{counted, yes_or_no};
use crate::document::{Builder, Category, Colour, Explanation, Finding, Numbers, Ramp, Scale};
use crate::games::citybuilder::rules::merging::{self, Block, THRESHOLD, Terrace};
use crate::grid::Cell;

pub fn add_layers(document: &mut Builder<Model>) {
    if !merging::is_known(document.model.city().game()) {
        return;
    }
    let about =
        "Four small houses become one only if their top left tile (north, in the game) is one of these.";
    let allowed = overlay(document, [MERGE_ALLOWED, "Where houses can merge", about], |model| {
        // The sea has its random numbers too, but no house will stand there: it has the value, undrawn.
        let categories = vec![
            Category::new("0", Colour::CLEAR).label("No"),
            Category::new("1", palette::MERGE_ALLOWED).label("Northern tile of four that merge"),
            Category::new("1", Colour::CLEAR).label("No room for houses"),
        ];
        let index = |block: Block| {
            u8::from(block.may_merge) + u8::from(block.may_merge && !block.is_for_houses(model.city()))
        };
        model.per_tile(|cell| index(Block::at(model.city(), cell)), categories)
    });
    allowed.opacity = 0.45;
    let about = "The top left tiles of 2 × 2 blocks that can merge and are free to build on, trees or not.";
    let sites = overlay(document, [MERGE_SITE, "Room for merged houses", about], |model| {
        let scale = Scale::flag("Top left tile of a free block", palette::MERGE_SITE, None);
        model.per_tile(|cell| Block::at(model.city(), cell).is_site(), scale)
    });
    sites.opacity = 0.45;
    let about = "How many merged houses fit side by side on free land, starting from each tile.";
    let rows = overlay(document, [MERGE_ROW, "Rows of merged houses", about], |model| {
        let rows = merging::rows(model.city());
        model.per_tile(|cell| rows[cell], Numbers::new(Ramp::Inferno).blank(0).unit("houses"))
    });
    rows.opacity = 0.7;
}

pub fn finding(model: &Model) -> Option<Finding> {
    let rows = merging::is_known(model.city().game()).then(|| merging::rows(model.city()))?;
    let (cell, &houses) = rows.iter().max_by_key(|&(_, houses)| houses).filter(|&(_, &houses)| houses > 0)?;
    let text = format!("Longest row of merging houses: {houses} side by side, from {},{}", cell.x, cell.y);
    Some(Finding::new(text).at(cell).view(view::MERGING))
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = model.city();
    if !merging::is_known(city.game()) || !city.bounds().contains(cell) {
        return;
    }
    let block = Block::at(city, cell);
    if !block.is_for_houses(city) {
        return;
    }
    let section =
        explanation.section("Houses with this top left tile").about(&[MERGE_ALLOWED, MERGE_SITE, MERGE_ROW]);
    if model.survey.known().play {
        section.about(&[GOOD_PLACES]);
    }
    section
        .fact("The tile's roll, 0 to 7", block.roll)
        .detail(format!("random number {} & 7", city.random[cell]));
    let verdict = section.fact("Four can merge", yes_or_no(block.may_merge));
    verdict.detail(format!("if below {THRESHOLD}")).strong().lights(block.cells);
    let room = section.fact("Free to build on", yes_or_no(block.obstacle.is_none()));
    room.detail(
        block.obstacle.map(|it| words::lowered(&words::terrain(city.game(), it))).unwrap_or_default(),
    );
    let terrace = Terrace::starting_at(city, cell);
    if terrace.houses > 1 {
        section.fact("Merged houses in a row", terrace.houses).lights(terrace.cells);
    }
    match (block.may_merge, terrace.houses) {
        (false, _) => {
            section.verdict("Four houses cannot merge from here", "The tile's random number forbids it.")
        }
        (true, ..2) => section.verdict("Four houses can merge from here", "This is their northern tile."),
        (true, houses) => section.verdict(
            "Four houses can merge from here",
            format!("There is room for a row of {}.", counted(houses, "merged house")),
        ),
    };
    if city.origin.remake.is_some() {
        section.note("The remake has a setting that lifts this test.");
    }
}
