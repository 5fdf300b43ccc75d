//! Saves: plain or zipped, text or binary.

mod binary;
mod items;
mod limits;
mod text;

use std::io::Read;
use std::path::Path;

use zip::{CompressionMethod, ZipArchive};

use crate::error::{Error, Result};
use crate::games::eu4::save::Save;
use crate::input::text::decode_unicode;
use crate::input::{ByteReader, Entry, Files, MIB, Seekable};

/// A save of 1444 has 35 MB, and one of a finished campaign a few times that.
const LARGEST_SAVE: u64 = 512 * MIB;
/// Real saves pack to about a tenth. Past `ALWAYS_UNPACKED`, one that packs far better is refused.
const BEST_PACKING: u64 = 50;
const ALWAYS_UNPACKED: u64 = 160 * MIB;
/// The header lies within this many bytes of the start.
const HEAD: u64 = 16 << 10;

const TEXT: &[u8] = b"EU4txt";
const BINARY: &[u8] = b"EU4bin";
const ZIP: &[u8] = b"PK\x03\x04";

pub fn is_save(head: &[u8]) -> bool {
    // Other Paradox games zip members of the same names, so the first one's own mark decides.
    let start =
        first_mark(head).unwrap_or_else(|| decode_unicode(&head[..head.len().min(16)]).as_bytes().into());
    start.starts_with(TEXT) || start.starts_with(BINARY)
}

/// How a zip file's first member begins. The `zip` crate cannot tell without the directory at the file's
/// end, which a save that is cut short lacks, or else the member's size, which a streamed one lacks.
fn first_mark(head: &[u8]) -> Option<Vec<u8>> {
    let mut reader = ByteReader::at(head.strip_prefix(ZIP)?, 4);
    let (method, _dates_and_sizes) = (reader.u16().ok()?, reader.take(16).ok()?);
    let name_and_extras = usize::from(reader.u16().ok()?) + usize::from(reader.u16().ok()?);
    reader.skip(name_and_extras).ok()?;
    let mut mark = vec![0; TEXT.len()];
    match method {
        0 => reader.rest().read_exact(&mut mark).ok()?,
        _ => flate2::bufread::DeflateDecoder::new(reader.rest()).read_exact(&mut mark).ok()?,
    }
    Some(mark)
}

pub fn read(files: &Files, path: &Path) -> Result<Save> {
    let mut reader = Reader::default();
    let read = for_each_part(files, path, None, |part| reader.scan(part));
    read.and_then(|()| reader.finish()).map_err(|error| error.in_file(path))
}

/// What the first bytes tell: the player, the date and the version.
pub fn read_header(files: &Files, path: &Path) -> Result<Save> {
    let mut reader = Reader::default();
    // The bytes end anywhere, which is no fault here.
    for_each_part(files, path, Some(HEAD), |part| reader.scan(part).or(Ok(())))?;
    Ok(reader.save)
}

#[derive(Default)]
struct Reader {
    save: Save,
    /// Set once a part is binary.
    learner: Option<binary::Learner>,
}

impl Reader {
    fn scan(&mut self, part: &[u8]) -> Result<()> {
        match after_mark(part)? {
            (Form::Text, text) => text::scan(text, &mut self.save),
            (Form::Binary, bytes) => self.learner.get_or_insert_default().scan(bytes, &mut self.save),
        }
    }

    fn finish(mut self) -> Result<Save> {
        if let Some(learner) = self.learner {
            learner.finish(&mut self.save)?;
        }
        if self.save.provinces.is_empty() {
            let error = Error::invalid("the save has no provinces");
            return Err(error.hint("It is incomplete or damaged. Copy or save it again."));
        }
        Ok(self.save)
    }
}

/// Hands `scan` each part of the save in turn or, with `only`, that many bytes of the first.
fn for_each_part(
    files: &Files,
    path: &Path,
    only: Option<u64>,
    mut scan: impl FnMut(&[u8]) -> Result<()>,
) -> Result<()> {
    files.note([path.to_owned()]);
    let head = files.head(path, HEAD)?;
    if !head.starts_with(ZIP) {
        // A large file of another kind is refused unread.
        after_mark(&head)?;
        return scan(&if only.is_some() { head } else { files.read(path, LARGEST_SAVE)? });
    }
    let kind = if first_mark(&head).is_some_and(|mark| mark == BINARY) { "ironman" } else { "zipped" };
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::invalid(format!("the {kind} save is truncated or damaged: {cause}"))
            .hint("If the game is still writing it, try again in a moment. Otherwise copy or save it again.")
    };
    let mut archive =
        ZipArchive::new(files.open(path)?).map_err(|_| damaged(&"its list of parts is missing"))?;
    let Entry::File { length } = files.entry(path)? else { return Ok(()) };
    let limit = length.saturating_mul(BEST_PACKING).clamp(ALWAYS_UNPACKED, LARGEST_SAVE);
    for index in parts(&archive)?.into_iter().take(only.map_or(usize::MAX, |_| 1)) {
        let (method, size) =
            archive.by_index_raw(index).map(|it| (it.compression(), it.size())).map_err(|it| damaged(&it))?;
        if !matches!(method, CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err(Error::invalid(
                "the save is packed in a way that the game does not use, such as Zstandard",
            )
            .hint(
                "A web site may have repacked it. Use the ironman or text save that the game itself wrote.",
            ));
        }
        if only.is_none() && size > limit {
            let cause = format!(
                "the {kind} save would unpack to {size} bytes, and the limit for this file is {limit}"
            );
            return Err(
                Error::too_large(cause).hint("No real save is like that: check that it is the right file.")
            );
        }
        // One byte more than it claims, so that a member which understates its size is caught.
        let most = only.unwrap_or(size.saturating_add(1));
        let mut member = archive.by_index(index).map_err(|cause| damaged(&cause))?.take(most);
        let mut bytes = Vec::with_capacity(most as usize);
        member.by_ref().take(16).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
        after_mark(&bytes)?;
        member.read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
        if only.is_none() && bytes.len() as u64 != size {
            return Err(damaged(&"a part is not of the size that it claims"));
        }
        scan(&bytes)?;
    }
    Ok(())
}

/// The header and then the game's state, which versions before 1.23 name like a save of its own.
fn parts(archive: &ZipArchive<Box<dyn Seekable>>) -> Result<Vec<usize>> {
    let old_state = || archive.file_names().position(|name| name.is_ok_and(|name| name.ends_with(".eu4")));
    let parts = [archive.index_for_name("meta"), archive.index_for_name("gamestate").or_else(old_state)];
    match Vec::from_iter(parts.into_iter().flatten()) {
        parts if parts.is_empty() => Err(not_a_save("this zip file has no gamestate in it")),
        parts => Ok(parts),
    }
}

enum Form {
    Text,
    Binary,
}

fn after_mark(bytes: &[u8]) -> Result<(Form, &[u8])> {
    let unmarked = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    match (bytes.strip_prefix(BINARY), unmarked.strip_prefix(TEXT)) {
        (Some(rest), _) => Ok((Form::Binary, rest)),
        (_, Some(rest)) => Ok((Form::Text, rest)),
        _ if is_save(bytes) && !bytes.starts_with(ZIP) => {
            Err(Error::invalid("an editor has saved this file as UTF-16")
                .hint("Save it again as ANSI (Windows-1252)."))
        }
        _ => Err(not_a_save("it starts with neither EU4txt nor EU4bin")),
    }
}

fn not_a_save(why: &str) -> Error {
    Error::invalid(format!("this is not a save of Europa Universalis IV: {why}"))
        .hint("Choose a .eu4 file from the folder \"save games\".")
}
