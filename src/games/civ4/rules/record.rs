//! What the steps did, and why.

use super::{Aspect, Board};
use crate::grid::Coord;
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Step {
        River = "1",
        Peaks = "2",
        Lake = "3",
        BadFeatures = "4",
        BadTerrain = "5",
        Food = "6",
        GoodTerrain = "7",
        SomeForests = "8a",
        Bonuses = "8b",
        AllForests = "8c",
        Hills = "9",
    }
}

impl Step {
    /// From 1 to 9.
    pub fn number(self) -> u8 {
        if self == Self::Hills { 9 } else { self.switch() }
    }

    /// The number of the switch with which a map script turns the step off; 8a to 9 share one.
    pub fn switch(self) -> u8 {
        (self as u8 + 1).min(8)
    }
}

/// What a step found: the reason for a change or, where it made none, for leaving things alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Skipped,
    HasFreshWater,
    NoFreshWater,
    NoLakeSite,
    /// A feature that always appears beside rivers fits the plot.
    BesideRiver,
    PeakNearby,
    BadFeatureInCross,
    BadFeatureNearby,
    PoorTerrain,
    /// There was nothing of the kind that the step removes.
    NothingToRemove,
    Food {
        points: i32,
        need: i32,
    },
    GoodPlots(usize),
    Value {
        value: i64,
        target: i64,
    },
    EnoughBonuses,
    /// A watery start's feature made way for a bonus.
    RoomForBonus,
    Hills(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub player: usize,
    pub step: Step,
    pub at: Coord,
    pub before: Aspect,
    pub after: Aspect,
    pub reason: Reason,
}

/// How one step went for one player.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub player: usize,
    pub step: Step,
    pub changes: usize,
    pub reason: Reason,
}

/// One run of the steps.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// In the order in which they happened.
    pub changes: Vec<Change>,
    pub reports: Vec<Report>,
    /// The site value that step 8 aims for.
    pub target: i64,
}

impl Record {
    /// The changes that the step with this number makes for a player.
    pub fn count(&self, player: usize, number: u8) -> usize {
        self.changes.iter().filter(|change| change.player == player && change.step.number() == number).count()
    }

    /// The map after the changes of every step up to `last`.
    pub fn replay(&self, original: &Board, last: Option<Step>) -> Board {
        let mut board = original.clone();
        for change in self.changes.iter().filter(|change| Some(change.step) <= last) {
            board.apply(change.at, change.after);
        }
        board
    }
}
