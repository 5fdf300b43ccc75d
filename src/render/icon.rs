//! Tilescope's icon: a lens over a few squares of map.

use epaint::{Color32, ColorImage, Rect, Shape, Stroke, Vec2, pos2};

use super::{BACKDROP, canvas};

pub fn icon(side: usize) -> ColorImage {
    let unit = side as f32 / 32.0;
    let at = |x: f32, y: f32| pos2(x, y) * unit;
    let (sea, grass, sand, heat) =
        ([0x2F, 0x6D, 0xB5], [0x5F, 0xA8, 0x4A], [0xE0, 0xC8, 0x7A], [0xF9, 0x8E, 0x09]);
    let mut shapes =
        vec![Shape::rect_filled(Rect::from_min_max(at(0.5, 0.5), at(31.5, 31.5)), 6.0 * unit, BACKDROP)];
    for (index, [red, green, blue]) in (0_u8..).zip([sea, grass, grass, sea, heat, sand, sea, sea, grass]) {
        let corner = at(3.5 + 8.6 * f32::from(index % 3), 3.5 + 8.6 * f32::from(index / 3));
        let square = Rect::from_min_size(corner, Vec2::splat(7.8 * unit));
        shapes.push(Shape::rect_filled(square, 1.4 * unit, Color32::from_rgb(red, green, blue)));
    }
    for (width, colour) in [(4.0, BACKDROP), (2.2, Color32::WHITE)] {
        shapes.push(Shape::line_segment(
            [at(21.5, 21.5), at(27.5, 27.5)],
            Stroke::new((width + 0.8) * unit, colour),
        ));
        shapes.push(Shape::circle_stroke(
            at(16.0, 16.0),
            (7.6 - width / 2.0) * unit,
            Stroke::new(width * unit, colour),
        ));
    }
    let mut image = ColorImage::filled([side, side], Color32::TRANSPARENT);
    canvas::draw(&mut image, shapes, Rect::EVERYTHING, &canvas::fonts());
    image
}
