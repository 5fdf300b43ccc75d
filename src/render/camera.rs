//! Between the map and the screen.
//!
//! The *plane* is the map after projection, still measured in cells; the screen is the plane moved and zoomed.

use std::f32::consts::FRAC_1_SQRT_2;

use epaint::{Pos2, Rect, Vec2, pos2};

use crate::grid::{Cell, CellRect, Geometry, MapPoint, Size};
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Projection {
        /// Rows and columns as they are stored.
        Storage = "storage",
        /// Turned 45 degrees clockwise, so that the grid's top left corner is at the top.
        Turned = "turned",
    }
}

impl Projection {
    pub fn plane_from_map(self, MapPoint { x, y }: MapPoint) -> Pos2 {
        match self {
            Self::Storage => pos2(x, y),
            Self::Turned => pos2(x - y, x + y) * FRAC_1_SQRT_2,
        }
    }

    pub fn map_from_plane(self, Pos2 { x, y }: Pos2) -> MapPoint {
        match self {
            Self::Storage => MapPoint::new(x, y),
            Self::Turned => MapPoint::new((y + x) * FRAC_1_SQRT_2, (y - x) * FRAC_1_SQRT_2),
        }
    }

    /// The part of the plane that "the whole map" means.
    pub fn extent(self, geometry: &Geometry) -> Rect {
        let corners =
            geometry.turned.filter(|_| self == Self::Turned).unwrap_or(geometry.size.rect().corners());
        Rect::from_points(&corners.map(|corner| self.plane_from_map(corner)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: MapPoint,
    /// The length of a cell's side on the screen.
    pub zoom: f32,
    pub projection: Projection,
}

impl Camera {
    pub const MAX_ZOOM: f32 = 160.0;

    /// The camera that shows all of `area`, a part of the plane, in a viewport of this size.
    pub fn fitting(projection: Projection, area: Rect, viewport: Vec2) -> Self {
        let zoom = (viewport / area.size()).min_elem().clamp(0.001, Self::MAX_ZOOM);
        Self { centre: projection.map_from_plane(area.center()), zoom, projection }
    }

    /// Drags the map by a distance on the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.centre =
            self.projection.map_from_plane(self.projection.plane_from_map(self.centre) - by / self.zoom);
    }

    /// Zooms, keeping still whatever lies `from_centre` away from the middle of the viewport.
    pub fn zoom_to(&mut self, zoom: f32, from_centre: Vec2) {
        self.pan(-from_centre);
        self.zoom = zoom;
        self.pan(from_centre);
    }

    /// Keeps the middle of the viewport on the map, so that it cannot be lost.
    pub fn keep_on(&mut self, size: Size) {
        self.centre.x = self.centre.x.clamp(0.0, size.width as f32);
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

    pub fn screen_from_map(&self, point: MapPoint) -> Pos2 {
        let Camera { centre, zoom, projection } = self.camera;
        let from_centre = projection.plane_from_map(MapPoint::new(point.x - centre.x, point.y - centre.y));
        self.viewport.center() + from_centre.to_vec2() * zoom
    }

    pub fn map_from_screen(&self, point: Pos2) -> MapPoint {
        let Camera { centre, zoom, projection } = self.camera;
        let from_centre = projection.map_from_plane(((point - self.viewport.center()) / zoom).to_pos2());
        MapPoint::new(centre.x + from_centre.x, centre.y + from_centre.y)
    }

    pub fn cell_at(&self, point: Pos2, size: Size) -> Option<Cell> {
        let MapPoint { x, y } = self.map_from_screen(point);
        size.cell(x.floor() as i64, y.floor() as i64)
    }

    pub fn corners(&self, cells: CellRect) -> [Pos2; 4] {
        cells.corners().map(|corner| self.screen_from_map(corner))
    }

    /// The part of the plane in view.
    pub fn area(&self) -> Rect {
        let centre = self.camera.projection.plane_from_map(self.camera.centre);
        Rect::from_center_size(centre, self.viewport.size() / self.zoom())
    }

    /// A rectangle that holds every cell in view.
    pub fn visible(&self, size: Size) -> CellRect {
        let view = self.viewport;
        let corners = [view.left_top(), view.right_top(), view.right_bottom(), view.left_bottom()];
        let bounds =
            Rect::from_points(&corners.map(|corner| self.map_from_screen(corner)).map(|p| pos2(p.x, p.y)));
        let corner = Cell::new(bounds.min.x as u32, bounds.min.y as u32);
        let (right, bottom) = (bounds.max.x.ceil() as u32, bounds.max.y.ceil() as u32);
        size.rect().intersection(CellRect::new(
            corner,
            right.saturating_sub(corner.x),
            bottom.saturating_sub(corner.y),
        ))
    }
}

#[cfg(test)]
mod tests {
    use epaint::vec2;

    use super::*;

    fn lens(projection: Projection) -> Lens {
        let camera = Camera { centre: MapPoint::new(50.0, 50.0), zoom: 10.0, projection };
        Lens { camera, viewport: Rect::from_min_size(pos2(100.0, 0.0), vec2(400.0, 200.0)) }
    }

    #[test]
    fn a_cell_is_found_where_it_is_drawn() {
        for projection in [Projection::Storage, Projection::Turned] {
            let (lens, cell) = (lens(projection), Cell::new(47, 53));
            assert_eq!(lens.cell_at(lens.screen_from_map(cell.centre()), Size::new(99, 99)), Some(cell));
        }
        let visible = lens(Projection::Storage).visible(Size::new(60, 99));
        assert_eq!(visible, CellRect::new(Cell::new(30, 40), 30, 20));
    }

    #[test]
    fn the_turned_view_has_the_first_cell_at_the_top_and_x_running_right() {
        let [top, right, bottom, left] = lens(Projection::Turned).corners(Size::new(100, 100).rect());
        assert!(top.y < right.y && right.y < bottom.y && left.x < top.x && top.x < right.x);
    }

    #[test]
    fn zooming_keeps_the_point_under_the_cursor() {
        let (mut lens, cursor) = (lens(Projection::Turned), pos2(420.0, 30.0));
        let point = lens.map_from_screen(cursor);
        lens.camera.zoom_to(25.0, cursor - lens.viewport.center());
        assert!(lens.screen_from_map(point).distance(cursor) < 0.01);
    }
}
