use std::io::Write;

use criterion::Criterion;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use tilescope::document::{Progress, Settings, Stroke};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Files, Source};

use crate::makers::civ4::geography::world;
use crate::makers::civ4::map::Map;
use crate::makers::civ4::save::Layout;
use crate::{corpus, on_disk, open};

fn packed_save(map: &Map) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&Layout::STOCK.data(map)).and_then(|()| packer.flush()).unwrap();
    Layout::STOCK.container(map, packer.get_ref())
}

pub fn benches(criterion: &mut Criterion) {
    // The game's standard size, and ten times its area.
    let (standard, tenfold) = (world(1, 84, 52, 8), world(1, 266, 164, 8));
    let own = on_disk(&[
        ("standard.wb".into(), standard.worldbuilder().into()),
        ("tenfold.wb".into(), tenfold.worldbuilder().into()),
        ("standard.save".into(), packed_save(&standard)),
        ("tenfold.save".into(), packed_save(&tenfold)),
    ]);
    let made = |name| (name, own.path().join(name));
    let real = |name, path| corpus("civ4").map(|folder| (name, folder.join(path)));

    let largest = real("real-largest", "saves/fractal-turn295.CivBeyondSwordSave");
    let crowded = real("real-52-players", "saves/pitboss-52-players.CivBeyondSwordSave");
    let sources = ["standard.wb", "tenfold.wb", "standard.save", "tenfold.save"].map(made);
    for (name, path) in sources.into_iter().chain(largest).chain(crowded) {
        criterion.bench_function(&format!("civ4/open/{name}"), |bencher| bencher.iter(|| open(&path, &[])));
    }
    let played = real("real", "maps/survivor-9.CivBeyondSwordWBSave");
    for (name, path) in [made("standard.wb")].into_iter().chain(played) {
        let odds = || open(&path, &[("runs", "1000")]);
        criterion.bench_function(&format!("civ4/1000-runs/{name}"), |bencher| bencher.iter(odds));
    }
    for (name, path) in ["standard.wb", "tenfold.wb"].map(made) {
        let rate = || open(&path, &[]).layer("found-value").unwrap().data(&Progress::default()).unwrap();
        criterion.bench_function(&format!("civ4/found-value/{name}"), |bencher| bencher.iter(rate));
    }

    let widest = real("real-210x90", "maps/studio-210x90.CivBeyondSwordWBSave");
    let crowded = real("real-52-players", "saves/pitboss-52-players.CivBeyondSwordSave");
    let late = real("real-turn-295", "saves/fractal-turn295.CivBeyondSwordSave");
    for (name, path) in [made("standard.wb")].into_iter().chain(widest).chain(crowded).chain(late) {
        workbench(criterion, name, &Source::Path(path));
    }
}

/// As in the window, the file has been read before the user paints or points.
fn workbench(criterion: &mut Criterion, name: &str, source: &Source) {
    let (cache, progress) = (Cache::default(), Progress::default());
    let settings = Settings::from_iter([("edit", "20,20:terrain=grass;21,20:terrain=grass")]);
    let painted = || games::open_with(source, &settings, Files::default(), &progress, &cache).unwrap();
    let document = painted();
    criterion.bench_function(&format!("civ4/stroke-to-balance/{name}"), |bencher| {
        bencher.iter(|| {
            let document = painted();
            document.layer("nearest").unwrap().data(&progress).unwrap();
            document.table("balance").unwrap().rows(&progress).unwrap()
        })
    });
    let sites = document.table("suggested").unwrap().rows(&progress).unwrap();
    let cell = sites.rows.first().and_then(|row| row.cell).unwrap_or_default();
    for (tool, choice) in [("city", "red"), ("bonus", "corn")] {
        let (stroke, ghost) = (Stroke::at(cell, choice), document.tool(tool).unwrap());
        criterion.bench_function(&format!("civ4/ghost-{tool}/{name}"), |bencher| {
            bencher.iter(|| ghost.ghost(&stroke))
        });
    }
}
