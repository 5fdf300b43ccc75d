//! What the window keeps between runs: nothing of it may be lost, or turn up in another world.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use tilescope::app::stored::{
    OldPins, Opened, Preferences, Session, SessionTab, Store, Stored, StoredPin, Worlds, open_in_world,
};
use tilescope::document::{Document, Progress, Settings, WorldId};
use tilescope::game::Cache;
use tilescope::input::Source;

use crate::makers::civ1::{SavedGame, Terrain};
use crate::support::{open, write_all};

fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(120), "still waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn settle<T: Stored>(store: &mut Store<T>) {
    let ctx = egui::Context::default();
    wait_until("the write", || {
        assert!(store.update(&ctx).is_none());
        !store.is_busy()
    });
}

fn world() -> WorldId {
    WorldId::named("test", 1)
}

fn pin(worlds: &mut Worlds, x: i32, name: &str) {
    worlds.change_pins(&world(), |pins| pins.push(StoredPin { x, y: 0, name: name.into() }));
}

fn names(worlds: &Worlds, world: &WorldId) -> Vec<String> {
    let mut names: Vec<String> = worlds.pins(world).iter().map(|pin| pin.name.clone()).collect();
    names.sort();
    names
}

fn stored_names(folder: &Path) -> Vec<String> {
    names(&Store::<Worlds>::open(Some(folder)), &world())
}

fn plan(text: &str) -> Settings {
    Settings::from_iter([("edit", text)])
}

fn save(folder: &Path, stem: &str, terrain: Terrain) -> Source {
    write_all(folder, &SavedGame::new(7, |_| terrain).files(stem));
    Source::Path(folder.join(format!("{stem}.MAP")))
}

fn reopen(worlds: &Worlds, source: &Source, settings: &Settings, previous: Option<&Document>) -> Opened {
    open_in_world(worlds, source, settings, previous, &Progress::default(), &Cache::default()).unwrap()
}

#[test]
fn two_windows_on_one_world_keep_each_others_pins() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Store::<Worlds>::open(Some(folder.path())));
    pin(&mut first, 1, "a");
    pin(&mut second, 2, "b");
    settle(&mut first);
    settle(&mut second);
    assert_eq!(names(&second, &world()), ["a", "b"]);

    first.change_pins(&world(), Vec::clear);
    pin(&mut second, 3, "c");
    settle(&mut first);
    settle(&mut second);
    assert_eq!(stored_names(folder.path()), ["b", "c"]);
}

#[test]
fn windows_that_write_at_the_same_moment_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let folder = folder.path();
            scope.spawn(move || {
                (0..5).for_each(|run| pin(&mut Store::open(Some(folder)), window * 5 + run, "pin"))
            });
        }
    });
    assert_eq!(stored_names(folder.path()).len(), 20);
}

#[test]
fn a_change_made_during_a_write_is_kept_with_the_other_windows() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::<Worlds>::open(Some(folder.path()));
    pin(&mut Store::open(Some(folder.path())), 1, "theirs");
    pin(&mut store, 2, "before");
    store.update(&egui::Context::default());
    pin(&mut store, 3, "during");
    drop(store);
    assert_eq!(stored_names(folder.path()), ["before", "during", "theirs"]);
}

#[test]
fn a_failed_write_is_told_once_and_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let (folder, ctx) = (home.path().join("data"), egui::Context::default());
    let mut store = Store::<Worlds>::open(Some(&folder));
    fs::write(&folder, "in the way").unwrap();
    pin(&mut store, 1, "kept");
    wait_until("the complaint", || store.update(&ctx).is_some());
    fs::remove_file(&folder).unwrap();
    wait_until("another try", || {
        assert!(store.update(&ctx).is_none());
        folder.join("worlds.json").exists()
    });
    assert_eq!(stored_names(&folder), ["kept"]);
}

#[test]
fn an_entry_with_fractions_stays_removed() {
    #[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Shares {
        of: std::collections::BTreeMap<String, Vec<f64>>,
    }
    impl Stored for Shares {
        const FILE: &str = "shares.json";
        const VERSION: u32 = 1;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::<Shares>::open(Some(folder.path()));
    store.of.insert("seed".into(), (1..999).map(|count| f64::from(count) / 997.0 * 100.0).collect());
    settle(&mut store);
    store.of.clear();
    drop(store);
    assert!(Store::<Shares>::open(Some(folder.path())).of.is_empty());
}

#[test]
fn the_session_is_that_of_the_last_window() {
    let folder = tempfile::tempdir().unwrap();
    let windows = [(); 2].map(|()| Store::<Session>::open(Some(folder.path())));
    for (mut window, source) in windows.into_iter().zip(["first", "last"]) {
        window.tabs.push(SessionTab { source: source.into(), ..SessionTab::default() });
    }
    let session = Store::<Session>::open(Some(folder.path()));
    assert_eq!(Vec::from_iter(session.tabs.iter().map(|tab| &tab.source)), ["last"]);
}

#[test]
fn a_plan_comes_back_in_its_world_and_in_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (none, made) = (Settings::default(), plan("20,20:city=Rome;24,20:terrain=hills"));
    let slot = save(folder.path(), "CIVIL0", Terrain::Plains);
    let mut worlds = Store::<Worlds>::open(Some(folder.path()));
    let first = reopen(&worlds, &slot, &none, None).document;
    worlds.keep(&first, &none, &made);
    drop(worlds);

    let worlds = Store::<Worlds>::open(Some(folder.path()));
    let later_save = save(folder.path(), "CIVIL1", Terrain::Plains);
    assert_eq!(reopen(&worlds, &later_save, &none, None).settings, made);
    assert_eq!(reopen(&worlds, &later_save, &made, Some(&first)).settings, made);

    save(folder.path(), "CIVIL0", Terrain::Grassland);
    let new_game = reopen(&worlds, &slot, &made, Some(&first));
    assert_eq!((&new_game.settings, &new_game.left_out), (&none, &None));
    assert_eq!(reopen(&worlds, &later_save, &none, Some(&new_game.document)).settings, made);
}

