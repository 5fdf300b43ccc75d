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
    ]
}
