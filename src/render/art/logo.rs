//! Tilescope's icon: a lens over a few squares of map.

use epaint::{Color32, ColorImage};
use kurbo::{Circle, Line, Point, Rect, Shape};

use super::surface::Surface;
use crate::render::theme::{Theme, hex};

pub fn icon(side: usize) -> ColorImage {
    let mut surface = Surface::new([side as u16; 2], Point::ZERO, side as f64 / 32.0);
    let backdrop = Theme::Dark.backdrop();
    surface.fill(&Rect::new(0.5, 0.5, 31.5, 31.5).to_rounded_rect(6.0).to_path(0.01), backdrop);
    let (sea, grass, sand, heat) = (0x2F6DB5, 0x5FA84A, 0xE0C87A, 0xF98E09);
    for (index, rgb) in (0_u8..).zip([sea, grass, grass, sea, heat, sand, sea, sea, grass]) {
        let corner = (3.5 + 8.6 * f64::from(index % 3), 3.5 + 8.6 * f64::from(index / 3));
        surface
            .fill(&Rect::from_origin_size(corner, (7.8, 7.8)).to_rounded_rect(1.4).to_path(0.01), hex(rgb));
    }
    for (width, colour) in [(4.0, backdrop), (2.2, Color32::WHITE)] {
        surface.stroke(&Line::new((21.8, 21.8), (27.0, 27.0)).to_path(0.01), width + 0.8, colour);
        surface.stroke(&Circle::new((16.0, 16.0), 7.6).to_path(0.01), width, colour);
    }
    surface.finish()
}
