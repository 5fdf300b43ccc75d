//! The ids of the layers and views that more than one part of the presenter names.

pub const TERRAIN: &str = "terrain";
pub const CONTINENT: &str = "continent";
pub const LAND_VALUE: &str = "land-value";
pub const OPEN_SITES: &str = "open-land-value";
pub const LAND_SCORE: &str = "land-score";
pub const STORED_LAND_VALUE: &str = "stored-land-value";
pub const LAND_VALUE_CHANGE: &str = "land-value-change";
pub const SITE_VALUE: &str = "site-value";
pub const SITE_STATE: &str = "site-state";
pub const IMPROVEMENTS: &str = "improvements";
pub const VISIBILITY: &str = "visibility";
pub const SPECIAL: &str = "special";
pub const HUTS: &str = "huts";
pub const UNITS: &str = "units";
pub const CITIES: &str = "cities";
pub const AREAS: &str = "city-areas";
pub const PLAN: &str = "plan";
pub const EXPLORED: &str = "explored";

pub const SETTLE: &str = "settle";
