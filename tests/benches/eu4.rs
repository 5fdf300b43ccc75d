use std::path::{Path, PathBuf};

use criterion::{BatchSize, Criterion};
use tilescope::document::{Document, Progress, Settings};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Files, Source};

use crate::makers::eu4::ironman::Ironman;
use crate::makers::eu4::map::Map;
use crate::makers::eu4::save::Save;
use crate::{corpus, makers, on_disk};

/// The game's own size, and ten times its area.
const SIZES: [(&str, u32, u32); 2] = [("own", 5632, 2048), ("tenfold", 17_810, 6476)];

pub fn benches(criterion: &mut Criterion) {
    for (name, width, height) in SIZES {
        // Made only if one of its benchmarks is run.
        let folder = std::cell::LazyCell::new(|| on_disk(&makers::eu4::world(width, height)));
        map(criterion, name, || folder.path().join("world"));
    }

    let made = std::cell::LazyCell::new(|| {
        let save = Save { ballast: 35_000_000, ..Save::new(["KAL", "VAS", "MNG"].repeat(1600)) };
        let saves = [
            ("plain.eu4".into(), save.plain()),
            ("zipped.eu4".into(), save.zipped()),
            ("ironman.eu4".into(), Ironman::new(save).zipped()),
        ];
        on_disk(&[Map::squares(2, 8).files("small").as_slice(), &saves].concat())
    });
    let mut save = |name: &str, path: &dyn Fn() -> PathBuf| {
        criterion.bench_function(&format!("eu4/save/{name}"), |bencher| {
            let (small, path) = (made.path().join("small"), path());
            bencher.iter(|| open(&small, &[("save", path.to_str().unwrap())]));
        });
    };
    save("own-plain", &|| made.path().join("plain.eu4"));
    save("own-zipped", &|| made.path().join("zipped.eu4"));
    save("own-ironman", &|| made.path().join("ironman.eu4"));
    if let Some(real) = corpus("eu4-ironman") {
        save("real-ironman", &|| real.join("saves/qara-qoyunlu-1464.eu4"));
    }

    if let Some(real) = corpus("eu4") {
        save("real-plain", &|| real.join("saves/timurids-plain.eu4"));
        save("real-zipped", &|| real.join("saves/korea-1444.eu4"));
        map(criterion, "real", || real.join("vanilla"));
        checks(criterion, "real-mod", || (real.join("mod/edg"), Some(real.join("vanilla"))));
    }
}

/// The checks alone, once the picture is up. The target is 0.5 s, or 1 s for a mod with its base.
fn checks(criterion: &mut Criterion, name: &str, paths: impl Fn() -> (PathBuf, Option<PathBuf>)) {
    criterion.bench_function(&format!("eu4/checks/{name}"), |bencher| {
        let (root, base) = paths();
        let settings = Vec::from_iter(base.iter().map(|base| ("base", base.to_str().unwrap())));
        let review = |document: &mut Document| document.review(&Progress::default()).unwrap();
        bencher.iter_batched_ref(|| open(&root, &settings), review, BatchSize::PerIteration);
    });
}

/// As the window opens a map: without waiting for the checks.
fn open(source: impl AsRef<Path>, settings: &[(&str, &str)]) -> Document {
    let (source, settings) = (Source::parse(source.as_ref()), Settings::from_iter(settings.iter().copied()));
    games::open_with(&source, &settings, Files::default(), &Progress::default(), &Cache::default()).unwrap()
}

/// The target for `provinces-table` is five times `read-files`.
fn map<P: AsRef<Path>>(criterion: &mut Criterion, name: &str, root: impl Fn() -> P) {
    criterion.bench_function(&format!("eu4/read-files/{name}"), |bencher| {
        let paths: Vec<_> = open(root(), &[]).files.into_iter().filter(|path| path.is_file()).collect();
        bencher.iter(|| paths.iter().map(|path| std::fs::read(path).unwrap()).collect::<Vec<_>>());
    });
    criterion.bench_function(&format!("eu4/provinces-table/{name}"), |bencher| {
        let root = root();
        bencher.iter(|| open(&root, &[]).table("provinces").unwrap().rows(&Progress::default()).unwrap());
    });
    checks(criterion, name, || (root().as_ref().to_owned(), None));
    criterion.bench_function(&format!("eu4/change-setting/{name}"), |bencher| {
        let (source, cache) = (Source::parse(root().as_ref()), Cache::default());
        let settings = Settings::from_iter([("goal-terrain", "hills")]);
        let reopen =
            || games::open_with(&source, &settings, Files::default(), &Progress::default(), &cache).unwrap();
        reopen();
        bencher.iter(reopen);
    });
}
