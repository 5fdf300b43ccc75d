//! The planes of a .MAP: its picture is tiled with 80 by 50 rectangles, one pixel to a square.

use super::picture;
use crate::error::{Error, Result};
use crate::games::civ1::terrain::Terrain;
use crate::games::civ1::world::{Civ, Continent, Improvements, Map, SIZE};
use crate::grid::{Cell, Grid};

// The north-west pixel of each plane. The others hold the small map, or left-over artwork.
const TERRAIN: Cell = Cell::new(0, 0);
const SITE_VALUE: Cell = Cell::new(80, 0);
const OCCUPIER: Cell = Cell::new(160, 0);
const CONTINENT: Cell = Cell::new(0, 50);
const LAND_VALUE: Cell = Cell::new(80, 50);
const IMPROVEMENTS: Cell = Cell::new(0, 100);
const LAST_SEEN: Cell = Cell::new(80, 100);

pub fn parse(bytes: &[u8]) -> Result<Map> {
    let picture = picture::parse(bytes)?;
    let pixel = |plane: Cell, cell: Cell| picture[Cell::new(plane.x + cell.x, plane.y + cell.y)];
    let plane = |plane| Grid::from_fn(SIZE, |cell| pixel(plane, cell));

    let mut terrain = Grid::filled(SIZE, Terrain::Ocean);
    for cell in SIZE.cells() {
        let code = pixel(TERRAIN, cell);
        terrain[cell] = terrain_of(code).ok_or_else(|| not_terrain(code, cell))?;
    }
    // The second half lies in the plane below. Its bit 3 is a mark that the generator leaves on some rivers.
    let improvements = |plane: Cell| {
        let more = Cell::new(plane.x, plane.y + SIZE.height);
        Grid::from_fn(SIZE, |cell| {
            Improvements((pixel(plane, cell) & 0x0F) | ((pixel(more, cell) & 0x07) << 4))
        })
    };
    Ok(Map {
        terrain,
        stored_land_value: plane(LAND_VALUE),
        site_value: plane(SITE_VALUE),
        continent: plane(CONTINENT).map(|&number| Continent(number)),
        improvements: improvements(IMPROVEMENTS),
        last_seen: improvements(LAST_SEEN),
        occupier: plane(OCCUPIER).map(|&byte| Civ::from_low_bits(byte)),
    })
}

/// A terrain's code is its colour in the EGA palette.
fn terrain_of(code: u8) -> Option<Terrain> {
    Some(match code {
        1 => Terrain::Ocean,
        2 => Terrain::Forest,
        3 => Terrain::Swamp,
        6 => Terrain::Plains,
        7 => Terrain::Tundra,
        9 => Terrain::River,
        10 => Terrain::Grassland,
        11 => Terrain::Jungle,
        12 => Terrain::Hills,
        13 => Terrain::Mountains,
        14 => Terrain::Desert,
        15 => Terrain::Arctic,
        _ => return None,
    })
}

fn not_terrain(code: u8, Cell { x, y }: Cell) -> Error {
    Error::invalid(format!("the picture is not a map: {code} at {x},{y} is no terrain code"))
        .hint("It is artwork, or a damaged save. Open a save (CIVIL0.MAP to CIVIL9.MAP) or MAP.PIC.")
}
