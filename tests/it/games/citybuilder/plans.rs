//! Plans: what may be built where, and what the tools make of a stroke.

use tilescope::document::{Document, Effect, Ghost, Plan, Stroke};
use tilescope::grid::{Cell, CellRect};

use super::houses::{supplied, watered};
use super::{findings, pointing, saved, saved_with, table, try_open};
use crate::makers::citybuilder::town::{MEADOW, ROAD, ROCK, TREE, WATER};
use crate::makers::citybuilder::{Town, caesar3};
use crate::support::{key_at, refusal};

fn planned(town: &Town, plan: &str) -> Document {
    saved_with(town, &[("edit", plan)])
}

fn over(rect: CellRect, choice: &str) -> Stroke {
    Stroke { cells: rect.cells().collect(), choice: choice.into(), ..Stroke::default() }
}

fn ghost(document: &Document, tool: &str, stroke: &Stroke) -> Ghost {
    document.tool(tool).unwrap().ghost(stroke)
}

/// The plan after the stroke.
fn stroked(town: &Town, plan: &str, tool: &str, stroke: &Stroke) -> String {
    let Some(Effect::Plan(change)) = ghost(&planned(town, plan), tool, stroke).effect else {
        panic!("refused")
    };
    plan.parse::<Plan>().unwrap().changed(&change).to_string()
}

#[test]
fn each_edit_gets_the_first_result_that_applies() {
    let mut town = Town::square(40);
    town.fill((61, 61), (100, 64), WATER);
    town.paint(80, 80, TREE);
    town.paint(90, 80, MEADOW);
    town.paint(90, 90, ROCK);
    let edits = [
        ("100,100:build=market", "outside"),
        ("70,64:build=wharf", "ok"),
        ("74,65:build=wharf", "needs-shore"),
        ("89,89:build=market", "blocked"),
        ("91,90:build=iron-mine", "ok"),
        ("80,80:build=timber-yard", "needs-trees"),
        ("78,80:build=timber-yard", "ok"),
        ("91,81:build=wheat-farm", "ok"),
        ("70,90:build=wheat-farm", "needs-meadow"),
        ("80,68:build=clay-pit", "needs-water"),
        ("84,67:build=Clay-Pit", "ok"),
        ("85,68:build=road", "blocked"),
        ("85,67:clear=yes", "ok"),
        ("84,68:build=road", "ok"),
    ];
    let document = planned(&town, &edits.map(|(edit, _)| edit).join(";"));
    assert_eq!(table(&document, "plan", "result"), edits.map(|(_, result)| result));
    assert_eq!([84, 85].map(|x| key_at(&document, "terrain", x, 68)), ["road", "land"]);
}

#[test]
fn pharaoh_farms_its_floodplain_and_needs_groundwater_for_a_well() {
    let mut town = Town::diamond(84);
    town.fill((100, 110), (102, 112), 0x1_0004);
    town.paint(110, 110, 0x80);
    let plan = "100,110:build=fig-farm;110,110:build=well;111,110:build=well;112,110:build=roadblock";
    assert_eq!(
        table(&planned(&town, plan), "plan", "result"),
        ["ok", "ok", "needs-groundwater", "needs-road"]
    );
}

#[test]
fn a_mistaken_edit_is_an_error_that_lists_what_is_valid() {
    let scenario = caesar3::scenario(&Town::square(40));
    for (edit, word) in
        [("70,70:build=bazaar", "prefecture"), ("70,70:raze=yes", "clear"), ("70,70:clear=all", "yes")]
    {
        assert!(refusal(try_open(&scenario, &[("edit", edit)])).contains(word), "{edit}");
    }
}

#[test]
fn new_records_are_numbered_above_all_others_and_a_warehouse_is_nine() {
    let mut town = Town::square(40);
    town.build(70, 70, 70, 2);
    let document = planned(&town, "70,70:clear=yes;80,80:build=warehouse");
    let records = table(&document, "buildings", "id type x y");
    assert_eq!(
        (records.len(), &*records[0], &*records[1], &*records[8]),
        (9, "2 72 80 80", "3 73 81 80", "10 73 82 82")
    );
}

#[test]
fn the_summary_says_what_got_better_and_worse() {
    let mut town = watered();
    supplied(&mut town, 15, (76, 76), 0);
    supplied(&mut town, 10, (90, 90), 0);
    let document = planned(&town, "77,76:build=large-statue;91,90:build=granary");
    let expected = [
        "Your plan: 2 new buildings",
        "Better: 1 house gains in outlook; 1 house gains desirability",
        "Worse: 1 house loses desirability",
    ];
    assert_eq!(findings(&document)[..3], expected);
    assert_eq!(table(&document, "plan-changes", "change outlook-before outlook")[0], "14 devolves evolves");
    assert_eq!(key_at(&document, "desirability", 76, 76), "0");
}

#[test]
fn the_ghost_shows_its_rings_its_walkers_and_why_it_cannot_stand() {
    let mut town = Town::square(40);
    town.fill((70, 80), (90, 80), ROAD);
    town.build(10, 75, 82, 1);
    let document = saved(&town);
    let statue = ghost(&document, "build", &Stroke::at(Cell::new(80, 70), "large-statue"));
    assert_eq!((statue.area.len(), statue.amounts.len()), (9, 13 * 13 - 9));
    assert!(
        statue.amounts.contains(&(Cell::new(82, 70), 14))
            && statue.amounts.contains(&(Cell::new(86, 70), 10))
    );
    let prefecture = ghost(&document, "build", &Stroke::at(Cell::new(80, 79), "prefecture"));
    assert_eq!(prefecture.lines.last().unwrap(), "Its walkers pass 1 house");
    let blocked = ghost(&document, "build", &Stroke::at(Cell::new(80, 79), "large-statue"));
    assert_eq!((blocked.refusal.as_deref(), blocked.conflicts.len()), (Some("In the way: road."), 3));
}

