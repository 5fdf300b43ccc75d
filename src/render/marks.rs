//! How each kind of mark is drawn, in a tile or under the pointer.

use epaint::Color32;
use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};

use super::art::{Art, Lettering, Pen, Sprite};
use super::camera::{Placement, Plane, Projection};
use super::contour::{Block, Patch};
use super::land::{RIVER, RIVER_BANK, family_colour};
use super::theme::{INK, PAPER, PLANNED, colour32, darker, hex, ink_on};
use crate::document::{Glyph, Icon, Mark, PlaceKind};
use crate::grid::{Cell, CellRect, MapPoint, Side};

/// Of a curve, in points.
const TOLERANCE: f64 = 0.1;

/// How a building stands to the colours under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footprint {
    Filled,
    /// A tint shows through it.
    Outlined,
    /// A tint shows through it, and its cells hold numbers.
    Numbered,
}

/// The cell whose value decides whether the mark is shown.
pub(super) fn cell_of(mark: &Mark) -> Option<Cell> {
    match mark {
        Mark::Point { cell, .. } | Mark::Place { cell, .. } => Some(*cell),
        Mark::Building { footprint, .. } => Some(Cell::new(footprint.left, footprint.top)),
        Mark::Area { cells, .. } => cells.first().copied(),
        _ => None,
    }
}

pub(super) fn side_of(cell: Cell, side: Side) -> [MapPoint; 2] {
    let [_, ne, se, sw] = CellRect::from(cell).corners();
    match side {
        Side::East => [ne, se],
        Side::South => [sw, se],
    }
}

fn point(at: MapPoint) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn rect(cells: CellRect) -> Rect {
    Rect::new(cells.left.into(), cells.top.into(), cells.right().into(), cells.bottom().into())
}

/// The cells' middles, all on the first one's side of any seam.
fn middles(cells: &[Cell], plane: Plane) -> impl Iterator<Item = Point> {
    let first = cells.first().map_or(0.0, |cell| cell.centre().x);
    cells
        .iter()
        .map(move |cell| point(cell.centre()) + (plane.shift_towards(cell.centre().x, first).into(), 0.0))
}

fn around(points: impl Iterator<Item = Point>) -> Rect {
    let squares = points.map(|point| Rect::from_center_size(point, (1.0, 1.0)));
    squares.reduce(|all, square| all.union(square)).unwrap_or_default()
}

/// The part of the map that the mark lies on.
pub fn bounds(mark: &Mark, plane: Plane) -> Rect {
    match mark {
        Mark::Point { cell, .. }
        | Mark::Edge { cell, .. }
        | Mark::Place { cell, .. }
        | Mark::River { cell, .. } => rect((*cell).into()),
        Mark::Path { points, .. } => around(points.iter().copied().map(point)),
        Mark::Circle { centre, radius, .. } => Circle::new(point(*centre), (*radius).into()).bounding_box(),
        Mark::Building { footprint, .. } => rect(*footprint),
        Mark::Area { cells, .. } | Mark::Walk { cells, .. } => around(middles(cells, plane)),
        Mark::Label { at, .. } => around([point(*at)].into_iter()),
    }
}

/// All of a mark, name and all, without regard to its neighbours.
pub fn draw(pen: &mut impl Pen, placement: &Placement, mark: &Mark) {
    building(pen, placement, mark, Footprint::Filled, 0.9);
    line(pen, placement, mark, 1.0);
    if let Mark::River { cell, side } = *mark {
        let path = polyline(side_of(cell, side).map(|end| placement.point(end)));
        river(pen, &path, placement.zoom * 0.8);
    }
    if let Some((cell, sprite)) = marker(mark, placement, 1.0) {
        pen.stamp(&sprite, placement.point(cell.centre()));
    }
    if let Mark::Label { at, text, .. } = mark {
        pen.stamp(&name(text, 13.0), placement.point(*at));
    }
}

