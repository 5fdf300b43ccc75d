//! The generator's form, cancelling, and the gallery.

use egui::Key;

use super::driver::Window;
use crate::support::tilescope;

fn form(size: &str) -> Window {
    let mut window = Window::new();
    window.click("Banished seeds…");
    window.click("Size");
    window.click(size);
    window
}

#[test]
fn the_form_makes_the_map_of_a_seed_with_a_preview_first() {
    let mut window = form("Small");
    window.enter("Seed", "1000000000");
    window.assert_shows("999999999");
    window.click("Close");
    window.click("Random");
    window.type_into("Seed", "290");
    window.click_without_waiting("Make this map");
    window.wait_until("a preview", |window| window.text().to_lowercase().contains("preview"));
    window.settle();
    window.assert_shows("Buildable: 32181");
    assert!(!window.text().contains("Preview"));
}

#[test]
fn cancelling_leaves_no_unfinished_map_behind() {
    let mut window = form("Large");
    window.click("Random");
    window.click_without_waiting("Make this map");
    window.wait_until("a preview", |window| {
        ["Map of", "Cancel\n"].iter().all(|text| window.text().contains(text))
    });
    window.click("Cancel");
    window.assert_hides("Map of");
    window.assert_hides("Could not");
    window.assert_shows("Make this map");
}

#[test]
fn the_gallery_ranks_what_it_finds_and_a_click_opens_the_map() {
    let sketches = tilescope(&[
        "seeds",
        "banished:size=small",
        "--range",
        "1..100",
        "--where",
        "lake-count = 2 and centre-to-river < 20 and river-exit = north",
    ])
    .unwrap();
    let maps = sketches.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let mut maps: Vec<_> =
        maps.map(|map| (-map["lake-radius"].as_i64().unwrap(), map["seed"].as_i64().unwrap())).collect();
    maps.sort();
    assert!((2..6).contains(&maps.len()), "{maps:?}");
    let wanted: Vec<String> = maps.iter().map(|(_, seed)| format!("Seed {seed}")).collect();

    let mut window = form("Small");
    window.enter("Condition", "lakes = 2");
    window.assert_shows("no fact `lakes`");
    window.click("Rank by");
    window.scroll_to("Lake radius");
    window.click("Lake radius");
    window.enter("Condition", "lake-count = 2 and centre-to-river < 20 and river-exit = north");
    window.assert_shows(&format!("{} found in 100 of 100 seeds", wanted.len()));
    let text = window.text();
    assert_eq!(
        text.lines()
            .filter(|line| line.strip_prefix("Seed ").is_some_and(|seed| seed.parse::<u32>().is_ok()))
            .collect::<Vec<_>>(),
        wanted
    );
    window.click_without_waiting(&wanted[0]);
    window.wait_until("the map", |window| window.text().contains("Map of"));
    assert!(
        window.text().lines().any(|line| line.starts_with("Map of") && line.contains(&maps[0].1.to_string()))
    );
}

#[test]
fn a_search_can_be_stopped() {
    let mut window = form("Large");
    window.type_into("Condition", "cells-buildable > 0");
    window.harness.key_press(Key::Enter);
    window.wait_until("the search", |window| window.text().contains("Stop the search"));
    window.click("Stop the search");
    window.assert_shows("0 found in 0 of 100 seeds");
}
