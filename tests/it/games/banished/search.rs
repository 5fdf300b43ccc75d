//! What the generator gives a seed search.

use tilescope::document::{Progress, Settings};
use tilescope::game::{Generator, Known, Surveyor};
use tilescope::games;
use tilescope::input::Address;

use super::{TERRAIN, tiny};
use crate::makers::banished::terrain::tiny_terrain;
use crate::support::write_all;

fn tiny_surveyor() -> (&'static dyn Generator, Box<dyn Surveyor>) {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[(TERRAIN.into(), tiny_terrain())]);
    let settings = Settings::from_iter([("terrain-file", folder.path().join(TERRAIN).to_string_lossy())]);
    games::surveyor(&Address::new("banished", [("size", "0")]), &settings).unwrap()
}

#[test]
fn a_survey_has_the_facts_of_the_opened_map() {
    let (_, surveyor) = tiny_surveyor();
    let progress = Progress::default();
    for seed in 1..4 {
        let sketch = surveyor.sketch(seed, &progress).unwrap();
        sketch.estimate(&["cells-buildable"], &progress).unwrap();
        assert_eq!(
            sketch.survey(&progress).unwrap().facts,
            tiny(seed, "").facts,
            "the estimate leaves no trace"
        );
    }
}

/// The counts are those of a real save, and of an independent copy of the generator.
#[test]
fn an_estimate_comes_near_the_games_own_counts() {
    let wanted = ["cells-buildable", "cells-high", "cells-deep-water"];
    for (seed, terrain, counts) in
        [(16, "mountains", [21967.0, 29487.0, 2721.0]), (290, "valleys", [32181.0, 21130.0, 2598.0])]
    {
        let address = Address::new("banished", [("size", "small"), ("terrain", terrain)]);
        let (_, surveyor) = games::surveyor(&address, &Settings::default()).unwrap();
        let progress = Progress::default();
        let facts = surveyor.sketch(seed, &progress).unwrap().estimate(&wanted, &progress).unwrap();
        assert_eq!(facts.iter().map(|fact| fact.id).collect::<Vec<_>>(), wanted);
        for (fact, count) in facts.iter().zip(counts) {
            assert!((fact.value.as_number().unwrap() / count - 1.0).abs() < 0.04, "{fact:?}, not {count}");
        }
    }
}

#[test]
fn wishes_and_presets_name_what_there_is_and_can_be_screened() {
    let (generator, _) = tiny_surveyor();
    let is_screened = |id| generator.criteria().iter().any(|it| it.id == id && it.known != Known::Late);
    assert!(
        generator.wishes().iter().all(|wish| is_screened(wish.fact) && wish.amounts.contains(&wish.usual))
    );
    for preset in generator.presets() {
        assert!(is_screened(preset.rank));
        assert!(preset.wishes.iter().all(|&id| generator.wishes().iter().any(|wish| wish.id == id)));
    }
}

#[test]
fn a_sketch_has_the_early_facts_of_the_map_and_no_others() {
    let (generator, surveyor) = tiny_surveyor();
    let is_late = |id| {
        generator.criteria().iter().any(|criterion| criterion.id == id && criterion.known != Known::Early)
    };
    for seed in 1..4 {
        let mut facts = tiny(seed, "").facts;
        facts.retain(|fact| !is_late(fact.id) && fact.id != "heights-crc32");
        assert_eq!(surveyor.sketch(seed, &Progress::default()).unwrap().facts(), facts);
    }
}
