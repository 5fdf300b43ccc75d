//! `pins.json`, in which version 0.1 kept pins by path. It is only read. Its pins move to their world
//! as soon as their file can be opened, which for a disk that is not plugged in may be much later.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::store::{Stored, read};
use super::worlds::{StoredPin, Worlds};
use crate::app::job::Job;
use crate::document::{Choice, Document, Progress, SettingKind, Settings, WorldId};
use crate::error::Error;
use crate::game::Cache;
use crate::games;
use crate::input::{Files, Source, identity};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct PinsFile {
    /// By source: an absolute path, an address or a demo.
    maps: BTreeMap<String, Vec<StoredPin>>,
}

impl Stored for PinsFile {
    const FILE: &str = "pins.json";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub struct OldPins {
    waiting: BTreeMap<String, Vec<StoredPin>>,
    /// Finds the worlds at once, before the game saves another to the same slot.
    search: Option<Job<BTreeMap<String, Vec<WorldId>>>>,
    untold: Option<Error>,
}

impl OldPins {
    pub fn open(ctx: &egui::Context, folder: Option<&Path>, worlds: &Worlds) -> Self {
        let mut waiting = match folder.map(|folder| read::<PinsFile>(&folder.join(PinsFile::FILE))) {
            Some(Ok(Some((_, file)))) => file.maps,
            Some(Err(error)) => {
                let hint = "Its pins are not shown. Mend the file, or delete it.";
                return Self { untold: Some(error.hint(hint)), ..Self::default() };
            }
            _ => return Self::default(),
        };
        waiting.retain(|source, _| !worlds.adopted.contains(source));
        let sources: Vec<String> = waiting.keys().cloned().collect();
        let search = (!sources.is_empty()).then(|| {
            Job::spawn(ctx, move |progress| {
                let with_worlds =
                    |name: String| worlds_in(&Source::parse(&name), progress).map(|worlds| (name, worlds));
                Ok(sources.into_iter().filter_map(with_worlds).collect())
            })
        });
        Self { waiting, search, untold: None }
    }

    /// Call on every frame. Returns what the user should be told, once.
    pub fn update(&mut self, worlds: &mut Worlds) -> Option<Error> {
        if let Some(found) = self.search.as_ref().and_then(Job::poll) {
            self.search = None;
            found.into_iter().flatten().for_each(|(source, own)| self.give(&source, &own, worlds));
        }
        self.untold.take()
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Gives a map that has just opened the pins of its source, and of its partner files of the same stem.
    pub fn adopt(&mut self, source: &Source, document: &Document, worlds: &mut Worlds) {
        // The search finds every map of a file, and this only the one.
        if self.waiting.is_empty() || self.is_busy() && gallery_of(document).is_some() {
            return;
        }
        let stem = |path: &Path| path.with_extension("").to_string_lossy().to_lowercase();
        let partners =
            document.files.iter().filter(|file| source.path().is_some_and(|own| stem(own) == stem(file)));
        let own: Vec<String> = partners.map(AsRef::as_ref).chain(source.path()).map(identity).collect();
        // The stems are compared first, so that an absent network drive is not asked.
        let is_own = |name: &&String| match source.path() {
            Some(path) => {
                let name = Path::new(name);
                name.file_stem().zip(path.file_stem()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
                    && own.contains(&identity(name))
            }
            None => **name == source.to_string(),
        };
        let names: Vec<String> = self.waiting.keys().filter(is_own).cloned().collect();
        names.iter().for_each(|name| self.give(name, std::slice::from_ref(&document.world), worlds));
    }

    fn give(&mut self, source: &str, own: &[WorldId], worlds: &mut Worlds) {
        let Some(old) = self.waiting.remove(source) else { return };
        if worlds.adopted.insert(source.to_owned()) {
            for world in own {
                worlds.change_pins(world, |pins| old.iter().for_each(|pin| add(pins, pin.clone())));
            }
        }
    }
}

/// The world of each map in the file. Nothing tells on which city of a campaign a pin was made.
fn worlds_in(source: &Source, progress: &Progress) -> Option<Vec<WorldId>> {
    let cache = Cache::default();
    let open = |settings| games::open_with(source, &settings, Files::default(), progress, &cache).ok();
    let first = open(Settings::default())?;
    let others = gallery_of(&first).into_iter().flat_map(|(id, maps)| {
        maps.iter().filter_map(move |map| open(Settings::from_iter([(id, map.key.as_str())])))
    });
    Some(others.map(|map| map.world).chain([first.world.clone()]).collect())
}

/// The setting that picks one of a file's maps, and its choices.
fn gallery_of(document: &Document) -> Option<(&'static str, &[Choice])> {
    document.settings.iter().find_map(|setting| match &setting.kind {
        SettingKind::Choice(maps) if setting.gallery && maps.len() > 1 => Some((setting.id, &maps[..])),
        _ => None,
    })
}

/// A place has one pin. If two saves named it differently, it gets both names.
fn add(pins: &mut Vec<StoredPin>, pin: StoredPin) {
    match pins.iter_mut().find(|other| other.at() == pin.at()) {
        Some(other) if other.name.split(" / ").any(|name| name == pin.name) || other.name == pin.name => {}
        Some(other) => other.name = format!("{} / {}", other.name, pin.name),
        None => pins.push(pin),
    }
}
