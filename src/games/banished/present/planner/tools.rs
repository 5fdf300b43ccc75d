//! The footprint and the circle under the pointer.

use super::{Planner, circle_title, land_words, plot_title, resource_words, ring};
use crate::document::words::counted;
use crate::document::{Effect, Ghost, PlanChange, Stroke};
use crate::games::banished::plan::{self, Named};
use crate::games::banished::rules::fit::Refusal;
use crate::games::banished::rules::site::Site;
use crate::grid::Cell;

impl Planner {
    pub(super) fn footprint_ghost(&self, stroke: &Stroke) -> Ghost {
        if let Some((plot, _)) = self.plot_at(stroke.cell()) {
            return Ghost {
                area: plot.measure.intersection(self.lots.size().rect()).cells().collect(),
                lines: vec![plot_title(plot), "Click to take it away".into()],
                effect: Some(Effect::Plan(PlanChange::removing([plan::plot_edit(&self.geometry, plot)]))),
                ..Ghost::default()
            };
        }
        let Named { measure, name } = self.trial.footprint(&stroke.choice);
        let footprint = if stroke.quarter_turns % 2 == 1 { measure.turned() } else { measure };
        let Some(measure) = footprint.around(stroke.cell(), self.lots.size()) else {
            return Ghost::refused(self.why(Refusal::MapEdge));
        };
        let (plot, area) = (Named { measure, name }, measure.cells().collect());
        let conflicts: Vec<Cell> = self.lots.refusals(measure).filter_map(Refusal::cell).collect();
        if let Some(refusal) = self.lots.refusal(measure) {
            let turned = footprint.turned().around(stroke.cell(), self.lots.size());
            let line = match turned.filter(|&turned| self.lots.refusal(turned).is_none()) {
                Some(_) => format!("{} fits here if you turn it", plot_title(&plot)),
                None => format!("{}: {} in the way", plot_title(&plot), counted(conflicts.len(), "cell")),
            };
            return Ghost { area, conflicts, lines: vec![line], ..Ghost::refused(self.why(refusal)) };
        }
        let overgrown = measure.cells().filter(|&cell| self.site(cell) != Site::Free).count();
        let mut lines = vec![format!("{} fits", plot_title(&plot))];
        lines.extend((overgrown > 0).then(|| format!("{} to clear first", counted(overgrown, "cell"))));
        let effect = Some(Effect::Plan(PlanChange::adding([plan::plot_edit(&self.geometry, &plot)])));
        Ghost { area, marks: vec![self.plot_mark(&plot)], lines, effect, ..Ghost::default() }
    }

    pub(super) fn circle_ghost(&self, stroke: &Stroke) -> Ghost {
        let Named { measure: radius, name } = self.trial.radius(&stroke.choice);
        let (placed, new) = (self.circle_at(stroke.cell()), Named { measure: (stroke.cell(), radius), name });
        let circle = placed.unwrap_or(&new);
        let (contents, edit) = (
            self.lots.contents(circle.measure.0, circle.measure.1),
            plan::circle_edit(&self.geometry, circle),
        );
        let mut lines =
            vec![format!("{}: {}", circle_title(circle), land_words(contents)), resource_words(contents)];
        lines.extend(placed.map(|_| "Click to take it away".into()));
        let change = if placed.is_some() { PlanChange::removing([edit]) } else { PlanChange::adding([edit]) };
        Ghost {
            marks: vec![ring(circle.measure)],
            lines,
            effect: Some(Effect::Plan(change)),
            ..Ghost::default()
        }
    }
}
