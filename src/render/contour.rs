//! A few cells of a map, and the shapes that run round them. Paths are measured in cells.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use crate::document::{EMPTY, Values};
use crate::grid::{Cell, Size};

/// Every `step`th cell of a rectangle, which may reach past the map.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub left: i32,
    pub top: i32,
    /// In samples.
    pub width: usize,
    pub height: usize,
    pub step: i32,
}

impl Block {
    /// The block that holds `cells` and `margin` samples round them.
    pub fn around(cells: Rect, step: i32, margin: f64) -> Self {
        let samples = cells.scale_from_origin(f64::from(step).recip()).expand().inflate(margin, margin);
        let (left, top) = (samples.x0 as i32 * step, samples.y0 as i32 * step);
        Self { left, top, width: samples.width() as usize, height: samples.height() as usize, step }
    }

    pub fn map_from_block(&self) -> Affine {
        Affine::translate((f64::from(self.left), f64::from(self.top))) * Affine::scale(self.step.into())
    }

    /// A sample past the map's edge repeats the edge, or comes from the other side if the map `wraps`.
    pub fn cell(&self, x: usize, y: usize, size: Size, wraps: bool) -> Cell {
        let along = |start: i32, index: usize| start + index as i32 * self.step + self.step / 2;
        let (x, y, width) = (along(self.left, x), along(self.top, y), size.width as i32);
        let x = if wraps { x.rem_euclid(width) } else { x.clamp(0, width - 1) };
        Cell::new(x as u32, y.clamp(0, size.height as i32 - 1) as u32)
    }
}

/// Something for each sample of a block.
#[derive(Clone)]
pub struct Patch<T> {
    pub width: usize,
    pub height: usize,
    pub items: Vec<T>,
}

/// The four cells at a corner, each as the way from the corner to its middle.
const QUARTERS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];

impl<T: Copy + PartialEq> Patch<T> {
    /// `look` is asked once for each run of equal values.
    pub fn read(values: &Values, block: Block, size: Size, wraps: bool, look: impl Fn(i64) -> T) -> Self {
        let columns: Vec<u32> = (0..block.width).map(|x| block.cell(x, 0, size, wraps).x).collect();
        let spans: Vec<&[u32]> = columns.chunk_by(|a, b| a <= b).collect();
        let (mut items, mut row) = (Vec::with_capacity(block.width * block.height), Vec::new());
        let mut last = (EMPTY, look(EMPTY));
        for y in (0..block.height).map(|y| block.cell(0, y, size, wraps).y) {
            for &span in &spans {
                row.resize((span[span.len() - 1] - span[0] + 1) as usize, EMPTY);
                values.fill_row(Cell::new(span[0], y), &mut row);
                items.extend(span.iter().map(|&x| {
                    let value = row[(x - span[0]) as usize];
                    if value != last.0 {
                        last = (value, look(value));
                    }
                    last.1
                }));
            }
        }
        Self { width: block.width, height: block.height, items }
    }

    pub fn from_fn(width: usize, height: usize, item: impl Fn(usize, usize) -> T) -> Self {
        let mut items = Vec::with_capacity(width * height);
        (0..height).for_each(|y| items.extend((0..width).map(|x| item(x, y))));
        Self { width, height, items }
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> T {
        self.items[y * self.width + x]
    }

    /// The neighbour so far east and south, or the nearest to it.
    #[inline(always)]
    pub fn beside(&self, x: usize, y: usize, (east, south): (i32, i32)) -> T {
        let along =
            |from: usize, by: i32, length: usize| (from as i32 + by).clamp(0, length as i32 - 1) as usize;
        self.at(along(x, east, self.width), along(y, south, self.height))
    }

    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Patch<U> {
        Patch { width: self.width, height: self.height, items: self.items.iter().map(change).collect() }
    }

    /// Calls `visit` for each corner whose four cells are not all alike, with those in reading order.
    /// So `four[index ^ 1]` is beside a cell, `four[index ^ 2]` above or below it, and `four[index ^ 3]` across.
    fn corners(&self, mut visit: impl FnMut(Point, [T; 4])) {
        for (y, rows) in (1..self.height).map(|y| (y, &self.items[(y - 1) * self.width..][..2 * self.width]))
        {
            for x in 1..self.width {
                let four = [rows[x - 1], rows[x], rows[self.width + x - 1], rows[self.width + x]];
                if four[0] != four[1] || four[0] != four[2] || four[0] != four[3] {
                    visit(Point::new(x as f64, y as f64), four);
                }
            }
        }
    }

    /// The wedges that round off a cell's corner where two like neighbours enclose it, each with what those are.
    /// They reach `overlap` into the neighbours, so that no seam shows.
    pub fn wedges(&self, radius: f64, overlap: f64, outranks: impl Fn(T, T) -> bool) -> Vec<(T, BezPath)> {
        let mut paths: Vec<(T, BezPath)> = Vec::new();
        self.corners(|corner, four| {
            for (index, way) in QUARTERS.into_iter().enumerate() {
                let (own, other) = (four[index], four[index ^ 1]);
                if own != other
                    && other == four[index ^ 2]
                    && (four[index ^ 3] != own || outranks(other, own))
                {
                    let known = paths.iter().position(|(item, _)| *item == other);
                    let slot = known.unwrap_or_else(|| {
                        paths.push((other, BezPath::new()));
                        paths.len() - 1
                    });
                    wedge(&mut paths[slot].1, corner, way, radius, overlap, true);
                }
            }
        });
        paths
    }

    /// The lines between cells that differ, as shapes to fill. `smooth` cuts the corners of their steps.
    pub fn borders(&self, width: f64, smooth: bool) -> BezPath {
        let mut path = BezPath::new();
        self.corners(|corner, [nw, ne, sw, se]| {
            let arms = [
                (nw != ne, (0.0, -0.5)),
                (sw != se, (0.0, 0.5)),
                (nw != sw, (-0.5, 0.0)),
                (ne != se, (0.5, 0.0)),
            ];
            let mut ends = arms.into_iter().filter(|arm| arm.0).map(|arm| corner + arm.1);
            match (ends.next(), ends.next(), ends.next()) {
                (Some(from), Some(to), None) if smooth || from.x == to.x || from.y == to.y => {
                    band(&mut path, from, to, width, if smooth { width * 0.15 } else { 0.0 });
                }
                _ => {
                    for (_, arm) in arms.into_iter().filter(|arm| arm.0) {
                        let arm = Vec2::from(arm);
                        band(&mut path, corner - arm * width, corner + arm, width, 0.0);
                    }
                }
            }
        });
        path
    }
}

impl Patch<bool> {
    /// The cells that are set, with rounded corners. Cells that touch at a corner are joined.
    pub fn shape(&self, radius: f64) -> BezPath {
        let mut path = BezPath::new();
        for (y, row) in self.items.chunks(self.width).enumerate() {
            let mut x = 0.0;
            for run in row.chunk_by(|a, b| a == b) {
                let (end, middle) = (x + run.len() as f64, y as f64 + 0.5);
                if run[0] {
                    band(&mut path, Point::new(x, middle), Point::new(end, middle), 1.0, 0.0);
                }
                x = end;
            }
        }
        if radius > 0.0 {
            self.corners(|corner, four| {
                bends(four)
                    .for_each(|(way, is_convex)| wedge(&mut path, corner, way, radius, 0.0, !is_convex));
            });
        }
        path
    }

