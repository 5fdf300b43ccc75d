//! Civilization I (DOS, 1991): the land value of every square, and why it is what it is.
//!
//! `read` turns files into the types of `terrain` and `world`, `rules` works out a `Survey` of them,
//! and `present` describes that as a document.

mod present;
mod read;
mod rules;
mod settings;
mod terrain;
mod world;

use crate::document::{Document, Setting};
use crate::error::Result;
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::has_extension;
use read::FileKind;
use rules::Survey;

const ID: &str = "civ1";
const TITLE: &str = "Civilization I";

pub struct Civ1;

impl Game for Civ1 {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["CIV.EXE"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["map", "sve", "pic"]
    }

    fn map_extensions(&self) -> &'static [&'static str] {
        &["map"]
    }

    fn demos(&self) -> &'static [Demo] {
        &[Demo {
            name: ID,
            title: TITLE,
            about: "Find the best city sites, and plan your next cities on the map.",
            preview: include_bytes!("../../../assets/previews/civ1.png"),
            files: &[
                ("CIVIL0.MAP", include_bytes!("../../../assets/civ1/demo/CIVIL0.MAP")),
                ("CIVIL0.SVE", include_bytes!("../../../assets/civ1/demo/CIVIL0.SVE")),
            ],
            source: "CIVIL0.MAP",
        }]
    }

    fn settings(&self) -> Vec<Setting> {
        settings::all()
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        Some(match FileKind::of(probe.path, probe.entry, &probe.head)? {
            // A .SVE opens its pair, but a scan lists the pair once, under the .MAP.
            FileKind::Save | FileKind::Remake => Confidence::Related,
            FileKind::Picture if read::holds_map(probe.files, probe.path) => Confidence::Certain,
            // A damaged save, which its owner should be able to find.
            FileKind::Picture if has_extension(probe.path, &["map"]) => Confidence::Likely,
            // The game's artwork has the same container.
            FileKind::Picture => Confidence::Related,
        })
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        let probe = Probe::new(opening.path()?, opening.files)?;
        let kind = FileKind::of(probe.path, probe.entry, &probe.head).unwrap_or(FileKind::Picture);
        let (world, warnings) = read::world(opening.files, probe.path, kind)?;
        let options = settings::options(opening.settings, opening.files)?;
        Ok(present::document(Survey::new(world, options), warnings))
    }

    fn describe(&self, probe: &Probe) -> Option<String> {
        read::save_beside(probe.files, probe.path).as_ref().map(present::save_title)
    }

    fn attachment(&self, probe: &Probe) -> Option<&'static str> {
        read::terrain_file::is_one(&probe.head).then_some(settings::TERRAIN_FILE)
    }

    /// The game saves beside `CIV.EXE`, so these are only the folders that people often mount in DOSBox.
    fn habitats(&self) -> &'static [Habitat] {
        &[
            Habitat::Home("dos"),
            Habitat::Home("dosbox"),
            Habitat::Home("dosgames"),
            Habitat::Home("DOS Games"),
            Habitat::Programs("CIV"),
            Habitat::Programs("MPS/CIV"),
            Habitat::Programs("DOS"),
            Habitat::Programs("DOSGAMES"),
            Habitat::Programs("DOS Games"),
        ]
    }
}
