//! The game as it stands: borders, cities, improvements, signs and present yields.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::ids::{CITIES, IMPROVEMENT, OWNER, ROUTE, SIGNS, YIELDS_NOW};
use super::subject::Subject;
use super::{palette, words};
use crate::document::{
    Builder, Category, Colour, Document, Drawing, Explanation, Glyph, Icon, LayerData, Mark, Numbers, Order,
    PlaceKind, Prominence, Ramp, Rows, Scale,
};
use crate::games::civ4::play::{City, Seat};
use crate::games::civ4::ruleset::Yields;
use crate::games::civ4::world::Format;
use crate::grid::Coord;
use crate::input::title_of;

fn owner_of(subject: &Subject, at: Coord) -> Option<usize> {
    subject.state(at).owner.map(usize::from)
}

fn by_player(subject: &Subject, player: impl Fn(Coord) -> Option<usize>, glyph: Option<Glyph>) -> LayerData {
    let players: Vec<usize> = subject.players().collect();
    let category = |&player: &usize| Category {
        symbol: glyph.clone().map(Into::into),
        ..Category::new(player.to_string(), subject.colour(player)).label(subject.name(player))
    };
    subject.or_none(|at| players.binary_search(&player(at)?).ok(), players.iter().map(category))
}

pub fn owner(subject: &Subject) -> LayerData {
    by_player(subject, |at| owner_of(subject, at), None).drawing(Drawing::Territory)
}

pub fn cities(subject: &Subject) -> LayerData {
    let mut cities: Vec<&City> = subject.cities().collect();
    // Where names would collide, the earlier one is shown.
    cities.sort_by_key(|city| Reverse((city.is_capital, city.size)));
    let mark = |city: &City| Mark::Place {
        cell: subject.cell(city.at),
        kind: PlaceKind::City { size: city.size as u32, capital: city.is_capital },
        name: city.name.clone(),
        colour: Some(subject.colour(city.owner)),
    };
    let owner = |at| subject.play().city_at(at).map(|city| city.owner);
    let layer = by_player(subject, owner, Some(Glyph::Icon(Icon::City)));
    layer.drawing(Drawing::MarksOnly).marks(cities.into_iter().map(mark).collect())
}

pub fn crosses(subject: &Subject) -> LayerData {
    let (shape, mut owners, mut marks) = (subject.shape(), BTreeMap::new(), Vec::new());
    for city in subject.cities() {
        shape.cross(city.at).for_each(|at| _ = owners.entry(at).or_insert(city.owner));
        let cells = shape.cross(city.at).map(|at| shape.cell(at)).collect();
        marks.push(Mark::Area { cells, colour: Colour::WHITE.with_alpha(130) });
    }
    by_player(subject, |at| owners.get(&at).copied(), Some(Glyph::Frame))
        .drawing(Drawing::MarksOnly)
        .marks(marks)
}

pub fn city_size(subject: &Subject) -> LayerData {
    let size = |at| subject.play().city_at(at).map_or(0, |city| city.size);
    subject.per_plot(size, Numbers::new(Ramp::Inferno).blank(0).unit("citizens")).drawing(Drawing::Scores)
}

/// A hut goes when its plot is flooded.
fn improvement_of(subject: &Subject, at: Coord) -> Option<u16> {
    let is_lost = subject.world().plots[subject.shape().index(at)].hut && !subject.study.board[at].hut;
    subject.state(at).improvement.filter(|_| !is_lost)
}

fn works(
    subject: &Subject,
    keys: &BTreeMap<u16, String>,
    number: impl Fn(Coord) -> Option<u16>,
    category: fn(&str) -> Category,
) -> LayerData {
    let numbers: Vec<u16> = keys.keys().copied().collect();
    subject.or_none(|at| numbers.binary_search(&number(at)?).ok(), keys.values().map(|key| category(key)))
}

pub fn improvement(subject: &Subject) -> LayerData {
    works(subject, &subject.play().improvements, |at| improvement_of(subject, at), palette::improvement)
}

