//! What follows the pointer: the cell or region in question, and the cells that contribute to it.

use std::collections::BTreeMap;

use epaint::emath::Align2;
use epaint::text::FontsView;
use epaint::{Color32, Rect, Shape, Stroke, vec2};

use super::Lens;
pub use super::edges::Segment;
use super::edges::{edges, stroked};
use super::glyph::{lettering, plate};
use super::palette::INK;
use crate::document::{RegionId, Regions, Row};
use crate::grid::{Cell, CellRect, MapPoint};

const GAIN: Color32 = Color32::from_rgb(0xC8, 0xF7, 0xFF);
const LOSS: Color32 = Color32::from_rgb(0xFF, 0xB3, 0x8A);

pub fn rect_outline(cells: CellRect) -> Vec<Segment> {
    let [nw, ne, se, sw] = cells.corners();
    vec![[nw, ne], [ne, se], [se, sw], [sw, nw]]
}

pub fn region_outline(regions: &Regions, id: RegionId) -> Vec<Segment> {
    let Some(region) = regions.get(id) else { return Vec::new() };
    edges(region.bounds, regions.ids().size(), |first, row| {
        let ids = &regions.ids().row(first.y)[first.x as usize..];
        row.iter_mut().zip(ids).for_each(|(inside, &other)| *inside = (other == id.0).into());
    })
}

/// A bright line on a dark one, which shows on any ground.
pub fn outlined(segments: &[Segment], lens: &Lens, colour: Color32) -> Vec<Shape> {
    let width = if lens.zoom() < 1.5 { 1.2 } else { 2.0 };
    stroked(segments, lens, Stroke::new(width + 2.0, INK))
        .chain(stroked(segments, lens, Stroke::new(width, colour)))
        .collect()
}

/// Lights up the cells that the rows name, each with the sum of its amounts.
pub fn contributions<'a>(
    rows: impl Iterator<Item = &'a Row>,
    lens: &Lens,
    fonts: &mut FontsView<'_>,
) -> Vec<Shape> {
    let mut sums: BTreeMap<[u32; 4], Option<i64>> = BTreeMap::new();
    for (row, cells) in rows.filter_map(|row| Some((row, row.cells?))) {
        let sum = sums.entry([cells.left, cells.top, cells.width, cells.height]).or_default();
        *sum = row.amount.map(|amount| amount + sum.unwrap_or(0)).or(*sum);
    }
    let (mut shapes, mut amounts) = (Vec::new(), Vec::new());
    for ([left, top, width, height], sum) in sums {
        let cells = CellRect { left, top, width, height };
        let colour = if sum.is_some_and(|sum| sum < 0) { LOSS } else { GAIN };
        let (centre, room) = (lens.screen_from_map(cells.centre()), lens.zoom() * width.min(height) as f32);
        let text = sum.map(|sum| sum.to_string()).unwrap_or_default();
        let size = (room * 0.48).clamp(9.0, 20.0).min(room / (0.56 * text.len() as f32)).floor();
        let written = sum.is_some() && size >= 7.0;
        let fill = if written { INK.gamma_multiply(0.6) } else { colour.gamma_multiply(0.3) };
        shapes.push(Shape::convex_polygon(
            lens.corners(cells).into(),
            fill,
            Stroke::new(1.0, colour.gamma_multiply(0.75)),
        ));
        if written {
            amounts.push(lettering(&text, centre, Align2::CENTER_CENTER, size, colour, fonts));
        }
    }
    shapes.extend(amounts);
    shapes
}

/// The part of the screen that the rows light up.
pub fn bounds<'a>(rows: impl Iterator<Item = &'a Row>, lens: &Lens) -> Rect {
    Rect::from_points(
        &rows.filter_map(|row| row.cells).flat_map(|cells| lens.corners(cells)).collect::<Vec<_>>(),
    )
}

/// A measuring line from `from`, `offset` cells long, and the same again from the far side of a seam.
pub fn ruler(
    from: Cell,
    to: Cell,
    offset: (i32, i32),
    text: &str,
    lens: &Lens,
    fonts: &mut FontsView<'_>,
) -> Vec<Shape> {
    let moved = |point: MapPoint, sign: f32| {
        MapPoint::new(point.x + sign * offset.0 as f32, point.y + sign * offset.1 as f32)
    };
    let (start, end) = (from.centre(), to.centre());
    let mut shapes = outlined(&[[start, moved(start, 1.0)], [moved(end, -1.0), end]], lens, Color32::WHITE);
    for point in [start, end].map(|point| lens.screen_from_map(point)) {
        shapes.extend([
            Shape::circle_filled(point, 5.0, INK),
            Shape::circle_filled(point, 3.5, Color32::WHITE),
        ]);
    }
    shapes
        .push(plate(text, lens.screen_from_map(end) - vec2(0.0, 10.0), Align2::CENTER_BOTTOM, 14.0, fonts).1);
    shapes
}

/// An arrow in the viewport's corner, for a game whose north is the grid's top left corner.
pub fn compass(lens: &Lens, fonts: &mut FontsView<'_>) -> Vec<Shape> {
    let centre = lens.viewport.right_top() + vec2(-32.0, 32.0);
    let north = lens.camera.projection.plane_from_map(MapPoint::new(-1.0, -1.0)).to_vec2().normalized();
    let tip = [north * 20.0, north * 9.0 + north.rot90() * 6.0, north * 9.0 - north.rot90() * 6.0];
    vec![
        Shape::circle_filled(centre, 22.0, INK.gamma_multiply(0.8)),
        Shape::convex_polygon(tip.map(|corner| centre + corner).into(), Color32::WHITE, Stroke::NONE),
        lettering("N", centre - north * 2.0, Align2::CENTER_CENTER, 15.0, Color32::WHITE, fonts),
    ]
}