    /// The line round [`Self::shape`], `inset` inside it. `inset + radius` is at most a half.
    pub fn outline(&self, inset: f64, radius: f64) -> BezPath {
        self.map(|&is_set| Some(is_set)).known_outline(inset, radius)
    }
}

impl Patch<Option<bool>> {
    /// As an outline, but left out wherever a cell is not known.
    pub fn known_outline(&self, inset: f64, radius: f64) -> BezPath {
        let mut path = BezPath::new();
        self.corners(|corner, four| {
            let [Some(nw), Some(ne), Some(sw), Some(se)] = four else { return };
            let inwards = if nw { -inset } else { inset };
            if nw == ne && sw == se {
                path.move_to(corner + (-0.5, inwards));
                path.line_to(corner + (0.5, inwards));
            } else if nw == sw && ne == se {
                path.move_to(corner + (inwards, -0.5));
                path.line_to(corner + (inwards, 0.5));
            }
            for ((east, south), is_convex) in bends([nw, ne, sw, se]) {
                let tip = corner + Vec2::new(east, south) * if is_convex { inset } else { -inset };
                let (across, down) = (Vec2::new(east * radius, 0.0), Vec2::new(0.0, south * radius));
                path.move_to((corner.x + east * 0.5, tip.y));
                path.line_to(tip + across);
                path.curve_to(tip + across * HANDLE, tip + down * HANDLE, tip + down);
                path.line_to((tip.x, corner.y + south * 0.5));
            }
        });
        path
    }
}

/// How far from the corner a quarter circle's control points are, as a share of its radius.
const HANDLE: f64 = 0.448;

/// The cells at a corner that an outline bends round, and whether each is inside it.
fn bends(four: [bool; 4]) -> impl Iterator<Item = ((f64, f64), bool)> {
    QUARTERS.into_iter().enumerate().filter_map(move |(index, way)| {
        let own = four[index];
        (four[index ^ 1] != own && four[index ^ 2] != own && !(own && four[index ^ 3])).then_some((way, own))
    })
}

/// The part of a cell's corner outside a quarter circle. Wound one way it `adds` to a shape, and the other it cuts.
fn wedge(
    path: &mut BezPath,
    corner: Point,
    (east, south): (f64, f64),
    radius: f64,
    overlap: f64,
    adds: bool,
) {
    let (mut first, mut second) = (Vec2::new(east, 0.0), Vec2::new(0.0, south));
    if (east * south > 0.0) != adds {
        std::mem::swap(&mut first, &mut second);
    }
    path.move_to(corner - (first + second) * overlap);
    path.line_to(corner + first * radius - second * overlap);
    path.line_to(corner + first * radius);
    path.curve_to(
        corner + first * radius * HANDLE,
        corner + second * radius * HANDLE,
        corner + second * radius,
    );
    path.line_to(corner + second * radius - first * overlap);
    path.close_path();
}

/// A clockwise rectangle along a line, which is far cheaper to fill than the line is to stroke.
pub fn band(path: &mut BezPath, from: Point, to: Point, width: f64, overshoot: f64) {
    let along = (to - from).normalize();
    let (side, from, to) = (along.turn_90() * width / 2.0, from - along * overshoot, to + along * overshoot);
    path.move_to(from - side);
    path.line_to(to - side);
    path.line_to(to + side);
    path.line_to(from + side);
    path.close_path();
}
