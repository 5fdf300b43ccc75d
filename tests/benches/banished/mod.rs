//! Each time of the generator stands beside the baseline's for the same seeds.

mod baseline;
mod screen;

use std::ops::{ControlFlow, RangeInclusive};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use tilescope::document::{Document, Progress, Settings};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Address, Files, Source};
use tilescope::query::SeedSearch;

use crate::{corpus, makers, on_disk, open};
use baseline::{Profile, SMALL};

const SEED: u32 = 290;
const SMALL_MAP: &str = "banished:seed=290,size=small";

pub fn benches(criterion: &mut Criterion) {
    saves(criterion);
    previews(criterion);
    maps(criterion);
    searches(criterion);
    screen::benches();
}

fn saves(criterion: &mut Criterion) {
    let own = on_disk(&[("Save0.sav".into(), makers::banished::wooded_hamlet(256).file())]);
    let real = corpus("banished-save").map(|folder| ("real", folder.join("saves/Save15.sav")));
    for (name, path) in [("own", own.path().join("Save0.sav"))].into_iter().chain(real) {
        criterion.bench_function(&format!("banished/open-save/{name}"), |bencher| {
            bencher.iter(|| with_first_layers(open(&path, &[])))
        });
    }
}

fn with_first_layers(document: Document) -> Document {
    for layer in document.layers.iter().filter(|layer| layer.shown) {
        layer.data(&Progress::default()).unwrap();
    }
    document
}

fn previews(criterion: &mut Criterion) {
    for size in ["small", "large"] {
        let source = Source::parse(format!("banished:seed={SEED},size={size}"));
        criterion.bench_function(&format!("banished/first-preview/{size}"), |bencher| {
            bencher.iter_custom(|count| (0..count).map(|_| until_first_preview(&source)).sum())
        });
    }
}

fn until_first_preview(source: &Source) -> Duration {
    let (progress, began) = (Progress::with_previews(), Instant::now());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            games::open_with(source, &Settings::default(), Files::default(), &progress, &Cache::default())
        });
        loop {
            if progress.take_preview().map(with_first_layers).is_some() {
                progress.cancel();
                return began.elapsed();
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    })
}

fn maps(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("banished");
    group.sampling_mode(SamplingMode::Flat);
    let mut checked = false;
    group.bench_function("map/tuned", |bencher| bencher.iter(|| open(SMALL_MAP, &[])));
    group.bench_function("map/baseline", |bencher| {
        if !std::mem::replace(&mut checked, true) {
            assert_same(&baseline::generate(&SMALL, SEED), &open(SMALL_MAP, &[]));
        }
        bencher.iter(|| baseline::generate(&SMALL, SEED))
    });

    let folder =
        on_disk(&[("Dry.rsc".into(), makers::banished::terrain::terrain_file(&[&SMALL_WITHOUT_EROSION]))]);
    let path = folder.path().join("Dry.rsc");
    group.bench_function("all-but-erosion/tuned", |bencher| {
        bencher.iter(|| open(SMALL_MAP, &[("terrain-file", path.to_str().unwrap())]))
    });
    group.bench_function("all-but-erosion/baseline", |bencher| {
        bencher.iter(|| baseline::generate(&Profile { erosion: 0, ..SMALL }, SEED))
    });
}

const SMALL_WITHOUT_EROSION: [(&str, i64); 12] = [
    ("_mapSize", 256),
    ("_flatAreaCount", 50),
    ("_minFlatAreaSize", 20),
    ("_maxFlatAreaSize", 30),
    ("_avoidAreaCount", 4),
    ("_streamCount", 3),
    ("_erosion", 0),
    ("_minLakeSize", 20),
    ("_maxLakeSize", 30),
    ("_lakePartCount", 40),
    ("_minLakePartSize", 6),
    ("_maxLakePartSize", 12),
];

/// The times compare only if both make the same map.
fn assert_same(plain: &baseline::Map, document: &Document) {
    let fact = |id| document.facts.iter().find(|fact| fact.id == id).unwrap().value.to_string();
    let rows = plain.heights.chunks(2 * SMALL.n + 1).take(2 * SMALL.n);
    let bytes: Vec<u8> =
        rows.flat_map(|row| &row[..2 * SMALL.n]).flat_map(|height| height.to_le_bytes()).collect();
    assert_eq!(format!("{:08x}", crc32fast::hash(&bytes)), fact("heights-crc32"));
    assert_eq!(
        plain.resources.map(|count| count.to_string()),
        ["stone-count", "iron-count", "tree-count"].map(fact)
    );
}

/// On two cores, in seeds a second. The baseline of `exact` is `map/baseline`, which makes one map.
fn searches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("banished/search");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(4));
    group.bench_function("exact", |bencher| {
        bencher.iter(|| search(1..=4, "cells-buildable-reachable > 20000"))
    });
    group.throughput(Throughput::Elements(40));
    group.bench_function("water-only/tuned", |bencher| bencher.iter(|| search(1..=40, "lakes-on-river > 0")));
    group.bench_function("water-only/baseline", |bencher| {
        bencher.iter(|| (1..=40).map(|seed| baseline::waters(&SMALL, seed).rivers.len()).sum::<usize>())
    });
}

fn search(seeds: RangeInclusive<u32>, condition: &str) {
    let address = Address::new("banished", [("size", "small")]);
    let search = SeedSearch::new(&address, &Settings::default(), seeds, Some(condition), None).unwrap();
    search.run(2, &Progress::default(), |_, _| ControlFlow::Continue(())).unwrap();
}
