//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A result whose error is Tilescope's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The sort of failure, for callers that react to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io,
    /// The source belongs to no game that Tilescope knows.
    Unrecognised,
    /// The source is damaged, incomplete or of an unsupported version.
    Invalid,
    /// A stated limit was passed.
    TooLarge,
    /// The request names an unknown layer, table or setting, or gives one an impossible value.
    Usage,
    /// The source opens only when the setting with this id is given.
    NeedsSetting(&'static str),
    /// Writing would replace a file, and the user has not agreed to that.
    WouldReplace,
    /// The work was cancelled.
    Cancelled,
    /// A fault in Tilescope itself.
    Internal,
}

/// A failure, worded for the person who has to fix it.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    file: Option<PathBuf>,
    hint: Option<String>,
    /// The bytes of a typed condition that are at fault.
    word: Option<Range<u32>>,
}

impl Error {
    /// The sort of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file at fault, if there is one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// What went wrong, without the file and the hint.
    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, cause: cause.to_string(), file: None, hint: None, word: None }
    }

    pub(crate) fn invalid(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    pub(crate) fn usage(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    /// `given` is not one of the `valid` names of a `what`.
    pub(crate) fn unknown(what: &str, given: &str, valid: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let valid: Vec<String> = valid.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let error = Self::usage(format!("there is no {what} `{given}`"));
        if valid.is_empty() {
            error.hint("There are none to choose from here.")
        } else {
            error.hint(format!("Choose from: {}.", valid.join(", ")))
        }
    }

    pub(crate) fn io(path: &Path, error: &std::io::Error) -> Self {
        match error.kind() {
            // Windows says only "os error 123".
            std::io::ErrorKind::InvalidFilename => Self::new(ErrorKind::Io, "no file can have this name")
                .hint("Make it shorter, or leave out * ? \" < > and |."),
            _ => Self::new(ErrorKind::Io, error),
        }
        .in_file(path)
    }

    /// The cause and the hint as sentences, without the file.
    pub(crate) fn sentences(&self) -> String {
        // A cause that opens with a name keeps its spelling.
        let is_word =
            self.cause.split([' ', ':']).next().is_some_and(|word| word.chars().all(char::is_alphabetic));
        let (initial, rest) = self.cause.split_at_checked(is_word.into()).unwrap_or(("", &self.cause));
        let cause = format!("{}{}.", initial.to_uppercase(), rest.trim_end_matches('.'));
        self.hint.as_ref().map_or(cause.clone(), |hint| format!("{cause}\n{hint}"))
    }

    /// Names the file, unless a reader nearer to the fault already has.
    pub(crate) fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.file.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }

    pub(crate) fn pointing_at(self, word: Range<usize>) -> Self {
        Self { word: Some(word.start as u32..word.end as u32), ..self }
    }

    /// The text before the word at fault, the word, and the text after it.
    pub(crate) fn split<'a>(&self, condition: &'a str) -> Option<[&'a str; 3]> {
        let word = self.word.as_ref()?;
        let (before, rest) = condition.split_at_checked(word.start as usize)?;
        let (word, after) = rest.split_at_checked(word.len())?;
        Some([before, word, after])
    }

    /// Adds the condition, with a mark under the word at fault.
    pub(crate) fn quoting(self, condition: &str) -> Self {
        let Some([before, word, _]) = self.split(condition) else { return self };
        let mark = " ".repeat(before.chars().count()) + &"^".repeat(word.chars().count().max(1));
        let hint = format!(
            "{}\n{mark}\n{}",
            condition.replace(['\n', '\r'], " "),
            self.hint.as_deref().unwrap_or_default()
        );
        self.hint(hint.trim_end())
    }

    /// Says what to do, in a full sentence.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        write!(f, "{}", self.cause)?;
        match &self.hint {
            Some(hint) => write!(f, "\n{hint}"),
            None => Ok(()),
        }
    }
}

/// Runs `work`, turning a panic into an error so that one bad map cannot take the window down.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no details");
        Err(Error::new(ErrorKind::Internal, format!("Tilescope hit a fault of its own: {text}"))
            .hint("Your files are untouched. Please report this, with the file that caused it."))
    })
}
