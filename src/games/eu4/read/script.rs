//! Paradox's text syntax, an entry at a time.
//!
//! jomini's text `TokenReader` was tried. It runs a comment on past a lone CR, takes `!` and `<` inside a
//! word for operators, and gives up at a quote that never closes, and a checker must read all of those.

use std::ops::Range;

/// Where a word is in the text, without its quotes.
pub type Span = Range<usize>;

pub enum Value {
    Word(Span),
    /// A block has been opened: read its entries, or skip it.
    Block,
}

pub enum Step {
    /// A key, if there is one, and its value.
    Entry(Option<Span>, Value),
    Close,
}

pub struct Script<'a> {
    text: &'a [u8],
    position: usize,
}

impl<'a> Script<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, position: 0 }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn bytes(&self, span: Span) -> &'a [u8] {
        &self.text[span]
    }

    pub fn is_finished(&mut self) -> bool {
        self.peek().is_none()
    }

    /// The next key (if there is one) and value; `None` once past the block's `}`, or at the end.
    pub fn entry(&mut self) -> Option<(Option<Span>, Value)> {
        match self.step()? {
            Step::Entry(key, value) => Some((key, value)),
            Step::Close => None,
        }
    }

    /// The next entry or `}`; `None` at the end.
    pub fn step(&mut self) -> Option<Step> {
        let mut key = None;
        loop {
            let first = self.peek()?;
            if matches!(first, b'{' | b'}' | b'=') {
                self.position += 1;
                match first {
                    b'{' => return Some(Step::Entry(key, Value::Block)),
                    b'}' => return Some(Step::Close),
                    _ => continue,
                }
            }
            let word = if first == b'"' { self.quoted() } else { self.bare() };
            let is_key = key.is_none()
                && match self.peek() {
                    Some(b'=') => true,
                    // The `=` before a block may be missing.
                    Some(b'{') => first != b'"' && !is_number(self.bytes(word.clone())),
                    _ => false,
                };
            if !is_key {
                return Some(Step::Entry(key, Value::Word(word)));
            }
            key = Some(word);
        }
    }

    /// Passes the rest of the open block by counting braces, and says whether it was closed.
    pub fn skip_block(&mut self) -> bool {
        let mut depth = 1_usize;
        while let Some(found) = next_mark(&self.text[self.position..]) {
            self.position += found;
            match self.text[self.position] {
                b'"' => drop(self.quoted()),
                b'#' => self.skip_comment(),
                brace => {
                    self.position += 1;
                    depth = if brace == b'{' { depth + 1 } else { depth - 1 };
                    if depth == 0 {
                        return true;
                    }
                }
            }
        }
        self.position = self.text.len();
        false
    }

    /// The first byte of the next token.
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.text.get(self.position)? {
                b'#' => self.skip_comment(),
                byte if is_blank(byte) => self.position += 1,
                byte => return Some(byte),
            }
        }
    }

    fn skip_comment(&mut self) {
        let rest = &self.text[self.position..];
        self.position += memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len());
    }

    fn bare(&mut self) -> Span {
        let (start, rest) = (self.position, &self.text[self.position..]);
        let ends = |&byte: &u8| is_blank(byte) || matches!(byte, b'{' | b'}' | b'=' | b'#' | b'"');
        self.position += rest.iter().position(ends).unwrap_or(rest.len());
        start..self.position
    }

    fn quoted(&mut self) -> Span {
        let start = self.position + 1;
        let mut end = start;
        while let Some(&byte) = self.text.get(end).filter(|&&byte| byte != b'"') {
            end += if byte == b'\\' { 2 } else { 1 };
        }
        self.position = self.text.len().min(end + 1);
        start..self.text.len().min(end)
    }
}

/// Gives the lines of positions that are asked for in rising order.
pub struct Lines<'a> {
    text: &'a [u8],
    counted: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, counted: 0, line: 1 }
    }

    pub fn at(&mut self, position: usize) -> usize {
        let (text, from) = (self.text, self.counted);
        let ends = memchr::memchr2_iter(b'\r', b'\n', &text[from..position]).map(|at| from + at);
        self.line += ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count();
        self.counted = position;
        self.line
    }
}

fn is_blank(byte: u8) -> bool {
    byte <= b' ' || byte == b';'
}

fn is_number(word: &[u8]) -> bool {
    word.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.'))
}

/// The first brace, quote or `#`. Most of a save is passed here, so it tests eight bytes at a time.
fn next_mark(text: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, tail) = text.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(*word);
        // The lowest bit that this sets is the top bit of the first byte equal to `mark`.
        let find = |word: u64, mark: u8| {
            let zeroed = word ^ (ONES * u64::from(mark));
            zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7)
        };
        // `"` and `#` differ only in their lowest bit.
        let found = find(word, b'{') | find(word, b'}') | find(word | ONES, b'#');
        if found != 0 {
            return Some(index * 8 + found.trailing_zeros() as usize / 8);
        }
    }
    let in_tail = tail.iter().position(|byte| matches!(byte, b'{' | b'}' | b'"' | b'#'))?;
    Some(words.len() * 8 + in_tail)
}

/// A word without the backslashes that protect quotes. Others stay, as they are in Windows paths.
pub fn unescaped(word: &str) -> String {
    word.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}
