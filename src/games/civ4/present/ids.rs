//! The ids by which views and explanations name layers, tables and each other.

pub const TERRAIN: &str = "terrain";
pub const PLOT_TYPE: &str = "plot-type";
pub const FEATURE: &str = "feature";
pub const RIVER: &str = "river";
pub const BONUS: &str = "bonus";
pub const HUTS: &str = "huts";
pub const SITE_VALUE: &str = "found-value";
pub const CHANGE_CHANCE: &str = "change-chance";
pub const CHANGED_BY: &str = "changed-by";
pub const JUST_CHANGED: &str = "just-changed";
pub const WILL_CHANGE: &str = "will-change";
pub const CROSS: &str = "cross";
pub const STARTS: &str = "starts";
pub const NEAREST: &str = "nearest";
pub const WALK: &str = "walk";
pub const POTENTIAL: &str = "potential";
pub const OWNER: &str = "owner";
pub const ROUTE: &str = "route";
pub const IMPROVEMENT: &str = "improvement";
pub const CITIES: &str = "cities";
pub const CITY_CROSSES: &str = "city-crosses";
pub const SIGNS: &str = "signs";
pub const SITE_POTENTIAL: &str = "site-potential";
pub const GOOD_SITES: &str = "good-sites";
pub const DOTMAP: &str = "dotmap";
pub const YIELDS_NOW: [&str; 3] = ["food-now", "hammers-now", "commerce-now"];

pub const STARTS_VIEW: &str = "starts";
pub const ONE_START_VIEW: &str = "one-start";
pub const BALANCE_VIEW: &str = "balance";
pub const DOTMAP_VIEW: &str = "dotmap";
pub const BORDERS_VIEW: &str = "borders";
