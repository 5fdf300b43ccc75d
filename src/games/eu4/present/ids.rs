//! The ids that more than one part of the document names. Those of layers and tables are public interface.

pub const TERRAIN: &str = "terrain";
pub const SOURCE: &str = "source";
pub const AUTOMATIC: &str = "automatic";
pub const CLOSENESS: &str = "closeness";
pub const MARGIN: &str = "margin";
pub const DISAGREEMENT: &str = "disagreement";
pub const OUTLINE: &str = "outline";
pub const KIND: &str = "kind";
pub const PIXELS: &str = "pixels";
pub const PROVINCE: &str = "province";
pub const WASTELAND: &str = "wasteland";
pub const RIVER_COURSES: &str = "river-courses";
pub const RELIEF: &str = "relief";
pub const BORDERS: &str = "borders";
pub const AREA_BORDERS: &str = "area-borders";
pub const REGION_BORDERS: &str = "region-borders";
pub const COUNTRY_BORDERS: &str = "country-borders";
pub const STRAITS: &str = "straits";
pub const OWNER: &str = "owner";
pub const GOAL: &str = "goal";
pub const HOLDER: &str = "holder";
pub const PROBLEMS: &str = "problems";

pub const PROVINCES_TABLE: &str = "provinces";
pub const GROUPS_TABLE: &str = "groups";
pub const COUNTRIES_TABLE: &str = "countries";
pub const TARGETS_TABLE: &str = "targets";

pub const TERRAIN_VIEW: &str = "terrain";
pub const CLOSE_VOTES_VIEW: &str = "close-votes";
pub const PROBLEMS_VIEW: &str = "problems";
pub const REGIONS_VIEW: &str = "regions";
pub const COUNTRIES_VIEW: &str = "countries";
pub const GREENS_VIEW: &str = "greens";
