//! Footprints and circles, on a save and on a seed.

use tilescope::document::{Document, Effect, Ghost, Stroke};
use tilescope::error::Result;
use tilescope::grid::Cell;

use super::{SAVE, TERRAIN, findings, text_of, verdict};
use crate::makers::banished::terrain::tiny_terrain;
use crate::makers::banished::{SavedTown, kind};
use crate::support::{column, exercise, key_at, open_made, refusal};

/// Stored as rough but for a strip of 7 by 3 cells from 2,5, which has a tree and a stone in its first row.
fn strip(settings: &[(&str, &str)]) -> Result<Document> {
    let mut town = SavedTown::meadow(16);
    for (i, j) in (0..16).flat_map(|i| (0..16).map(move |j| (i, j))) {
        if !((2..9).contains(&i) && (8..11).contains(&j)) {
            town.cell(i, j).kind = kind::ROUGH;
        }
    }
    town.grow("Tree", 4, 10);
    town.grow("Rock", 8, 10);
    open_made(&[(SAVE.into(), town.file())], SAVE, settings)
}

fn sized(width: &str, depth: &str) -> Document {
    strip(&[("footprint-width", width), ("footprint-depth", depth)]).unwrap()
}

fn cells_with(document: &Document, key: &str) -> Vec<(u32, u32)> {
    let cells = document.geometry.size.cells().map(|cell| (cell.x, cell.y));
    cells.filter(|&(x, y)| key_at(document, "fits", x as i32, y as i32) == key).collect()
}

fn ghost(document: &Document, tool: &str, (x, y): (u32, u32), quarter_turns: u8) -> Ghost {
    document.tool(tool).unwrap().ghost(&Stroke { quarter_turns, ..Stroke::at(Cell::new(x, y), "own") })
}

fn added(ghost: Ghost) -> String {
    let Some(Effect::Plan(change)) = ghost.effect else { panic!("{:?}", ghost.refusal) };
    change.add[0].to_string()
}

#[test]
fn the_layer_lights_every_middle_either_way_round_and_the_ground_that_it_covers() {
    let long = sized("6", "3");
    assert_eq!(cells_with(&long, "unturned"), [(5, 6), (6, 6)]);
    assert_eq!(cells_with(&long, "covered").len(), 7 * 3 - 2);
    assert_eq!(cells_with(&sized("3", "6"), "turned"), [(5, 6), (6, 6)]);
    assert_eq!(cells_with(&sized("1", "1"), "either-way").len(), 21);
    assert_eq!(cells_with(&sized("4", "4"), "none").len(), 256);
    assert_eq!(cells_with(&sized("512", "1"), "none").len(), 256);
}

#[test]
fn a_ghost_names_the_cell_that_refuses_it_and_turns() {
    let document = sized("3", "6");
    let refused = ghost(&document, "footprint", (5, 6), 0);
    assert_eq!(
        refused.refusal.as_deref(),
        Some("Cell 4,3 refuses it: flat, but still stored as rough or worse")
    );
    assert_eq!((refused.conflicts.len(), &*refused.lines[0]), (9, "3 × 6 fits here if you turn it"));
    let turned = ghost(&document, "footprint", (5, 6), 1);
    assert_eq!(turned.lines, ["6 × 3 fits", "1 cell to clear first"]);
    assert_eq!(added(turned), "2,5:footprint=6x3");
    assert!(ghost(&document, "footprint", (0, 0), 0).refusal.unwrap().contains("edge"));
    assert!(
        verdict(&document, Cell::new(5, 6), "Will it fit?").starts_with("3 × 6 fits here only if turned")
    );
}

#[test]
fn planned_footprints_take_their_ground_in_order() {
    let document =
        strip(&[("edit", "2,5:footprint=4 x 3 Tailor; 5,5:footprint=3X3; 14,14:footprint=house")]).unwrap();
    let table = |id| column(&document, "planned-footprints", id);
    assert_eq!(table("name"), ["Tailor", "", "House"]);
    assert_eq!(table("fits"), ["1", "0", "0"]);
    assert_eq!(table("reason"), ["", "another of your footprints", "past the edge of the map"]);
    assert_eq!([table("refused-x")[1].clone(), table("refused-y")[1].clone()], ["5", "5"]);
    let Some(Effect::Plan(change)) = ghost(&document, "footprint", (3, 6), 0).effect else { panic!() };
    assert_eq!(change.remove[0].to_string(), "2,5:footprint=4x3 Tailor");
    exercise(&document);
}

#[test]
fn a_circle_counts_what_lies_within_its_radius() {
    let document = strip(&[("edit", "5,6:circle=2; 0,0:circle=forester"), ("circle-radius", "1")]).unwrap();
    let table = |id| column(&document, "planned-circles", id);
    assert_eq!([table("cells"), table("usable")], [["13", "256"], ["11", "21"]]);
    assert_eq!([table("trees"), table("stone")], [["1", "1"], ["0", "1"]]);
    assert_eq!(table("name"), ["", "Forester"]);
    let new = ghost(&document, "circle", (8, 5), 0);
    assert_eq!(
        new.lines,
        ["Radius 1: 3 of 5 cells usable, 0 water", "0 trees, 1 stone, 0 iron, 0 wild plants"]
    );
    assert_eq!(added(new), "8,5:circle=1");
}

#[test]
fn a_mistaken_edit_is_refused_with_the_right_form() {
    for edit in
        ["footprint=4", "footprint=0x3", "footprint=4x5.5", "footprint=4x513", "circle=wide", "circle=2.5"]
    {
        assert!(
            refusal(strip(&[("edit", &format!("3,3:{edit}"))])).contains("numbers from 1 to 512"),
            "{edit}"
        );
    }
    assert!(refusal(strip(&[("edit", "3,3:terrain=hills")])).contains("footprint, circle"));
}

#[test]
fn on_a_seed_the_starting_buildings_are_in_the_way_and_a_finding_says_where_it_fits() {
    let open = |edit: &str| {
        let settings = [("terrain-file", TERRAIN), ("footprint", "house"), ("edit", edit)];
        open_made(&[(TERRAIN.into(), tiny_terrain())], "banished:seed=2,size=0", &settings).unwrap()
    };
    let document = open("");
    let [x, y]: [u32; 2] = ["start-x", "start-y"].map(|id| text_of(&document, id).parse().unwrap());
    assert_eq!(findings(&document)[3], format!("A footprint of 4 × 5 fits right at the start, at {x},{y}"));
    let on_the_barn = open(&format!("{x},{}:footprint=1x1", y - 8));
    assert_eq!(column(&on_the_barn, "planned-footprints", "reason"), ["taken by a building"]);
}
