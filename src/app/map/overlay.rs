//! What follows the pointer, drawn over the map by the same code as the map's own marks.

use egui::epaint::PathShape;
use egui::{Color32, Painter, Pos2, Stroke, pos2};
use kurbo::{BezPath, PathEl, Point};

use crate::app::icons;
use crate::document::{Ghost, Mark, Row};
use crate::grid::Cell;
use crate::render::highlight::{self, Segment};
use crate::render::{Lens, Pen, Sprite};

pub fn ghost(painter: &Painter, lens: &Lens, ghost: &Ghost) {
    highlight::ghost(&mut Shapes(painter), lens, ghost);
}

pub fn marks(painter: &Painter, lens: &Lens, marks: &[Mark]) {
    highlight::draw_marks(&mut Shapes(painter), lens, marks);
}

pub fn lit_rows<'a>(painter: &Painter, lens: &Lens, rows: impl Iterator<Item = &'a Row>) {
    highlight::rows(&mut Shapes(painter), lens, rows);
}

pub fn outline(painter: &Painter, lens: &Lens, segments: &[Segment], colour: Color32) {
    highlight::outline(&mut Shapes(painter), lens, segments, colour);
}

pub fn ruler(painter: &Painter, lens: &Lens, from: Cell, to: Cell, offset: (i32, i32), text: &str) {
    highlight::ruler(&mut Shapes(painter), lens, [from, to], offset, text);
}

pub fn compass(painter: &Painter, lens: &Lens) {
    highlight::compass(&mut Shapes(painter), lens);
}

/// A pen that makes egui's shapes.
struct Shapes<'a>(&'a Painter);

fn position(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

/// Each part of the path as points, and whether it is closed.
fn parts(path: &BezPath) -> Vec<(Vec<Pos2>, bool)> {
    let mut parts: Vec<(Vec<Pos2>, bool)> = Vec::new();
    kurbo::flatten(path, 0.15, |element| match (element, parts.last_mut()) {
        (PathEl::MoveTo(point), _) => parts.push((vec![position(point)], false)),
        (PathEl::LineTo(point), Some((points, _))) => points.push(position(point)),
        (PathEl::ClosePath, Some((_, is_closed))) => *is_closed = true,
        _ => {}
    });
    // egui makes spikes of points that coincide.
    for (points, is_closed) in &mut parts {
        points.dedup_by(|a, b| a.distance(*b) < 0.05);
        if *is_closed && points.len() > 1 && points[0].distance(points[points.len() - 1]) < 0.05 {
            points.pop();
        }
    }
    parts
}

impl Pen for Shapes<'_> {
    fn fill(&mut self, path: &BezPath, colour: Color32) {
        for (points, _) in parts(path) {
            self.0.add(PathShape::convex_polygon(points, colour, Stroke::NONE));
        }
    }

    fn stroke(&mut self, path: &BezPath, width: f64, colour: Color32) {
        let stroke = Stroke::new(width as f32, colour);
        let line = |(points, is_closed)| match is_closed {
            true => PathShape::closed_line(points, stroke).into(),
            false => PathShape::line(points, stroke).into(),
        };
        self.0.extend(parts(path).into_iter().map(line));
    }

    fn stamp(&mut self, sprite: &Sprite, at: Point) {
        icons::stamp(self.0, sprite, position(at));
    }
}
