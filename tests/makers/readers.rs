//! Each of Tilescope's parsers with good input for it: the start of the property tests and of the fuzzers.

use super::Made;

pub struct Reader {
    /// Also the name of its fuzz target.
    pub name: &'static str,
    /// Good inputs, as small as the format allows.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Puts any bytes where the parser will meet them: among good companion files, and inside
    /// whatever compression or checksum would otherwise turn them away first.
    pub trial: fn(&[u8]) -> Trial,
}

/// Files to open.
pub struct Trial {
    pub files: Vec<Made>,
    pub source: String,
    pub settings: Vec<(&'static str, &'static str)>,
}

impl Trial {
    pub fn of_file(name: &str, bytes: Vec<u8>) -> Self {
        Self { files: vec![(name.into(), bytes)], source: name.into(), settings: Vec::new() }
    }
}
