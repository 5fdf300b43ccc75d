//! `pins.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Stored, StoredPin};
use crate::grid::{Coord, Geometry};
use crate::input::Source;
use crate::render::Pin;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PinBoard {
    /// By source: an absolute path, an address or a demo.
    maps: BTreeMap<String, Vec<StoredPin>>,
}

impl Stored for PinBoard {
    const FILE: &str = "pins.json";
    const VERSION: u32 = 1;
}

impl PinBoard {
    pub fn of(&self, source: &Source) -> &[StoredPin] {
        self.maps.get(&source.to_string()).map_or(&[], Vec::as_slice)
    }

    /// The pins that lie on the map. Others are kept: the file may be a larger map again.
    pub fn on(&self, source: &Source, geometry: &Geometry) -> Vec<Pin> {
        self.of(source)
            .iter()
            .filter_map(|pin| Some(Pin { cell: geometry.cell(pin.at()).ok()?, name: pin.name.clone() }))
            .collect()
    }

    pub fn change(&mut self, source: &Source, change: impl FnOnce(&mut Vec<StoredPin>)) {
        change(self.maps.entry(source.to_string()).or_default());
        self.maps.retain(|_, pins| !pins.is_empty());
    }

    /// Gives a later save of the same game the pins of the earlier one, keeping its own.
    pub fn carry_over(&mut self, from: &Source, to: &Source) {
        let carried = self.of(from).to_vec();
        self.change(to, |pins| {
            let own: Vec<Coord> = pins.iter().map(StoredPin::at).collect();
            pins.extend(carried.into_iter().filter(|pin| !own.contains(&pin.at())));
        });
    }
}
