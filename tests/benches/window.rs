//! The window on the largest map, with no screen: all of our own work, and none of the graphics card's.

#[allow(dead_code)]
#[path = "../../tests/it/window/driver.rs"]
mod driver;

use std::cell::LazyCell;
use std::path::PathBuf;

use criterion::Criterion;
use egui::{Key, pos2};
use tilescope::document::Progress;
use tilescope::query::{Comparison, Query, Rank};

use crate::{corpus, makers, on_disk, open};
use driver::Window;

pub fn benches(criterion: &mut Criterion) {
    // Made only if one of its benchmarks is run.
    let own = LazyCell::new(|| on_disk(&makers::eu4::world(5632, 2048)));
    let mut all = |name: &str, path: &dyn Fn() -> PathBuf| {
        frames(criterion, name, path);
        queries(criterion, name, path);
    };
    all("own", &|| own.path().join("world"));
    if let Some(real) = corpus("eu4") {
        all("real", &|| real.join("vanilla"));
    }
}

/// One frame, up to the triangles that the graphics card is given.
fn frame(window: &mut Window) {
    window.step();
    let output = window.harness.output();
    std::hint::black_box(window.harness.ctx.tessellate(output.shapes.clone(), output.pixels_per_point));
}

/// An arrow key moves the map under the pointer, so each frame has a new breakdown and often new tiles.
fn frames(criterion: &mut Criterion, name: &str, path: &dyn Fn() -> PathBuf) {
    for (zoom, presses) in [("whole", 0), ("1x", 5), ("5x", 10), ("25x", 15)] {
        let mut opened = None;
        criterion.bench_function(&format!("window/frame/{zoom}/{name}"), |bencher| {
            let (window, count) = opened.get_or_insert_with(|| {
                let mut window = Window::showing(&path().to_string_lossy());
                window.hover(3000, 700);
                (0..presses).for_each(|_| window.key(Key::Plus));
                (window, 0_u32)
            });
            // To and fro over the same part of the map: about 2,000 points, or less if the map is narrower.
            let leg = if presses == 0 { 8 } else { 60 };
            bencher.iter(|| {
                *count += 1;
                let key = if (*count / leg).is_multiple_of(2) { Key::ArrowRight } else { Key::ArrowLeft };
                let input = window.harness.input_mut();
                input.events.push(egui::Event::PointerMoved(pos2(700.0, 480.0 + (*count % 60) as f32)));
                for pressed in [true, false] {
                    let modifiers = egui::Modifiers::NONE;
                    input.events.push(egui::Event::Key {
                        key,
                        physical_key: None,
                        pressed,
                        repeat: false,
                        modifiers,
                    });
                }
                frame(window);
            });
        });
    }
}

/// Each on a map just opened, so that the layers have to be worked out too.
fn queries(criterion: &mut Criterion, name: &str, path: &dyn Fn() -> PathBuf) {
    let progress = Progress::default();
    let batch = criterion::BatchSize::PerIteration;
    for (kind, condition, layer) in [
        ("provinces", "source = automatic and margin < 50", "terrain"),
        ("pixels", "river and terrain-index = 0 and margin < 50", "ballot"),
    ] {
        let rank = Some(Rank { id: "margin".into(), lowest_first: true });
        let query = Query { condition: condition.into(), rank, limit: Some(2000) };
        criterion.bench_function(&format!("window/find/{kind}/{name}"), |bencher| {
            bencher.iter_batched_ref(|| open(path(), &[]), |map| query.run(map, &progress).unwrap(), batch);
        });
        criterion.bench_function(&format!("window/compare/{kind}/{name}"), |bencher| {
            bencher.iter_batched_ref(
                || (open(path(), &[]), open(path(), &[("method", "published")])),
                |(before, after)| Comparison::new(before, after, layer, &progress).unwrap().difference(),
                batch,
            );
        });
    }
}
