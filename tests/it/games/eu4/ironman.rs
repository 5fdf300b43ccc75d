//! Binary saves, whose field codes are different in every test, and saves that are opened by themselves.

use std::io::Write;
use std::process::Command;

use tilescope::document::{Document, Progress};
use tilescope::error::{ErrorKind, Result};
use tilescope::game::Probe;
use tilescope::games;
use tilescope::input::{Files, Source};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{GAME, assert_has, remarks, rows, terrains, text_of};
use crate::makers::Made;
use crate::makers::eu4::ironman::Ironman;
use crate::makers::eu4::map::Map;
use crate::makers::eu4::put;
use crate::makers::eu4::save::{Save, zip};
use crate::support::{fact, open_made, refusal, write_all};

const SAVE: &str = "user/save games/a.eu4";

fn campaign() -> Save {
    let dependencies =
        vec![["KAL", "VAS", "vassal"], ["MNG", "TRI", "tributary_state"], ["KAL", "DED", "march"]];
    Save { dependencies, ballast: 500, ..Save::new(["KAL", "VAS", "TRI", "MNG", "", "MNG"]) }
}

fn files(save: Vec<u8>) -> Vec<Made> {
    let mut files = Map::squares(6, 4).files(GAME);
    put(&mut files, "game/localisation/tags_l_english.yml", " MNG:0 \"Ming\"\n KAL:0 \"Kale\"");
    put(&mut files, SAVE, save);
    files
}

fn open_save(save: Vec<u8>) -> Result<Document> {
    open_made(&files(save), SAVE, &[("base", GAME)])
}

fn findings(document: &Document) -> Vec<String> {
    document.findings(&Progress::default()).unwrap().iter().map(|finding| finding.text.clone()).collect()
}

