//! Why a house does not evolve: on the map, in the inspector, and summed up for the city.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ids::{DESIRABILITY, DESIRABILITY_COMPUTED, HOUSE_DESIRABILITY, LACKS, OUTLOOK, view};
use super::model::{DETAILS, Model, overlay};
use super::{buildings, desirability, edits, icons, land, palette, words};
use crate::document::words::{agreeing, counted, listed};
use crate::document::{
    Action, Builder, Category, Colour, Drawing, Effect, Explanation, Finding, Icon, LayerData, Mark,
    Prominence, Section,
};
use crate::games::citybuilder::city::{Building, BuildingType, City, Game, Need};
use crate::games::citybuilder::rules::desirability::{Cause, Term};
use crate::games::citybuilder::rules::houses::{self, House, Outlook, Prospect, Requirement};
use crate::games::citybuilder::rules::levels;
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

pub fn add_layers(document: &mut Builder<Model>) {
    let (known, has_buildings) = (document.model.survey.known(), document.model.has_buildings());
    if known.desirability && has_buildings {
        let about = "What each house goes by: its best tile, with the bonuses for water and height.";
        let layer = overlay(document, [HOUSE_DESIRABILITY, "Desirability of houses", about], |model| {
            desirability::signed(model, |cell| {
                model.survey.house_at(cell).map_or(0, |it| it.desirability.into())
            })
        });
        layer.group = DETAILS;
    }
    if known.play && has_buildings {
        let about = "Whether each house will evolve, with an icon for what it lacks first.";
        overlay(document, [OUTLOOK, "Outlook of houses", about], outlooks);
        overlay(
            document,
            [LACKS, "What houses lack first", "Each house in the colour of what it lacks first."],
            lacks,
        );
    }
}

/// Draws each house that has a category in its colour, with the icon and the name that `label` gives.
pub fn by_house(
    model: &Model,
    categories: Vec<Category>,
    category: impl Fn(usize, &House) -> Option<usize>,
    label: impl Fn(&House, usize) -> (Icon, String),
) -> LayerData {
    let houses = model.survey.houses();
    let chosen: Vec<_> = houses.iter().enumerate().map(|(index, house)| category(index, house)).collect();
    let mark = |(house, &chosen): (&House, &Option<usize>)| {
        let (icon, name) = label(house, chosen?);
        Some(buildings::mark(model.city(), &house.building, categories[chosen?].colour, icon, name))
    };
    let marks = houses.iter().zip(&chosen).filter_map(mark).collect();
    let data = model.some_tiles(categories, |cell| chosen[model.survey.house_index_at(cell)?]);
    data.drawing(Drawing::MarksOnly).marks(marks)
}

fn first_lack(house: &House) -> Option<Need> {
    house.lacks().next().map(|lack| lack.need)
}

fn lack_label(house: &House, _: usize) -> (Icon, String) {
    match (first_lack(house), house.outlook()) {
        (Some(need), _) => (icons::of_need(need), format!("Needs {}", words::need(need))),
        (_, Some(Outlook::Evolves)) => (Icon::Rising, String::new()),
        (_, Some(Outlook::Top)) => (Icon::Star, String::new()),
        _ => (Icon::VacantLot, String::new()),
    }
}

fn outlooks(model: &Model) -> LayerData {
    let category = |&outlook: &Outlook| {
        let (colour, label) = match outlook {
            Outlook::Devolves => (palette::BAD, "About to devolve"),
            Outlook::Stays => (palette::MIDDLING, "Stuck"),
            Outlook::Evolves => (palette::GOOD, "About to evolve"),
            Outlook::Top => (palette::BEST, "At the top"),
            Outlook::Empty => (palette::NEUTRAL, "Empty"),
        };
        Category::new(outlook.key(), colour).label(label)
    };
    by_house(
        model,
        Outlook::ALL.iter().map(category).collect(),
        |_, it| Some(it.outlook()?.index()),
        lack_label,
    )
}

fn lacks(model: &Model) -> LayerData {
    let category =
        |&need: &Need| Category::new(need.key(), Colour::distinct(need.index())).symbol(icons::of_need(need));
    by_house(
        model,
        Need::ALL.iter().map(category).collect(),
        |_, it| Some(first_lack(it)?.index()),
        lack_label,
    )
}

/// "pottery, and 4 more desirability"; empty if it lacks nothing.
pub fn wants(game: Game, house: &House) -> String {
    let others = house.lacks().filter(|lack| lack.need != Need::Desirability);
    let others = listed(others.map(|lack| words::lack(game, lack)));
    match house.lack_of(Need::Desirability).map(|lack| words::lack(game, lack)) {
        None => others,
        Some(desirability) if others.is_empty() => desirability,
        Some(desirability) => format!("{others}, and {desirability}"),
    }
}

/// What takes desirability from the house's best tile, the worst first.
fn drags(model: &Model, house: &House) -> Vec<Term> {
    let mut terms =
        house.best_cell.map_or_else(Vec::new, |cell| model.survey.sources().breakdown(cell).terms);
    terms.retain(|term| term.amount < 0);
    terms.sort_by_key(|term| term.amount);
    terms
}

