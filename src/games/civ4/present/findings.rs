//! The first answers to the players' questions.

use std::cmp::Reverse;

use super::balance::PoorPlots;
use super::ids::{BALANCE_VIEW, BORDERS_VIEW, DOTMAP_VIEW, ONE_START_VIEW, STARTS_VIEW};
use super::subject::Subject;
use super::words;
use crate::document::words::{agreeing, counted, listed, thousands};
use crate::document::{Finding, Progress};
use crate::error::Result;
use crate::games::civ4::rules::{Player, Share, Strategic, Trace, Wish};
use crate::games::civ4::world::{Format, StartSource};
use crate::input::Keyed;

type Find = fn(&Subject) -> Option<Finding>;

pub fn all(subject: &Subject, _: &Progress) -> Result<Vec<Finding>> {
    let order: &[Find] = match subject.world().header.format {
        Format::Save => {
            &[plan, best_site, traces, empire, least_potential, poorest_site, steps, largest_city]
        }
        Format::WorldBuilder => {
            &[poorest_site, least_potential, plan, steps, farthest_strategic, largest_city, best_site]
        }
    };
    Ok(order.iter().filter_map(|find| find(subject)).collect())
}

fn at_start(subject: &Subject, player: &Player, text: String, view: &'static str) -> Finding {
    Finding::new(text).at(subject.cell(player.start.at)).view(view)
}

/// Nothing unless there are starts to compare.
fn shares(subject: &Subject) -> Option<impl Iterator<Item = (&Player, &Share)> + Clone> {
    let (study, players) = (&subject.study, &subject.study.setup.players);
    (players.len() > 1).then(|| players.iter().zip(&study.balance().shares).filter(|it| study.competes(it.0)))
}

fn poorest_site(subject: &Subject) -> Option<Finding> {
    let study = &subject.study;
    let best = study.best_site().filter(|_| study.setup.players.len() > 1)?;
    let mut poorest = study.poorest(|player| study.competes(player));
    poorest.sort_by_key(|(_, standing)| standing.quality);
    let Some(&(player, standing)) = poorest.first() else {
        return Some(
            Finding::new("The starts' own sites are even: all are within 5% of the best").view(BALANCE_VIEW),
        );
    };
    let (named, others) = poorest.split_at(if poorest.len() > 4 { 3 } else { poorest.len() });
    let others = (!others.is_empty()).then(|| format!("{} more", others.len()));
    let names = listed(named.iter().map(|(player, _)| words::player(&player.start)).chain(others));
    let share = 100 * standing.quality / best.quality.max(1);
    let mut text = format!(
        "Poorest {}: {names}, with {share}% of the best site quality",
        agreeing(poorest.len(), "site", "sites")
    );
    let flaws = study.flaws(standing);
    if !flaws.is_empty() {
        text += &format!(", for {}", listed(flaws.iter().take(2).map(|&(flaw, _)| words::handicap(flaw))));
    }
    if let Some(poor) = PoorPlots::of(subject, player, standing) {
        text += &format!(" ({})", poor.words(subject));
    }
    Some(at_start(subject, player, text, BALANCE_VIEW))
}

fn least_potential(subject: &Subject) -> Option<Finding> {
    let shares = shares(subject)?;
    let (player, least) = shares.clone().min_by_key(|(_, share)| share.potential)?;
    let (_, most) = shares.max_by_key(|(_, share)| share.potential)?;
    if 100 * least.potential >= 95 * most.potential {
        return Some(
            Finding::new("The land that each start reaches first is even, within 5%").view(BALANCE_VIEW),
        );
    }
    let text = format!(
        "Least to grow into: {}, with potential {} against the best's {}: {} against {}, {} against {}",
        words::player(&player.start),
        thousands(least.potential),
        thousands(most.potential),
        counted(least.land, "land plot"),
        thousands(most.land),
        counted(least.food_bonuses, "food bonus"),
        most.food_bonuses,
    );
    Some(at_start(subject, player, text, BALANCE_VIEW))
}

