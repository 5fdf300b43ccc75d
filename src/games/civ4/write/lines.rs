//! The lines that say each thing.

use crate::games::civ4::play::Sign;
use crate::games::civ4::ruleset::Ruleset;
use crate::games::civ4::world::{Plot, River};
use crate::grid::Coord;
use crate::input::Keyed;

pub const START_FLAG: &str = "StartingPlot";

/// A part of a plot's block.
#[derive(Clone, Copy)]
pub enum Part {
    Terrain,
    Bonus,
    PlotType,
    Feature,
    EastRiver,
    SouthRiver,
    Hut,
}

impl Part {
    /// In the order of patching.
    pub const ALL: [Self; 7] = [
        Self::Terrain,
        Self::Bonus,
        Self::PlotType,
        Self::Feature,
        Self::EastRiver,
        Self::SouthRiver,
        Self::Hut,
    ];

    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Terrain => &["TerrainType"],
            Self::Bonus => &["BonusType"],
            Self::PlotType => &["PlotType"],
            Self::Feature => &["FeatureType"],
            Self::EastRiver => &["isWOfRiver", "RiverNSDirection"],
            Self::SouthRiver => &["isNOfRiver", "RiverWEDirection"],
            Self::Hut => &["ImprovementType"],
        }
    }

    /// No lines if the plot lacks the part. `variety` is the feature's.
    pub fn lines(self, plot: &Plot, variety: i16, rules: &Ruleset) -> Vec<String> {
        let key = self.keys()[0];
        let river = |river: Option<River>| {
            let flow = river.and_then(|it| it.0).map(|flow| format!("{}={}", self.keys()[1], flow.index()));
            river.map(|_| key.to_owned()).into_iter().chain(flow).collect()
        };
        let value = match self {
            Self::EastRiver => return river(plot.east_river),
            Self::SouthRiver => return river(plot.south_river),
            Self::Terrain => Some(name("TERRAIN", &rules[plot.terrain].key)),
            Self::Bonus => plot.bonus.map(|id| name("BONUS", &rules[id].key)),
            Self::PlotType => Some(plot.kind.index().to_string()),
            Self::Feature => plot
                .feature
                .map(|id| format!("{}, FeatureVariety={variety}", name("FEATURE", &rules[id].key))),
            Self::Hut => plot.hut.then(|| name("IMPROVEMENT", "goody-hut")),
        };
        value.map(|value| format!("{key}={value}")).into_iter().collect()
    }
}

/// `flood-plains` as `FEATURE_FLOOD_PLAINS`.
pub fn name(prefix: &str, key: &str) -> String {
    format!("{prefix}_{}", key.to_uppercase().replace('-', "_"))
}

pub fn start(at: Coord) -> String {
    format!("StartingX={}, StartingY={}", at.x, at.y)
}

pub fn block(name: &str, lines: impl IntoIterator<Item = String>, line_end: &str) -> String {
    let body: String = lines.into_iter().map(|line| format!("\t{line}{line_end}")).collect();
    format!("Begin{name}{line_end}{body}End{name}{line_end}")
}

/// The game ends a value at a comma or an equals sign, and reads only ASCII for certain.
pub fn sign(sign: &Sign, line_end: &str) -> String {
    let safe = |letter| match letter {
        ',' => ';',
        '=' => '-',
        ' '..='~' => letter,
        _ => '?',
    };
    let lines = [
        format!("plotX={}", sign.at.x),
        format!("plotY={}", sign.at.y),
        format!("playerType={}", sign.player.map_or(-1, |player| player as i64)),
        format!("caption={}", sign.text.chars().map(safe).collect::<String>().trim()),
    ];
    block("Sign", lines, line_end)
}
