//! Questions put to any game through the vocabulary: which cells match, which differ, which seeds are best.

mod condition;
mod diff;
mod expression;
mod find;
mod layer_test;
mod seeds;

pub use diff::{Comparison, Difference};
pub use expression::Expression;
pub use find::{Found, Query, Rank};
pub use seeds::{Hit, Outcome, Podium, SeedSearch};
