//! What differs between desktops: consoles, alerts, the clipboard and the system's theme.

#[cfg(windows)]
mod console;
mod needs;
#[cfg(target_os = "linux")]
mod session_bus;

use std::io::IsTerminal;
use std::sync::{Mutex, PoisonError};

#[cfg(windows)]
pub use console::hand_over;
pub use needs::{no_opengl, no_window};
#[cfg(target_os = "linux")]
pub use session_bus::follow_theme;

use crate::error::{Error, ErrorKind, Result};

/// Shows an error to a user who started the program from an icon, and so has no terminal to read.
pub fn alert(error: &Error) {
    if std::io::stderr().is_terminal() {
        return;
    }
    // On Linux a message box needs zenity, which many desktops lack.
    #[cfg(target_os = "linux")]
    if session_bus::notify(&error.sentences()).is_ok() {
        return;
    }
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Tilescope")
        .set_description(error.sentences())
        .show();
}

/// Puts a picture on the clipboard. egui's own way does not tell whether that worked.
pub fn copy_picture(picture: &egui::ColorImage) -> Result<()> {
    // On X11 a copy lasts only as long as its owner.
    static OWNER: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let bytes = picture.pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
    let image = arboard::ImageData { width: picture.width(), height: picture.height(), bytes };
    let copied = arboard::Clipboard::new().and_then(|clipboard| {
        OWNER.lock().unwrap_or_else(PoisonError::into_inner).insert(clipboard).set_image(image)
    });
    copied.map_err(|error| {
        Error::new(ErrorKind::Io, format!("the clipboard did not take the picture: {error}"))
            .hint("Save it as a file instead.")
    })
}
