//! A progress bar with a way to cancel.

use egui::{ProgressBar, Ui};

use crate::app::job::Job;

/// Shows the job, if it has run long enough to need it. Returns whether it did.
pub fn progress_ui<T: Send + 'static>(ui: &mut Ui, job: &Job<T>, what: &str) -> bool {
    let Some(status) = job.status() else { return false };
    if ui.button("Cancel").clicked() {
        job.progress.cancel();
    }
    if status.total > 0 {
        let bar = ProgressBar::new(status.done as f32 / status.total as f32)
            .desired_width(160.0)
            .desired_height(10.0);
        ui.add(bar).accessible_name("Progress");
    } else {
        ui.spinner();
    }
    ui.label(if status.stage.is_empty() { what } else { &status.stage });
    true
}
