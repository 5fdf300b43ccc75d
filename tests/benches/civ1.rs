use criterion::Criterion;
use tilescope::document::Progress;

use crate::{corpus, makers, on_disk, open};

pub fn benches(criterion: &mut Criterion) {
    let own = on_disk(&makers::civ1::demo_files());
    let real = corpus("civ1").map(|folder| ("real", folder.join("played/CIVIL4.MAP")));
    for (name, path) in [("own", own.path().join("civ1/demo/CIVIL0.MAP"))].into_iter().chain(real) {
        criterion.bench_function(&format!("civ1/open/{name}"), |bencher| bencher.iter(|| open(&path, &[])));
    }
    // Of the real saves, this one has the most sites.
    let real = corpus("civ1").map(|folder| ("real", folder.join("new-patchwork/CIVIL0.MAP")));
    for (name, path) in [("own", own.path().join("civ1/demo/CIVIL0.MAP"))].into_iter().chain(real) {
        let plan = || open(&path, &[("plan-cities", "12")]).table("plan").unwrap().rows(&Progress::default());
        criterion.bench_function(&format!("civ1/plan-12/{name}"), |bencher| bencher.iter(|| plan().unwrap()));
    }
}
