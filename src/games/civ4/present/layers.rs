//! The layers, in the order in which they are drawn.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::{Subject, marks, palette, words};
use crate::document::{
    Category, Colour, Drawing, Glyph, Layer, LayerData, Numbers, Progress, Ramp, Scale, Spot, Values,
};
use crate::error::Result;
use crate::games::civ4::rules::{Board, Change, Player, Step, Study};
use crate::games::civ4::ruleset::Yields;
use crate::games::civ4::world::PlotType;
use crate::grid::{Coord, Grid};
use crate::input::Keyed;

pub const FOUND_VALUE: &str = "found-value";
pub const CHANGE_CHANCE: &str = "change-chance";

const YIELDS: &str = "Yields";
const WATER: &str = "Water";

pub fn all(subject: &Arc<Subject>) -> Vec<Layer> {
    let layer = |id, title, about, make: fn(&Study) -> LayerData| {
        let subject = subject.clone();
        Layer::new(id, title, about, move || make(&subject.study))
    };
    let symbols = |id, title, about, make| layer(id, title, about, make).overlay(1.0).shown(true);
    let heat = |id, title, about, make| layer(id, title, about, make).overlay(0.85);
    let wash = |id, title, about, make| layer(id, title, about, make).overlay(0.55).group(WATER);
    let (rated, has_steps) = (subject.clone(), !subject.is_settled);

    let mut layers = vec![
        layer("terrain", "Terrain", "The ground under any hills and features.", terrain).shown(true),
        symbols("plot-type", "Hills and peaks", "Peak, hills, flat or water.", plot_type),
        symbols("feature", "Features", "Forest, jungle, flood plains, oases and ice.", feature),
        wash("fresh-water", "Fresh water", "Land by a river, a lake or an oasis.", |study| {
            flag(study, Board::has_fresh_water, "Fresh water", palette::WATERED)
        }),
        wash(
            "river-side",
            "River side",
            "A river runs along an edge, and not just past a corner.",
            |study| flag(study, Board::is_river_side, "River side", palette::RIVER),
        ),
        wash("coastal", "Coastal", "Land by the sea; a lake does not count.", |study| {
            flag(study, Board::is_port, "Coastal", palette::PORT)
        }),
        heat("food", "Food", "Food with no improvement.", |study| yields(study, |it| it.food)).group(YIELDS),
        heat("hammers", "Hammers", "Hammers with no improvement.", |study| yields(study, |it| it.hammers))
            .group(YIELDS),
        heat("commerce", "Commerce", "Commerce with no improvement.", |study| {
            yields(study, |it| it.commerce)
        })
        .group(YIELDS),
        Layer::slow(FOUND_VALUE, "Site value", "How the game rates each plot as a start.", move |progress| {
            found_value(&rated.study, progress)
        })
        .overlay(0.85),
    ];
    if subject.study.odds.is_some() {
        let about = "The percentage of seeds with which the plot ends up changed.";
        layers.push(heat(CHANGE_CHANCE, "Chance of change", about, change_chance).shown(true));
    }
    layers.extend([
        symbols("changed-by", "Changed by", "The last step so far that changed the plot.", changed_by)
            .shown(has_steps)
            .featured(),
        symbols(
            "just-changed",
            "This step",
            "The plots that the step on the timeline changed.",
            just_changed,
        )
        .shown(has_steps),
        symbols("will-change", "Still to change", "The plots that a later step changes.", will_change)
            .shown(false),
        symbols("cross", "Fat crosses", "The 21 plots that a city on each start could work.", cross),
        symbols("river", "Rivers", "Rivers, and the plots that count as having one.", river),
        symbols("bonus", "Bonuses", "Every bonus, even those that no player sees yet.", bonus),
        symbols("huts", "Huts", "Tribal villages.", huts).shown(false),
        symbols("starts", "Starts", "Each player's start, with its site value.", starts),
    ]);
    layers
}

/// Works out each plot once, so that drawing is a look-up.
fn per_plot(study: &Study, value: impl Fn(Coord) -> i32, scale: impl Into<Scale>) -> LayerData {
    let shape = &study.board.shape;
    let grid = Grid::from_fn(shape.geometry().size, |cell| value(shape.coord(cell)));
    LayerData::new(Values::of_cells(move |cell| grid[cell]), scale)
}

/// A layer in which a plot has one of `categories`, by its place among them, or else `none`.
fn or_none(
    study: &Study,
    place: impl Fn(Coord) -> Option<usize>,
    categories: impl Iterator<Item = Category>,
) -> LayerData {
    let categories: Vec<_> = [Category::new("none", Colour::CLEAR)].into_iter().chain(categories).collect();
    per_plot(study, |at| place(at).map_or(0, |place| place as i32 + 1), categories)
}

fn flag(study: &Study, holds: impl Fn(&Board, Coord) -> bool, label: &str, colour: Colour) -> LayerData {
    per_plot(study, |at| holds(&study.board, at).into(), Scale::flag(label, colour, None))
}

fn terrain(study: &Study) -> LayerData {
    let categories = study.board.rules.terrains.iter().map(|it| Category::new(&it.key, palette::terrain(it)));
    per_plot(study, |at| study.board[at].terrain.0.into(), categories.collect::<Vec<_>>())
}

