//! A map, in the game's coordinates: y = 0 is the south.

use std::ops::{Index, IndexMut};

pub type At = (i32, i32);

/// Numbered as in the files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relief {
    Peak,
    Hills,
    Flat,
    Water,
}

/// Numbered as in the files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    North,
    East,
    South,
    West,
}

/// Things are named by their keys, such as `flood-plains`.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub relief: Relief,
    pub terrain: &'static str,
    pub feature: Option<&'static str>,
    pub bonus: Option<&'static str>,
    pub hut: bool,
    pub east_river: Option<Flow>,
    pub south_river: Option<Flow>,
    pub improvement: Option<&'static str>,
    pub road: bool,
    /// Only a save has these three.
    pub owner: Option<usize>,
    pub yields: [i32; 3],
    pub unit_of: Option<usize>,
    /// A bit for each team.
    pub explored_by: u8,
    /// More lines for its block in a WorldBuilder file.
    pub lines: &'static str,
}

impl Plot {
    pub fn of(terrain: &'static str) -> Self {
        let relief = if matches!(terrain, "coast" | "ocean") { Relief::Water } else { Relief::Flat };
        Self {
            relief,
            terrain,
            feature: None,
            bonus: None,
            hut: false,
            east_river: None,
            south_river: None,
            improvement: None,
            road: false,
            owner: None,
            yields: [0; 3],
            unit_of: None,
            explored_by: 0,
            lines: "",
        }
    }

    pub fn is_land(&self) -> bool {
        self.relief != Relief::Water
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub colour: &'static str,
    pub team: usize,
    pub start: Option<At>,
    /// In a save, the numbers of his team's techs and of the bonuses shown to it.
    pub techs: &'static [usize],
    pub shown: &'static [i32],
}

/// Each owner's first is his capital.
#[derive(Clone, Debug)]
pub struct City {
    pub at: At,
    pub owner: usize,
    pub name: &'static str,
    pub size: i32,
}

#[derive(Clone, Debug)]
pub struct Sign {
    pub at: At,
    /// -1 for everyone.
    pub player: i32,
    pub text: &'static str,
}

#[derive(Clone, Debug)]
pub struct Map {
    pub width: i32,
    pub height: i32,
    pub wraps: bool,
    /// At the top, and negated at the bottom.
    pub latitude: i32,
    pub players: Vec<Player>,
    pub cities: Vec<City>,
    pub signs: Vec<Sign>,
    plots: Vec<Plot>,
}

impl Map {
    pub fn filled(width: i32, height: i32, terrain: &'static str) -> Self {
        let plots = vec![Plot::of(terrain); (width * height) as usize];
        let (players, cities, signs) = Default::default();
        Self { width, height, wraps: true, latitude: 90, players, cities, signs, plots }
    }

    pub fn add_player(&mut self, start: impl Into<Option<At>>) -> &mut Player {
        let team = self.players.len();
        self.players.push_mut(Player {
            name: format!("People {team}"),
            colour: "red",
            team,
            start: start.into(),
            techs: &[],
            shown: &[],
        })
    }

    /// With the borders that a new city has.
    pub fn add_city(&mut self, at: At, owner: usize, name: &'static str, size: i32) {
        self.around(at, 1).for_each(|near| self[near].owner = Some(owner));
        self.cities.push(City { at, owner, name, size });
    }

    pub fn add_sign(&mut self, at: At, player: i32, text: &'static str) {
        self.signs.push(Sign { at, player, text });
    }

    pub fn explore(&mut self, team: usize, centre: At, radius: i32) {
        self.around(centre, radius).for_each(|near| self[near].explored_by |= 1 << team);
    }

    /// The place of a plot's city in the list.
    pub fn city_at(&self, at: At) -> Option<(usize, &City)> {
        self.cities.iter().enumerate().find(|(_, city)| city.at == at)
    }

    pub fn capital_of(&self, player: usize) -> Option<usize> {
        self.cities.iter().position(|city| city.owner == player)
    }

    /// In plot order.
    pub fn places(&self) -> impl Iterator<Item = At> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The plots at most `radius` steps away.
    pub fn around(&self, (x, y): At, radius: i32) -> impl Iterator<Item = At> + use<> {
        let rows = (y - radius).max(0)..=(y + radius).min(self.height - 1);
        rows.flat_map(move |y| (x - radius..=x + radius).map(move |x| (x, y)))
    }

    /// Whether a river runs along the north, east, south and west edge.
    pub fn river_edges(&self, (x, y): At) -> [bool; 4] {
        let north = y + 1 < self.height && self[(x, y + 1)].south_river.is_some();
        let own = &self[(x, y)];
        [north, own.east_river.is_some(), own.south_river.is_some(), self[(x - 1, y)].east_river.is_some()]
    }

    pub fn offset(&self, (x, y): At) -> usize {
        (y * self.width + x.rem_euclid(self.width)) as usize
    }
}

impl Index<At> for Map {
    type Output = Plot;

    fn index(&self, at: At) -> &Plot {
        &self.plots[self.offset(at)]
    }
}

impl IndexMut<At> for Map {
    fn index_mut(&mut self, at: At) -> &mut Plot {
        let offset = self.offset(at);
        &mut self.plots[offset]
    }
}

/// `flood-plains` as `FLOOD_PLAINS`.
pub fn shouted(key: &str) -> String {
    key.to_uppercase().replace(['-', ' '], "_")
}
