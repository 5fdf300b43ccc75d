//! The changes to a plan that build and clear. The tools and the inspector's buttons share them.

use std::collections::HashSet;

use super::model::Model;
use crate::document::{Edit, PlanChange};
use crate::games::citybuilder::city::{Building, BuildingType, City, Footprint, Game};
use crate::games::citybuilder::rules::placing::Item;
use crate::games::citybuilder::rules::plan::{Work, is_clearable};
use crate::games::citybuilder::settings::{BUILD, CLEAR, OVER};
use crate::grid::{Cell, Coord};

pub fn clear_edit(cell: Cell) -> Edit {
    Edit::new(Footprint::new(cell, 1).at, CLEAR, "yes")
}

/// Each edit that builds, with its item and whether it could be carried out.
pub fn builds(model: &Model) -> impl Iterator<Item = (&Edit, Item, bool)> {
    let steps = model.options.plan.iter().zip(&model.survey.results);
    steps.filter_map(|((edit, order), result)| match order.work {
        Work::Build(item) => Some((edit, item, result.is_ok())),
        Work::Clear => None,
    })
}

/// The edits that add these pieces to the plan once `removed` is gone from it.
pub fn building(model: &Model, pieces: &[(Item, Coord)], removed: &[Edit]) -> Vec<Edit> {
    let kept = builds(model)
        .filter(|&(edit, _, is_built)| is_built && edit.field == BUILD && !removed.contains(edit));
    let mut taken: HashSet<Coord> = kept.map(|(edit, ..)| edit.at).collect();
    let edit = |&(item, at): &(Item, Coord)| {
        Edit::new(at, if taken.insert(at) { BUILD } else { OVER }, item.key(model.city().origin))
    };
    pieces.iter().map(edit).collect()
}

/// Takes the plan's own pieces on these cells out of it, and clears what the game put on the others.
pub fn clearing(model: &Model, cells: impl IntoIterator<Item = Cell>) -> PlanChange {
    let (city, cells) = (model.city(), Vec::from_iter(cells));
    let wanted: HashSet<Cell> = cells.iter().copied().collect();
    let (mut change, mut undone, mut records) = (PlanChange::default(), HashSet::new(), HashSet::new());
    for (edit, item, is_built) in builds(model) {
        let size = if is_built { item.size(city.game()) } else { 1 };
        let own = || Footprint { at: edit.at, size }.rect(city.bounds()).cells();
        if own().any(|cell| wanted.contains(&cell)) {
            change.remove.push(edit.clone());
            undone.extend(own().filter(|_| is_built));
        }
    }
    let others = cells.into_iter().filter(|cell| is_clearable(city, *cell) && !undone.contains(cell));
    // One edit clears a whole record.
    let first = |&cell: &Cell| city.building_at(cell).is_none_or(|building| records.insert(building.id));
    change.add = others.filter(first).map(clear_edit).collect();
    change
}

/// The whole of what the building is part of: a warehouse is nine records.
pub fn whole<'a>(city: &'a City, building: &'a Building) -> (&'a Building, Footprint) {
    let yard = |office: &'a Building| (office, office.yard());
    let holds = |office: &&Building| office.yard().places().any(|at| at == building.at);
    match building.kind {
        BuildingType::WAREHOUSE | BuildingType::WAREHOUSE_SPACE => {
            city.warehouses().find(holds).map_or((building, building.footprint()), yard)
        }
        _ => (building, building.footprint()),
    }
}

/// The three records of the hippodrome, of which Caesar 3 allows one.
pub fn hippodrome(city: &City) -> impl Iterator<Item = &Building> {
    let is_part = |it: &&Building| it.kind == BuildingType::HIPPODROME && it.is_in_use();
    city.buildings.iter().filter(is_part).take(if city.game() == Game::Caesar3 { 3 } else { 0 })
}

pub fn removing(model: &Model, building: &Building) -> PlanChange {
    let city = model.city();
    let parts = match hippodrome(city).any(|part| part.id == building.id) {
        true => hippodrome(city).map(Building::footprint).collect(),
        false => vec![whole(city, building).1],
    };
    let cells = parts.into_iter().flat_map(|part| part.cells(city.bounds()));
    clearing(model, cells.filter(|&cell| city.building_at(cell).is_some()))
}
