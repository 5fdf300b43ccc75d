//! "Will it fit?": the two tools, their layers and tables, and what they say of a cell. Maps and saves share it.

use std::sync::{Arc, OnceLock};

use super::ground::{LAND, RESOURCE, SHADING};
use super::{geometry, palette};
use crate::document::words::{counted, thousands};
use crate::document::{
    Action, Category, Choice, Colour, Document, Effect, Explanation, Family, Finding, Gesture, Ghost, Glyph,
    Icon, Layer, LayerData, Mark, Place, PlaceKind, PlanChange, Prominence, Rows, Stroke, Table, Tool,
    ToolChoice, View,
};
use crate::games::banished::plan::{self, CIRCLE, DEPTH, FOOTPRINT, Named, Trial, WIDTH, measures};
use crate::games::banished::rules::fit::{Contents, Fit, Footprint, Lots, Refusal};
use crate::games::banished::rules::site::Site;
use crate::games::banished::rules::start::squared_distance;
use crate::grid::{Cell, CellRect, Geometry, Grid};
use crate::input::Keyed;

pub const PLAN: &str = "plan";
const FITS: &str = "fits";
const FIT_VIEW: &str = "fit";
const PLOTS_TABLE: &str = "planned-footprints";
const CIRCLES_TABLE: &str = "planned-circles";

/// How near to a circle's centre a click takes it away, in cells.
const GRIP: i64 = 2;
/// Cells on each side of home that the view opens on.
const SURROUNDINGS: u32 = 48;

