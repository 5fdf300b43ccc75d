//! Entities and their components, written where they are first pointed to.

use super::stream::Stream;

/// An entity. Its id is its place among the town's things.
#[derive(Clone)]
pub struct Thing {
    pub template: String,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub enum Part {
    /// The south-west corner, counted from the south, the size and the rotation.
    Map([i16; 4], i32),
    Zone,
    State(u8),
    Growth(f32),
    /// East and north of the map's centre.
    Model(f32, f32),
    Storage(Vec<(&'static str, i32)>),
    Pile(i32),
    /// The squares in a row, and the count of each from the south-west.
    Deer(i32, Vec<i32>),
    Citizen(Person),
    /// A component of any class, with any fields.
    Other(&'static str, Vec<u8>),
}

#[derive(Clone)]
pub struct Person {
    pub name: &'static str,
    pub is_male: bool,
    pub age: f32,
    pub profession: &'static str,
    pub home: Option<usize>,
    pub workplace: Option<usize>,
}

impl Part {
    fn class(&self) -> &'static str {
        match self {
            Self::Map(..) => "MapComponent",
            Self::Zone => "ZoneComponent",
            Self::State(_) => "StateMachineComponent",
            Self::Growth(_) => "NaturalResourceComponent",
            Self::Model(..) => "ModelComponent",
            Self::Storage(_) => "StorageComponent",
            Self::Pile(_) => "RawMaterialComponent",
            Self::Deer(..) => "PopulationComponent",
            Self::Citizen(_) => "CitizenComponent",
            Self::Other(class, _) => class,
        }
    }
}

pub fn pointer<'s>(out: &'s mut Stream, things: &[Thing], id: Option<usize>) -> &'s mut Stream {
    let Some(id) = id else { return out.zeros(1) };
    let parts: Vec<_> = things[id].parts.iter().zip((things.len() + 16 * id) as i32..).collect();
    out.pointer(id as i32, "ComponentEntity", |out| {
        out.block(0, |out| {
            out.name(&things[id].template).list(&parts, |out, &(part, index)| {
                out.pointer(index, part.class(), |out| {
                    out.block(0, |out| pointer(out, things, Some(id)).ints(&[0, -1]));
                    out.block(3, |out| fields(out, things, part))
                })
            });
            out.ints(&[0])
        })
    })
}

fn fields<'s>(out: &'s mut Stream, things: &[Thing], part: &Part) -> &'s mut Stream {
    match part {
        Part::Map(plot, rotation) => out.shorts(plot).ints(&[*rotation]),
        Part::Zone => out,
        Part::State(state) => out.raw(&[*state]),
        Part::Growth(amount) => out.float(*amount),
        Part::Model(x, y) => out.zeros(20).float(*x).float(*y).float(0.0),
        Part::Storage(goods) => out.list(goods, |out, (material, count)| {
            out.ints(&[*count, 0]).name(&format!("Template\\RawMaterial{material}.rsc:resource"))
        }),
        Part::Pile(count) => out.ints(&[*count]),
        Part::Deer(across, counts) => {
            out.ints(&[-1, *across, 0]).list(counts, |out, count| out.ints(&[2, 0, *count]))
        }
        Part::Citizen(person) => {
            out.string(person.name).ints(&[person.is_male.into()]).float(person.age);
            out.zeros(16).float(7.5).zeros(40).float(9.0).zeros(12).ints(&[2, 11, 12]);
            out.name(&format!("Game\\Profession\\Profession.rsc:{}", person.profession)).zeros(36);
            pointer(out, things, person.home).zeros(4 + 5);
            pointer(out, things, person.workplace).zeros(9)
        }
        Part::Other(_, bytes) => out.raw(bytes),
    }
}
