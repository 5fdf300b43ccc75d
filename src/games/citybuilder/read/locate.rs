//! Finding each city of a file, and its pieces, without unpacking anything.

use memchr::memmem;

use super::decode::{Located, Records};
use super::format::{CAESAR3_VERSION, Format, SCENARIO_MAGIC, is_caesar3_save, is_scenario};
use super::layouts::{self, Numbered};
use super::pieces::{Codec, Content, Piece, Pieces, Storage};
use super::{MAX_CITIES, augustus, corrupt, piece_table, scenario, u32_at, within};
use crate::error::{Error, Result};
use crate::games::citybuilder::city::{Game, Kind, Origin, Remake};
use crate::input::Keyed;

/// An adventure's settings are longer than this, and hold a stale copy of a map before it.
const ADVENTURE_SETTINGS: usize = 800_000;

/// Every city of a file. Emperor's have to be unpacked to be found, so here it has none.
pub fn cities(bytes: &[u8], format: Format) -> Result<Vec<Located<'_>>> {
    let fixed = |origin, layout, fields| {
        Ok(Located::new(origin, fields, Pieces::walk(bytes, 0, layout, Codec::Implode)?))
    };
    let only = match format {
        Format::Caesar3Scenario => {
            let origin = Origin { game: Game::Caesar3, kind: Kind::Scenario, remake: None, version: None };
            fixed(origin, layouts::CAESAR3_SCENARIO, scenario::CAESAR3)
        }
        Format::AkhenatenScenario => {
            let origin = Origin::new(Game::Pharaoh, Kind::Scenario, u32_at(bytes, 4)?);
            fixed(origin.by(Remake::Akhenaten), layouts::AKHENATEN_SCENARIO, scenario::PHARAOH)
        }
        Format::Caesar3Save => caesar3_save(bytes, 0, Kind::Save),
        Format::AugustusScenario => augustus::scenario(bytes),
        Format::AugustusSave => augustus::save(bytes),
        Format::PharaohScenario => numbered(bytes, 0, &layouts::PHARAOH_SCENARIO, Kind::Scenario),
        Format::PharaohSave => numbered(bytes, 0, &layouts::PHARAOH_SAVE, Kind::Save),
        Format::ZeusScenario => numbered(bytes, 0, &layouts::ZEUS_SCENARIO, Kind::Scenario),
        Format::ZeusSave => return succession(bytes, Some(0), &layouts::ZEUS_SAVE, Kind::Save),
        Format::ZeusAdventure => return adventure(bytes),
        Format::Caesar3Campaign => return campaign(bytes),
        Format::Emperor => return Ok(Vec::new()),
    };
    only.map(|city| vec![city])
}

fn caesar3_save(bytes: &[u8], start: usize, kind: Kind) -> Result<Located<'_>> {
    let pieces = Pieces::walk(bytes, start, layouts::CAESAR3_SAVE, Codec::Implode)?;
    let origin = Origin::new(Game::Caesar3, kind, CAESAR3_VERSION);
    Ok(Located::new(origin, scenario::CAESAR3, pieces).with(Records::Of(layouts::CAESAR3_RECORD)))
}

/// A list of offsets, each to a save; the first save ends the list.
fn campaign(bytes: &[u8]) -> Result<Vec<Located<'_>>> {
    let list = bytes.get(..u32_at(bytes, 0)? as usize).unwrap_or_default();
    let offsets = list.as_chunks().0.iter().map(|&offset| u32::from_le_bytes(offset) as usize);
    let saves = offsets.filter(|&offset| bytes.get(offset..).is_some_and(is_caesar3_save));
    within(saves.clone().count(), MAX_CITIES, "cities")?;
    saves.map(|offset| caesar3_save(bytes, offset, Kind::Adventure)).collect()
}

fn adventure(bytes: &[u8]) -> Result<Vec<Located<'_>>> {
    let Some(rest) = bytes.get(ADVENTURE_SETTINGS..) else {
        let cause = format!("truncated: the file ends at {}, before any city map", bytes.len());
        return Err(Error::invalid(cause).hint("The file is incomplete. Copy or download it again."));
    };
    let mut hits = memmem::find_iter(rest, SCENARIO_MAGIC).map(|hit| ADVENTURE_SETTINGS + hit);
    let first = hits.find(|&hit| is_scenario(&bytes[hit..]));
    succession(bytes, first, &layouts::ZEUS_SCENARIO, Kind::Adventure)
}

/// Cities back to back, for as long as another piece table follows.
fn succession<'a>(
    bytes: &'a [u8],
    mut next: Option<usize>,
    layout: &Numbered,
    kind: Kind,
) -> Result<Vec<Located<'a>>> {
    let mut cities = Vec::new();
    while let Some(start) = next.filter(|&start| piece_table::is_at(&bytes[start..], layout.table_at)) {
        within(cities.len() + 1, MAX_CITIES, "cities")?;
        let city = numbered(bytes, start, layout, kind)?;
        next = city.pieces.end;
        cities.push(city);
    }
    Ok(cities)
}

fn numbered<'a>(bytes: &'a [u8], start: usize, layout: &Numbered, kind: Kind) -> Result<Located<'a>> {
    let version = u32_at(bytes, start + layout.table_at - 4)?;
    let slots = piece_table::read(bytes, start + layout.table_at)?;
    let mut pieces: Vec<Piece> = slots.iter().map(|slot| slot.piece()).collect::<Result<_>>()?;
    if pieces.get(layout.block).is_none_or(|block| block.storage != Storage::Raw(layout.fields.size)) {
        let (number, size) = (layout.block, layout.fields.size);
        return Err(corrupt(format!("piece {number} is not a scenario block of {size} bytes")));
    }
    if let Some((number, content)) = layout.required.iter().find(|(number, _)| *number >= pieces.len()) {
        return Err(corrupt(format!("the piece table ends before the {} (piece {number})", content.key())));
    }
    let mut records = Records::SizeFirst;
    let block = [(layout.block, Content::Scenario)];
    for &(number, content) in [&block, layout.required, layout.optional].into_iter().flatten() {
        let Some(piece) = pieces.get_mut(number) else { continue };
        *piece = piece.holding(content);
        if content == Content::Buildings {
            records = Records::Of(slots[number].element_size);
        }
    }
    let pieces = Pieces::walk(bytes, start, &pieces, Codec::Implode)?;
    Ok(Located::new(Origin::new(layout.game, kind, version), layout.fields, pieces).with(records))
}
