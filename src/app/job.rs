//! Slow work, off the window's thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use crate::document::{Progress, Status};
use crate::error::{Error, ErrorKind, Result, contain_panic};

/// Work on a thread of its own. Dropping the job cancels it, and a panic in it becomes an error.
pub struct Job<T> {
    pub progress: Progress,
    outcome: Receiver<Result<T>>,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce(&Progress) -> Result<T> + Send + 'static) -> Self {
        let (sender, outcome) = mpsc::channel();
        let progress = Progress::with_previews();
        let (ctx, reporter) = (ctx.clone(), progress.clone());
        // If no thread can be had the sender is dropped, which `poll` reports.
        let thread = std::thread::Builder::new().spawn(move || {
            sender.send(contain_panic(|| work(&reporter))).ok();
            ctx.request_repaint();
        });
        drop(thread);
        Self { progress, outcome, started: Instant::now() }
    }

    pub fn poll(&self) -> Option<Result<T>> {
        match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Err(Error::new(ErrorKind::Internal, "the work could not be started")))
            }
        }
    }

    /// How far it has come, once it has run long enough for a progress bar not to be a flicker.
    pub fn status(&self) -> Option<Status> {
        (self.started.elapsed() > Duration::from_millis(120)).then(|| self.progress.status())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A value that follows from a key, worked out in the background. The last value stays until the next is ready.
pub struct Derived<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    /// Whether `value` follows from `key`.
    is_current: bool,
    pub value: Option<T>,
}

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self { key: None, job: None, is_current: false, value: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Derived<K, T> {
    /// Call on every frame. Returns how the work for `key` ended, once. One job runs at a time, so a
    /// dragged slider cannot pile them up.
    pub fn update<W>(
        &mut self,
        ctx: &egui::Context,
        key: K,
        prepare: impl FnOnce() -> W,
    ) -> Option<Result<()>>
    where
        W: FnOnce(&Progress) -> Result<T> + Send + 'static,
    {
        let wanted = self.key.as_ref() == Some(&key);
        let mut ended = None;
        if let Some(outcome) = self.job.as_ref().and_then(Job::poll) {
            (self.job, self.is_current) = (None, outcome.is_ok());
            ended = Some(outcome.map(|value| self.value = Some(value)))
                .filter(|outcome| wanted || outcome.is_ok());
        }
        self.is_current &= wanted;
        match &self.job {
            _ if wanted => {}
            Some(job) => {
                job.progress.cancel();
                self.key = None;
            }
            None => (self.job, self.key) = (Some(Job::spawn(ctx, prepare())), Some(key)),
        }
        ended
    }

    /// The value, unless it is still that of an earlier key.
    pub fn current(&self) -> Option<&T> {
        self.value.as_ref().filter(|_| self.is_current)
    }

    /// Cancels any job, to be started again when the value is next asked for.
    pub fn rest(&mut self) {
        if self.job.take().is_some() {
            self.key = None;
        }
    }

    pub fn job(&self) -> Option<&Job<T>> {
        self.job.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let job = Job::<()>::spawn(&egui::Context::default(), |_| panic!("index out of bounds"));
        let error = job.outcome.recv().unwrap().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Internal);
        assert!(error.to_string().contains("index out of bounds"));
    }
}
