//! A `.sav` file as a [`Town`].

mod block;
mod container;
mod entities;
mod lzf;
mod map;
mod objects;
mod records;
mod root;

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::games::banished::town::{Date, Founding, Town};
use crate::input::Files;
use block::Block;
use container::Container;
use entities::Assembly;

const ADVICE: &str = "The file is incomplete or damaged. Copy it again, or open another save of the town.";

/// Many games use the extension, so only the first bytes count.
pub fn is_one(head: &[u8]) -> bool {
    container::version(head).is_some()
}

/// The map must be whole. Any other part that cannot be read is left out, with a warning.
pub fn read(files: &Files, path: &Path) -> Result<(Town, Vec<Diagnostic>)> {
    let mut warnings = Warnings(Vec::new());
    let (container_version, mods, state) = {
        let file = files.read(path, container::MAX_FILE_BYTES)?;
        let container = Container::new(&file)?;
        let mods = container::expand(container.label).and_then(|label| records::mods(&label));
        let mods = warnings.unless_damaged("the list of mods", mods).unwrap_or_default();
        (container.version, mods, needed("the packed state", container::expand(container.state))?)
    };
    let (names, founding, blocks) = needed("the expanded state", root::read(&state))?;
    let (heights, surface) = needed("the terrain block", map::terrain(blocks.terrain))?;
    let (side, size) = (heights.side(), heights.size());
    let cells = needed("the block of cells", map::cells(blocks.cells, size))?;
    let objects = needed("the objects", objects::index(&blocks.with_objects))?;
    let entities = needed("the objects", Assembly::new(&objects, &names, side, state.len()).finish())?;
    if let Some((count, error)) = entities.unreadable {
        warnings.add(format_args!("{count} of the objects"), &error);
    }
    let town = Town {
        container_version,
        mods,
        founding,
        heights: Arc::new(heights),
        surface,
        cells,
        entities: entities.by_id,
        deer: entities.deer,
        ledger: warnings.unless_damaged("the town's stock", records::ledger(blocks.town)).flatten(),
        date: warnings.optional("the date", blocks.calendar, records::date),
        fahrenheit: blocks.weather.and_then(|weather| records::fahrenheit(weather).ok()),
        events: warnings
            .optional("the events", blocks.events, |log| records::events(log, side))
            .unwrap_or_default(),
        minimap: warnings.optional("the minimap", blocks.minimap, |minimap| map::minimap(minimap, size)),
    };
    Ok((town, warnings.0.into_iter().map(|warning| warning.in_file(path)).collect()))
}

/// Enough to tell saves apart, without their maps and objects.
pub fn summary(files: &Files, path: &Path) -> Result<(Founding, Option<Date>)> {
    let state = container::expand(Container::new(&files.read(path, container::MAX_FILE_BYTES)?)?.state)?;
    let (_, founding, blocks) = root::read(&state)?;
    Ok((founding, blocks.calendar.and_then(|calendar| records::date(calendar).ok())))
}

fn damaged(cause: impl Display) -> Error {
    Error::invalid(cause).hint(ADVICE)
}

/// Says in which part an error arose.
fn needed<T>(part: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| Error::new(error.kind(), format!("{part}: {}", error.cause())).hint(ADVICE))
}

struct Warnings(Vec<Diagnostic>);

impl Warnings {
    fn add(&mut self, part: impl Display, error: &Error) {
        self.0.push(Diagnostic::warning(format!("Could not read {part}: {}.", error.cause())));
    }

    fn unless_damaged<T>(&mut self, part: &str, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.add(part, error)).ok()
    }

    fn optional<T>(
        &mut self,
        part: &str,
        block: Option<Block>,
        read: impl Fn(Block) -> Result<T>,
    ) -> Option<T> {
        self.unless_damaged(part, read(block?))
    }
}
