//! Entities, put together from their components.

use std::collections::{BTreeMap, HashMap};

use super::block::{Block, Fields};
use super::damaged;
use super::objects::{Class, Object};
use super::root::Names;
use crate::error::{Error, Result};
use crate::games::banished::name::Name;
use crate::games::banished::town::{Citizen, Entity, EntityId, Growth, Herd, Herds, Plot, Sex, Status};

const MAX_COMPONENTS: usize = 256;
const MAX_MATERIALS: usize = 1 << 16;
const HAS_WORKER: u32 = 0x10_0000;

#[derive(Default)]
pub struct Entities {
    pub by_id: BTreeMap<EntityId, Entity>,
    pub deer: Option<Herds>,
    /// How many objects could not be read, and why the first could not.
    pub unreadable: Option<(usize, Error)>,
}

pub struct Assembly<'a> {
    objects: &'a HashMap<EntityId, Object<'a>>,
    names: &'a Names,
    side: u32,
    /// Bytes of lists and texts that may still be read. Real objects share none, so the state's length is enough.
    allowance: usize,
    entities: Entities,
}

impl<'a> Assembly<'a> {
    pub fn new(
        objects: &'a HashMap<EntityId, Object<'a>>,
        names: &'a Names,
        side: u32,
        state_bytes: usize,
    ) -> Self {
        Self { objects, names, side, allowance: state_bytes, entities: Entities::default() }
    }

    pub fn finish(mut self) -> Result<Entities> {
        let mut found: Vec<_> =
            self.objects.iter().filter(|(_, object)| object.class == Class::Entity).collect();
        found.sort_unstable_by_key(|&(id, _)| id);
        for (&id, object) in found {
            match self.entity(id, object) {
                Ok(entity) => drop(self.entities.by_id.insert(id, entity)),
                Err(error) => self.pass_over(error),
            }
            if self.allowance == 0 {
                return Err(damaged("they overlap one another"));
            }
        }
        Ok(self.entities)
    }

    fn pass_over(&mut self, error: Error) {
        self.entities.unreadable.get_or_insert((0, error)).0 += 1;
    }

    fn charge(&mut self, bytes: usize) {
        self.allowance = self.allowance.saturating_sub(bytes);
    }

    fn entity(&mut self, id: EntityId, object: &Object) -> Result<Entity> {
        let fields = &mut object.body.clone().block()?.fields();
        let template = self.names.read(fields)?;
        let mut entity = Entity {
            id,
            template,
            plot: None,
            is_zone: false,
            status: Status::Built,
            growth: None,
            position: None,
            goods: Vec::new(),
            pile: None,
            citizen: None,
        };
        let components = fields.list("components", MAX_COMPONENTS, Fields::pointer)?;
        self.charge(components.len());
        for component in components.into_iter().filter_map(|id| self.objects.get(&id?)) {
            if self.allowance > 0
                && let Err(error) = self.add(&mut entity, component)
            {
                self.pass_over(error);
            }
        }
        Ok(entity)
    }

    /// A component's first block is common to all, and its last is its own.
    fn add(&mut self, entity: &mut Entity, component: &Object) -> Result<()> {
        let common = component.body.clone().block()?;
        let own = component.body.blocks().last().unwrap_or(common);
        let fields = &mut own.fields();
        match component.class {
            Class::Entity => {}
            Class::Map => entity.plot = Some(plot(fields, self.side)?),
            Class::Zone => entity.is_zone = true,
            Class::StateMachine => entity.status = status(fields.i8()?),
            Class::NaturalResource => {
                entity.growth =
                    Some(Growth { amount: fields.f32()?, has_worker: flags(common)? & HAS_WORKER != 0 });
            }
            Class::Model => {
                let fields = &mut fields.ahead(20);
                entity.position = Some([fields.f32()?, fields.f32()?]);
            }
            Class::Storage => entity.goods = self.goods(fields)?,
            Class::RawMaterial => entity.pile = Some(fields.i32()?),
            Class::Population
                if self.entities.deer.is_none() && entity.template.key() == "populationdeer" =>
            {
                self.entities.deer = Some(herds(fields)?);
            }
            Class::Population => {}
            Class::Citizen => entity.citizen = Some(Box::new(self.citizen(fields, own.version)?)),
        }
        Ok(())
    }

    fn goods(&mut self, fields: &mut Fields) -> Result<Vec<(Name, i64)>> {
        const ENTRY_BYTES: usize = 12;
        self.charge(fields.clone().count(ENTRY_BYTES)? * ENTRY_BYTES);
        let entries = fields.list("materials in one store", MAX_MATERIALS, |fields| {
            let (count, _reserved) = (fields.i32()?, fields.i32()?);
            Ok((self.names.read(fields)?, i64::from(count)))
        })?;
        let mut sums = BTreeMap::new();
        for (material, count) in entries.into_iter().filter(|&(_, count)| count != 0) {
            sums.entry(material.key()).or_insert((material, 0)).1 += count;
        }
        Ok(sums.into_values().filter(|&(_, count)| count != 0).collect())
    }

    fn citizen(&mut self, fields: &mut Fields, version: u32) -> Result<Citizen> {
        let before = fields.position();
        let name = fields.string();
        self.charge(fields.position() - before);
        let (name, sex, age) =
            (name?, if fields.i32()? == 0 { Sex::Female } else { Sex::Male }, fields.f32()?);
        let (health, happiness) = (fields.ahead(16).f32()?, fields.ahead(60).f32()?);
        fields.skip(76)?;
        fields.records::<4>()?;
        let profession = self.names.read(fields)?;
        fields.skip(28 + 4 * version.min(2) as usize)?;
        let home = fields.pointer()?;
        fields.skip(4)?;
        // The spouse and four more.
        for _ in 0..5 {
            fields.pointer()?;
        }
        Ok(Citizen { name, sex, age, health, happiness, profession, home, workplace: fields.pointer()? })
    }
}

/// A common block ends in its flags and a name.
fn flags(common: Block) -> Result<u32> {
    common.fields().ahead(common.payload().len().saturating_sub(8)).u32()
}

fn plot(fields: &mut Fields, side: u32) -> Result<Plot> {
    let mut number = || fields.i16().map(i64::from);
    let (left, from_south, width, height) = (number()?, number()?, number()?, number()?);
    Ok(Plot { left, top: i64::from(side) - from_south - height, width, height, rotation: fields.i32()? })
}

fn status(state: i8) -> Status {
    match state {
        0 | 21 => Status::Planned,
        1 | 8 => Status::Building,
        3..=5 => Status::Removing,
        6 | 7 => Status::Damaged,
        _ => Status::Built,
    }
}

fn herds(fields: &mut Fields) -> Result<Herds> {
    let (_animal, across, _) = (fields.u32()?, fields.u32()?, fields.i32()?);
    let squares = fields.records::<12>()?;
    if across == 0 || squares.len() as u64 != u64::from(across).pow(2) {
        return Err(damaged(format!("the deer have {} squares in rows of {across}", squares.len())));
    }
    let herd = |square: &[u8; 12]| {
        let number = |index: usize| i32::from_le_bytes(square.as_chunks().0[index]);
        Herd { room: number(0), count: number(2) }
    };
    Ok(Herds { across, squares: squares.iter().map(herd).collect() })
}
