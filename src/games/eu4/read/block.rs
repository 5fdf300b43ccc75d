//! A small text file as a tree of blocks, with the line of every entry.

use super::script::{Lines, Script, Value, unescaped};
use super::volume::File;
use crate::error::{Error, Result};
use crate::games::eu4::outline::{List, Outline, Stated, Word, whole_number};
use crate::input::{MIB, text};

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
pub fn read<T>(file: &File, interpret: impl FnOnce(&Block) -> Result<T>) -> Result<T> {
    outlined(file, |block, _| interpret(block)).map(|(made, _)| made)
}

/// As [`read`], where `interpret` also fills in the file's outline.
pub fn outlined<T>(
    file: &File,
    interpret: impl FnOnce(&Block, &mut Outline) -> Result<T>,
) -> Result<(T, Outline)> {
    let (text, mut outline) = (text_of(file, LARGEST_TEXT)?, Outline::default());
    let made = Block::parse(&text).and_then(|block| interpret(&block, &mut outline));
    Ok((made.map_err(|error| error.in_file(&file.path))?, Outline { text, ..outline }))
}

pub fn text_of(file: &File, limit: u64) -> Result<String> {
    // Text copied from a web page has no-break spaces.
    Ok(text::decode(&file.read(limit)?).replace('\u{A0}', " "))
}

impl<'a> Block<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let bytes = text.as_bytes();
        let mut parser = Parser { text, script: Script::new(bytes), lines: Lines::new(bytes), entries: 0 };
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

    pub fn keys(&self) -> impl Iterator<Item = Word> {
        self.0.iter().filter_map(|entry| Some(Word::new((entry.key?, entry.line))))
    }

    /// The bare words of each `key = { … }`.
    pub fn lists(&self) -> impl Iterator<Item = List> {
        self.named_blocks().map(|(key, block, line)| List {
            key: Word::new((key, line)),
            members: block.words(None).map(Word::new).collect(),
        })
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
        self.word(key).map(|word| word.text)
    }

    /// As [`Self::text`], with the line.
    pub fn word(&self, key: &str) -> Option<Word> {
        self.words(Some(key)).last().map(|(word, line)| Word { text: unescaped(word), line })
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

struct Parser<'a> {
    text: &'a str,
    script: Script<'a>,
    lines: Lines<'a>,
    entries: usize,
}

impl<'a> Parser<'a> {
    fn fill(&mut self, block: &mut Block<'a>, depth: usize) -> Result<()> {
        while let Some((key, value)) = self.script.entry() {
            let line = self.lines.at(match (&key, &value) {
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
}

fn excess(line: usize, what: String) -> Error {
    Error::too_large(format!("line {line}: {what}, which is the limit"))
        .hint("Check that it is the right file, and that its braces are closed.")
}
