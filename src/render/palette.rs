//! From a layer's value to its colour.

use epaint::Color32;

use super::LayerView;
use crate::document::{Colour, EMPTY, LayerData, Numbers, Ramp, Scale};
use crate::grid::Size;

/// Around the map.
pub const BACKDROP: Color32 = Color32::from_rgb(0x16, 0x19, 0x1E);
/// Under the layers, where none of them paints.
pub(super) const GROUND: Color32 = Color32::from_rgb(0x2B, 0x2F, 0x36);
/// Lines and lettering that must show on any colour.
pub(super) const INK: Color32 = Color32::from_rgb(0x10, 0x12, 0x16);

pub fn colour32(colour: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(colour.red, colour.green, colour.blue, colour.alpha)
}

/// Black or white, whichever reads better on `background`.
pub(super) fn ink_on(background: Color32) -> Color32 {
    if background.intensity() > 0.52 { INK } else { Color32::WHITE }
}

/// `top`, which is premultiplied, over an opaque colour.
#[inline]
pub(super) fn over(top: Color32, under: Color32) -> Color32 {
    let through = 255 - u32::from(top.a());
    let part = |top: u8, under: u8| top.saturating_add(((u32::from(under) * through + 127) / 255) as u8);
    Color32::from_rgb(part(top.r(), under.r()), part(top.g(), under.g()), part(top.b(), under.b()))
}

/// A heat map's colours, with the user's choices applied.
#[derive(Clone)]
pub(super) struct Heat {
    pub ramp: Ramp,
    pub range: (i64, i64),
    pub blank: Option<i64>,
    steps: Vec<Colour>,
}

impl Heat {
    fn new(numbers: &Numbers, data: &LayerData, view: &LayerView, size: Size) -> Self {
        let ramp = view.ramp.unwrap_or(numbers.ramp);
        let range = view.range.or(numbers.range).unwrap_or_else(|| {
            let mut values = data.tally(size).keys().copied().filter(|&value| Some(value) != numbers.blank);
            let low = values.next().unwrap_or(0);
            (low, values.next_back().unwrap_or(low))
        });
        // The darkest ends would vanish against the ground and the lettering.
        let (gradient, from, to) = match ramp {
            Ramp::Viridis | Ramp::Distinct => (colorous::VIRIDIS, 0.0, 1.0),
            Ramp::Inferno => (colorous::INFERNO, 0.14, 0.97),
            Ramp::Cividis => (colorous::CIVIDIS, 0.0, 1.0),
            Ramp::Greys => (colorous::GREYS, 0.92, 0.0),
            Ramp::Diverging => (colorous::RED_BLUE, 0.0, 1.0),
        };
        let step = |index: u8| gradient.eval_continuous(from + (to - from) * f64::from(index) / 255.0);
        let steps = (0..=255).map(step).map(|colour| Colour::rgb(colour.r, colour.g, colour.b)).collect();
        Self { ramp, range, blank: numbers.blank, steps }
    }

    pub fn colour(&self, value: i64) -> Colour {
        let (low, high, number) = (self.range.0 as f64, self.range.1 as f64, value as f64);
        let share = match self.ramp {
            _ if Some(value) == self.blank => return Colour::CLEAR,
            Ramp::Distinct => return Colour::distinct((value.unsigned_abs() % 65_521) as usize),
            Ramp::Diverging if low < 0.0 || high <= 0.0 => {
                0.5 + 0.5 * number / low.abs().max(high.abs()).max(1.0)
            }
            _ if low == high => 1.0,
            _ => (number - low) / (high - low),
        };
        self.steps[(share.clamp(0.0, 1.0) * 255.0).round() as usize]
    }
}

/// The colours of one layer as it is being shown.
#[derive(Clone)]
pub(super) struct Palette {
    pub heat: Option<Heat>,
    categories: Vec<Colour>,
    only: Option<(i64, i64)>,
    pub opacity: f32,
    /// What is left of the values outside `only`: a base stays faintly there, to find one's way by.
    muted: f32,
}

impl Palette {
    pub fn new(data: &LayerData, view: &LayerView, size: Size, is_base: bool) -> Self {
        let (heat, categories) = match &data.scale {
            Scale::Numbers(numbers) => (Some(Heat::new(numbers, data, view, size)), Vec::new()),
            Scale::Categories(categories) => {
                (None, categories.iter().map(|category| category.colour).collect())
            }
        };
        Self {
            heat,
            categories,
            only: view.only,
            opacity: view.opacity,
            muted: if is_base { 0.14 } else { 0.0 },
        }
    }

    /// Greys and darkens the categories by `share`, so that a heat map stands out from them.
    pub fn recede(&mut self, share: f32) {
        for colour in &mut self.categories {
            let grey = (colour32(colour.with_alpha(255)).intensity() * 110.0) as u8 + 18;
            *colour = colour.mix(Colour::rgb(grey, grey, grey + 6).with_alpha(colour.alpha), share);
        }
    }

    /// The value's own colour, as the legend shows it.
    pub fn colour(&self, value: i64) -> Colour {
        match &self.heat {
            _ if value == EMPTY => Colour::CLEAR,
            Some(heat) => heat.colour(value),
            None => self.categories.get(value as usize).copied().unwrap_or(Colour::CLEAR),
        }
    }

    pub fn selects(&self, value: i64) -> bool {
        self.only.is_none_or(|(low, high)| (low..=high).contains(&value))
    }

    /// `colour` as it is laid on the map for a cell of this value.
    pub fn apply(&self, colour: Colour, value: i64) -> Color32 {
        colour32(colour).gamma_multiply(self.opacity * if self.selects(value) { 1.0 } else { self.muted })
    }
}
