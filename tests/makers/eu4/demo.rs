//! The demo: a small world in which an override, a tie, a river and trees each decide a province, with a
//! few mistakes for the checker to find, and an ironman save.

use tilescope::grid::{Cell, Size};

use super::geography::Planet;
use super::ironman::Ironman;
use super::map::*;
use super::save::Save;
use crate::makers::Made;

const PLANET: Planet = Planet { size: Size::new(640, 364), seed: 500, spacing: 26 };

/// A pixel in each of the provinces that are staged.
pub const TWICE_CLAIMED: Cell = Cell::new(325, 72);
pub const EVENMOOR: Cell = Cell::new(190, 115);
pub const FORDWICK: Cell = Cell::new(422, 202);
pub const OAKHURST: Cell = Cell::new(110, 125);
pub const STRAY: Cell = Cell::new(370, 130);

/// Each country's tag and name, and the pixel of its capital.
const COUNTRIES: [(&str, &str, u32, u32); 7] = [
    ("KAL", "Kale", 370, 130),
    ("VAS", "Vasparia", 450, 190),
    ("TRI", "Trimont", 300, 70),
    ("RIV", "Rivenmark", 560, 150),
    ("WES", "Westreach", 130, 150),
    ("SOU", "Soubria", 400, 290),
    ("NOR", "Norhavn", 150, 50),
];
/// The land nearest to this is nobody's.
const WILDERNESS: (u32, u32) = (600, 60);

pub fn files(root: &str) -> Vec<Made> {
    let mut map = PLANET.map();
    stage_override(&mut map);
    stage_tie(&mut map);
    stage_river(&mut map);
    stage_trees(&mut map);
    tidy(&mut map);
    stage_mistakes(&mut map);
    let mut files = map.all_files(root, &PLANET.heights());
    let names = COUNTRIES.iter().map(|(tag, name, ..)| format!(" {tag}:0 \"{name}\"\n"));
    let names = format!("\u{FEFF}l_english:\n{}", String::from_iter(names));
    files.push((format!("{root}/localisation/countries_l_english.yml"), names.into()));
    files.push((format!("{root}/descriptor.mod"), b"name=\"Verdania\"\n".into()));
    files.push((format!("{root}/save games/Kale.eu4"), Ironman::new(save(&map)).plain()));
    files
}

/// Names the province at `cell`, clears its overrides, fills its cells of trees.bmp and returns its pixels.
fn stage(map: &mut Map, cell: Cell, name: &str, tree: u8) -> Vec<Cell> {
    let id = map.ids[cell];
    let province = map.province(id);
    assert!(province.kind == Kind::Land, "{name} is not on land");
    (province.name, province.overrides) = (name.into(), Vec::new());
    let pixels: Vec<Cell> = map.ids.iter().filter(|&(_, &own)| own == id).map(|(cell, _)| cell).collect();
    for pixel in &pixels {
        for (east, south) in [(-1, -11), (5, -11), (-1, -4), (5, -4), (-1, 0), (5, 0)] {
            if let Some(cell) =
                map.trees.size().cell((i64::from(pixel.x) + east) / 8, (i64::from(pixel.y) + south) / 7)
            {
                map.trees[cell] = tree;
            }
        }
    }
    pixels
}

fn stage_override(map: &mut Map) {
    stage(map, TWICE_CLAIMED, "Twice Claimed", 0);
    map.province(map.ids[TWICE_CLAIMED]).overrides = vec!["farmlands", "marsh"];
}

/// As many pixels of grassland as of hills.
fn stage_tie(map: &mut Map) {
    let mut pixels = stage(map, EVENMOOR, "Evenmoor", 0);
    // Water has no vote under any rule, so that it is a tie under each.
    pixels.extract_if(.., |&mut cell| map.rivers[cell] == RIVER).for_each(|cell| map.ground[cell] = SHALLOWS);
    pixels.sort_by_key(|cell| cell.x + cell.y);
    let half = pixels.len() / 2;
    for (nth, &cell) in pixels.iter().enumerate() {
        map.ground[cell] = [HILLS, GRASS, SHALLOWS][nth / half];
    }
}

/// Fields line the river, and outnumber the dry land only if the pixels under it have a vote.
fn stage_river(map: &mut Map) {
    let pixels = stage(map, FORDWICK, "Fordwick", 0);
    let (river, mut banks): (Vec<Cell>, Vec<Cell>) =
        pixels.iter().partition(|&&cell| map.rivers[cell] == RIVER);
    assert!(river.len() > 10, "no river crosses Fordwick");
    banks.sort_by_key(|bank| {
        river.iter().map(|at| at.x.abs_diff(bank.x).pow(2) + at.y.abs_diff(bank.y).pow(2)).min()
    });
    let (near, far) = banks.split_at(banks.len() / 2 - 3);
    river.iter().chain(near).for_each(|&cell| map.ground[cell] = FIELDS);
    far.iter().for_each(|&cell| map.ground[cell] = DRYLANDS);
}

/// The ground is all grass, but trees vote twice.
fn stage_trees(map: &mut Map) {
    for cell in stage(map, OAKHURST, "Oakhurst", OAK) {
        map.ground[cell] = GRASS;
    }
}

/// Gives each lone pixel of the generator's to the province west of it, so that only staged mistakes remain.
fn tidy(map: &mut Map) {
    let size = map.ids.size();
    for cell in size.cells().filter(|cell| cell.x > 0) {
        let around = (0..25)
            .filter_map(|nth| size.cell(i64::from(cell.x) + nth % 5 - 2, i64::from(cell.y) + nth / 5 - 2));
        if around.filter(|&near| map.ids[near] == map.ids[cell]).count() <= 4 {
            map.ids[cell] = map.ids[Cell::new(cell.x - 1, cell.y)];
        }
    }
}

/// A province that is in no area, a slip of the pencil, and a river that is too thick.
fn stage_mistakes(map: &mut Map) {
    map.province(map.ids[TWICE_CLAIMED]).area.clear();
    // As water it has no vote, and leaves the tie alone.
    (map.ids[STRAY], map.ground[STRAY]) = (map.ids[EVENMOOR], SHALLOWS);
    let is_river = |x, y| map.rivers[Cell::new(x, y)] == RIVER;
    let mut cells = map.rivers.size().cells().filter(|cell| cell.y > 230);
    let bend = cells
        .find(|at| is_river(at.x, at.y) && is_river(at.x + 1, at.y) && is_river(at.x, at.y + 1))
        .unwrap();
    map.rivers[Cell::new(bend.x + 1, bend.y + 1)] = RIVER;
}

/// Each country has the land nearest to its capital.
fn save(map: &Map) -> Save {
    let capitals =
        COUNTRIES.iter().map(|&(tag, _, x, y)| (tag, x, y)).chain([("", WILDERNESS.0, WILDERNESS.1)]);
    let capitals = Vec::from_iter(capitals);
    let mut owners = vec![""; map.provinces.len()];
    for (cell, &id) in
        map.ids.iter().filter(|&(_, &id)| map.provinces[usize::from(id) - 1].kind == Kind::Land)
    {
        let distance =
            |&&(_, x, y): &&(&str, u32, u32)| cell.x.abs_diff(x).pow(2) + cell.y.abs_diff(y).pow(2);
        owners[usize::from(id) - 1] = capitals.iter().min_by_key(distance).unwrap().0;
    }
    Save {
        dependencies: vec![["KAL", "VAS", "vassal"], ["KAL", "TRI", "tributary_state"]],
        ..Save::new(owners)
    }
}
