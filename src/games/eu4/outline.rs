//! What the map's text files say, word for word and with the lines, before any of it is judged.

/// A number in a text file, and its line.
#[derive(Clone, Copy)]
pub struct Stated {
    pub number: u32,
    pub line: usize,
}

/// A word as it is written, and its line.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub line: usize,
}

impl Word {
    pub fn new((text, line): (&str, usize)) -> Self {
        Self { text: text.into(), line }
    }

    pub fn id(&self) -> Option<Stated> {
        Some(Stated { number: whole_number(&self.text)?, line: self.line })
    }
}

/// `key = { members }`: ids, or the keys of areas or regions.
pub struct List {
    pub key: Word,
    pub members: Vec<Word>,
}

impl List {
    pub fn ids(&self) -> impl Iterator<Item = Stated> {
        self.members.iter().filter_map(Word::id)
    }
}

/// One text file.
#[derive(Default)]
pub struct Outline {
    /// The file itself, to show a line among its neighbours.
    pub text: String,
    /// In the file's order.
    pub lists: Vec<List>,
    /// The keys at the one level where all that matter are known.
    pub keys: Vec<Word>,
}

impl Outline {
    pub fn of_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The ids of every list with this key.
    pub fn ids(&self, key: &str) -> impl Iterator<Item = Stated> {
        self.lists.iter().filter(move |list| list.key.text == key).flat_map(List::ids)
    }
}

/// The value of a word of digits alone, or the highest there is if it is higher still.
pub fn whole_number(word: &str) -> Option<u32> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| word.parse().unwrap_or(u32::MAX))
}
