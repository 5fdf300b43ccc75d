//! What must hold of any file that the writer makes, for the tests and the fuzzers.

use tilescope::document::{Document, Progress, Settings, Value};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Files, Source};

const GROUND: [&str; 6] = ["terrain", "plot-type", "feature", "bonus", "huts", "signs"];

/// The document's file, opened again; none if it has none, or refuses to make it.
pub fn reopened(document: &Document) -> Option<Document> {
    const COPY: &str = "made/copy.CivBeyondSwordWBSave";
    let (mut files, progress) = (Files::default(), Progress::default());
    files.mount(COPY, document.output.as_ref()?.bytes.run(&progress).ok()?);
    let opened =
        games::open_with(&Source::parse(COPY), &Settings::default(), files, &progress, &Cache::default());
    Some(opened.expect("a written file opens"))
}

/// A patched file must hold the map that was shown. A damaged save may hold one that no such file can.
pub fn check(document: &Document) {
    let is_patched =
        document.facts.iter().any(|fact| fact.id == "format" && fact.value == "worldbuilder".into());
    let Some(copy) = reopened(document).filter(|_| is_patched) else { return };
    // The edges, since the steps leave a plot counting as on a river that a new lake has cut off.
    let rivers =
        |it: &Document| format!("{:?}", it.layer("river").unwrap().data(&Progress::default()).unwrap().marks);
    assert!(rivers(document) == rivers(&copy), "the rivers differ in the written file");
    for id in GROUND {
        let values = |document: &Document| -> Vec<Value> {
            let data = document.layer(id).unwrap().data(&Progress::default()).unwrap();
            document.geometry.size.cells().map(|cell| data.value_at(cell)).collect()
        };
        assert!(values(document) == values(&copy), "`{id}` differs in the written file");
    }
}
