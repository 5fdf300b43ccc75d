//! Will it fit? Footprints and circles on the cells of a generated map or of a save.

use super::Start;
use super::resources::Resource;
use super::site::{Site, site};
use super::start::squared_distance;
use crate::games::banished::ground::Heights;
use crate::games::banished::town::Town;
use crate::grid::{Cell, CellRect, Grid, Size};
use crate::input::{Keyed, keyed_enum};

/// The ground that a building takes, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// From west to east.
    pub width: u32,
    pub depth: u32,
}

impl Footprint {
    pub fn turned(self) -> Self {
        Self { width: self.depth, depth: self.width }
    }

    /// Its cells with `middle` in their middle, unless they would pass the map's edge.
    pub fn around(self, middle: Cell, size: Size) -> Option<CellRect> {
        let corner = Cell::new(middle.x.checked_sub(self.width / 2)?, middle.y.checked_sub(self.depth / 2)?);
        Some(CellRect::new(corner, self.width, self.depth)).filter(|&plot| is_on_map(plot, size))
    }
}

fn is_on_map(plot: CellRect, size: Size) -> bool {
    plot.right() <= size.width && plot.bottom() <= size.height
}

/// Why a footprint cannot stand somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    MapEdge,
    Ground(Cell, Site),
    /// A footprint that was planned before has the cell.
    Planned(Cell),
}

impl Refusal {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::MapEdge => None,
            Self::Ground(cell, _) | Self::Planned(cell) => Some(cell),
        }
    }
}

keyed_enum! {
    /// How a footprint fits with its middle on a cell.
    pub enum Fit {
        None = "none",
        EitherWay = "either-way",
        Unturned = "unturned",
        Turned = "turned",
        /// Not with its middle here, but it can cover the cell.
        Covered = "covered",
    }
}

/// What lies within a circle, in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contents {
    pub cells: u32,
    /// Those that take a building, once cleared.
    pub usable: u32,
    pub water: u32,
    pub trees: u32,
    pub stone: u32,
    pub iron: u32,
    pub plants: u32,
}

/// What each cell offers to a builder.
pub struct Lots {
    sites: Grid<Site>,
    resources: Grid<Resource>,
    planned: Grid<bool>,
}

impl Lots {
    fn new(sites: Grid<Site>, resources: Grid<Resource>) -> Self {
        Self { planned: sites.map(|_| false), sites, resources }
    }

    pub fn of_new_map(heights: &Heights, start: Option<Start>) -> Self {
        let (size, types) = (heights.size(), heights.natural_types());
        let resources =
            start.map_or_else(|| Grid::filled(size, Resource::None), |start| start.resources().clone());
        let mut sites =
            Grid::from_fn(size, |cell| Site::untouched(types[cell], resources[cell] != Resource::None));
        for building in start.map(Start::buildings).unwrap_or_default() {
            for cell in building.plot.cells() {
                sites[cell] = if building.solid.contains(cell) { Site::Taken } else { Site::RoadStrip };
            }
        }
        Self::new(sites, resources)
    }

    pub fn of_town(town: &Town) -> Self {
        let resource = |cell| {
            let growing = town.occupant(cell).filter(|occupant| occupant.growth.is_some())?;
            Resource::from_key(Resource::key_of(&growing.template.key()))
        };
        let size = town.cells.size();
        Self::new(
            Grid::from_fn(size, |cell| site(town, cell)),
            Grid::from_fn(size, |cell| resource(cell).unwrap_or(Resource::None)),
        )
    }

    pub fn size(&self) -> Size {
        self.sites.size()
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.sites[cell]
    }

    /// Keeps the plot for a planned building, and tells what was against that.
    pub fn reserve(&mut self, plot: CellRect) -> Option<Refusal> {
        let refusal = self.refusal(plot);
        plot.intersection(self.size().rect()).cells().for_each(|cell| self.planned[cell] = true);
        refusal
    }

