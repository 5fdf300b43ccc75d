//! Opening, looking, pinning and exporting, on the Civilization I demo.

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, vec2};

use super::driver::Window;
use crate::support::{column, key_at, open};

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
fn hovering_gives_the_steps_beside_the_pointer_and_all_21_squares_in_the_inspector() {
    let mut window = Window::showing("demo:civ1");
    window.hover(20, 12);
    let tooltip = window.tooltip();
    assert!(
        tooltip.contains("Square 20,12") && tooltip.contains(&format!("Land value, {}", land_value(20, 12))),
        "{tooltip}"
    );
    let weighed = |line: &&str| {
        [" north", " inner", " outer", " centre"].iter().any(|ring| line.contains(&format!("{ring}, +")))
    };
    assert_eq!(window.text().lines().filter(weighed).count(), 21);
    window.assert_shows("x 20   y 12");
}

#[test]
fn a_pinned_breakdown_stays_and_copies_as_text() {
    let mut window = Window::showing("demo:civ1");
    window.click_cell(20, 12, Modifiers::NONE);
    window.hover(2, 25);
    window.menu("Copy", "As plain text");
    assert!(
        window.copied.starts_with("Square 20,12: ") && window.copied.contains("21 squares"),
        "{}",
        window.copied
    );
    window.key(Key::Escape);
    window.assert_hides("Square 20,12");
}

#[test]
fn switching_layers_changes_the_legend_and_an_entry_can_be_singled_out() {
    let mut window = Window::showing("demo:civ1");
    window.assert_shows("Arctic: ");
    window.click("Continents");
    window.assert_hides("Arctic: ");
    let entry = window.text().lines().find(|line| line.starts_with("15: ")).unwrap().to_owned();
    window.click(&entry);
    window.assert_shows("Show all");
    window.click("Land value");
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
    assert!(window.tooltip().contains(&format!("Land value, {}", key_at(&described, "land-value", x, y))));
    window.enter("Seed", "70000");
    window.assert_shows("range 0 to 65535");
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
    window.hover(20, 12);
    assert!(window.tooltip().contains("Square 20,12"));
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
fn the_window_exports_the_picture_that_the_command_line_draws() {
    let mut window = Window::showing("demo:civ1");
    window.menu("File", "Export picture…");
    window.click("Save as PNG…");
    window.enter("Path", "~/from the window");
    window.assert_shows("Saved ");
    crate::support::tilescope(&["render", "demo:civ1", "-o", window.path("cli.png").to_str().unwrap()])
        .unwrap();
    assert!(
        std::fs::read(window.path("from the window.png")).unwrap()
            == std::fs::read(window.path("cli.png")).unwrap()
    );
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
fn go_to_flies_to_coordinates_and_refuses_those_off_the_map() {
    let mut window = Window::showing("demo:civ1");
    let middle = window.position(39, 24).lerp(window.position(40, 25), 0.5);
    window.shortcut(Key::G);
    window.enter("Place", "90,1");
    window.assert_shows("off the map");
    window.enter("Place", "20, 12");
    assert!(window.position(20, 12).distance(middle) < 1.0);
    window.assert_shows("Unpin");
}

#[test]
fn a_table_filters_sorts_exports_and_flies_to_a_row() {
    let mut names = column(&open("demo:civ1", &[]).unwrap(), "cities", "name");
    names.retain(|name| name.to_lowercase().contains("al"));
    names.sort();
    assert!(names.len() > 1);
    let mut window = Window::showing("demo:civ1");
    window.click_on_strip("Cities");
    window.type_into("Filter the table", "AL");
    window.click("Sort by Name");
    window.click("Export CSV…");
    window.click("Save");
    let csv = std::fs::read_to_string(window.path("cities.csv")).unwrap();
    assert_eq!(csv.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect::<Vec<_>>(), names);
    window.click(&names[0]);
    window.assert_shows("Unpin");
}

#[test]
fn the_idle_window_does_not_repaint() {
    let mut window = Window::showing("demo:civ1");
    window.hover(20, 12);
    (0..20).for_each(|_| window.step());
    let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert_eq!(output.repaint_delay, std::time::Duration::MAX, "{:?}", window.harness.ctx.repaint_causes());
}
