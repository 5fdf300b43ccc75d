//! Noticing that a map's files have been rewritten.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::input::has_extension;

/// A save is several writes; reloading waits for this much quiet.
const QUIET: Duration = Duration::from_millis(350);
/// After this many failed reloads in a row, only another write starts the next.
const MOST_RETRIES: u32 = 5;

#[derive(Default)]
pub struct Follower {
    /// Follow whichever file of the same kind in the folder was written last.
    pub newest: bool,
    /// Why the files could not be read just now, while the last good map is shown.
    pub trouble: Option<String>,
    watching: Option<(Interest, Option<RecommendedWatcher>)>,
    due: Arc<Mutex<Option<Instant>>>,
    retries: u32,
}

#[derive(Clone, PartialEq)]
struct Interest {
    files: Vec<PathBuf>,
    extension: Option<String>,
}

impl Follower {
    /// Watches `files`, or nothing if there are none. Call on every frame; returns whether to reload now.
    pub fn update(&mut self, ctx: &egui::Context, source: Option<&Path>, files: &[PathBuf]) -> bool {
        let extension = source
            .and_then(Path::extension)
            .filter(|_| self.newest)
            .map(|found| found.to_string_lossy().into_owned());
        if self.watching.as_ref().is_none_or(|(old, _)| old.files != files || old.extension != extension) {
            let interest = Interest { files: files.to_vec(), extension };
            self.watching = Some((interest.clone(), self.watch(ctx, interest)));
        }
        let mut due = self.due.lock().unwrap_or_else(PoisonError::into_inner);
        let ripe = due.take_if(|due| *due <= Instant::now()).is_some();
        due.iter().for_each(|due| ctx.request_repaint_after(due.saturating_duration_since(Instant::now())));
        ripe
    }

    /// Folders are watched, not files: games and editors often replace a file by renaming another.
    fn watch(
        &self,
        ctx: &egui::Context,
        Interest { files, extension }: Interest,
    ) -> Option<RecommendedWatcher> {
        let linked_to = files.iter().filter_map(|file| file.canonicalize().ok());
        let files: BTreeSet<PathBuf> = files.iter().cloned().chain(linked_to).collect();
        let folders: BTreeSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
        folders.first()?;
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let names: BTreeSet<String> = files.iter().map(name).collect();
        let (ctx, due) = (ctx.clone(), self.due.clone());
        let handler = move |event: notify::Result<notify::Event>| {
            let is_ours = |path: &PathBuf| {
                names.contains(&name(path)) || has_extension(path, extension.as_deref().as_slice())
            };
            // Reading the files is an event too.
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
                *due.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now() + QUIET);
                ctx.request_repaint_after(QUIET);
            }
        };
        let mut watcher = notify::recommended_watcher(handler).ok()?;
        for folder in folders {
            // A folder that was only looked for may not exist.
            watcher.watch(folder, RecursiveMode::NonRecursive).ok();
        }
        Some(watcher)
    }

    pub fn reload_after(&self, delay: Duration) {
        self.due.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(Instant::now() + delay);
    }

    pub fn succeeded(&mut self) {
        (self.trouble, self.retries) = (None, 0);
    }

    pub fn failed(&mut self, cause: &str) {
        self.trouble = Some(cause.to_owned());
        if self.retries < MOST_RETRIES {
            self.reload_after(Duration::from_secs(1 << self.retries));
            self.retries += 1;
        }
    }
}
