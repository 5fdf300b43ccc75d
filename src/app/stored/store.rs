//! A JSON file with a version. It is written whole and in the background, merged with what other
//! windows have written, and never overwritten if it cannot be read.

use std::collections::HashSet;
use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::error::{Error, ErrorKind, Result};
use crate::input::{Files, MIB, text, write_whole};

const LARGEST: u64 = 64 * MIB;
/// Between two writes, so that a drag does not write on every frame. It doubles with each failure.
const PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A virus scanner holds a new file for a moment, which is not worth a word.
const FAILURES_WORTH_TELLING: u32 = 4;
const LAST_TRIES: u32 = 10;

/// What a [`Store`] holds: a struct, whose lists are merged as sets.
pub trait Stored: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static {
    const FILE: &str;
    /// Raise it, and add a step to [`Self::migrate`], for any change but a new field with a default.
    const VERSION: u32;
    /// Whether two windows' changes are joined. If not, the last to write wins.
    const MERGES: bool = true;

    /// The contents of a file of an older `version`, in today's form.
    fn migrate(_version: u64, contents: Json) -> Json {
        contents
    }
}

pub struct Store<T: Stored> {
    /// Absent if nothing may be written.
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    saved: T,
    current: T,
    /// Whether `current` or the file may differ from `saved`.
    is_due: bool,
    /// What is being written, and where the merged contents will arrive.
    writing: Option<(T, Receiver<Result<T>>)>,
    not_before: Instant,
    failures: u32,
    untold: Option<Error>,
    had_focus: bool,
}

impl<T: Stored> Store<T> {
    /// With no folder, the contents last for one run.
    pub fn open(folder: Option<&Path>) -> Self {
        let mut path = folder.map(|folder| folder.join(T::FILE));
        let (mut failures, mut untold) = (0, None);
        let contents = path.clone().and_then(|file| match read::<T>(&file) {
            Ok(found) => found.map(|(_, contents)| contents),
            Err(error) => {
                match error.kind() {
                    // It is read again later, and merged with what has been done meanwhile.
                    ErrorKind::Io => failures = 1,
                    ErrorKind::Invalid if let Ok(aside) = set_aside(&file) => {
                        let hint =
                            format!("It was set aside as {}, and a new one starts empty.", aside.display());
                        untold = Some(error.hint(hint));
                    }
                    _ => {
                        path = None;
                        untold =
                            Some(error.hint("It is left as it is, so changes will not be kept this time."));
                    }
                }
                None
            }
        });
        let current = contents.unwrap_or_default();
        let (saved, not_before) = (current.clone(), Instant::now());
        Self {
            path,
            saved,
            current,
            is_due: true,
            writing: None,
            not_before,
            failures,
            untold,
            had_focus: true,
        }
    }

    /// Call on every frame. Returns what the user should be told, once.
    pub fn update(&mut self, ctx: &egui::Context) -> Option<Error> {
        if let Some(outcome) = self.writing.as_ref().and_then(|(_, outcome)| outcome.try_recv().ok()) {
            self.finish(outcome);
        }
        // Another window may have written while it was in front.
        let has_focus = ctx.input(|input| input.focused);
        let is_back = !std::mem::replace(&mut self.had_focus, has_focus) && has_focus && T::MERGES;
        self.is_due = is_back || (self.is_due && (self.current != self.saved || self.failures > 0));
        if let Some(path) = self.path.clone().filter(|_| self.is_due && self.writing.is_none()) {
            match self.not_before.checked_duration_since(Instant::now()).filter(|_| !is_back) {
                Some(wait) => ctx.request_repaint_after(wait),
                None => self.start(path, ctx.clone()),
            }
        }
        self.untold.take()
    }

    /// Whether a change is on its way to the disk. Tests wait on this.
    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
            || (self.is_due && self.path.is_some() && self.failures == 0 && self.current != self.saved)
    }

    fn start(&mut self, path: PathBuf, ctx: egui::Context) {
        let (sender, outcome) = mpsc::channel();
        let (saved, current) = (self.saved.clone(), self.current.clone());
        std::thread::spawn(move || {
            sender.send(exchange(&path, &saved, &current)).ok();
            ctx.request_repaint();
        });
        (self.writing, self.is_due) = (Some((self.current.clone(), outcome)), false);
    }

    fn finish(&mut self, outcome: Result<T>) {
        let Some((sent, _)) = self.writing.take() else { return };
        match outcome {
            Ok(merged) => {
                // The user may have gone on while it was being written.
                if merged != sent {
                    self.current = join(to_json(&merged), &sent, &self.current).1;
                }
                (self.saved, self.failures) = (merged, 0);
            }
            Err(error) => {
                self.failures += 1;
                if self.failures == FAILURES_WORTH_TELLING {
                    self.untold = Some(error.hint("Tilescope keeps trying for as long as it is open."));
                }
            }
        }
        self.is_due = true;
        self.not_before = Instant::now() + (PAUSE * (1 << self.failures.min(8))).min(LONGEST_PAUSE);
    }
}

impl<T: Stored> Drop for Store<T> {
    /// The last changes are written before the program ends.
    fn drop(&mut self) {
        if let Some(outcome) = self.writing.as_ref().and_then(|(_, outcome)| outcome.recv().ok()) {
            self.finish(outcome);
        }
        let Some(path) = self.path.as_deref().filter(|_| self.current != self.saved) else { return };
        // Windows refuses to replace a file while another window is reading it.
        for _ in 0..LAST_TRIES {
            if exchange(path, &self.saved, &self.current).is_ok() {
                break;
            }
            std::thread::sleep(PAUSE / 5);
        }
    }
}

