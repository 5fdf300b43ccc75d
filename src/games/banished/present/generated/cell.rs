//! Why one cell of a generated map is what it is.

use super::Scene;
use super::layers::{MERCHANT_WATER, REACHABLE, STAGE_CHANGE, START_CANDIDATES, WATERS, shipping_category};
use crate::document::words::counted;
use crate::document::{Explanation, Prominence};
use crate::games::banished::present::ground::{self, CELL_TYPE, HEIGHT, LAND, RELIEF, RESOURCE, SLOPE};
use crate::games::banished::present::palette;
use crate::games::banished::rules::reach::Shipping;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::site::Site;
use crate::games::banished::rules::start::{Obstacle, RADIUS};
use crate::games::banished::rules::{Land, Start, World};
use crate::games::banished::settings::stage_title;
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

pub fn explain(scene: &Scene, cell: Cell) -> Explanation {
    let (world, ground) = (&scene.world, scene.world.heights().ground(cell));
    let mut explanation = Explanation::new(headline(scene, cell));
    if let Some(land) = world.land() {
        water(&mut explanation, land, cell);
    }
    let (verdict, reason) = match scene.planner.site(cell) {
        Site::Taken | Site::RoadStrip => ("Cannot build here", "The town begins with this building".into()),
        Site::Overgrown => ("Can build here", "Workers clear it first".into()),
        Site::OvergrownRough => {
            ("Can build here until it is cleared", format!("The ground is {}", ground::why_rough(&ground)))
        }
        _ => ground::verdict(&ground),
    };
    ground::explain_type(&mut explanation, "Ground", &ground)
        .about(&[LAND, RELIEF, CELL_TYPE, RESOURCE, HEIGHT, SLOPE])
        .verdict(verdict, reason);
    scene.planner.explain(&mut explanation, cell);
    if let Some(start) = scene.start() {
        walk(&mut explanation, start, cell);
    }
    if let Some(land) = world.land() {
        candidate(&mut explanation, land, cell);
    }
    history(&mut explanation, world, cell);
    ground::explain_height(&mut explanation, &ground);
    explanation
}

fn headline(scene: &Scene, cell: Cell) -> String {
    let ground = scene.landscape.name(cell);
    let Some(land) = scene.world.land() else { return ground.into() };
    if land.types[cell].is_water() {
        return format!("{}, {}", title_of(land.waterways().bodies[cell].key()), ground.to_lowercase());
    }
    let Some(start) = land.start() else { return ground.into() };
    match (start.buildings().iter().find(|building| building.plot.contains(cell)), start.resources()[cell]) {
        (Some(building), _) => title_of(building.kind.key()),
        (None, Resource::None) => ground.into(),
        (None, resource) => format!("{} on {}", palette::resource(resource).label, ground.to_lowercase()),
    }
}

fn walk(explanation: &mut Explanation, start: Start, cell: Cell) {
    if start.land.types[cell].is_walkable() {
        let (is_reached, distance) =
            (start.reachable()[cell], counted(start.distance_to(cell).round() as i64, "cell"));
        let verdict = if is_reached { "People can walk here" } else { "Needs a bridge or a tunnel" };
        let section = explanation.section("From the start").about(&[REACHABLE]);
        section.verdict(verdict, format!("{distance} from the start"));
        section.fact("On foot", if is_reached { "reachable" } else { "cut off" });
        section.fact("Straight line", distance);
    }
}

fn water(explanation: &mut Explanation, land: &Land, cell: Cell) {
    let waterways = land.waterways();
    let (verdict, reason) = match waterways.shipping[cell] {
        Shipping::None => return,
        Shipping::Open => ("Merchants come here", "Open water joins it to the main river"),
        Shipping::ByStream => ("Merchants do not come here", "Only a stream joins it to the main river"),
        Shipping::CutOff => ("Merchants do not come here", "No water joins it to the main river"),
    };
    let section =
        explanation.section("Water").about(&[WATERS, MERCHANT_WATER, LAND]).verdict(verdict, reason);
    section.fact("Part of", title_of(waterways.bodies[cell].key()));
    section.fact("Trade", shipping_category(waterways.shipping[cell]).label);
    section.note("Players report that merchants come by the main river only.");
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
    let verdict = if candidate.obstacle.is_none() { "The game starts here" } else { "Refused as the start" };
    section.verdict(verdict, format!("A start needs every cell within {RADIUS} to be buildable"));
}

fn history(explanation: &mut Explanation, world: &World, cell: Cell) {
    let section = explanation.section("Height, stage by stage").sums_to(HEIGHT).about(&[STAGE_CHANGE]);
    let mut before = 0;
    for (stage, heights) in world.history() {
        let height = heights.ground(cell).height();
        section.add(stage_title(stage), height - before);
        section.verdict(
            format!("This stage changed the height by {:+}", height - before),
            format!("It is now {height}"),
        );
        before = height;
    }
    section.prominence(Prominence::Inspector);
}
