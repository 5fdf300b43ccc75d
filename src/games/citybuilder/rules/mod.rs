//! What the grids mean: pure functions of a `City`, and the `Survey` that keeps their results.

pub mod changes;
pub mod desirability;
pub mod effects;
pub mod footprint;
pub mod houses;
pub mod levels;
pub mod mending;
pub mod merging;
pub mod placing;
pub mod plan;
pub mod roaming;
pub mod streets;
pub mod survey;
pub mod terrain;
pub mod walkers;
pub mod water;