/// The building behind the term, unless it is a house: those are not moved, they evolve.
fn movable<'a>(city: &'a City, term: &Term) -> Option<&'a Building> {
    let Cause::Building(index) = term.source.cause else { return None };
    Some(&city.buildings[index]).filter(|building| !building.is_house())
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let Some(house) = model.survey.house_at(cell) else { return };
    let drags = drags(model, house);
    if let Some(prospect) = &house.prospect {
        explain_outlook(explanation, model, house, prospect, &drags);
    }
    explain_drags(explanation, model, house, &drags);
    explain_desirability(explanation, model, house);
}

fn explain_outlook(
    explanation: &mut Explanation,
    model: &Model,
    house: &House,
    prospect: &Prospect,
    drags: &[Term],
) {
    let (city, kind) = (model.city(), house.building.kind);
    let level = |kind: BuildingType| words::one(&words::kind(city, kind));
    let (wants, next) = (wants(city.game(), house), level(kind.next()));
    let (title, verdict, mut reason) = match prospect.outlook {
        Outlook::Devolves => (
            format!("To stay {}", level(kind)),
            format!("Needs {wants}."),
            "Without that, it is about to devolve.".into(),
        ),
        Outlook::Stays => {
            (format!("To become {next}"), format!("Needs {wants}."), format!("Then it becomes {next}."))
        }
        Outlook::Evolves => {
            (format!("To become {next}"), "About to evolve.".into(), format!("It has all that {next} needs."))
        }
        Outlook::Top => {
            (format!("To stay {}", level(kind)), "Lacks nothing.".into(), "No house rises higher.".into())
        }
        Outlook::Empty => {
            let best = level(levels::allowed_by(house.desirability));
            let reason = format!("Its desirability, {}, is enough for {best}.", house.desirability);
            ("Outlook".into(), "Nobody lives here.".into(), reason)
        }
    };
    let worst = drags.iter().find(|term| movable(city, term).is_some());
    if let Some(shortfall) = house.lack_of(Need::Desirability).map(Requirement::shortfall) {
        if let Some(term) = worst {
            let name = words::lowered(&words::cause(city, term.source.cause));
            reason += &format!(" The {name} at {} takes {} away.", term.source.footprint.at, -term.amount);
        }
        if worst.is_none_or(|term| -term.amount < shortfall) {
            reason += " Gardens, plazas and statues nearby add desirability.";
        }
    }
    let section = explanation.section(title).about(&[OUTLOOK, LACKS]).verdict(verdict, reason);
    let (met, unmet): (Vec<Requirement>, _) = prospect.requirements.iter().partition(|it| it.is_met());
    unmet.into_iter().chain(met).for_each(|requirement| add_requirement(section, requirement));
    if house.lack_of(Need::Room).is_some() && city.game() == Game::Caesar3 {
        for cell in houses::in_the_way(city, &house.building).unwrap_or_default() {
            let name = buildings::seen_at(city, cell).map(|building| words::building(city, building));
            section.fact("In the way", name.unwrap_or_else(|| land::name(city, cell))).lights(cell);
        }
    }
    if prospect.outlook != Outlook::Empty {
        section.note(match city.game() {
            Game::Pharaoh => {
                "These are the numbers of Normal difficulty. The others move desirability by up to 5 and \
                 entertainment by up to 15, and players can edit them all."
            }
            _ => "These are the game's standard numbers, which players can edit.",
        });
    }
    if city.game() == Game::Pharaoh && kind.0 >= 27 {
        section.note("Estates also need a second luxury, which is not tested here.");
    }
}

fn add_requirement(section: &mut Section, requirement @ Requirement { need, has, wants }: Requirement) {
    let is_amount = matches!(need, Need::Desirability | Need::Entertainment) || wants > 1;
    let value = match (need, requirement.is_met()) {
        (Need::Water, false) if has == 1 => "only a well's".into(),
        (_, _) if is_amount && need != Need::Water => format!("{has}, needs {wants}"),
        (_, true) => "has it".into(),
        (_, false) => "lacks it".into(),
    };
    let row = section.fact(title_of(need.key()), value).icon(icons::of_need(need));
    row.strong = !requirement.is_met();
    row.swatch(if requirement.is_met() { palette::GOOD } else { palette::BAD });
}

fn explain_drags(explanation: &mut Explanation, model: &Model, house: &House, drags: &[Term]) {
    if drags.is_empty() {
        return;
    }
    let (city, is_short) = (model.city(), house.lack_of(Need::Desirability).is_some());
    let section = explanation.section("What drags it down");
    match is_short {
        true => section.about(&[OUTLOOK, LACKS]),
        false => section.prominence(Prominence::Inspector),
    };
    drags.iter().for_each(|term| desirability::add_term(section, city, term));
    if !is_short {
        return;
    }
    let outline = |term: &Term| Mark::Area {
        cells: desirability::footprint(city, term.source).cells(city.bounds()).collect(),
        colour: palette::BAD,
    };
    explanation.marks.extend(drags.iter().map(outline));
    let trials = drags.iter().filter_map(|term| {
        let label = format!("Try without {}", desirability::source(city, term));
        Some(Action::new(label, Effect::Plan(edits::removing(model, movable(city, term)?))))
    });
    explanation.actions.extend(trials.take(3));
}

