//! The layers, in the order in which they are drawn.

use std::sync::Arc;

use super::{palette, words};
use crate::document::{
    Category, Colour, Drawing, Glyph, Layer, LayerData, Mark, Numbers, Ramp, Scale, Spot, Symbol, Values,
};
use crate::games::civ1::rules::{Rating, Survey};
use crate::games::civ1::terrain::{Special, Terrain};
use crate::games::civ1::world::{Civ, Improvements, SIZE, Save};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

pub const TERRAIN: &str = "terrain";
pub const CONTINENT: &str = "continent";
pub const LAND_VALUE: &str = "land-value";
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
pub const EXPLORED: &str = "explored";

const DETAILS: &str = "Behind the land value";
const GAME_STATE: &str = "State of the game";
const HEAT_OPACITY: f32 = 0.85;

pub fn all(survey: &Arc<Survey>) -> Vec<Layer> {
    let (has_stored, has_save) = (survey.has_stored_values(), survey.world.save.is_some());
    let layer = |id, title, about, make: fn(&Survey) -> LayerData| {
        let survey = survey.clone();
        Layer::new(id, title, about, move || make(&survey))
    };
    let heat = |id, title, about, make| layer(id, title, about, make).overlay(HEAT_OPACITY);
    let symbols = |id, title, about, make| layer(id, title, about, make).overlay(1.0);

    let mut layers = vec![
        layer(TERRAIN, "Terrain", "The terrain as it is now.", terrain).shown(true),
        layer(CONTINENT, "Continents", "The game's number for each body of land or water.", continent),
        heat(LAND_VALUE, "Land value", "How good the game rates a city site, from 8 to 15.", land_value)
            .shown(true),
        heat(
            LAND_SCORE,
            "Land score",
            "The sum behind the land value, which tells equal sites apart.",
            land_score,
        )
        .group(DETAILS),
        heat(STORED_LAND_VALUE, "Stored land value", "What the game wrote when it made the world.", stored)
            .group(DETAILS),
    ];
    if has_stored {
        let about = "Where the land value differs from the stored one, and why.";
        layers.push(heat(LAND_VALUE_CHANGE, "Changes since creation", about, change).group(DETAILS));
        layers.push(heat(SITE_STATE, "Open sites", "Which sites the cities have left open.", site_state));
    }
    let about =
        "What the computer's settlers go by: the land value, or below 8 the number of a city's owner.";
    layers.push(heat(SITE_VALUE, "Site value", about, site_value).group(DETAILS));
    let about = "Roads, irrigation, mines and the like.";
    layers.push(heat(IMPROVEMENTS, "Improvements", about, improvements).group(GAME_STATE));
    if has_save {
        let about = "Who has seen each square: bit n stands for civilization n.";
        layers.push(heat(VISIBILITY, "Seen by", about, visibility).group(GAME_STATE));
    }
    layers.push(
        symbols(SPECIAL, "Resources", "Resources, and shields on river and grassland.", special).shown(true),
    );
    if survey.seed_source.is_whole_seed() {
        layers.push(symbols(HUTS, "Huts", "The villages of minor tribes.", huts).shown(true));
    }
    if has_save {
        layers.push(symbols(UNITS, "Units", "Whose units stand where.", units));
        layers.push(heat(EXPLORED, "Fog", "Darkens what the player has not explored.", explored));
    }
    layers.push(
        symbols(CITIES, "Cities", "Cities in their owners' colours; a star is a capital.", cities)
            .shown(true),
    );
    layers
}

/// Works out each square once, so that drawing is a look-up.
fn per_square<V: Into<i64>>(value: impl Fn(Cell) -> V, scale: impl Into<Scale>) -> LayerData {
    let grid = Grid::from_fn(SIZE, |cell| value(cell).into());
    LayerData::new(Values::of_cells(move |cell| grid[cell]), scale)
}

/// A layer of an enum's values; a square without one gets the first.
fn keyed<K: Keyed>(value: impl Fn(Cell) -> Option<K>, category: impl Fn(K) -> Category) -> LayerData {
    let categories: Vec<Category> = K::ALL.iter().copied().map(category).collect();
    per_square(|cell| value(cell).map_or(0, K::index) as i64, categories)
}

fn from_save<V: Default>(survey: &Survey, value: impl Fn(&Save, Cell) -> V) -> impl Fn(Cell) -> V {
    move |cell| survey.world.save.as_ref().map(|save| value(save, cell)).unwrap_or_default()
}

fn heat_scale() -> Numbers {
    Numbers::new(Ramp::Inferno).blank(0)
}

fn land_value_scale() -> Numbers {
    heat_scale().range(Rating::LOWEST.into(), Rating::HIGHEST.into())
}

fn terrain(survey: &Survey) -> LayerData {
    per_square(
        |cell| survey.terrain[cell].index() as i64,
        Scale::patterned(palette::terrain, palette::pattern),
    )
}

