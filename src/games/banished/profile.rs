//! What a map is made from: the choices of the New Game dialog and the numbers behind them.

use crate::input::keyed_enum;

/// The highest seed that the game accepts.
pub const MAX_SEED: u32 = 999_999_999;

keyed_enum! {
    pub enum Terrain { Valleys = "valleys", Mountains = "mountains" }
}

keyed_enum! {
    pub enum MapSize { Small = "small", Medium = "medium", Large = "large" }
}

keyed_enum! {
    /// The game's "starting conditions".
    pub enum Difficulty { Easy = "easy", Medium = "medium", Hard = "hard" }
}

impl MapSize {
    /// Cells along a side.
    pub fn side(self) -> u32 {
        match self {
            Self::Small => 256,
            Self::Medium => 384,
            Self::Large => 512,
        }
    }

    pub fn of_side(side: u32) -> Option<Self> {
        [Self::Small, Self::Medium, Self::Large].into_iter().find(|size| size.side() == side)
    }
}

/// A minimum, and a maximum that is not below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub min: u32,
    pub max: u32,
}

impl Span {
    pub fn width(self) -> u32 {
        self.max - self.min
    }
}

/// One size of one terrain type, in the fields of the game's terrain files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub map_size: u32,
    pub flat_area_count: u32,
    pub flat_area_size: Span,
    pub avoid_area_count: u32,
    pub avoid_size: Span,
    pub stream_count: u32,
    /// The number of walks.
    pub erosion: u32,
    pub lake_count: Span,
    pub lake_size: Span,
    pub lake_part_count: u32,
    pub lake_part_size: Span,
}

impl Profile {
    pub fn stock(terrain: Terrain, size: MapSize) -> Self {
        let by_size = |values: [u32; 3]| values[size as usize];
        let (flat_areas, smallest_flat_area, streams) = match terrain {
            Terrain::Valleys => ([50, 125, 200], [20, 20, 20], [3, 3, 4]),
            Terrain::Mountains => ([30, 75, 120], [10, 10, 15], [4, 4, 4]),
        };
        Self {
            map_size: size.side(),
            flat_area_count: by_size(flat_areas),
            flat_area_size: Span { min: by_size(smallest_flat_area), max: 30 },
            avoid_area_count: by_size([4, 8, 16]),
            avoid_size: Span { min: 20, max: 30 },
            stream_count: by_size(streams),
            erosion: by_size([4_000_000, 8_000_000, 16_000_000]),
            lake_count: Span { min: by_size([0, 1, 2]), max: by_size([2, 3, 5]) },
            lake_size: Span { min: by_size([20, 30, 30]), max: by_size([30, 50, 60]) },
            lake_part_count: by_size([40, 50, 70]),
            lake_part_size: Span { min: 6, max: 12 },
        }
    }
}

/// Everything but the seed that a map is made from.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub profile: Profile,
    pub difficulty: Difficulty,
    /// The key of a stock terrain type, or of a terrain file's name.
    pub terrain: String,
    /// The key of a stock size, or the number of a terrain file's row.
    pub size: String,
    pub is_modded: bool,
}
