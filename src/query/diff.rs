//! Where one layer differs between two maps.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::find::{mask_layer, outline_layer};
use crate::document::{
    Category, Colour, Document, EMPTY, Glyph, Layer, LayerData, Progress, Region, RegionId, Regions, Rows,
    Scale, TableRow, Values,
};
use crate::error::{Error, Result};
use crate::grid::{Cell, Geometry, Grid};

const DIFFERS: Colour = Colour::hex(0xFF4FA3);
const MOST_PLACES: usize = 2000;

pub struct Comparison {
    geometry: Geometry,
    title: String,
    before: Arc<LayerData>,
    after: Arc<LayerData>,
    differs: Arc<Grid<bool>>,
}

/// A comparison, for the screen.
pub struct Difference {
    /// How many cells differ or, in a layer of regions, how many regions.
    pub count: usize,
    pub noun: &'static str,
    /// The first of the differing cells; on a map of regions, one for each region.
    pub places: Vec<Cell>,
    pub layers: Vec<Arc<Layer>>,
}

impl Comparison {
    /// Why two maps cannot be compared, if they cannot.
    pub fn check(before: &Document, after: &Document) -> Result<()> {
        let describe = |document: &Document| {
            let size = document.geometry.size;
            format!("{}, {} x {}", document.game_title, size.width, size.height)
        };
        if (before.game, before.geometry.size) == (after.game, after.geometry.size) {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the maps cannot be compared: one is {}, and the other {}",
            describe(before),
            describe(after)
        ))
        .hint("Choose two maps of one game and one size."))
    }

    pub fn new(before: &Document, after: &Document, layer: &str, progress: &Progress) -> Result<Self> {
        Self::check(before, after)?;
        let data = |document: &Document| document.layer(layer)?.data(progress);
        let (geometry, title) = (before.geometry.clone(), before.layer(layer)?.title.clone());
        let masks = [&before.explored, &after.explored];
        let (before, after) = (data(before)?, data(after)?);

        // Each map numbers its categories in its own way, so they are compared by key.
        let mut codes = HashMap::new();
        let tables = [&before, &after].map(|side| category_codes(&side.scale, &mut codes));
        let width = geometry.size.width as usize;
        let mut differs = Grid::filled(geometry.size, false);
        let rows = differs.values_mut().par_chunks_mut(width).enumerate();
        rows.for_each_init(
            || [vec![EMPTY; width], vec![EMPTY; width]],
            |values, (y, row)| {
                for ((side, table), values) in
                    [&before, &after].into_iter().zip(&tables).zip(values.iter_mut())
                {
                    side.values.fill_row(Cell::new(0, y as u32), values);
                    values
                        .iter_mut()
                        .for_each(|value| *value = table.get(*value as usize).copied().unwrap_or(*value));
                }
                row.iter_mut()
                    .zip(values[0].iter().zip(&values[1]))
                    .for_each(|(differs, (a, b))| *differs = a != b);
                // What is hidden on either side is not known to differ.
                for explored in masks.into_iter().flatten() {
                    row.iter_mut().zip(explored.row(y as u32)).for_each(|(differs, seen)| *differs &= *seen);
                }
            },
        );
        Ok(Self { geometry, title, before, after, differs: Arc::new(differs) })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = (0..self.geometry.size.height).filter(|&y| self.differs.row(y).contains(&true));
        rows.flat_map(|y| {
            (0..).zip(self.differs.row(y)).filter(|&(_, &differs)| differs).map(move |(x, _)| Cell::new(x, y))
        })
    }

    /// x, y, before and after, for each cell that differs.
    pub fn rows(&self) -> impl Iterator<Item = TableRow> {
        self.cells().map(|cell| {
            let at = self.geometry.coord(cell);
            TableRow {
                values: vec![at.x.into(), at.y.into(), self.before.value_at(cell), self.after.value_at(cell)],
                cell: Some(cell),
                is_aside: false,
            }
        })
    }

    /// A row for each region with a cell that differs, with the values at the first such cell.
    pub fn by_region(&self, regions: &Regions) -> Rows {
        let mut differing: BTreeMap<RegionId, (&Region, Cell, usize)> = BTreeMap::new();
        for cell in self.cells() {
            if let Some((id, region)) = regions.at(cell) {
                differing.entry(id).or_insert((region, cell, 0)).2 += 1;
            }
        }
        Rows::of(differing)
            .number("id", |(id, _)| id.0)
            .text("name", |(_, (region, ..))| region.name.as_str())
            .xy(&self.geometry, |&(_, (_, cell, _))| cell)
            .text("before", |&(_, (_, cell, _))| self.before.value_at(cell))
            .text("after", |&(_, (_, cell, _))| self.after.value_at(cell))
            .number("pixels", |&(_, (.., count))| count)
            .finish()
    }

    pub fn difference(&self) -> Difference {
        let regions = self.after.values.per_region().map(|(regions, _)| regions);
        let (mut seen, mut last) = (HashSet::new(), None);
        let mut is_new = |cell: &Cell| {
            regions
                .map(|regions| regions.ids()[*cell])
                .is_none_or(|id| last.replace(id) != Some(id) && seen.insert(id))
        };
        let mut differing = self.cells().filter(&mut is_new);
        let places: Vec<Cell> = differing.by_ref().take(MOST_PLACES).collect();
        let (count, noun) = match regions {
            Some(regions) => (places.len() + differing.count(), regions.noun),
            None => (self.differs.values().iter().filter(|&&differs| differs).count(), self.geometry.noun),
        };

        let differs = self.differs.clone();
        let mask = Values::of_cells(move |cell| differs[cell]);
        let changed =
            Category::new("1", DIFFERS).label(format!("{} differs", self.title)).symbol(Glyph::Hatch);
        let hatch = mask_layer(
            "differences",
            "Comparison",
            mask.clone(),
            vec![Category::new("0", Colour::CLEAR), changed],
        );
        Difference { count, noun, places, layers: vec![hatch, outline_layer(mask, DIFFERS)] }
    }
}

/// A number for each category that equal keys share; a key that is a number stands for itself.
fn category_codes(scale: &Scale, codes: &mut HashMap<String, i64>) -> Vec<i64> {
    let Scale::Categories(categories) = scale else { return Vec::new() };
    let code = |category: &Category| {
        let unused = EMPTY + 1 + codes.len() as i64;
        category.key.parse().unwrap_or_else(|_| *codes.entry(category.key.clone()).or_insert(unused))
    };
    categories.iter().map(code).collect()
}
