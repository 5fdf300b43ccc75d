//! Names, placed once for the whole map at one zoom, so that they never collide and never jump as it pans.

use std::collections::HashMap;

use epaint::Color32;
use kurbo::{Point, Rect, Vec2};

use super::symbols::BADGES_ZOOM;
use crate::document::Mark;
use crate::grid::{Cell, MapPoint};
use crate::render::art::{Art, Lettering, Sprite, Weight};
use crate::render::camera::Placement;
use crate::render::land::Manner;
use crate::render::marks;
use crate::render::picture::Picture;
use crate::render::theme::{INK, PAPER, hex};

const PIN_SIZE: f64 = 26.0;
/// How many of a layer's best cells get a badge from afar.
const MOST_BADGES: usize = 12;
/// The side of the squares by which taken room is looked up, in points.
const BUCKET: f64 = 128.0;

pub struct Label {
    pub sprite: Sprite,
    pub at: Point,
    pub bounds: Rect,
}

struct Layout<'a> {
    placement: &'a Placement,
    frame: Option<Rect>,
    /// What names must keep inside.
    limits: Rect,
    taken: HashMap<(i64, i64), Vec<Rect>>,
    labels: Vec<Label>,
}

/// The most important first: pins, places, best scores, stretches of the map, regions.
pub fn lay_out(picture: &Picture, placement: &Placement, frame: Option<Rect>) -> Vec<Label> {
    let extent = placement.plane.extent(picture.geometry());
    let map = Rect::new(extent.min.x.into(), extent.min.y.into(), extent.max.x.into(), extent.max.y.into());
    let limits = frame.unwrap_or(map.scale_from_origin(placement.zoom).inflate(0.0, 30.0));
    let mut layout = Layout { placement, frame, limits, taken: HashMap::new(), labels: Vec::new() };
    let size = (placement.zoom * 0.2 + 8.5).clamp(11.5, 19.0);
    let layers = || picture.layers.iter().rev();
    let all_marks = || layers().flat_map(|layer| layer.data.marks.iter().filter(|mark| layer.selects(mark)));

    let mut named = Vec::new();
    for pin in &picture.figure.pins {
        if let Some(at) = layout.point(pin.cell.centre()) {
            let head = Rect::from_center_size(at - (0.0, PIN_SIZE / 2.0), (PIN_SIZE * 0.7, PIN_SIZE));
            layout.add(Art::Pin.sized(PIN_SIZE), at, head);
            named.push((head, pin.name.clone()));
        }
    }
    for mark in all_marks() {
        let Some((cell, sprite)) = marks::marker(mark, placement, 1.0) else { continue };
        let Some(at) = layout.point(cell.centre()) else { continue };
        let (room, name) = (Rect::from_center_size(at, (sprite.size(), sprite.size())), marks::caption(mark));
        // A name may cover a nameless point, such as a unit, but no place.
        if matches!(mark, Mark::Place { .. }) || !name.is_empty() {
            layout.take(room);
            named.push((room, name));
        }
    }
    for (room, name) in named.into_iter().filter(|(_, name)| !name.is_empty()) {
        layout.beside(picture, room, marks::name(&shortened(&name), size));
    }
    for layer in layers().filter(|_| placement.zoom < BADGES_ZOOM) {
        let mut placed = 0;
        for &(cell, value) in &layer.best {
            let badge = Art::Badge(value.to_string(), layer.palette.colour(value)).sized(18.0);
            placed += usize::from(placed < MOST_BADGES && layout.on(cell.centre(), badge, 6.0));
        }
    }
    let mut stretches: Vec<_> = all_marks()
        .filter_map(|mark| match mark {
            Mark::Label { at, text, room, major } => {
                Some((*at, text, f64::from(*room) * placement.zoom, *major))
            }
            _ => None,
        })
        .collect();
    stretches.sort_by(|a, b| b.3.cmp(&a.3).then(b.2.total_cmp(&a.2)));
    for (at, text, room, major) in stretches {
        layout.stretch(at, &shortened(text), room, major, picture.manner);
    }
    if picture.figure.values {
        layout.regions(picture);
    }
    layout.labels
}

fn shortened(name: &str) -> String {
    name.char_indices().nth(48).map_or_else(|| name.into(), |(end, _)| format!("{}…", &name[..end]))
}

/// The room that a sprite's ink takes, which is less than all that it can touch.
fn room_of(sprite: &Sprite, at: Point) -> Rect {
    Rect::from_center_size(at, (sprite.bounds().width() - 2.0, sprite.size() * 1.2))
}

