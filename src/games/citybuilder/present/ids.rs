//! The ids of the layers and of the views.

pub const TERRAIN: &str = "terrain";
pub const SHADING: &str = "shading";
pub const TERRAIN_BITS: &str = "terrain-bits";
pub const PLAZAS: &str = "plazas";
pub const INSIDE: &str = "inside";
pub const STRAY: &str = "stray";
pub const POINTS: &str = "points";
pub const EDGE: &str = "edge";
pub const TILE_FLAGS: &str = "tile-flags";
pub const RANDOM: &str = "random";
pub const ELEVATION: &str = "elevation";
pub const FERTILITY: &str = "fertility";
pub const MOISTURE: &str = "moisture";
pub const SCRUB: &str = "scrub";
pub const BAMBOO: &str = "bamboo";

pub const BUILDING: &str = "building";
pub const BUILDING_FAMILY: &str = "building-family";
pub const BUILDING_PLAIN: &str = "building-plain";
pub const BUILDING_USE: &str = "building-use";
pub const BUILDING_TYPE: &str = "building-type";
pub const BUILDING_ID: &str = "building-id";
pub const FOOTPRINTS: &str = "footprints";

pub const MERGE_ALLOWED: &str = "merge-allowed";
pub const MERGE_SITE: &str = "merge-site";
pub const MERGE_ROW: &str = "merge-row";

pub const DESIRABILITY: &str = "desirability";
pub const DESIRABILITY_COMPUTED: &str = "desirability-computed";
pub const DESIRABILITY_UNEXPLAINED: &str = "desirability-unexplained";
pub const DESIRABILITY_CHANGE: &str = "desirability-change";

pub const HOUSE_DESIRABILITY: &str = "house-desirability";
pub const OUTLOOK: &str = "outlook";
pub const LACKS: &str = "lacks";

pub const WELL_RANGE: &str = "well-range";
pub const RESERVOIR_RANGE: &str = "reservoir-range";
pub const FOUNTAIN_RANGE: &str = "fountain-range";
pub const WATERWORKS: &str = "waterworks";
pub const HOUSE_WATER: &str = "house-water";

pub const COVERAGE: &str = "coverage";
pub const WALKED: &str = "walked";
pub const ROUTE: &str = "route";

pub const PLAN: &str = "plan";
pub const HOUSE_CHANGE: &str = "house-change";
pub const FITS: &str = "fits";
pub const GOOD_PLACES: &str = "good-places";

pub mod view {
    pub const HOUSES: &str = "houses";
    pub const WATER: &str = "water";
    pub const WALKERS: &str = "walkers";
    pub const PLAN: &str = "plan";
    pub const DESIRABILITY: &str = "desirability";
    pub const MERGING: &str = "merging";
    pub const MAP: &str = "map";
    pub const FARMLAND: &str = "farmland";
    pub const HEIGHTS: &str = "heights";
    pub const GRID: &str = "grid";
}
