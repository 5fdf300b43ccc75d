//! One kind of terrain for each cell, from its bits.

use Terrain::*;

use crate::games::citybuilder::city::{City, Footprint, Game, Origin};
use crate::grid::Cell;
use crate::input::keyed_enum;

pub const TREE: u32 = 0x1;
pub const ROCK: u32 = 0x2;
pub const WATER: u32 = 0x4;
pub const BUILDING: u32 = 0x8;
pub const SHRUB: u32 = 0x10;
pub const GARDEN: u32 = 0x20;
pub const ROAD: u32 = 0x40;
/// Pharaoh's irrigation ditch has the same bit.
pub const AQUEDUCT: u32 = 0x100;
pub const RAMP: u32 = 0x400;
pub const MEADOW: u32 = 0x800;
pub const RUBBLE: u32 = 0x1000;
pub const WALL: u32 = 0x4000;
pub const GATEHOUSE: u32 = 0x8000;
// Pharaoh's.
pub const GROUNDWATER: u32 = 0x80;
pub const FLOODPLAIN: u32 = 0x1_0000;
pub const ORE: u32 = 0x10_0000;
/// Augustus's.
pub const HIGHWAY: u32 = 0x1E_0000;
/// Among Emperor's second flags.
const BAMBOO: u32 = 0x2;

keyed_enum! {
    pub enum Terrain {
        Land = "land",
        Grass = "grass",
        Meadow = "meadow",
        Floodplain = "floodplain",
        Flooded = "flooded",
        Beach = "beach",
        Dune = "dune",
        Scrub = "scrub",
        Shrub = "shrub",
        Tree = "tree",
        Marsh = "marsh",
        Water = "water",
        DeepWater = "deep-water",
        Rock = "rock",
        Cliff = "cliff",
        Pinnacle = "pinnacle",
        Slope = "slope",
        Ramp = "ramp",
        Lava = "lava",
        Ore = "ore",
        Copper = "copper",
        Silver = "silver",
        Iron = "iron",
        Orichalc = "orichalc",
        Marble = "marble",
        BlackMarble = "black-marble",
        Quarry = "quarry",
        Road = "road",
        Highway = "highway",
        Avenue = "avenue",
        Bridge = "bridge",
        Ferry = "ferry",
        Aqueduct = "aqueduct",
        Ditch = "ditch",
        Garden = "garden",
        Building = "building",
        Wall = "wall",
        Monument = "monument",
        Sanctuary = "sanctuary",
        Rubble = "rubble",
        Outside = "outside",
    }
}

#[derive(Clone, Copy)]
enum Bits {
    Any(u32),
    All(u32),
    /// Of the first mask's bits, exactly the second's.
    Only(u32, u32),
    /// A building of Augustus with one of these types.
    Record(&'static [i16]),
    /// Road and water with no picture of a bridge.
    Unbridged,
    /// A building with the top bit of its edge byte.
    Planted,
}
use Bits::{All, Any, Only, Planted, Record, Unbridged};

// Bits combine, so the first match counts. The order is Tilescope's own: what covers the ground comes first.

const CAESAR3: &[(Terrain, Bits)] = &[
    (Wall, Any(0xC000)),
    (Bridge, Record(&[82, 83])),
    (Aqueduct, Record(&[8])),
    (Building, Any(0x8)),
    (Bridge, All(0x44)),
    (Water, Any(0x4)),
    (Aqueduct, Any(0x100)),
    (Highway, Any(0x1E_0000)),
    (Road, Any(0x40)),
    (Garden, Any(0x20)),
    (Rubble, Any(0x1000)),
    (Rock, Any(0x2)),
    (Tree, Any(0x1)),
    (Shrub, Any(0x10)),
    (Ramp, Any(0x400)),
    (Slope, Any(0x200)),
    (Meadow, Any(0x800)),
];

const PHARAOH: &[(Terrain, Bits)] = &[
    (Monument, Any(0x1000_0000)),
    (Wall, Any(0xC000)),
    (Building, Any(0x8)),
    (Ferry, Unbridged),
    (Bridge, All(0x44)),
    (Flooded, All(0x1_0004)),
    (DeepWater, All(0x400_0004)),
    (Water, Any(0x4)),
    (Ditch, Any(0x100)),
    (Road, Any(0x40)),
    (Garden, Any(0x20)),
    (Rubble, Any(0x1000)),
    (Cliff, All(0x2000_0002)),
    (Ore, All(0x10_0002)),
    (Rock, Any(0x2)),
    (Tree, Any(0x1)),
    (Marsh, Any(0x4_0000)),
    (Dune, Any(0x200_0000)),
    (Floodplain, Any(0x1_0000)),
    (Meadow, Any(0x800)),
    (Grass, Any(0x80)),
];

const ZEUS: &[(Terrain, Bits)] = &[
    (Sanctuary, Any(0x1000_0000)),
    (Wall, Any(0xC000)),
    (Road, Only(0x4C, 0x48)),
    (Avenue, Planted),
    (Building, Any(0x8)),
    (Bridge, All(0x44)),
    (DeepWater, All(0x400_0004)),
    (Water, Any(0x4)),
    (Road, Any(0x40)),
    (Garden, Any(0x20)),
    (Rubble, Any(0x1000)),
    (Cliff, All(0x30_0002)),
    (Copper, All(0x10_0002)),
    (Silver, All(0x20_0002)),
    (Rock, Any(0x2)),
    (BlackMarble, All(0x12_0000)),
    (Marble, Any(0x2_0000)),
    (Orichalc, All(0x30_0000)),
    (Tree, Any(0x1)),
    (Ramp, Any(0x400)),
    (Slope, Any(0x200)),
    (Lava, Any(0x100_0000)),
    (Marsh, Any(0x4_0000)),
    (Meadow, Any(0x800)),
    (Beach, Any(0x1_0000)),
    (Scrub, Any(0x80)),
];

const EMPEROR: &[(Terrain, Bits)] = &[
    (Monument, Any(0x1000_0000)),
    (Wall, Any(0x4000)),
    (Building, Any(0x8)),
    (Bridge, All(0x44)),
    (DeepWater, All(0x400_0004)),
    (Water, Any(0x4)),
    (Road, Any(0x40)),
    (Garden, Any(0x20)),
    (Copper, Only(0x30_0002, 0x10_0002)),
    (Iron, Only(0x30_0002, 0x20_0002)),
    (Rock, Any(0x2)),
    (Quarry, Any(0x2_0000)),
    (Tree, Any(0x1)),
    (Slope, Any(0x200)),
    (Ditch, Any(0x800)),
    (Marsh, Any(0x4_0000)),
    (Pinnacle, Any(0x200_0000)),
    (Beach, Any(0x1_0000)),
    (Dune, Any(0x8000_0000)),
    (Grass, Any(0x80)),
];

fn precedence(game: Game) -> &'static [(Terrain, Bits)] {
    match game {
        Game::Caesar3 => CAESAR3,
        Game::Pharaoh => PHARAOH,
        Game::Zeus => ZEUS,
        Game::Emperor => EMPEROR,
    }
}