impl<T: Stored> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

impl<T: Stored> DerefMut for Store<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.is_due = true;
        &mut self.current
    }
}

/// The file as JSON, which keeps fields that this version does not know, and as a `T`.
pub(super) fn read<T: Stored>(path: &Path) -> Result<Option<(Json, T)>> {
    if !path.try_exists().map_err(|error| Error::io(path, &error))? {
        return Ok(None);
    }
    let bytes = Files::default().read(path, LARGEST)?;
    let damaged =
        |cause: &dyn std::fmt::Display| Error::invalid(format!("the file is damaged: {cause}")).in_file(path);
    let mut json: Json =
        serde_json::from_str(&text::decode_unicode(&bytes)).map_err(|error| damaged(&error))?;
    let version = json.as_object_mut().and_then(|fields| fields.shift_remove("version")?.as_u64());
    match version.ok_or_else(|| damaged(&"it has no version"))? {
        version if version > T::VERSION.into() => {
            return Err(
                Error::new(ErrorKind::Unrecognised, "a newer Tilescope wrote this file").in_file(path)
            );
        }
        version if version < T::VERSION.into() => json = T::migrate(version, json),
        _ => {}
    }
    let contents = T::deserialize(&json).map_err(|error| damaged(&error))?;
    Ok(Some((json, contents)))
}

/// Writes the changes from `saved` to `current`, if there are any, and returns all that the file then holds.
fn exchange<T: Stored>(path: &Path, saved: &T, current: &T) -> Result<T> {
    if saved == current {
        return Ok(read(path)?.map_or_else(|| current.clone(), |(_, contents)| contents));
    }
    let failed = |error| Error::io(path, &error);
    path.parent().map(fs::create_dir_all).transpose().map_err(failed)?;
    let lock_path = path.with_file_name("lock");
    let lock = fs::File::options().create(true).truncate(false).write(true).open(&lock_path);
    let lock = lock.map_err(|error| Error::io(&lock_path, &error))?;
    // Some network drives have no locks, and saving without one is better than not saving.
    lock.lock().ok();
    let on_disk = match read::<T>(path) {
        Err(error) if error.kind() == ErrorKind::Invalid => set_aside(path).map(|_| None).map_err(failed)?,
        found => found?,
    };
    let (json, merged) = match on_disk.filter(|_| T::MERGES) {
        Some((theirs, _)) => join(theirs, saved, current),
        None => (to_json(current), current.clone()),
    };
    let Json::Object(fields) = json else {
        return Err(Error::new(ErrorKind::Internal, "only a struct can be stored"));
    };
    let file: Json = [("version".to_owned(), Json::from(T::VERSION))].into_iter().chain(fields).collect();
    write_whole(path, format!("{file:#}\n").as_bytes(), true)?;
    Ok(merged)
}

fn to_json(contents: &impl Serialize) -> Json {
    serde_json::to_value(contents).unwrap_or_default()
}

/// `theirs` with the changes from `old` to `new`, or `new` alone if the two together make no sense.
fn join<T: Stored>(theirs: Json, old: &T, new: &T) -> (Json, T) {
    let merged = merge(Some(&theirs), Some(&to_json(old)), Some(&to_json(new))).unwrap_or_default();
    T::deserialize(&merged)
        .map_or_else(|_| (to_json(new), new.clone()), |contents| (merged.clone(), contents))
}

/// `None` is a field that is absent. What one side changed and the other removed stays.
fn merge(theirs: Option<&Json>, old: Option<&Json>, new: Option<&Json>) -> Option<Json> {
    match (theirs, new) {
        _ if old == new => theirs.cloned(),
        _ if old.zip(theirs).is_some_and(|(old, theirs)| is_same(old, theirs)) => new.cloned(),
        (Some(Json::Object(theirs)), Some(Json::Object(new))) => {
            let keys = new.keys().chain(theirs.keys().filter(|&key| !new.contains_key(key)));
            let field = |key: &String| merge(theirs.get(key), old.and_then(|old| old.get(key)), new.get(key));
            Some(keys.filter_map(|key| Some((key.clone(), field(key)?))).collect())
        }
        (Some(Json::Array(theirs)), Some(Json::Array(new))) => {
            let old = old.and_then(Json::as_array).map_or(&[][..], Vec::as_slice);
            let [in_theirs, in_old, in_new] = [&theirs[..], old, new].map(HashSet::<&Json>::from_iter);
            let kept = new.iter().filter(|item| in_theirs.contains(item) || !in_old.contains(item));
            let added = theirs.iter().filter(|item| !in_old.contains(item) && !in_new.contains(item));
            Some(kept.chain(added).cloned().collect())
        }
        _ => new.or(theirs).cloned(),
    }
}

/// A fraction may come back from the file with another last digit, which is no other window's doing.
fn is_same(a: &Json, b: &Json) -> bool {
    match (a, b) {
        (Json::Object(a), Json::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        _ if a.is_f64() => a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= a.abs() * 1e-14),
        _ => a == b,
    }
}

fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..1000).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|aside| !aside.exists()).ok_or(std::io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
