//! The flags that several verbs share, which are public interface.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use super::terminal;
use crate::document::{Document, Settings};
use crate::error::Result;
use crate::game::Cache;
use crate::games;
use crate::input::{Files, Keyed, Source, typed_path};
use crate::query::Rank;
use crate::report::Markup;

/// A file to write, understood as a source's path is.
pub fn output_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| typed_path(&path, dirs::home_dir().as_deref()))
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
