use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "gui")]
    let window = tilescope::app::run;
    #[cfg(not(feature = "gui"))]
    let window = tilescope::cli::no_window;
    tilescope::cli::main(window)
}
