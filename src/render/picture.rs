//! A figure's layers, worked out and ready to draw.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kurbo::Rect;

use super::figure::Figure;
use super::land::{Land, Manner};
use super::marks;
use super::palette::Palette;
use super::stack::LayerStyle;
use crate::document::{
    Colour, Document, Drawing, Glyph, Layer, LayerData, Mark, PlaceKind, Progress, Ramp, Scale, Spot, Values,
};
use crate::error::Result;
use crate::grid::{Cell, Geometry, Side};

/// Marks what-if edits, on the map and off it.
pub const EDITED: Colour = Colour::hex(0xFF3DF0);
/// How many of a layer's best cells may have a badge from afar.
const MOST_BEST: usize = 60;

/// One layer of a picture.
pub(super) struct Shown {
    pub id: String,
    pub title: String,
    pub data: Arc<LayerData>,
    pub palette: Palette,
    pub heat_map: bool,
    /// The user turned it on, or the game features it.
    pub is_featured: bool,
    /// The game features it.
    pub always_leads: bool,
    /// It is not the document's own, but a search's matches, a comparison or the user's edits.
    pub is_extra: bool,
    /// The part of the map that each mark lies on.
    pub mark_bounds: Vec<Rect>,
    /// The highest scores, the best first.
    pub best: Vec<(Cell, i64)>,
}

impl Shown {
    /// Whether its values colour the land, under whatever stands there.
    pub fn is_tint(&self) -> bool {
        match self.data.drawing {
            Drawing::Tint(_) | Drawing::Field | Drawing::Scores => true,
            Drawing::Fill => self.palette.heat.is_some(),
            _ => false,
        }
    }

    /// Whether its numbers are amounts that are worth writing into cells.
    pub fn has_amounts(&self) -> bool {
        matches!(self.data.drawing, Drawing::Fill | Drawing::Field | Drawing::Scores)
            && self.palette.heat.as_ref().is_some_and(|heat| heat.ramp != Ramp::Distinct)
            && self.data.values.per_region().is_none()
    }

    pub fn has_badges(&self) -> bool {
        matches!(self.data.drawing, Drawing::Scores) && self.has_amounts() && !self.heat_map
    }

    /// Whether its amounts cover the land, so that what stands there must let them through.
    pub fn is_wash(&self) -> bool {
        self.has_amounts() && !self.has_badges() && (self.heat_map || !self.data.is_faint)
    }

    pub fn gives_land(&self) -> bool {
        matches!(self.data.drawing, Drawing::Fill) && self.palette.has_land()
    }

    /// Whether "show only" leaves the mark in.
    pub fn selects(&self, mark: &Mark) -> bool {
        let value = marks::cell_of(mark).and_then(|cell| self.data.values.get(cell));
        self.palette.opacity > 0.0 && value.is_none_or(|value| self.palette.selects(value))
    }
}

pub struct Picture {
    pub figure: Figure,
    pub(super) manner: Manner,
    pub(super) layers: Vec<Shown>,
    /// Cities, which routes run into.
    pub(super) cities: HashSet<Cell>,
    /// For each corner of a cell that a river touches, the ways that it runs from there.
    pub(super) river_corners: HashMap<(i32, i32), Vec<(i32, i32)>>,
}

impl Picture {
    pub fn new(figure: &Figure, progress: &Progress) -> Result<Self> {
        let document = &figure.document;
        let mut picture = Self {
            figure: figure.clone(),
            manner: Manner::of(document),
            layers: Vec::new(),
            cities: HashSet::new(),
            river_corners: HashMap::new(),
        };
        for style in &figure.layers.layers {
            picture.add(document.layer(&style.id)?, style, progress)?;
        }
        // No view can hide edits: a what-if must never pass for the game's own map.
        for layer in figure.extras.iter().map(Arc::as_ref).chain(&edits_layer(document)) {
            picture.add(layer, &LayerStyle::of(layer), progress)?;
        }
        Ok(picture)
    }

    pub fn geometry(&self) -> &Geometry {
        &self.figure.document.geometry
    }

