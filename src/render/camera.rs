//! Between the map and the screen.
//!
//! The *plane* is the map after projection, still measured in cells; the screen is the plane moved and zoomed.

use std::f64::consts::FRAC_PI_4;

use epaint::{Pos2, Rect, Vec2, pos2};
use kurbo::{Affine, Point};

use crate::grid::{CellRect, Geometry, MapPoint, North, Size};
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Projection {
        /// Rows and columns as they are stored.
        Storage = "storage",
        /// On a corner, facing the way that the map was saved.
        Turned = "turned",
    }
}

/// A projection as it applies to one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub projection: Projection,
    north: North,
    /// The map's width, if its east edge meets its west edge. The plane then repeats it without end.
    pub wrap: Option<u32>,
}

impl Plane {
    pub fn new(geometry: &Geometry, projection: Projection) -> Self {
        let wraps = geometry.wrap.x && projection == Projection::Storage;
        Self { projection, north: geometry.north, wrap: wraps.then_some(geometry.size.width) }
    }

    /// For a camera that has not seen its map yet.
    pub fn flat(projection: Projection) -> Self {
        Self { projection, north: North::Up, wrap: None }
    }

    fn rotation(self) -> Affine {
        match self.projection {
            Projection::Storage => Affine::IDENTITY,
            Projection::Turned => Affine::rotate(f64::from(self.north.eighths()) * FRAC_PI_4),
        }
    }

    pub fn plane_from_map(self, point: MapPoint) -> Pos2 {
        let Point { x, y } = self.rotation() * Point::new(point.x.into(), point.y.into());
        pos2(x as f32, y as f32)
    }

    pub fn map_from_plane(self, point: Pos2) -> MapPoint {
        let Point { x, y } = self.rotation().inverse() * Point::new(point.x.into(), point.y.into());
        MapPoint::new(x as f32, y as f32)
    }

    /// The part of the plane that "the whole map" means.
    pub fn extent(self, geometry: &Geometry) -> Rect {
        let shown = geometry.turned.filter(|_| self.projection == Projection::Turned);
        Rect::from_points(&shown.unwrap_or(geometry.size.rect().corners()).map(|it| self.plane_from_map(it)))
    }

    pub fn bounds(self, cells: CellRect) -> Rect {
        Rect::from_points(&cells.corners().map(|corner| self.plane_from_map(corner)))
    }

    /// How far to move `x` to bring it to the copy of the map that is nearest to `centre`.
    pub fn shift_towards(self, x: f32, centre: f32) -> f32 {
        self.wrap.map_or(0.0, |width| ((centre - x) / width as f32).round() * width as f32)
    }

    /// `area` moved, and if need be cut, so that it lies on the map.
    pub fn confine(self, area: Rect, geometry: &Geometry) -> Rect {
        let extent = self.extent(geometry);
        let size = area.size().min(extent.size());
        let wanted = area.center() - size / 2.0;
        let mut corner = wanted.min(extent.max - size).max(extent.min);
        if self.wrap.is_some() {
            corner.x = wanted.x;
        }
        Rect::from_min_size(corner, size)
    }

    pub fn at_zoom(self, zoom: f64) -> Placement {
        Placement { canvas_from_map: Affine::scale(zoom) * self.rotation(), zoom, plane: self }
    }
}

/// Where a map lies on whatever is being drawn on, which is measured in points.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub canvas_from_map: Affine,
    /// The length of a cell's side.
    pub zoom: f64,
    pub plane: Plane,
}

impl Placement {
    pub fn point(&self, point: MapPoint) -> Point {
        self.canvas_from_map * Point::new(point.x.into(), point.y.into())
    }

    /// The placement of what lies so many cells further east.
    pub fn shifted(self, east: f64) -> Self {
        Self { canvas_from_map: self.canvas_from_map * Affine::translate((east, 0.0)), ..self }
    }

