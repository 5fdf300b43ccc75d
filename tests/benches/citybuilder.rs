//! The targets: any real file opens in 15 ms (the library zeus_mapper takes 24 to 34 ms on the Zeus
//! saves); all routes of the largest city take 100 ms; a stroke of a plan shows its effect in 50 ms.

use std::path::{Path, PathBuf};

use criterion::Criterion;
use tilescope::document::{Progress, Settings};
use tilescope::game::Cache;
use tilescope::games::open_with;
use tilescope::input::{Files, Source};

use crate::makers::citybuilder::{Packing, Town, caesar3, demo, emperor, tabled};
use crate::{corpus, on_disk, open};

/// Every file of the corpus but the damaged ones, with its name.
fn real_files(corpus: &Path) -> Vec<(String, PathBuf)> {
    let folders = ["caesar3", "augustus", "pharaoh", "akhenaten", "zeus", "made"];
    let names = folders.into_iter().flat_map(|folder| {
        let entries = corpus.join(folder).read_dir().into_iter().flatten().flatten();
        entries.map(move |entry| (format!("{folder}/{}", entry.file_name().display()), entry.path()))
    });
    let mut files: Vec<_> = names.filter(|(name, _)| !name.contains("/bad-")).collect();
    files.sort();
    files
}

pub fn benches(criterion: &mut Criterion) {
    // An Emperor save is read only if it has the editor's default title.
    let diamond = Town { title: b"Brief description".into(), ..demo::pharaoh() };
    let files = [
        ("own/caesar3.sav".into(), caesar3::save(&demo::caesar3(), Packing::Implode)),
        ("own/zeus.sav".into(), tabled::zeus_save(&diamond)),
        ("own/emperor.sav".into(), emperor::save(&diamond)),
    ];
    let (folder, corpus) = (on_disk(&files), corpus("citybuilder"));
    let own = files.iter().map(|(name, _)| (name.to_string(), folder.path().join(name)));
    let real = corpus.as_deref().map(real_files).unwrap_or_default();
    for (name, path) in own.chain(real) {
        let id = format!("citybuilder/open/{name}");
        criterion.bench_function(&id, |bencher| bencher.iter(|| open(&path, &[])));
    }

    let city =
        corpus.map_or(folder.path().join(&files[0].0), |corpus| corpus.join("caesar3/palace-peaks.sav"));
    criterion.bench_function("citybuilder/open-and-compute-desirability", |bencher| {
        bencher.iter(|| open(&city, &[]).layer("desirability-computed").unwrap().data(&Progress::default()))
    });
    criterion.bench_function("citybuilder/open-and-all-routes", |bencher| {
        bencher.iter(|| open(&city, &[]).table("served").unwrap().rows(&Progress::default()))
    });

    // As in the window: the file is kept, and the plan's view, table and findings are made anew.
    let road = (70..90).map(|x| format!("{x},80:clear=yes;{x},80:build=road")).collect::<Vec<_>>().join(";");
    let (source, cache, progress) = (Source::parse(&city), Cache::default(), Progress::default());
    let settings = Settings::from_iter([("edit", road)]);
    criterion.bench_function("citybuilder/stroke", |bencher| {
        bencher.iter(|| {
            let document = open_with(&source, &settings, Files::default(), &progress, &cache).unwrap();
            let view = document.view("plan").unwrap();
            for id in &view.layers {
                document.layer(id).unwrap().data(&progress).unwrap();
            }
            document.table(view.table.unwrap()).unwrap().rows(&progress).unwrap();
            document.findings(&progress).unwrap()
        })
    });
}
