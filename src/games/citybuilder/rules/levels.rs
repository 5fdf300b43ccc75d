//! What each level of house asks for, at Normal difficulty.
//!
//! The numbers are those of Caesar 3's `c3_model.txt` and of Pharaoh, as Augustus and Akhenaten give them.

use crate::games::citybuilder::city::Need::{self, *};
use crate::games::citybuilder::city::{BuildingType, Game};

/// For types 10 to 28, in both games.
const RISES_AT: [i16; 19] = [-10, -5, 0, 4, 8, 12, 16, 20, 25, 32, 40, 48, 53, 58, 63, 68, 74, 80, 90];

pub struct Levels {
    falls_at: [i16; 20],
    entertainment: [i16; 20],
    /// Each need, with the types from which a house must have 1, 2 and 3 of it.
    needs: &'static [(Need, &'static [i16])],
    /// The type from which the game forgets to ask for gods.
    godless_from: Option<i16>,
}

const CAESAR3: Levels = Levels {
    falls_at: [-99, -12, -7, -2, 2, 6, 10, 14, 18, 22, 29, 37, 45, 50, 55, 60, 65, 70, 76, 85],
    entertainment: [0, 0, 0, 0, 0, 10, 10, 10, 25, 25, 25, 35, 35, 40, 45, 50, 55, 60, 70, 80],
    needs: &[
        (Water, &[11, 14]),
        (Entertainment, &[]),
        (Food, &[12, 21, 25]),
        (Education, &[16, 20, 24]),
        (Baths, &[17]),
        (Pottery, &[17]),
        (Gods, &[13, 22, 25]),
        (Barber, &[20]),
        (Health, &[19, 23]),
        (Oil, &[20]),
        (Furniture, &[19]),
        (Wine, &[22, 26]),
    ],
    // They are meant to need four, but the game tests only for one, two and three.
    godless_from: Some(27),
};

const PHARAOH: Levels = Levels {
    falls_at: [-99, -12, -7, -2, 2, 6, 10, 14, 18, 22, 29, 36, 43, 48, 50, 53, 60, 68, 70, 85],
    entertainment: [0, 0, 0, 0, 0, 10, 13, 16, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90],
    needs: &[
        (Water, &[11, 14]),
        (Entertainment, &[]),
        (Food, &[12, 21, 29]),
        (Education, &[20, 26]),
        (Courthouse, &[19]),
        (Pottery, &[16]),
        (Gods, &[13, 23, 26]),
        (Dentist, &[21]),
        (Health, &[17, 25]),
        (Beer, &[18]),
        (Linen, &[22]),
        (Luxuries, &[24]),
    ],
    godless_from: None,
};

fn rank(house: BuildingType) -> usize {
    (house.clamp(BuildingType::FIRST_HOUSE, BuildingType::LAST_HOUSE).0 - BuildingType::FIRST_HOUSE.0)
        as usize
}

/// The least desirability with which a house of this type evolves; the last never does.
pub fn rises_at(house: BuildingType) -> Option<i16> {
    RISES_AT.get(rank(house)).copied()
}

/// The highest level that a house can climb to with this desirability.
pub fn allowed_by(desirability: i16) -> BuildingType {
    let steps = RISES_AT.iter().take_while(|&&least| desirability >= least).count();
    BuildingType(BuildingType::FIRST_HOUSE.0 + steps as i16)
}

/// The side of the next level, where that is larger.
pub fn grows_to(house: BuildingType) -> Option<i32> {
    match house.0 {
        19 => Some(2),
        23 => Some(3),
        27 => Some(4),
        _ => None,
    }
}

impl Levels {
    pub fn of(game: Game) -> &'static Self {
        if game == Game::Pharaoh { &PHARAOH } else { &CAESAR3 }
    }

    /// The least desirability with which a house of this type stays.
    pub fn holds_at(&self, house: BuildingType) -> i16 {
        self.falls_at[rank(house)] + 1
    }

    /// How much a house of this type must have of each need, in the game's order.
    pub fn needs(&self, house: BuildingType) -> impl Iterator<Item = (Need, i16)> {
        self.needs.iter().map(move |&(need, steps)| match need {
            Entertainment => (need, self.entertainment[rank(house)]),
            Gods if self.godless_from.is_some_and(|first| house.0 >= first) => (need, 0),
            _ => (need, steps.iter().filter(|&&first| house.0 >= first).count() as i16),
        })
    }
}
