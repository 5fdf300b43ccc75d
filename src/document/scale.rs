//! What a layer's values mean: amounts on a colour ramp, or categories.

use super::{Colour, Glyph, Symbol};
use crate::input::{Keyed, keyed_enum, title_of};

#[derive(Clone, Debug)]
pub enum Scale {
    Numbers(Numbers),
    /// A value is an index into this list.
    Categories(Vec<Category>),
}

keyed_enum! {
    /// The colours of a heat map. All but `Distinct` are readable with any colour vision.
    pub enum Ramp {
        Viridis = "viridis",
        Inferno = "inferno",
        Cividis = "cividis",
        Greys = "greys",
        /// Red below zero, blue above, and pale at zero.
        Diverging = "diverging",
        /// For numbers that are only names, such as ids: each gets a colour unlike its neighbours'.
        Distinct = "distinct",
    }
}

#[derive(Clone, Debug)]
pub struct Numbers {
    pub ramp: Ramp,
    /// The values at the two ends of the ramp; if absent, the lowest and highest on the map.
    pub range: Option<(i64, i64)>,
    /// A value that stands for "nothing here" and is left unpainted.
    pub blank: Option<i64>,
}

impl Numbers {
    pub fn new(ramp: Ramp) -> Self {
        Self { ramp, range: None, blank: None }
    }

    pub fn range(self, low: i64, high: i64) -> Self {
        Self { range: Some((low, high)), ..self }
    }

    pub fn blank(self, value: i64) -> Self {
        Self { blank: Some(value), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Category {
    /// What a dump prints and a query names: lower case, or digits if the game's value is a number.
    pub key: String,
    pub label: String,
    /// [`Colour::CLEAR`] leaves the cell unpainted and keeps the category out of the legend.
    pub colour: Colour,
    /// Drawn in place of a filled cell, once cells are large enough.
    pub symbol: Option<Symbol>,
    /// Drawn faintly on the filled cell, so that terrain can be told by more than its colour.
    pub pattern: Option<Glyph>,
}

impl Category {
    /// A category whose label is its key, in words.
    pub fn new(key: impl Into<String>, colour: Colour) -> Self {
        let key = key.into();
        Self { label: title_of(&key), key, colour, symbol: None, pattern: None }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn symbol(self, symbol: impl Into<Symbol>) -> Self {
        Self { symbol: Some(symbol.into()), ..self }
    }
}

impl Scale {
    /// As [`Self::keyed`], with a pattern on some of the categories.
    pub fn patterned<K: Keyed>(colour: impl Fn(K) -> Colour, pattern: impl Fn(K) -> Option<Glyph>) -> Self {
        let category =
            |&value: &K| Category { pattern: pattern(value), ..Category::new(value.key(), colour(value)) };
        Self::Categories(K::ALL.iter().map(category).collect())
    }

    /// A category for each value of an enum; the layer's values are then [`Keyed::index`].
    pub fn keyed<K: Keyed>(colour: impl Fn(K) -> Colour) -> Self {
        Self::patterned(colour, |_| None)
    }

    /// The categories of a layer of 0 and 1, of which only 1 is drawn.
    pub fn flag(label: &str, colour: Colour, symbol: Option<Symbol>) -> Self {
        let set = Category { symbol, ..Category::new("1", colour).label(label) };
        Self::Categories(vec![Category::new("0", Colour::CLEAR).label("No"), set])
    }

    pub fn category(&self, value: i64) -> Option<&Category> {
        match self {
            Self::Numbers(_) => None,
            Self::Categories(categories) => categories.get(usize::try_from(value).ok()?),
        }
    }

    /// The value as a dump prints it.
    pub fn key(&self, value: i64) -> String {
        self.category(value).map_or_else(|| value.to_string(), |category| category.key.clone())
    }
}

impl From<Numbers> for Scale {
    fn from(numbers: Numbers) -> Self {
        Self::Numbers(numbers)
    }
}

impl From<Vec<Category>> for Scale {
    fn from(categories: Vec<Category>) -> Self {
        Self::Categories(categories)
    }
}
