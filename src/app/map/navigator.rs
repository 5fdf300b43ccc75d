//! Moving the camera: dragging, the wheel, keys, and flights to a place.

use egui::{Key, Rect, Response, Vec2, vec2};

use crate::grid::{CellRect, Geometry, MapPoint};
use crate::render::{Camera, Lens, Plane, Projection};

const FLIGHT_SECONDS: f32 = 0.3;
const KEY_POINTS_PER_SECOND: f32 = 700.0;
/// A flight to one cell ends at least this close.
const ARRIVAL_ZOOM: f32 = 26.0;
/// A map opens no closer than this, however small its subject.
const OPENING_ZOOM: f32 = 46.0;
/// The points at the top of the viewport that the toolbar covers.
const TOOLBAR: f32 = 40.0;
/// A wide map that would fill less of the viewport's height opens closer, with its sides out of view.
const LEAST_HEIGHT_FILLED: f32 = 0.6;

#[derive(Clone)]
pub struct Navigator {
    camera: Camera,
    /// What is fitted to the viewport, also as that changes, until the user moves the map.
    framing: Option<Framing>,
    destination: Option<CellRect>,
    flight: Option<Flight>,
    /// Zoom asked for by a command since the last frame.
    factor: f32,
    /// The viewport in which a tool was last used.
    held: Option<Rect>,
}

#[derive(Clone, Copy)]
enum Framing {
    Whole,
    /// With no cells, as much of the map as fills the viewport well.
    Subject(Option<CellRect>),
}

#[derive(Clone, Copy)]
struct Flight {
    from: Camera,
    to: Camera,
    share: f32,
}

impl Navigator {
    pub fn new(projection: Projection) -> Self {
        let camera = Camera { centre: MapPoint::default(), zoom: 1.0, plane: Plane::flat(projection) };
        Self {
            camera,
            framing: Some(Framing::Subject(None)),
            destination: None,
            flight: None,
            factor: 1.0,
            held: None,
        }
    }

    pub fn projection(&self) -> Projection {
        self.camera.plane.projection
    }

    pub fn set_projection(&mut self, projection: Projection) {
        if projection != self.projection() {
            (self.camera.plane, self.flight) = (Plane::flat(projection), None);
        }
    }

    pub fn fit(&mut self) {
        (self.framing, self.flight, self.destination) = (Some(Framing::Whole), None, None);
    }

    /// Fills the viewport with these cells, or with the map, until the user moves it.
    pub fn frame(&mut self, cells: Option<CellRect>) {
        (self.framing, self.flight, self.destination) = (Some(Framing::Subject(cells)), None, None);
    }

    /// The centre and the zoom, once the user has moved the map.
    pub fn position(&self) -> Option<(MapPoint, f32)> {
        let camera = self.flight.map_or(self.camera, |flight| flight.to);
        let x = camera.plane.wrap.map_or(camera.centre.x, |width| camera.centre.x.rem_euclid(width as f32));
        self.framing.is_none().then_some((MapPoint::new(x, camera.centre.y), camera.zoom))
    }

    pub fn restore(&mut self, centre: MapPoint, zoom: f32) {
        if centre.x.is_finite() && centre.y.is_finite() && zoom.is_finite() {
            (self.camera.centre, self.camera.zoom) = (centre, zoom.clamp(0.01, Camera::MAX_ZOOM));
            (self.framing, self.flight) = (None, None);
        }
    }

    /// Keeps the map still under a tool, even if its stroke opens a table below.
    pub fn hold(&mut self, viewport: Rect) {
        (self.framing, self.held) = (None, Some(viewport));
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

    /// Whether the user may be moving a map just now. Not every key counts: egui holds `:` down for ever
    /// if Shift is let go first.
    pub fn is_steered(ctx: &egui::Context) -> bool {
        key_direction(ctx) != Vec2::ZERO
            || ctx.input(|input| input.pointer.any_down() || input.smooth_scroll_delta() != Vec2::ZERO)
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Applies this frame's input and returns the view. Only one canvas may take the `keys`.
    /// Unless `primary_drags`, a drag with the first button is left to a tool.
    pub fn steer(
        &mut self,
        response: &Response,
        geometry: &Geometry,
        keys: bool,
        primary_drags: bool,
    ) -> Lens {
        let (ctx, viewport) = (&response.ctx, response.rect);
        let plane = Plane::new(geometry, self.projection());
        self.camera.plane = plane;
        let whole = Camera::fitting(plane, plane.extent(geometry), viewport.shrink(10.0).size());
        if let Some(held) = self.held.take_if(|held| *held != viewport)
            && (held.min, held.width()) == (viewport.min, viewport.width())
        {
            self.camera.pan(held.center() - viewport.center());
        }
        match self.framing {
            Some(Framing::Whole) => self.camera = whole,
            Some(Framing::Subject(cells)) => self.camera = opening(whole, cells, geometry, viewport.size()),
            None => {}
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
            (self.framing, self.flight) = (None, None);
            let anchor = response.hover_pos().map_or(Vec2::ZERO, |pointer| pointer - viewport.center());
            self.camera.pan(pan);
            self.camera
                .zoom_to((self.camera.zoom * factor).max(whole.zoom / 2.0).min(Camera::MAX_ZOOM), anchor);
            ctx.request_repaint();
        }
        self.camera.keep_on(geometry.size);
        if let Some(cells) = self.destination.take() {
            self.framing = None;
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
        let mut centre = cells.centre();
        centre.x += self.camera.plane.shift_towards(centre.x, self.camera.centre.x);
        Camera { centre, zoom, ..self.camera }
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

/// The camera that a map opens with: on its subject, and with as little empty space as can be.
fn opening(whole: Camera, subject: Option<CellRect>, geometry: &Geometry, viewport: Vec2) -> Camera {
    let (plane, extent) = (whole.plane, whole.plane.extent(geometry));
    let area = subject.map_or(extent, |cells| plane.bounds(cells).expand(1.5));
    let mut zoom =
        Camera::fitting(plane, area, viewport - vec2(0.0, TOOLBAR)).zoom.min(OPENING_ZOOM).max(whole.zoom);
    if extent.height() * zoom < viewport.y * LEAST_HEIGHT_FILLED {
        zoom = (viewport.y / extent.height()).min(OPENING_ZOOM);
    } else if subject.is_none() {
        return whole;
    }
    let shown = plane.confine(Rect::from_center_size(area.center(), viewport / zoom), geometry);
    let mut camera = Camera { centre: plane.map_from_plane(shown.center()), zoom, plane };
    let [top, bottom] = [area.top(), area.bottom()].map(|y| viewport.y / 2.0 + (y - shown.center().y) * zoom);
    camera.pan(vec2(0.0, (TOOLBAR - top).min(viewport.y - bottom).max(0.0)));
    camera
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
