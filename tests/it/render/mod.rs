//! The renderer, with no display.

mod colours;
mod exports;
mod golden;
mod maps;

use std::sync::Arc;

use epaint::{ColorImage, Rect, pos2, vec2};
use tilescope::document::Progress;
use tilescope::render::{Export, ExportSize, Figure, LayerStack};

use crate::support::open;

fn figure(source: &str, settings: &[(&str, &str)], layers: &[&str]) -> Figure {
    let document = Arc::new(open(source, settings).unwrap());
    let layers: Vec<_> = layers.iter().map(|id| document.layer(id).unwrap()).collect();
    Figure { layers: LayerStack::of(&document, &layers), ..Figure::new(document.clone()) }
}

fn area([left, top, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

/// The map alone.
fn bare(figure: Figure, crop: Option<Rect>, scale: f32) -> Export {
    Export { figure, crop, size: ExportSize::Scale(scale), title: None, legend: false, rulers: false }
}

fn draw(figure: Figure, crop: [f32; 4], scale: f32) -> ColorImage {
    bare(figure, Some(area(crop)), scale).image(&Progress::default()).unwrap()
}

/// The share of the pixels that differ by more than rounding does from one processor to another.
fn difference(one: &ColorImage, other: &ColorImage) -> f64 {
    assert_eq!(one.resolution(), other.resolution());
    let differ =
        |(a, b): &(&epaint::Color32, &epaint::Color32)| (0..3).any(|part| a[part].abs_diff(b[part]) > 6);
    one.pixels().iter().zip(other.pixels()).filter(differ).count() as f64 / one.pixels().len() as f64
}
