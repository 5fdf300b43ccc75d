//! Splits the text into blocks. As in the game, whatever is not understood is passed over.

use super::blocks::{Holding, Occupant, PlayerBlock, PlotBlock, Scenario};
use crate::error::{Error, Result};
use crate::games::civ4::read::key_of;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::MOST_STARTS;
use crate::input::text;

/// The largest map, and a few strays.
const MOST_PLOT_BLOCKS: usize = (1 << 20) + (1 << 16);
const MOST_TECHS: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    None,
    Game,
    Team,
    Player,
    Map,
    Plot,
    /// A unit or a city, within a plot.
    Occupant,
}

pub fn parse(text: &str) -> Result<Scenario> {
    let mut parser = Parser { scenario: Scenario::new(), block: Block::None, line: 0 };
    for line in text::lines(text) {
        parser.line += 1;
        parser.read(line.trim_ascii())?;
    }
    Ok(parser.scenario)
}

struct Parser {
    scenario: Scenario,
    block: Block,
    line: u32,
}

impl Parser {
    fn read(&mut self, line: &str) -> Result<()> {
        if line.starts_with("Begin") || line.starts_with("End") {
            return self.open_or_close(line.split(',').next().unwrap_or_default().trim_ascii());
        }
        // The one value in which a comma is only a comma.
        if let Some(description) = line.strip_prefix("Description=") {
            return self.set("Description", description);
        }
        line.split(',').filter(|token| !token.is_empty()).try_for_each(|token| {
            let (key, value) = token.split_once('=').unwrap_or((token, ""));
            self.set(key.trim_ascii(), value.trim_ascii())
        })
    }

    fn open_or_close(&mut self, word: &str) -> Result<()> {
        let (scenario, is_in_plot) =
            (&mut self.scenario, matches!(self.block, Block::Plot | Block::Occupant));
        self.block = match (word, is_in_plot) {
            ("BeginGame", false) => Block::Game,
            ("BeginMap", false) => Block::Map,
            ("BeginTeam", false) => {
                scenario.teams.push(Default::default());
                Block::Team
            }
            ("BeginPlayer", false) => {
                scenario.players.push(PlayerBlock::default());
                Block::Player
            }
            ("BeginPlot", false) => {
                scenario.plots.push(PlotBlock::new(self.line));
                Block::Plot
            }
            ("BeginUnit" | "BeginCity", true) => {
                let what = if word == "BeginCity" { Holding::City } else { Holding::OtherUnit };
                scenario.plots.last_mut().map(|plot| plot.occupants.push_mut(Occupant { what, owner: None }));
                Block::Occupant
            }
            ("EndUnit" | "EndCity", true) => Block::Plot,
            ("EndPlot", true) | ("EndGame" | "EndMap" | "EndTeam" | "EndPlayer", false) => Block::None,
            _ => self.block,
        };
        self.limit(
            "players or teams",
            self.scenario.teams.len().max(self.scenario.players.len()),
            MOST_STARTS,
        )?;
        self.limit("plot blocks", self.scenario.plots.len(), MOST_PLOT_BLOCKS)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let scenario = &mut self.scenario;
        match (self.block, scenario.plots.last_mut()) {
            (Block::Game, _) => scenario.set_in_game(key, value),
            (Block::Map, _) => {
                scenario.set_in_map(key, value);
                let longest = scenario.shape.width.max(scenario.shape.height).max(0);
                self.limit("plots along a side", longest as usize, Shape::LONGEST_SIDE as usize)?;
            }
            (Block::Team, _) if key == "Tech" => {
                let Some(techs) = scenario.teams.last_mut() else { return Ok(()) };
                techs.extend(key_of(value));
                let count = techs.len();
                self.limit("techs for a team", count, MOST_TECHS)?;
            }
            (Block::Player, _) => scenario.players.last_mut().into_iter().for_each(|it| it.set(key, value)),
            (Block::Plot, Some(plot)) => plot.set(key, value, &mut scenario.names)?,
            (Block::Occupant, Some(plot)) => {
                plot.occupants.last_mut().into_iter().for_each(|it| it.set(key, value))
            }
            _ => {}
        }
        Ok(())
    }

    fn limit(&self, what: &str, count: usize, most: usize) -> Result<()> {
        if count <= most {
            return Ok(());
        }
        Err(Error::too_large(format!("line {}: more than the limit of {most} {what}", self.line))
            .hint("No real map has that many: check the file."))
    }
}
