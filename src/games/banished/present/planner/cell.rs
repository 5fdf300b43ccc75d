//! What the footprint in hand and the plan say of one cell.

use super::{FITS, PLAN, Planner, circle_title, land_words, plot_title, resource_words};
use crate::document::words::yes_or_no;
use crate::document::{Action, Effect, Explanation, PlanChange, Prominence};
use crate::games::banished::plan::{self, measures};
use crate::games::banished::rules::fit::{Footprint, Refusal};
use crate::grid::{Cell, CellRect};

impl Planner {
    pub fn explain(&self, explanation: &mut Explanation, cell: Cell) {
        if let Some((plot, refusal)) = self.plot_at(cell) {
            let verdict =
                format!("{} {}", plot_title(plot), if refusal.is_some() { "does not fit" } else { "fits" });
            let section = explanation.section("Your footprint").about(&[PLAN, FITS]);
            section.verdict(verdict, refusal.map(|refusal| self.why(refusal)).unwrap_or_default());
            section
                .fact("North-west corner", format!("{},{}", plot.measure.left, plot.measure.top))
                .lights(plot.measure);
            let removal = PlanChange::removing([plan::plot_edit(&self.geometry, plot)]);
            explanation.actions.push(Action::new("Take this footprint away", Effect::Plan(removal)));
        } else {
            self.explain_fit(explanation, cell);
        }
        if let Some(circle) = self.circle_at(cell) {
            let contents = self.lots.contents(circle.measure.0, circle.measure.1);
            let section = explanation.section("Your circle").about(&[PLAN]);
            section.verdict(
                format!("{}: {}", circle_title(circle), land_words(contents)),
                resource_words(contents),
            );
            for (label, count) in
                [("Usable cells", contents.usable), ("Water", contents.water), ("Trees", contents.trees)]
                    .into_iter()
                    .chain([
                        ("Stone", contents.stone),
                        ("Iron", contents.iron),
                        ("Wild plants", contents.plants),
                    ])
            {
                section.fact(label, count);
            }
            let removal = PlanChange::removing([plan::circle_edit(&self.geometry, circle)]);
            explanation.actions.push(Action::new("Take this circle away", Effect::Plan(removal)));
        }
    }

    fn explain_fit(&self, explanation: &mut Explanation, cell: Cell) {
        let footprint = self.in_hand().measure;
        let refusal = |way: Footprint| {
            way.around(cell, self.lots.size()).map_or(Some(Refusal::MapEdge), |plot| self.lots.refusal(plot))
        };
        let ways = [footprint, footprint.turned()].map(|way| (way, refusal(way)));
        let (verdict, reason) = match ways.map(|(_, refusal)| refusal) {
            [None, None] => ("fits here, either way round", String::new()),
            [None, Some(turned)] => {
                ("fits here, but not turned", format!("Turned, {}", self.why(turned).to_lowercase()))
            }
            [Some(unturned), None] => {
                ("fits here only if turned", format!("Not turned, {}", self.why(unturned).to_lowercase()))
            }
            [Some(unturned), Some(_)] => ("does not fit with its middle here", self.why(unturned)),
        };
        let section = explanation.section("Will it fit?").about(&[FITS]).prominence(Prominence::CloseUp);
        section.verdict(format!("{} {verdict}", measures(footprint)), reason);
        for (way, refusal) in ways.into_iter().take(if footprint == footprint.turned() { 1 } else { 2 }) {
            let row = section.fact(measures(way), yes_or_no(refusal.is_none()));
            // The way that fits is shown whole, and one that does not by the cell that refuses it.
            row.cells = match refusal {
                Some(refusal) => refusal.cell().map(CellRect::from),
                None => {
                    way.around(cell, self.lots.size()).filter(|_| way == footprint || ways[0].1.is_some())
                }
            };
            row.detail(refusal.map(|refusal| self.why(refusal)).unwrap_or_default());
        }
    }
}
