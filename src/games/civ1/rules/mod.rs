//! The game's rules, as pure functions that return their working along with their result.

mod history;
mod knowledge;
mod land_value;
mod packing;
mod patterns;
mod planner;
mod score;
mod seed;
mod survey;

pub use history::{Change, SiteState};
pub use land_value::{
    Appraisal, Contribution, NoSite, Poles, Rating, Ring, Rules, Steps, Weights, squares_of_city,
};
pub use planner::{Obstacle, Prospect};
pub use score::{Term, TermKind};
pub use seed::SeedSource;
pub use survey::{Comparison, Options, Planned, Scope, Survey, Wish};
