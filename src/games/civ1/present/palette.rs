//! What each of the game's things is on the map, and its colour in a legend.

use crate::document::{self, Category, Colour, Feature, Glyph, Icon, Plant, Relief, Route, Spot};
use crate::games::civ1::rules::{Change, SiteState};
use crate::games::civ1::terrain::{Special, Terrain};
use crate::games::civ1::world::{Civ, Continent, Improvement, Improvements, UnitKind};
use crate::input::Keyed;

pub const HUT: Colour = Colour::hex(0x7A4A1E);
pub const FOG: Colour = Colour::hex(0x0B0F16);
pub const PLANNED: Colour = Colour::hex(0xFFD23F);
pub const SHARED: Colour = Colour::hex(0xE0483E);
const UNEXPLAINED: Colour = Colour::hex(0xE0218A);

pub fn terrain(terrain: Terrain) -> Colour {
    Colour::hex(match terrain {
        Terrain::Ocean => 0x2F5D8A,
        Terrain::Grassland => 0x7FB25A,
        Terrain::River => 0x5FAFCB,
        Terrain::Plains => 0xB9BA6A,
        Terrain::Forest => 0x3F7A48,
        Terrain::Jungle => 0x2E8F72,
        Terrain::Swamp => 0x5F8578,
        Terrain::Hills => 0x9A8F5E,
        Terrain::Mountains => 0x80766F,
        Terrain::Desert => 0xDFCC94,
        Terrain::Tundra => 0xADB8AE,
        Terrain::Arctic => 0xEAF0F3,
    })
}

pub fn features(terrain: Terrain) -> Vec<Feature> {
    use document::Ground;
    match terrain {
        Terrain::Ocean => vec![Ground::Ocean.into()],
        Terrain::Grassland => vec![Ground::Grassland.into()],
        Terrain::River => vec![Ground::Grassland.into(), Feature::River],
        Terrain::Plains => vec![Ground::Plains.into()],
        Terrain::Forest => vec![Ground::Woodland.into(), Plant::Forest.into()],
        Terrain::Jungle => vec![Ground::Rainforest.into(), Plant::Jungle.into()],
        Terrain::Swamp => vec![Ground::Swamp.into(), Plant::Reeds.into()],
        Terrain::Hills => vec![Ground::Upland.into(), Relief::Hills.into()],
        Terrain::Mountains => vec![Ground::Rock.into(), Relief::Peak.into()],
        Terrain::Desert => vec![Ground::Desert.into(), Relief::Dunes.into()],
        Terrain::Tundra => vec![Ground::Tundra.into()],
        Terrain::Arctic => vec![Ground::Snow.into()],
    }
}

pub fn special(special: Special) -> Category {
    let (icon, rgb) = match special {
        Special::None => return Category::new(special.key(), Colour::CLEAR),
        // Half of all river and grassland has a shield, so it keeps quiet.
        Special::Shield => {
            return Category::new(special.key(), Colour::WHITE.with_alpha(110))
                .symbol(Glyph::Dot.at(Spot::BottomLeft));
        }
        Special::Fish => (Icon::Fish, 0xBFE3F5),
        Special::Horses => (Icon::Horse, 0x8A4B22),
        Special::Game => (Icon::Deer, 0x6B4F2A),
        Special::Gems => (Icon::Gems, 0xC2409A),
        Special::Oil => (Icon::Oil, 0x3B3350),
        Special::Coal => (Icon::Coal, 0x2B2B2B),
        Special::Gold => (Icon::Gold, 0xC08A0A),
        Special::Oasis => (Icon::Oasis, 0x1F8A5B),
        Special::Seals => (Icon::Seal, 0x5C6B80),
    };
    Category::new(special.key(), Colour::hex(rgb)).symbol(icon)
}

