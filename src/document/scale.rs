//! What a layer's values mean: amounts on a colour ramp, or categories.

use super::{Colour, Feature, Glyph, Symbol};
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
    /// What the legend puts after a value: "pixels".
    pub unit: &'static str,
    pub names: Names,
}

/// What numbers stand for, so that a condition can say `owner = romans`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Names {
    #[default]
    None,
    /// Each of these numbers has a name.
    Values(Vec<(i64, String)>),
    /// A number is a set: it has each name whose bits it holds.
    Bits(Vec<(i64, String)>),
}

impl Names {
    pub fn all(&self) -> &[(i64, String)] {
        match self {
            Self::None => &[],
            Self::Values(names) | Self::Bits(names) => names,
        }
    }

    /// The names that the number has.
    pub fn of(&self, number: i64) -> impl Iterator<Item = &str> {
        let is_set = matches!(self, Self::Bits(_));
        let has = move |named: i64| if is_set { number & named == named } else { number == named };
        self.all().iter().filter(move |(named, _)| has(*named)).map(|(_, name)| name.as_str())
    }
}

impl Numbers {
    pub fn new(ramp: Ramp) -> Self {
        Self { ramp, range: None, blank: None, unit: "", names: Names::None }
    }

    pub fn range(self, low: i64, high: i64) -> Self {
        Self { range: Some((low, high)), ..self }
    }

    pub fn blank(self, value: i64) -> Self {
        Self { blank: Some(value), ..self }
    }

    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub fn names(self, names: Names) -> Self {
        Self { names, ..self }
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
    /// What it is on the land. If it has any, the renderer draws those in place of a filled cell.
    pub features: Vec<Feature>,
    /// What a condition may call it besides its key and label, such as each member of a set.
    pub names: Vec<String>,
}

impl Category {
    /// A category whose label is its key, in words.
    pub fn new(key: impl Into<String>, colour: Colour) -> Self {
        let key = key.into();
        Self {
            label: title_of(&key),
            key,
            colour,
            symbol: None,
            pattern: None,
            features: Vec::new(),
            names: Vec::new(),
        }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn symbol(self, symbol: impl Into<Symbol>) -> Self {
        Self { symbol: Some(symbol.into()), ..self }
    }

    pub fn feature(mut self, feature: impl Into<Feature>) -> Self {
        self.features.push(feature.into());
        self
    }

    pub fn names<N: Into<String>>(self, names: impl IntoIterator<Item = N>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self }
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
