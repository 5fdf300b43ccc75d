//! The colours that terrain.txt does not give.

use crate::document::{Category, Colour, Ground, Severity};
use crate::games::eu4::geography::Level;
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::rules::{Closeness, Holder, Loss, Origin, Survey};
use crate::games::eu4::terrain::Terrain;
use crate::games::eu4::world::{Kind, World};

pub const SEA: Colour = Colour::hex(0x4A7BA6);
const INLAND_SEA: Colour = Colour::hex(0x5F92BC);
pub const PAPER: Colour = Colour::hex(0xF4F1E8);
pub const PALE_SEA: Colour = Colour::hex(0xC3DAEA);
pub const GREY: Colour = Colour::hex(0x6B6F76);
const UNCLAIMED: Colour = Colour::hex(0xD9D3C0);
const WASTE: Colour = Colour::hex(0xA9A69C);
pub const TEMPERATE: Colour = Colour::hex(0xC9D6B0);
pub const STRAIT: Colour = Colour::hex(0xD7263D);
/// Laid over what an overlay is not about.
pub const SHADE: Colour = Colour::hex(0x14171C).with_alpha(170);
/// As [`SHADE`], where what lies beneath should stay readable.
pub const VEIL: Colour = Colour::hex(0xF4F1E8).with_alpha(150);
pub const FAULT: Colour = Colour::hex(0xFF2D6F);
pub const RIVER: Colour = Colour::hex(0x1F6BFF);
pub const AMBER: Colour = Colour::hex(0xE69F00);
pub const SKY: Colour = Colour::hex(0x56B4E9);
pub const GOAL: Colour = Colour::hex(0x1B9E4B);

pub fn of(colour: Rgb) -> Colour {
    Colour::hex(colour.0)
}

/// The file's own colour for land. Its ocean is white, which cannot be told from glaciers, so water is blue.
pub fn terrain(world: &World, terrain: impl Into<Option<Terrain>>) -> Colour {
    let Some(terrain) = terrain.into() else { return FAULT };
    let category = &world.terrains[terrain];
    match category.colour.map(of) {
        Some(Colour::WHITE) | None if category.is_water => SEA,
        Some(own) if category.is_water => INLAND_SEA.mix(own, 0.08),
        Some(own) => own,
        None => Colour::distinct(terrain.0.into()),
    }
}

pub fn kind(kind: Kind) -> Colour {
    match kind {
        Kind::Land => Colour::hex(0xC9C19A),
        Kind::Sea => SEA,
        Kind::Lake => SKY,
        Kind::Wasteland => GREY,
    }
}

pub fn origin(origin: Origin) -> Colour {
    match origin {
        Origin::Automatic => Colour::hex(0x2FA88A),
        Origin::Override => AMBER,
        Origin::None => FAULT,
    }
}

pub fn holder(holder: Holder) -> Colour {
    match holder {
        Holder::Player => Colour::hex(0x0B6FB8),
        Holder::Subject => Colour::hex(0x3CC3D8),
        Holder::Other => Colour::hex(0xE8500F),
        Holder::Nobody => Colour::hex(0xF5D000),
    }
}

pub fn loss(loss: Loss) -> Colour {
    match loss {
        Loss::River => RIVER,
        Loss::Ineligible => Colour::hex(0x1B2A3D),
        Loss::SilentTree => Colour::hex(0x9B6FD0),
        Loss::UnmappedTree => Colour::hex(0xFF9EC0),
        Loss::UnmappedGround => FAULT,
    }
}

pub fn terrain_categories(world: &World) -> Vec<Category> {
    let categories = world.terrains.iter().map(|(own, category)| {
        let plain = Category::new(&category.key, terrain(world, own));
        if category.is_water { plain.feature(Ground::Ocean) } else { plain }
    });
    categories.collect()
}

/// A province's fill on a map of countries or regions, given the colour of the one that it is in.
pub fn on_the_atlas(kind: Kind, own: Option<Colour>) -> Colour {
    match (kind, own) {
        (Kind::Sea | Kind::Lake, _) => own.map_or(SEA, |own| SEA.mix(own, 0.1)),
        (_, Some(own)) => own,
        (Kind::Wasteland, None) => WASTE,
        (Kind::Land, None) => UNCLAIMED,
    }
}

/// The fill of the nth area or region.
pub fn quiet(place: usize) -> Colour {
    Colour::distinct(place).mix(PAPER, 0.35)
}

/// The save's own colour for it, or else one that its tag settles.
pub fn country(survey: &Survey, tag: &str) -> Colour {
    let own = survey.options.campaign.as_ref().and_then(|campaign| campaign.save.countries.get(tag)?.colour);
    own.map_or_else(|| quiet(tag.bytes().fold(0, |sum, letter| (sum * 37 + usize::from(letter)) % 9973)), of)
}

/// In the order of the level's keys.
pub fn climate(level: Level) -> [Colour; 3] {
    match level {
        Level::Winter => [0xCFE3F2, 0x9A9BD6, 0x5B3F9E],
        Level::Monsoon => [0x8FD3C1, 0x2E9E8F, 0x0A5753],
        _ => [0x2F8F4E, 0xE8BE5A, 0xF2F6FA],
    }
    .map(Colour::hex)
}

pub fn closeness(closeness: Closeness) -> Colour {
    Colour::hex(match closeness {
        Closeness::Tie => 0x7A0177,
        Closeness::Close => 0xE8380D,
        Closeness::Fair => 0xFDB44B,
        Closeness::Safe => 0xA9CDB0,
        Closeness::Overridden => 0xECE8DC,
    })
}

pub fn severity(severity: Severity) -> Colour {
    match severity {
        Severity::Error => FAULT,
        Severity::Warning => Colour::hex(0xF08C00),
        Severity::Note => Colour::hex(0x2B7FD0),
    }
}
