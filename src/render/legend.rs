//! What the colours mean, and how much of the picture each has.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use epaint::{Color32, Rect};

use super::art::Art;
use super::land::{Land, Manner, family_colour};
use super::palette::Heat;
use super::picture::{Picture, Shown};
use super::stack::Only;
use super::theme::{INK, PLANNED, colour32, hex, ink_on};
use crate::document::words::{plural, thousands};
use crate::document::{
    Category, Colour, Drawing, EMPTY, Family, Glyph, Icon, LayerData, Mark, Ramp, Scale, Tally, Values,
};
use crate::grid::{Cell, MapPoint};

/// A heat map with more values than this is listed in ranges.
const MOST_SINGLE_VALUES: usize = 16;
const RANGES: i64 = 8;
/// What a see-through colour is shown on.
const SAMPLE_GROUND: Color32 = hex(0xD9DCC6);

#[derive(Clone, Debug)]
pub struct Legend {
    pub id: String,
    /// With the unit, if there is one: "Height (feet)".
    pub title: String,
    /// What the counts count: "squares", "provinces".
    pub counts: String,
    /// The layer is what the user came for, or turned on.
    pub leads: bool,
    pub entries: Vec<LegendEntry>,
    /// The ramp and its ends, if the layer is of amounts.
    pub heat: Option<(Ramp, (i64, i64))>,
    /// Whether it has another look besides the plain heat map.
    pub has_two_looks: bool,
}

#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub label: String,
    pub swatch: Art,
    pub count: u64,
    /// What singles it out, if anything can.
    pub only: Option<Only>,
    /// False while another entry is singled out.
    pub selected: bool,
}

impl Picture {
    /// Those that have entries, the answer first. They count what lies in `frame`, a part of the plane, or
    /// else the whole map.
    pub fn legends(&self, frame: Option<Rect>) -> Vec<Legend> {
        let frame = frame.filter(|frame| !frame.contains_rect(self.figure.plane().extent(self.geometry())));
        let mut layers: Vec<_> = self.layers.iter().enumerate().collect();
        // Of those that lead, the eye goes to the topmost; among the rest, the base matters most.
        layers.sort_by_key(|&(index, layer)| match self.leads(layer) {
            true => (!self.is_answer(layer), -(index as isize)),
            false => (true, index as isize + 1),
        });
        let legends = layers.into_iter().map(|(_, layer)| self.legend(layer, frame));
        legends.chain([self.planned_buildings(frame)]).filter(|legend| !legend.entries.is_empty()).collect()
    }

    fn leads(&self, layer: &Shown) -> bool {
        let is_extra = layer.is_extra;
        match &self.figure.answer {
            Some(answer) if self.figure.layers.shows(answer) => {
                is_extra || self.is_answer(layer) || layer.has_amounts() || layer.always_leads
            }
            _ => is_extra || layer.is_featured || layer.has_amounts(),
        }
    }

    fn legend(&self, layer: &Shown, frame: Option<Rect>) -> Legend {
        let data = &layer.data;
        let mut noun = data.values.per_region().map_or(self.geometry().noun, |(regions, _)| regions.noun);
        let has_buildings = data
            .marks
            .iter()
            .any(|mark| matches!(mark, Mark::Building { family, .. } if !matches!(family, Family::Keyed(_))));
        let entries = match (&data.drawing, &layer.palette.heat) {
            (Drawing::MarksOnly, _) if self.buildings(layer, None).next().is_some() => {
                noun = "building";
                match has_buildings {
                    _ if self.is_seen_through(layer) => Vec::new(),
                    true => self.families(layer, frame),
                    false => self.keyed_buildings(layer, frame),
                }
            }
            (Drawing::Outline(_) | Drawing::Borders(_) | Drawing::Heights { .. }, _)
            | (Drawing::MarksOnly | Drawing::Tint(_), Some(_)) => Vec::new(),
            (Drawing::Tint(tints), None) if let Some(painted) = in_own_colour(data, tints) => {
                self.category_entries(layer, &self.tally(&painted, frame))
            }
            (_, Some(heat)) => heat_entries(layer, heat, &self.tally(data, frame)),
            (_, None) => self.category_entries(layer, &self.tally(data, frame)),
        };
        let heat = layer.palette.heat.as_ref().filter(|heat| heat.ramp != Ramp::Distinct && !has_buildings);
        Legend {
            id: layer.id.clone(),
            title: match &data.scale {
                Scale::Numbers(numbers) if !numbers.unit.is_empty() => {
                    format!("{} ({})", layer.title, numbers.unit)
                }
                _ => layer.title.clone(),
            },
            counts: plural(noun),
            leads: self.leads(layer),
            entries,
            heat: heat.map(|heat| (heat.ramp, heat.range)),
            has_two_looks: matches!(data.drawing, Drawing::Scores | Drawing::Field),
        }
    }

