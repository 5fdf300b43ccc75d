//! Something odd that did not stop the load.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::grid::Cell;
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Severity {
        /// The game is reported to crash on it, or to refuse the map.
        Error = "error",
        /// May make the map differ from what its author meant, or from the game's.
        Warning = "warning",
        Note = "note",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub file: Option<PathBuf>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// That line and those around it, with their numbers, if the loader kept them.
    pub excerpt: Vec<(usize, String)>,
    pub cell: Option<Cell>,
    /// Whether it is about the whole region that holds `cell`.
    pub is_of_region: bool,
    /// The id of the check that found it.
    pub check: Option<&'static str>,
    /// The name of the mod or game that supplies the file.
    pub supplier: Option<String>,
    /// Whether what the map is built on has the same problem.
    pub inherited: bool,
}

impl Diagnostic {
    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            message: message.into(),
            file: None,
            line: None,
            excerpt: Vec::new(),
            cell: None,
            is_of_region: false,
            check: None,
            supplier: None,
            inherited: false,
        }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, ..Self::warning(message) }
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::warning(message) }
    }

    pub fn in_file(self, file: impl AsRef<Path>) -> Self {
        Self { file: Some(file.as_ref().to_owned()), ..self }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn on(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { cell: cell.into(), ..self }
    }

    /// The file's name and the place in it, such as `terrain.txt:12`; empty if there is neither.
    pub fn origin(&self) -> String {
        let name = self.file.as_deref().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        self.line.map_or(name.to_string(), |line| format!("{name}:{line}"))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin() {
            origin if origin.is_empty() => write!(f, "{}", self.message),
            origin => write!(f, "{origin}: {}", self.message),
        }
    }
}
