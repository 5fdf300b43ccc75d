//! Paths as people type them, and words as shells want them.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use super::text::printable;
use crate::error::Error;

/// The path that was meant by one typed or pasted: without the quotes that "Copy as path" adds, and with
/// `~` and `%VARIABLES%` spelt out. A path that exists is taken as it is.
pub fn typed_path(typed: &Path, home: Option<&Path>) -> PathBuf {
    let Some(text) = typed.to_str().filter(|_| !typed.exists()) else { return typed.to_owned() };
    let text = text.trim();
    // Windows hands `"C:\folder\"` to a program as `C:\folder"`.
    let text =
        text.strip_prefix('\'').and_then(|text| text.strip_suffix('\'')).unwrap_or(text.trim_matches('"'));
    let text = with_variables(text);
    match (Path::new(&text).strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest).components().collect(),
        _ => text.into(),
    }
}

/// As in cmd.exe, a name that is not set stays as it is.
fn with_variables(text: &str) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('%') {
        let set = after.split_once('%').and_then(|(name, after)| Some((std::env::var(name).ok()?, after)));
        let (value, after) = set.unwrap_or(("%".into(), after));
        done.extend([before, &value]);
        rest = after;
    }
    done + rest
}

/// Windows hands `"C:\my mod\" --json` to a program as the one word `C:\my mod" --json`.
pub fn hides_a_quote(word: &str) -> bool {
    word.matches('"').count() % 2 == 1
}

pub const HIDDEN_QUOTE: &str =
    "A backslash just before the closing quote hides the quote: leave out that last backslash.";

/// Why there is nothing at `path`, which the system could not find or took for no name at all.
pub(super) fn not_found(path: &Path) -> Error {
    let text = path.to_string_lossy();
    // The question mark of `\\?\C:\…` is no wildcard.
    let text = text.trim_start_matches(r"\\?\");
    let (cause, hint) = if hides_a_quote(text) {
        ("the path has a quotation mark in it", HIDDEN_QUOTE)
    } else if text.contains(['*', '?']) {
        ("no file has this name", "In place of wildcards, name one file, or open its folder.")
    } else if text.matches('%').count() > 1 {
        ("there is no such file or folder", "Check the path, and that the %VARIABLE% in it is set.")
    } else {
        ("there is no such file or folder", "Check the path.")
    };
    Error::io(path, &io::Error::other(cause)).hint(hint)
}

/// One word of a command for this system's shells.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) { Shell::Windows } else { Shell::Unix }.quoted(word)
}

#[derive(Clone, Copy, Debug)]
pub enum Shell {
    Unix,
    /// Both cmd.exe and PowerShell, since we cannot know where a command will be pasted.
    Windows,
}

impl Shell {
    pub fn quoted(self, word: &str) -> String {
        let word = printable(word);
        match self {
            _ if !word.is_empty() && word.chars().all(|c| self.is_plain(c)) => word.into(),
            // It refuses only a zero byte, which is not printable.
            Self::Unix => shlex::try_quote(&word).map(Cow::into_owned).unwrap_or_default(),
            Self::Windows if word.contains(['$', '%']) => quoted_in_pieces(&word),
            Self::Windows => in_double_quotes(&word),
        }
    }

    fn is_plain(self, character: char) -> bool {
        let marks = match self {
            Self::Unix => "-_.:/=,",
            // PowerShell splits a bare word at its commas.
            Self::Windows => r"-_.:/=\",
        };
        character.is_alphanumeric() || marks.contains(character)
    }
}

/// Backslashes before a quote count half, and so do quotes inside.
fn in_double_quotes(text: &str) -> String {
    let part = |part: &str| format!("\"{part}{}\"", &part[part.trim_end_matches('\\').len()..]);
    text.split('"').map(part).collect()
}

/// Even in double quotes PowerShell expands `$name` and cmd.exe `%name%`. Neither does if a quote stands
/// between the sign and the name, so only the marks are quoted: `C:"\$"Games`.
fn quoted_in_pieces(word: &str) -> String {
    let is_bare = |c: char| c != '\\' && Shell::Windows.is_plain(c);
    let (mut done, mut rest) = (String::new(), word);
    while let Some(mark) = rest.find(|c| !Shell::Windows.is_plain(c)) {
        // A bare backslash would hide the opening quote. PowerShell joins pieces only if the first is bare.
        let start = rest[..mark].trim_end_matches('\\').len();
        let end = rest[mark..].find(is_bare).map_or(rest.len(), |length| mark + length);
        let end = rest[..end].trim_end_matches('\\').len();
        done.extend([&rest[..start], &in_double_quotes(&rest[start..end])]);
        rest = &rest[end..];
    }
    done + rest
}
