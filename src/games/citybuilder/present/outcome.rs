//! What the plan comes to, in words: for one tile, and for the whole city.

use std::collections::BTreeMap;

use super::ids::{HOUSE_CHANGE, PLAN, view};
use super::model::Model;
use super::plan::{built, cleared, frame, lacks_road, lots, refused, why_not};
use super::{buildings, edits, words};
use crate::document::words::{agreeing, counted, listed};
use crate::document::{Action, Effect, Explanation, Finding, PlanChange};
use crate::games::citybuilder::rules::changes::{self, Respect};
use crate::games::citybuilder::rules::levels;
use crate::games::citybuilder::rules::placing::Item;
use crate::games::citybuilder::rules::plan::Work;
use crate::grid::Cell;
use crate::input::title_of;

/// What a house gains or loses: "a prefect", "desirability".
pub fn respect(respect: Respect) -> String {
    match respect {
        Respect::Outlook => "in outlook".into(),
        Respect::EnoughDesirability => "the needed desirability".into(),
        Respect::Water => "water".into(),
        Respect::Walker(service) => words::one(&words::walker(service)),
        Respect::Desirability => "desirability".into(),
    }
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let (city, survey) = (model.city(), &model.survey);
    if !survey.known().play {
        return;
    }
    if let Some((_, item, refusal)) = refused(model).find(|&(at, ..)| at == cell) {
        let verdict = format!("The planned {} cannot stand here", words::lowered(&words::item(city, item)));
        explanation.section("Your plan").about(&[PLAN]).verdict(verdict, why_not(refusal));
        explanation.actions.push(Action::new(
            "Take it out of the plan",
            Effect::Plan(PlanChange { add: Vec::new(), ..edits::clearing(model, [cell]) }),
        ));
    }
    if let Some(house) = survey.house_index_at(cell).filter(|_| survey.before.is_some()) {
        explain_house(explanation, model, cell, house);
    }
    if let Some(building) = buildings::seen_at(city, cell) {
        let label = match (building.is_planned, building.is_house()) {
            (true, _) => "Take it out of the plan",
            (false, true) => "Try without this house",
            (false, false) => "Try without this building",
        };
        explanation.actions.push(Action::new(label, Effect::Plan(edits::removing(model, building))));
    }
    let saved = survey.before.as_ref().map(|before| &before.city);
    let record = |cell| saved?.building_at(cell).map(|building| building.id);
    let clears_it = |at| {
        city.bounds()
            .cell(at)
            .is_some_and(|it| it == cell || (record(cell).is_some() && record(it) == record(cell)))
    };
    let clears =
        model.options.plan.iter().filter(|(_, order)| order.work == Work::Clear && clears_it(order.at));
    let clears: Vec<_> = clears.map(|(edit, _)| edit.clone()).collect();
    if !clears.is_empty() {
        let outcome: String =
            findings(model).iter().skip(1).map(|finding| format!("{}. ", finding.text)).collect();
        explanation
            .section("What your plan does")
            .about(&[PLAN])
            .verdict("Cleared by your plan", outcome.trim());
        explanation
            .actions
            .push(Action::new("Put back what was cleared", Effect::Plan(PlanChange::removing(clears))));
    }
}

fn explain_house(explanation: &mut Explanation, model: &Model, cell: Cell, index: usize) {
    let (survey, house) = (&model.survey, &model.survey.houses()[index]);
    if house.building.is_planned {
        let merges = survey.merges().iter().any(|block| block.contains(cell));
        let verdict =
            if merges { "Can merge with three others" } else { "Is in no block of four that can merge" };
        let best = words::kind(model.city(), levels::allowed_by(house.desirability));
        let reason =
            format!("Its desirability, {}, is enough for {}.", house.desirability, words::one(&best));
        let verdict = if house.building.size == 1 { verdict } else { "Planned" };
        explanation.section("Your plan").about(&[PLAN]).verdict(verdict, reason);
    } else if let Some(change) = changes::of_house(survey, index) {
        let told = |verb: &str, respects: &[Respect]| {
            let things = listed(respects.iter().copied().map(respect));
            (!things.is_empty()).then(|| format!("{verb} {things}"))
        };
        let parts = told("gains", &change.better).into_iter().chain(told("loses", &change.worse));
        let was =
            survey.before.as_ref().map_or(0, |before| before.computed_houses()[change.before].desirability);
        let reason = format!("Desirability {was} without the plan, and {} with it.", house.desirability);
        let verdict = title_of(&parts.collect::<Vec<_>>().join("; "));
        explanation
            .section("What your plan does to it")
            .about(&[PLAN, HOUSE_CHANGE])
            .verdict(verdict, reason);
    }
}

