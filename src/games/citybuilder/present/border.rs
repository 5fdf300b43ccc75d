//! Where the map lies in the grid: its outline, its points, and the test that a tile is inside.

use super::layers::{INSIDE, POINTS, STRAY, per_tile};
use super::{palette, words};
use crate::document::{Category, Colour, Drawing, Explanation, Glyph, LayerData, Mark, Scale};
use crate::games::citybuilder::bounds::{Bounds, Shape, Test};
use crate::games::citybuilder::city::{City, PointKind};
use crate::grid::{Cell, Grid, MapPoint};
use crate::input::Keyed;

/// How much of the border the turned view shows, in tiles.
const MARGIN: f32 = 10.0;

/// The corners of the map with a margin of border round it.
pub fn turned_corners(Bounds { shape, rect }: Bounds) -> [MapPoint; 4] {
    let side = shape.side() as f32;
    let (centre, reach) = (rect.centre(), rect.width.max(rect.height) as f32 / 2.0);
    match shape {
        Shape::Square => {
            let reach = reach + MARGIN;
            let along = |middle: f32, sign: f32| (middle + sign * reach).clamp(0.0, side);
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(east, south)| MapPoint::new(along(centre.x, east), along(centre.y, south)))
        }
        Shape::Diamond => {
            let (middle, reach) = (side / 2.0, reach + MARGIN);
            [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)]
                .map(|(east, south)| MapPoint::new(middle + east, middle + south))
        }
    }
}

/// The outline, and a measuring line across the border on the side of x = 0.
pub fn inside(city: &City) -> LayerData {
    let bounds = city.bounds();
    let (width, row) = (bounds.rect.left, bounds.rect.top + bounds.rect.height / 2);
    let (end, y, colour) = (width as f32, row as f32 + 0.5, palette::OUTLINE);
    let line = |points: [(f32, f32); 2]| Mark::Path {
        points: points.map(|(x, y)| MapPoint::new(x, y)).into(),
        colour,
    };
    // Near enough to the map to be in the turned view.
    let cell = Cell::new(width - width.div_ceil(2).min(MARGIN as u32 - 2), row);
    let marks = vec![
        line([(0.0, y), (end, y)]),
        line([(0.0, y - 1.0), (0.0, y + 1.0)]),
        line([(end, y - 1.0), (end, y + 1.0)]),
        Mark::Point { cell, glyph: Glyph::Dot, colour, name: format!("Border: {width} wide") },
    ];
    let scale = Scale::flag("Inside the map", colour, None);
    per_tile(city, |cell| bounds.contains(cell), scale).drawing(Drawing::Outline(colour)).marks(marks)
}

pub fn stray(city: &City) -> LayerData {
    let scale = Scale::flag("Terrain contradicts the mask", palette::STRAY, None);
    per_tile(city, |cell| city.bounds().is_stray(cell, city.terrain[cell]), scale)
}

pub fn points(city: &City) -> LayerData {
    let placed =
        city.scenario.points.iter().filter_map(|point| Some((city.bounds().cell(point.at)?, point.kind)));
    let mut kinds = Grid::filled(city.terrain.size(), PointKind::ALL.len());
    placed.clone().rev().for_each(|(cell, kind)| kinds[cell] = kind.index());
    let mark = |(cell, kind)| {
        let (glyph, colour) = palette::point(kind);
        let name = if matches!(kind, PointKind::Entry | PointKind::Exit) {
            words::point(kind)
        } else {
            String::new()
        };
        Mark::Point { cell, glyph, colour, name }
    };
    let category = |&kind: &PointKind| {
        let (glyph, colour) = palette::point(kind);
        Category::new(kind.key(), colour).label(words::point(kind)).symbol(glyph)
    };
    let categories: Vec<Category> =
        PointKind::ALL.iter().map(category).chain([Category::new("none", Colour::CLEAR)]).collect();
    per_tile(city, |cell| kinds[cell] as i64, categories)
        .drawing(Drawing::MarksOnly)
        .marks(placed.map(mark).collect())
}

pub fn explain(explanation: &mut Explanation, city: &City, cell: Cell) {
    let (bounds @ Bounds { shape, rect }, Cell { x, y }) = (city.bounds(), cell);
    let test = bounds.test(cell);
    let title = if test.passes() { "Inside the map" } else { "Outside the map" };
    let section = explanation.section(title).about(&[INSIDE, STRAY, POINTS]);
    match test {
        Test::Square { column_fits, row_fits } => {
            let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
            section.fact(format!("x = {x} is in {} to {right}", rect.left), words::yes_or_no(column_fits));
            section.fact(format!("y = {y} is in {} to {bottom}", rect.top), words::yes_or_no(row_fits));
        }
        Test::Diamond { across, down, most } => {
            let last = shape.side() - 1;
            let sum = across + down;
            section.fact(format!("|2×{x} – {last}| + |2×{y} – {last}|"), sum);
            section.fact(format!("{sum} is at most the width, {most}"), words::yes_or_no(test.passes()));
        }
    }
    section.fact("On the grid", format!("{x},{y}")).fine_print();
    let corner = format!("from {},{}", rect.left, rect.top);
    section.fact("On the map", bounds.map_from_grid(cell)).detail(corner);
    section.fact("Element", shape.element(cell)).detail(format!("{y} × {} + {x}", shape.side()));
    for point in city.scenario.points.iter().filter(|point| bounds.cell(point.at) == Some(cell)) {
        section.fact("Point", words::point(point.kind)).swatch(palette::point(point.kind).1);
    }
    if bounds.is_stray(cell, city.terrain[cell]) {
        section.note("A stray tile: its terrain says otherwise.");
    }
}
