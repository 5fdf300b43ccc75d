//! What a panel can ask for. Panels only read the state; the update pass carries these out.

use std::path::PathBuf;

use super::command::Command;
use super::map::Navigator;
use super::state::{Arrangement, Hand, PairingChange, PinChange, Pointer, Screen, Sheet, TabId};
use super::stored::Preferences;
use crate::document::{Diagnostic, Effect, RegionId, Setting, SettingKind, Settings, Task};
use crate::error::Error;
use crate::games::Written;
use crate::grid::Cell;
use crate::input::Source;
use crate::query::Rank;
use crate::render::{LayerStack, Lens};

pub enum Request {
    Command(Command),
    /// It names its map, as another may be in front by the time that a dialog is answered.
    Map(TabId, MapRequest),
    Open(Source, Settings),
    /// A path, an address or a seed, as the user typed it.
    OpenTyped(String),
    Show(Screen),
    Close(Screen),
    /// Unfolds a part of the side bar, or none.
    Unfold(Option<Page>),
    CompareWith(TabId),
    Pairing(PairingChange),
    Prefer(Box<dyn FnOnce(&mut Preferences) + Send>),
    /// For every game in progress: whether to show only what its player has explored.
    ExploredOnly(bool),
    ScanMyGames,
    /// Asks for a path with the system's dialog, or else with a field.
    Pick(Purpose),
    /// Asks for a path with a field, as the system has no dialog.
    PickByTyping(Purpose),
    /// The answer of the system's dialog, which has asked before naming a file that exists.
    Picked(Purpose, PathBuf),
    Typed(Purpose, PathBuf),
    AskToReplace(Saving, PathBuf),
    Copy(String),
    CopyPicture(Task<egui::ColorImage>),
    OpenInEditor(PathBuf),
    /// Shows a generator's form and search.
    Seeds(&'static str),
    /// What was being tried, and what went wrong.
    Fail(String, Error),
    Saved {
        path: PathBuf,
        written: Written,
        /// What the user must not miss; may be empty.
        caveat: &'static str,
    },
    /// A line for the status bar.
    Say(String),
}

pub enum MapRequest {
    Effect(Effect),
    UseView(&'static str),
    Layers(LayerStack),
    /// The pointer has moved, or left the map.
    Point(Option<Pointer>),
    /// With Ctrl or Shift, it `picks` a region.
    Click {
        at: Option<Pointer>,
        picks: bool,
    },
    Press(Pointer),
    Release,
    Select(Cell),
    GoTo(Cell),
    PickRegion(RegionId),
    ClearRegions,
    Hold(Hand),
    /// Picks up the game's tool with this id.
    TakeTool(&'static str),
    /// The key of a choice of the tool in hand.
    Choose(String),
    BrushSize(u32),
    Edit {
        cell: Cell,
        field: &'static str,
        value: String,
    },
    AddPin(Cell),
    ChangePin(PinChange),
    TypeCondition(String),
    Search,
    RankBy(Option<Rank>),
    ClearSearch,
    OpenSheet(Option<Sheet>),
    Arrange(Sheet, Arrangement),
    ShowProblem(Box<Diagnostic>),
    ShowGallery(&'static str),
    /// Goes to another save of the same world.
    Travel(Source),
    /// For this map alone.
    ExploredOnly(bool),
}

/// A part of the side bar that folds away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Layers,
    Settings,
    Find,
    Pins,
}

/// What a path is wanted for.
#[derive(Clone)]
pub enum Purpose {
    OpenFile,
    OpenFolder,
    /// For "My games" to look in.
    AddFolder,
    /// A setting of this map; with none, the file is opened.
    Setting(Option<TabId>, Setting),
    /// A setting that this source cannot open without. The answer is remembered.
    Needed {
        setting: Setting,
        source: Source,
        settings: Settings,
        why: Error,
    },
    Save(Saving),
}

/// A file to be written. It holds all that it is made from, whatever happens to its map meanwhile.
#[derive(Clone)]
pub struct Saving {
    /// "Export picture".
    pub title: String,
    /// A suggestion, with its extension.
    pub name: String,
    /// What the user should know once it is written; may be empty.
    pub caveat: &'static str,
    pub bytes: Task<Vec<u8>>,
}

impl Saving {
    pub fn new(title: impl Into<String>, name: String, bytes: Task<Vec<u8>>) -> Self {
        Self { title: title.into(), name, caveat: "", bytes }
    }

    pub fn extension(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

impl Purpose {
    pub fn title(&self) -> String {
        match self {
            Self::OpenFile | Self::OpenFolder => "Open".into(),
            Self::AddFolder => "Add a folder to My games".into(),
            Self::Setting(_, setting) => setting.title.into(),
            Self::Needed { setting, .. } => format!("Where is the {}?", setting.title.to_lowercase()),
            Self::Save(saving) => saving.title.clone(),
        }
    }

    pub fn wants_folder(&self) -> bool {
        match self {
            Self::OpenFolder | Self::AddFolder => true,
            Self::Setting(_, setting) | Self::Needed { setting, .. } => {
                matches!(setting.kind, SettingKind::Folder { .. })
            }
            Self::OpenFile | Self::Save(_) => false,
        }
    }

    /// The suggested name and the extension, if a file is to be written.
    pub fn output(&self) -> Option<(&str, &str)> {
        if let Self::Save(saving) = self { Some((&saving.name, saving.extension())) } else { None }
    }
}

#[derive(Default)]
pub struct Requests {
    /// The map that the panels are showing.
    pub tab: Option<TabId>,
    /// Where each map on the screen has been steered to. Unlike a request, that needs no further frame.
    pub cameras: Vec<(TabId, Navigator, Lens)>,
    waiting: Vec<Request>,
}

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.waiting.push(request);
    }

    pub fn command(&mut self, command: Command) {
        self.push(Request::Command(command));
    }

    /// Asks something of the map that the panels are showing.
    pub fn map(&mut self, request: MapRequest) {
        self.waiting.extend(self.tab.map(|tab| Request::Map(tab, request)));
    }

    pub fn open(&mut self, source: Source) {
        self.push(Request::Open(source, Settings::default()));
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences) + Send + 'static) {
        self.push(Request::Prefer(Box::new(change)));
    }

    pub fn copy(&mut self, text: String) {
        self.push(Request::Copy(text));
    }

    /// Shows an error under a heading that says what was being tried. Cancelling is no error.
    pub fn fail(&mut self, heading: impl Into<String>, error: Error) {
        self.push(Request::Fail(heading.into(), error));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.waiting)
    }
}
