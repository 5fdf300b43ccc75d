//! Where the map lies in the grid: its outline, its points, and the test that a tile is inside.

use super::ids::{INSIDE, POINTS, STRAY};
use super::model::{DETAILS, Model, overlay};
use super::{icons, palette, words};
use crate::document::words::yes_or_no;
use crate::document::{Builder, Category, Drawing, Glyph, LayerData, Mark, PlaceKind, Scale, Section};
use crate::games::citybuilder::bounds::{Bounds, Shape, Test};
use crate::games::citybuilder::city::{City, Point, PointKind};
use crate::grid::{Cell, Grid, MapPoint};
use crate::input::Keyed;

/// How much of the border the turned view shows, in tiles.
const MARGIN: f32 = 4.0;

pub fn add_layers(document: &mut Builder<Model>) {
    let words = [STRAY, "Stray tiles", "Tiles whose terrain contradicts the map's outline."];
    overlay(document, words, stray).group = DETAILS;
    let words = [INSIDE, "Map outline", "Where the map ends and the grid's unused border begins."];
    overlay(document, words, inside).group = DETAILS;
    let words = [POINTS, "Entry, exit and other points", "Where people, boats, fish and invaders appear."];
    overlay(document, words, points).shown = true;
}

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
fn inside(model: &Model) -> LayerData {
    let bounds = model.city().bounds();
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
    model.per_tile(|cell| bounds.contains(cell), scale).drawing(Drawing::Outline(colour)).marks(marks)
}

fn stray(model: &Model) -> LayerData {
    let (city, scale) = (model.city(), Scale::flag("Terrain contradicts the mask", palette::STRAY, None));
    model.per_tile(|cell| city.bounds().is_stray(cell, city.terrain[cell]), scale)
}

/// The points that lie on the grid.
pub fn placed(city: &City) -> impl DoubleEndedIterator<Item = (Cell, Point)> {
    city.scenario.points.iter().filter_map(|&point| Some((city.bounds().cell(point.at)?, point)))
}

fn points(model: &Model) -> LayerData {
    let city = model.city();
    let mut kinds = Grid::filled(city.terrain.size(), None);
    placed(city).rev().for_each(|(cell, point)| kinds[cell] = Some(point.kind.index()));
    let mark = |(cell, Point { kind, number, .. })| {
        let number = matches!(kind, PointKind::Invasion | PointKind::SeaInvasion).then_some(number);
        let is_named = number.is_none() && kind != PointKind::Fishing;
        let name = if is_named { words::point(kind) } else { String::new() };
        Mark::Place {
            cell,
            kind: PlaceKind::Point(icons::of_point(kind), number),
            name,
            colour: Some(palette::point(kind)),
        }
    };
    let category = |&kind: &PointKind| {
        Category::new(kind.key(), palette::point(kind))
            .label(words::point(kind))
            .symbol(icons::of_point(kind))
    };
    let data = model.some_tiles(PointKind::ALL.iter().map(category).collect(), |cell| kinds[cell]);
    data.drawing(Drawing::MarksOnly).marks(placed(city).map(mark).collect())
}

/// The test that a tile belongs to the map, in numbers.
pub fn explain(section: &mut Section, city: &City, cell: Cell) {
    let (bounds @ Bounds { shape, rect }, Cell { x, y }) = (city.bounds(), cell);
    let test = bounds.test(cell);
    section.about(&[INSIDE, STRAY]).fact("Inside the map", yes_or_no(test.passes()));
    match test {
        Test::Square { column_fits, row_fits } => {
            let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
            section.fact(format!("x = {x} is in {} to {right}", rect.left), yes_or_no(column_fits));
            section.fact(format!("y = {y} is in {} to {bottom}", rect.top), yes_or_no(row_fits));
        }
        Test::Diamond { across, down, most } => {
            let (last, sum) = (shape.side() - 1, across + down);
            section.fact(format!("|2×{x} – {last}| + |2×{y} – {last}|"), sum);
            section.fact(format!("{sum} is at most the width, {most}"), yes_or_no(test.passes()));
        }
    }
    section.fact("On the map", bounds.map_from_grid(cell)).detail(format!("from {},{}", rect.left, rect.top));
    section.fact("Element", shape.element(cell)).detail(format!("{y} × {} + {x}", shape.side()));
    if bounds.is_stray(cell, city.terrain[cell]) {
        section.note("A stray tile: its terrain says otherwise.");
    }
}
