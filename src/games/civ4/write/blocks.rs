//! A WorldBuilder file whose blocks can be changed a line at a time, while every other byte stays.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::lines::{Part, START_FLAG};
use crate::error::{Error, Result};
use crate::games::civ4::read::worldbuilder::{PlotBlock, Span, tokens};

/// One line with its line end.
pub struct Line<'a> {
    bytes: Cow<'a, [u8]>,
    /// The line that opens the unit or city that this one belongs to.
    occupant: Option<u32>,
}

impl Line<'_> {
    /// The first of its keys that is `wanted`. The lines of a unit or a city are not the block's own.
    fn key(&self, wanted: impl Fn(&str) -> bool) -> Option<String> {
        let text = String::from_utf8_lossy(&self.bytes);
        tokens(&text).find(|(key, _)| self.occupant.is_none() && wanted(key)).map(|(key, _)| key.to_owned())
    }
}

/// The lines between a block's first and last.
pub struct Body<'a> {
    span: Span,
    lines: Vec<Line<'a>>,
    line_end: &'static str,
}

impl<'a> Body<'a> {
    /// Replaces the lines that have one of the keys. The new ones go where the first stood, or else at the end.
    pub fn put(&mut self, keys: &[&str], new: impl IntoIterator<Item = String>) -> Result<()> {
        let has_key = |line: &Line| line.key(|key| keys.contains(&key)).is_some();
        let place = self.lines.iter().position(has_key).unwrap_or(self.lines.len());
        for gone in self.lines.extract_if(.., |line| has_key(line)) {
            if let Some(key) = gone.key(|key| is_vital(key) && !keys.contains(&key)) {
                let (begin, wanted) = (self.span.begin, keys[0]);
                let cause = format!("in the block at line {begin}, {wanted} shares a line with {key}");
                return Err(Error::invalid(cause).hint("Give each a line of its own, as the game does."));
            }
        }
        let line =
            |text| Line { bytes: format!("\t{text}{}", self.line_end).into_bytes().into(), occupant: None };
        let new: Vec<Line> = new.into_iter().map(line).collect();
        self.lines.splice(place..place, new);
        Ok(())
    }

    /// Takes out the lines of a unit.
    pub fn take(&mut self, unit: Span) -> Vec<Line<'a>> {
        self.lines.extract_if(.., |line| line.occupant == Some(unit.begin)).collect()
    }

    pub fn append(&mut self, lines: Vec<Line<'a>>) {
        self.lines.extend(lines);
    }
}

/// Whether losing the key along with its line would change the map or a player.
fn is_vital(key: &str) -> bool {
    ["x", "y", "CivType", "Team", "StartingX", "grid width", "grid height", START_FLAG].contains(&key)
        || Part::ALL.iter().any(|part| part.keys().contains(&key))
}

pub struct File<'a> {
    lines: Vec<&'a [u8]>,
    /// That of the first line.
    pub line_end: &'static str,
    /// By the line that opens each.
    changed: BTreeMap<u32, Body<'a>>,
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let lines: Vec<&[u8]> = bytes.chunk_by(|&a, &b| a != b'\n' && (a != b'\r' || b == b'\n')).collect();
        let ends_first = |end: &&str| lines.first().is_some_and(|first| first.ends_with(end.as_bytes()));
        let line_end = ["\r\n", "\r"].into_iter().find(ends_first).unwrap_or("\n");
        Self { lines, line_end, changed: BTreeMap::new() }
    }

    pub fn block(&mut self, span: Span) -> Result<&mut Body<'a>> {
        self.body(span, &[])
    }

    pub fn plot(&mut self, plot: &PlotBlock) -> Result<&mut Body<'a>> {
        self.body(plot.span, &plot.occupants.iter().map(|occupant| occupant.span).collect::<Vec<_>>())
    }

    fn body(&mut self, span: Span, occupants: &[Span]) -> Result<&mut Body<'a>> {
        let new = match self.changed.entry(span.begin) {
            Entry::Occupied(body) => return Ok(body.into_mut()),
            Entry::Vacant(new) => new,
        };
        // Line numbers count from 1, so that of the first line is also the index of the one after it.
        let inner = &self.lines[span.begin as usize..end_of(span)? as usize - 1];
        let mut lines: Vec<Line> =
            inner.iter().map(|&it| Line { bytes: it.into(), occupant: None }).collect();
        for &occupant in occupants {
            let own = (occupant.begin - span.begin - 1) as usize..(end_of(occupant)? - span.begin) as usize;
            lines[own].iter_mut().for_each(|line| line.occupant = Some(occupant.begin));
        }
        Ok(new.insert(Body { span, lines, line_end: self.line_end }))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        let (mut bytes, mut next) = (Vec::new(), 0);
        for body in self.changed.values() {
            self.lines[next..body.span.begin as usize].iter().for_each(|line| bytes.extend_from_slice(line));
            body.lines.iter().for_each(|line| bytes.extend_from_slice(&line.bytes));
            next = end_of(body.span)? as usize - 1;
        }
        self.lines[next..].iter().for_each(|line| bytes.extend_from_slice(line));
        Ok(bytes)
    }
}

pub fn end_of(span: Span) -> Result<u32> {
    span.end.ok_or_else(|| {
        Error::invalid(format!("the block at line {} is never closed", span.begin))
            .hint("The file is damaged or cut short. Save it again from the game's WorldBuilder.")
    })
}
