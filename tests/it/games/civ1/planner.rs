//! Planned cities, suggested sites, and what a player may not be told.

use tilescope::document::{Document, Effect, Progress, Stroke};
use tilescope::grid::Cell;

use super::{SITE, SVE, all_plains, generated, open_map_alone, open_pair, row, section};
use crate::makers::civ1::{GLOBE, Plane, SIZE, SavedGame, Terrain};
use crate::support::{column, key_at, open_made, refusal};

fn numbers(document: &Document, table: &str, id: &str) -> Vec<i32> {
    column(document, table, id).iter().map(|text| text.parse().unwrap()).collect()
}

fn cells(document: &Document, table: &str) -> Vec<Cell> {
    let (x, y) = (numbers(document, table, "x"), numbers(document, table, "y"));
    x.into_iter().zip(y).map(|(x, y)| Cell::new(x as u32, y as u32)).collect()
}

fn findings(document: &Document) -> Vec<String> {
    document.findings(&Progress::default()).unwrap().iter().map(|finding| finding.text.clone()).collect()
}

fn overlap(a: Cell, b: Cell) -> bool {
    let (east, south) = GLOBE.offset(a, b);
    east.abs().max(south.abs()) <= 4 && east.abs() + south.abs() <= 6
}

/// Grassland at these squares, in an ocean.
fn islets(seed: u16, land: &[(u32, u32)]) -> SavedGame {
    SavedGame::new(
        seed,
        |cell| if land.contains(&(cell.x, cell.y)) { Terrain::Grassland } else { Terrain::Ocean },
    )
}

/// The most sites that fit, up to `most`, and their highest sum, by trying every set.
fn best_of_all(sites: &[(Cell, i32)], most: usize) -> (usize, i32) {
    let with = |(index, &(cell, score)): (usize, &(Cell, i32))| {
        let rest: Vec<_> =
            sites[index + 1..].iter().copied().filter(|&(other, _)| !overlap(cell, other)).collect();
        let (count, sum) = best_of_all(&rest, most - 1);
        (count + 1, sum + score)
    };
    sites.iter().enumerate().take_while(|_| most > 0).map(with).max().unwrap_or_default()
}

#[test]
fn the_suggestion_is_the_best_of_all_sets() {
    for (world, most) in [(1, 3), (2, 4), (3, 12), (4, 12)] {
        let is_land = |cell: Cell| (cell.x * 7 + cell.y * cell.x * world + cell.y) % 11 < 3;
        let land =
            SIZE.cells().filter(|&it| (20..32).contains(&it.x) && (20..30).contains(&it.y) && is_land(it));
        let game = islets(world as u16, &land.map(|cell| (cell.x, cell.y)).collect::<Vec<_>>());
        let document = open_pair(&game, &[("plan-cities", &most.to_string())]);
        let sites: Vec<_> =
            cells(&document, "sites").into_iter().zip(numbers(&document, "sites", "land-score")).collect();
        let (chosen, scores) = (cells(&document, "plan"), numbers(&document, "plan", "land-score"));
        assert_eq!((scores.len(), scores.iter().sum()), best_of_all(&sites, most), "world {world}");
        assert!(chosen.iter().all(|&a| chosen.iter().all(|&b| a == b || !overlap(a, b))));
    }
}

#[test]
fn the_best_site_is_passed_over_if_it_shuts_out_two() {
    let game = islets(0, &[(20, 20), (22, 20), (23, 20), (25, 20)]);
    let plan = |cities| cells(&open_pair(&game, &[("plan-cities", cities)]), "plan");
    assert!([22, 23].contains(&plan("1")[0].x));
    let mut columns: Vec<u32> = plan("12").iter().map(|cell| cell.x).collect();
    columns.sort_unstable();
    assert_eq!(columns, [20, 25]);
}

#[test]
fn a_suggestion_keeps_clear_of_a_city_across_the_seam() {
    let mut game = islets(0, &[(2, 20), (78, 20), (40, 20)]);
    game.found_city(2, Cell::new(78, 20), "Ur", 1, true);
    assert_eq!(cells(&open_pair(&game, &[]), "plan"), [Cell::new(40, 20)]);
}

#[test]
fn a_suggestion_can_keep_to_a_continent_or_to_explored_land() {
    let mut game = islets(0, &[(10, 10), (30, 10), (50, 10)]);
    *game.pixel(Plane::CONTINENT, Cell::new(30, 10)) = 2;
    game.add_unit(1, Cell::new(10, 10), 0, false);
    game.reveal(1, Cell::new(50, 10));
    let plan = |setting| numbers(&open_pair(&game, &[setting]), "plan", "x");
    assert_eq!(plan(("plan-continent", "home")), [10]);
    assert_eq!(plan(("plan-continent", "2")), [30]);
    assert_eq!(plan(("plan-explored", "1")), [50]);
    assert_eq!(plan(("sight", "explored")), [50]);
}

#[test]
fn a_planned_city_counts_its_yields_and_the_squares_that_it_shares() {
    let mut game = all_plains();
    game.found_city(1, Cell::new(16, 20), "Ur", 1, true);
    let document = open_pair(&game, &[]);
    let ghost = document.tool("city").unwrap().ghost(&Stroke::at(SITE, ""));
    let lines =
        ["A fine site: land value 14 of 15", "21 food, 23 shields, 0 trade", "Shares 3 squares with Ur"];
    assert_eq!(
        (ghost.area.len(), ghost.conflicts.len(), ghost.lines),
        (21, 3, lines.map(String::from).into())
    );
    assert!(document.tool("city").unwrap().ghost(&Stroke::at(Cell::new(16, 20), "")).refusal.is_some());

    let document = open_pair(&game, &[("edit", "20,20:city=yes;20,24:city=Kish")]);
    assert_eq!(numbers(&document, "planned", "shared"), [6, 3]);
    assert_eq!(column(&document, "planned", "name"), ["", "Kish"]);
    assert_eq!(
        [(18, 20), (20, 20), (23, 20)].map(|(x, y)| key_at(&document, "plan", x, y)),
        ["shared", "planned", "none"]
    );
    assert_eq!(row(&section(&document, SITE, "Planned city 1"), "Shields").value, "23");
}

