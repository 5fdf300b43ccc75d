//! Wells, fountains and reservoirs: what they reach, what is dry, and who is left out.

use super::ids::{FOUNTAIN_RANGE, HOUSE_WATER, RESERVOIR_RANGE, WATERWORKS, WELL_RANGE, view};
use super::model::{Model, overlay};
use super::{buildings, houses, icons, palette, words};
use crate::document::words::{agreeing, counted, listed, yes_or_no};
use crate::document::{
    Builder, Category, Colour, Drawing, Explanation, Finding, Icon, LayerData, Mark, Scale,
};
use crate::games::citybuilder::city::{Building, BuildingType, City, Game};
use crate::games::citybuilder::rules::terrain::AQUEDUCT;
use crate::games::citybuilder::rules::water::{self, Dry, Supply, Water};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

const SOURCE: Colour = Colour::hex(0x0B4F9E);
const DRY: Colour = Colour::hex(0x7A2E0E);

/// A layer's id, title and sentence, its colour, and its grid.
type Range = ([&'static str; 3], u32, fn(&Water) -> &Grid<bool>);

/// The widest first, so that the others are drawn over it. Pharaoh has only wells.
const RANGES: [Range; 3] = [
    (
        [RESERVOIR_RANGE, "Reservoirs' range", "Where a fountain gets water from a full reservoir."],
        0x8A4FD8,
        |water| &water.reservoir_range,
    ),
    ([WELL_RANGE, "Wells' range", "The tiles within 2 of a well."], 0x17B3A0, |water| &water.well_range),
    (
        [FOUNTAIN_RANGE, "Fountains' range", "The tiles within 4 of a working fountain, or 3 in the desert."],
        0x1E9BF0,
        |water| &water.fountain_range,
    ),
];

fn is_offered(model: &Model) -> bool {
    model.survey.known().play && model.has_buildings()
}

fn ranges(model: &Model) -> impl Iterator<Item = Range> + use<> {
    let (is_offered, is_roman) = (is_offered(model), model.city().game() == Game::Caesar3);
    RANGES.into_iter().filter(move |([id, ..], ..)| is_offered && (is_roman || *id == WELL_RANGE))
}

/// They lie under the buildings.
pub fn add_ranges(document: &mut Builder<Model>) {
    for (words @ [_, title, _], colour, grid) in ranges(&document.model) {
        let layer = overlay(document, words, move |model| {
            let grid = grid(model.survey.water());
            model
                .per_tile(|cell| grid[cell], Scale::flag(title, Colour::hex(colour), None))
                .drawing(Drawing::Territory)
        });
        layer.featured = true;
    }
}

pub fn add_layers(document: &mut Builder<Model>) {
    if is_offered(&document.model) {
        let about = "Wells, fountains, reservoirs and aqueducts, and which of them are dry.";
        overlay(document, [WATERWORKS, "Waterworks", about], waterworks).featured = true;
        overlay(document, [HOUSE_WATER, "Water of houses", "The best water that each house has."], supplies);
    }
}

fn supply(game: Game, supply: Supply) -> &'static str {
    match (supply, game) {
        (Supply::None, _) => "No water",
        (Supply::Well, _) => "Well water only",
        (Supply::Clean, Game::Caesar3) => "Fountain water",
        (Supply::Clean, _) => "Water from a carrier",
    }
}

fn supplies(model: &Model) -> LayerData {
    let category =
        |(&it, colour): (&Supply, _)| Category::new(it.key(), colour).label(supply(model.city().game(), it));
    let categories = Supply::ALL.iter().zip([palette::BAD, palette::MIDDLING, palette::GOOD]).map(category);
    let label = |_: &_, index: usize| ([Icon::Refused, Icon::Well, Icon::Water][index], String::new());
    houses::by_house(model, categories.collect(), |_, house| Some(house.water()?.index()), label)
}

fn is_source(city: &City, building: &Building) -> bool {
    building.is_in_use() && water::range(city, building.kind).is_some()
}

fn waterworks(model: &Model) -> LayerData {
    let (city, water) = (model.city(), model.survey.water());
    let mark = |building: &Building| {
        let name = words::building(city, building);
        match water.why_dry(building) {
            None => {
                buildings::mark(city, building, SOURCE, icons::of_building(city.origin, building).1, name)
            }
            Some(_) => {
                buildings::mark(city, building, DRY, Icon::Warning, format!("Dry {}", words::lowered(&name)))
            }
        }
    };
    let marks = city.buildings.iter().filter(|building| is_source(city, building)).map(mark).collect();
    let categories = vec![
        Category::new("working", SOURCE).label("Gives water"),
        Category::new("dry", DRY).label("Dry fountain or reservoir"),
        Category::new("dry-aqueduct", Colour::hex(0xF07F1E)).label("Dry aqueduct"),
    ];
    let index = |cell| match city.building_at(cell).filter(|building| is_source(city, building)) {
        Some(building) => Some(water.why_dry(building).is_some().into()),
        None => water.is_dry_aqueduct(city, cell).then_some(2),
    };
    model.some_tiles(categories, index).marks(marks)
}

pub fn why_dry(dry: Dry) -> &'static str {
    match dry {
        Dry::NoInflow => "It is not beside water, and no aqueduct joins it to a full reservoir.",
        Dry::NoPipes => "No full reservoir is within 10 tiles.",
        Dry::NoWorkers => "It has no workers.",
    }
}

