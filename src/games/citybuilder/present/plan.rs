//! The user's plan on the map: its pieces, where more would fit, and the houses that it changes.

use std::collections::{BTreeMap, HashSet};

use super::ids::{FITS, GOOD_PLACES, HOUSE_CHANGE, PLAN, view};
use super::model::{DETAILS, Model, overlay};
use super::{edits, houses, icons, palette, words};
use crate::document::{
    Action, Builder, Category, Colour, Drawing, Effect, Family, Glyph, Icon, LayerData, Mark, PlanChange,
    Scale,
};
use crate::games::citybuilder::city::{BuildingType, City, Footprint, Game};
use crate::games::citybuilder::rules::changes::{self, Change};
use crate::games::citybuilder::rules::merging::Block;
use crate::games::citybuilder::rules::placing::{Item, Refusal};
use crate::games::citybuilder::rules::plan::Work;
use crate::games::citybuilder::rules::terrain::touches_road;
use crate::games::citybuilder::rules::water;
use crate::grid::{Cell, CellRect, Coord, Grid};

const FITTING: Colour = Colour::hex(0x2FBF71);

/// They lie under the buildings.
pub fn add_places(document: &mut Builder<Model>) {
    if !document.model.survey.known().play {
        return;
    }
    let name = words::one(&words::item(document.model.city(), document.model.options.place));
    let about = "The top left tiles from which the building chosen in the palette can be built.";
    let layer = overlay(document, [FITS, &format!("Where {name} fits"), about], |model| {
        model.per_tile(|cell| fits(model, cell), Scale::flag("Its northern tile", FITTING, None))
    });
    (layer.group, layer.opacity) = (DETAILS, 0.5);
    let about =
        "Where lots can merge, fountains and reservoirs get water, and the land has what a building needs.";
    let layer = overlay(document, [GOOD_PLACES, &format!("Good places for {name}"), about], good_places);
    (layer.opacity, layer.featured) = (0.85, true);
}

pub fn add_layers(document: &mut Builder<Model>) {
    if !document.model.survey.known().play {
        return;
    }
    let about = "The houses that gain or lose by your plan, in outlook, water, walkers or desirability.";
    overlay(document, [HOUSE_CHANGE, "What the plan does to houses", about], house_changes).featured = true;
    let about = "What your plan builds and clears, and which of its houses can merge.";
    overlay(document, [PLAN, "Your plan", about], pieces).shown = true;
    let all: Vec<_> = document.model.options.plan.iter().map(|(edit, _)| edit.clone()).collect();
    if !all.is_empty() {
        document
            .actions
            .push(Action::new("Discard the plan", Effect::Plan(PlanChange::removing(all))).view(view::PLAN));
    }
}

fn fits(model: &Model, cell: Cell) -> bool {
    model.options.place.fits(model.city(), Footprint::new(cell, 1).at).is_ok()
}

/// Nothing is drawn for what can stand anywhere.
fn good_places(model: &Model) -> LayerData {
    let (city, item) = (model.city(), model.options.place);
    let is_roman = city.game() == Game::Caesar3;
    let (label, is_good): (_, &dyn Fn(Cell) -> bool) = match item.kind() {
        Some(BuildingType::FIRST_HOUSE) => {
            ("Northern tile of four that merge", &|cell| Block::at(city, cell).is_site())
        }
        Some(BuildingType::FOUNTAIN) if is_roman => {
            ("A reservoir's pipes reach here", &|cell| model.survey.water().reservoir_range[cell])
        }
        Some(BuildingType::RESERVOIR) if is_roman => {
            ("It fills by itself from here", &|cell| water::is_beside_water(city, Footprint::new(cell, 3)))
        }
        _ => ("It fits from this northern tile", &|_| item.need(city.game()).is_some()),
    };
    let (colour, symbol) = match item {
        Item::VacantLot => (palette::MERGE_ALLOWED, Some(Glyph::Dot.into())),
        _ => (FITTING.with_alpha(140), None),
    };
    let is_inside = |cell| city.bounds().contains(cell);
    model.per_tile(
        |cell| is_inside(cell) && is_good(cell) && fits(model, cell),
        Scale::flag(label, colour, symbol),
    )
}

/// The footprints of each item that the plan builds.
pub fn built(model: &Model) -> BTreeMap<Item, Vec<CellRect>> {
    let (city, mut built) = (model.city(), BTreeMap::<_, Vec<_>>::new());
    for (edit, item, _) in edits::builds(model).filter(|&(.., is_built)| is_built) {
        built.entry(item).or_default().push(item.footprint(city.game(), edit.at).rect(city.bounds()));
    }
    built
}

/// The tiles that the plan clears.
pub fn cleared(model: &Model) -> Vec<Cell> {
    let Some(saved) = model.survey.before.as_ref().map(|before| &before.city) else { return Vec::new() };
    let clears = model.options.plan.iter().filter(|(_, order)| order.work == Work::Clear);
    let cells = clears.filter_map(|(_, order)| saved.bounds().inside(order.at));
    let whole =
        |cell| saved.building_at(cell).map_or(Footprint::new(cell, 1), |building| building.footprint());
    cells.flat_map(|cell| whole(cell).cells(saved.bounds())).collect()
}

/// Each edit that could not be carried out, with its item and the cause.
pub fn refused(model: &Model) -> impl Iterator<Item = (Cell, Item, Refusal)> {
    model.options.plan.iter().zip(&model.survey.results).filter_map(|((_, order), result)| match order.work {
        Work::Build(item) => Some((model.city().bounds().cell(order.at)?, item, result.err()?)),
        Work::Clear => None,
    })
}

