//! Why one cell of a generated map is what it is.

use super::layers::{MERCHANT_WATER, REACHABLE, STAGE_CHANGE, START_CANDIDATES, WATERS, shipping_category};
use crate::document::Explanation;
use crate::games::banished::present::ground::{self, HEIGHT};
use crate::games::banished::present::palette;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::start::{Obstacle, RADIUS, squared_distance};
use crate::games::banished::rules::{Finished, Land, Start, World};
use crate::games::banished::settings::stage_title;
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

pub fn explain(world: &World, cell: Cell) -> Explanation {
    let ground = world.heights().ground(cell);
    let mut explanation = Explanation::new(ground::verdict(&ground));
    ground::explain_type(&mut explanation, "Ground", &ground);
    if let Some(map) = &world.finished {
        if let Some(start) = &map.land.start {
            contents(&mut explanation, start, cell);
            walk(&mut explanation, &map.land, start, cell);
        }
        water(&mut explanation, world, map, cell);
        candidate(&mut explanation, &map.land, cell);
    }
    history(&mut explanation, world, cell);
    ground::explain_height(&mut explanation, &ground);
    explanation
}

fn contents(explanation: &mut Explanation, start: &Start, cell: Cell) {
    let resource = start.resources[cell];
    if let Some(building) = start.buildings.iter().find(|building| building.plot.contains(cell)) {
        explanation
            .section("On it")
            .fact("Starting building", title_of(building.kind.key()))
            .lights(building.plot);
    } else if resource != Resource::None {
        let category = palette::resource(resource);
        explanation.section("On it").fact("Resource", category.label).swatch(category.colour);
    }
}

fn walk(explanation: &mut Explanation, land: &Land, start: &Start, cell: Cell) {
    if land.types[cell].is_walkable() {
        let section = explanation.section("From the start").about(&[REACHABLE]);
        section.fact("On foot", if start.reachable[cell] { "reachable" } else { "cut off" });
        let distance = (squared_distance(cell, start.cell) as f64).sqrt();
        section.fact("Straight line", format!("{distance:.0} cells"));
    }
}

fn water(explanation: &mut Explanation, world: &World, map: &Finished, cell: Cell) {
    if map.land.types[cell].is_water() {
        let waterways = map.waterways(&world.waters);
        let section = explanation.section("Water").about(&[WATERS, MERCHANT_WATER]);
        section.fact("Part of", title_of(waterways.bodies[cell].key()));
        section.fact("For merchants", shipping_category(waterways.shipping[cell]).label);
        section.note("Players report that merchants come by the main river only.");
    }
}

fn candidate(explanation: &mut Explanation, land: &Land, cell: Cell) {
    let Some((index, candidate)) = land.candidates.iter().enumerate().find(|(_, each)| each.cell == cell)
    else {
        return;
    };
    let section = explanation.section("As a start").about(&[START_CANDIDATES]);
    section.fact("Tried", format!("number {}", index + 1)).detail(format!("on ring {}", candidate.ring));
    match candidate.obstacle {
        None => section.fact("Chosen", "clear"),
        Some(Obstacle::MapEdge) => section.fact("Refused", "too near the edge"),
        Some(Obstacle::Cell(obstacle)) => section
            .fact("Refused", title_of(land.types[obstacle].key()))
            .detail(format!("at {},{}", obstacle.x, obstacle.y))
            .lights(obstacle),
    };
    section.note(format!("A start needs every cell within {RADIUS} to be buildable."));
}

fn history(explanation: &mut Explanation, world: &World, cell: Cell) {
    let section = explanation.section("Height, stage by stage").sums_to(HEIGHT).about(&[STAGE_CHANGE]);
    let mut before = 0;
    for (stage, heights) in world.history() {
        let height = heights.ground(cell).height();
        section.add(stage_title(stage), height - before);
        before = height;
    }
}
