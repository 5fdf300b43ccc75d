//! The Impressions city builders (Caesar 3, Pharaoh, Zeus, Emperor): why a house does not evolve, where
//! walkers go, whether a planned block will work, and the grids that the games keep hidden.
//!
//! `read` turns any of their files into a `City`, `rules` works out a `Survey` of it, and `present`
//! describes that as a document.

mod bounds;
mod catalogue;
mod city;
mod present;
mod read;
mod rules;
mod settings;

use std::sync::Arc;

use crate::document::words::counted;
use crate::document::{Document, Setting};
use crate::error::{Error, Result};
use crate::game::{Confidence, Demo, Game, Habitat, Opening, Probe};
use crate::input::{Entry, MIB, has_extension};
use city::CityFile;
use read::Format;
use read::campaign::{self, Campaign};
use rules::survey::Survey;
use settings::Options;

/// A file is described in a folder's list only if it is no larger than real ones are.
const MOST_DESCRIBED: u64 = 8 * MIB;

pub struct CityBuilder;

impl Game for CityBuilder {
    fn title(&self) -> &'static str {
        "Caesar 3, Pharaoh, Zeus and Emperor"
    }

    fn title_for(&self, probe: &Probe) -> &'static str {
        let origin = || {
            let bytes = probe.files.read(probe.path, MOST_DESCRIBED).ok()?;
            Some(read::outline(&bytes, Format::of(&bytes, bytes.len() as u64)?)?.0)
        };
        origin().map_or(self.title(), present::game_title)
    }

    fn landmarks(&self) -> &'static [&'static str] {
        &["c3.exe", "c3.eng", "Pharaoh.exe", "Zeus.exe", "Emperor.exe"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["sav", "map", "pak", "svx", "mapx", "campaign"]
    }

    fn demos(&self) -> &'static [Demo] {
        &[
            Demo {
                name: "caesar3",
                title: "Caesar 3",
                about: "See why a house does not evolve and where the walkers go, and plan a block.",
                preview: include_bytes!("../../../assets/previews/caesar3.png"),
                files: &[("Aldria.sav", include_bytes!("../../../assets/citybuilder/demo/caesar3.sav"))],
                source: "Aldria.sav",
            },
            Demo {
                name: "pharaoh",
                title: "Pharaoh",
                about: "See what each house lacks, and the fertility and moisture that the game hides.",
                preview: include_bytes!("../../../assets/previews/pharaoh.png"),
                files: &[("Per-Aldi.sav", include_bytes!("../../../assets/citybuilder/demo/pharaoh.sav"))],
                source: "Per-Aldi.sav",
            },
        ]
    }

    fn settings(&self) -> Vec<Setting> {
        settings::all()
    }

    fn recognise(&self, probe: &Probe) -> Option<Confidence> {
        let Entry::File { length } = probe.entry else { return None };
        if probe.head.starts_with(campaign::MAGIC) {
            return recognise_archive(probe);
        }
        Some(match Format::of(&probe.head, length).or_else(|| cut_scenario(probe, length))? {
            Format::Caesar3Scenario => Confidence::Likely,
            // An adventure's settings, which start as the adventure does.
            Format::ZeusAdventure if has_extension(probe.path, &["set"]) => Confidence::Related,
            _ => Confidence::Certain,
        })
    }

    fn open(&self, opening: &Opening) -> Result<Document> {
        let chosen = opening.settings.text(settings::MAP).unwrap_or("0");
        let saved = opening.cached(chosen, || {
            let file = read_file(opening, chosen)?;
            Ok(Saved { survey: Survey::new(file.city.clone()).into(), file })
        })?;
        let options = Options::new(opening.settings, saved.file.city.origin)?;
        let survey = match options.plan.is_empty() {
            true => saved.survey.clone(),
            false => {
                Survey::planned(saved.survey.clone(), options.plan.iter().map(|&(_, order)| order)).into()
            }
        };
        Ok(present::document(opening.path()?, &saved.file, survey, options))
    }

    fn describe(&self, probe: &Probe) -> Option<String> {
        if probe.head.starts_with(campaign::MAGIC) {
            let count = Campaign::new(probe.files.open(probe.path).ok()?).ok()?.city_count().ok()?;
            return Some(format!("Augustus campaign, {}", counted(count, "city")));
        }
        let bytes = probe.files.read(probe.path, MOST_DESCRIBED).ok()?;
        let (origin, scenarios) = read::outline(&bytes, Format::of(&bytes, bytes.len() as u64)?)?;
        let game = present::game_title(origin);
        let [only] = &scenarios[..] else {
            return Some(format!("{game}, {}", counted(scenarios.len(), "city")));
        };
        let (title, rect) = (only.title.as_deref().unwrap_or(game), only.bounds.rect);
        Some(format!("{title}, {} × {}", rect.width, rect.height))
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

/// A file's city without any plan. It is kept, so that a stroke works out only what it changes.
struct Saved {
    file: CityFile,
    survey: Arc<Survey>,
}

fn read_file(opening: &Opening, chosen: &str) -> Result<CityFile> {
    let (files, path) = (opening.files, opening.path()?);
    if files.head(path, campaign::MAGIC.len() as u64)? == campaign::MAGIC {
        return Campaign::new(files.open(path)?)?.file(chosen);
    }
    let bytes = files.read(path, read::MAX_BYTES as u64)?;
    let format = Format::of(&bytes, bytes.len() as u64)
        .ok_or_else(|| Error::invalid("the file changed while it was being read").hint("Open it again."))?;
    read::file(&bytes, format, chosen)
}

fn recognise_archive(probe: &Probe) -> Option<Confidence> {
    match probe.files.open(probe.path).and_then(Campaign::new) {
        Ok(archive) if archive.has_settings() => Some(Confidence::Certain),
        // A damaged campaign, whose owner should be told what is wrong with it.
        _ => has_extension(probe.path, &["campaign"]).then_some(Confidence::Likely),
    }
}

/// A Caesar 3 scenario of the wrong length shows only by its terrain, which lies beyond the probe's head.
fn cut_scenario(probe: &Probe, length: u64) -> Option<Format> {
    if !has_extension(probe.path, &["map"]) || length > Format::CAESAR3_SCENARIO_BYTES {
        return None;
    }
    Format::of(&probe.files.head(probe.path, length).ok()?, length)
}
