//! The world as its player knows it: explored land may hold much that he has not seen.

use crate::games::civ1::world::{Civ, GEOMETRY, Improvement, SIZE, World};
use crate::grid::Cell;

/// How far from a city the game changes site values, and a little more for the corners.
const CITY_INFLUENCE: f64 = 4.0;

impl World {
    /// Takes out the cities and works that were built since the player last looked, what those cities did
    /// to the site values, and the foreign units that are not next to his own.
    pub fn forget_the_unseen(&mut self) {
        let (map, Some(save)) = (&mut self.map, &mut self.save) else { return };
        let is_own = |owner: Civ| owner == save.human;
        let is_explored = |cell: Cell| save.visibility[cell].contains(save.human);

        save.cities.retain(|city| {
            is_own(city.owner)
                || (is_explored(city.cell) && map.last_seen[city.cell].contains(Improvement::City))
        });
        let cities = save.cities.iter().map(|city| (city.owner, city.cell));
        let everything = cities.chain(save.units.iter().map(|unit| (unit.owner, unit.cell)));
        let lookouts: Vec<Cell> =
            everything.filter(|&(owner, _)| is_own(owner)).map(|(_, cell)| cell).collect();
        save.units.retain(|unit| lookouts.iter().any(|&own| GEOMETRY.distance(own, unit.cell) <= 1.0));

        for cell in SIZE.cells() {
            let distance = save.cities.iter().map(|city| GEOMETRY.distance(city.cell, cell)).reduce(f64::min);
            if distance != Some(0.0) {
                map.improvements[cell] = map.last_seen[cell].without(Improvement::City);
            }
            if distance.is_none_or(|distance| distance > CITY_INFLUENCE) {
                map.site_value[cell] = map.stored_land_value[cell];
            }
        }
    }
}
