//! What each command does, and when it can.

use crate::app::App;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, ExportDialog, GoTo, PathPrompt, Purpose};
use crate::app::request::Request;
use crate::render::Projection;
use crate::report::Markup;

const ZOOM_STEP: f32 = 1.4;

impl App {
    pub(in crate::app) fn can(&self, command: Command) -> bool {
        let Some(tab) = self.tabs.front() else { return !command.needs_map() };
        match command {
            Command::CloseTab => true,
            _ if tab.veiled => !command.needs_map(),
            Command::CopyBreakdown => tab.inspected().is_some(),
            Command::Turn => tab.document.geometry.turned.is_some(),
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, command: Command, ctx: &egui::Context) {
        match command {
            _ if !self.can(command) => {}
            Command::OpenFile => self.requests.push(Request::Pick(Purpose::OpenFile)),
            Command::OpenFolder => self.requests.push(Request::Pick(Purpose::OpenFolder)),
            Command::OpenPath => {
                self.dialogs.push(Dialog::Path(PathPrompt::new(Purpose::OpenFile, &self.host, false)))
            }
            Command::Welcome => self.tabs.front = None,
            Command::NextTab => self.tabs.show_next(),
            Command::CloseTab => self.tabs.front.into_iter().for_each(|id| self.tabs.close(id)),
            Command::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            Command::Help => self.dialogs.push(Dialog::Help),
            Command::GoTo => self.dialogs.push(Dialog::GoTo(GoTo::default())),
            Command::GridLines => self.preferences.grid_lines ^= true,
            Command::CellValues => self.preferences.cell_values ^= true,
            _ => self.obey_on_map(command, ctx),
        }
    }

    fn obey_on_map(&mut self, command: Command, ctx: &egui::Context) {
        let Some(tab) = self.tabs.front_mut() else { return };
        match command {
            Command::Reload => tab.reload(ctx),
            Command::Export => self.dialogs.push(Dialog::Export(ExportDialog::new(tab, &self.preferences))),
            Command::CopyPicture => {
                self.requests.push(Request::Export(tab.export_of_view(&self.preferences), None))
            }
            Command::CopyBreakdown => {
                if let Some(inspection) = tab.inspected() {
                    self.requests.copy(Markup::Plain.explanation(&inspection.explanation, &inspection.place));
                }
            }
            Command::ZoomIn => tab.navigator.zoom_by(ZOOM_STEP),
            Command::ZoomOut => tab.navigator.zoom_by(ZOOM_STEP.recip()),
            Command::Fit => tab.navigator.fit(),
            Command::Turn => {
                self.preferences.game_view = tab.navigator.projection() == Projection::Storage;
                tab.navigator.set_projection(if self.preferences.game_view {
                    Projection::Turned
                } else {
                    Projection::Storage
                });
            }
            Command::Tables => tab.tables.toggle(&tab.document),
            Command::Unpin => tab.pinned = None,
            _ => {}
        }
    }
}
