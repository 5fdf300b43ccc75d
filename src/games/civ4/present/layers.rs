//! The layers in the order in which they are drawn, and those of the ground and the steps.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::subject::Subject;
use super::{balance, dotmap, ids, palette, state, words};
use crate::document::{
    Builder, Category, Colour, Drawing, Glyph, Icon, Layer, LayerData, Mark, Numbers, PlaceKind, Progress,
    Ramp, Scale, Spot,
};
use crate::error::Result;
use crate::games::civ4::rules::{Board, Change, Player, Step};
use crate::games::civ4::ruleset::Yields;
use crate::games::civ4::world::{Format, PlotType};
use crate::grid::{Coord, Side};
use crate::input::Keyed;

const YIELDS: &str = "Yields";
const WATER: &str = "Water";
const STEPS: &str = "The nine steps";
const BALANCE: &str = "Balance";
const PLAY: &str = "The game as it stands";

pub fn add(document: &mut Builder<Subject>) {
    let subject = &document.model;
    let layer = |id: &str, title: &str, about: &str, make: fn(&Subject) -> LayerData| {
        document.layer(id, title, about, move |subject| make(subject))
    };
    let symbols = |id, title, about, make| layer(id, title, about, make).overlay(1.0);
    let heat = |id, title, about, make| layer(id, title, about, make).overlay(0.85);
    let wash = |id, title, about, make| layer(id, title, about, make).overlay(0.55).group(WATER);

    let mut layers = vec![
        layer(ids::TERRAIN, "Terrain", "The ground under any hills and features.", terrain).shown(true),
        symbols(ids::PLOT_TYPE, "Hills and peaks", "Peak, hills, flat or water.", plot_type).shown(true),
        symbols(ids::FEATURE, "Features", "Forest, jungle, flood plains, oases and ice.", feature)
            .shown(true),
        wash("fresh-water", "Fresh water", "Land by a river, a lake or an oasis.", |it| {
            flag(it, Board::has_fresh_water, "Fresh water", palette::WATERED)
        }),
        wash("river-side", "River side", "A river runs along an edge, and not just past a corner.", |it| {
            flag(it, Board::is_river_side, "River side", palette::RIVER)
        }),
        wash("coastal", "Coastal", "Land by the sea; a lake does not count.", |it| {
            flag(it, Board::is_port, "Coastal", palette::PORT)
        }),
        heat("food", "Food", "Food with no improvement.", |it| yields(it, |it| it.food, "food"))
            .group(YIELDS),
        heat("hammers", "Hammers", "Hammers with no improvement.", |it| {
            yields(it, |it| it.hammers, "hammers")
        })
        .group(YIELDS),
        heat("commerce", "Commerce", "Commerce with no improvement.", |it| {
            yields(it, |it| it.commerce, "commerce")
        })
        .group(YIELDS),
    ];
    if subject.world().header.format == Format::Save {
        let ([food, hammers, commerce], about) =
            (ids::YIELDS_NOW, "What the save says that the plot yields to its owner.");
        let now = [
            heat(food, "Food now", about, |it| state::yields_now(it, |it| it.food, "food")),
            heat(hammers, "Hammers now", about, |it| state::yields_now(it, |it| it.hammers, "hammers")),
            heat(commerce, "Commerce now", about, |it| state::yields_now(it, |it| it.commerce, "commerce")),
        ];
        layers.extend(now.map(|layer| layer.group(YIELDS)));
    }
    let about = "The game's score for each plot as a start.";
    layers.push(Layer::slow(ids::SITE_VALUE, "Site value", about, document.slowly(site_value)).overlay(0.85));
    if subject.study.odds.is_some() {
        let about = "The percentage of seeds with which the plot ends up changed.";
        layers.push(heat(ids::CHANGE_CHANCE, "Chance of change", about, change_chance).shown(true));
    }
    let open_sites = "The potential that a city here would have to itself.";
    layers.extend([
        heat(
            ids::POTENTIAL,
            "Potential",
            "What early improvements make of a plot, by our weights.",
            balance::potential,
        )
        .group(BALANCE),
        heat(ids::WALK, "Walk from a start", "The fewest moves from any start.", balance::walk)
            .group(BALANCE),
        symbols(
            ids::NEAREST,
            "Reached first by",
            "The start with the shortest walk to each plot.",
            balance::nearest,
        )
        .group(BALANCE),
        symbols(ids::OWNER, "Borders", "Whose culture holds each plot.", state::owner).group(PLAY),
        symbols(ids::RIVER, "Rivers", "Rivers, and the plots that count as having one.", river).shown(true),
        symbols(ids::ROUTE, "Roads", "Roads and railroads.", state::route).group(PLAY),
        symbols(ids::IMPROVEMENT, "Improvements", "Farms, mines, cottages and the like.", state::improvement)
            .group(PLAY),
        symbols(
            ids::CITY_CROSSES,
            "Cities' crosses",
            "The 21 plots that each city can work.",
            state::crosses,
        )
        .group(PLAY),
        symbols(
            ids::DOTMAP,
            "Your dotmap",
            "Your planned cities, and the plots that they share.",
            dotmap::layer,
        )
        .shown(true),
        symbols(ids::CHANGED_BY, "Changed by", "The last step so far that changed the plot.", changed_by)
            .shown(subject.has_steps())
            .featured()
            .group(STEPS),
        symbols(
            ids::JUST_CHANGED,
            "This step",
            "The plots that the step on the timeline changed.",
            just_changed,
        )
        .shown(subject.has_steps())
        .group(STEPS),
        symbols(ids::WILL_CHANGE, "Still to change", "The plots that a later step changes.", will_change)
            .group(STEPS),
        symbols(ids::CROSS, "Starts' crosses", "The 21 plots that a city on each start could work.", cross)
            .shown(!subject.has_begun()),
        symbols(ids::BONUS, "Bonuses", "Every bonus, unless spoilers are hidden.", bonus).shown(true),
        symbols(
            "seen-bonus",
            "Bonuses seen",
            "The bonuses that your player has found and can see.",
            state::seen_bonus,
        )
        .group(PLAY),
        symbols(ids::HUTS, "Huts", "Tribal villages.", huts),
        heat(ids::SITE_POTENTIAL, "Potential of every open site", open_sites, dotmap::site_potential),
        heat(
            ids::GOOD_SITES,
            "Potential of the best sites",
            "Open sites that no site beside them beats.",
            dotmap::good_sites,
        ),
        heat("city-size", "City sizes", "The citizens of each city.", state::city_size).group(PLAY),
        heat("explored", "Fog", "Darkens what your player has not explored.", state::explored).group(PLAY),
        symbols(ids::CITIES, "Cities", "Cities in their owners' colours, with their sizes.", state::cities)
            .shown(true),
        symbols(ids::STARTS, "Starts", "Where each player begins.", starts).shown(!subject.has_begun()),
        symbols(ids::SIGNS, "Signs", "What players and map makers have written on the map.", state::signs)
            .shown(true),
    ]);
    document.layers = layers;
}

