//! Finding the game that a source belongs to, and opening it.

use std::path::Path;
use std::sync::Arc;

use super::{GAMES, detect};
use crate::document::{Document, Facing, Plan, Progress, Settings, Sight, WorldId};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Cache, Demo, Game, Generator, Opening, Probe, Surveyor};
use crate::input::{Address, Entry, Files, Source};

/// Opens a source once, with nobody watching.
pub fn open(source: &Source, settings: &Settings) -> Result<Document> {
    let progress = Progress::default();
    open_with(source, settings, Files::default(), &progress, &Cache::default())?.reviewed(&progress)
}

pub fn open_with(
    source: &Source,
    settings: &Settings,
    mut files: Files,
    progress: &Progress,
    cache: &Cache,
) -> Result<Document> {
    let stand_in = source.path().map_or_else(|| WorldId::named("source", source), WorldId::of_path);
    let (game, source) = resolve(source, &mut files)?;
    // What other games looked for while detecting is no part of this map.
    files.forget();
    let known: Vec<_> = game.settings().into_iter().chain([Sight::setting()]).collect();
    let settings = settings.checked(&known)?;
    let opened = game.open(&Opening { source: &source, settings: &settings, files: &files, progress, cache });
    let mut document = opened.map_err(|error| match source.path() {
        Some(path) if error.kind() != ErrorKind::Usage => error.in_file(path),
        _ => error,
    })?;

    let refined = std::mem::take(&mut document.settings);
    let refine = |setting| refined.iter().find(|own| own.id == setting).cloned();
    document.settings = known.into_iter().map(|setting| refine(setting.id).unwrap_or(setting)).collect();
    settings.checked(&document.settings)?;
    document.stamps = Arc::new(files.stamps());
    document.files = document.stamps.files();
    if document.world == WorldId::default() {
        document.world = stand_in;
    }
    for edit in Plan::of(&settings)?.edits() {
        let cell = document.geometry.cell(edit.at)?;
        if !document.tools.iter().any(|tool| tool.draws.contains(&edit.field.as_str())) {
            document.edited.push(cell);
        }
    }
    document.geometry.north = Facing::asked(&settings).unwrap_or(document.geometry.north);
    if Sight::is_asked(&settings) {
        document = document.explored_only();
    }
    document.trim_views();
    Ok(document)
}

/// Every demo, with its game.
pub fn demos() -> impl Iterator<Item = (&'static dyn Game, &'static Demo)> {
    GAMES.iter().flat_map(|&game| game.demos().iter().map(move |demo| (game, demo)))
}

/// Every generator, with its game.
pub fn generators() -> impl Iterator<Item = (&'static dyn Game, &'static dyn Generator)> {
    GAMES.iter().filter_map(|&game| Some((game, game.generator()?)))
}

fn generator_of(address: &Address) -> Result<(&'static dyn Game, &'static dyn Generator)> {
    let unknown =
        || Error::unknown("file or generator", &address.scheme, generators().map(|(_, each)| each.scheme()));
    generators().find(|(_, generator)| generator.scheme() == address.scheme).ok_or_else(unknown)
}

/// The generator address that a source is, or that a demo stands for.
pub fn address_of(source: &Source) -> Result<Address> {
    if source.path().is_none()
        && let (_, Source::Address(address)) = resolve(source, &mut Files::default())?
    {
        return Ok(address);
    }
    let schemes: Vec<String> =
        generators().map(|(_, generator)| format!("`{}:`", generator.scheme())).collect();
    Err(Error::usage(format!("`{source}` is not a generator address"))
        .hint(format!("An address starts with {}.", schemes.join(" or "))))
}

/// Prepares a search of the maps of an address.
pub fn surveyor(
    address: &Address,
    settings: &Settings,
) -> Result<(&'static dyn Generator, Box<dyn Surveyor>)> {
    let (game, generator) = generator_of(address)?;
    let opening = Opening {
        source: &Source::Address(address.clone()),
        settings: &settings.checked(&game.settings())?,
        files: &Files::default(),
        progress: &Progress::default(),
        cache: &Cache::default(),
    };
    Ok((generator, generator.surveyor(&opening)?))
}

pub fn game_of(source: &Source) -> Result<&'static dyn Game> {
    Ok(resolve(source, &mut Files::default())?.0)
}

/// The setting of the map at `source` that takes the file at `path`, if it is an addition to that map.
pub fn attachment(source: &Source, path: &Path) -> Option<&'static str> {
    let (game, files) = (game_of(source).ok()?, Files::default());
    let probe = Probe::new(path, &files).ok()?;
    // A real save does not fit a demo's map, and beside another save it is a game of its own.
    let stands_alone = match source.path() {
        Some(open) => Probe::new(open, &files).is_ok_and(|open| game.attachment(&open).is_some()),
        None => game.recognise(&probe).is_some(),
    };
    game.attachment(&probe).filter(|_| !stands_alone)
}

/// The source's game, and the path or address that its loader gets.
fn resolve(source: &Source, files: &mut Files) -> Result<(&'static dyn Game, Source)> {
    match source {
        Source::Demo(name) => {
            let found = demos().find(|(_, demo)| demo.name == name);
            let (game, demo) =
                found.ok_or_else(|| Error::unknown("demo", name, demos().map(|(_, demo)| demo.name)))?;
            if demo.files.is_empty() {
                return Ok((game, Source::parse(demo.source)));
            }
            let root = source.to_string();
            demo.files.iter().for_each(|&(path, bytes)| files.mount(Path::new(&root).join(path), bytes));
            Ok((game, Source::Path(Path::new(&root).join(demo.source))))
        }
        Source::Address(address) => Ok((generator_of(address)?.0, source.clone())),
        Source::Path(path) => {
            let probe = Probe::new(path, files)?;
            let (game, _) = detect(&probe).ok_or_else(|| unrecognised(&probe))?;
            Ok((game, source.clone()))
        }
    }
}

fn unrecognised(probe: &Probe) -> Error {
    let inside = super::scan(probe.path, 0, &Progress::default()).unwrap_or_default();
    if !inside.is_empty() {
        let names: Vec<_> = inside
            .iter()
            .take(10)
            .filter_map(|listing| Some(listing.path.file_name()?.to_string_lossy()))
            .collect();
        let error = Error::new(ErrorKind::Unrecognised, "this folder is not a map itself, but it holds some");
        return error.in_file(probe.path).hint(format!("Open one of them: {}.", names.join(", ")));
    }
    let cause = match probe.entry {
        Entry::Folder => "this folder is not a map of any game that Tilescope knows",
        Entry::File { length: 0 } => "the file is empty",
        Entry::File { .. } => "this is not a map or save of any game that Tilescope knows",
    };
    let mut titles: Vec<&str> = GAMES.iter().map(|game| game.title()).collect();
    titles.dedup();
    Error::new(ErrorKind::Unrecognised, cause)
        .in_file(probe.path)
        .hint(format!("It reads: {}.", titles.join("; ")))
}
