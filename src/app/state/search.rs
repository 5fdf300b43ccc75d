//! A map's find query and its result.

use std::sync::Arc;

use crate::app::job::{Derived, Job};
use crate::document::{ColumnKind, Document, Layer, Rows};
use crate::error::Error;
use crate::query::{Found, Query, Rank};

/// More than anybody scrolls through; the map still lights them all.
const MOST_LISTED: usize = 2000;

#[derive(Default)]
pub struct Search {
    /// The text in the field.
    pub typed: String,
    /// The text that was last entered.
    pub condition: String,
    pub rank: Option<Rank>,
    /// A new condition has yet to be given its natural rank.
    wants_rank: bool,
    pub error: Option<Error>,
    found: Derived<(u64, Query), Found>,
}

impl Search {
    pub fn submit(&mut self) {
        (self.condition, self.error) = (self.typed.trim().to_owned(), None);
        self.wants_rank = true;
        self.clear_result();
    }

    /// Asks what `other` asks.
    pub fn follow(&mut self, other: &Self) {
        if self.condition != other.condition {
            self.typed = other.condition.clone();
            self.submit();
        }
        (self.rank, self.wants_rank) = (other.rank.clone(), other.wants_rank);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn clear_result(&mut self) {
        self.found = Derived::default();
    }

    /// `heat` is the id of the heat map on show, if there is one.
    pub fn update(
        &mut self,
        ctx: &egui::Context,
        document: &Arc<Document>,
        revision: u64,
        heat: Option<&str>,
    ) {
        if self.condition.is_empty() {
            return;
        }
        self.run(ctx, document, revision);
        if let Some(found) = self.found.current().filter(|_| self.wants_rank) {
            self.rank = self.rank.take().or_else(|| natural_rank(&found.rows, &self.condition, heat));
            self.wants_rank = false;
            self.run(ctx, document, revision);
        }
    }

    fn run(&mut self, ctx: &egui::Context, document: &Arc<Document>, revision: u64) {
        let query =
            Query { condition: self.condition.clone(), rank: self.rank.clone(), limit: Some(MOST_LISTED) };
        let prepare = || {
            let (document, query) = (document.clone(), query.clone());
            move |progress: &_| query.run(&document, progress)
        };
        if let Some(outcome) = self.found.update(ctx, (revision, query.clone()), prepare) {
            self.error = outcome.err();
            self.found.value.take_if(|_| self.error.is_some());
        }
    }

    pub fn found(&self) -> Option<&Found> {
        self.found.value.as_ref()
    }

    pub fn layers(&self) -> &[Arc<Layer>] {
        self.found().map_or(&[], |found| &found.layers)
    }

    pub fn job(&self) -> Option<&Job<Found>> {
        self.found.job()
    }

    pub fn rest(&mut self) {
        self.found.rest();
    }
}

/// "Best" is the first number that the condition names, or else the heat map on show. An upper bound
/// on that number means that low is good.
fn natural_rank(rows: &Rows, condition: &str, heat: Option<&str>) -> Option<Rank> {
    let named =
        rows.columns.iter().skip(2).find(|column| column.kind == ColumnKind::Number && column.id != "id");
    let id = named.map(|column| column.id.as_str()).or(heat)?;
    let lowest_first = condition.split(id).nth(1).is_some_and(|rest| rest.trim_start().starts_with('<'));
    Some(Rank { id: id.into(), lowest_first })
}
