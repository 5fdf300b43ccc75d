//! Resources, shields and huts. The game stores none of them: they follow from the place and the seed.

use crate::games::civ1::terrain::{Ground, Special, Terrain};
use crate::games::civ1::world::{SIZE, Seed};
use crate::grid::Cell;

/// Resources depend on the seed's low four bits only. Huts use a fifth.
pub const RESOURCE_PATTERNS: u16 = 16;
const HUT_PATTERNS: u16 = 32;

/// Whether the square is in one of the two rows at either pole.
pub fn is_polar(cell: Cell) -> bool {
    !(2..SIZE.height - 2).contains(&cell.y)
}

impl Seed {
    pub fn resource_pattern(self) -> u16 {
        self.0 % RESOURCE_PATTERNS
    }

    pub fn ground(self, terrain: Terrain, cell: Cell) -> Ground {
        let special = match terrain.resource() {
            Some(resource) if self.picks(cell, 0, RESOURCE_PATTERNS) => resource,
            None if is_shield_square(cell) => Special::Shield,
            _ => Special::None,
        };
        Ground { terrain, special }
    }

    /// Whether a hut starts here, if the square is land.
    pub fn places_hut(self, cell: Cell) -> bool {
        self.picks(cell, 8, HUT_PATTERNS)
    }

    /// The map is cut into blocks of 4 by 4, and the seed picks at most one square of each.
    fn picks(self, cell: Cell, shift: u32, period: u16) -> bool {
        let within_block = 4 * (cell.x % 4) + cell.y % 4;
        let block = 13 * (cell.x / 4) + 11 * (cell.y / 4);
        !is_polar(cell) && within_block == (block + u32::from(self.0) + shift) % u32::from(period)
    }
}

/// The same in every game, whatever the seed.
fn is_shield_square(cell: Cell) -> bool {
    (7 * cell.x + 11 * cell.y) & 2 == 0
}
