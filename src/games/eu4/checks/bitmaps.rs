//! How the bitmaps are stored, and the colours and indices that they use.

use std::collections::HashMap;

use super::kinds::Check;
use super::problem::Problems;
use crate::games::eu4::picture::{Header, Picture, Rgb};
use crate::games::eu4::sources::MapFile::{self, Ground, Heights, Provinces, Rivers, Trees};
use crate::games::eu4::world::{Definition, NO_PROVINCE, World};
use crate::grid::{Cell, Size};

const BLACK: Rgb = Rgb(0);

/// The game's palettes, as runs of colours that each start at an index.
type Palette = &'static [(u8, &'static [u32])];

#[rustfmt::skip]
const GROUND_PALETTE: Palette = &[
    (0, &[
        0x567c1b, 0x005606, 0x704a1f, 0xcea963, 0xc8d66b, 0x0d603e, 0x412a11, 0x9e824d, 0x354d11, 0x4b93ae, 0x9b9b9b,
        0xff0000, 0x2a3716, 0xd590c7, 0x7f183c, 0x081f82, 0xffffff, 0x375adc,
    ]),
    (19, &[0xcbbf67]),
    (35, &[0xfff700]),
];
const TREE_PALETTE: Palette = &[
    (2, &[0x1e8b6d, 0x12644e, 0x083a2c, 0x4c9c33, 0x2f7818, 0x145500, 0x9a9c33]),
    (12, &[0xd5a000, 0x00b700, 0x008000, 0x003c00]),
    (18, &[0x0bcfac, 0x089b81, 0x044b3e]),
    (27, &[0xa95dff, 0x9600ff, 0x58008a, 0xfc00ff]),
];
#[rustfmt::skip]
const RIVER_PALETTE: Palette = &[
    (0, &[
        0x00ff00, 0xff0000, 0xfffc00, 0x00e1ff, 0x00c8ff, 0x0096ff, 0x0064ff, 0x0000ff, 0x0000e1, 0x0000c8, 0x000096,
        0x000064,
    ]),
    (254, &[0x7a7a7a, 0xffffff]),
];

pub fn check(world: &World, river_pixels: usize, found: &mut Problems) {
    for &(file, header) in &world.headers {
        match header {
            Some(header) => form(file, header, world.size(), found),
            None => _ = found.add(Check::BitmapDepth, file, format_args!("This is not a BMP file.")),
        }
    }
    colours(world, found);
    let [ground, trees, rivers] = [&world.ground, &world.trees, &world.rivers].map(in_use);
    palette(Ground, &world.ground, &ground, GROUND_PALETTE, found);
    palette(Trees, &world.trees, &trees, TREE_PALETTE, found);
    if !palette(Rivers, &world.rivers, &rivers, RIVER_PALETTE, found)
        && river_pixels > world.size().area() / 2
    {
        let what = format_args!("Most pixels have the index of a river, so the palette was reordered.");
        found.add(Check::PaletteOrder, Rivers, what);
    }
    for &(index, first) in
        ground.iter().filter(|(index, _)| world.terrains.ground[usize::from(*index)].is_none())
    {
        let what = format_args!("Ground index {index} has no category, so its pixels have no vote.");
        found.add(Check::UnmappedIndex, Ground, what).pixel(first).subject(index);
    }
    let trees = Vec::from_iter(trees.into_iter().filter(|&(index, _)| index != 0));
    for &(index, first) in
        trees.iter().filter(|(index, _)| world.terrains.trees[usize::from(*index)].is_none())
    {
        let (size, cells) = (world.size(), world.trees.size);
        let scaled =
            |at: u32, pixels: u32, cells: u32| (u64::from(at) * u64::from(pixels) / u64::from(cells)) as u32;
        let near =
            Cell::new(scaled(first.x, size.width, cells.width), scaled(first.y, size.height, cells.height));
        let what = format_args!(
            "Tree index {index}, first at {},{} of this file, has no category.",
            first.x, first.y
        );
        found.add(Check::UnmappedIndex, Trees, what).subject(index).near(near);
    }
    if trees.is_empty() {
        found.add(Check::NoTree, Trees, format_args!("There is no tree at all."));
    }
}

fn form(file: MapFile, header: Header, map: Size, found: &mut Problems) {
    let (Header { size, bits, .. }, wanted) = (header, if file == Provinces { 24 } else { 8 });
    if bits != wanted {
        found.add(Check::BitmapDepth, file, format_args!("It has {bits} bits a pixel, not {wanted}."));
    } else if header.compression != 0 || !header.bottom_up {
        let how = if header.compression != 0 { "compressed" } else { "stored with its top row first" };
        found.add(
            Check::BitmapHeader,
            file,
            format_args!("It is {how}, as none of the game's own bitmaps is."),
        );
    }
    if file == Heights && size != map {
        let what = format_args!(
            "It is {} x {}, but the map is {} x {}.",
            size.width, size.height, map.width, map.height
        );
        found.add(Check::MapSize, file, what);
    }
}

