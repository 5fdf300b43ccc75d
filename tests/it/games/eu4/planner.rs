//! Saves, and the goal of "Eat your Greens".

use tilescope::document::{Document, Mark, Progress};
use tilescope::error::Result;
use tilescope::grid::Cell;

use super::{GAME, assert_has, explained, open_map, remarks, rows};
use crate::makers::eu4::map::{Kind, Map};
use crate::makers::eu4::put;
use crate::makers::eu4::save::{Save, zip};
use crate::support::{column, fact, key_at, open_made, refusal};

/// Five goal provinces, and then a wasteland, Asian hills and European grasslands.
fn map() -> Map {
    let mut map = Map::squares(8, 4);
    map.province(6).kind = Kind::Wasteland;
    map.province(7).overrides = vec!["hills"];
    map.province(8).continent = "europe";
    map
}

fn campaign() -> Save {
    let dependencies =
        vec![["KAL", "VAS", "vassal"], ["KAL", "TRI", "tributary_state"], ["VAS", "SUB", "march"]];
    Save { dependencies, ballast: 2000, ..Save::new(["KAL", "VAS", "TRI", "SUB", "", "", "KAL", "---"]) }
}

fn attach(save: impl Into<Vec<u8>>) -> Result<Document> {
    let mut files = map().files(GAME);
    put(&mut files, "a.eu4", save);
    open_made(&files, GAME, &[("save", "a.eu4")])
}

fn facts<const N: usize>(document: &Document, ids: [&str; N]) -> [String; N] {
    ids.map(|id| fact(document, id).unwrap().to_string())
}

#[test]
fn the_goal_is_the_land_of_any_terrain_and_continent() {
    let goal = |settings| column(&open_map(&map(), settings), "goal", "id").join(" ");
    assert_eq!(goal(&[]), "1 2 3 4 5");
    assert_eq!(goal(&[("goal-terrain", "Hills")]), "7");
    assert_eq!(goal(&[("goal-continent", "europe")]), "8");
    assert_eq!(goal(&[("goal-continent", "any"), ("edit", "0,0:terrain=marsh")]), "2 3 4 5 8");
    assert_has(
        &refusal(open_made(&map().files(GAME), GAME, &[("goal-continent", "azia")])),
        &["asia, europe"],
    );
}

#[test]
fn the_player_and_direct_subjects_hold_but_tributaries_do_not() {
    for bytes in
        [campaign().plain(), campaign().zipped(), [b"\xEF\xBB\xBF", &campaign().plain()[..]].concat()]
    {
        let document = attach(bytes).unwrap();
        assert_eq!(
            rows(&document, "goal", &["owner", "holder"]),
            ["KAL player", "VAS subject", "TRI other", "SUB other", " nobody"]
        );
        assert_eq!(rows(&document, "owners", &["owner", "holder"])[7], "--- nobody");
        assert_eq!(column(&document, "goal-owners", "owner"), ["SUB", "TRI", "", "KAL", "VAS"]);
        assert_eq!(
            facts(&document, ["goal-held", "goal-missing", "goal-met", "subjects", "player-provinces"]),
            ["2", "3", "no", "1", "2"]
        );
        assert_eq!(facts(&document, ["player", "date", "save-version"]), ["KAL", "1492.10.12", "1.37.5.0"]);
        assert_eq!([4, 31].map(|x| key_at(&document, "holder", x, 0)), ["subject", "outside"]);
        assert_eq!(remarks(&document), "");
    }
}

#[test]
fn occupation_does_not_count() {
    let text =
        String::from_utf8(campaign().plain()).unwrap().replace("controller=\"TRI\"", "controller=\"KAL\"");
    assert_has(
        &explained(&attach(text).unwrap(), Cell::new(8, 0)),
        &["Missing: another country's||TRI", "Occupied by KAL"],
    );
}

#[test]
fn the_goal_is_met_only_before_absolutism() {
    for (age, met) in
        [("age_of_reformation", "yes"), ("age_of_absolutism", "no"), ("age_of_revolutions", "no")]
    {
        let document = attach(Save { age, ..Save::new(["KAL"; 8]) }.plain()).unwrap();
        assert_eq!(facts(&document, ["goal-missing", "goal-met"]), ["0", met]);
        assert_eq!(remarks(&document).contains("Too late"), met == "no");
    }
}

#[test]
fn a_save_that_is_cut_short_or_modded_is_doubted() {
    let whole = campaign().plain();
    assert_has(&remarks(&attach(&whole[..whole.len() - 900]).unwrap()), &["cut short"]);
    let modded =
        [&whole[..], b"mods_enabled_names={ { filename=\"mod/x.mod\" name=\"Caf\xE9\" } } player=\"BAD\""]
            .concat();
    let document = attach(modded).unwrap();
    assert_has(&remarks(&document), &["played with mods: Café"]);
    assert_eq!(facts(&document, ["player"]), ["KAL"]);
}

#[test]
fn what_is_no_readable_save_is_refused_with_the_cause() {
    let zipped = campaign().zipped();
    for (bytes, cause) in [
        (b"EU4bin".to_vec(), "ironman"),
        (zip(&[("meta", b"EU4bin"), ("gamestate", b"EU4bin")]), "ironman"),
        (zip(&[("meta", b"EU4bin"), ("gamestate", b"EU4bin")])[..70].to_vec(), "ironman"),
        (zip(&[("readme", b"hello")]), "no gamestate"),
        (zipped[..zipped.len() / 2].to_vec(), "truncated"),
        (b"CK3txt".to_vec(), "not a save"),
        ("\u{FEFF}EU4txt\n".encode_utf16().flat_map(u16::to_le_bytes).collect(), "UTF-16"),
        (format!("EU4txt {}", "{".repeat(1_000_000)).into(), "no provinces"),
    ] {
        assert_has(&refusal(attach(bytes)), &["a.eu4", cause]);
    }
}

#[test]
fn a_zip_bomb_is_refused_whether_or_not_it_admits_its_size() {
    let honest = zip(&[("gamestate", &[b"EU4txt", &[b' '; 1 << 20][..]].concat())]);
    let claiming = |size: u32| {
        let (mut bytes, directory) =
            (honest.clone(), honest.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap());
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        refusal(attach(bytes))
    };
    assert_has(&claiming(200 << 20), &["would unpack to 209715200 bytes", "limit"]);
    assert_has(&claiming(1000), &["damaged"]);
}

#[test]
fn the_players_country_has_room_for_its_name_however_small_it_is() {
    let mut files = Map::squares(40, 4).files(GAME);
    put(&mut files, "a.eu4", Save::new(["KAL", "BIG", "BIG", "BIG"]).plain());
    let document = open_made(&files, GAME, &[("save", "a.eu4")]).unwrap();
    let data = document.layer("country-borders").unwrap().data(&Progress::default()).unwrap();
    let rooms = data.marks.iter().filter_map(|mark| match mark {
        Mark::Label { text, room, .. } => Some(format!("{text} {room:.0}")),
        _ => None,
    });
    assert_eq!(Vec::from_iter(rooms), ["BIG 11", "KAL 14"]);
}

#[test]
fn a_province_that_the_save_lacks_is_not_shown_as_free_to_colonise() {
    let document = attach(Save::new(["KAL", "", "KAL", "KAL"]).plain()).unwrap();
    assert_eq!([4, 16].map(|x| key_at(&document, "holder", x, 0)), ["nobody", "absent"]);
}
