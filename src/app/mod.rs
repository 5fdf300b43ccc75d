//! The window. Panels read the state and ask for changes with a [`Request`]; `update` carries them out.

mod command;
pub mod desktop;
mod dialogs;
mod host;
mod icons;
mod job;
mod layout;
mod library;
pub mod map;
mod panels;
mod request;
mod seeds;
mod stage;
mod start;
mod state;
pub mod stored;
mod theme;
mod update;
mod wording;

use std::time::Duration;

use crate::games::Written;
use dialogs::{Dialog, FilePicker};
pub use host::Host;
use job::Job;
use library::Library;
use request::{Page, Request, Requests};
use seeds::SeedScreen;
pub use start::run;
use state::Tabs;
#[cfg(feature = "internals")]
pub use state::{Grip, Pointer};
use stored::{OldPins, Preferences, Session, Store, Worlds};
use update::PendingTab;

const APP_ID: &str = "tilescope";

pub struct App {
    host: Host,
    preferences: Store<Preferences>,
    worlds: Store<Worlds>,
    session: Store<Session>,
    old_pins: OldPins,
    tabs: Tabs,
    library: Library,
    seeds: Option<SeedScreen>,
    openings: Vec<PendingTab>,
    /// The last is in front; the others wait their turn.
    dialogs: Vec<Dialog>,
    picker: Option<FilePicker>,
    /// Exports and other work on files. Each ends in a request, such as a line for the status bar.
    file_jobs: Vec<Job<Request>>,
    /// The files that were saved in this run, which may be saved again.
    written: Vec<Written>,
    /// The setting that the user has just given for a map that could not open without it.
    asked: Option<&'static str>,
    requests: Requests,
    /// The part of the side bar that is unfolded.
    page: Option<Page>,
    /// For one frame: the cursor goes to the Find field.
    focuses_find: bool,
    /// The status bar's last message.
    message: String,
    title: String,
}

impl App {
    pub fn new(ctx: &egui::Context, host: Host) -> Self {
        let folder = host.data_folder.as_deref();
        let worlds: Store<Worlds> = Store::open(folder);
        theme::install(ctx);
        let mut app = Self {
            preferences: Store::open(folder),
            session: Store::open(folder),
            old_pins: OldPins::open(ctx, folder, &worlds),
            worlds,
            host,
            tabs: Tabs::default(),
            library: Library::default(),
            seeds: None,
            openings: Vec::new(),
            dialogs: Vec::new(),
            picker: None,
            file_jobs: Vec::new(),
            written: Vec::new(),
            asked: None,
            requests: Requests::default(),
            page: None,
            focuses_find: false,
            message: String::new(),
            title: String::new(),
        };
        app.restore_session(ctx);
        app
    }

    /// Whether anything is still being worked out. Tests wait on this.
    pub fn is_busy(&self) -> bool {
        !self.requests.is_empty()
            || !self.openings.is_empty()
            || !self.file_jobs.is_empty()
            || self.preferences.is_busy()
            || self.worlds.is_busy()
            || self.session.is_busy()
            || self.old_pins.is_busy()
            || self.tabs.iter().any(|tab| tab.is_busy())
            || self.tabs.pairing.as_ref().is_some_and(|pairing| pairing.is_busy())
            || self.library.job().is_some()
            || self.seeds.as_ref().is_some_and(SeedScreen::is_busy)
            || self.dialogs.last().is_some_and(Dialog::is_busy)
    }

    /// Where a cell of the front map is on the screen. Tests aim the pointer with this.
    #[cfg(feature = "internals")]
    pub fn screen_position(&self, cell: crate::grid::Cell) -> Option<egui::Pos2> {
        Some(self.tabs.front()?.lens?.screen_from_map(cell.centre()))
    }

    /// The part of the screen that the front map has.
    #[cfg(feature = "internals")]
    pub fn viewport(&self) -> Option<egui::Rect> {
        Some(self.tabs.front()?.lens?.viewport)
    }

    fn retitle(&mut self, ctx: &egui::Context) {
        let title = self.tabs.front().map_or("Tilescope".into(), |tab| format!("{} - Tilescope", tab.name()));
        if title != self.title {
            ctx.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        theme::choose(ui.ctx(), self.preferences.theme);
        self.update_state(ui.ctx());
        self.retitle(ui.ctx());
        self.layout_ui(ui);
        if !self.requests.is_empty() {
            ui.ctx().request_repaint();
        } else if self.is_busy() {
            // Jobs wake the window when they end; this only moves their progress bars.
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
    }
}
