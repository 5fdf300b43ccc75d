//! The part of a scene that is being painted: its cells, and the means that every pass shares.

use epaint::{Color32, ColorImage};
use kurbo::{Affine, BezPath, Point, Rect, Shape};

use crate::document::{Mark, Values};
use crate::grid::Cell;
use crate::render::art::{Canvas, Sampling};
use crate::render::camera::{Placement, Projection};
use crate::render::contour::{Block, Patch};
use crate::render::land::{BARE, Land, Manner};
use crate::render::picture::{Picture, Shown};

/// From this zoom on, cells have shapes of their own; below it they are pixels.
const SHAPES_ZOOM: f64 = 3.0;
/// How far from its cell a marker can reach, in points.
const MARKER_REACH: f64 = 36.0;

pub struct Tile<'a, 'stamps> {
    pub picture: &'a Picture,
    pub canvas: &'a mut Canvas<'stamps>,
    pub placement: Placement,
    pub zoom: f64,
    /// The part of the canvas to paint.
    pub shown: Rect,
    pub block: Block,
    pub canvas_from_block: Affine,
    pub land: Patch<Land>,
}

impl<'a, 'stamps> Tile<'a, 'stamps> {
    /// None if no map is near.
    pub fn new(
        picture: &'a Picture,
        placement: Placement,
        shown: Rect,
        canvas: &'a mut Canvas<'stamps>,
    ) -> Option<Self> {
        let zoom = placement.zoom;
        let in_view = placement.canvas_from_map.inverse().transform_rect_bbox(shown);
        let reach = MARKER_REACH / zoom;
        if !in_view.inflate(reach, reach).overlaps(map_rect(picture, &placement, in_view)) {
            return None;
        }
        // Up to two samples a pixel, which smooth sampling then averages.
        let step = (0.52 / (zoom * canvas.surface.density())).ceil().clamp(1.0, 4096.0) as i32;
        let block = Block::around(in_view.intersect(map_rect(picture, &placement, in_view)), step, 3.0);
        let land = Patch { width: 0, height: 0, items: Vec::new() };
        let canvas_from_block = placement.canvas_from_map * block.map_from_block();
        let mut tile = Self { picture, canvas, placement, zoom, shown, block, canvas_from_block, land };
        tile.land = tile.read_land();
        Some(tile)
    }

    fn read_land(&self) -> Patch<Land> {
        let read = |layer: &Shown| self.read(&layer.data.values, |value| layer.palette.land(value));
        let mut land = match self.picture.layers.first().filter(|base| base.gives_land()) {
            Some(base) => read(base),
            None => Patch::from_fn(self.block.width, self.block.height, |_, _| Land::flat(BARE)),
        };
        for layer in self.picture.layers.iter().skip(1).filter(|layer| layer.gives_land()) {
            for (under, top) in land.items.iter_mut().zip(read(layer).items) {
                if top != Land::default() && !under.is_outside() {
                    *under = under.under(top);
                }
            }
        }
        land
    }

    pub fn read<T: Copy + PartialEq>(&self, values: &Values, look: impl Fn(i64) -> T) -> Patch<T> {
        Patch::read(
            values,
            self.block,
            self.picture.geometry().size,
            self.placement.plane.wrap.is_some(),
            look,
        )
    }

    pub fn patch<T: Copy + PartialEq>(&self, item: impl Fn(usize, usize) -> T) -> Patch<T> {
        Patch::from_fn(self.block.width, self.block.height, item)
    }

    pub fn cell(&self, x: usize, y: usize) -> Cell {
        self.block.cell(x, y, self.picture.geometry().size, self.placement.plane.wrap.is_some())
    }

    pub fn manner(&self) -> Manner {
        self.picture.manner
    }

    pub fn has_shapes(&self) -> bool {
        self.zoom >= SHAPES_ZOOM && self.block.step == 1
    }

    /// How round a corner is, where cells are not pixels.
    pub fn rounding(&self, radius: f64) -> f64 {
        if self.manner() == Manner::Atlas { 0.0 } else { radius }
    }

    /// Each cell of the map whose symbols could reach the tile, with its middle on the canvas.
    pub fn cells(&self) -> Vec<(usize, usize, Point)> {
        let (near, map) = (self.shown.inflate(self.zoom + 8.0, self.zoom + 8.0), self.map_in_block());
        let mut cells = Vec::new();
        for (x, y) in (0..self.block.height).flat_map(|y| (0..self.block.width).map(move |x| (x, y))) {
            let middle = Point::new(x as f64 + 0.5, y as f64 + 0.5);
            let at = self.canvas_from_block * middle;
            if near.contains(at) && map.contains(middle) && !self.land.at(x, y).is_outside() {
                cells.push((x, y, at));
            }
        }
        // What is lower on the screen stands in front.
        if self.placement.plane.projection == Projection::Turned {
            cells.sort_by_key(|cell| (cell.2.y * 4.0 / self.zoom * std::f64::consts::SQRT_2).round() as i64);
        }
        cells
    }

