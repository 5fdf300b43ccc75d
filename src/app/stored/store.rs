//! A JSON file with a version, written whole, and never overwritten if it cannot be read.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::app::request::Requests;
use crate::error::{Error, ErrorKind, Result};
use crate::input::{Files, MIB, text, write_whole};

pub trait Stored: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const FILE: &str;
    /// Raise it, and migrate the older form in `Store::read`, for any change but a new field with a default.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub struct Store<T> {
    /// Absent if nothing may be written.
    path: Option<PathBuf>,
    saved: T,
    current: T,
}

impl<T: Stored> Store<T> {
    pub fn open(folder: Option<&Path>, requests: &mut Requests) -> Self {
        let mut path = folder.map(|folder| folder.join(T::FILE));
        let current = match path.as_deref().filter(|path| path.exists()).map(Self::read) {
            None => T::default(),
            Some(Ok(contents)) => contents,
            Some(Err(error)) => {
                let aside =
                    path.as_deref().filter(|_| error.kind() == ErrorKind::Invalid).and_then(set_aside);
                let hint = match &aside {
                    Some(aside) => {
                        format!("It was set aside as {}, and a new one starts empty.", aside.display())
                    }
                    None => "It is left as it is, so changes will not be kept this time.".into(),
                };
                path = path.filter(|_| aside.is_some());
                requests.fail(format!("Could not read {}", T::FILE), error.hint(hint));
                T::default()
            }
        };
        Self { path, saved: current.clone(), current }
    }

    fn read(path: &Path) -> Result<T> {
        let bytes = Files::default().read(path, 64 * MIB)?;
        let json = text::decode(&bytes);
        let damaged = |error| Error::invalid(format!("the file is damaged: {error}")).in_file(path);
        if serde_json::from_str::<Versioned<Json>>(&json).map_err(damaged)?.version > T::VERSION {
            return Err(
                Error::new(ErrorKind::Unrecognised, "a newer Tilescope wrote this file").in_file(path)
            );
        }
        Ok(serde_json::from_str::<Versioned<T>>(&json).map_err(damaged)?.contents)
    }

    pub fn save_if_changed(&mut self, requests: &mut Requests) {
        if self.current != self.saved {
            let written = self.write();
            self.saved = self.current.clone();
            if let Err(error) = written {
                // Said once: a read-only folder would otherwise complain at every change.
                self.path = None;
                requests.fail(format!("Could not save {}", T::FILE), error);
            }
        }
    }

    fn write(&self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        path.parent().map(fs::create_dir_all).transpose().map_err(|error| Error::io(path, &error))?;
        let as_json = |contents: &T| {
            serde_json::to_value(Versioned { version: T::VERSION, contents })
                .map_err(|error| Error::new(ErrorKind::Internal, error))
        };
        // Another window may have written since: only what changed here replaces what it wrote.
        let on_disk = if path.exists() { Self::read(path)? } else { self.saved.clone() };
        let merged = merge(as_json(&on_disk)?, &as_json(&self.saved)?, &as_json(&self.current)?);
        write_whole(path, format!("{merged:#}\n").as_bytes())
    }
}

/// `theirs` with the changes from `old` to `new`.
fn merge(theirs: Json, old: &Json, new: &Json) -> Json {
    match (theirs, old, new) {
        (theirs, old, new) if old == new => theirs,
        (Json::Object(mut theirs), Json::Object(old), Json::Object(new)) => {
            theirs.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
                let slot = theirs.entry(key).or_insert(Json::Null);
                *slot = merge(slot.take(), old.get(key).unwrap_or(&Json::Null), value);
            }
            Json::Object(theirs)
        }
        (_, _, new) => new.clone(),
    }
}

fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside = (1..1000)
        .map(|number| path.with_extension(format!("damaged-{number}.json")))
        .find(|aside| !aside.exists())?;
    fs::rename(path, &aside).ok().map(|()| aside)
}

impl<T> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

impl<T> DerefMut for Store<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.current
    }
}
