//! Writing a file whole or not at all.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// Writes beside `path` and then renames, so that a failure leaves any old file as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        // Through a symbolic link, replace the file and keep the link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(std::io::Error::other("it is read-only, or not an ordinary file"));
        }
        // Made by `File::create_new`, as a temporary file's own permissions would hide it from other users.
        let folder = target.parent().unwrap_or(&target);
        let mut file = tempfile::Builder::new()
            .prefix(".tilescope")
            .make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| {
        Error::io(path, &error).hint("Nothing was written. Choose a folder that exists and is writable.")
    })
}

/// As [`write_whole`], but refuses to replace any of the `open` files.
pub fn write_export(path: &Path, bytes: &[u8], open: &[PathBuf]) -> Result<()> {
    if let Ok(target) = fs::canonicalize(path)
        && open.iter().any(|file| fs::canonicalize(file).is_ok_and(|file| file == target))
    {
        return Err(Error::invalid(
            "this file is part of an open map, and Tilescope never writes to a game's files",
        )
        .in_file(path)
        .hint("Choose another name."));
    }
    write_whole(path, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_replaces_an_old_export_but_never_an_open_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("CIVIL0.MAP");
        fs::write(&path, "save").unwrap();
        let respelt = folder.path().join(".").join("CIVIL0.MAP");
        assert!(write_export(&respelt, b"picture", std::slice::from_ref(&path)).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"save");
        write_export(&path, b"picture", &[]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"picture");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.png");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_whole(&path, b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
