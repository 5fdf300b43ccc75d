//! What each terrain is made of, and the colours of the answers.

use crate::document::{Category, Colour, Feature, Glyph, Ground, Icon, Plant, Relief, Route};
use crate::games::citybuilder::catalogue::Purpose;
use crate::games::citybuilder::city::{City, Climate, Game, PointKind};
use crate::games::citybuilder::rules::terrain::Terrain::{self, *};
use crate::input::Keyed;

pub const OUTLINE: Colour = Colour::hex(0xF5E9C8);
pub const FOOTPRINT: Colour = Colour::hex(0x2A211B);
pub const STRAY: Colour = Colour::hex(0xFF4FA3);
pub const MERGE_ALLOWED: Colour = Colour::hex(0x6A3DE0);
pub const MERGE_SITE: Colour = Colour::hex(0xE0218A);
pub const BAMBOO: Colour = Colour::hex(0xC9F24B);
pub const PLAZA: Colour = Colour::hex(0xC9A9B8);
/// For buildings that are beside the question.
pub const PLAIN: Colour = Colour::hex(0xB9B4AA);
pub const PLANNED: Colour = Colour::hex(0x14A3B8);

// A verdict runs from red through yellow to blue, which any colour vision tells apart.
pub const BAD: Colour = Colour::hex(0xD1342F);
pub const MIDDLING: Colour = Colour::hex(0xF4C145);
pub const GOOD: Colour = Colour::hex(0x3B8FD9);
pub const BEST: Colour = Colour::hex(0x5B3FA8);
pub const NEUTRAL: Colour = Colour::hex(0xF1EEE6);

/// One for each heading of a building's walkers.
pub const ROUTES: [Colour; 4] =
    [Colour::hex(0xD81B78), Colour::hex(0x1456D0), Colour::hex(0xE8720C), Colour::hex(0x0A7F5F)];

/// Colours that no terrain has, so that neighbouring bits can be shown together.
pub fn bit(bit: u32) -> Colour {
    const COLOURS: [u32; 5] = [0xFF4FA3, 0xFFE14D, 0x19D3F2, 0xFF6B2C, 0x8E5BFF];
    Colour::hex(COLOURS[bit as usize % COLOURS.len()])
}

fn is_desert(city: &City) -> bool {
    city.game() == Game::Pharaoh || city.climate() == Some(Climate::Desert)
}

pub fn terrain(city: &City, terrain: Terrain) -> Category {
    let metal = match terrain {
        Copper => Some(Icon::Copper),
        Silver => Some(Icon::Silver),
        Iron => Some(Icon::Iron),
        Orichalc => Some(Icon::Gems),
        _ => None,
    };
    Category {
        features: features(city, terrain),
        pattern: metal.map(Glyph::Icon),
        ..Category::new(terrain.key(), colour(city, terrain))
    }
}

/// None for a terrain that only its colour tells from its like.
fn features(city: &City, terrain: Terrain) -> Vec<Feature> {
    let land = if is_desert(city) { Ground::Desert } else { Ground::Open };
    let (ground, on_it): (Ground, Option<Feature>) = match terrain {
        Land => (land, None),
        Grass => (Ground::Grassland, None),
        Meadow => (Ground::Meadow, None),
        Floodplain => (Ground::Floodplain, None),
        Flooded => (Ground::Shallows, None),
        Beach => (Ground::Desert, None),
        Dune => (Ground::Desert, Some(Relief::Dunes.into())),
        Scrub => (Ground::Plains, None),
        Shrub => (land, Some(Plant::Shrubs.into())),
        Tree if is_desert(city) => (Ground::Grassland, Some(Plant::Palms.into())),
        Tree => (Ground::Woodland, Some(Plant::Forest.into())),
        Marsh => (Ground::Swamp, Some(Plant::Reeds.into())),
        Water => (Ground::FreshWater, None),
        DeepWater => (Ground::Ocean, None),
        Rock => (Ground::Rock, Some(Relief::Rocks.into())),
        Cliff => (Ground::Rock, Some(Relief::Cliff.into())),
        Pinnacle => (Ground::Rock, Some(Relief::Peak.into())),
        Ore => (Ground::Ore, Some(Relief::Rocks.into())),
        Slope => (Ground::Upland, None),
        Ramp => (Ground::Upland, Some(Route::Road.into())),
        Road => (land, Some(Route::Road.into())),
        Highway => (land, Some(Route::Highway.into())),
        Avenue => (Ground::Garden, Some(Plant::Shrubs.into())),
        Bridge => (Ground::FreshWater, Some(Route::Bridge.into())),
        Ferry => (Ground::FreshWater, Some(Route::Ferry.into())),
        Aqueduct | Ditch => (land, Some(Route::Aqueduct.into())),
        Wall => (land, Some(Route::Wall.into())),
        Garden => (Ground::Garden, None),
        Building => (Ground::Paving, None),
        Rubble => (Ground::Rubble, None),
        Outside => (Ground::Outside, None),
        Lava | Copper | Silver | Iron | Orichalc | Marble | BlackMarble | Quarry | Monument | Sanctuary => {
            return Vec::new();
        }
    };
    [ground.into()].into_iter().chain(on_it).collect()
}

