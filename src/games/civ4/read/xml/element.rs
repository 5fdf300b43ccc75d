//! The entries of an XML file, one small tree at a time.

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::error::{Error, Result};
use crate::games::civ4::read::{key_of, plain};
use crate::games::civ4::ruleset::{Keys, Yields};

const DEEPEST: usize = 32;
const MOST_ENTRIES: usize = 16_384;
const MOST_ELEMENTS_IN_ENTRY: usize = 32_768;
/// Keeps every sum of the rules far from overflow. The largest that matters is 10,000.
const LARGEST_NUMBER: i32 = 30_000;

#[derive(Default)]
pub struct Element {
    name: String,
    text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn child(&self, name: &str) -> &Self {
        static MISSING: Element = Element { name: String::new(), text: String::new(), children: Vec::new() };
        self.children.iter().find(|child| child.name == name).unwrap_or(&MISSING)
    }

    /// What a child refers to, if anything.
    pub fn key(&self, name: &str) -> Option<String> {
        key_of(&self.child(name).text)
    }

    pub fn number(&self, name: &str) -> Result<i32> {
        self.child(name).as_number()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.number(name)? != 0)
    }

    pub fn yields(&self, name: &str) -> Result<Yields> {
        let nth = |index: usize| self.child(name).children.get(index).map_or(Ok(0), Self::as_number);
        Ok([nth(0)?, nth(1)?, nth(2)?].into())
    }

    /// The keys that a list of pairs of a name and a flag switches on.
    pub fn switched_on(&self, name: &str) -> Result<Keys> {
        let mut keys = Keys::default();
        for pair in &self.child(name).children {
            if let [name, flag, ..] = &pair.children[..]
                && flag.as_number()? != 0
            {
                keys.0.extend(key_of(&name.text));
            }
        }
        Ok(keys)
    }

    fn as_number(&self) -> Result<i32> {
        match self.text.trim() {
            "" | "false" => Ok(0),
            "true" => Ok(1),
            text => {
                text.parse().ok().filter(|it| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(it)).ok_or_else(
                    || {
                        let (name, text) = (&self.name, plain(text));
                        Error::invalid(format!(
                            "<{name}> must be a whole number within ±{LARGEST_NUMBER}, not `{text}`"
                        ))
                    },
                )
            }
        }
    }
}

/// Hands each element named `entry` to `take`, and returns how many there were.
pub fn for_each(text: &str, entry: &str, take: impl FnMut(&Element) -> Result<()>) -> Result<usize> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read(&mut reader, entry, take).map_err(|error| {
        let read = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
        let line = 1 + memchr::memchr_iter(b'\n', read).count();
        Error::new(error.kind(), format!("by line {line}: {}", plain(error.cause())))
            .hint("Mend the file, or choose another `rules` folder.")
    })
}

fn read(
    reader: &mut Reader<&[u8]>,
    entry: &str,
    mut take: impl FnMut(&Element) -> Result<()>,
) -> Result<usize> {
    // The open elements, from the entry down.
    let mut open: Vec<Element> = Vec::new();
    let (mut depth, mut entries, mut elements, mut has_root) = (0_usize, 0, 0, false);
    loop {
        match reader.read_event().map_err(Error::invalid)? {
            Event::Start(tag) => {
                let name = String::from_utf8_lossy(tag.local_name().into_inner());
                (depth, has_root) = (depth + 1, true);
                if !open.is_empty() || name == entry {
                    elements += 1;
                    open.push(Element { name: name.into(), ..Element::default() });
                }
            }
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                match (open.pop(), open.last_mut()) {
                    (Some(child), Some(parent)) => parent.children.push(child),
                    (Some(whole), None) => {
                        (entries, elements) = (entries + 1, 0);
                        take(&whole)?;
                    }
                    (None, _) => {}
                }
            }
            Event::Text(text) => add_text(&mut open, &text),
            Event::CData(text) => add_text(&mut open, &text),
            Event::Eof if !has_root => return Err(Error::invalid("this is not XML")),
            Event::Eof if depth > 0 => {
                return Err(Error::invalid("truncated: the file ends inside an element"));
            }
            Event::Eof => return Ok(entries),
            _ => {}
        }
        if depth > DEEPEST || entries > MOST_ENTRIES || elements > MOST_ELEMENTS_IN_ENTRY {
            return Err(Error::too_large(format!(
                "past a limit: {DEEPEST} levels, {MOST_ENTRIES} entries, {MOST_ELEMENTS_IN_ENTRY} elements in each"
            )));
        }
    }
}

fn add_text(open: &mut [Element], text: &[u8]) {
    if let Some(element) = open.last_mut() {
        element.text += &String::from_utf8_lossy(text.trim_ascii());
    }
}
