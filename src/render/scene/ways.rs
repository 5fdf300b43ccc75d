//! Rivers and routes: lines that join each cell to its neighbours.

use kurbo::{BezPath, Cap, Point, Stroke, Vec2};

use super::tile::Tile;
use crate::document::Route;
use crate::render::art::scatter;
use crate::render::contour::band;
use crate::render::land::{Manner, ROUTES, Routes, route_colours};
use crate::render::marks;

const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const DIAGONALS: [(i32, i32); 4] = [(1, -1), (1, 1), (-1, 1), (-1, -1)];

fn half((east, south): (i32, i32)) -> Vec2 {
    Vec2::new(east.into(), south.into()) / 2.0
}

/// Joins the ends through `middle`: two in one curve, and any more to the middle of that.
fn join(path: &mut BezPath, middle: Point, ends: &[Point]) {
    match *ends {
        [] => {
            path.move_to(middle - (0.12, 0.0));
            path.line_to(middle + (0.12, 0.0));
        }
        [end] => {
            path.move_to(end);
            path.line_to(middle);
        }
        [from, to, ref others @ ..] => {
            path.move_to(from);
            path.quad_to(middle, to);
            for &other in others {
                path.move_to(other);
                path.quad_to(other.midpoint(middle), from.midpoint(to).midpoint(middle));
            }
        }
    }
}

/// Calls `visit` for each cell that has all of its neighbours in the block, with its middle.
fn each_inner(tile: &Tile<'_, '_>, mut visit: impl FnMut(usize, usize, Point)) {
    for y in 1..tile.block.height - 1 {
        (1..tile.block.width - 1).for_each(|x| visit(x, y, Point::new(x as f64 + 0.5, y as f64 + 0.5)));
    }
}

pub fn rivers(tile: &mut Tile<'_, '_>) {
    if !tile.has_shapes() {
        return;
    }
    let (mut through, mut along) = (BezPath::new(), BezPath::new());
    let (corners, size) = (&tile.picture.river_corners, tile.picture.geometry().size);
    each_inner(tile, |x, y, middle| {
        if tile.land.at(x, y).river {
            flow(tile, x, y, middle, &mut through);
        }
        let (column, row) = (tile.block.left + x as i32, tile.block.top + y as i32);
        let column =
            if tile.placement.plane.wrap.is_some() { column.rem_euclid(size.width as i32) } else { column };
        if let Some(ways) = (!corners.is_empty()).then(|| corners.get(&(column, row))).flatten() {
            let corner = Point::new(x as f64, y as f64);
            join(&mut along, corner, &ways.iter().map(|&way| corner + half(way)).collect::<Vec<_>>());
        }
    });
    let (through, along) = (tile.placed(through), tile.placed(along));
    marks::river(tile.canvas, &through, tile.zoom * 1.15);
    marks::river(tile.canvas, &along, tile.zoom * 0.85);
}

/// A river through a cell. It meanders, but crosses each side square on, so that its pieces meet smoothly.
fn flow(tile: &Tile<'_, '_>, x: usize, y: usize, middle: Point, path: &mut BezPath) {
    let cell = tile.cell(x, y);
    let (column, row, width) = (cell.x as i32, cell.y as i32, tile.picture.geometry().size.width as i32);
    let mut ways: Vec<_> = SIDES.into_iter().filter(|&way| tile.land.beside(x, y, way).river).collect();
    if ways.len() < 2 {
        let is_mouth = |way: &(i32, i32)| tile.land.beside(x, y, *way).is_water();
        let onwards = ways.first().map(|&(east, south)| (-east, -south)).filter(is_mouth);
        ways.extend(onwards.or_else(|| SIDES.into_iter().find(is_mouth)));
    }
    let crossing = |way: (i32, i32)| {
        let along = scatter((2 * column + way.0).rem_euclid(2 * width), 2 * row + way.1, 5) * 0.14;
        middle + half(way) + if way.0 == 0 { (along, 0.0) } else { (0.0, along) }
    };
    let hub = middle + (scatter(column, row, 6) * 0.1, scatter(column, row, 7) * 0.1);
    if let [from, to] = ways[..] {
        path.move_to(crossing(from));
        path.curve_to(crossing(from) - half(from) * 0.75, crossing(to) - half(to) * 0.75, crossing(to));
    } else if ways.is_empty() {
        path.move_to(hub - (0.3, 0.15));
        path.curve_to(hub + (0.1, -0.25), hub + (-0.1, 0.25), hub + (0.3, 0.15));
    } else {
        for way in ways {
            path.move_to(crossing(way));
            path.quad_to(crossing(way) - half(way) * 0.5, hub);
        }
    }
}

