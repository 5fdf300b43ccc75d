//! A town of our own, and its bytes as a save.

use super::container;
use super::stream::{FIRST_NAME, Stream};
use super::things::{self, Part, Thing};

/// The game's numbers for the types of cells.
pub mod kind {
    pub const DIRT_ROAD: u8 = 1;
    pub const BUILDABLE: u8 = 2;
    pub const OBSTACLE: u8 = 4;
    pub const BUILDING: u8 = 5;
    pub const HIGH: u8 = 6;
    pub const DEEP_WATER: u8 = 8;
    pub const ROUGH: u8 = 10;
}

#[derive(Clone)]
pub struct SavedCell {
    pub claim: Option<usize>,
    pub occupant: Option<usize>,
    pub counters: [u8; 9],
    pub region: i16,
    pub footprints: u8,
    pub kind: u8,
    /// The kind and the state.
    pub road: [u8; 2],
}

/// Places are the game's: `i` from the west and `j` from the south.
#[derive(Clone)]
pub struct SavedTown {
    pub side: usize,
    /// Written as the tutorials are: the first container, UTF-16, and older blocks.
    pub is_early: bool,
    /// Of the block with the stock and the history, if not the usual one.
    pub ledger_version: Option<i32>,
    pub name: &'static str,
    pub seed: i32,
    pub terrain: &'static str,
    pub mods: Vec<&'static str>,
    pub heights: Vec<i16>,
    pub cells: Vec<SavedCell>,
    pub things: Vec<Thing>,
    /// The text and the cell's number.
    pub events: Vec<(&'static str, i32)>,
}

impl SavedTown {
    /// Flat, free land.
    pub fn meadow(side: usize) -> Self {
        let cell = SavedCell {
            claim: None,
            occupant: None,
            counters: [0; 9],
            region: 1,
            footprints: 0,
            kind: kind::BUILDABLE,
            road: [255, 0],
        };
        Self {
            side,
            is_early: false,
            ledger_version: None,
            name: "Ærby",
            seed: 4711,
            terrain: "Valleys",
            mods: Vec::new(),
            heights: vec![0; (2 * side + 1).pow(2)],
            cells: vec![cell; side * side],
            things: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn cell(&mut self, i: usize, j: usize) -> &mut SavedCell {
        &mut self.cells[j * self.side + i]
    }

    /// Sets the four corners of a cell.
    pub fn raise(&mut self, i: usize, j: usize, height: i16) {
        let width = 2 * self.side + 1;
        let first = (self.side / 2 + j) * width + self.side / 2 + i;
        [0, 1, width, width + 1].into_iter().for_each(|step| self.heights[first + step] = height);
    }

    pub fn add(&mut self, template: &str, parts: Vec<Part>) -> usize {
        self.things.push(Thing { template: format!("Template\\{template}.rsc:resource"), parts });
        self.things.len() - 1
    }

    /// A finished building, whose southern row is its strip of road.
    pub fn build(&mut self, template: &str, [i, j, width, height]: [usize; 4]) -> usize {
        let id = self.add(template, vec![Part::Map([i, j, width, height].map(|n| n as i16), 90), Part::Zone]);
        for (column, row) in (i..i + width).flat_map(|column| (j..j + height).map(move |row| (column, row))) {
            let cell = self.cell(column, row);
            if row == j {
                cell.footprints += 1;
            } else {
                (cell.claim, cell.occupant, cell.kind, cell.region) = (Some(id), Some(id), kind::BUILDING, 0);
            }
        }
        id
    }

    pub fn grow(&mut self, what: &str, i: usize, j: usize) {
        let parts = vec![Part::Map([i as i16, j as i16, 1, 1], 0), Part::Growth(2.5)];
        let id = self.add(&format!("NaturalResource{what}"), parts);
        (self.cell(i, j).occupant, self.cell(i, j).kind) = (Some(id), kind::OBSTACLE);
    }

    pub fn file(&self) -> Vec<u8> {
        self.file_of(&self.label(), &self.state())
    }

    /// A file of this town's build with any expanded parts.
    pub fn file_of(&self, label: &[u8], state: &[u8]) -> Vec<u8> {
        container::file(if self.is_early { 1 } else { 2 }, &container::pack(label), &container::pack(state))
    }

    fn stream(&self) -> Stream {
        Stream { is_wide: self.is_early, ..Stream::default() }
    }

    pub fn label(&self) -> Vec<u8> {
        let mut out = self.stream();
        out.block(if self.is_early { 2 } else { 3 }, |out| {
            out.string("Auto Save").ints(&[3, 2]).zeros(3 * 2 * 4);
            if self.is_early {
                return out;
            }
            out.ints(&[2]).list(&self.mods, |out, name| {
                out.string(name).string(&format!("{name}.pkm")).ints(&[1, 2, 3])
            })
        });
        out.bytes
    }

    pub fn state(&self) -> Vec<u8> {
        // The table of names comes first, but is known last.
        let mut rest = self.stream();
        rest.name("Game\\Climate\\Mild.rsc:resource").name("Game\\StartCondition\\Easy.rsc:resource");
        rest.name(&format!("Game\\Terrain\\{}.rsc:resource", self.terrain));
        rest.ints(&[self.seed, 0, 0xF0, -1]).zeros(2500).string(self.name).zeros(2);
        self.write_blocks(&mut rest);
        let names: Vec<_> = rest.names.iter().zip(FIRST_NAME..).collect();
        let mut out = self.stream();
        out.block(3, |out| {
            out.block(0, |out| out.list(&names, |out, &(path, id)| out.ints(&[id]).string(path)));
            out.block(0, |out| out.ints(&[17 * self.things.len() as i32])).raw(&rest.bytes)
        });
        out.bytes
    }

    fn write_blocks(&self, out: &mut Stream) {
        let (n, ids) = (self.side as i32, (0..self.things.len()).collect::<Vec<_>>());
        // The camera, the entities and the terrain.
        out.block(0, |out| out.zeros(40));
        out.block(0, |out| out.zeros(8).list(&ids, |out, &id| things::pointer(out, &self.things, Some(id))));
        out.block(6, |out| {
            out.ints(&[2 * n, n, 32, 33, 2 * n + 1, 1089, (2 * n + 1).pow(2)])
                .shorts(&self.heights)
                .ints(&[-1]);
            out.ints(&(0..4 * n * n).map(|texel| (texel % 256) << 16).collect::<Vec<_>>())
        });
        out.block(self.ledger_version.unwrap_or(if self.is_early { 4 } else { 6 }), |out| {
            self.write_ledger(out)
        });
        out.block(if self.is_early { 2 } else { 4 }, |out| self.write_cells(out));
        // The jobs, the tools, the calendar, the events, the weather and the minimap.
        out.block(3, |out| out).block(2, |out| out);
        out.block(0, |out| out.ints(&[12]).raw(&1_300_000_000_i64.to_le_bytes()));
        out.block(1, |out| {
            out.zeros(6).list(&self.events, |out, &(text, cell)| {
                out.ints(&[0]).string(text).ints(&[8, 0, cell, 0, 0])
            })
        });
        out.block(0, |out| out.zeros(16).float(71.6));
        out.block(0, |out| {
            out.list(&self.cells, |out, _| out.ints(&[0]))
                .list(&self.cells, |out, _| out.ints(&[0x50_8040]))
                .ints(&[n])
        });
    }

    fn write_ledger<'s>(&self, out: &'s mut Stream) -> &'s mut Stream {
        let history = [[8, 9], [6, 6], [0, 0], [2, 3]];
        out.zeros(4 * (6 + 1 + 9 + 2) + 16).list(&history, |out, series| out.ints(&[2]).ints(series));
        out.zeros(4 * if self.is_early { 3 } else { 4 });
        let slots: Vec<i32> = (0..if self.is_early { 10 } else { 12 }).collect();
        out.list(&slots, |out, slot| out.ints(&[10 * slot, 0, 500, 0, 0]).zeros(8)).zeros(4 + 20)
    }

    fn write_cells<'s>(&self, out: &'s mut Stream) -> &'s mut Stream {
        out.ints(&[self.side as i32]).list(&self.cells, |out, cell| {
            things::pointer(out, &self.things, cell.claim);
            things::pointer(out, &self.things, cell.occupant)
                .ints(&[-1])
                .raw(&cell.counters)
                .shorts(&[cell.region]);
            out.zeros(if self.is_early { 2 } else { 0 })
                .raw(&[cell.footprints, cell.kind])
                .raw(&cell.road)
                .zeros(2)
        });
        out.zeros(18)
    }
}
