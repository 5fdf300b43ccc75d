//! What is drawn between and over the plots: rivers, starts and their crosses.

use super::{palette, words};
use crate::document::{Colour, Glyph, Mark};
use crate::games::civ4::rules::{Board, Player, Standing, Study};
use crate::games::civ4::shape::Shape;
use crate::grid::{MapPoint, Side};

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
        let mut name = format!("{} {}", words::player(&player.start), standing.value);
        if weakest == Some(player.start.player) {
            name += " · weakest";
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

pub fn crosses(study: &Study) -> Vec<Mark> {
    let shape = &study.board.shape;
    let cross = |player: &Player| {
        outline(shape, shape.cell(player.start.at).centre(), palette::player(&player.start))
    };
    study.setup.players.iter().flat_map(cross).collect()
}

/// The line round a cross, cut at the map's edges and carried on beyond each seam.
fn outline(shape: &Shape, centre: MapPoint, colour: Colour) -> Vec<Mark> {
    // A little inside the plots' edges, which the rivers have.
    const NEAR: f32 = 1.5 - 0.06;
    const FAR: f32 = NEAR + 1.0;
    #[rustfmt::skip]
    const CORNERS: [(f32, f32); 13] = [
        (-NEAR, -FAR), (NEAR, -FAR), (NEAR, -NEAR), (FAR, -NEAR), (FAR, NEAR), (NEAR, NEAR), (NEAR, FAR),
        (-NEAR, FAR), (-NEAR, NEAR), (-FAR, NEAR), (-FAR, -NEAR), (-NEAR, -NEAR), (-NEAR, -FAR),
    ];
    let (width, height) = (shape.width as f32, shape.height as f32);
    let shifts =
        |length: f32, wraps: bool| [0.0, -length, length].into_iter().take(if wraps { 3 } else { 1 });
    let copies = shifts(width, shape.wrap.x).flat_map(|x| shifts(height, shape.wrap.y).map(move |y| (x, y)));
    let clip = |from: f32, to: f32, length: f32| {
        (from.max(to) > 0.0 && from.min(to) < length)
            .then(|| (from.clamp(0.0, length), to.clamp(0.0, length)))
    };
    let sides = copies.flat_map(|(east, south)| {
        let (x, y) = (centre.x + east, centre.y + south);
        CORNERS.array_windows().filter_map(move |[from, to]| {
            let (xs, ys) = (clip(x + from.0, x + to.0, width)?, clip(y + from.1, y + to.1, height)?);
            Some(vec![MapPoint::new(xs.0, ys.0), MapPoint::new(xs.1, ys.1)])
        })
    });
    sides.map(|points| Mark::Path { points, colour }).collect()
}