pub fn route(subject: &Subject) -> LayerData {
    works(subject, &subject.play().routes, |at| subject.state(at).route, palette::route)
}

pub fn explored(subject: &Subject) -> LayerData {
    let categories = vec![
        Category::new("0", palette::FOG).label("Unexplored"),
        Category::new("1", Colour::CLEAR).label("Explored"),
    ];
    subject.per_plot(|at| subject.outlook().has_explored(at), categories)
}

pub fn seen_bonus(subject: &Subject) -> LayerData {
    let (board, outlook) = (&subject.study.board, subject.outlook());
    let seen = |at: Coord| board[at].bonus.filter(|&id| outlook.has_explored(at) && outlook.sees(id));
    subject.or_none(|at| seen(at).map(|id| id.0.into()), board.rules.bonuses.iter().map(palette::bonus))
}

/// A rival's plot yields for the bonuses that he sees, so it would give them away.
fn yields_of(subject: &Subject, at: Coord) -> Option<Yields> {
    let team = |player| subject.play().seat(player).map(|seat| seat.team);
    let own_team = subject.outlook().viewer.as_ref().map(|seat| seat.team);
    let is_secret =
        subject.outlook().is_strict && owner_of(subject, at).is_some_and(|it| team(it) != own_team);
    (subject.world().header.format == Format::Save && !is_secret).then_some(subject.state(at).yields)
}

pub fn yields_now(subject: &Subject, part: fn(Yields) -> i32, unit: &'static str) -> LayerData {
    subject.per_some_plots(
        |at| yields_of(subject, at).map(part),
        Numbers::new(Ramp::Viridis).blank(0).unit(unit),
    )
}

pub fn signs(subject: &Subject) -> LayerData {
    let plots: HashSet<Coord> = subject.signs().map(|sign| sign.at).collect();
    let marks = subject.signs().map(|sign| Mark::Place {
        cell: subject.cell(sign.at),
        kind: PlaceKind::Sign,
        name: sign.text.clone(),
        colour: sign.player.map(|player| subject.colour(player)),
    });
    let layer = subject
        .per_plot(|at| plots.contains(&at), Scale::flag("Sign", palette::SIGN, Some(Icon::Sign.into())));
    layer.drawing(Drawing::MarksOnly).marks(marks.collect())
}

pub fn add_tables(document: &mut Builder<Subject>) {
    let tables = [
        document
            .table("cities", "Cities", "Every city, with its owner and size.", city_rows)
            .order(Order::Falling("size")),
        document
            .table("players", "Players", "What each player has now.", player_rows)
            .order(Order::Falling("population")),
        document.table(
            "signs",
            "Signs",
            "The signs on the map. One without a player is for everyone.",
            sign_rows,
        ),
    ];
    document.tables.extend(tables);
}

fn city_rows(subject: &Subject) -> Rows {
    Rows::of(subject.cities())
        .xy(&subject.shape().geometry(), |it| subject.cell(it.at))
        .text("name", |it| it.name.as_str())
        .number("owner", |it| it.owner)
        .names(subject.player_names())
        .number("size", |it| it.size)
        .flag("capital", |it| it.is_capital)
        .finish()
}

fn sign_rows(subject: &Subject) -> Rows {
    Rows::of((1_usize..).zip(subject.signs()))
        .number("order", |it| it.0)
        .xy(&subject.shape().geometry(), |it| subject.cell(it.1.at))
        .number("player", |it| it.1.player)
        .names(subject.player_names())
        .text("text", |it| it.1.text.as_str())
        .finish()
}

fn land_of(subject: &Subject, seat: &Seat) -> usize {
    let plots = subject.world().plots.iter().zip(&subject.play().plots);
    plots
        .filter(|(plot, state)| state.owner.map(usize::from) == Some(seat.player) && !plot.is_water())
        .count()
}

