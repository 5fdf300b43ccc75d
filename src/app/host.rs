//! What the window takes from the machine that it runs on, so that tests can make one up.

use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub struct Host {
    /// Where preferences and pins are kept; with none, they last for one run.
    pub data_folder: Option<PathBuf>,
    pub home: Option<PathBuf>,
    /// Documents, if it may have been moved out of the home folder.
    pub documents: Option<PathBuf>,
    /// Steam installations, besides the usual ones below the home folder.
    pub steam: Vec<PathBuf>,
    /// The drives that hold `Program Files`.
    pub drives: Vec<PathBuf>,
    /// Whether to try the system's file dialogs.
    pub native_dialogs: bool,
}

impl Host {
    pub(super) fn detect() -> Self {
        Self {
            data_folder: eframe::storage_dir(super::APP_ID),
            home: dirs::home_dir(),
            documents: dirs::document_dir(),
            steam: steamlocate::locate_all()
                .unwrap_or_default()
                .iter()
                .map(|steam| steam.path().to_owned())
                .collect(),
            drives: std::env::var("SystemDrive")
                .into_iter()
                .map(|drive| format!("{drive}\\").into())
                .collect(),
            native_dialogs: true,
        }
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
