//! Breakdowns and tables as text to read or to paste into a forum.

use crate::document::{Column, ColumnKind, Explanation, Row, Section, TableRow};
use crate::input::keyed_enum;
use crate::input::text::printable;

keyed_enum! {
    pub enum Markup {
        Plain = "plain",
        Markdown = "markdown",
        BbCode = "bbcode",
    }
}

impl Markup {
    /// `place` says which cell it is, such as "Square 54,11".
    pub fn explanation(self, explanation: &Explanation, place: &str) -> String {
        let mut text = self.heading(&format!("{place}: {}", explanation.headline));
        for section in &explanation.sections {
            text += "\n";
            text += &self.heading(&section.title);
            for line in [&section.verdict, &section.reason].into_iter().filter(|line| !line.is_empty()) {
                text += &self.note(line);
            }
            text += &self.section(section);
            section.notes.iter().for_each(|note| text += &self.note(note));
        }
        text
    }

    pub fn table<'a>(self, columns: &[Column], rows: impl IntoIterator<Item = &'a TableRow>) -> String {
        let rows = rows.into_iter().map(|row| row.values.iter().map(ToString::to_string).collect());
        self.grid(columns, rows.collect(), true)
    }

    fn section(self, section: &Section) -> String {
        type Field = fn(&Row) -> String;
        let summed = section.rows.iter().any(|row| row.amount.is_some());
        let fields: [(Column, Field); 4] = [
            (Column::text("What"), |row| row.label.clone()),
            (if summed { Column::number("Value") } else { Column::text("Value") }, |row| row.value.clone()),
            (Column::number("Total"), |row| row.total.map(|total| total.to_string()).unwrap_or_default()),
            (Column::text("Why"), |row| row.detail.clone()),
        ];
        let used =
            fields.into_iter().filter(|(_, field)| section.rows.iter().any(|row| !field(row).is_empty()));
        let (columns, fields): (Vec<Column>, Vec<Field>) = used.unzip();
        let rows = section.rows.iter().map(|row| fields.iter().map(|field| field(row)).collect()).collect();
        if columns.is_empty() { String::new() } else { self.grid(&columns, rows, self != Self::Plain) }
    }

    fn grid(self, columns: &[Column], mut rows: Vec<Vec<String>>, header: bool) -> String {
        if header {
            rows.insert(0, columns.iter().map(|column| column.id.clone()).collect());
        }
        rows.iter_mut().flatten().for_each(|cell| *cell = self.escape(cell));
        let lines: Vec<String> = match self {
            Self::Plain => aligned(columns, &rows, if header { "" } else { "  " }),
            Self::Markdown => {
                let rule = |column: &Column| {
                    if column.kind == ColumnKind::Number { "--:" } else { "---" }.to_owned()
                };
                rows.insert(1, columns.iter().map(rule).collect());
                std::iter::once(String::new())
                    .chain(rows.iter().map(|row| format!("| {} |", row.join(" | "))))
                    .collect()
            }
            Self::BbCode => {
                let line = |(index, row): (usize, &Vec<String>)| {
                    let tag = if index == 0 { "th" } else { "td" };
                    format!("[tr][{tag}]{}[/{tag}][/tr]", row.join(&format!("[/{tag}][{tag}]")))
                };
                ["[table]".to_owned()]
                    .into_iter()
                    .chain(rows.iter().enumerate().map(line))
                    .chain(["[/table]".into()])
                    .collect()
            }
        };
        lines.join("\n") + "\n"
    }

    fn heading(self, text: &str) -> String {
        let text = self.escape(text);
        match self {
            Self::Plain => format!("{text}\n"),
            Self::Markdown => format!("**{text}**\n"),
            Self::BbCode => format!("[b]{text}[/b]\n"),
        }
    }

    fn note(self, text: &str) -> String {
        let text = self.escape(text);
        match self {
            Self::Plain => format!("  {text}\n"),
            Self::Markdown => format!("\n{text}\n"),
            Self::BbCode => format!("[i]{text}[/i]\n"),
        }
    }

    /// Names come from files, and must stay text wherever they are pasted.
    fn escape(self, text: &str) -> String {
        let mut escaped = String::new();
        for letter in printable(text).chars() {
            match (self, letter) {
                (
                    Self::Markdown,
                    '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '#' | '!' | '$',
                ) => {
                    escaped.extend(['\\', letter]);
                }
                // BBCode has no escape that all forums know, so brackets become their full-width forms.
                (Self::BbCode, '[') => escaped.push('\u{FF3B}'),
                (Self::BbCode, ']') => escaped.push('\u{FF3D}'),
                _ => escaped.push(letter),
            }
        }
        escaped
    }
}

fn aligned(columns: &[Column], rows: &[Vec<String>], indent: &str) -> Vec<String> {
    // One endless name must not pad every other row to its length.
    let width = |index: usize| rows.iter().map(|row| row[index].chars().count()).max().unwrap_or(0).min(60);
    let widths: Vec<usize> = (0..columns.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(columns).zip(&widths).map(|((cell, column), &width)| match column.kind {
            ColumnKind::Number => format!("{cell:>width$}"),
            ColumnKind::Text => format!("{cell:<width$}"),
        });
        format!("{indent}{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Rows;

    fn cities(markup: Markup) -> String {
        let mut rows = Rows::new([Column::text("name"), Column::number("size")]);
        rows.push(None, ["[b]*U|r*".into(), 12.into()]);
        markup.table(&rows.columns, &rows.rows)
    }

    #[test]
    fn names_never_become_markup() {
        assert_eq!(cities(Markup::Plain), "name      size\n[b]*U|r*    12\n");
        assert_eq!(
            cities(Markup::Markdown),
            "\n| name | size |\n| --- | --: |\n| \\[b\\]\\*U\\|r\\* | 12 |\n"
        );
        assert_eq!(
            cities(Markup::BbCode),
            "[table]\n[tr][th]name[/th][th]size[/th][/tr]\n[tr][td]\u{FF3B}b\u{FF3D}*U|r*[/td][td]12[/td][/tr]\n[/table]\n"
        );
    }

    #[test]
    fn a_breakdown_shows_its_running_total() {
        let mut explanation = Explanation::new("Plains");
        let section = explanation.section("Value");
        section.add("Fish", 44).detail("11 × 4");
        section.step("Eighths", "÷ 8", 5);
        let text = Markup::Plain.explanation(&explanation, "Square 1,2");
        assert_eq!(text, "Square 1,2: Plains\n\nValue\n  Fish     +44  44  11 × 4\n  Eighths  ÷ 8   5\n");
    }
}
