//! What follows the pointer: the cell or region in question, the cells that contribute to it, and a ghost.

use std::collections::BTreeMap;

use epaint::{Color32, Rect};
use kurbo::{BezPath, Circle, Point, Shape};

use super::art::{Art, Lettering, Pen};
use super::camera::Lens;
use super::marks::{self, area_outline, cased, polyline};
use super::theme::{INK, PLANNED, hex};
use crate::document::{Ghost, Mark, RegionId, Regions, Row};
use crate::grid::{Cell, CellRect, MapPoint};

const GAIN: Color32 = hex(0xD9F8FF);
const LOSS: Color32 = hex(0xFFB38A);
const REFUSED: Color32 = hex(0xF0483E);

pub type Segment = [MapPoint; 2];

pub fn rect_outline(cells: CellRect) -> Vec<Segment> {
    let [nw, ne, se, sw] = cells.corners();
    vec![[nw, ne], [ne, se], [se, sw], [sw, nw]]
}

/// The edges of the region, with straight runs joined.
pub fn region_outline(regions: &Regions, id: RegionId) -> Vec<Segment> {
    let Some(bounds) = regions.get(id).map(|region| region.bounds) else { return Vec::new() };
    let has = |x: u32, y: u32| bounds.contains(Cell::new(x, y)) && regions.ids()[Cell::new(x, y)] == id.0;
    let point = |x: u32, y: u32| MapPoint::new(x as f32, y as f32);
    let mut segments = Vec::new();
    // For each column, the row at which the line down its west side began.
    let mut descending = vec![None; bounds.width as usize + 1];
    for y in bounds.top..=bounds.bottom() {
        let (mut across, mut west) = (None, false);
        for (x, descending) in (bounds.left..).zip(&mut descending) {
            let here = has(x, y);
            if here != has(x, y.wrapping_sub(1)) {
                across.get_or_insert(x);
            } else if let Some(from) = across.take() {
                segments.push([point(from, y), point(x, y)]);
            }
            if here != std::mem::replace(&mut west, here) {
                descending.get_or_insert(y);
            } else if let Some(from) = descending.take() {
                segments.push([point(x, from), point(x, y)]);
            }
        }
    }
    segments
}

fn point(at: epaint::Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn quad(lens: &Lens, cells: CellRect) -> BezPath {
    let mut path = polyline(lens.corners(cells).map(point));
    path.close_path();
    path
}

fn is_in_view(lens: &Lens, cells: CellRect) -> bool {
    lens.viewport.intersects(Rect::from_points(&lens.corners(cells)))
}

/// A bright line on a dark one, which shows on any ground.
pub fn outline(pen: &mut impl Pen, lens: &Lens, segments: &[Segment], colour: Color32) {
    let width: f32 = if lens.zoom() < 1.5 { 1.2 } else { 2.0 };
    for (width, colour) in [(width + 2.0, INK), (width, colour)] {
        let mut path = BezPath::new();
        for [from, to] in segments.iter().map(|&segment| lens.together(segment)) {
            if lens.viewport.intersects(Rect::from_two_pos(from, to)) {
                // Lengthened to meet its neighbours in a square corner.
                let cap = (to - from).normalized() * (width - 1.0) / 2.0;
                path.extend(polyline([from - cap, to + cap].map(point)));
            }
        }
        pen.stroke(&path, width.into(), colour);
    }
}

/// Lights up the cells that the rows name, each with the sum of its amounts.
pub fn rows<'a>(pen: &mut impl Pen, lens: &Lens, rows: impl Iterator<Item = &'a Row>) {
    let mut sums: BTreeMap<[u32; 4], Option<i64>> = BTreeMap::new();
    for (row, cells) in rows.filter_map(|row| Some((row, row.cells?))) {
        let sum = sums.entry([cells.left, cells.top, cells.width, cells.height]).or_default();
        *sum = row.amount.map(|amount| amount + sum.unwrap_or(0)).or(*sum);
    }
    for ([left, top, width, height], sum) in sums {
        lit(pen, lens, CellRect { left, top, width, height }, sum);
    }
}

