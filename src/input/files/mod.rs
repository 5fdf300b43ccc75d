//! Read-only access to the disk and to files held in memory, such as the demos.

mod stamps;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::typed::not_found;
use super::write::UNFINISHED;
use crate::error::{Error, Result};
use stamps::Look;
pub use stamps::{Stamp, Stamps};

pub const MIB: u64 = 1 << 20;

/// What a path leads to, through any symbolic links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File { length: u64 },
    Folder,
}

pub trait Seekable: Read + io::Seek + Send {}

impl<T: Read + io::Seek + Send> Seekable for T {}

/// The only way that a loader reaches files. It notes each one, so that the window can follow
/// them and an export can never overwrite them.
#[derive(Debug, Default)]
pub struct Files {
    unread: Option<fn(&Path) -> bool>,
    memory: BTreeMap<PathBuf, Cow<'static, [u8]>>,
    consulted: Mutex<Stamps>,
}

impl Files {
    /// The disk, where a file for which `unread` holds can be found but not read.
    pub fn leaving_unread(unread: fn(&Path) -> bool) -> Self {
        Self { unread: Some(unread), ..Self::default() }
    }

    /// Makes `bytes` readable at `path`, in place of anything on disk.
    pub fn mount(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.memory.insert(path.into(), bytes.into());
    }

    pub fn entry(&self, path: &Path) -> Result<Entry> {
        if let Some(bytes) = self.memory.get(path) {
            return Ok(Entry::File { length: bytes.len() as u64 });
        }
        if self.mounted_in(path).next().is_some() {
            return Ok(Entry::Folder);
        }
        match fs::metadata(or_here(path)) {
            Ok(found) if found.is_dir() => Ok(Entry::Folder),
            Ok(found) if found.is_file() => Ok(Entry::File { length: found.len() }),
            // Reading a pipe or a device could wait for ever.
            Ok(_) => Err(Error::invalid("this is neither a file nor a folder").in_file(path)),
            Err(error)
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename) =>
            {
                Err(not_found(path))
            }
            Err(error) => Err(Error::io(path, &error)),
        }
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        matches!(self.entry(path), Ok(Entry::Folder))
    }

    /// The whole file, refused unread if it has more than `limit` bytes.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        self.note([path.to_owned()]);
        match self.entry(path)? {
            Entry::Folder => Err(Error::invalid("this is a folder, where a file is needed").in_file(path)),
            Entry::File { length } if length > limit => {
                let cause = format!("the file has {length} bytes, and the limit for its kind is {limit}");
                Err(Error::too_large(cause)
                    .in_file(path)
                    .hint("No real file is that large: check that it is the right one."))
            }
            Entry::File { .. } => self.head(path, limit),
        }
    }

    /// At most the first `count` bytes of a file.
    pub fn head(&self, path: &Path, count: u64) -> Result<Vec<u8>> {
        let Entry::File { length } = self.entry(path)? else { return Ok(Vec::new()) };
        let length = length.min(count) as usize;
        if let Some(bytes) = self.memory.get(path) {
            return Ok(bytes[..length].to_vec());
        }
        let mut bytes = Vec::with_capacity(length);
        let read = self.open_on_disk(path).and_then(|file| file.take(count).read_to_end(&mut bytes));
        if let Err(error) = read {
            self.consulted().0.insert(Look::At(path.to_owned()), Stamp::Unreadable);
            return Err(Error::io(path, &error));
        }
        Ok(bytes)
    }

    /// A file to be read in place, such as an archive of which little is needed.
    pub fn open(&self, path: &Path) -> Result<Box<dyn Seekable>> {
        self.note([path.to_owned()]);
        if let Some(bytes) = self.memory.get(path) {
            return Ok(Box::new(io::Cursor::new(bytes.clone())));
        }
        self.entry(path)?;
        match self.open_on_disk(path) {
            Ok(file) => Ok(Box::new(io::BufReader::new(file))),
            Err(error) => {
                self.consulted().0.insert(Look::At(path.to_owned()), Stamp::Unreadable);
                Err(Error::io(path, &error))
            }
        }
    }

    /// Whether the file or folder is held in memory.
    pub fn is_mounted(&self, path: &Path) -> bool {
        self.memory.keys().any(|mounted| mounted.starts_with(path))
    }

    /// The same files, for work that goes on after the load. What that reads is not followed.
    pub fn unrecorded(&self) -> Self {
        Self { memory: self.memory.clone(), ..Self::default() }
    }

    /// The paths in a folder, in byte order; none if it cannot be listed.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let paths = self.paths_in(folder);
        self.record(Look::Listing(folder.to_owned()), |_| Stamp::of_listing(&paths));
        paths
    }

    /// The path of `name` (which may have several parts) below `folder`: spelt exactly if that exists,
    /// otherwise in any letter case.
    pub fn find(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let found = self.search(folder, name);
        // Noted even when absent: a file that appears later changes the map too.
        let stamp = |_: &Look| found.as_deref().map_or(Stamp::Absent, Stamp::of);
        self.record(Look::For { folder: folder.to_owned(), name: name.to_owned() }, stamp);
        found
    }

    /// The paths in the folder of `path` that have its name, in any letter case.
    pub fn spellings(&self, path: &Path) -> Vec<PathBuf> {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Vec::new() };
        let name = name.to_string_lossy();
        self.record(Look::For { folder: folder.to_owned(), name: name.to_string() }, Look::stamp);
        self.named(folder, &name).collect()
    }

    /// Counts `paths` as read, for a loader that takes them in parts with [`Self::head`].
    pub fn note(&self, paths: impl IntoIterator<Item = PathBuf>) {
        paths.into_iter().for_each(|path| self.record(Look::At(path), Look::stamp));
    }

    /// Everything on disk that was read, listed or looked for, as it was then.
    pub fn stamps(&self) -> Stamps {
        self.consulted().clone()
    }

    /// Counts the files of a result that was kept from an earlier load as read.
    pub fn inherit(&self, stamps: &Stamps) {
        stamps.0.iter().for_each(|(look, stamp)| self.record(look.clone(), |_| *stamp));
    }

    pub fn forget(&mut self) {
        self.consulted = Mutex::default();
    }

    fn open_on_disk(&self, path: &Path) -> io::Result<fs::File> {
        if self.unread.is_some_and(|unread| unread(path)) {
            return Err(io::Error::other("the file is kept online only"));
        }
        fs::File::open(path)
    }

    fn consulted(&self) -> MutexGuard<'_, Stamps> {
        self.consulted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first stamp stays, so that a change in the middle of a load is noticed afterwards.
    fn record(&self, look: Look, stamp: impl FnOnce(&Look) -> Stamp) {
        let path = look.path();
        if !self.memory.keys().any(|mounted| mounted.iter().next() == path.iter().next()) {
            self.consulted().0.entry(look).or_insert_with_key(stamp);
        }
    }

    fn paths_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths: BTreeSet<PathBuf> = self.mounted_in(folder).collect();
        if paths.is_empty() {
            let entries = fs::read_dir(or_here(folder)).into_iter().flatten().flatten();
            let finished = |name: &OsString| !name.as_encoded_bytes().starts_with(UNFINISHED.as_bytes());
            paths.extend(
                entries.map(|entry| entry.file_name()).filter(finished).map(|name| folder.join(name)),
            );
        }
        paths.into_iter().collect()
    }

    fn named(&self, folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> + use<> {
        let wanted = name.to_lowercase();
        let is_wanted = move |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase() == wanted)
        };
        self.paths_in(folder).into_iter().filter(is_wanted)
    }

    fn search(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        name.split(['/', '\\']).filter(|part| !part.is_empty()).try_fold(folder.to_owned(), |folder, part| {
            Some(folder.join(part))
                .filter(|exact| self.entry(exact).is_ok())
                .or_else(|| self.named(&folder, part).next())
        })
    }

    fn mounted_in(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.memory
            .keys()
            .filter_map(move |path| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?)))
    }
}