#[test]
fn a_row_of_lots_on_a_bare_scenario_shows_which_blocks_merge() {
    let mut town = Town::square(40);
    town.random.fill(0);
    let at = town.at(72, 70);
    town.random[at] = 7;
    let scenario = caesar3::scenario(&town);
    let row = over(CellRect::new(Cell::new(70, 70), 6, 2), "vacant-lot");
    let ghost = ghost(&try_open(&scenario, &[]).unwrap(), "build", &row);
    assert_eq!(ghost.lines, ["12 × Vacant lot", "2 blocks of four can merge"]);
    let Some(Effect::Plan(change)) = ghost.effect else { panic!("refused") };
    let document = try_open(&scenario, &[("edit", &Plan::default().changed(&change).to_string())]).unwrap();
    assert_eq!(findings(&document)[0], "Your plan: 12 lots and 2 blocks of four that can merge");
    assert_eq!(findings(&document)[1], "4 lots will not merge");
    assert_eq!(table(&document, "plan-buildings", "name count"), ["Vacant lot 12"]);
}

#[test]
fn a_building_that_needs_a_road_and_has_none_is_warned_of() {
    let mut town = Town::square(40);
    town.fill((70, 80), (90, 80), ROAD);
    let warning = |plan| findings(&planned(&town, plan)).into_iter().find(|text| text.starts_with("No road"));
    assert_eq!(warning("80,77:build=warehouse;70,70:build=well;75,70:build=large-statue"), None);
    // A corner is not enough.
    assert_eq!(warning("91,77:build=warehouse").unwrap(), "No road touches the planned warehouse at 91,77");
    let adrift = ghost(&saved(&town), "build", &Stroke::at(Cell::new(80, 70), "granary"));
    assert_eq!(adrift.lines.last().unwrap(), "No road touches it, so it will not work");
}

#[test]
fn a_roadblock_keeps_the_planned_road_under_it() {
    let town = Town::diamond(84);
    let plan = stroked(&town, "110,110:build=road", "build", &Stroke::at(Cell::new(110, 110), "roadblock"));
    assert_eq!(plan, "110,110:build=road;110,110:over=roadblock");
    assert_eq!(table(&planned(&town, &plan), "plan", "result"), ["ok", "ok"]);
}

#[test]
fn clearing_takes_planned_pieces_out_and_clears_each_saved_building_once() {
    let mut town = Town::square(40);
    town.build(70, 70, 70, 2);
    let everything = over(CellRect::new(Cell::new(69, 69), 6, 6), "");
    assert_eq!(
        stroked(&town, "74,74:build=school;80,80:build=road", "clear", &everything),
        "80,80:build=road;70,70:clear=yes"
    );
}

#[test]
fn a_building_can_be_moved_onto_its_own_place() {
    let mut town = Town::square(40);
    town.build(70, 70, 70, 2);
    let drag = Stroke { cells: vec![Cell::new(71, 71), Cell::new(72, 71)], ..Stroke::default() };
    let plan = stroked(&town, "", "move", &drag);
    assert_eq!(table(&planned(&town, &plan), "buildings", "name x y"), ["market 71 70"]);
    assert_eq!(stroked(&town, &plan, "move", &drag), "70,70:clear=yes;72,70:build=market");
}

#[test]
fn a_block_is_pasted_as_it_is_mirrored_or_turned() {
    let mut town = Town::square(40);
    town.build(70, 70, 70, 2);
    town.build(17, 72, 70, 1);
    town.paint(70, 72, ROAD);
    town.build(51, 72, 72, 2);
    for (mirrored, quarter_turns, expected) in [
        (false, 0, "89,89:build=market;91,89:build=vacant-lot;89,91:build=road"),
        (true, 0, "90,89:build=market;89,89:build=vacant-lot;91,91:build=road"),
        (false, 1, "90,89:build=market;91,91:build=vacant-lot;89,89:build=road"),
        (true, 3, "89,89:build=market;89,91:build=vacant-lot;91,89:build=road"),
    ] {
        let source = Some(CellRect::new(Cell::new(70, 70), 3, 3));
        let stroke = Stroke { source, mirrored, quarter_turns, ..Stroke::at(Cell::new(90, 90), "") };
        assert_eq!(stroked(&town, "", "copy", &stroke), expected);
    }
}

#[test]
fn a_hippodrome_goes_as_a_whole_and_the_cleared_land_says_what_came_of_it() {
    let mut town = Town::square(40);
    [70, 75, 80].into_iter().for_each(|x| _ = town.build(32, x, 70, 5));
    let actions = saved(&town).explain(Cell::new(76, 71)).actions;
    let Effect::Plan(change) = &actions.last().unwrap().effect else { panic!("no plan") };
    let document = planned(&town, &Plan::default().changed(change).to_string());
    assert_eq!([70, 75, 84].map(|x| key_at(&document, "building", x, 72)), ["none"; 3]);
    assert_eq!(pointing(&document, "plan", 76, 71)[0], "Cleared by your plan");
}
