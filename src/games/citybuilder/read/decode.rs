//! From a city's pieces to its grids and buildings, in the same way for every format.

use std::borrow::Cow;

use super::pieces::{Content, Pieces};
use super::scenario::{self, Fields};
use super::{corrupt, record, u32_at, within};
use crate::error::Result;
use crate::games::citybuilder::bounds::Bounds;
use crate::games::citybuilder::city::{Building, City, Origin, Scenario};
use crate::grid::{Grid, North};
use crate::input::Keyed;

/// The largest map has 25,764 tiles.
const MAX_BUILDING_RECORDS: usize = 65_536;
/// In Caesar 3's statistics.
const WINE_KINDS: usize = 35_768;

/// The size of a building's record.
#[derive(Clone, Copy)]
pub enum Records {
    Of(usize),
    /// In a u32 before the records.
    SizeFirst,
}

/// A city whose pieces have been found.
pub struct Located<'a> {
    pub origin: Origin,
    fields: Fields,
    records: Records,
    pub pieces: Pieces<'a>,
}

impl<'a> Located<'a> {
    pub fn new(origin: Origin, fields: Fields, pieces: Pieces<'a>) -> Self {
        Self { origin, fields, records: Records::SizeFirst, pieces }
    }

    pub fn with(self, records: Records) -> Self {
        Self { records, ..self }
    }

    pub fn scenario(&self) -> Result<Scenario> {
        let block = required(self.pieces.unpack(Content::Scenario)?, Content::Scenario)?;
        scenario::read(&block, &self.fields, self.origin.game.shape())
    }

    pub fn city(&self) -> Result<City> {
        let scenario = self.scenario()?;
        let terrain = required(self.numbers(Content::Terrain)?, Content::Terrain)?;
        if !self.origin.is_checked() {
            check_mask(scenario.bounds, &terrain)?;
        }
        let terrain_bytes = self.pieces.get(Content::Terrain).map_or(0, |stored| stored.size);
        let view = self.pieces.unpack(Content::View)?;
        let statistics = self.pieces.unpack(Content::Statistics)?;
        Ok(City {
            origin: self.origin,
            terrain_bit_count: (8 * terrain_bytes / self.cells()) as u32,
            terrain,
            random: required(self.bytes(Content::Random)?, Content::Random)?,
            edge: self.bytes(Content::Edge)?,
            tile_flags: self.numbers(Content::TileFlags)?,
            second_flags: self.numbers(Content::SecondFlags)?,
            elevation: self.bytes(Content::Elevation)?,
            fertility: self.bytes(Content::Fertility)?,
            moisture: self.bytes(Content::Moisture)?,
            scrub: self.bytes(Content::Scrub)?,
            desirability: self.bytes(Content::Desirability)?.map(|grid| grid.map(|byte| byte.cast_signed())),
            building_ids: self.numbers(Content::BuildingIds)?,
            buildings: self.buildings(scenario.bounds)?,
            bridges: self.bytes(Content::Bridges)?,
            north: view.and_then(|view| u32_at(&view, 0).ok()).map(north),
            wine_kinds: statistics.map_or(Ok(0), |statistics| u32_at(&statistics, WINE_KINDS))?,
            scenario,
        })
    }

    fn cells(&self) -> usize {
        self.origin.game.shape().size().area()
    }

    /// A grid's bytes. One whose elements have none of these sizes is refused before it is unpacked.
    fn elements(&self, content: Content, element_sizes: &[usize]) -> Result<Option<Cow<'a, [u8]>>> {
        let cells = self.cells();
        match self.pieces.get(content) {
            Some(stored) if !element_sizes.iter().any(|each| each * cells == stored.size) => {
                let (name, size) = (content.key(), stored.size);
                Err(corrupt(format!("the {name} has {size} bytes, which does not suit {cells} cells")))
            }
            _ => self.pieces.unpack(content),
        }
    }

    fn bytes(&self, content: Content) -> Result<Option<Grid<u8>>> {
        let size = self.origin.game.shape().size();
        Ok(self.elements(content, &[1])?.and_then(|bytes| Grid::from_vec(size, bytes.into_owned())))
    }

    /// A grid whose elements have one, two or four bytes, depending on the game and the version.
    fn numbers(&self, content: Content) -> Result<Option<Grid<u32>>> {
        let Some(bytes) = self.elements(content, &[1, 2, 4])? else { return Ok(None) };
        let numbers = match bytes.len() / self.cells() {
            1 => bytes.iter().map(|&byte| byte.into()).collect(),
            2 => bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect(),
            _ => bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)).collect(),
        };
        Ok(Grid::from_vec(self.origin.game.shape().size(), numbers))
    }

    fn buildings(&self, bounds: Bounds) -> Result<Vec<Building>> {
        let piece = self.pieces.unpack(Content::Buildings)?.unwrap_or_default();
        if piece.is_empty() {
            return Ok(Vec::new());
        }
        let too_short = |size| corrupt(format!("a building's record cannot have only {size} bytes"));
        let (size, records) = match self.records {
            Records::Of(size) => (size, &piece[..]),
            Records::SizeFirst => (u32_at(&piece, 0).map_err(|_| too_short(0))? as usize, &piece[4..]),
        };
        let count = records.len().checked_div(size).ok_or_else(|| too_short(size))?;
        within(count, MAX_BUILDING_RECORDS, "buildings")?;
        // Record 0 stands for "no building".
        let numbered = (0..).zip(records.chunks_exact(size)).skip(1);
        numbered
            .filter(|(_, record)| record[0] != 0)
            .map(|(id, record)| record::read(id, record, self.origin, bounds).map_err(|_| too_short(size)))
            .collect()
    }
}

fn north(direction: u32) -> North {
    match direction {
        2 => North::Left,
        4 => North::Down,
        6 => North::Right,
        _ => North::Up,
    }
}

fn required<T>(found: Option<T>, content: Content) -> Result<T> {
    found.ok_or_else(|| corrupt(format!("there is no {}", content.key())))
}

/// A layout that no real file has confirmed must prove itself, or noise would be drawn as a map.
fn check_mask(bounds: Bounds, terrain: &Grid<u32>) -> Result<()> {
    if bounds.is_borne_out_by(terrain.values().iter().copied()) {
        return Ok(());
    }
    Err(corrupt("the terrain does not mark the border where the map's size puts it")
        .hint("The file is damaged, or this layout, which no real file has confirmed, does not suit it."))
}
