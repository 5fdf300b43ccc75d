//! The lines between cells that differ.

use epaint::{Shape, Stroke};

use super::Lens;
use crate::document::EMPTY;
use crate::grid::{Cell, CellRect, MapPoint, Size};

pub type Segment = [MapPoint; 2];

/// The edges within and around `cells` across which the value changes, straight runs joined.
/// `read` writes the values from a cell eastwards. The map's own rim has no edges.
pub fn edges(cells: CellRect, size: Size, read: impl Fn(Cell, &mut [i64])) -> Vec<Segment> {
    let corner = Cell::new(cells.left.saturating_sub(1), cells.top.saturating_sub(1));
    let grown = CellRect::new(corner, cells.right() + 1 - corner.x, cells.bottom() + 1 - corner.y);
    let cells = size.rect().intersection(grown);
    let width = cells.width as usize;
    let point = |column: usize, y: u32| MapPoint::new((cells.left as usize + column) as f32, y as f32);

    let mut segments = Vec::new();
    let (mut above, mut row) = (vec![EMPTY; width], vec![EMPTY; width]);
    // For each column, the row at which the line down its west side began.
    let mut descending: Vec<Option<u32>> = vec![None; width];
    for y in cells.top..=cells.bottom() {
        let inside = y < cells.bottom() && width > 0;
        if inside {
            read(Cell::new(cells.left, y), &mut row);
        }
        let mut across = None;
        for x in 0..=width {
            if inside && y > cells.top && x < width && row[x] != above[x] {
                across.get_or_insert(x);
            } else if let Some(from) = across.take() {
                segments.push([point(from, y), point(x, y)]);
            }
        }
        for x in 1..width {
            if inside && row[x] != row[x - 1] {
                descending[x].get_or_insert(y);
            } else if let Some(from) = descending[x].take() {
                segments.push([point(x, from), point(x, y)]);
            }
        }
        std::mem::swap(&mut above, &mut row);
    }
    segments
}

/// The segments in view, each lengthened to meet its neighbours in a square corner.
pub fn stroked(segments: &[Segment], lens: &Lens, stroke: Stroke) -> impl Iterator<Item = Shape> {
    let on_screen = segments.iter().map(|segment| segment.map(|point| lens.screen_from_map(point)));
    on_screen.filter(|&[from, to]| lens.viewport.intersects(epaint::Rect::from_two_pos(from, to))).map(
        move |[from, to]| {
            let cap = (to - from).normalized() * (stroke.width - 1.0).max(0.0) / 2.0;
            Shape::line_segment([from - cap, to + cap], stroke)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_has_four_joined_sides() {
        let (size, block) = (Size::new(9, 9), CellRect::new(Cell::new(2, 3), 3, 2));
        let found = edges(block, size, |first, row| {
            (first.x..).zip(row).for_each(|(x, value)| *value = block.contains(Cell::new(x, first.y)).into());
        });
        let [nw, ne, se, sw] = block.corners();
        assert_eq!(found, [[nw, ne], [sw, se], [nw, sw], [ne, se]]);
    }
}
