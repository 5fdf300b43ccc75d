//! From the files of a game and its mods to a [`World`], and from a save to a [`Save`](super::save::Save).

mod block;
mod bmp;
mod lists;
mod names;
mod package;
mod playset;
mod provinces;
mod recognise;
mod rle;
pub mod save;
mod script;
pub mod search;
mod semicolons;
mod stack;
mod terrain_txt;
mod volume;

use std::collections::HashSet;
use std::sync::Arc;

pub use lists::{brace_fault, cities};
pub use recognise::{describe, recognise};
pub use stack::Stack;

use super::geography::{Geography, Level};
use super::outline::Outline;
use super::picture::Picture;
use super::sources::{MapFile, Supply};
use super::terrain::Terrains;
use super::world::{Definitions, Kind, Names, Province, Shape, World};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::input::{Files, Keyed};
use bmp::Bmp;
use stack::Found;
use volume::Volume;

const BITMAPS: [MapFile; 5] =
    [MapFile::Provinces, MapFile::Ground, MapFile::Rivers, MapFile::Trees, MapFile::Heights];

/// All that the text files give.
struct Texts {
    outlines: Vec<Outline>,
    definitions: Definitions,
    terrains: Terrains,
    geography: Geography,
    names: Names,
    remarks: Vec<Diagnostic>,
}

pub fn world(stack: &Stack) -> Result<World> {
    let mut found = stack.find_all()?;
    stack.check(&found)?;
    let default_map = std::mem::take(&mut found.default_map);
    let [provinces, ground, rivers, trees] = bitmaps(&found)?;
    let (picture, (texts, [ground, rivers, trees])) = rayon::join(
        || provinces.read(),
        || {
            rayon::join(
                || texts(stack, &found, default_map),
                || [ground, rivers, trees].map(|bmp| bmp.read()),
            )
        },
    );
    let (texts, ground, rivers, trees) = (texts?, ground?, rivers?, trees?);
    let painted = provinces::paint(picture?, &texts.definitions.accepted);
    let header = |&kind: &MapFile| Some((kind, bmp::header(&found.file(kind)?.head(64).unwrap_or_default())));
    let headers = BITMAPS.iter().filter_map(header).collect();
    let by_id = by_id(&texts, &painted.shapes);
    let Texts { outlines, definitions, terrains, geography, names, remarks } = texts;
    Ok(World {
        sources: found.sources,
        adjacencies: semicolons::adjacencies(&outlines[MapFile::Adjacencies.index()].text),
        outlines,
        headers,
        remarks,
        declared: found.declared,
        definitions,
        terrains,
        geography,
        names,
        by_id,
        ids: Arc::new(painted.ids),
        strays: painted.strays,
        ground,
        rivers,
        trees,
    })
}

fn texts(stack: &Stack, found: &Found, default_map: Outline) -> Result<Texts> {
    let ((terrains, warning), terrain_txt) = terrain_txt::read(found.required(MapFile::Terrains)?)?;
    let mut remarks = Vec::from_iter(warning);
    if !default_map.keys.iter().any(|key| key.text == "sea_starts") {
        let error = Diagnostic::error("There is no sea_starts list, so every sea is taken as land.");
        remarks.push(error.in_file(&found.required(MapFile::DefaultMap)?.path));
    }
    let mut outlines = Vec::from_iter(MapFile::ALL.iter().map(|_| Outline::default()));
    outlines[MapFile::DefaultMap.index()] = default_map;
    outlines[MapFile::Terrains.index()] = terrain_txt;
    for &kind in MapFile::ALL.iter().filter(|kind| !BITMAPS.contains(kind)) {
        let is_read = matches!(kind, MapFile::DefaultMap | MapFile::Terrains);
        let Some(file) = found.file(kind).filter(|_| !is_read) else { continue };
        match lists::outline(kind, file) {
            Ok(outline) => outlines[kind.index()] = outline,
            // No terrain and no goal depends on the files after the areas.
            Err(error) if kind > MapFile::Areas && !file.is_zipped() => {
                let message = format!("It is taken as empty: {}.", error.cause());
                remarks.push(Diagnostic::warning(message).in_file(&file.path));
            }
            Err(error) => return Err(error),
        }
    }
    let (definitions, warning) = semicolons::definitions(&outlines[MapFile::Definitions.index()].text);
    let path = &found.required(MapFile::Definitions)?.path;
    remarks.extend(warning.map(|message| Diagnostic::error(message).in_file(path)));
    let geography = Geography::new(|file| &outlines[file.index()]);
    let groups = Level::ALL.iter().flat_map(|&level| geography.groups(level));
    let (names, warnings) = names::read(stack, &groups.map(|group| group.written.text.as_str()).collect());
    remarks.extend(warnings);
    Ok(Texts { outlines, definitions, terrains, geography, names, remarks })
}

fn by_id(texts: &Texts, shapes: &[Option<Shape>]) -> Vec<Option<Province>> {
    let listed = |file: MapFile, key| {
        HashSet::<u32>::from_iter(texts.outlines[file.index()].ids(key).map(|id| id.number))
    };
    let kinds = [
        (Kind::Sea, listed(MapFile::DefaultMap, "sea_starts")),
        (Kind::Lake, listed(MapFile::DefaultMap, "lakes")),
        (Kind::Wasteland, listed(MapFile::Climate, "impassable")),
    ];
    let mut by_id: Vec<Option<Province>> = shapes.iter().map(|_| None).collect();
    for definition in &texts.definitions.accepted {
        let id = definition.id;
        by_id[usize::from(id)] = shapes[usize::from(id)].map(|shape| Province {
            id,
            name: texts.names.get(&format!("PROV{id}")).unwrap_or(&definition.label).into(),
            colour: definition.colour,
            kind: kinds
                .iter()
                .find(|(_, ids)| ids.contains(&id.into()))
                .map_or(Kind::Land, |&(kind, _)| kind),
            membership: texts.geography.membership(id),
            shape,
        });
    }
    by_id
}

/// All four headers are checked before any pixel is read.
fn bitmaps<'a>(found: &Found<'a>) -> Result<[Bmp<'a>; 4]> {
    let outline = found.required(MapFile::Provinces)?;
    let provinces = Bmp::open(outline)?;
    let full_size = |kind| {
        let file = found.required(kind)?;
        let bmp = Bmp::open_indexed(file)?;
        if bmp.header.size == provinces.header.size {
            return Ok(bmp);
        }
        let words = |Size { width, height }| format!("{width} x {height}");
        let (own, wanted, other) =
            (words(bmp.header.size), words(provinces.header.size), outline.path.display());
        Err(Error::invalid(format!("its size is {own}, but that of {other} is {wanted}"))
            .in_file(&file.path)
            .hint(
                "Give both the same size. A mod that resizes the map needs its own ground and river bitmaps.",
            ))
    };
    let (ground, rivers) = (full_size(MapFile::Ground)?, full_size(MapFile::Rivers)?);
    Ok([provinces, ground, rivers, Bmp::open_indexed(found.required(MapFile::Trees)?)?])
}

/// The pixels of the height map, which are read only if they are drawn.
pub fn heights(files: &Files, supply: &Supply, size: Size) -> Result<Picture> {
    let volume = supply.archive.as_ref().map_or(Ok(Volume::disk(files)), |it| Volume::zipped(files, it))?;
    let bmp = Bmp::open_indexed(&volume.file(&supply.path))?;
    if bmp.header.size != size {
        return Err(Error::invalid("its size has changed since the map was read").in_file(&supply.path));
    }
    bmp.read()
}
