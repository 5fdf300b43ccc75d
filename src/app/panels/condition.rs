//! The field for a condition, and its mistakes; for finding squares and searching seeds alike.

use egui::text::LayoutJob;
use egui::{Key, RichText, Stroke, TextEdit, TextFormat, TextStyle, Ui};

use crate::app::wording::message;
use crate::error::Error;

/// Returns whether Enter was pressed. `focus` puts the cursor in the field.
pub fn condition_ui(ui: &mut Ui, text: &mut String, hint: &str, focus: bool) -> bool {
    let field = TextEdit::multiline(text)
        // Its own typing adds and removes controls above it.
        .id(ui.scope_id().with("condition"))
        .hint_text(hint)
        .desired_rows(2)
        .desired_width(f32::INFINITY)
        .return_key(None);
    let field = ui.add(field).accessible_name("Condition");
    if focus {
        field.request_focus();
    }
    field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// The condition with the word at fault marked, and what is wrong with it.
pub fn mistake_ui(ui: &mut Ui, error: &Error, condition: &str) {
    let colour = ui.visuals().warn_fg_color;
    if let Some([before, word, after]) = error.split(condition) {
        let plain = TextFormat::simple(TextStyle::Body.resolve(ui.style()), ui.visuals().weak_text_color());
        let marked = TextFormat { color: colour, underline: Stroke::new(2.0, colour), ..plain.clone() };
        let mut job = LayoutJob::default();
        job.append(before, 0.0, plain.clone());
        job.append(if word.is_empty() { " …" } else { word }, 0.0, marked);
        job.append(after, 0.0, plain);
        ui.label(job);
    }
    ui.label(RichText::new(message(error, &[])).size(12.5).color(colour));
}

/// Adds a test to what has been typed.
pub fn append_test(text: &mut String, test: &str) {
    let open_ended = ["and", "or", "not", "("]
        .iter()
        .any(|word| text.split_whitespace().last().is_none_or(|last| last == *word));
    *text = format!("{}{}{test}", text.trim_end(), if open_ended { " " } else { " and " })
        .trim_start()
        .to_owned();
}
