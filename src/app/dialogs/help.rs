//! The controls, and whose work Tilescope stands on.

use egui::{Grid, RichText, Ui};

use super::buttons_ui;

const CONTROLS: &[(&str, &str)] = &[
    ("Drag, arrow keys or W A S D", "Move the map"),
    ("Wheel, pinch, + and -", "Zoom at the pointer"),
    ("Point", "See a square's verdict"),
    ("Click; Esc", "See its whole breakdown; go back to the findings"),
    ("Right click", "See what can be done there"),
    ("Drag with the right button", "Move the map while a brush is in hand"),
    ("E and Q", "Turn and mirror what is being placed"),
    ("Ctrl+click or Shift+click", "Select regions, on a map that has them"),
    (", and . and B", "Step along a timeline; flip before and after"),
    ("Ctrl and + or -", "Make the whole window larger or smaller"),
];

pub(super) fn help_ui(ui: &mut Ui) {
    ui.heading(format!("Tilescope {}", env!("CARGO_PKG_VERSION")));
    Grid::new("controls").spacing([20.0, 4.0]).show(ui, |ui| {
        for (control, effect) in CONTROLS {
            ui.label(RichText::new(*control).weak());
            ui.label(*effect);
            ui.end_row();
        }
    });
    ui.label("The menus show the other shortcuts. Tilescope never writes to a game's files.");
    let credit = "Free software under the MIT or Apache 2.0 licence. It builds on research by the games' communities, \
                  who are credited on each game's page of the manual. It is not affiliated with the games' publishers.";
    ui.label(RichText::new(credit).weak());
    buttons_ui(ui, "Close", |_| {});
}