fn plot_type(study: &Study) -> LayerData {
    let categories: Vec<_> = PlotType::ALL.iter().copied().map(palette::plot_type).collect();
    per_plot(study, |at| study.board[at].kind as i32, categories)
}

fn feature(study: &Study) -> LayerData {
    let categories = study.board.rules.features.iter().map(palette::feature);
    or_none(study, |at| study.board[at].feature.map(|id| id.0.into()), categories)
}

fn bonus(study: &Study) -> LayerData {
    let categories = study.board.rules.bonuses.iter().map(palette::bonus);
    or_none(study, |at| study.board[at].bonus.map(|id| id.0.into()), categories)
}

fn river(study: &Study) -> LayerData {
    flag(study, |board, at| board[at].has_river(), "On a river", palette::RIVER)
        .drawing(Drawing::MarksOnly)
        .marks(marks::rivers(&study.board))
}

fn huts(study: &Study) -> LayerData {
    let scale = Scale::flag("Hut", palette::HUT, Some(Glyph::House.at(Spot::BottomRight)));
    per_plot(study, |at| study.board[at].hut.into(), scale)
}

fn yields(study: &Study, part: fn(Yields) -> i32) -> LayerData {
    per_plot(study, |at| part(study.board.full_yield(at, |_, _| {})), Numbers::new(Ramp::Viridis).blank(0))
}

fn found_value(study: &Study, progress: &Progress) -> Result<LayerData> {
    let shape = &study.board.shape;
    progress.stage("Rating sites", shape.height as u64)?;
    let row = |y| {
        progress.advance(1)?;
        Ok((0..shape.width).map(|x| study.site(Coord { x, y }).value() as i32).collect())
    };
    let rows: Vec<Vec<i32>> = (0..shape.height).into_par_iter().map(row).collect::<Result<_>>()?;
    let value = |at: Coord| rows[at.y as usize][at.x as usize];
    // A landmass with no start rates ten times higher, and would leave all the others one colour.
    let settled: HashSet<_> = study.setup.players.iter().map(|it| study.board.area(it.start.at)).collect();
    let highest = shape.plots().filter(|&at| settled.contains(&study.board.area(at))).map(value).max();
    let range = highest.filter(|&highest| highest > 1).map(|highest| (1, highest.into()));
    Ok(per_plot(study, value, Numbers { range, ..Numbers::new(Ramp::Inferno).blank(0) }))
}

fn change_chance(study: &Study) -> LayerData {
    let percent = |at| study.odds.as_ref().and_then(|odds| Some(odds.percent(odds.fates.get(&at)?.changed)));
    per_plot(study, |at| percent(at).unwrap_or(0) as i32, Numbers::new(Ramp::Inferno).range(1, 100).blank(0))
}

fn changed_by(study: &Study) -> LayerData {
    let made = study.record.changes.iter().filter(|change| study.is_made(change));
    let steps: HashMap<Coord, usize> = made.map(|change| (change.at, change.step.index())).collect();
    let category = |&step: &Step| {
        let label = format!("{}: {}", step.key(), words::step(step));
        Category::new(step.key(), palette::step(step)).label(label).symbol(Glyph::Square.at(Spot::TopLeft))
    };
    or_none(study, |at| steps.get(&at).copied(), Step::ALL.iter().map(category))
}

fn touched_by(study: &Study, counts: impl Fn(&&Change) -> bool, scale: Scale) -> LayerData {
    let plots: HashSet<Coord> = study.record.changes.iter().filter(counts).map(|change| change.at).collect();
    per_plot(study, |at| plots.contains(&at).into(), scale)
}

fn just_changed(study: &Study) -> LayerData {
    let colour = study.last_step.map_or(Colour::WHITE, palette::step);
    let scale = Scale::flag("Changed by this step", colour, Some(Glyph::Frame.into()));
    touched_by(study, |change| Some(change.step.number()) == study.last_step.map(Step::number), scale)
}

fn will_change(study: &Study) -> LayerData {
    let scale =
        Scale::flag("Changed by a later step", palette::PENDING, Some(Glyph::Diamond.at(Spot::BottomLeft)));
    touched_by(study, |change| !study.is_made(change), scale)
}

/// Where players share a plot, it is the first one's.
fn by_player<Plots: IntoIterator<Item = Coord>>(
    study: &Study,
    plots: impl Fn(Coord) -> Plots,
    glyph: &Glyph,
) -> LayerData {
    let players = study.setup.players.iter();
    let owned = players.clone().enumerate().rev();
    let owners: HashMap<Coord, usize> = owned
        .flat_map(|(place, player)| plots(player.start.at).into_iter().map(move |at| (at, place)))
        .collect();
    let category = |Player { start, .. }: &Player| {
        Category::new(start.player.to_string(), palette::player(start))
            .label(words::player(start))
            .symbol(glyph.clone())
    };
    or_none(study, |at| owners.get(&at).copied(), players.map(category)).drawing(Drawing::MarksOnly)
}

fn cross(study: &Study) -> LayerData {
    by_player(study, |start| study.board.shape.cross(start), &Glyph::Frame).marks(marks::crosses(study))
}

fn starts(study: &Study) -> LayerData {
    by_player(study, |start| [start], &Glyph::Star).marks(marks::starts(study))
}