/// The tiles that a well, a fountain or a reservoir reaches, and how many houses stand on them.
pub fn reach(model: &Model, building: &Building) -> Option<(Mark, usize)> {
    let reach = building.footprint().grown(water::range(model.city(), building.kind)?);
    let cells: Vec<Cell> = reach.cells(model.city().bounds()).collect();
    let mut houses: Vec<usize> = cells.iter().filter_map(|&cell| model.survey.house_index_at(cell)).collect();
    houses.sort_unstable();
    houses.dedup();
    Some((Mark::Area { cells, colour: SOURCE }, houses.len()))
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = model.city();
    if !is_offered(model) || !city.bounds().contains(cell) {
        return;
    }
    let (water, game) = (model.survey.water(), city.game());
    let source = city.building_at(cell).filter(|building| is_source(city, building));
    if source.is_none() && city.building_at(cell).is_some_and(|building| !building.is_house()) {
        return;
    }
    let (area, houses) = source.and_then(|building| reach(model, building)).unzip();
    let has = model.survey.house_at(cell).and_then(|house| house.water()).unwrap_or(water.at(cell));
    let (verdict, reason) = match (source, source.and_then(|building| water.why_dry(building))) {
        (_, Some(dry)) => ("Dry", why_dry(dry).into()),
        (Some(source), _) if source.kind == BuildingType::RESERVOIR => {
            ("Full", "It feeds the fountains within 10 tiles.".into())
        }
        (Some(_), _) => ("Gives water", format!("It reaches {}.", counted(houses.unwrap_or(0), "house"))),
        _ if water.is_dry_aqueduct(city, cell) => ("Dry", "No full reservoir feeds this aqueduct.".into()),
        _ if game == Game::Caesar3 && city.has(cell, AQUEDUCT) => ("Carries water", String::new()),
        _ if has == Supply::Clean || game != Game::Caesar3 => (supply(game, has), String::new()),
        _ if water.reservoir_range[cell] => (supply(game, has), "A fountain would work here.".into()),
        _ => (supply(game, has), "No reservoir's pipes reach here.".into()),
    };
    let section = explanation.section("Water").about(&[HOUSE_WATER, WATERWORKS]).verdict(verdict, reason);
    // A house has what any of its tiles has.
    let house = model.survey.house_at(cell);
    let cells: Vec<Cell> = house.map_or(vec![cell], |house| model.cells_of(&house.building).collect());
    for ([id, title, _], _, grid) in ranges(model) {
        let is_within = cells.iter().any(|&cell| grid(water)[cell]);
        section.about(&[id]).fact(format!("In {}", words::lowered(title)), yes_or_no(is_within));
    }
    explanation.marks.extend(area);
}

pub fn finding(model: &Model) -> Option<Finding> {
    if !is_offered(model) {
        return None;
    }
    let (city, water) = (model.city(), model.survey.water());
    let without = model.survey.houses().iter().filter(|house| house.water() == Some(Supply::None));
    let without: Vec<&Building> = without.map(|house| &house.building).collect();
    let dry = |kind| water.dry.iter().filter(|(building, _)| building.kind == kind).count();
    let aqueducts: Vec<Cell> =
        city.bounds().cells().filter(|&cell| water.is_dry_aqueduct(city, cell)).collect();
    let counts = [
        (dry(BuildingType::FOUNTAIN), "fountain"),
        (dry(BuildingType::RESERVOIR), "reservoir"),
        (aqueducts.len(), "aqueduct tile"),
    ];
    let dry =
        listed(counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)));
    let houses =
        format!("{} {} no water", counted(without.len(), "house"), agreeing(without.len(), "has", "have"));
    let text = match (without.is_empty(), dry.is_empty()) {
        (true, true) => return None,
        (true, false) => format!("Dry: {dry}"),
        (false, true) => houses,
        (false, false) => format!("{houses}. Dry: {dry}"),
    };
    let first = without.first().copied().or(water.dry.first().map(|(building, _)| building));
    let cell = first.and_then(|building| model.cell_of(building)).or(aqueducts.first().copied());
    Some(Finding::new(text).at(cell).view(view::WATER))
}
