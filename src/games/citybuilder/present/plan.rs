//! The user's plan: its pieces on the map, where more would fit, and what it makes better and worse.

use std::collections::BTreeMap;

use super::ids::{FITS, GOOD_PLACES, HOUSE_CHANGE, PLAN, view};
use super::model::{DETAILS, Model, overlay};
use super::{buildings, edits, houses, icons, palette, words};
use crate::document::words::{agreeing, counted, listed};
use crate::document::{
    Action, Builder, Category, Colour, Drawing, Effect, Explanation, Finding, Glyph, Icon, LayerData, Mark,
    PlanChange, Scale,
};
use crate::games::citybuilder::city::{BuildingType, Footprint, Game};
use crate::games::citybuilder::rules::changes::{self, Change, Respect};
use crate::games::citybuilder::rules::merging::Block;
use crate::games::citybuilder::rules::placing::{Item, Refusal};
use crate::games::citybuilder::rules::plan::Work;
use crate::games::citybuilder::rules::{levels, water};
use crate::grid::{Cell, CellRect, Grid};
use crate::input::title_of;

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
fn cleared(model: &Model) -> Vec<Cell> {
    let Some(saved) = model.survey.before.as_ref().map(|before| &before.city) else { return Vec::new() };
    let clears = model.options.plan.iter().filter(|(_, order)| order.work == Work::Clear);
    let cells = clears.filter_map(|(_, order)| saved.bounds().inside(order.at));
    let whole =
        |cell| saved.building_at(cell).map_or(Footprint::new(cell, 1), |building| building.footprint());
    cells.flat_map(|cell| whole(cell).cells(saved.bounds())).collect()
}

