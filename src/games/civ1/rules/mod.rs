//! The game's rules, as pure functions that return their working along with their result.

mod history;
mod land_value;
mod patterns;
mod score;
mod seed;
mod survey;

pub use history::{Change, SiteState};
pub use land_value::{Appraisal, Contribution, NoSite, Poles, Rating, Ring, Rules, Steps, Weights};
pub use score::{Term, TermKind};
pub use seed::SeedSource;
pub use survey::{Comparison, Options, Survey};
