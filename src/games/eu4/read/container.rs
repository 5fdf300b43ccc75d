//! The text of a save, whether it is plain or zipped.

use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::input::{Files, MIB, text};

/// A save of 1444 has 35 MB, and one of a finished campaign a few times that.
const LARGEST_SAVE: u64 = 512 * MIB;
/// Real saves pack to about a tenth. Past `ALWAYS_UNPACKED`, one that packs far better is refused.
const BEST_PACKING: u64 = 50;
const ALWAYS_UNPACKED: u64 = 160 * MIB;

const TEXT: &[u8] = b"EU4txt";
const BINARY: &[u8] = b"EU4bin";
const ZIP: &[u8] = b"PK\x03\x04";
const MEMBERS: [&str; 2] = ["meta", "gamestate"];

pub fn is_save(head: &[u8]) -> bool {
    if !head.starts_with(ZIP) {
        let start = text::decode_unicode(&head[..head.len().min(16)]);
        return [TEXT, BINARY].iter().any(|mark| start.as_bytes().starts_with(mark));
    }
    // Other Paradox games zip members of the same names, so the first one's own mark decides.
    first_mark(head).is_some_and(|mark| mark == TEXT || mark == BINARY)
}

/// How a ZIP file's first member begins, which can be read even if the file is cut short.
fn first_mark(mut zipped: &[u8]) -> Option<[u8; TEXT.len()]> {
    let mut mark = [0; TEXT.len()];
    zip::read::read_zipfile_from_stream(&mut zipped).ok()??.read_exact(&mut mark).ok()?;
    Some(mark)
}

/// Hands `scan` each part of the save's text in turn.
pub fn for_each_text(files: &Files, path: &Path, mut scan: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
    let head = files.head(path, 16 << 10)?;
    if !head.starts_with(ZIP) {
        // A large file of another kind is refused unread.
        after_mark(&head)?;
        return scan(after_mark(&files.read(path, LARGEST_SAVE)?)?);
    }
    if first_mark(&head).is_some_and(|mark| mark == BINARY) {
        return Err(ironman());
    }
    let bytes = files.read(path, LARGEST_SAVE)?;
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
    let limit = (bytes.len() as u64 * BEST_PACKING).clamp(ALWAYS_UNPACKED, LARGEST_SAVE);
    if archive.index_for_name("gamestate").is_none() {
        return Err(not_a_save("this ZIP file has no `gamestate` in it"));
    }
    for name in MEMBERS {
        let Some(index) = archive.index_for_name(name) else { continue };
        let member = archive.by_index(index).map_err(damaged)?;
        let size = member.size();
        if size > limit {
            let cause =
                format!("`{name}` would unpack to {size} bytes, and the limit for this file is {limit}");
            return Err(
                Error::too_large(cause).hint("No real save is like that: check that it is the right file.")
            );
        }
        // One byte more than it claims, so that a member which understates its size is caught.
        let mut member = member.take(size + 1);
        let mut text = Vec::with_capacity(size as usize + 1);
        member.by_ref().take(TEXT.len() as u64).read_to_end(&mut text).map_err(damaged)?;
        after_mark(&text)?;
        member.read_to_end(&mut text).map_err(damaged)?;
        if text.len() as u64 != size {
            return Err(damaged(format!("`{name}` is not of the size that it claims")));
        }
        scan(after_mark(&text)?)?;
    }
    Ok(())
}

fn after_mark(bytes: &[u8]) -> Result<&[u8]> {
    if bytes.starts_with(BINARY) {
        return Err(ironman());
    }
    let unmarked = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    unmarked.strip_prefix(TEXT).ok_or_else(|| {
        if is_save(bytes) {
            Error::invalid("an editor has saved this file as UTF-16")
                .hint("Save it again as ANSI (Windows-1252).")
        } else {
            not_a_save("the text does not start with `EU4txt`")
        }
    })
}

fn ironman() -> Error {
    Error::invalid("this is a binary save, as ironman games are, and its keys are not public")
        .hint("Use the save of a game that is not ironman, or one that another tool has converted to text.")
}

fn not_a_save(why: &str) -> Error {
    Error::invalid(format!("this is not a save of Europa Universalis IV: {why}"))
        .hint("Choose a .eu4 file from the `save games` folder.")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the zipped save is truncated or damaged: {cause}")).hint("Copy or save it again.")
}
