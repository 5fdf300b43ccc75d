//! Layers and tables as CSV.

use std::borrow::{Borrow, Cow};
use std::io::{self, Write};

use crate::document::{Column, EMPTY, LayerData, TableRow, Value};
use crate::grid::{Cell, Size};
use crate::input::text::printable;

/// A header, then the rows.
pub fn table(
    out: impl Write,
    columns: &[Column],
    rows: impl IntoIterator<Item = impl Borrow<TableRow>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    // Unwrapped, so that the caller can still tell a closed pipe.
    let plain = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    writer.write_record(columns.iter().map(|column| inert(&column.id).into_owned())).map_err(plain)?;
    for row in rows {
        let field = |value: &Value| match value {
            Value::Text(text) => inert(text).into_owned(),
            number => number.to_string(),
        };
        writer.write_record(row.borrow().values.iter().map(field)).map_err(plain)?;
    }
    writer.flush()
}

/// Every cell, with no header, the north row first.
pub fn layer(mut out: impl Write, data: &LayerData, size: Size) -> io::Result<()> {
    let (mut row, mut line) = (vec![EMPTY; size.width as usize], String::new());
    for y in 0..size.height {
        data.values.fill_row(Cell::new(0, y), &mut row);
        line.clear();
        for run in row.chunk_by(|a, b| a == b) {
            let key = if run[0] == EMPTY { String::new() } else { data.scale.key(run[0]) };
            let mut field = inert(&key);
            if field.contains([',', '"']) {
                field = format!("\"{}\"", field.replace('"', "\"\"")).into();
            }
            run.iter().for_each(|_| line.extend([&field, ","]));
        }
        line.pop();
        writeln!(out, "{line}")?;
    }
    out.flush()
}

/// Text from a game's file, kept from being run as a formula by the apostrophe that spreadsheets understand.
fn inert(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    // A number stays a number, and a row of dashes is no formula.
    let harmless = text.parse::<f64>().is_ok_and(f64::is_finite) || text.chars().all(|c| c == '-');
    if !harmless && text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Rows;

    #[test]
    fn names_stay_text_and_numbers_stay_numbers() {
        let mut rows = Rows::new([Column::text("name"), Column::number("year")]);
        for name in ["=1+1", "\t@SUM(A1)", "-2+3", "-7", "---", "a,\"b\"", "\x1b[2J"] {
            rows.push(None, [name.into(), Value::from(-3000)]);
        }
        let mut out = Vec::new();
        table(&mut out, &rows.columns, &rows.rows).unwrap();
        let names = ["'=1+1", "' @SUM(A1)", "'-2+3", "-7", "---", "\"a,\"\"b\"\"\"", "\u{FFFD}[2J"];
        assert_eq!(String::from_utf8(out).unwrap(), format!("name,year\n{},-3000\n", names.join(",-3000\n")));
    }
}
