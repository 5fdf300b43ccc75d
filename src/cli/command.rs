//! The verbs, which are public interface.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::args::{MapArgs, OutputArgs, SetArgs, output_path};
use super::check::CheckArgs;
use super::find::{DiffArgs, FindArgs};
use super::render::RenderArgs;
use super::seeds::SeedsArgs;
use crate::document::Settings;
use crate::games;
use crate::grid::Coord;
use crate::input::Source;

/// Shows the maps of classic strategy games, and why each square is what it is.
///
/// With no verb, opens the window. A SOURCE is a file, a folder, a generator address or a demo.
#[derive(Parser)]
#[command(name = "tilescope", version, args_conflicts_with_subcommands = true, after_help = examples())]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    #[command(flatten)]
    pub launch: Launch,
}

fn examples() -> String {
    let demos: Vec<String> = games::demos().map(|(_, demo)| format!("demo:{}", demo.name)).collect();
    let demo = demos.first().map_or("SOURCE", String::as_str);
    format!(
        "Demos: {}\n\nExamples:\n  tilescope {demo}\n  tilescope info {demo}\n  tilescope explain {demo} --at 20,20\n  \
         tilescope render {demo} -o map.png\n\nExit status: 0, 1 for bad input, 2 for bad usage.",
        demos.join(", ")
    )
}

/// What the window starts with.
#[derive(Args, Default)]
pub struct Launch {
    /// Maps to open in the window
    #[arg(value_name = "SOURCE")]
    sources: Vec<OsString>,
    #[command(flatten)]
    set: SetArgs,
}

impl Launch {
    pub fn requests(&self) -> Vec<(Source, Settings)> {
        self.sources.iter().map(|source| (Source::parse(source), self.set.settings())).collect()
    }
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
pub enum Verb {
    /// Print a map's findings and facts, and the ids of its views, layers, tables and settings
    Info {
        #[command(flatten)]
        map: MapArgs,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a layer as CSV: no header, the north row first
    Dump {
        #[command(flatten)]
        map: MapArgs,
        /// The layer; `info` lists them
        #[arg(long, value_name = "ID")]
        layer: String,
    },
    /// Print a table as CSV with a header
    Table {
        #[command(flatten)]
        map: MapArgs,
        /// The table; `info` lists them
        #[arg(long, value_name = "ID")]
        table: String,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print why one square is what it is
    Explain {
        #[command(flatten)]
        map: MapArgs,
        /// The square, in the game's own coordinates
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
        at: Coord,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Draw a map into a PNG file
    Render(RenderArgs),
    /// Save a map with its edits as a new file, such as a WorldBuilder map
    Write {
        #[command(flatten)]
        map: MapArgs,
        /// The file to write. It is never the source, nor any other file of a game
        #[arg(short, long, value_name = "FILE", value_parser = output_path())]
        output: PathBuf,
        /// Replace an ordinary file of that name. A map that is there, even one written earlier, counts as the game's
        #[arg(long)]
        force: bool,
    },
    /// List the squares, or the regions, that meet a condition, as CSV
    Find(FindArgs),
    /// List the squares where a layer differs between two maps, as CSV
    Diff(DiffArgs),
    /// List the problems of a map or mod, a line each; exit with 1 if it has an error of its own
    Check(CheckArgs),
    /// Search a generator's seeds, printing a line of JSON for each match
    Seeds(SeedsArgs),
    /// Print a script that completes these verbs in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licences of the fonts, icons and crates inside Tilescope
    #[command(alias = "licenses")]
    Licences,
}
