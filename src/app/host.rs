//! What the window takes from the machine that it runs on, so that tests can make one up.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use crate::error::{Error, ErrorKind, Result};
use crate::game::Machine;
use crate::input::{has_extension, typed_path};

const OPENER: &[&str] = match () {
    () if cfg!(windows) => &["explorer"],
    () if cfg!(target_os = "macos") => &["open", "-t"],
    () => &["xdg-open"],
};
/// A mod names its own files, and the system would run one that it takes for a program.
const TEXT_FILES: &[&str] = &["txt", "csv", "map", "mod", "yml", "json", "xml", "rsc"];

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// Where preferences and pins are kept; with none, they last for one run.
    pub data_folder: Option<PathBuf>,
    pub home: Option<PathBuf>,
    /// Where games are looked for. With none, the real machine is asked at each search, for newly installed ones.
    pub machine: Option<Machine>,
    /// Whether files can be dropped on the window, which winit does not offer on Wayland.
    pub can_drop_files: bool,
    /// Whether to try the system's file dialogs.
    pub native_dialogs: bool,
    /// The owner of those dialogs, which keeps them in front of it.
    pub window: Weak<winit::window::Window>,
    /// How a picture reaches the system's clipboard. With none it is handed to egui.
    pub copy_picture: Option<fn(&egui::ColorImage) -> Result<()>>,
    /// The program, with its first arguments, that hands a text file to the user's editor.
    pub editor: Vec<String>,
}

impl Host {
    pub(super) fn detect(creation: &eframe::CreationContext<'_>) -> Self {
        Self {
            data_folder: eframe::storage_dir(super::APP_ID),
            home: dirs::home_dir(),
            machine: None,
            can_drop_files: !is_wayland(),
            native_dialogs: true,
            window: creation.winit_window().map(Arc::downgrade).unwrap_or_default(),
            copy_picture: Some(super::desktop::copy_picture),
            editor: OPENER.iter().map(|&word| word.into()).collect(),
        }
    }

    pub(super) fn open_in_editor(&self, file: &Path) -> Result<()> {
        if !file.is_file() {
            return Err(Error::invalid("this file is inside an archive or a demo, or has gone").in_file(file));
        }
        // Windows would give a table to a spreadsheet, which rewrites it, and a descriptor to a media player.
        let notepad = ["notepad".to_owned()];
        let editor =
            if cfg!(windows) && !has_extension(file, &["txt"]) { &notepad } else { &self.editor[..] };
        let known = editor.split_first().filter(|_| is_editable(file));
        let (program, arguments) =
            known.ok_or_else(|| Error::invalid("no editor is known for this kind of file").in_file(file))?;
        let mut child =
            std::process::Command::new(program).args(arguments).arg(file).spawn().map_err(|error| {
                Error::new(ErrorKind::Io, format!("{program} could not be started: {error}")).in_file(file)
            })?;
        // An opener that finds no editor gives up at once; an editor may run for hours.
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(child.wait()).ok());
        match ended.recv_timeout(std::time::Duration::from_secs(1)) {
            // Windows's Explorer reports failure even when it has worked.
            Ok(Ok(status)) if !status.success() && !cfg!(windows) => {
                Err(Error::new(ErrorKind::Io, format!("{program} found no editor for it")).in_file(file))
            }
            _ => Ok(()),
        }
    }

    /// The path that was meant by a typed or pasted one.
    pub(super) fn expand(&self, typed: &str) -> PathBuf {
        typed_path(Path::new(typed), self.home.as_deref())
    }
}

pub(super) fn is_editable(file: &Path) -> bool {
    has_extension(file, TEXT_FILES)
}

pub(super) fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_wayland()
}

/// winit takes Wayland wherever it is offered.
fn is_wayland() -> bool {
    !cfg!(any(windows, target_os = "macos")) && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
