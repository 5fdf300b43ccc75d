//! A world of any size: coasts, climates, rivers, forests and provinces.

use std::collections::HashMap;

use tilescope::grid::{Cell, Grid, Size};

use super::map::*;
use crate::makers::noise::{hash, rough, smooth};

const SEA_LEVEL: i32 = 470;
/// Sea provinces are this many times as wide as those on land.
const SEA_SCALE: i32 = 3;

#[derive(Clone, Copy)]
pub struct Planet {
    pub size: Size,
    pub seed: u32,
    /// About how many pixels a province is across.
    pub spacing: i32,
}

/// The point that a province grows round: its lattice's spacing, and its column and row there.
type Site = (i32, i32, i32);

impl Planet {
    pub fn map(self) -> Map {
        let heights = in_parallel(self.size, |x, y| self.height(x, y) as i16);
        let (ids, provinces) = self.provinces(&heights);
        let ground =
            in_parallel(self.size, |x, y| self.ground(x, y, heights[Cell::new(x as u32, y as u32)].into()));
        let cells = Size::new(self.size.width.div_ceil(8), self.size.height.div_ceil(7));
        let trees = Grid::from_fn(cells, |cell| {
            let (x, y) = (cell.x * 8, (cell.y * 7 + 6).min(self.size.height - 1));
            self.tree(x as i32, y as i32, ground[Cell::new(x, y)])
        });
        Map { provinces, rivers: self.rivers(&heights), ids, ground, trees }
    }

    /// As heightmap.bmp has them, with the sea at 95.
    pub fn heights(self) -> Grid<u8> {
        in_parallel(self.size, |x, y| (95 + (self.height(x, y) - SEA_LEVEL) / 3).clamp(0, 255) as u8)
    }

    /// Continents that fall away towards the edges of the map.
    fn height(self, x: i32, y: i32) -> i32 {
        let (width, height, unit) = (self.size.width as i32, self.size.height as i32, self.spacing);
        let inland = x.min(width - 1 - x).min(y).min(height - 1 - y);
        let shelf = (2 * unit - inland).max(0).pow(2) * 330 / (2 * unit).pow(2);
        (6 * rough(self.seed, x, y, 6 * unit) + rough(self.seed + 5, x, y, unit * 2 / 3)) / 7 - shelf
    }

    /// From 0 at the north edge to about 1000 at the south.
    fn warmth(self, x: i32, y: i32) -> i32 {
        y * 1000 / self.size.height as i32 + (smooth(self.seed + 10, x, y, 3 * self.spacing) - 500) / 4
    }

    fn wetness(self, x: i32, y: i32) -> i32 {
        rough(self.seed + 20, x, y, 4 * self.spacing)
    }

    fn ground(self, x: i32, y: i32, height: i32) -> u8 {
        match height - SEA_LEVEL {
            ..-25 => return OCEAN,
            -25..0 => return SHALLOWS,
            0..10 => return BEACH,
            _ => {}
        }
        let grain = smooth(self.seed + 30, x, y, 4) - 500;
        match (height + grain / 14 - SEA_LEVEL, self.warmth(x, y), self.wetness(x, y) + grain / 10) {
            (290.., ..) => SNOW,
            (225.., ..) => MOUNTAIN,
            (170.., ..) => HILLS,
            (_, 600.., ..420) => DESERT,
            (_, 520.., ..480) => DRYLANDS,
            (_, 620.., ..600) => SAVANNAH,
            (..60, _, 660..) => MARSH,
            (_, 300..620, 470..540) => FIELDS,
            _ if grain > 150 => MEADOW,
            _ => GRASS,
        }
    }

    fn tree(self, x: i32, y: i32, ground: u8) -> u8 {
        let dice = (hash(self.seed, x, y) % 120) as i32;
        match (ground, self.warmth(x, y), self.wetness(x, y) + dice) {
            (OCEAN | SHALLOWS | BEACH | MARSH | MOUNTAIN | SNOW, ..) => 0,
            (DESERT, ..) if dice < 8 => PALM,
            (_, ..260, 470..) => PINE,
            (_, 660.., 630..) => LIANA,
            (_, ..660, 640..) => [OAK, BIRCH][dice as usize % 2],
            _ => 0,
        }
    }