fn continent(survey: &Survey) -> LayerData {
    let map = &survey.world.map;
    let colour = |cell| palette::continent(map.continent[cell], map.terrain[cell] == Terrain::Ocean);
    let colours = Grid::from_fn(SIZE, colour);
    per_square(|cell| map.continent[cell], Numbers::new(Ramp::Distinct)).tint(move |cell| colours[cell])
}

fn land_value(survey: &Survey) -> LayerData {
    per_square(|cell| survey.ratings[cell].value, land_value_scale())
}

fn land_score(survey: &Survey) -> LayerData {
    per_square(|cell| survey.ratings[cell].score, heat_scale())
}

fn stored(survey: &Survey) -> LayerData {
    per_square(|cell| survey.world.map.stored_land_value[cell], land_value_scale())
}

fn change(survey: &Survey) -> LayerData {
    keyed(
        |cell| survey.change(cell),
        |it| Category::new(it.key(), palette::change(it)).label(words::change(it)),
    )
}

fn site_value(survey: &Survey) -> LayerData {
    per_square(|cell| survey.world.map.site_value[cell], heat_scale().range(1, Rating::HIGHEST.into()))
}

fn site_state(survey: &Survey) -> LayerData {
    keyed(
        |cell| survey.site_state(cell),
        |state| Category::new(state.key(), palette::site_state(state)).label(words::site_state(state)),
    )
}

fn improvements(survey: &Survey) -> LayerData {
    let category = |set: Improvements| match words::improvements(set) {
        label if label.is_empty() => Category::new("0", Colour::CLEAR).label("None"),
        label => Category::new(set.0.to_string(), palette::improvements(set)).label(label),
    };
    per_square(
        |cell| survey.world.map.improvements[cell].0,
        Improvements::all().map(category).collect::<Vec<_>>(),
    )
}

fn visibility(survey: &Survey) -> LayerData {
    per_square(from_save(survey, |save, cell| save.visibility[cell].0), Numbers::new(Ramp::Distinct).blank(0))
}

fn explored(survey: &Survey) -> LayerData {
    let categories = vec![
        Category::new("0", palette::FOG).label("Unexplored"),
        Category::new("1", Colour::CLEAR).label("Explored"),
    ];
    per_square(from_save(survey, Save::is_explored), categories)
}

fn special(survey: &Survey) -> LayerData {
    keyed::<Special>(|cell| Some(survey.ground(cell).special), palette::special)
}

fn huts(survey: &Survey) -> LayerData {
    let scale = Scale::flag("Hut", palette::HUT, Some(Glyph::House.at(Spot::TopLeft)));
    per_square(|cell| survey.has_hut(cell), scale)
}

fn units(survey: &Survey) -> LayerData {
    let owner = |save: &Save, cell| save.units.iter().find(|unit| unit.cell == cell).map(|unit| unit.owner);
    by_owner(survey, from_save(survey, owner), &Glyph::Triangle.at(Spot::BottomLeft))
}

fn cities(survey: &Survey) -> LayerData {
    let map = &survey.world.map;
    let owner = |cell| match &survey.world.save {
        Some(save) => save.city_at(cell).map(|city| city.owner),
        // The .MAP alone knows where the cities are and whose, but not their names.
        None => map.has_city(cell).then(|| map.occupier[cell]),
    };
    let city = |cell| survey.world.save.as_ref().and_then(|save| save.city_at(cell));
    let mut places: Vec<(Cell, Civ)> = SIZE.cells().filter_map(|cell| Some((cell, owner(cell)?))).collect();
    // Where names would collide, the earlier one is shown.
    places.sort_by_key(|&(cell, _)| std::cmp::Reverse(city(cell).map(|city| (city.has_palace, city.size))));
    let mark = |(cell, owner)| Mark::Point {
        cell,
        glyph: if city(cell).is_some_and(|city| city.has_palace) { Glyph::Star } else { Glyph::Square },
        colour: palette::civ(owner),
        name: city(cell).map(|city| city.name.clone()).unwrap_or_default(),
    };
    let marks = places.into_iter().map(mark).collect();
    by_owner(survey, owner, &Glyph::Square.into()).drawing(Drawing::MarksOnly).marks(marks)
}

/// A layer whose keys are `none` and the civilizations' numbers.
fn by_owner(survey: &Survey, owner: impl Fn(Cell) -> Option<Civ>, symbol: &Symbol) -> LayerData {
    let category = |civ: Civ| {
        Category::new(civ.number().to_string(), palette::civ(civ))
            .label(words::civ(survey, civ))
            .symbol(symbol.clone())
    };
    let categories: Vec<Category> =
        Civ::all().map(category).chain([Category::new("none", Colour::CLEAR)]).collect();
    per_square(|cell| owner(cell).map_or(Civ::COUNT, Civ::number), categories)
}
