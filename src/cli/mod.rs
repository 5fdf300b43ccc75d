//! The command line: results to standard output, everything else to standard error.

mod args;
mod info;
mod render;
mod terminal;
mod verbs;

use std::process::ExitCode;

use clap::Parser;

use crate::error::{Error, ErrorKind, Result, contain_panic};
use crate::input::text::printable;
pub use args::Launch;
use args::{Cli, Verb};

/// Runs the program. `window` opens the window when no verb is given.
pub fn main(window: impl FnOnce(Launch) -> Result<()>) -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.verb {
        None => window(cli.launch),
        Some(verb) => contain_panic(|| run(verb)),
    };
    outcome.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

/// Stands in for the window in a build without one.
#[cfg(not(feature = "gui"))]
pub fn no_window(_: Launch) -> Result<()> {
    Err(Error::usage("this build has no window").hint("Give a verb: `tilescope --help` lists them."))
}

fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Info { map, json } => info::run(&map, json),
        Verb::Dump { map, layer } => verbs::dump(&map, &layer),
        Verb::Table { map, table, output } => verbs::table(&map, &table, &output),
        Verb::Explain { map, at, output } => verbs::explain(&map, at, &output),
        Verb::Render(request) => render::run(&request),
    }
}

fn report(error: &Error) -> ExitCode {
    let lines: Vec<String> = error.to_string().lines().map(|line| printable(line).into()).collect();
    terminal::say(format_args!("error: {}", lines.join("\n  ")));
    ExitCode::from(if error.kind() == ErrorKind::Usage { 2 } else { 1 })
}
