//! The window, through its accessible names.

mod driver;

mod banished;
mod basics;
mod citybuilder;
mod civ4;
mod desktop;
mod eu4;
mod following;
mod my_games;
mod preferences;
mod seeds;
mod workbench;