    fn map_in_block(&self) -> Rect {
        let all = Rect::new(0.0, 0.0, self.block.width as f64, self.block.height as f64);
        let map_from_block = self.block.map_from_block();
        let map = map_rect(self.picture, &self.placement, map_from_block.transform_rect_bbox(all));
        map_from_block.inverse().transform_rect_bbox(map).intersect(all)
    }

    pub fn clip_to_map(&mut self) {
        let map = self.map_in_block();
        let path = match self.block.step == 1 && self.land.items.iter().any(Land::is_outside) {
            true => self
                .patch(|x, y| {
                    map.contains((x as f64 + 0.5, y as f64 + 0.5)) && !self.land.at(x, y).is_outside()
                })
                .shape(0.0),
            false => map.to_path(1.0),
        };
        let path = self.placed(path);
        self.canvas.surface.push_clip(&path);
    }

    /// From the block's measure to the canvas.
    pub fn placed(&self, path: BezPath) -> BezPath {
        self.canvas_from_block * path
    }

    /// Fills each cell with its colour, with sharp edges.
    pub fn fill_cells(&mut self, colours: Patch<Color32>) {
        let pixels = self.zoom * self.canvas.surface.density() * f64::from(self.block.step);
        let is_straight = self.placement.plane.projection == Projection::Storage;
        if pixels > 96.0 || (is_straight && (pixels >= 4.0 || pixels.fract() == 0.0)) {
            return self.image(colours, Affine::IDENTITY, Sampling::Blocks);
        }
        // Enlarged to about the pixels that it will cover, an image keeps its edges and loses their jags.
        let times = (pixels * 0.8).ceil().min(32.0) as usize;
        if times == 1 || colours.items.iter().all(|colour| colour.a() == 0) {
            return self.image(colours, Affine::IDENTITY, Sampling::Smooth);
        }
        let mut items = Vec::with_capacity(colours.items.len() * times * times);
        for row in colours.items.chunks(colours.width) {
            let start = items.len();
            row.iter().for_each(|&colour| items.resize(items.len() + times, colour));
            (1..times).for_each(|_| items.extend_from_within(start..start + row.len() * times));
        }
        let large = Patch { width: colours.width * times, height: colours.height * times, items };
        self.image(large, Affine::scale((times as f64).recip()), Sampling::Smooth);
    }

    /// Blends the colours from each cell's middle to the next.
    pub fn blend_cells(&mut self, colours: Patch<Color32>) {
        self.image(colours, Affine::IDENTITY, Sampling::Smooth);
    }

    pub fn image(&mut self, colours: Patch<Color32>, block_from_image: Affine, sampling: Sampling) {
        if colours.items.iter().any(|colour| colour.a() > 0) {
            let image = ColorImage::new([colours.width, colours.height], colours.items);
            self.canvas.surface.image(&image, self.canvas_from_block * block_from_image, sampling);
        }
    }

    /// The layer's marks that could reach the tile, each with the placement of the copy that does.
    pub fn marks(&self, layer: &'a Shown) -> Vec<(&'a Mark, Placement)> {
        let near = self.shown.inflate(MARKER_REACH, MARKER_REACH);
        let near = self.placement.canvas_from_map.inverse().transform_rect_bbox(near).inflate(0.3, 0.3);
        let period = self.placement.plane.wrap.map(f64::from);
        let copies = layer.data.marks.iter().zip(&layer.mark_bounds).flat_map(|(mark, &bounds)| {
            copies(bounds, near, period).map(move |east| (mark, self.placement.shifted(east)))
        });
        copies.filter(|(mark, _)| layer.selects(mark)).collect()
    }
}

/// The map's cells; one that wraps is as wide as it takes to cover `needed`.
fn map_rect(picture: &Picture, placement: &Placement, needed: Rect) -> Rect {
    let size = picture.geometry().size;
    let (left, right) =
        if placement.plane.wrap.is_some() { (needed.x0, needed.x1) } else { (0.0, size.width.into()) };
    Rect::new(left, 0.0, right, size.height.into())
}

/// How far east each copy of `bounds` lies that touches `area`, if the map repeats every `period`.
pub fn copies(bounds: Rect, area: Rect, period: Option<f64>) -> impl Iterator<Item = f64> {
    let (first, last) = match period {
        _ if bounds.y1 < area.y0 || bounds.y0 > area.y1 => (1, 0),
        Some(period) => {
            (((area.x0 - bounds.x1) / period).ceil() as i32, ((area.x1 - bounds.x0) / period).floor() as i32)
        }
        None => (i32::from(!bounds.overlaps(area)), 0),
    };
    (first..=last).map(move |copy| f64::from(copy) * period.unwrap_or(0.0))
}
