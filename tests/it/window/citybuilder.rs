//! The city builders in the window: hover in both views, and the chooser.

use egui::Key;

use super::driver::Window;
use crate::makers::citybuilder::{Town, tabled};

#[track_caller]
fn assert_hover(window: &mut Window, (x, y): (u32, u32), wanted: &[&str]) {
    window.hover(x, y);
    let tooltip = window.tooltip();
    assert!(tooltip.contains(&format!("Tile {x},{y}")), "{tooltip}");
    assert!(wanted.iter().all(|text| tooltip.contains(text)), "{tooltip}");
}

#[test]
fn hover_tells_inside_from_outside_in_both_views_of_a_diamond() {
    let mut window = Window::showing("demo:pharaoh");
    for is_turned in [false, true] {
        let (here, next) = (window.position(100, 110), window.position(101, 110));
        assert!(next.x > here.x && (next.y > here.y + 0.5) == is_turned);
        assert_hover(
            &mut window,
            (100, 110),
            &["Road", "Inside the map", "34 is at most the width, 112", "25180"],
        );
        assert_hover(&mut window, (84, 84), &["Unused border", "Outside the map", "118 is at most"]);
        window.click("As in the game");
    }
}

#[test]
fn hover_lists_the_sources_of_desirability_in_both_views_of_a_square() {
    let mut window = Window::showing("demo:caesar3");
    window.click("Desirability");
    for _ in 0..2 {
        assert_hover(
            &mut window,
            (76, 74),
            &["Desirability", "Governor's villa", "+20", "x = 76 is in 41 to 120"],
        );
        window.key(Key::R);
    }
}

#[test]
fn the_chooser_opens_another_city_of_the_file() {
    let mut window = Window::new();
    let adventure = tabled::zeus_adventure(&[&Town::diamond(112), &Town::diamond(56)]);
    window.write("zeus", &[("tale.pak".into(), adventure)]);
    window.open(window.path("zeus/tale.pak"));
    window.assert_shows("This file holds 2 cities");
    window.assert_shows("has not been checked against real files");
    window.click("Settings");
    window.click("City");
    window.click("Colony 1, 56 × 56");
    window.assert_shows("Zeus · Colony 1, 56 × 56");
}

#[test]
fn a_search_brings_the_breakdown_of_its_layers_to_the_pointer() {
    let mut window = Window::showing("demo:pharaoh");
    window.hover(114, 114);
    assert!(!window.tooltip().contains("Four can merge"));
    window.shortcut(egui::Key::F);
    window.enter("Condition", "merge-row >= 3");
    window.hover(114, 114);
    assert!(window.tooltip().contains("Four can merge"), "{}", window.tooltip());
}
