//! Each game through the real loader.

mod banished;
mod citybuilder;
mod civ1;
mod civ4;
mod eu4;
