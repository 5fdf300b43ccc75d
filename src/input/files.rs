//! Read-only access to the disk and to files held in memory, such as the demos.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, Result};

pub const MIB: u64 = 1 << 20;

/// What a path leads to, through any symbolic links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File { length: u64 },
    Folder,
}

/// The only way that a loader reaches files. It notes each one, so that the window can follow
/// them and an export can never overwrite them.
#[derive(Debug, Default)]
pub struct Files {
    memory: BTreeMap<PathBuf, Cow<'static, [u8]>>,
    consulted: Mutex<BTreeSet<PathBuf>>,
}

impl Files {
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
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Error::io(path, &io::Error::other("there is no such file or folder"))
                    .hint("Check the path."))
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
        let read = fs::File::open(path).and_then(|file| file.take(count).read_to_end(&mut bytes));
        read.map_err(|error| Error::io(path, &error))?;
        Ok(bytes)
    }

    /// The paths in a folder, in byte order; none if it cannot be listed.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths: BTreeSet<PathBuf> = self.mounted_in(folder).collect();
        if paths.is_empty() {
            let entries = fs::read_dir(or_here(folder)).into_iter().flatten().flatten();
            paths.extend(entries.map(|entry| folder.join(entry.file_name())));
        }
        paths.into_iter().collect()
    }

    /// The path of `name` (which may have several parts) below `folder`: spelt exactly if that exists,
    /// otherwise in any letter case.
    pub fn find(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        // Noted even when absent: a file that appears later changes the map too.
        self.note([folder.join(name)]);
        name.split(['/', '\\']).filter(|part| !part.is_empty()).try_fold(folder.to_owned(), |folder, part| {
            let exact = folder.join(part);
            if self.entry(&exact).is_ok() {
                return Some(exact);
            }
            let wanted = part.to_lowercase();
            let named = |path: &PathBuf| {
                path.file_name().is_some_and(|n| n.to_string_lossy().to_lowercase() == wanted)
            };
            self.list(&folder).into_iter().find(named)
        })
    }

    /// Every path on disk that was read or looked for.
    pub fn consulted(&self) -> Vec<PathBuf> {
        self.consulted.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    /// Counts `paths` as consulted, for a result that was kept from an earlier load.
    pub fn note(&self, paths: impl IntoIterator<Item = PathBuf>) {
        let on_disk =
            |path: &PathBuf| !self.memory.keys().any(|mounted| mounted.iter().next() == path.iter().next());
        self.consulted
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(paths.into_iter().filter(on_disk));
    }

    pub fn forget(&mut self) {
        self.consulted = Mutex::default();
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
        assert_eq!(files.consulted(), [path]);
    }
}
