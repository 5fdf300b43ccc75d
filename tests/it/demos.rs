//! What holds for every game, tried on its demo.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tilescope::document::Document;
use tilescope::games;
use tilescope::grid::Cell;

use crate::support::damage::seeded;
use crate::support::{assert_adds_up, exercise, open};

pub static DEMOS: LazyLock<Vec<Document>> = LazyLock::new(|| {
    games::demos().map(|(_, demo)| open(&format!("demo:{}", demo.name), &[]).unwrap()).collect()
});

#[test]
fn the_committed_demos_are_what_their_makers_write() {
    for (name, bytes) in crate::makers::demo_files() {
        let committed =
            std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(&name)).unwrap();
        assert!(committed == bytes, "assets/{name} is stale: run `cargo run --example make_demos`");
    }
}

#[test]
fn every_demo_is_complete_and_names_only_its_own_layers() {
    for document in DEMOS.iter() {
        exercise(document);
        assert!(document.default_base().is_some());
        assert!(document.files.is_empty(), "{} went to the disk: {:?}", document.game, document.files);
        let ids: HashSet<&str> = document.layers.iter().map(|layer| layer.id.as_str()).collect();
        assert_eq!(ids.len(), document.layers.len(), "{} repeats a layer id", document.game);
        let sections = spread(document).flat_map(|cell| document.explain(cell).sections);
        let named: Vec<String> = sections.flat_map(|section| section.layers).collect();
        assert!(!named.is_empty(), "no section of {} explains a layer", document.game);
        let strangers: HashSet<_> = named.iter().filter(|id| !ids.contains(id.as_str())).collect();
        assert!(
            strangers.is_empty(),
            "sections of {} name {strangers:?}, which are no layers",
            document.game
        );
    }
}

/// A row that takes up the difference from the game's own number makes any sum come out right.
#[test]
fn no_breakdown_of_a_demo_needs_a_remainder() {
    for document in DEMOS.iter() {
        assert!(
            spread(document).any(|cell| assert_adds_up(document, cell) > 0),
            "{} has no sum",
            document.title
        );
        for cell in spread(document) {
            let mut rows = document.explain(cell).sections.into_iter().flat_map(|section| section.rows);
            let remainder = rows.find(|row| {
                ["Not explained", "Others", "Not counted"].contains(&row.label.as_str())
                    && row.amount.is_some()
            });
            assert!(remainder.is_none(), "{} at {cell:?}: {remainder:?}", document.title);
        }
    }
}

/// Some hundreds of cells from all over the map.
fn spread(document: &Document) -> impl Iterator<Item = Cell> {
    let size = document.geometry.size;
    size.cells().step_by((size.area() / 500) | 1)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_breakdown_adds_up_to_its_layers_value(x in any::<Index>(), y in any::<Index>()) {
        for document in DEMOS.iter() {
            let size = document.geometry.size;
            assert_adds_up(document, Cell::new(x.index(size.width as usize) as u32, y.index(size.height as usize) as u32));
        }
    }
}