/// The plan's tiles with room round them.
pub fn frame(model: &Model) -> Option<CellRect> {
    const MARGIN: i32 = 4;
    let (bounds, game) = (model.city().bounds(), model.city().game());
    let places = model.options.plan.iter().filter(|(_, order)| bounds.inside(order.at).is_some());
    let rects = places.map(|(_, order)| match order.work {
        Work::Build(item) => item.footprint(game, order.at).grown(MARGIN).rect(bounds),
        Work::Clear => Footprint { at: order.at, size: 1 }.grown(MARGIN).rect(bounds),
    });
    rects.reduce(|a, b| {
        let corner = Cell::new(a.left.min(b.left), a.top.min(b.top));
        CellRect::new(corner, a.right().max(b.right()) - corner.x, a.bottom().max(b.bottom()) - corner.y)
    })
}

/// The plan's lots: those in a block of four that can merge, and the others.
pub fn lots(model: &Model, built: &BTreeMap<Item, Vec<CellRect>>) -> (Vec<Cell>, Vec<Cell>) {
    let merging: HashSet<Cell> = model.survey.merges().iter().flat_map(|block| block.cells()).collect();
    let lots = built.get(&Item::VacantLot).into_iter().flatten().flat_map(|lot| lot.cells());
    lots.partition(|cell| merging.contains(cell))
}

/// Whether it is a building that works only beside a road, and has none.
pub fn lacks_road(city: &City, item: Item, at: Coord) -> bool {
    use Family::{House, Military, Ornament, Other, Water};
    let (family, icon) = icons::of_item(city.origin, item);
    let needs_road =
        icon == Icon::WaterCarrier || !matches!(family, House(_) | Water | Ornament | Military | Other);
    needs_road && !touches_road(city, item.footprint(city.game(), at))
}

pub fn merge_outline(block: &CellRect) -> Mark {
    Mark::Area { cells: block.cells().collect(), colour: palette::MERGE_ALLOWED }
}

fn pieces(model: &Model) -> LayerData {
    let (city, built) = (model.city(), built(model));
    let mut indices = Grid::filled(city.terrain.size(), None);
    let (mut categories, mut marks) = (Vec::new(), Vec::new());
    let mut list = |category: Category, cells: &[Cell]| {
        cells.iter().for_each(|&cell| indices[cell] = Some(categories.len()));
        categories.push(category);
    };
    let mut outline =
        |cells: Vec<Cell>, colour| marks.extend((!cells.is_empty()).then_some(Mark::Area { cells, colour }));
    // The legend shows a faint colour as an outline, which is how these are drawn.
    let faint = |colour: Colour| colour.with_alpha(70);

    let cleared = cleared(model);
    list(Category::new("cleared", faint(palette::BAD)), &cleared);
    outline(cleared, palette::BAD);
    for (&item, footprints) in &built {
        let category = |colour| Category::new(item.key(city.origin), colour).label(words::item(city, item));
        let cells = Vec::from_iter(footprints.iter().flat_map(|footprint| footprint.cells()));
        let colour = match item {
            Item::Road => palette::PLANNED,
            Item::Plaza => palette::FOOTPRINT,
            Item::Garden => FITTING,
            Item::Aqueduct => palette::GOOD,
            Item::VacantLot => {
                let (merging, single) = lots(model, &built);
                list(category(faint(palette::MERGE_SITE)).label("Lot that will not merge"), &single);
                list(
                    category(faint(palette::MERGE_ALLOWED)).label("Lot in a block of four that merges"),
                    &merging,
                );
                outline(single, palette::MERGE_SITE);
                continue;
            }
            // Buildings are drawn, and listed, by the layer of buildings.
            Item::Building(_) => {
                list(category(Colour::CLEAR), &cells);
                continue;
            }
        };
        list(category(faint(colour)), &cells);
        outline(cells, colour);
    }
    marks.extend(model.survey.merges().iter().map(merge_outline));
    marks.extend(refused(model).map(|(cell, ..)| Mark::Point {
        cell,
        glyph: Glyph::Icon(Icon::Refused),
        colour: palette::BAD,
        name: String::new(),
    }));
    model.some_tiles(categories, |cell| indices[cell]).drawing(Drawing::MarksOnly).marks(marks)
}

fn house_changes(model: &Model) -> LayerData {
    let mut trends = vec![None; model.survey.houses().len()];
    for Change { house, better, worse, .. } in changes::of(&model.survey) {
        trends[house] = Some(usize::from(!worse.is_empty()) + usize::from(better.is_empty()));
    }
    let categories = vec![
        Category::new("better", palette::GOOD).label("Better off"),
        Category::new("mixed", palette::MIDDLING).label("Gains and loses"),
        Category::new("worse", palette::BAD).label("Worse off"),
    ];
    let label = |_: &_, index: usize| ([Icon::Rising, Icon::Balance, Icon::Falling][index], String::new());
    houses::by_house(model, categories, |house, _| trends[house], label)
}

pub fn why_not(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Outside => "It would reach beyond the map.",
        Refusal::Blocked => "Something is in the way.",
        Refusal::NeedsShore => "It needs a straight shore, with one edge in the water.",
        Refusal::NeedsMeadow => "It needs farmland.",
        Refusal::NeedsRock => "It needs rock beside it.",
        Refusal::NeedsOre => "It needs ore beside it.",
        Refusal::NeedsTrees => "It needs trees beside it.",
        Refusal::NeedsWater => "It needs water within 3 tiles.",
        Refusal::NeedsGroundwater => "It needs groundwater, which grass shows.",
        Refusal::NeedsRoad => "It must stand on a road.",
    }
}
