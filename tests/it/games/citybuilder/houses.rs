//! A house's desirability, its water and its outlook.

use tilescope::document::Mark;
use tilescope::grid::Cell;

use super::{findings, lines, pointing, saved, saved_with, table};
use crate::makers::citybuilder::Town;
use crate::makers::citybuilder::town::{AQUEDUCT, Building, GARDEN, TREE, WATER};
use crate::support::key_at;

/// A map with a full reservoir at 62,62, whose pipes reach to 74,74, and a fountain that reaches 70 to 78.
pub fn watered() -> Town {
    let mut town = Town::square(40);
    town.paint(61, 61, WATER);
    town.build(90, 62, 62, 3);
    town.build(91, 74, 74, 1).word(56, 4);
    town
}

/// A house of Caesar 3 that has plenty of all that walkers and markets bring.
pub fn supplied(town: &mut Town, kind: i16, (x, y): (i32, i32), desirability: i8) -> &mut Building {
    let house = town.build(kind, x, y, 1).word(22, 10).byte(122, desirability as u8);
    (74..=88).step_by(2).for_each(|goods| _ = house.word(goods, 8));
    house.byte(99, 96).byte(101, 96).byte(110, 100).byte(111, 3).byte(112, 2).byte(113, 3)
}

/// The figures of a small casa in a real save.
#[test]
fn a_house_goes_by_its_best_tile_and_its_height_not_by_the_tile_under_the_pointer() {
    let mut town = Town::square(40);
    town.build(16, 80, 80, 2).word(22, 68).byte(122, 46);
    town.build(16, 90, 80, 1).word(22, 17).byte(122, 13).byte(124, 1);
    let [corner, best] = [town.at(80, 80), town.at(81, 81)];
    (town.desirability[corner], town.desirability[best], town.elevation[corner]) = (22, 34, 2);
    let document = saved(&town);
    assert_eq!(
        ["desirability", "house-desirability"].map(|layer| key_at(&document, layer, 80, 80)),
        ["22", "46"]
    );
    assert_eq!(pointing(&document, "desirability", 80, 80)[0], "Desirability 46 for this house");
    let terms = |x| lines(&document, x, 80, "The house's desirability");
    assert_eq!(terms(80), ["Its best tile: +34", "High ground: +12", "Desirability: "]);
    assert_eq!(terms(90), ["Its best tile: +0", "Beside water: +10", "Not explained: +3", "Desirability: "]);
}

#[test]
fn the_outlook_is_the_first_that_applies() {
    let mut town = watered();
    supplied(&mut town, 10, (70, 70), 0).word(22, 0);
    supplied(&mut town, 16, (71, 70), 10);
    supplied(&mut town, 17, (72, 70), 30).word(88, 0).byte(101, 0);
    supplied(&mut town, 16, (73, 70), 12).word(88, 0);
    supplied(&mut town, 16, (74, 70), 16);
    supplied(&mut town, 16, (90, 70), 16);
    supplied(&mut town, 25, (75, 70), 90);
    supplied(&mut town, 10, (76, 70), -100);
    let document = saved(&town);
    let expected = [
        "vacant-lot empty nothing",
        "small-casa devolves desirability",
        "large-casa devolves baths+pottery",
        "small-casa stays desirability+pottery",
        "small-casa evolves nothing",
        "small-casa devolves water",
        "grand-villa stays wine",
        "small-tent stays desirability",
    ];
    assert_eq!(table(&document, "houses", "name outlook lacks"), expected);
    assert_eq!(pointing(&document, "houses", 73, 70)[0], "Needs pottery, and 4 more desirability.");
    assert_eq!(pointing(&document, "houses", 75, 70)[0], "Needs 2 kinds of wine.");
    let summary = [
        "3 houses are about to devolve: 1 for lack of desirability, 1 for lack of water and 1 for lack of baths",
        "3 houses wait: 2 for desirability and 1 for a second wine",
    ];
    assert_eq!(findings(&document)[..2], summary);
}

#[test]
fn palaces_need_two_wines_but_no_gods() {
    let mut town = Town { wine_kinds: 2, ..watered() };
    supplied(&mut town, 29, (70, 70), 90).byte(113, 0);
    supplied(&mut town, 26, (72, 70), 90).byte(113, 2);
    assert_eq!(table(&saved(&town), "houses", "outlook lacks"), ["top nothing", "devolves gods"]);
}

