//! The shapes of symbols, and lettering that reads on any ground.

use std::f32::consts::TAU;

use epaint::emath::Align2;
use epaint::text::FontsView;
use epaint::{Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::palette::{INK, ink_on};
use crate::document::Glyph;

/// A glyph that fills a circle of this radius.
pub(super) fn glyph(
    glyph: &Glyph,
    centre: Pos2,
    radius: f32,
    colour: Color32,
    fonts: &mut FontsView<'_>,
) -> Shape {
    let opacity = f32::from(colour.a()) / 255.0;
    let rim = Stroke::new((radius / 7.0).clamp(0.5, 1.5), INK.gamma_multiply(0.8 * opacity));
    let line = Stroke::new((radius / 4.0).clamp(1.0, 3.0), colour);
    let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * radius;
    let points = |corners: &[(f32, f32)]| corners.iter().map(at).collect::<Vec<_>>();
    let solid = |corners: &[(f32, f32)]| Shape::convex_polygon(points(corners), colour, rim);
    let plain = |corners: &[(f32, f32)], colour: Color32| {
        Shape::convex_polygon(points(corners), colour, Stroke::NONE)
    };
    let disc = |radius: f32| {
        Shape::Circle(epaint::CircleShape { center: centre, radius, fill: colour, stroke: rim })
    };
    let rimmed = |shape: &dyn Fn(Stroke) -> Shape| {
        Shape::Vec(vec![shape(Stroke::new(line.width + 2.0 * rim.width, rim.color)), shape(line)])
    };
    let tree = |x: f32, y: f32| plain(&[(x, y - 0.62), (x + 0.44, y + 0.42), (x - 0.44, y + 0.42)], colour);
    match glyph {
        Glyph::Dot => Shape::circle_filled(centre, radius * 0.62, colour),
        Glyph::Ring => rimmed(&|stroke| {
            Shape::circle_stroke(centre, radius * 0.85 - stroke.width / 2.0 + line.width / 2.0, stroke)
        }),
        Glyph::Square => solid(&[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]),
        Glyph::Diamond => solid(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]),
        Glyph::Triangle => solid(&[(0.0, -0.95), (0.95, 0.75), (-0.95, 0.75)]),
        Glyph::House => solid(&[(0.0, -1.0), (0.85, -0.15), (0.85, 0.85), (-0.85, 0.85), (-0.85, -0.15)]),
        Glyph::Star => star(centre, radius * 1.15, colour, rim),
        Glyph::Cross => rimmed(&|stroke| {
            let arm = |x: f32| Shape::line_segment([at(&(x, -0.7)), at(&(-x, 0.7))], stroke);
            Shape::Vec(vec![arm(0.7), arm(-0.7)])
        }),
        Glyph::Hill => plain(
            &[(-1.15, 0.7), (-0.7, -0.05), (-0.3, -0.4), (0.3, -0.4), (0.7, -0.05), (1.15, 0.7)],
            colour,
        ),
        Glyph::Peak => Shape::Vec(vec![
            plain(&[(0.0, -1.05), (1.15, 0.95), (-1.15, 0.95)], colour),
            plain(
                &[(0.0, -1.05), (0.42, -0.32), (0.0, -0.12), (-0.42, -0.32)],
                Color32::WHITE.gamma_multiply(opacity),
            ),
        ]),
        Glyph::Trees => Shape::Vec(vec![tree(0.0, -0.45), tree(-0.55, 0.5), tree(0.55, 0.5)]),
        Glyph::Frame => rimmed(&|stroke| {
            Shape::closed_line(points(&[(-1.2, -1.2), (1.2, -1.2), (1.2, 1.2), (-1.2, 1.2)]), stroke)
        }),
        Glyph::Icon(_) => disc(radius),
        Glyph::Hatch => {
            hatch([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|corner| at(&corner)), colour)
        }
        Glyph::Badge(letters) => {
            let size = (radius * [1.5, 1.15, 0.85][letters.chars().count().clamp(1, 3) - 1]).round();
            let ink = ink_on(colour.to_opaque()).gamma_multiply(opacity);
            let text =
                (size >= 7.0).then(|| lettering(letters, centre, Align2::CENTER_CENTER, size, ink, fonts));
            Shape::Vec([disc(radius)].into_iter().chain(text).collect())
        }
    }
}

fn star(centre: Pos2, radius: f32, colour: Color32, rim: Stroke) -> Shape {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
        centre + Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25)) * reach
    };
    // A star is not convex, so it is filled as five kites.
    let kite = |tip: u8| {
        Shape::convex_polygon(
            vec![centre, corner(tip + 9), corner(tip), corner(tip + 1)],
            colour,
            Stroke::NONE,
        )
    };
    let heart = Shape::circle_filled(centre, radius * 0.45, colour);
    let outline = Shape::closed_line((0..10).map(corner).collect(), rim);
    Shape::Vec([0, 2, 4, 6, 8].map(kite).into_iter().chain([heart, outline]).collect())
}

/// Lines across a cell that run on into its neighbours' lines.
pub(super) fn hatch([a, b, c, d]: [Pos2; 4], colour: Color32) -> Shape {
    let stroke = Stroke::new((a.distance(b) / 10.0).clamp(1.0, 3.0), colour);
    let lines = [[b, d], [a.lerp(b, 0.5), a.lerp(d, 0.5)], [b.lerp(c, 0.5), d.lerp(c, 0.5)]];
    Shape::Vec(lines.map(|line| Shape::line_segment(line, stroke)).into())
}

/// A legend entry's sample: its glyph, or else a patch of its colour.
pub fn swatch(shape: Option<&Glyph>, rect: Rect, colour: Color32, fonts: &mut FontsView<'_>) -> Shape {
    let Some(shape) = shape else {
        let edge = Stroke::new(1.0, Color32::from_gray(128).gamma_multiply(0.5));
        return Shape::Rect(epaint::RectShape::new(rect, 3.0, colour, edge, StrokeKind::Inside));
    };
    let (ground, share) = match shape {
        Glyph::Badge(_) => (Color32::TRANSPARENT, 0.52),
        _ => (Color32::from_gray(if colour.to_opaque().intensity() < 0.4 { 190 } else { 84 }), 0.36),
    };
    Shape::Vec(vec![
        Shape::rect_filled(rect, 3.0, ground),
        glyph(shape, rect.center(), rect.height() * share, colour, fonts),
    ])
}

pub(super) fn lettering(
    text: &str,
    at: Pos2,
    anchor: Align2,
    size: f32,
    colour: Color32,
    fonts: &mut FontsView<'_>,
) -> Shape {
    let galley = fonts.layout_no_wrap(text.to_owned(), FontId::proportional(size), colour);
    Shape::galley(anchor.anchor_size(at, galley.size()).min, galley, colour)
}

/// White text on a dark plate, and the room that it takes.
pub(super) fn plate(
    text: &str,
    at: Pos2,
    anchor: Align2,
    size: f32,
    fonts: &mut FontsView<'_>,
) -> (Rect, Shape) {
    let galley = fonts.layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::WHITE);
    let padding = vec2(3.0, 0.5);
    let rect = anchor.anchor_size(at, galley.size() + 2.0 * padding);
    let ground = Shape::rect_filled(rect, 3.0, INK.gamma_multiply(0.8));
    (rect, Shape::Vec(vec![ground, Shape::galley(rect.min + padding, galley, Color32::WHITE)]))
}
