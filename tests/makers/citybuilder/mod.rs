//! The city builders: a town, writers of it in every format, and the two demos.

pub mod caesar3;
pub mod demo;
pub mod emperor;
pub mod packing;
pub mod tabled;
pub mod town;

pub use packing::Packing;
pub use town::Town;

use super::Made;
use super::readers::{Reader, Trial};

pub fn demo_files() -> Vec<Made> {
    vec![
        ("citybuilder/demo/caesar3.sav".into(), caesar3::save(&demo::caesar3(), Packing::Implode)),
        ("citybuilder/demo/pharaoh.sav".into(), tabled::pharaoh_save(&demo::pharaoh(), 160)),
    ]
}

fn hamlet(mut town: Town) -> Town {
    let middle = town.side / 2;
    town.build(70, middle, middle, 2);
    town.build(43, middle + 3, middle, 3);
    town
}

fn square() -> Town {
    hamlet(Town::square(40))
}

fn diamond() -> Town {
    hamlet(Town::diamond(56))
}

fn trial(bytes: Vec<u8>) -> Trial {
    Trial::of_file("made/city.sav", bytes)
}

fn whole_files() -> Vec<Vec<u8>> {
    let (square, diamond) = (square(), diamond());
    vec![
        caesar3::save(&square, Packing::Implode),
        caesar3::campaign(&[&square]),
        caesar3::augustus_scenario(&square, 26),
        caesar3::Augustus::new(189).save(&square),
        tabled::pharaoh_save(&diamond, 160),
        tabled::zeus_save(&diamond),
        emperor::campaign(&[emperor::map_data(&diamond)]),
    ]
}

/// The bytes are the compressed terrain of a Caesar 3 save.
fn as_imploded_terrain(bytes: &[u8]) -> Trial {
    trial(caesar3::save_with_terrain(&square(), Packing::Implode, &packing::with_length(bytes)))
}

/// The bytes are a scenario block of 1720 bytes, and then building records, of a Caesar 3 save.
fn as_records(bytes: &[u8]) -> Trial {
    let (block, records) = bytes.split_at(bytes.len().min(1720));
    let town = Town { block: Some(block.into()), records: Some(records.into()), ..square() };
    trial(caesar3::save(&town, Packing::Implode))
}

/// The bytes are what comes before the grids, in the unpacked data of an Emperor map or save.
fn as_emperor_header(bytes: &[u8]) -> Trial {
    let grids = if bytes.starts_with(&[19]) { emperor::save_grids } else { emperor::map_grids };
    trial(emperor::file(&[bytes, &grids(&diamond())].concat()))
}

/// The bytes are building records: of Pharaoh, of Augustus or of Caesar 3, by the first. A plan follows.
fn as_houses(bytes: &[u8]) -> Trial {
    let with_records = |town: Town| Town { records: Some(bytes.into()), ..town };
    let (file, plan) = match bytes.first() {
        Some(1) => {
            (tabled::pharaoh_save(&with_records(diamond()), 160), "114,114:clear=yes;110,110:build=well")
        }
        Some(2) => (caesar3::Augustus::new(189).save(&with_records(square())), ""),
        _ => (
            caesar3::save(&with_records(crossroads()), Packing::Implode),
            "81,81:clear=yes;70,70:build=warehouse",
        ),
    };
    Trial { settings: vec![("edit", plan)], ..trial(file) }
}

fn house_records() -> Vec<Vec<u8>> {
    let lived_in = |(mut town, size, game): (Town, usize, u8)| {
        let middle = town.side / 2;
        town.build(19, middle - 3, middle, 1).word(22, 20).word(28, 20);
        town.build(90, middle - 8, middle, 3);
        let mut records = town.records(size, town.buildings.len() + 1);
        records[0] = game;
        records
    };
    [(crossroads(), 128, 0), (diamond(), 264, 1), (square(), 150, 2)].map(lived_in).into()
}

/// A town with a building for each way in which walkers behave.
fn crossroads() -> Town {
    let mut town = square();
    town.fill((62, 80), (99, 80), town::ROAD);
    town.fill((80, 62), (80, 99), town::ROAD);
    for (kind, x, size) in [(55, 63, 1), (81, 65, 1), (51, 67, 2), (71, 70, 3), (32, 73, 5), (12, 79, 1)] {
        town.build(kind, x, 80 - size, size);
    }
    town
}

/// The bytes are the terrain bits of the map's tiles, under buildings that send walkers.
fn as_roads(bytes: &[u8]) -> Trial {
    let mut town = crossroads();
    for ((x, y), &bits) in town.tiles().into_iter().zip(bytes.as_chunks().0) {
        town.paint(x, y, u16::from_le_bytes(bits).into());
    }
    trial(caesar3::save(&town, Packing::Implode))
}

fn roads() -> Vec<Vec<u8>> {
    let town = crossroads();
    let bits: Vec<u32> = town.tiles().into_iter().map(|(x, y)| town.terrain[town.at(x, y)]).collect();
    vec![town::bytes_of(&bits, 2), town::bytes_of(&vec![town::ROAD; bits.len()], 2)]
}

const MISSIONS: &[u8] =
    br#"<campaign><mission title="Dawn"><scenario name="Aldria" file="A.mapx"/></mission></campaign>"#;

fn campaign_with(settings: &[u8]) -> Vec<u8> {
    caesar3::augustus_campaign(settings, &[("scenario/a.mapx", &caesar3::augustus_scenario(&square(), 26))])
}

pub fn readers() -> Vec<Reader> {
    vec![
        Reader { name: "citybuilder_file", samples: whole_files, trial: |bytes| trial(bytes.into()) },
        Reader {
            name: "citybuilder_implode",
            samples: || vec![packing::implode(&town::bytes_of(&square().terrain, 2))],
            trial: as_imploded_terrain,
        },
        Reader {
            name: "citybuilder_records",
            samples: || vec![[caesar3::block(&square()), square().records(128, 3)].concat()],
            trial: as_records,
        },
        Reader {
            name: "citybuilder_emperor",
            samples: || vec![emperor::map_header(&diamond()), emperor::save_header(&diamond())],
            trial: as_emperor_header,
        },
        Reader { name: "citybuilder_houses", samples: house_records, trial: as_houses },
        Reader { name: "citybuilder_roads", samples: roads, trial: as_roads },
        Reader {
            name: "citybuilder_campaign",
            samples: || vec![campaign_with(MISSIONS)],
            trial: |bytes| Trial::of_file("made/tale.campaign", bytes.into()),
        },
        Reader {
            name: "citybuilder_missions",
            samples: || vec![MISSIONS.into()],
            trial: |bytes| trial(campaign_with(bytes)),
        },
    ]
}
