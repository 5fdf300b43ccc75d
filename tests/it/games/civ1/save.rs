//! The state of the game: cities, units, civilizations, fog and huts.

use tilescope::document::{Mark, Progress};
use tilescope::grid::Cell;

use super::{SITE, all_plains, open_map_alone, open_pair, row, section};
use crate::makers::civ1::{Plane, SavedGame};
use crate::support::{column, fact, key_at, open};

fn settled() -> SavedGame {
    let mut game = all_plains();
    game.add_civ(1, "Aldrians", "Maren", -3);
    game.found_city(1, Cell::new(10, 10), "Razed", 1, false);
    game.write(0x1508 + 6, &[0xFF]);
    game.found_city(1, SITE, "Ur \0old name", 4, true);
    game.found_city(2, Cell::new(30, 20), "K\x1bln", 2, false);
    game.add_unit(1, SITE, 12, true);
    game.add_unit(1, SITE, 12, true);
    game.add_unit(7, Cell::new(79, 49), 27, false);
    game
}

#[test]
fn cities_are_listed_past_a_razed_one_and_their_names_are_cleaned() {
    let document = open_pair(&settled(), &[]);
    assert_eq!(document.title, "Aldrians, 3980 BC");
    assert_eq!(column(&document, "cities", "id"), ["1", "2"]);
    assert_eq!(column(&document, "cities", "name"), ["Ur", "K\u{FFFD}ln"]);
    assert_eq!(column(&document, "cities", "capital"), ["1", "0"]);
    let layer = document.layer("cities").unwrap().data(&Progress::default()).unwrap();
    assert!(matches!(&layer.marks[..], [Mark::Place { cell: SITE, name, .. }, _] if name == "Ur"));
}

#[test]
fn a_map_alone_still_shows_whose_cities_stand_where() {
    assert_eq!(key_at(&open_map_alone(&settled(), &[]), "cities", 30, 20), "2");
}

#[test]
fn units_and_civilizations_are_counted_from_their_records() {
    let document = open_pair(&settled(), &[]);
    assert_eq!(column(&document, "units", "id"), ["128", "129", "896"]);
    assert_eq!(column(&document, "units", "type"), ["mech-inf", "mech-inf", "caravan"]);
    assert_eq!(column(&document, "civs", "units"), ["0", "2", "0", "0", "0", "0", "0", "1"]);
    assert_eq!(column(&document, "civs", "gold")[1], "-3");
    let square = section(&document, SITE, "This square");
    assert_eq!(row(&square, "Mech inf × 2").detail, "veteran");
    assert_eq!(row(&square, "Claimed by").value, "Aldrians");
}

#[test]
fn fog_and_improvements_are_read_square_by_square() {
    let mut game = all_plains();
    game.reveal(1, Cell::new(7, 3));
    game.reveal(2, Cell::new(3, 7));
    *game.pixel(Plane::IMPROVEMENTS, SITE) = 0b1010;
    *game.pixel(Plane::MORE_IMPROVEMENTS, SITE) = 0b1001;
    let document = open_pair(&game, &[]);
    assert_eq!([(7, 3), (3, 7)].map(|(x, y)| key_at(&document, "explored", x, y)), ["1", "0"]);
    assert_eq!(key_at(&document, "visibility", 3, 7), "4");
    assert_eq!(key_at(&document, "improvements", 20, 20), "26");
}

#[test]
fn a_hut_is_gone_once_entered_or_built_on() {
    let mut game = all_plains();
    assert_eq!(fact(&open_pair(&game, &[]), "huts"), Some(116.into()));
    game.touch(SITE);
    game.found_city(1, Cell::new(4, 4), "Ur", 1, true);
    let huts = |document| [(20, 20), (4, 4), (2, 13)].map(|(x, y)| key_at(&document, "huts", x, y));
    assert_eq!(huts(open_pair(&game, &[])), ["0", "0", "1"]);
    assert_eq!(huts(open_map_alone(&game, &[("seed", "0")])), ["1", "0", "1"]);
    assert_eq!(huts(open_map_alone(&game, &[("seed", "16")])), ["0", "0", "0"]);
}

#[test]
fn the_demo_opens_on_the_heat_map_and_has_a_past() {
    let document = open("demo:civ1", &[]).unwrap();
    let shown: Vec<&str> =
        document.layers.iter().filter(|layer| layer.shown).map(|layer| &*layer.id).collect();
    assert_eq!(shown, ["terrain", "special", "huts", "land-value", "cities", "plan"]);
    assert_ne!(fact(&document, "land-value-mismatches"), Some(0.into()));
    assert!(document.diagnostics.is_empty() && document.notices.is_empty());
}
