//! Planned cities, their ghosts and suggested sites.

use tilescope::document::Document;

use super::{assert_has, ghost, open_save, planned, rows};
use crate::makers::civ4::map::{Map, Plot, Relief};
use crate::makers::civ4::save::Layout;
use crate::support::key_at;

/// Grass with a lake, the player's capital at 5,10, and a rival's city that he has not found at 16,10.
fn land() -> Map {
    let mut map = Map::filled(30, 20, "grass");
    [(5, 10), (16, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    map.add_city((5, 10), 0, "Home", 2);
    map.add_city((16, 10), 1, "Hidden", 2);
    map.explore(0, (7, 10), 7);
    map[(10, 6)] = Plot { bonus: Some("corn"), ..map[(10, 6)] };
    map[(11, 5)] = Plot { relief: Relief::Hills, terrain: "plains", bonus: Some("gold"), ..map[(11, 5)] };
    map[(9, 5)] = Plot { relief: Relief::Water, terrain: "coast", ..map[(9, 5)] };
    map
}

fn open(settings: &[(&str, &str)]) -> Document {
    open_save(Layout::STOCK.file(&land()), settings).unwrap()
}

#[test]
fn a_planned_city_has_its_surplus_bonuses_and_shared_plots() {
    let document = open(&[("edit", "10,5:city=cyan Goldmine;13,5:city=yes")]);
    // Corn gives 1 to spare, the hills cost 2, and the city's own plot gives 2.
    let columns = [
        "colour",
        "name",
        "food-surplus",
        "hammers",
        "commerce",
        "fresh-water",
        "coastal",
        "bonuses",
        "shared",
    ];
    assert_eq!(
        rows(&document, "dotmap", &columns),
        ["cyan Goldmine 1 3 4 1 0 corn, gold 6", "red  0 3 2 0 0 gold 6"]
    );
}

#[test]
fn the_ghost_says_where_the_game_allows_no_city() {
    let document = open(&[("edit", "10,15:city=red")]);
    let refusal = |at| ghost(&document, "city", &[at], "next").refusal.unwrap_or_default();
    assert_has(&refusal((7, 12)), "Within two plots of Home");
    assert_has(&refusal((12, 15)), "Within two plots of planned city 1");
    assert_has(&refusal((9, 5)), "it is water");
    assert_eq!([(8, 10), (20, 0)].map(refusal), [""; 2]);
    assert_eq!(planned(ghost(&document, "city", &[(8, 10)], "next")), "8,10:city=yellow");
}

#[test]
fn two_cities_may_be_near_across_water() {
    let mut map = land();
    map.around((3, 10), 1).filter(|&at| at != (3, 10)).for_each(|at| map[at] = Plot::of("coast"));
    let document = open_save(Layout::STOCK.file(&map), &[]).unwrap();
    assert_eq!(ghost(&document, "city", &[(3, 10)], "red").refusal, None);
}

#[test]
fn a_city_that_is_not_found_yet_gives_nothing_away() {
    let (all, explored) = (open(&[]), open(&[("sight", "explored")]));
    assert_has(&ghost(&all, "city", &[(14, 10)], "red").refusal.unwrap(), "Hidden");
    let blind = ghost(&explored, "city", &[(14, 10)], "red");
    assert!(blind.refusal.is_none() && blind.conflicts.is_empty());
    assert_has(&blind.lines.join("\n"), "8 plots unexplored");
}

#[test]
fn suggestions_take_the_best_free_land_within_what_is_explored() {
    let document = open(&[("sight", "explored"), ("plan-cities", "4")]);
    let sites = rows(&document, "suggested", &["bonuses", "problem"]);
    assert_eq!((sites.len(), sites[0].as_str()), (4, "corn, gold "));
    assert!(sites[1..].iter().all(|site| site == "no bonus "), "{sites:?}");
}

#[test]
fn the_scraps_between_planned_cities_get_no_badge() {
    let edits = "10,5:city=yes;4,5:city=yes;10,10:city=yes;10,15:city=yes;4,15:city=yes";
    let document = open(&[("sight", "explored"), ("edit", edits)]);
    let at = |layer| key_at(&document, layer, 7, 6);
    assert!(!at("site-potential").is_empty() && at("good-sites").is_empty());
}
