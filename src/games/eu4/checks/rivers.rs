//! The shape of each river system.

use super::kinds::Check;
use super::pieces::{self, Joined, Run};
use super::problem::Problems;
use crate::games::eu4::picture::Picture;
use crate::games::eu4::sources::MapFile::Rivers;
use crate::games::eu4::world::{RIVERS, World};
use crate::grid::Cell;

const SOURCE: u8 = 0;
/// Below this lie the source, the junction and the fork.
const NARROWEST: u8 = 3;

/// River pixels that are joined by their sides.
#[derive(Default)]
struct System {
    first: Cell,
    sources: usize,
    thick: Option<Cell>,
    badly_joined: Option<Cell>,
}

/// Returns how many river pixels there are.
pub fn check(world: &World, found: &mut Problems) -> usize {
    let (picture, mut systems) = (&world.rivers, Vec::<System>::new());
    let runs = runs(picture);
    for (run, piece) in runs.iter().zip(pieces::number(&runs, Joined::BySides)) {
        if piece as usize == systems.len() {
            systems.push(System { first: run.start, ..System::default() });
        }
        let system = &mut systems[piece as usize];
        for cell in run.cells() {
            if system.thick.is_some() {
                break;
            }
            system.look_at(picture, cell);
        }
    }
    for system in &systems {
        let (check, cell, what) = match (system.thick, system.badly_joined, system.sources) {
            (Some(cell), ..) => (Check::RiverThick, cell, "The river is two pixels thick here."),
            (_, Some(cell), _) => {
                (Check::RiverJoin, cell, "Rivers meet here without a proper junction or fork.")
            }
            (.., 0) => (Check::RiverSource, system.first, "This river has no source."),
            (.., 1) => continue,
            _ => (Check::RiverSource, system.first, "This river has more than one source."),
        };
        found.add(check, Rivers, format_args!("{what}")).pixel(cell);
    }
    if runs.is_empty() {
        found.add(Check::NoRiver, Rivers, format_args!("There is no river at all."));
    }
    runs.iter().map(|run| run.columns().len()).sum()
}

fn runs(picture: &Picture) -> Vec<Run> {
    let mut runs = Vec::new();
    for y in 0..picture.size.height {
        let (row, mut x) = (picture.row(y), 0);
        while let Some(skipped) = row[x..].iter().position(|&index| index < RIVERS) {
            let start = x + skipped;
            x = start + row[start..].iter().take_while(|&&index| index < RIVERS).count();
            runs.push(Run { start: Cell::new(start as u32, y), end: x as u32, value: 0 });
        }
    }
    runs
}

impl System {
    fn look_at(&mut self, picture: &Picture, cell: Cell) {
        let river = |(dx, dy): (i64, i64)| {
            let beside = picture.size.cell(i64::from(cell.x) + dx, i64::from(cell.y) + dy)?;
            Some(picture.index(beside)).filter(|&index| index < RIVERS)
        };
        let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(river);
        if sides[0].and(sides[1]).and_then(|_| river((1, 1))).is_some() {
            self.thick = Some(cell);
        }
        let sides = sides.into_iter().flatten();
        let index = picture.index(cell);
        let is_badly_joined = match index {
            SOURCE => false,
            1..NARROWEST => sides.count() != 2,
            _ => sides.filter(|&index| index >= NARROWEST).count() > 2,
        };
        self.sources += usize::from(index == SOURCE);
        self.badly_joined = self.badly_joined.or(is_badly_joined.then_some(cell));
    }
}
