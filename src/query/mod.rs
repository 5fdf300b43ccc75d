//! Questions put to any game through the vocabulary: which cells match, which differ, which seeds are best.

mod changes;
mod condition;
mod diff;
mod expression;
mod find;
mod layer_test;
mod names;
mod rows;
mod seeds;

pub use changes::{Change, changes};
pub use diff::{Comparison, Difference};
pub use expression::Expression;
pub use find::{Found, Query, Rank};
pub use rows::RowFilter;
pub use seeds::{Detail, Goal, Hit, SeedSearch, SharedStanding, wishes};
