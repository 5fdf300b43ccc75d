//! A mod's terrain type: a text file with a row of numbers for each map size.

use std::fmt::Display;
use std::path::Path;

use crate::error::{Error, Result};
use crate::games::banished::profile::{Profile, Span};
use crate::games::banished::rules::budget;
use crate::input::{Files, MIB, text};

const MAX_BYTES: u64 = MIB;
const MAX_ROWS: usize = 64;
const MAX_SIDE: u32 = 2048;
const MAX_COUNT: u32 = 100_000;
const MAX_RADIUS: u32 = 20_000;
const MAX_EROSION: u32 = 1 << 30;

const SIGNATURE: &str = "TerrainGenerator";
const MAP_SIZE: &str = "_mapSize";

pub fn is_one(head: &[u8]) -> bool {
    // Whole folders are probed, and most of their files have no such word in any encoding.
    let text = text::decode_unicode(&head[..head.len().min(4096)]);
    tokens(&text).next().is_some_and(|first| first.is(SIGNATURE))
}

pub struct TerrainFile {
    rows: Vec<Row>,
}

impl TerrainFile {
    pub fn read(files: &Files, path: &Path) -> Result<Self> {
        Self::parse(&text::decode(&files.read(path, MAX_BYTES)?)).map_err(|error| error.in_file(path))
    }

    fn parse(text: &str) -> Result<Self> {
        let mut tokens = tokens(text);
        if !tokens.next().is_some_and(|first| first.is(SIGNATURE)) {
            return Err(Error::invalid(format!(
                "this is no terrain type: it does not begin with `{SIGNATURE}`"
            ))
            .hint(
                "Choose a text file from a mod's Game/Terrain folder. Compiled .pkm packages cannot be read.",
            ));
        }
        let list = tokens.find(|token| token.is("_features"));
        let list = list.ok_or_else(|| Error::invalid("there is no `_features` list of map sizes"))?;
        let mut next =
            || tokens.next().ok_or_else(|| at(list.line, "the `_features` list is truncated: it has no `]`"));
        next()?.expect("[")?;
        let mut rows = Vec::new();
        loop {
            match next()? {
                token if token.is("]") && !rows.is_empty() => return Ok(Self { rows }),
                token if token.is(",") || token.is(";") => {}
                _ if rows.len() == MAX_ROWS => {
                    return Err(Error::too_large(format!("`_features` has more than {MAX_ROWS} map sizes")));
                }
                token => rows.push(Row::parse(token.expect("{")?.line, &mut next)?),
            }
        }
    }

    /// The map size of each row.
    pub fn sides(&self) -> Vec<Option<i64>> {
        self.rows.iter().map(|row| row.field(MAP_SIZE).ok()?.value.parse().ok()).collect()
    }

    /// Only the row that is used has to make sense.
    pub fn profile(&self, row: usize) -> Result<Profile> {
        let row = &self.rows[row];
        let profile = Profile {
            map_size: row.map_size()?,
            flat_area_count: row.number("_flatAreaCount", MAX_COUNT)?,
            flat_area_size: row.span("FlatAreaSize", MAX_RADIUS)?,
            avoid_area_count: row.number("_avoidAreaCount", MAX_COUNT)?,
            avoid_size: row.span("AvoidSize", MAX_RADIUS)?,
            stream_count: row.number("_streamCount", MAX_COUNT)?,
            erosion: row.number("_erosion", MAX_EROSION)?,
            lake_count: row.span("LakeCount", MAX_COUNT)?,
            lake_size: row.span("LakeSize", MAX_RADIUS)?,
            lake_part_count: row.number("_lakePartCount", MAX_COUNT)?,
            lake_part_size: row.span("LakePartSize", MAX_RADIUS)?,
        };
        check_budget(&profile, row.line)?;
        Ok(profile)
    }
}