fn player_rows(subject: &Subject) -> Rows {
    let play = subject.play();
    Rows::of(play.seats.iter().filter(|seat| seat.has_record))
        .at(|it| it.home.map(|home| subject.cell(home)))
        .number("player", |it| it.player)
        .names(subject.player_names())
        .number("team", |it| it.team)
        .flag("human", |it| it.is_human)
        .flag("alive", |it| it.is_alive)
        .number("cities", |it| play.cities_of(it.player).count())
        .number("population", |it| play.population_of(it.player))
        .number("land", |it| land_of(subject, it))
        .number("techs", |it| it.techs.as_ref().map(|techs| techs.count))
        .number("home-x", |it| it.home.map(|home| home.x))
        .number("home-y", |it| it.home.map(|home| home.y))
        .flag("stale", |it| it.is_stale)
        .titled("Began elsewhere")
        .finish()
}

pub fn add_facts(document: &mut Document, subject: &Subject) {
    let play = subject.play();
    document.add_fact("cities", "Cities", play.cities.len());
    document.add_fact("signs", "Signs", subject.signs().count());
    let Some(viewer) = &subject.outlook().viewer else { return };
    document.add_fact("viewer", "Playing as", viewer.player);
    if subject.world().header.format == Format::Save {
        document.add_fact("own-cities", "Your cities", play.cities_of(viewer.player).count());
        document.add_fact("own-population", "Your citizens", play.population_of(viewer.player));
        document.add_fact("own-land", "Your land plots", land_of(subject, viewer));
        let explored = subject.shape().plots().filter(|&at| subject.outlook().has_explored(at)).count();
        document.add_fact("explored-plots", "Plots explored", explored);
    }
}

pub fn describe(explanation: &mut Explanation, subject: &Subject, at: Coord) {
    let (play, owner, yields) = (subject.play(), owner_of(subject, at), yields_of(subject, at));
    let improvement = improvement_of(subject, at).and_then(|number| play.improvements.get(&number));
    let route = subject.state(at).route.and_then(|number| play.routes.get(&number));
    let signs: Vec<_> = subject.signs().filter(|sign| sign.at == at).collect();
    if owner.is_none() && yields.is_none() && improvement.or(route).is_none() && signs.is_empty() {
        return;
    }
    let verdict = match (play.city_at(at), owner) {
        (Some(city), _) => {
            let rank = if city.is_capital { "capital" } else { "city" };
            let size = if city.size > 0 { format!(", size {}", city.size) } else { String::new() };
            format!("{}{size}: {rank} of {}", words::city(city), subject.name(city.owner))
        }
        (None, Some(owner)) => format!("Within the borders of {}", subject.name(owner)),
        (None, None) => "Nobody's".into(),
    };
    let built = improvement.into_iter().chain(route).map(|key| words::name(key));
    let reason: Vec<String> =
        built.chain(yields.map(|it| format!("now {}", words::yields(it, false)))).collect();
    let section = explanation.section("As it stands").prominence(Prominence::Inspector);
    section.about(&[OWNER, CITIES, IMPROVEMENT, ROUTE, SIGNS]).verdict(verdict, title_of(&reason.join(", ")));
    if let Some(owner) = owner {
        section.fact("Owner", subject.name(owner)).swatch(subject.colour(owner));
    }
    for (label, key) in [("Improvement", improvement), ("Route", route)] {
        key.into_iter().for_each(|key| _ = section.fact(label, title_of(key)));
    }
    for sign in signs {
        let whose = sign.player.map_or("everyone".into(), |player| subject.name(player));
        section.fact("Sign", &sign.text).detail(format!("for {whose}")).icon(Icon::Sign);
    }
    if let Some(yields) = yields {
        section.about(&YIELDS_NOW).fact("Yields now", words::yields(yields, false));
        if owner.is_none() && subject.study.board[at].bonus.is_some() {
            section.note("The save leaves the bonus out of the yields of a plot that nobody owns.");
        }
    }
}
