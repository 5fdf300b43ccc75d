//! How the game gives each province its terrain.
//!
//! `cover` spreads the trees, `census` counts each province's pixels, `vote` turns the counts into a
//! ranking, and a `Survey` adds the overrides. `method` holds all that the three known rules differ in.

mod census;
mod cover;
mod goal;
mod method;
mod survey;
mod vote;

pub use goal::{Campaign, Goal, Holder};
pub use method::{Ballot, Loss, Method, Slot};
pub use survey::{Atlas, Closeness, Options, Origin, Survey};
pub use vote::{Standing, Vote};