/// Each edit that could not be carried out, with its item and the cause.
fn refused(model: &Model) -> impl Iterator<Item = (Cell, Item, Refusal)> {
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

fn pieces(model: &Model) -> LayerData {
    let (city, cleared) = (model.city(), cleared(model));
    let mut indices = Grid::filled(city.terrain.size(), None);
    let mut categories = vec![Category::new("cleared", palette::BAD).symbol(Icon::Eraser)];
    cleared.iter().for_each(|&cell| indices[cell] = Some(0));
    let mut planned = Vec::new();
    for (item, footprints) in built(model) {
        let cells = || footprints.iter().flat_map(|footprint| footprint.cells());
        cells().for_each(|cell| indices[cell] = Some(categories.len()));
        planned.extend(cells());
        let category = Category::new(item.key(city.origin), Colour::CLEAR).label(words::item(city, item));
        // Buildings are drawn, and listed, by the layer of buildings.
        categories.push(match item {
            Item::VacantLot | Item::Building(_) => category,
            _ => {
                let colour = Colour::distinct(categories.len()).mix(Colour::BLACK, 0.35);
                Category { colour, ..category }.symbol(icons::of_item(city.origin, item).1)
            }
        });
    }
    let areas = [(cleared, palette::BAD), (planned, palette::PLANNED)].into_iter();
    let merges = model.survey.merges().iter().map(|block| (block.cells().collect(), palette::MERGE_ALLOWED));
    let areas = areas.chain(merges).filter(|(cells, _)| !cells.is_empty());
    let mut marks: Vec<Mark> = areas.map(|(cells, colour)| Mark::Area { cells, colour }).collect();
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

/// What a house gains or loses: "a prefect", "desirability".
pub fn respect(respect: Respect) -> String {
    match respect {
        Respect::Outlook => "in outlook".into(),
        Respect::EnoughDesirability => "the needed desirability".into(),
        Respect::Water => "water".into(),
        Respect::Walker(service) => words::one(&words::walker(service)),
        Respect::Desirability => "desirability".into(),
    }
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

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let (city, survey) = (model.city(), &model.survey);
    if !survey.known().play {
        return;
    }
    if let Some((_, item, refusal)) = refused(model).find(|&(at, ..)| at == cell) {
        let verdict = format!("The planned {} cannot stand here", words::lowered(&words::item(city, item)));
        explanation.section("Your plan").about(&[PLAN]).verdict(verdict, why_not(refusal));
        explanation.actions.push(Action::new(
            "Take it out of the plan",
            Effect::Plan(PlanChange { add: Vec::new(), ..edits::clearing(model, [cell]) }),
        ));
    }
    if let Some(house) = survey.house_index_at(cell).filter(|_| survey.before.is_some()) {
        explain_house(explanation, model, cell, house);
    }
    if let Some(building) = buildings::seen_at(city, cell) {
        let label = match (building.is_planned, building.is_house()) {
            (true, _) => "Take it out of the plan",
            (false, true) => "Try without this house",
            (false, false) => "Try without this building",
        };
        explanation.actions.push(Action::new(label, Effect::Plan(edits::removing(model, building))));
    }
    let saved = survey.before.as_ref().map(|before| &before.city);
    let record = |cell| saved?.building_at(cell).map(|building| building.id);
    let clears_it = |at| {
        city.bounds()
            .cell(at)
            .is_some_and(|it| it == cell || (record(cell).is_some() && record(it) == record(cell)))
    };
    let clears =
        model.options.plan.iter().filter(|(_, order)| order.work == Work::Clear && clears_it(order.at));
    let clears: Vec<_> = clears.map(|(edit, _)| edit.clone()).collect();
    if !clears.is_empty() {
        let outcome: String =
            findings(model).iter().skip(1).map(|finding| format!("{}. ", finding.text)).collect();
        explanation
            .section("What your plan does")
            .about(&[PLAN])
            .verdict("Cleared by your plan", outcome.trim());
        explanation
            .actions
            .push(Action::new("Put back what was cleared", Effect::Plan(PlanChange::removing(clears))));
    }
}

fn explain_house(explanation: &mut Explanation, model: &Model, cell: Cell, index: usize) {
    let (survey, house) = (&model.survey, &model.survey.houses()[index]);
    if house.building.is_planned {
        let merges = survey.merges().iter().any(|block| block.contains(cell));
        let verdict =
            if merges { "Can merge with three others" } else { "Is in no block of four that can merge" };
        let best = words::kind(model.city(), levels::allowed_by(house.desirability));
        let reason =
            format!("Its desirability, {}, is enough for {}.", house.desirability, words::one(&best));
        let verdict = if house.building.size == 1 { verdict } else { "Planned" };
        explanation.section("Your plan").about(&[PLAN]).verdict(verdict, reason);
    } else if let Some(change) = changes::of_house(survey, index) {
        let told = |verb: &str, respects: &[Respect]| {
            let things = listed(respects.iter().copied().map(respect));
            (!things.is_empty()).then(|| format!("{verb} {things}"))
        };
        let parts = told("gains", &change.better).into_iter().chain(told("loses", &change.worse));
        let was =
            survey.before.as_ref().map_or(0, |before| before.computed_houses()[change.before].desirability);
        let reason = format!("Desirability {was} without the plan, and {} with it.", house.desirability);
        let verdict = title_of(&parts.collect::<Vec<_>>().join("; "));
        explanation
            .section("What your plan does to it")
            .about(&[PLAN, HOUSE_CHANGE])
            .verdict(verdict, reason);
    }
}

/// What the plan is, and what gets better and worse by it.
pub fn findings(model: &Model) -> Vec<Finding> {
    let (survey, Some(saved)) = (&model.survey, &model.survey.before) else { return Vec::new() };
    let built = built(model);
    let count = |holds: fn(Item) -> bool| {
        built.iter().filter(|(item, _)| holds(**item)).map(|(_, it)| it.len()).sum()
    };
    let parts: [(usize, &str, &str); 6] = [
        (count(|item| item == Item::VacantLot), "lot", ""),
        (survey.merges().len(), "block", " of four that can merge"),
        (count(|item| matches!(item, Item::Building(_))), "building", ""),
        (count(|item| item.kind().is_none()), "tile", " of road, garden or aqueduct"),
        (cleared(model).len(), "tile", " cleared"),
        (refused(model).count(), "piece", " that cannot be built"),
    ];
    let parts = parts.into_iter().filter(|&(count, ..)| count > 0);
    let parts = listed(parts.map(|(count, noun, rest)| counted(count, noun) + rest));
    let centre = frame(model).map(|it| Cell::new(it.left + it.width / 2, it.top + it.height / 2));
    let mut findings = vec![
        Finding::new(format!("Your plan: {}", if parts.is_empty() { "nothing yet" } else { &parts }))
            .at(centre),
    ];

    let changes = changes::of(survey);
    let razed = saved.houses().iter().filter(|house| survey.house_index(house.building.id).is_none()).count();
    for (heading, is_gain, [one, several]) in
        [("Better", true, ["gains", "gain"]), ("Worse", false, ["loses", "lose"])]
    {
        let mut houses: BTreeMap<Respect, Vec<usize>> = BTreeMap::new();
        for change in &changes {
            let respects = if is_gain { &change.better } else { &change.worse };
            respects.iter().for_each(|&respect| houses.entry(respect).or_default().push(change.house));
        }
        let part = |(&it, houses): (&Respect, &Vec<usize>)| {
            let thing = respect(it);
            format!("{} {} {thing}", counted(houses.len(), "house"), agreeing(houses.len(), one, several))
        };
        let razed = (!is_gain && razed > 0)
            .then(|| format!("{} {} cleared", counted(razed, "house"), agreeing(razed, "is", "are")));
        let parts: Vec<String> = razed.into_iter().chain(houses.iter().map(part)).collect();
        let first =
            houses.values().next().and_then(|houses| model.cell_of(&survey.houses()[houses[0]].building));
        match parts.is_empty() {
            true if saved.houses().is_empty() => {}
            true => findings.push(Finding::new(format!("{heading}: no house {one} anything"))),
            false => findings.push(Finding::new(format!("{heading}: {}", parts.join("; "))).at(first)),
        }
    }
    findings.into_iter().map(|finding| finding.view(view::PLAN)).collect()
}
