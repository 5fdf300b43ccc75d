//! Telling the game and the kind of file from its first bytes. Extensions prove nothing.

use super::layouts::{self, PHARAOH_SAVE, PHARAOH_SCENARIO, ZEUS_SAVE, ZEUS_SCENARIO};
use super::pieces::{IMPLODED, LEFT_RAW};
use super::{augustus, emperor, piece_table, u32_at};
use crate::games::citybuilder::bounds::Shape;

pub const SCENARIO_MAGIC: &[u8] = b"MAPS";
pub const CAESAR3_VERSION: u32 = 102;
const ADVENTURE_MAGIC: u32 = 8871;
const LAST_PHARAOH_VERSION: u32 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Caesar3Scenario,
    Caesar3Save,
    /// `mission1.pak`.
    Caesar3Campaign,
    AugustusScenario,
    AugustusSave,
    PharaohScenario,
    PharaohSave,
    AkhenatenScenario,
    ZeusScenario,
    ZeusSave,
    ZeusAdventure,
    Emperor,
}

impl Format {
    pub const CAESAR3_SCENARIO_BYTES: u64 = 211_692;

    /// The format of a file of `length` bytes that starts with `head`.
    pub fn of(head: &[u8], length: u64) -> Option<Self> {
        let (first, second) = (u32_at(head, 0).ok()?, u32_at(head, 4).ok());
        Some(if first == emperor::MAGIC {
            Self::Emperor
        } else if head.starts_with(augustus::SCENARIO_MAGIC) {
            Self::AugustusScenario
        } else if is_scenario(head) {
            if has_zeus_block(head) { Self::ZeusScenario } else { Self::PharaohScenario }
        } else if first == ADVENTURE_MAGIC && second? < 100 {
            Self::ZeusAdventure
        } else if piece_table::is_at(head, ZEUS_SAVE.table_at) {
            Self::ZeusSave
        } else if piece_table::is_at(head, PHARAOH_SAVE.table_at) {
            if second? <= LAST_PHARAOH_VERSION { Self::PharaohSave } else { Self::AkhenatenScenario }
        } else if is_caesar3_save(head) {
            Self::Caesar3Save
        } else if augustus::is_save(head) {
            Self::AugustusSave
        } else if head.get(first as usize..).is_some_and(is_caesar3_save) {
            Self::Caesar3Campaign
        } else if length == Self::CAESAR3_SCENARIO_BYTES || is_cut_caesar3_scenario(head, length) {
            Self::Caesar3Scenario
        } else {
            return None;
        })
    }

    /// Whether another city may start where the last piece of one ends.
    pub fn has_successors(self) -> bool {
        matches!(self, Self::ZeusSave | Self::ZeusAdventure)
    }
}

/// Of Pharaoh or Zeus.
pub fn is_scenario(head: &[u8]) -> bool {
    head.starts_with(SCENARIO_MAGIC) && piece_table::is_at(head, PHARAOH_SCENARIO.table_at)
}

fn has_zeus_block(head: &[u8]) -> bool {
    let slots = piece_table::read(head, ZEUS_SCENARIO.table_at).unwrap_or_default();
    slots.get(ZEUS_SCENARIO.block).is_some_and(|slot| slot.size() == ZEUS_SCENARIO.fields.size)
}

pub fn is_caesar3_save(head: &[u8]) -> bool {
    let starts_packed =
        head.get(12..14) == Some(&IMPLODED) || u32_at(head, 8).is_ok_and(|length| length == LEFT_RAW);
    u32_at(head, 4).is_ok_and(|version| version == CAESAR3_VERSION) && starts_packed
}

/// The grid's top row is always border, which the game fills with tree and water.
fn is_cut_caesar3_scenario(head: &[u8], length: u64) -> bool {
    let top_row = head.get(layouts::CAESAR3_SCENARIO_TERRAIN..).unwrap_or_default().as_chunks().0;
    let top_row = top_row.get(..Shape::Square.side() as usize);
    length < Format::CAESAR3_SCENARIO_BYTES
        && top_row.is_some_and(|row| row.iter().all(|&cell| cell == [5, 0]))
}
