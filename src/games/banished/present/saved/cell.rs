//! Why a building can or cannot go on one cell of a save, and what is there.

use super::layers::{BUILDING, NATURAL_TYPE, SITE, STALE};
use super::{Scene, looks, surroundings};
use crate::document::{Explanation, Prominence, Section};
use crate::games::banished::ground::NaturalType;
use crate::games::banished::present::ground::{self, CELL_TYPE, HEIGHT, LAND, SLOPE};
use crate::games::banished::present::palette;
use crate::games::banished::rules::site::{Site, is_stale};
use crate::games::banished::town::{CellType, Citizen, Entity, Road, Status, Town};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// Of goods and of people; the tables have them all.
const MOST_LISTED: usize = 12;

pub fn explain(scene: &Scene, cell: Cell) -> Explanation {
    let town = &scene.town;
    let (verdict, ground) = (scene.planner.site(cell), town.heights.ground(cell));
    let mut explanation = Explanation::new(headline(scene, cell));
    let (answer, reason) = answer(town, cell, verdict);
    let section =
        explanation.section("Can I build here?").about(&[SITE, BUILDING, LAND]).verdict(answer, reason);
    reasons(section, scene, cell, verdict);
    scene.planner.explain(&mut explanation, cell);
    let today = ground::explain_type(&mut explanation, "Today's ground", &ground);
    if scene.landscape.is_pit(cell) {
        today.note("A pit is as low as water, but it is dry.");
    }
    // Beside the pointer, the limits matter only where the ground is the reason or the subject.
    if !matches!(verdict, Site::Rough | Site::StaleType | Site::OvergrownRough) {
        today.about(&[NATURAL_TYPE, CELL_TYPE, STALE, HEIGHT, SLOPE]);
    }
    if let Some(building) = town.claim(cell) {
        contents(&mut explanation, town, building);
    }
    let here = scene.people_at.get(&cell).into_iter().flatten();
    let here = here.filter_map(|id| town.entities.get(id)?.citizen.as_deref());
    list_people(&mut explanation, "Standing here", here, Prominence::Hover);
    surroundings::explain(&mut explanation, scene, cell);
    ground::explain_height(&mut explanation, &ground);
    in_the_file(explanation.in_the_file(), town, cell);
    explanation
}

fn in_the_file(section: &mut Section, town: &Town, cell: Cell) {
    let (stored, side) = (&town.cells[cell], town.heights.side());
    section.fact("Cell number", (side - 1 - cell.y) * side + cell.x).detail("rows count from the south");
    section.fact("Cover counters", stored.counters.map(|count| count.to_string()).join(" "));
    section.fact("Footprints", stored.footprints).detail("a new building needs 0");
    for (label, object) in [("Claim", stored.claim), ("Occupant", stored.occupant)] {
        section.fact(label, object.map_or("none".into(), |id| format!("object {}", id.0)));
    }
}

fn headline(Scene { town, landscape, .. }: &Scene, cell: Cell) -> String {
    match (town.claim(cell).or(town.occupant(cell)), town.cells[cell].road) {
        (Some(entity), _) => looks::name(entity),
        (None, Road::None) => landscape.name(cell).into(),
        (None, road) => looks::road(road).label,
    }
}

/// Whether a building can go on the cell, and why.
fn answer(town: &Town, cell: Cell, verdict: Site) -> (&'static str, String) {
    let stored = &town.cells[cell];
    let kind = stored.kind.key().replace('-', " ");
    let name = |entity: Option<&Entity>, otherwise: &str| {
        entity.map_or_else(|| otherwise.into(), |entity| looks::name(entity).to_lowercase())
    };
    let reason = match verdict {
        Site::Free => "It is free".into(),
        Site::Overgrown => format!("Workers clear the {} first", name(town.occupant(cell), &kind)),
        Site::OvergrownRough => {
            format!("But only until workers clear the {}", name(town.occupant(cell), &kind))
        }
        Site::Unknown => return ("Not known", "Tilescope does not know this type of cell".into()),
        Site::Taken => format!("Taken by the {}", name(town.claim(cell), &kind)),
        Site::RoadStrip => format!("The road strip of the {}", name(holder(town, cell), "building")),
        Site::Road if stored.kind.natural().is_some() || stored.kind == CellType::Obstacle => {
            "Set aside for a road".into()
        }
        Site::StaleType => format!("Flat now, but still stored as {kind}"),
        Site::Rough if !is_stale(town, cell) => {
            format!("The ground is {}", ground::why_rough(&town.heights.ground(cell)))
        }
        Site::High => "A mountain".into(),
        Site::Road | Site::Rough | Site::Water => title_of(stored.kind.key()),
    };
    (if verdict.takes_a_building() { "Can build here" } else { "Cannot build here" }, reason)
}

