//! Where the walkers of Caesar 3 go, and whom they miss.

use std::cmp::Reverse;

use super::ids::{COVERAGE, ROUTE, WALKED, view};
use super::model::{Model, overlay};
use super::{buildings, edits, houses, icons, palette, words};
use crate::document::words::{agreeing, counted, listed};
use crate::document::{
    Action, Builder, Category, Colour, Drawing, Effect, Explanation, Finding, Icon, LayerData, Mark, Numbers,
    PlanChange, Progress, Ramp, Scale, Task,
};
use crate::error::Result;
use crate::games::citybuilder::rules::houses::House;
use crate::games::citybuilder::rules::mending::{self, Mend, Roadwork};
use crate::games::citybuilder::rules::placing::Item;
use crate::games::citybuilder::rules::roaming::Route;
use crate::games::citybuilder::rules::terrain::ROAD;
use crate::games::citybuilder::rules::walkers::{Sender, Service, Walkers};
use crate::games::citybuilder::settings::WALKER;
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, title_of};

const SENDER: Colour = palette::BEST;
/// The headings, as the game's compass has them: its north is the grid's top left corner.
const HEADINGS: [&str; 4] = ["north-east", "south-east", "south-west", "north-west"];

fn walkers(model: &Model) -> Option<&Walkers> {
    model.has_buildings().then(|| model.survey.walkers())?
}

pub fn add_layers(document: &mut Builder<Model>) {
    if !document.model.survey.known().walkers || !document.model.has_buildings() {
        return;
    }
    let walker = words::walker(document.model.options.service);
    let (title, about) =
        (format!("Where the {walker} goes"), "The tiles on any route of the chosen service.");
    let layer = overlay(document, [WALKED, &title, about], walked);
    (layer.opacity, layer.featured) = (0.6, true);
    let title = format!("Houses that the {walker} passes");
    overlay(
        document,
        [COVERAGE, &title, "Each house by how many routes of the chosen service pass it."],
        coverage,
    );
    let about = "The four routes of the building that you chose to keep on the map.";
    overlay(document, [ROUTE, "Routes of one building", about], route);
    if document.model.options.walker != 0 {
        let hide = Action::new("Hide the kept routes", Effect::Set(vec![(WALKER, None)]));
        document.actions.push(hide.view(view::WALKERS));
    }
}

fn coverage(model: &Model) -> LayerData {
    let (city, service) = (model.city(), model.options.service);
    let categories = vec![
        Category::new("missed", palette::BAD).label("House that no route reaches"),
        Category::new("once", palette::MIDDLING).label("House on one route only"),
        Category::new("served", palette::GOOD).label("House on several routes"),
        Category::new("source", SENDER).label("Where they set out"),
    ];
    let passes = |house| walkers(model).map_or(0, |it| usize::from(it.passes(house, service)).min(2));
    let label = |house: &House, index| match index {
        0 => (Icon::Refused, String::new()),
        _ => (icons::of_building(city.origin, &house.building).1, String::new()),
    };
    let mut marks = houses::by_house(model, categories.clone(), |house, _| Some(passes(house)), label).marks;
    marks.extend(chosen_senders(model).map(|Sender { building, .. }| {
        let icon = icons::of_building(city.origin, building).1;
        buildings::mark(city, building, SENDER, icon, words::building(city, building))
    }));
    let is_source = |cell| city.building_at(cell).is_some_and(|it| Service::of(it.kind) == Some(service));
    let index = |cell| model.survey.house_index_at(cell).map(passes).or(is_source(cell).then_some(3));
    model.some_tiles(categories, index).drawing(Drawing::MarksOnly).marks(marks)
}

fn chosen_senders(model: &Model) -> impl Iterator<Item = &Sender> {
    walkers(model).into_iter().flat_map(|walkers| walkers.senders_of(model.options.service))
}

fn walked(model: &Model) -> LayerData {
    let mut walked = Grid::filled(model.city().terrain.size(), false);
    chosen_senders(model)
        .flat_map(|sender| &sender.routes)
        .flat_map(Route::cells)
        .for_each(|cell| walked[cell] = true);
    model.per_tile(|cell| walked[cell], Scale::flag("On a route", Colour::hex(0x8A63E8), None))
}

fn route(model: &Model) -> LayerData {
    let sender = (model.options.walker != 0).then(|| walkers(model)?.sender(model.options.walker)).flatten();
    let mut passing = Grid::filled(model.city().terrain.size(), 0_u8);
    for (bit, route) in sender.iter().flat_map(|sender| &sender.routes).enumerate() {
        route.cells().for_each(|cell| passing[cell] |= 1 << bit);
    }
    let scale = Numbers::new(Ramp::Viridis).range(1, 4).blank(0).unit("routes");
    let data = model.per_tile(|cell| passing[cell].count_ones(), scale).drawing(Drawing::MarksOnly);
    data.marks(sender.map(|sender| marks(model, sender)).unwrap_or_default())
}

