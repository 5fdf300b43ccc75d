//! A city's grids and records, before they are written in any one format.

use super::super::noise::hash;

pub const TREE: u32 = 0x1;
pub const ROCK: u32 = 0x2;
pub const WATER: u32 = 0x4;
pub const BUILDING: u32 = 0x8;
pub const GARDEN: u32 = 0x20;
pub const ROAD: u32 = 0x40;
pub const AQUEDUCT: u32 = 0x100;
pub const MEADOW: u32 = 0x800;
pub const RUBBLE: u32 = 0x1000;
pub const PLAZA_FLAG: u32 = 0x80;

#[derive(Clone)]
pub struct Building {
    pub kind: i16,
    pub x: i32,
    pub y: i32,
    pub size: i32,
    pub state: u8,
    pub merged: bool,
    /// The record's other bytes, each with its offset.
    pub fields: Vec<(usize, u8)>,
}

impl Building {
    pub fn byte(&mut self, offset: usize, value: u8) -> &mut Self {
        self.fields.push((offset, value));
        self
    }

    pub fn word(&mut self, offset: usize, value: i16) -> &mut Self {
        let [low, high] = value.to_le_bytes();
        self.byte(offset, low).byte(offset + 1, high)
    }
}

/// All places are in grid coordinates.
#[derive(Clone, Default)]
pub struct Town {
    pub side: i32,
    pub width: i32,
    pub title: Vec<u8>,
    pub climate: u8,
    /// The entry and the exit.
    pub ends: [(i32, i32); 2],
    pub fishing: Vec<(i32, i32)>,
    pub invasions: Vec<(i32, i32)>,
    pub view_direction: usize,
    pub wine_kinds: usize,
    pub terrain: Vec<u32>,
    pub flags: Vec<u32>,
    pub ids: Vec<u32>,
    pub edge: Vec<u8>,
    pub random: Vec<u8>,
    pub elevation: Vec<u8>,
    pub fertility: Vec<u8>,
    /// Also Zeus's scrub.
    pub moisture: Vec<u8>,
    pub desirability: Vec<u8>,
    pub bridges: Vec<u8>,
    /// Record 1 onwards.
    pub buildings: Vec<Building>,
    /// Bytes to write in place of the proper scenario block, and of the proper records.
    pub block: Option<Vec<u8>>,
    pub records: Option<Vec<u8>>,
}

/// Little-endian elements of `size` bytes.
pub fn bytes_of(grid: &[u32], size: usize) -> Vec<u8> {
    let mut bytes = vec![0; grid.len() * size];
    for (element, value) in bytes.chunks_exact_mut(size).zip(grid) {
        element.copy_from_slice(&value.to_le_bytes()[..size]);
    }
    bytes
}

pub fn put(bytes: &mut [u8], offset: usize, value: &[u8]) {
    bytes[offset..][..value.len()].copy_from_slice(value);
}

impl Town {
    pub fn square(width: i32) -> Self {
        Self::bare(162, width, 0x5)
    }

    pub fn diamond(width: i32) -> Self {
        Self::bare(228, width, 0x8_0005)
    }

    fn bare(side: i32, width: i32, border: u32) -> Self {
        let (cells, middle) = ((side * side) as usize, side / 2);
        let mut town = Self {
            side,
            width,
            title: b"Brief description".into(),
            ends: [(middle - width / 2, middle), (middle + width / 2 - 1, middle)],
            terrain: vec![border; cells],
            flags: vec![0; cells],
            ids: vec![0; cells],
            edge: vec![64; cells],
            random: (0..side * side).map(|element| hash(3, element, 0) as u8).collect(),
            elevation: vec![0; cells],
            fertility: vec![0; cells],
            moisture: vec![0; cells],
            desirability: vec![0; cells],
            bridges: vec![0; cells],
            ..Self::default()
        };
        town.tiles().into_iter().for_each(|(x, y)| town.paint(x, y, 0));
        town
    }

    pub fn is_square(&self) -> bool {
        self.side == 162
    }

    pub fn border(&self) -> i32 {
        (self.side - self.width) / 2
    }

    pub fn at(&self, x: i32, y: i32) -> usize {
        (y * self.side + x) as usize
    }

