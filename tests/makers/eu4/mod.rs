//! Europa Universalis IV: writers of map folders and saves, a world generator, and the demo.

mod atlas;
pub mod bmp;
pub mod demo;
mod geography;
pub mod ironman;
pub mod map;
pub mod save;

use tilescope::grid::{Grid, Size};

use super::Made;
use super::readers::{Reader, Trial};
use bmp::Form;
use ironman::Ironman;
use map::Map;
use save::Save;

pub fn demo_files() -> Vec<Made> {
    demo::files("eu4/demo")
}

/// A game folder called `world`, with provinces of the usual size. The game's own map is 5632 x 2048.
pub fn world(width: u32, height: u32) -> Vec<Made> {
    geography::Planet { size: Size::new(width, height), seed: 1444, spacing: 40 }.map().files("world")
}

/// The fifteen files of a map at `root` in which the checker finds nothing.
pub fn sound(root: &str) -> Vec<Made> {
    flat(&Map::sound(), root)
}

/// The fifteen files of a map with no relief.
pub fn flat(map: &Map, root: &str) -> Vec<Made> {
    map.all_files(root, &Grid::filled(map.ids.size(), 100))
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
        text_reader!("eu4_regions", "map/region.txt"),
        text_reader!("eu4_adjacencies", "map/adjacencies.csv"),
        Reader {
            name: "eu4_positions",
            samples: || {
                vec![b"1={ position={ 40.000 2.5 1 1 } height={ 0 } }\n2={ position={ 9 3 } }".into()]
            },
            trial: |bytes| trial("map/positions.txt", bytes, &[]),
        },
        Reader {
            name: "eu4_playset",
            samples: || {
                vec![
                    br#"{"enabled_mods":["mod/a.mod","mod/b.mod","mod/gone.mod"],"disabled_dlcs":[]}"#.into(),
                ]
            },
            trial: |bytes| over_the_game("user/dlc_load.json", bytes),
        },
        Reader {
            name: "eu4_zipped_mod",
            samples: || {
                vec![save::zip(&[("descriptor.mod", b"name=\"Z\""), ("Map/climate.txt", b"arid = { 1 }")])]
            },
            trial: |bytes| over_the_game("user/mod/z.zip", bytes),
        },
        Reader {
            name: "eu4_ironman",
            samples: || {
                let (dependencies, mods) = (vec![["KAL", "VAS", "vassal"]], vec![["mod/a.mod", "A"]]);
                let save = Ironman::new(Save { dependencies, mods, ..Save::new(["KAL", "VAS", ""]) });
                vec![save.plain(), save.zipped()]
            },
            trial: |bytes| trial("game.eu4", bytes, SAVE),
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
    let mut map = Map::sound();
    map.province(1).overrides = vec!["hills", "marsh"];
    map
}

fn sample(path: &str) -> Vec<u8> {
    flat(&small_map(), "made").into_iter().find(|(name, _)| name.ends_with(path)).unwrap().1
}

fn trial(path: &str, bytes: &[u8], settings: &[(&'static str, &'static str)]) -> Trial {
    let mut files = flat(&small_map(), "made");
    put(&mut files, &format!("made/{path}"), bytes);
    Trial { files, source: "made".into(), settings: settings.into() }
}

/// Opens `bytes` in a user folder whose two mods depend on each other.
fn over_the_game(source: &str, bytes: &[u8]) -> Trial {
    let mut files = sound("made");
    for (own, other) in [("a", "b"), ("b", "a")] {
        let descriptor = format!("name={own} path=\"mod/{own}\" dependencies={{ {other} }}");
        put(&mut files, &format!("user/mod/{own}.mod"), descriptor);
        put(&mut files, &format!("user/mod/{own}/map/climate.txt"), format!("arid = {{ 1 }} # {own}"));
    }
    put(&mut files, source, bytes);
    Trial { files, source: source.into(), settings: vec![("base", "made")] }
}
