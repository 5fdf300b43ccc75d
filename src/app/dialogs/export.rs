//! Choosing what to export, with a preview that follows each choice.

use std::sync::Arc;

use egui::{
    Button, Color32, ColorImage, DragValue, Grid, Rect, RichText, Sense, TextEdit, TextureHandle,
    TextureOptions, Ui, pos2, vec2,
};

use super::buttons_ui;
use crate::app::job::Derived;
use crate::app::request::{Purpose, Request, Requests, Saving};
use crate::document::words::thousands;
use crate::document::{Document, Progress, Task};
use crate::error::Result;
use crate::grid::CellRect;
use crate::render::{Export, ExportSize, Figure, Lens, Projection, Theme};

const WIDTH: f32 = 720.0;
/// What the rest of the dialog takes of the window's height.
const FORM_HEIGHT: f32 = 330.0;

pub fn picture(export: &Export) -> Task<ColorImage> {
    let export = export.clone();
    Task::new(move |progress| export.image(progress))
}

/// The map as it opens, `side` pixels along its longer side.
pub(super) fn thumbnail(document: Arc<Document>, side: f32, progress: &Progress) -> Result<ColorImage> {
    let projection = document.geometry.turned.map_or(Projection::Storage, |_| Projection::Turned);
    let whole = Export::whole(Figure { projection, ..Figure::new(document) });
    // Drawn larger and shrunk, so that its markers do not crowd it.
    let export = Export { size: ExportSize::Width(side as u32 * 2), title: None, legend: false, ..whole };
    Ok(export.preview(side as u32, progress)?.0)
}

pub struct ExportDialog {
    export: Export,
    title: String,
    /// Each part of the map that can be chosen, by its name.
    frames: Vec<(&'static str, Option<Rect>)>,
    recipe: Arc<dyn Fn(&Export) -> String>,
    /// With the picture's full size.
    preview: Derived<Export, (TextureHandle, [u32; 2])>,
}

impl ExportDialog {
    pub fn new(
        figure: Figure,
        subject: Option<CellRect>,
        lens: Option<Lens>,
        recipe: Arc<dyn Fn(&Export) -> String>,
    ) -> Self {
        let export = Export::of_subject(figure.clone(), subject);
        let frames = [("Subject", export.crop), ("As on the screen", Export::of_screen(figure, lens).crop)];
        let mut frames: Vec<_> = frames.into_iter().filter(|(_, crop)| crop.is_some()).collect();
        frames.dedup_by_key(|(_, crop)| *crop);
        frames.push(("Whole map", None));
        let title = export.title.iter().flat_map(|title| title.chars()).take(200).collect();
        Self { export, title, frames, recipe, preview: Derived::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.preview.job().is_some()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let enter = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.set_width(WIDTH.min(ui.content_rect().width() - 60.0));
        ui.heading("Export picture");
        self.preview_ui(ui);
        Grid::new("choices").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| self.form_ui(ui));
        self.export.title = Some(self.title.trim().to_owned()).filter(|title| !title.is_empty());
        let (export, is_possible) = (&self.export, self.export.measures().is_ok());
        buttons_ui(ui, "Cancel", |ui| {
            let save = ui.add_enabled(is_possible, Button::new("Save as PNG…").selected(true));
            if save.clicked() || (enter && is_possible) {
                let (name, export) = (export.file_name(), export.clone());
                let saving =
                    Saving::new("Export picture", name, Task::new(move |progress| export.png(progress)));
                requests.push(Request::Pick(Purpose::Save(saving)));
                ui.close();
            }
            if ui.add_enabled(is_possible, Button::new("Copy to clipboard")).clicked() {
                requests.push(Request::CopyPicture(picture(export)));
                ui.close();
            }
            if ui
                .button("Copy as a command")
                .on_hover_text("The command line that draws this picture")
                .clicked()
            {
                requests.copy((self.recipe)(export));
                ui.close();
            }
        });
    }

    fn preview_ui(&mut self, ui: &mut Ui) {
        let height = (ui.content_rect().height() - FORM_HEIGHT).clamp(80.0, 440.0);
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (ctx, export) = (ui.ctx().clone(), self.export.clone());
        let side = (WIDTH * ctx.pixels_per_point()).min(2000.0) as u32;
        self.preview.update(ui.ctx(), export.clone(), || {
            move |progress: &Progress| {
                let (image, size) = export.preview(side, progress)?;
                Ok((ctx.load_texture("export preview", image, TextureOptions::LINEAR), size))
            }
        });
        ui.painter().rect_filled(room, 6.0, ui.visuals().faint_bg_color);
        if let Some((texture, _)) = &self.preview.value {
            let size = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(
                texture.id(),
                Rect::from_center_size(room.center(), size),
                whole,
                Color32::WHITE,
            );
        }
    }

    fn form_ui(&mut self, ui: &mut Ui) {
        let export = &mut self.export;
        let label = ui.label("Title");
        let title = TextEdit::singleline(&mut self.title).char_limit(200).hint_text("No title");
        ui.add(title.desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.end_row();

        ui.label("Frame");
        ui.horizontal(|ui| {
            for &(name, crop) in &self.frames {
                ui.radio_value(&mut export.crop, crop, name);
            }
        });
        ui.end_row();

        ui.label("Ground");
        ui.horizontal(|ui| {
            ui.radio_value(&mut export.figure.theme, Theme::Dark, "Dark");
            ui.radio_value(&mut export.figure.theme, Theme::Light, "Light");
        });
        ui.end_row();

        ui.label("Show");
        ui.horizontal(|ui| {
            ui.checkbox(&mut export.legend, "Legend");
            ui.checkbox(&mut export.rulers, "Rulers");
            ui.checkbox(&mut export.figure.grid, "Grid lines");
            ui.checkbox(&mut export.figure.values, "Numbers and names");
        });
        ui.end_row();

        let label = ui.label("Width");
        ui.horizontal(|ui| {
            if let ExportSize::Width(width) = &mut export.size {
                ui.add(DragValue::new(width).range(200..=32_000).speed(10).update_while_editing(false))
                    .labelled_by(label.id);
                for (name, usual) in [("Forum", Export::FORUM_WIDTH), ("Poster", 4000)] {
                    ui.selectable_value(width, usual, name);
                }
            }
            let size = match (export.measures(), self.preview.current()) {
                (Err(error), _) => RichText::new(error.sentences()).color(ui.visuals().warn_fg_color),
                (_, Some((_, [across, down]))) => RichText::new(format!(
                    "{} × {} pixels",
                    thousands((*across).into()),
                    thousands((*down).into())
                )),
                (_, None) => RichText::new("Drawing…").weak(),
            };
            ui.add(egui::Label::new(size).wrap());
        });
        ui.end_row();
    }
}
