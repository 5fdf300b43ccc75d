//! A study as a document: layers, tables, facts and the explanation of each plot.

mod caveats;
mod controls;
mod layers;
mod marks;
mod palette;
mod plot;
mod site_value;
mod start;
mod tables;
mod words;

use std::sync::Arc;

use super::read::Loaded;
use super::rules::Study;
use super::settings::{Options, Trial};
use super::world::{Format, Header};
use super::{ID, TITLE};
use crate::document::{Document, Explanation};
use crate::grid::Coord;
use crate::input::Keyed;

const SPOILER: &str = "A save holds the whole world: unexplored land, hidden bonuses and every rival's start. \
                       Seeing it spoils a game that is still being played.";

/// What every part of the document draws on.
struct Subject {
    study: Study,
    trials: Vec<Trial>,
    /// The game has run its steps on this map already, and nobody has asked for a second run.
    is_settled: bool,
}

pub fn document(study: Study, options: &Options, loaded: &Loaded) -> Document {
    let (header, shape) = (&loaded.world.header, study.board.shape);
    let is_settled = header.is_normalized() && !options.asks_for_steps;
    let subject = Arc::new(Subject { study, trials: options.trials.clone(), is_settled });
    let (explained, edited) = (subject.clone(), subject.clone());
    let explain = move |cell| explain(&explained, shape.coord(cell));
    let mut document = Document::new(ID, TITLE, title(header, &subject.study), shape.geometry(), explain);
    document.allow_edits(move |cell| controls::editables(&edited.study, shape.coord(cell)));
    document.layers = layers::all(&subject);
    document.tables = tables::all(&subject);
    document.settings = controls::settings(&subject, options, header);
    document.actions = controls::actions(&subject, options, header);
    document.spoiler = (header.format == Format::Save).then_some(SPOILER);
    caveats::add(&mut document, &subject, options, loaded);
    add_file_facts(&mut document, header);
    add_map_facts(&mut document, &subject);
    document
}

fn title(header: &Header, study: &Study) -> String {
    let mut starts = words::count(study.setup.players.len(), "start");
    if let Some(step) = study.last_step {
        starts += &format!(", after step {} with seed {}", step.number(), study.seed);
    }
    match &header.map_script {
        Some(script) => format!("{}, turn {}, {starts}", script.replace('_', " "), header.turn),
        None => format!("WorldBuilder map, {starts}"),
    }
}

fn explain(subject: &Subject, at: Coord) -> Explanation {
    let study = &subject.study;
    let mut explanation = Explanation::new(plot::headline(study, at));
    let starts = || study.starts().filter(|(player, _)| player.start.at == at);
    starts().for_each(|(player, standing)| start::standing(&mut explanation, subject, player, standing));
    if !subject.is_settled {
        plot::history(&mut explanation, study, at);
        plot::odds(&mut explanation, study, at);
        starts().for_each(|(player, _)| start::steps(&mut explanation, study, player));
    }
    plot::yields(&mut explanation, &study.board, at);
    plot::details(&mut explanation, &study.board, at);
    starts().for_each(|(player, _)| site_value::of_start(&mut explanation, study, player));
    site_value::of_plot(&mut explanation, study, at);
    explanation.actions = controls::trials(subject, at);
    explanation
}

fn add_file_facts(document: &mut Document, header: &Header) {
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
}

fn add_map_facts(document: &mut Document, Subject { study, .. }: &Subject) {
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
        document.add_fact("weakest-player", "Weakest start", player.start.player);
        document.add_fact("weakest-because", "Held back by", words::handicaps(&study.handicaps(standing)));
    }
}
