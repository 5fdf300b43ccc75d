//! A study as a document: views, layers, tables, tools, facts and the explanation of each plot.

mod balance;
mod caveats;
mod controls;
mod dotmap;
mod findings;
mod ids;
mod layers;
mod palette;
mod plot;
mod site_value;
mod start;
mod state;
mod subject;
mod tables;
mod views;
mod words;
mod workbench;

use std::path::Path;
use std::sync::Arc;

use super::read::Loaded;
use super::rules::Study;
use super::settings::Options;
use super::world::{Format, Header, Origin, PlotType, World};
use super::{ID, TITLE};
use crate::document::words::counted;
use crate::document::{Builder, Document, Explanation, Moment, Sight, WorldId};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;
use subject::Subject;

const SPOILER: &str = "A save holds the whole world: unexplored land, hidden bonuses and every rival's start. \
                       Seeing it spoils a game that is still being played.";
const CHARTED: &[&str] = &["own-cities", "own-population", "own-land", "explored-plots", "cities"];

/// The facts that give nothing of the unexplored away.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "format", "name", "map-script", "mod", "turn", "start-year", "world-size", "already-normalized", "era", "wrap-x",
    "wrap-y", "top-latitude", "bottom-latitude", "viewer", "own-cities", "own-population", "own-land",
    "explored-plots", "turn-checked", "players-read", "techs-read", "random-resources",
];
/// The layers and tables that rest on where the rivals began, or on land out of sight.
#[rustfmt::skip]
const SECRET: &[&str] = &[
    ids::SITE_VALUE, ids::CHANGED_BY, ids::JUST_CHANGED, ids::WILL_CHANGE, ids::NEAREST, ids::WALK, "guarantees",
    "steps", "changes", "timeline", "balance", "distances", "players",
];

pub fn document(study: Study, options: Options, loaded: Arc<Loaded>, path: &Path) -> Document {
    let subject = Subject::new(study, options, loaded);
    let (title, geometry) = (title(&subject), subject.shape().geometry());
    let mut document = Builder::new(subject, (ID, TITLE), title, geometry, explain);
    let subject = document.model.clone();
    document.views = views::all(&subject);
    document.findings(findings::all);
    document.places(views::places);
    layers::add(&mut document);
    tables::add(&mut document);
    balance::add_tables(&mut document);
    state::add_tables(&mut document);
    dotmap::add(&mut document);
    workbench::add(&mut document, path);
    document.actions.extend(controls::actions(&subject));
    document.settings = controls::settings(&subject);
    caveats::add(&mut document, &subject);
    add_game(&mut document, &subject);
    add_file_facts(&mut document, subject.world());
    add_map_facts(&mut document, &subject.study);
    state::add_facts(&mut document, &subject);
    document.finish()
}

fn title(subject: &Subject) -> String {
    let (header, study) = (&subject.world().header, &subject.study);
    let title = match (header.format, &subject.outlook().viewer) {
        (Format::Save, Some(viewer)) => format!("{}, turn {}", subject.name(viewer.player), header.turn),
        (Format::Save, None) => format!("Turn {}", header.turn),
        (Format::WorldBuilder, _) => {
            format!("WorldBuilder map, {}", counted(study.setup.players.len(), "start"))
        }
    };
    match study.last_step {
        Some(step) => format!("{title}, after step {} with seed {}", step.number(), study.seed),
        None => title,
    }
}

/// Of two verdicts on one layer the first leads, so what stands on the plot comes before the plot.
fn explain(subject: &Subject, cell: Cell) -> Explanation {
    let (study, at) = (&subject.study, subject.shape().coord(cell));
    let mut explanation = Explanation::new(plot::headline(&study.board, at));
    let is_open = !subject.outlook().is_strict;
    let starts = || study.starts().filter(|(player, _)| player.start.at == at);
    for (player, standing) in starts() {
        if is_open {
            start::standing(&mut explanation, subject, player, standing);
            balance::of_start(&mut explanation, subject, player, standing);
        }
        start::traces(&mut explanation, subject, player);
    }
    if subject.has_steps() {
        plot::history(&mut explanation, study, at);
        plot::odds(&mut explanation, study, at);
        starts().for_each(|(player, _)| start::steps(&mut explanation, study, player));
    }
    state::describe(&mut explanation, subject, at);
    dotmap::describe(&mut explanation, subject, at);
    plot::yields(&mut explanation, &study.board, at);
    balance::of_plot(&mut explanation, subject, at);
    plot::details(&mut explanation, subject, at);
    if is_open {
        starts().for_each(|(player, _)| site_value::of_start(&mut explanation, study, player));
        site_value::of_plot(&mut explanation, study, at);
    }
    plot::in_the_file(&mut explanation, subject, at);
    explanation.actions.extend(workbench::actions_at(subject, at));
    explanation
}

