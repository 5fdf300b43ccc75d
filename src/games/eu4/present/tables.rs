//! The tables of the terrain and its vote.

use super::ids::PROVINCES_TABLE;
use super::model::Model;
use super::words;
use crate::document::{Builder, Order, Rows};
use crate::games::eu4::geography::Level;
use crate::games::eu4::rules::Method;
use crate::input::Keyed;

pub fn add(document: &mut Builder<Model>) {
    let about = "Where the fitted rule and the published one elect different terrains.";
    let tables = [
        document.table(
            PROVINCES_TABLE,
            "Provinces",
            "Every province, with its terrain and its vote.",
            provinces,
        ),
        document.table("votes", "Votes", "The votes for each terrain in each province.", votes),
        document
            .table("overrides", "Overrides", "Every id that terrain.txt gives a terrain outright.", overrides)
            .order(Order::Falling("entries")),
        document
            .table("categories", "Terrains", "The categories of terrain.txt.", categories)
            .order(Order::Falling("provinces")),
        document.table("disagreements", "Disagreements", about, disagreements),
    ];
    document.tables.extend(tables);
}

fn provinces(model: &Model) -> Rows {
    let (world, terrains) = (model.world(), &model.world().terrains);
    let columns = Rows::of(world.provinces())
        .at(|province| province.shape.anchor)
        .number("id", |province| province.id)
        .text("name", |province| province.name.as_str())
        .text("colour", |province| province.colour.hex())
        .text("kind", |province| province.kind.key())
        .text("continent", |province| world.group_key(Level::Continent, province))
        .labels(words::groups(world, Level::Continent))
        .text("area", |province| world.group_key(Level::Area, province))
        .labels(words::groups(world, Level::Area))
        .number("pixels", |province| province.shape.pixels)
        .text("terrain", |province| terrains.key(model.terrain(province)))
        .text("source", |province| model.origin(province).key())
        .text("automatic", |province| terrains.key(model.vote(province).winner()))
        .number("votes", |province| model.vote(province).votes_at(0))
        .text("runner-up", |province| terrains.key(model.vote(province).terrain_at(1)))
        .titled("Runner-up")
        .number("margin", |province| model.vote(province).margin())
        .number("river-pixels", |province| model.vote(province).counts.rivers)
        .number("tree-pixels", |province| model.vote(province).tree_pixels());
    [Level::Region, Level::Superregion, Level::Climate, Level::Winter, Level::Monsoon]
        .into_iter()
        .fold(columns, |columns, level| {
            columns
                .text(level.key(), |province| world.group_key(level, province))
                .labels(words::groups(world, level))
        })
        .finish()
}

fn votes(model: &Model) -> Rows {
    let world = model.world();
    Rows::of(
        world.provinces().flat_map(|it| model.vote(it).ranking.iter().map(move |standing| (it, standing))),
    )
    .at(|(province, _)| province.shape.anchor)
    .number("id", |(province, _)| province.id)
    .text("name", |(province, _)| province.name.as_str())
    .text("terrain", |(_, standing)| world.terrains.key(Some(standing.terrain)))
    .number("votes", |(_, standing)| standing.votes)
    .number("ground-pixels", |(_, standing)| standing.ground_pixels)
    .number("tree-pixels", |(_, standing)| standing.tree_pixels)
    .finish()
}

fn overrides(model: &Model) -> Rows {
    let world = model.world();
    Rows::of(world.terrains.overrides.iter().map(|(&id, entries)| (id, entries)))
        .at(|&(id, _)| world.anchor(id))
        .number("id", |&(id, _)| id)
        .text("name", |&(id, _)| world.province(id).map(|province| province.name.as_str()))
        .text("terrain", |(_, entries)| world.terrains.key(Some(entries[0].terrain)))
        .number("entries", |(_, entries)| entries.len())
        .number("line", |(_, entries)| entries[0].line)
        .finish()
}

fn categories(model: &Model) -> Rows {
    let world = model.world();
    let mut counts = vec![0_usize; world.terrains.categories.len()];
    for terrain in world.provinces().filter_map(|province| model.terrain(province)) {
        counts[usize::from(terrain.0)] += 1;
    }
    Rows::of(world.terrains.categories.iter().zip(counts))
        .text("terrain", |(category, _)| category.key.as_str())
        .text("colour", |(category, _)| category.colour.map(|colour| colour.hex()))
        .flag("water", |(category, _)| category.is_water)
        .number("provinces", |&(_, count)| count)
        .number("movement-cost", |(category, _)| category.movement_cost)
        .number("defence", |(category, _)| category.defence)
        .number("development-cost", |(category, _)| category.development_cost)
        .number("supply-limit", |(category, _)| category.supply_limit)
        .finish()
}

fn disagreements(model: &Model) -> Rows {
    let world = model.world();
    Rows::of(world.provinces().filter(|province| model.methods_disagree(province)))
        .at(|province| province.shape.anchor)
        .number("id", |province| province.id)
        .text("name", |province| province.name.as_str())
        .text("kind", |province| province.kind.key())
        .text("source", |province| model.origin(province).key())
        .text("refined", |province| world.terrains.key(model.vote_by(Method::Refined, province).winner()))
        .text("published", |province| world.terrains.key(model.vote_by(Method::Published, province).winner()))
        .finish()
}
