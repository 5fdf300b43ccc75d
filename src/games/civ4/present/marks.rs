//! What is drawn between and over the plots: rivers, starts and their crosses.

use super::{palette, words};
use crate::document::{Glyph, Mark};
use crate::games::civ4::rules::{Board, Player, Standing, Study};
use crate::games::civ4::shape::{CROSS, Cardinal};
use crate::grid::Side;
use crate::input::Keyed;

pub fn rivers(board: &Board) -> Vec<Mark> {
    let edges = board.shape.plots().flat_map(|at| {
        let sides =
            [board[at].east_river.and(Some(Side::East)), board[at].south_river.and(Some(Side::South))];
        sides.into_iter().flatten().map(move |side| (board.shape.cell(at), side))
    });
    edges.map(|(cell, side)| Mark::Edge { cell, side, colour: palette::RIVER }).collect()
}

/// The weakest comes first, so that no other name can hide its own.
pub fn starts(study: &Study) -> Vec<Mark> {
    let weakest = study.weakest().map(|(player, _)| player.start.player);
    let mark = |(player, standing): (&Player, &Standing)| {
        let mut name = format!("{} · {}", words::player(&player.start), standing.value);
        if weakest == Some(player.start.player) {
            name += ", weakest";
            if let Some(&(handicap, _)) = study.handicaps(standing).first() {
                name += &format!(": {}", words::handicap(handicap));
            }
        }
        let (cell, colour) = (study.board.shape.cell(player.start.at), palette::player(&player.start));
        Mark::Point { cell, glyph: Glyph::Star, colour, name }
    };
    let mut starts: Vec<_> = study.starts().collect();
    starts.sort_by_key(|(_, standing)| standing.value);
    starts.into_iter().map(mark).collect()
}

/// The edges of each cross that no other plot of it shares, so that a cross carries on beyond a seam.
pub fn crosses(study: &Study) -> Vec<Mark> {
    const SIDES: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];
    let (shape, mut marks) = (&study.board.shape, Vec::new());
    for Player { start, .. } in &study.setup.players {
        for (east, north) in CROSS {
            let Some(at) = shape.neighbour(start.at, (east, north)) else { continue };
            let (cell, colour) = (shape.cell(at), palette::player(start));
            let beyond = Cardinal::ALL.iter().map(|way| (east + way.offset().0, north + way.offset().1));
            let outer = beyond.zip(SIDES).filter(|(beyond, _)| !CROSS.contains(beyond));
            marks.extend(outer.map(|(_, side)| Mark::Edge { cell, side, colour }));
        }
    }
    marks
}
