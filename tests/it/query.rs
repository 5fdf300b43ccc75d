//! Conditions, `find` and `diff`, checked against plain dumps.

use proptest::prelude::*;
use tilescope::document::Progress;
use tilescope::query::{Expression, Query, RowFilter, changes};

use crate::makers::civ1::{SavedGame, Terrain};
use crate::support::damage::{damage, seeded};
use crate::support::{open, open_made, tilescope};

fn dump(layer: &str, flags: &[&str]) -> Vec<String> {
    let csv = tilescope(&[&["dump", "demo:civ1", "--layer", layer], flags].concat()).unwrap();
    csv.lines().flat_map(|line| line.split(',')).map(str::to_owned).collect()
}

fn find(condition: &str, flags: &[&str]) -> Result<String, (i32, String)> {
    tilescope(&[&["find", "demo:civ1", "--where", condition], flags].concat())
}

#[test]
fn find_agrees_with_the_dumps() {
    type Rule = fn(&str, i32, bool) -> bool;
    let (terrain, value, huts) = (dump("terrain", &[]), dump("land-value", &[]), dump("huts", &[]));
    let cases: [(&str, Rule); 6] = [
        ("terrain = grassland and land-value >= 13", |terrain, value, _| {
            terrain == "grassland" && value >= 13
        }),
        ("huts or terrain=river and land-value<12", |terrain, value, hut| {
            hut || (terrain == "river" && value < 12)
        }),
        ("(huts = 1 OR terrain == 'River') && land-value < 12", |terrain, value, hut| {
            (hut || terrain == "river") && value < 12
        }),
        ("not terrain = ocean and not land-value", |terrain, value, _| terrain != "ocean" && value == 0),
        ("not (terrain != plains or land-value <= 10.5)", |terrain, value, _| {
            terrain == "plains" && value > 10
        }),
        ("huts > 0 and land-value > -1", |_, _, hut| hut),
    ];
    for (condition, rule) in cases {
        let matches = (0..4000).filter(|&i| rule(&terrain[i], value[i].parse().unwrap(), huts[i] == "1"));
        let wanted: Vec<String> = matches.map(|i| format!("{},{}", i % 80, i / 80)).collect();
        let csv = find(condition, &[]).unwrap();
        let found: Vec<String> =
            csv.lines().skip(1).map(|line| line.split(',').take(2).collect::<Vec<_>>().join(",")).collect();
        assert!(!wanted.is_empty() && found == wanted, "{condition}");
    }
}

#[test]
fn find_ranks_limits_and_names_its_columns() {
    let scores: Vec<i32> = dump("land-score", &[])
        .iter()
        .map(|score| score.parse().unwrap())
        .filter(|&score| score > 0)
        .collect();
    let first = |flags: &[&str]| {
        find("land-value > 0", &[&["--sort", "land-score", "--limit", "1"], flags].concat()).unwrap()
    };
    assert!(first(&[]).starts_with("x,y,land-value,land-score\n") && first(&[]).lines().count() == 2);
    assert!(first(&[]).ends_with(&format!(",{}\n", scores.iter().max().unwrap())));
    assert!(first(&["--lowest-first"]).ends_with(&format!(",{}\n", scores.iter().min().unwrap())));
}

#[test]
fn one_layer_can_be_compared_with_another() {
    let differing =
        dump("land-value", &[]).iter().zip(dump("stored-land-value", &[])).filter(|(a, b)| *a != b).count();
    assert!(differing > 0);
    assert_eq!(find("land-value != stored-land-value", &[]).unwrap().lines().count(), differing + 1);
}

#[test]
fn a_mistake_points_at_the_word_and_lists_what_is_valid() {
    let mistakes = [
        ("huts and terain = hills", "         ^^^^^^", "terrain, "),
        ("terrain = hils", "          ^^^^", "hills"),
        ("terrain > hills", "          ^^^^^", "no order"),
        ("land-value = high", "             ^^^^", "number"),
        ("(huts", "     ^", "closing bracket"),
        ("huts terrain", "     ^^^^^^^", "`and`"),
        ("huts and", "        ^", "a name is missing"),
        ("huts § 1", "     ^", "no meaning"),
    ];
    for (condition, mark, word) in mistakes {
        let (status, message) = find(condition, &[]).unwrap_err();
        assert!(
            status == 2 && message.contains(&format!("  {condition}\n  {mark}\n")) && message.contains(word),
            "{message}"
        );
    }
}

#[test]
fn endless_nesting_is_refused() {
    for text in ["(".repeat(5000), "not ".repeat(2000), "(".repeat(1_000_000)] {
        assert!(Expression::parse(&text).unwrap_err().to_string().contains("limit"));
    }
}

