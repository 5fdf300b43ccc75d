//! `find` and `diff`.

use std::ffi::OsString;

use clap::Args;

use super::args::{MapArgs, OutputArgs, RankArgs, SetArgs, assignment, open};
use super::terminal::{print, say, warn_about, with_progress};
use super::verbs::print_rows;
use crate::document::Column;
use crate::error::{Error, Result};
use crate::query::{Comparison, Query};
use crate::report::csv;

#[derive(Args)]
pub struct FindArgs {
    #[command(flatten)]
    map: MapArgs,
    /// Layers compared with values, joined by and, or, not and brackets: "terrain = grassland and land-value >= 13"
    #[arg(long = "where", value_name = "EXPR")]
    condition: String,
    #[command(flatten)]
    ranking: RankArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn find(args: &FindArgs) -> Result<()> {
    let document = args.map.open()?;
    let query =
        Query { condition: args.condition.clone(), rank: args.ranking.rank(), limit: args.ranking.limit };
    let found = with_progress(|progress| query.run(&document, progress))
        .map_err(|error| error.quoting(&args.condition))?;
    if found.rows.rows.is_empty() && args.condition.trim_start().to_lowercase().starts_with("not ") {
        say("note: a square with no value passes no test, even with `not`. Ask for it with `is empty`.");
    }
    print_rows(&found.rows, &args.output)
}

#[derive(Args)]
pub struct DiffArgs {
    /// The first map
    before: OsString,
    /// The second map, of the same game and size; it may be the same source
    after: OsString,
    /// The layer to compare; `info` lists them
    #[arg(long, value_name = "ID")]
    layer: String,
    /// List each province once, with its id and name, in place of its pixels
    #[arg(long)]
    provinces: bool,
    #[command(flatten)]
    set: SetArgs,
    /// As --set, for the first map alone
    #[arg(long, value_name = "ID=VALUE", value_parser = assignment)]
    set_before: Vec<(String, String)>,
    /// As --set, for the second map alone
    #[arg(long, value_name = "ID=VALUE", value_parser = assignment)]
    set_after: Vec<(String, String)>,
}

pub fn diff(args: &DiffArgs) -> Result<()> {
    let side = |source, own: &[(String, String)]| {
        open(source, &args.set.pairs.iter().chain(own).cloned().collect()).inspect(warn_about)
    };
    let (before, after) = (side(&args.before, &args.set_before)?, side(&args.after, &args.set_after)?);
    let comparison = with_progress(|progress| Comparison::new(&before, &after, &args.layer, progress))?;
    if args.provinces {
        let none = || Error::usage("this map has no provinces").hint("Leave out --provinces.");
        let rows = comparison.by_region(after.regions.as_ref().ok_or_else(none)?);
        return print(|out| csv::table(out, &rows.columns, &rows.rows));
    }
    print(|out| csv::table(out, &["x", "y", "before", "after"].map(Column::text), comparison.rows()))
}