impl Terrain {
    pub fn at(city: &City, cell: Cell) -> Self {
        if !city.bounds().contains(cell) {
            return Outside;
        }
        let bits = city.terrain[cell];
        let matching = precedence(city.game()).iter().find(|(_, wanted)| match *wanted {
            Any(mask) => bits & mask != 0,
            All(mask) => bits & mask == mask,
            Only(mask, value) => bits & mask == value,
            Record(kinds) => {
                bits & BUILDING != 0
                    && city.origin.augustus().is_some()
                    && city.building_at(cell).is_some_and(|building| kinds.contains(&building.kind.0))
            }
            Unbridged => bits & 0x44 == 0x44 && city.bridges.as_ref().is_some_and(|grid| grid[cell] == 0),
            Planted => bits & BUILDING != 0 && city.edge.as_ref().is_some_and(|grid| grid[cell] & 0x80 != 0),
        });
        matching.map_or(Land, |&(terrain, _)| terrain)
    }

    pub fn occurs_in(self, game: Game) -> bool {
        matches!(self, Land | Outside) || precedence(game).iter().any(|&(terrain, _)| terrain == self)
    }

    /// Whether nothing stands or grows here.
    pub fn is_bare(self) -> bool {
        matches!(self, Land | Grass | Meadow)
    }

    /// Whether it is a way or a wall, even where the game gives it a building's record.
    pub fn is_line(self) -> bool {
        matches!(self, Road | Avenue | Bridge | Ferry | Aqueduct)
    }
}

/// The bits that keep a player from building, in Caesar 3 and Pharaoh. Trees, shrubs and rubble are
/// not among them: they are cleared for a small fee.
pub fn blocks(origin: Origin) -> u32 {
    match origin.game {
        Game::Caesar3 if origin.augustus().is_some() => 0xC76E | HIGHWAY,
        Game::Caesar3 => 0xC76E,
        _ => 0x3205_C76E,
    }
}

pub fn is_free(city: &City, cell: Cell) -> bool {
    city.bounds().contains(cell) && !city.has(cell, blocks(city.origin))
}

pub fn is_bamboo(city: &City, cell: Cell) -> bool {
    let has_flag = city.second_flags.as_ref().is_some_and(|flags| flags[cell] & BAMBOO != 0);
    has_flag && city.terrain[cell] & TREE != 0 && city.bounds().contains(cell)
}

/// Whether a road runs along one of its sides. A corner is not enough.
pub fn touches_road(city: &City, footprint: Footprint) -> bool {
    footprint.sides().filter_map(|at| city.bounds().inside(at)).any(|cell| city.has(cell, ROAD))
}
