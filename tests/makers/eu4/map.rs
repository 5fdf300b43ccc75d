//! A map in memory, and its files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use tilescope::grid::{Grid, Size};

use super::bmp::{self, Form};
use crate::makers::Made;

// Indices of terrain.bmp.
pub const GRASS: u8 = 0;
pub const HILLS: u8 = 1;
pub const DESERT: u8 = 3;
pub const MEADOW: u8 = 4;
pub const MOUNTAIN: u8 = 6;
pub const MARSH: u8 = 9;
pub const FIELDS: u8 = 10;
pub const FOREST: u8 = 12;
pub const OCEAN: u8 = 15;
pub const SNOW: u8 = 16;
pub const SHALLOWS: u8 = 17;
pub const SAVANNAH: u8 = 20;
pub const DRYLANDS: u8 = 22;
pub const BEACH: u8 = 35;
// Indices of trees.bmp.
pub const BIRCH: u8 = 2;
pub const PINE: u8 = 3;
pub const OAK: u8 = 5;
pub const PALM: u8 = 12;
pub const LIANA: u8 = 13;
// Indices of rivers.bmp.
pub const SOURCE: u8 = 0;
pub const BROOK: u8 = 3;
pub const RIVER: u8 = 5;
pub const SEA: u8 = 254;
pub const NO_RIVER: u8 = 255;

