//! Every command with its label and shortcut, so that menus and keys agree.

use egui::{Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    OpenFile,
    OpenFolder,
    OpenPath,
    Reload,
    Welcome,
    CloseTab,
    NextTab,
    Export,
    CopyPicture,
    CopyBreakdown,
    Quit,
    ZoomIn,
    ZoomOut,
    Fit,
    Frame,
    GoTo,
    Turn,
    QuarterTurn,
    GridLines,
    CellValues,
    Tables,
    History,
    Escape,
    Help,
    Licences,
    Undo,
    Redo,
    ClearPlan,
    SaveOutput,
    TurnStroke,
    MirrorStroke,
    CopyRecipe,
    Find,
    AddPin,
    Ruler,
    CompareWithCopy,
    StopComparing,
    FollowFiles,
    FollowNewest,
}

use Command::*;

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

/// egui ignores a surplus Shift, so a shortcut with Shift must come before its twin without.
#[rustfmt::skip]
const COMMANDS: &[(Command, &str, Modifiers, Key)] = &[
    (OpenFolder,    "Open folder…",           CTRL_SHIFT, Key::O),
    (OpenFile,      "Open file…",             CTRL,       Key::O),
    (OpenPath,      "Open path or address…",  CTRL,       Key::L),
    (Reload,        "Reload",                 CTRL,       Key::R),
    (Welcome,       "Welcome screen",         CTRL,       Key::T),
    (CloseTab,      "Close map",              CTRL,       Key::W),
    (NextTab,       "Next map",               CTRL,       Key::PageDown),
    (CopyPicture,   "Copy picture",           CTRL_SHIFT, Key::E),
    (Export,        "Export picture…",        CTRL,       Key::E),
    (CopyBreakdown, "Copy breakdown",         CTRL,       Key::B),
    (Quit,          "Quit",                   CTRL,       Key::Q),
    (GoTo,          "Go to…",                 CTRL,       Key::G),
    (Redo,          "Redo",                   CTRL_SHIFT, Key::Z),
    (Redo,          "Redo",                   CTRL,       Key::Y),
    (Undo,          "Undo",                   CTRL,       Key::Z),
    (Find,          "Find…",                  CTRL,       Key::F),
    (CompareWithCopy, "A copy of this map",   CTRL,       Key::D),
    (AddPin,        "Add a pin",              PLAIN,      Key::P),
    (Ruler,         "Measure",                PLAIN,      Key::M),
    (ZoomIn,        "Zoom in",                PLAIN,      Key::Plus),
    (ZoomIn,        "Zoom in",                PLAIN,      Key::Equals),
    (ZoomOut,       "Zoom out",               PLAIN,      Key::Minus),
    (Fit,           "The whole map",          PLAIN,      Key::F),
    (QuarterTurn,   "Turn a quarter",         Modifiers::SHIFT, Key::R),
    (Turn,          "Game's view",            PLAIN,      Key::R),
    (GridLines,     "Grid lines",             PLAIN,      Key::G),
    (CellValues,    "Cell values",            PLAIN,      Key::V),
    (Tables,        "Tables",                 PLAIN,      Key::T),
    (Frame,         "Back to the subject",    PLAIN,      Key::Home),
    (History,       "History",                PLAIN,      Key::H),
    (TurnStroke,    "Turn",                   PLAIN,      Key::E),
    (MirrorStroke,  "Mirror",                 PLAIN,      Key::Q),
    (SaveOutput,    "Save the edited map…",   CTRL,       Key::S),
    (Escape,        "Deselect",               PLAIN,      Key::Escape),
    (Help,          "Controls and credits",   PLAIN,      Key::F1),
];

impl Command {
    fn entry(self) -> Option<&'static (Self, &'static str, Modifiers, Key)> {
        COMMANDS.iter().find(|entry| entry.0 == self)
    }

    pub fn label(self) -> &'static str {
        match self {
            ClearPlan => "Clear the plan",
            CopyRecipe => "Copy render command",
            Licences => "Licences",
            StopComparing => "Stop comparing",
            FollowFiles => "Reload when files change",
            FollowNewest => "Follow the newest save in the folder",
            _ => self.entry().map_or("", |entry| entry.1),
        }
    }

    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        let text = self
            .entry()
            .map(|&(_, _, modifiers, key)| ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key)));
        text.unwrap_or_default()
    }

    pub fn needs_map(self) -> bool {
        !matches!(
            self,
            OpenFile | OpenFolder | OpenPath | Welcome | NextTab | Quit | Help | Licences | FollowFiles
        )
    }

    /// The commands whose keys were pressed. While a field has the keyboard, its own keys are left to it.
    pub fn pressed(ctx: &egui::Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused() || egui::Popup::is_any_open(ctx);
        let free = COMMANDS.iter().filter(|&&(_, _, modifiers, key)| {
            !typing || (modifiers.command && !matches!(key, Key::Z | Key::Y))
        });
        let pressed =
            free.filter(|&&(_, _, modifiers, key)| ctx.input_mut(|input| input.consume_key(modifiers, key)));
        pressed.map(|entry| entry.0).collect()
    }
}
