//! What a map leads with: the players' questions, and the sentences that answer them.

use super::{Icon, Order};
use crate::grid::{Cell, CellRect, Coord};

/// A question with its answer set up. Layers and tables that the document lacks are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub id: &'static str,
    /// In the players' words: "Where to settle".
    pub title: &'static str,
    /// One sentence on what it shows.
    pub about: &'static str,
    pub icon: Icon,
    /// From the bottom up; the first is the base.
    pub layers: Vec<String>,
    /// The layer that answers the question: its legend is the one shown.
    pub answer: Option<String>,
    pub table: Option<&'static str>,
    /// In place of the table's own order.
    pub order: Option<Order>,
    /// A condition that the table's filter starts with.
    pub filter: Option<&'static str>,
    /// In place of the document's subject.
    pub frame: Option<CellRect>,
    /// The settings that belong to the question, shown under its name.
    pub settings: &'static [&'static str],
}

impl View {
    pub fn new(id: &'static str, title: &'static str, about: &'static str, icon: Icon) -> Self {
        let (layers, settings) = (Vec::new(), &[]);
        Self {
            id,
            title,
            about,
            icon,
            layers,
            answer: None,
            table: None,
            order: None,
            filter: None,
            frame: None,
            settings,
        }
    }

    pub fn layers(mut self, ids: &[&str]) -> Self {
        self.layers.extend(ids.iter().map(|&id| id.to_owned()));
        self
    }

    /// Adds the layer that answers the question.
    pub fn answer(self, id: &str) -> Self {
        Self { answer: Some(id.to_owned()), ..self.layers(&[id]) }
    }

    pub fn table(self, id: &'static str) -> Self {
        Self { table: Some(id), ..self }
    }

    pub fn order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    pub fn filter(self, condition: &'static str) -> Self {
        Self { filter: Some(condition), ..self }
    }

    pub fn frame(self, frame: impl Into<Option<CellRect>>) -> Self {
        Self { frame: frame.into(), ..self }
    }

    pub fn settings(self, settings: &'static [&'static str]) -> Self {
        Self { settings, ..self }
    }
}

/// A sentence that is worth reading first.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub text: String,
    /// Where a click flies to.
    pub cell: Option<Cell>,
    /// The view that shows it. A finding of the view in use is listed first.
    pub view: Option<&'static str>,
}

impl Finding {
    const MOST: usize = 5;

    /// Those that are worth showing, with the ones of `view` first.
    pub fn leading<'a>(all: &'a [Self], view: Option<&str>) -> Vec<&'a Self> {
        let mut findings = Vec::from_iter(all);
        findings.sort_by_key(|finding| view.is_some() && finding.view != view);
        findings.truncate(Self::MOST);
        findings
    }

    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), cell: None, view: None }
    }

    pub fn at(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { cell: cell.into(), ..self }
    }

    pub fn view(self, id: &'static str) -> Self {
        Self { view: Some(id), ..self }
    }
}

/// Something that Go to finds by name: a city, a start, a building.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: String,
    /// What it is, or whose: "Roman city".
    pub detail: String,
    pub cell: Cell,
}

impl Place {
    pub fn new(name: impl Into<String>, detail: impl Into<String>, cell: Cell) -> Self {
        Self { name: name.into(), detail: detail.into(), cell }
    }

    /// A city of the user's plan. Its number will not do for a name, as that changes when an earlier one is built.
    pub fn planned(name: &str, at: Coord, cell: Cell) -> Self {
        Self::new(
            if name.is_empty() { format!("Planned city at {at}") } else { name.into() },
            "Your plan",
            cell,
        )
    }
}
