//! A small town with one of everything.

use super::super::noise::hash;
use super::saved_town::{SavedTown, kind};
use super::things::{Part, Person};

/// It fills the 16 by 16 cells in the south-west.
pub fn hamlet(side: usize) -> SavedTown {
    let mut town = SavedTown::meadow(side);
    // Ada comes first, so that the bodies of her house and her dock lie inside her own.
    let ada = Person {
        name: "Ada",
        is_male: false,
        age: 6.5,
        profession: "Fisherman",
        home: Some(1),
        workplace: Some(2),
    };
    let at = |cell: f32| cell - side as f32 / 2.0;
    town.add("Citizen", vec![Part::Model(at(6.5), at(1.25)), Part::Citizen(ada.clone())]);
    let house = town.build("WoodHouse", [1, 1, 3, 4]);
    town.things[house].parts.push(Part::Storage(vec![("Fish", 30), ("Wood", 0), ("Fish", 12)]));
    town.things[house].parts.push(Part::Other("BeehiveComponent", vec![0xAA; 9]));
    town.build("FishermansDock", [10, 1, 2, 3]);
    let well = town.build("Well", [6, 6, 2, 2]);
    town.things[well].parts.push(Part::State(21));
    let child =
        Person { name: "Bo, \"Jr\"", is_male: true, age: 1.9, profession: "laborer", workplace: None, ..ada };
    town.add("Citizen", vec![Part::Model(at(6.5), at(1.5)), Part::Citizen(child)]);
    let across = side.div_ceil(8) as i32;
    town.add(
        "PopulationDeer",
        vec![Part::Deer(across, (0..across * across).map(|square| square % 5).collect())],
    );

    town.grow("Tree", 1, 9);
    town.grow("Rock", 2, 9);
    town.grow("Ore", 13, 13);
    town.raise(13, 13, 220);
    town.raise(13, 10, 300);
    town.cell(13, 10).kind = kind::ROUGH;
    town.cell(5, 12).kind = kind::ROUGH;
    town.raise(9, 14, -600);
    (town.cell(9, 14).kind, town.cell(9, 14).region) = (kind::DEEP_WATER, 0);
    town.cell(0, 15).region = 2;
    (town.cell(4, 0).kind, town.cell(4, 0).road) = (kind::DIRT_ROAD, [1, 255]);
    town.cell(5, 0).road = [0, 128];
    town.cell(8, 3).counters = [2, 1, 0, 1, 0, 1, 0, 0, 2];
    town.cell(8, 4).counters = [1, 0, 0, 0, 0, 3, 0, 0, 0];
    town.events = vec![("Bo was born.", 2 * side as i32 + 3), ("Food is low.", -1)];
    town
}

/// The hamlet among as many trees, and on ground as hard to pack, as in a real save.
pub fn wooded_hamlet(side: usize) -> SavedTown {
    let mut town = hamlet(side);
    for (index, height) in (0..).zip(&mut town.heights) {
        *height += (hash(1, index, 0) % 40) as i16;
    }
    for (i, j) in (16..side).flat_map(|i| (0..side).map(move |j| (i, j))) {
        if hash(2, i as i32, j as i32).is_multiple_of(12) {
            town.grow("Tree", i, j);
        }
    }
    town
}
