//! Which piece holds what, in the formats of Caesar 3, Pharaoh and Zeus.
//!
//! From Julius (`src/game/file_io.c`), Akhenaten, PharaohMapper and zeus_mapper.

use super::pieces::Content::{self, *};
use super::pieces::{Piece, packed, raw};
use super::scenario::{self, Fields};
use crate::games::citybuilder::bounds::Shape;
use crate::games::citybuilder::city::Game;

/// The cells of Caesar 3's grid, and of the later games'.
pub const SQUARE: usize = Shape::Square.size().area();
pub const DIAMOND: usize = Shape::Diamond.size().area();

pub const CAESAR3_SCENARIO_TERRAIN: usize = 3 * SQUARE;

pub const CAESAR3_SCENARIO: &[Piece] = &[
    raw(2 * SQUARE), // picture ids
    raw(SQUARE).holding(Edge),
    raw(2 * SQUARE).holding(Terrain),
    raw(SQUARE).holding(TileFlags),
    raw(SQUARE).holding(Random),
    raw(SQUARE).holding(Elevation),
    raw(16),
    raw(scenario::CAESAR3.size).holding(Scenario),
];

pub const CAESAR3_RECORD: usize = 128;
/// Walkers, routes, their paths, and legions.
pub const CAESAR3_FIGURES: [usize; 4] = [128_000, 1200, 300_000, 6400];

pub const CAESAR3_SAVE: &[Piece] = &[
    raw(8),             // mission and version
    packed(2 * SQUARE), // picture ids
    packed(SQUARE).holding(Edge),
    packed(2 * SQUARE).holding(BuildingIds),
    packed(2 * SQUARE).holding(Terrain),
    packed(SQUARE),     // aqueduct shapes
    packed(2 * SQUARE), // walker ids
    packed(SQUARE).holding(TileFlags),
    packed(SQUARE), // animation
    raw(SQUARE).holding(Random),
    packed(SQUARE).holding(Desirability),
    packed(SQUARE).holding(Elevation),
    packed(SQUARE), // damage
    packed(SQUARE), // undo
    packed(SQUARE), // undo
    packed(CAESAR3_FIGURES[0]),
    packed(CAESAR3_FIGURES[1]),
    packed(CAESAR3_FIGURES[2]),
    packed(CAESAR3_FIGURES[3]),
    raw(12),
    packed(36_136).holding(Statistics),
    raw(70),
    packed(2000 * CAESAR3_RECORD).holding(Buildings),
    raw(48).holding(View),
    raw(160),
    packed(2706), // trade cities
    raw(400),
    raw(scenario::CAESAR3.size).holding(Scenario),
];

/// Akhenaten's exports carry a save's piece table, which is false: they are laid out as a scenario.
pub const AKHENATEN_SCENARIO: &[Piece] = &[
    raw(12 + 6000),   // header and piece table
    raw(4 * DIAMOND), // picture ids
    raw(DIAMOND).holding(Edge),
    raw(4 * DIAMOND).holding(Terrain),
    raw(DIAMOND).holding(TileFlags),
    raw(DIAMOND).holding(Random),
    raw(DIAMOND).holding(Elevation),
    raw(16),
    raw(scenario::PHARAOH.size).holding(Scenario),
    raw(DIAMOND).holding(Fertility),
    raw(18_628),
    packed(1280),
    packed(19_600),
    packed(16_200),
    raw(DIAMOND), // plant growth
    packed(36),
    raw(288),
    packed(DIAMOND).holding(Moisture),
];

/// A format with a piece table. The sizes change between versions, while the pieces' numbers do not.
pub struct Numbered {
    pub game: Game,
    /// The offset of the table. The version comes just before it.
    pub table_at: usize,
    /// The number of the scenario block.
    pub block: usize,
    pub fields: Fields,
    pub required: &'static [(usize, Content)],
    pub optional: &'static [(usize, Content)],
}

pub const PHARAOH_SCENARIO: Numbered = Numbered {
    game: Game::Pharaoh,
    table_at: 8,
    block: 14,
    fields: scenario::PHARAOH,
    required: &[(5, Edge), (6, Terrain), (7, TileFlags), (8, Random), (9, Elevation), (15, Fertility)],
    optional: &[(23, Moisture)],
};

pub const PHARAOH_SAVE: Numbered = Numbered {
    block: 75,
    required: &[
        (8, Edge),
        (9, BuildingIds),
        (10, Terrain),
        (13, TileFlags),
        (14, Bridges),
        (15, Random),
        (16, Desirability),
        (17, Elevation),
        (32, Buildings),
        (135, Fertility),
        (170, Moisture),
    ],
    optional: &[(33, View)],
    ..PHARAOH_SCENARIO
};

pub const ZEUS_SCENARIO: Numbered = Numbered {
    game: Game::Zeus,
    table_at: 8,
    block: 14,
    fields: scenario::ZEUS,
    required: &[
        (5, Edge),
        (6, Terrain),
        (7, TileFlags),
        (8, Random),
        (15, Fertility),
        (22, Scrub),
        (23, Elevation),
    ],
    optional: &[],
};

pub const ZEUS_SAVE: Numbered = Numbered {
    table_at: 4,
    block: 9,
    required: &[
        (15, Edge),
        (16, BuildingIds),
        (17, Terrain),
        (20, TileFlags),
        (22, Random),
        (23, Desirability),
        (35, Buildings),
        (99, Fertility),
        (109, Scrub),
        // Piece 24, where Pharaoh's order would put it, is all zero.
        (111, Elevation),
    ],
    // By its place after the buildings, as in the other games. No real save has been turned.
    optional: &[(36, View)],
    ..ZEUS_SCENARIO
};
