//! The command line: results to standard output, everything else to standard error.

mod args;
mod check;
mod command;
mod find;
mod info;
mod render;
mod seeds;
mod terminal;
mod verbs;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::error::{Error, ErrorKind, Result, contain_panic};
use crate::input::text::printable;
use crate::input::{HIDDEN_QUOTE, hides_a_quote};
pub use command::Launch;
use command::{Cli, Verb};

/// Runs the program. `window` opens the window when no verb is given.
pub fn main(window: impl FnOnce(Launch) -> Result<()>) -> ExitCode {
    // Windows' shells leave wildcards to the program.
    #[cfg(windows)]
    let arguments = wild::args_os();
    #[cfg(not(windows))]
    let arguments = std::env::args_os();
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        // The message quotes what was typed, which may be a file's name with control codes in it.
        Err(mistake) if mistake.use_stderr() => {
            mistake.to_string().lines().for_each(|line| terminal::say(printable(line)));
            if std::env::args_os().any(|argument| hides_a_quote(&argument.to_string_lossy())) {
                terminal::say(format_args!("note: {HIDDEN_QUOTE}"));
            }
            if cfg!(windows) && std::env::args_os().any(|argument| argument.to_string_lossy().contains('*')) {
                terminal::say("note: a * stands for every file that it matches, and a verb takes only one.");
            }
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let outcome = match cli.verb {
        None => window(cli.launch).map(|()| ExitCode::SUCCESS),
        Some(verb) => contain_panic(|| run(verb)),
    };
    outcome.unwrap_or_else(|error| report(&error))
}

/// Stands in for the window in a build without one.
#[cfg(not(feature = "gui"))]
pub fn no_window(_: Launch) -> Result<()> {
    Err(Error::usage("this build has no window").hint("Give a verb: `tilescope --help` lists them."))
}

fn run(verb: Verb) -> Result<ExitCode> {
    let done = match verb {
        Verb::Check(request) => return check::run(&request),
        Verb::Info { map, json } => info::run(&map, json),
        Verb::Dump { map, layer } => verbs::dump(&map, &layer),
        Verb::Table { map, table, output } => verbs::table(&map, &table, &output),
        Verb::Explain { map, at, output } => verbs::explain(&map, at, &output),
        Verb::Render(request) => render::run(&request),
        Verb::Write { map, output, force } => verbs::write(&map, &output, force),
        Verb::Find(request) => find::find(&request),
        Verb::Diff(request) => find::diff(&request),
        Verb::Seeds(request) => seeds::run(&request),
        Verb::Licences => terminal::print(|out| out.write_all(crate::report::LICENCES.as_bytes())),
        Verb::Completions { shell } => {
            // Made in memory first: the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilescope", &mut script);
            terminal::print(|out| out.write_all(&script))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn report(error: &Error) -> ExitCode {
    let mut lines: Vec<String> = error.to_string().lines().map(|line| printable(line).into()).collect();
    if error.kind() == ErrorKind::WouldReplace {
        lines.push("Choose another name, or add --force to replace it.".into());
    }
    let (prefix, status) = match error.kind() {
        ErrorKind::Usage => ("error", 2),
        // As shells report Ctrl-C, so that a script can tell a partial search from a whole one.
        ErrorKind::Cancelled => ("note", 130),
        _ => ("error", 1),
    };
    terminal::say(format_args!("{prefix}: {}", lines.join("\n  ")));
    ExitCode::from(status)
}
