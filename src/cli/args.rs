//! The verbs and their flags, which are public interface.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::check::CheckArgs;
use super::find::{DiffArgs, FindArgs};
use super::render::RenderArgs;
use super::seeds::SeedsArgs;
use super::terminal;
use crate::document::{Document, Settings};
use crate::error::Result;
use crate::game::Cache;
use crate::games;
use crate::grid::Coord;
use crate::input::{Files, Keyed, Source};
use crate::query::Rank;
use crate::report::Markup;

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
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Replace an ordinary file of that name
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

#[derive(Args)]
pub struct RankArgs {
    /// Put the highest values of this first
    #[arg(long, value_name = "ID")]
    sort: Option<String>,
    /// With --sort, put the lowest first
    #[arg(long, requires = "sort")]
    lowest_first: bool,
    /// List at most this many
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
}

impl RankArgs {
    pub fn rank(&self) -> Option<Rank> {
        self.sort.as_ref().map(|id| Rank { id: id.to_lowercase(), lowest_first: self.lowest_first })
    }
}

#[derive(Args)]
pub struct OutputArgs {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print text to read or to paste into a forum
    #[arg(long, value_parser = keyed::<Markup>(), conflicts_with = "json")]
    pub format: Option<Markup>,
}

/// Takes an enum by its keys, and lists them in the help.
pub fn keyed<K: Keyed + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|value| value.key()))
        .try_map(|key| K::from_key(&key).ok_or("no such key"))
}

#[derive(Args, Default)]
pub struct SetArgs {
    /// Change a setting; `info` lists them. May be repeated
    #[arg(long = "set", value_name = "ID=VALUE", value_parser = assignment)]
    pub pairs: Vec<(String, String)>,
}

impl SetArgs {
    pub fn settings(&self) -> Settings {
        self.pairs.iter().cloned().collect()
    }
}

pub fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (id, value) = text.split_once('=').ok_or("write ID=VALUE")?;
    Ok((id.trim().to_owned(), value.to_owned()))
}

/// One map and its settings.
#[derive(Args)]
pub struct MapArgs {
    /// A file, a folder, a generator address or a demo
    source: OsString,
    #[command(flatten)]
    pub set: SetArgs,
}

impl MapArgs {
    /// Opens the map and passes on its notices and warnings.
    pub fn open(&self) -> Result<Document> {
        let document = self.open_quietly()?;
        terminal::warn_about(&document);
        Ok(document)
    }

    pub fn open_quietly(&self) -> Result<Document> {
        open(&self.source, &self.set.settings())
    }
}

pub fn open(source: &OsString, settings: &Settings) -> Result<Document> {
    let source = Source::parse(source);
    terminal::with_progress(|progress| {
        games::open_with(&source, settings, Files::default(), progress, &Cache::default())
    })
}
