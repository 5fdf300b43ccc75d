//! A scan of a text save for its owners and subjects. No tree is built: other blocks are passed unread.

use super::limits::{check_count, word};
use crate::error::Result;
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::read::script::{Script, Span, Value, unescaped};
use crate::games::eu4::save::{Country, Dependency, Save, SavedMod, Tenure, Version};

pub fn scan(text: &[u8], save: &mut Save) -> Result<()> {
    let mut scanner = Scanner { script: Script::new(text), is_cut_short: false };
    while !scanner.script.is_finished() {
        let Some((key, value)) = scanner.entry() else { continue };
        match (key, value) {
            (b"is_ironman", Value::Word(word)) => save.is_ironman |= scanner.is_yes(word),
            (b"achievement_ok", Value::Word(word)) => {
                save.achievements_ok.get_or_insert(scanner.is_yes(word));
            }
            (key, Value::Word(word)) => {
                let scalar = match key {
                    b"date" => &mut save.date,
                    b"player" => &mut save.player,
                    b"displayed_country_name" => &mut save.player_name,
                    b"current_age" => &mut save.age,
                    _ => continue,
                };
                scalar.get_or_insert_with(|| scanner.word(word));
            }
            (b"savegame_version", _) => {
                let parts = scanner.fields([b"first", b"second", b"third", b"forth"]);
                save.version.get_or_insert(Version(
                    parts.map(|part| part.and_then(|it| it.parse().ok()).unwrap_or(0)),
                ));
            }
            (b"provinces" | b"countries" | b"diplomacy", _) => scanner.items(key, save)?,
            // Older saves have the header twice.
            (b"mods_enabled_names", _) if save.mods.is_empty() => scanner.items(key, save)?,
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
        unescaped(&word(self.script.bytes(span)))
    }

    fn is_yes(&self, span: Span) -> bool {
        self.script.bytes(span) == b"yes"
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
                    check_count(save.provinces.len(), "provinces")?;
                }
                (b"countries", [_, _, _], _) => {
                    save.countries.insert(word(key), self.country(key));
                    check_count(save.countries.len(), "countries")?;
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
                    check_count(save.dependencies.len(), "subjects")?;
                }
                (b"mods_enabled_names", ..) => {
                    let [name, file] = self.fields([b"name", b"filename"]);
                    let name = name.or(file.clone());
                    save.mods.extend(name.map(|name| SavedMod { name, file: file.unwrap_or_default() }));
                    check_count(save.mods.len(), "mods")?;
                }
                _ => self.skip(),
            }
        }
        Ok(())
    }

    fn country(&mut self, tag: &[u8]) -> Country {
        let mut country = Country::default();
        while let Some(entry) = self.inner_entry() {
            match entry {
                (b"name", Value::Word(name)) if self.script.bytes(name.clone()) != tag => {
                    country.name = Some(self.word(name));
                }
                (b"colors", Value::Block) => country.colour = self.map_colour(),
                (_, Value::Block) => self.skip(),
                _ => {}
            }
        }
        country
    }

    fn map_colour(&mut self) -> Option<Rgb> {
        let mut parts = Vec::new();
        while let Some(entry) = self.inner_entry() {
            match entry {
                (b"map_color", Value::Block) => {
                    while let Some((_, part)) = self.inner_entry() {
                        match part {
                            Value::Word(part) if parts.len() <= 3 => {
                                parts.extend(self.word(part).parse::<u32>())
                            }
                            Value::Word(_) => {}
                            Value::Block => self.skip(),
                        }
                    }
                }
                (_, Value::Block) => self.skip(),
                _ => {}
            }
        }
        Rgb::from_numbers(&parts)
    }
}
