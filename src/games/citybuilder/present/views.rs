//! What the map leads with: the players' questions, and the first answers to them.

use super::ids::{self, *};
use super::model::Model;
use super::{border, buildings, houses, merging, outcome, plan, walkers, water, words};
use crate::document::words::{counted, listed, thousands};
use crate::document::{Document, Finding, Icon, Order, Place, Progress, View};
use crate::error::Result;
use crate::games::citybuilder::catalogue::{Catalogue, Purpose};
use crate::games::citybuilder::city::{Building, City, Game, PointKind};
use crate::games::citybuilder::rules::terrain::Terrain;
use crate::games::citybuilder::settings::SERVICE;
use crate::grid::{Cell, Grid};

const MOST_VIEWS: usize = 6;

/// Those whose answer the document has. A lived-in city leads with its houses, and any other with its map.
pub fn all(document: &Document, model: &Model) -> Vec<View> {
    use ids::view as id;
    let (city, survey) = (model.city(), &model.survey);
    let saved = survey.before.as_ref().map_or(city, |before| &before.city);
    let is_settled = survey.known().play && saved.buildings.iter().any(Building::is_house);

    let about = "Each house by its outlook, with an icon for what it lacks first.";
    let houses = View::new(id::HOUSES, "Why houses are stuck", about, Icon::House)
        .layers(&[TERRAIN, SHADING, PLAZAS, BUILDING_PLAIN])
        .answer(OUTLOOK)
        .layers(&[PLAN])
        .table("houses");
    let about = "What wells, fountains and reservoirs reach, what is dry, and which houses are left out.";
    let water = View::new(id::WATER, "Water", about, Icon::Water)
        .layers(&[TERRAIN, SHADING, RESERVOIR_RANGE, WELL_RANGE, FOUNTAIN_RANGE, BUILDING_PLAIN, WATERWORKS])
        .answer(HOUSE_WATER)
        .layers(&[PLAN])
        .table("houses")
        .order(Order::Falling("water"));
    let about =
        "The houses that a service misses. Click a building for its routes, or a house for who passes it.";
    let walkers = View::new(id::WALKERS, "Where walkers go", about, Icon::Walker)
        .layers(&[TERRAIN, SHADING, BUILDING_PLAIN, WALKED])
        .answer(COVERAGE)
        .layers(&[ROUTE, PLAN])
        .table("coverage")
        .settings(&[SERVICE]);
    let about =
        "Build, clear, move and copy with the tools above the map, and see what gets better and worse.";
    let plan = View::new(id::PLAN, "Plan a block", about, Icon::Hammer)
        .layers(&[TERRAIN, SHADING, PLAZAS, DESIRABILITY_CHANGE, BUILDING_FAMILY, HOUSE_CHANGE])
        .answer(PLAN)
        .table(if is_settled { "plan-changes" } else { "plan-buildings" })
        .frame(plan::frame(model));
    let about = match survey.known().desirability {
        true => "How much people like each tile, and which buildings make it so.",
        false => "How much people like each tile.",
    };
    let desirability = View::new(id::DESIRABILITY, words::desirability(city.game()), about, Icon::Heart)
        .layers(&[TERRAIN, SHADING, BUILDING_PLAIN])
        .answer(if survey.before.is_some() { DESIRABILITY_COMPUTED } else { DESIRABILITY })
        .layers(&[PLAN]);
    let about = "The land, the buildings, and where people, boats, fish and invaders appear.";
    let map = View::new(id::MAP, "The map", about, Icon::Map)
        .answer(TERRAIN)
        .layers(&[SHADING, PLAZAS, BUILDING_FAMILY, PLAN, POINTS])
        .table(if saved.buildings.is_empty() { "points" } else { "buildings" });
    let about = "The northern tiles from which four small houses can become one.";
    let merging = View::new(id::MERGING, "Where houses merge", about, Icon::Footprint)
        .layers(&[TERRAIN, SHADING, BUILDING_PLAIN])
        .answer(MERGE_ALLOWED)
        .layers(&[PLAN]);
    let over_land = |id, title, about, icon, answer| {
        let view = View::new(id, title, about, icon).frame(city.bounds().rect);
        view.layers(&[TERRAIN, SHADING]).answer(answer).layers(&[BUILDING_PLAIN])
    };
    let farmland = over_land(id::FARMLAND, "Farmland", "How fertile each tile is.", Icon::Wheat, FERTILITY);
    let heights = over_land(id::HEIGHTS, "Heights", "How high each tile lies.", Icon::Terrain, ELEVATION);
    let grid = over_land(
        id::GRID,
        "Map and border",
        "Where the map lies in the game's grid.",
        Icon::Borders,
        INSIDE,
    )
    .frame(city.terrain.size().rect());

    let mut views = match is_settled {
        true => vec![houses, water, walkers, plan, desirability, map, farmland],
        false => vec![map, plan, merging, desirability, water, walkers, farmland],
    };
    views.extend((city.game() != Game::Pharaoh).then_some(heights));
    views.push(grid);
    views.retain(|view| view.answer.as_ref().is_some_and(|id| document.layer(id).is_ok()));
    views.truncate(MOST_VIEWS);
    views
}

