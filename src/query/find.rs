//! The cells or regions that meet a condition, best first.

use std::sync::Arc;

use rayon::prelude::*;

use super::Expression;
use super::condition::Truth;
use super::layer_test::{LayerTest, Subject, Subjects};
use crate::document::{
    Category, Colour, Column, Document, Drawing, EMPTY, Layer, LayerData, Names, Numbers, Progress, Ramp,
    RegionId, Regions, Rows, Scale, Value, Values,
};
use crate::error::Result;
use crate::grid::{Cell, Grid, Size};

/// What to put first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    pub id: String,
    pub lowest_first: bool,
}

impl Rank {
    /// Sorts by this, from the least: a missing value comes last either way.
    pub(super) fn order(&self, a: Option<&Value>, b: Option<&Value>) -> std::cmp::Ordering {
        match (a.filter(|a| **a != Value::Empty), b.filter(|b| **b != Value::Empty)) {
            (Some(a), Some(b)) if self.lowest_first => a.order(b),
            (Some(a), Some(b)) => b.order(a),
            (a, b) => a.is_none().cmp(&b.is_none()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub condition: String,
    /// With none, matches are listed from the north-west, or by id.
    pub rank: Option<Rank>,
    pub limit: Option<usize>,
}

pub struct Found {
    /// How many there are, whatever the limit.
    pub count: usize,
    /// `x`, `y`, the layers named and, for regions, `id` and `name`.
    pub rows: Arc<Rows>,
    /// To lay over the map: everything else dimmed, and a line round the matches.
    pub layers: Vec<Arc<Layer>>,
}

impl Query {
    pub fn run(&self, document: &Document, progress: &Progress) -> Result<Found> {
        let mut subjects = Subjects { document, progress, named: Vec::new() };
        let condition = Expression::parse(&self.condition)?.bind(&mut |test| subjects.bind(test))?;
        let rank = self.rank.as_ref().map(|rank| Ok((rank, subjects.index_of(&rank.id)?))).transpose()?;
        let subjects = subjects.named;

        let (mut cells, mask) = match &document.regions {
            Some(regions) => matching_regions(&condition, &subjects, regions),
            None => {
                let mask = matching_cells(&condition, &subjects, document.geometry.size);
                let cells = mask.iter().filter(|&(_, &matches)| matches).map(|(cell, _)| cell).collect();
                (cells, Values::of_cells(move |cell| mask[cell]))
            }
        };

        if let Some((rank, index)) = rank {
            let mut keyed: Vec<(Value, Cell)> =
                cells.iter().map(|&cell| (subjects[index].data.value_at(cell), cell)).collect();
            keyed.par_sort_by(|a, b| rank.order(Some(&a.0), Some(&b.0)));
            cells = keyed.into_iter().map(|(_, cell)| cell).collect();
        }

        let mut rows = Rows::new(columns(&subjects, document.regions.is_some()));
        for &cell in cells.iter().take(self.limit.unwrap_or(usize::MAX)) {
            let at = document.geometry.coord(cell);
            let mut values = vec![at.x.into(), at.y.into()];
            values.extend(subjects.iter().map(|subject| subject.data.value_at(cell)));
            if let Some((id, region)) = document.regions.as_ref().and_then(|regions| regions.at(cell)) {
                values.extend([id.0.into(), region.name.as_str().into()]);
            }
            rows.push(cell, values);
        }
        Ok(Found { count: cells.len(), rows: Arc::new(rows), layers: lighting(mask, &self.condition) })
    }
}

fn columns(subjects: &[Subject], of_regions: bool) -> Vec<Column> {
    let named = subjects.iter().map(|subject| match subject.data.scale {
        Scale::Numbers(ref numbers) => Column { names: numbers.names.clone(), ..Column::number(&subject.id) },
        Scale::Categories(ref categories) => {
            let numbered = categories.iter().filter_map(|it| Some((it.key.parse().ok()?, it.label.clone())));
            let labels = Arc::new(categories.iter().map(|it| (it.key.clone(), it.label.clone())).collect());
            Column { names: Names::Values(numbered.collect()), labels, ..Column::text(&subject.id) }
        }
    });
    let region = of_regions.then(|| [Column::number("id"), Column::text("name")]);
    ["x", "y"].map(Column::number).into_iter().chain(named).chain(region.into_iter().flatten()).collect()
}

fn matching_cells(condition: &Expression<LayerTest>, subjects: &[Subject], size: Size) -> Grid<bool> {
    let width = size.width as usize;
    let mut mask = Grid::filled(size, false);
    let buffers = || (vec![vec![EMPTY; width]; subjects.len()], vec![Truth::No; width]);
    mask.values_mut().par_chunks_mut(width).enumerate().for_each_init(
        buffers,
        |(columns, truths), (y, row)| {
            for (subject, column) in subjects.iter().zip(columns.iter_mut()) {
                subject.data.values.fill_row(Cell::new(0, y as u32), column);
            }
            condition.evaluate(truths, &|test, out| test.answer(columns, out));
            row.iter_mut().zip(truths).for_each(|(matches, truth)| *matches = *truth == Truth::Yes);
        },
    );
    mask
}

/// A cell in each matching region. If a layer varies within regions, one matching cell is enough.
fn matching_regions(
    condition: &Expression<LayerTest>,
    subjects: &[Subject],
    regions: &Arc<Regions>,
) -> (Vec<Cell>, Values) {
    let mut witness: Vec<Option<Cell>> = vec![None; usize::from(u16::MAX) + 1];
    let per_region: Option<Vec<Vec<i64>>> =
        subjects.iter().map(|subject| Some(subject.data.values.per_region()?.1.to_vec())).collect();
    if let Some(columns) = per_region {
        let mut truths = vec![Truth::No; columns.first().map_or(0, Vec::len)];
        condition.evaluate(&mut truths, &|test, out| test.answer(&columns, out));
        for (id, region) in regions.iter().filter(|(id, _)| truths[id.index()] == Truth::Yes) {
            witness[id.index()] = Some(region.anchor);
        }
    } else {
        let size = regions.ids().size();
        let mask = matching_cells(condition, subjects, size);
        for y in 0..size.height {
            for ((x, &id), _) in
                (0..).zip(regions.ids().row(y)).zip(mask.row(y)).filter(|&(_, &matches)| matches)
            {
                witness[usize::from(id)].get_or_insert(Cell::new(x, y));
            }
        }
    }
    let matches = |id: RegionId| regions.get(id).and(witness[id.index()]);
    (
        regions.iter().filter_map(|(id, _)| matches(id)).collect(),
        Values::of_regions(regions, |id| Some(matches(id).is_some())),
    )
}

fn lighting(mask: Values, condition: &str) -> Vec<Arc<Layer>> {
    let others = Category::new("0", Colour::hex(0x0B0D10).with_alpha(165)).label("No match");
    let matches = Category::new("1", Colour::WHITE.with_alpha(1)).label(condition);
    vec![
        mask_layer("matches", "Find", mask.clone(), vec![others, matches]),
        outline_layer(mask, Colour::WHITE),
    ]
}

pub(super) fn mask_layer(id: &str, title: &str, mask: Values, categories: Vec<Category>) -> Arc<Layer> {
    Arc::new(Layer::new(id, title, "", move || LayerData::new(mask.clone(), categories.clone())))
}

/// It has no title, which keeps it out of legends.
pub(super) fn outline_layer(mask: Values, colour: Colour) -> Arc<Layer> {
    let outline = move || {
        LayerData::new(mask.clone(), Numbers::new(Ramp::Greys).range(0, 1)).drawing(Drawing::Outline(colour))
    };
    Arc::new(Layer::new("outline", "", "", outline))
}
