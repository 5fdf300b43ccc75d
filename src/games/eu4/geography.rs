//! The groups that provinces belong to, and the straits between them.

use std::collections::HashMap;

use super::outline::{List, Outline, Word, whole_number};
use super::sources::MapFile;
use crate::input::{Keyed, keyed_enum};

/// continent.txt has these beside its continents.
const NOT_CONTINENTS: [&str; 2] = ["island_check_provinces", "new_world"];

keyed_enum! {
    /// A way of dividing the world. A province is in at most one group of each.
    pub enum Level {
        Continent = "continent",
        Area = "area",
        Region = "region",
        Superregion = "superregion",
        Climate = "climate",
        Winter = "winter",
        Monsoon = "monsoon",
    }
}

impl Level {
    /// Those whose groups the map names itself.
    pub const NAMED: [Self; 4] = [Self::Area, Self::Region, Self::Superregion, Self::Continent];

    pub fn file(self) -> MapFile {
        match self {
            Self::Continent => MapFile::Continents,
            Self::Area => MapFile::Areas,
            Self::Region => MapFile::Regions,
            Self::Superregion => MapFile::Superregions,
            Self::Climate | Self::Winter | Self::Monsoon => MapFile::Climate,
        }
    }

    /// The only groups there can be, where the game fixes them.
    pub fn fixed_keys(self) -> &'static [&'static str] {
        match self {
            Self::Climate => &["tropical", "arid", "arctic"],
            Self::Winter => &["mild_winter", "normal_winter", "severe_winter"],
            Self::Monsoon => &["mild_monsoon", "normal_monsoon", "severe_monsoon"],
            _ => &[],
        }
    }

    /// The level whose groups it lists; with none, it lists provinces.
    pub fn below(self) -> Option<Self> {
        match self {
            Self::Region => Some(Self::Area),
            Self::Superregion => Some(Self::Region),
            _ => None,
        }
    }

    /// Those lists of its file that are its groups.
    pub fn lists(self, file: &Outline) -> impl Iterator<Item = &List> {
        file.lists.iter().filter(move |list| match (self, self.fixed_keys()) {
            (Self::Continent, _) => !NOT_CONTINENTS.contains(&list.key.text.as_str()),
            (_, []) => true,
            (_, keys) => keys.contains(&list.key.text.as_str()),
        })
    }
}

pub struct Group {
    /// As its first block writes it.
    pub written: Word,
    /// In lower case.
    pub key: String,
}

/// The groups of one level.
pub struct Division {
    /// In the file's order.
    pub groups: Vec<Group>,
    /// The first group that lists each province.
    of_id: HashMap<u32, usize>,
    /// The first group that lists each group of the level below.
    of_key: HashMap<String, usize>,
}

impl Division {
    fn new(level: Level, file: &Outline) -> Self {
        let (mut groups, mut places) = (Vec::new(), HashMap::new());
        let (mut of_id, mut of_key) = (HashMap::new(), HashMap::new());
        for List { key, members } in level.lists(file) {
            let place = *places.entry(&key.text).or_insert_with(|| {
                groups.push(Group { written: key.clone(), key: key.text.to_lowercase() });
                groups.len() - 1
            });
            for member in members {
                if level.below().is_some() {
                    of_key.entry(member.text.clone()).or_insert(place);
                } else if let Some(id) = whole_number(&member.text) {
                    of_id.entry(id).or_insert(place);
                }
            }
        }
        Self { groups, of_id, of_key }
    }
}

/// A province's place among the groups of each level.
pub type Membership = [Option<usize>; Level::ALL.len()];

pub struct Geography(Vec<Division>);

impl Geography {
    pub fn new<'a>(outline: impl Fn(MapFile) -> &'a Outline) -> Self {
        Self(Level::ALL.iter().map(|&level| Division::new(level, outline(level.file()))).collect())
    }

    pub fn groups(&self, level: Level) -> &[Group] {
        &self.0[level.index()].groups
    }

    pub fn membership(&self, id: u16) -> Membership {
        std::array::from_fn(|index| self.place(Level::ALL[index], id))
    }

    fn place(&self, level: Level, id: u16) -> Option<usize> {
        let division = &self.0[level.index()];
        match level.below() {
            Some(below) => division.of_key.get(&self.groups(below)[self.place(below, id)?].written.text),
            None => division.of_id.get(&id.into()),
        }
        .copied()
    }
}

/// A strait or a canal.
pub struct Adjacency {
    pub line: usize,
    pub start: u32,
    pub end: u32,
    /// As written: `sea`, `canal`, `lake`.
    pub kind: String,
    /// The water that it crosses; the file has -1 for none.
    pub through: Option<u32>,
    /// Where its line is drawn, with y upwards, if the row says.
    pub ends: Option<[(u32, u32); 2]>,
}

/// adjacencies.csv.
#[derive(Default)]
pub struct Adjacencies {
    pub rows: Vec<Adjacency>,
    pub bad_lines: Vec<usize>,
    pub has_end_line: bool,
}
