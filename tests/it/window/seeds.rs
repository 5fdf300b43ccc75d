//! The seed screen: one map, wishes, the gallery and the shortlist.

use egui::Key;

use super::driver::Window;
use crate::makers::banished::terrain::tiny_terrain;
use crate::support::tilescope;

fn stock(size: &str) -> Window {
    let mut window = Window::new();
    window.click("Banished seeds…");
    window.click(&format!("Size {size}"));
    window
}

/// The screen with a terrain file whose maps are quick to make, set to try 12 seeds.
fn tiny() -> Window {
    let mut window = Window::new();
    window.write("mod", &[("Tiny.rsc".into(), tiny_terrain())]);
    window.open(window.path("mod/Tiny.rsc"));
    window.assert_shows("Terrain file: Tiny.rsc");
    window.enter("Number of seeds", "12");
    window
}

fn shown_seeds(window: &Window) -> Vec<u32> {
    window.text().lines().filter_map(|line| line.strip_prefix("Open seed ")?.parse().ok()).collect()
}

fn exhaustive(window: &Window, range: &str, flags: &[&str]) -> Vec<u32> {
    let file = format!("terrain-file={}", window.path("mod/Tiny.rsc").display());
    let command = ["seeds", "banished:size=0", "--set", &file, "--range", range, "--sort", "cells-buildable"];
    let printed = tilescope(&[&command[..], &["--limit", "8"], flags].concat()).unwrap();
    let seed =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["seed"].as_u64().unwrap() as u32;
    printed.lines().map(seed).collect()
}

#[test]
fn one_seed_is_checked_and_made_with_a_preview_first() {
    let mut window = stock("Small");
    window.enter("Seed", "1000000000");
    window.assert_shows("0 to 999999999");
    window.click("Close");
    window.type_into("Seed", "2 90");
    window.click_without_waiting("Make this map");
    window.wait_until("a preview", |window| window.text().to_lowercase().contains("preview"));
    window.settle();
    window.assert_shows("49% of the map is flat land: 32,181 cells");
    assert!(!window.text().contains("Preview"));
}

#[test]
fn the_welcome_screen_takes_a_seed_as_typed_or_as_copied() {
    let copied = "Seed 7, terrain Mountains, size Large, start Medium";
    for (typed, title) in
        [("28 68 50 83", "Seed 28685083, Valleys, Medium"), (copied, "Seed 7, Mountains, Large")]
    {
        let mut window = Window::new();
        window.type_into("Path to open", typed);
        window.harness.key_press(Key::Enter);
        window
            .wait_until(title, |window| window.text().contains(title) && window.text().contains("Cancel\n"));
        window.click("Cancel");
        window.assert_hides("Map of");
        window.assert_hides("Could not");
    }
}

#[test]
fn wishes_write_the_condition_and_the_gallery_has_the_exact_best() {
    let mut window = tiny();
    window.enter("Condition", "lakes = 2");
    window.assert_shows("no fact");
    window.type_into("Condition", "seed > 1");
    window.click("The river close enough for trade");
    window.assert_shows("seed > 1 and start-to-river <= 30");
    window.click("Search");
    window.assert_shows("Screened: estimates pick the promising seeds");
    let flags = ["--where", "seed > 1", "--wish", "river"];
    // Estimates of so tiny a map are poor, and screening misses a seed further down.
    assert_eq!(shown_seeds(&window)[..5], exhaustive(&window, "1..12", &flags)[..5]);

    window.click("Try 12 more seeds");
    let best = exhaustive(&window, "1..24", &flags);
    assert_eq!(shown_seeds(&window)[..5], best[..5]);
    window.click(&format!("Open seed {}", best[0]));
    window.assert_shows(&format!("Seed {}, Tiny, 96 cells", best[0]));
}

#[test]
fn starred_seeds_are_compared_and_kept_with_their_notes() {
    let mut window = tiny();
    window.click("Search for Room to grow");
    let best = shown_seeds(&window);
    window.click(&format!("Star seed {}", best[1]));
    window.click(&format!("Star seed {}", best[0]));
    window.click("Shortlist (2)");
    window.type_into(&format!("Note on seed {}", best[1]), "By the ford");
    window.click(&format!("Unstar seed {}", best[1]));
    window.click(&format!("Put seed {} back", best[1]));

    let mut window = window.restart();
    window.click("Shortlist (2)");
    assert_eq!(shown_seeds(&window), [best[1], best[0]]);
    for words in ["By the ford", "terrain Tiny, size 96 cells, start Medium", "Flat cells", "  best"] {
        window.assert_shows(words);
    }
    window.click(&format!("Copy seed {}", best[0]));
    window.assert_shows("Copied to the clipboard");
}

#[test]
fn a_search_can_be_stopped_and_shows_an_estimate_only_as_one() {
    let mut window = stock("Large");
    window.click_without_waiting("Search");
    window.wait_until("an estimate", |window| window.text().contains("(estimate)"));
    window.click("Stop the search");
    window.assert_shows("Stopped with 0 maps");
    assert!(shown_seeds(&window).is_empty());
    window.click_without_waiting("Continue");
    window.wait_until("the search", |window| window.text().contains("Stop the search"));
}

#[test]
fn a_condition_can_be_typed_letter_by_letter_while_its_slider_appears() {
    let mut window = stock("Small");
    window.type_into("Condition", "start-to-river <= ");
    for letter in ["4", "5"] {
        window.harness.event(egui::Event::Text(letter.into()));
        (0..3).for_each(|_| window.step());
    }
    window.assert_shows("within 45 cells");
}

#[test]
fn the_form_comes_back_as_it_was_left() {
    let mut window = tiny();
    window.enter("Number of seeds", "7");
    let window = window.restart();
    window.assert_shows("Terrain file: Tiny.rsc");
    assert_eq!(window.named("Number of seeds").value().unwrap(), "7");
}