    fn is_in(&self, point: MapPoint, frame: Option<Rect>) -> bool {
        let plane = self.figure.plane();
        frame.is_none_or(|frame| {
            let x = point.x + plane.shift_towards(point.x, frame.center().x);
            frame.contains(plane.plane_from_map(MapPoint::new(x, point.y)))
        })
    }

    /// Counts the cells whose middle is in the frame, or the regions that have one.
    fn tally<'a>(&self, data: &'a LayerData, frame: Option<Rect>) -> Cow<'a, Tally> {
        let (size, values, plane) = (self.geometry().size, &data.values, self.figure.plane());
        let Some(area) = frame else { return Cow::Borrowed(data.tally(size)) };
        let corners = [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()];
        let ys = corners.map(|corner| plane.map_from_plane(corner).y);
        let top = ys.into_iter().fold(f32::INFINITY, f32::min).round() as u32;
        let bottom = (ys.into_iter().fold(0.0, f32::max).round() as u32).min(size.height);
        let (mut tally, mut ids, mut row) = (Tally::new(), BTreeSet::new(), Vec::new());
        let mut spans = Vec::new();
        for y in top..bottom {
            // In the straight view every row has the same spans.
            if y == top || plane.projection == super::camera::Projection::Turned {
                let columns: Vec<u32> =
                    (0..size.width).filter(|&x| self.is_in(Cell::new(x, y).centre(), frame)).collect();
                spans = columns.chunk_by(|a, b| a + 1 == *b).map(|span| (span[0], span.len())).collect();
            }
            for &(left, length) in &spans {
                if let Some((regions, _)) = values.per_region() {
                    ids.extend(
                        regions.ids().row(y)[left as usize..][..length]
                            .chunk_by(|a, b| a == b)
                            .map(|run| run[0]),
                    );
                    continue;
                }
                row.resize(length, EMPTY);
                values.fill_row(Cell::new(left, y), &mut row);
                row.chunk_by(|a, b| a == b)
                    .for_each(|run| *tally.entry(run[0]).or_default() += run.len() as u64);
            }
        }
        if let Some((regions, by_id)) = values.per_region() {
            let present = regions.iter().filter(|(id, _)| ids.contains(&id.0));
            present.for_each(|(id, _)| *tally.entry(by_id[id.index()]).or_default() += 1);
        }
        tally.remove(&EMPTY);
        Cow::Owned(tally)
    }

    fn category_entries(&self, layer: &Shown, tally: &Tally) -> Vec<LegendEntry> {
        let entry = |(&value, &count): (&i64, &u64)| {
            let category = layer.data.scale.category(value).filter(|category| category.colour.alpha > 0)?;
            let land = layer.palette.own_land(value);
            (!land.is_outside()).then(|| LegendEntry {
                label: category.label.clone(),
                swatch: self.swatch(category, land, layer.palette.colour(value), &layer.data.drawing),
                count,
                only: Some(Only::Category(category.key.clone())),
                selected: layer.palette.selects(value),
            })
        };
        tally.iter().filter_map(entry).collect()
    }

    fn swatch(&self, category: &Category, land: Land, colour: Color32, drawing: &Drawing) -> Art {
        let symbol = category.symbol.as_ref().map(|symbol| match (&symbol.glyph, drawing) {
            (&Glyph::Icon(icon), Drawing::MarksOnly) => Art::Seal(icon, colour),
            (glyph, _) => Art::of(glyph, colour),
        });
        let outlined = |tint| {
            let (line, inside) = (colour32(category.colour.with_alpha(255)), SAMPLE_GROUND.blend(tint));
            Art::Stack(vec![(Art::Square(line), 100), (Art::Square(inside), 66)])
        };
        match symbol {
            _ if matches!(drawing, Drawing::Tint(_)) => {
                Art::Square(SAMPLE_GROUND.blend(colour32(category.colour)))
            }
            _ if !category.features.is_empty() => {
                Art::Stack(land.sample(self.manner).into_iter().chain(symbol.map(|art| (art, 72))).collect())
            }
            Some(art @ Art::Glyph(..)) => Art::Stack(vec![(Art::Square(hex(0x9DA68E)), 100), (art, 74)]),
            Some(art) => art,
            // Faint tints differ too little without their outline.
            None if colour.a() < 100 => outlined(colour),
            None if matches!(drawing, Drawing::Territory) && self.manner != Manner::Atlas => {
                outlined(colour.gamma_multiply(0.3))
            }
            None => Art::Square(SAMPLE_GROUND.blend(colour)),
        }
    }

    fn buildings<'a>(&'a self, layer: &'a Shown, frame: Option<Rect>) -> impl Iterator<Item = Building<'a>> {
        layer.data.marks.iter().filter_map(move |mark| match mark {
            Mark::Building { footprint, family, icon, name, planned }
                if self.is_in(footprint.centre(), frame) =>
            {
                let value = layer.data.values.get(Cell::new(footprint.left, footprint.top));
                Some(Building { value, family: *family, icon: *icon, name, planned: *planned })
            }
            _ => None,
        })
    }

    fn families(&self, layer: &Shown, frame: Option<Rect>) -> Vec<LegendEntry> {
        let families = self.buildings(layer, frame).map(|building| match building.family {
            Family::House(_) => Family::House(45),
            other => other,
        });
        counted(families.map(|family| (family.name(), Art::Square(family_colour(family)))))
    }

    /// The buildings by their category and, if they are the answer, by what their icons say.
    fn keyed_buildings(&self, layer: &Shown, frame: Option<Rect>) -> Vec<LegendEntry> {
        let mut tally = Tally::new();
        self.buildings(layer, frame)
            .filter_map(|it| it.value)
            .for_each(|it| *tally.entry(it).or_default() += 1);
        let has_own_symbol = |value| layer.data.scale.category(value).is_some_and(|it| it.symbol.is_some());
        let told = self.buildings(layer, frame).filter(|it| {
            self.is_answer(layer) && !it.name.is_empty() && !it.value.is_some_and(has_own_symbol)
        });
        let icons = counted(told.map(|it| (it.name, Art::Token(it.icon, INK))));
        [self.category_entries(layer, &tally), icons].concat()
    }

    /// What it takes to build the user's plan.
    fn planned_buildings(&self, frame: Option<Rect>) -> Legend {
        let planned =
            self.layers.iter().flat_map(|layer| self.buildings(layer, frame)).filter(|it| it.planned);
        let entries = counted(planned.map(|Building { family, icon, name, .. }| {
            let colour = family_colour(family);
            let icon = Art::Icon(icon.into(), ink_on(colour));
            (name, Art::Stack(vec![(Art::Square(PLANNED), 100), (Art::Square(colour), 84), (icon, 62)]))
        }));
        let (id, title, counts) = ("planned-buildings".into(), "To build".into(), "buildings".into());
        Legend { id, title, counts, leads: true, entries, heat: None, has_two_looks: false }
    }
}

