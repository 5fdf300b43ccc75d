//! What the player tries out: the footprint and the circle in hand, and those placed on the map.

use super::rules::fit::Footprint;
use crate::document::{Choice, Edit, Plan, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::grid::{Cell, CellRect, Geometry};

/// Each is a setting, and the field of the plan's edits.
pub const FOOTPRINT: &str = "footprint";
pub const CIRCLE: &str = "circle";

pub const WIDTH: &str = "footprint-width";
pub const DEPTH: &str = "footprint-depth";
const NAME: &str = "footprint-name";
const RADIUS: &str = "circle-radius";

/// The choice whose measures the user types.
const OWN: &str = "own";
const LONGEST: u32 = 512;
const USUAL_FOOTPRINT: Footprint = Footprint { width: 10, depth: 12 };
const USUAL_RADIUS: u32 = 30;

/// Only the plots that a new game begins with are known. Both include their strips of road.
const PLOTS: [(&str, &str, Footprint); 2] = [
    ("house", "House", Footprint { width: 4, depth: 5 }),
    ("barn", "Barn", Footprint { width: 5, depth: 8 }),
];

/// From the game's mod kit.
const RADII: [(&str, &str, u32); 14] = [
    ("forester", "Forester", 30),
    ("gatherer", "Gatherer", 30),
    ("herbalist", "Herbalist", 30),
    ("hunter", "Hunter", 34),
    ("fishing-dock", "Fishing dock", 14),
    ("market", "Market", 45),
    ("trading-post", "Trading post", 20),
    ("well", "Well", 20),
    ("tavern", "Tavern", 30),
    ("chapel", "Chapel", 35),
    ("cemetery", "Cemetery", 30),
    ("hospital", "Hospital", 30),
    ("mine", "Mine", 30),
    ("quarry", "Quarry", 30),
];

pub fn footprint_choices() -> Vec<Choice> {
    let stock =
        PLOTS.iter().map(|(key, name, plot)| Choice::new(key, format!("{name}, {}", measures(*plot))));
    [Choice::new(OWN, "Your own size")].into_iter().chain(stock).collect()
}

pub fn circle_choices() -> Vec<Choice> {
    let stock = RADII.iter().map(|(key, name, radius)| Choice::new(key, format!("{name}, {radius}")));
    [Choice::new(OWN, "Your own radius")].into_iter().chain(stock).collect()
}

/// "4 × 5".
pub fn measures(footprint: Footprint) -> String {
    format!("{} × {}", footprint.width, footprint.depth)
}

/// Measures have no control while a stock building is chosen.
pub fn settings(given: &Settings) -> Vec<Setting> {
    let is_stock = |id| given.text(id).is_some_and(|choice| choice != OWN);
    let cells = |id, title, about| {
        Setting::new(id, title, about, SettingKind::Integer { min: 1, max: LONGEST.into() })
    };
    let choice =
        |id, title, about, choices| Setting::new(id, title, about, SettingKind::Choice(choices)).default(OWN);
    vec![
        choice(FOOTPRINT, "Footprint", "What to try on the map.", footprint_choices()),
        cells(WIDTH, "Width", "Of your own footprint, in cells from west to east.")
            .default(USUAL_FOOTPRINT.width)
            .hidden(is_stock(FOOTPRINT)),
        cells(DEPTH, "Depth", "Of your own footprint, in cells from north to south.")
            .default(USUAL_FOOTPRINT.depth)
            .hidden(is_stock(FOOTPRINT)),
        Setting::new(NAME, "Name", "What to call your own footprint.", SettingKind::Text)
            .hidden(is_stock(FOOTPRINT)),
        choice(CIRCLE, "Circle", "Whose reach to try on the map.", circle_choices()),
        cells(RADIUS, "Radius", "Of your own circle, in cells.")
            .default(USUAL_RADIUS)
            .hidden(is_stock(CIRCLE)),
        Plan::setting(
            "X,Y:footprint=WIDTHxDEPTH NAME from its north-west corner, and X,Y:circle=RADIUS NAME.",
        ),
    ]
}

/// A measure, and its name, which may be empty.
#[derive(Clone)]
pub struct Named<T> {
    pub measure: T,
    pub name: String,
}

/// The user's settings.
pub struct Trial {
    /// The key of the footprint in hand.
    pub choice: String,
    circle_choice: String,
    own_footprint: Named<Footprint>,
    own_radius: u32,
    pub plots: Vec<Named<CellRect>>,
    pub circles: Vec<Named<(Cell, u32)>>,
}

impl Default for Trial {
    fn default() -> Self {
        Self::unplaced(&Settings::default())
    }
}

impl Trial {
    fn unplaced(given: &Settings) -> Self {
        let measure = Footprint {
            width: given.number(WIDTH).unwrap_or(USUAL_FOOTPRINT.width),
            depth: given.number(DEPTH).unwrap_or(USUAL_FOOTPRINT.depth),
        };
        Self {
            choice: given.text(FOOTPRINT).unwrap_or(OWN).to_owned(),
            circle_choice: given.text(CIRCLE).unwrap_or(OWN).to_owned(),
            own_footprint: Named { measure, name: given.text(NAME).unwrap_or_default().trim().to_owned() },
            own_radius: given.number(RADIUS).unwrap_or(USUAL_RADIUS),
            plots: Vec::new(),
            circles: Vec::new(),
        }
    }

    pub fn new(given: &Settings, geometry: &Geometry) -> Result<Self> {
        let mut trial = Self::unplaced(given);
        for edit in Plan::of(given)?.counting() {
            let cell = geometry.cell(edit.at)?;
            match edit.field.as_str() {
                FOOTPRINT => {
                    let Named { measure, name } =
                        read_footprint(&edit.value).ok_or_else(|| mistake(edit, "4x5"))?;
                    trial
                        .plots
                        .push(Named { measure: CellRect::new(cell, measure.width, measure.depth), name });
                }
                CIRCLE => {
                    let Named { measure, name } =
                        read_circle(&edit.value).ok_or_else(|| mistake(edit, "30"))?;
                    trial.circles.push(Named { measure: (cell, measure), name });
                }
                other => return Err(Error::unknown("field", other, [FOOTPRINT, CIRCLE])),
            }
        }
        Ok(trial)
    }

    /// The settings to type in for the footprint, and for the circle. A stock building has none.
    pub fn typed_settings(&self) -> [&'static [&'static str]; 2] {
        [
            if self.choice == OWN { &[WIDTH, DEPTH, NAME] } else { &[] },
            if self.circle_choice == OWN { &[RADIUS] } else { &[] },
        ]
    }

    pub fn footprint(&self, choice: &str) -> Named<Footprint> {
        stock(&PLOTS, choice).unwrap_or_else(|| self.own_footprint.clone())
    }

    pub fn radius(&self, choice: &str) -> Named<u32> {
        stock(&RADII, choice).unwrap_or(Named { measure: self.own_radius, name: String::new() })
    }
}

