//! "Will it fit?": the two tools, their layers and tables, and what they say of a cell. Maps and saves share it.

mod cell;
mod layers;
mod tools;

use std::sync::{Arc, OnceLock};

use super::{geometry, palette};
use crate::document::words::{counted, thousands};
use crate::document::{
    Action, Choice, Document, Effect, Family, Finding, Gesture, Ghost, Icon, Mark, Place, PlanChange, Rows,
    Stroke, Table, Tool, ToolChoice, View,
};
use crate::games::banished::plan::{self, CIRCLE, DEPTH, FOOTPRINT, Named, Trial, WIDTH, measures};
use crate::games::banished::present::ground::{LAND, RESOURCE, SHADING};
use crate::games::banished::rules::fit::{Contents, Fit, Footprint, Lots, Refusal};
use crate::games::banished::rules::site::Site;
use crate::games::banished::rules::start::squared_distance;
use crate::grid::{Cell, CellRect, Geometry, Grid};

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
        let one = if self.trial.plots.is_empty() { "A" } else { "Another" };
        Some(Finding::new(format!("{one} footprint of {footprint} fits{turned} {place}, at {at}")).at(cell))
    }
}

fn middle(plot: CellRect, lots: &Lots) -> Cell {
    let plot = plot.intersection(lots.size().rect());
    Cell::new(plot.left + plot.width / 2, plot.top + plot.height / 2)
}

fn ring((centre, radius): (Cell, u32)) -> Mark {
    Mark::Circle { centre: centre.centre(), radius: radius as f32 + 0.5, colour: palette::PLANNED }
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
