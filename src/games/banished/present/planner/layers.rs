//! The layers and tables of the plan, and of where a footprint fits.

use std::sync::Arc;

use super::{FITS, PLAN, Planner, cause, circle_title, middle, ring};
use crate::document::words::counted;
use crate::document::{Category, Colour, Glyph, Icon, Layer, LayerData, Mark, PlaceKind, Rows};
use crate::games::banished::plan::measures;
use crate::games::banished::present::palette;
use crate::games::banished::rules::fit::{Fit, Refusal};
use crate::grid::Grid;
use crate::input::Keyed;

impl Planner {
    /// It goes under what stands on the ground.
    pub fn fits_layer(self: &Arc<Self>) -> Layer {
        let planner = self.clone();
        let title = format!("Where {} fits", measures(self.in_hand().measure));
        let about = "The cells on which the footprint's middle can stand, and the ground that it can cover.";
        let make = move || LayerData::keyed(planner.lots.size(), |cell| planner.fits()[cell], fit_category);
        Layer::new(FITS, title, about, make).overlay(0.65).featured()
    }

    pub fn plan_layer(self: &Arc<Self>) -> Layer {
        let planner = self.clone();
        Layer::new(PLAN, "Your plan", "Your footprints and circles.", move || planner.plan())
            .overlay(1.0)
            .shown(true)
    }

    fn plan(&self) -> LayerData {
        let (mut uses, mut marks) = (Grid::filled(self.lots.size(), 0_u8), Vec::new());
        for (plot, refusal) in self.plots() {
            marks.push(self.plot_mark(plot));
            let cells = plot.measure.intersection(self.lots.size().rect()).cells();
            cells.for_each(|cell| uses[cell] = 1 + u8::from(refusal.is_some()));
            if let Some(cell) = refusal.and_then(Refusal::cell) {
                marks.push(Mark::Point {
                    cell,
                    glyph: Glyph::Cross,
                    colour: palette::NO,
                    name: "In the way".into(),
                });
            }
        }
        for circle in &self.trial.circles {
            let (cell, radius) = circle.measure;
            let contents = self.lots.contents(cell, radius);
            let name = format!(
                "{}: {}, {}",
                circle_title(circle),
                counted(contents.usable, "usable cell"),
                counted(contents.trees, "tree")
            );
            let kind = PlaceKind::Point(Icon::Circle, None);
            marks.extend([
                ring(circle.measure),
                Mark::Place { cell, kind, name, colour: Some(palette::PLANNED) },
            ]);
        }
        let categories = vec![
            Category::new("none", Colour::CLEAR),
            Category::new("fits", palette::PLANNED.with_alpha(70)).label("Your footprint"),
            Category::new("refused", palette::NO.with_alpha(150)).label("Your footprint, which does not fit"),
        ];
        LayerData::from_fn(uses.size(), |cell| uses[cell], categories).marks(marks)
    }

    pub(super) fn plot_rows(&self) -> Rows {
        let refusing = |refusal: &Option<Refusal>| refusal.and_then(Refusal::cell);
        Rows::of(self.plots())
            .at(|(plot, _)| middle(plot.measure, &self.lots))
            .text("name", |(plot, _)| plot.name.as_str())
            .number("x", |(plot, _)| plot.measure.left)
            .number("y", |(plot, _)| plot.measure.top)
            .number("width", |(plot, _)| plot.measure.width)
            .number("depth", |(plot, _)| plot.measure.height)
            .flag("fits", |(_, refusal)| refusal.is_none())
            .number("refused-x", |(_, refusal)| refusing(refusal).map(|cell| cell.x))
            .titled("Refused at x")
            .number("refused-y", |(_, refusal)| refusing(refusal).map(|cell| cell.y))
            .titled("Refused at y")
            .text("reason", |(_, refusal)| refusal.map(cause))
            .finish()
    }

    pub(super) fn circle_rows(&self) -> Rows {
        Rows::of(self.trial.circles.iter().map(|it| (it, self.lots.contents(it.measure.0, it.measure.1))))
            .text("name", |(circle, _)| circle.name.as_str())
            .xy(&self.geometry, |(circle, _)| circle.measure.0)
            .number("radius", |(circle, _)| circle.measure.1)
            .number("cells", |(_, within)| within.cells)
            .number("usable", |(_, within)| within.usable)
            .number("water", |(_, within)| within.water)
            .number("trees", |(_, within)| within.trees)
            .number("stone", |(_, within)| within.stone)
            .number("iron", |(_, within)| within.iron)
            .number("plants", |(_, within)| within.plants)
            .titled("Wild plants")
            .finish()
    }
}

fn fit_category(fit: Fit) -> Category {
    let (colour, label) = match fit {
        Fit::None => (Colour::CLEAR, "Does not fit"),
        Fit::EitherWay => (Colour::hex(0xFFD42E), "Its middle can go here"),
        Fit::Unturned => (Colour::hex(0xF29A3A), "Here, but not turned"),
        Fit::Turned => (palette::PARTLY, "Here only if turned"),
        Fit::Covered => (Colour::hex(0xFFF4B0), "It can cover this"),
    };
    Category::new(fit.key(), colour).label(label)
}
