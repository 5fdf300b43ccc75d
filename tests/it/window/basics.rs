//! Opening, looking and exporting, on the Civilization I demo.

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, vec2};

use super::driver::Window;
use crate::support::{key_at, open};

fn land_value(x: i32, y: i32) -> String {
    key_at(&open("demo:civ1", &[]).unwrap(), "land-value", x, y)
}

#[test]
fn the_welcome_screen_opens_a_demo() {
    let mut window = Window::new();
    window.click("Demo: Civilization I");
    window.assert_shows("Map of Civilization I demo");
}

#[test]
fn switching_layers_changes_the_legend_and_an_entry_can_be_singled_out() {
    let mut window = Window::showing("demo:civ1");
    window.view("Terrain");
    window.assert_shows("Plains: ");
    window.layer("Land value");
    window.assert_hides("Plains: ");
    let entry = window.text().lines().find(|line| line.starts_with("15: ")).unwrap().to_owned();
    window.click(&entry);
    window.assert_shows("Show all");
    window.view("Terrain");
    window.assert_hides("Show all");
}

#[test]
fn a_setting_changes_the_answers() {
    let described = open("demo:civ1", &[("seed", "3")]).unwrap();
    let (x, y) = (2..78)
        .flat_map(|x| (10..14).map(move |y| (x, y)))
        .find(|&(x, y)| key_at(&described, "land-value", x, y) != land_value(x, y))
        .unwrap();
    let mut window = Window::showing("demo:civ1");
    window.click("Settings");
    window.enter("Seed", "3");
    window.hover(x as u32, y as u32);
    assert!(window.tooltip().contains(&format!("land value {} of", key_at(&described, "land-value", x, y))));
}

#[test]
fn a_bad_file_is_refused_and_the_old_map_stays() {
    let mut window = Window::showing("demo:civ1");
    let (_, map) =
        crate::makers::civ1::demo_files().into_iter().find(|(name, _)| name.ends_with(".MAP")).unwrap();
    window.write("", &[("CUT.MAP".into(), map[..900].to_vec())]);
    window.drop_file(window.path("CUT.MAP"));
    window.assert_shows("Could not open CUT.MAP");
    window.assert_shows("Truncated");
    window.click("Close");
    window.assert_tooltip(20, 12, "Highmere");
}

#[test]
fn with_no_file_dialog_it_says_so_and_offers_a_field() {
    let mut window = Window::new();
    window.write("my säves", &crate::makers::civ1::demo_files());
    window.shortcut(Key::O);
    window.assert_shows("No file dialog is available");
    window.enter("Path", "\"~/my säves/civ1/demo/CIVIL0.MAP\"");
    window.assert_shows("Map of CIVIL0.MAP");
}

#[test]
fn an_export_is_ready_for_a_forum() {
    let mut window = Window::showing("demo:civ1");
    window.menu("File", "Export picture…");
    window.click("Save as PNG…");
    window.enter("Path", "~/from the window");
    window.assert_shows("Saved ");
    assert_eq!(image::image_dimensions(window.path("from the window.png")).unwrap().0, 1600);
}

#[test]
fn the_current_view_goes_to_the_clipboard() {
    let mut window = Window::showing("demo:civ1");
    (0..5).for_each(|_| window.key(Key::Plus));
    let zoom = window.position(41, 25).x - window.position(40, 25).x;
    window.menu("Edit", "Copy picture");
    let cells_across = window.copied_image.unwrap().width() as f32 / zoom.round();
    assert!((10.0..20.0).contains(&cells_across), "{cells_across}");
}

#[test]
fn the_wheel_zooms_at_the_pointer_keys_pan_and_fit_undoes_both() {
    let mut window = Window::showing("demo:civ1");
    window.key(Key::F);
    let (aimed, other) = (window.position(20, 12), window.position(30, 12));
    window.hover(20, 12);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 150.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    window.harness.event(wheel);
    (0..4).for_each(|_| window.settle());
    assert!(window.position(20, 12).distance(aimed) < 0.5 && window.position(30, 12).x > other.x + 50.0);
    window.key(Key::ArrowLeft);
    assert!(window.position(20, 12).x > aimed.x + 5.0);
    window.key(Key::F);
    assert_eq!(window.position(30, 12), other);
}

#[test]
fn the_idle_window_does_not_repaint() {
    let mut window = Window::showing("demo:civ1");
    window.hover(20, 12);
    (0..20).for_each(|_| window.step());
    let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert_eq!(output.repaint_delay, std::time::Duration::MAX, "{:?}", window.harness.ctx.repaint_causes());
}

#[test]
fn the_welcome_screen_forgets_a_typed_path_once_it_has_opened() {
    let mut window = Window::new();
    window.enter("Path to open", "demo:civ1");
    window.click("Welcome");
    assert_eq!(window.named("Path to open").value().unwrap_or_default(), "");
}
