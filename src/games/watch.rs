//! Noticing that a map's files have changed, by their sizes and dates. Unlike the system's events, these
//! survive a replaced folder, never overflow and work on network drives.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::game_of;
use crate::input::{Files, Source, Stamp, Stamps, has_extension};

/// What one look at the disk has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unchanged,
    /// Something has changed since the last look, so it may still be being written.
    Settling,
    /// This file has changed and cannot be read yet.
    Locked(PathBuf),
    /// This is ready to be opened in place of the map.
    Ready(Source),
}

/// Follows the files of one document.
pub struct Watch {
    source: Source,
    opened: Arc<Stamps>,
    /// Follow whichever save of the same kind in the folder was written last.
    newest: bool,
    last_look: Option<(Stamps, Option<(PathBuf, Stamp)>)>,
    /// What the last look found ready, so that a save which will not load is not opened at every look.
    ready: Option<Source>,
    /// Files that only share the extension, such as another game's.
    strangers: HashMap<PathBuf, Stamp>,
}

impl Watch {
    pub fn new(source: Source, opened: Arc<Stamps>, newest: bool) -> Self {
        Self { source, opened, newest, last_look: None, ready: None, strangers: HashMap::new() }
    }

    /// No file is opened until two looks in a row agree, as holding one can make a game's save fail.
    pub fn look(&mut self) -> Verdict {
        let (now, newer) = (self.opened.again(), self.newer_save());
        if now == *self.opened && newer.is_none() {
            self.last_look = None;
            return Verdict::Unchanged;
        }
        let look = Some((now.clone(), newer.clone()));
        if std::mem::replace(&mut self.last_look, look) != self.last_look {
            self.ready = None;
            return Verdict::Settling;
        }
        let verdict = self.ready.take().map_or_else(|| self.examine(&now, newer), Verdict::Ready);
        if let Verdict::Ready(source) = &verdict {
            self.ready = Some(source.clone());
        }
        verdict
    }

    fn examine(&mut self, now: &Stamps, newer: Option<(PathBuf, Stamp)>) -> Verdict {
        let Some((path, stamp)) = newer else {
            // A file that was unreadable from the start must not hold up changes to the others.
            let mut awaited = now.changed_since(&self.opened);
            let is_news = now.differ_in_more_than_access(&self.opened);
            return match awaited
                .find(|path| is_locked(path) && !(is_news && self.opened.was_unreadable(path)))
            {
                Some(path) => Verdict::Locked(path),
                None => Verdict::Ready(self.source.clone()),
            };
        };
        if is_locked(&path) {
            return Verdict::Locked(path);
        }
        let (save, title) = (Source::Path(path.clone()), |source| game_of(source).map(|game| game.title()));
        match (title(&save), title(&self.source)) {
            (Ok(found), Ok(own)) if found == own => Verdict::Ready(save),
            (Ok(_), Err(_)) => Verdict::Ready(save),
            _ => {
                self.strangers.insert(path, stamp);
                Verdict::Settling
            }
        }
    }

    /// The last written file beside the source with its extension, if that is newer than the source.
    fn newer_save(&self) -> Option<(PathBuf, Stamp)> {
        let own = self.source.path().filter(|_| self.newest)?;
        let extension = own.extension()?.to_str()?;
        let date = |stamp: &Stamp| match stamp {
            Stamp::File { modified, .. } => *modified,
            _ => None,
        };
        let own_date = date(&Stamp::of(own));
        let saves =
            Files::default().list(own.parent()?).into_iter().filter(|path| has_extension(path, &[extension]));
        saves
            .map(|path| (Stamp::of(&path), path))
            .filter(|(stamp, path)| {
                date(stamp) > own_date && path != own && self.strangers.get(path) != Some(stamp)
            })
            .max_by_key(|(stamp, _)| date(stamp))
            .map(|(stamp, path)| (path, stamp))
    }
}

fn is_locked(path: &Path) -> bool {
    path.is_file() && Files::default().head(path, 1).is_err()
}
