//! The Pins page: places that the user has named on this map.

use egui::{Button, RichText, ScrollArea, Ui};

use super::controls::field_ui;
use crate::app::command::Command;
use crate::app::request::Requests;
use crate::app::state::Tab;
use crate::app::stored::PinBoard;

pub fn pins_ui(ui: &mut Ui, tab: &mut Tab, board: &mut PinBoard, requests: &mut Requests) {
    ui.add_space(4.0);
    let label = tab.inspected().map_or("Add a pin".into(), |inspection| {
        format!("Add a pin at {}", tab.document.geometry.coord(inspection.cell))
    });
    if ui.add_enabled(tab.inspected().is_some(), Button::new(label)).clicked() {
        requests.command(Command::AddPin);
    }
    let text = "Click a place, then add a pin; or point and press P. Pins are kept for this map, and show in exports.";
    ui.label(RichText::new(text).small().weak());
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (index, pin) in board.of(&tab.source).to_vec().into_iter().enumerate() {
            let name_ui = |ui: &mut Ui| {
                field_ui(ui, &format!("Name of pin {}", index + 1), &pin.name, "Name", f32::INFINITY)
            };
            let (renamed, (removed, visited)) = egui::Sides::new().shrink_left().show(ui, name_ui, |ui| {
                let removed = ui
                    .button("×")
                    .accessible_name(format!("Remove {}", pin.name))
                    .on_hover_text("Remove this pin")
                    .clicked();
                (removed, ui.button(pin.at().to_string()).on_hover_text("Go there").clicked())
            });
            if let Some(name) = renamed {
                board.change(&tab.source, |pins| pins[index].name = name);
            }
            if let Some(cell) = tab.document.geometry.cell(pin.at()).ok().filter(|_| visited) {
                tab.go_to(cell);
            }
            if removed {
                return board.change(&tab.source, |pins| drop(pins.remove(index)));
            }
        }
    });
}
