//! What the window takes from the machine that it runs on, so that tests can make one up.

use std::path::{Path, PathBuf};

use crate::game::Machine;
use crate::input::typed_path;

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// Where preferences and pins are kept; with none, they last for one run.
    pub data_folder: Option<PathBuf>,
    pub home: Option<PathBuf>,
    /// Where games are looked for.
    pub machine: Machine,
    /// Whether files can be dropped on the window, which winit does not offer on Wayland.
    pub can_drop_files: bool,
    /// Whether to try the system's file dialogs.
    pub native_dialogs: bool,
}

impl Host {
    pub(super) fn detect() -> Self {
        Self {
            data_folder: eframe::storage_dir(super::APP_ID),
            home: dirs::home_dir(),
            machine: Machine::detect(),
            can_drop_files: !is_wayland(),
            native_dialogs: true,
        }
    }

    /// The path that was meant by a typed or pasted one.
    pub(super) fn expand(&self, typed: &str) -> PathBuf {
        typed_path(Path::new(typed), self.home.as_deref())
    }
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