/// A category's key, colour, ground indices, tree indices and movement cost. The first two are water.
type Category = (&'static str, u32, &'static [u8], &'static [u8], f32);

const CATEGORIES: [Category; 16] = [
    ("ocean", 0xFFFFFF, &[OCEAN], &[], 1.0),
    ("inland_ocean", 0x4080D0, &[SHALLOWS], &[], 1.0),
    ("glacier", 0xE8EEF0, &[], &[], 1.3),
    ("farmlands", 0xC9DD6B, &[FIELDS], &[], 1.1),
    ("forest", 0x2A6340, &[FOREST], &[PINE], 1.3),
    ("hills", 0x93AD8B, &[HILLS], &[], 1.4),
    ("woods", 0x4B9147, &[255], &[BIRCH, OAK], 1.1),
    ("mountain", 0x86593F, &[MOUNTAIN, SNOW], &[], 1.5),
    ("grasslands", 0x8BC860, &[GRASS, MEADOW], &[], 1.0),
    ("jungle", 0x1E8563, &[254], &[LIANA], 1.5),
    ("marsh", 0x5CB8A6, &[MARSH], &[], 1.3),
    ("desert", 0xF0E2A0, &[DESERT], &[PALM], 1.1),
    ("coastline", 0x8CCBD6, &[BEACH], &[], 1.0),
    ("drylands", 0xDDAA73, &[DRYLANDS], &[], 1.0),
    ("savannah", 0xE2C552, &[SAVANNAH], &[], 1.0),
    ("steppe", 0xB9BE7A, &[], &[], 1.0),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Land,
    Sea,
    Lake,
    Wasteland,
}

#[derive(Clone, Default)]
pub struct Province {
    pub name: String,
    pub kind: Kind,
    pub continent: &'static str,
    pub area: String,
    pub overrides: Vec<&'static str>,
    /// The lists of climate.txt that it is in.
    pub climates: Vec<&'static str>,
}

pub struct Map {
    /// The province with id 1 comes first.
    pub provinces: Vec<Province>,
    pub ids: Grid<u16>,
    pub ground: Grid<u8>,
    pub rivers: Grid<u8>,
    pub trees: Grid<u8>,
}

/// No two ids share a colour, as the factor is odd.
pub fn colour(id: u16) -> u32 {
    u32::from(id).wrapping_mul(0x9E_3779) & 0xFF_FFFF
}

impl Map {
    /// Grassland provinces of `side` x `side` pixels in a row, with a cell of trees.bmp for every 4 x 4.
    pub fn squares(count: u32, side: u32) -> Self {
        let size = Size::new(count * side, side);
        let province =
            |id| Province { name: format!("Square {id}"), continent: "asia", ..Province::default() };
        Self {
            provinces: (1..=count).map(province).collect(),
            ids: Grid::from_fn(size, |cell| (cell.x / side + 1) as u16),
            ground: Grid::filled(size, GRASS),
            rivers: Grid::filled(size, NO_RIVER),
            trees: Grid::filled(Size::new(size.width / 4, size.height / 4), 0),
        }
    }

    pub fn province(&mut self, id: u16) -> &mut Province {
        &mut self.provinces[usize::from(id) - 1]
    }

    pub fn numbered(&self) -> impl Iterator<Item = (u16, &Province)> {
        (1..=u16::MAX).zip(&self.provinces)
    }

    pub fn colours(&self) -> Vec<u32> {
        (0..=self.provinces.len() as u16).map(colour).collect()
    }

    /// The files of a game at `root`, in the forms that the game's own have.
    pub fn files(&self, root: &str) -> Vec<Made> {
        let (coloured, indexed) = (Form::COLOUR, Form::INDEXED);
        let mut rivers = vec![0x0060FF; 256];
        rivers[usize::from(SOURCE)] = 0x20E020;
        (rivers[usize::from(BROOK)], rivers[254], rivers[255]) = (0x40D0FF, 0x808080, 0xFFFFFF);
        let names = self.numbered().map(|(id, province)| format!(" PROV{id}:0 \"{}\"\n", province.name));
        let mut climate = self.list("impassable", |province| province.kind == Kind::Wasteland);
        for key in BTreeSet::from_iter(self.provinces.iter().flat_map(|province| &province.climates)) {
            climate += &self.list(key, |province| province.climates.contains(key));
        }
        [
            ("map/default.map", self.default_map().into_bytes()),
            ("map/definition.csv", self.definitions().into()),
            ("map/terrain.txt", self.terrain_txt().into()),
            ("map/continent.txt", self.groups(|province| province.continent).into()),
            ("map/area.txt", self.groups(|province| &province.area).into()),
            ("map/climate.txt", climate.into()),
            ("map/provinces.bmp", bmp::write(&self.ids, &self.colours(), coloured)),
            ("map/terrain.bmp", bmp::write(&self.ground, &palette(|category| category.2), indexed)),
            ("map/rivers.bmp", bmp::write(&self.rivers, &rivers, indexed)),
            ("map/trees.bmp", bmp::write(&self.trees, &palette(|category| category.3), indexed)),
            (
                "localisation/names_l_english.yml",
                format!("\u{FEFF}l_english:\n{}", String::from_iter(names)).into(),
            ),
        ]
        .map(|(name, bytes)| (format!("{root}/{name}"), bytes))
        .into()
    }

    fn list(&self, key: &str, belongs: impl Fn(&Province) -> bool) -> String {
        let ids = self.numbered().filter(|(_, province)| belongs(province)).map(|(id, _)| format!("{id} "));
        format!("{key} = {{ {}}}\n", String::from_iter(ids))
    }

    fn groups(&self, group: fn(&Province) -> &str) -> String {
        let mut members = BTreeMap::<&str, String>::new();
        for (id, province) in self.numbered().filter(|(_, province)| !group(province).is_empty()) {
            write!(members.entry(group(province)).or_default(), "{id} ").unwrap();
        }
        members.iter().map(|(key, ids)| format!("{key} = {{ {ids}}}\n")).collect()
    }

    fn default_map(&self) -> String {
        let (Size { width, height }, most) = (self.ids.size(), self.provinces.len() + 1);
        format!("width = {width}\nheight = {height}\nmax_provinces = {most}\n")
            + &self.list("sea_starts", |province| province.kind == Kind::Sea)
            + &self.list("lakes", |province| province.kind == Kind::Lake)
    }

    fn definitions(&self) -> String {
        let lines = self.numbered().map(|(id, province)| {
            let [_, red, green, blue] = colour(id).to_be_bytes();
            format!("{id};{red};{green};{blue};{};x\n", province.name)
        });
        format!("province;red;green;blue;x;x\n{}", String::from_iter(lines))
    }

    fn terrain_txt(&self) -> String {
        let (mut categories, mut ground, mut trees) = (String::new(), String::new(), String::new());
        for (place, &(key, colour, ground_indices, tree_indices, cost)) in CATEGORIES.iter().enumerate() {
            let ([_, red, green, blue], water) = (colour.to_be_bytes(), if place < 2 { "yes" } else { "no" });
            let overrides = self.list("terrain_override", |province| province.overrides.contains(&key));
            let class = match key {
                "forest" | "woods" => "forest",
                "jungle" => key,
                _ => "plains",
            };
            categories += &format!(
                "\t{key} = {{\n\t\tcolor = {{ {red} {green} {blue} }}\n\t\tis_water = {water}\n\
                 \t\tmovement_cost = {cost} type = {class}\n\t\t{overrides}\t}}\n"
            );
            for (text, field, indices) in
                [(&mut ground, "type", ground_indices), (&mut trees, "terrain", tree_indices)]
            {
                for index in indices {
                    writeln!(text, "\t{key}_{index} = {{ {field} = {key} color = {{ {index} }} }}").unwrap();
                }
            }
        }
        format!("categories = {{\n{categories}}}\nterrain = {{\n{ground}}}\ntree = {{\n{trees}}}\n")
    }
}

/// Each index in a shade of its category's colour.
fn palette(indices: fn(&Category) -> &'static [u8]) -> Vec<u32> {
    let mut palette = vec![0; 256];
    for category in &CATEGORIES {
        for (&index, nth) in indices(category).iter().zip(0..) {
            palette[usize::from(index)] = if index == OCEAN { 0x1C3A5E } else { category.1 + nth * 0x181818 };
        }
    }
    palette
}
