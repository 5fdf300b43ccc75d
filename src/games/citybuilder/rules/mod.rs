//! What the grids mean: pure functions of a `City`.

pub mod desirability;
pub mod effects;
pub mod footprint;
pub mod merging;
pub mod terrain;
