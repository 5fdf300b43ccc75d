//! What the entries of each XML file mean.

use std::collections::HashMap;

use super::Table;
use super::element::Element;
use crate::error::{Error, Result};
use crate::games::civ4::read::catalogue::add;
use crate::games::civ4::ruleset::{Bonus, Era, Feature, Ruleset, Terrain, YieldRules, Yields};
use crate::input::Keyed;

/// The chance of a feature that always appears.
const CERTAIN: i32 = 10_000;

pub struct Builder<'a> {
    rules: &'a mut Ruleset,
    stock_bonuses: Vec<Bonus>,
    eras: HashMap<String, usize>,
    /// The entries of the current file so far.
    entries: usize,
}

impl<'a> Builder<'a> {
    pub fn new(rules: &'a mut Ruleset) -> Self {
        let eras = Era::ALL.iter().map(|era| (era.key().to_owned(), era.index())).collect();
        Self { stock_bonuses: rules.bonuses.clone(), rules, eras, entries: 0 }
    }

    /// Forgets what the table's file replaces.
    pub fn begin(&mut self, table: Table) {
        self.entries = 0;
        match table {
            Table::Eras => self.eras.clear(),
            // Bonuses that stay stock still name the stock techs.
            Table::Techs => {}
            Table::Yields => self.rules.yields = YieldRules::default(),
            Table::Terrains => self.rules.terrains.clear(),
            Table::Features => self.rules.features.clear(),
            Table::BonusClasses => self.rules.class_spacing.clear(),
            Table::Bonuses => self.rules.bonuses.clear(),
            Table::Improvements => self.rules.bonuses.iter_mut().for_each(|bonus| bonus.improved = None),
        }
    }

    pub fn add(&mut self, table: Table, entry: &Element) -> Result<()> {
        let key =
            entry.key("Type").ok_or_else(|| Error::invalid(format!("a <{}> has no <Type>", table.key())))?;
        match table {
            Table::Eras => _ = self.eras.insert(key, self.entries),
            Table::Techs => {
                let era = entry.key("Era").and_then(|era| self.eras.get(&era).copied());
                self.rules.tech_eras.insert(key, era.unwrap_or(Ruleset::UNKNOWN_ERA));
            }
            Table::Yields => self.add_yield(entry)?,
            Table::Terrains => _ = add(&mut self.rules.terrains, terrain(key, entry)?)?,
            Table::Features => _ = add(&mut self.rules.features, feature(key, entry)?)?,
            Table::BonusClasses => _ = self.rules.class_spacing.insert(key, entry.number("iUnique")?),
            Table::Bonuses => {
                let stock = self.stock_bonuses.iter().find(|stock| stock.key == key);
                add(&mut self.rules.bonuses, bonus(key, entry, stock)?)?;
            }
            Table::Improvements => self.add_improvement(entry)?,
        }
        self.entries += 1;
        Ok(())
    }

    /// The entries are food, hammers and commerce, in that order.
    fn add_yield(&mut self, entry: &Element) -> Result<()> {
        let YieldRules { hills, lake, city_change, city_minimum } = &mut self.rules.yields;
        let fields = [
            (hills, "iHillsChange"),
            (lake, "iLakeChange"),
            (city_change, "iCityChange"),
            (city_minimum, "iMinCity"),
        ];
        for (yields, name) in fields {
            let amount = entry.number(name)?;
            *yields =
                *yields + Yields::from([0, 1, 2].map(|index| if index == self.entries { amount } else { 0 }));
        }
        Ok(())
    }

    /// A bonus goes by the first improvement that it makes valid.
    fn add_improvement(&mut self, entry: &Element) -> Result<()> {
        for pairing in &entry.child("BonusTypeStructs").children {
            if pairing.flag("bBonusMakesValid")?
                && let Some(id) = pairing.key("BonusType").and_then(|key| self.rules.bonus_named(&key))
            {
                self.rules.bonuses[usize::from(id.0)].improved.get_or_insert(pairing.yields("YieldChanges")?);
            }
        }
        Ok(())
    }
}

fn terrain(key: String, entry: &Element) -> Result<Terrain> {
    Ok(Terrain {
        key,
        yields: entry.yields("Yields")?,
        river: entry.yields("RiverYieldChange")?,
        hills: entry.yields("HillsYieldChange")?,
        water: entry.flag("bWater")?,
        impassable: entry.flag("bImpassable")?,
        found: entry.flag("bFound")?,
        found_coast: entry.flag("bFoundCoast")?,
        found_fresh_water: entry.flag("bFoundFreshWater")?,
        unknown: false,
    })
}

fn feature(key: String, entry: &Element) -> Result<Feature> {
    Ok(Feature {
        key,
        yields: entry.yields("YieldChanges")?,
        river: entry.yields("RiverYieldChange")?,
        hills: entry.yields("HillsYieldChange")?,
        health: entry.number("iHealthPercent")?,
        on: entry.switched_on("TerrainBooleans")?,
        impassable: entry.flag("bImpassable")?,
        flat_only: entry.flag("bRequiresFlatlands")?,
        no_coast: entry.flag("bNoCoast")?,
        no_river: entry.flag("bNoRiver")?,
        no_adjacent: entry.flag("bNoAdjacent")?,
        gives_fresh_water: entry.flag("bAddsFreshWater")?,
        no_city: entry.flag("bNoCity")?,
        needs_river: entry.flag("bRequiresRiver")?,
        always_appears: entry.number("iAppearance")? == CERTAIN,
        unknown: false,
    })
}

fn bonus(key: String, entry: &Element, stock: Option<&Bonus>) -> Result<Bonus> {
    let benefit = entry.number("iHealth")? + entry.number("iHappiness")?;
    Ok(Bonus {
        key,
        class: entry.key("BonusClassType"),
        yields: entry.yields("YieldChanges")?,
        improved: stock.and_then(|stock| stock.improved),
        revealed_by: entry.key("TechReveal"),
        traded_by: entry.key("TechCityTrade"),
        latitude: (entry.number("iMinLatitude")?, entry.number("iMaxLatitude")?),
        least_area: entry.number("iMinAreaSize")?,
        apart: entry.number("iUnique")?,
        least_land_percent: entry.number("iMinLandPercent")?,
        hills: entry.flag("bHills")?,
        flat: entry.flag("bFlatlands")?,
        no_river_side: entry.flag("bNoRiverSide")?,
        normalize: entry.flag("bNormalize")?,
        bare: entry.switched_on("TerrainBooleans")?,
        under: entry.switched_on("FeatureBooleans")?,
        on: entry.switched_on("FeatureTerrainBooleans")?,
        worth: stock.map_or((10 * benefit).max(0), |stock| stock.worth),
        unknown: false,
    })
}
