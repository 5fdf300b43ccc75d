//! A WorldBuilder file: lines of `key=value` between `BeginX` and `EndX`.

mod blocks;
mod parser;
mod starts;
mod state;

use super::catalogue::Catalogue;
use super::draft::{self, Draft};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::game::Confidence;
use crate::games::civ4::ruleset::Ruleset;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::{Header, Origin, Plot, PlotType, Randomized, World};
use crate::input::{MIB, text};
pub use blocks::{PlotBlock, Scenario, Span};
pub use parser::{parse, tokens};

pub const LARGEST_FILE: u64 = 32 * MIB;

const SAVE_AGAIN: &str = "Save the map again from the game's WorldBuilder.";

pub fn recognise(head: &[u8]) -> Option<Confidence> {
    let head = text::decode_unicode(&head[..head.len().min(4096)]);
    let has = |opening: &str| text::lines(&head).any(|line| line.trim_start().starts_with(opening));
    match has("BeginGame") || has("BeginMap") {
        true => Some(Confidence::Certain),
        false => has("Version=").then_some(Confidence::Likely),
    }
}

pub fn read(
    bytes: Vec<u8>,
    catalogue: impl FnOnce(&Header) -> Result<Catalogue>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<World> {
    let mut scenario = parse(&text::decode(&bytes))?;
    let shape = scenario.shape;
    if scenario.plots.is_empty() || shape.width < 1 || shape.height < 1 {
        let lack = if scenario.plots.is_empty() { "BeginPlot block" } else { "grid width or grid height" };
        return Err(Error::invalid(format!("the file describes no plots: it has no {lack}"))
            .hint(format!("Some scenarios leave the map to a script. {SAVE_AGAIN}")));
    }
    let drafts = lay_out(&mut scenario.plots, &shape, warnings)?;
    let mut catalogue = catalogue(&scenario.header)?;
    let mut plots = draft::plots(&drafts, &mut catalogue, |_, number| scenario.names.key(number).to_owned())?;
    plots.iter_mut().for_each(|plot| follow_terrain(plot, &catalogue.rules));
    let is_land = |at| shape.contains(at) && !plots[shape.index(at)].is_water();
    let mut seats = state::seats(&scenario);
    let starts = starts::find(&scenario, &seats, is_land, warnings);
    for seat in &mut seats {
        seat.home = starts.iter().find(|start| start.player == seat.player).map(|start| start.at);
    }
    let players = scenario.players.iter().filter(|block| block.is_in_use() || seats.is_empty());
    let randomized = Randomized {
        bonuses: scenario.map.has_random_bonuses,
        starts: players.filter(|block| block.has_random_start).count(),
    };
    let (play, origin) = (state::play(&scenario, &drafts, seats), Origin::WorldBuilder { randomized, bytes });
    Ok(World { header: scenario.header, shape, plots, starts, play, origin, rules: catalogue.finish() })
}

/// The plots in plot order. Of `blocks`, only those that count are left.
fn lay_out(blocks: &mut Vec<PlotBlock>, shape: &Shape, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Draft>> {
    let mut warn_of = |dropped: Vec<PlotBlock>, what: &str| {
        warnings.extend(dropped.first().map(|first| {
            Diagnostic::warning(format!("Plot blocks {what}: {}.", dropped.len()))
                .on_line(first.span.begin as usize)
        }));
    };
    let outside = blocks.extract_if(.., |block| !shape.contains(block.at)).collect();
    warn_of(outside, "left out, as their x and y are missing or outside the grid");
    if blocks.is_empty() {
        let cause =
            format!("none of the plots has an x and y within the {} by {} grid", shape.width, shape.height);
        return Err(Error::invalid(cause).hint(SAVE_AGAIN));
    }
    let mut last_lines = vec![0; shape.area()];
    blocks.iter().for_each(|block| last_lines[shape.index(block.at)] = block.span.begin);
    let replaced =
        blocks.extract_if(.., |block| last_lines[shape.index(block.at)] != block.span.begin).collect();
    warn_of(replaced, "replaced by a later one for the same plot");

    if let Some(first) = shape.plots().find(|&at| last_lines[shape.index(at)] == 0) {
        let count = shape.area() - blocks.len();
        let message =
            format!("Plots that the file does not describe, shown as ocean: {count}. It may be cut short.");
        warnings.push(Diagnostic::warning(message).on(shape.cell(first)));
    }
    let mut drafts = vec![Draft::ocean(); shape.area()];
    blocks.iter().for_each(|block| drafts[shape.index(block.at)] = block.draft());
    Ok(drafts)
}

/// The game sets the terrain after the plot type, so the terrain decides between land and water.
fn follow_terrain(plot: &mut Plot, rules: &Ruleset) {
    let terrain = &rules[plot.terrain];
    if !terrain.unknown && terrain.water != plot.is_water() {
        plot.kind = if terrain.water { PlotType::Water } else { PlotType::Flat };
    }
}
