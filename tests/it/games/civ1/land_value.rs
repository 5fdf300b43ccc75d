//! The rule, against values worked out by hand, and its breakdown.

use proptest::prelude::*;
use tilescope::document::Prominence;
use tilescope::grid::Cell;

use super::{MAP, SITE, STEM, all_plains, generated, open_pair, row, says, section};
use crate::makers::civ1::{SIZE, SavedGame, Terrain};
use crate::support::damage::seeded;
use crate::support::{assert_adds_up, column, fact, key_at, open_made, refusal};

/// The land score of `SITE` in a world of plains, after these edits.
fn score_with(edits: &str, rules: &str) -> i32 {
    let document = open_pair(&all_plains(), &[("edit", edits), ("rules", rules)]);
    key_at(&document, "land-score", 20, 20).parse().unwrap()
}

#[test]
fn plains_with_one_herd_of_horses_rate_fourteen() {
    // The weights add up to 32: 32 × 7, and 4 more for the horses; (228 - 120) / 8 / 2 + 8.
    let document = open_pair(&all_plains(), &[]);
    assert_eq!(key_at(&document, "special", 22, 20), "horses");
    assert_eq!(key_at(&document, "land-score", 20, 20), "228");
    assert_eq!(key_at(&document, "land-value", 20, 20), "14");
}

#[test]
fn the_extra_weights_fall_to_the_north() {
    let weight =
        |at: &str, rules| (score_with("", rules) - score_with(&format!("{at}:terrain=arctic"), rules)) / 7;
    let column = ["20,17", "20,18", "20,19", "20,21", "20,22"];
    assert_eq!(column.map(|at| weight(at, "game")), [0, 2, 4, 2, 1]);
    assert_eq!(column.map(|at| weight(at, "described")), [0, 1, 4, 2, 1]);
    assert_eq!(["19,19", "18,19", "18,18"].map(|at| weight(at, "game")), [2, 1, 0]);
}

#[test]
fn every_terrain_has_the_games_score_with_and_without_its_resource() {
    let expected = [
        ("ocean", 5, 11),
        ("grassland", 8, 8),
        ("river", 7, 7),
        ("plains", 7, 11),
        ("forest", 7, 13),
        ("jungle", 3, 7),
        ("swamp", 3, 11),
        ("hills", 6, 10),
        ("mountains", 3, 9),
        ("desert", 3, 12),
        ("tundra", 3, 9),
        ("arctic", 0, 6),
    ];
    for (terrain, plain, resource) in expected {
        // Both squares have weight 1, and neither is a shield square.
        assert_eq!(score_with(&format!("18,20:terrain={terrain}"), "game") - 228 + 7, plain, "{terrain}");
        assert_eq!(score_with(&format!("22,20:terrain={terrain}"), "game") - 228 + 11, resource, "{terrain}");
    }
}

#[test]
fn shield_squares_add_two_and_spare_the_centre_its_penalty() {
    let document = open_pair(&SavedGame::new(0, |_| Terrain::Grassland), &[]);
    assert_eq!([20, 21].map(|x| key_at(&document, "special", x, 20)), ["shield", "none"]);
    assert_eq!(key_at(&document, "land-score", 20, 20), (32 * 8 + 15 * 2).to_string());
    assert_eq!(key_at(&document, "land-score", 21, 20), (32 * 8 + 19 * 2 - 16).to_string());
    assert_eq!(key_at(&document, "land-value", 20, 20), "15");
}

#[test]
fn the_poorest_site_still_rates_eight() {
    let game = SavedGame::new(0, |cell| if cell == SITE { Terrain::Plains } else { Terrain::Arctic });
    let document = open_pair(&game, &[]);
    assert_eq!(key_at(&document, "land-score", 20, 20), "13");
    assert_eq!(key_at(&document, "land-value", 20, 20), "8");
    assert!(!row(&section(&document, SITE, "Land value"), "Keep within").fine_print);
}

#[test]
fn polar_rows_count_as_ocean_unless_asked_otherwise() {
    let score = |poles| key_at(&open_pair(&all_plains(), &[("poles", poles)]), "land-score", 20, 2);
    assert_eq!(score("ocean"), (14 * 5 + 18 * 7).to_string());
    assert_eq!(score("current"), (32 * 7).to_string());
}

#[test]
fn a_square_that_is_no_site_says_why() {
    let document = open_pair(&all_plains(), &[("edit", "20,20:terrain=hills")]);
    assert_eq!(fact(&document, "sites"), Some((76 * 46 - 1).into()));
    assert!(section(&document, SITE, "Land value").reason.contains("only plains, grassland and river"));
    for edge in [Cell::new(1, 20), Cell::new(78, 20), Cell::new(20, 1), Cell::new(20, 48)] {
        assert!(section(&document, edge, "Land value").reason.contains("outer rows and columns"));
    }
}

