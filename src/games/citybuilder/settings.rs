//! The settings that the games offer, and what their values ask for.

use super::city::Origin;
use super::rules::placing::Item;
use super::rules::plan::{Order, Work};
use super::rules::survey::Known;
use super::rules::walkers::Service;
use crate::document::{Choice, Edit, Facing, Plan, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::input::Keyed;

pub const MAP: &str = "map";
pub const PLACE: &str = "place";
pub const WALKER: &str = "walker";
pub const SERVICE: &str = "service";

// The fields of a plan.
pub const BUILD: &str = "build";
/// As `BUILD`. A tile holds one edit of each field, and a roadblock needs its road.
pub const OVER: &str = "over";
pub const CLEAR: &str = "clear";
pub const FIELDS: &[&str] = &[BUILD, OVER, CLEAR];

pub fn all() -> Vec<Setting> {
    vec![
        map(Vec::new()),
        service(Choice::all::<Service>()),
        walker(),
        place(Vec::new()),
        Facing::setting(),
        Plan::setting(
            "X,Y:build=NAME builds with its top left tile there, X,Y:over=NAME adds a second piece to a \
             tile, and X,Y:clear=yes clears it, with `;` between edits.",
        ),
    ]
}

pub fn map(cities: Vec<Choice>) -> Setting {
    let about = "Which of the file's cities to show, counted from 0.";
    Setting::new(MAP, "City", about, SettingKind::Choice(cities)).default(0).gallery()
}

pub fn service(choices: Vec<Choice>) -> Setting {
    let about = "The walkers whose routes are checked against the houses.";
    Setting::new(SERVICE, "Service", about, SettingKind::Choice(choices)).default(Service::Prefect.key())
}

/// The window sets it from a building's own buttons.
fn walker() -> Setting {
    let about = "The record number of the building whose routes stay on the map; 0 for none.";
    let range = SettingKind::Integer { min: 0, max: u32::MAX.into() };
    Setting::new(WALKER, "Routes of building", about, range).default(0).hidden(true)
}

/// It follows the palette.
pub fn place(items: Vec<Choice>) -> Setting {
    let about = "What to find places for.";
    Setting::new(PLACE, "Building", about, SettingKind::Choice(items)).default("vacant-lot").hidden(true)
}

#[derive(Clone)]
pub struct Options {
    pub place: Item,
    pub walker: u32,
    pub service: Service,
    /// The edits that count, in their order.
    pub plan: Vec<(Edit, Order)>,
}

impl Options {
    pub fn new(settings: &Settings, origin: Origin) -> Result<Self> {
        let items: Vec<_> = Item::all(origin).into_iter().map(|item| (item.key(origin), item)).collect();
        let item = |name: &str| {
            let found = items.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, item)| item);
            found.ok_or_else(|| Error::unknown("building", name, items.iter().map(|(key, _)| key)))
        };
        let mut plan = Vec::new();
        for edit in Plan::of(settings)?.counting() {
            if !Known::of(origin).play {
                return Err(Error::usage("this map cannot take a plan").hint(
                    "Plans need the rules of Caesar 3, Julius or Pharaoh; the others' differ or are unknown.",
                ));
            }
            let work = match (edit.field.as_str(), edit.key().as_str()) {
                (BUILD | OVER, _) => Work::Build(item(&edit.value)?),
                (CLEAR, "yes" | "1") => Work::Clear,
                (CLEAR, "no" | "0") => continue,
                (CLEAR, _) => return Err(Error::unknown("answer to clear", &edit.value, ["yes", "no"])),
                (field, _) => return Err(Error::unknown("field to edit", field, FIELDS)),
            };
            plan.push((edit.clone(), Order { at: edit.at, work }));
        }
        Ok(Self {
            place: settings.text(PLACE).map_or(Ok(Item::VacantLot), item)?,
            walker: settings.number(WALKER).unwrap_or(0),
            service: settings.choice(SERVICE).unwrap_or(Service::Prefect),
            plan,
        })
    }
}
