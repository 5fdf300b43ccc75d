//! The game as it stands, mods' saves, stale starts and spoilers.

use tilescope::document::{Document, Progress};

use super::{assert_has, caveats, explained, findings, open_bytes, open_map, open_save, rows};
use crate::makers::civ4::map::{Map, Plot};
use crate::makers::civ4::save::{Layout, stored};
use crate::support::{column, fact, key_at, refusal};

const BRONZE_WORKING: usize = 64;
const HORSE: i32 = 3;
const EXPLORED: (&str, &str) = ("sight", "explored");

/// The first player has explored round his capital and found Uruk, but not Ur.
fn game() -> Map {
    let mut map = Map::filled(30, 20, "grass");
    let own = map.add_player((5, 10));
    (own.techs, own.shown) = (&[0, 1, BRONZE_WORKING], &[HORSE]);
    map.add_player((22, 10)).techs = &[0];
    map.add_city((5, 10), 0, "TXT_KEY_CITY_NAME_NEW_YORK", 6);
    map.add_city((22, 10), 1, "Ur", 4);
    map.add_city((11, 10), 1, "Uruk", 1);
    map.explore(0, (5, 10), 6);
    map.explore(1, (22, 10), 2);
    for (x, bonus) in [(3, "copper"), (4, "iron"), (5, "horse"), (22, "corn")] {
        map[(x, 12)].bonus = Some(bonus);
    }
    map[(6, 10)] = Plot { improvement: Some("farm"), road: true, yields: [3, 0, 1], ..map[(6, 10)] };
    map[(10, 10)].yields = [2, 4, 0];
    map.add_sign((7, 7), 0, "Next city");
    map.add_sign((7, 8), 1, "Attack here");
    map
}

fn save(layout: Layout, settings: &[(&str, &str)]) -> Document {
    open_save(layout.file(&game()), settings).unwrap()
}

fn cities(document: &Document) -> Vec<String> {
    rows(document, "cities", &["x", "y", "name", "owner", "size", "capital"])
}

const CITIES: [&str; 3] = ["5 10 New York 0 6 1", "11 10 Uruk 1 1 0", "22 10 Ur 1 4 1"];

#[test]
fn a_save_shows_cities_borders_improvements_yields_and_signs() {
    let document = save(Layout::STOCK, &[]);
    assert_eq!(cities(&document), CITIES);
    let layers = ["owner", "improvement", "route", "food-now", "commerce-now", "explored", "city-size"];
    assert_eq!(layers.map(|id| key_at(&document, id, 6, 10)), ["0", "farm", "road", "3", "1", "1", "0"]);
    assert_eq!(
        rows(&document, "signs", &["x", "y", "player", "text"]),
        ["7 7 0 Next city", "7 8 1 Attack here"]
    );
    let players = rows(&document, "players", &["player", "human", "cities", "population", "land", "techs"]);
    assert_eq!(players, ["0 1 1 6 9 3", "1 0 2 5 18 1"]);
    assert_eq!(document.title, "People 0, turn 7");
}

#[test]
fn a_worldbuilder_file_shows_the_same_but_for_borders_and_yields() {
    let mut map = game();
    map[(1, 1)].lines = "Landmark=Old road";
    let document = open_map(&map, &[]);
    assert_eq!(cities(&document), CITIES);
    let layers = ["owner", "improvement", "route", "explored"];
    assert_eq!(layers.map(|id| key_at(&document, id, 6, 10)), ["none", "farm", "road", "1"]);
    assert_eq!(column(&document, "signs", "text"), ["Next city", "Attack here", "Old road"]);
    assert!(document.layer("food-now").is_err());
}

#[test]
fn the_viewer_sees_the_bonuses_of_his_techs_and_events_where_he_has_been() {
    let seen = |viewer| {
        let document = save(Layout::STOCK, &[("viewer", viewer)]);
        [3, 4, 5, 22].map(|x| key_at(&document, "seen-bonus", x, 12))
    };
    assert_eq!(seen("0"), ["copper", "none", "horse", "none"]);
    assert_eq!(seen("1"), ["none", "none", "none", "corn"]);
    assert_has(&refusal(open_save(Layout::STOCK.file(&game()), &[("viewer", "2")])), "no viewer `2`");
}

#[test]
fn without_spoilers_nothing_tells_of_hidden_bonuses_or_unfound_rivals() {
    let document = save(Layout::STOCK, &[EXPLORED, ("step", "9")]);
    assert_eq!(["bonus", "hammers", "potential"].map(|id| key_at(&document, id, 4, 12)), ["none", "0", "2"]);
    assert_eq!([6, 10].map(|x| key_at(&document, "food-now", x, 10)), ["3", ""]);
    assert_eq!(column(&document, "cities", "name"), ["New York", "Uruk"]);
    assert_eq!(column(&document, "signs", "text"), ["Next city"]);
    assert!(
        document.output.is_none() && document.table("balance").is_err() && document.table("starts").is_err()
    );
    let places = document.places(&Progress::default()).unwrap();
    let told = format!("{places:?} {} {}", findings(&document), explained(&document, (4, 12))).to_lowercase();
    assert!(["iron", "\"ur\"", "attack", "landmass"].iter().all(|secret| !told.contains(secret)), "{told}");
}

