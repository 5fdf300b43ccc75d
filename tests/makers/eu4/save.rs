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
    /// About how many bytes of `countries` there are, for a scan to pass.
    pub ballast: usize,
}

impl Save {
    /// Kale's game, in which the provinces from 1 up have these owners.
    pub fn new(owners: impl IntoIterator<Item = &'static str>) -> Self {
        let (owners, dependencies) = ((1..=u16::MAX).zip(owners).collect(), Vec::new());
        Self { player: "KAL", age: "age_of_discovery", owners, dependencies, ballast: 0 }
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
        format!("date=1492.10.12\nplayer=\"{}\"\n{version}\n", self.player)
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