pub fn unit(kind: UnitKind) -> Icon {
    match kind {
        UnitKind::Settlers => Icon::Settler,
        UnitKind::Diplomat => Icon::Person,
        UnitKind::Caravan => Icon::Caravan,
        UnitKind::Fighter | UnitKind::Bomber | UnitKind::Nuclear => Icon::Aircraft,
        _ if (UnitKind::Trireme..=UnitKind::Transport).contains(&kind) => Icon::Ship,
        _ => Icon::Soldier,
    }
}

/// The hue that the game gives each slot: red, white, green, blue, yellow, cyan, pink and grey.
pub fn civ(civ: Civ) -> Colour {
    const BY_SLOT: [u32; 8] =
        [0xE0483E, 0xF7F7F7, 0x5FDB5F, 0x5C85FF, 0xF7E24F, 0x4FDDE3, 0xF277E0, 0x9A9A9A];
    Colour::hex(BY_SLOT[civ.index()])
}

pub fn change(change: Change) -> Colour {
    match change {
        Change::Same => Colour::CLEAR,
        Change::NewSite => Colour::hex(0x56E0F0),
        Change::LostSite => Colour::hex(0xD55E00),
        Change::AreaChanged => Colour::hex(0xF0E442),
        Change::Unexplained => UNEXPLAINED,
    }
}

/// Outlines and hatching, so that the land value shows through.
pub fn site_state(state: SiteState) -> Category {
    let (colour, glyph) = match state {
        SiteState::None => return Category::new(state.key(), Colour::CLEAR),
        SiteState::Open => (Colour::WHITE, Glyph::Frame),
        SiteState::Claimed => (Colour::hex(0x1F2A44), Glyph::Hatch),
        SiteState::NearCity => (Colour::hex(0x56B4E9), Glyph::Hatch),
        SiteState::Cleared => (Colour::hex(0x9AA3AD), Glyph::Cross),
        SiteState::Unexplained => (UNEXPLAINED, Glyph::Cross),
    };
    Category::new(state.key(), colour).symbol(glyph)
}

/// Routes and fields are drawn on the land, and at most one work as an icon. A city hides all but routes.
pub fn improvements(set: Improvements) -> Category {
    let colours = set.iter().map(improvement).zip(1_u8..);
    let colour =
        colours.fold(Colour::CLEAR, |mean, (colour, count)| mean.mix(colour, 1.0 / f32::from(count)));
    let mut category = Category::new(set.0.to_string(), colour).names(set.iter().map(Keyed::key));
    let routes = [
        (Improvement::Railroad, Route::Railroad),
        (Improvement::Road, Route::Road),
        (Improvement::City, Route::Road),
    ];
    category
        .features
        .extend(routes.into_iter().find(|&(it, _)| set.contains(it)).map(|(_, it)| Feature::Route(it)));
    if !set.contains(Improvement::City) {
        category
            .features
            .extend(set.contains(Improvement::Irrigation).then_some(Feature::Plant(Plant::Crops)));
        let works = [
            (Improvement::Pollution, Icon::Pollution),
            (Improvement::Fortress, Icon::Fort),
            (Improvement::Mine, Icon::Mine),
        ];
        let work = works.into_iter().find(|&(it, _)| set.contains(it));
        category.symbol = work.map(|(_, icon)| Glyph::Icon(icon).at(Spot::BottomRight));
    }
    category
}

fn improvement(improvement: Improvement) -> Colour {
    Colour::hex(match improvement {
        Improvement::City => 0xFFFFFF,
        Improvement::Irrigation => 0x4FE0E8,
        Improvement::Mine => 0xF5CB3C,
        Improvement::Road => 0x8A4B22,
        Improvement::Railroad => 0x1E1E1E,
        Improvement::Fortress => 0xE0483E,
        Improvement::Pollution => 0xB03FD6,
    })
}

/// Land 1 and ocean 1 are different things, so water keeps to the blues.
pub fn continent(number: Continent, is_ocean: bool) -> Colour {
    let colour = Colour::distinct(number.0.into());
    if is_ocean { colour.mix(Colour::hex(0x1B3A5C), 0.8) } else { colour }
}
