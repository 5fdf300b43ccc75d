//! Rewrites the demo files and their previews in `assets/`, and the icon in `assets/packaging/`.
//!
//! The previews are drawn from the demos that are built in, so run it twice after changing a maker.

#[path = "../makers/mod.rs"]
mod makers;

use std::path::Path;

use epaint::{ColorImage, Rect, Vec2, vec2};
use tilescope::document::{Progress, Settings};
use tilescope::games;
use tilescope::input::Source;
use tilescope::render::{Decor, Export, Picture, Projection, Raster, View, encode_png, icon};

/// Twice the size on the welcome screen, for dense displays.
const PREVIEW: Vec2 = vec2(576.0, 220.0);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    makers::write_all(&root.join("assets"), &makers::demo_files())?;
    for (_, demo) in games::demos() {
        std::fs::write(
            root.join(format!("assets/previews/{}.png", demo.name)),
            encode_png(&preview(demo.name)?)?,
        )?;
    }
    Ok(std::fs::write(root.join("assets/packaging/tilescope.png"), encode_png(&icon(256))?)?)
}

/// A strip near the middle of the map, as it opens.
fn preview(name: &str) -> tilescope::Result<ColorImage> {
    let document = games::open(&Source::Demo(name.into()), &Settings::default())?;
    let projection = document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
    let extent = projection.extent(&document.geometry);
    let scale = (PREVIEW.x / (extent.width() * 0.7)).round();
    let export = Export {
        projection,
        crop: Some(Rect::from_center_size(extent.lerp_inside(vec2(0.5, 0.42)), PREVIEW / scale)),
        scale,
        captions: false,
        decor: Decor { grid: false, values: false, pins: Vec::new() },
    };
    let picture = Picture::new(&document, &View::opening(&document), &[], &Progress::default())?;
    export.draw(&document, &Raster::new(picture))
}
