//! The ground that a map lies on, and the few colours that all of the renderer shares.

use epaint::Color32;

use crate::document::Colour;
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Theme {
        Dark = "dark",
        Light = "light",
    }
}

impl Theme {
    fn pick(self, dark: u32, light: u32) -> Color32 {
        hex(if self == Self::Dark { dark } else { light })
    }

    /// Around the map.
    pub fn backdrop(self) -> Color32 {
        self.pick(0x16191E, 0xF6F4EE)
    }

    pub(super) fn text(self) -> Color32 {
        self.pick(0xEEF0F3, 0x1D2127)
    }

    pub(super) fn weak_text(self) -> Color32 {
        self.pick(0x98A1AE, 0x666D77)
    }

    pub(super) fn warning(self) -> Color32 {
        self.pick(0xF2C15A, 0x8F5A00)
    }
}

/// Lines and lettering that must show on any colour.
pub(super) const INK: Color32 = hex(0x171B22);
/// The discs that icons stand on, and the halo of dark lettering.
pub(super) const PAPER: Color32 = hex(0xFFFCF2);
/// What the user has planned.
pub(super) const PLANNED: Color32 = hex(0xFFD23F);

/// From `0xRRGGBB`.
pub(super) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub fn colour32(colour: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(colour.red, colour.green, colour.blue, colour.alpha)
}

/// Dark or white, whichever reads better on `background`.
pub(super) fn ink_on(background: Color32) -> Color32 {
    if background.to_opaque().intensity() > 0.56 { INK } else { Color32::WHITE }
}

pub(super) fn darker(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::from_black_alpha(colour.a()), share)
}

pub(super) fn lighter(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE.gamma_multiply_u8(colour.a()), share)
}
