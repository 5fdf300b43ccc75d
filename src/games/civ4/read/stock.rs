//! The stock rules, from the data file in `assets/`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::error::{Error, ErrorKind, Result};
use crate::games::civ4::ruleset::{Bonus, Era, Feature, Ruleset, Terrain, YieldRules};
use crate::input::Keyed;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct File {
    yields: YieldRules,
    class_spacing: BTreeMap<String, i32>,
    terrain: Vec<Terrain>,
    feature: Vec<Feature>,
    bonus: Vec<Bonus>,
    techs: BTreeMap<String, Vec<String>>,
}

pub fn rules() -> Result<Ruleset> {
    let file: File = toml::from_str(include_str!("../../../../assets/civ4/rules.toml"))
        .map_err(|error| Error::new(ErrorKind::Internal, format!("the stock rules are damaged: {error}")))?;
    let techs = file.techs.into_iter().flat_map(|(era, techs)| {
        let era = Era::from_key(&era).map_or(Ruleset::UNKNOWN_ERA, Era::index);
        techs.into_iter().map(move |tech| (tech, era))
    });
    Ok(Ruleset {
        yields: file.yields,
        terrains: file.terrain,
        features: file.feature,
        bonuses: file.bonus,
        class_spacing: file.class_spacing,
        tech_eras: techs.collect(),
    })
}
