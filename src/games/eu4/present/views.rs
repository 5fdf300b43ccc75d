//! What the map leads with: the players' and modders' questions, and the first answers to them.

use super::ids::*;
use super::model::{Model, heart};
use super::{countries, goal, problems, words};
use crate::document::words::{agreeing, counted, thousands};
use crate::document::{Finding, Icon, Order, Place, Progress, View};
use crate::error::Result;
use crate::games::eu4::geography::Level;
use crate::games::eu4::rules::Origin;
use crate::games::eu4::settings::{GOAL_CONTINENT, GOAL_TERRAIN, METHOD, SAVE};
use crate::games::eu4::world::{Kind, Province};
use crate::grid::{Cell, CellRect};
use crate::input::{Keyed, title_of};

/// A save leads with its own two views.
pub fn all(model: &Model) -> Vec<View> {
    let has_regions = model.world().provinces().any(|province| province.place(Level::Region).is_some());
    let of_map = [
        View::new(TERRAIN_VIEW, "Terrain", "The terrain that the game gives each province.", Icon::Terrain)
            .answer(TERRAIN)
            .layers(&[WASTELAND, RELIEF, BORDERS, STRAITS])
            .table(PROVINCES_TABLE),
        View::new(
            CLOSE_VOTES_VIEW,
            "Close votes",
            "Where a few pixels would give a province another terrain.",
            Icon::Vote,
        )
        .answer(CLOSENESS)
        .layers(&[BORDERS])
        .table(PROVINCES_TABLE)
        .filter("source = automatic and kind = land and runner-up != none")
        .order(Order::Rising("margin"))
        .settings(&[METHOD]),
        View::new(
            PROBLEMS_VIEW,
            "Problems",
            "What is wrong with the map's files, and how to mend it.",
            Icon::Warning,
        )
        .layers(&[OUTLINE, BORDERS, RIVER_COURSES, STRAITS])
        .answer(PROBLEMS)
        .table(PROBLEMS),
        View::new(REGIONS_VIEW, "Areas and regions", "How the provinces are grouped.", Icon::Globe)
            .answer(if has_regions { Level::Region } else { Level::Area }.key())
            .layers(&[RELIEF, BORDERS, AREA_BORDERS, REGION_BORDERS, STRAITS])
            .table(GROUPS_TABLE),
    ];
    let countries = View::new(COUNTRIES_VIEW, "Countries", "Who owns what in a saved game.", Icon::Flag)
        .settings(&[SAVE]);
    let greens = View::new(
        GREENS_VIEW,
        "Eat your Greens",
        "Which provinces the achievement still needs, and who has them.",
        Icon::Trophy,
    )
    .settings(&[SAVE, GOAL_TERRAIN, GOAL_CONTINENT])
    .frame(frame(model, model.goal_provinces()));
    match model.campaign() {
        Some(_) => {
            let greens = greens
                .layers(&[OWNER])
                .answer(HOLDER)
                .layers(&[BORDERS, COUNTRY_BORDERS])
                .table(TARGETS_TABLE);
            let countries =
                countries.answer(OWNER).layers(&[RELIEF, BORDERS, COUNTRY_BORDERS]).table(COUNTRIES_TABLE);
            [greens, countries].into_iter().chain(of_map).collect()
        }
        None => {
            let greens = greens.layers(&[TERRAIN]).answer(GOAL).layers(&[BORDERS]).table(GOAL);
            of_map.into_iter().chain([countries.layers(&[OUTLINE, BORDERS]), greens]).collect()
        }
    }
}

/// The provinces with a margin round them.
fn frame<'a>(model: &Model, provinces: impl Iterator<Item = &'a Province>) -> Option<CellRect> {
    let edges = provinces.map(|it| it.shape.bounds).map(|it| [it.left, it.top, it.right(), it.bottom()]);
    let [left, top, right, bottom] =
        edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    let margin = (right - left).max(bottom - top) / 20 + 8;
    let corner = Cell::new(left.saturating_sub(margin), top.saturating_sub(margin));
    Some(
        CellRect::new(corner, right + margin - corner.x, bottom + margin - corner.y)
            .intersection(model.world().size().rect()),
    )
}

pub fn findings(model: &Model, _: &Progress) -> Result<Vec<Finding>> {
    let mut findings = match model.campaign() {
        Some(_) => [goal::findings(model), Vec::from_iter(largest_country(model))].concat(),
        None => problems::findings(model),
    };
    findings.extend(terrain(model));
    findings.extend(closest_vote(model));
    findings.extend(model.campaign().is_none().then(|| goal::findings(model)).into_iter().flatten());
    Ok(findings)
}

fn terrain(model: &Model) -> Option<Finding> {
    let land = Vec::from_iter(model.world().provinces().filter(|province| province.kind == Kind::Land));
    let overridden = land.iter().filter(|province| model.origin(province) == Origin::Override).count();
    let overridden = format!("{} {}", thousands(overridden as i64), agreeing(overridden, "is", "are"));
    let text = format!(
        "Of {}, {overridden} overridden and pixels decide the rest",
        counted(land.len(), "land province")
    );
    (!land.is_empty()).then(|| Finding::new(text).view(TERRAIN_VIEW))
}

fn closest_vote(model: &Model) -> Option<Finding> {
    let world = model.world();
    let contested = |it: &&Province| model.imposed(it).is_none() && model.vote(it).ranking.len() > 1;
    let land = world.provinces().filter(|province| province.kind == Kind::Land);
    let province = land.filter(contested).min_by_key(|province| model.vote(province).margin())?;
    let vote = model.vote(province);
    let [first, second] = [0, 1].map(|place| {
        format!("{} {}", words::terrain(world, vote.terrain_at(place)).to_lowercase(), vote.votes_at(place))
    });
    let text = format!("Closest vote: {}, {first} to {second}", province.title());
    Some(Finding::new(text).at(province.shape.anchor).view(CLOSE_VOTES_VIEW))
}

fn largest_country(model: &Model) -> Option<Finding> {
    let (tag, provinces) =
        countries::lands(model).into_iter().max_by_key(|(_, provinces)| provinces.len())?;
    let text = format!(
        "Largest country: {}, with {}",
        words::country(model, tag),
        counted(provinces.len(), "province")
    );
    Some(Finding::new(text).at(heart(&provinces).0).view(COUNTRIES_VIEW))
}

pub fn places(model: &Model) -> Vec<Place> {
    let world = model.world();
    let lands = countries::lands(model).into_iter();
    let mut places = Vec::from_iter(lands.map(|(tag, provinces)| {
        Place::new(words::country(model, tag), format!("Country, {tag}"), heart(&provinces).0)
    }));
    for level in Level::NAMED {
        places.extend(world.members(level).into_iter().map(|(group, provinces)| {
            Place::new(words::group(world, group), title_of(level.key()), heart(&provinces).0)
        }));
    }
    places
}
