//! Finding the objects' bodies.
//!
//! There is no table of objects: a body lies wherever its object is first pointed to, hundreds deep inside
//! other bodies. So we look for the mark of a block just after a pointer, and need know no class to do it.

use std::collections::HashMap;

use memchr::memmem;

use super::block::{Block, Fields, OPENING, POINTER_BYTES, within};
use crate::error::Result;
use crate::games::banished::town::EntityId;

/// Of the classes that we read. A Small map has tens of thousands.
const MAX_OBJECTS: usize = 900_000;

/// The classes that we read. A class's id is the CRC-32 of its name in UTF-16.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Entity,
    Map,
    Zone,
    StateMachine,
    NaturalResource,
    Model,
    Storage,
    RawMaterial,
    Population,
    Citizen,
}

impl Class {
    fn of_id(id: u32) -> Option<Self> {
        Some(match id {
            0x41E5_9F7E => Self::Entity,
            0xF0DB_0FC9 => Self::Map,
            0xE226_705C => Self::Zone,
            0xA99E_E838 => Self::StateMachine,
            0x8262_F9EC => Self::NaturalResource,
            0xB092_37E4 => Self::Model,
            0xC954_3626 => Self::Storage,
            0xAA68_7BE4 => Self::RawMaterial,
            0xEDDD_0738 => Self::Population,
            0xA12C_0894 => Self::Citizen,
            _ => return None,
        })
    }
}

pub struct Object<'a> {
    pub class: Class,
    pub body: Fields<'a>,
}

/// The first body of each object whose class we read.
pub fn index<'a>(blocks: &[Block<'a>]) -> Result<HashMap<EntityId, Object<'a>>> {
    let (mut objects, marks) = (HashMap::new(), memmem::Finder::new(&OPENING));
    for block in blocks {
        let (payload, mut from) = (block.payload(), POINTER_BYTES);
        while let Some(found) = payload.get(from..).and_then(|rest| marks.find(rest)) {
            let at = from + found;
            // Marks may overlap: one class's id ends in the byte that they are made of.
            from = at + 1;
            let (Some((id, class)), body) = (pointer_before(&payload[..at]), block.fields().ahead(at)) else {
                continue;
            };
            if body.blocks().next().is_some() {
                objects.entry(id).or_insert(Object { class, body });
                within(objects.len(), MAX_OBJECTS, &"objects")?;
            }
        }
    }
    Ok(objects)
}

fn pointer_before(bytes: &[u8]) -> Option<(EntityId, Class)> {
    let [1, ref words @ ..] = *bytes.last_chunk::<POINTER_BYTES>()? else { return None };
    let &[index, _tag, class] = words.as_chunks().0 else { return None };
    let class = Class::of_id(u32::from_le_bytes(class))?;
    Some((EntityId(i32::from_le_bytes(index)), class))
}