/// The building in whose strip of road the cell lies. That is part of its plot, but not of its claim.
fn holder(town: &Town, cell: Cell) -> Option<&Entity> {
    let size = town.cells.size();
    let mut buildings = town.buildings().take_while(|_| town.cells[cell].footprints > 0);
    buildings
        .find(|(_, plot)| plot.cells(size).is_some_and(|plot| plot.contains(cell)))
        .map(|(building, _)| building)
}

fn reasons(section: &mut Section, Scene { town, landscape, .. }: &Scene, cell: Cell, verdict: Site) {
    let (stored, natural) = (&town.cells[cell], town.heights.ground(cell).natural_type());
    let kind = looks::cell_type(stored.kind);
    section.fact("Stored type", kind.label).swatch(kind.colour);
    match landscape.is_pit(cell) {
        true => section.fact("Ground today", "Pit").swatch(palette::PIT),
        false => section.fact("Ground today", title_of(natural.key())).swatch(palette::natural(natural)),
    };
    match (town.claim(cell), holder(town, cell)) {
        (Some(claim), _) => describe(section, "Claimed by", town, claim),
        (None, Some(holder)) => describe(section, "Road strip of", town, holder),
        (None, None) => _ = section.fact("Claimed by", "nothing"),
    }
    match town.occupant(cell) {
        Some(occupant) => describe(section, "Occupant", town, occupant),
        None => _ = section.fact("Occupant", "none"),
    }
    if stored.road != Road::None {
        section.fact("Road", looks::road(stored.road).label);
    }
    let answer = looks::site(verdict);
    section.fact("Answer", answer.label).swatch(answer.colour).strong();
    if is_stale(town, cell) {
        section.note(
            "The game obeys the stored type, and does not renew it when the ground beside it is levelled.",
        );
    } else if verdict == Site::OvergrownRough && natural == NaturalType::Rough {
        section.note("Cleared without a building on it, the cell turns rough.");
    }
}

fn describe(section: &mut Section, label: &str, town: &Town, entity: &Entity) {
    let row = section.fact(label, looks::name(entity));
    if let Some(plot) = entity.plot.and_then(|plot| plot.cells(town.cells.size())) {
        row.lights(plot);
    }
    match (entity.growth, entity.pile) {
        (Some(growth), _) => {
            let worker = if growth.has_worker { ", a worker is coming" } else { "" };
            row.detail(format!("growth {:.1}{worker}", growth.amount))
        }
        (None, Some(count)) => row.detail(format!("a pile of {count}")),
        (None, None) => row.detail(match entity.status {
            Status::Built => "",
            Status::Planned => "planned",
            Status::Building => "being built",
            Status::Removing => "being removed",
            Status::Damaged => "damaged",
        }),
    };
}

fn contents(explanation: &mut Explanation, town: &Town, building: &Entity) {
    let mut goods: Vec<_> = building.goods.iter().collect();
    goods.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    if !goods.is_empty() {
        let section = explanation.section("In store").prominence(Prominence::Inspector);
        for (material, count) in goods.iter().take(MOST_LISTED) {
            section.fact(material.title(), count);
        }
        note_rest(section, goods.len());
    }
    let citizens = || town.citizens().map(|(_, citizen)| citizen);
    let id = Some(building.id);
    list_people(
        explanation,
        "Living here",
        citizens().filter(|citizen| citizen.home == id),
        Prominence::Inspector,
    );
    list_people(
        explanation,
        "Working here",
        citizens().filter(|citizen| citizen.workplace == id),
        Prominence::Inspector,
    );
}

fn list_people<'a>(
    explanation: &mut Explanation,
    title: &str,
    people: impl Iterator<Item = &'a Citizen>,
    prominence: Prominence,
) {
    let people: Vec<_> = people.collect();
    if people.is_empty() {
        return;
    }
    let section = explanation.section(title).prominence(prominence);
    for citizen in people.iter().take(MOST_LISTED) {
        let calling = if citizen.is_child() { "child".into() } else { citizen.profession.member() };
        section.fact(&citizen.name, calling).detail(format!("aged {}", citizen.shown_age()));
    }
    note_rest(section, people.len());
}

fn note_rest(section: &mut Section, count: usize) {
    if count > MOST_LISTED {
        section.note(format!("And {} more.", count - MOST_LISTED));
    }
}
