//! Each game through the real loader.

mod civ1;
