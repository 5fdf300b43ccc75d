//! Europa Universalis IV: writers of map folders and saves, a world generator, and the demo.

pub mod bmp;
pub mod demo;
mod geography;
pub mod map;
pub mod save;

use tilescope::grid::{Cell, Grid, Size};

use super::Made;
use super::readers::{Reader, Trial};
use bmp::Form;
use map::Map;
use save::Save;

pub fn demo_files() -> Vec<Made> {
    demo::files("eu4/demo")
}

/// A game folder called `world`, with provinces of the usual size. The game's own map is 5632 x 2048.
pub fn world(width: u32, height: u32) -> Vec<Made> {
    geography::Planet { size: Size::new(width, height), seed: 1444, spacing: 40 }.map().files("world")
}

/// Gives the file at `path` these bytes, whether or not there was one.
pub fn put(files: &mut Vec<Made>, path: &str, bytes: impl Into<Vec<u8>>) {
    files.retain(|(name, _)| name != path);
    files.push((path.into(), bytes.into()));
}

/// A reader for one text file of the small map.
macro_rules! text_reader {
    ($name:literal, $path:literal) => {
        Reader { name: $name, samples: || vec![sample($path)], trial: |bytes| trial($path, bytes, &[]) }
    };
}

pub fn readers() -> Vec<Reader> {
    const SAVE: &[(&str, &str)] = &[("save", "made/game.eu4")];
    vec![
        text_reader!("eu4_default_map", "map/default.map"),
        text_reader!("eu4_definitions", "map/definition.csv"),
        text_reader!("eu4_terrain", "map/terrain.txt"),
        text_reader!("eu4_continents", "map/continent.txt"),
        Reader {
            name: "eu4_names",
            samples: || vec!["\u{FEFF}l_english:\n PROV1:0 \"Öland\"\n PROV2: \"Visby\" # port\n".into()],
            trial: |bytes| trial("localisation/names_l_english.yml", bytes, &[]),
        },
        Reader {
            name: "eu4_descriptor",
            samples: || {
                vec![b"name=\"Made\"\npath=\"mod/made\"\nreplace_path=\"map\"\ntags={ \"Map\" }".into()]
            },
            trial: |bytes| Trial { source: "made/made.mod".into(), ..trial("made.mod", bytes, &[]) },
        },
        Reader {
            name: "eu4_provinces",
            samples: || {
                let (map, masked) = (small_map(), Form { bits: 32, compressed: true, ..Form::COLOUR });
                [Form::COLOUR, masked, Form::RUN_LENGTHS]
                    .map(|form| bmp::write(&map.ids, &map.colours(), form))
                    .into()
            },
            trial: |bytes| trial("map/provinces.bmp", bytes, &[]),
        },
        // The one bitmap that may have any size.
        Reader {
            name: "eu4_trees",
            samples: || {
                let trees = Grid::from_fn(Size::new(9, 5), |cell| (cell.x * cell.y % 2) as u8);
                let forms = [(1, false), (4, false), (4, true), (8, true)];
                forms
                    .map(|(bits, compressed)| {
                        bmp::write(&trees, &[], Form { bits, compressed, ..Form::INDEXED })
                    })
                    .into()
            },
            trial: |bytes| trial("map/trees.bmp", bytes, &[]),
        },
        Reader {
            name: "eu4_save",
            samples: || {
                let save =
                    Save { dependencies: vec![["KAL", "VAS", "vassal"]], ..Save::new(["KAL", "VAS", ""]) };
                vec![save.plain(), save.zipped()]
            },
            trial: |bytes| trial("game.eu4", bytes, SAVE),
        },
    ]
}

fn small_map() -> Map {
    let mut map = Map::squares(3, 8);
    map.province(1).overrides = vec!["hills", "marsh"];
    map.province(3).kind = map::Kind::Sea;
    map.trees[Cell::new(2, 0)] = map::PINE;
    map
}

fn sample(path: &str) -> Vec<u8> {
    small_map().files("made").into_iter().find(|(name, _)| name.ends_with(path)).unwrap().1
}

fn trial(path: &str, bytes: &[u8], settings: &[(&'static str, &'static str)]) -> Trial {
    let mut files = small_map().files("made");
    put(&mut files, &format!("made/{path}"), bytes);
    Trial { files, source: "made".into(), settings: settings.into() }
}