fn lit(pen: &mut impl Pen, lens: &Lens, cells: CellRect, amount: Option<i64>) {
    if !is_in_view(lens, cells) {
        return;
    }
    if amount.is_none() {
        // A wash would make it look disabled.
        return cased(pen, &quad(lens, cells), 2.0, GAIN);
    }
    let colour = if amount.is_some_and(|amount| amount < 0) { LOSS } else { GAIN };
    let room = f64::from(lens.zoom() * cells.width.min(cells.height) as f32);
    let written = amount.map(|amount| Lettering::new(&amount.to_string(), colour));
    let written =
        written.map(|text| ((room * 0.44).clamp(9.0, 20.0).min(room * 0.9 / text.width()).floor(), text));
    let (written, shape) = (written.filter(|(size, _)| *size >= 7.0), quad(lens, cells));
    pen.fill(&shape, if written.is_some() { INK.gamma_multiply(0.66) } else { colour.gamma_multiply(0.3) });
    pen.stroke(&shape, 1.0, colour.gamma_multiply(0.6));
    if let Some((size, text)) = written {
        pen.stamp(&Art::Text(text).sized(size), point(lens.screen_from_map(cells.centre())));
    }
}

pub fn draw_marks(pen: &mut impl Pen, lens: &Lens, all: &[Mark]) {
    for mark in all {
        let middle = marks::bounds(mark, lens.camera.plane).center();
        marks::draw(pen, &lens.placement_near(MapPoint::new(middle.x as f32, middle.y as f32)), mark);
    }
}

pub fn ghost(pen: &mut impl Pen, lens: &Lens, ghost: &Ghost) {
    let colour = if ghost.refusal.is_some() { REFUSED } else { PLANNED };
    let mut wash = |cells: &[Cell], colour: Color32| {
        // Neighbours in a row become one shape, so that a large area stays cheap.
        for run in cells.chunk_by(|a, b| (a.x + 1, a.y) == (b.x, b.y)) {
            pen.fill(&quad(lens, CellRect::new(run[0], run.len() as u32, 1)), colour);
        }
    };
    wash(&ghost.area, colour.gamma_multiply(0.2));
    wash(&ghost.conflicts, REFUSED.gamma_multiply(0.36));
    ghost.amounts.iter().for_each(|&(cell, amount)| lit(pen, lens, cell.into(), Some(amount)));
    if let Some(first) = ghost.area.first() {
        cased(pen, &area_outline(&ghost.area, &lens.placement_near(first.centre()), 0.04), 2.2, colour);
    }
    draw_marks(pen, lens, &ghost.marks);
}

/// A measuring line from `from`, `offset` cells long, and the same again from the far side of a seam.
pub fn ruler(pen: &mut impl Pen, lens: &Lens, [from, to]: [Cell; 2], offset: (i32, i32), text: &str) {
    let (start, end) = (from.centre(), to.centre());
    let moved =
        |at: MapPoint, sign: f32| MapPoint::new(at.x + sign * offset.0 as f32, at.y + sign * offset.1 as f32);
    for (near, other) in [(start, moved(start, 1.0)), (end, moved(end, -1.0))] {
        let placement = lens.placement_near(near);
        cased(pen, &polyline([near, other].map(|at| placement.point(at))), 2.0, Color32::WHITE);
    }
    for at in [start, end].map(|at| point(lens.screen_from_map(at))) {
        pen.fill(&Circle::new(at, 5.0).to_path(0.1), INK);
        pen.fill(&Circle::new(at, 3.5).to_path(0.1), Color32::WHITE);
    }
    pen.stamp(&marks::name(text, 15.0), point(lens.screen_from_map(end)) - (0.0, 19.0));
}

pub fn compass_area(lens: &Lens) -> Rect {
    Rect::from_center_size(lens.viewport.right_top() + epaint::vec2(-32.0, 32.0), epaint::Vec2::splat(44.0))
}

/// An arrow in the viewport's corner, for a game whose north is the grid's top left corner.
pub fn compass(pen: &mut impl Pen, lens: &Lens) {
    let centre = point(compass_area(lens).center());
    let north = point(lens.camera.plane.plane_from_map(MapPoint::new(-1.0, -1.0))).to_vec2().normalize();
    let tip = [north * 20.0, north * 9.0 + north.turn_90() * 6.0, north * 9.0 - north.turn_90() * 6.0];
    pen.fill(&Circle::new(centre, 22.0).to_path(0.1), INK.gamma_multiply(0.8));
    pen.fill(&polyline(tip.map(|corner| centre + corner)), Color32::WHITE);
    pen.stamp(&Art::Text(Lettering::new("N", Color32::WHITE)).sized(14.0), centre - north * 2.0);
}
