//! Each demo from afar and close up, against the pictures in `golden/`.
//!
//! After a change of look or of a demo, run with `TILESCOPE_GOLDEN=write` and look at what has changed.

use std::path::Path;

use epaint::{ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use tilescope::document::Progress;
use tilescope::render::{Figure, Projection};

use super::{bare, difference, figure};

const SIZE: Vec2 = vec2(400.0, 240.0);
const TOLERANCE: f64 = 0.002;

/// The close picture is of the map's subject, unless a `middle` is given.
fn check(demo: &str, close_zoom: f32, middle: Option<Pos2>) {
    let figure = figure(&format!("demo:{demo}"), &[], &[]);
    let projection = figure.document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
    let figure = Figure { projection, ..figure };
    let (plane, document) = (figure.plane(), &figure.document);
    let whole = plane.extent(&document.geometry);
    let middle =
        middle.unwrap_or(document.subject.map_or(whole, |cells| plane.bounds(cells)).center().round());
    let close = Rect::from_center_size(middle, SIZE / close_zoom);
    for (name, crop, scale) in [("far", None, SIZE.x / whole.width()), ("close", Some(close), close_zoom)] {
        let export = bare(figure.clone(), crop, scale);
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/it/render/golden/{demo}-{name}.png"));
        if std::env::var_os("TILESCOPE_GOLDEN").is_some_and(|wish| wish == "write") {
            std::fs::write(&path, export.png(&Progress::default()).unwrap()).unwrap();
        }
        let golden = image::open(&path).unwrap().into_rgb8();
        let golden = ColorImage::from_rgb([golden.width() as usize, golden.height() as usize], &golden);
        let share = difference(&export.image(&Progress::default()).unwrap(), &golden);
        assert!(share <= TOLERANCE, "{:.1}% of {} differs", share * 100.0, path.display());
    }
}

#[test]
fn civ1() {
    check("civ1", 40.0, Some(pos2(23.0, 12.0)));
}

#[test]
fn civ4() {
    check("civ4", 40.0, None);
}

#[test]
fn eu4() {
    check("eu4", 4.0, None);
}

#[test]
fn caesar3() {
    check("caesar3", 20.0, None);
}

#[test]
fn pharaoh() {
    check("pharaoh", 20.0, None);
}

#[test]
fn banished() {
    check("banished", 8.0, None);
}
