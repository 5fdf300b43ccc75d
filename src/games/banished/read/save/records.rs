//! The small things: the label's mods, the town's accounts, the calendar, the weather and the event log.

use super::block::{Block, Fields, within};
use crate::error::Result;
use crate::games::banished::ground::cell_from_south;
use crate::games::banished::town::{Census, Date, Event, Ledger, Mod, Season, Stock};
use crate::input::Keyed;

const MAX_MODS: usize = 10_000;
const MAX_EVENTS: usize = 10_000;
const MAX_SERIES: usize = 10_000;
const MAX_SAMPLES: usize = 1 << 20;
const MAX_STOCK_SLOTS: usize = 1000;
const MONTH_MICROSECONDS: i64 = 300_000_000;

pub fn mods(label: &[u8]) -> Result<Vec<Mod>> {
    let block = Fields::at(label, 0).block()?;
    if block.version < 3 {
        return Ok(Vec::new());
    }
    let fields = &mut block.fields();
    // The name in the Load dialog is no use: in an autosave it is a translation of "Auto Save".
    let (_name, width, height) = (fields.string()?, fields.u32()? as usize, fields.u32()? as usize);
    fields.skip(width.saturating_mul(height).saturating_mul(4))?;
    fields.skip(4)?;
    fields.list("mods", MAX_MODS, |fields| {
        let (name, file, _checksum, _game_version) =
            (fields.string()?, fields.string()?, fields.u32()?, fields.u32()?);
        Ok(Mod { name, file, version: fields.u32()? })
    })
}

/// Nothing for the layouts of the earliest builds, which we do not know.
pub fn ledger(block: Block) -> Result<Option<Ledger>> {
    if block.version < 4 {
        return Ok(None);
    }
    let fields = &mut block.fields();
    let skip_groups =
        |fields: &mut Fields, count| (0..count).try_for_each(|_| fields.skip_each(Fields::pointer));
    let skip_named_groups =
        |fields: &mut Fields| fields.skip_each(|fields| fields.skip(4).and_then(|()| skip_groups(fields, 1)));
    skip_groups(fields, 6)?;
    skip_named_groups(fields)?;
    skip_groups(fields, 9)?;
    fields.records::<4>()?;
    fields.records::<4>()?;
    fields.skip(2 * 8)?;
    let history = history(&fields.list("series of statistics", MAX_SERIES, Fields::records)?)?;
    skip_named_groups(fields)?;
    skip_groups(fields, 1)?;
    fields.records::<8>()?;
    if block.version >= 5 {
        fields.skip_each(Fields::records::<4>)?;
    }
    let stock = fields.list("kinds of stock", MAX_STOCK_SLOTS, |fields| {
        let (count, _previous, limit) = (fields.i32()?, fields.i32()?, fields.i32()?);
        fields.skip(16)?;
        Ok(Stock { count, limit })
    })?;
    Ok(Some(Ledger { history, stock }))
}

fn history(series: &[&[[u8; 4]]]) -> Result<Vec<Census>> {
    let [population, adults, _, children, ..] = series else { return Ok(Vec::new()) };
    within(population.len(), MAX_SAMPLES, &"samples of the population")?;
    let samples = population.iter().zip(*adults).zip(*children).map(|((&population, &adults), &children)| {
        let [population, adults, children] = [population, adults, children].map(i32::from_le_bytes);
        Census { population, adults, children }
    });
    Ok(samples.collect())
}

pub fn date(block: Block) -> Result<Date> {
    let mut fields = block.fields();
    let (year, time) = (fields.i32()?, fields.i64()?);
    Ok(Date { year, season: Season::ALL[(time / MONTH_MICROSECONDS).clamp(0, 11) as usize] })
}

pub fn fahrenheit(weather: Block) -> Result<f32> {
    weather.fields().ahead(16).f32()
}

pub fn events(block: Block, side: u32) -> Result<Vec<Event>> {
    if block.version < 1 {
        return Ok(Vec::new());
    }
    block.fields().ahead(6).list("events", MAX_EVENTS, |fields| {
        let (_colour, text, kind, _severity) =
            (fields.u32()?, fields.string()?, fields.i32()?, fields.i32()?);
        let (number, row) = (i64::from(fields.i32()?), i64::from(side));
        fields.skip(8)?;
        Ok(Event { text, kind, cell: cell_from_south(side, number.rem_euclid(row), number.div_euclid(row)) })
    })
}
