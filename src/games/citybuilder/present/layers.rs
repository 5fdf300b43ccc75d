//! The layers, in the order in which they are drawn. Every one covers the whole grid.

use std::sync::Arc;

use super::{Model, bit_names, border, buildings, palette, words};
use crate::document::{Category, Layer, LayerData, Numbers, Ramp, Scale, Values};
use crate::games::citybuilder::city::{Builder, City};
use crate::games::citybuilder::rules::desirability;
use crate::games::citybuilder::rules::merging::{self, Block, Terrace};
use crate::games::citybuilder::rules::terrain::{Terrain, is_bamboo};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

pub const TERRAIN: &str = "terrain";
pub const TERRAIN_BITS: &str = "terrain-bits";
pub const INSIDE: &str = "inside";
pub const STRAY: &str = "stray";
pub const POINTS: &str = "points";
pub const BUILDING: &str = "building";
pub const BUILDING_USE: &str = "building-use";
pub const BUILDING_TYPE: &str = "building-type";
pub const BUILDING_ID: &str = "building-id";
pub const FOOTPRINTS: &str = "footprints";
pub const EDGE: &str = "edge";
pub const TILE_FLAGS: &str = "tile-flags";
pub const RANDOM: &str = "random";
pub const MERGE_ALLOWED: &str = "merge-allowed";
pub const MERGE_SITE: &str = "merge-site";
pub const MERGE_ROW: &str = "merge-row";
pub const DESIRABILITY: &str = "desirability";
pub const DESIRABILITY_COMPUTED: &str = "desirability-computed";
pub const DESIRABILITY_UNEXPLAINED: &str = "desirability-unexplained";
pub const ELEVATION: &str = "elevation";
pub const FERTILITY: &str = "fertility";
pub const MOISTURE: &str = "moisture";
pub const SCRUB: &str = "scrub";
pub const BAMBOO: &str = "bamboo";

/// Pharaoh stores some higher values, whose meaning is unknown.
pub const MOST_MOISTURE: u8 = 100;

const DETAILS: &str = "More detail";
const STORED: &str = "Grids as stored";
const BITS: &str = "Single terrain bits";
const HEAT_OPACITY: f32 = 0.9;

struct List<'a> {
    model: &'a Arc<Model>,
    layers: Vec<Layer>,
}

impl List<'_> {
    /// Adds an overlay and returns it for adjusting.
    fn add(
        &mut self,
        [id, title, about]: [&str; 3],
        make: impl Fn(&Model) -> LayerData + Send + Sync + 'static,
    ) -> &mut Layer {
        let model = self.model.clone();
        self.layers.push_mut(Layer::new(id, title, about, move || make(&model)).overlay(HEAT_OPACITY))
    }

    /// Adds one of the file's grids, if the file has it.
    fn add_grid<T: Copy + Into<i64> + 'static>(
        &mut self,
        words: [&str; 3],
        group: Option<&'static str>,
        grid: fn(&City) -> Option<&Grid<T>>,
        scale: Numbers,
    ) {
        if grid(&self.model.city).is_some() {
            let make = move |Model { city, .. }: &Model| {
                per_tile(city, |cell| grid(city).map_or(0, |grid| grid[cell].into()), scale.clone())
            };
            self.add(words, make).group = group;
        }
    }
}

pub fn all(model: &Arc<Model>) -> Vec<Layer> {
    let (own, about) = (model.clone(), "What covers each tile, with the unused border in grey.");
    let base = Layer::new(TERRAIN, "Terrain", about, move || terrain(&own.city)).shown(true);
    let mut list = List { model, layers: vec![base] };
    add_buildings(&mut list);
    add_desirability(&mut list);
    add_ground(&mut list);
    add_merging(&mut list);
    add_stored(&mut list);
    add_bits(&mut list);
    add_lines(&mut list);
    list.layers
}

fn add_buildings(list: &mut List) {
    if list.model.city.building_ids.is_none() {
        return;
    }
    let uses = list.add([BUILDING_USE, "Buildings", "Buildings, coloured by what they are for."], |model| {
        buildings::by_use(&model.city)
    });
    (uses.shown, uses.opacity) = (true, 1.0);
    let words = [BUILDING, "Buildings by name", "Each kind of building in a colour of its own."];
    list.add(words, |model| buildings::by_name(&model.city)).group = Some(DETAILS);
}

