//! What holds on any generated map, with any seed.

use proptest::prelude::*;
use tilescope::document::Document;

use super::{open_map, rows};
use crate::makers::civ4::geography;
use crate::makers::civ4::map::Map;
use crate::support::damage::seeded;
use crate::support::{column, key_at};

const LAYERS: [&str; 4] = ["terrain", "plot-type", "feature", "bonus"];

fn after(map: &Map, seed: u32, step: u8) -> Document {
    open_map(map, &[("seed", &seed.to_string()), ("step", &step.to_string())])
}

/// Whether each start meets the guarantee.
fn meets(document: &Document, guarantee: &str) -> Vec<bool> {
    column(document, "guarantees", guarantee).iter().map(|flag| flag == "1").collect()
}

/// The plots of the first start's cross, but for the start: terrain, plot type, feature and bonus.
fn outskirts(map: &Map, document: &Document) -> Vec<[String; 4]> {
    let is_outskirt =
        |&(x, y): &_| key_at(document, "cross", x, y) == "0" && key_at(document, "starts", x, y) == "none";
    map.places().filter(is_outskirt).map(|(x, y)| LAYERS.map(|layer| key_at(document, layer, x, y))).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_start_is_left_with_peaks_jungle_or_poor_terrain(world: u32, seed: u32) {
        let document = after(&geography::world(world, 30, 20, 5), seed, 9);
        for guarantee in ["no-peaks", "no-bad-features", "no-poor-terrain"] {
            prop_assert!(!meets(&document, guarantee).contains(&false), "{}", guarantee);
        }
    }

    #[test]
    fn a_start_falls_short_only_where_no_plot_is_left_to_change(world: u32, seed: u32) {
        let map = geography::world(world, 30, 20, 1);
        prop_assume!(!map.players.is_empty());
        let is_open = |[_, relief, feature, bonus]: &[String; 4]| {
            relief == "flat" && bonus == "none" && ["none", "forest"].contains(&feature.as_str())
        };
        // Bare grass takes corn unless it is by a river, and anything open takes hills.
        let (fed, done) = (after(&map, seed, 6), after(&map, seed, 9));
        let takes_corn = |&(x, y): &_| {
            let keys = ["cross", "starts", "terrain", "plot-type", "feature", "bonus", "river-side"];
            keys.map(|layer| key_at(&fed, layer, x, y)) == ["0", "none", "grass", "flat", "none", "none", "0"]
        };
        let is_islet = super::explained(&fed, map.players[0].start.unwrap()).contains("Landmass 2 plots");
        prop_assert!(meets(&fed, "food")[0] || is_islet || !map.places().any(|at| takes_corn(&at)));
        prop_assert!(meets(&done, "hills")[0] || !outskirts(&map, &done).iter().any(is_open));

        let improved = after(&map, seed, 7);
        let is_bare = |plot: &[String; 4]| is_open(plot) && plot[2] == "none";
        prop_assert!(meets(&improved, "good-plots")[0] || !outskirts(&map, &improved).iter().any(is_bare));

        let watered = after(&map, seed, 3);
        let lake = rows(&watered, "steps", &["step", "changes", "reason"]).remove(2);
        prop_assert!(meets(&watered, "fresh-water")[0] || !lake.starts_with("3 0") || lake.contains("hold a lake"));
    }

    #[test]
    fn a_start_on_target_gets_nothing_from_step_8(world: u32, seed: u32) {
        let document = after(&geography::world(world, 30, 20, 5), seed, 9);
        for report in rows(&document, "steps", &["changes", "reason"]) {
            prop_assert!(!report.contains("met the target") || report.starts_with("0 "), "{}", report);
        }
    }

    #[test]
    fn replaying_the_changes_gives_the_final_map(world: u32, seed: u32) {
        let map = geography::world(world, 30, 20, 5);
        let (first, last) = (after(&map, seed, 0), after(&map, seed, 9));
        let keys = |document| map.places().map(|(x, y)| LAYERS.map(|id| key_at(document, id, x, y))).collect::<Vec<_>>();
        let mut replayed = keys(&first);
        for change in rows(&first, "changes", &["x", "y", "what", "before", "after"]) {
            let [x, y, what, before, after] = change.split(' ').collect::<Vec<_>>()[..] else { panic!("{change}") };
            let (x, y) = (x.parse().unwrap(), y.parse().unwrap());
            match LAYERS.iter().position(|&layer| layer == what) {
                Some(layer) => {
                    let value = &mut replayed[map.offset((x, y))][layer];
                    prop_assert_eq!(std::mem::replace(value, after.into()), before);
                }
                None => prop_assert!(key_at(&last, "river", x, y) == "1" || key_at(&last, "plot-type", x, y) == "water"),
            }
        }
        prop_assert_eq!(replayed, keys(&last));

        // The odds rate the map that the steps themselves left, and the timeline a replayed one.
        let run = open_map(&map, &[("seed", &seed.to_string()), ("runs", "1")]);
        if !map.players.is_empty() {
            prop_assert_eq!(column(&run, "spread", "median"), column(&last, "starts", "found-value"));
        }
    }
}
