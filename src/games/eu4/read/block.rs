//! A small text file as a tree of blocks, with the line of every entry.

use std::path::Path;

use super::script::{Script, Value, unescaped};
use crate::error::{Error, Result};
use crate::games::eu4::world::Stated;
use crate::input::{Files, MIB, text};

/// The largest real file has a quarter of a megabyte.
pub const LARGEST_TEXT: u64 = 8 * MIB;
const DEEPEST: usize = 64;
const MOST_ENTRIES: usize = 500_000;

/// Entries in the file's order. Keys may repeat.
#[derive(Default)]
pub struct Block<'a>(Vec<Entry<'a>>);

struct Entry<'a> {
    key: Option<&'a str>,
    content: Content<'a>,
    line: usize,
}

enum Content<'a> {
    Word(&'a str),
    Block(Block<'a>),
}

/// Reads a file and hands its top block to `interpret`.
pub fn read<T>(files: &Files, path: &Path, interpret: impl FnOnce(&Block) -> Result<T>) -> Result<T> {
    let bytes = files.read(path, LARGEST_TEXT)?;
    // Text copied from a web page has no-break spaces.
    let text = text::decode(&bytes).replace('\u{A0}', " ");
    Block::parse(&text).and_then(|block| interpret(&block)).map_err(|error| error.in_file(path))
}

impl<'a> Block<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let mut parser =
            Parser { text, script: Script::new(text.as_bytes()), counted: 0, line: 1, entries: 0 };
        let mut file = Self::default();
        // A `}` too many is ignored.
        while !parser.script.is_finished() {
            parser.fill(&mut file, 0)?;
        }
        Ok(file)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|entry| entry.key == Some(key))
    }

    /// Each `key = { … }`, with its line.
    pub fn named_blocks(&self) -> impl Iterator<Item = (&'a str, &Self, usize)> {
        self.0.iter().filter_map(|entry| match &entry.content {
            Content::Block(block) => Some((entry.key?, block, entry.line)),
            Content::Word(_) => None,
        })
    }

    pub fn blocks(&self, key: &str) -> impl Iterator<Item = &Self> {
        self.named_blocks().filter(move |(name, ..)| *name == key).map(|(_, block, _)| block)
    }

    /// The words that have this key, or none, with their lines.
    pub fn words(&self, key: Option<&str>) -> impl Iterator<Item = (&'a str, usize)> {
        self.0.iter().filter_map(move |entry| match entry.content {
            Content::Word(word) if entry.key == key => Some((word, entry.line)),
            _ => None,
        })
    }

    /// Of a repeated key, the last counts.
    pub fn text(&self, key: &str) -> Option<String> {
        self.words(Some(key)).last().map(|(word, _)| unescaped(word))
    }

    pub fn number(&self, key: &str) -> Option<Stated> {
        self.words(Some(key)).last().and_then(stated)
    }

    /// The block's own bare values that are whole numbers.
    pub fn numbers(&self) -> impl Iterator<Item = Stated> {
        self.words(None).filter_map(stated)
    }

    /// The numbers of every block with this key, which add up in order.
    pub fn list(&self, key: &str) -> Vec<Stated> {
        self.blocks(key).flat_map(Self::numbers).collect()
    }
}

fn stated((word, line): (&str, usize)) -> Option<Stated> {
    Some(Stated { number: whole_number(word)?, line })
}

/// The value of a word of digits alone, or the highest there is if it is higher still.
pub fn whole_number(word: &str) -> Option<u32> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| word.parse().unwrap_or(u32::MAX))
}

struct Parser<'a> {
    text: &'a str,
    script: Script<'a>,
    /// How far the lines have been counted.
    counted: usize,
    line: usize,
    entries: usize,
}

impl<'a> Parser<'a> {
    fn fill(&mut self, block: &mut Block<'a>, depth: usize) -> Result<()> {
        while let Some((key, value)) = self.script.entry() {
            let line = self.line_at(match (&key, &value) {
                (Some(span), _) | (None, Value::Word(span)) => span.start,
                (None, Value::Block) => self.script.position(),
            });
            self.entries += 1;
            let content = match value {
                _ if self.entries > MOST_ENTRIES => {
                    return Err(excess(line, format!("the file has more than {MOST_ENTRIES} entries")));
                }
                Value::Word(span) => Content::Word(&self.text[span]),
                Value::Block if depth == DEEPEST => {
                    return Err(excess(line, format!("blocks are nested more than {DEEPEST} deep")));
                }
                Value::Block => {
                    let mut inner = Block::default();
                    self.fill(&mut inner, depth + 1)?;
                    Content::Block(inner)
                }
            };
            block.0.push(Entry { key: key.map(|span| &self.text[span]), content, line });
        }
        Ok(())
    }

    fn line_at(&mut self, position: usize) -> usize {
        let bytes = self.text.as_bytes();
        let ends_line =
            |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        self.line += (self.counted..position).filter(ends_line).count();
        self.counted = position;
        self.line
    }
}

fn excess(line: usize, what: String) -> Error {
    Error::too_large(format!("line {line}: {what}, which is the limit"))
        .hint("Check that it is the right file, and that its braces are closed.")
}
