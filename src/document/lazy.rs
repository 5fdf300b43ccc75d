//! A result that is worked out when first asked for, and then kept.

use std::sync::{Arc, OnceLock};

use super::Progress;
use crate::error::Result;

type Make<T> = dyn Fn(&Progress) -> Result<T> + Send + Sync;

pub(super) struct Lazy<T> {
    make: Box<Make<T>>,
    made: OnceLock<Arc<T>>,
}

impl<T> Lazy<T> {
    pub fn new(make: impl Fn(&Progress) -> Result<T> + Send + Sync + 'static) -> Self {
        Self { make: Box::new(make), made: OnceLock::new() }
    }

    /// No lock is held while making: two threads may do the work twice, but rayon cannot deadlock on
    /// it, and a cancelled attempt leaves nothing behind.
    pub fn get(&self, progress: &Progress) -> Result<Arc<T>> {
        if let Some(made) = self.made.get() {
            return Ok(made.clone());
        }
        let made = Arc::new((self.make)(progress)?);
        Ok(self.made.get_or_init(|| made).clone())
    }
}