#[test]
fn a_planned_city_that_has_been_built_leaves_the_plan() {
    let mut game = all_plains();
    game.found_city(1, SITE, "Ur", 1, true);
    assert_eq!(
        cells(&open_pair(&game, &[("edit", "20,20:city=yes;30,30:city=yes")]), "planned"),
        [Cell::new(30, 30)]
    );
}

#[test]
fn suggesting_more_keeps_clear_of_the_plan() {
    let document = open_pair(
        &islets(0, &[(10, 10), (12, 10), (30, 10)]),
        &[("edit", "10,10:city=yes"), ("plan-cities", "1")],
    );
    let more = document.actions.iter().find(|action| action.label == "Suggest more").unwrap();
    let Effect::Later(task) = &more.effect else { panic!("it should be worked out later") };
    let Effect::Plan(change) = task.run(&Progress::default()).unwrap() else { panic!("it should be a plan") };
    assert_eq!((change.add[0].to_string().as_str(), change.remove.len()), ("30,10:city=yes", 0));
}

#[test]
fn what_was_built_or_moved_since_the_player_looked_is_not_told() {
    let mut game = all_plains();
    game.found_city(2, Cell::new(40, 20), "Seen", 1, true);
    game.found_city(1, SITE, "Ur", 1, true);
    SIZE.cells().filter(|cell| cell.x < 50).for_each(|cell| game.reveal(1, cell));
    game.found_city(2, Cell::new(30, 20), "Since", 1, false);
    game.found_city(2, Cell::new(60, 20), "Beyond", 1, false);
    game.add_unit(2, Cell::new(21, 21), 1, false);
    game.add_unit(2, Cell::new(25, 25), 1, false);

    let document = open_pair(&game, &[("sight", "explored")]);
    assert_eq!(column(&document, "cities", "name"), ["Seen", "Ur"]);
    assert_eq!(cells(&document, "units"), [Cell::new(21, 21)]);
    let at_hidden_city = ["improvements", "site-state", "cities"].map(|id| key_at(&document, id, 30, 20));
    assert_eq!(at_hidden_city, ["0", "open", "none"]);
    assert_eq!(key_at(&document, "terrain", 60, 20), "");
    assert_eq!(
        numbers(&document, "sites", "rank").into_iter().max(),
        Some(cells(&document, "sites").len() as i32)
    );
    assert!(document.table("civs").is_err());
}

#[test]
fn every_save_of_a_game_has_its_world_and_no_other_game_does() {
    let mut game = generated(1, 5);
    let world = open_pair(&game, &[]).world;
    game.change_terrain(SITE, Terrain::Swamp);
    game.set_date(50, -3000);
    assert_eq!(open_map_alone(&game, &[]).world, world);
    let later = open_made(&game.files(super::STEM), SVE, &[]).unwrap();
    assert_eq!((later.world, later.moment.unwrap().label), (world.clone(), "3000 BC".into()));
    assert_ne!(open_pair(&generated(2, 5), &[]).world, world);
}

#[test]
fn the_first_finding_is_the_best_open_site() {
    let mut game = islets(0, &[(10, 10), (10, 11), (30, 10)]);
    game.found_city(2, Cell::new(10, 10), "Ur", 1, true);
    let document = open_pair(&game, &[]);
    assert_eq!(
        findings(&document)[0],
        format!("Best open site: 30,10, value {}", key_at(&document, "land-value", 30, 10))
    );
}

#[test]
fn a_save_of_the_remake_is_named_and_refused() {
    let message = refusal(open_made(&[("game.COS".into(), b"anything".into())], "game.COS", &[]));
    assert!(message.contains("CivOne") && message.contains("not read"), "{message}");
}

#[test]
fn with_no_open_site_the_roomiest_is_named() {
    let mut game = islets(0, &[(10, 10), (11, 10), (12, 11)]);
    game.found_city(1, Cell::new(10, 10), "Ur", 1, true);
    let finding = findings(&open_pair(&game, &[])).remove(0);
    assert!(finding.starts_with("No open site is in sight. The roomiest: 12,11,"), "{finding}");
}

#[test]
fn a_rival_who_was_never_seen_has_no_name_and_a_hidden_plan_is_told_of() {
    let mut game = all_plains();
    game.add_civ(1, "Romans", "Caesar", 0);
    game.add_civ(2, "Egyptians", "Ramesses", 0);
    game.found_city(1, Cell::new(20, 20), "Rome", 1, true);
    game.found_city(2, Cell::new(60, 30), "Thebes", 9, true);
    game.reveal(1, Cell::new(20, 20));
    let document = open_pair(&game, &[("sight", "explored"), ("edit", "40,20:city=yes")]);
    let cities = document.layer("cities").unwrap().data(&Progress::default()).unwrap();
    assert_eq!(
        [1, 2].map(|civ| cities.scale.category(civ).unwrap().label.as_str()),
        ["Romans", "Civilization 2"]
    );
    assert!(findings(&document).contains(&"1 planned city lies on land not yet explored".into()));
}