#[test]
fn a_house_grows_over_gardens_and_lesser_houses_but_not_over_trees() {
    let mut town = watered();
    town.fill((70, 70), (72, 72), TREE);
    supplied(&mut town, 19, (71, 71), 50);
    town.paint(72, 71, GARDEN);
    town.build(12, 71, 72, 1);
    let document = saved(&town);
    assert_eq!(table(&document, "houses", "outlook lacks")[0], "stays room");
    assert!(lines(&document, 71, 71, "To become a large insula").contains(&"In the way: Tree".into()));
    let cleared = saved_with(
        &town,
        &[(
            "edit",
            "72,72:clear=yes;73,70:build=large-statue;68,73:build=large-statue;71,73:build=large-statue",
        )],
    );
    assert_eq!(table(&cleared, "houses", "outlook lacks")[0], "evolves nothing");
}

#[test]
fn what_drags_a_house_down_is_named_and_lit() {
    let mut town = watered();
    supplied(&mut town, 16, (76, 76), 13);
    town.build(71, 77, 76, 3);
    let document = saved(&town);
    assert_eq!(lines(&document, 76, 76, "What drags it down"), ["Granary: -4"]);
    assert!(pointing(&document, "houses", 76, 76)[1].ends_with("The granary at 77,76 takes 4 away."));
    let explanation = document.explain(Cell::new(76, 76));
    assert!(matches!(&explanation.marks[..], [Mark::Area { cells, .. }] if cells.len() == 9));
    assert_eq!(explanation.actions[0].label, "Try without the granary at 77,76");
    let advice = "Move the granary at 77,76: it drags down 1 house short of desirability, and 1 would then have enough";
    assert_eq!(findings(&document)[1], advice);
}

#[test]
fn pharaoh_has_needs_of_its_own() {
    let mut town = Town::diamond(84);
    town.build(92, 110, 110, 1);
    town.build(13, 112, 110, 1).word(28, 9).byte(190, 5).word(98, 4).byte(131, 1);
    town.build(15, 113, 110, 1).word(28, 9).byte(190, 12).word(82, 4).byte(131, 1).byte(53, 9).byte(128, 10);
    let document = saved(&town);
    assert_eq!(
        table(&document, "houses", "water outlook lacks"),
        ["well stays water", "clean stays entertainment+pottery"]
    );
    assert_eq!(pointing(&document, "houses", 113, 110)[0], "Needs 3 more entertainment and pottery.");
}

#[test]
fn water_runs_along_aqueducts_into_the_middle_of_a_side_only() {
    let mut town = watered();
    town.fill((65, 63), (84, 63), AQUEDUCT);
    town.build(90, 85, 62, 3);
    town.fill((86, 65), (86, 89), AQUEDUCT);
    town.build(90, 86, 90, 3);
    town.paint(70, 90, AQUEDUCT);
    town.build(91, 97, 74, 1).word(56, 4);
    town.build(91, 98, 64, 1).word(56, 4);
    town.build(91, 80, 70, 1);
    town.build(10, 65, 95, 1);
    let document = saved(&town);
    let works = [(85, 62), (86, 90), (86, 89), (70, 90), (97, 74), (98, 64), (80, 70)];
    let expected = ["working", "dry", "none", "dry-aqueduct", "working", "dry", "dry"];
    assert_eq!(works.map(|(x, y)| key_at(&document, "waterworks", x, y)), expected);
    assert_eq!(pointing(&document, "water", 80, 70), ["Dry", "It has no workers."]);
    let finding = "1 house has no water. Dry: 2 fountains, 1 reservoir and 1 aqueduct tile";
    assert!(findings(&document).contains(&finding.into()));
}

#[test]
fn a_fountain_reaches_one_tile_less_in_the_desert() {
    for (climate, expected) in [(0, ["1", "1", "0"]), (2, ["1", "0", "0"])] {
        let document = saved(&Town { climate, ..watered() });
        assert_eq!([77, 78, 79].map(|x| key_at(&document, "fountain-range", x, 74)), expected);
    }
}
