//! The Impressions city builders (Caesar 3, Pharaoh, Zeus, Emperor): the fixed grid, where the map
//! lies in it, and the grids that the games keep hidden.
//!
//! `read` turns any of their files into a `City`, `rules` says what its grids mean, and `present`
//! describes that as a document.

mod bounds;
mod city;
mod present;
mod read;
mod rules;

use crate::document::{Document, Setting, SettingKind};
use crate::error::{Error, Result};
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::{Entry, has_extension};
use read::Format;

pub struct CityBuilder;

impl Game for CityBuilder {
    fn title(&self) -> &'static str {
        "Caesar 3, Pharaoh, Zeus and Emperor"
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["c3.exe", "c3.eng", "Pharaoh.exe", "Zeus.exe", "Emperor.exe"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sav", "map", "pak", "svx", "mapx"]
    }

    fn demos(&self) -> &'static [Demo] {
        &[
            Demo {
                name: "caesar3",
                title: "Caesar 3",
                about: "See which buildings make a tile desirable, and where houses can merge.",
                preview: include_bytes!("../../../assets/previews/caesar3.png"),
                files: &[("Aldria.sav", include_bytes!("../../../assets/citybuilder/demo/caesar3.sav"))],
                source: "Aldria.sav",
            },
            Demo {
                name: "pharaoh",
                title: "Pharaoh",
                about: "A diamond in its fixed grid, with the fertility and moisture that the game hides.",
                preview: include_bytes!("../../../assets/previews/pharaoh.png"),
                files: &[("Per-Aldi.sav", include_bytes!("../../../assets/citybuilder/demo/pharaoh.sav"))],
                source: "Per-Aldi.sav",
            },
        ]
    }

    fn settings(&self) -> Vec<Setting> {
        vec![map_setting()]
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        let Entry::File { length } = probe.entry else { return None };
        Some(match Format::of(&probe.head, length).or_else(|| cut_scenario(probe, length))? {
            Format::Caesar3Scenario => Confidence::Likely,
            // An adventure's settings, which start as the adventure does.
            Format::ZeusAdventure if has_extension(probe.path, &["set"]) => Confidence::Related,
            _ => Confidence::Certain,
        })
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        let bytes = opening.files.read(opening.path()?, read::MAX_BYTES as u64)?;
        let format = Format::of(&bytes, bytes.len() as u64).ok_or_else(|| {
            Error::invalid("the file changed while it was being read").hint("Open it again.")
        })?;
        let chosen = opening.settings.text(map_setting().id).unwrap_or("0");
        Ok(present::document(read::file(&bytes, format, chosen)?))
    }

    fn habitats(&self) -> &'static [Habitat] {
        &[
            Habitat::Steam(517_790),
            Habitat::Steam(564_530),
            Habitat::Steam(566_050),
            Habitat::Gog("Caesar 3"),
            Habitat::Gog("Caesar III"),
            Habitat::Gog("Pharaoh"),
            Habitat::Gog("Zeus"),
            Habitat::Gog("Rise of the Middle Kingdom"),
            Habitat::Data("augustus/augustus"),
            Habitat::Programs("Caesar 3"),
            Habitat::Programs("Pharaoh Gold"),
            Habitat::Programs("Pharaoh + Cleopatra"),
            Habitat::Programs("Zeus and Poseidon"),
            Habitat::Programs("Zeus + Poseidon"),
            Habitat::Programs("Emperor - Rise of the Middle Kingdom"),
            // The discs install below their publisher's or their maker's name.
            Habitat::Programs("Sierra"),
            Habitat::Programs("Impressions Games"),
        ]
    }
}

/// Its choices depend on the file.
fn map_setting() -> Setting {
    let about = "Which of the file's cities to show, counted from 0.";
    Setting::new("map", "City", about, SettingKind::Choice(Vec::new())).default(0)
}

/// A Caesar 3 scenario of the wrong length shows only by its terrain, which lies beyond the probe's head.
fn cut_scenario(probe: &Probe, length: u64) -> Option<Format> {
    if !has_extension(probe.path, &["map"]) || length > Format::CAESAR3_SCENARIO_BYTES {
        return None;
    }
    Format::of(&probe.files.head(probe.path, length).ok()?, length)
}
