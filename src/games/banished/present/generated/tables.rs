//! The rivers, the lakes and the places tried for the start.

use std::sync::Arc;

use crate::document::{Rows, Table};
use crate::games::banished::ground::cell_under;
use crate::games::banished::rules::World;
use crate::games::banished::rules::start::Obstacle;
use crate::input::Keyed;

pub fn all(world: &Arc<World>) -> Vec<Table> {
    let table = |id, title, about: &str, make: fn(&World) -> Rows| {
        let world = world.clone();
        Table::new(id, title, about, move || make(&world))
    };
    vec![
        table(
            "rivers",
            "Rivers",
            "The main river and its streams; x and y are east and north of the centre.",
            rivers,
        ),
        table("lakes", "Lakes", "The lakes as laid out; x and y are east and north of the centre.", lakes),
        table(
            "start-candidates",
            "Start candidates",
            "The cells that the game tries for the start, in order.",
            candidates,
        ),
    ]
}

fn rivers(world: &World) -> Rows {
    let columns = ["id", "parent", "parent-point", "exit", "from-x", "from-y", "to-x", "to-y"];
    let mut rows = Rows::with_columns(&columns, &["exit"]);
    for (id, river) in world.waters.rivers.iter().enumerate() {
        let (parent, point) = river.fork.map_or((-1, -1), |fork| (fork.river as i64, fork.point as i64));
        let points = river.points();
        let (from, to) = (points[0], points[points.len() - 1]);
        let mut values = vec![id.into(), parent.into(), point.into(), river.exit.key().into()];
        values.extend([from.x, from.y, to.x, to.y].map(|position| (position as i32).into()));
        let entry = points.iter().find_map(|point| cell_under(world.heights().side(), point.x, point.y));
        rows.push(entry, values);
    }
    rows
}

fn lakes(world: &World) -> Rows {
    let mut rows = Rows::with_columns(&["id", "centre-x", "centre-y", "radius"], &[]);
    for (id, lake) in world.waters.lakes.iter().enumerate() {
        let [x, y, radius] = [lake.centre.x, lake.centre.y, lake.radius].map(|number| (number as i32).into());
        rows.push(
            cell_under(world.heights().side(), lake.centre.x, lake.centre.y),
            [id.into(), x, y, radius],
        );
    }
    rows
}

fn candidates(world: &World) -> Rows {
    let mut rows = Rows::with_columns(&["index", "ring", "x", "y", "obstacle"], &["obstacle"]);
    let Some(map) = &world.finished else { return rows };
    for (index, candidate) in map.land.candidates.iter().enumerate() {
        let obstacle = match candidate.obstacle {
            Some(Obstacle::Cell(cell)) => map.land.types[cell].key(),
            Some(Obstacle::MapEdge) => "map-edge",
            None => "none",
        };
        let cell = candidate.cell;
        rows.push(cell, [index.into(), candidate.ring.into(), cell.x.into(), cell.y.into(), obstacle.into()]);
    }
    rows
}