pub struct Planner {
    lots: Lots,
    trial: Trial,
    geometry: Geometry,
    /// What is against each of the trial's plots.
    refusals: Vec<Option<Refusal>>,
    /// Where the town is, and what to call that.
    home: Option<(Cell, &'static str)>,
    fits: OnceLock<Grid<Fit>>,
}

impl Planner {
    pub fn new(mut lots: Lots, home: Option<(Cell, &'static str)>, trial: Trial) -> Arc<Self> {
        let geometry = geometry(lots.size());
        let refusals = trial.plots.iter().map(|plot| lots.reserve(plot.measure)).collect();
        Arc::new(Self { lots, trial, geometry, refusals, home, fits: OnceLock::new() })
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.lots.site(cell)
    }

    /// Adds the tools and the tables.
    pub fn add_to(self: &Arc<Self>, document: &mut Document) {
        let choices =
            |choices: Vec<Choice>| choices.into_iter().map(|it| ToolChoice::new(it.key, it.label)).collect();
        let tool = |id, title, about, icon, ghost: fn(&Self, &Stroke) -> Ghost| {
            let planner = self.clone();
            Tool::new(id, title, about, icon, Gesture::Click, move |stroke| ghost(&planner, stroke))
                .choice_setting(id)
                .draws(&[FOOTPRINT, CIRCLE])
        };
        let about = "Click to keep the footprint there, and again to take it away.";
        let footprint = tool(FOOTPRINT, "Place a footprint", about, Icon::Footprint, Self::footprint_ghost);
        let about =
            "Counts the land and resources in reach. Click to keep it, and on its centre to take it away.";
        let circle = tool(CIRCLE, "Place a circle", about, Icon::Circle, Self::circle_ghost);
        let [of_footprint, of_circle] = self.trial.typed_settings();
        document.tools = vec![
            footprint
                .choices(choices(plan::footprint_choices()))
                .settings(of_footprint)
                .layers(&[FITS, PLAN])
                .turns(),
            circle.choices(choices(plan::circle_choices())).settings(of_circle).layers(&[RESOURCE, PLAN]),
        ];
        let table = |id, title, about, make: fn(&Self) -> Rows| {
            let planner = self.clone();
            Table::new(id, title, about, move || make(&planner))
        };
        let about = "Your footprints, from their north-west corners, and whether they fit.";
        document.tables.push(table(PLOTS_TABLE, "Your footprints", about, Self::plot_rows));
        document.tables.push(table(
            CIRCLES_TABLE,
            "Your circles",
            "What lies within each.",
            Self::circle_rows,
        ));

        let plots = self.trial.plots.iter().map(|plot| plan::plot_edit(&self.geometry, plot));
        let circles = self.trial.circles.iter().map(|circle| plan::circle_edit(&self.geometry, circle));
        let clearing = PlanChange::removing(plots.chain(circles));
        if !clearing.remove.is_empty() {
            document.actions.push(Action::new("Clear the plan", Effect::Plan(clearing)).view(FIT_VIEW));
        }
    }

    /// It goes under what stands on the ground.
    pub fn fits_layer(self: &Arc<Self>) -> Layer {
        let planner = self.clone();
        let title = format!("Where {} fits", measures(self.in_hand().measure));
        let about = "The cells on which the footprint's middle can stand, and the ground that it can cover.";
        let make = move || LayerData::keyed(planner.lots.size(), |cell| planner.fits()[cell], fit_category);
        Layer::new(FITS, title, about, make).overlay(0.75)
    }

    pub fn plan_layer(self: &Arc<Self>) -> Layer {
        let planner = self.clone();
        Layer::new(PLAN, "Your plan", "Your footprints and circles.", move || planner.plan())
            .overlay(1.0)
            .shown(true)
    }

    /// `standing` are the layers of what is on the ground.
    pub fn view(&self, standing: &[&str]) -> View {
        let frame = self.home.map(|(home, _)| {
            let corner = Cell::new(home.x.saturating_sub(SURROUNDINGS), home.y.saturating_sub(SURROUNDINGS));
            CellRect::new(corner, 2 * SURROUNDINGS + 1, 2 * SURROUNDINGS + 1)
                .intersection(self.lots.size().rect())
        });
        let view = View::new(
            FIT_VIEW,
            "Will it fit?",
            "Everywhere that a footprint of your size can go.",
            Icon::Footprint,
        )
        .layers(&[LAND, SHADING])
        .answer(FITS)
        .layers(standing)
        .layers(&[PLAN])
        .settings(&[FOOTPRINT, WIDTH, DEPTH])
        .frame(frame);
        match (self.trial.plots.is_empty(), self.trial.circles.is_empty()) {
            (false, _) => view.table(PLOTS_TABLE),
            (true, false) => view.table(CIRCLES_TABLE),
            (true, true) => view,
        }
    }

    pub fn findings(&self) -> Vec<Finding> {
        let findings = self.plan_finding().into_iter().chain(self.fit_finding());
        findings.map(|finding| finding.view(FIT_VIEW)).collect()
    }

    pub fn places(&self) -> Vec<Place> {
        let plots = self.trial.plots.iter().map(|plot| (plot_title(plot), middle(plot.measure, &self.lots)));
        let circles = self.trial.circles.iter().map(|circle| (circle_title(circle), circle.measure.0));
        plots.chain(circles).map(|(name, cell)| Place::new(name, "Your plan", cell)).collect()
    }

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
            [None, Some(turned)] => ("fits here, but not turned", self.why(turned)),
            [Some(unturned), None] => ("fits here only if turned", self.why(unturned)),
            [Some(unturned), Some(_)] => ("does not fit with its middle here", self.why(unturned)),
        };
        let section = explanation.section("Will it fit?").about(&[FITS]).prominence(Prominence::CloseUp);
        section.verdict(format!("{} {verdict}", measures(footprint)), reason);
        for (way, refusal) in ways.into_iter().take(if footprint == footprint.turned() { 1 } else { 2 }) {
            let row = section.fact(measures(way), if refusal.is_some() { "no" } else { "yes" });
            row.cells = refusal.and_then(Refusal::cell).map(CellRect::from);
            row.detail(refusal.map(|refusal| self.why(refusal)).unwrap_or_default());
        }
    }

    fn in_hand(&self) -> Named<Footprint> {
        self.trial.footprint(&self.trial.choice)
    }

    fn fits(&self) -> &Grid<Fit> {
        self.fits.get_or_init(|| self.lots.fits(self.in_hand().measure))
    }

    fn plots(&self) -> impl DoubleEndedIterator<Item = (&Named<CellRect>, Option<Refusal>)> {
        self.trial.plots.iter().zip(self.refusals.iter().copied())
    }

    fn plot_at(&self, cell: Cell) -> Option<(&Named<CellRect>, Option<Refusal>)> {
        self.plots().rfind(|(plot, _)| plot.measure.contains(cell))
    }

    fn circle_at(&self, cell: Cell) -> Option<&Named<(Cell, u32)>> {
        self.trial.circles.iter().rfind(|circle| squared_distance(circle.measure.0, cell) <= GRIP * GRIP)
    }

    fn why(&self, refusal: Refusal) -> String {
        match refusal.cell() {
            Some(cell) => format!("Cell {} refuses it: {}", self.geometry.coord(cell), cause(refusal)),
            None => "It would pass the edge of the map".into(),
        }
    }

