//! Following a map's files, on a thread that wakes the window only when there is news.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::document::Document;
use crate::error::Error;
use crate::games::{Verdict, Watch};
use crate::input::{Source, Stamps};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// On a slow drive the looks are spaced out to a hundredth of the time, up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// A save is several writes; reloading waits for this much quiet.
const QUIET: Duration = Duration::from_millis(400);
/// After this many failed reloads, only another change or a return to the window starts the next.
const MOST_TRIES: u32 = 6;

#[derive(Default)]
pub struct Follower {
    /// Follow whichever file of the same kind in the folder was written last.
    pub newest: bool,
    /// Why the files could not be read just now, while the last good map is shown.
    pub trouble: Option<String>,
    watcher: Option<Watcher>,
    had_focus: bool,
}

/// The window's end of the thread, which stops when this is dropped.
struct Watcher {
    stamps: Arc<Stamps>,
    newest: bool,
    look_now: Sender<()>,
    news: Receiver<Verdict>,
}

impl Follower {
    /// Call on every frame while nothing is loading. Returns what to load in place of the map.
    pub fn update(
        &mut self,
        ctx: &egui::Context,
        source: &Source,
        document: &Document,
        follow_files: bool,
    ) -> Option<Source> {
        if !(follow_files || self.newest) || document.stamps.is_empty() {
            (self.watcher, self.trouble) = (None, None);
            return None;
        }
        let is_current =
            |old: &Watcher| Arc::ptr_eq(&old.stamps, &document.stamps) && old.newest == self.newest;
        if !self.watcher.as_ref().is_some_and(is_current) {
            self.watcher = Some(Watcher::start(ctx, source, &document.stamps, self.newest));
            self.trouble = None;
        }
        let watcher = self.watcher.as_ref()?;
        let has_focus = ctx.input(|input| input.focused);
        if !std::mem::replace(&mut self.had_focus, has_focus) && has_focus {
            watcher.look_now.send(()).ok();
        }
        match watcher.news.try_iter().last()? {
            Verdict::Ready(source) => return Some(source),
            Verdict::Locked(path) => {
                self.trouble = Some(format!("{} is locked or unreadable", Source::Path(path).short_name()));
            }
            Verdict::Unchanged => self.trouble = None,
            Verdict::Settling => {}
        }
        None
    }

    pub fn succeeded(&mut self) {
        self.trouble = None;
    }

    pub fn failed(&mut self, why: &Error) {
        let name = why.file().and_then(|file| file.file_name()).map(|name| format!("{}: ", name.display()));
        self.trouble = Some(name.unwrap_or_default() + why.cause());
    }
}

impl Watcher {
    fn start(ctx: &egui::Context, source: &Source, stamps: &Arc<Stamps>, newest: bool) -> Self {
        let ((look_now, orders), (reports, news)) = (mpsc::channel(), mpsc::channel());
        let (watch, ctx) = (Watch::new(source.clone(), stamps.clone(), newest), ctx.clone());
        std::thread::spawn(move || {
            keep_watch(watch, &orders, |verdict| {
                reports.send(verdict).ok();
                ctx.request_repaint();
            });
        });
        Self { stamps: stamps.clone(), newest, look_now, news }
    }
}

/// A reload that succeeds ends the watch, so files that stay ready have failed to load.
fn keep_watch(mut watch: Watch, orders: &Receiver<()>, report: impl Fn(Verdict)) {
    let (mut reported, mut tries, mut pause) = (Verdict::Unchanged, 0, QUIET);
    let mut next_try = Instant::now();
    loop {
        match orders.recv_timeout(pause) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {}
            // Two looks with no time between them would take a save that is being written for settled.
            Ok(()) if pause == QUIET => continue,
            Ok(()) => (tries, next_try) = (0, Instant::now()),
        }
        let started = Instant::now();
        let verdict = watch.look();
        pause = (started.elapsed() * 100).clamp(BETWEEN_LOOKS, LONGEST_PAUSE);
        let is_news = match verdict {
            Verdict::Settling => {
                (tries, next_try, pause) = (0, started, QUIET);
                false
            }
            Verdict::Ready(_) if tries < MOST_TRIES && started >= next_try => {
                (tries, next_try) = (tries + 1, started + BETWEEN_LOOKS * (1 << tries));
                true
            }
            Verdict::Ready(_) => false,
            Verdict::Unchanged | Verdict::Locked(_) => verdict != reported,
        };
        if is_news {
            reported = verdict.clone();
            report(verdict);
        }
    }
}
