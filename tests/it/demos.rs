//! What holds for every game, tried on its demo.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use tilescope::document::Document;
use tilescope::game::{Game, Probe};
use tilescope::games;
use tilescope::grid::Cell;
use tilescope::input::{Files, Source};

use crate::makers::readers::Trial;
use crate::support::damage::seeded;
use crate::support::{assert_adds_up, exercise, open, open_made};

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
fn every_demo_is_complete() {
    for document in DEMOS.iter() {
        exercise(document);
        assert!(document.default_base().is_some());
        assert!(document.files.is_empty(), "{} went to the disk: {:?}", document.game, document.files);
        let ids: HashSet<&str> = document.layers.iter().map(|layer| layer.id.as_str()).collect();
        assert_eq!(ids.len(), document.layers.len(), "{} repeats a layer id", document.game);
    }
}

/// A section may name a layer that only some of its game's files have, so the readers' samples count too.
#[test]
fn sections_name_only_layers_that_their_game_has() {
    let mut layers: HashMap<&str, HashSet<String>> = HashMap::new();
    let mut add = |game: &dyn Game, document: &Document| {
        layers.entry(game.title()).or_default().extend(document.layers.iter().map(|layer| layer.id.clone()));
    };
    games::demos().zip(DEMOS.iter()).for_each(|((game, _), document)| add(game, document));
    for reader in crate::makers::readers() {
        for Trial { files, source, settings } in
            (reader.samples)().iter().map(|sample| (reader.trial)(sample))
        {
            let mut mounted = Files::default();
            files.iter().for_each(|(path, bytes)| mounted.mount(path, bytes.clone()));
            let found = Probe::new(Path::new(&source), &mounted).ok().as_ref().and_then(games::detect);
            let game =
                found.map_or_else(|| games::game_of(&Source::parse(&source)).unwrap(), |(game, _)| game);
            add(game, &open_made(&files, &source, &settings).unwrap());
        }
    }
    for ((game, demo), document) in games::demos().zip(DEMOS.iter()) {
        let sections = spread(document).flat_map(|cell| document.explain(cell).sections);
        let named: HashSet<String> = sections.flat_map(|section| section.layers).collect();
        assert!(!named.is_empty(), "no section of demo:{} explains a layer", demo.name);
        let strangers = Vec::from_iter(named.difference(&layers[game.title()]));
        assert!(
            strangers.is_empty(),
            "sections of demo:{} name {strangers:?}, which are no layers",
            demo.name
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
            let remainder = rows.find(|row| row.is_remainder);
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
