//! What the map leads with: the players' questions, and the first answers to them.

use super::ids::{
    AREAS, CITIES, HUTS, IMPROVEMENTS, LAND_VALUE, LAND_VALUE_CHANGE, OPEN_SITES, PLAN, SETTLE, SPECIAL,
    TERRAIN, UNITS,
};
use super::words;
use crate::document::words::{agreeing, counted};
use crate::document::{Finding, Icon, Place, Progress, View};
use crate::error::Result;
use crate::games::civ1::rules::{Change, Scope, Survey};
use crate::games::civ1::settings::{PLAN_CITIES, PLAN_CONTINENT, PLAN_EXPLORED};
use crate::games::civ1::world::{GEOMETRY, SIZE};
use crate::grid::Cell;

const LAND: &str = "terrain";
const CHANGES: &str = "changes";
const CIVILIZATIONS: &str = "civilizations";

pub fn all(survey: &Survey) -> Vec<View> {
    // Early in a game, all the land in sight may be close to a city.
    let has_open = !survey.open_sites(Scope::Anywhere).is_empty();
    let about = match has_open {
        true => "The land value of every site that no city has taken, and your planned cities.",
        false => "The land value of every site in sight, all of them near a city, and your planned cities.",
    };
    let settle = View::new(SETTLE, "Where to settle", about, Icon::Settler)
        .layers(&[TERRAIN, SPECIAL, HUTS, AREAS, CITIES, PLAN])
        .answer(if has_open { OPEN_SITES } else { LAND_VALUE })
        .settings(&[PLAN_CITIES, PLAN_CONTINENT, PLAN_EXPLORED]);
    let settle = match survey.planned().next() {
        Some(_) => settle.table("planned"),
        None if has_open && survey.has_stored_values() => settle.table("sites").filter("open"),
        None => settle.table("sites"),
    };
    let mut views = vec![
        settle,
        View::new("land-value", "Land value", "How the game rates every site, taken or not.", Icon::Star)
            .layers(&[TERRAIN, SPECIAL, CITIES])
            .answer(LAND_VALUE)
            .table("sites"),
        View::new(LAND, "Terrain", "The land, its resources and its huts.", Icon::Terrain)
            .answer(TERRAIN)
            .layers(&[IMPROVEMENTS, SPECIAL, HUTS, CITIES, PLAN]),
        View::new(
            CHANGES,
            "What has changed",
            "Where the land is no longer as the game rated it.",
            Icon::History,
        )
        .layers(&[TERRAIN, IMPROVEMENTS, CITIES])
        .answer(LAND_VALUE_CHANGE),
    ];
    if survey.world.save.is_some() {
        let view = View::new(CIVILIZATIONS, "Civilizations", "Whose cities and units are where.", Icon::Flag);
        views.push(view.layers(&[TERRAIN, IMPROVEMENTS, AREAS, UNITS]).answer(CITIES).table("cities"));
    }
    views
}

pub fn findings(survey: &Survey, _: &Progress) -> Result<Vec<Finding>> {
    let site = |heading: &str, cell: Cell| {
        let text = format!("{heading}: {}, value {}", GEOMETRY.coord(cell), survey.ratings[cell].value);
        Finding::new(text).at(cell).view(SETTLE)
    };
    let open = survey.open_sites(Scope::Anywhere);
    let mut findings =
        vec![open.first().map_or_else(|| crowded(survey), |&best| site("Best open site", best))];
    let at_home = survey.world.home().and(survey.open_sites(Scope::Home).first().copied());
    findings.extend(
        at_home.filter(|best| Some(best) != open.first()).map(|best| site("Best on your continent", best)),
    );
    findings.extend(plan(survey));
    findings.extend(unseen_plan(survey));
    findings.extend(huts(survey));
    findings.extend(changes(survey));
    if let [best, _, ..] = open[..] {
        let value = survey.ratings[best].value;
        let equals = open.iter().filter(|&&cell| survey.ratings[cell].value == value).count();
        let text = format!("{}, {equals} with value {value}", counted(open.len(), "open site"));
        findings.push(Finding::new(text).at(best).view(SETTLE));
    }
    findings.extend(largest_city(survey));
    findings.extend(explored(survey));
    Ok(findings)
}

