//! Civilization IV (Beyond the Sword): the game as it stands, dotmaps, the balance of a map, and what
//! the game does to the land round each start.
//!
//! `read` turns files into the types of `world`, `play` and `ruleset`, `rules` makes a `Study` of them,
//! `present` describes that as a document, and `write` saves it as a WorldBuilder file.

mod play;
mod present;
mod read;
mod rules;
mod ruleset;
mod scripts;
mod settings;
mod shape;
mod world;
mod write;

use std::path::Path;

use crate::document::{Document, Setting};
use crate::error::Result;
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::Files;
use rules::{Odds, Study};
use settings::Options;

const ID: &str = "civ4";
const TITLE: &str = "Civilization IV";
const STEAM_APP: u32 = 8800;

pub struct Civ4;

impl Game for Civ4 {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["Assets/XML", "Assets/Python", "CustomAssets", "Civilization4.exe", "CivilizationIV.ini"]
    }

    fn claims(&self, path: &Path, _: &Files) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.contains("civ4") && name.ends_with(".xml")
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["civbeyondswordsave", "civbeyondswordwbsave", "civwarlordswbsave", "civ4worldbuildersave"]
    }

    fn demos(&self) -> &'static [Demo] {
        const FILE: &str = "HardBeginnings.CivBeyondSwordWBSave";
        &[Demo {
            name: ID,
            title: TITLE,
            about: "Find the unfair start and mend it, draw a dotmap, or watch the game's nine steps.",
            preview: include_bytes!("../../../assets/previews/civ4.png"),
            files: &[(FILE, include_bytes!("../../../assets/civ4/demo/HardBeginnings.CivBeyondSwordWBSave"))],
            source: FILE,
        }]
    }

    fn settings(&self) -> Vec<Setting> {
        settings::all()
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        read::recognise(probe.path, &probe.head)
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        let Opening { settings, files, progress, .. } = *opening;
        let loaded = opening.cached(settings.text(settings::RULES).unwrap_or_default(), || {
            read::world(files, opening.path()?, settings.path(settings::RULES))
        })?;
        let (options, experiment) = Options::of(settings, &loaded.world)?;
        let mut study = Study::new(experiment);
        if options.runs > 0 && !study.setup.players.is_empty() {
            study.odds = Some(opening.cached(settings::key_of_odds(settings), || {
                progress.stage("Trying seeds", options.runs.into())?;
                Odds::over(&study.original, &study.setup, study.seed, options.runs, || progress.advance(1))
            })?);
        }
        Ok(present::document(study, options, loaded, opening.path()?))
    }

    fn describe(&self, probe: &Probe) -> Option<String> {
        read::describe(&probe.head)
    }

    fn habitats(&self) -> &'static [Habitat] {
        &[
            Habitat::Documents { steam_app: STEAM_APP, path: "My Games/Beyond the Sword" },
            Habitat::Documents { steam_app: STEAM_APP, path: "Civilization IV Beyond the Sword" },
            // Warlords and the first game are Steam games of their own, each with its Proton prefix.
            Habitat::Documents { steam_app: 3990, path: "My Games/Warlords" },
            Habitat::Documents { steam_app: 3900, path: "My Games/Sid Meier's Civilization 4" },
            Habitat::Steam(STEAM_APP),
            Habitat::Steam(3990),
            Habitat::Steam(3900),
            Habitat::Gog("Civilization IV"),
            Habitat::Gog("Civilization 4"),
            Habitat::Programs("Firaxis Games/Sid Meier's Civilization 4"),
            Habitat::Programs("2K Games/Firaxis Games/Sid Meier's Civilization 4 Complete"),
        ]
    }
}
