//! What is on the land, in meanings. `render` decides how each one looks.

/// Something that fills or crosses a cell. A category may have several, such as grass under trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    Ground(Ground),
    Relief(Relief),
    Plant(Plant),
    /// A river through the cell. It joins those beside it, and runs out into water.
    River,
    /// It joins the routes and cities beside it.
    Route(Route),
}

/// The surface. Where water meets land, a coast is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Ocean,
    /// Water by the shore, where the game tells it from the ocean.
    Shallows,
    /// A lake, or a river that is whole cells wide.
    FreshWater,
    /// Frozen sea.
    Ice,
    Grassland,
    Plains,
    Desert,
    Tundra,
    Snow,
    Swamp,
    /// The floor of a forest.
    Woodland,
    /// The floor of a jungle.
    Rainforest,
    /// The ground of hills.
    Upland,
    Rock,
    /// Rock that can be mined.
    Ore,
    /// A town's plain building land.
    Open,
    /// Land that can be farmed, where the rest cannot.
    Meadow,
    Floodplain,
    Garden,
    Paving,
    Rubble,
    /// A hole that was dug, such as a quarry's.
    Pit,
    Polluted,
    /// A cell that the game stores but that is no part of its map.
    Outside,
}

impl Ground {
    pub fn is_water(self) -> bool {
        matches!(self, Self::Ocean | Self::Shallows | Self::FreshWater | Self::Ice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relief {
    Hills,
    Peak,
    Rocks,
    Dunes,
    Cliff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plant {
    Forest,
    Jungle,
    Shrubs,
    Reeds,
    Palms,
    /// Irrigated rows.
    Crops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Road,
    /// A better road: stone, or an avenue.
    Highway,
    Railroad,
    Bridge,
    Ferry,
    Tunnel,
    Aqueduct,
    DryAqueduct,
    Wall,
}

impl From<Ground> for Feature {
    fn from(ground: Ground) -> Self {
        Self::Ground(ground)
    }
}

impl From<Relief> for Feature {
    fn from(relief: Relief) -> Self {
        Self::Relief(relief)
    }
}

impl From<Plant> for Feature {
    fn from(plant: Plant) -> Self {
        Self::Plant(plant)
    }
}

impl From<Route> for Feature {
    fn from(route: Route) -> Self {
        Self::Route(route)
    }
}

/// What a border divides, which decides how bold it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Border {
    Province,
    /// A group of provinces, or the reach of something.
    Area,
    Country,
}

/// What a building is for. Each family has a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// With how far it has evolved, from 0 to 100.
    House(u8),
    Water,
    Safety,
    Health,
    Education,
    Entertainment,
    Religion,
    Government,
    Farming,
    Industry,
    /// Markets, stores and docks.
    Trade,
    Military,
    /// Statues, gardens and monuments.
    Ornament,
    Other,
    /// Whatever it is for, it takes the colour that its layer's legend gives it, such as a house's outlook.
    Keyed(super::Colour),
}

impl Family {
    pub fn name(self) -> &'static str {
        match self {
            Self::House(_) => "Housing",
            Self::Water => "Water",
            Self::Safety => "Safety",
            Self::Health => "Health",
            Self::Education => "Education",
            Self::Entertainment => "Entertainment",
            Self::Religion => "Religion",
            Self::Government => "Government",
            Self::Farming => "Farming",
            Self::Industry => "Industry",
            Self::Trade => "Trade",
            Self::Military => "Military",
            Self::Ornament => "Ornament",
            Self::Other | Self::Keyed(_) => "Other",
        }
    }
}

/// A place with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// A size of 0 is not known.
    City {
        size: u32,
        capital: bool,
    },
    /// Where a player begins, with his number.
    Start(u32),
    /// A city of the user's plan, with its number.
    Planned(u32),
    Sign,
    /// Any other point, such as where invaders arrive, with its number if it has one.
    Point(super::Icon, Option<u32>),
}
