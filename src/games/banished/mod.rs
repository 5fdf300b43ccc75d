//! Banished (2014): the exact map of a seed, and the towns in saves.
//!
//! `rules` makes a map from a `Recipe` and a seed, `read` turns saves and mods' terrain files into
//! typed data, and `present` describes either as a document. `ground` is what they share.

mod ground;
mod name;
mod plan;
mod present;
mod profile;
mod read;
mod rules;
mod search;
mod settings;
mod town;

use std::path::Path;
use std::sync::Arc;

use crate::document::{Diagnostic, Document, Setting};
use crate::error::{Error, Result};
use crate::game::{Confidence, Demo, Game, Generator, Habitat, Opening, Probe};
use crate::input::{Address, Source};
use rules::{Maker, Stage, World};
use settings::Request;
use town::Town;

const ID: &str = "banished";
const TITLE: &str = "Banished";
const STEAM_APP: u32 = 242_920;

pub struct Banished;

impl Game for Banished {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["Application-x64.exe", "Application-steam-x64.exe", "WinData"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sav"]
    }

    fn demos(&self) -> &'static [Demo] {
        &[Demo {
            name: ID,
            title: TITLE,
            about: "See the very map that a seed gives, and try your town on it.",
            preview: include_bytes!("../../../assets/previews/banished.png"),
            files: &[],
            source: "banished:seed=250,terrain=valleys,size=small,start=medium",
        }]
    }

    fn settings(&self) -> Vec<Setting> {
        settings::all()
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        if read::save::is_one(&probe.head) {
            return Some(Confidence::Certain);
        }
        read::terrain_file::is_one(&probe.head).then_some(Confidence::Related)
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        if let Source::Address(address) = opening.source {
            return generate(address, opening);
        }
        let path = opening.path()?;
        if read::save::is_one(&Probe::new(path, opening.files)?.head) {
            let (town, warnings) = &*read_save(opening, path)?;
            return present::saved::document(town.clone(), warnings.clone(), path, opening.settings);
        }
        Err(Error::invalid("this is a terrain type of a Banished mod, which needs a seed to make a map")
            .hint("Open it while a generated map is in front, or open banished:seed=1,size=0 with --set terrain-file=FILE."))
    }

    fn describe(&self, probe: &Probe) -> Option<String> {
        let (founding, date) = read::save::summary(probe.files, probe.path).ok()?;
        Some(present::saved::title(&founding, date))
    }

    fn attachment(&self, probe: &Probe) -> Option<&'static str> {
        read::terrain_file::is_one(&probe.head).then_some(settings::TERRAIN_FILE)
    }

    fn habitats(&self) -> &'static [Habitat] {
        &[Habitat::Documents { steam_app: STEAM_APP, path: "Banished/Save" }, Habitat::Data("Banished/Save")]
    }

    fn generator(&self) -> Option<&'static dyn Generator> {
        Some(&Banished)
    }
}

fn generate(address: &Address, opening: &Opening) -> Result<Document> {
    let request = Request::new(address)?;
    let (seed, recipe) = (request.seed()?, request.recipe(opening)?);
    let progress = opening.progress;
    let saved = opening.settings.path(settings::SAVE);
    let saved =
        saved.map(|path| read_save(opening, path).map_err(|error| error.in_file(path))).transpose()?;
    let show = |world: &World| progress.preview(|| present::generated::preview(world.clone()));
    let key = format!("{seed} {recipe:?}");
    let world = opening.cached(key, || Maker::new(recipe).generate(seed, progress, show))?;
    let stage = opening.settings.choice(settings::STAGE).unwrap_or(Stage::Finished);
    let saved = saved.as_ref().map(|saved| &*saved.0.heights);
    present::generated::document(world.rewound(stage), saved, opening.settings)
}

fn read_save(opening: &Opening, path: &Path) -> Result<Arc<(Arc<Town>, Vec<Diagnostic>)>> {
    let read = || read::save::read(opening.files, path).map(|(town, warnings)| (Arc::new(town), warnings));
    opening.cached(path.to_string_lossy(), read)
}
