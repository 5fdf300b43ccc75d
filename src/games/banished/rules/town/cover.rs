//! How far buildings reach, and what that does for a home.

use crate::games::banished::town::{Cover, EntityId, MapCell, Plot, Status, Town};
use crate::grid::{Cell, CellRect, Size};

/// The stock templates with a radius, and the counter that each feeds. A save has no radii, and mods change them.
const RADII: [(&str, i64, Option<Cover>); 14] = [
    ("well", 20, Some(Cover::Well)),
    ("market", 45, Some(Cover::Market)),
    ("tradingpost", 20, Some(Cover::Market)),
    ("tavern", 30, Some(Cover::Tavern)),
    ("chapel", 35, Some(Cover::Chapel)),
    ("cemetery", 30, Some(Cover::Chapel)),
    ("doctorhouse", 30, Some(Cover::Hospital)),
    ("ironmine", 30, Some(Cover::Detraction)),
    ("quarry", 30, Some(Cover::Detraction)),
    ("fishermansdock", 14, Some(Cover::Fishing)),
    ("foresterlodge", 30, None),
    ("gatherershelter", 30, None),
    ("herbalist", 30, None),
    ("hunterlodge", 34, None),
];

const COMFORTS: [Cover; 5] = [Cover::Well, Cover::Market, Cover::Tavern, Cover::Chapel, Cover::Hospital];

/// The circle of one finished building.
pub struct Reach {
    pub building: EntityId,
    pub plot: Plot,
    pub radius: i64,
    /// None for a place of work that the cells do not count.
    pub cover: Option<Cover>,
}

impl Reach {
    pub fn cells(&self, size: Size) -> impl Iterator<Item = Cell> {
        let ((x, y), radius) = (self.plot.centre(), self.radius);
        let square = Plot {
            left: x - radius,
            top: y - radius,
            width: 2 * radius + 1,
            height: 2 * radius + 1,
            rotation: 0,
        };
        square
            .cells(size)
            .into_iter()
            .flat_map(CellRect::cells)
            .filter(move |&cell| self.plot.reaches(cell, radius))
    }
}

pub fn reaches(town: &Town) -> Vec<Reach> {
    let finished = town.buildings().filter(|(building, _)| building.status == Status::Built);
    finished
        .filter_map(|(building, plot)| {
            let key = building.template.key();
            let &(_, radius, cover) = RADII.iter().find(|(template, ..)| *template == key)?;
            Some(Reach { building: building.id, plot, radius, cover })
        })
        .collect()
}

/// What adds to or takes from the happiness of a home with its door on the cell. A second well adds nothing,
/// but a second quarry takes as much again.
pub fn happiness_terms(cell: &MapCell) -> impl Iterator<Item = (Cover, i32)> {
    let comforts = COMFORTS.into_iter().map(|cover| (cover, i32::from(cell.cover(cover) > 0)));
    let detraction = (Cover::Detraction, -i32::from(cell.cover(Cover::Detraction)));
    comforts.chain([detraction]).filter(|&(_, amount)| amount != 0)
}

pub fn happiness(cell: &MapCell) -> i32 {
    happiness_terms(cell).map(|(_, amount)| amount).sum::<i32>().max(0)
}
