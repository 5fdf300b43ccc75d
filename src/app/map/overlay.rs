//! What follows the pointer, over the map.

use egui::{Color32, Painter};

use crate::document::{Ghost, Mark, Row};
use crate::grid::Cell;
use crate::render::Lens;
use crate::render::highlight::{self, Segment};

pub fn ghost(painter: &Painter, lens: &Lens, ghost: &Ghost) {
    let colour = if ghost.refusal.is_some() { Color32::RED } else { Color32::YELLOW };
    ghost.area.iter().for_each(|&cell| outline(painter, lens, &highlight::rect_outline(cell.into()), colour));
}

pub fn marks(_: &Painter, _: &Lens, _: &[Mark]) {}

pub fn lit_rows<'a>(painter: &Painter, lens: &Lens, rows: impl Iterator<Item = &'a Row>) {
    painter.extend(painter.fonts_mut(|fonts| highlight::contributions(rows, lens, fonts)));
}

pub fn outline(painter: &Painter, lens: &Lens, segments: &[Segment], colour: Color32) {
    painter.extend(highlight::outlined(segments, lens, colour));
}

pub fn ruler(painter: &Painter, lens: &Lens, from: Cell, to: Cell, offset: (i32, i32), text: &str) {
    painter.extend(painter.fonts_mut(|fonts| highlight::ruler(from, to, offset, text, lens, fonts)));
}

pub fn compass(painter: &Painter, lens: &Lens) {
    painter.extend(painter.fonts_mut(|fonts| highlight::compass(lens, fonts)));
}