fn flag(subject: &Subject, holds: impl Fn(&Board, Coord) -> bool, label: &str, colour: Colour) -> LayerData {
    subject.per_plot(|at| holds(&subject.study.board, at), Scale::flag(label, colour, None))
}

fn terrain(subject: &Subject) -> LayerData {
    let board = &subject.study.board;
    subject.per_plot(
        |at| board[at].terrain.0,
        board.rules.terrains.iter().map(palette::terrain).collect::<Vec<_>>(),
    )
}

fn plot_type(subject: &Subject) -> LayerData {
    let categories: Vec<_> = PlotType::ALL.iter().copied().map(palette::plot_type).collect();
    subject.per_plot(|at| subject.study.board[at].kind as i32, categories)
}

fn feature(subject: &Subject) -> LayerData {
    let board = &subject.study.board;
    subject.or_none(
        |at| board[at].feature.map(|id| id.0.into()),
        board.rules.features.iter().map(palette::feature),
    )
}

fn bonus(subject: &Subject) -> LayerData {
    let board = &subject.study.board;
    subject
        .or_none(|at| board[at].bonus.map(|id| id.0.into()), board.rules.bonuses.iter().map(palette::bonus))
}

fn river(subject: &Subject) -> LayerData {
    let board = &subject.study.board;
    let edges = board.shape.plots().flat_map(|at| {
        let sides =
            [board[at].east_river.and(Some(Side::East)), board[at].south_river.and(Some(Side::South))];
        sides.into_iter().flatten().map(move |side| Mark::River { cell: board.shape.cell(at), side })
    });
    let layer = flag(subject, |board, at| board[at].has_river(), "On a river", palette::RIVER);
    layer.drawing(Drawing::MarksOnly).marks(edges.collect())
}

fn huts(subject: &Subject) -> LayerData {
    let scale = Scale::flag("Hut", palette::HUT, Some(Glyph::Icon(Icon::Hut).at(Spot::BottomLeft)));
    subject.per_plot(|at| subject.study.board[at].hut, scale)
}

fn yields(subject: &Subject, part: fn(Yields) -> i32, unit: &'static str) -> LayerData {
    let scale = Numbers::new(Ramp::Viridis).blank(0).unit(unit);
    subject.per_plot(|at| part(subject.study.board.full_yield(at, |_, _| {})), scale)
}

