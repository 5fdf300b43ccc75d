//! The square of numbers that the generator works on.

use crate::games::banished::ground::{CORNER_UNIT, Heights};

/// A number for each corner of an area twice as wide as the map, the south row first.
#[derive(Clone, Debug)]
pub struct Samples {
    /// Of the map, in cells.
    pub side: u32,
    pub values: Vec<f32>,
}

impl Samples {
    pub fn filled(side: u32, value: f32) -> Self {
        Self { side, values: vec![value; (2 * side as usize + 1).pow(2)] }
    }

    /// Samples in a row.
    #[inline]
    pub fn width(&self) -> usize {
        2 * self.side as usize + 1
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width()..][..self.width()]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [f32] {
        let width = self.width();
        &mut self.values[y * width..][..width]
    }

    /// The game's blur, which is lopsided: both of the neighbours that it takes lie to the west. It leaves
    /// the last row and column at 0.
    pub fn blurred(&self) -> Self {
        let mut blurred = Self::filled(self.side, 0.0);
        let last = self.width() - 1;
        for y in 0..last {
            let (south, here, north) = (self.row(y.saturating_sub(1)), self.row(y), self.row(y + 1));
            let (row, blur) =
                (blurred.row_mut(y), |here: f32, south, north| (here * 2.0 + south + north) / 4.0);
            row[0] = blur(here[0], south[0], north[0]);
            for ((value, &here), (&south, &north)) in
                row[1..last].iter_mut().zip(&here[1..]).zip(south.iter().zip(north))
            {
                *value = blur(here, south, north);
            }
        }
        blurred
    }

    pub fn quantised(&self) -> Heights {
        Heights::new(
            self.side,
            self.values.iter().map(|height| (height * CORNER_UNIT as f32) as i16).collect(),
        )
    }
}
