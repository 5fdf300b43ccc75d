//! A value for every cell.

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

/// Values stored row by row, the north row first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// `None` unless there is exactly one value for each cell.
    pub fn from_vec(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn row(&self, y: u32) -> &[T] {
        let width = self.size.width as usize;
        &self.values[y as usize * width..][..width]
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(value).collect() }
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(cell.x < self.size.width, "{cell:?} is off the grid");
        cell.y as usize * self.size.width as usize + cell.x as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
