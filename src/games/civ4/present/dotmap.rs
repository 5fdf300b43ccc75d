//! The user's planned cities: on the map, in a table, in the inspector and under the pointer.

use std::collections::HashMap;

use super::ids::{DOTMAP, DOTMAP_VIEW, GOOD_SITES, SITE_POTENTIAL};
use super::subject::Subject;
use super::{palette, plot, words};
use crate::document::words::{counted, listed, yes_or_no};
use crate::document::{
    Action, Builder, Category, Drawing, Edit, Effect, Explanation, Gesture, Ghost, Glyph, Icon, LayerData,
    Mark, Numbers, PlaceKind, PlanChange, Progress, Prominence, Ramp, Rows, Stroke, Task, Tool, ToolChoice,
};
use crate::error::Result;
use crate::games::civ4::rules::{Dotmap, Prospect, Refusal};
use crate::games::civ4::settings::{CITY_FIELD, Ink, PlannedCity, SIGN_FIELD, START_FIELD, next_ink};
use crate::grid::{Cell, Coord};
use crate::input::{Keyed, title_of};

pub fn add(document: &mut Builder<Subject>) {
    let about = "Click to plan a city there, and again to take it away.";
    let inks =
        Ink::ALL.iter().map(|&ink| ToolChoice::new(ink.key(), title_of(ink.key())).colour(palette::ink(ink)));
    let choices = [ToolChoice::new("next", "A new colour for each")].into_iter().chain(inks).collect();
    let tool =
        Tool::new(CITY_FIELD, "Plan a city", about, Icon::Settler, Gesture::Click, document.ghost(ghost));
    document.tools.push(tool.choices(choices).layers(&[DOTMAP]).draws(&[
        CITY_FIELD,
        SIGN_FIELD,
        START_FIELD,
    ]));

    let about = "Your planned cities, with the yields of the bare land. Food is what is left after 2 for each plot worked.";
    document.add_table(document.table("dotmap", "Dotmap", about, planned_rows));
    let about = "The sites with the most potential that no other city has, each chosen after the one before.";
    document.add_table(document.table("suggested", "Suggested sites", about, suggested_rows));

    let planned = document.model.options.edits.written_where(|edit| edit.field == CITY_FIELD);
    let label = if planned.is_empty() { "Suggest sites" } else { "Suggest more sites" };
    let mut actions = vec![Action::new(label, Effect::Later(Task::new(document.slowly(suggest))))];
    if !planned.is_empty() {
        actions.push(Action::new("Clear planned cities", Effect::Plan(PlanChange::removing(planned))));
    }
    document.actions.extend(actions.into_iter().map(|action| action.view(DOTMAP_VIEW)));
}

fn edit(at: Coord, ink: Ink) -> Edit {
    Edit::new(at, CITY_FIELD, ink.key())
}

fn suggest(subject: &Subject, _: &Progress) -> Result<Effect> {
    let wish = subject.options.wish;
    let sites = subject.dotmap().suggest(wish);
    let mut inks: Vec<Ink> = subject.options.edits.cities.iter().map(|city| city.ink).collect();
    let coloured = |&(at, _): &(Coord, i64)| edit(at, *inks.push_mut(next_ink(inks.clone().into_iter())));
    let plan = Effect::Plan(PlanChange::adding(sites.iter().map(coloured)));
    let within = wish.reach.map(|it| format!(" within {} of home", counted(it, "plot"))).unwrap_or_default();
    Ok(match sites.len() {
        0 => Effect::Say(format!("No site is open{within}.")),
        found if found < wish.cities => Effect::All(vec![
            plan,
            Effect::Say(format!("There is room for only {}{within}.", counted(found, "city"))),
        ]),
        _ => plan,
    })
}

/// With its place in the plan, counted from 1.
fn planned_at(subject: &Subject, at: Coord) -> Option<(u32, &PlannedCity)> {
    (1..).zip(&subject.options.edits.cities).find(|(_, city)| city.at == at)
}

fn city_name(subject: &Subject, at: Coord) -> String {
    match planned_at(subject, at) {
        Some((number, city)) if city.name.is_empty() => format!("planned city {number}"),
        Some((_, city)) => city.name.clone(),
        None => subject.play().city_at(at).map(words::city).unwrap_or_default(),
    }
}

fn refusal(subject: &Subject, at: Coord, refusal: Refusal) -> String {
    match refusal {
        Refusal::Ground(obstacle) => format!("No city can stand here: {}.", words::obstacle(obstacle)),
        Refusal::TooNear(city) if city == at => format!("{} stands here already.", city_name(subject, city)),
        Refusal::TooNear(city) => {
            format!("Within two plots of {}, on the same land mass.", city_name(subject, city))
        }
        Refusal::Borders(owner) => format!("Within the borders of {}.", subject.name(owner)),
    }
}

/// "+4 food, 12 hammers, 9 commerce".
fn production(prospect: &Prospect) -> String {
    let hammers = counted(prospect.yields.hammers, "hammer");
    format!("{:+} food, {hammers}, {} commerce", prospect.food_surplus(), prospect.yields.commerce)
}

