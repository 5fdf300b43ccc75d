//! Everything that a loader is given.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::document::{Progress, Settings};
use crate::error::{Error, Result};
use crate::input::{Files, Source, Stamps};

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

    /// The last `T` that was made, if its source, its `key` and the files read up to then are the same,
    /// or else a new one. Each change of a setting opens the source again; this keeps the slow part from
    /// being repeated. The key must hold every setting that `make` depends on.
    pub fn cached<T: Any + Send + Sync>(
        &self,
        key: impl Into<String>,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let key = key.into();
        let slots = || self.cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = slots().get(&TypeId::of::<T>()).cloned();
        if let Some(slot) = slot.filter(|slot| slot.key == key && slot.source == *self.source)
            && slot.stamps.again() == slot.stamps
            && let Ok(value) = slot.value.clone().downcast()
        {
            self.files.inherit(&slot.stamps);
            return Ok(value);
        }
        let value = Arc::new(make()?);
        let slot =
            Slot { source: self.source.clone(), key, stamps: self.files.stamps(), value: value.clone() };
        slots().insert(TypeId::of::<T>(), Arc::new(slot));
        Ok(value)
    }
}

/// What loaders keep between openings: one value of each type.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<TypeId, Arc<Slot>>>>);

struct Slot {
    source: Source,
    key: String,
    stamps: Stamps,
    value: Arc<dyn Any + Send + Sync>,
}