fn explain_desirability(explanation: &mut Explanation, model: &Model, house: &House) {
    let section = explanation.section("The house's desirability").sums_to(HOUSE_DESIRABILITY);
    section.about(&[if model.survey.stored().is_some() { DESIRABILITY } else { DESIRABILITY_COMPUTED }]);
    section.add("Its best tile", house.best_tile).cells = house.best_cell.map(Into::into);
    let mut reason = format!("Its best tile has {}", house.best_tile);
    for (label, cause, bonus) in
        [("Beside water", "the water", house.water_bonus), ("High ground", "its height", house.height_bonus)]
    {
        if bonus != 0 {
            section.add(label, bonus);
            reason += &format!(", and {cause} adds {bonus}");
        }
    }
    if house.desirability != house.sum() {
        section.remainder("Not explained", house.desirability - house.sum());
    }
    section.total("Desirability");
    section.verdict(format!("Desirability {} for this house", house.desirability), reason + ".");
}

/// The houses of one outlook by what they lack first, the largest group first.
fn by_first_lack(model: &Model, outlook: Outlook) -> Vec<(Need, Vec<&House>)> {
    let mut groups: BTreeMap<Need, Vec<&House>> = BTreeMap::new();
    for house in model.survey.houses().iter().filter(|house| house.outlook() == Some(outlook)) {
        first_lack(house).into_iter().for_each(|need| groups.entry(need).or_default().push(house));
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, houses)| Reverse(houses.len()));
    groups
}

/// "55 houses wait: 40 for pottery, 12 for food and 3 for other things", at the first of them.
fn summed_up(
    model: &Model,
    outlook: Outlook,
    opening: impl Fn(usize) -> String,
    joint: &str,
) -> Option<Finding> {
    const NAMED: usize = 3;
    let groups = by_first_lack(model, outlook);
    let count = |groups: &[(Need, Vec<&House>)]| groups.iter().map(|(_, houses)| houses.len()).sum::<usize>();
    let (named, rest) = groups.split_at(groups.len().min(NAMED));
    let parts = named.iter().map(|(need, houses)| {
        let have_some = houses.iter().all(|house| house.lack_of(*need).is_some_and(|lack| lack.has > 0));
        let what = if have_some { words::more_of(*need) } else { words::need(*need) };
        format!("{} {joint} {what}", houses.len())
    });
    let rest = (!rest.is_empty()).then(|| format!("{} {joint} other things", count(rest)));
    let text = format!("{}: {}", opening(count(&groups)), listed(parts.chain(rest)));
    Some(Finding::new(text).at(model.cell_of(&groups.first()?.1[0].building)).view(view::HOUSES))
}

pub fn waiting(model: &Model) -> Option<Finding> {
    let opening = |count| format!("{} {}", counted(count, "house"), agreeing(count, "waits", "wait"));
    summed_up(model, Outlook::Stays, opening, "for")
}

pub fn devolving(model: &Model) -> Option<Finding> {
    let opening =
        |count| format!("{} {} about to devolve", counted(count, "house"), agreeing(count, "is", "are"));
    summed_up(model, Outlook::Devolves, opening, "for lack of")
}

/// The building whose going would do most for the houses that lack desirability.
pub fn culprit(model: &Model) -> Option<Finding> {
    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
    struct Relief {
        /// The houses that would then have enough.
        freed: usize,
        points: i32,
        houses: usize,
    }
    let city = model.city();
    let mut reliefs: BTreeMap<u32, (&Building, Relief)> = BTreeMap::new();
    for house in model.survey.houses() {
        let Some(shortfall) = house.lack_of(Need::Desirability).map(Requirement::shortfall) else { continue };
        for term in drags(model, house) {
            let Some(building) = movable(city, &term) else { continue };
            let (_, relief) = reliefs.entry(building.id).or_insert((building, Relief::default()));
            relief.freed += usize::from(-term.amount >= shortfall);
            relief.points += shortfall.min(-term.amount);
            relief.houses += 1;
        }
    }
    let (building, relief) = reliefs.into_values().min_by_key(|&(_, relief)| Reverse(relief))?;
    let name = format!("the {} at {}", words::lowered(&words::building(city, building)), building.at);
    let dragged = format!("drags down {} short of desirability", counted(relief.houses, "house"));
    let text = match relief.freed {
        0 => format!("Most of all, {name} {dragged}. Moving it is not enough: add gardens or statues too"),
        freed => format!("Move {name}: it {dragged}, and {freed} would then have enough"),
    };
    Some(Finding::new(text).at(model.cell_of(building)).view(view::HOUSES))
}
