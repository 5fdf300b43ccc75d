//! `check`.

use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::args::{MapArgs, keyed};
use super::terminal::{print, print_text, say, with_progress};
use crate::document::words::{counted, listed};
use crate::document::{Diagnostic, Document, Progress, Severity};
use crate::error::{Error, Result};
use crate::input::Keyed;
use crate::input::text::printable;
use crate::report::json;

/// The table in whose first column a game names its checks.
const CHECKS: &str = "checks";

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
    let document = args.map.open_quietly()?;
    let document = with_progress(|progress| document.reviewed(progress))?;
    let allowed = allowed(&document, &args.allow)?;
    let is_wanted = |problem: &&Diagnostic| {
        let is_allowed = allowed.iter().any(|id| Some(id.as_str()) == problem.check);
        !(is_allowed || (args.no_inherited && problem.inherited))
    };
    let mut problems = Vec::from_iter(document.diagnostics.iter().filter(is_wanted));
    problems.sort_by_key(|problem| (problem.inherited, problem.severity));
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
            "problems": Vec::from_iter(problems.iter().map(|it| json::diagnostic(it, &document.geometry))),
        });
        print_text(&json::text(&report, true))?;
    } else {
        print(|out| problems.iter().try_for_each(|it| writeln!(out, "{}", printable(&line(&document, it)))))?;
        let counts = listed(Severity::ALL.iter().map(|&severity| counted(own(severity), severity.key())));
        say(if inherited == 0 { counts } else { format!("{counts}, besides {inherited} inherited") });
    }
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A misspelt check would allow nothing, unnoticed.
fn allowed(document: &Document, given: &[String]) -> Result<Vec<String>> {
    let rows = document.table(CHECKS).ok().map(|table| table.rows(&Progress::default())).transpose()?;
    let known = Vec::from_iter(rows.iter().flat_map(|rows| &rows.rows).map(|row| row.values[0].to_string()));
    let find = |id: &String| known.iter().find(|known| known.eq_ignore_ascii_case(id)).cloned();
    given.iter().map(|id| find(id).ok_or_else(|| Error::unknown("check", id, &known))).collect()
}

/// As compilers write it. Editors need a line to link to, so a problem of a whole file is on the first.
fn line(document: &Document, problem: &Diagnostic) -> String {
    let file = problem.file.as_ref().map_or("tilescope".into(), |file| {
        format!("{}:{}", file.strip_prefix(".").unwrap_or(file).display(), problem.line.unwrap_or(1))
    });
    let inherited = if problem.inherited { "Inherited: " } else { "" };
    let at = problem.cell.map(|cell| format!(" (at {})", document.geometry.coord(cell))).unwrap_or_default();
    let check = problem.check.map(|id| format!(" [{id}]")).unwrap_or_default();
    format!("{file}: {}: {inherited}{}{at}{check}", problem.severity.key(), problem.message)
}
