//! The layers, in the order in which they are drawn.

use super::ids::{
    AREAS, CITIES, CONTINENT, EXPLORED, HUTS, IMPROVEMENTS, LAND_SCORE, LAND_VALUE, LAND_VALUE_CHANGE,
    OPEN_SITES, PLAN, SITE_STATE, SITE_VALUE, SPECIAL, STORED_LAND_VALUE, TERRAIN, UNITS, VISIBILITY,
};
use super::{palette, planner, words};
use crate::document::{
    Builder, Category, Colour, Drawing, Glyph, Icon, LayerData, Mark, Names, Numbers, PlaceKind, Ramp, Scale,
    Spot, Symbol,
};
use crate::games::civ1::rules::{Change, Rating, SiteState, Survey, squares_of_city};
use crate::games::civ1::terrain::Terrain;
use crate::games::civ1::world::{Civ, Improvements, SIZE, Save};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

const DETAILS: &str = "Behind the land value";
const GAME_STATE: &str = "State of the game";
const HEAT_OPACITY: f32 = 0.85;

pub fn add(document: &mut Builder<Survey>) {
    let survey = &document.model;
    let (has_stored, has_save) = (survey.has_stored_values(), survey.world.save.is_some());
    let layer = |id: &str, title: &str, about: &str, make: fn(&Survey) -> LayerData| {
        document.layer(id, title, about, move |survey| make(survey))
    };
    let heat = |id, title, about, make| layer(id, title, about, make).overlay(HEAT_OPACITY);
    let symbols = |id, title, about, make| layer(id, title, about, make).overlay(1.0);

    let about = "Roads, irrigation, mines and the like.";
    let mut layers = vec![
        layer(TERRAIN, "Terrain", "The terrain as it is now.", terrain).shown(true),
        layer(CONTINENT, "Continents", "The game's number for each body of land or water.", continent),
        symbols(IMPROVEMENTS, "Improvements", about, improvements).group(GAME_STATE),
        symbols(SPECIAL, "Resources", "Resources, and shields on river and grassland.", special).shown(true),
    ];
    if survey.seed_source.is_whole_seed() {
        layers.push(symbols(HUTS, "Huts", "The villages of minor tribes.", huts).shown(true));
    }
    let about = "The sum behind the land value, which tells equal sites apart.";
    let goes_by =
        "What the computer's settlers go by: the land value, or below 8 the number of a city's owner.";
    layers.extend([
        heat(LAND_VALUE, "Land value", "How good the game rates a city site, from 8 to 15.", land_value)
            .shown(true),
        heat(OPEN_SITES, "Land value of open sites", "The land value where no city has a claim.", open_sites),
        heat(LAND_SCORE, "Land score", about, land_score).group(DETAILS),
        heat(STORED_LAND_VALUE, "Stored land value", "What the game wrote when it made the world.", stored)
            .group(DETAILS),
        heat(SITE_VALUE, "Site value", goes_by, site_value).group(DETAILS),
    ]);
    if has_stored {
        let about = "Where the land value differs from the stored one, and why.";
        layers.push(
            layer(LAND_VALUE_CHANGE, "Changes since creation", about, change).overlay(0.7).group(DETAILS),
        );
        layers.push(symbols(SITE_STATE, "Open sites", "Which sites the cities have left open.", site_state));
    }
    if has_save {
        layers.push(
            heat(VISIBILITY, "Seen by", "Which civilizations have seen each square.", visibility)
                .group(GAME_STATE),
        );
        layers.push(symbols(UNITS, "Units", "Whose units stand where.", units).group(GAME_STATE));
        layers.push(
            heat(EXPLORED, "Fog", "Darkens what the player has not explored.", explored).group(GAME_STATE),
        );
    }
    layers.extend([
        symbols(AREAS, "City areas", "The 21 squares that each city can work.", areas),
        symbols(CITIES, "Cities", "Cities in their owners' colours, with their sizes.", cities).shown(true),
        symbols(PLAN, "Your plan", "Your planned cities, and the squares that they share.", planner::layer)
            .shown(true),
    ]);
    document.layers = layers;
}

fn from_save<V: Default>(survey: &Survey, value: impl Fn(&Save, Cell) -> V) -> impl Fn(Cell) -> V {
    move |cell| survey.world.save.as_ref().map(|save| value(save, cell)).unwrap_or_default()
}

fn heat_scale() -> Numbers {
    Numbers::new(Ramp::Inferno).blank(0)
}

fn land_values(value: impl Fn(Cell) -> u8) -> LayerData {
    let scale = heat_scale().range(Rating::LOWEST.into(), Rating::HIGHEST.into());
    LayerData::from_fn(SIZE, value, scale).drawing(Drawing::Scores)
}

fn terrain(survey: &Survey) -> LayerData {
    let category = |it: Terrain| Category {
        features: palette::features(it),
        ..Category::new(it.key(), palette::terrain(it))
    };
    LayerData::keyed(SIZE, |cell| survey.terrain[cell], category)
}

fn continent(survey: &Survey) -> LayerData {
    let map = &survey.world.map;
    let colour = |cell| palette::continent(map.continent[cell], map.terrain[cell] == Terrain::Ocean);
    let colours = Grid::from_fn(SIZE, colour);
    LayerData::from_fn(SIZE, |cell| map.continent[cell].0, Numbers::new(Ramp::Distinct))
        .tint(move |cell| colours[cell])
}

fn land_value(survey: &Survey) -> LayerData {
    land_values(|cell| survey.ratings[cell].value)
}

fn open_sites(survey: &Survey) -> LayerData {
    land_values(|cell| if survey.is_open(cell) { survey.ratings[cell].value } else { 0 })
        .ranking(survey.ranked_sites())
}