/// White with a dark halo.
pub fn name(text: &str, size: f64) -> Sprite {
    Art::Text(Lettering::new(text, Color32::WHITE).halo(INK.gamma_multiply(0.88))).sized(size.round())
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

/// A line with a rim, which shows on any ground.
pub fn cased(pen: &mut impl Pen, path: &BezPath, width: f64, colour: Color32) {
    let rim = if colour.to_opaque().intensity() > 0.25 { INK } else { PAPER };
    pen.stroke(path, width + 1.6, rim.gamma_multiply_u8(colour.a()).gamma_multiply(0.5));
    pen.stroke(path, width, colour);
}

pub(super) fn river(pen: &mut impl Pen, path: &BezPath, zoom: f64) {
    let width = (zoom * 0.15).max(1.3);
    pen.stroke(path, width + (zoom * 0.06).clamp(0.6, 3.0), RIVER_BANK);
    pen.stroke(path, width, RIVER);
}

/// The line round the cells, `inset` of a cell inside them.
pub fn area_outline(cells: &[Cell], placement: &Placement, inset: f64) -> BezPath {
    let block = Block::around(around(middles(cells, placement.plane)), 1, 1.0);
    let mut patch = Patch::from_fn(block.width, block.height, |_, _| false);
    for middle in middles(cells, placement.plane) {
        let (x, y) = (middle.x - f64::from(block.left), middle.y - f64::from(block.top));
        patch.items[y as usize * block.width + x as usize] = true;
    }
    placement.canvas_from_map * block.map_from_block() * patch.outline(inset, 0.22)
}

/// Draws the mark if it is a line of some kind.
pub(super) fn line(pen: &mut impl Pen, placement: &Placement, mark: &Mark, opacity: f32) {
    let (zoom, laid) = (placement.zoom, |colour| colour32(colour).gamma_multiply(opacity));
    match mark {
        Mark::Edge { cell, side, colour } => {
            let path = polyline(side_of(*cell, *side).map(|end| placement.point(end)));
            pen.stroke(&path, (zoom * 0.17).clamp(1.5, 9.0), laid(*colour));
        }
        Mark::Path { points, colour } => {
            cased(pen, &polyline(points.iter().map(|&at| placement.point(at))), 1.8, laid(*colour));
        }
        Mark::Circle { centre, radius, colour } => {
            let circle = Circle::new(placement.point(*centre), f64::from(*radius) * zoom).to_path(TOLERANCE);
            pen.fill(&circle, laid(*colour).gamma_multiply(0.07));
            cased(pen, &circle, 1.6, laid(*colour));
        }
        Mark::Area { cells, colour } => {
            cased(
                pen,
                &area_outline(cells, placement, 0.09),
                (zoom * 0.05 + 0.8).clamp(1.3, 3.2),
                laid(*colour),
            );
        }
        Mark::Walk { cells, colour } => walk(pen, placement, cells, laid(*colour)),
        _ => {}
    }
}

/// It keeps to the right, so that the way out and the way back both show.
fn walk(pen: &mut impl Pen, placement: &Placement, cells: &[Cell], colour: Color32) {
    let mut points: Vec<Point> =
        middles(cells, placement.plane).map(|it| placement.canvas_from_map * it).collect();
    points.dedup();
    let steps = points.windows(2).map(|pair| {
        let way = (pair[1] - pair[0]).normalize();
        (pair[0].midpoint(pair[1]) + way.turn_90() * placement.zoom * 0.17, way)
    });
    let steps: Vec<(Point, Vec2)> = steps.collect();
    let (Some(&start), Some(&end)) = (points.first(), points.last()) else { return };
    let mut path = polyline([start]);
    for (index, &(at, way)) in steps.iter().enumerate() {
        match index.checked_sub(1).map(|before| steps[before]) {
            Some((from, before)) if before.dot(way).abs() < 0.1 => {
                path.quad_to(from + before * (at - from).dot(before), at)
            }
            _ => path.line_to(at),
        }
    }
    path.line_to(end);
    let width = (placement.zoom * 0.13).clamp(1.6, 4.5);
    cased(pen, &path, width, colour);
    let (every, size) = ((60.0 / placement.zoom).ceil().max(2.0) as usize, width * 1.5 + 1.5);
    for &(at, way) in steps.iter().skip(every / 2).step_by(every) {
        let side = way.turn_90() * size * 0.85;
        let mut arrow =
            polyline([at + way * size, at - way * size * 0.6 + side, at - way * size * 0.6 - side]);
        arrow.close_path();
        pen.stroke(&arrow, 1.4, INK.gamma_multiply(0.55));
        pen.fill(&arrow, colour);
    }
}

/// What stands for a point or a place, and where.
pub(super) fn marker(mark: &Mark, placement: &Placement, opacity: f32) -> Option<(Cell, Sprite)> {
    let size = |share: f64, least: f64| (placement.room() * share).clamp(least, 64.0);
    let (cell, art, size) = match mark {
        Mark::Point { cell, glyph, colour, .. } => {
            let colour = colour32(*colour).gamma_multiply(opacity);
            match glyph {
                Glyph::Icon(icon) => (cell, Art::Seal(*icon, colour), size(0.74, 15.0)),
                Glyph::Frame | Glyph::Hatch => {
                    (cell, Art::of(glyph, colour), placement.room().clamp(9.0, 400.0))
                }
                _ => (cell, Art::of(glyph, colour), size(0.7, 11.0)),
            }
        }
        Mark::Place { cell, kind, colour, .. } => {
            let colour = |usual: Color32| colour.map_or(usual, colour32);
            match *kind {
                PlaceKind::City { capital: true, .. } => {
                    (cell, Art::Seal(Icon::Capital, colour(PAPER)), size(1.0, 17.0))
                }
                PlaceKind::City { .. } => (cell, Art::Seal(Icon::City, colour(PAPER)), size(0.88, 13.0)),
                PlaceKind::Start(number) => (cell, Art::Numbered(number, colour(PAPER)), size(0.95, 21.0)),
                PlaceKind::Planned(number) => {
                    (cell, Art::Numbered(number, colour(PLANNED)), size(0.95, 21.0))
                }
                PlaceKind::Sign => (cell, Art::Rimmed(Icon::Sign, colour(hex(0x6B4A26))), size(0.6, 13.0)),
                PlaceKind::Point(icon, _) => (cell, Art::Seal(icon, colour(hex(0x39424F))), size(1.0, 22.0)),
            }
        }
        _ => return None,
    };
    Some((*cell, art.sized(size)))
}

/// What is written beside a marker; it may be empty.
pub(super) fn caption(mark: &Mark) -> String {
    match mark {
        Mark::Place {
            name,
            kind: PlaceKind::City { size: number @ 1.., .. } | PlaceKind::Point(_, Some(number)),
            ..
        } => {
            let number = number.to_string();
            if name.ends_with(&number) { name.clone() } else { format!("{name} {number}").trim().into() }
        }
        Mark::Place { name, .. } | Mark::Point { name, .. } => name.clone(),
        _ => String::new(),
    }
}

/// Draws the mark if it is a building.
pub(super) fn building(
    pen: &mut impl Pen,
    placement: &Placement,
    mark: &Mark,
    style: Footprint,
    opacity: f32,
) {
    let Mark::Building { footprint, family, icon, name, planned } = mark else { return };
    // What is to be built looks as it does in the legend's list.
    let style = if *planned && style == Footprint::Outlined { Footprint::Filled } else { style };
    let (zoom, colour, cells) = (placement.zoom, family_colour(*family), rect(*footprint));
    let gap = (0.05_f64).max(0.4 / zoom).min(0.2);
    let shape = |inset: f64| match zoom < 6.0 {
        true => placement.canvas_from_map * cells.inset(-inset).to_path(1.0),
        false => {
            placement.canvas_from_map
                * cells.inset(-inset).to_rounded_rect(0.2 - inset.min(0.15)).to_path(TOLERANCE / zoom)
        }
    };
    let (edge, body) = ((zoom * 0.04).clamp(0.7, 2.0), shape(gap));
    let ink = if style == Footprint::Filled { ink_on(colour) } else { INK.gamma_multiply(0.8) };
    if style == Footprint::Filled {
        if zoom >= 6.0 {
            pen.fill(
                &(Affine::translate((edge, edge * 1.4)) * body.clone()),
                INK.gamma_multiply(0.3 * opacity),
            );
        }
        pen.fill(&body, darker(colour, 0.35).gamma_multiply(opacity));
        pen.fill(&shape((gap + edge / zoom).min(0.3)), colour.gamma_multiply(opacity));
    } else {
        pen.stroke(&body, edge, ink.gamma_multiply(0.8 * opacity));
    }
    if *planned {
        cased(pen, &body, edge * 1.6, PLANNED.gamma_multiply(opacity));
    }
    let ink = ink.gamma_multiply(opacity);
    let (side, centre) =
        (cells.width().min(cells.height()) * placement.room(), placement.canvas_from_map * cells.center());
    if style == Footprint::Numbered {
        // On a corner, between the numbers.
        if footprint.width.min(footprint.height) > 1 {
            pen.stamp(
                &Art::Icon((*icon).into(), ink).sized(zoom * 0.5),
                placement.canvas_from_map * cells.center().floor(),
            );
        }
    } else if side >= 9.0 {
        // A diamond is widest through its middle.
        let across = if placement.plane.projection == Projection::Turned {
            side * 1.08
        } else {
            cells.width() * zoom * 0.9
        };
        let lines = if side >= 46.0 {
            name_lines(name, ink, across, (side * 0.14).clamp(10.0, 16.0))
        } else {
            Vec::new()
        };
        let size =
            if lines.is_empty() { (side * 0.72).min(14.0 + side * 0.3) } else { side * 0.34 }.min(96.0);
        let mut y = -(size + lines.iter().map(|line| line.size() * 1.15).sum::<f64>()) / 2.0;
        pen.stamp(&Art::Icon((*icon).into(), ink).sized(size.round()), centre + (0.0, y + size / 2.0));
        y += size;
        for line in &lines {
            pen.stamp(line, centre + (0.0, y + line.size() * 0.62));
            y += line.size() * 1.15;
        }
    }
}

/// The name on one line or two, or not at all if it does not fit.
fn name_lines(name: &str, ink: Color32, across: f64, size: f64) -> Vec<Sprite> {
    let breaks = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
    let ways = [Some(vec![name]), breaks.map(|at| vec![&name[..at], &name[at + 1..]])];
    let fits = |lines: &Vec<&str>| {
        lines.iter().all(|line| Lettering::new(line, ink).width() * size.floor() <= across)
    };
    let lines = ways.into_iter().flatten().filter(|_| !name.is_empty()).find(fits).unwrap_or_default();
    lines.into_iter().map(|line| Art::Text(Lettering::new(line, ink)).sized(size.floor())).collect()
}
