//! Work on many threads whose results count in their order, so that the number of threads changes nothing.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::document::Progress;
use crate::error::{Result, contain_panic};

/// How long a cancellation may go unnoticed.
const LOOK_UP_EVERY: Duration = Duration::from_millis(20);

/// Does `work` on each item, and hands the results to `take` until it breaks. Then what is under way is dropped.
pub fn in_order<T: Copy + Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    progress: &Progress,
    work: impl Fn(T, &Progress) -> Result<R> + Sync,
    mut take: impl FnMut(T, R) -> ControlFlow<()>,
) -> Result<()> {
    let (items, ours) = (Mutex::new(items.enumerate()), Progress::default());
    let next_item = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(256);
        for sender in vec![sender; jobs.max(1)] {
            let (work, ours) = (&work, &ours);
            scope.spawn(move || {
                while let Some((index, item)) = next_item()
                    && sender.send((index, item, contain_panic(|| work(item, ours)))).is_ok()
                {
                }
            });
        }
        let (mut due, mut early) = (0, BTreeMap::new());
        let mut collect = || loop {
            progress.check()?;
            match results.recv_timeout(LOOK_UP_EVERY) {
                Ok((index, item, result)) => drop(early.insert(index, (item, result))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            while let Some((item, result)) = early.remove(&due) {
                due += 1;
                if take(item, result?).is_break() {
                    return Ok(());
                }
            }
        };
        let ended = collect();
        ours.cancel();
        ended
    })
}
