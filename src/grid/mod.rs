//! Rectangular grids, their coordinates and their wrap.

mod cell;
mod geometry;
mod storage;

pub use cell::{Cell, CellRect, Coord, MapPoint, Side, Size};
pub use geometry::{Geometry, Metric, North, Wrap, YAxis};
pub use storage::Grid;