fn add_desirability(list: &mut List) {
    let city = &list.model.city;
    if city.desirability.is_none() {
        return;
    }
    let stored = |city: &City, cell| city.desirability.as_ref().map_or(0, |grid| i64::from(grid[cell]));
    let about = "How much people like to live on each tile, as the game stored it.";
    let is_known = desirability::is_known(city);
    list.add([DESIRABILITY, words::desirability(city.game()), about], move |Model { city, .. }| {
        signed(city, |cell| stored(city, cell))
    });
    if !is_known {
        return;
    }
    let words =
        [DESIRABILITY_COMPUTED, "Desirability, computed", "Desirability worked out from the buildings."];
    let computed = |model: &Model| {
        let grid = model.sources().grid();
        signed(&model.city, |cell| grid[cell].into())
    };
    list.add(words, computed).group = Some(DETAILS);
    let words =
        [DESIRABILITY_UNEXPLAINED, "Desirability, not explained", "The stored value less the computed."];
    let unexplained = move |model: &Model| {
        let grid = model.sources().grid();
        signed(&model.city, |cell| stored(&model.city, cell) - i64::from(grid[cell]))
    };
    list.add(words, unexplained).group = Some(DETAILS);
}

/// The range always spans zero, so that red means negative even on a map with no negative value.
fn signed(city: &City, value: impl Fn(Cell) -> i64) -> LayerData {
    let values = city.terrain.size().cells().map(&value);
    let (low, high) = values.fold((-1, 1), |(low, high), value| (value.min(low), value.max(high)));
    per_tile(city, value, Numbers::new(Ramp::Diverging).range(low, high).blank(0))
}

fn add_ground(list: &mut List) {
    let city = &list.model.city;
    let heat = |ramp| Numbers::new(ramp).blank(0);
    // Pharaoh has the grid, but no hills.
    let group = (city.game() == Builder::Pharaoh).then_some(STORED);
    let words = [ELEVATION, "Elevation", "The height of the ground, in steps."];
    list.add_grid(words, group, |city| city.elevation.as_ref(), heat(Ramp::Inferno));
    let words = [FERTILITY, "Fertility", "How rich the farmland is, up to 99."];
    list.add_grid(words, None, |city| city.fertility.as_ref(), heat(Ramp::Viridis));
    let words =
        [MOISTURE, "Moisture", "How moist the ground is, up to 100; what higher values mean is unknown."];
    let scale = heat(Ramp::Viridis).range(1, MOST_MOISTURE.into());
    list.add_grid(words, None, |city| city.moisture.as_ref(), scale);
    let words = [SCRUB, "Scrub", "How dense the scrub is."];
    list.add_grid(words, None, |city| city.scrub.as_ref(), heat(Ramp::Viridis));
    if city.second_flags.is_some() {
        list.add([BAMBOO, "Bamboo", "The trees that are bamboo."], |Model { city, .. }| {
            per_tile(city, |cell| is_bamboo(city, cell), Scale::flag("Bamboo", palette::BAMBOO, None))
        });
    }
}

fn add_merging(list: &mut List) {
    if !merging::is_known(list.model.city.game()) {
        return;
    }
    let about =
        "Four small houses become one only if their top left tile (north, in the game) is one of these.";
    let allowed = list.add([MERGE_ALLOWED, "Where houses can merge", about], |Model { city, .. }| {
        let scale = Scale::flag("Top left tile of a merge", palette::MERGE_ALLOWED, None);
        per_tile(city, |cell| Block::at(city, cell).may_merge, scale)
    });
    allowed.opacity = 0.6;
    let about = "The top left tiles of 2 × 2 blocks that can merge and are all bare land, grass or meadow.";
    let sites = list.add([MERGE_SITE, "Room for merged houses", about], |Model { city, .. }| {
        let scale = Scale::flag("Top left tile of a free block", palette::MERGE_SITE, None);
        per_tile(city, |cell| Block::at(city, cell).is_site(), scale)
    });
    sites.opacity = 0.6;
    let about = "How many merged houses fit side by side on free land, starting from each tile.";
    list.add([MERGE_ROW, "Rows of merged houses", about], |Model { city, .. }| {
        per_tile(city, |cell| Terrace::starting_at(city, cell).houses, Numbers::new(Ramp::Inferno).blank(0))
    });
}

