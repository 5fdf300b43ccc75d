//! The saves of one world in a folder, in the order of play.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::loading::LoadSpec;
use crate::app::job::{Derived, Job};
use crate::app::stored::without_kept;
use crate::document::{Document, Fact, Progress, Settings, WorldId};
use crate::error::Result;
use crate::game::Cache;
use crate::games;
use crate::grid::CellRect;
use crate::input::{Files, Source, has_extension};

pub struct Save {
    pub source: Source,
    /// "3000 BC", or else the file's name.
    pub label: String,
    /// Where it stands on a chart: its turn or day, or else its place in the row.
    pub time: f64,
    /// The facts that are charted.
    pub facts: Vec<Fact>,
    pub subject: Option<CellRect>,
}

/// The earliest first.
pub type Timeline = Vec<Save>;

#[derive(Clone, PartialEq)]
struct Series {
    folder: PathBuf,
    extension: String,
    world: WorldId,
    campaign: String,
    settings: Settings,
    rescans: u32,
}

#[derive(Default)]
pub struct History {
    pub is_open: bool,
    rescans: u32,
    saves: Derived<Series, Timeline>,
}

impl History {
    pub fn is_possible(source: &Source, document: &Document) -> bool {
        document.moment.is_some() && source.path().is_some_and(|path| path.extension().is_some())
    }

    pub fn rescan(&mut self) {
        self.rescans += 1;
    }

    /// Returns how the reading of the folder ended, once.
    pub fn update(
        &mut self,
        ctx: &egui::Context,
        spec: &LoadSpec,
        document: &Document,
    ) -> Option<Result<()>> {
        self.is_open &= Self::is_possible(&spec.source, document);
        if !self.is_open {
            self.saves = Derived::default();
            return None;
        }
        let path = spec.source.path()?;
        let series = Series {
            folder: path.parent()?.to_owned(),
            extension: path.extension()?.to_string_lossy().to_lowercase(),
            world: document.world.clone(),
            campaign: document.moment.as_ref()?.campaign.clone(),
            settings: without_kept(&spec.all_settings(), document),
            rescans: self.rescans,
        };
        self.saves.update(ctx, series.clone(), || move |progress: &_| series.read(progress))
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.saves.current()
    }

    pub fn job(&self) -> Option<&Job<Timeline>> {
        self.saves.job()
    }

    pub fn rest(&mut self) {
        self.saves.rest();
    }
}

impl Series {
    fn read(&self, progress: &Progress) -> Result<Timeline> {
        let mut paths = Files::default().list(&self.folder);
        paths.retain(|path| has_extension(path, &[self.extension.as_str()]));
        progress.stage("Reading the saves in this folder", paths.len() as u64)?;
        let (mut found, cache) = (Vec::new(), Cache::default());
        for path in paths {
            found.extend(self.save(&path, &cache, progress));
            progress.advance(1)?;
        }
        let has_turns = found.iter().all(|(order, ..)| order.is_some());
        found.sort_by_key(|&(order, modified, _)| (order.filter(|_| has_turns), modified));
        let timed = |(index, (order, _, save)): (usize, (Option<i64>, _, Save))| Save {
            time: order.filter(|_| has_turns).map_or(index as f64, |order| order as f64),
            ..save
        };
        Ok(found.into_iter().enumerate().map(timed).collect())
    }

    /// A file that is damaged, or of another game, is no part of the series.
    fn save(
        &self,
        path: &Path,
        cache: &Cache,
        progress: &Progress,
    ) -> Option<(Option<i64>, Option<SystemTime>, Save)> {
        let source = Source::Path(path.to_owned());
        let document =
            games::open_with(&source, &self.settings, Files::default(), &progress.muted(), cache).ok()?;
        let moment =
            document.moment.filter(|it| document.world == self.world && it.campaign == self.campaign)?;
        let fact = |id: &&str| document.facts.iter().find(|fact| fact.id == *id).cloned();
        let facts = moment.charted.iter().filter_map(fact).collect();
        let label = if moment.label.is_empty() { source.short_name() } else { moment.label };
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        Some((moment.order, modified, Save { source, label, time: 0.0, facts, subject: document.subject }))
    }
}