/// A zip whose members' sizes come after their data.
fn streamed(members: [(&str, &[u8]); 2]) -> Vec<u8> {
    let mut archive = ZipWriter::new_stream(Vec::new());
    for (name, bytes) in members {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_container_and_any_codes_give_what_the_text_gives() {
    let summary = |document: &Document| {
        let facts = ["player", "date", "age", "save-version", "subjects", "player-provinces", "goal-held"];
        (
            facts.map(|id| fact(document, id)),
            rows(document, "owners", &["id", "owner", "controller", "holder"]),
        )
    };
    let wanted = summary(&open_save(campaign().plain()).unwrap());
    assert_eq!(wanted.1[..3], ["1 KAL KAL player", "2 VAS VAS subject", "3 TRI TRI other"]);
    for seed in 0..4 {
        let save = Ironman { seed, ..Ironman::new(campaign()) };
        let [meta, state] = save.parts();
        let old = zip(&[("game.eu4", &save.plain()), ("meta", &meta)]);
        for bytes in [save.plain(), save.zipped(), old, streamed([("gamestate", &state), ("meta", &meta)])] {
            let (mut mounted, path) = (Files::default(), std::path::Path::new("renamed"));
            mounted.mount(path, bytes.clone());
            let probe = Probe::new(path, &mounted).unwrap();
            assert_eq!(
                games::detect(&probe).unwrap().0.describe(&probe).unwrap(),
                "Kale, 1492.10.12, ironman"
            );
            assert_eq!(summary(&open_save(bytes).unwrap()), wanted);
        }
    }
}

#[test]
fn a_save_leads_with_what_is_left_and_who_has_it() {
    let document = open_save(Ironman::new(campaign()).zipped()).unwrap();
    assert_eq!((document.title.as_str(), document.views[0].id), ("Kale, 1492.10.12", "greens"));
    assert_eq!(
        findings(&document)[..3],
        [
            "Grasslands in Asia: 4 of 6 provinces still to take",
            "2 countries hold them, led by Ming (2) and TRI (1)",
            "Achievements are still possible, and this one until the Age of Absolutism"
        ]
    );
    assert_eq!(
        rows(&document, "targets", &["country", "missing", "standing", "names"])[..2],
        ["Ming 2 Independent Square 4, Square 6", "TRI 1 Tributary state of Ming Square 3"]
    );
    let [red, green, blue] = Save::colour("KAL");
    let kale = format!("KAL {red:02x}{green:02x}{blue:02x} ");
    for document in [&document, &open_save(campaign().zipped()).unwrap()] {
        assert_eq!(rows(document, "countries", &["tag", "colour", "overlord"])[0], kale);
    }
    let spoilt = open_save(Ironman { achievements: false, ..Ironman::new(campaign()) }.plain()).unwrap();
    assert_eq!(
        ["ironman", "achievement-ok"].map(|id| fact(&spoilt, id)),
        [Some("yes".into()), Some("no".into())]
    );
    assert_eq!(findings(&spoilt)[2], "Achievements are no longer possible in this game");
}

#[test]
fn any_number_that_is_no_kind_of_item_is_a_code() {
    let codes = (0x400..=u16::MAX).flat_map(|code| [code, 1, 3, 4]).flat_map(u16::to_le_bytes);
    let bytes = Vec::from_iter(Ironman::new(campaign()).plain().into_iter().chain(codes));
    assert_eq!(fact(&open_save(bytes).unwrap(), "goal-held"), Some(2.into()));
}

#[test]
fn an_owner_is_never_guessed() {
    let save = Ironman::new(campaign());
    let ([meta, state], plain, zipped) = (save.parts(), save.plain(), save.zipped());
    for (bytes, cause) in [
        (Ironman { has_lists: false, ..save }.plain(), "do not agree"),
        (plain[..plain.len() - 40].to_vec(), "cut short"),
        (zipped[..zipped.len() - 40].to_vec(), "truncated"),
        (zip(&[("meta", &meta)]), "no provinces"),
        (state, "a date and a version"),
        ([&b"EU4bin"[..], &[3, 0].repeat(500_000)].concat(), "cut short"),
    ] {
        assert_has(&refusal(open_save(bytes)), &["a.eu4", "ironman", cause]);
    }
}

#[test]
fn the_subjects_of_an_old_save_are_said_to_be_unreadable() {
    let text = String::from_utf8(Save::new(["KAL"; 6]).plain()).unwrap();
    let notices = |version| open_save(text.replace("second=37", version).into()).unwrap().notices.concat();
    assert_has(&notices("second=20"), &["Subjects cannot be read", "1.20"]);
    assert_eq!(notices("second=21"), "");
}

#[test]
fn a_save_of_another_version_than_the_map_is_doubted() {
    let notices = |version| {
        let mut files = files(campaign().plain());
        put(&mut files, "game/launcher-settings.json", format!(r#"{{"rawVersion":"{version}"}}"#));
        open_made(&files, SAVE, &[("base", GAME)]).unwrap().notices.concat()
    };
    assert_has(&notices("v1.36.2.0"), &["version 1.37 and the map of 1.36"]);
    assert_eq!(notices("v1.37.0.0"), "");
}

/// A game, and a save that was played with a mod that gives province 1 hills and with one that is gone.
fn modded() -> Vec<Made> {
    let mods = vec![["mod/hilly.mod", "Hilly"], ["mod/gone.mod", "Gone"]];
    let (mut files, mut map) =
        (files(Ironman::new(Save { mods, ..campaign() }).zipped()), Map::squares(6, 4));
    map.province(1).overrides = vec!["hills"];
    put(&mut files, "user/mod/hilly/map/terrain.txt", text_of(&map.files(GAME), "terrain.txt"));
    put(&mut files, "user/mod/hilly.mod", "name=\"Hilly\" path=\"mod/hilly\"");
    files
}

#[test]
fn a_save_brings_the_mods_that_it_names() {
    let document = open_made(&modded(), SAVE, &[("base", GAME)]).unwrap();
    assert_eq!(terrains(&document)[..2], ["hills", "grasslands"]);
    assert_has(&remarks(&document), &["played with mods: Gone.", "1 mod of the save is not loaded"]);
    assert_eq!(open_made(&modded(), SAVE, &[]).err().unwrap().kind(), ErrorKind::NeedsSetting("base"));
}

#[test]
fn the_verbs_find_the_installed_game_unless_the_search_is_off() {
    let home = tempfile::tempdir().unwrap();
    let installed =
        |(name, bytes): Made| (name.replacen("game/", "GOG Games/Europa Universalis IV/", 1), bytes);
    write_all(home.path(), &Vec::from_iter(modded().into_iter().map(installed)));
    for source in [SAVE, "user/mod/hilly"] {
        let table = |search: &std::path::Path| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tilescope"));
            command.arg("table").arg(home.path().join(source)).args(["--table", "overrides"]);
            let done = command.env("TILESCOPE_SEARCH", search).output().unwrap();
            String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
        };
        assert_has(&table(home.path()), &["1,Square 1,hills"]);
        assert_has(&table("off".as_ref()), &["error: ", "`base`"]);
    }
    let (save, mod_folder) = (home.path().join(SAVE), home.path().join("user/mod/hilly"));
    let beside = |source| games::attachment(&source, &save);
    assert_eq!(beside(Source::Path(mod_folder)), Some("save"));
    assert_eq!([Source::Path(save.clone()), Source::parse("demo:eu4")].map(beside), [None; 2]);
}

#[test]
fn a_province_that_the_save_lacks_is_not_one_to_colonise() {
    let document = open_save(Save::new(["KAL", "MNG", ""]).plain()).unwrap();
    let targets = super::rows(&document, "targets", &["country", "missing"]);
    assert_eq!(targets, ["Nobody: colonise them 1", "Ming 1", "Not in this save 3"]);
    assert_has(&super::remarks(&document), &["The save lacks 3 provinces"]);
}