fn colour(city: &City, terrain: Terrain) -> Colour {
    Colour::hex(match terrain {
        Land if is_desert(city) => 0xE0C890,
        Land => 0xB5C486,
        Meadow => 0xCBC55C,
        Grass => 0x93AE5E,
        Floodplain => 0x6E5A3C,
        Flooded => 0x7FB2C9,
        Beach => 0xE8DAAA,
        Dune => 0xDDB570,
        Scrub => 0x9DA862,
        Shrub => 0x668C48,
        Tree => 0x3C6B3A,
        Marsh => 0x4F8571,
        Water => 0x4A8BBF,
        DeepWater => 0x336CA3,
        Rock => 0x8D8A84,
        Cliff => 0x6D5D50,
        Pinnacle => 0x77726C,
        Slope => 0x86744F,
        Ramp => 0xBFA273,
        Lava => 0xC4452A,
        Ore => 0xD9A528,
        Copper => 0xC0703A,
        Silver => 0xC5CED8,
        Iron => 0x7B4A42,
        Orichalc => 0xD6553F,
        Marble | Quarry => 0xF2F0EA,
        BlackMarble => 0x45434A,
        Road => 0xE6DCC3,
        Highway => 0xC9C4BC,
        Avenue => 0x7CC08A,
        Bridge => 0xA37B50,
        Ferry => 0x9CC7E8,
        Aqueduct | Ditch => 0x7FD0E0,
        Garden => 0x4FB56A,
        Building => 0xB5654A,
        Wall => 0x55504E,
        Monument | Sanctuary => 0xEFD98A,
        Rubble => 0x5E4B43,
        Outside => 0x363B45,
    })
}

pub fn purpose(purpose: Purpose) -> Colour {
    Colour::hex(match purpose {
        Purpose::Housing => 0xD0714B,
        Purpose::Farming => 0xE3B23C,
        Purpose::Industry => 0x7D6A72,
        Purpose::Trade => 0xA9793F,
        Purpose::Services => 0x6FB4CF,
        Purpose::Government => 0x5563B5,
        Purpose::Religion => 0x9A6BC0,
        Purpose::Entertainment => 0xE58FB0,
        Purpose::Ornament => 0x52BD8F,
        Purpose::Military => 0xA8323A,
        Purpose::Monument => 0xF3E3A1,
        Purpose::Other => 0xA39A8E,
    })
}

pub fn point(kind: PointKind) -> Colour {
    Colour::hex(match kind {
        PointKind::Entry => 0x1E7F45,
        PointKind::Exit => 0xB56A00,
        PointKind::RiverEntry => 0x0F7F86,
        PointKind::RiverExit => 0x6B5B2E,
        PointKind::Fishing => 0x1F5FB5,
        PointKind::Invasion => 0xC62828,
        PointKind::SeaInvasion => 0x8236B0,
    })
}