fn stored(survey: &Survey) -> LayerData {
    land_values(|cell| survey.world.map.stored_land_value[cell])
}

fn land_score(survey: &Survey) -> LayerData {
    LayerData::from_fn(SIZE, |cell| survey.ratings[cell].score, heat_scale()).drawing(Drawing::Scores)
}

fn change(survey: &Survey) -> LayerData {
    let category = |it: Change| Category::new(it.key(), palette::change(it)).label(words::change(it));
    LayerData::keyed(SIZE, |cell| survey.change(cell).unwrap_or(Change::Same), category)
}

fn site_value(survey: &Survey) -> LayerData {
    let claims = Civ::all().skip(1).map(|civ| (civ.number().into(), words::civ(survey, civ)));
    let scale = heat_scale().range(1, Rating::HIGHEST.into()).names(Names::Values(claims.collect()));
    LayerData::from_fn(SIZE, |cell| survey.world.map.site_value[cell], scale)
}

fn site_state(survey: &Survey) -> LayerData {
    let category = |state| palette::site_state(state).label(words::site_state(state));
    LayerData::keyed(SIZE, |cell| survey.site_state(cell).unwrap_or(SiteState::None), category)
}

fn improvements(survey: &Survey) -> LayerData {
    let category = |set: Improvements| match words::improvements(set) {
        label if label.is_empty() => Category::new("0", Colour::CLEAR).label("None"),
        label => palette::improvements(set).label(label),
    };
    let categories: Vec<Category> = Improvements::all().map(category).collect();
    LayerData::from_fn(SIZE, |cell| survey.world.map.improvements[cell].0, categories)
}

fn visibility(survey: &Survey) -> LayerData {
    let names = Names::Bits(Civ::all().map(|civ| (1 << civ.number(), words::civ(survey, civ))).collect());
    let scale = Numbers::new(Ramp::Distinct).blank(0).names(names);
    LayerData::from_fn(SIZE, from_save(survey, |save, cell| save.visibility[cell].0), scale)
}

fn explored(survey: &Survey) -> LayerData {
    let categories = vec![
        Category::new("0", palette::FOG).label("Unexplored"),
        Category::new("1", Colour::CLEAR).label("Explored"),
    ];
    LayerData::from_fn(SIZE, from_save(survey, Save::is_explored), categories)
}

fn special(survey: &Survey) -> LayerData {
    LayerData::keyed(SIZE, |cell| survey.ground(cell).special, palette::special)
}

fn huts(survey: &Survey) -> LayerData {
    let scale = Scale::flag("Hut", palette::HUT, Some(Glyph::Icon(Icon::Hut).at(Spot::BottomLeft)));
    LayerData::from_fn(SIZE, |cell| survey.has_hut(cell), scale)
}

/// A city's own units are left to the inspector, so that they do not cover it.
fn units(survey: &Survey) -> LayerData {
    let units = || survey.world.save.iter().flat_map(|save| &save.units);
    let marks = units().filter(|unit| !survey.world.has_city(unit.cell)).map(|unit| Mark::Point {
        cell: unit.cell,
        glyph: Glyph::Icon(palette::unit(unit.kind)),
        colour: palette::civ(unit.owner),
        name: String::new(),
    });
    let owner = |cell| units().find(|unit| unit.cell == cell).map(|unit| unit.owner);
    by_owner(survey, owner, &Icon::Soldier.into()).marks(marks.collect())
}

fn owned(survey: &Survey) -> impl Iterator<Item = (Cell, Civ)> {
    survey.cities.iter().filter_map(|&cell| Some((cell, survey.world.city_owner(cell)?)))
}

fn areas(survey: &Survey) -> LayerData {
    let mut owners = Grid::filled(SIZE, None);
    let mut marks = Vec::new();
    for (city, owner) in owned(survey) {
        let cells = squares_of_city(city);
        cells.iter().for_each(|&cell| owners[cell] = owners[cell].or(Some(owner)));
        marks.push(Mark::Area { cells, colour: palette::civ(owner) });
    }
    by_owner(survey, |cell| owners[cell], &Glyph::Frame.into()).marks(marks)
}

fn cities(survey: &Survey) -> LayerData {
    let city = |cell| survey.world.save.as_ref().and_then(|save| save.city_at(cell));
    let mut places: Vec<(Cell, Civ)> = owned(survey).collect();
    // Where names would collide, the earlier one is shown.
    places.sort_by_key(|&(cell, _)| std::cmp::Reverse(city(cell).map(|city| (city.has_palace, city.size))));
    let mark = |(cell, owner)| {
        let (size, capital) = city(cell).map_or((0, false), |city| (city.size.into(), city.has_palace));
        let name = city(cell).map(|city| city.name.clone()).unwrap_or_default();
        Mark::Place { cell, kind: PlaceKind::City { size, capital }, name, colour: Some(palette::civ(owner)) }
    };
    let marks = places.into_iter().map(mark).collect();
    by_owner(survey, |cell| survey.world.city_owner(cell), &Icon::City.into()).marks(marks)
}

/// A layer of marks whose keys are `none` and the civilizations' numbers.
fn by_owner(survey: &Survey, owner: impl Fn(Cell) -> Option<Civ>, symbol: &Symbol) -> LayerData {
    let category = |civ: Civ| {
        Category::new(civ.number().to_string(), palette::civ(civ))
            .label(words::civ(survey, civ))
            .symbol(symbol.clone())
    };
    let categories: Vec<Category> =
        Civ::all().map(category).chain([Category::new("none", Colour::CLEAR)]).collect();
    LayerData::from_fn(SIZE, |cell| owner(cell).map_or(Civ::COUNT, Civ::number), categories)
        .drawing(Drawing::MarksOnly)
}