/// The colour with each of its numbers left out in turn. Two colours with one typo between them share one.
fn likenesses(colour: Rgb) -> impl Iterator<Item = (u32, u32)> {
    [0xFF, 0xFF00, 0xFF_0000].into_iter().map(move |mask| (mask, colour.0 & !mask))
}

/// The definitions that should have pixels and have none.
fn unused_by_likeness(world: &World) -> HashMap<(u32, u32), &Definition> {
    let reserved = world.random_ids();
    let unused = world
        .definitions
        .accepted
        .iter()
        .filter(|it| world.province(it.id).is_none() && !reserved.contains(&it.id.into()));
    unused.flat_map(|it| likenesses(it.colour).map(move |likeness| (likeness, it))).collect()
}

/// Colours of provinces.bmp that belong to no province, and black, which may belong to one.
fn colours(world: &World, found: &mut Problems) {
    let black_province = world.provinces().find(|province| province.colour == BLACK);
    let mut black =
        black_province.and_then(|it| it.shape.bounds.cells().find(|&cell| world.ids[cell] == it.id));
    if let Some(strays) = &world.strays {
        let (mut seen, unused) = (vec![false; 1 << 24], unused_by_likeness(world));
        for y in 0..world.size().height {
            for (x, _, colour) in strays.picture.runs(y) {
                let cell = Cell::new(x, y);
                if world.ids[cell] != NO_PROVINCE || std::mem::replace(&mut seen[colour.0 as usize], true) {
                    continue;
                }
                let [red, green, blue] = colour.parts();
                match colour {
                    BLACK => black = Some(cell),
                    _ => {
                        let meant = likenesses(colour).find_map(|likeness| unused.get(&likeness)).map(|it| {
                            let (id, line, colour) = (it.id, it.line, it.colour.triplet());
                            format!(" Id {id} has no pixels and nearly this colour, {colour}: see line {line} of the definitions.")
                        });
                        let hint = meant.or_else(|| neighbour(world, cell)).unwrap_or_default();
                        let what = format_args!("No province has the colour {red};{green};{blue}.{hint}");
                        found.add(Check::UnknownColour, Provinces, what).pixel(cell).subject(colour.hex());
                    }
                }
            }
        }
    }
    if let Some(cell) = black {
        found.add(Check::BlackPixel, Provinces, format_args!("This pixel is black.")).pixel(cell);
    }
}

/// Each index that a picture has, with its first pixel.
fn in_use(picture: &Picture) -> Vec<(u8, Cell)> {
    let (mut seen, mut used) = ([false; 256], Vec::new());
    for y in 0..picture.size.height {
        let (row, mut x) = (picture.row(y), 0);
        while let Some(skipped) = row[x..].iter().position(|&index| !seen[usize::from(index)]) {
            x += skipped;
            seen[usize::from(row[x])] = true;
            used.push((row[x], Cell::new(x as u32, y)));
        }
    }
    used
}

/// Whether an index in use has the colour that the game gives to another. New colours alone are no fault.
fn palette(
    file: MapFile,
    picture: &Picture,
    used: &[(u8, Cell)],
    game: Palette,
    found: &mut Problems,
) -> bool {
    let moved = used.iter().find_map(|&(index, first)| {
        let own = picture.colour_of(&[index]);
        let place = |&(start, colours): &(u8, &[u32])| {
            Some(start + colours.iter().position(|&it| it == own.0)? as u8)
        };
        Some((index, first, game.iter().find_map(place).filter(|&usual| usual != index)?))
    });
    if let Some((index, first, usual)) = moved {
        let what =
            format_args!("The palette was reordered: index {index} has the colour of the game's {usual}.");
        found.add(Check::PaletteOrder, file, what).near((file != Trees).then_some(first));
    }
    moved.is_some()
}

/// " Beside it is 12, with 130;12;56.", for the first pixel of a stray colour.
fn neighbour(world: &World, cell: Cell) -> Option<String> {
    let near = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter();
    let near = near
        .filter_map(|(east, south)| world.size().cell(i64::from(cell.x) + east, i64::from(cell.y) + south));
    let near = near.into_iter().find(|&near| world.ids[near] != NO_PROVINCE)?;
    let (id, definitions) = (world.ids[near], &world.definitions.accepted);
    let [red, green, blue] = definitions.iter().find(|definition| definition.id == id)?.colour.parts();
    Some(format!(" Beside it is {id}, with {red};{green};{blue}."))
}