#[test]
fn the_breakdown_lights_21_squares_and_stays_short_beside_the_pointer() {
    let document = open_pair(&all_plains(), &[]);
    let breakdown = section(&document, SITE, "Land value");
    assert_eq!(breakdown.rows.iter().filter(|row| row.cells.is_some()).count(), 21);
    assert_eq!(breakdown.rows.iter().filter(|row| !row.fine_print).count(), 7);
    assert_eq!(breakdown.rows[0].cells, Some(Cell::new(20, 19).into()));
    assert_eq!((breakdown.rows[0].detail.as_str(), breakdown.rows[0].amount), ("7 × 4 north", Some(28)));
    assert_eq!(row(&breakdown, "Stored by the game").value, "14");

    let scores = section(&document, SITE, "How the scores arise");
    assert_eq!(scores.prominence, Prominence::Folded);
    let values: Vec<&str> = scores.rows.iter().map(|row| row.value.as_str()).collect();
    assert_eq!(values, ["7", "+3", "+2", "+2", "11", "+3", "+6", "+2"]);
}

#[test]
fn departing_from_the_games_rules_gets_a_notice() {
    assert!(open_pair(&all_plains(), &[("rules", "game"), ("seed", "0")]).notices.is_empty());
    assert!(says(&open_pair(&all_plains(), &[("rules", "described")]), "forum post"));
}

#[test]
fn sites_are_ranked_by_value_and_then_score() {
    let document = open_pair(&generated(1, 5), &[]);
    let numbers = |id| column(&document, "sites", id).into_iter().map(|text| text.parse::<i32>().unwrap());
    let ratings: Vec<_> = numbers("land-value").zip(numbers("land-score")).collect();
    assert_eq!(fact(&document, "sites"), Some(ratings.len().into()));
    assert!(ratings.len() > 100 && ratings.is_sorted_by(|a, b| a >= b));
}

#[test]
fn a_bad_edit_or_seed_says_what_is_allowed() {
    let refused = |id, value| refusal(open_made(&all_plains().files(STEM), MAP, &[(id, value)]));
    assert!(refused("edit", "1,1:terrain=lava").contains("ocean, grassland"));
    assert!(refused("edit", "1,1:height=3").contains("Choose from: terrain"));
    assert!(refused("edit", "80,1:terrain=ocean").contains("off the map"));
    assert!(refused("seed", "65536").contains("`seed` must be a whole number in the range 0 to 65535"));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_breakdown_of_a_generated_world_adds_up(
        world in 0..100_000_u32,
        seed in any::<u16>(),
        rules in prop::sample::select(&["game", "described"][..]),
        poles in prop::sample::select(&["ocean", "current"][..]),
        (x, y) in (2..78, 2..48),
    ) {
        let edit = format!("{x},{y}:terrain=river;{x},2:terrain=plains");
        let document = open_pair(&generated(world, seed), &[("rules", rules), ("poles", poles), ("edit", &edit)]);
        let sums: usize = SIZE.cells().map(|cell| assert_adds_up(&document, cell)).sum();
        prop_assert_eq!(sums, SIZE.area());

        let breakdown = section(&document, Cell::new(x as u32, y as u32), "Land value");
        let score = row(&breakdown, "Land score").total.unwrap();
        prop_assert_eq!(score.to_string(), key_at(&document, "land-score", x, y));
    }
}

/// Plants 21 terrains round a site, row by row from the north.
fn planted(seed: u16, site: Cell, rows: [&[Terrain]; 5]) -> SavedGame {
    SavedGame::blank(seed, |cell| {
        let row = rows.get((cell.y + 2).wrapping_sub(site.y) as usize).copied().unwrap_or_default();
        let column = (cell.x + row.len() as u32 / 2).wrapping_sub(site.x);
        row.get(column as usize).copied().unwrap_or(Terrain::Ocean)
    })
}

#[test]
fn two_sites_of_real_games_get_the_values_that_those_stored() {
    use Terrain::{Arctic, Desert, Grassland, Hills, Jungle, Mountains, Ocean, Plains, River, Swamp, Tundra};
    let rated = |game: &SavedGame, (x, y), settings: &[(&str, &str)]| {
        let document = open_pair(game, settings);
        ["land-score", "land-value"].map(|layer| key_at(&document, layer, x, y))
    };
    #[rustfmt::skip]
    let river_mouth = planted(9627, Cell::new(54, 11), [
        &[Hills, Ocean, Ocean],
        &[Ocean, Ocean, Ocean, Ocean, Ocean],
        &[Ocean, Grassland, River, Grassland, Ocean],
        &[Hills, Hills, River, Hills, Mountains],
        &[Mountains, River, Plains],
    ]);
    assert_eq!(rated(&river_mouth, (54, 11), &[]), ["204", "13"]);
    assert_eq!(rated(&river_mouth, (54, 11), &[("rules", "described")])[1], "12");
    #[rustfmt::skip]
    let by_the_pole = planted(28982, Cell::new(6, 2), [
        &[Arctic; 3],
        &[Arctic; 5],
        &[River, Desert, Plains, Mountains, Hills],
        &[Desert, Jungle, Tundra, River, River],
        &[Swamp, Tundra, Tundra],
    ]);
    assert_eq!(rated(&by_the_pole, (6, 2), &[]), ["158", "10"]);
}
