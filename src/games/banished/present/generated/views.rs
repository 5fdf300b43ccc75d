//! What a generated map leads with: the players' questions, and the first answers to them.

use super::layers::{MERCHANT_WATER, REACHABLE, STAGE_CHANGE, START, START_CANDIDATES};
use super::{LEAST_LIKENESS, Scene};
use crate::document::words::{counted, thousands};
use crate::document::{Finding, Icon, Place, Progress, View};
use crate::error::Result;
use crate::games::banished::ground::{NaturalType, cell_under};
use crate::games::banished::present::ground::{LAND, RESOURCE, SHADING};
use crate::games::banished::present::planner::PLAN;
use crate::games::banished::rules::resources::Resource::{Iron, Stone, Tree};
use crate::games::banished::rules::{NEAR_START, Start};
use crate::games::banished::settings::STAGE;
use crate::input::{Keyed, title_of};

pub const MAP: &str = "map";
const TRADE: &str = "trade";
const REACH: &str = "reach";

pub fn all(scene: &Scene) -> Vec<View> {
    let view = |id, title, about, icon| View::new(id, title, about, icon).layers(&[LAND, SHADING]);
    vec![
        view(MAP, "The map", "The land, its resources and the start.", Icon::Map)
            .answer(RESOURCE)
            .layers(&[START, PLAN]),
        scene.planner.view(&[START]),
        view(TRADE, "Where merchants come", "The water on which a trading post gets visits.", Icon::Ship)
            .answer(MERCHANT_WATER)
            .layers(&[START, PLAN])
            .table("lakes"),
        view(
            REACH,
            "Where bridges are needed",
            "The land that people can walk to from the start.",
            Icon::Bridge,
        )
        .answer(REACHABLE)
        .layers(&[START, PLAN]),
        view("making", "How it was made", "What each stage did, and where a start was refused.", Icon::Steps)
            .answer(STAGE_CHANGE)
            .layers(&[START_CANDIDATES, START])
            .settings(&[STAGE])
            .table("start-candidates"),
    ]
}

pub fn findings(scene: &Scene, _: &Progress) -> Result<Vec<Finding>> {
    let mut findings: Vec<Finding> = scene.likeness.map(likeness).into_iter().collect();
    if let Some(start) = scene.start() {
        findings.extend([flat_land(start), merchants(start), supplies(start)]);
        findings.extend(scene.planner.findings());
    }
    Ok(findings)
}

fn likeness(share: f64) -> Finding {
    let verdict =
        if share < LEAST_LIKENESS { "This is not the save's map" } else { "This is the save's map" };
    Finding::new(format!("{verdict}: {:.1}% of its heights are the same", share * 100.0)).view(MAP)
}

fn flat_land(start: Start) -> Finding {
    let (flat, area) = (start.land.count(NaturalType::Buildable), start.land.types.size().area());
    let text = format!(
        "{:.0}% of the map is flat land: {}, of which {} need no bridge or tunnel",
        flat as f64 * 100.0 / area as f64,
        counted(flat, "cell"),
        thousands(start.reachable_buildable() as i64)
    );
    Finding::new(text).at(start.cell).view(REACH)
}

fn merchants(start: Start) -> Finding {
    let (land, away) = (start.land, |cells: f32| counted(cells.round() as i64, "cell"));
    let (lakes, reached) = (land.waters.lakes.len(), land.waterways().lakes_with_merchants());
    let Some(cell) = start.merchant_lake() else {
        let river = land.waters.main_river();
        let nearest = river.nearest_to(start.position());
        let lakes = if lakes == 0 { "There is no lake" } else { "Merchants reach no lake" };
        let text =
            format!("{lakes}; the main river is {} from the start", away(nearest.distance(start.position())));
        return Finding::new(text).at(cell_under(land.heights.side(), nearest.x, nearest.y)).view(TRADE);
    };
    let distance = away(start.distance_to(cell));
    let merged = if land.waterways().has_merged_lakes() { ", of which some run together" } else { "" };
    let text = match (lakes, land.waterways().lakes_barely_reached()) {
        (1, 0) => format!("Merchants reach the lake, {distance} from the start"),
        (1, _) => format!("Merchants reach only a small part of the lake, {distance} from the start"),
        (_, barely) => {
            let barely = if barely > 0 { format!(" ({barely} only in small part)") } else { String::new() };
            format!(
                "Merchants reach {reached} of {lakes} lakes{barely}{merged}; the nearest is {distance} from the start"
            )
        }
    };
    Finding::new(text).at(cell).view(TRADE)
}

fn supplies(start: Start) -> Finding {
    let [stone, iron, trees] = [Stone, Iron, Tree].map(|resource| start.count_near(resource));
    let text = format!(
        "Within {NEAR_START} cells of the start: {stone} stone, {iron} iron, {} and {}",
        counted(trees, "tree"),
        counted(start.streams_near(), "stream")
    );
    Finding::new(text).at(start.cell).view(MAP)
}

pub fn places(scene: &Scene) -> Vec<Place> {
    let mut places = scene.planner.places();
    if let Some(start) = scene.start() {
        places.push(Place::new("Start", "Where the town begins", start.cell));
        places.extend(start.buildings().iter().filter_map(|building| {
            Some(Place::new(
                title_of(building.kind.key()),
                "Starting building",
                building.solid.cells().next()?,
            ))
        }));
    }
    for (id, lake) in scene.world.waters.lakes.iter().enumerate() {
        let cell = cell_under(scene.world.heights().side(), lake.centre.x, lake.centre.y);
        places.extend(cell.map(|cell| Place::new(format!("Lake {id}"), "Its centre", cell)));
    }
    places
}
