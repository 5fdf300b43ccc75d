//! A tab for each open map.

use egui::{Button, ScrollArea, Ui};

use crate::app::state::Tabs;

pub fn tab_bar_ui(ui: &mut Ui, tabs: &mut Tabs) {
    let (mut front, mut closed) = (tabs.front, None);
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.selectable_value(&mut front, None, "Welcome");
            for tab in tabs.iter() {
                ui.add_space(8.0);
                let name = tab.name();
                let button = ui
                    .selectable_value(&mut front, Some(tab.id), &name)
                    .on_hover_text(tab.source.to_string());
                let cross = ui
                    .add(Button::new("×").frame_when_inactive(false))
                    .accessible_name(format!("Close {name}"));
                if cross.clicked() || button.middle_clicked() {
                    closed = Some(tab.id);
                }
            }
        });
    });
    tabs.front = front;
    if let Some(id) = closed {
        tabs.close(id);
    }
}