fn check_budget(profile: &Profile, line: usize) -> Result<()> {
    let parts = budget::steps(profile);
    let steps: f64 = parts.iter().map(|(_, steps)| steps).sum();
    if steps > budget::MAX_STEPS {
        let (field, _) = parts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let limit = budget::MAX_STEPS;
        let cause = format!(
            "line {line}: this size asks for {steps:.1e} steps of work, and the limit is {limit:.0e}"
        );
        return Err(Error::too_large(cause).hint(format!("Lower `{field}`, or the sizes that go with it.")));
    }
    let (discs, limit) = (budget::discs(profile), budget::MAX_DISCS);
    if discs > limit {
        let cause = format!("line {line}: this size may need {discs:.0} discs, and the limit is {limit:.0}");
        return Err(
            Error::too_large(cause).hint("Lower `_lakePartCount`, `_maxLakeCount` or `_flatAreaCount`.")
        );
    }
    Ok(())
}

struct Row {
    line: usize,
    fields: Vec<Field>,
}

struct Field {
    line: usize,
    name: String,
    value: String,
}

impl Row {
    /// Reads `type name = value;` up to the closing brace.
    fn parse<'a>(line: usize, mut next: impl FnMut() -> Result<Token<'a>>) -> Result<Self> {
        let (mut fields, mut name) = (Vec::new(), "");
        loop {
            let token = next()?;
            match token.text {
                "}" => return Ok(Self { line, fields }),
                "{" | "]" => return Err(at(token.line, format!("the `{{` of line {line} is not closed"))),
                "=" => {
                    fields.push(Field { line: token.line, name: name.into(), value: next()?.text.into() });
                    next()?.expect(";")?;
                }
                word => name = word,
            }
        }
    }

    fn field(&self, name: &str) -> Result<&Field> {
        let mut found = self.fields.iter().filter(|field| field.name.eq_ignore_ascii_case(name));
        match (found.next(), found.next()) {
            (Some(field), None) => Ok(field),
            (_, Some(second)) => Err(at(second.line, format!("`{name}` is given twice"))),
            (None, _) => Err(at(self.line, format!("this size has no `{name}`"))),
        }
    }

    fn number(&self, name: &str, max: u32) -> Result<u32> {
        let Field { line, value, .. } = self.field(name)?;
        let number = value.parse().ok().filter(|&number| number <= max);
        number.ok_or_else(|| {
            at(*line, format!("`{name}` must be a whole number from 0 to {max}, not `{value:.40}`"))
        })
    }

    fn span(&self, name: &str, limit: u32) -> Result<Span> {
        let (min_name, max_name) = (format!("_min{name}"), format!("_max{name}"));
        let (min, max) = (self.number(&min_name, limit)?, self.number(&max_name, limit)?);
        if max < min {
            return Err(at(self.field(&max_name)?.line, format!("`{max_name}` is below `{min_name}`")));
        }
        Ok(Span { min, max })
    }

    fn map_size(&self) -> Result<u32> {
        match self.number(MAP_SIZE, MAX_SIDE)? {
            side if side > 0 && side.is_multiple_of(16) => Ok(side),
            side => {
                let cause = format!("`{MAP_SIZE}` must be a multiple of 16, from 16 up, not {side}");
                Err(at(self.field(MAP_SIZE)?.line, cause))
            }
        }
    }
}

fn at(line: usize, cause: impl Display) -> Error {
    Error::invalid(format!("line {line}: {cause}"))
        .hint("Compare the file with Mountains.rsc in the game's mod kit.")
}

#[derive(Clone, Copy)]
struct Token<'a> {
    line: usize,
    text: &'a str,
}

impl Token<'_> {
    fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    fn expect(self, sign: &str) -> Result<Self> {
        if self.is(sign) {
            return Ok(self);
        }
        Err(at(self.line, format!("expected `{sign}`, but found `{:.40}`", self.text)))
    }
}

/// The words, signs and quoted texts outside comments.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    text::lines(text).zip(1..).flat_map(|(mut rest, line)| {
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let (text, tail) = rest.split_at(token_length(rest)?);
            rest = tail;
            Some(Token { line, text })
        })
    })
}

fn token_length(rest: &str) -> Option<usize> {
    let ends_word = |letter: char| letter.is_whitespace() || "{}[]=;,\"/".contains(letter);
    match rest.chars().next()? {
        '/' if rest.starts_with("//") => None,
        '"' => Some(rest[1..].find('"').map_or(rest.len(), |end| end + 2)),
        first if ends_word(first) => Some(first.len_utf8()),
        _ => Some(rest.find(ends_word).unwrap_or(rest.len())),
    }
}
