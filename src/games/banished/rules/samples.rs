//! The square of numbers that the generator works on.

use crate::games::banished::ground::{CORNER_UNIT, Heights};

/// The part of the world that is worked out: a square round the map's centre.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Of the map, in cells.
    pub side: u32,
    /// Samples from the centre to each edge.
    pub reach: u32,
}

impl Extent {
    /// All that the game makes: twice as wide as the map.
    pub fn whole(side: u32) -> Self {
        Self { side, reach: side }
    }

    /// Samples in a row.
    #[inline]
    pub fn width(self) -> usize {
        2 * self.reach as usize + 1
    }

    /// The samples of the whole that are left out on each side.
    pub fn margin(self) -> usize {
        (self.side - self.reach) as usize
    }
}

/// A number for each corner of an extent, the south row first.
#[derive(Clone, Debug)]
pub struct Samples {
    pub extent: Extent,
    pub values: Vec<f32>,
}

impl Samples {
    pub fn filled(extent: Extent, value: f32) -> Self {
        Self { extent, values: vec![value; extent.width().pow(2)] }
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.extent.width()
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
        let mut blurred = Self::filled(self.extent, 0.0);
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

    /// What lies outside the extent is 0.
    pub fn quantised(&self) -> Heights {
        let (whole, margin) = (Extent::whole(self.extent.side).width(), self.extent.margin());
        let mut corners = vec![0; whole * whole];
        for (row, heights) in corners.chunks_mut(whole).skip(margin).zip(self.values.chunks(self.width())) {
            for (corner, height) in row[margin..].iter_mut().zip(heights) {
                *corner = (height * CORNER_UNIT as f32) as i16;
            }
        }
        Heights::new(self.extent.side, corners)
    }
}
