//! Opens the window with no console flashing first.
//!
//! On Windows `tilescope` is a console program, so that shells wait for its verbs. This one is not.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    let name = format!("tilescope{}", std::env::consts::EXE_SUFFIX);
    let started = std::env::current_exe().and_then(|launcher| {
        let mut command = Command::new(launcher.with_file_name(&name));
        // It has no console to leave, so it need not start itself again.
        command.args(std::env::args_os().skip(1)).env("TILESCOPE_DETACHED", "1");
        #[cfg(windows)]
        {
            const DETACHED_PROCESS: u32 = 0x8;
            std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    });
    let Err(error) = started else { return ExitCode::SUCCESS };
    // Explorer runs a program from inside a zip file without unpacking its neighbours.
    let message = format!(
        "{name} could not be started: {error}\n\nUnpack the whole archive first, and keep its two programs in one folder."
    );
    eprintln!("{message}");
    #[cfg(windows)]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Tilescope")
        .set_description(message)
        .show();
    ExitCode::FAILURE
}