    fn footprint_ghost(&self, stroke: &Stroke) -> Ghost {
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

    fn circle_ghost(&self, stroke: &Stroke) -> Ghost {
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

    fn plot_mark(&self, plot: &Named<CellRect>) -> Mark {
        let footprint = plot.measure.intersection(self.lots.size().rect());
        Mark::Building {
            footprint,
            family: Family::Other,
            icon: Icon::Footprint,
            name: plot_title(plot),
            planned: true,
        }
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

    fn plot_rows(&self) -> Rows {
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

    fn circle_rows(&self) -> Rows {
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

    fn plan_finding(&self) -> Option<Finding> {
        if let Some((plot, Some(refusal))) = self.plots().find(|(_, refusal)| refusal.is_some()) {
            let text = format!("Your {} does not fit. {}", plot_title(plot), self.why(refusal));
            return Some(Finding::new(text).at(refusal.cell().unwrap_or(middle(plot.measure, &self.lots))));
        }
        let first = self.trial.plots.first()?;
        let text = match self.trial.plots.len() {
            1 => format!("Your {} fits", plot_title(first)),
            count => format!("Your {count} footprints all fit"),
        };
        Some(Finding::new(text).at(middle(first.measure, &self.lots)))
    }

    fn fit_finding(&self) -> Option<Finding> {
        let ((home, home_name), footprint) = (self.home?, measures(self.in_hand().measure));
        let middles = self.fits().iter().filter(|(_, fit)| !matches!(fit, Fit::None | Fit::Covered));
        let Some((cell, &fit)) = middles.min_by_key(|&(cell, _)| squared_distance(cell, home)) else {
            return Some(Finding::new(format!("A footprint of {footprint} fits nowhere on this map")));
        };
        let (distance, at) =
            ((squared_distance(cell, home) as f64).sqrt().round() as i64, self.geometry.coord(cell));
        let turned = if fit == Fit::Turned { ", turned," } else { "" };
        let place = match distance {
            0 => format!("right at {home_name}"),
            _ => format!("{} from {home_name}", counted(distance, "cell")),
        };
        Some(Finding::new(format!("A footprint of {footprint} fits{turned} {place}, at {at}")).at(cell))
    }
}

fn middle(plot: CellRect, lots: &Lots) -> Cell {
    let plot = plot.intersection(lots.size().rect());
    Cell::new(plot.left + plot.width / 2, plot.top + plot.height / 2)
}

fn ring((centre, radius): (Cell, u32)) -> Mark {
    Mark::Circle { centre: centre.centre(), radius: radius as f32 + 0.5, colour: Colour::WHITE }
}

fn plot_title(Named { measure, name }: &Named<CellRect>) -> String {
    let size = measures(Footprint { width: measure.width, depth: measure.height });
    format!("{name} {size}").trim_start().to_owned()
}

fn circle_title(Named { measure: (_, radius), name }: &Named<(Cell, u32)>) -> String {
    if name.is_empty() { format!("Radius {radius}") } else { name.clone() }
}

fn land_words(within: Contents) -> String {
    let [usable, cells, water] =
        [within.usable, within.cells, within.water].map(|count| thousands(count.into()));
    format!("{usable} of {cells} cells usable, {water} water")
}

fn resource_words(within: Contents) -> String {
    let (trees, plants) = (counted(within.trees, "tree"), counted(within.plants, "wild plant"));
    format!("{trees}, {} stone, {} iron, {plants}", within.stone, within.iron)
}

fn cause(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::MapEdge => "past the edge of the map",
        Refusal::Planned(_) => "another of your footprints",
        Refusal::Ground(_, Site::Taken) => "taken by a building",
        Refusal::Ground(_, Site::Road) => "a road",
        Refusal::Ground(_, Site::RoadStrip) => "a building's strip of road",
        Refusal::Ground(_, Site::StaleType) => "flat, but still stored as rough or worse",
        Refusal::Ground(_, Site::Rough) => "too steep or too high",
        Refusal::Ground(_, Site::High) => "a mountain",
        Refusal::Ground(_, Site::Water) => "water",
        Refusal::Ground(..) => "ground of an unknown type",
    }
}

fn fit_category(fit: Fit) -> Category {
    let (colour, label) = match fit {
        Fit::None => (Colour::CLEAR, "Does not fit"),
        Fit::EitherWay => (palette::YES, "Its middle can go here"),
        Fit::Unturned => (Colour::hex(0xF29A3A), "Here, but not turned"),
        Fit::Turned => (palette::PARTLY, "Here only if turned"),
        Fit::Covered => (Colour::hex(0xFFF8D0).with_alpha(170), "Ground that it can cover"),
    };
    Category::new(fit.key(), colour).label(label)
}
