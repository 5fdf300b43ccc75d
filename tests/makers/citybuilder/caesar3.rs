//! The files of Caesar 3 and of Augustus.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::packing::{Packing, with_length, word};
use super::town::{Town, bytes_of};

const CELLS: usize = 162 * 162;
const FIGURE_LISTS: [usize; 4] = [128_000, 1200, 300_000, 6400];

pub fn block(town: &Town) -> Vec<u8> {
    augustus_block(town, 1)
}

fn scenario_grids(town: &Town, terrain_size: usize, flags_size: usize) -> Vec<u8> {
    let (terrain, flags) = (bytes_of(&town.terrain, terrain_size), bytes_of(&town.flags, flags_size));
    [&[0; 2 * CELLS][..], &town.edge, &terrain, &flags, &town.random, &town.elevation, &[0; 16]].concat()
}

pub fn scenario(town: &Town) -> Vec<u8> {
    [scenario_grids(town, 2, 1), block(town), word(0)].concat()
}

/// From the edge grid to the undo grids. `terrain` is already a piece.
fn save_grids(town: &Town, packing: Packing, terrain: &[u8], id_size: usize, flags_size: usize) -> Vec<u8> {
    [
        packing.piece(&town.edge),
        packing.piece(&bytes_of(&town.ids, id_size)),
        terrain.into(),
        packing.zeros(CELLS),
        packing.zeros(2 * CELLS),
        packing.piece(&bytes_of(&town.flags, flags_size)),
        packing.zeros(CELLS),
        town.random.clone(),
        packing.piece(&town.desirability),
        packing.piece(&town.elevation),
        packing.zeros(CELLS).repeat(3),
    ]
    .concat()
}

pub fn save(town: &Town, packing: Packing) -> Vec<u8> {
    save_with_terrain(town, packing, &packing.piece(&bytes_of(&town.terrain, 2)))
}

pub fn save_with_terrain(town: &Town, packing: Packing, terrain: &[u8]) -> Vec<u8> {
    [
        word(0),
        word(102),
        packing.zeros(2 * CELLS),
        save_grids(town, packing, terrain, 2, 1),
        FIGURE_LISTS.map(|size| packing.zeros(size)).concat(),
        vec![0; 12],
        packing.piece(&[vec![0; 35_768], word(town.wine_kinds), vec![0; 364]].concat()),
        vec![0; 70],
        packing.piece(&town.records(128, 2000)),
        word(town.view_direction),
        vec![0; 44 + 160],
        packing.zeros(2706),
        vec![0; 400],
        block(town),
    ]
    .concat()
}

/// `mission1.pak`, with room for more offsets than it uses.
pub fn campaign(towns: &[&Town]) -> Vec<u8> {
    let mut file = vec![0; 4 * (towns.len() + 3)];
    for (index, town) in towns.iter().enumerate() {
        let offset = word(file.len());
        super::town::put(&mut file, 4 * index, &offset);
        file.extend(save(town, Packing::Implode));
    }
    file
}

fn augustus_block(town: &Town, scenario_version: usize) -> Vec<u8> {
    // The first version of each layout, and the offsets of its width, its entry and its fishing points.
    const LAYOUTS: [[usize; 4]; 6] = [
        [20, 32, 803, 710],
        [16, 32, 800, 708],
        [10, 232, 1420, 1208],
        [3, 388, 1696, 1384],
        [2, 388, 1688, 1376],
        [1, 388, 1628, 1316],
    ];
    let [_, width_at, entry_at, fishing_at] =
        LAYOUTS.into_iter().find(|it| it[0] <= scenario_version).unwrap();
    let mut block = town.scenario_block(entry_at + 92, width_at, entry_at);
    town.add_points(&mut block, fishing_at, &town.fishing);
    town.add_points(&mut block, entry_at + 8, &town.invasions);
    block
}

/// The settings, and each map with its path in the archive.
pub fn augustus_campaign(settings: &[u8], maps: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in maps.iter().chain(&[("settings.xml", settings)]) {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn augustus_scenario(town: &Town, version: usize) -> Vec<u8> {
    [
        b"VERSION\0".into(),
        word(version),
        if version < 8 { Vec::new() } else { word(4) },
        scenario_grids(town, if version < 26 { 2 } else { 4 }, if version < 20 { 1 } else { 2 }),
        augustus_block(town, version),
    ]
    .concat()
}

/// The versions that an Augustus save states.
#[derive(Clone, Copy, Debug)]
pub struct Augustus {
    pub version: usize,
    pub resource_version: usize,
    pub scenario_version: usize,
    pub packing: Packing,
}

impl Augustus {
    pub fn new(version: usize) -> Self {
        Self {
            version,
            resource_version: if version < 145 { 0 } else { 5 },
            scenario_version: match version {
                ..141 => 1,
                141..143 => 5,
                143..160 => 12,
                _ => 26,
            },
            packing: if version < 137 { Packing::Implode } else { Packing::Zlib },
        }
    }

    pub fn save(self, town: &Town) -> Vec<u8> {
        let Self { version, packing, .. } = self;
        let since = |first: usize, new: Vec<u8>, old: Vec<u8>| if version < first { old } else { new };
        let size_since = |first: usize, size: usize| if version < first { size / 2 } else { size };
        let sized = |data: &[u8]| [word(data.len()), packing.piece(data)].concat();
        let terrain = packing.piece(&bytes_of(&town.terrain, size_since(135, 4)));
        let counts = |size| since(146, vec![], since(129, with_length(&[7; 90]), vec![0; size]));
        let lists = if version < 121 {
            FIGURE_LISTS.map(|size| packing.zeros(5 * size)).concat()
        } else {
            [sized(&[1; 500]), word(0), sized(&[2; 70]), sized(&[3; 9])].concat()
        };
        let buildings = if version < 121 {
            packing.piece(&town.records(128, 10_000))
        } else {
            sized(&[word(150), town.records(150, town.buildings.len() + 2)].concat())
        };
        let resources = [16, 16, 16, 17, 18, 22][self.resource_version];
        [
            word(0),
            word(version),
            since(145, word(self.resource_version), vec![]),
            since(143, word(self.scenario_version), vec![]),
            since(132, vec![], packing.zeros(CELLS * size_since(119, 4))),
            save_grids(town, packing, &terrain, size_since(169, 4), size_since(170, 2)),
            lists,
            vec![0; 12],
            packing.zeros(36_136),
            since(144, vec![0; 64], vec![0; 70]),
            buildings,
            word(town.view_direction),
            vec![0; 44],
            counts(132),
            since(144, vec![0; 24], vec![0; 28]),
            since(157, with_length(&[9; 33]), vec![]),
            since(148, sized(&[4; 3000]), packing.zeros(2706)),
            counts(128),
            vec![0; 8 * resources + 144],
            augustus_block(town, self.scenario_version),
        ]
        .concat()
    }
}
