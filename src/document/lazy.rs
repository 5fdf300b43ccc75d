//! A result that is worked out when first asked for, and then kept.

use std::sync::{Arc, OnceLock};

use super::{Progress, Task};
use crate::error::Result;

pub(super) struct Lazy<T> {
    make: Task<T>,
    made: Arc<OnceLock<Arc<T>>>,
}

impl<T: Send + Sync + 'static> Lazy<T> {
    pub fn new(make: impl Fn(&Progress) -> Result<T> + Send + Sync + 'static) -> Self {
        Self { make: Task::new(make), made: Arc::default() }
    }

    /// No lock is held while making: two threads may do the work twice, but rayon cannot deadlock on
    /// it, and a cancelled attempt leaves nothing behind.
    pub fn get(&self, progress: &Progress) -> Result<Arc<T>> {
        if let Some(made) = self.made.get() {
            return Ok(made.clone());
        }
        let made = Arc::new(self.make.run(progress)?);
        Ok(self.made.get_or_init(|| made).clone())
    }

    pub fn map(&self, change: impl Fn(&T) -> T + Send + Sync + 'static) -> Self {
        let inner = Self { make: self.make.clone(), made: self.made.clone() };
        Self::new(move |progress| Ok(change(&*inner.get(progress)?)))
    }
}

impl<T: Default + Send + Sync + 'static> Default for Lazy<T> {
    fn default() -> Self {
        Self::new(|_| Ok(T::default()))
    }
}
