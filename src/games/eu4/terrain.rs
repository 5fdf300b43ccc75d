//! What terrain.txt says: the categories, the overrides and the meaning of the palette indices.

use std::collections::BTreeMap;

use super::outline::Word;
use super::picture::Rgb;

/// A category's place in the file's order. Mods have hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terrain(pub u16);

#[derive(Default)]
pub struct Category {
    /// As the file spells it.
    pub name: String,
    /// In lower case.
    pub key: String,
    pub line: usize,
    pub colour: Option<Rgb>,
    pub is_water: bool,
    /// Whether its `type` is forest or jungle.
    pub is_wooded: bool,
    pub movement_cost: Option<f64>,
    pub defence: Option<f64>,
    pub development_cost: Option<f64>,
    pub supply_limit: Option<f64>,
}

/// One entry of a `terrain_override` list.
#[derive(Clone, Copy)]
pub struct Override {
    pub terrain: Terrain,
    pub line: usize,
}

/// The category of each palette index that has one.
pub type Meanings = [Option<Terrain>; 256];

pub struct Terrains {
    pub categories: Vec<Category>,
    /// The entries of each id, whether or not it is a province, in the file's order.
    pub overrides: BTreeMap<u32, Vec<Override>>,
    /// Where an index is listed twice, by its later entry.
    pub ground: Meanings,
    /// The same by its earlier entry.
    pub earlier_ground: Meanings,
    pub trees: Meanings,
    /// The words that entries of `terrain` and `tree` give for a category, but that are none.
    pub unknown: Vec<Word>,
}

impl Terrains {
    pub fn iter(&self) -> impl Iterator<Item = (Terrain, &Category)> {
        (0..=u16::MAX).map(Terrain).zip(&self.categories)
    }

    /// The category's key, or `none`.
    pub fn key(&self, terrain: Option<Terrain>) -> &str {
        terrain.map_or("none", |terrain| &self[terrain].key)
    }

    pub fn named(&self, key: &str) -> Option<Terrain> {
        self.iter().find(|(_, category)| category.key == key).map(|(terrain, _)| terrain)
    }

    pub fn overrides_of(&self, id: u16) -> &[Override] {
        self.overrides.get(&id.into()).map_or(&[], Vec::as_slice)
    }
}

impl std::ops::Index<Terrain> for Terrains {
    type Output = Category;

    fn index(&self, terrain: Terrain) -> &Category {
        &self.categories[usize::from(terrain.0)]
    }
}
