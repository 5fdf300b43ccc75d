//! Leaving the console behind on Windows.
//!
//! The binary is a console program there, or its verbs could not be piped, waited for or interrupted
//! like any others. For the window it starts itself again with no console, and lets the first one close.

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

/// Set in the copy that has no console. Set it by hand to keep the window tied to the terminal.
const DETACHED: &str = "TILESCOPE_DETACHED";
const DETACHED_PROCESS: u32 = 0x0000_0008;

/// Whether another process has taken over the window.
pub fn hand_over() -> bool {
    let restart = |program| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).env(DETACHED, "1").creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    std::env::var_os(DETACHED).is_none() && std::env::current_exe().and_then(restart).is_ok()
}
