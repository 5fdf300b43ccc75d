//! What is joined to what: land on foot, and water by boat.

use super::maths::Disc;
use super::waters::Waters;
use crate::games::banished::ground::NaturalType;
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
    pub lakes: Vec<LakeWater>,
}

/// The water of one lake, which land may have split.
#[derive(Default)]
pub struct LakeWater {
    /// The cells that are open to merchants.
    pub open: Vec<Cell>,
    /// How many are not.
    pub shut: usize,
}

impl Waterways {
    pub fn new(types: &Grid<NaturalType>, waters: &Waters) -> Self {
        let bodies = bodies(types, waters);
        let shipping = shipping(&bodies);
        let water_of = |parts: &[Disc]| {
            let (mut water, mut seen) = (LakeWater::default(), Grid::filled(types.size(), false));
            for &part in parts {
                visit_within(types.size().width, with_shore(part), |cell| {
                    if bodies[cell] == Body::Lake && !std::mem::replace(&mut seen[cell], true) {
                        match shipping[cell] {
                            Shipping::Open => water.open.push(cell),
                            _ => water.shut += 1,
                        }
                    }
                });
            }
            water
        };
        Self { lakes: waters.parts_by_lake().map(water_of).collect(), shipping, bodies }
    }

    /// Whether two of the lakes that merchants reach share water, and so look like one.
    pub fn has_merged_lakes(&self) -> bool {
        let mut seen = std::collections::HashSet::new();
        self.lakes.iter().flat_map(|lake| &lake.open).any(|cell| !seen.insert(cell))
    }

    pub fn lakes_with_merchants(&self) -> usize {
        self.lakes.iter().filter(|lake| !lake.open.is_empty()).count()
    }

    /// Those of them whose water is mostly out of the merchants' reach.
    pub fn lakes_barely_reached(&self) -> usize {
        self.lakes.iter().filter(|lake| (1..lake.shut).contains(&lake.open.len())).count()
    }
}

fn with_shore(part: Disc) -> Disc {
    Disc { radius: part.radius + SHORE, ..part }
}

fn bodies(types: &Grid<NaturalType>, waters: &Waters) -> Grid<Body> {
    let mut bodies = types.map(|kind| if kind.is_water() { Body::Pond } else { Body::None });
    let mut paint = |disc: Disc, body: Body| {
        visit_within(types.size().width, disc, |cell| {
            if types[cell].is_water() {
                bodies[cell] = body;
            }
        });
    };
    for &centre in waters.streams().iter().flat_map(|stream| stream.points()) {
        paint(Disc { centre, radius: STREAM_REACH }, Body::Stream);
    }
    for &part in &waters.lake_parts {
        paint(with_shore(part), Body::Lake);
    }
    for &centre in waters.main_river().points() {
        paint(Disc { centre, radius: MAIN_RIVER_REACH }, Body::MainRiver);
    }
    bodies
}

/// Visits the cells whose centres lie in the disc.
#[inline]
fn visit_within(side: u32, Disc { centre, radius }: Disc, mut visit: impl FnMut(Cell)) {
    let half = side as i32 / 2;
    let span = |at: f32| ((at - radius) as i32 - 1).max(-half)..((at + radius) as i32 + 1).min(half);
    let squared = |index: i32, at: f32| (index as f32 + 0.5 - at).powi(2);
    for y in span(centre.y) {
        for x in span(centre.x).filter(|&x| squared(x, centre.x) + squared(y, centre.y) <= radius * radius) {
            visit(Cell::new((x + half) as u32, (half - 1 - y) as u32));
        }
    }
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
    let mut shipping = bodies.map(|&body| if body == Body::None { Shipping::None } else { Shipping::CutOff });
    for ((shipping, &open), &joined) in
        shipping.values_mut().iter_mut().zip(open.values()).zip(joined.values())
    {
        if joined {
            *shipping = if open { Shipping::Open } else { Shipping::ByStream };
        }
    }
    shipping
}
