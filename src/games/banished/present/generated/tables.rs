//! The rivers, the lakes and the places tried for the start.

use super::Scene;
use crate::document::{Builder, Order, Rows};
use crate::games::banished::ground::cell_under;
use crate::games::banished::rules::maths::Point;
use crate::games::banished::rules::start::Obstacle;
use crate::games::banished::rules::waters::River;
use crate::input::Keyed;

pub fn add(document: &mut Builder<Scene>) {
    let about = "The main river and its streams; x and y are east and north of the centre.";
    document.add_table(document.table("rivers", "Rivers", about, rivers));
    let about = "The lakes as laid out; x and y are east and north of the centre.";
    document.add_table(document.table("lakes", "Lakes", about, lakes).order(Order::Falling("merchants")));
    let about = "The cells that the game tries for the start, in order.";
    document.add_table(document.table("start-candidates", "Starts tried", about, candidates));
}

fn rivers(Scene { world, .. }: &Scene) -> Rows {
    let on_map = |point: &Point| cell_under(world.heights().side(), point.x, point.y);
    let end = |river: &River| river.points()[river.points().len() - 1];
    Rows::of(world.waters.rivers.iter().enumerate())
        .at(|(_, river)| river.points().iter().find_map(on_map))
        .number("id", |&(id, _)| id)
        .titled("River")
        .number("parent", |(_, river)| river.fork.map_or(-1, |fork| fork.river as i64))
        .titled("Leaves river")
        .number("parent-point", |(_, river)| river.fork.map_or(-1, |fork| fork.point as i64))
        .titled("At its point")
        .text("exit", |(_, river)| river.exit.key())
        .number("from-x", |(_, river)| river.points()[0].x as i32)
        .number("from-y", |(_, river)| river.points()[0].y as i32)
        .number("to-x", |(_, river)| end(river).x as i32)
        .number("to-y", |(_, river)| end(river).y as i32)
        .finish()
}

fn lakes(Scene { world, .. }: &Scene) -> Rows {
    Rows::of(world.waters.lakes.iter().enumerate())
        .at(|(_, lake)| cell_under(world.heights().side(), lake.centre.x, lake.centre.y))
        .number("id", |&(id, _)| id)
        .titled("Lake")
        .number("centre-x", |(_, lake)| lake.centre.x as i32)
        .number("centre-y", |(_, lake)| lake.centre.y as i32)
        .number("radius", |(_, lake)| lake.radius as i32)
        .flag("merchants", |&(id, _)| world.land().map(|land| !land.waterways().lakes[id].open.is_empty()))
        .titled("Merchants reach it")
        .number("merchant-percent", |&(id, _)| {
            let water = &world.land()?.waterways().lakes[id];
            (100 * water.open.len()).checked_div(water.open.len() + water.shut)
        })
        .titled("Of its water, %")
        .finish()
}

fn candidates(Scene { world, .. }: &Scene) -> Rows {
    let tried = world.land().into_iter().flat_map(|land| land.candidates.iter().map(move |it| (land, it)));
    Rows::of(tried.enumerate())
        .at(|(_, (_, candidate))| candidate.cell)
        .number("index", |&(index, _)| index)
        .titled("Try")
        .number("ring", |(_, (_, candidate))| candidate.ring)
        .number("x", |(_, (_, candidate))| candidate.cell.x)
        .number("y", |(_, (_, candidate))| candidate.cell.y)
        .text("obstacle", |(_, (land, candidate))| match candidate.obstacle {
            Some(Obstacle::Cell(cell)) => land.types[cell].key(),
            Some(Obstacle::MapEdge) => "map-edge",
            None => "none",
        })
        .finish()
}