    /// The side of the largest upright square that looks at home in a cell.
    pub fn room(&self) -> f64 {
        self.zoom * if self.plane.projection == Projection::Turned { 0.92 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: MapPoint,
    /// The length of a cell's side on the screen.
    pub zoom: f32,
    pub plane: Plane,
}

impl Camera {
    pub const MAX_ZOOM: f32 = 160.0;

    /// The camera that shows all of `area`, a part of the plane, in a viewport of this size.
    pub fn fitting(plane: Plane, area: Rect, viewport: Vec2) -> Self {
        let zoom = (viewport / area.size()).min_elem().clamp(0.001, Self::MAX_ZOOM);
        Self { centre: plane.map_from_plane(area.center()), zoom, plane }
    }

    /// Drags the map by a distance on the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.centre = self.plane.map_from_plane(self.plane.plane_from_map(self.centre) - by / self.zoom);
    }

    /// Zooms, keeping still whatever lies `from_centre` away from the middle of the viewport.
    pub fn zoom_to(&mut self, zoom: f32, from_centre: Vec2) {
        self.pan(-from_centre);
        self.zoom = zoom;
        self.pan(from_centre);
    }

    /// Keeps the middle of the viewport on the map, so that it cannot be lost.
    pub fn keep_on(&mut self, size: Size) {
        if self.plane.wrap.is_none() {
            self.centre.x = self.centre.x.clamp(0.0, size.width as f32);
        }
        self.centre.y = self.centre.y.clamp(0.0, size.height as f32);
    }
}

/// A camera looking into a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub camera: Camera,
    pub viewport: Rect,
}

impl Lens {
    pub fn zoom(&self) -> f32 {
        self.camera.zoom
    }

    /// Where the copy of the map lies that has `point` nearest to the middle of the view.
    pub fn placement_near(&self, point: MapPoint) -> Placement {
        let Camera { centre, plane, .. } = self.camera;
        self.placement().shifted(plane.shift_towards(point.x, centre.x).into())
    }

    pub fn placement(&self) -> Placement {
        let mut placement = self.camera.plane.at_zoom(self.zoom().into());
        let middle = Point::new(self.viewport.center().x.into(), self.viewport.center().y.into());
        let offset = middle - placement.point(self.camera.centre);
        placement.canvas_from_map = placement.canvas_from_map.then_translate(offset);
        placement
    }

    pub fn screen_from_map(&self, point: MapPoint) -> Pos2 {
        self.together([point])[0]
    }

    /// The points on the screen, all on the same side of any seam.
    pub fn together<const N: usize>(&self, points: [MapPoint; N]) -> [Pos2; N] {
        let middle = points.iter().map(|point| point.x).sum::<f32>() / N as f32;
        let placement = self.placement_near(MapPoint::new(middle, 0.0));
        points.map(|point| placement.point(point)).map(|point| pos2(point.x as f32, point.y as f32))
    }

    pub fn map_from_screen(&self, point: Pos2) -> MapPoint {
        let Camera { centre, zoom, plane } = self.camera;
        let from_centre = plane.map_from_plane(((point - self.viewport.center()) / zoom).to_pos2());
        let x = centre.x + from_centre.x;
        let x = plane.wrap.map_or(x, |width| x.rem_euclid(width as f32));
        MapPoint::new(x, centre.y + from_centre.y)
    }

    pub fn corners(&self, cells: CellRect) -> [Pos2; 4] {
        self.together(cells.corners())
    }

    /// The part of the viewport that may hold map: one that wraps is shown once, round the middle.
    pub fn shown(&self) -> Rect {
        let width = self.camera.plane.wrap.map_or(f32::INFINITY, |width| width as f32 * self.zoom());
        Rect::from_center_size(
            self.viewport.center(),
            self.viewport.size().min(Vec2::new(width, f32::INFINITY)),
        )
    }

    /// The part of the plane in view.
    pub fn area(&self) -> Rect {
        let centre = self.camera.plane.plane_from_map(self.camera.centre);
        Rect::from_center_size(centre, self.viewport.size() / self.zoom())
    }
}