/// The routes as lines, and an outline round the houses that they serve.
pub fn marks(model: &Model, sender: &Sender) -> Vec<Mark> {
    let houses = sender.visits.iter().map(|visit| &model.survey.houses()[visit.house].building);
    let served = houses.map(|house| Mark::Area { cells: model.cells_of(house).collect(), colour: SENDER });
    let walk = |(route, colour): (&Route, Colour)| Mark::Walk { cells: route.cells().collect(), colour };
    served.chain(sender.routes.iter().zip(palette::ROUTES).map(walk)).collect()
}

/// "Its walkers pass 12 houses".
pub fn reach(sender: &Sender) -> String {
    match sender.routes.is_empty() {
        true => "No road touches it, so it sends no walkers".into(),
        false => format!("Its walkers pass {}", counted(sender.visits.len(), "house")),
    }
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let Some(walkers) = walkers(model) else { return };
    let sender = model.city().building_at(cell).and_then(|building| walkers.sender(building.id));
    match (sender, model.survey.house_index_at(cell)) {
        (Some(sender), _) => explain_sender(explanation, model, sender),
        (_, Some(house)) => explain_house(explanation, model, walkers, house),
        _ => explain_road(explanation, model, walkers, cell),
    }
}

fn explain_sender(explanation: &mut Explanation, model: &Model, sender: &Sender) {
    let section = explanation.section("Its walkers").about(&[COVERAGE, ROUTE]);
    if sender.routes.is_empty() {
        section.verdict(reach(sender), "");
        return;
    }
    let always = sender.visits.iter().filter(|visit| visit.routes == 4).count();
    section.verdict(
        reach(sender),
        format!("They take four fixed routes in turn. On all four: {}.", counted(always, "house")),
    );
    for ((route, colour), heading) in sender.routes.iter().zip(palette::ROUTES).zip(HEADINGS) {
        let way = match route.steps.len() - 1 {
            0 => "finds no way out".into(),
            steps => counted(steps, "step"),
        };
        let detail = if route.overshoots { "does not turn back" } else { "" };
        section.fact(format!("Heading {heading}"), way).swatch(colour).detail(detail);
    }
    if sender.routes.iter().any(|route| route.overshoots) {
        section
            .note("By a quirk of the game, this walker keeps to a long way out when it is time to go home.");
    }
    section.note("Whether it has the workers to send anyone is not tested.");
    explanation.marks.extend(marks(model, sender));
    if model.options.walker != sender.building.id {
        explanation
            .actions
            .push(Action::new("Keep its routes on the map", Effect::set(WALKER, sender.building.id)));
    }
}

/// The sender of the chosen service that comes nearest to the house, and to how many tiles.
fn nearest_route<'a>(model: &Model, walkers: &'a Walkers, house: usize) -> Option<(u32, &'a Sender)> {
    let own = Vec::from_iter(model.cells_of(&model.survey.houses()[house].building));
    let gap = |cell: Cell| own.iter().map(|it| it.x.abs_diff(cell.x).max(it.y.abs_diff(cell.y))).min();
    let least = |sender: &Sender| sender.routes.iter().flat_map(Route::cells).filter_map(gap).min();
    let senders = walkers.senders_of(model.options.service);
    senders.filter_map(|sender| Some((least(sender)?, sender))).min_by_key(|&(gap, _)| gap)
}

fn explain_house(explanation: &mut Explanation, model: &Model, walkers: &Walkers, house: usize) {
    let (city, service) = (model.city(), model.options.service);
    let passing = walkers.senders.iter().filter_map(|sender| Some((sender, sender.routes_past(house)?)));
    let mut passing: Vec<(&Sender, u8)> = passing.collect();
    passing.sort_by_key(|&(sender, routes)| (sender.service != service, sender.service, Reverse(routes)));
    let walker = words::walker(service);
    let (verdict, reason) = match (walkers.passes(house, service), passing.first()) {
        (routes @ 1.., Some((sender, _))) => (
            format!("{} passes on {}", title_of(&words::one(&walker)), counted(routes, "route")),
            format!("Most often from {}.", sender.building.at),
        ),
        _ => {
            let mut reason = String::from("No route comes within 2 tiles of it.");
            if let Some((gap, sender)) = nearest_route(model, walkers, house) {
                let (name, at) =
                    (words::lowered(&words::building(city, &sender.building)), sender.building.at);
                reason += &format!(" Those of the {name} at {at}, now on the map, come within {gap}.");
                explanation.marks.extend(marks(model, sender));
                explanation.actions.push(mend_action(model, house));
            }
            (format!("No {walker} passes"), reason)
        }
    };
    let section = explanation.section("Who passes it").about(&[COVERAGE, ROUTE]).verdict(verdict, reason);
    for (Sender { building, .. }, routes) in passing {
        let row = section.fact(words::building(city, building), format!("{routes} of 4 routes"));
        row.detail(building.at.to_string()).icon(icons::of_building(city.origin, building).1);
        row.lights(building.footprint().rect(city.bounds()));
    }
    let usual = [Service::Prefect, Service::Engineer, Service::Market, Service::Tax];
    let missing: Vec<_> =
        usual.into_iter().filter(|&it| walkers.passes(house, it) == 0).map(words::walker).collect();
    if !missing.is_empty() {
        section.note(format!("Never passes: {}.", listed(missing)));
    }
}