/// "Corn, 2 gold; fresh water; coast".
fn assets(subject: &Subject, prospect: &Prospect) -> String {
    let mut parts = vec![words::bonuses(&subject.study.board.rules, &prospect.bonuses)];
    parts.extend(prospect.fresh_water.then(|| "fresh water".into()));
    parts.extend(prospect.coastal.then(|| "coast".into()));
    parts.extend(
        (prospect.unexplored > 0).then(|| format!("{} unexplored", counted(prospect.unexplored, "plot"))),
    );
    title_of(&parts.join("; "))
}

fn sharing(subject: &Subject, prospect: &Prospect) -> String {
    let neighbours = listed(prospect.neighbours.iter().map(|&at| city_name(subject, at)));
    match prospect.shared.len() {
        0 => "Shares no plot".into(),
        count => format!("Shares {} with {neighbours}", counted(count, "plot")),
    }
}

fn verdict(prospect: &Prospect) -> String {
    let own = if prospect.shared.is_empty() { "" } else { " to itself" };
    format!("Potential {}{own}: {}", prospect.own_potential, production(prospect))
}

fn cells(subject: &Subject, plots: &[Coord]) -> Vec<Cell> {
    plots.iter().map(|&at| subject.cell(at)).collect()
}

fn ghost(subject: &Subject, stroke: &Stroke) -> Ghost {
    let (cell, at, dotmap) = (stroke.cell(), subject.shape().coord(stroke.cell()), subject.dotmap());
    let is_planned = planned_at(subject, at).is_some();
    if let Some(why) = dotmap.refusal(at).filter(|_| !is_planned) {
        let conflicts = if let Refusal::TooNear(city) = why { vec![subject.cell(city)] } else { Vec::new() };
        return Ghost { conflicts, ..Ghost::refused(refusal(subject, at, why)) };
    }
    let prospect = dotmap.prospect(at);
    let ink = Ink::from_key(&stroke.choice).unwrap_or(subject.options.edits.next_ink());
    let mut ghost = Ghost {
        area: cells(subject, &prospect.cross),
        conflicts: cells(subject, &prospect.shared),
        lines: vec![verdict(&prospect), assets(subject, &prospect), sharing(subject, &prospect)],
        ..Ghost::default()
    };
    if is_planned {
        ghost.lines.push("Click to take it away".into());
        ghost.effect = Some(Effect::Plan(PlanChange::removing([edit(at, ink)])));
    } else {
        let kind = PlaceKind::Planned(dotmap.planned.len() as u32 + 1);
        ghost.marks.push(Mark::Place { cell, kind, name: String::new(), colour: Some(palette::ink(ink)) });
        ghost.effect = Some(Effect::Plan(PlanChange::adding([edit(at, ink)])));
    }
    ghost
}

/// What a city on the plot would have.
pub fn describe(explanation: &mut Explanation, subject: &Subject, at: Coord) {
    let (dotmap, planned) = (subject.dotmap(), planned_at(subject, at));
    if planned.is_none() && (dotmap.board[at].is_water() || subject.play().city_at(at).is_some()) {
        return;
    }
    let barred = dotmap.refusal(at).map(|why| refusal(subject, at, why));
    let change = [edit(at, subject.options.edits.next_ink())];
    explanation.actions.extend(match (planned, &barred) {
        (Some(_), _) => {
            Some(Action::new("Take this planned city away", Effect::Plan(PlanChange::removing(change))))
        }
        (None, None) => Some(Action::new("Plan a city here", Effect::Plan(PlanChange::adding(change)))),
        (None, Some(_)) => None,
    });
    let title = planned.map_or("A city here".into(), |(number, city)| words::planned(city, number));
    let section = explanation.section(title).about(&[DOTMAP, GOOD_SITES, SITE_POTENTIAL]);
    section.prominence(Prominence::Inspector);
    if let Some(why) = barred {
        section.verdict("The game allows no city here", &why).note(why);
        if planned.is_none() {
            return;
        }
    }
    let prospect = dotmap.prospect(at);
    if section.verdict.is_empty() {
        section.verdict(
            verdict(&prospect),
            format!("{}. {}.", assets(subject, &prospect), sharing(subject, &prospect)),
        );
    }
    section.shaped();
    for &near in prospect.cross.iter().filter(|&&near| subject.outlook().shows(near)) {
        let points = dotmap.potentials[subject.shape().index(near)];
        let is_shared = prospect.shared.contains(&near);
        let row = section.add(plot::headline(dotmap.board, near), if is_shared { 0 } else { points });
        plot::picture(row, dotmap.board, near).detail(if is_shared { "shared" } else { "" }).fine_print();
    }
    section.total("Potential to itself");
    section.fact("Potential with shared plots", prospect.potential);
    let worked = format!("{} less 2 for each of {}", prospect.yields.food, counted(prospect.worked, "plot"));
    section.fact("Food surplus", format!("{:+}", prospect.food_surplus())).detail(worked).icon(Icon::Food);
    section.fact("Hammers", prospect.yields.hammers).icon(Icon::Hammer);
    section.fact("Commerce", prospect.yields.commerce).icon(Icon::Coins);
    section.fact("Fresh water", yes_or_no(prospect.fresh_water));
    section.fact("Coast", yes_or_no(prospect.coastal));
    section.note(
        "Yields are those of the bare land. Potential counts early improvements, by Tilescope's own weights.",
    );
}

