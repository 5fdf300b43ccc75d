//! What a plan makes better and worse for the houses that were there before it.

use std::cmp::Ordering;

use super::survey::Survey;
use super::walkers::Service;
use crate::games::citybuilder::city::Need;
use crate::input::Keyed;

/// A way in which a house can gain or lose, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Respect {
    Outlook,
    /// Whether it has the desirability that it needs.
    EnoughDesirability,
    Water,
    /// Whether any route of the service passes it.
    Walker(Service),
    Desirability,
}

pub struct Change {
    /// The house's place in the lists of houses with and without the plan.
    pub house: usize,
    pub before: usize,
    pub better: Vec<Respect>,
    pub worse: Vec<Respect>,
}

/// A change for each house that the plan keeps and that gains or loses by it.
pub fn of(survey: &Survey) -> Vec<Change> {
    (0..survey.houses().len()).filter_map(|house| of_house(survey, house)).collect()
}

pub fn of_house(survey: &Survey, house: usize) -> Option<Change> {
    let (saved, new) = (survey.before.as_ref()?, &survey.houses()[house]);
    let before = saved.house_index(new.building.id)?;
    let old = &saved.computed_houses()[before];
    let mut trends = vec![(Respect::Outlook, new.outlook().cmp(&old.outlook()))];
    // With another outlook, the house is held against another level.
    if new.outlook() == old.outlook() {
        let [had, has] = [old, new].map(|house| house.lack_of(Need::Desirability).is_none());
        trends.push((Respect::EnoughDesirability, has.cmp(&had)));
    }
    trends.push((Respect::Water, new.water().cmp(&old.water())));
    if let Some((was, is)) = saved.walkers().zip(survey.walkers()) {
        trends.extend(Service::ALL.iter().map(|&service| {
            let (was_passed, is_passed) = (was.passes(before, service) > 0, is.passes(house, service) > 0);
            (Respect::Walker(service), is_passed.cmp(&was_passed))
        }));
    }
    trends.push((Respect::Desirability, new.desirability.cmp(&old.desirability)));
    let those = |wanted| trends.iter().filter(|(_, trend)| *trend == wanted).map(|&(it, _)| it).collect();
    let change = Change { house, before, better: those(Ordering::Greater), worse: those(Ordering::Less) };
    (!change.better.is_empty() || !change.worse.is_empty()).then_some(change)
}
