//! Why the window cannot open, in words that say what to install.

use crate::error::{Error, ErrorKind};

const VERBS: &str = "The command line needs no window: try tilescope --help.";

/// The libraries that are loaded as the window starts, each with its package in Debian and in Fedora.
/// A name comes before any that it starts with.
const LIBRARIES: &[(&str, &str, &str)] = &[
    ("libxkbcommon-x11", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ("libxkbcommon", "libxkbcommon0", "libxkbcommon"),
    ("libwayland-egl", "libwayland-egl1", "libwayland-egl"),
    ("libwayland-cursor", "libwayland-cursor0", "libwayland-cursor"),
    ("libwayland-client", "libwayland-client0", "libwayland-client"),
    // winit does not say which one.
    ("one of X11's", "libx11-xcb1 libxcursor1 libxi6", "libX11-xcb libXcursor libXi"),
];

/// `report` is what the windowing libraries said, in an error or a panic.
pub fn no_window(report: &str) -> Error {
    let report =
        report.replace("The wayland library", "libwayland-client").replace("one of xlib's", "one of X11's");
    if let Some((library, debian, fedora)) = LIBRARIES.iter().find(|(library, ..)| report.contains(library)) {
        return failure(
            &format!("a library is missing ({library})"),
            &format!("Install {debian} on Debian or Ubuntu, or {fedora} on Fedora."),
        );
    }
    // eframe panics when the driver offers it no way to draw.
    if report.contains("glutin") {
        return no_opengl();
    }
    // winit puts a place in its own source before the cause.
    let cause = report.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    failure(cause.map_or(report.as_str(), |(_, cause)| cause), "Start Tilescope from a desktop.")
}

pub fn no_opengl() -> Error {
    let remedy = if cfg!(windows) {
        "Install the graphics driver from the maker of your card: Intel, AMD or NVIDIA. In a virtual machine, turn \
         on 3D acceleration, or put Mesa's opengl32.dll beside tilescope.exe."
    } else if cfg!(target_os = "macos") {
        "Every Mac has it, but a virtual machine may not: run Tilescope outside one."
    } else {
        "Install your graphics card's driver, or Mesa: the packages libgl1, libegl1 and libgl1-mesa-dri on Debian \
         or Ubuntu, or mesa-libGL, mesa-libEGL and mesa-dri-drivers on Fedora."
    };
    failure("it needs OpenGL 2.0, which this machine's graphics driver does not offer", remedy)
}

fn failure(cause: &str, remedy: &str) -> Error {
    Error::new(ErrorKind::Io, format!("the window cannot open: {cause}")).hint(format!("{remedy}\n{VERBS}"))
}
