//! Everything that a loader is given.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::document::{Progress, Settings};
use crate::error::{Error, Result};
use crate::input::{Files, Source};

/// One request to open a source.
pub struct Opening<'a> {
    /// A path or an address; a demo arrives as one of those.
    pub source: &'a Source,
    /// Already checked against the game's list.
    pub settings: &'a Settings,
    pub files: &'a Files,
    pub progress: &'a Progress,
    pub cache: &'a Cache,
}

impl Opening<'_> {
    /// The source, for a game that has no generator.
    pub fn path(&self) -> Result<&Path> {
        self.source.path().ok_or_else(|| Error::usage(format!("`{}` is not a file or folder", self.source)))
    }

    /// The last `T` made for this source if it was made under the same `key`, or else a new one.
    /// Each change of a setting opens the source again; this keeps the slow part from being repeated.
    /// The key must hold every setting that `make` depends on.
    pub fn cached<T: Any + Send + Sync>(
        &self,
        key: impl Into<String>,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let key = key.into();
        let slots = || self.cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(slot) = slots().get(&TypeId::of::<T>()).filter(|slot| slot.key == key)
            && let Ok(value) = slot.value.clone().downcast()
        {
            self.files.note(slot.files.clone());
            return Ok(value);
        }
        let value = Arc::new(make()?);
        slots().insert(TypeId::of::<T>(), Slot { key, value: value.clone(), files: self.files.consulted() });
        Ok(value)
    }
}

/// What loaders keep between openings of one source. Start a new one when its files change.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<TypeId, Slot>>>);

struct Slot {
    key: String,
    value: Arc<dyn Any + Send + Sync>,
    files: Vec<PathBuf>,
}
