//! From a layer's value to its look.

use std::collections::HashSet;

use epaint::Color32;

use super::land::{BARE, Land, Manner};
use super::stack::{LayerStyle, Only};
use super::theme::{PAPER, colour32};
use crate::document::{Category, Colour, Drawing, EMPTY, LayerData, Numbers, Ramp, Scale};
use crate::grid::Size;

/// A heat map's colours, with the user's choices applied.
#[derive(Clone, Debug)]
pub struct Heat {
    pub ramp: Ramp,
    pub range: (i64, i64),
    pub(super) blank: Option<i64>,
    steps: Vec<Color32>,
}

impl Heat {
    pub fn new(ramp: Ramp, range: (i64, i64), blank: Option<i64>) -> Self {
        // The darkest ends would vanish against the ground and the lettering.
        let (gradient, from, to) = match ramp {
            Ramp::Viridis | Ramp::Distinct => (colorous::VIRIDIS, 0.0, 1.0),
            Ramp::Inferno => (colorous::INFERNO, 0.16, 0.95),
            Ramp::Cividis => (colorous::CIVIDIS, 0.0, 1.0),
            Ramp::Greys => (colorous::GREYS, 0.92, 0.0),
            Ramp::Diverging => (colorous::RED_BLUE, 0.04, 0.96),
        };
        let step = |index: u8| match (ramp, f64::from(index) / 255.0) {
            // Blue would look like a flood.
            (Ramp::Diverging, share @ 0.5..) => {
                colorous::PURPLE_GREEN.eval_continuous(0.5 - (share - 0.5) * 0.72)
            }
            (_, share) => gradient.eval_continuous(from + (to - from) * share),
        };
        let steps = (0..=255).map(step).map(|colour| Color32::from_rgb(colour.r, colour.g, colour.b));
        Self { ramp, range, blank, steps: steps.collect() }
    }

    fn of(numbers: &Numbers, data: &LayerData, style: &LayerStyle, size: Size) -> Self {
        let range = style.range.or(numbers.range).unwrap_or_else(|| {
            let mut values = data.tally(size).keys().copied().filter(|&value| Some(value) != numbers.blank);
            let low = values.next().unwrap_or(0);
            (low, values.next_back().unwrap_or(low))
        });
        Self::new(style.ramp.unwrap_or(numbers.ramp), range, numbers.blank)
    }

    /// How far along the ramp the value is, from 0 to 1.
    pub(super) fn share(&self, value: i64) -> f32 {
        let (low, high) = (self.range.0 as f64, self.range.1 as f64);
        let share = match self.ramp {
            Ramp::Diverging if low < 0.0 || high <= 0.0 => {
                0.5 + 0.5 * self.magnitude(value) * value.signum() as f64
            }
            _ if low == high => 1.0,
            _ => (value as f64 - low) / (high - low),
        };
        share.clamp(0.0, 1.0) as f32
    }

    /// How far the value is from zero, from 0 to 1. Each side of zero has its own end.
    fn magnitude(&self, value: i64) -> f64 {
        let end = if value < 0 { self.range.0 } else { self.range.1 };
        (value as f64 / end as f64).abs().min(1.0) * f64::from(value != 0)
    }

    pub fn colour(&self, value: i64) -> Color32 {
        match self.ramp {
            _ if Some(value) == self.blank => Color32::TRANSPARENT,
            Ramp::Distinct => colour32(Colour::distinct((value.unsigned_abs() % 65_521) as usize)),
            _ => self.steps[(self.share(value) * 255.0).round() as usize],
        }
    }

    /// The colour as a tint that is clear at zero. Small values skip the palest part of a diverging ramp.
    fn tint(&self, value: i64) -> Color32 {
        let magnitude = self.magnitude(value) as f32;
        let colour = match self.ramp {
            _ if value == 0 => return Color32::TRANSPARENT,
            Ramp::Diverging if Some(value) != self.blank => {
                self.steps[(127.5 + value.signum() as f32 * (45.0 + 82.0 * magnitude)) as usize]
            }
            _ => self.colour(value),
        };
        colour.gamma_multiply(0.25 + 0.75 * magnitude.sqrt())
    }
}

/// The look of each value of one layer as it is being shown.
pub struct Palette {
    pub heat: Option<Heat>,
    /// For each category: its features, or else its flat colour.
    lands: Vec<Land>,
    colours: Vec<Color32>,
    only: Option<(i64, i64)>,
    is_field: bool,
    is_base: bool,
    pub opacity: f32,
}