/// The routes that a route joins.
fn kin(route: Route, manner: Manner) -> Routes {
    Routes::of(match route {
        Route::Wall => &[Route::Wall],
        Route::Aqueduct | Route::DryAqueduct => &[Route::Aqueduct, Route::DryAqueduct],
        Route::Railroad if manner == Manner::World => &[Route::Railroad],
        _ => &[Route::Road, Route::Highway, Route::Railroad, Route::Bridge, Route::Ferry, Route::Tunnel],
    })
}

fn network(tile: &Tile<'_, '_>, route: Route) -> BezPath {
    let (is_world, kin) = (tile.manner() == Manner::World, kin(route, tile.manner()));
    let mut path = BezPath::new();
    each_inner(tile, |x, y, middle| {
        let own = tile.land.at(x, y).routes;
        // A railroad that meets a road runs on as a road.
        let is_feeder = is_world && route == Route::Road && own.has(Route::Railroad);
        if !own.has(route) && !is_feeder {
            return;
        }
        let is_city = |(east, south): (i32, i32)| {
            let cell = tile.cell(x.wrapping_add_signed(east as isize), y.wrapping_add_signed(south as isize));
            is_world && tile.picture.cities.contains(&cell)
        };
        let joins = |way: (i32, i32)| tile.land.beside(x, y, way).routes.meets(kin) || is_city(way);
        let cuts_corner = |&(east, south): &(i32, i32)| {
            is_world && joins((east, south)) && !joins((east, 0)) && !joins((0, south))
        };
        let ways =
            SIDES.into_iter().filter(|&way| joins(way)).chain(DIAGONALS.into_iter().filter(cuts_corner));
        let ways = ways.filter(|&way| {
            !is_feeder || !(tile.land.beside(x, y, way).routes.has(Route::Railroad) || is_city(way))
        });
        let ends: Vec<Point> = ways.map(|way| middle + half(way)).collect();
        match ends.len() {
            0 if is_feeder => {}
            3.. => ends.iter().for_each(|&end| join(&mut path, middle, &[end])),
            2 if !is_world => path.extend(marks::polyline([ends[0], middle, ends[1]])),
            _ => join(&mut path, middle, &ends),
        }
    });
    path
}

/// Where four cells of a town's route meet it is one surface, with no hole.
fn squares(tile: &Tile<'_, '_>, route: Route) -> BezPath {
    let mut path = BezPath::new();
    each_inner(tile, |x, y, middle| {
        if [(0, 0), (1, 0), (0, 1), (1, 1)]
            .into_iter()
            .all(|way| tile.land.beside(x, y, way).routes.has(route))
        {
            band(&mut path, middle + (0.0, 0.5), middle + (1.0, 0.5), 1.0, 0.0);
        }
    });
    path
}

pub fn routes(tile: &mut Tile<'_, '_>) {
    let present = |route: &Route| tile.land.items.iter().any(|land| land.routes.has(*route));
    if !tile.has_shapes() || tile.land.items.iter().all(|land| land.routes == Routes::default()) {
        return;
    }
    let (manner, zoom) = (tile.manner(), tile.zoom);
    let drawn = ROUTES.into_iter().filter(|route| *route == Route::Road || present(route));
    let networks: Vec<_> = drawn.map(|route| (route, tile.placed(network(tile, route)))).collect();
    // A tint's colours are the answer, so routes let it through.
    let is_tinted = tile.picture.layers.iter().any(|layer| layer.has_amounts() && !layer.has_badges());
    let (opacity, rim) = (if is_tinted { 0.4 } else { 1.0 }, (zoom * 0.09).clamp(0.9, 4.0));
    let width = |route: Route| match (manner, route) {
        (Manner::World, Route::Railroad) => (zoom * 0.05).max(0.8),
        (Manner::World, _) => (zoom * 0.05).max(0.9),
        (_, Route::Aqueduct | Route::DryAqueduct | Route::Ferry) => zoom * 0.3,
        _ => zoom * 0.66,
    };
    // Roads of all kinds share one casing, so that none cuts across another; what runs above them follows.
    for level in networks.chunk_by(|a, b| kin(a.0, manner) == kin(b.0, manner)) {
        for (route, path) in level {
            let faint = if manner == Manner::World && *route == Route::Road { 0.55 } else { 1.0 };
            let casing = route_colours(*route, manner).0.gamma_multiply(opacity * faint);
            tile.canvas.surface.stroke(path, width(*route) + rim, casing);
        }
        for (route, path) in level {
            let core = route_colours(*route, manner).1.gamma_multiply(opacity);
            let mut stroke = Stroke::new(width(*route));
            if matches!(route, Route::Railroad | Route::Ferry) {
                stroke = stroke.with_caps(Cap::Butt).with_dashes(0.0, [zoom / 6.0; 2]);
            }
            tile.canvas.surface.stroke_as(path, stroke, core);
            if manner == Manner::Town && !is_tinted {
                let squares = tile.placed(squares(tile, *route));
                tile.canvas.surface.fill(&squares, core);
            }
        }
    }
}
