//! The game's coordinates, written round an exported map.

use kurbo::{Point, Rect};

use super::options::RULER;
use crate::grid::Cell;
use crate::render::art::{Art, Lettering, Sprite, Weight};
use crate::render::camera::Projection;
use crate::render::figure::Figure;
use crate::render::legend::round_width;
use crate::render::marks;

/// The numbers for a map that fills `frame` of its canvas.
pub fn numbers(figure: &Figure, frame: Rect, scale: f64) -> Vec<(Sprite, Point)> {
    let (geometry, plane) = (&figure.document.geometry, figure.plane());
    let placement = plane.at_zoom(scale);
    let is_turned = plane.projection == Projection::Turned;
    let every = round_width((if is_turned { 150.0 } else { 38.0 } / scale).ceil() as i64);
    let is_round = |number: i32| i64::from(number) % every == 0;
    let columns = (0..geometry.size.width).filter(|&x| is_round(x as i32));
    let rows: Vec<u32> =
        (0..geometry.size.height).filter(|&y| is_round(geometry.coord(Cell::new(0, y)).y)).collect();
    if is_turned {
        // No edge of the picture runs along a row, so the numbers stand where round ones cross.
        let cells = columns.flat_map(|x| rows.iter().map(move |&y| Cell::new(x, y)));
        let cells =
            cells.map(|cell| (cell, placement.point(cell.centre()))).filter(|(_, at)| frame.contains(*at));
        return cells.map(|(cell, at)| (marks::name(&geometry.coord(cell).to_string(), 11.0), at)).collect();
    }
    let number = |number: i32| {
        Art::Text(Lettering::new(&number.to_string(), figure.theme.weak_text()).weight(Weight::Regular))
            .sized(12.0)
    };
    let mut sprites = Vec::new();
    for column in columns.map(|x| Cell::new(x, 0)) {
        let east = plane.shift_towards(column.centre().x, (frame.center().x / scale) as f32);
        let x = placement.shifted(east.into()).point(column.centre()).x;
        if (frame.x0..frame.x1).contains(&x) {
            sprites.extend(
                [frame.y0 - 12.0, frame.y1 + 12.0].map(|y| (number(column.x as i32), Point::new(x, y))),
            );
        }
    }
    for row in rows.into_iter().map(|y| Cell::new(0, y)) {
        let (y, half) = (placement.point(row.centre()).y, f64::from(RULER) / 2.0);
        if (frame.y0..frame.y1).contains(&y) {
            sprites.extend(
                [frame.x0 - half, frame.x1 + half].map(|x| (number(geometry.coord(row).y), Point::new(x, y))),
            );
        }
    }
    sprites
}
