//! The tables.

use std::sync::Arc;

use super::{planner, words};
use crate::document::{Rows, Table, Value};
use crate::games::eu4::rules::{Loss, Method, Survey};
use crate::input::Keyed;

pub fn all(survey: &Arc<Survey>) -> Vec<Table> {
    let mut tables = vec![
        table(survey, "provinces", "Provinces", "Every province, with its terrain and its vote.", provinces),
        table(survey, "votes", "Votes", "The votes for each terrain in each province.", votes),
        table(survey, "overrides", "Overrides", "Every id in a `terrain_override` list.", overrides),
        table(survey, "categories", "Terrains", "The categories of terrain.txt.", categories),
        table(
            survey,
            "disagreements",
            "Disagreements",
            "Where the two methods elect different terrains.",
            disagreements,
        ),
    ];
    tables.extend(planner::tables(survey));
    tables
}

pub fn table(
    survey: &Arc<Survey>,
    id: &'static str,
    title: &'static str,
    about: &str,
    make: fn(&Survey) -> Rows,
) -> Table {
    let survey = survey.clone();
    Table::new(id, title, about, move || make(&survey))
}

fn provinces(survey: &Survey) -> Rows {
    #[rustfmt::skip]
    let mut rows = Rows::with_columns(
        &[
            "id", "name", "colour", "kind", "continent", "area", "pixels", "terrain", "source", "automatic",
            "votes", "runner-up", "margin", "river-pixels", "tree-pixels",
        ],
        &["name", "colour", "kind", "continent", "area", "terrain", "source", "automatic", "runner-up"],
    );
    let world = survey.world();
    for province in world.provinces() {
        let vote = survey.vote(province);
        rows.push(
            province.shape.anchor,
            [
                province.id.into(),
                province.name.as_str().into(),
                words::hex(province.colour).into(),
                province.kind.key().into(),
                world.continent_of(province).into(),
                world.area_of(province).into(),
                province.shape.pixels.into(),
                world.terrains.key(survey.terrain(province)).into(),
                survey.origin(province).key().into(),
                world.terrains.key(vote.winner()).into(),
                vote.votes_at(0).into(),
                world.terrains.key(vote.terrain_at(1)).into(),
                vote.margin().into(),
                vote.lost(Loss::River).into(),
                vote.tree_pixels().into(),
            ],
        );
    }
    rows
}

fn votes(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(
        &["id", "name", "terrain", "votes", "ground-pixels", "tree-pixels"],
        &["name", "terrain"],
    );
    let world = survey.world();
    for province in world.provinces() {
        for standing in &survey.vote(province).ranking {
            rows.push(
                province.shape.anchor,
                [
                    province.id.into(),
                    province.name.as_str().into(),
                    world.terrains.key(Some(standing.terrain)).into(),
                    standing.votes.into(),
                    standing.ground_pixels.into(),
                    standing.tree_pixels.into(),
                ],
            );
        }
    }
    rows
}

fn overrides(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(&["id", "name", "terrain", "entries", "line"], &["name", "terrain"]);
    let world = survey.world();
    for (&id, entries) in &world.terrains.overrides {
        let province = world.province(id);
        rows.push(
            province.map(|province| province.shape.anchor),
            [
                id.into(),
                province.map(|province| province.name.as_str()).into(),
                world.terrains.key(Some(entries[0].terrain)).into(),
                entries.len().into(),
                entries[0].line.into(),
            ],
        );
    }
    rows
}

fn categories(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(
        &[
            "terrain",
            "colour",
            "water",
            "provinces",
            "movement-cost",
            "defence",
            "development-cost",
            "supply-limit",
        ],
        &["terrain", "colour"],
    );
    let world = survey.world();
    let mut counts = vec![0_usize; world.terrains.categories.len()];
    for terrain in world.provinces().filter_map(|province| survey.terrain(province)) {
        counts[usize::from(terrain.0)] += 1;
    }
    for (category, count) in world.terrains.categories.iter().zip(counts) {
        rows.push(
            None,
            [
                category.key.as_str().into(),
                category.colour.map(words::hex).into(),
                Value::flag(category.is_water),
                count.into(),
                category.movement_cost.into(),
                category.defence.into(),
                category.development_cost.into(),
                category.supply_limit.into(),
            ],
        );
    }
    rows
}

fn disagreements(survey: &Survey) -> Rows {
    let columns = ["id", "name", "kind", "source", "refined", "published"];
    let mut rows = Rows::with_columns(&columns, &columns[1..]);
    let world = survey.world();
    for province in world.provinces().filter(|province| survey.methods_disagree(province)) {
        let winner = |method| world.terrains.key(survey.vote_by(method, province).winner()).into();
        rows.push(
            province.shape.anchor,
            [
                province.id.into(),
                province.name.as_str().into(),
                province.kind.key().into(),
                survey.origin(province).key().into(),
                winner(Method::Refined),
                winner(Method::Published),
            ],
        );
    }
    rows
}
