//! The game's rules, as pure functions of the map.

mod areas;
mod aspect;
mod balance;
mod board;
mod crossings;
mod dotmap;
mod fit;
mod odds;
mod outlook;
mod potential;
mod random;
mod record;
mod setup;
mod site_value;
mod standing;
mod steps;
mod study;
mod traces;
mod yields;

pub use aspect::Aspect;
pub use balance::{Balance, Contact, NEAR_WALK, Nearest, Share, Strategic, voyages};
pub use board::Board;
pub use dotmap::{Dotmap, Prospect, Refusal, Wish};
pub use fit::Obstacle;
pub use odds::Odds;
pub use outlook::Outlook;
pub use potential::Use;
pub use record::{Change, Reason, Record, Report, Step};
pub use setup::{BonusSight, Conditions, Player, Setup};
pub use site_value::{Purpose, Site, Term};
pub use standing::{Guarantee, Handicap, Standing};
pub use steps::{GOOD_PLOTS_WANTED, HILLS_WANTED};
pub use study::{Experiment, Study};
pub use traces::Trace;
pub use yields::YieldTerm;