/// With no open site in sight, the best of those that share the fewest squares.
fn crowded(survey: &Survey) -> Finding {
    let sites = survey.ranked_sites().into_iter().filter(|&cell| survey.obstacle(cell).is_none());
    let roomiest =
        sites.map(|cell| (cell, survey.prospect(cell).shared.len())).min_by_key(|&(_, shared)| shared);
    let text = roomiest.map_or("No site is in sight".into(), |(cell, shared)| {
        let (at, value) = (GEOMETRY.coord(cell), survey.ratings[cell].value);
        format!(
            "No open site is in sight. The roomiest: {at}, value {value}, sharing {}",
            counted(shared, "square")
        )
    });
    Finding::new(text).at(roomiest.map(|(cell, _)| cell)).view(SETTLE)
}

fn plan(survey: &Survey) -> Option<Finding> {
    let cells: Vec<Cell> = survey.planned().map(|city| city.cell).collect();
    let mut shared: Vec<Cell> = cells.iter().flat_map(|&cell| survey.prospect(cell).shared).collect();
    shared.sort_unstable();
    shared.dedup();
    let score: i32 = cells.iter().map(|&cell| survey.ratings[cell].score).sum();
    let sharing = if shared.is_empty() { "no square".into() } else { counted(shared.len(), "square") };
    let text = format!("Your plan: {}, land score {score}, {sharing} shared", counted(cells.len(), "city"));
    Some(Finding::new(text).at(*cells.first()?).view(SETTLE))
}

/// An earlier save of the same game may not have found all the planned sites.
fn unseen_plan(survey: &Survey) -> Option<Finding> {
    let count = survey.options.planned.iter().filter(|city| !survey.sees(city.cell)).count();
    let (cities, verb) = (counted(count, "planned city"), agreeing(count, "lies", "lie"));
    (count > 0).then(|| Finding::new(format!("{cities} {verb} on land not yet explored")).view(SETTLE))
}

fn explored(survey: &Survey) -> Option<Finding> {
    let home = survey.world.home()?;
    let seen = Vec::from_iter(SIZE.cells().filter(|&cell| survey.world.is_explored(cell)));
    let sites = seen.iter().filter(|&&cell| survey.ratings[cell].value > 0).count();
    let text = format!("Explored so far: {}, with {}", counted(seen.len(), "square"), counted(sites, "site"));
    Some(Finding::new(text).at(home).view(LAND))
}

/// The one of `cells` that is nearest to the player, or else the first.
fn nearest(survey: &Survey, cells: &[Cell]) -> Option<Cell> {
    let distance = |cell: &Cell| survey.world.home().map(|home| GEOMETRY.distance(home, *cell) as u32);
    cells.iter().copied().min_by_key(distance)
}

fn huts(survey: &Survey) -> Option<Finding> {
    survey.world.home()?;
    let huts: Vec<Cell> = SIZE.cells().filter(|&cell| survey.sees(cell) && survey.has_hut(cell)).collect();
    let hut = nearest(survey, &huts)?;
    let text = format!("Nearest hut: {}, of {} not yet entered", GEOMETRY.coord(hut), huts.len());
    Some(Finding::new(text).at(hut).view(LAND))
}

fn changes(survey: &Survey) -> Option<Finding> {
    let has_changed =
        |&cell: &Cell| survey.sees(cell) && survey.change(cell).is_some_and(|it| it != Change::Same);
    let changed: Vec<Cell> = SIZE.cells().filter(has_changed).collect();
    let (values, differ) =
        (counted(changed.len(), "land value"), agreeing(changed.len(), "differs", "differ"));
    let text = format!("{values} {differ} from what the game stored when it made the world");
    Some(Finding::new(text).at(nearest(survey, &changed)?).view(CHANGES))
}

fn largest_city(survey: &Survey) -> Option<Finding> {
    let city = survey.world.save.as_ref()?.cities.iter().max_by_key(|city| city.size)?;
    let text =
        format!("Largest city: {} of the {}, size {}", city.name, words::civ(survey, city.owner), city.size);
    Some(Finding::new(text).at(city.cell).view(CIVILIZATIONS))
}

pub fn places(survey: &Survey) -> Vec<Place> {
    let cities = survey.world.save.iter().flat_map(|save| &save.cities);
    let real = cities.map(|city| Place::new(&city.name, words::civ(survey, city.owner), city.cell));
    let planned =
        survey.planned().map(|city| Place::planned(&city.name, GEOMETRY.coord(city.cell), city.cell));
    real.chain(planned).collect()
}
