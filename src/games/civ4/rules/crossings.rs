//! In which directions a step from a plot crosses a river.

use crate::games::civ4::shape::{Offset, RING, Shape};
use crate::games::civ4::world::Plot;
use crate::grid::Coord;

/// The value for [`Plot::crossings`].
pub fn crossings(shape: &Shape, plots: &[Plot], at: Coord) -> u8 {
    if plots[shape.index(at)].is_water() {
        return 0;
    }
    let plot = |offset| shape.neighbour(at, offset).map(|near| &plots[shape.index(near)]);
    let crossed = RING.iter().enumerate().filter(|&(_, &offset)| crosses(plot, offset) == Some(true));
    crossed.map(|(direction, _)| 1 << direction).sum()
}

fn crosses<'a>(plot: impl Fn(Offset) -> Option<&'a Plot>, (east, north): Offset) -> Option<bool> {
    if plot((east, north)).is_some_and(Plot::is_water) {
        return Some(false);
    }
    // An edge belongs to the plot on its north or west, and so does a corner.
    let (left, top) = (east.min(0), north.max(0));
    let north_west = plot((left, top))?;
    if east == 0 {
        return Some(north_west.south_river.is_some());
    }
    if north == 0 {
        return Some(north_west.east_river.is_some());
    }
    let (north_east, south_west, south_east) =
        (plot((left + 1, top))?, plot((left, top - 1))?, plot((left + 1, top - 1))?);
    let (up, down) = (north_west.east_river.is_some(), south_west.east_river.is_some());
    let (leftward, rightward) = (north_west.south_river.is_some(), north_east.south_river.is_some());

    // A diagonal step crosses a river that has an arm on either side of it, or that ends in water beside it.
    let (one_arm, one_plot, other_arm, other_plot) = if east == north {
        (up || leftward, north_west, down || rightward, south_east)
    } else {
        (up || rightward, north_east, down || leftward, south_west)
    };
    Some((one_arm && (other_arm || other_plot.is_water())) || (other_arm && one_plot.is_water()))
}
