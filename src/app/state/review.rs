//! What is worked out once the picture is up: the findings and the problems.

use std::sync::Arc;

use crate::app::job::Derived;
use crate::document::{Diagnostic, Document, Finding, Progress, Review};
use crate::error::Result;

#[derive(Default)]
pub struct Reviewing {
    /// The problem that the user has picked.
    pub problem: Option<Diagnostic>,
    findings: Derived<u64, Arc<Vec<Finding>>>,
    whole: Derived<u64, Review>,
}

impl Reviewing {
    pub fn update(&mut self, ctx: &egui::Context, document: &Arc<Document>, revision: u64) -> Result<()> {
        let found = self.findings.update(ctx, revision, || {
            let document = document.clone();
            move |progress: &_| document.findings(progress)
        });
        let reviewed = self.whole.update(ctx, revision, || {
            let document = document.clone();
            move |progress: &_| whole_review(&document, progress)
        });
        // An editor may have moved the problem to another line, or mended it.
        if let (Some(Ok(())), Some(whole), Some(old)) = (&reviewed, &self.whole.value, &self.problem) {
            let is_same = |new: &&Diagnostic| {
                (&new.message, &new.file, new.cell) == (&old.message, &old.file, old.cell)
            };
            self.problem = whole.diagnostics.iter().find(is_same).cloned();
        }
        found.into_iter().chain(reviewed).collect()
    }

    pub fn findings(&self) -> &[Finding] {
        self.findings.value.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Every fact and problem, once the checks have run.
    pub fn whole(&self) -> Option<&Review> {
        self.whole.value.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.findings.job().is_some() || self.whole.job().is_some()
    }

    pub fn rest(&mut self) {
        self.findings.rest();
        self.whole.rest();
    }
}

/// The document's own facts and problems with its review's: a mod's own first, and then the gravest.
pub fn whole_review(document: &Document, progress: &Progress) -> Result<Review> {
    let review = document.review(progress)?;
    let mut diagnostics = [&document.diagnostics[..], &review.diagnostics].concat();
    diagnostics.sort_by_key(|problem| (problem.inherited, problem.severity as u8));
    Ok(Review { facts: [&document.facts[..], &review.facts].concat(), diagnostics })
}