fn stock<T: Copy>(list: &[(&str, &str, T)], wanted: &str) -> Option<Named<T>> {
    let &(_, name, measure) = list.iter().find(|(key, ..)| key.eq_ignore_ascii_case(wanted))?;
    Some(Named { measure, name: name.to_owned() })
}

fn mistake(edit: &Edit, example: &str) -> Error {
    Error::usage(format!("`{}` is no {}", edit.value, edit.field)).hint(format!(
        "Write {}:{}={example}, with numbers from 1 to {LONGEST}, and a name after it if you like.",
        edit.at, edit.field
    ))
}

/// The number that the text begins with, and the rest.
fn read_cells(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok().filter(|cells| (1..=LONGEST).contains(cells))?, rest))
}

/// What follows the measure. It stands apart, or else `4.5` would pass for 4.
fn named<T>(measure: T, rest: &str) -> Option<Named<T>> {
    (rest.is_empty() || rest.starts_with(' ')).then(|| Named { measure, name: rest.trim().to_owned() })
}

fn read_footprint(text: &str) -> Option<Named<Footprint>> {
    stock(&PLOTS, text).or_else(|| {
        let (width, rest) = read_cells(text)?;
        let (depth, rest) = read_cells(rest.trim_start().strip_prefix(['x', 'X', '×', '*'])?.trim_start())?;
        named(Footprint { width, depth }, rest)
    })
}

fn read_circle(text: &str) -> Option<Named<u32>> {
    stock(&RADII, text).or_else(|| read_cells(text).and_then(|(radius, rest)| named(radius, rest)))
}

pub fn plot_edit(geometry: &Geometry, Named { measure: plot, name }: &Named<CellRect>) -> Edit {
    let value = format!("{}x{} {name}", plot.width, plot.height);
    Edit::new(geometry.coord(Cell::new(plot.left, plot.top)), FOOTPRINT, value.trim())
}

pub fn circle_edit(
    geometry: &Geometry,
    Named { measure: (centre, radius), name }: &Named<(Cell, u32)>,
) -> Edit {
    Edit::new(geometry.coord(*centre), CIRCLE, format!("{radius} {name}").trim())
}
