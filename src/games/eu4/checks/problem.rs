//! One thing that a check found.

use std::fmt;

use super::kinds::Check;
use crate::document::Severity;
use crate::games::eu4::sources::{MapFile, PLAYSET, Sources};
use crate::grid::Cell;
use crate::input::Keyed;

/// A photograph in place of the provinces has millions of faults. Beyond this many, they are only counted.
pub const MOST_OF_A_KIND: usize = 100_000;

/// The file that a problem is in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Map(MapFile),
    Playset,
    /// That of the mod in this place of the load order.
    Descriptor(usize),
}

impl From<MapFile> for Origin {
    fn from(file: MapFile) -> Self {
        Self::Map(file)
    }
}

impl Origin {
    /// As the tables write it.
    pub fn name(self, sources: &Sources) -> String {
        match self {
            Self::Map(file) => sources.table_name(file),
            Self::Playset => PLAYSET.into(),
            Self::Descriptor(place) => {
                let name = sources.mods[place].descriptor.as_ref().and_then(|path| path.file_name());
                name.unwrap_or_default().to_string_lossy().to_lowercase()
            }
        }
    }
}

pub struct Problem {
    pub check: Check,
    pub severity: Severity,
    pub origin: Origin,
    /// What is wrong, in a sentence.
    pub what: String,
    pub line: Option<usize>,
    /// The very pixel at fault.
    pub pixel: Option<Cell>,
    /// Somewhere worth looking, for a problem that has neither a pixel nor a province on the map.
    pub near: Option<Cell>,
    pub province: Option<u32>,
    /// The key, word or colour that it is about.
    pub subject: Option<String>,
    /// How many other problems follow from this one.
    pub folds: usize,
    pub inherited: bool,
}

/// What stays the same when lines move.
pub type Identity = (Check, String, Option<u32>, Option<String>, Option<Cell>);

impl Problem {
    fn new(check: Check, origin: Origin, what: String) -> Self {
        let (line, pixel, near, province, subject, folds, inherited) = Default::default();
        Self {
            check,
            severity: check.severity(),
            origin,
            what,
            line,
            pixel,
            near,
            province,
            subject,
            folds,
            inherited,
        }
    }

    pub(super) fn identity(&self, sources: &Sources) -> Identity {
        (self.check, self.origin.name(sources), self.province, self.subject.clone(), self.pixel)
    }

    pub(super) fn line(&mut self, line: usize) -> &mut Self {
        self.line = Some(line);
        self
    }

    pub(super) fn pixel(&mut self, pixel: Cell) -> &mut Self {
        self.pixel = Some(pixel);
        self
    }

    pub(super) fn near(&mut self, cell: impl Into<Option<Cell>>) -> &mut Self {
        self.near = cell.into();
        self
    }

    pub(super) fn province(&mut self, id: impl Into<u32>) -> &mut Self {
        self.province = Some(id.into());
        self
    }

    pub(super) fn subject(&mut self, subject: impl ToString) -> &mut Self {
        self.subject = Some(subject.to_string());
        self
    }
}

pub struct Problems {
    pub all: Vec<Problem>,
    /// How many each check found, kept or not.
    pub found: Vec<usize>,
    /// Takes the details of one that is not kept.
    discarded: Option<Problem>,
}

impl Default for Problems {
    fn default() -> Self {
        Self { all: Vec::new(), found: vec![0; Check::ALL.len()], discarded: None }
    }
}

impl Problems {
    pub fn add(&mut self, check: Check, origin: impl Into<Origin>, what: fmt::Arguments) -> &mut Problem {
        self.found[check.index()] += 1;
        if self.found[check.index()] > MOST_OF_A_KIND {
            return self.discarded.insert(Problem::new(check, origin.into(), String::new()));
        }
        self.all.push_mut(Problem::new(check, origin.into(), what.to_string()))
    }

    pub fn joined(mut self, other: Self) -> Self {
        self.all.extend(other.all);
        self.found.iter_mut().zip(other.found).for_each(|(own, other)| *own += other);
        self
    }
}