pub fn findings(model: &Model, _: &Progress) -> Result<Vec<Finding>> {
    // In rising order of how general they are.
    let mut makers: [fn(&Model) -> Option<Finding>; 11] = [
        houses::devolving,
        houses::waiting,
        houses::culprit,
        walkers::finding,
        water::finding,
        people,
        most_desirable,
        ways_in,
        merging::finding,
        farmland,
        waters,
    ];
    if model.survey.before.is_some() {
        // A plan is judged first by whom its walkers and its water still miss.
        makers[..5].rotate_right(2);
    }
    let others = makers.into_iter().filter_map(|make| make(model));
    Ok(outcome::findings(model).into_iter().chain(others).collect())
}

/// The houses of any of the games.
pub fn homes(city: &City) -> impl Iterator<Item = &Building> {
    let catalogue = Catalogue::of(city.origin);
    city.buildings.iter().filter(move |it| it.is_in_use() && catalogue.purpose(it.kind) == Purpose::Housing)
}

pub fn population(city: &City) -> i64 {
    homes(city).map(|house| i64::from(house.household.population.max(0))).sum()
}

fn people(model: &Model) -> Option<Finding> {
    let city = model.city();
    let best = homes(city).filter(|house| house.household.population > 0).max_by_key(|house| house.kind)?;
    let (people, houses) = (thousands(population(city)), counted(homes(city).count(), "house"));
    let text = format!(
        "Population {people} in {houses}; the finest is {}",
        words::one(&words::building(city, best))
    );
    Some(Finding::new(text).at(model.cell_of(best)).view(view::MAP))
}

/// The map's cell with the highest value, if that is above 0.
fn highest<T: Copy + Ord + Default>(city: &City, grid: &Grid<T>) -> Option<(Cell, T)> {
    let cell = city.bounds().cells().max_by_key(|&cell| grid[cell])?;
    (grid[cell] > T::default()).then_some((cell, grid[cell]))
}

fn most_desirable(model: &Model) -> Option<Finding> {
    let (cell, value) = highest(model.city(), model.survey.stored()?)?;
    let name = words::desirability(model.city().game()).to_lowercase();
    Some(
        Finding::new(format!("Highest {name}: {value}, at {},{}", cell.x, cell.y))
            .at(cell)
            .view(view::DESIRABILITY),
    )
}

fn ways_in(model: &Model) -> Option<Finding> {
    let points = || border::placed(model.city());
    let (cell, entry) = points().find(|(_, point)| point.kind == PointKind::Entry)?;
    let mut parts = vec![format!("People arrive at {}", entry.at)];
    parts.extend(
        points().find(|(_, it)| it.kind == PointKind::Exit).map(|(_, exit)| format!("leave at {}", exit.at)),
    );
    let invasions =
        points().filter(|(_, it)| matches!(it.kind, PointKind::Invasion | PointKind::SeaInvasion)).count();
    let invaders = if invasions > 0 {
        format!("; invaders have {}", counted(invasions, "way") + " in")
    } else {
        String::new()
    };
    Some(Finding::new(listed(parts) + &invaders).at(cell).view(view::MAP))
}

fn farmland(model: &Model) -> Option<Finding> {
    let city = model.city();
    let is_farmland = |&cell: &Cell| match &city.fertility {
        Some(fertility) => fertility[cell] > 0,
        None => Terrain::at(city, cell) == Terrain::Meadow,
    };
    let cells: Vec<Cell> = city.bounds().cells().filter(is_farmland).collect();
    let text = format!("Farmland: {}", counted(cells.len(), "tile"));
    Some(match city.fertility.as_ref().and_then(|fertility| highest(city, fertility)) {
        Some((cell, best)) => {
            Finding::new(format!("{text}, of fertility up to {best}")).at(cell).view(view::FARMLAND)
        }
        None => Finding::new(text).at(cells.get(cells.len() / 2).copied()).view(view::MAP),
    })
}

fn waters(model: &Model) -> Option<Finding> {
    let city = model.city();
    let is_water = |&cell: &Cell| matches!(Terrain::at(city, cell), Terrain::Water | Terrain::DeepWater);
    let water: Vec<Cell> = city.bounds().cells().filter(is_water).collect();
    let share = 100 * water.len() / city.bounds().cells().count().max(1);
    let fishing: Vec<_> =
        border::placed(city).filter(|(_, point)| point.kind == PointKind::Fishing).collect();
    let grounds = if fishing.is_empty() {
        String::new()
    } else {
        format!(", with {}", counted(fishing.len(), "fishing ground"))
    };
    let cell = fishing.first().map(|&(cell, _)| cell).or(water.get(water.len() / 2).copied());
    Some(Finding::new(format!("Water covers {share}% of the map{grounds}")).at(cell).view(view::MAP))
}

pub fn places(model: &Model) -> Vec<Place> {
    let city = model.city();
    let points =
        border::placed(city).map(|(cell, point)| Place::new(words::numbered_point(point), "Point", cell));
    let buildings = city.buildings.iter().filter_map(|building| {
        let cell = model.cell_of(building).filter(|&cell| buildings::seen_at(city, cell).is_some())?;
        let detail = if building.is_planned { "Your plan" } else { "Building" };
        Some(Place::new(words::building(city, building), detail, cell))
    });
    points.chain(buildings).collect()
}