fn add_stored(list: &mut List) {
    let (group, names) = (Some(STORED), || Numbers::new(Ramp::Distinct).blank(0));
    let words = [RANDOM, "Random numbers", "A number for each tile, which the scenario fixes for good."];
    list.add_grid(words, group, |city| Some(&city.random), Numbers::new(Ramp::Greys).range(0, 255));
    let words = [TERRAIN_BITS, "Terrain bits", "All of a tile's terrain bits, as one number."];
    list.add_grid(words, group, |city| Some(&city.terrain), names());
    let words = [EDGE, "Edge bytes", "Each tile's place within its footprint; 64 is a single tile."];
    list.add_grid(words, group, |city| city.edge.as_ref(), names().blank(64));
    let words = [TILE_FLAGS, "Tile flags", "The size of each tile's picture, its variant, and plazas."];
    list.add_grid(words, group, |city| city.tile_flags.as_ref(), names());
    let words = [BUILDING_ID, "Building ids", "The number of the record of each tile's building."];
    list.add_grid(words, group, |city| city.building_ids.as_ref(), names());
    if list.model.city.building_ids.is_some() {
        let words = [BUILDING_TYPE, "Building types", "The game's number for each building's type."];
        let types = move |Model { city, .. }: &Model| {
            per_tile(city, |cell| city.building_at(cell).map_or(0, |building| building.kind.0), names())
        };
        list.add(words, types).group = group;
    }
}

fn add_bits(list: &mut List) {
    let city = &list.model.city;
    for bit in 0..city.terrain_bit_count {
        let title =
            bit_names::of(city.game(), bit).map_or(format!("Bit {bit}"), |name| format!("{bit}: {name}"));
        let (id, about) =
            (format!("bit-{bit}"), format!("Tiles with terrain bit {bit}, {:#X}.", 1_u32 << bit));
        let make = move |Model { city, .. }: &Model| {
            per_tile(city, |cell| city.terrain[cell] >> bit & 1, Scale::flag("Set", palette::bit(bit), None))
        };
        let layer = list.add([&id, &title, &about], make);
        (layer.group, layer.opacity) = (Some(BITS), 0.65);
    }
}

fn add_lines(list: &mut List) {
    let city = &list.model.city;
    let words = [STRAY, "Stray tiles", "Tiles whose terrain contradicts the map's outline."];
    list.add(words, |model| border::stray(&model.city)).group = Some(DETAILS);
    if city.edge.is_some() {
        let words = [FOOTPRINTS, "Footprints", "A line round each building and each large piece of terrain."];
        let layer = list.add(words, |model| buildings::footprints(&model.city));
        (layer.shown, layer.opacity) = (city.building_ids.is_some(), 0.6);
    }
    let words = [INSIDE, "Map outline", "Where the map ends and the grid's unused border begins."];
    list.add(words, |model| border::inside(&model.city)).shown = true;
    let words = [POINTS, "Entry, exit and other points", "Where people, boats, fish and invaders appear."];
    let layer = list.add(words, |model| border::points(&model.city));
    (layer.shown, layer.opacity) = (true, 1.0);
}

/// Works out each tile once, so that drawing is a look-up.
pub fn per_tile<V: Into<i64>>(city: &City, value: impl Fn(Cell) -> V, scale: impl Into<Scale>) -> LayerData {
    let grid = Grid::from_fn(city.terrain.size(), |cell| value(cell).into());
    LayerData::new(Values::of_cells(move |cell| grid[cell]), scale)
}

fn terrain(city: &City) -> LayerData {
    let kinds: Vec<Terrain> =
        Terrain::ALL.iter().copied().filter(|kind| kind.occurs_in(city.game())).collect();
    let category = |&kind: &Terrain| Category {
        pattern: palette::pattern(kind),
        ..Category::new(kind.key(), palette::terrain(city, kind)).label(words::terrain(city.game(), kind))
    };
    let index = |cell| kinds.binary_search(&Terrain::at(city, cell)).unwrap_or(0) as i64;
    per_tile(city, index, kinds.iter().map(category).collect::<Vec<_>>())
}
