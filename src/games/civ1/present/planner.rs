//! The user's planned cities: on the map, in the inspector, under the pointer, and the buttons that
//! suggest them.

use super::ids::{OPEN_SITES, PLAN, SETTLE};
use super::{palette, words};
use crate::document::words::{counted, listed};
use crate::document::{
    Action, Builder, Category, Colour, Edit, Effect, Explanation, Gesture, Ghost, Glyph, Icon, LayerData,
    Mark, PlaceKind, PlanChange, Progress, Prominence, Stroke, Task, Tool, ToolChoice,
};
use crate::error::Result;
use crate::games::civ1::rules::{Obstacle, Prospect, Survey};
use crate::games::civ1::settings::{CITY_FIELD, TERRAIN_FIELD};
use crate::games::civ1::terrain::Terrain;
use crate::games::civ1::world::{GEOMETRY, SIZE};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

pub fn add(document: &mut Builder<Survey>) {
    let about = "Click to plan a city there, and again to take it away.";
    let city =
        Tool::new(CITY_FIELD, "Plan a city", about, Icon::Settler, Gesture::Click, document.ghost(ghost));
    let choice = |&it: &Terrain| ToolChoice::new(it.key(), title_of(it.key())).colour(palette::terrain(it));
    let brush =
        Tool::brush(TERRAIN_FIELD, "Paint terrain", &GEOMETRY, Terrain::ALL.iter().map(choice).collect());
    document.tools = vec![city.layers(&[PLAN]).draws(&[CITY_FIELD]), brush];

    let later = |work| Effect::Later(Task::new(document.slowly(work)));
    let actions = match all_edits(&document.model) {
        none if none.is_empty() => vec![("Suggest sites", later(suggest_anew))],
        planned => vec![
            ("Suggest more", later(suggest_more)),
            ("Replace with the best set", later(suggest_anew)),
            ("Clear planned cities", Effect::Plan(PlanChange::removing(planned))),
        ],
    };
    document.actions =
        actions.into_iter().map(|(label, effect)| Action::new(label, effect).view(SETTLE)).collect();
}

fn edit(cell: Cell) -> Edit {
    Edit::new(GEOMETRY.coord(cell), CITY_FIELD, "yes")
}

fn all_edits(survey: &Survey) -> Vec<Edit> {
    survey.options.planned.iter().map(|city| edit(city.cell)).collect()
}

fn suggest_anew(survey: &Survey, progress: &Progress) -> Result<Effect> {
    Ok(suggestion(survey, &survey.best_sites(&[], progress)?, all_edits(survey)))
}

fn suggest_more(survey: &Survey, progress: &Progress) -> Result<Effect> {
    let kept: Vec<Cell> = survey.planned().map(|city| city.cell).collect();
    Ok(suggestion(survey, &survey.best_sites(&kept, progress)?, Vec::new()))
}

fn suggestion(survey: &Survey, sites: &[Cell], remove: Vec<Edit>) -> Effect {
    let plan = Effect::Plan(PlanChange { add: sites.iter().copied().map(edit).collect(), remove });
    match sites.len() {
        0 => Effect::Say("No site that you know has 21 squares to itself. Explore further, or place one yourself with Plan a city.".into()),
        found if found < survey.options.wish.cities => {
            let say = format!("There is room for only {} without sharing squares.", counted(found, "city"));
            Effect::All(vec![plan, Effect::Say(say)])
        }
        _ => plan,
    }
}

/// The planned city's place in the plan, counted from 1.
pub fn number(survey: &Survey, cell: Cell) -> Option<u32> {
    (1..).zip(survey.planned()).find(|(_, city)| city.cell == cell).map(|(number, _)| number)
}

fn toggle(survey: &Survey, cell: Cell) -> (&'static str, Effect) {
    match number(survey, cell) {
        Some(_) => ("Take this planned city away", Effect::Plan(PlanChange::removing([edit(cell)]))),
        None => ("Plan a city here", Effect::Plan(PlanChange::adding([edit(cell)]))),
    }
}

