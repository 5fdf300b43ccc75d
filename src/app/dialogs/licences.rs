//! The licences of the fonts, icons and crates inside the program.

use egui::{CollapsingHeader, RichText, ScrollArea, Ui};

use super::buttons_ui;
use crate::report::LICENCES;

/// As much of a section's first line as fits beside its arrow.
const TITLE_LETTERS: usize = 70;

pub(super) fn licences_ui(ui: &mut Ui) {
    // Wide enough for texts that are broken at 80 letters.
    ui.set_width(600.0);
    ui.heading("Licences");
    let rule = format!("\n\n{}\n", "=".repeat(80));
    let mut sections = LICENCES.split(&rule);
    ui.label(sections.next().unwrap_or_default());
    let height = (ui.content_rect().height() - 260.0).clamp(160.0, 480.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
        for (index, section) in sections.enumerate() {
            let covered = section.lines().next().unwrap_or_default();
            let (title, text) = match covered.char_indices().nth(TITLE_LETTERS) {
                Some((end, _)) => (format!("{}…", &covered[..end]), section),
                None => (covered.to_owned(), section[covered.len()..].trim_start_matches('\n')),
            };
            CollapsingHeader::new(title).id_salt(index).show(ui, |ui| ui.label(RichText::new(text).small()));
        }
    });
    buttons_ui(ui, "Close", |_| {});
}