impl Layout<'_> {
    /// Where the point is on the canvas, unless an export leaves it out.
    fn point(&self, point: MapPoint) -> Option<Point> {
        let Some(frame) = self.frame else { return Some(self.placement.point(point)) };
        let east =
            self.placement.plane.shift_towards(point.x, (frame.center().x / self.placement.zoom) as f32);
        Some(self.placement.shifted(east.into()).point(point)).filter(|&at| frame.contains(at))
    }

    fn buckets(room: Rect) -> impl Iterator<Item = (i64, i64)> {
        let Rect { x0, y0, x1, y1 } = room.scale_from_origin(BUCKET.recip()).expand();
        (y0 as i64..y1 as i64).flat_map(move |y| (x0 as i64..x1 as i64).map(move |x| (x, y)))
    }

    fn is_free(&self, room: Rect) -> bool {
        let mut near = Self::buckets(room).filter_map(|bucket| self.taken.get(&bucket)).flatten();
        !near.any(|other| other.overlaps(room))
    }

    fn take(&mut self, room: Rect) {
        Self::buckets(room).for_each(|bucket| self.taken.entry(bucket).or_default().push(room));
    }

    fn add(&mut self, sprite: Sprite, at: Point, room: Rect) {
        self.take(room);
        self.labels.push(Label { bounds: sprite.bounds() + at.to_vec2(), sprite, at });
    }

    /// Adds the sprite, moved inside the limits, if it has `air` all round.
    fn try_at(&mut self, sprite: &Sprite, at: Point, air: f64) -> bool {
        let (room, limits) = (room_of(sprite, at), self.limits);
        let inwards = Vec2::new(
            (limits.x0 - room.x0).max(0.0) + (limits.x1 - room.x1).min(0.0),
            (limits.y0 - room.y0).max(0.0) + (limits.y1 - room.y1).min(0.0),
        );
        let fits = room.width() <= limits.width() && self.is_free((room + inwards).inflate(air, air));
        if fits {
            self.add(sprite.clone(), at + inwards, room + inwards);
        }
        fits
    }

    fn on(&mut self, point: MapPoint, sprite: Sprite, air: f64) -> bool {
        self.point(point).is_some_and(|at| self.try_at(&sprite, at, air))
    }

    /// How many icons and badges a name would cover.
    fn hidden_tokens(&self, picture: &Picture, room: Rect) -> usize {
        let (zoom, inverse) = (self.placement.zoom, self.placement.canvas_from_map.inverse());
        let steps = if zoom < BADGES_ZOOM { 0 } else { (room.width() / zoom * 2.0).ceil() as u32 };
        let points = (1..steps)
            .map(|step| inverse * Point::new(room.x0 + f64::from(step) * zoom / 2.0, room.center().y));
        let cells = points.filter_map(|at| {
            picture.geometry().step(Cell::new(0, 0), at.x.floor() as i32, at.y.floor() as i32)
        });
        cells.filter(|&cell| picture.has_token(cell)).count()
    }

    /// Where it hides least: below the marker, or else above, to the right or to the left.
    fn beside(&mut self, picture: &Picture, marker: Rect, name: Sprite) {
        let reach = (marker.size() + room_of(&name, Point::ZERO).size()) / 2.0;
        let mut ways = [
            (0.0, reach.height + 1.0),
            (0.0, -reach.height - 1.0),
            (reach.width + 1.0, 0.0),
            (-reach.width - 1.0, 0.0),
        ];
        ways.sort_by_cached_key(|&way| self.hidden_tokens(picture, room_of(&name, marker.center() + way)));
        let _ = ways.into_iter().any(|way| self.try_at(&name, marker.center() + way, 0.0));
    }

    fn stretch(&mut self, at: MapPoint, text: &str, room: f64, major: bool, manner: Manner) {
        let lettering = match (manner, major) {
            (Manner::Atlas, true) => {
                Lettering::new(&text.to_uppercase(), INK).spaced().halo(PAPER.gamma_multiply(0.6))
            }
            (Manner::Atlas, false) => Lettering::new(text, INK).halo(PAPER.gamma_multiply(0.7)),
            _ => Lettering::new(text, Color32::WHITE).halo(INK.gamma_multiply(0.88)),
        };
        let most = match (manner, major) {
            (Manner::Atlas, true) => 24.0,
            (_, true) => 16.0,
            (_, false) => 13.0,
        };
        let size = (room / lettering.width()).min(most).floor();
        if size >= 9.0 {
            self.on(at, Art::Text(lettering).sized(size), 2.0);
        }
    }

    /// Each region that has room for its name gets it, the largest first.
    fn regions(&mut self, picture: &Picture) {
        let Some(regions) = &picture.figure.document.regions else { return };
        let (zoom, size) = (self.placement.zoom, (9.5 + self.placement.zoom * 0.6).min(15.0).floor());
        let mut all: Vec<_> = regions.iter().map(|(_, region)| region).collect();
        all.retain(|region| {
            f64::from(region.bounds.height) * zoom >= size * 2.4 && picture.is_explored(region.anchor)
        });
        all.sort_by_key(|region| std::cmp::Reverse(region.bounds.height));
        for region in all.into_iter().filter(|region| !region.name.is_empty()) {
            // One that spans the seam has bounds as wide as the map.
            let room = f64::from(region.bounds.width.min(region.bounds.height * 3)) * zoom * 0.85;
            let (name, is_sea) = (shortened(&region.name), picture.land_at(region.anchor).is_water());
            let lettering = match is_sea {
                true => Lettering::new(&name, hex(0xE3F1FA).gamma_multiply(0.85)).weight(Weight::Regular),
                false => Lettering::new(&name, INK).halo(PAPER.gamma_multiply(0.62)),
            };
            if lettering.width() * size * if is_sea { 1.5 } else { 1.0 } <= room {
                let (sprite, anchor) = (Art::Text(lettering).sized(size), self.point(region.anchor.centre()));
                // A country's name may have taken the middle.
                let aside = (f64::from(region.bounds.height) * zoom / 5.0).min(26.0);
                let _ = anchor.is_some_and(|at| {
                    [0.0, aside, -aside].into_iter().any(|down| self.try_at(&sprite, at + (0.0, down), 2.0))
                });
            }
        }
    }
}
