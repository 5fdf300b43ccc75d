//! Choosing what to export, and how large.

use std::sync::Arc;

use egui::{Button, ColorImage, DragValue, RichText, Ui};

use super::buttons_ui;
use crate::app::request::{Purpose, Request, Requests, Saving};
use crate::app::state::Tab;
use crate::document::{Document, Progress, Task};
use crate::error::Result;
use crate::render::{Decor, Export, Figure, Picture, Projection, Raster, encode_png};

pub fn picture(figure: &Figure, export: &Export) -> Task<ColorImage> {
    let (Figure { document, layers, extras, .. }, export) = (figure.clone(), export.clone());
    Task::new(move |progress| {
        export.draw(&document, &Raster::new(Picture::new(&document, &layers, &extras, progress)?))
    })
}

/// The map as it opens, `side` pixels along its longer side.
pub(super) fn thumbnail(document: Arc<Document>, side: f32, progress: &Progress) -> Result<ColorImage> {
    let projection =
        if document.geometry.turned.is_some() { Projection::Turned } else { Projection::Storage };
    let scale = side / projection.extent(&document.geometry).size().max_elem();
    let export = Export { projection, crop: None, scale, captions: false, decor: Decor::default() };
    picture(&Figure::new(document), &export).run(progress)
}

pub struct ExportDialog {
    name: String,
    figure: Figure,
    recipe: Arc<dyn Fn(&Export) -> String>,
    whole: Export,
    in_view: Export,
    only_in_view: bool,
}

impl ExportDialog {
    pub fn new(tab: &Tab, in_view: Export, recipe: Arc<dyn Fn(&Export) -> String>) -> Self {
        let whole = Export {
            decor: in_view.decor.clone(),
            ..Export::whole(&tab.document.geometry, in_view.projection)
        };
        Self { name: tab.name(), figure: tab.figure.clone(), recipe, whole, in_view, only_in_view: false }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let enter = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.heading("Export picture");
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.only_in_view, false, "Whole map");
            ui.radio_value(&mut self.only_in_view, true, "Current view");
        });
        let export = if self.only_in_view { &mut self.in_view } else { &mut self.whole };
        let geometry = &self.figure.document.geometry;
        ui.horizontal(|ui| {
            let label = ui.label("Scale");
            ui.add(DragValue::new(&mut export.scale).range(0.05..=160.0).speed(0.1).max_decimals(2))
                .labelled_by(label.id);
            ui.label(RichText::new(format!("picture pixels per {}", geometry.noun)).weak());
            for (factor, text) in [(0.5, "Half"), (2.0, "Double")] {
                if ui.button(text).clicked() {
                    export.scale *= factor;
                }
            }
        });
        ui.horizontal(|ui| {
            ui.checkbox(&mut export.captions, "Title and legend");
            ui.checkbox(&mut export.decor.grid, "Grid lines");
            ui.checkbox(&mut export.decor.values, "Cell values");
        });
        let size = export.map_size(geometry);
        ui.label(match &size {
            Ok(size) => RichText::new(format!(
                "The map will be {} × {} pixels, with the layers as shown.",
                size.x, size.y
            ))
            .weak(),
            Err(error) => RichText::new(error.sentences()).color(ui.visuals().warn_fg_color),
        });
        buttons_ui(ui, "Cancel", |ui| {
            let save = ui.add_enabled(size.is_ok(), Button::new("Save as PNG…").selected(true));
            if save.clicked() || (enter && size.is_ok()) {
                let name = &self.name;
                let words: Vec<&str> =
                    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                let picture = picture(&self.figure, export);
                let bytes = Task::new(move |progress| encode_png(&picture.run(progress)?));
                let saving = Saving::new("Export picture", format!("{}.png", words.join("-")), bytes);
                requests.push(Request::Pick(Purpose::Save(saving)));
                ui.close();
            }
            if ui.add_enabled(size.is_ok(), Button::new("Copy to clipboard")).clicked() {
                requests.push(Request::CopyPicture(picture(&self.figure, export)));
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
}
