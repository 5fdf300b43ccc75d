//! What the rest of the town means for one cell: walking, buildings in reach, happiness and deer.

use super::layers::{DEER, HAPPINESS, REGION, WORK_AREAS};
use super::{Scene, looks};
use crate::document::words::{counted, listed};
use crate::document::{Explanation, Section};
use crate::games::banished::rules::town::cover::{self, Reach};
use crate::games::banished::rules::town::deer::{self, Hindrance};
use crate::games::banished::town::{Cover, Town};
use crate::grid::Cell;
use crate::input::Keyed;

pub fn explain(explanation: &mut Explanation, scene: &Scene, cell: Cell) {
    walking(explanation.section("On foot").about(&[REGION]), scene, cell);
    happiness(explanation.section("Happiness of a home").sums_to(HAPPINESS), &scene.town, cell);
    for &cover in Cover::ALL {
        counter(explanation, scene, cell, cover);
    }
    work_areas(explanation, scene, cell);
    herd(explanation, &scene.town, cell);
}

fn walking(section: &mut Section, scene: &Scene, cell: Cell) {
    match scene.town.cells[cell].region {
        0 => _ = section.fact("Walkable", "no"),
        region => {
            section.fact("Region", region);
            if let Some(home) = scene.home_region {
                let answer = if region == home { "reachable" } else { "cut off" };
                let verdict = if region == home { "People can walk here" } else { "Cut off from the town" };
                section
                    .verdict(verdict, "")
                    .fact("From the town", answer)
                    .detail(format!("most people are in region {home}"));
            }
        }
    }
}

fn happiness(section: &mut Section, town: &Town, cell: Cell) {
    let (stored, mut sum) = (&town.cells[cell], 0);
    for (cover, amount) in cover::happiness_terms(stored) {
        section.add(looks::cover(cover).1, amount);
        sum += amount;
    }
    let happiness = cover::happiness(stored);
    if happiness != sum {
        section.step("Never below 0", "", happiness);
    }
    section.total("Happiness").detail("with its door here");
    let causes =
        cover::happiness_terms(stored).map(|(cover, amount)| format!("{} {amount:+}", looks::cover(cover).1));
    let causes = Some(listed(causes)).filter(|causes| !causes.is_empty());
    section.verdict(
        format!("A home here gains {happiness} of 5 in happiness"),
        causes.unwrap_or_else(|| "No well, market, tavern, chapel or hospital is in reach".into()),
    );
}

fn reaching(scene: &Scene, cell: Cell, cover: Option<Cover>) -> impl Iterator<Item = &Reach> {
    scene.reaches.iter().filter(move |reach| reach.cover == cover && reach.plot.reaches(cell, reach.radius))
}

fn add_building(section: &mut Section, town: &Town, reach: &Reach) {
    let row = section.add(looks::name(&town.entities[&reach.building]), 1);
    row.detail(format!("radius {}", reach.radius));
    if let Some(plot) = reach.plot.cells(town.cells.size()) {
        row.lights(plot);
    }
}

/// The count is the game's; which buildings make it up is our reckoning, from the stock radii.
fn counter(explanation: &mut Explanation, scene: &Scene, cell: Cell, cover: Cover) {
    let stored = scene.town.cells[cell].cover(cover);
    if stored == 0 {
        return;
    }
    let (layer, title) = looks::cover(cover);
    let (section, mut rest) =
        (explanation.section(format!("{title} in reach")).sums_to(layer), i64::from(stored));
    for reach in reaching(scene, cell, Some(cover)) {
        add_building(section, &scene.town, reach);
        rest -= 1;
    }
    if rest != 0 {
        let (label, why) =
            if rest > 0 { ("Others", "not by the stock radii") } else { ("Not counted", "idle, or modded") };
        section.remainder(label, rest).detail(why);
    }
    section.total("Stored count");
    section.verdict(format!("{title}: {stored} in reach"), "");
}

fn work_areas(explanation: &mut Explanation, scene: &Scene, cell: Cell) {
    if reaching(scene, cell, None).next().is_some() {
        let section = explanation.section("Worked from").sums_to(WORK_AREAS);
        reaching(scene, cell, None).for_each(|reach| add_building(section, &scene.town, reach));
        let names = listed(section.rows.iter().map(|row| &row.label));
        section.verdict(format!("Worked from {}", counted(section.rows.len(), "building")), names);
    }
}

fn herd(explanation: &mut Explanation, town: &Town, cell: Cell) {
    let Some((herd, square)) = deer::herd_at(town, cell) else { return };
    let section = explanation.section("Deer").about(&[DEER]);
    section.fact("In this square", herd.count).lights(square);
    section.fact("Room for", herd.room);
    section.verdict(format!("{} deer in this square", herd.count), format!("It has room for {}", herd.room));
    match deer::hindrance(town, square) {
        Some(Hindrance::Claimed(cell)) => {
            let claim = town.claim(cell).map_or_else(|| "A claim".into(), looks::name);
            section.fact("Kept away by", claim).lights(cell);
        }
        Some(Hindrance::Type(cell)) => {
            section.fact("Kept away by", looks::cell_type(town.cells[cell].kind).label).lights(cell);
        }
        Some(Hindrance::NoGrazing) => _ = section.fact("Kept away by", "No flat land"),
        None => {}
    }
}