/// The regions that a tint paints in their category's colour. The others, such as seas, are no part of its legend.
fn in_own_colour(data: &LayerData, tints: &Values) -> Option<LayerData> {
    let ((regions, values), (_, tints)) = data.values.per_region().zip(tints.per_region())?;
    let painted = Values::of_regions(regions, |id| {
        let (value, tint) = (values[id.index()], Colour::unpack(tints[id.index()]));
        data.scale.category(value).is_some_and(|category| category.colour == tint).then_some(value)
    });
    Some(LayerData::new(painted, data.scale.clone()))
}

struct Building<'a> {
    value: Option<i64>,
    family: Family,
    icon: Icon,
    name: &'a str,
    planned: bool,
}

/// An entry for each name, the commonest first.
fn counted<'a>(things: impl Iterator<Item = (&'a str, Art)>) -> Vec<LegendEntry> {
    let mut entries = BTreeMap::new();
    for (name, swatch) in things {
        let first = || LegendEntry { label: name.into(), swatch, count: 0, only: None, selected: true };
        entries.entry(name).or_insert_with(first).count += 1;
    }
    let mut entries: Vec<_> = entries.into_values().collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.count));
    entries
}

/// The highest values first.
fn heat_entries(layer: &Shown, heat: &Heat, tally: &Tally) -> Vec<LegendEntry> {
    let counts: Vec<(i64, u64)> = tally
        .iter()
        .map(|(&value, &count)| (value, count))
        .filter(|&(value, _)| Some(value) != heat.blank)
        .collect();
    let (Some(&(lowest, _)), Some(&(highest, _))) = (counts.first(), counts.last()) else {
        return Vec::new();
    };
    let width = match heat.ramp {
        _ if counts.len() <= MOST_SINGLE_VALUES => 1,
        Ramp::Distinct => return Vec::new(),
        _ => round_width(highest.min(heat.range.1).saturating_sub(lowest.max(heat.range.0)) / RANGES + 1),
    };
    let (floor, ceiling) = (heat.range.0.min(heat.range.1), heat.range.0.max(heat.range.1));
    // Values beyond the range all look alike, so they share its first and last entry. A field's zero stands alone.
    let is_field = matches!(layer.data.drawing, Drawing::Field);
    let bin = |value: i64| match heat.ramp {
        Ramp::Distinct => (value, false),
        _ => (value.clamp(floor, ceiling).div_euclid(width), is_field && value == 0),
    };
    let entry = |members: &[(i64, u64)]| {
        let (low, high) = (members[0].0, members[members.len() - 1].0);
        let colour = layer.palette.colour(members[members.len() / 2].0);
        let names: Vec<&str> = match &layer.data.scale {
            Scale::Numbers(numbers) if low == high => numbers.names.of(low).collect(),
            _ => Vec::new(),
        };
        LegendEntry {
            label: match low == high {
                true if names.is_empty() => thousands(low),
                true => names.join(", "),
                false => format!("{} to {}", thousands(low), thousands(high)),
            },
            swatch: match layer.has_badges() {
                true => Art::Stack(vec![(Art::Badge(String::new(), INK.blend(colour)), 86)]),
                false => Art::Square(SAMPLE_GROUND.blend(colour)),
            },
            count: members.iter().map(|member| member.1).sum(),
            only: Some(Only::Numbers(low, high)),
            selected: layer.palette.selects(low) || layer.palette.selects(high),
        }
    };
    counts.chunk_by(|a, b| bin(a.0) == bin(b.0)).map(entry).rev().collect()
}

/// The first of 1, 2, 5, 10, 20, … that is at least `least`.
pub(super) fn round_width(least: i64) -> i64 {
    let widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    widths.into_iter().find(|&width| width >= least).unwrap_or(least)
}
