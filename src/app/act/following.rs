//! Reloading maps whose files have changed.

use crate::app::App;
use crate::app::state::Loading;
use crate::game::Cache;
use crate::games;
use crate::input::{Files, Source, has_extension};

impl App {
    pub(super) fn follow_files(&mut self, ctx: &egui::Context) {
        for tab in self.tabs.iter_mut() {
            let following = self.preferences.follow_files || tab.follower.newest;
            let files = if following { tab.document.files.as_slice() } else { &[] };
            // A change during a load waits for that load to end.
            if tab.loading.is_none() && tab.follower.update(ctx, tab.source.path(), files) {
                let source = tab
                    .follower
                    .newest
                    .then(|| newest_beside(&tab.source))
                    .flatten()
                    .unwrap_or(tab.source.clone());
                let mut loading = Loading::start(ctx, source, tab.settings.clone(), Cache::default());
                loading.unasked = true;
                tab.loading = Some(loading);
            }
        }
    }
}

/// The last written file of the same game and extension in the source's folder.
fn newest_beside(source: &Source) -> Option<Source> {
    let (path, game) = (source.path()?, games::game_of(source).ok().map(|game| game.title()));
    let extension = path.extension()?.to_str()?;
    let mut candidates = Files::default().list(path.parent()?);
    candidates.retain(|candidate| has_extension(candidate, &[extension]));
    candidates
        .sort_by_cached_key(|candidate| candidate.metadata().and_then(|metadata| metadata.modified()).ok());
    let same_game = |candidate: &Source| {
        games::game_of(candidate).is_ok_and(|found| game.is_none_or(|game| game == found.title()))
    };
    candidates.into_iter().rev().map(Source::Path).find(same_game)
}
