//! What is joined to what: land on foot, and water by boat.

use super::maths::Disc;
use super::waters::Waters;
use crate::games::banished::ground::{NaturalType, cell_under};
use crate::grid::{Cell, Grid, Size};
use crate::input::keyed_enum;

/// The half-widths of the ribbons that the game draws rivers with, and how far a lake's part fades out.
const MAIN_RIVER_REACH: f32 = 6.0;
const STREAM_REACH: f32 = 3.5;
const SHORE: f32 = 3.0;

/// The up to eight cells round one.
#[inline]
pub fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    const STEPS: &[(i64, i64)] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    STEPS
        .iter()
        .filter_map(move |(east, south)| size.cell(i64::from(cell.x) + east, i64::from(cell.y) + south))
}

/// The cells joined to `sources` through open ones, diagonals included, as the game's people walk.
pub fn flood(size: Size, mut sources: Vec<Cell>, is_open: impl Fn(Cell) -> bool) -> Grid<bool> {
    let mut reached = Grid::filled(size, false);
    sources.iter().for_each(|&source| reached[source] = true);
    while let Some(cell) = sources.pop() {
        for next in neighbours(size, cell) {
            if !reached[next] && is_open(next) {
                reached[next] = true;
                sources.push(next);
            }
        }
    }
    reached
}

/// Whether water surrounds the land under `cell`, mountains included.
pub fn is_island(types: &Grid<NaturalType>, cell: Cell) -> bool {
    let (size, last) = (types.size(), types.size().width - 1);
    let land = flood(size, vec![cell], |cell| !types[cell].is_water());
    let mut edge = (0..=last).flat_map(|along| [(along, 0), (along, last), (0, along), (last, along)]);
    !edge.any(|(x, y)| land[Cell::new(x, y)])
}

keyed_enum! {
    /// What a water cell is part of. The game does not tell them apart; we go by what was dug nearby.
    pub enum Body { None = "none", MainRiver = "main-river", Stream = "stream", Lake = "lake", Pond = "pond" }
}

pub struct Waterways {
    pub bodies: Grid<Body>,
    pub shipping: Grid<Shipping>,
}

impl Waterways {
    pub fn new(types: &Grid<NaturalType>, waters: &Waters) -> Self {
        let bodies = bodies(types, waters);
        Self { shipping: shipping(&bodies), bodies }
    }
}

fn bodies(types: &Grid<NaturalType>, waters: &Waters) -> Grid<Body> {
    let mut bodies = types.map(|kind| if kind.is_water() { Body::Pond } else { Body::None });
    let mut paint = |disc: Disc, body: Body| {
        for cell in cells_within(types.size().width, disc).filter(|&cell| types[cell].is_water()) {
            bodies[cell] = body;
        }
    };
    for &centre in waters.streams().iter().flat_map(|stream| stream.points()) {
        paint(Disc { centre, radius: STREAM_REACH }, Body::Stream);
    }
    for part in &waters.lake_parts {
        paint(Disc { radius: part.radius + SHORE, ..*part }, Body::Lake);
    }
    for &centre in waters.main_river().points() {
        paint(Disc { centre, radius: MAIN_RIVER_REACH }, Body::MainRiver);
    }
    bodies
}

fn cells_within(side: u32, Disc { centre, radius }: Disc) -> impl Iterator<Item = Cell> {
    let half = side as i32 / 2;
    let span = move |at: f32| ((at - radius) as i32 - 1).max(-half)..((at + radius) as i32 + 1).min(half);
    let centres =
        span(centre.y).flat_map(move |y| span(centre.x).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)));
    centres
        .filter(move |(x, y)| (x - centre.x).powi(2) + (y - centre.y).powi(2) <= radius * radius)
        .filter_map(move |(x, y)| cell_under(side, x, y))
}

keyed_enum! {
    /// How water is joined to the main river, which is the only way that merchants come.
    pub enum Shipping { None = "none", Open = "open", ByStream = "by-stream", CutOff = "cut-off" }
}

fn shipping(bodies: &Grid<Body>) -> Grid<Shipping> {
    let size = bodies.size();
    let river: Vec<Cell> = size.cells().filter(|&cell| bodies[cell] == Body::MainRiver).collect();
    let open = flood(size, river.clone(), |cell| !matches!(bodies[cell], Body::None | Body::Stream));
    let joined = flood(size, river, |cell| bodies[cell] != Body::None);
    Grid::from_fn(size, |cell| match bodies[cell] {
        Body::None => Shipping::None,
        _ if open[cell] => Shipping::Open,
        _ if joined[cell] => Shipping::ByStream,
        _ => Shipping::CutOff,
    })
}
