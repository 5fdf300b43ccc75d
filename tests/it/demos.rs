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
    }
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
