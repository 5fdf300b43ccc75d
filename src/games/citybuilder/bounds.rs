//! Where the map lies in its game's fixed grid.

use crate::grid::{Cell, CellRect, Coord, Size};
use crate::input::keyed_enum;

/// What Caesar 3 fills its border with: tree and water.
const FILLER: u32 = 0x5;
/// How the later games mark theirs.
const OUTSIDE: u32 = 1 << 19;
/// The most stray cells with which a terrain grid still counts as this map's. Real saves have up to 92.
const MAX_STRAYS: usize = 200;

keyed_enum! {
    /// The map's outline as stored. On screen the games turn it by 45 degrees.
    pub enum Shape {
        Square = "square",
        Diamond = "diamond",
    }
}

impl Shape {
    /// The side of the grid, whatever the size of the map.
    pub const fn side(self) -> u32 {
        match self {
            Self::Square => 162,
            Self::Diamond => 228,
        }
    }

    pub const fn size(self) -> Size {
        Size::new(self.side(), self.side())
    }

    /// The cell's place in each of the file's grids.
    pub const fn element(self, cell: Cell) -> u32 {
        cell.y * self.side() + cell.x
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub shape: Shape,
    /// The square, or the square round the diamond.
    pub rect: CellRect,
}

/// The numbers that decide whether a cell belongs to the map.
#[derive(Clone, Copy, Debug)]
pub enum Test {
    Square {
        column_fits: bool,
        row_fits: bool,
    },
    /// Distances from the grid's middle, in half cells.
    Diamond {
        across: u32,
        down: u32,
        most: u32,
    },
}

impl Test {
    pub fn passes(self) -> bool {
        match self {
            Self::Square { column_fits, row_fits } => column_fits && row_fits,
            Self::Diamond { across, down, most } => across + down <= most,
        }
    }
}

impl Bounds {
    /// From a scenario block's width, height, grid start and gap; `None` if they describe no map.
    pub fn new(shape: Shape, fields: [i32; 4]) -> Option<Self> {
        let side = shape.side();
        let [width, height, start, gap] = fields.map(|field| u32::try_from(field).ok());
        let (width, height, start) = (width?, height?, start?);
        let rect = CellRect::new(Cell::new(start % side, start / side), width, height);
        let fits = width > 0 && height > 0 && rect.right() <= side && rect.bottom() <= side;
        (fits && gap? == side - width).then_some(Self { shape, rect })
    }

    pub fn test(self, cell: Cell) -> Test {
        let Self { shape, rect } = self;
        let from_middle = |along: u32| (2 * along).abs_diff(shape.side() - 1);
        match shape {
            Shape::Square => Test::Square {
                column_fits: (rect.left..rect.right()).contains(&cell.x),
                row_fits: (rect.top..rect.bottom()).contains(&cell.y),
            },
            Shape::Diamond => {
                Test::Diamond { across: from_middle(cell.x), down: from_middle(cell.y), most: rect.width }
            }
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.test(cell).passes()
    }

    /// Whether the cell's terrain contradicts the formula, which is the one to trust.
    pub fn is_stray(self, cell: Cell, terrain: u32) -> bool {
        match self.shape {
            // The filler is ordinary terrain, so it proves nothing inside the map.
            Shape::Square => terrain & FILLER != FILLER && !self.contains(cell),
            Shape::Diamond => (terrain & OUTSIDE != 0) == self.contains(cell),
        }
    }

    /// Whether a terrain grid, given row by row, has its border where these bounds do.
    pub fn is_borne_out_by(self, terrain: impl Iterator<Item = u32>) -> bool {
        let cells = self.shape.size().cells().zip(terrain);
        cells.filter(|&(cell, bits)| self.is_stray(cell, bits)).nth(MAX_STRAYS).is_none()
    }

    /// The map's cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.shape.size().cells().filter(move |&cell| self.contains(cell))
    }

    /// The files count places from the corner of `rect`, in diamond maps too.
    pub fn grid_from_map(self, x: i16, y: i16) -> Coord {
        Coord { x: self.rect.left as i32 + i32::from(x), y: self.rect.top as i32 + i32::from(y) }
    }

    pub fn map_from_grid(self, cell: Cell) -> Coord {
        Coord { x: cell.x as i32 - self.rect.left as i32, y: cell.y as i32 - self.rect.top as i32 }
    }

    pub fn cell(self, at: Coord) -> Option<Cell> {
        self.shape.size().cell(at.x.into(), at.y.into())
    }

    /// The cell, if it belongs to the map.
    pub fn inside(self, at: Coord) -> Option<Cell> {
        self.cell(at).filter(|&cell| self.contains(cell))
    }

    /// The part of a square of cells that is on the grid.
    pub fn square(self, corner: Coord, side: i32) -> CellRect {
        let on_grid = |along: i32| along.clamp(0, self.shape.side() as i32) as u32;
        let (left, top) = (on_grid(corner.x), on_grid(corner.y));
        CellRect { left, top, width: on_grid(corner.x + side) - left, height: on_grid(corner.y + side) - top }
    }
}
