//! A scan of a save for its owners and subjects. No tree is built: other blocks are passed unread.

use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::container;
use super::script::{Script, Span, Value, unescaped};
use crate::error::{Error, Result};
use crate::games::eu4::save::{Dependency, Save, Tenure};
use crate::input::Files;

/// The limit on provinces, on dependencies and on mods.
const MOST_ITEMS: usize = 100_000;
/// Tags, dates and names are cut to this many bytes.
const LONGEST_WORD: usize = 200;

pub fn read(files: &Files, path: &Path) -> Result<Save> {
    let mut save = Save::default();
    let scanned = container::for_each_text(files, path, |text| scan(text, &mut save));
    scanned.map_err(|error| error.in_file(path))?;
    if save.provinces.is_empty() {
        let error = Error::invalid("the save has no `provinces`").in_file(path);
        return Err(error.hint("It is incomplete or damaged. Copy or save it again."));
    }
    Ok(save)
}

fn scan(text: &[u8], save: &mut Save) -> Result<()> {
    let mut scanner = Scanner { script: Script::new(text), is_cut_short: false };
    while !scanner.script.is_finished() {
        let Some((key, value)) = scanner.entry() else { continue };
        match (key, value) {
            (key, Value::Word(word)) => {
                let scalar = match key {
                    b"date" => &mut save.date,
                    b"player" => &mut save.player,
                    b"current_age" => &mut save.age,
                    _ => continue,
                };
                scalar.get_or_insert_with(|| scanner.word(word));
            }
            (b"savegame_version", _) => {
                let parts = scanner.fields([b"first", b"second", b"third", b"forth"]);
                save.version.get_or_insert_with(|| parts.map(|part| part.unwrap_or("0".into())).join("."));
            }
            (b"provinces" | b"diplomacy" | b"mods_enabled_names", _) => scanner.items(key, save)?,
            _ => scanner.skip(),
        }
    }
    save.is_cut_short |= scanner.is_cut_short;
    Ok(())
}

struct Scanner<'a> {
    script: Script<'a>,
    is_cut_short: bool,
}

impl<'a> Scanner<'a> {
    fn entry(&mut self) -> Option<(&'a [u8], Value)> {
        let (key, value) = self.script.entry()?;
        Some((self.script.bytes(key.unwrap_or_default()), value))
    }

    fn word(&self, span: Span) -> String {
        let bytes = self.script.bytes(span);
        unescaped(&WINDOWS_1252.decode_without_bom_handling(&bytes[..bytes.len().min(LONGEST_WORD)]).0)
    }

    fn skip(&mut self) {
        self.is_cut_short |= !self.script.skip_block();
    }

    /// The next entry of a block that should be closed before the text ends.
    fn inner_entry(&mut self) -> Option<(&'a [u8], Value)> {
        self.is_cut_short |= self.script.is_finished();
        self.entry()
    }

    /// The words with these keys in the open block itself: a province's `history` has the same keys.
    fn fields<const N: usize>(&mut self, keys: [&[u8]; N]) -> [Option<String>; N] {
        let mut found = [const { None }; N];
        while let Some((key, value)) = self.inner_entry() {
            match (value, keys.iter().position(|&wanted| wanted == key)) {
                (Value::Block, _) => self.skip(),
                (Value::Word(word), Some(place)) => found[place] = Some(word),
                (Value::Word(_), None) => {}
            }
        }
        found.map(|word| Some(self.word(word?)))
    }

    /// Reads the blocks within the top-level block `list`.
    fn items(&mut self, list: &[u8], save: &mut Save) -> Result<()> {
        while let Some((key, value)) = self.inner_entry() {
            match (list, key, value) {
                (.., Value::Word(_)) => {}
                // The key is minus the id.
                (b"provinces", [b'-', digits @ ..], _) => {
                    let [owner, controller] = self.fields([b"owner", b"controller"]);
                    let id = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
                    save.provinces.extend(id.map(|id| (id, Tenure { owner, controller })));
                }
                (b"diplomacy", b"dependency", _) => {
                    if let [Some(overlord), Some(subject), kind] =
                        self.fields([b"first", b"second", b"subject_type"])
                    {
                        save.dependencies.push(Dependency {
                            overlord,
                            subject,
                            kind: kind.unwrap_or_default(),
                        });
                    }
                }
                (b"mods_enabled_names", ..) => {
                    let [name, file] = self.fields([b"name", b"filename"]);
                    save.mods.extend(name.or(file));
                }
                _ => self.skip(),
            }
            if save.provinces.len().max(save.dependencies.len()).max(save.mods.len()) > MOST_ITEMS {
                let list = String::from_utf8_lossy(list);
                return Err(Error::too_large(format!(
                    "`{list}` has more than {MOST_ITEMS} entries, which is the limit"
                )));
            }
        }
        Ok(())
    }
}