    fn add(&mut self, layer: &Layer, style: &LayerStyle, progress: &Progress) -> Result<()> {
        progress.check()?;
        let (data, size, plane) = (layer.data(progress)?, self.geometry().size, self.figure.plane());
        let mut shown = Shown {
            id: layer.id.clone(),
            title: layer.title.clone(),
            palette: Palette::new(&data, style, size, self.manner, self.layers.is_empty()),
            heat_map: style.heat_map || !self.figure.values,
            is_featured: layer.featured || !layer.shown,
            always_leads: layer.featured,
            is_extra: self.layers.len() >= self.figure.layers.layers.len(),
            mark_bounds: data.marks.iter().map(|mark| marks::bounds(mark, plane)).collect(),
            best: Vec::new(),
            data,
        };
        if shown.has_badges() {
            let scored = size.cells().filter_map(|cell| Some((cell, shown.data.values.get(cell)?)));
            let mut best: Vec<_> = scored.filter(|&(_, value)| shown.palette.laid(value).a() > 0).collect();
            let ranks: HashMap<Cell, usize> = shown.data.ranking.iter().copied().zip(0..).collect();
            best.sort_by_key(|(cell, value)| {
                (Reverse(*value), ranks.get(cell).copied().unwrap_or(usize::MAX))
            });
            let top = best.first().map_or(0, |&(_, value)| value);
            best.retain(|&(_, value)| value >= top - top.abs() / 16);
            best.truncate(MOST_BEST);
            shown.best = best;
        }
        for mark in shown.data.marks.iter().filter(|_| style.opacity > 0.0) {
            match *mark {
                Mark::Place { cell, kind: PlaceKind::City { .. }, .. } => drop(self.cities.insert(cell)),
                Mark::River { cell, side } => self.add_river(cell, side),
                _ => {}
            }
        }
        self.layers.push(shown);
        Ok(())
    }

    fn add_river(&mut self, cell: Cell, side: Side) {
        let wrap = self.figure.plane().wrap;
        let [from, to] = marks::side_of(cell, side).map(|point| (point.x as i32, point.y as i32));
        for ((x, y), other) in [(from, to), (to, from)] {
            let ways = self.river_corners.entry((wrap.map_or(x, |width| x % width as i32), y)).or_default();
            let way = (other.0 - x, other.1 - y);
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
    }

    pub(super) fn land_at(&self, cell: Cell) -> Land {
        let lands = self.layers.iter().filter(|layer| layer.gives_land());
        let lands = lands.filter_map(|layer| Some(layer.palette.land(layer.data.values.get(cell)?)));
        lands.fold(Land::default(), Land::under)
    }

    pub(super) fn is_explored(&self, cell: Cell) -> bool {
        self.figure.document.explored.as_ref().is_none_or(|explored| explored[cell])
    }

    /// Whether the layer's buildings are only outlined.
    pub(super) fn is_seen_through(&self, layer: &Shown) -> bool {
        !self.is_answer(layer) && self.layers.iter().any(Shown::is_wash)
    }

    /// Whether an icon or a badge stands in the cell.
    pub(super) fn has_token(&self, cell: Cell) -> bool {
        self.layers.iter().any(|layer| {
            let Some(value) = layer.data.values.get(cell).filter(|&it| layer.palette.laid(it).a() > 0) else {
                return false;
            };
            let symbol = layer.data.scale.category(value).and_then(|category| category.symbol.as_ref());
            layer.has_badges()
                || symbol.is_some_and(|it| it.spot == Spot::Centre && matches!(it.glyph, Glyph::Icon(_)))
        })
    }

    pub(super) fn is_answer(&self, layer: &Shown) -> bool {
        self.figure.answer.as_ref() == Some(&layer.id)
    }
}

fn edits_layer(document: &Document) -> Option<Layer> {
    let (edited, regions) = (document.edited.clone(), document.regions.clone());
    let make = move || {
        let values = match &regions {
            Some(regions) => {
                Values::of_regions(regions, |id| Some(edited.iter().any(|&cell| regions.ids()[cell] == id.0)))
            }
            None => {
                let edited: HashSet<_> = edited.iter().copied().collect();
                Values::of_cells(move |cell| edited.contains(&cell))
            }
        };
        LayerData::new(values, Scale::flag("Edited, not in the file", EDITED, Some(Glyph::Frame.into())))
    };
    (!document.edited.is_empty()).then(|| Layer::new("what-if", "What if", "", make))
}
