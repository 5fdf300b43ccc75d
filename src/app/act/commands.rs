//! What each command does, and when it can.

use crate::app::App;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, ExportDialog, GoTo, PathPrompt, Purpose};
use crate::app::panels::Page;
use crate::app::request::Request;
use crate::app::state::{EditStep, Ruler};
use crate::app::stored::StoredPin;
use crate::grid::Coord;
use crate::render::Projection;
use crate::report::Markup;

const ZOOM_STEP: f32 = 1.4;

impl App {
    pub(in crate::app) fn can(&self, command: Command) -> bool {
        let Some(tab) = self.tabs.front() else { return !command.needs_map() };
        match command {
            Command::CloseTab => true,
            _ if tab.veiled => !command.needs_map(),
            Command::CopyBreakdown | Command::AddPin => tab.inspected().is_some(),
            Command::Undo => tab.history.can_undo(),
            Command::Redo => tab.history.can_redo(),
            Command::ResetEdits => !tab.document.edited.is_empty(),
            Command::CompareWithCopy => !tab.is_preview,
            Command::StopComparing => self.tabs.partner().is_some(),
            Command::FollowNewest => tab.source.path().is_some_and(|path| path.extension().is_some()),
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
            Command::Welcome => (self.tabs.front, self.panels.seeds_in_front) = (None, false),
            Command::Find => (self.panels.page, self.panels.focus_find) = (Page::Find, true),
            Command::FollowFiles => self.preferences.follow_files ^= true,
            Command::StopComparing => self.tabs.pairing = None,
            Command::CompareWithCopy => self.compare_with_copy(),
            Command::AddPin => self.add_pin(),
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

    /// The copy comes to the front with its settings open, as changing one is the next step.
    fn compare_with_copy(&mut self) {
        let Some(copy) = self.tabs.front().map(|tab| tab.duplicate(&self.preferences)) else { return };
        let (original, id) = (self.tabs.front, copy.id);
        self.tabs.add(copy);
        self.tabs.front = original;
        self.tabs.compare_with(id);
        (self.tabs.front, self.panels.page) = (Some(id), Page::Settings);
    }

    fn add_pin(&mut self) {
        let Some(tab) = self.tabs.front() else { return };
        let Some(inspection) = tab.hovered.as_ref().filter(|_| tab.pointer_on_map).or(tab.inspected()) else {
            return;
        };
        let Coord { x, y } = tab.document.geometry.coord(inspection.cell);
        self.pins.change(&tab.source, |pins| {
            if !pins.iter().any(|pin| (pin.x, pin.y) == (x, y)) {
                pins.push(StoredPin { x, y, name: format!("Pin {}", pins.len() + 1) });
            }
        });
        self.panels.page = Page::Pins;
    }

    fn obey_on_map(&mut self, command: Command, ctx: &egui::Context) {
        let Some(tab) = self.tabs.front_mut() else { return };
        let in_view = tab.export_of_view(tab.decor(&self.preferences, &self.pins));
        match command {
            Command::Undo => tab.edit(ctx, EditStep::Undo),
            Command::Redo => tab.edit(ctx, EditStep::Redo),
            Command::ResetEdits => tab.edit(ctx, EditStep::Reset),
            Command::CopyRecipe => self.requests.push(Request::CopyRecipe(in_view)),
            Command::Ruler => {
                tab.ruler = tab
                    .ruler
                    .is_none()
                    .then(|| Ruler { from: tab.pinned.as_ref().map(|pinned| pinned.cell), to: None })
            }
            Command::FollowNewest => {
                tab.follower.newest ^= true;
            }
            Command::Unpin if tab.ruler.is_some() => tab.ruler = None,
            Command::Reload => tab.reload(ctx),
            Command::Export => self.dialogs.push(Dialog::Export(ExportDialog::new(tab, in_view))),
            Command::CopyPicture => self.requests.push(Request::Export(in_view, None)),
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
