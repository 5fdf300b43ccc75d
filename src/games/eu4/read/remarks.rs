//! What a reader has to say about the lines of one file.

use std::path::Path;

use crate::document::Diagnostic;

/// A file that is wrong on every line would otherwise bury everything else.
const MOST_REMARKS: usize = 100;

pub struct Remarks<'a> {
    path: &'a Path,
    kept: Vec<Diagnostic>,
    dropped: usize,
}

impl<'a> Remarks<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, kept: Vec::new(), dropped: 0 }
    }

    pub fn warn(&mut self, line: usize, message: impl FnOnce() -> String) {
        if self.kept.len() < MOST_REMARKS {
            self.kept.push(Diagnostic::warning(message()).in_file(self.path).on_line(line));
        } else {
            self.dropped += 1;
        }
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        if self.dropped > 0 {
            let message = format!("Further faults in this file, not listed: {}.", self.dropped);
            self.kept.push(Diagnostic::warning(message).in_file(self.path));
        }
        self.kept
    }
}
