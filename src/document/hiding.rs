//! Hiding what a player has not explored. It is done once, to the document, so that no panel can leak.

use std::sync::Arc;

use super::lazy::Lazy;
use super::{Document, Drawing, Explanation, Ghost, LayerData, Row, Section, Sight, Values};
use crate::grid::Cell;

const UNEXPLORED: &str = "Unexplored";

impl Sight {
    fn sees(&self, cell: Cell) -> bool {
        self.explored[cell]
    }

    fn values(&self, values: &Values) -> Values {
        let (values, explored) = (values.clone(), self.explored.clone());
        Values::of_some_cells(move |cell| explored[cell].then(|| values.get(cell)).flatten())
    }

    fn layer(&self, data: &LayerData) -> LayerData {
        let drawing = match &data.drawing {
            Drawing::Tint(colours) => Drawing::Tint(self.values(colours)),
            other => other.clone(),
        };
        let marks = data.marks.iter().filter_map(|mark| mark.within(&self.explored)).collect();
        LayerData::new(self.values(&data.values), data.scale.clone()).drawing(drawing).marks(marks)
    }

    fn explanation(&self, mut explanation: Explanation) -> Explanation {
        let is_secret = |id: &String| self.secret.contains(&id.as_str());
        explanation
            .sections
            .retain(|section| section.layers.is_empty() || !section.layers.iter().all(is_secret));
        explanation.sections.iter_mut().for_each(|section| self.section(section));
        explanation.marks = explanation.marks.iter().filter_map(|mark| mark.within(&self.explored)).collect();
        explanation
    }

    /// The rows about unexplored cells become one, so that the sum holds and none gives its cell away.
    fn section(&self, section: &mut Section) {
        let is_hidden = |row: &Row| row.cells.is_some_and(|cells| cells.cells().all(|cell| !self.sees(cell)));
        let Some(last) = section.rows.iter().rposition(is_hidden) else { return };
        let amount = section
            .rows
            .iter()
            .filter(|row| is_hidden(row))
            .filter_map(|row| row.amount)
            .reduce(|a, b| a + b);
        let value = amount.map(|amount| format!("{amount:+}")).unwrap_or_default();
        section.rows[last] = Row { label: UNEXPLORED.into(), value, amount, ..Row::default() };
        section.rows.retain(|row| !is_hidden(row));
        let mut total = 0;
        for row in &mut section.rows {
            total += row.amount.unwrap_or(0);
            row.total = row.total.map(|_| total);
        }
    }

    fn ghost(&self, mut ghost: Ghost) -> Ghost {
        ghost.conflicts.retain(|&cell| self.sees(cell));
        ghost.amounts.retain(|&(cell, _)| self.sees(cell));
        ghost.marks = ghost.marks.iter().filter_map(|mark| mark.within(&self.explored)).collect();
        ghost
    }
}

impl Document {
    /// The document as its player knows it.
    pub fn explored_only(mut self) -> Self {
        let Some(sight) = self.sight.clone().map(Arc::new) else { return self };
        let shows = |cell: Option<Cell>| cell.is_none_or(|cell| sight.sees(cell));
        self.facts.retain(|fact| sight.known.contains(&fact.id));
        self.diagnostics.retain(|diagnostic| shows(diagnostic.cell));
        self.edited.retain(|&cell| sight.sees(cell));
        self.hide_layers_and_tables(&sight);
        self.hide_answers(&sight);
        let explored = self.geometry.bounds(self.geometry.size.cells().filter(|&cell| sight.sees(cell)));
        // A frame round something unexplored would tell where it is.
        self.subject = explored;
        self.views.iter_mut().for_each(|view| view.frame = None);
        self.explored = Some(sight.explored.clone());
        self
    }

    fn hide_layers_and_tables(&mut self, sight: &Arc<Sight>) {
        self.layers.retain(|layer| !sight.secret.contains(&layer.id.as_str()));
        for layer in &mut self.layers {
            let sight = sight.clone();
            layer.data = layer.data.map(move |data| sight.layer(data));
        }
        self.tables.retain(|table| !sight.secret.contains(&table.id));
        for table in &mut self.tables {
            let (is_known, sight) = (sight.known.contains(&table.id), sight.clone());
            table.rows = table.rows.map(move |rows| {
                let mut rows = rows.clone();
                rows.rows.retain(|row| row.cell.map_or(is_known, |cell| sight.sees(cell)));
                rows
            });
        }
    }

    fn hide_answers(&mut self, sight: &Arc<Sight>) {
        fn seen<T: Clone + Send + Sync + 'static>(
            all: &Lazy<Vec<T>>,
            sight: &Arc<Sight>,
            cell: fn(&T) -> Option<Cell>,
        ) -> Lazy<Vec<T>> {
            let sight = sight.clone();
            all.map(move |all| {
                all.iter().filter(|it| cell(it).is_none_or(|cell| sight.sees(cell))).cloned().collect()
            })
        }
        self.findings = seen(&self.findings, sight, |finding| finding.cell);
        self.places = seen(&self.places, sight, |place| Some(place.cell));

        let (explain, eyes) = (self.explain.clone(), sight.clone());
        self.explain = Arc::new(move |cell| match eyes.sees(cell) {
            true => eyes.explanation(explain(cell)),
            false => Explanation::new(UNEXPLORED),
        });
        let (editables, eyes) = (self.editables.clone(), sight.clone());
        self.editables = Arc::new(move |cell| if eyes.sees(cell) { editables(cell) } else { Vec::new() });
        for tool in &mut self.tools {
            let (ghost, eyes) = (tool.ghost.clone(), sight.clone());
            tool.ghost = Arc::new(move |stroke| {
                let mut stroke = stroke.clone();
                let reaches_unexplored = !eyes.sees(stroke.cell());
                stroke.cells.retain(|&cell| eyes.sees(cell));
                stroke.edges.retain(|&(cell, _)| eyes.sees(cell));
                if reaches_unexplored { Ghost::refused(UNEXPLORED) } else { eyes.ghost(ghost(&stroke)) }
            });
        }
    }
}
