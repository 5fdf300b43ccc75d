//! Splits the text into blocks. As in the game, whatever is not understood is passed over.

use super::blocks::{Holding, Occupant, PlayerBlock, PlotBlock, Scenario, Span, set_in_sign};
use crate::error::{Error, Result};
use crate::games::civ4::play::Sign;
use crate::games::civ4::read::too_many_plots;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::MOST_STARTS;
use crate::grid::Coord;
use crate::input::text;

/// The largest map, and a few strays.
const MOST_PLOT_BLOCKS: usize = Shape::MOST_PLOTS + (1 << 16);
const MOST_OCCUPANTS: usize = 1 << 18;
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
    Sign,
}

pub fn parse(text: &str) -> Result<Scenario> {
    let mut parser = Parser { scenario: Scenario::empty(), block: Block::None, line: 0, occupants: 0 };
    for line in text::lines(text) {
        parser.line += 1;
        parser.read(line.trim_ascii())?;
    }
    Ok(parser.scenario)
}

/// A line's keys, each with its value.
pub fn tokens(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs =
        line.split(',').filter(|token| !token.is_empty()).map(|it| it.split_once('=').unwrap_or((it, "")));
    pairs.map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
}

struct Parser {
    scenario: Scenario,
    block: Block,
    line: u32,
    occupants: usize,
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
        let mut lists_teams = false;
        for (key, value) in tokens(line) {
            // The list of teams runs on through the rest of the line.
            lists_teams |= key == "TeamReveal" && self.block == Block::Plot;
            if let Some(plot) = self.scenario.plots.last_mut().filter(|_| lists_teams) {
                plot.reveal_to(if key == "TeamReveal" { value } else { key });
            }
            self.set(key, value)?;
        }
        Ok(())
    }

    fn open_or_close(&mut self, word: &str) -> Result<()> {
        let (scenario, line) = (&mut self.scenario, self.line);
        let close = |span: Option<&mut Span>| span.into_iter().for_each(|span| span.end = Some(line));
        let plot = scenario.plots.last_mut().filter(|_| matches!(self.block, Block::Plot | Block::Occupant));
        self.block = match (word, plot) {
            ("BeginGame", None) => Block::Game,
            ("BeginMap", None) => {
                scenario.map.span = Span::from(line);
                Block::Map
            }
            ("BeginTeam", None) => {
                scenario.teams.push(Default::default());
                Block::Team
            }
            ("BeginPlayer", None) => {
                scenario.players.push(PlayerBlock::new(line));
                Block::Player
            }
            ("BeginPlot", None) => {
                scenario.plots.push(PlotBlock::new(line));
                Block::Plot
            }
            ("BeginSign", None) => {
                scenario.signs.push(Sign { at: Coord { x: 0, y: 0 }, player: Some(0), text: String::new() });
                Block::Sign
            }
            ("BeginUnit" | "BeginCity", Some(plot)) => {
                let what = if word == "BeginCity" { Holding::City } else { Holding::OtherUnit };
                plot.occupants.push(Occupant::new(line, what));
                self.occupants += 1;
                Block::Occupant
            }
            ("EndUnit" | "EndCity", Some(plot)) => {
                close(
                    plot.occupants
                        .last_mut()
                        .filter(|_| self.block == Block::Occupant)
                        .map(|it| &mut it.span),
                );
                Block::Plot
            }
            ("EndPlot", Some(plot)) => {
                close(Some(&mut plot.span));
                Block::None
            }
            ("EndGame" | "EndMap" | "EndTeam" | "EndPlayer" | "EndSign", None) => {
                close(match self.block {
                    Block::Map => Some(&mut scenario.map.span),
                    Block::Player => scenario.players.last_mut().map(|player| &mut player.span),
                    _ => None,
                });
                Block::None
            }
            _ => self.block,
        };
        self.limit("units and cities", self.occupants, MOST_OCCUPANTS)?;
        self.limit("signs", self.scenario.signs.len(), Sign::MOST)?;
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
                let shape = scenario.shape;
                let longest = shape.width.max(shape.height).max(0);
                self.limit("plots along a side", longest as usize, Shape::LONGEST_SIDE as usize)?;
                if shape.width.min(shape.height) > 0 && shape.area() > Shape::MOST_PLOTS {
                    return Err(too_many_plots(&shape));
                }
            }
            (Block::Team, _) => {
                let Some(team) = scenario.teams.last_mut() else { return Ok(()) };
                team.set(key, value);
                let count = team.techs.len();
                self.limit("techs for a team", count, MOST_TECHS)?;
            }
            (Block::Sign, _) => {
                scenario.signs.last_mut().into_iter().for_each(|it| set_in_sign(it, key, value))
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
