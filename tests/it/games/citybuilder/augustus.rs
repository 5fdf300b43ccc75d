//! What Augustus adds: names, points, its own desirability, and campaigns.

use tilescope::document::SettingKind;
use tilescope::grid::Cell;

use super::{facts, open, table, try_open};
use crate::makers::citybuilder::caesar3::{self, Augustus, augustus_campaign};
use crate::makers::citybuilder::packing::word;
use crate::makers::citybuilder::town::put;
use crate::makers::citybuilder::{Packing, Town, tabled};
use crate::support::{key_at, open_made, refusal};

#[test]
fn its_buildings_have_names_and_its_bridges_and_aqueducts_are_no_buildings() {
    let mut town = Town::square(40);
    [82, 8, 115, 212].into_iter().zip(70..).for_each(|(kind, x)| _ = town.build(kind, x, 70, 1));
    town.build(57, 80, 80, 3).word(12, 94);
    let document = open(&Augustus::new(189).save(&town));
    let expected = [
        "low-bridge services",
        "aqueduct services",
        "roadblock services",
        "willow-tree ornament",
        "fort-archers military",
    ];
    assert_eq!(table(&document, "buildings", "name use"), expected);
    assert_eq!([70, 71, 72].map(|x| key_at(&document, "terrain", x, 70)), ["bridge", "aqueduct", "building"]);
    assert_eq!(document.explain(Cell::new(70, 70)).headline, "Bridge");
}

#[test]
fn every_layout_has_its_title_and_its_numbered_points() {
    let (fishing, invasions) = (vec![(61, 70), (70, 75)], vec![(61, 65), (100, 90)]);
    let town = Town { title: b"Rhine".into(), fishing, invasions, ..Town::square(40) };
    for version in [1, 2, 7, 11, 16, 26] {
        let document = open(&caesar3::augustus_scenario(&town, version));
        assert_eq!(facts(&document, "scenario-title"), "Rhine");
        let expected = ["fishing 2 70 75", "invasion 1 61 65", "invasion 2 100 90"];
        assert_eq!(table(&document, "points", "kind number x y")[2..], expected, "{version}");
    }
}

#[test]
fn a_monument_counts_once_finished_and_venus_favours_statues() {
    for (version, upgrade) in [(140, 106), (150, 74), (155, 112)] {
        let rings = |phase: i16, workers: i16| {
            let mut town = Town::square(80);
            town.build(121, 50, 50, 5).word(upgrade + 6, phase).word(56, workers);
            town.build(43, 80, 80, 3);
            let document = open(&Augustus::new(version).save(&town));
            [(55, 50), (83, 80), (86, 80), (88, 80)]
                .map(|(x, y)| key_at(&document, "desirability-computed", x, y))
        };
        assert_eq!(rings(3, 50), ["0", "14", "12", "0"]);
        assert_eq!(rings(-1, 49), ["20", "14", "12", "0"]);
        assert_eq!(rings(-1, 50), ["25", "17", "15", "15"]);
    }
}

const SETTINGS: &[u8] = br#"<?xml version="1.0"?><campaign><description>Salt & wine</description>
<mission title="First &amp; last" file="ONE.map"/>
<mission title="Choice"><scenario name="Built" file="two.svx"/></mission></campaign>"#;

#[test]
fn a_campaign_offers_its_maps_in_the_order_of_its_settings() {
    let (one, two) = (caesar3::scenario(&Town::square(40)), Augustus::new(155).save(&Town::square(60)));
    let campaign = augustus_campaign(SETTINGS, &[("scenario/two.svx", &two), ("scenario/one.map", &one)]);
    let document = open(&campaign);
    assert_eq!(facts(&document, "kind map-count map-width layout-checked"), "campaign 2 40 false");
    let chooser = &document.settings[0];
    let SettingKind::Choice(choices) = &chooser.kind else { panic!("no chooser") };
    assert!(chooser.gallery && choices.iter().map(|it| &it.label).eq(["First & last", "Built"].iter()));
    assert_eq!(
        facts(&try_open(&campaign, &[("map", "1")]).unwrap(), "kind version map-width"),
        "campaign 155 60"
    );
    assert!(refusal(try_open(&campaign, &[("map", "2")])).contains("range"));
}

#[test]
fn a_faulty_campaign_is_refused_with_the_cause() {
    let with_first = |bytes: &[u8]| augustus_campaign(SETTINGS, &[("scenario/one.map", bytes)]);
    let good = with_first(&caesar3::save(&Town::square(40), Packing::Implode));
    // The first member's size, in the archive's directory.
    let claiming = |size: usize| {
        let mut archive = good.clone();
        put(&mut archive, good.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24, &word(size));
        archive
    };
    for (bytes, cause) in [
        (augustus_campaign(b"<campaign/>", &[]), "no city map"),
        (augustus_campaign(SETTINGS, &[]), "lacks scenario/ONE.map"),
        (augustus_campaign(&b"<mission file=\"a\"/>".repeat(257), &[]), "limit is 256"),
        (with_first(&tabled::zeus_save(&Town::diamond(56))), "no map of Caesar 3 or Augustus"),
        (with_first(&good), "no map of Caesar 3 or Augustus"),
        (good[..good.len() / 2].into(), "truncated"),
        (claiming(65 << 20), "limit is 67108864"),
        (claiming(100), "cannot be unpacked"),
    ] {
        let message = refusal(open_made(&[("a.campaign".into(), bytes)], "a.campaign", &[]));
        assert!(message.contains(cause), "{cause}: {message}");
    }
}
