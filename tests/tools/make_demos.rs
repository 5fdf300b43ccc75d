//! Rewrites the demo files and their previews in `assets/`, the icon in `assets/packaging/`, and the maps
//! in `docs/images/`.
//!
//! The previews are drawn from the demos that are built in, so run it twice after changing a maker.

#[path = "../makers/mod.rs"]
mod makers;

use std::path::Path;
use std::sync::Arc;

use epaint::{Rect, Vec2, vec2};
use tilescope::document::{Progress, Settings};
use tilescope::games;
use tilescope::grid::{Cell, CellRect};
use tilescope::input::Source;
use tilescope::render::{Export, ExportSize, Figure, Projection, encode_png, icon};

/// Twice the size on the welcome screen, for dense displays.
const PREVIEW: Vec2 = vec2(576.0, 220.0);
const ILLUSTRATION: Vec2 = vec2(840.0, 540.0);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    makers::write_all(&root.join("assets"), &makers::demo_files())?;
    for (_, demo) in games::demos() {
        let figure = opening(demo.name)?;
        std::fs::write(root.join(format!("assets/previews/{}.png", demo.name)), part(&figure, PREVIEW)?)?;
        std::fs::write(root.join(format!("docs/images/{}.png", demo.name)), part(&figure, ILLUSTRATION)?)?;
    }
    Ok(std::fs::write(root.join("assets/packaging/tilescope.png"), encode_png(&icon(256))?)?)
}

fn opening(name: &str) -> tilescope::Result<Figure> {
    let document = Arc::new(games::open(&Source::Demo(name.into()), &Settings::default())?);
    let projection = document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
    let figure = Figure { projection, ..Figure::new(document.clone()) };
    // The two demo towns are alike, so one of them shows another view.
    Ok(if name == "pharaoh" { figure.showing(document.view("map")?) } else { figure })
}

/// The middle of the map's subject, near enough to show its symbols.
fn part(figure: &Figure, size: Vec2) -> tilescope::Result<Vec<u8>> {
    let (plane, document) = (figure.plane(), &figure.document);
    let subject = document.views.first().and_then(|view| view.frame).or(document.subject);
    // The middle of that world is sea.
    let subject =
        if document.game == "civ1" { Some(CellRect::new(Cell::new(0, 6), 38, 11)) } else { subject };
    let subject = subject.map_or(plane.extent(&document.geometry), |cells| plane.bounds(cells));
    let scale = (size.x / (subject.width() * 0.6)).round().clamp(2.0, 36.0);
    let crop = plane.confine(Rect::from_center_size(subject.center(), size / scale), &document.geometry);
    let (figure, size) = (figure.clone(), ExportSize::Scale(scale));
    Export { figure, crop: Some(crop), size, title: None, legend: false, rulers: false }
        .png(&Progress::default())
}
