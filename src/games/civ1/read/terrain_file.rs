//! `terrain.toml`: the terrain attributes, built in or as a modder edited them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::games::civ1::terrain::{Attributes, Terrain, TerrainTable, Yield};
use crate::input::{Files, Keyed, text};

const STANDARD: &[u8] = include_bytes!("../../../../assets/civ1/terrain.toml");
const VERSION: i64 = 1;
const MAX_FILE_BYTES: u64 = 64 << 10;
const MAX_NUMBER: i32 = 99;
const HINT: &str = "Start from a copy of assets/civ1/terrain.toml, and change only its numbers.";

/// The attributes of the unmodded game.
pub fn standard() -> Result<TerrainTable> {
    parse(STANDARD)
}

pub fn read(files: &Files, path: &Path) -> Result<TerrainTable> {
    parse(&files.read(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path).hint(HINT))
}

pub fn is_one(head: &[u8]) -> bool {
    text::decode_unicode(head).contains("[terrain.grassland]")
}

fn parse(bytes: &[u8]) -> Result<TerrainTable> {
    let text = text::decode_unicode(bytes);
    // Asked first, so that a newer format is not reported as a heap of mistakes.
    let Header { version } = deserialize(&text)?;
    if version != VERSION {
        return Err(Error::invalid(format!("this is format version {version}, and only {VERSION} is known")));
    }
    let File { terrain: entries, .. } = deserialize(&text)?;
    TerrainTable::try_from_fn(|terrain| {
        let entry = entries.get(&Name(terrain));
        entry
            .ok_or_else(|| Error::invalid(format!("[terrain.{}] is missing", terrain.key())))?
            .attributes(terrain)
    })
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Error::invalid(format!("line {line}: {}", text::printable(error.message())))
    })
}

#[derive(Deserialize)]
struct Header {
    version: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    terrain: BTreeMap<Name, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    plain: YieldEntry,
    resource: Option<YieldEntry>,
    irrigation: Number<{ -MAX_NUMBER }>,
    mining: Number<{ -MAX_NUMBER }>,
}

impl Entry {
    fn attributes(&self, terrain: Terrain) -> Result<Attributes> {
        if self.resource.is_some() != terrain.resource().is_some() {
            let fault = if self.resource.is_some() { "cannot have" } else { "needs" };
            return Err(Error::invalid(format!("[terrain.{}] {fault} a `resource`", terrain.key())));
        }
        Ok(Attributes {
            plain: self.plain.into(),
            resource: self.resource.map(Yield::from),
            irrigation: self.irrigation.0,
            mining: self.mining.0,
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct YieldEntry {
    food: Number<0>,
    shields: Number<0>,
    trade: Number<0>,
}

impl From<YieldEntry> for Yield {
    fn from(entry: YieldEntry) -> Self {
        Self { food: entry.food.0, shields: entry.shields.0, trade: entry.trade.0 }
    }
}

// These two are checked while the file is parsed, so that a mistake gets its line number.

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct Name(Terrain);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        Terrain::from_key(&key).map(Self).ok_or_else(|| format!("there is no terrain `{key}`"))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i32")]
struct Number<const MIN: i32>(i32);

impl<const MIN: i32> TryFrom<i32> for Number<MIN> {
    type Error = String;

    fn try_from(number: i32) -> Result<Self, String> {
        if (MIN..=MAX_NUMBER).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number} is outside the range {MIN} to {MAX_NUMBER}"))
        }
    }
}