fn roadless(model: &Model) -> Option<Finding> {
    let city = model.city();
    let mut roadless =
        edits::builds(model).filter(|&(edit, item, is_built)| is_built && lacks_road(city, item, edit.at));
    let (edit, item, _) = roadless.next()?;
    let others = match roadless.count() {
        0 => String::new(),
        count => format!(", nor {}", counted(count, "other building")),
    };
    let name = words::lowered(&words::item(city, item));
    Some(
        Finding::new(format!("No road touches the planned {name} at {}{others}", edit.at))
            .at(city.bounds().cell(edit.at)),
    )
}

/// What the plan is, and what gets better and worse by it.
pub fn findings(model: &Model) -> Vec<Finding> {
    let (survey, Some(saved)) = (&model.survey, &model.survey.before) else { return Vec::new() };
    let built = built(model);
    let count = |holds: fn(Item) -> bool| {
        built.iter().filter(|(item, _)| holds(**item)).map(|(_, it)| it.len()).sum()
    };
    let parts: [(usize, &str, &str); 8] = [
        (count(|item| item == Item::VacantLot), "lot", ""),
        (survey.merges().len(), "block", " of four that can merge"),
        (count(|item| matches!(item, Item::Building(_))), "new building", ""),
        (count(|item| matches!(item, Item::Road | Item::Plaza)), "tile", " of road"),
        (count(|item| item == Item::Garden), "garden", ""),
        (count(|item| item == Item::Aqueduct), "tile", " of aqueduct"),
        (cleared(model).len(), "tile", " cleared"),
        (refused(model).count(), "piece", " that cannot be built"),
    ];
    let parts = parts.into_iter().filter(|&(count, ..)| count > 0);
    let parts = listed(parts.map(|(count, noun, rest)| counted(count, noun) + rest));
    let centre = frame(model).map(|it| Cell::new(it.left + it.width / 2, it.top + it.height / 2));
    let mut findings = vec![
        Finding::new(format!("Your plan: {}", if parts.is_empty() { "nothing yet" } else { &parts }))
            .at(centre),
    ];

    let changes = changes::of(survey);
    let razed = saved.houses().iter().filter(|house| survey.house_index(house.building.id).is_none()).count();
    for (heading, is_gain, [one, several]) in
        [("Better", true, ["gains", "gain"]), ("Worse", false, ["loses", "lose"])]
    {
        let mut houses: BTreeMap<Respect, Vec<usize>> = BTreeMap::new();
        for change in &changes {
            let respects = if is_gain { &change.better } else { &change.worse };
            respects.iter().for_each(|&respect| houses.entry(respect).or_default().push(change.house));
        }
        let part = |(&it, houses): (&Respect, &Vec<usize>)| {
            let thing = respect(it);
            format!("{} {} {thing}", counted(houses.len(), "house"), agreeing(houses.len(), one, several))
        };
        let razed = (!is_gain && razed > 0)
            .then(|| format!("{} {} cleared", counted(razed, "house"), agreeing(razed, "is", "are")));
        let parts: Vec<String> = razed.into_iter().chain(houses.iter().map(part)).collect();
        let first =
            houses.values().next().and_then(|houses| model.cell_of(&survey.houses()[houses[0]].building));
        match parts.is_empty() {
            true if saved.houses().is_empty() => {}
            true => findings.push(Finding::new(format!("{heading}: no house {one} anything"))),
            false => findings.push(Finding::new(format!("{heading}: {}", parts.join("; "))).at(first)),
        }
    }
    findings.extend(roadless(model));
    if let (merging, single) = lots(model, &built)
        && let (false, Some(&first)) = (merging.is_empty(), single.first())
    {
        findings.push(Finding::new(format!("{} will not merge", counted(single.len(), "lot"))).at(first));
    }
    findings.into_iter().map(|finding| finding.view(view::PLAN)).collect()
}
