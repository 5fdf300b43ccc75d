//! Why one cell is what it is.

use super::{Action, Colour, Icon, Mark};
use crate::grid::CellRect;

/// The breakdown of one cell, or of the region that it lies in.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub headline: String,
    pub sections: Vec<Section>,
    /// What the user can do with this cell, offered when it is selected and on a right click.
    pub actions: Vec<Action>,
    /// Drawn on the map while the cell is selected, such as a building's routes.
    pub marks: Vec<Mark>,
}

impl Explanation {
    pub fn new(headline: impl Into<String>) -> Self {
        Self { headline: headline.into(), ..Self::default() }
    }

    /// Adds a section and returns it for filling.
    pub fn section(&mut self, title: impl Into<String>) -> &mut Section {
        self.sections.push_mut(Section { title: title.into(), ..Section::default() })
    }

    /// Adds the folded section for offsets, bits and raw values.
    pub fn in_the_file(&mut self) -> &mut Section {
        self.section("In the file").prominence(Prominence::Folded)
    }

    /// The section whose verdict leads: that of the layer which answers the view's question, or else
    /// the first about a layer that is shown, or else the first.
    pub fn lead(&self, answer: Option<&str>, is_shown: impl Fn(&str) -> bool) -> Option<&Section> {
        self.sections.iter().filter(|section| !section.verdict.is_empty()).min_by_key(|section| {
            let answers = section.layers.iter().any(|id| Some(id.as_str()) == answer);
            (!answers, !section.layers.iter().any(|id| is_shown(id)))
        })
    }
}

/// Where a section appears. The inspector and `explain` always have all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prominence {
    /// Also beside the pointer, with its cells lit, while one of the section's layers is shown (or
    /// always, if it names none).
    #[default]
    Hover,
    /// As `Hover`, but only when zoomed in far enough to aim at single cells.
    CloseUp,
    /// Only in the inspector.
    Inspector,
    /// Only in the inspector, folded until asked for.
    Folded,
}

/// Labelled rows on one subject, with a running total.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub title: String,
    /// The answer in a short line: "Land value 13: a fine site". It may be empty.
    pub verdict: String,
    /// The main reason for the verdict, in another: "3 resources and a river".
    pub reason: String,
    /// Whether the rows that light one cell are also drawn as the shape that those have on the map.
    pub shaped: bool,
    pub rows: Vec<Row>,
    /// Sentences under the rows: a cause, a quirk, a doubt.
    pub notes: Vec<String>,
    pub prominence: Prominence,
    /// The layers that this section explains.
    pub layers: Vec<String>,
    /// The layer whose value at the cell the rows' amounts add up to.
    pub sums_to: Option<String>,
    total: i64,
}

impl Section {
    pub fn about(&mut self, layers: &[&str]) -> &mut Self {
        self.layers.extend(layers.iter().map(|&id| id.to_owned()));
        self
    }

    /// Promises that the amounts add up to the value of `layer`; a property test holds every game to it.
    pub fn sums_to(&mut self, layer: &str) -> &mut Self {
        self.sums_to = Some(layer.to_owned());
        self.about(&[layer])
    }

    pub fn verdict(&mut self, verdict: impl Into<String>, reason: impl Into<String>) -> &mut Self {
        (self.verdict, self.reason) = (verdict.into(), reason.into());
        self
    }

    pub fn shaped(&mut self) -> &mut Self {
        self.shaped = true;
        self
    }

    pub fn prominence(&mut self, prominence: Prominence) -> &mut Self {
        self.prominence = prominence;
        self
    }

    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.notes.push(note.into());
        self
    }

    /// A row that states something and leaves the total alone.
    pub fn fact(&mut self, label: impl Into<String>, value: impl ToString) -> &mut Row {
        self.rows.push_mut(Row { label: label.into(), value: value.to_string(), ..Row::default() })
    }

    /// A term of the sum.
    pub fn add(&mut self, label: impl Into<String>, amount: impl Into<i64>) -> &mut Row {
        let amount = amount.into();
        self.total += amount;
        let total = self.total;
        let row = self.fact(label, format!("{amount:+}"));
        (row.amount, row.total) = (Some(amount), Some(total));
        row
    }

    /// What is left between the terms so far and the game's own number.
    pub fn remainder(&mut self, label: &str, amount: impl Into<i64>) -> &mut Row {
        let row = self.add(label, amount);
        row.is_remainder = true;
        row
    }

    /// A step that turns the total into `total` by an `operation` other than adding, such as "÷ 8".
    pub fn step(
        &mut self,
        label: impl Into<String>,
        operation: impl Into<String>,
        total: impl Into<i64>,
    ) -> &mut Row {
        let row = self.add(label, total.into() - self.total);
        row.value = operation.into();
        row
    }

    /// A row that shows the total so far, emphasised.
    pub fn total(&mut self, label: impl Into<String>) -> &mut Row {
        let total = self.total;
        let row = self.fact(label, "").strong();
        row.total = Some(total);
        row
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    /// How the value comes about, in a few words.
    pub detail: String,
    pub value: String,
    /// What the row adds to the running total.
    pub amount: Option<i64>,
    pub total: Option<i64>,
    /// The cells that the row is about, which the map lights up with the amount.
    pub cells: Option<CellRect>,
    pub swatch: Option<Colour>,
    pub icon: Option<Icon>,
    /// The length of a bar behind the row, from 0 to 1.
    pub bar: Option<f32>,
    pub strong: bool,
    /// Left out beside the pointer, where room is short.
    pub fine_print: bool,
    /// It takes up the difference between our terms and the game's own number.
    pub is_remainder: bool,
}

impl Row {
    pub fn detail(&mut self, detail: impl Into<String>) -> &mut Self {
        self.detail = detail.into();
        self
    }

    pub fn lights(&mut self, cells: impl Into<CellRect>) -> &mut Self {
        self.cells = Some(cells.into());
        self
    }

    pub fn swatch(&mut self, colour: Colour) -> &mut Self {
        self.swatch = Some(colour);
        self
    }

    pub fn icon(&mut self, icon: impl Into<Option<Icon>>) -> &mut Self {
        self.icon = icon.into();
        self
    }

    pub fn bar(&mut self, share: f32) -> &mut Self {
        self.bar = Some(share);
        self
    }

    pub fn strong(&mut self) -> &mut Self {
        self.strong = true;
        self
    }

    pub fn fine_print(&mut self) -> &mut Self {
        self.fine_print = true;
        self
    }
}
