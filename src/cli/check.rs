//! `check`.

use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::args::{MapArgs, keyed};
use super::terminal::{print, print_text, say, with_progress};
use crate::document::words::{counted, listed};
use crate::document::{Diagnostic, Document, Progress, Severity};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Geometry, Size};
use crate::input::Keyed;
use crate::input::text::printable;
use crate::report::json;

/// The table in whose first column a game names its checks.
const CHECKS: &str = "checks";
/// Stands for the check of a problem that came up as the files were read.
const READING: &str = "reading";

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    map: MapArgs,
    /// Fail on problems of this severity too, and on all graver ones
    #[arg(long, value_name = "SEVERITY", value_parser = keyed::<Severity>())]
    deny: Option<Severity>,
    /// Neither print nor count the problems of this check. May be repeated
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    allow: Vec<String>,
    /// Leave out the problems that the base game has too, which never fail the check
    #[arg(long)]
    no_inherited: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let document = match args.map.open_quietly() {
        Err(error) if matches!(error.kind(), ErrorKind::Invalid | ErrorKind::TooLarge) => {
            return refused(args, &error);
        }
        opened => opened?,
    };
    let document = with_progress(|progress| document.reviewed(progress))?;
    let allowed = allowed(&document, &args.allow)?;
    let is_wanted = |problem: &&Diagnostic| {
        let is_allowed = allowed.iter().any(|id| id == problem.check.unwrap_or(READING));
        !(is_allowed || (args.no_inherited && problem.inherited))
    };
    let mut problems = Vec::from_iter(document.diagnostics.iter().filter(is_wanted));
    problems.sort_by_key(|problem| (problem.inherited, problem.severity));
    report(args, &problems, &document.geometry)
}

fn report(args: &CheckArgs, problems: &[&Diagnostic], geometry: &Geometry) -> Result<ExitCode> {
    let own = |severity| problems.iter().filter(|it| !it.inherited && it.severity == severity).count();
    let inherited = problems.iter().filter(|problem| problem.inherited).count();
    let denied = args.deny.unwrap_or(Severity::Error);
    let has_passed = Severity::ALL.iter().all(|&severity| severity > denied || own(severity) == 0);
    if args.json {
        let report = json!({
            "passed": has_passed,
            "errors": own(Severity::Error),
            "warnings": own(Severity::Warning),
            "notes": own(Severity::Note),
            "inherited": inherited,
            "problems": Vec::from_iter(problems.iter().map(|it| json::diagnostic(it, geometry))),
        });
        print_text(&json::text(&report, true))?;
    } else {
        print(|out| problems.iter().try_for_each(|it| writeln!(out, "{}", printable(&line(geometry, it)))))?;
        let counts = listed(Severity::ALL.iter().map(|&severity| counted(own(severity), severity.key())));
        say(if inherited == 0 { counts } else { format!("{counts}, besides {inherited} inherited") });
    }
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A map that cannot be read has that one problem, which CI and editors want in the usual form.
fn refused(args: &CheckArgs, error: &Error) -> Result<ExitCode> {
    let problem = Diagnostic { file: error.file().map(Into::into), ..Diagnostic::error(error.sentences()) };
    // It has no cell, so any geometry will do.
    report(args, &[&problem], &Geometry::new(Size::new(1, 1), "cell"))
}

/// A misspelt check would allow nothing, unnoticed.
fn allowed(document: &Document, given: &[String]) -> Result<Vec<String>> {
    let rows = document.table(CHECKS).ok().map(|table| table.rows(&Progress::default())).transpose()?;
    let known = rows.iter().flat_map(|rows| &rows.rows).map(|row| row.values[0].to_string());
    let known = Vec::from_iter(known.chain([READING.into()]));
    let find = |id: &String| known.iter().find(|known| known.eq_ignore_ascii_case(id)).cloned();
    given.iter().map(|id| find(id).ok_or_else(|| Error::unknown("check", id, &known))).collect()
}

/// As compilers write it. Editors need a line to link to, so a problem of a whole file is on the first.
fn line(geometry: &Geometry, problem: &Diagnostic) -> String {
    let file = problem.file.as_ref().map_or("tilescope".into(), |file| {
        format!("{}:{}", file.strip_prefix(".").unwrap_or(file).display(), problem.line.unwrap_or(1))
    });
    let inherited = if problem.inherited { "Inherited: " } else { "" };
    let at = problem.cell.map(|cell| format!(" (at {})", geometry.coord(cell))).unwrap_or_default();
    let check = problem.check.unwrap_or(READING);
    format!("{file}: {}: {inherited}{}{at} [{check}]", problem.severity.key(), problem.message)
}