fn site_value(subject: &Subject, progress: &Progress) -> Result<LayerData> {
    let (study, shape) = (&subject.study, subject.shape());
    progress.stage("Rating sites", shape.height as u64)?;
    let row = |y| {
        progress.advance(1)?;
        Ok((0..shape.width).map(|x| study.site(Coord { x, y }).value()).collect())
    };
    let rows: Vec<Vec<i64>> = (0..shape.height).into_par_iter().map(row).collect::<Result<_>>()?;
    let value = |at: Coord| rows[at.y as usize][at.x as usize];
    // A landmass with no start rates ten times higher, and would leave all the others one colour.
    let settled: HashSet<_> = study.setup.players.iter().map(|it| study.board.area(it.start.at)).collect();
    let highest = shape.plots().filter(|&at| settled.contains(&study.board.area(at))).map(value).max();
    let range = highest.filter(|&highest| highest > 1).map(|highest| (1, highest));
    Ok(subject.per_plot(value, Numbers { range, ..Numbers::new(Ramp::Inferno).blank(0) }))
}

fn change_chance(subject: &Subject) -> LayerData {
    let percent =
        |at| subject.study.odds.as_ref().and_then(|odds| Some(odds.percent(odds.fates.get(&at)?.changed)));
    subject
        .per_plot(|at| percent(at).unwrap_or(0), Numbers::new(Ramp::Inferno).range(1, 100).blank(0).unit("%"))
}

fn changed_by(subject: &Subject) -> LayerData {
    let steps: HashMap<Coord, usize> = subject.study.made().map(|it| (it.at, it.step.index())).collect();
    let category = |&step: &Step| {
        let label = format!("{}: {}", step.key(), words::step(step));
        Category::new(step.key(), palette::step(step)).label(label).symbol(Glyph::Square.at(Spot::TopLeft))
    };
    subject.or_none(|at| steps.get(&at).copied(), Step::ALL.iter().map(category))
}

fn touched_by<'a>(subject: &Subject, changes: impl Iterator<Item = &'a Change>, scale: Scale) -> LayerData {
    let plots: HashSet<Coord> = changes.map(|change| change.at).collect();
    subject.per_plot(|at| plots.contains(&at), scale)
}

fn just_changed(subject: &Subject) -> LayerData {
    let last = subject.study.last_step;
    let scale = Scale::flag(
        "Changed by this step",
        last.map_or(Colour::WHITE, palette::step),
        Some(Glyph::Frame.into()),
    );
    touched_by(
        subject,
        subject.study.made().filter(|it| Some(it.step.number()) == last.map(Step::number)),
        scale,
    )
}

fn will_change(subject: &Subject) -> LayerData {
    let study = &subject.study;
    let scale =
        Scale::flag("Changed by a later step", palette::PENDING, Some(Glyph::Diamond.at(Spot::BottomLeft)));
    touched_by(subject, study.record().changes.iter().filter(|change| !study.is_made(change)), scale)
}

/// Where players share a plot, it is the first one's.
fn by_start<Plots: IntoIterator<Item = Coord>>(
    subject: &Subject,
    plots: impl Fn(Coord) -> Plots,
    glyph: &Glyph,
) -> LayerData {
    let players = subject.study.setup.players.iter().enumerate().rev();
    let owners: HashMap<Coord, usize> = players
        .flat_map(|(place, player)| plots(player.start.at).into_iter().map(move |at| (at, place)))
        .collect();
    let categories = subject.start_categories().map(|category| category.symbol(glyph.clone()));
    subject.or_none(|at| owners.get(&at).copied(), categories).drawing(Drawing::MarksOnly)
}

fn cross(subject: &Subject) -> LayerData {
    let shape = subject.shape();
    let marks = subject.study.setup.players.iter().map(|Player { start, .. }| Mark::Area {
        cells: shape.cross(start.at).map(|at| shape.cell(at)).collect(),
        colour: subject.colour(start.player),
    });
    by_start(subject, |start| shape.cross(start), &Glyph::Frame).marks(marks.collect())
}

/// The poorest come first, so that no other name can hide theirs.
fn starts(subject: &Subject) -> LayerData {
    let poorest = subject.study.poorest(|player| subject.study.competes(player));
    let mut starts: Vec<_> = subject.study.starts().collect();
    starts.sort_by_key(|(_, standing)| standing.quality);
    let marks = starts.into_iter().map(|(Player { start, .. }, _)| {
        let is_poorest = poorest.iter().any(|(it, _)| it.start.player == start.player);
        Mark::Place {
            cell: subject.cell(start.at),
            kind: PlaceKind::Start(start.player as u32),
            name: words::player(start) + if is_poorest { " · poorest site" } else { "" },
            colour: Some(subject.colour(start.player)),
        }
    });
    by_start(subject, |start| [start], &Glyph::Icon(Icon::Flag)).marks(marks.collect())
}
