//! Trying another terrain on a province, and the lines that would make it so in terrain.txt.

use std::collections::BTreeMap;

use super::words;
use crate::document::{Action, Choice, Editable, Effect};
use crate::games::eu4::rules::Survey;
use crate::games::eu4::settings::TERRAIN_FIELD;
use crate::games::eu4::terrain::Terrain;
use crate::games::eu4::world::Province;
use crate::grid::Cell;
use crate::input::text::printable;

pub fn editables(survey: &Survey, cell: Cell) -> Vec<Editable> {
    let world = survey.world();
    let editable = |province| Editable {
        field: TERRAIN_FIELD,
        current: world.terrains.key(survey.terrain(province)).into(),
        choices: world.terrains.categories.iter().map(|category| Choice::of_key(&category.key)).collect(),
    };
    world.province_at(cell).map(editable).into_iter().collect()
}

/// A button for the lines of all edits, if there are any.
pub fn copy_action(survey: &Survey) -> Option<Action> {
    let world = survey.world();
    let mut by_terrain = BTreeMap::<Terrain, String>::new();
    for (&id, &terrain) in &survey.options.edits {
        let lines = by_terrain.entry(terrain).or_insert_with(|| {
            let category = &world.terrains[terrain];
            let place = words::place(world, category.line);
            format!("# Paste into the terrain_override list of {} ({place}):\n", category.name)
        });
        lines.push_str(&line(survey, world.province(id)?, terrain));
    }
    let text: String = by_terrain.into_values().collect();
    (!text.is_empty()).then(|| Action::new("Copy lines for terrain.txt", Effect::Copy(text)))
}

/// The id, with the entries that it must lose: the first in the file would win over the new one.
fn line(survey: &Survey, province: &Province, terrain: Terrain) -> String {
    let mut line = format!("{} # {}", province.id, printable(province.title()));
    for rival in survey.overrides(province).iter().filter(|entry| entry.terrain != terrain) {
        line += &format!(
            "; remove it from {} on line {}",
            survey.world().terrains[rival.terrain].name,
            rival.line
        );
    }
    line + "\n"
}
