//! Which mods are loaded, and in what order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::block::LARGEST_TEXT;
use super::package::{Descriptor, Package, has_map, parent};
use super::volume::Volume;
use crate::error::{Error, Result};
use crate::games::eu4::sources::PLAYSET;
use crate::input::{Files, has_extension, text};

/// The largest playsets that players share have a few hundred.
const MOST_MODS: usize = 1000;

#[derive(Default)]
pub struct Playset<'a> {
    /// In the order of loading: the last wins.
    pub mods: Vec<Package<'a>>,
    /// The entries that lead nowhere.
    pub lost: Vec<String>,
}

/// The launcher's list of mods, if `source` is that file or the user folder which holds it.
pub fn list_at(files: &Files, source: &Path) -> Option<PathBuf> {
    if files.is_folder(source) {
        return files.find(source, PLAYSET).filter(|_| !has_map(files, source));
    }
    source.file_name()?.eq_ignore_ascii_case(PLAYSET).then(|| source.to_owned())
}

impl<'a> Playset<'a> {
    pub fn read(files: &'a Files, list: &Path, game: Option<&Path>) -> Result<Self> {
        #[derive(serde::Deserialize)]
        struct Launcher {
            #[serde(default)]
            enabled_mods: Vec<String>,
        }
        let bytes = files.read(list, LARGEST_TEXT)?;
        let launcher: Launcher = serde_json::from_str(&text::decode_unicode(&bytes)).map_err(|cause| {
            Error::invalid(format!("this is not the JSON of a playset: {cause}"))
                .in_file(list)
                .hint("The game's launcher writes it anew when you press Play.")
        })?;
        Self::of_entries(files, &[parent(list)], &launcher.enabled_mods, game).map_err(|it| it.in_file(list))
    }

    /// Each entry is a descriptor's path from the first of the `user_folders` that has it.
    pub fn of_entries(
        files: &'a Files,
        user_folders: &[PathBuf],
        entries: &[String],
        game: Option<&Path>,
    ) -> Result<Self> {
        check_count(entries.len())?;
        let (mut playset, mut seen) = (Self::default(), HashSet::new());
        for entry in entries.iter().filter(|entry| seen.insert(entry.replace('\\', "/").to_lowercase())) {
            let path = user_folders.iter().find_map(|folder| files.find(folder, entry));
            let descriptor = path.filter(|path| !files.is_folder(path)).map(|path| read(files, path));
            match descriptor.map(|descriptor| descriptor?.follow(files, game)).transpose()?.flatten() {
                Some(package) => playset.mods.push(package),
                None => playset.lost.push(entry.clone()),
            }
        }
        Ok(Self { mods: in_load_order(playset.mods), ..playset })
    }

    /// The mod that `source` opened, and in turn the dependencies of each mod that is found near it.
    pub fn of_mod(files: &'a Files, source: &Path, own: Package<'a>, game: Option<&Path>) -> Result<Self> {
        if own.dependencies().next().is_none() {
            return Ok(Self { mods: vec![own], lost: Vec::new() });
        }
        let beside = has_extension(source, &["mod"]).then(|| parent(source));
        let paths = beside.into_iter().chain([parent(&own.root)]).flat_map(|folder| files.list(&folder));
        // Another mod's broken descriptor is no reason to refuse this one.
        let near: Vec<Descriptor> = paths
            .filter(|path| has_extension(path, &["mod"]))
            .filter_map(|path| read(files, path).ok())
            .collect();
        let (mut asked, mut mods, mut done) = (HashSet::from([own.name()]), vec![own], 0);
        while let Some(next) = mods.get(done) {
            let names: Vec<String> = next.dependencies().map(str::to_owned).collect();
            check_count(asked.len().max(names.len()))?;
            for name in names.into_iter().filter(|name| asked.insert(name.clone())) {
                let mut named = near.iter().filter(|descriptor| descriptor.name.as_ref() == Some(&name));
                mods.extend(
                    named.find_map(|descriptor| descriptor.follow(files, game).transpose()).transpose()?,
                );
            }
            done += 1;
        }
        Ok(Self { mods: in_load_order(mods), lost: Vec::new() })
    }
}

fn read(files: &Files, path: PathBuf) -> Result<Descriptor> {
    Descriptor::read(&Volume::disk(files).file(path))
}

fn check_count(mods: usize) -> Result<()> {
    if mods <= MOST_MODS {
        return Ok(());
    }
    Err(Error::too_large(format!("more than {MOST_MODS} mods are named, which is the limit")))
}

/// By name, except that a mod comes after those that it depends on. In a circle, the first goes first.
fn in_load_order(mods: Vec<Package>) -> Vec<Package> {
    let mut waiting: Vec<_> = mods.into_iter().map(|package| (package.name(), package)).collect();
    waiting.sort_by(|a, b| a.0.cmp(&b.0));
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let waits = |name: &str| waiting.binary_search_by(|(other, _)| other.as_str().cmp(name)).is_ok();
        let is_ready =
            |(own, package): &(String, Package)| !package.dependencies().any(|it| it != own && waits(it));
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        ordered.push(waiting.remove(next).1);
    }
    ordered
}
