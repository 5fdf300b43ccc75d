//! A writer of text saves, plain or zipped.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::makers::noise::hash;

pub struct Save {
    pub player: &'static str,
    pub age: &'static str,
    /// Each id with its owner, which may be empty.
    pub owners: Vec<(u16, &'static str)>,
    /// Overlord, subject and type.
    pub dependencies: Vec<[&'static str; 3]>,
    /// Each mod's descriptor and name.
    pub mods: Vec<[&'static str; 2]>,
    /// About how many bytes of `countries` there are, for a scan to pass.
    pub ballast: usize,
}

impl Save {
    /// Kale's game, in which the provinces from 1 up have these owners.
    pub fn new(owners: impl IntoIterator<Item = &'static str>) -> Self {
        let (owners, dependencies) = ((1..=u16::MAX).zip(owners).collect(), Vec::new());
        Self { player: "KAL", age: "age_of_discovery", owners, dependencies, mods: Vec::new(), ballast: 0 }
    }

    /// A country's colour on the map.
    pub fn colour(tag: &str) -> [u8; 3] {
        std::array::from_fn(|nth| 60 + (u32::from(tag.as_bytes()[nth]) * 47 % 170) as u8)
    }

    pub fn plain(&self) -> Vec<u8> {
        format!("EU4txt\n{}{}", self.meta(), self.gamestate()).into()
    }

    pub fn zipped(&self) -> Vec<u8> {
        let (meta, gamestate) = (format!("EU4txt\n{}", self.meta()), format!("EU4txt\n{}", self.gamestate()));
        zip(&[("meta", meta.as_bytes()), ("gamestate", gamestate.as_bytes()), ("ai", b"EU4txt\n")])
    }

    fn meta(&self) -> String {
        let version = "savegame_version={\n\tfirst=1\n\tsecond=37\n\tthird=5\n\tforth=0\n}";
        let mods = self.mods.iter().map(|[file, name]| format!("{{ filename=\"{file}\" name=\"{name}\" }}"));
        let mods = String::from_iter(mods);
        format!("date=1492.10.12\nplayer=\"{}\"\n{version}\nmods_enabled_names={{ {mods} }}\n", self.player)
    }

    fn gamestate(&self) -> String {
        let mut text =
            format!("current_age={}\nmap_area_data{{\n\tmotto=\"}} \\\" #\"\n}}\nprovinces={{\n", self.age);
        for &(id, owner) in &self.owners {
            let tenure = if owner.is_empty() {
                String::new()
            } else {
                format!("owner=\"{owner}\" controller=\"{owner}\"")
            };
            writeln!(text, "-{id}={{ {tenure} history={{ owner=\"OLD\" }} }}").unwrap();
        }
        text += "}\ncountries={\n";
        let [red, green, blue] = Self::colour(self.player);
        let colours =
            format!("color={{ 1 1 1 }} map_color={{ {red} {green} {blue} }} country_color={{ 2 2 2 }}");
        writeln!(text, "\t{}={{ colors={{ {colours} }} }}", self.player).unwrap();
        let end = text.len() + self.ballast;
        while text.len() < end {
            let dice = hash(0, text.len() as i32, 0);
            let (day, gold, men) = (dice % 28 + 1, dice % 100_000, dice >> 20);
            writeln!(
                text,
                "\t\tledger={{\n\t\t\tname=\"Regiment {men}\"\n\t\t\tdate=1450.1.{day}\n\t\t\ttreasury={gold}.000\n\
                 \t\t\tincome={{\n\t\t\t\t0.000 {day}.250 0.000 {men}.125 0.000\n\t\t\t}}\n\t\t}}"
            )
            .unwrap();
        }
        text += "}\ndiplomacy={\n";
        for [first, second, kind] in &self.dependencies {
            writeln!(
                text,
                "\tdependency={{ first=\"{first}\" second=\"{second}\" subject_type=\"{kind}\" }}"
            )
            .unwrap();
        }
        text + "}\n"
    }
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(2))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
