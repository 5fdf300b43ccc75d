//! Changes a WorldBuilder file where the map shown differs from it, and nowhere else.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::Edited;
use super::blocks::{File, end_of};
use super::lines::{self, Part, START_FLAG};
use crate::error::{Error, Result};
use crate::games::civ4::read::worldbuilder::{PlotBlock, Scenario, parse};
use crate::games::civ4::world::{Plot, Start, World};
use crate::grid::Coord;
use crate::input::text;

/// A start that is not where the file has it.
struct Move {
    player: usize,
    from: Option<Coord>,
    to: Option<Coord>,
}

pub fn patched(bytes: &[u8], world: &World, edited: &Edited) -> Result<Vec<u8>> {
    let moves = moves(world, edited)?;
    let is_changed = |&at: &Coord| {
        let (was, is) = (&world.plots[world.shape.index(at)], edited.plots[world.shape.index(at)]);
        *was != Plot { crossings: was.crossings, ..is }
    };
    let changed: Vec<Coord> = world.shape.plots().filter(is_changed).collect();
    if changed.is_empty() && moves.is_empty() && edited.new_signs.is_empty() {
        return Ok(bytes.to_vec());
    }
    let text = text::decode(bytes);
    let scenario = parse(&text)?;
    // Lines can be cut out of any other encoding as they are.
    let wide = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8);
    let mut blocks: HashMap<Coord, Vec<&PlotBlock>> = HashMap::new();
    scenario.plots.iter().for_each(|block| blocks.entry(block.at).or_default().push(block));
    let file = File::new(if wide.is_some() { text.as_bytes() } else { bytes });
    let mut patch = Patch { file, scenario: &scenario, blocks };

    changed.into_iter().try_for_each(|at| patch.plot(at, world, edited))?;
    patch.starts(&moves, world)?;
    let patched = patch.finish(edited)?;
    let Some(encoding) = wide else { return Ok(patched) };
    let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    Ok(format!("\u{FEFF}{}", String::from_utf8_lossy(&patched)).encode_utf16().flat_map(order).collect())
}

fn moves(world: &World, edited: &Edited) -> Result<Vec<Move>> {
    let mut players: Vec<usize> =
        world.starts.iter().chain(edited.starts.clone()).map(|it| it.player).collect();
    players.sort_unstable();
    players.dedup();
    let mut moves = Vec::new();
    for player in players {
        let place = |start: &Start| (start.player == player).then_some(start.at);
        let (from, to) = (world.starts.iter().find_map(place), edited.starts.iter().copied().find_map(place));
        // A player with a city begins there already.
        let is_home = world.play.cities_of(player).any(|city| Some(city.at) == to);
        if from != to && !is_home {
            check(world, moves.push_mut(Move { player, from, to }))?;
        }
    }
    Ok(moves)
}

fn check(world: &World, &Move { player, to, .. }: &Move) -> Result<()> {
    let seat = world.play.seat(player);
    let name = seat.map_or(format!("player {player}"), |seat| seat.name.clone());
    let (cause, hint) = match (seat, to) {
        _ if world.play.cities_of(player).next().is_some() => {
            (format!("the start of {name} cannot be moved, as he has a city"), "Put that start back.")
        }
        (Some(_), None) => (format!("{name} would have no start"), "Give every player a start on land."),
        (None, Some(at)) if !world.play.seats.is_empty() => (
            format!("the file has no player for the new start at {at}"),
            "Take that start away, or move a player's start there.",
        ),
        _ => return Ok(()),
    };
    Err(Error::invalid(cause).hint(hint))
}

struct Patch<'a> {
    file: File<'a>,
    scenario: &'a Scenario,
    /// A plot can have several, of which the last counts.
    blocks: HashMap<Coord, Vec<&'a PlotBlock>>,
}

impl<'a> Patch<'a> {
    fn blocks_of(&self, at: Coord) -> Result<Vec<&'a PlotBlock>> {
        self.blocks.get(&at).cloned().ok_or_else(|| {
            Error::invalid(format!("the file has no block for plot {at}, so that plot cannot be changed"))
                .hint("Take that change back, or save the map again from the game's WorldBuilder first.")
        })
    }

    fn plot(&mut self, at: Coord, world: &World, edited: &Edited) -> Result<()> {
        let index = world.shape.index(at);
        for part in Part::ALL {
            let [old, new] =
                [&world.plots[index], &edited.plots[index]].map(|it| part.lines(it, 0, &world.rules));
            if old != new {
                for block in self.blocks_of(at)? {
                    self.file.plot(block)?.put(part.keys(), new.clone())?;
                }
            }
        }
        Ok(())
    }

    /// All leave before any arrives, so that two players can change places.
    fn starts(&mut self, moves: &[Move], world: &World) -> Result<()> {
        let mut arrivals = Vec::new();
        for &Move { player, from, to } in moves {
            let is_in_use = world.play.seat(player).is_some();
            let (mut units, mut takes_flag) = (Vec::new(), !is_in_use);
            let old = from.map(|at| self.blocks_of(at)).transpose()?.unwrap_or_default();
            takes_flag |= old.last().is_some_and(|block| block.is_flagged);
            for block in old {
                let body = self.file.plot(block)?;
                // The game gives a player his first units only if he has none, so these must go with him.
                let own = block.occupants.iter().filter(|it| it.owner.map(usize::from) == Some(player));
                units.extend(own.filter(|it| !it.is_city()).flat_map(|unit| body.take(unit.span)));
                if takes_flag {
                    body.put(&[START_FLAG], None)?;
                }
            }
            let Some(to) = to else { continue };
            if is_in_use {
                let block = &self.scenario.players[player];
                let body = self.file.block(block.span)?;
                body.put(&["StartingX", "StartingY"], [lines::start(to)])?;
                if block.has_random_start {
                    body.put(&["RandomStartLocation"], ["RandomStartLocation=false".into()])?;
                }
            }
            arrivals.extend(self.blocks_of(to)?.pop().map(|block| (block, units, takes_flag)));
        }
        for (block, units, takes_flag) in arrivals {
            let body = self.file.plot(block)?;
            body.append(units);
            if takes_flag {
                body.put(&[START_FLAG], [START_FLAG.into()])?;
            }
        }
        Ok(())
    }

    /// Corrects the counts, and adds the new signs.
    fn finish(mut self, edited: &Edited) -> Result<Vec<u8>> {
        let Scenario { map, plots, signs, .. } = self.scenario;
        let counts = [
            ("num plots written", map.plots_written, plots.len()),
            ("num signs written", map.signs_written, signs.len() + edited.new_signs.len()),
        ];
        for (key, _, count) in counts.into_iter().filter(|&(_, stated, count)| stated as usize != count) {
            self.file.block(map.span)?.put(&[key], [format!("{key}={count}")])?;
        }
        let line_end = self.file.line_end;
        let mut bytes = self.file.finish()?;
        for sign in edited.new_signs {
            // An open plot would swallow it.
            plots.last().map(|last| end_of(last.span)).transpose()?;
            if !matches!(bytes.last(), Some(b'\r' | b'\n')) {
                bytes.extend(line_end.bytes());
            }
            bytes.extend(lines::sign(sign, line_end).bytes());
        }
        Ok(bytes)
    }
}