fn mend_action(model: &Model, house: usize) -> Action {
    let model = model.clone();
    let label = format!("Find a road that brings {}", words::one(&words::walker(model.options.service)));
    Action::new(label, Effect::Later(Task::new(move |progress| mend(&model, house, progress))))
}

fn mend(model: &Model, house: usize, progress: &Progress) -> Result<Effect> {
    let walker = words::one(&words::walker(model.options.service));
    let Some(Mend { roadwork, losers }) =
        mending::find(&model.survey, house, model.options.service, progress)?
    else {
        return Ok(Effect::Say(format!(
            "No one small change of the roads brings {walker} here without taking one elsewhere. Build for one nearby."
        )));
    };
    let (change, deed) = match roadwork {
        Roadwork::Build(places) => {
            let pieces = Vec::from_iter(places.iter().map(|&at| (Item::Road, at)));
            let deed = format!("Planned {} of road at {}", counted(places.len(), "tile"), places[0]);
            (PlanChange::adding(edits::building(model, &pieces, &[])), deed)
        }
        Roadwork::Clear(at) => {
            (edits::clearing(model, model.city().bounds().cell(at)), format!("Cleared the road at {at}"))
        }
    };
    let cost = match losers {
        0 => "no house loses a walker".into(),
        _ => format!("{} {} another walker", counted(losers, "house"), agreeing(losers, "loses", "lose")),
    };
    Ok(Effect::All(vec![
        Effect::Plan(change),
        Effect::Say(format!("{deed}: {walker} now passes, and {cost}.")),
    ]))
}

fn explain_road(explanation: &mut Explanation, model: &Model, walkers: &Walkers, cell: Cell) {
    let (city, service) = (model.city(), model.options.service);
    if !city.has(cell, ROAD) {
        return;
    }
    let count =
        |sender: &Sender| sender.routes.iter().filter(|route| route.cells().any(|it| it == cell)).count();
    let passing =
        walkers.senders_of(service).map(|sender| (sender, count(sender))).filter(|&(_, count)| count > 0);
    let (passing, walker): (Vec<_>, _) = (passing.collect(), words::walker(service));
    let verdict = match passing.iter().map(|&(_, count)| count).sum::<usize>() {
        0 => format!("No {walker} walks here"),
        routes => format!("{} walks here on {}", title_of(&words::one(&walker)), counted(routes, "route")),
    };
    let section =
        explanation.section("Who walks here").about(&[COVERAGE, WALKED, ROUTE]).verdict(verdict, "");
    for (Sender { building, .. }, routes) in passing {
        let row = section.fact(words::building(city, building), format!("{routes} of 4 routes"));
        row.detail(building.at.to_string()).lights(building.footprint().rect(city.bounds()));
    }
}

pub fn finding(model: &Model) -> Option<Finding> {
    let (houses, walker) = (model.survey.houses(), words::walker(model.options.service));
    let missed: Vec<usize> =
        walkers(model).filter(|_| !houses.is_empty())?.missed(model.options.service).collect();
    let finding = match missed.first() {
        None => Finding::new(format!("{} passes every house", title_of(&words::one(&walker)))),
        Some(_) if chosen_senders(model).next().is_none() => {
            Finding::new(format!("The city has no {walker}"))
        }
        Some(&first) => {
            let (count, building) = (missed.len(), &houses[first].building);
            let (verb, place) = (agreeing(count, "is", "are"), agreeing(count, "at", "the first at"));
            let text =
                format!("{} {verb} on no {walker}'s route, {place} {}", counted(count, "house"), building.at);
            Finding::new(text).at(model.cell_of(building))
        }
    };
    Some(finding.view(view::WALKERS))
}

pub fn service_label(service: Service) -> String {
    match words::walker(service) {
        walker if walker.to_lowercase().contains(service.key()) => title_of(&walker),
        walker => format!("{} ({walker})", title_of(service.key())),
    }
}
