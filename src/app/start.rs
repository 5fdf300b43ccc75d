//! Opening the real window.

use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Vec2, ViewportCommand, vec2};

use super::request::Request;
use super::{APP_ID, App, Host, desktop, dialogs, host};
use crate::document::Settings;
use crate::error::{Result, contain_panic};
use crate::input::Source;
use crate::render::icon;

const SIZE: Vec2 = vec2(1560.0, 920.0);
const SMALLEST: Vec2 = vec2(860.0, 540.0);
/// What a window's frame and the task bar take of a screen.
const MARGINS: Vec2 = vec2(40.0, 110.0);

/// Until the window is up, a panic is a library's way to say that something is not installed.
static IS_UP: AtomicBool = AtomicBool::new(false);

/// Opens the window and runs it until it is closed.
pub fn run(sources: Vec<(Source, Settings)>) -> Result<()> {
    if !host::has_display() {
        return Err(desktop::no_window("there is no display"));
    }
    #[cfg(windows)]
    if desktop::hand_over() {
        return Ok(());
    }
    dialogs::watch_for_missing_dialogs();
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if IS_UP.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));

    let icon = egui::IconData { rgba: icon(128).as_raw().to_vec(), width: 128, height: 128 };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon)
        .with_inner_size(SIZE)
        .with_min_inner_size(SMALLEST);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        IS_UP.store(true, Ordering::Relaxed);
        fit_first_window(creation);
        #[cfg(target_os = "linux")]
        desktop::follow_theme(&creation.egui_ctx);
        let mut app = App::new(&creation.egui_ctx, Host::detect(creation));
        for (source, settings) in sources {
            app.requests.push(Request::Open(source, settings));
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let outcome = contain_panic(|| Ok(eframe::run_native("Tilescope", options, Box::new(create))));
    let error = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(eframe::Error::Glutin(_) | eframe::Error::NoGlutinConfigs(..) | eframe::Error::OpenGL(_))) => {
            desktop::no_opengl()
        }
        Ok(Err(error)) => desktop::no_window(&error.to_string()),
        Err(fault) if IS_UP.load(Ordering::Relaxed) => fault,
        Err(panic) => desktop::no_window(panic.cause()),
    };
    desktop::alert(&error);
    Err(error)
}

/// eframe shrinks a window to the whole screen only, which leaves its foot under the task bar.
fn fit_first_window(creation: &eframe::CreationContext<'_>) {
    let is_remembered = creation.storage.is_some_and(|storage| storage.get_string("window").is_some());
    let Some(window) = creation.winit_window().filter(|_| !is_remembered) else { return };
    let Some(monitor) = window.current_monitor().or_else(|| window.primary_monitor()) else { return };
    let (pixels, origin, scale) = (monitor.size(), monitor.position(), monitor.scale_factor() as f32);
    let room = vec2(pixels.width as f32, pixels.height as f32) / scale - MARGINS;
    let size = SIZE.min(room).max(SMALLEST);
    let corner = ((room - size + Vec2::splat(MARGINS.x)) / 2.0).max(Vec2::ZERO) * scale;
    // The answer only tells whether the new size holds already.
    let _ = window.request_inner_size(winit::dpi::LogicalSize::new(size.x, size.y));
    window.set_outer_position(winit::dpi::PhysicalPosition::new(
        origin.x + corner.x as i32,
        origin.y + corner.y as i32,
    ));
    if size.x < SIZE.x {
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}
