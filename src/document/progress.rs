//! The line between slow work and whoever waits for it.

use std::any::Any;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::{Error, ErrorKind, Result};

/// Carries progress and previews one way, and cancellation the other. Clones share their state.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cancelled: Arc<AtomicBool>,
    stage: Mutex<String>,
    done: AtomicU64,
    total: AtomicU64,
    wants_previews: bool,
    /// A `Document`, whose own lazy parts need this module.
    preview: Mutex<Option<Box<dyn Any + Send>>>,
}

/// How far the work has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub stage: String,
    pub done: u64,
    /// 0 if the amount of work is not known.
    pub total: u64,
}

impl Progress {
    pub fn with_previews() -> Self {
        Self(Arc::new(Shared { wants_previews: true, ..Shared::default() }))
    }

    /// For a part of the work that is cancelled with it, but whose own stages and units do not count.
    pub fn muted(&self) -> Self {
        Self(Arc::new(Shared { cancelled: self.0.cancelled.clone(), ..Shared::default() }))
    }

    /// Starts a stage of `total` units of work, or fails if the work has been cancelled.
    pub fn stage(&self, name: impl Into<String>, total: u64) -> Result<()> {
        *self.0.stage.lock().unwrap_or_else(PoisonError::into_inner) = name.into();
        self.0.total.store(total, Relaxed);
        self.0.done.store(0, Relaxed);
        self.check()
    }

    /// Counts `units` as done, or fails if the work has been cancelled.
    pub fn advance(&self, units: u64) -> Result<()> {
        self.0.done.fetch_add(units, Relaxed);
        self.check()
    }

    pub fn check(&self) -> Result<()> {
        if self.0.cancelled.load(Relaxed) {
            Err(Error::new(ErrorKind::Cancelled, "cancelled"))
        } else {
            Ok(())
        }
    }

    pub(super) fn offer_preview(&self, make: impl FnOnce() -> Box<dyn Any + Send>) {
        if self.0.wants_previews {
            let preview = make();
            *self.0.preview.lock().unwrap_or_else(PoisonError::into_inner) = Some(preview);
        }
    }

    pub(super) fn take_any_preview(&self) -> Option<Box<dyn Any + Send>> {
        self.0.preview.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn status(&self) -> Status {
        let stage = self.0.stage.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Status { stage, done: self.0.done.load(Relaxed), total: self.0.total.load(Relaxed) }
    }
}
