//! What a save leads with: the players' questions, and the first answers to them.

use super::layers::{BUILDING, HAPPINESS, PEOPLE, ROAD, SITE, WORK_AREAS};
use super::{Scene, looks};
use crate::document::words::{agreeing, counted, thousands};
use crate::document::{Finding, Icon, Place, Progress, View};
use crate::error::Result;
use crate::games::banished::present::ground::{LAND, RESOURCE, SHADING};
use crate::games::banished::present::planner::PLAN;
use crate::games::banished::rules::site::Site;
use crate::games::banished::rules::start::squared_distance;
use crate::games::banished::rules::town::{cell_of, middle};
use crate::games::banished::town::Town;
use crate::grid::{Cell, CellRect};
use crate::input::Keyed;

const TOWN: &str = "town";
const WHY: &str = "why-not";
const HOMES: &str = "homes";

/// Cells of land that a save opens with round its buildings.
const OUTSKIRTS: u32 = 24;

pub fn all(scene: &Scene) -> Vec<View> {
    let view = |id, title, about, icon| View::new(id, title, about, icon).layers(&[LAND, SHADING]);
    vec![
        view(TOWN, "The town", "Buildings, roads and resources.", Icon::Town)
            .layers(&[ROAD, RESOURCE])
            .answer(BUILDING)
            .layers(&[PLAN]),
        scene.planner.view(&[ROAD, BUILDING]),
        View::new(
            WHY,
            "Why can't I build here?",
            "What each cell allows, and the red squares.",
            Icon::Refused,
        )
        .answer(SITE)
        .layers(&[SHADING, BUILDING, PLAN]),
        view(
            HOMES,
            "Where homes are happy",
            "What a home gains from the buildings near its door.",
            Icon::Heart,
        )
        .answer(HAPPINESS)
        .layers(&[ROAD, BUILDING, PEOPLE])
        .table("citizens"),
        view(
            "work",
            "Work areas",
            "The circles of foresters, gatherers, herbalists and hunters.",
            Icon::Circle,
        )
        .answer(WORK_AREAS)
        .layers(&[RESOURCE, BUILDING, PLAN])
        .table("buildings"),
    ]
}

pub fn built_up(town: &Town) -> Option<CellRect> {
    let size = town.cells.size();
    let plots: Vec<CellRect> = town.buildings().filter_map(|(_, plot)| plot.cells(size)).collect();
    let (left, top) = (plots.iter().map(|plot| plot.left).min()?, plots.iter().map(|plot| plot.top).min()?);
    let (right, bottom) =
        (plots.iter().map(|plot| plot.right()).max()?, plots.iter().map(|plot| plot.bottom()).max()?);
    let corner = Cell::new(left.saturating_sub(OUTSKIRTS), top.saturating_sub(OUTSKIRTS));
    Some(
        CellRect::new(corner, right + OUTSKIRTS - corner.x, bottom + OUTSKIRTS - corner.y)
            .intersection(size.rect()),
    )
}

pub fn findings(scene: &Scene, _: &Progress) -> Result<Vec<Finding>> {
    let mut findings = vec![people(&scene.town), free_land(scene)];
    findings.extend(scene.planner.findings());
    findings.extend(red_squares(scene));
    findings.extend(stores(&scene.town));
    Ok(findings)
}

fn people(town: &Town) -> Finding {
    let count = town.citizens().count();
    let people = format!("{} {}", thousands(count as i64), agreeing(count, "person", "people"));
    let homeless: Vec<_> = town.citizens().filter(|(_, citizen)| citizen.home.is_none()).collect();
    match homeless.first() {
        Some((first, _)) => Finding::new(format!("{people}, {} without a home", homeless.len()))
            .at(cell_of(town, first))
            .view(HOMES),
        None if count == 0 => Finding::new("Nobody lives here").view(TOWN),
        None => Finding::new(format!("{people}, all with a home")).at(middle(town)).view(TOWN),
    }
}

fn free_land(Scene { town, planner, home_region, .. }: &Scene) -> Finding {
    let free: Vec<Cell> =
        town.cells.size().cells().filter(|&cell| planner.site(cell).takes_a_building()).collect();
    let reached = free.iter().filter(|&&cell| Some(town.cells[cell].region) == *home_region).count();
    let text = match home_region {
        Some(_) => format!(
            "Room to build: {}, of which people can walk to {}",
            counted(free.len(), "cell"),
            thousands(reached as i64)
        ),
        None => format!("Room to build: {}", counted(free.len(), "cell")),
    };
    Finding::new(text).at(middle(town)).view(WHY)
}

fn red_squares(Scene { town, planner, .. }: &Scene) -> Option<Finding> {
    let red: Vec<Cell> =
        town.cells.size().cells().filter(|&cell| planner.site(cell) == Site::StaleType).collect();
    let home = middle(town).unwrap_or_default();
    let nearest = red.iter().copied().min_by_key(|&cell| squared_distance(cell, home))?;
    let (squares, refuse) = (counted(red.len(), "red square"), agreeing(red.len(), "refuses", "refuse"));
    Some(
        Finding::new(format!("{squares} {refuse} buildings although the ground is flat"))
            .at(nearest)
            .view(WHY),
    )
}

fn stores(town: &Town) -> Option<Finding> {
    let count = |slot| town.in_stock(slot).map(|count| thousands(count.into()));
    let text = format!(
        "In store: {} food, {} firewood and {} tools",
        count("food")?,
        count("firewood")?,
        count("tools")?
    );
    Some(Finding::new(text).at(middle(town)).view(TOWN))
}

pub fn places(Scene { town, planner, .. }: &Scene) -> Vec<Place> {
    let buildings = town.buildings().filter_map(|(building, plot)| {
        Some(Place::new(looks::name(building), building.status.key(), plot.centre_cell(town.cells.size())?))
    });
    let people = town.citizens().filter_map(|(entity, citizen)| {
        Some(Place::new(&citizen.name, format!("aged {}", citizen.shown_age()), cell_of(town, entity)?))
    });
    buildings.chain(people).chain(planner.places()).collect()
}
