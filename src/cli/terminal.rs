//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::document::{Document, Progress, Severity};
use crate::error::{Error, ErrorKind, Result};
use crate::input::text::printable;

const MOST_WARNINGS: usize = 5;

/// Writes results. A reader that has gone away, as `head` does, is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Io, format!("the output could not be written: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_text(text: &str) -> Result<()> {
    print(|out| writeln!(out, "{}", text.trim_end()))
}

/// As `eprintln!`, which panics if standard error is closed.
pub fn say(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

pub fn warn_about(document: &Document) {
    document.notices.iter().for_each(|notice| say(format_args!("note: {}", printable(notice))));
    let warnings: Vec<_> =
        document.diagnostics.iter().filter(|each| each.severity != Severity::Note).collect();
    warnings
        .iter()
        .take(MOST_WARNINGS)
        .for_each(|warning| say(format_args!("warning: {}", printable(&warning.to_string()))));
    if warnings.len() > MOST_WARNINGS {
        say(format_args!(
            "warning: and {} more; `tilescope info` lists them all",
            warnings.len() - MOST_WARNINGS
        ));
    }
}

/// Runs `work`, with a bar on a terminal if it takes long enough to need one.
pub fn with_progress<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    if !io::stderr().is_terminal() {
        return work(&progress);
    }
    std::thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        let watched = progress.clone();
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
                .unwrap_or(ProgressStyle::default_bar());
            let bar = ProgressBar::new(1).with_style(style);
            while finished.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
                let status = watched.status();
                bar.set_length(status.total.max(1));
                bar.set_position(status.done);
                bar.set_message(status.stage);
            }
            bar.finish_and_clear();
        });
        work(&progress)
    })
}
