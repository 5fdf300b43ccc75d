//! Stored values: the comparison with them, open sites, and the seed that they give away.

use tilescope::grid::Cell;

use super::{SITE, all_plains, generated, open_map_alone, open_pair, row, says, section};
use crate::makers::civ1::{Plane, SIZE, SavedGame, Terrain};
use crate::support::{column, fact, key_at};

const WHY: &str = "Why the stored value differs";
const NORTH: Cell = Cell::new(20, 19);

#[test]
fn changed_terrain_explains_a_stale_value_and_is_pointed_out() {
    let forest = Cell::new(40, 20);
    let mut game = SavedGame::new(0, |cell| if cell == forest { Terrain::Forest } else { Terrain::Plains });
    game.change_terrain(forest, Terrain::Plains);
    game.change_terrain(NORTH, Terrain::Desert);
    let document = open_pair(&game, &[]);
    let changes =
        [(40, 20), (20, 19), (20, 20), (60, 20)].map(|(x, y)| key_at(&document, "land-value-change", x, y));
    assert_eq!(changes, ["new-site", "lost-site", "area-changed", "same"]);
    let lit: Vec<_> = section(&document, SITE, WHY).rows.iter().filter_map(|row| row.cells).collect();
    assert_eq!(lit, [NORTH.into()]);
    assert!(document.diagnostics.is_empty());
}

#[test]
fn a_change_without_the_games_mark_is_unexplained() {
    let mut game = all_plains();
    *game.pixel(Plane::TERRAIN, NORTH) = Terrain::Desert as u8;
    let document = open_pair(&game, &[]);
    assert_eq!(key_at(&document, "land-value-change", 20, 20), "unexplained");
    assert!(says(&document, "no sign of changed terrain"));
    assert_eq!(key_at(&open_map_alone(&game, &[]), "land-value-change", 20, 20), "area-changed");
}

#[test]
fn a_difference_that_the_settings_cause_is_blamed_on_them() {
    let document = open_pair(&all_plains(), &[("poles", "current")]);
    assert!(section(&document, Cell::new(20, 2), WHY).reason.contains("Your settings"));
    assert!(document.diagnostics.is_empty());
}

#[test]
fn an_edit_changes_the_value_but_not_the_comparison_or_the_seed() {
    let document = open_map_alone(&all_plains(), &[("edit", "20,19:terrain=ocean;20,19:terrain=desert")]);
    assert_eq!(document.editables(NORTH)[0].current, "desert");
    assert_eq!(key_at(&document, "land-value", 20, 20), "13");
    assert_eq!(fact(&document, "land-value-mismatches"), Some(0.into()));
    let breakdown = section(&document, SITE, "Land value");
    assert_eq!(row(&breakdown, "Desert (edit)").amount, Some(12));
    assert_eq!(row(&breakdown, "Without your edits").value, "14");
    assert_eq!(row(&breakdown, "Stored by the game").detail, "before your edits");
}

#[test]
fn a_city_closes_the_sites_around_it() {
    let mut game = all_plains();
    game.found_city(3, SITE, "Ur", 1, true);
    *game.pixel(Plane::SITE_VALUE, Cell::new(21, 20)) = 0;
    *game.pixel(Plane::SITE_VALUE, Cell::new(25, 20)) = 9;
    let document = open_pair(&game, &[]);
    let states = [0, 21, 22, 23, 24, 25].map(|x| key_at(&document, "site-state", x, 20));
    assert_eq!(states, ["none", "cleared", "claimed", "near-city", "open", "unexplained"]);
    let closed = column(&document, "sites", "open").iter().filter(|&open| open == "0").count();
    assert_eq!(closed, 21 + 24 + 1);
}

#[test]
fn a_map_alone_gives_away_its_resource_pattern_but_not_its_huts() {
    for seed in [0, 27, 65_535] {
        let document = open_map_alone(&generated(3, seed), &[]);
        assert_eq!(fact(&document, "seed-source"), Some("recovered".into()));
        assert_eq!(fact(&document, "resource-pattern"), Some((seed % 16).into()));
        assert!(document.notices.is_empty());
        assert!(fact(&document, "seed").is_none() && document.layer("huts").is_err());
    }
}

#[test]
fn a_pattern_that_does_not_stand_out_is_called_a_guess() {
    // Grassland has no resources, so every pattern fits.
    let document = open_map_alone(&SavedGame::new(9, |_| Terrain::Grassland), &[]);
    assert!(document.notices[0].contains("guess"));
}

#[test]
fn a_map_without_stored_values_is_not_compared() {
    let mut game = SavedGame::blank(9, |_| Terrain::Plains);
    let document = open_map_alone(&game, &[]);
    assert_eq!(fact(&document, "seed-source"), Some("default".into()));
    assert!(document.notices[0].contains("guess") && document.layer("land-value-change").is_err());

    SIZE.cells().for_each(|cell| *game.pixel(Plane::LAND_VALUE, cell) = 9);
    assert_eq!(fact(&open_pair(&game, &[]), "has-stored-land-value"), Some(false.into()));
}

#[test]
fn a_sve_from_another_game_is_used_with_a_warning() {
    let mut game = generated(3, 5);
    game.sve = generated(3, 6).sve;
    let document = open_pair(&game, &[]);
    assert_eq!(fact(&document, "seed"), Some(6.into()));
    assert!(says(&document, "different games"));
}
