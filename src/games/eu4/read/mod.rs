//! From a game's or a mod's files to a [`World`], and from a save to a [`Save`](super::save::Save).

mod block;
mod bmp;
mod container;
mod definitions;
mod lists;
mod names;
mod place;
mod provinces;
mod recognise;
mod remarks;
mod rle;
pub mod save;
mod script;
mod stack;
mod terrain_txt;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use container::is_save;
pub use recognise::recognise;

use super::world::{Paths, Province, World};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::input::{Files, has_extension};
use bmp::Bmp;
use lists::Lists;
use stack::{Found, Stack};

/// The map at `source`, over the game at `base`, with what is odd in its text files.
pub fn world(files: &Files, source: &Path, base: Option<&Path>) -> Result<(World, Vec<Diagnostic>)> {
    let stack = Stack::new(files, source, base)?;
    let found = stack.find_all(files)?;
    let [provinces, ground, rivers, trees] = bitmaps(files, &found.paths)?;
    let ((picture, definitions), (others, texts)) = rayon::join(
        || (provinces.read(files), definitions::read(files, &found.paths.definitions)),
        || {
            let texts = || {
                (
                    terrain_txt::read(files, &found.paths.terrains),
                    Lists::read(files, &found),
                    names::read(files, &stack),
                )
            };
            rayon::join(|| [ground, rivers, trees].map(|bmp| bmp.read(files)), texts)
        },
    );
    let ([ground, rivers, trees], (terrains, lists, (mut names, name_remarks))) = (others, texts);
    let ((definitions, definition_remarks), (terrains, terrain_remarks)) = (definitions?, terrains?);
    let (lists, ground, rivers, trees) = (lists?, ground?, rivers?, trees?);

    let painted = provinces::paint(picture?, &definitions);
    let mut by_id: Vec<Option<Province>> = painted.shapes.iter().map(|_| None).collect();
    for definition in &definitions {
        let id = definition.id;
        by_id[usize::from(id)] = painted.shapes[usize::from(id)].map(|shape| Province {
            id,
            name: names.remove(&id).unwrap_or_else(|| definition.label.clone()),
            colour: definition.colour,
            kind: lists.kind(id),
            continent: lists.continents.of_id.get(&id.into()).copied(),
            area: lists.areas.of_id.get(&id.into()).copied(),
            shape,
        });
    }
    let Lists { continents, areas, .. } = lists;
    let remarks = [definition_remarks, terrain_remarks, continents.remarks, areas.remarks, name_remarks];
    let Found { paths, declared, .. } = found;
    let world = World {
        identity: stack.identity(files),
        paths,
        declared,
        definitions,
        terrains,
        continents: continents.names,
        areas: areas.names,
        by_id,
        ids: Arc::new(painted.ids),
        strays: painted.strays,
        ground,
        rivers,
        trees,
    };
    Ok((world, remarks.concat()))
}

/// All four headers are checked before any pixel is read.
fn bitmaps(files: &Files, paths: &Paths) -> Result<[Bmp; 4]> {
    let provinces = Bmp::open(files, &paths.provinces)?;
    let full_size = |path: &Path| {
        let bmp = Bmp::open_indexed(files, path)?;
        if bmp.size == provinces.size {
            return Ok(bmp);
        }
        let words = |Size { width, height }| format!("{width} x {height}");
        let (own, wanted, other) = (words(bmp.size), words(provinces.size), paths.provinces.display());
        Err(Error::invalid(format!("its size is {own}, but that of {other} is {wanted}")).in_file(path).hint(
            "Give both the same size. A mod that resizes the map needs its own ground and river bitmaps.",
        ))
    };
    let (ground, rivers) = (full_size(&paths.ground)?, full_size(&paths.rivers)?);
    Ok([provinces, ground, rivers, Bmp::open_indexed(files, &paths.trees)?])
}

/// The saves in a `save games` folder beside the map, or in the user folder that holds the mod.
pub fn saves_near(files: &Files, root: &Path) -> Vec<PathBuf> {
    let folders = root.ancestors().take(3).map(|folder| folder.join("save games"));
    folders.flat_map(|folder| files.list(&folder)).filter(|path| has_extension(path, &["eu4"])).collect()
}
