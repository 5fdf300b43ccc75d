//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED: &str = ".tilescope";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes beside `path` and then renames, so that a failure leaves any old file as it was. It has no
/// guard: only `games::Destination` and the window's own stores may call it.
pub fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> Result<()> {
    let write = || -> io::Result<()> {
        // Through a symbolic link, replace the file and keep the link.
        let target = behind_links(path)?;
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        // Made by `File::create_new`, as a temporary file's own permissions would hide it from other users.
        let folder = target.parent().unwrap_or(&target);
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(old) = old {
            // A FAT drive has no permissions to keep, and says so with an error.
            file.as_file().set_permissions(old.permissions()).ok();
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        if !may_replace && target.exists() {
            return Err(io::Error::other("another program has just made a file of this name"));
        }
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| {
        Error::io(path, &error).hint("Nothing was written. Choose a folder that exists and is writable.")
    })
}

/// The absolute path that `path` leads to if it is a symbolic link. Unlike `canonicalize`, this works
/// on every drive, and for a file that is not there yet.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links lead in a circle"))
}
