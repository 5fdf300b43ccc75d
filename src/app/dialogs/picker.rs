//! The system's own file dialog.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::host::Host;
use crate::app::job::Job;
use crate::app::request::{Purpose, Request, Requests};
use crate::games::GAMES;

/// Nobody cancels a dialog this fast, so one that is gone by then has crashed.
const BLINK: Duration = Duration::from_millis(700);

/// rfd answers a missing dialog just as it answers Cancel; only its log tells them apart.
static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

struct FailureWatch;

impl log::Log for FailureWatch {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // zenity is rfd's last resort, so only its failure is final.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_missing_dialogs() {
    if log::set_logger(&FailureWatch).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

pub struct FilePicker {
    purpose: Purpose,
    opened: Instant,
    job: Job<Option<PathBuf>>,
}

impl FilePicker {
    pub fn open(ctx: &egui::Context, host: &Host, purpose: Purpose) -> Self {
        let mut dialog = AsyncFileDialog::new().set_title(purpose.title());
        if let Some(window) = host.window.upgrade() {
            dialog = dialog.set_parent(&*window);
        }
        // Started here and awaited elsewhere: macOS wants dialogs made on the main thread.
        let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match purpose.output() {
            Some((name, extension)) => {
                Box::pin(dialog.set_file_name(name).add_filter(extension, &[extension]).save_file())
            }
            None if purpose.wants_folder() => Box::pin(dialog.pick_folder()),
            None if matches!(purpose, Purpose::OpenFile) => Box::pin(with_filters(dialog).pick_file()),
            None => Box::pin(dialog.pick_file()),
        };
        Self {
            purpose,
            opened: Instant::now(),
            job: Job::spawn(ctx, |_| Ok(pollster::block_on(answer).map(|file| file.path().to_owned()))),
        }
    }

    /// Returns false once the dialog has closed.
    pub fn collect(&self, requests: &mut Requests) -> bool {
        let Some(answer) = self.job.poll() else { return true };
        match answer {
            Ok(Some(path)) => requests.push(Request::Picked(self.purpose.clone(), path)),
            // rfd does not tell a later crash from Cancel, so the user hears what holds for both.
            Ok(None) if !DIALOG_FAILED.swap(false, Ordering::Relaxed) && self.opened.elapsed() > BLINK => {
                let outcome = if self.purpose.output().is_some() { "saved" } else { "opened" };
                requests.push(Request::Say(format!(
                    "The dialog closed with no choice, so nothing was {outcome}"
                )));
            }
            _ => requests.push(Request::PickByTyping(self.purpose.clone())),
        }
        false
    }
}

fn with_filters(dialog: AsyncFileDialog) -> AsyncFileDialog {
    // There rfd merges all filters into one, and "All files" would let nothing more through.
    if cfg!(target_os = "macos") {
        return dialog;
    }
    // Filters mind letter case on Linux, and the games do not.
    let any_case = |extension: &&str| {
        let either = |letter: char| {
            if letter.is_alphabetic() {
                format!("[{letter}{}]", letter.to_uppercase())
            } else {
                letter.into()
            }
        };
        if cfg!(windows) { (*extension).to_owned() } else { extension.chars().map(either).collect() }
    };
    let extensions: Vec<String> = GAMES.iter().flat_map(|game| game.extensions()).map(any_case).collect();
    dialog.add_filter("Saves and maps", &extensions).add_filter("All files", &["*"])
}
