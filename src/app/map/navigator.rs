//! Moving the camera: dragging, the wheel, keys, and flights to a place.

use egui::{Key, Rect, Response, Vec2, vec2};

use crate::grid::{CellRect, Geometry, MapPoint};
use crate::render::{Camera, Lens, Projection};

const FLIGHT_SECONDS: f32 = 0.3;
const KEY_POINTS_PER_SECOND: f32 = 700.0;
/// A flight to one cell ends at least this close.
const ARRIVAL_ZOOM: f32 = 26.0;

#[derive(Clone)]
pub struct Navigator {
    camera: Camera,
    /// The map is fitted to the viewport, also as that changes, until the user moves it.
    fitted: bool,
    /// What is fitted; with none, the whole map.
    frame: Option<CellRect>,
    destination: Option<CellRect>,
    flight: Option<Flight>,
    /// Zoom asked for by a command since the last frame.
    factor: f32,
}

#[derive(Clone, Copy)]
struct Flight {
    from: Camera,
    to: Camera,
    share: f32,
}

impl Navigator {
    pub fn new(projection: Projection) -> Self {
        let camera = Camera { centre: MapPoint::default(), zoom: 1.0, projection };
        Self { camera, fitted: true, frame: None, destination: None, flight: None, factor: 1.0 }
    }

    pub fn projection(&self) -> Projection {
        self.camera.projection
    }

    pub fn set_projection(&mut self, projection: Projection) {
        (self.camera.projection, self.flight) = (projection, None);
    }

    pub fn fit(&mut self) {
        self.frame(None);
    }

    /// Fits these cells, or the whole map, until the user moves it.
    pub fn frame(&mut self, cells: Option<CellRect>) {
        (self.frame, self.fitted, self.flight, self.destination) = (cells, true, None, None);
    }

    /// The centre and the zoom, once the user has moved the map.
    pub fn position(&self) -> Option<(MapPoint, f32)> {
        let camera = self.flight.map_or(self.camera, |flight| flight.to);
        (!self.fitted).then_some((camera.centre, camera.zoom))
    }

    pub fn restore(&mut self, centre: MapPoint, zoom: f32) {
        if centre.x.is_finite() && centre.y.is_finite() && zoom.is_finite() {
            (self.camera.centre, self.camera.zoom) = (centre, zoom.clamp(0.01, Camera::MAX_ZOOM));
            (self.fitted, self.flight) = (false, None);
        }
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.factor *= factor;
    }

    pub fn fly_to(&mut self, cells: CellRect) {
        self.destination = Some(cells);
    }

    /// Ends any flight at once.
    pub fn land(&mut self) {
        self.fly(FLIGHT_SECONDS);
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Applies this frame's input and returns the view. Only one canvas may take the `keys`.
    pub fn steer(&mut self, response: &Response, geometry: &Geometry, keys: bool) -> Lens {
        self.steer_with(response, geometry, keys, true)
    }

    /// As [`Self::steer`]. Unless `primary_drags`, a drag with the first button is left to a tool.
    pub fn steer_with(
        &mut self,
        response: &Response,
        geometry: &Geometry,
        keys: bool,
        primary_drags: bool,
    ) -> Lens {
        let (ctx, viewport) = (&response.ctx, response.rect);
        let whole = Camera::fitting(
            self.projection(),
            self.projection().extent(geometry),
            viewport.shrink(10.0).size(),
        );
        if self.fitted {
            self.camera = self.frame.map_or(whole, |cells| {
                let area = Rect::from_points(&cells.corners().map(|it| self.projection().plane_from_map(it)));
                Camera::fitting(self.projection(), area.expand(2.0), viewport.size())
            });
        }
        let seconds = ctx.input(|input| input.stable_dt).min(0.1);
        let drags = primary_drags || !response.dragged_by(egui::PointerButton::Primary);
        let pan = if drags { response.drag_delta() } else { Vec2::ZERO }
            + if keys { key_direction(ctx) * KEY_POINTS_PER_SECOND * seconds } else { Vec2::ZERO };
        let mut factor = std::mem::replace(&mut self.factor, 1.0);
        if response.hovered() {
            factor *= ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y * 0.005).exp());
        }
        if pan != Vec2::ZERO || factor != 1.0 {
            (self.fitted, self.flight) = (false, None);
            let anchor = response.hover_pos().map_or(Vec2::ZERO, |pointer| pointer - viewport.center());
            self.camera.pan(pan);
            self.camera
                .zoom_to((self.camera.zoom * factor).max(whole.zoom / 2.0).min(Camera::MAX_ZOOM), anchor);
            self.camera.keep_on(geometry.size);
            ctx.request_repaint();
        }
        if let Some(cells) = self.destination.take() {
            self.fitted = false;
            self.flight =
                Some(Flight { from: self.camera, to: self.arrival(cells, viewport, whole.zoom), share: 0.0 });
        }
        if self.flight.is_some() {
            self.fly(seconds);
            ctx.request_repaint();
        }
        Lens { camera: self.camera, viewport }
    }

    fn arrival(&self, cells: CellRect, viewport: Rect, least_zoom: f32) -> Camera {
        let zoom = match cells.width.max(cells.height) {
            1 => self.camera.zoom.max(ARRIVAL_ZOOM),
            span => (viewport.size().min_elem() / (3.0 * span as f32)).min(12.0).max(least_zoom),
        };
        Camera { centre: cells.centre(), zoom, ..self.camera }
    }

    fn fly(&mut self, seconds: f32) {
        let Some(Flight { from, to, share }) = self.flight else { return };
        let share = (share + seconds / FLIGHT_SECONDS).min(1.0);
        let between = |from: f32, to: f32| egui::lerp(from..=to, egui::emath::easing::cubic_out(share));
        self.camera.centre =
            MapPoint::new(between(from.centre.x, to.centre.x), between(from.centre.y, to.centre.y));
        // Blending the width of the view, not the zoom, keeps the destination on a straight line.
        self.camera.zoom = between(from.zoom.recip(), to.zoom.recip()).recip();
        self.flight = (share < 1.0).then_some(Flight { from, to, share });
    }
}

fn key_direction(ctx: &egui::Context) -> Vec2 {
    if ctx.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) {
        return Vec2::ZERO;
    }
    ctx.input(|input| {
        // A tap can begin and end between two frames.
        let held = |keys: [Key; 2]| {
            f32::from(
                input.modifiers.is_none()
                    && keys.iter().any(|&key| input.key_down(key) || input.key_pressed(key)),
            )
        };
        vec2(
            held([Key::ArrowLeft, Key::A]) - held([Key::ArrowRight, Key::D]),
            held([Key::ArrowUp, Key::W]) - held([Key::ArrowDown, Key::S]),
        )
    })
}
