//! What the window takes from the machine that it runs on, so that tests can make one up.

use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// Where preferences and pins are kept; with none, they last for one run.
    pub data_folder: Option<PathBuf>,
    pub home: Option<PathBuf>,
    /// Whether to try the system's file dialogs.
    pub native_dialogs: bool,
}

impl Host {
    pub(super) fn detect() -> Self {
        Self { data_folder: eframe::storage_dir(super::APP_ID), home: dirs::home_dir(), native_dialogs: true }
    }

    /// A typed or pasted path, without the quotes that "Copy as path" adds and with `~` spelt out.
    pub(super) fn expand(&self, typed: &str) -> PathBuf {
        let typed = typed.trim().trim_matches(['"', '\'']);
        match (typed.strip_prefix("~/"), &self.home) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => typed.into(),
        }
    }
}

pub(super) fn has_display() -> bool {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
}