/// The start that is farthest from having any of copper, horses and iron, unless all have one at hand.
fn farthest_strategic(subject: &Subject) -> Option<Finding> {
    let nearest = |share: &Share| {
        Strategic::ALL.iter().filter_map(|&kind| Some((share.strategic[kind.index()]?, kind))).min()
    };
    let mut shares = shares(subject)?.map(|(player, share)| (player, nearest(share)));
    let (player, found) =
        shares.clone().min_by_key(|(_, found)| Reverse(found.map_or(u32::MAX, |it| it.0)))?;
    shares.find(|(_, found)| found.is_some())?;
    let name = words::player(&player.start);
    let text = match found {
        Some((..=2, _)) => return None,
        Some((walk, kind)) => {
            format!(
                "Farthest from copper, horse or iron: {name}, {} from {}",
                counted(walk, "move"),
                kind.key()
            )
        }
        None => format!("{name} can walk to no copper, horse or iron"),
    };
    Some(at_start(subject, player, text, BALANCE_VIEW))
}

fn steps(subject: &Subject) -> Option<Finding> {
    let player = subject.focus().filter(|_| subject.has_steps())?;
    let (changes, course) = (&subject.study.record().changes, subject.study.course(player));
    let own = changes.iter().filter(|change| change.player == player.start.player).count();
    let outcome = match (course.first()?.value, course.last()?.value) {
        (before, after) if before == after => format!("stay {before}"),
        (before, after) => format!("go from {before} to {after}"),
    };
    let text = format!(
        "The nine steps would make {}, {own} of them for {}, whose site value would {outcome}",
        counted(changes.len(), "change"),
        words::player(&player.start),
    );
    Some(at_start(subject, player, text, ONE_START_VIEW))
}

fn traces(subject: &Subject) -> Option<Finding> {
    let is_real =
        |it: &&Player| subject.world().header.is_normalized() && it.start.source == StartSource::Player;
    let player = subject.focus().filter(is_real)?;
    let found = Trace::ALL.iter().filter(|trace| trace.is_at(&subject.study.original, player.start.at));
    let name = words::player(&player.start);
    let text = match listed(found.map(|&trace| words::trace(trace).deed)) {
        deeds if deeds.is_empty() => {
            format!("The game's steps left no trace at the start of {name}, which proves nothing")
        }
        deeds => format!("At the start of {name}, the game probably {deeds}"),
    };
    Some(at_start(subject, player, text, STARTS_VIEW))
}

fn plan(subject: &Subject) -> Option<Finding> {
    let dotmap = subject.dotmap();
    let first = *dotmap.planned.first()?;
    let mut shared: Vec<_> = dotmap.planned.iter().flat_map(|&at| dotmap.prospect(at).shared).collect();
    shared.sort_unstable();
    shared.dedup();
    let mut text = format!(
        "Your dotmap: {}, {} shared",
        counted(dotmap.planned.len(), "city"),
        counted(shared.len(), "plot")
    );
    let barred: Vec<_> = dotmap.planned.iter().copied().filter(|&at| dotmap.refusal(at).is_some()).collect();
    if !barred.is_empty() {
        text += &format!("; the game would not allow {}", listed(&barred));
    }
    Some(Finding::new(text).at(subject.cell(barred.first().copied().unwrap_or(first))).view(DOTMAP_VIEW))
}

fn best_site(subject: &Subject) -> Option<Finding> {
    let wish = Wish { cities: 1, ..subject.options.wish };
    let near = if wish.reach.is_some() && subject.outlook().viewer.is_some() { " near home" } else { "" };
    let Some(&(at, potential)) = subject.dotmap().suggest(wish).first() else {
        return Some(Finding::new(format!("No site is open{near}")).view(DOTMAP_VIEW));
    };
    let bonuses = words::bonuses(&subject.study.board.rules, &subject.dotmap().prospect(at).bonuses);
    let text = format!("Best open site{near}: {at}, with potential {potential} and {bonuses}");
    Some(Finding::new(text).at(subject.cell(at)).view(DOTMAP_VIEW))
}

fn empire(subject: &Subject) -> Option<Finding> {
    let (player, play) = (subject.outlook().viewer.as_ref()?.player, subject.play());
    let chief = play.cities_of(player).max_by_key(|city| (city.is_capital, city.size))?;
    let (cities, people) =
        (counted(play.cities_of(player).count(), "city"), counted(play.population_of(player), "citizen"));
    let text = format!("{} has {cities} with {people}", subject.name(player));
    Some(Finding::new(text).at(subject.cell(chief.at)).view(BORDERS_VIEW))
}

fn largest_city(subject: &Subject) -> Option<Finding> {
    let city = subject.cities().min_by_key(|city| Reverse(city.size))?;
    let text =
        format!("Largest city: {} of {}, size {}", words::city(city), subject.name(city.owner), city.size);
    Some(Finding::new(text).at(subject.cell(city.at)).view(BORDERS_VIEW))
}