    /// The first of the reasons against a plot, from the north-west.
    pub fn refusal(&self, plot: CellRect) -> Option<Refusal> {
        if is_on_map(plot, self.size()) { self.refusals(plot).next() } else { Some(Refusal::MapEdge) }
    }

    /// The plot is on the map.
    pub fn refusals(&self, plot: CellRect) -> impl Iterator<Item = Refusal> {
        plot.cells().filter_map(|cell| self.refusal_of(cell))
    }

    fn refusal_of(&self, cell: Cell) -> Option<Refusal> {
        match self.sites[cell] {
            site if !site.takes_a_building() => Some(Refusal::Ground(cell, site)),
            _ => self.planned[cell].then_some(Refusal::Planned(cell)),
        }
    }

    /// For every cell, in a time that does not depend on the footprint.
    pub fn fits(&self, footprint: Footprint) -> Grid<Fit> {
        let size = self.size();
        let refusing = Sums::new(size, |cell| self.refusal_of(cell).is_some());
        let [unturned, turned] = [footprint, footprint.turned()].map(|way| {
            let middles =
                Grid::from_fn(size, |cell| way.around(cell, size).is_some_and(|plot| !refusing.any(plot)));
            (Sums::new(size, |cell| middles[cell]), middles, way)
        });
        let covers = |(middles, _, way): &(Sums, _, Footprint), cell: Cell| {
            let (left, top) =
                (cell.x.saturating_sub((way.width - 1) / 2), cell.y.saturating_sub((way.depth - 1) / 2));
            let (right, bottom) = (cell.x + way.width / 2 + 1, cell.y + way.depth / 2 + 1);
            middles.any(
                CellRect::new(Cell::new(left, top), right - left, bottom - top).intersection(size.rect()),
            )
        };
        Grid::from_fn(size, |cell| match (unturned.1[cell], turned.1[cell]) {
            (true, true) => Fit::EitherWay,
            (true, false) => Fit::Unturned,
            (false, true) => Fit::Turned,
            _ if covers(&unturned, cell) || covers(&turned, cell) => Fit::Covered,
            _ => Fit::None,
        })
    }

    /// The game's circles hold the cells whose distance is the radius or less.
    pub fn contents(&self, centre: Cell, radius: u32) -> Contents {
        let corner = Cell::new(centre.x.saturating_sub(radius), centre.y.saturating_sub(radius));
        let square = CellRect::new(corner, 2 * radius + 1, 2 * radius + 1).intersection(self.size().rect());
        let mut found = Contents::default();
        for cell in square.cells().filter(|&cell| squared_distance(cell, centre) <= i64::from(radius).pow(2))
        {
            found.cells += 1;
            found.usable += u32::from(self.sites[cell].takes_a_building());
            found.water += u32::from(self.sites[cell] == Site::Water);
            match self.resources[cell] {
                Resource::None => {}
                Resource::Tree => found.trees += 1,
                Resource::Stone => found.stone += 1,
                Resource::Iron => found.iron += 1,
                _ => found.plants += 1,
            }
        }
        found
    }
}

/// For each corner of the grid, how many cells of some kind lie north-west of it.
struct Sums(Grid<u32>);

impl Sums {
    fn new(size: Size, counts: impl Fn(Cell) -> bool) -> Self {
        let mut sums = Grid::filled(Size::new(size.width + 1, size.height + 1), 0);
        for y in 0..size.height {
            let mut in_row = 0;
            for x in 0..size.width {
                in_row += u32::from(counts(Cell::new(x, y)));
                sums[Cell::new(x + 1, y + 1)] = sums[Cell::new(x + 1, y)] + in_row;
            }
        }
        Self(sums)
    }

    fn any(&self, cells: CellRect) -> bool {
        let at = |x, y| self.0[Cell::new(x, y)];
        at(cells.right(), cells.bottom()) + at(cells.left, cells.top)
            > at(cells.right(), cells.top) + at(cells.left, cells.bottom())
    }
}
