//! Finding the games on a made-up machine.

use std::path::Path;

use tilescope::document::Progress;
use tilescope::game::Machine;
use tilescope::games::{self, Listing, Scan};

use crate::makers::write_all;

/// Writes the files of a demo into `folder`.
fn plant(name: &str, folder: &Path) {
    let (_, demo) = games::demos().find(|(_, demo)| demo.name == name).unwrap();
    let files = Vec::from_iter(demo.files.iter().map(|&(name, bytes)| (name.into(), bytes.into())));
    write_all(folder, &files).unwrap();
}

fn found(machine: &Machine, is_in_cloud: fn(&Path) -> bool) -> Vec<Listing> {
    Scan::new(is_in_cloud, &Progress::default()).everywhere(machine, &[]).unwrap()
}

#[test]
fn each_usual_place_is_searched_and_no_other() {
    let root = tempfile::tempdir().unwrap();
    let usual = [
        ("civ1", "c/civ"),
        ("civ1", "c/DOSGAMES/Civ"),
        ("civ1", "home/.wine/drive_c/CIV"),
        ("caesar3", "d/Old/c3"),
        ("caesar3", "home/AppData/Roaming/augustus/augustus/savegames"),
        ("caesar3", "home/.var/app/com.github.keriew.augustus/data/augustus/augustus"),
        ("caesar3", "home/AppData/Local/VirtualStore/Program Files (x86)/Sierra/Caesar3"),
        ("pharaoh", "home/Games/Heroic/Pharaoh + Cleopatra/Save/Family"),
        ("civ4", "c/GOG Games/Civilization IV Complete/Civ4/Beyond the Sword/PublicMaps"),
        ("civ4", "moved/My Games/Warlords/Saves/WorldBuilder"),
        ("civ4", "home/Documents/my games/Sid Meier's Civilization 4/Saves/WorldBuilder"),
        (
            "civ4",
            "home/Games/Heroic/Prefixes/default/Civ/drive_c/users/me/Documents/My Games/Beyond the Sword",
        ),
        (
            "eu4",
            "home/.var/app/com.valvesoftware.Steam/.local/share/Paradox Interactive/Europa Universalis IV/mod/a",
        ),
    ];
    let elsewhere = [("civ1", "home/Downloads"), ("caesar3", "d/Other"), ("caesar3", "c/GOG Games/Other")];
    usual.iter().chain(&elsewhere).for_each(|(demo, folder)| plant(demo, &root.path().join(folder)));
    let machine = Machine {
        drive: Some(root.path().join("c")),
        documents: Some(root.path().join("moved")),
        gog: vec![
            ("Caesar™ 3".into(), root.path().join("d/Old/c3")),
            ("Another game".into(), root.path().join("d/Other")),
        ],
        ..Machine::at_home(&root.path().join("home"))
    };
    let listings = found(&machine, |_| false);
    let has = |folder: &str| {
        let lower = |path: &Path| std::path::PathBuf::from(path.to_string_lossy().to_lowercase());
        listings.iter().any(|listing| lower(&listing.path).starts_with(lower(&root.path().join(folder))))
    };
    usual.iter().for_each(|(_, folder)| assert!(has(folder), "{folder} is missed"));
    elsewhere.iter().for_each(|(_, folder)| assert!(!has(folder), "{folder} is listed"));
    assert_eq!(found(&Machine::default(), |_| false), []);
}

#[test]
fn a_save_in_the_cloud_is_listed_unread_under_the_game_of_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let machine = Machine::at_home(home.path());
    plant("civ1", &home.path().join("dos"));
    let [on_disk] = &found(&machine, |_| false)[..] else { panic!("one save is planted") };
    assert!(!on_disk.in_cloud && on_disk.about.is_some());

    // Its description would have to come from the other file of the pair.
    let half = found(&machine, |path| path.ends_with("CIVIL0.SVE"));
    assert_eq!(half, [Listing { about: None, ..on_disk.clone() }]);

    // No game would own these bytes, had it read them.
    write_all(&home.path().join("Documents/Banished/Save"), &[("Town.sav".into(), vec![0; 9])]).unwrap();
    let mut unread: Vec<_> =
        found(&machine, |_| true).iter().map(|listing| (listing.game, listing.in_cloud)).collect();
    unread.sort_unstable();
    assert_eq!(unread, [("Banished", true), ("Civilization I", true)]);
}