fn ghost(survey: &Survey, stroke: &Stroke) -> Ghost {
    let cell = stroke.cell();
    match survey.obstacle(cell) {
        Some(Obstacle::Water) => return Ghost::refused("A city needs land."),
        Some(Obstacle::City) => return Ghost::refused("A city stands here already."),
        None => {}
    }
    let prospect = survey.prospect(cell);
    let mut lines =
        vec![words::land_value(survey.ratings[cell]), production(&prospect), sharing(survey, &prospect)];
    let mut marks = Vec::new();
    if number(survey, cell).is_some() {
        lines.push("Click to take it away".into());
    } else {
        let kind = PlaceKind::Planned(survey.planned().count() as u32 + 1);
        marks.push(Mark::Place { cell, kind, name: String::new(), colour: Some(palette::PLANNED) });
    }
    let effect = Some(toggle(survey, cell).1);
    Ghost { area: prospect.area, conflicts: prospect.shared, marks, lines, effect, ..Ghost::default() }
}

fn production(prospect: &Prospect) -> String {
    match prospect.unexplored {
        0 => words::yields(prospect.yields),
        count => format!("{}, and {} unexplored", words::yields(prospect.yields), counted(count, "square")),
    }
}

/// "Shares 3 squares with Rome and planned city 2".
pub fn sharing(survey: &Survey, prospect: &Prospect) -> String {
    let name = |&cell: &Cell| match number(survey, cell) {
        Some(number) => format!("planned city {number}"),
        None => words::city(survey, cell),
    };
    match prospect.shared.len() {
        0 => "Shares no square".into(),
        count => format!(
            "Shares {} with {}",
            counted(count, "square"),
            listed(prospect.neighbours.iter().map(name))
        ),
    }
}

/// What a city on the square has, or would have.
pub fn describe(explanation: &mut Explanation, survey: &Survey, cell: Cell) {
    let obstacle = survey.obstacle(cell);
    if obstacle == Some(Obstacle::Water) {
        return;
    }
    let prospect = survey.prospect(cell);
    let planned = number(survey, cell);
    let section = explanation.section(match (obstacle, planned) {
        (Some(_), _) => "The city's 21 squares".into(),
        (None, Some(number)) => format!("Planned city {number}"),
        (None, None) => "A city here would have".into(),
    });
    section.prominence(Prominence::Inspector);
    if planned.is_some() {
        let verdict = words::land_value(survey.ratings[cell]);
        section
            .about(&[PLAN, OPEN_SITES])
            .verdict(verdict, format!("{}. {}.", production(&prospect), sharing(survey, &prospect)));
    }
    section.fact("Food", prospect.yields.food).icon(Icon::Food);
    section.fact("Shields", prospect.yields.shields).icon(Icon::Shield);
    section.fact("Trade", prospect.yields.trade).icon(Icon::Coins);
    if prospect.unexplored > 0 {
        section.fact("Unexplored squares", prospect.unexplored).detail("not counted");
    }
    section.note(format!("{}.", sharing(survey, &prospect)));
    section.note("Yields are those of the bare land, before improvements and the government's effect.");
    if obstacle.is_none() {
        let (label, effect) = toggle(survey, cell);
        explanation.actions.push(Action::new(label, effect));
    }
}

/// The planned cities with their areas, and the squares that they share.
pub fn layer(survey: &Survey) -> LayerData {
    let prospects: Vec<_> = survey.planned().map(|city| (city, survey.prospect(city.cell))).collect();
    let mut marks = Vec::new();
    for (number, (city, prospect)) in (1..).zip(&prospects) {
        let name = match survey.ratings[city.cell].value {
            value @ 1.. if city.name.is_empty() => format!("Value {value}"),
            _ => city.name.clone(),
        };
        marks.push(Mark::Area { cells: prospect.area.clone(), colour: palette::PLANNED });
        let (cell, kind) = (city.cell, PlaceKind::Planned(number));
        marks.push(Mark::Place { cell, kind, name, colour: Some(palette::PLANNED) });
    }
    let use_of = |cell: Cell| {
        let holds = |list: fn(&Prospect) -> &[Cell]| prospects.iter().any(|(_, it)| list(it).contains(&cell));
        u8::from(holds(|it| &it.area)) + u8::from(holds(|it| &it.shared))
    };
    let categories = vec![
        Category::new("none", Colour::CLEAR),
        Category::new("planned", palette::PLANNED.with_alpha(40)).label("A planned city's square"),
        Category::new("shared", palette::SHARED).label("Shared with another city").symbol(Glyph::Hatch),
    ];
    LayerData::from_fn(SIZE, use_of, categories).marks(marks)
}
