//! The files of a game or mod, whether they lie in a folder or in a zip archive.
//!
//! Nothing is ever unpacked to disk. A member's path is the archive's own with the member's name after it.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::input::{Entry, Files, Seekable};

#[derive(Clone)]
pub struct Volume<'a> {
    files: &'a Files,
    archive: Option<Arc<Archive>>,
}

struct Archive {
    path: PathBuf,
    zip: Mutex<ZipArchive<Box<dyn Seekable>>>,
    /// Each member's path, and its place in the archive.
    members: BTreeMap<PathBuf, usize>,
    /// The first member with each path in lower case.
    by_lower_case: HashMap<PathBuf, PathBuf>,
}

impl<'a> Volume<'a> {
    pub fn disk(files: &'a Files) -> Self {
        Self { files, archive: None }
    }

    pub fn zipped(files: &'a Files, path: &Path) -> Result<Self> {
        let zip =
            ZipArchive::new(files.open(path)?).map_err(|_| damaged(path, "its list of files is missing"))?;
        let named =
            |(index, name): (usize, Result<_, _>)| Some((inside(path, &String::from(name.ok()?))?, index));
        let members: BTreeMap<_, _> = zip.file_names().enumerate().filter_map(named).collect();
        let by_lower_case = members.keys().rev().map(|path| (lower_case(path), path.clone())).collect();
        let archive = Archive { path: path.to_owned(), zip: Mutex::new(zip), members, by_lower_case };
        Ok(Self { files, archive: Some(Arc::new(archive)) })
    }

    pub fn archive(&self) -> Option<&Path> {
        Some(&self.archive.as_ref()?.path)
    }

    pub fn file(&self, path: impl Into<PathBuf>) -> File<'a> {
        File { volume: self.clone(), path: path.into() }
    }

    /// The file `name` below `folder`: spelt exactly if that exists, otherwise in any letter case.
    pub fn find(&self, folder: &Path, name: &str) -> Option<File<'a>> {
        let Some(archive) = &self.archive else { return Some(self.file(self.files.find(folder, name)?)) };
        let exact = inside(folder, name)?;
        match archive.members.contains_key(&exact) {
            true => Some(self.file(exact)),
            false => Some(self.file(archive.by_lower_case.get(&lower_case(&exact))?)),
        }
    }

    /// The files in the folder `name` below `root`, in byte order.
    pub fn list(&self, root: &Path, name: &str) -> Vec<File<'a>> {
        let paths = match &self.archive {
            Some(archive) => {
                let wanted = inside(root, name).as_deref().map(lower_case);
                archive
                    .members
                    .keys()
                    .filter(|path| path.parent().map(lower_case) == wanted)
                    .cloned()
                    .collect()
            }
            None => self.files.find(root, name).map(|folder| self.files.list(&folder)).unwrap_or_default(),
        };
        paths.into_iter().map(|path| self.file(path)).collect()
    }
}

/// `name` below `folder`, unless it is a folder's own entry or could lead anywhere else.
fn inside(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut parts = name.split(['/', '\\']).filter(|&part| part != ".");
    parts.try_fold(folder.to_owned(), |path, part| {
        (!part.is_empty() && part != ".." && !part.contains(':')).then(|| path.join(part))
    })
}

fn lower_case(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}

fn damaged(archive: &Path, cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the zipped mod is truncated or damaged: {cause}"))
        .in_file(archive)
        .hint("Download or pack it again.")
}

/// A file that was found.
#[derive(Clone)]
pub struct File<'a> {
    volume: Volume<'a>,
    pub path: PathBuf,
}

impl File<'_> {
    pub fn archive(&self) -> Option<&Path> {
        self.volume.archive()
    }

    pub fn is_zipped(&self) -> bool {
        self.volume.archive.is_some()
    }

    pub fn length(&self) -> Result<u64> {
        if let Some(archive) = &self.volume.archive {
            return archive.with_member(&self.path, |size, _| Ok(size));
        }
        self.volume.files.note([self.path.clone()]);
        match self.volume.files.entry(&self.path)? {
            Entry::File { length } => Ok(length),
            Entry::Folder => {
                Err(Error::invalid("this is a folder, where a file is needed").in_file(&self.path))
            }
        }
    }

    /// The whole file, refused unread if it has more than `limit` bytes.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>> {
        if !self.is_zipped() {
            return self.volume.files.read(&self.path, limit);
        }
        match self.length()? {
            length if length <= limit => self.head(limit),
            length => Err(Error::too_large(format!(
                "the file would unpack to {length} bytes, and the limit for its kind is {limit}"
            ))
            .in_file(&self.path)
            .hint("No real file is that large: check that it is the right one.")),
        }
    }

    /// At most the first `count` bytes.
    pub fn head(&self, count: u64) -> Result<Vec<u8>> {
        let Some(archive) = &self.volume.archive else { return self.volume.files.head(&self.path, count) };
        archive.with_member(&self.path, |size, member| {
            // Reading on to the member's end has its checksum tested.
            let mut bytes = Vec::with_capacity(size.min(count) as usize);
            member.take(count.min(size.saturating_add(1))).read_to_end(&mut bytes)?;
            match bytes.len() as u64 == size.min(count) {
                true => Ok(bytes),
                false => Err(std::io::Error::other("it is not of the size that it claims")),
            }
        })
    }
}

impl Archive {
    /// Hands `work` the size that a member claims, and its unpacked bytes.
    fn with_member<T>(
        &self,
        path: &Path,
        work: impl FnOnce(u64, &mut dyn Read) -> std::io::Result<T>,
    ) -> Result<T> {
        let name = path.strip_prefix(&self.path).unwrap_or(path).display();
        let failed = |cause: &dyn std::fmt::Display| damaged(&self.path, format_args!("{name}: {cause}"));
        let index = *self.members.get(path).ok_or_else(|| failed(&"it is gone"))?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut member = zip.by_index(index).map_err(|cause| failed(&cause))?;
        work(member.size(), &mut member).map_err(|cause| failed(&cause))
    }
}