#[test]
fn two_tabs_add_to_one_plan_and_what_does_not_fit_is_left_out() {
    let (source, none, mut worlds) = (Source::parse("demo:civ1"), Settings::default(), Worlds::default());
    let document = open("demo:civ1", &[]).unwrap();
    worlds.keep(&document, &none, &plan("1,9:terrain=hills;2,9:terrain=hills"));
    worlds.keep(&document, &none, &plan("3,99:terrain=hills;4,9:terrain=hills"));
    worlds.keep(&document, &plan("1,9:terrain=hills;2,9:terrain=hills"), &plan("2,9:terrain=hills"));
    let opened = reopen(&worlds, &source, &none, None);
    assert_eq!(opened.settings, plan("4,9:terrain=hills;2,9:terrain=hills"));
    assert!(opened.left_out.unwrap().contains("does not fit"));
}

/// Released files must open for ever: add to the next two tests, and never change them.
#[test]
fn every_pin_of_version_1_finds_its_world() {
    let home = tempfile::tempdir().unwrap();
    let (data, saves, disk) = (home.path().join("data"), home.path().join("saves"), home.path().join("disk"));
    let pair = save(&saves, "CIVIL4", Terrain::Plains);
    let path = |folder: &Path, name: &str| folder.join(name).to_str().unwrap().to_owned();
    let at = |x: i32, name: &str| json!({"x": x, "y": 21, "name": name});
    let address = "banished:seed=3,terrain=valleys,size=small,start=hard";
    let old = json!({"version": 1, "maps": {
        (path(&saves, "CIVIL4.MAP")): [at(30, "Harbour"), at(54, "Forêt, \"by the game\"")],
        (path(&saves, "CIVIL4.SVE")): [at(33, "Bridge"), at(30, "Port")],
        "demo:civ4": [at(23, "Iron?")],
        (address): [at(99, "Farms")],
        (path(&disk, "CIVIL1.SVE")): [at(5, "Unplugged")],
    }})
    .to_string();
    write_all(&data, &[("pins.json".into(), old.clone().into())]);
    let start = || {
        let mut worlds = Store::<Worlds>::open(Some(&data));
        let mut old = OldPins::open(&egui::Context::default(), Some(&data), &worlds);
        wait_until("the old pins", || {
            assert!(old.update(&mut worlds).is_none());
            !old.is_busy()
        });
        (worlds, old)
    };
    let world_of = |source: &str| open(source, &[]).unwrap().world;

    let (mut worlds, _) = start();
    let played = world_of(&pair.to_string());
    assert_eq!(names(&worlds, &played), ["Bridge", "Forêt, \"by the game\"", "Harbour / Port"]);
    assert_eq!(worlds.pins(&world_of("demo:civ4")), [StoredPin { x: 23, y: 21, name: "Iron?".into() }]);
    assert_eq!(names(&worlds, &world_of(address)), ["Farms"]);
    worlds.change_pins(&played, Vec::clear);
    drop(worlds);

    let (mut worlds, mut waiting) = start();
    assert!(worlds.pins(&played).is_empty(), "a deleted pin came back");
    let plugged_in = save(&disk, "CIVIL1", Terrain::Grassland);
    let document = open(&plugged_in.to_string(), &[]).unwrap();
    waiting.adopt(&plugged_in, &document, &mut worlds);
    assert_eq!(names(&worlds, &document.world), ["Unplugged"]);
    assert_eq!(fs::read_to_string(data.join("pins.json")).unwrap(), old);
}

#[test]
fn every_preference_of_version_1_is_read_and_written_back() {
    let old = json!({
        "version": 1, "theme": "light", "grid-lines": false, "cell-values": false, "game-view": true,
        "reveal-maps": true, "follow-files": false, "folders": ["/saves"],
        "recent": [{"source": "/saves/CIVIL3.SVE", "about": "Civilization I · Zulus, 1 AD"}],
        "answers": {"base": "/games/eu4"},
    });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("preferences.json");
    fs::write(&path, old.to_string()).unwrap();
    let mut preferences = Store::<Preferences>::open(Some(folder.path()));
    let read = serde_json::to_value(&*preferences).unwrap();
    preferences.folders.push("/more".into());
    drop(preferences);
    let written: Json = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    for (key, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "version") {
        assert_eq!(&read[key], value, "{key}");
        assert_eq!(written[key], if key == "folders" { json!(["/saves", "/more"]) } else { value.clone() });
    }
}

#[test]
fn a_campaigns_pins_of_version_1_go_to_each_of_its_cities() {
    use crate::makers::citybuilder::{Town, caesar3};

    let home = tempfile::tempdir().unwrap();
    let campaign = home.path().join("mission1.pak").to_str().unwrap().to_owned();
    let old = json!({"version": 1, "maps": {(&campaign): [{"x": 80, "y": 80, "name": "Forum"}]}}).to_string();
    let towns = caesar3::campaign(&[&Town::square(40), &Town::square(60)]);
    write_all(home.path(), &[("pins.json".into(), old.into()), ("mission1.pak".into(), towns)]);
    let mut worlds = Worlds::default();
    let mut old = OldPins::open(&egui::Context::default(), Some(home.path()), &worlds);
    wait_until("the old pins", || old.update(&mut worlds).is_none() && !old.is_busy());
    for city in ["0", "1"] {
        assert_eq!(names(&worlds, &open(&campaign, &[("map", city)]).unwrap().world), ["Forum"]);
    }
}
