//! What changed between two maps, in a few sentences.

use std::collections::HashSet;

use super::Comparison;
use crate::document::words::{agreeing, counted, listed};
use crate::document::{Document, Place, Progress};
use crate::error::Result;

const MOST_NAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The layer that shows it, if one does.
    pub layer: Option<String>,
    pub text: String,
}

/// Places that came and went, then the layers of the views, then facts. Empty if nothing differs.
pub fn changes(before: &Document, after: &Document, progress: &Progress) -> Result<Vec<Change>> {
    Comparison::check(before, after)?;
    let (earlier, later) = (before.places(progress)?, after.places(progress)?);
    let places = [only_in("New", &later, &earlier), only_in("Gone", &earlier, &later)];
    let unplaced = |text| Change { layer: None, text };
    let mut changes: Vec<Change> = places.into_iter().flatten().map(unplaced).collect();

    if let Some((earlier, later)) = before.explored.as_ref().zip(after.explored.as_ref())
        && let count @ 1.. = earlier.values().iter().zip(later.values()).filter(|&(&a, &b)| b && !a).count()
    {
        changes.push(unplaced(format!("Newly explored: {}", counted(count, after.geometry.noun))));
    }

    // The other layers are details of these, and some take long to work out.
    let is_main = |id: &String| after.views.iter().any(|view| view.layers.contains(id));
    for layer in
        after.layers.iter().filter(|it| (it.shown || is_main(&it.id)) && before.layer(&it.id).is_ok())
    {
        progress.check()?;
        let difference = Comparison::new(before, after, &layer.id, progress)?.difference();
        if let count @ 1.. = difference.count {
            let differ = agreeing(count, "differs", "differ");
            let text = format!("{}: {} {differ}", layer.title, counted(count, difference.noun));
            changes.push(Change { layer: Some(layer.id.clone()), text });
        }
    }
    for fact in &after.facts {
        if let Some(old) = before.facts.iter().find(|old| old.id == fact.id && old.value != fact.value) {
            changes.push(unplaced(format!("{}: from {} to {}", fact.title, old.text(), fact.text())));
        }
    }
    Ok(changes)
}

fn only_in(heading: &str, these: &[Place], those: &[Place]) -> Option<String> {
    let known: HashSet<_> = those.iter().map(|place| (&place.name, place.cell)).collect();
    let own = these.iter().filter(|place| !known.contains(&(&place.name, place.cell)));
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for place in own {
        match kinds.iter_mut().find(|(name, _)| *name == place.name) {
            Some((_, count)) => *count += 1,
            None => kinds.push((&place.name, 1)),
        }
    }
    let name =
        |&(name, count): &(&str, usize)| if count > 1 { format!("{name} × {count}") } else { name.into() };
    let others: usize = kinds.iter().skip(MOST_NAMES).map(|(_, count)| count).sum();
    let names = kinds.iter().take(MOST_NAMES).map(name).chain((others > 0).then(|| format!("{others} more")));
    (!kinds.is_empty()).then(|| format!("{heading}: {}", listed(names)))
}