#[test]
fn diff_lists_the_cells_that_differ() {
    let (before, after) = (dump("special", &[]), dump("special", &["--set", "seed=3"]));
    let differing = (0..4000).filter(|&i| before[i] != after[i]);
    let wanted: String =
        differing.map(|i| format!("{},{},{},{}\n", i % 80, i / 80, before[i], after[i])).collect();
    let diff = |flags: &[&str]| {
        tilescope(&[&["diff", "demo:civ1", "demo:civ1", "--layer", "special"], flags].concat()).unwrap()
    };
    assert!(!wanted.is_empty());
    assert_eq!(diff(&["--set-after", "seed=3"]), format!("x,y,before,after\n{wanted}"));
    assert_eq!(diff(&["--set", "seed=3"]), "x,y,before,after\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_condition_gives_matches_or_a_mistake(damage in damage()) {
        static DEMO: std::sync::LazyLock<tilescope::document::Document> = std::sync::LazyLock::new(|| open("demo:civ1", &[]).unwrap());
        let text = damage.apply("not (terrain = 'hills' or land-value >= 13) and huts != 1 || special = \"fïsh\"".as_bytes());
        let query = Query { condition: String::from_utf8_lossy(&text).into(), rank: None, limit: Some(1) };
        match query.run(&DEMO, &Progress::default()) {
            Ok(found) => prop_assert!(found.count <= 4000),
            Err(error) => prop_assert_eq!(error.kind(), tilescope::error::ErrorKind::Usage),
        }
    }
}

fn count(condition: &str, settings: &[(&str, &str)]) -> usize {
    let query = Query { condition: condition.into(), rank: None, limit: Some(0) };
    query.run(&open("demo:civ1", settings).unwrap(), &Progress::default()).unwrap().count
}

#[test]
fn a_name_stands_for_its_numbers() {
    let having = |layer, holds: fn(u8) -> bool| {
        let found = dump(layer, &[]).iter().filter(|key| key.parse().is_ok_and(holds)).count();
        assert!(found > 0, "{layer}");
        found
    };
    assert_eq!(count("improvements = Mine", &[]), having("improvements", |bits| bits & 4 != 0));
    assert_eq!(count("improvements != road", &[]), having("improvements", |bits| bits & 8 == 0));
    assert_eq!(count("improvements = 8", &[]), having("improvements", |bits| bits == 8));
    assert_eq!(count("visibility = verdani", &[]), having("visibility", |bits| bits & 4 != 0));
    assert_eq!(count("cities = norrish", &[]), having("cities", |owner| owner == 3));
    let (_, message) = find("improvements = mien", &[]).unwrap_err();
    assert!(message.contains("irrigation, mine, road") && !message.contains("127"), "{message}");
}

#[test]
fn only_is_empty_finds_a_square_with_no_value() {
    let (hidden, unexplored) = ([("sight", "explored")], count("not explored", &[]));
    assert_eq!(count("terrain is empty", &hidden), unexplored);
    assert_eq!(count("land-value is not empty", &hidden), 4000 - unexplored);
    assert_eq!(count("not terrain", &hidden), 0);
}

#[test]
fn a_tables_filter_takes_a_condition_or_plain_text() {
    let rows = open("demo:civ1", &[]).unwrap().table("cities").unwrap().rows(&Progress::default()).unwrap();
    let names = |text: &str| {
        let filter = RowFilter::new(text, &rows);
        let passing = rows.rows.iter().filter(|row| filter.matches(row));
        (
            passing.map(|row| row.values[1].to_string()).collect::<Vec<_>>().join(" "),
            filter.mistake().is_some(),
        )
    };
    assert_eq!(names("owner = lyrians"), ("Kallias Myrrine".into(), false));
    assert_eq!(names("capital and size < 7"), ("Highmere Kaldvik".into(), false));
    assert_eq!(names("name = QASRA"), ("Qasra".into(), false));
    assert_eq!(names("lyr"), ("Kallias Myrrine".into(), false));
    assert_eq!(names("size > big"), (String::new(), true));
}

#[test]
fn a_comparison_says_what_changed() {
    let before = open("demo:civ1", &[]).unwrap();
    let after = open("demo:civ1", &[("edit", "20,12:terrain=arctic;21,12:city=Ur")]).unwrap();
    let texts = |after| -> Vec<String> {
        changes(&before, after, &Progress::default()).unwrap().into_iter().map(|change| change.text).collect()
    };
    assert_eq!(texts(&after)[..2], ["New: Ur", "Terrain: 1 square differs"]);
    assert!(texts(&before).is_empty());
}

#[test]
fn a_comparison_gives_years_as_players_say_them() {
    let [before, after] = [(1, -3980), (201, 20)].map(|(turn, year)| {
        let mut game = SavedGame::blank(7, |_| Terrain::Plains);
        game.set_date(turn, year);
        open_made(&game.files("CIVIL0"), "CIVIL0.MAP", &[]).unwrap()
    });
    let texts =
        Vec::from_iter(changes(&before, &after, &Progress::default()).unwrap().into_iter().map(|it| it.text));
    assert_eq!(texts, ["Turn: from 1 to 201", "Year: from 3980 BC to 20 AD"]);
}

#[test]
fn diff_can_list_provinces_in_place_of_pixels() {
    let diff = |flags: &[&str]| {
        let maps = ["diff", "demo:eu4", "demo:eu4", "--layer", "terrain", "--set-after", "method=published"];
        tilescope(&[&maps, flags].concat()).unwrap()
    };
    let provinces = diff(&["--provinces"]);
    let pixels =
        provinces.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse::<usize>().unwrap());
    assert!(provinces.starts_with("id,name,x,y,before,after,pixels\n") && provinces.lines().count() > 1);
    assert_eq!(pixels.sum::<usize>(), diff(&[]).lines().count() - 1);
}
