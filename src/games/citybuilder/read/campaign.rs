//! Augustus's campaigns: a ZIP archive whose `settings.xml` names the maps in its folder `scenario`.
//!
//! From Augustus's `src/game/campaign/xml.c`. No real campaign has been checked.

use std::io::{Read, Seek};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::{Format, MAX_BYTES, MAX_CITIES, choose, corrupt, within};
use crate::error::{Error, Result};
use crate::games::citybuilder::city::CityFile;
use crate::input::text;

pub const MAGIC: &[u8] = b"PK\x03\x04";
const SETTINGS: &str = "settings.xml";
/// The settings of a long campaign have some 10 KB.
const MAX_SETTINGS_BYTES: usize = 4 << 20;
const MAX_TITLE_LETTERS: usize = 80;

struct Mission {
    file: String,
    title: String,
}

/// Only the members that are needed are read, so its music and films may be of any size.
pub struct Campaign<R>(ZipArchive<R>);

impl<R: Read + Seek> Campaign<R> {
    pub fn new(file: R) -> Result<Self> {
        let archive = ZipArchive::new(file);
        archive.map(Self).map_err(|error| corrupt(format!("the campaign is truncated or damaged: {error}")))
    }

    /// Other games' files are ZIP archives too.
    pub fn has_settings(&self) -> bool {
        self.find(SETTINGS).is_some()
    }

    pub fn city_count(&mut self) -> Result<usize> {
        Ok(self.missions()?.len())
    }

    /// Opens the city whose number is `chosen`.
    pub fn file(&mut self, chosen: &str) -> Result<CityFile> {
        let missions = self.missions()?;
        let chosen = choose(chosen, missions.len())?;
        let name = format!("scenario/{}", missions[chosen].file);
        let bytes = self.unpack(&name, MAX_BYTES)?;
        let Some(
            format @ (Format::Caesar3Scenario
            | Format::Caesar3Save
            | Format::AugustusScenario
            | Format::AugustusSave),
        ) = Format::of(&bytes, bytes.len() as u64)
        else {
            return Err(corrupt(format!("{} is no map of Caesar 3 or Augustus", shown(&name))));
        };
        Ok(CityFile {
            chosen,
            scenarios: vec![None; missions.len()],
            missions: Some(missions.into_iter().map(|mission| mission.title).collect()),
            ..super::file(&bytes, format, "0")?
        })
    }

    fn missions(&mut self) -> Result<Vec<Mission>> {
        let bytes = self.unpack(SETTINGS, MAX_SETTINGS_BYTES)?;
        let xml = text::decode(&bytes);
        let (mut reader, mut missions) = (Reader::from_str(&xml), Vec::new());
        // Campaigns are written by hand, and a bare & in a description does no harm here.
        reader.config_mut().allow_dangling_amp = true;
        loop {
            match reader.read_event().map_err(|error| corrupt(format!("{SETTINGS} is not XML: {error}")))? {
                Event::Start(element) | Event::Empty(element) => missions.extend(mission(&element)),
                Event::Eof => return Ok(missions),
                _ => {}
            }
            within(missions.len(), MAX_CITIES, "cities")?;
        }
    }

    /// The member's number, whatever the letter case and the slashes of its name.
    fn find(&self, name: &str) -> Option<usize> {
        let plain = |name: &str| name.replace('\\', "/").to_lowercase();
        let wanted = plain(name);
        self.0.file_names().position(|name| name.is_ok_and(|name| plain(&name) == wanted))
    }

    fn unpack(&mut self, name: &str, limit: usize) -> Result<Vec<u8>> {
        let index = self.find(name).ok_or_else(|| {
            Error::invalid(format!("corrupt: the campaign lacks {}", shown(name)))
                .hint("Download it again or, if it is your own, pack it again with that file.")
        })?;
        let damaged = |cause: String| corrupt(format!("{} cannot be unpacked: {cause}", shown(name)));
        let member = self.0.by_index(index).map_err(|error| damaged(error.to_string()))?;
        let what = format!("bytes for {}", shown(name));
        let size = within(member.size().try_into().unwrap_or(usize::MAX), limit, &what)?;
        let mut bytes = Vec::new();
        // One byte more is enough to tell that the stated size is false.
        member.take(size as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.to_string()))?;
        if bytes.len() == size { Ok(bytes) } else { Err(damaged(format!("it does not have {size} bytes"))) }
    }
}

fn mission(element: &BytesStart) -> Option<Mission> {
    let attribute = |name: &str| {
        let found = element.try_get_attribute(name).ok()??;
        let value = found.normalized_value(XmlVersion::Implicit1_0);
        Some(value.unwrap_or_else(|_| String::from_utf8_lossy(&found.value)).into_owned())
    };
    let file = attribute("file").filter(|_| matches!(element.name().as_ref(), b"mission" | b"scenario"))?;
    let title = shown(&attribute("name").or_else(|| attribute("title")).unwrap_or_else(|| file.clone()));
    Some(Mission { file, title })
}

fn shown(name: &str) -> String {
    text::printable(name.trim()).chars().take(MAX_TITLE_LETTERS).collect()
}
