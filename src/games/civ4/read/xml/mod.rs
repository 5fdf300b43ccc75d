//! A mod's or an installed game's rules, from its XML.

mod element;
mod search;
mod tables;

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::games::civ4::ruleset::Ruleset;
use crate::input::{Files, Keyed, MIB, keyed_enum, text};

const LARGEST_FILE: u64 = 32 * MIB;

keyed_enum! {
    /// By the name of its entries, in the order of reading: techs name eras, and improvements name bonuses.
    enum Table {
        Eras = "EraInfo",
        Techs = "TechInfo",
        Yields = "YieldInfo",
        Terrains = "TerrainInfo",
        Features = "FeatureInfo",
        BonusClasses = "BonusClassInfo",
        Bonuses = "BonusInfo",
        Improvements = "ImprovementInfo",
    }
}

impl Table {
    fn file_name(self) -> String {
        format!("CIV4{}s.xml", self.key())
    }
}

/// Replaces each table of `rules` whose file is in `folder`, and returns those files. In an installed game,
/// the map at `map` and the mod that it names decide which copies count.
pub fn replace_rules(
    rules: &mut Ruleset,
    files: &Files,
    folder: &Path,
    map: &Path,
    mod_name: Option<&str>,
) -> Result<Vec<PathBuf>> {
    let found = search::tables(files, folder, map, mod_name)?;
    let mut builder = tables::Builder::new(rules);
    for (&table, path) in &found {
        let bytes = files.read(path, LARGEST_FILE)?;
        builder.begin(table);
        let entries =
            element::for_each(&text::decode(&bytes), table.key(), |entry| builder.add(table, entry))
                .map_err(|error| error.in_file(path))?;
        // A mod may do without most things, but not without ground.
        if entries == 0 && table == Table::Terrains {
            return Err(Error::invalid(format!("the file has no <{}> entry", table.key()))
                .in_file(path)
                .hint("Check that it is the game's own file, and complete."));
        }
    }
    Ok(found.into_values().collect())
}
