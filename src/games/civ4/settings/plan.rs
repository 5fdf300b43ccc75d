//! The user's plan in the game's terms: changes to the ground, moved starts, signs and planned cities.

use std::str::FromStr;

use crate::document::{Edit, Plan};
use crate::error::{Error, Result};
use crate::games::civ4::play::Sign;
use crate::games::civ4::rules::Aspect;
use crate::games::civ4::ruleset::Ruleset;
use crate::games::civ4::shape::Cardinal;
use crate::games::civ4::world::{MOST_STARTS, PlotType, River, Start, StartSource, World};
use crate::grid::Coord;
use crate::input::{Keyed, keyed_enum, text};

pub const START_FIELD: &str = "start";
pub const CITY_FIELD: &str = "city";
pub const SIGN_FIELD: &str = "sign";
/// The value of a start that is nobody's in the file.
pub const NEW_START: &str = "new";
/// The value of a planned city with no colour and no name.
const ANY_CITY: &str = "yes";

keyed_enum! {
    /// What an edit can change about the ground.
    pub enum Field {
        Terrain = "terrain",
        PlotType = "plot-type",
        Feature = "feature",
        Bonus = "bonus",
        RiverEast = "river-east",
        RiverSouth = "river-south",
    }
}

impl Field {
    pub fn of(aspect: Aspect) -> Self {
        match aspect {
            Aspect::Terrain(_) => Self::Terrain,
            Aspect::PlotType(_) => Self::PlotType,
            Aspect::Feature(_) => Self::Feature,
            Aspect::Bonus(_) => Self::Bonus,
            Aspect::EastRiver(_) => Self::RiverEast,
            Aspect::SouthRiver(_) => Self::RiverSouth,
        }
    }

    /// Every value that the field can have.
    pub fn values(self, rules: &Ruleset) -> Vec<Aspect> {
        let rivers = |flow: Cardinal| or_none([flow, flow.reverse()].into_iter().map(|it| River(Some(it))));
        match self {
            Self::Terrain => rules.all_terrains().map(|(id, _)| Aspect::Terrain(id)).collect(),
            Self::PlotType => PlotType::ALL.iter().copied().map(Aspect::PlotType).collect(),
            Self::Feature => or_none(rules.all_features().map(|(id, _)| id)).map(Aspect::Feature).collect(),
            Self::Bonus => or_none(rules.all_bonuses().map(|(id, _)| id)).map(Aspect::Bonus).collect(),
            Self::RiverEast => rivers(Cardinal::North).map(Aspect::EastRiver).collect(),
            Self::RiverSouth => rivers(Cardinal::East).map(Aspect::SouthRiver).collect(),
        }
    }

    pub fn value(self, key: &str, rules: &Ruleset) -> Result<Aspect> {
        let values = self.values(rules);
        let found = values.iter().copied().find(|value| value.key(rules) == key);
        found.ok_or_else(|| Error::unknown(self.key(), key, values.iter().map(|value| value.key(rules))))
    }
}

fn or_none<T>(values: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.map(Some))
}

keyed_enum! {
    /// The colours of planned cities, in the order in which they are handed out.
    pub enum Ink {
        Red = "red",
        Yellow = "yellow",
        Cyan = "cyan",
        Pink = "pink",
        White = "white",
        Orange = "orange",
        Purple = "purple",
        Blue = "blue",
        Green = "green",
        Black = "black",
    }
}

#[derive(Clone, Debug)]
pub struct PlannedCity {
    pub at: Coord,
    pub ink: Ink,
    /// It may be empty.
    pub name: String,
}

/// The least used colour.
pub fn next_ink(used: impl Iterator<Item = Ink> + Clone) -> Ink {
    let uses = |ink: &Ink| used.clone().filter(|other| other == ink).count();
    Ink::ALL.iter().copied().min_by_key(uses).unwrap_or(Ink::Red)
}

/// A plot that the user tries as a start: `X,Y` or `X,Y:PLAYER`.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub at: Coord,
    /// Whose start moves there; if nobody's, it is a new player's.
    pub player: Option<usize>,
}

