//! The head of the state: the names of resources, the choices of the New Game dialog, and where the rest is.

use std::collections::HashMap;

use super::block::{Block, Fields, POINTER_BYTES, within};
use super::{damaged, map};
use crate::error::Result;
use crate::games::banished::name::Name;
use crate::games::banished::town::Founding;

const MAX_NAMES: usize = 500_000;
const MAX_PATH_BYTES: usize = 1024;
const RANDOM_STATE_BYTES: usize = 2500;
const NO_DISASTERS: u32 = 0xF0;

/// The resource that each id stands for in this save.
pub struct Names(HashMap<u32, Name>);

impl Names {
    fn new(block: Block) -> Result<Self> {
        let names = block.fields().list("names of resources", MAX_NAMES, |fields| {
            let (id, path) = (fields.u32()?, fields.string()?);
            within(path.len(), MAX_PATH_BYTES, &"bytes in the name of a resource")?;
            Ok((id, Name::new(&path)))
        })?;
        Ok(Self(names.into_iter().filter(|&(id, _)| id != u32::MAX).collect()))
    }

    pub fn read(&self, fields: &mut Fields) -> Result<Name> {
        Ok(self.0.get(&fields.u32()?).cloned().unwrap_or_default())
    }
}

/// The blocks that we read. They have no tags, and are known by their place beside the terrain.
pub struct Blocks<'a> {
    pub terrain: Block<'a>,
    pub town: Block<'a>,
    pub cells: Block<'a>,
    /// Those in which an object's body may lie.
    pub with_objects: Vec<Block<'a>>,
    pub calendar: Option<Block<'a>>,
    pub events: Option<Block<'a>>,
    pub weather: Option<Block<'a>>,
    pub minimap: Option<Block<'a>>,
}

/// Whatever follows the root block is left alone: open engines keep their own data there.
pub fn read(state: &[u8]) -> Result<(Names, Founding, Blocks<'_>)> {
    let root = Fields::at(state, 0).block()?;
    let fields = &mut root.fields();
    let names = Names::new(fields.block()?)?;
    let _object_slots = fields.block()?;
    let (climate, start, terrain) = (names.read(fields)?, names.read(fields)?, names.read(fields)?);
    let (seed, _size_position) = (fields.u32()?, fields.i32()?);
    let flags = if root.version >= 1 { fields.u32()? } else { 0 };
    let tutorial = if root.version >= 3 { fields.i32()?.try_into().ok() } else { None };
    fields.skip(RANDOM_STATE_BYTES)?;
    let (name, _goal_reached) = (fields.string()?, fields.u8()?);
    // The goal's body cannot be told from the blocks after it, so it stays among them.
    if fields.u8()? != 0 {
        fields.skip(POINTER_BYTES - 1)?;
    }
    let has_disasters = flags & NO_DISASTERS != NO_DISASTERS;
    let founding = Founding { name, seed, terrain, climate, start, has_disasters, tutorial };
    Ok((names, founding, blocks(&fields.blocks().collect::<Vec<_>>(), root.version)?))
}

fn blocks<'a>(run: &[Block<'a>], version: u32) -> Result<Blocks<'a>> {
    let from_entities =
        run.iter().position(map::is_terrain).and_then(|terrain| run.get(terrain.checked_sub(1)?..));
    let Some(&[entities, terrain, town, cells, ref rest @ ..]) = from_entities else {
        return Err(damaged("the blocks of the terrain, the town and the map are not there"));
    };
    let mut rest = rest.iter().copied();
    Ok(Blocks {
        terrain,
        town,
        cells,
        // The next two hold the jobs and the tools.
        with_objects: [entities, town, cells].into_iter().chain(rest.by_ref().take(2)).collect(),
        calendar: rest.next(),
        events: if version >= 2 { rest.next() } else { None },
        weather: rest.next(),
        minimap: rest.next(),
    })
}