/// The parent of a bare file name is the empty path, which the system does not take for ".".
fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

/// Whether OneDrive, iCloud or the like keeps the file online only, so that reading it would download it.
pub fn is_in_cloud(path: &Path) -> bool {
    cfg_select! {
        windows => {
            use std::os::windows::fs::MetadataExt;
            const OFFLINE_OR_RECALLED: u32 = 0x1000 | 0x4_0000 | 0x40_0000;
            fs::metadata(path).is_ok_and(|file| file.file_attributes() & OFFLINE_OR_RECALLED != 0)
        }
        target_os = "macos" => {
            use std::os::macos::fs::MetadataExt;
            const DATALESS: u32 = 0x4000_0000;
            fs::metadata(path).is_ok_and(|file| file.st_flags() & DATALESS != 0)
        }
        _ => {
            let _ = path;
            false
        }
    }
}

/// Whether the path ends in one of `extensions`, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_names_in_any_case_and_prefers_the_exact_one() {
        let mut files = Files::default();
        for path in ["mod/Map/TERRAIN.TXT", "mod/Map/a", "mod/Map/A"] {
            files.mount(path, b"x".as_slice());
        }
        assert_eq!(files.find(Path::new("mod"), "map/terrain.txt"), Some("mod/Map/TERRAIN.TXT".into()));
        assert_eq!(files.find(Path::new("mod/Map"), "a"), Some("mod/Map/a".into()));
        assert_eq!(files.find(Path::new("mod"), "absent"), None);
    }

    #[test]
    fn refuses_a_file_over_the_limit_and_notes_what_it_reads() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        fs::write(&path, [0; 10]).unwrap();
        let files = Files::default();
        assert_eq!(files.read(&path, 10).unwrap().len(), 10);
        assert_eq!(files.read(&path, 9).unwrap_err().kind(), crate::error::ErrorKind::TooLarge);
        assert_eq!(files.stamps().files(), [path]);
    }
}
