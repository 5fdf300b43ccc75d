//! Reloading maps whose files have changed.

use crate::app::App;
use crate::app::state::Loading;
use crate::game::Cache;

impl App {
    pub(super) fn follow_files(&mut self, ctx: &egui::Context) {
        // A change during a load waits for that load to end.
        for tab in self.tabs.iter_mut().filter(|tab| tab.loading.is_none()) {
            if let Some(source) =
                tab.follower.update(ctx, &tab.source, &tab.document, self.preferences.follow_files)
            {
                let mut loading = Loading::start(ctx, source, tab.settings.clone(), Cache::default());
                loading.unasked = true;
                tab.loading = Some(loading);
            }
        }
    }
}