    pub fn contains(&self, x: i32, y: i32) -> bool {
        let (across, down) = ((2 * x + 1 - self.side).abs(), (2 * y + 1 - self.side).abs());
        if self.is_square() { across.max(down) < self.width } else { across + down <= self.width }
    }

    /// The map's tiles, row by row.
    pub fn tiles(&self) -> Vec<(i32, i32)> {
        let span = self.border()..self.border() + self.width;
        let all = span.clone().flat_map(|y| span.clone().map(move |x| (x, y)));
        all.filter(|&(x, y)| self.contains(x, y)).collect()
    }

    pub fn paint(&mut self, x: i32, y: i32, terrain: u32) {
        let at = self.at(x, y);
        self.terrain[at] = terrain;
    }

    /// Paints from one corner to the other, both included.
    pub fn fill(&mut self, (left, top): (i32, i32), (right, bottom): (i32, i32), terrain: u32) {
        (top..=bottom).for_each(|y| (left..=right).for_each(|x| self.paint(x, y, terrain)));
    }

    /// One large picture, as the edge grid and the tile flags hold it. Returns its elements.
    pub fn cover(&mut self, x: i32, y: i32, size: i32, terrain: u32) -> Vec<usize> {
        let flags = if self.is_square() { [0, 1, 2, 4, 8][size as usize - 1] } else { size as u32 - 1 };
        let cover_tile = |(east, south): (i32, i32)| {
            let at = self.at(x + east, y + south);
            let anchor = if (east, south) == (0, size - 1) { 64 } else { 0 };
            self.edge[at] = (east | south << 3 | anchor) as u8;
            (self.flags[at], self.terrain[at]) = (flags, terrain);
            at
        };
        (0..size * size).map(|tile| (tile % size, tile / size)).map(cover_tile).collect()
    }

    pub fn build(&mut self, kind: i16, x: i32, y: i32, size: i32) -> &mut Building {
        for at in self.cover(x, y, size, BUILDING) {
            self.ids[at] = self.buildings.len() as u32 + 1;
        }
        self.buildings.push_mut(Building { kind, x, y, size, state: 1, merged: false, fields: Vec::new() })
    }

    /// The list of buildings: `count` records of `size` bytes.
    pub fn records(&self, size: usize, count: usize) -> Vec<u8> {
        let mut list = self.records.clone().unwrap_or_default();
        list.resize(size * count, 0);
        let proper = self.buildings.iter().filter(|_| self.records.is_none());
        for (record, building) in list.chunks_exact_mut(size).skip(1).zip(proper) {
            put(record, 0, &[building.state, 0, 0, building.size as u8, building.merged.into()]);
            let [x, y] = self.stored((building.x, building.y));
            if self.is_square() {
                put(record, 6, &[x[0], y[0]]);
            } else {
                put(record, 6, &[x, y].concat());
            }
            put(record, if self.is_square() { 10 } else { 16 }, &building.kind.to_le_bytes());
            building.fields.iter().for_each(|&(offset, value)| record[offset] = value);
        }
        list
    }

    fn stored(&self, (x, y): (i32, i32)) -> [[u8; 2]; 2] {
        [x, y].map(|along| ((along - self.border()) as i16).to_le_bytes())
    }

    /// A scenario block of `size` bytes, whose other points are all "not set".
    pub fn scenario_block(&self, size: usize, width_at: usize, entry_at: usize) -> Vec<u8> {
        if let Some(block) = &self.block {
            return block.iter().copied().chain(std::iter::repeat(0)).take(size).collect();
        }
        let mut block = vec![0xFF; size];
        let dimensions = [self.width, self.width, self.border() * (self.side + 1), self.side - self.width];
        put(&mut block, width_at, dimensions.map(i32::to_le_bytes).as_flattened());
        put(&mut block, width_at + 16, &[&self.title[..], &[0]].concat());
        put(&mut block, entry_at, self.ends.map(|end| self.stored(end)).as_flattened().as_flattened());
        block[entry_at + 76] = self.climate;
        block
    }

    /// A list of eight x and then eight y.
    pub fn add_points(&self, block: &mut [u8], offset: usize, points: &[(i32, i32)]) {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.stored(point);
            put(block, offset + 2 * index, &x);
            put(block, offset + 16 + 2 * index, &y);
        }
    }
}