    /// Each winds from high ground towards the nearest sea, and widens on its way.
    fn rivers(self, heights: &Grid<i16>) -> Grid<u8> {
        let mut rivers = heights.map(|&height| if i32::from(height) < SEA_LEVEL { SEA } else { NO_RIVER });
        let step = 2 * self.spacing as usize;
        let columns = (0..self.size.width).step_by(step);
        let springs = columns.flat_map(|x| (0..self.size.height).step_by(step).map(move |y| Cell::new(x, y)));
        for spring in springs.filter(|&cell| i32::from(heights[cell]) > SEA_LEVEL + 130) {
            let towards = |east: i32, south: i32| {
                self.size.cell(i64::from(spring.x) + i64::from(east), i64::from(spring.y) + i64::from(south))
            };
            let ways = [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)];
            let mut probes =
                (1..self.spacing).flat_map(|far| ways.map(|way| (way, towards(way.0 * far, way.1 * far))));
            let Some(((east, south), _)) =
                probes.find(|(_, cell)| cell.is_some_and(|cell| rivers[cell] == SEA))
            else {
                continue;
            };
            let bends = (0..).map_while(|along| {
                let aside = (rough(self.seed + spring.x, along, spring.y as i32, 110) - 500) / 7;
                towards((east * along - south * aside) / 40, (south * along + east * aside) / 40)
            });
            let course = course(&rivers, bends);
            for (nth, &cell) in course.iter().enumerate().filter(|_| course.len() > 3) {
                rivers[cell] = [SOURCE, BROOK, RIVER][nth.min(1) + usize::from(nth >= 20)];
            }
        }
        rivers
    }

    fn position(self, (spacing, column, row): Site) -> (i32, i32) {
        let jitter =
            |salt| spacing / 8 + (hash(self.seed + salt, column, row) % (spacing as u32 * 3 / 4)) as i32;
        (column * spacing + jitter(40), row * spacing + jitter(41))
    }

    /// The nearest site of the pixel's own element, land or sea, if there is one; crooked by a little noise.
    fn site(self, x: i32, y: i32, heights: &Grid<i16>) -> Site {
        let is_land = |x: i32, y: i32| {
            self.size.cell(x.into(), y.into()).is_some_and(|cell| i32::from(heights[cell]) >= SEA_LEVEL)
        };
        let on_land = is_land(x, y);
        let spacing = if on_land { self.spacing } else { self.spacing * SEA_SCALE };
        let wobble = |salt| (smooth(self.seed + salt, x, y, self.spacing / 3) - 500) * self.spacing / 2600;
        let (x, y) = if on_land { (x + wobble(50), y + wobble(51)) } else { (x, y) };
        let around = (0..9).map(|nth| (spacing, x / spacing + nth % 3 - 1, y / spacing + nth / 3 - 1));
        let remoteness = |&site: &Site| {
            let (east, south) = self.position(site);
            (on_land && !is_land(east, south), (east - x).pow(2) + (south - y).pow(2))
        };
        around.min_by_key(remoteness).unwrap()
    }

    fn provinces(self, heights: &Grid<i16>) -> (Grid<u16>, Vec<Province>) {
        let sites = in_parallel(self.size, |x, y| {
            let (spacing, column, row) = self.site(x, y, heights);
            (spacing as i16, column as i16, row as i16)
        });
        let (mut id_of, mut provinces, mut ids) = (HashMap::new(), Vec::new(), Vec::new());
        for run in sites.values().chunk_by(|a, b| a == b) {
            let id = *id_of.entry(run[0]).or_insert_with_key(|&(spacing, column, row)| {
                provinces.push(self.province((spacing.into(), column.into(), row.into())));
                u16::try_from(provinces.len()).unwrap()
            });
            ids.resize(ids.len() + run.len(), id);
        }
        (Grid::from_vec(self.size, ids).unwrap(), provinces)
    }

    fn province(self, site @ (spacing, column, row): Site) -> Province {
        let (name, (x, y)) = (name(hash(self.seed + spacing as u32, column, row)), self.position(site));
        if spacing != self.spacing {
            return Province { name: format!("Sea of {name}"), kind: Kind::Sea, ..Province::default() };
        }
        let (height, warmth, wetness) =
            (self.height(x, y) - SEA_LEVEL, self.warmth(x, y), self.wetness(x, y));
        let overrides = match (height, warmth, wetness) {
            (_, ..70, _) => vec!["glacier"],
            (..170, 280..520, ..380) => vec!["steppe"],
            (..25, ..) if column % 2 == 0 => vec!["coastline"],
            _ => Vec::new(),
        };
        Province {
            name,
            kind: if height > 320 { Kind::Wasteland } else { Kind::Land },
            continent: if x < self.size.width as i32 * 2 / 5 { "europe" } else { "asia" },
            area: format!("{}_area", self::name(hash(self.seed, column / 2, row / 2)).to_lowercase()),
            overrides,
            climates: match (warmth, wetness) {
                (..150, _) => vec!["arctic", "severe_winter"],
                (..300, _) => vec!["normal_winter"],
                (..450, _) => vec!["mild_winter"],
                (550.., ..450) => vec!["arid"],
                (650.., 600..) => vec!["tropical", "severe_monsoon"],
                (650.., _) => vec!["tropical", "mild_monsoon"],
                _ => Vec::new(),
            },
        }
    }
}

