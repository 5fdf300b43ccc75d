//! The window, through its accessible names.

mod driver;

mod answers;
mod banished;
mod basics;
mod citybuilder;
mod civ4;
mod desktop;
mod eu4;
mod following;
mod gestures;
mod my_games;
mod planning;
mod preferences;
mod problems;
mod saves;
mod seeds;
mod stale;
mod workbench;