fn add_game(document: &mut Document, subject: &Subject) {
    let (world, outlook) = (subject.world(), subject.outlook());
    let Header { format, turn, .. } = world.header;
    if format == Format::Save {
        let (order, label) = (Some(turn.into()), format!("Turn {turn}"));
        document.moment = Some(Moment { order, label, charted: CHARTED, ..Moment::default() });
        document.world = world_id(world);
        document.spoiler = Some(SPOILER);
    }
    if let Some(viewer) = outlook.viewer.as_ref().filter(|_| outlook.can_hide(world)) {
        let explored =
            Grid::from_fn(document.geometry.size, |cell| outlook.has_explored(world.shape.coord(cell)));
        let sight = Sight::new(subject.name(viewer.player), Arc::new(explored));
        document.sight = Some(sight.knows(KNOWN).hides(SECRET));
    }
}

/// Play changes neither the coasts nor the peaks. A scenario's save may record no starts to go by.
fn world_id(world: &World) -> WorldId {
    let relief =
        world.plots.iter().map(|plot| u8::from(plot.is_water()) + 2 * u8::from(plot.kind == PlotType::Peak));
    WorldId::of_bytes(ID, world.shape.width.to_le_bytes().into_iter().chain(relief))
}

fn add_file_facts(document: &mut Document, world: &World) {
    let header = &world.header;
    document.add_fact("format", "Format", header.format.key());
    let texts = [
        ("name", "Name", Some(header.name.as_str()).filter(|name| !name.is_empty())),
        ("map-script", "Map script", header.map_script.as_deref()),
        ("mod", "Mod", header.mod_name()),
    ];
    for (id, title, text) in texts.into_iter().filter(|(_, _, text)| text.is_some()) {
        document.add_fact(id, title, text);
    }
    document.add_fact("turn", "Turn", header.turn);
    if let Some(year) = header.start_year {
        document.add_fact("start-year", "First year", year);
    }
    document.add_fact("world-size", "World size", header.world_size.key());
    document.add_fact("already-normalized", "Normalized by the game", header.is_normalized());
    match world.origin {
        Origin::Save { checks, .. } => {
            document.add_fact("turn-checked", "Turn confirmed", u8::from(checks.turn));
            document.add_fact("players-read", "Players read", u8::from(checks.players));
            document.add_fact("techs-read", "Techs read", u8::from(checks.techs));
            let stale = world.play.seats.iter().filter(|seat| seat.is_stale).count();
            document.add_fact("stale-starts", "Recorded starts that nobody used", stale);
        }
        Origin::WorldBuilder { randomized, .. } => {
            document.add_fact("random-resources", "Bonuses dealt anew", u8::from(randomized.bonuses));
            document.add_fact("random-starts", "Starts picked by the game", randomized.starts);
        }
    }
}

fn add_map_facts(document: &mut Document, study: &Study) {
    let shape = study.board.shape;
    document.add_fact("era", "Start era", study.setup.conditions.era.key());
    document.add_fact("wrap-x", "Wraps east to west", u8::from(shape.wrap.x));
    document.add_fact("wrap-y", "Wraps north to south", u8::from(shape.wrap.y));
    document.add_fact("top-latitude", "Top latitude", shape.top_latitude);
    document.add_fact("bottom-latitude", "Bottom latitude", shape.bottom_latitude);
    document.add_fact("land-plots", "Land plots", study.board.land_plots());
    document.add_fact("starts", "Starts", study.setup.players.len());
    document.add_fact("target", "Target site value", study.target);
    if let Some((player, standing)) = study.weakest() {
        document.add_fact("weakest-player", "Lowest by the game's score", player.start.player);
        let causes = words::handicaps(&study.handicaps(standing));
        document.add_fact("weakest-because", "Why the game's score is low", causes);
    }
    let poorest: Vec<String> =
        study.poorest(|_| true).iter().map(|(it, _)| it.start.player.to_string()).collect();
    if !poorest.is_empty() {
        document.add_fact("poorest-site", "Lowest by our site quality", poorest.join(","));
    }
}
