//! `dump`, `table`, `explain` and `write`.

use std::path::Path;

use super::args::{MapArgs, OutputArgs};
use super::terminal::{print, print_text, say, with_progress};
use crate::document::Rows;
use crate::error::{Error, Result};
use crate::games::Destination;
use crate::grid::Coord;
use crate::input::has_extension;
use crate::report::{Markup, csv, json};

pub fn dump(map: &MapArgs, layer: &str) -> Result<()> {
    let document = map.open()?;
    let data = with_progress(|progress| document.layer(layer)?.data(progress))?;
    print(|out| csv::layer(out, &data, document.geometry.size))
}

pub fn table(map: &MapArgs, table: &str, output: &OutputArgs) -> Result<()> {
    let document = map.open()?;
    let rows = with_progress(|progress| document.table(table)?.rows(progress))?;
    print_rows(&rows, output)
}

pub fn print_rows(rows: &Rows, output: &OutputArgs) -> Result<()> {
    match output.format {
        _ if output.json => print_text(&json::text(&json::table(rows), true)),
        Some(markup) => print_text(&markup.table(&rows.columns, &rows.rows)),
        None => print(|out| csv::table(out, &rows.columns, &rows.rows)),
    }
}

pub fn explain(map: &MapArgs, at: Coord, output: &OutputArgs) -> Result<()> {
    let document = map.open()?;
    let cell = document.geometry.cell(at)?;
    let explanation = document.explain(cell);
    print_text(&if output.json {
        json::text(&json::explanation(&explanation, cell, &document.geometry), true)
    } else {
        output.format.unwrap_or(Markup::Plain).explanation(&explanation, &document.geometry.name_of(cell))
    })
}

pub fn write(map: &MapArgs, path: &Path, force: bool) -> Result<()> {
    let document = map.open()?;
    let output = document.output.as_ref().ok_or_else(|| match document.explored {
        Some(_) => Error::usage("a map cannot be written while part of it is hidden")
            .hint("Leave out the setting `sight`."),
        None => Error::usage(format!("Tilescope writes no files for {}", document.game_title))
            .hint("`render` saves a picture, and `table` and `dump` print CSV."),
    })?;
    let destination = Destination::file(path).in_use(&document.files).confirmed(force);
    destination.check()?;
    destination.write(&with_progress(|progress| output.bytes.run(progress))?)?;
    let extension = output.name.rsplit('.').next().unwrap_or_default();
    if !has_extension(path, &[extension]) {
        say(format_args!("note: this is a {}, whose name should end in .{extension}", output.kind));
    }
    if !output.caveat.is_empty() {
        say(format_args!("note: {}", output.caveat));
    }
    Ok(())
}
