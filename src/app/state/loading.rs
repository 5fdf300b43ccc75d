//! A source on its way to becoming a document.

use crate::app::job::Job;
use crate::document::{Document, Settings};
use crate::game::Cache;
use crate::games;
use crate::grid::Cell;
use crate::input::{Files, Source};

pub struct Loading {
    pub source: Source,
    pub settings: Settings,
    pub cache: Cache,
    pub job: Job<Document>,
    /// Started by a change on disk, so a failure must not interrupt the user.
    pub unasked: bool,
}

impl Loading {
    pub fn start(ctx: &egui::Context, source: Source, settings: Settings, cache: Cache) -> Self {
        let inputs = (source.clone(), settings.clone(), cache.clone());
        let job = Job::spawn(ctx, move |progress| {
            games::open_with(&inputs.0, &inputs.1, Files::default(), progress, &inputs.2).inspect(warm_up)
        });
        Self { source, settings, cache, job, unasked: false }
    }
}

/// The first breakdown may work out what all later ones share, which must not stall the first hover.
fn warm_up(document: &Document) {
    let region = document.regions.as_ref().and_then(|regions| regions.iter().next());
    document.explain(region.map_or(Cell::new(0, 0), |(_, region)| region.anchor));
}
