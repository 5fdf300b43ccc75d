//! A picture's tiles as textures. They are painted by workers at the screen's resolution and kept by
//! zoom; until one arrives, tiles of other zooms stand in for it.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::workers::{Key, SIDE, Task, Workers};
use crate::render::{Lens, Picture, Scene};

/// About 95 MB, which is two screens of the largest kind. Past this, the longest unseen are let go.
const MOST_TILES: usize = 160;
/// The whole map is always kept at about this many pixels across.
const OVERVIEW_PIXELS: f32 = 760.0;
const MOST_SCENES: usize = 4;

struct Tile {
    texture: TextureHandle,
    /// The picture that it is of. One of an earlier picture stays until it is replaced, so nothing blinks.
    edition: u64,
    /// The frame in which it was last wanted or shown.
    seen: u64,
}

#[derive(Default)]
pub struct Tiles {
    of: Option<(Arc<Picture>, f32)>,
    edition: u64,
    frame: u64,
    tiles: HashMap<Key, Tile>,
    /// By zoom, the latest last.
    scenes: Vec<(f32, Arc<Scene>)>,
    last_zoom: Option<f32>,
    is_sharp: bool,
    workers: Workers,
}

/// The plane as it lies on the screen, in pixels.
struct Screen {
    origin: kurbo::Point,
    zoom: f32,
    density: f32,
}

impl Screen {
    fn side(&self, zoom: f32) -> f64 {
        f64::from(SIDE) * f64::from(self.zoom) / f64::from(zoom)
    }

    fn rect(&self, key: Key) -> Rect {
        let side = self.side(key.zoom());
        let corner = |by: i32| {
            let at = self.origin + (f64::from(key.column + by) * side, f64::from(key.row + by) * side);
            pos2(at.x as f32, at.y as f32) / self.density
        };
        Rect::from_min_max(corner(0), corner(1))
    }

    /// The tiles of this zoom that cover the area, from its middle outwards.
    fn keys(&self, zoom: f32, area: Rect) -> Vec<Key> {
        let index = |at: f32, origin: f64| (f64::from(at * self.density) - origin) / self.side(zoom);
        let span =
            |from: f32, to: f32, origin| index(from, origin).floor() as i32..index(to, origin).ceil() as i32;
        let (columns, rows) =
            (span(area.left(), area.right(), self.origin.x), span(area.top(), area.bottom(), self.origin.y));
        let mut keys: Vec<Key> =
            rows.flat_map(|row| columns.clone().map(move |column| Key::new(zoom, column, row))).collect();
        keys.sort_by_key(|&key| self.rect(key).center().distance(area.center()) as u32);
        keys
    }
}

impl Tiles {
    pub fn paint(&mut self, painter: &Painter, picture: &Arc<Picture>, lens: &Lens) {
        let (density, zoom, plane) = (painter.pixels_per_point(), lens.zoom(), lens.camera.plane);
        self.is_sharp = false;
        if picture.figure.plane() != plane {
            return;
        }
        self.adopt(picture, density);
        self.collect(painter.ctx());
        self.frame += 1;

        // On a whole pixel, so that a tile's pixels are the screen's.
        let origin = (lens.placement().canvas_from_map.translation() * f64::from(density)).round().to_point();
        let screen = Screen { origin, zoom, density };
        let extent = plane.extent(picture.geometry());
        let mut map = (extent * zoom).translate(pos2(origin.x as f32, origin.y as f32).to_vec2() / density);
        if plane.wrap.is_some() {
            map = Rect::from_center_size(pos2(lens.viewport.center().x, map.center().y), map.size());
        }
        // Markers and names reach a little past the map.
        let area = lens.shown().intersect(map.expand(36.0));
        let sharp = if area.is_positive() { screen.keys(zoom, area) } else { Vec::new() };

        // A zoom that is only being passed through is not worth tiles of its own.
        let is_zooming = self.last_zoom.replace(zoom).is_some_and(|last| last != zoom);
        let halved = |zoom: f32| zoom.log2().floor().exp2();
        let mut wanted =
            if is_zooming && area.is_positive() { screen.keys(halved(zoom), area) } else { sharp.clone() };
        wanted.extend(screen.keys(halved(OVERVIEW_PIXELS / density / extent.size().max_elem()), map));
        if is_zooming {
            painter.ctx().request_repaint();
        }
        self.request(painter.ctx(), picture, &wanted, density);
        self.is_sharp = sharp.iter().all(|key| self.has(key));

        for key in sharp {
            let painter = painter.with_clip_rect(screen.rect(key).intersect(area));
            for key in self.standing_for(key, &screen, painter.clip_rect()).into_iter().rev() {
                if let Some(tile) = self.tiles.get_mut(&key) {
                    tile.seen = self.frame;
                    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                    painter.image(tile.texture.id(), screen.rect(key), whole, Color32::WHITE);
                }
            }
        }
        self.evict();
    }

