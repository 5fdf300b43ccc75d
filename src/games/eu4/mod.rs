//! Europa Universalis IV: the terrain of every province, and the vote of pixels behind it.
//!
//! `read` turns files into a `World` and a `Save`, `rules` works out a `Survey` of them, `checks` finds the
//! map's problems, and `present` describes all that as a document.

mod checks;
mod geography;
mod outline;
mod picture;
mod present;
mod read;
mod rules;
mod save;
mod settings;
mod sources;
mod terrain;
mod world;

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use crate::document::{Document, Setting, WorldId};
use crate::error::Result;
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::{Entry, Files, has_extension};
use checks::Checker;
use read::search;
use rules::{Campaign, Survey};
use save::Save;

const ID: &str = "eu4";
const TITLE: &str = "Europa Universalis IV";
const STEAM_APP: u32 = 236_850;

pub struct Eu4;

impl Game for Eu4 {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["descriptor.mod", "eu4.exe", "history/provinces", "history/countries", "common/ideas"]
    }

    /// A mod's descriptor may lie beside its folder.
    fn claims(&self, path: &Path, files: &Files) -> bool {
        let beside = |(folder, name): (_, &OsStr)| files.find(folder, &format!("{}.mod", name.display()));
        path.parent().zip(path.file_name()).and_then(beside).is_some()
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["map", "mod", "eu4", "json", "zip"]
    }

    fn demos(&self) -> &'static [Demo] {
        macro_rules! embedded {
            ($($path:literal),+) => { &[$(($path, include_bytes!(concat!("../../../assets/eu4/demo/", $path)))),+] };
        }
        &[Demo {
            name: ID,
            title: TITLE,
            about: "See why each province has its terrain, check a map mod, or plan an achievement.",
            preview: include_bytes!("../../../assets/previews/eu4.png"),
            files: embedded!(
                "descriptor.mod",
                "localisation/countries_l_english.yml",
                "localisation/groups_l_english.yml",
                "localisation/names_l_english.yml",
                "map/adjacencies.csv",
                "map/area.txt",
                "map/climate.txt",
                "map/continent.txt",
                "map/default.map",
                "map/definition.csv",
                "map/heightmap.bmp",
                "map/positions.txt",
                "map/provinces.bmp",
                "map/region.txt",
                "map/rivers.bmp",
                "map/superregion.txt",
                "map/terrain.bmp",
                "map/terrain.txt",
                "map/trees.bmp",
                "save games/Kale.eu4"
            ),
            source: "descriptor.mod",
        }]
    }

    fn settings(&self) -> Vec<Setting> {
        settings::all()
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        read::recognise(probe)
    }

    fn describe(&self, probe: &Probe) -> Option<String> {
        read::describe(probe)
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        let Opening { files, settings, progress, .. } = *opening;
        let (source, attached) = (opening.path()?, settings.path(settings::SAVE));
        let is_save = self.attachment(&Probe::new(source, files)?).is_some();
        // The map is read before an attached save, so that a new autosave leaves it in the cache.
        let (checker, save) = if is_save {
            let path = attached.unwrap_or(source);
            let save = read_save(opening, path)?;
            (read_map(opening, Some((path, &save)))?, Some(save))
        } else {
            (read_map(opening, None)?, attached.map(|path| read_save(opening, path)).transpose()?)
        };
        let world = &checker.atlas.world;
        let options = settings::options(settings, world, save.map(Campaign::new))?;
        progress.stage("Counting the votes", 0)?;
        let saves = if is_save { Vec::new() } else { search::saves_near(files, &world.sources.root) };
        let mut document =
            present::document(Survey::new(checker.atlas.clone(), options), checker.clone(), &saves);
        document.settings = settings::refined(world, settings, is_save);
        if !files.is_mounted(source) {
            document.world = WorldId::of_path(&world.sources.root);
        }
        Ok(document)
    }

    /// A damaged save is taken too, so that its owner hears what is wrong with it.
    fn attachment(&self, probe: &Probe) -> Option<&'static str> {
        let is_named_so = probe.entry != Entry::Folder && has_extension(probe.path, &["eu4"]);
        (is_named_so || read::save::is_save(&probe.head)).then_some(settings::SAVE)
    }

    fn habitats(&self) -> &'static [Habitat] {
        search::HABITATS
    }
}

fn read_save(opening: &Opening, path: &Path) -> Result<Arc<Save>> {
    opening.progress.stage("Reading the save", 0)?;
    opening.cached(path.to_string_lossy(), || read::save::read(opening.files, path))
}

/// The map of the source or, if that is a save, the one that it was played on.
fn read_map(opening: &Opening, save: Option<(&Path, &Save)>) -> Result<Arc<Checker>> {
    let (files, base) = (opening.files, opening.settings.path(settings::BASE));
    opening.progress.stage("Reading the map", 0)?;
    opening.cached(format!("{:?}", (base, save.map(|(path, _)| path))), || {
        let stack = match save {
            Some((path, save)) => search::stack_of_save(files, path, save, base)?,
            None => search::stack_of_map(files, opening.path()?, base)?,
        };
        Ok(Checker::new(read::world(&stack)?, files))
    })
}
