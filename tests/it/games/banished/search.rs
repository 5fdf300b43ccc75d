//! What the generator gives a seed search.

use tilescope::document::{Progress, Settings};
use tilescope::game::{Generator, Surveyor};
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
    let seeds = [1, 2, 3];
    let progress = Progress::default();
    let surveys = surveyor.survey(&seeds, &progress).unwrap();
    assert_eq!(progress.status().done, 0, "a search counts seeds, not walks");
    assert_eq!(surveys.len(), seeds.len());
    for (seed, survey) in seeds.into_iter().zip(surveys) {
        assert_eq!(survey.facts, tiny(seed, "").facts);
    }
}

#[test]
fn a_sketch_has_the_early_facts_of_the_map_and_no_others() {
    let (generator, surveyor) = tiny_surveyor();
    let is_late = |id| generator.criteria().iter().any(|criterion| criterion.id == id && !criterion.early);
    for seed in 1..4 {
        let mut facts = tiny(seed, "").facts;
        facts.retain(|fact| !is_late(fact.id) && fact.id != "heights-crc32");
        assert_eq!(surveyor.sketch(seed, &Progress::default()).unwrap(), facts);
    }
}
