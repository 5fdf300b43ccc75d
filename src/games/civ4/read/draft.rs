//! A plot as either format gives it, before the rules say what its numbers mean.

use super::catalogue::{Catalogue, Translation};
use crate::error::Result;
use crate::games::civ4::play::PlotState;
use crate::games::civ4::world::{Plot, PlotType, River};

#[derive(Clone, Copy)]
pub struct Draft {
    pub kind: PlotType,
    pub terrain: Option<u16>,
    pub feature: Option<u16>,
    pub bonus: Option<u16>,
    pub hut: bool,
    pub east_river: Option<River>,
    pub south_river: Option<River>,
    pub crossings: u8,
    pub state: PlotState,
}

impl Draft {
    pub fn ocean() -> Self {
        Self {
            kind: PlotType::Water,
            terrain: None,
            feature: None,
            bonus: None,
            hut: false,
            east_river: None,
            south_river: None,
            crossings: 0,
            state: PlotState::default(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Sort {
    Terrain,
    Feature,
    Bonus,
}

/// The plots under the catalogue's rules. `key` names the thing of a sort that has a number in the file.
pub fn plots(
    drafts: &[Draft],
    catalogue: &mut Catalogue,
    key: impl Fn(Sort, u16) -> String,
) -> Result<Vec<Plot>> {
    let (mut terrains, mut features, mut bonuses) =
        (Translation::new(), Translation::new(), Translation::new());
    let plot = |draft: &Draft| {
        let Draft { kind, hut, east_river, south_river, crossings, .. } = *draft;
        let named = terrains.of(draft.terrain, |number| catalogue.terrain(&key(Sort::Terrain, number)))?;
        let terrain = named.map_or_else(|| catalogue.usual_terrain(kind == PlotType::Water), Ok)?;
        let feature = features.of(draft.feature, |number| catalogue.feature(&key(Sort::Feature, number)))?;
        let bonus = bonuses.of(draft.bonus, |number| catalogue.bonus(&key(Sort::Bonus, number)))?;
        Ok(Plot { kind, terrain, feature, bonus, hut, east_river, south_river, crossings })
    };
    drafts.iter().map(plot).collect()
}
