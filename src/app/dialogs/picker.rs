//! The system's own file dialog.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::job::Job;
use crate::app::request::{Purpose, Request, Requests};
use crate::games::GAMES;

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
    job: Job<Option<PathBuf>>,
}

impl FilePicker {
    pub fn open(ctx: &egui::Context, purpose: Purpose) -> Self {
        let dialog = AsyncFileDialog::new().set_title(purpose.title());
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
            job: Job::spawn(ctx, |_| Ok(pollster::block_on(answer).map(|file| file.path().to_owned()))),
        }
    }

    /// Returns false once the dialog has closed.
    pub fn collect(&self, requests: &mut Requests) -> bool {
        let Some(answer) = self.job.poll() else { return true };
        match answer {
            Ok(Some(path)) => requests.push(Request::Picked(self.purpose.clone(), path)),
            Ok(None) if !DIALOG_FAILED.swap(false, Ordering::Relaxed) => {}
            _ => requests.push(Request::PickByTyping(self.purpose.clone())),
        }
        false
    }
}

fn with_filters(dialog: AsyncFileDialog) -> AsyncFileDialog {
    // Filters mind letter case on Linux, and the games do not.
    let any_case = |extension: &&str| {
        let either = |letter: char| {
            if letter.is_alphabetic() {
                format!("[{letter}{}]", letter.to_uppercase())
            } else {
                letter.into()
            }
        };
        if cfg!(any(windows, target_os = "macos")) {
            (*extension).to_owned()
        } else {
            extension.chars().map(either).collect()
        }
    };
    let extensions: Vec<String> = GAMES.iter().flat_map(|game| game.extensions()).map(any_case).collect();
    dialog.add_filter("Saves and maps", &extensions).add_filter("All files", &["*"])
}
