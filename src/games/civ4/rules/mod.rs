//! The game's rules, as pure functions of the map.

mod areas;
mod aspect;
mod board;
mod crossings;
mod fit;
mod odds;
mod random;
mod record;
mod setup;
mod site_value;
mod standing;
mod steps;
mod study;
mod yields;

pub use aspect::Aspect;
pub use board::Board;
pub use odds::Odds;
pub use record::{Change, Reason, Record, Report, Step};
pub use setup::{Conditions, Player, Setup};
pub use site_value::{Obstacle, Purpose, Site, Term};
pub use standing::{Guarantee, Handicap, Standing};
pub use steps::{GOOD_PLOTS_WANTED, HILLS_WANTED};
pub use study::{Plan, Study};
pub use yields::YieldTerm;
