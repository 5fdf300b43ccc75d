//! Opening a map together with the plan that belongs to its world, and with no other.

use super::worlds::{Worlds, edits, without_kept};
use crate::document::{Document, Plan, Progress, Settings};
use crate::error::Result;
use crate::game::Cache;
use crate::games;
use crate::input::{Files, Source};

/// How often a map is opened to find out which parts of a refused plan still fit.
const MOST_TRIES: usize = 40;

pub struct Opened {
    pub document: Document,
    /// What `document` was opened with.
    pub settings: Settings,
    /// A sentence on the parts of the plan that do not fit this file. They stay stored.
    pub left_out: Option<String>,
}

/// For a first opening, or one that replaces `previous`, which was opened with `settings`.
pub fn open_in_world(
    worlds: &Worlds,
    source: &Source,
    settings: &Settings,
    previous: Option<&Document>,
    progress: &Progress,
    cache: &Cache,
) -> Result<Opened> {
    let open = |settings: Settings| -> Result<Opened> {
        let document = games::open_with(source, &settings, Files::default(), progress, cache)?;
        Ok(Opened { document, settings, left_out: None })
    };
    let is_same_world = |opened: &Opened| previous.is_some_and(|old| old.world == opened.document.world);
    let bare = previous.map_or_else(|| settings.clone(), |old| without_kept(settings, old));
    if bare != *settings
        && let Some(opened) = open(settings.clone()).ok().filter(is_same_world)
    {
        return Ok(opened);
    }
    let plain = open(bare)?;
    let wanted = if is_same_world(&plain) {
        settings.clone()
    } else {
        worlds.restore(&plain.document, &plain.settings)
    };
    if wanted == plain.settings {
        return Ok(plain);
    }
    open(wanted.clone()).or_else(|refusal| {
        let fitted = what_fits(plain, &wanted, open);
        progress.check()?;
        let left_out = Some(format!("Part of your plan does not fit this file: {}", refusal.cause()));
        Ok(Opened { left_out, ..fitted })
    })
}

/// Adds the `wanted` settings one at a time, and the plan by halves.
fn what_fits(mut best: Opened, wanted: &Settings, open: impl Fn(Settings) -> Result<Opened>) -> Opened {
    let has_own_plan = best.settings.text(Plan::SETTING).is_some();
    let mut try_adding = |id: &str, value: String| {
        let mut settings = best.settings.clone();
        settings.put(id, Some(value));
        settings == best.settings || open(settings).map(|opened| best = opened).is_ok()
    };
    for (id, value) in wanted.iter().filter(|&(id, _)| id != Plan::SETTING) {
        try_adding(id, value.to_owned());
    }
    let plan = if has_own_plan { Vec::new() } else { edits(wanted) };
    let (mut fitting, mut waiting) = (Vec::new(), vec![plan.as_slice()]);
    for _ in 0..MOST_TRIES {
        let Some(part) = waiting.pop().filter(|part| !part.is_empty()) else { break };
        if try_adding(Plan::SETTING, [&fitting[..], part].concat().join(";")) {
            fitting.extend_from_slice(part);
        } else if part.len() > 1 {
            let (first, second) = part.split_at(part.len() / 2);
            waiting.extend([second, first]);
        }
    }
    best
}