/// A line one pixel wide, joined by sides, that follows the `bends` until it meets the sea or a river.
fn course(rivers: &Grid<u8>, bends: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let apart = |a: Cell, b: Cell| a.x.abs_diff(b.x) + a.y.abs_diff(b.y);
    let towards = |from: u32, to: u32| if to > from { from + 1 } else { from - 1 };
    let mut course: Vec<Cell> = Vec::new();
    for bend in bends {
        while course.last() != Some(&bend) {
            let next = course.last().map_or(bend, |&last| match last.x == bend.x {
                true => Cell::new(last.x, towards(last.y, bend.y)),
                false => Cell::new(towards(last.x, bend.x), last.y),
            });
            let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter();
            let mut sides = sides
                .filter_map(|(dx, dy)| rivers.size().cell(i64::from(next.x) + dx, i64::from(next.y) + dy));
            if rivers[next] != NO_RIVER || sides.any(|side| rivers[side] < SEA) {
                return course;
            }
            // Where it comes back to itself, the loop is cut off.
            let met = course.iter().position(|&cell| apart(cell, next) <= 1).unwrap_or(0);
            course.truncate(met + usize::from(course.get(met) != Some(&next)));
            course.push(next);
        }
    }
    course
}

fn name(dice: u32) -> String {
    let pick = |syllables: &'static str, shift: u32| {
        syllables.split(' ').nth((dice >> shift) as usize % 16).unwrap()
    };
    [
        pick("Al Bel Cor Dun Es Far Gal Hal Is Kar Lor Mar Nor Os Tal Ver", 0),
        pick("a e i o an en ar el ov im ad et or un as é", 8),
        pick("ra na dor ria via mar th sk gard lin ca sa mont dia ne burg", 16),
    ]
    .concat()
}

fn in_parallel<T: Copy + Default + Send>(size: Size, value: impl Fn(i32, i32) -> T + Sync) -> Grid<T> {
    let mut grid = Grid::filled(size, T::default());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (width, rows) = (size.width as usize, (size.height as usize).div_ceil(threads));
    std::thread::scope(|scope| {
        for (band, values) in grid.values_mut().chunks_mut(rows * width).enumerate() {
            let value = &value;
            scope.spawn(move || {
                for (row, y) in values.chunks_mut(width).zip((band * rows) as i32..) {
                    row.iter_mut().zip(0..).for_each(|(slot, x)| *slot = value(x, y));
                }
            });
        }
    });
    grid
}
