//! What the colours mean, and how much of the map each has.

use super::palette::{Heat, Palette};
use crate::document::{Colour, Drawing, Glyph, Layer, LayerData, Ramp, Scale, Tally};
use crate::grid::Geometry;

/// A heat map with more values than this is listed in ranges.
const MOST_SINGLE_VALUES: usize = 16;
const RANGES: i64 = 8;

#[derive(Clone, Debug)]
pub struct Legend {
    pub id: String,
    pub title: String,
    /// What the counts count: "square", "province".
    pub noun: &'static str,
    /// The layer is what the user came for, or turned on.
    pub leads: bool,
    pub entries: Vec<LegendEntry>,
    /// The ramp and its ends, if the layer is a heat map.
    pub heat: Option<(Ramp, (i64, i64))>,
}

#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub label: String,
    /// The category's key, if the entry is one.
    pub key: Option<String>,
    pub colour: Colour,
    pub glyph: Option<Glyph>,
    pub count: u64,
    /// The lowest and highest value that the entry stands for.
    pub values: (i64, i64),
    /// False while another entry is singled out.
    pub selected: bool,
}

impl Legend {
    pub(super) fn new(layer: &Layer, data: &LayerData, palette: &Palette, geometry: &Geometry) -> Self {
        let tally = || data.tally(geometry.size);
        let mut entries = match (&data.drawing, &palette.heat) {
            (Drawing::Outline(_), _) | (Drawing::Tint(_), Some(_)) => Vec::new(),
            (_, Some(heat)) => heat_entries(heat, tally()),
            (_, None) => category_entries(&data.scale, tally()),
        };
        for entry in &mut entries {
            entry.selected = palette.selects(entry.values.0) || palette.selects(entry.values.1);
        }
        let heat = palette.heat.as_ref().filter(|heat| heat.ramp != Ramp::Distinct && !entries.is_empty());
        Self {
            id: layer.id.clone(),
            title: layer.title.clone(),
            leads: layer.featured || !layer.shown || heat.is_some(),
            noun: data.values.per_region().map_or(geometry.noun, |(regions, _)| regions.noun),
            entries,
            heat: heat.map(|heat| (heat.ramp, heat.range)),
        }
    }
}

fn category_entries(scale: &Scale, tally: &Tally) -> Vec<LegendEntry> {
    let entry = |(&value, &count): (&i64, &u64)| {
        let category = scale.category(value).filter(|category| category.colour.alpha > 0)?;
        let (label, glyph) = (category.label.clone(), category.symbol.clone().map(|symbol| symbol.glyph));
        Some(LegendEntry {
            label,
            key: Some(category.key.clone()),
            colour: category.colour,
            glyph,
            count,
            values: (value, value),
            selected: true,
        })
    };
    tally.iter().filter_map(entry).collect()
}

/// The highest values first.
fn heat_entries(heat: &Heat, tally: &Tally) -> Vec<LegendEntry> {
    let counts: Vec<(i64, u64)> =
        tally.iter().map(|(&v, &count)| (v, count)).filter(|&(v, _)| Some(v) != heat.blank).collect();
    let (Some(&(lowest, _)), Some(&(highest, _))) = (counts.first(), counts.last()) else {
        return Vec::new();
    };
    let width = match heat.ramp {
        _ if counts.len() <= MOST_SINGLE_VALUES => 1,
        Ramp::Distinct => return Vec::new(),
        // Values beyond a chosen range all look alike, so they share its first and last entry.
        _ => round_width(highest.min(heat.range.1).saturating_sub(lowest.max(heat.range.0)) / RANGES + 1),
    };
    let (floor, ceiling) = (heat.range.0.min(heat.range.1), heat.range.0.max(heat.range.1));
    let bin = |value: i64| {
        if width == 1 && counts.len() <= MOST_SINGLE_VALUES {
            value
        } else {
            value.clamp(floor, ceiling).div_euclid(width)
        }
    };
    let entry = |members: &[(i64, u64)]| {
        let (low, high) = (members[0].0, members[members.len() - 1].0);
        let label = if low == high { low.to_string() } else { format!("{low} to {high}") };
        let (colour, count) =
            (heat.colour(members[members.len() / 2].0), members.iter().map(|member| member.1).sum());
        LegendEntry { label, key: None, colour, glyph: None, count, values: (low, high), selected: true }
    };
    counts.chunk_by(|a, b| bin(a.0) == bin(b.0)).map(entry).rev().collect()
}

/// The first of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_width(least: i64) -> i64 {
    let widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    widths.into_iter().find(|&width| width >= least).unwrap_or(least)
}

/// 1234567 as "1,234,567".
pub fn thousands(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}
