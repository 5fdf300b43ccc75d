//! Rewrites the demo files and their previews in `assets/`, and the icon in `assets/packaging/`.
//!
//! The previews are drawn from the demos that are built in, so run it twice after changing a maker.

#[path = "../makers/mod.rs"]
mod makers;

use std::path::Path;
use std::sync::Arc;

use epaint::{Rect, Vec2, vec2};
use tilescope::document::{Progress, Settings};
use tilescope::games;
use tilescope::input::Source;
use tilescope::render::{Export, ExportSize, Figure, Projection, encode_png, icon};

/// Twice the size on the welcome screen, for dense displays.
const PREVIEW: Vec2 = vec2(576.0, 220.0);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    makers::write_all(&root.join("assets"), &makers::demo_files())?;
    for (_, demo) in games::demos() {
        std::fs::write(root.join(format!("assets/previews/{}.png", demo.name)), preview(demo.name)?)?;
    }
    Ok(std::fs::write(root.join("assets/packaging/tilescope.png"), encode_png(&icon(256))?)?)
}

/// A strip of the map's subject as it opens, near enough to show its symbols.
fn preview(name: &str) -> tilescope::Result<Vec<u8>> {
    let document = Arc::new(games::open(&Source::Demo(name.into()), &Settings::default())?);
    let projection = document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
    let figure = Figure { projection, grid: false, ..Figure::new(document.clone()) };
    let (plane, geometry) = (figure.plane(), &document.geometry);
    let subject = document.subject.map_or(plane.extent(geometry), |cells| plane.bounds(cells));
    let scale = (PREVIEW.x / (subject.width() * 0.4)).round().clamp(2.0, 26.0);
    let strip = Rect::from_center_size(subject.lerp_inside(vec2(0.5, 0.45)), PREVIEW / scale);
    let (crop, size) = (Some(plane.confine(strip, geometry)), ExportSize::Scale(scale));
    Export { figure, crop, size, title: None, legend: false, rulers: false }.png(&Progress::default())
}