    /// Whether all that was last painted was up to date and at the screen's resolution.
    pub fn is_sharp(&self) -> bool {
        self.is_sharp
    }

    fn has(&self, key: &Key) -> bool {
        self.tiles.get(key).is_some_and(|tile| tile.edition == self.edition)
    }

    fn adopt(&mut self, picture: &Arc<Picture>, density: f32) {
        let before = self.of.replace((picture.clone(), density));
        if before.as_ref().is_some_and(|(old, then)| Arc::ptr_eq(old, picture) && *then == density) {
            return;
        }
        // What is on the screen may stay for a moment, unless it lies elsewhere or shows what is now hidden.
        let may_stay = before.is_some_and(|(old, then)| {
            let is_fogged = |picture: &Picture| picture.figure.document.explored.is_some();
            (then, old.figure.plane(), old.geometry().size)
                == (density, picture.figure.plane(), picture.geometry().size)
                && (is_fogged(&old) || !is_fogged(picture))
        });
        self.tiles.retain(|_, tile| may_stay && tile.seen == self.frame);
        self.scenes.clear();
        self.edition += 1;
    }

    fn collect(&mut self, ctx: &egui::Context) {
        for (key, edition, image) in self.workers.finished().into_iter().filter(|done| done.1 == self.edition)
        {
            let texture = ctx.load_texture("map tile", image, TextureOptions::LINEAR);
            self.tiles.insert(key, Tile { texture, edition, seen: self.frame });
        }
    }

    fn request(&mut self, ctx: &egui::Context, picture: &Arc<Picture>, wanted: &[Key], density: f32) {
        let mut tasks = Vec::new();
        for &key in wanted {
            match self.tiles.get_mut(&key) {
                Some(tile) if tile.edition == self.edition => tile.seen = self.frame,
                _ => tasks.push(Task {
                    key,
                    edition: self.edition,
                    scene: self.scene(picture, key.zoom(), density),
                }),
            }
        }
        self.workers.want(ctx, tasks);
    }

    fn scene(&mut self, picture: &Arc<Picture>, zoom: f32, density: f32) -> Arc<Scene> {
        if let Some((_, scene)) = self.scenes.iter().find(|(each, _)| *each == zoom) {
            return scene.clone();
        }
        if self.scenes.len() == MOST_SCENES {
            self.scenes.remove(0);
        }
        self.scenes
            .push_mut((zoom, Arc::new(Scene::new(picture.clone(), zoom.into(), density.into()))))
            .1
            .clone()
    }

    /// The tile itself, or else the best others that cover its `area`, the best first.
    fn standing_for(&self, key: Key, screen: &Screen, area: Rect) -> Vec<Key> {
        if self.tiles.contains_key(&key) {
            return vec![key];
        }
        let mut others: Vec<Key> =
            self.tiles.keys().copied().filter(|&other| screen.rect(other).intersects(area)).collect();
        let distance = |other: &Key| (other.zoom() / key.zoom()).ln().abs();
        others.sort_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.zoom().total_cmp(&b.zoom())));
        let mut chosen = Vec::new();
        for level in others.chunk_by(|a, b| a.zoom() == b.zoom()) {
            chosen.extend(level);
            if level.iter().map(|&other| screen.rect(other).intersect(area).area()).sum::<f32>()
                >= area.area() * 0.999
            {
                break;
            }
        }
        chosen
    }

    fn evict(&mut self) {
        if self.tiles.len() > MOST_TILES {
            let mut seen: Vec<u64> = self.tiles.values().map(|tile| tile.seen).collect();
            seen.sort_unstable();
            let oldest_kept = seen[seen.len() - MOST_TILES];
            self.tiles.retain(|_, tile| tile.seen >= oldest_kept);
        }
    }
}
