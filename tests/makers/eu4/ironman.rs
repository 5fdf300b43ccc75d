//! A writer of binary saves. Its field codes are made up from a seed, so none of them is the game's.

use std::collections::{BTreeSet, HashMap};

use super::save::{Save, zip};
use crate::makers::noise::hash;

const EQUALS: u16 = 1;
const OPEN: u16 = 3;
const CLOSE: u16 = 4;
const INTEGER: u16 = 0x0c;
const FLAG: u16 = 0x0e;
const TEXT: u16 = 0x0f;
const LONG_FRACTION: u16 = 0x167;
/// The kinds of item that are no code lie below this.
const FIRST_CODE: u16 = 0x400;
/// 1492.10.12.
const HOURS: i32 = ((5000 + 1492) * 365 + 273 + 11) * 24;

pub struct Ironman {
    pub save: Save,
    pub seed: u32,
    pub achievements: bool,
    /// Whether each country lists its provinces, which is what gives the owners away.
    pub has_lists: bool,
}

struct Writer {
    bytes: Vec<u8>,
    seed: u32,
    codes: HashMap<&'static str, u16>,
}

impl Writer {
    fn kind(&mut self, kind: u16) -> &mut Self {
        self.bytes.extend(kind.to_le_bytes());
        self
    }

    fn key(&mut self, name: &'static str) -> &mut Self {
        // The place in the order of first use keeps two names from sharing a code.
        let nth = self.codes.len() as u16;
        let fresh = FIRST_CODE + (hash(self.seed, nth.into(), 0) % 900) as u16 * 64 + nth;
        let code = *self.codes.entry(name).or_insert(fresh);
        self.kind(code).kind(EQUALS)
    }

    fn integer(&mut self, number: i32) -> &mut Self {
        self.kind(INTEGER).bytes.extend(number.to_le_bytes());
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.kind(TEXT).kind(text.len() as u16).bytes.extend(text.bytes());
        self
    }

    fn flag(&mut self, flag: bool) -> &mut Self {
        self.kind(FLAG).bytes.push(flag.into());
        self
    }

    fn block(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        fill(self.kind(OPEN));
        self.kind(CLOSE)
    }

    fn integers(&mut self, numbers: impl IntoIterator<Item = i32>) -> &mut Self {
        self.block(|list| numbers.into_iter().for_each(|number| _ = list.integer(number)))
    }
}

impl Ironman {
    pub fn new(save: Save) -> Self {
        Self { save, seed: 1, achievements: true, has_lists: true }
    }

    pub fn plain(&self) -> Vec<u8> {
        let [meta, state] = self.parts();
        [&meta, &state[b"EU4bin".len()..]].concat()
    }

    pub fn zipped(&self) -> Vec<u8> {
        let [meta, state] = self.parts();
        zip(&[("gamestate", &state), ("meta", &meta), ("ai", b"EU4bin")])
    }

    /// The header and the game's state.
    pub fn parts(&self) -> [Vec<u8>; 2] {
        let mut out = Writer { bytes: b"EU4bin".into(), seed: self.seed, codes: HashMap::new() };
        self.header(&mut out);
        let meta = std::mem::replace(&mut out.bytes, b"EU4bin".into());
        out.key("age").text(self.save.age);
        out.key("provinces").block(|out| self.provinces(out));
        out.key("countries").block(|out| self.countries(out));
        out.key("diplomacy").block(|out| self.diplomacy(out));
        out.key("achievements").flag(self.achievements);
        [meta, out.bytes]
    }

    fn header(&self, out: &mut Writer) {
        out.key("date").integer(HOURS).key("file").text("a.eu4").key("player").text(self.save.player);
        out.key("country").text("Kale").key("version").block(|out| {
            out.key("first")
                .integer(1)
                .key("second")
                .integer(37)
                .key("third")
                .integer(5)
                .key("forth")
                .integer(0);
        });
        out.key("expansions").block(|out| _ = out.text("One").text("Two"));
        out.key("mods").block(|out| {
            for [file, name] in &self.save.mods {
                out.block(|out| _ = out.key("filename").text(file).key("name").text(name));
            }
        });
        out.key("ironman").flag(true).key("multiplayer").flag(false).key("not observer").flag(true);
        out.key("checksum").text("0123");
    }

    /// Every second name looks like a tag, and a core stands before the owner of every third province.
    fn provinces(&self, out: &mut Writer) {
        for &(id, owner) in &self.save.owners {
            out.integer(-i32::from(id)).kind(EQUALS).block(|out| {
                out.key("name").text(if id % 2 == 0 { "Ulm" } else { "Elsewhere" });
                if id % 3 == 0 {
                    out.key("core").text("OLD");
                }
                if !owner.is_empty() {
                    out.key("owner").text(owner).key("controller").text(owner);
                }
                out.key("history").block(|out| _ = out.key("owner").text("OLD"));
            });
        }
    }

    fn countries(&self, out: &mut Writer) {
        let tags: BTreeSet<&str> =
            self.save.owners.iter().map(|&(_, tag)| tag).filter(|tag| !tag.is_empty()).collect();
        let ballast = self.save.ballast / tags.len().max(1);
        for tag in tags {
            out.text(tag).kind(EQUALS).block(|out| {
                out.key("institutions").integers([1, 0, 0]);
                out.key("colours").block(|out| {
                    out.key("flag").integers([9, 9, 9]).key("map").integers(Save::colour(tag).map(i32::from));
                    out.key("units").integers([7, 7, 7]);
                });
                if let Some([overlord, ..]) =
                    self.save.dependencies.iter().find(|[_, subject, _]| *subject == tag)
                {
                    out.key("overlord").text(overlord);
                }
                let owned = self.save.owners.iter().filter(|&&(_, owner)| owner == tag && self.has_lists);
                out.key("owned").integers(owned.map(|&(id, _)| id.into()));
                let end = out.bytes.len() + ballast;
                while out.bytes.len() < end {
                    let dice = hash(0, out.bytes.len() as i32, 0);
                    out.key("ledger").block(|out| {
                        // Data that looks like braces must not be taken for them.
                        out.key("gold")
                            .kind(LONG_FRACTION)
                            .kind(CLOSE)
                            .kind(OPEN)
                            .kind(CLOSE)
                            .kind(dice as u16);
                        out.key("name").text("Regiment").key("income").integers([
                            0,
                            (dice % 99) as i32,
                            0,
                            4,
                        ]);
                    });
                }
            });
        }
    }

    fn diplomacy(&self, out: &mut Writer) {
        out.key("cause").block(|out| {
            _ = out.key("type").text("cb_core").key("first").text("KAL").key("second").text("TRI")
        });
        for [first, second, kind] in &self.save.dependencies {
            out.key("dependency").block(|out| {
                out.key("first").text(first).key("second").text(second).key("date").integer(HOURS);
                out.key("subject type").text(kind);
            });
        }
    }
}