impl Trial {
    pub(super) fn apply(self, starts: &mut Vec<Start>) -> Result<()> {
        let Some(player) = self.player else {
            if starts.len() >= MOST_STARTS {
                return Err(Error::usage(format!("a map may have at most {MOST_STARTS} starts")));
            }
            let player = starts.last().map_or(0, |last| last.player + 1);
            let is_taken = |team: &i32| starts.iter().any(|start| start.team == *team);
            let team = (0..).find(|team| !is_taken(team)).unwrap_or_default();
            starts.push(Start { team, ..Start::lone(player, self.at, StartSource::Tried) });
            return Ok(());
        };
        let Some(start) = starts.iter_mut().find(|start| start.player == player) else {
            let players = starts.iter().map(|start| start.player.to_string());
            return Err(Error::unknown("start of player", &player.to_string(), players));
        };
        (start.at, start.source) = (self.at, StartSource::Tried);
        Ok(())
    }

    pub fn edit(self) -> Edit {
        Edit::new(self.at, START_FIELD, self.player.map_or(NEW_START.into(), |player| player.to_string()))
    }
}

impl FromStr for Trial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once(':') {
            Some((at, player)) => Ok(Self { at: at.parse()?, player: Some(player_number(player)?) }),
            None => Ok(Self { at: text.parse()?, player: None }),
        }
    }
}

fn player_number(text: &str) -> Result<usize> {
    let number = text.trim().parse::<u8>().map(usize::from);
    number
        .map_err(|_| Error::usage(format!("`{text}` is not a player's number")).hint("Players count from 0."))
}

/// The plan, sorted by what its edits do.
#[derive(Default)]
pub struct Edits {
    /// In the order in which they apply.
    pub ground: Vec<(Coord, Aspect)>,
    pub starts: Vec<Trial>,
    pub signs: Vec<Sign>,
    /// Without those that have been founded since.
    pub cities: Vec<PlannedCity>,
    /// As written, so that they can be taken out of the plan.
    pub written: Vec<Edit>,
}

impl Edits {
    pub fn of(plan: &Plan, world: &World) -> Result<Self> {
        let (mut edits, geometry) = (Self::default(), world.shape.geometry());
        for edit in plan.edits() {
            geometry.cell(edit.at)?;
            if let Some(field) = Field::from_key(&edit.field) {
                edits.ground.push((edit.at, field.value(&edit.key(), &world.rules)?));
            }
        }
        for edit in plan.counting() {
            edits.add(edit, world)?;
            edits.written.push(edit.clone());
        }
        Ok(edits)
    }

    fn add(&mut self, edit: &Edit, world: &World) -> Result<()> {
        let (at, value) = (edit.at, text::printable(&edit.value));
        // A pin without a name becomes the mark that players use.
        let sign = |player| Sign { at, player, text: if value.is_empty() { "X" } else { &value }.into() };
        match edit.field.as_str() {
            START_FIELD if edit.key() == NEW_START => self.starts.push(Trial { at, player: None }),
            START_FIELD => self.starts.push(Trial { at, player: Some(player_number(&value)?) }),
            CITY_FIELD if world.play.city_at(at).is_some() => {}
            CITY_FIELD => self.cities.push(self.city(at, &value)),
            SIGN_FIELD => self.signs.push(sign(None)),
            field if let Some(player) = field.strip_prefix("sign-") => {
                self.signs.push(sign(Some(player_number(player)?)));
            }
            field if Field::from_key(field).is_some() => {}
            field => {
                let others = [START_FIELD, CITY_FIELD, SIGN_FIELD, "sign-PLAYER"];
                return Err(Error::unknown(
                    "field to edit",
                    field,
                    Field::ALL.iter().map(|it| it.key()).chain(others),
                ));
            }
        }
        Ok(())
    }

    /// The value is a colour, a name, or a colour and then a name.
    fn city(&self, at: Coord, value: &str) -> PlannedCity {
        let (first, rest) = value.split_once(' ').unwrap_or((value, ""));
        let (ink, name) = match Ink::from_key(first) {
            Some(ink) => (ink, rest.trim()),
            None => (self.next_ink(), if value.eq_ignore_ascii_case(ANY_CITY) { "" } else { value }),
        };
        PlannedCity { at, ink, name: name.into() }
    }

    pub fn next_ink(&self) -> Ink {
        next_ink(self.cities.iter().map(|city| city.ink))
    }

    pub fn written_where(&self, holds: impl Fn(&Edit) -> bool) -> Vec<Edit> {
        self.written.iter().filter(|edit| holds(edit)).cloned().collect()
    }
}
