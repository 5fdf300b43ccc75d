//! Pixels that hang together, found from their runs along the rows.

use crate::grid::Cell;

/// Equal pixels side by side.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: Cell,
    /// The column after its last.
    pub end: u32,
    pub value: u16,
}

impl Run {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.start.x..self.end).map(move |x| Cell::new(x, self.start.y))
    }

    pub fn columns(self) -> std::ops::Range<usize> {
        self.start.x as usize..self.end as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joined {
    BySides,
    BySidesOrCorners,
}

/// The piece of each of the `runs`, which come by rows from the top. Pieces are numbered from 0 in the
/// order of their first pixels.
pub fn number(runs: &[Run], joined: Joined) -> Vec<u32> {
    // Each run points to an earlier one of its piece, or to itself.
    let mut earlier: Vec<u32> = (0..runs.len() as u32).collect();
    let first = |earlier: &mut [u32], mut run: usize| {
        while earlier[run] as usize != run {
            earlier[run] = earlier[earlier[run] as usize];
            run = earlier[run] as usize;
        }
        run
    };
    let (reach, mut above) = (u32::from(joined == Joined::BySidesOrCorners), 0);
    for (place, run) in runs.iter().enumerate() {
        while (runs[above].start.y + 1, runs[above].end + reach) <= (run.start.y, run.start.x) {
            above += 1;
        }
        let touches = |other: &&Run| other.start.y + 1 == run.start.y && other.start.x < run.end + reach;
        for (other, _) in
            (above..).zip(runs[above..].iter().take_while(touches)).filter(|(_, it)| it.value == run.value)
        {
            let (own, other) = (first(&mut earlier, place), first(&mut earlier, other));
            earlier[own.max(other)] = own.min(other) as u32;
        }
    }
    let mut pieces = 0;
    for place in 0..runs.len() {
        let is_first = earlier[place] as usize == place;
        earlier[place] = if is_first { pieces } else { earlier[earlier[place] as usize] };
        pieces += u32::from(is_first);
    }
    earlier
}
