//! The colours that terrain.txt does not give.

use crate::document::Colour;
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::rules::{Holder, Loss, Origin};
use crate::games::eu4::terrain::Terrain;
use crate::games::eu4::world::{Kind, World};

pub const SEA: Colour = Colour::hex(0x27476B);
const INLAND_SEA: Colour = Colour::hex(0x36608C);
pub const PAPER: Colour = Colour::hex(0xF4F1E8);
pub const PALE_SEA: Colour = Colour::hex(0xC3DAEA);
pub const GREY: Colour = Colour::hex(0x6B6F76);
pub const BORDER: Colour = Colour::hex(0x101418).with_alpha(200);
/// Laid over what an overlay is not about.
pub const SHADE: Colour = Colour::hex(0x14171C).with_alpha(170);
pub const FAULT: Colour = Colour::hex(0xFF2D6F);
pub const RIVER: Colour = Colour::hex(0x1F6BFF);
pub const AMBER: Colour = Colour::hex(0xE69F00);
pub const SKY: Colour = Colour::hex(0x56B4E9);
pub const GOAL: Colour = Colour::hex(0xF0E442);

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
        Holder::Player => Colour::hex(0x1FC98E),
        Holder::Subject => SKY,
        Holder::Other => Colour::hex(0xF26B21),
        Holder::Nobody => GOAL,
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