pub fn layer(subject: &Subject) -> LayerData {
    let (dotmap, cities) = (subject.dotmap(), &subject.options.edits.cities);
    let (mut uses, mut marks, mut categories) = (HashMap::new(), Vec::new(), Vec::new());
    for (place, city) in cities.iter().enumerate() {
        let (prospect, colour, number) = (dotmap.prospect(city.at), palette::ink(city.ink), place as u32 + 1);
        uses.extend(prospect.cross.iter().map(|&at| (at, place)));
        uses.extend(prospect.shared.iter().map(|&at| (at, cities.len())));
        let yields = prospect.yields;
        let figures = format!("{:+}F {}H {}C", prospect.food_surplus(), yields.hammers, yields.commerce);
        let name = if city.name.is_empty() { figures } else { format!("{} {figures}", city.name) };
        marks.push(Mark::Area { cells: cells(subject, &prospect.cross), colour });
        marks.push(Mark::Place {
            cell: subject.cell(city.at),
            kind: PlaceKind::Planned(number),
            name,
            colour: Some(colour),
        });
        let label = format!(
            "{}: potential {}; {:+} food, {} hammers, {} commerce",
            if city.name.is_empty() { number.to_string() } else { city.name.clone() },
            prospect.potential,
            prospect.food_surplus(),
            yields.hammers,
            yields.commerce
        );
        categories.push(Category::new(number.to_string(), colour.with_alpha(45)).label(label));
    }
    categories.push(
        Category::new("shared", palette::SHARED).label("Shared with another city").symbol(Glyph::Hatch),
    );
    subject.or_none(|at| uses.get(&at).copied(), categories.into_iter()).marks(marks)
}

fn scores(subject: &Subject, score: impl Fn(Coord) -> Option<i64>) -> LayerData {
    subject
        .per_some_plots(score, Numbers::new(Ramp::Inferno).blank(0).unit("points"))
        .drawing(Drawing::Scores)
}

pub fn site_potential(subject: &Subject) -> LayerData {
    let sites = subject.dotmap().open_sites();
    scores(subject, |at| sites[subject.shape().index(at)])
}

/// The sites that no site beside them beats. The scraps between planned cities would only crowd the dotmap.
pub fn good_sites(subject: &Subject) -> LayerData {
    let (shape, sites) = (subject.shape(), subject.dotmap().open_sites());
    let unplanned = Dotmap { planned: Vec::new(), ..subject.dotmap() }.open_sites();
    let least = unplanned.into_iter().flatten().max().unwrap_or(0) / 2;
    let score = |at| sites[shape.index(at)].filter(|&own| own >= least);
    scores(subject, |at| score(at).filter(|&own| shape.ring(at).all(|near| score(near) <= Some(own))))
}

fn planned_rows(subject: &Subject) -> Rows {
    rows(subject, &subject.dotmap(), 0)
}

fn suggested_rows(subject: &Subject) -> Rows {
    let mut dotmap = subject.dotmap();
    let kept = dotmap.planned.len();
    dotmap.planned.extend(subject.dotmap().suggest(subject.options.wish).into_iter().map(|(at, _)| at));
    rows(subject, &dotmap, kept)
}

/// A row for each planned city from the one at `first`.
fn rows(subject: &Subject, dotmap: &Dotmap, first: usize) -> Rows {
    let cities =
        (1_usize..).zip(&dotmap.planned).skip(first).map(|(number, &at)| (number, at, dotmap.prospect(at)));
    let planned = |at| planned_at(subject, at).map(|(_, city)| city);
    Rows::of(cities)
        .number("city", |it| it.0)
        .text("colour", |it| planned(it.1).map(|city| city.ink.key()))
        .xy(&subject.shape().geometry(), |it| subject.cell(it.1))
        .number("food-surplus", |it| it.2.food_surplus())
        .number("hammers", |it| it.2.yields.hammers)
        .number("commerce", |it| it.2.yields.commerce)
        .number("potential", |it| it.2.potential)
        .number("own-potential", |it| it.2.own_potential)
        .titled("To itself")
        .number("shared", |it| it.2.shared.len())
        .titled("Shared plots")
        .flag("fresh-water", |it| it.2.fresh_water)
        .flag("coastal", |it| it.2.coastal)
        .titled("Coast")
        .text("bonuses", |it| words::bonuses(&dotmap.board.rules, &it.2.bonuses))
        .number("unexplored", |it| it.2.unexplored)
        .text("name", |it| planned(it.1).map(|city| city.name.as_str()))
        .text("problem", |it| dotmap.refusal(it.1).map(|why| refusal(subject, it.1, why)))
        .finish()
}