#[test]
fn the_saves_of_multiplayer_mods_keep_their_starts_cities_and_turn() {
    let modded = Layout { mod_path: r"Mods\Some Mod\", has_stock_teams: false, ..Layout::STOCK };
    let k_mod = Layout { player: (4, [376, 389, 485]), ..modded };
    let rtr = Layout { player: (1, [384, 393, 489]), options: 33, has_password: true, ..modded };
    let close_to_home = Layout { player: (1, [400, 409, 529]), city_owner: 405, ..rtr };
    for layout in [k_mod, rtr, close_to_home] {
        let document = save(layout, &[]);
        assert_eq!(rows(&document, "starts", &["x", "y"]), ["5 10", "22 10"]);
        assert_eq!(cities(&document), CITIES);
        let facts =
            ["turn", "turn-checked", "players-read", "techs-read"].map(|id| fact(&document, id).unwrap());
        assert_eq!(facts, [7, 1, 1, 0].map(Into::into));
    }
}

#[test]
fn what_cannot_be_read_is_said_and_not_guessed() {
    let layout =
        Layout { mod_path: r"Mods\Odd\", player: (1, [600, 609, 705]), city_owner: 600, ..Layout::STOCK };
    let document = save(layout, &[]);
    assert_eq!(cities(&document)[0], "5 10  0 0 0");
    assert_has(&caveats(&document), "The players of the mod Odd could not be read");
    assert_has(&caveats(&document), "name and size could not be read: 3");
    assert!(!caveats(&document).contains("has no starts"));

    let mut map = game();
    map[(0, 0)].owner = Some(90);
    map.add_sign((99, 0), 0, "Off the map");
    let document = open_save(Layout::STOCK.file(&map), &[]).unwrap();
    assert_eq!((key_at(&document, "owner", 0, 0), fact(&document, "signs")), ("none".into(), Some(0.into())));
    assert_has(&caveats(&document), "owner is not in the game: 1");
    assert_has(&caveats(&document), "signs could not be read");

    let other_plots = layout.container(&map, &stored(&[0; 500]));
    let refused = refusal(open_save(other_plots, &[]));
    ["layout", "the mod Odd", "WorldBuilder"].into_iter().for_each(|words| assert_has(&refused, words));
}

#[test]
fn a_scenarios_stale_starts_move_to_the_first_city_or_the_units() {
    let mut map = Map::filled(30, 20, "grass");
    [(5, 10), (15, 10), (25, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    map.add_city((7, 12), 0, "Near", 1);
    map.add_city((15, 13), 1, "Far", 1);
    map[(25, 3)].unit_of = Some(2);
    let starts = |script, turns_played, settings: &[_]| {
        let document =
            open_save(Layout { script, turns_played, ..Layout::STOCK }.file(&map), settings).unwrap();
        (rows(&document, "starts", &["y", "source"]).join(", "), caveats(&document))
    };
    const SCENARIO: &str = "Ours.CivBeyondSwordWBSave";
    assert_eq!(starts(SCENARIO, 0, &[]).0, "10 player, 13 home, 3 home");
    assert_has(&starts(SCENARIO, 0, &[]).1, "2 starts that nobody used were moved");
    assert_eq!(starts(SCENARIO, 1, &[]).0, "10 player, 13 home, 10 player");
    assert_eq!(starts(SCENARIO, 0, &[("start-at", "recorded")]).0, "10 player, 10 player, 10 player");
    assert_eq!(starts("Fractal", 0, &[]).0, "10 player, 10 player, 10 player");
}

#[test]
fn what_the_game_will_randomize_is_announced() {
    let text = game().worldbuilder().replace("EndMap", "Randomize Resources=true\nEndMap");
    let document =
        open_bytes(text.replacen("EndPlayer", "RandomStartLocation=true\nEndPlayer", 1), &[]).unwrap();
    assert_has(&document.notices.concat(), "the game will deal new bonuses");
    assert_has(&caveats(&document), "other starts for 1 player");
    assert!(open_map(&game(), &[]).notices.is_empty());
}

#[test]
fn the_saves_of_one_game_are_one_world() {
    let mut later = game();
    later.add_city((5, 4), 0, "Boston", 1);
    later[(3, 3)] = Plot::of("desert");
    let world = |map: &Map| open_save(Layout::STOCK.file(map), &[]).unwrap().world;
    assert_eq!(world(&game()), world(&later));
    later[(3, 3)] = Plot::of("coast");
    assert_ne!(world(&game()), world(&later));
}

#[test]
fn a_real_start_tells_what_the_game_probably_did() {
    let mut map = game();
    map[(5, 11)] = Plot::of("coast");
    [(9, 10), (1, 10)].into_iter().for_each(|at| map[at].feature = Some("jungle"));
    let document = open_save(Layout::STOCK.file(&map), &[]).unwrap();
    assert_eq!(
        rows(&document, "traces", &["river-source", "lake", "jungle-edge", "all-forest"]),
        ["0 1 1 0", "0 0 0 0"]
    );
    assert_has(&findings(&document), "the game probably dug a lake and cleared jungle");
    assert!(!findings(&open_map(&map, &[])).contains("probably"));
}
