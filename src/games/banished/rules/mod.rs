//! The game's generator, bit for bit, and the rules behind the values in a save.
//!
//! Every real number is an `f32`, and every operation stands in the game's own order: regrouping a sum
//! or fusing a product gives another map.

mod bowl;
pub mod budget;
mod carving;
#[cfg(test)]
mod check_values;
mod course;
mod erosion;
pub mod fit;
mod flats;
mod land;
pub mod maths;
mod noise;
mod random;
pub mod reach;
pub mod resources;
mod samples;
pub mod site;
mod stages;
pub mod start;
pub mod surface;
pub mod town;
pub mod waters;

pub use land::{Land, NEAR_START, Start};
pub use stages::{Layout, Maker, Stage, World};
