//! Europa Universalis IV: the terrain of every province, and the vote of pixels behind it.
//!
//! `read` turns files into the types of `world`, `terrain` and `save`, `rules` works out a `Survey` of
//! them, and `present` describes that as a document.

mod picture;
mod present;
mod read;
mod rules;
mod save;
mod settings;
mod terrain;
mod world;

use std::sync::Arc;

use crate::document::{Diagnostic, Document, Setting};
use crate::error::{Error, Result};
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::{Entry, has_extension};
use rules::{Atlas, Campaign, Survey};

const ID: &str = "eu4";
const TITLE: &str = "Europa Universalis IV";
const STEAM_APP: u32 = 236_850;

pub struct Eu4;

/// What is kept while settings change.
struct Loaded {
    atlas: Arc<Atlas>,
    remarks: Vec<Diagnostic>,
}

impl Game for Eu4 {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["descriptor.mod", "eu4.exe", "history/provinces", "history/countries", "common/ideas"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["map", "mod", "eu4"]
    }

    fn demos(&self) -> &'static [Demo] {
        macro_rules! embedded {
            ($($path:literal),+) => { &[$(($path, include_bytes!(concat!("../../../assets/eu4/demo/", $path)))),+] };
        }
        &[Demo {
            name: ID,
            title: TITLE,
            about: "See each province's terrain, and the override or the vote of pixels behind it.",
            preview: include_bytes!("../../../assets/previews/eu4.png"),
            files: embedded!(
                "descriptor.mod",
                "localisation/names_l_english.yml",
                "map/area.txt",
                "map/climate.txt",
                "map/continent.txt",
                "map/default.map",
                "map/definition.csv",
                "map/provinces.bmp",
                "map/rivers.bmp",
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

    fn open(&self, opening: &Opening) -> Result<Document> {
        let Opening { files, settings, progress, .. } = *opening;
        let source = opening.path()?;
        if read::is_save(&Probe::new(source, files)?.head) {
            return Err(Error::invalid("a save of Europa Universalis IV holds no map and no terrain").hint(
                "Open the folder of the game or mod, then drop the save on the map or give it as the setting \
                 `save`. It must not be an ironman save.",
            ));
        }
        let key = |id| settings.text(id).unwrap_or_default();
        let save = settings.path(settings::SAVE).map(|path| {
            progress.stage("Reading the save", 0)?;
            opening.cached(key(settings::SAVE), || read::save::read(files, path))
        });
        let campaign = save.transpose()?.map(Campaign::new);
        progress.stage("Reading the map", 0)?;
        let loaded = opening.cached(key(settings::BASE), || {
            let (world, remarks) = read::world(files, source, settings.path(settings::BASE))?;
            Ok(Loaded { atlas: Arc::new(Atlas::new(world)), remarks })
        })?;
        let options = settings::options(settings, &loaded.atlas.world, campaign)?;
        progress.stage("Counting the votes", 0)?;
        let saves = read::saves_near(files, &loaded.atlas.world.identity.root);
        Ok(present::document(Survey::new(loaded.atlas.clone(), options), &loaded.remarks, &saves))
    }

    /// A damaged save is taken too, so that its owner hears what is wrong with it.
    fn attachment(&self, probe: &Probe) -> Option<&'static str> {
        let is_named_so = probe.entry != Entry::Folder && has_extension(probe.path, &["eu4"]);
        (is_named_so || read::is_save(&probe.head)).then_some(settings::SAVE)
    }

    fn habitats(&self) -> &'static [Habitat] {
        &[
            Habitat::Steam(STEAM_APP),
            Habitat::Workshop(STEAM_APP),
            Habitat::Documents {
                steam_app: STEAM_APP,
                path: "Paradox Interactive/Europa Universalis IV/mod",
            },
            Habitat::Data("Paradox Interactive/Europa Universalis IV/mod"),
            Habitat::Programs("Epic Games/EuropaUniversalis4"),
            Habitat::Programs("EuropaUniversalis4"),
            Habitat::Programs("Europa Universalis IV"),
            Habitat::Gog("Europa Universalis IV"),
        ]
    }
}
