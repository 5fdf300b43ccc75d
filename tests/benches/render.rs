//! The map at 1920 x 1080 on the largest world and the largest city, with no graphics card.

use std::cell::LazyCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::Criterion;
use egui::{Context, RawInput, Rect, vec2};
use tilescope::app::map::MapView;
use tilescope::document::{Document, Progress};
use tilescope::render::{Camera, Export, ExportSize, Figure, Lens, Projection};

use crate::{corpus, makers, on_disk, open};

const SCREEN: Rect = Rect::from_min_max(egui::pos2(0.0, 0.0), egui::pos2(1920.0, 1080.0));

pub fn benches(criterion: &mut Criterion) {
    // Made only if one of its benchmarks is run.
    let world = LazyCell::new(|| on_disk(&makers::eu4::world(5632, 2048)));
    map(criterion, "eu4-own", &[1.0, 4.0], || open(world.path().join("world"), &[]));
    map(criterion, "city-own", &[24.0], || open("demo:pharaoh", &[]));
    if let Some(real) = corpus("eu4") {
        map(criterion, "eu4-real", &[1.0, 4.0], || open(real.join("vanilla"), &[]));
    }
    if let Some(real) = corpus("citybuilder") {
        map(criterion, "city-real", &[12.0, 30.0], || open(real.join("pharaoh/alexandria-226.sav"), &[]));
    }
}

struct Stage {
    ctx: Context,
    view: MapView,
    figure: Figure,
    lens: Lens,
}

impl Stage {
    /// With no `zoom`, the whole map.
    fn new(figure: &Figure, zoom: Option<f32>) -> Self {
        let (plane, document) = (figure.plane(), &figure.document);
        let mut camera = Camera::fitting(plane, plane.extent(&document.geometry), SCREEN.size());
        if let Some(zoom) = zoom {
            camera = Camera { centre: document.subject.map_or(camera.centre, |it| it.centre()), zoom, plane };
        }
        let lens = Lens { camera, viewport: SCREEN };
        let mut stage =
            Self { ctx: Context::default(), view: MapView::default(), figure: figure.clone(), lens };
        stage.until_sharp();
        stage
    }

    /// One frame, up to the triangles that the graphics card is given.
    fn frame(&mut self) -> Duration {
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect: Some(SCREEN), ..RawInput::default() }, |ui| {
                self.view.update(ui.ctx(), &self.figure);
                self.view.paint(ui.painter(), &self.lens);
            });
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        start.elapsed()
    }

    fn until_sharp(&mut self) -> Duration {
        let start = Instant::now();
        self.frame();
        while !self.view.is_sharp() {
            std::thread::sleep(Duration::from_millis(4));
            self.frame();
        }
        start.elapsed()
    }
}

fn map(criterion: &mut Criterion, name: &str, zooms: &[f32], open: impl FnOnce() -> Document) {
    let figure = LazyCell::new(|| {
        let document = Arc::new(open());
        let projection = document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
        Figure { projection, ..Figure::new(document) }
    });
    for zoom in [None].into_iter().chain(zooms.iter().copied().map(Some)) {
        let id = |what: &str| {
            format!("render/{what}/{}/{name}", zoom.map_or("whole".into(), |zoom| format!("{zoom}x")))
        };
        let mut bench = |what: &str, step: &dyn Fn(&mut Stage, f32) -> Duration| {
            let (mut stage, mut count) = (None, 0.0);
            criterion.bench_function(&id(what), |bencher| {
                let stage = stage.get_or_insert_with(|| Stage::new(&figure, zoom));
                let mut next = || {
                    count += 1.0;
                    step(stage, count)
                };
                bencher.iter_custom(|runs| (0..runs).map(|_| next()).sum());
            });
        };
        // Panning and zooming at once, to and fro, while the workers paint.
        bench("frame", &|stage, count| {
            let sway = (count / 20.0).cos();
            stage.lens.camera.pan(vec2(20.0, 6.0) * sway);
            stage.lens.camera.zoom *= (0.02 * sway).exp();
            stage.frame()
        });
        // Each zoom is a new one, so that no tile of it is kept.
        bench("sharp-after-stop", &|stage, _| {
            stage.lens.camera.zoom *= 1.0001;
            stage.until_sharp()
        });
        bench("sharp-after-switch", &|stage, count| {
            let views = &stage.figure.document.clone().views;
            stage.figure = stage.figure.clone().showing(&views[count as usize % 2]);
            stage.until_sharp()
        });
    }
    criterion.bench_function(&format!("render/export-2000/{name}"), |bencher| {
        let export = Export { size: ExportSize::Width(2000), ..Export::whole(Figure::clone(&figure)) };
        bencher.iter(|| export.png(&Progress::default()).unwrap());
    });
}