impl Palette {
    pub fn new(data: &LayerData, style: &LayerStyle, size: Size, manner: Manner, is_base: bool) -> Self {
        let (heat, categories) = match &data.scale {
            Scale::Numbers(numbers) => (Some(Heat::of(numbers, data, style, size)), &[][..]),
            Scale::Categories(categories) => (None, &categories[..]),
        };
        let only = match &style.only {
            Some(Only::Numbers(low, high)) => heat.as_ref().map(|_| (*low, *high)),
            Some(Only::Category(key)) => (0..)
                .zip(categories)
                .find(|(_, category)| category.key == *key)
                .map(|(index, _)| (index, index)),
            None => None,
        };
        let (lands, colours) = looks(categories, manner, is_base);
        let is_field = matches!(data.drawing, Drawing::Field) && !style.heat_map;
        Self { heat, lands, colours, only, is_field, is_base, opacity: style.opacity }
    }

    pub fn selects(&self, value: i64) -> bool {
        self.only.is_none_or(|(low, high)| (low..=high).contains(&value))
    }

    /// The value's own colour, as the legend shows it.
    pub fn colour(&self, value: i64) -> Color32 {
        match &self.heat {
            _ if value == EMPTY => Color32::TRANSPARENT,
            Some(heat) if self.is_field => heat.tint(value),
            Some(heat) => heat.colour(value),
            None => self.colours.get(value as usize).copied().unwrap_or_default(),
        }
    }

    /// `colour` as it is laid on the map for this value. What a base leaves out stays faintly there, to
    /// find one's way by.
    pub fn apply(&self, colour: Color32, value: i64) -> Color32 {
        let left_out = if self.is_base { 0.2 } else { 0.0 };
        colour.gamma_multiply(self.opacity * if self.selects(value) { 1.0 } else { left_out })
    }

    pub fn laid(&self, value: i64) -> Color32 {
        self.apply(self.colour(value), value)
    }

    pub fn own_land(&self, value: i64) -> Land {
        self.lands.get(value as usize).copied().unwrap_or_default()
    }

    /// What the value adds to its cell's land.
    pub fn land(&self, value: i64) -> Land {
        let own = self.own_land(value);
        let mut land = match self.selects(value) && self.opacity > 0.0 {
            true => own,
            false => Land { ground: own.ground.filter(|_| self.is_base), ..Land::default() },
        };
        land.colour = self.apply(own.colour, value);
        if self.is_base && !land.is_outside() {
            land.colour = BARE.blend(land.colour);
        }
        land
    }

    pub fn has_land(&self) -> bool {
        self.lands.iter().any(|land| *land != Land::default())
    }
}

/// A filled category that would look like an earlier one has its colour changed until it does not.
fn looks(categories: &[Category], manner: Manner, is_base: bool) -> (Vec<Land>, Vec<Color32>) {
    let mut seen = HashSet::new();
    let look = |(index, category): (usize, &Category)| {
        let (mut land, own) = (Land::of(&category.features), colour32(category.colour));
        let is_flat = category.features.is_empty() && category.symbol.is_none();
        if manner == Manner::Atlas && (is_base || !is_flat) && category.symbol.is_none() {
            // Nothing is drawn on a pixel, so its colour must tell all.
            land = Land {
                colour: if is_base { quiet(own) } else { own },
                ground: land.ground,
                ..Land::default()
            };
        } else if is_flat || (is_base && land.ground.is_none() && category.symbol.is_none()) {
            land.colour = own;
        }
        for attempt in 0..8 {
            if land.colour.a() == 0 || category.symbol.is_some() || seen.insert(land) {
                break;
            }
            let other = colour32(Colour::distinct(index + attempt * 3)).gamma_multiply_u8(land.colour.a());
            land.colour = land.colour.lerp_to_gamma(other, if land.is_water() { 0.12 } else { 0.25 });
        }
        let colour = if land.colour.a() > 0 && category.symbol.is_none() { land.colour } else { own };
        (if is_flat && !is_base { Land::default() } else { land }, colour)
    };
    categories.iter().enumerate().map(look).unzip()
}

/// An atlas's fill: neither so loud nor so dark that names, borders and overlays are lost on it.
fn quiet(colour: Color32) -> Color32 {
    if !colour.is_opaque() {
        return colour;
    }
    let parts = [colour.r(), colour.g(), colour.b()].map(f32::from);
    let chroma = parts.into_iter().fold(0.0, f32::max) - parts.into_iter().fold(255.0, f32::min);
    let grey = Color32::from_gray((colour.intensity() * 255.0) as u8);
    let calm = colour.lerp_to_gamma(grey, (1.0 - 62.0 / chroma.max(62.0)) * 0.8);
    calm.lerp_to_gamma(PAPER, 0.14 + (0.5 - colour.intensity()).max(0.0) * 0.4)
}
