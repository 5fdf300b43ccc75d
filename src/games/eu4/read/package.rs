//! The game or one mod: its descriptor, and the folder or archive that has its files.

use std::path::{Path, PathBuf};

use super::block::{self, LARGEST_TEXT};
use super::script::unescaped;
use super::volume::{File, Volume};
use crate::error::{Error, Result};
use crate::games::eu4::STEAM_APP;
use crate::games::eu4::sources::MapFile;
use crate::input::{Files, Keyed, has_extension, text};

pub const DESCRIPTOR: &str = "descriptor.mod";

/// A `.mod` file.
#[derive(Clone)]
pub struct Descriptor {
    pub file: PathBuf,
    pub name: Option<String>,
    /// The names of the mods that it needs, each with its line.
    pub dependencies: Vec<(String, usize)>,
    /// The folders that it hides of all that is loaded before it, in lower case.
    replaced: Vec<String>,
    path: Option<String>,
    archive: Option<String>,
    workshop_id: Option<String>,
}

impl Descriptor {
    pub fn read(file: &File) -> Result<Self> {
        block::read(file, |block| {
            let slashed = |path: String| path.replace('\\', "/");
            let folder = |(folder, _)| slashed(unescaped(folder)).trim_matches('/').to_lowercase();
            let dependencies = block.blocks("dependencies").flat_map(|list| list.words(None));
            let place = |key| block.text(key).filter(|path| !path.is_empty()).map(slashed);
            Ok(Self {
                file: file.path.clone(),
                name: block.text("name"),
                dependencies: dependencies.map(|(name, line)| (unescaped(name), line)).collect(),
                replaced: block.words(Some("replace_path")).map(folder).collect(),
                path: place("path"),
                archive: place("archive"),
                workshop_id: block.text("remote_file_id").filter(|id| id.bytes().all(|b| b.is_ascii_digit())),
            })
        })
    }

    /// Where `named` may be. It is often a path of the author's machine, with the mod beside the descriptor.
    fn candidates(&self, files: &Files, named: &str) -> Vec<PathBuf> {
        let folder = parent(&self.file);
        let as_written = match Path::new(named).is_absolute() {
            true => files.entry(Path::new(named)).is_ok().then(|| named.into()),
            false => files.find(&parent(&folder), named),
        };
        as_written.into_iter().chain(files.find(&folder, last_part(named))).collect()
    }

    /// The mod that it leads to, which may be among the Workshop items of the `game`.
    pub fn follow<'a>(&self, files: &'a Files, game: Option<&Path>) -> Result<Option<Package<'a>>> {
        let workshop = || {
            let item = format!("workshop/content/{STEAM_APP}/{}", self.workshop_id.as_ref()?);
            files.find(&parent(&parent(game?)), &item)
        };
        if let Some(named) = &self.path {
            let mut roots = self.candidates(files, named).into_iter().chain(workshop());
            if let Some(root) = roots.find(|root| files.is_folder(root)) {
                return Ok(Some(Package::folder(files, root).described(self.clone())));
            }
        }
        let Some(named) = &self.archive else { return Ok(None) };
        let in_workshop = workshop().and_then(|item| files.find(&item, last_part(named)));
        let found =
            self.candidates(files, named).into_iter().chain(in_workshop).find(|it| !files.is_folder(it));
        found.map(|path| Ok(Package::zipped(files, path)?.described(self.clone()))).transpose()
    }
}

#[derive(Clone)]
pub struct Package<'a> {
    /// Its folder or archive.
    pub root: PathBuf,
    pub descriptor: Option<Descriptor>,
    pub volume: Volume<'a>,
    map: PathBuf,
}

impl<'a> Package<'a> {
    /// `source` is a game or mod folder, a map folder, a file in one, a descriptor or a zipped mod.
    pub fn of(files: &'a Files, source: &Path, game: Option<&Path>) -> Result<Self> {
        files.entry(source)?;
        let mut package = match files.is_folder(source) {
            false if has_extension(source, &["mod"]) => return Self::of_descriptor(files, source, game),
            false if has_extension(source, &["zip"]) => Self::zipped(files, source.to_owned())?,
            is_folder => Self::around(files, source, is_folder)?,
        };
        let own = package.volume.find(&package.root, DESCRIPTOR);
        package.descriptor = own.as_ref().map(Descriptor::read).transpose()?;
        Ok(package)
    }

    /// The folder that `source` is or lies in, without its descriptor.
    pub fn around(files: &'a Files, source: &Path, is_folder: bool) -> Result<Self> {
        if is_folder && has_map(files, source) {
            return Ok(Self::folder(files, source.to_owned()));
        }
        let map = if is_folder { source.to_owned() } else { parent(source) };
        let is_named_map = map.file_name().is_some_and(|name| name.eq_ignore_ascii_case("map"));
        if is_named_map || files.find(&map, MapFile::DefaultMap.key()).is_some() {
            return Ok(Self { root: parent(&map), descriptor: None, volume: Volume::disk(files), map });
        }
        Err(Error::invalid("there is no map folder and no default.map here")
            .in_file(source)
            .hint("Choose the folder of the game or of a mod."))
    }

    fn of_descriptor(files: &'a Files, path: &Path, game: Option<&Path>) -> Result<Self> {
        let descriptor = Descriptor::read(&Volume::disk(files).file(path))?;
        let mut roots =
            descriptor.path.as_ref().map(|it| descriptor.candidates(files, it)).unwrap_or_default();
        roots.push(parent(path));
        if let Some(root) = roots.into_iter().find(|root| has_map(files, root)) {
            return Ok(Self::folder(files, root).described(descriptor));
        }
        descriptor.follow(files, game)?.ok_or_else(|| {
            match &descriptor.archive {
                Some(archive) => {
                    Error::invalid(format!("the mod is packed in {archive}, which is not there"))
                        .hint("Put that file beside this one, or open it directly.")
                }
                None => Error::invalid("the mod has no map folder, or is not where this file says")
                    .hint("A mod without one leaves the map alone: open the game's folder instead."),
            }
            .in_file(path)
        })
    }

    fn folder(files: &'a Files, root: PathBuf) -> Self {
        let map = files.find(&root, "map").unwrap_or_else(|| root.join("map"));
        Self { root, descriptor: None, volume: Volume::disk(files), map }
    }

    fn zipped(files: &'a Files, root: PathBuf) -> Result<Self> {
        Ok(Self { volume: Volume::zipped(files, &root)?, map: root.join("map"), root, descriptor: None })
    }

    fn described(self, descriptor: Descriptor) -> Self {
        Self { descriptor: Some(descriptor), ..self }
    }

    pub fn title(&self) -> Option<&str> {
        self.descriptor.as_ref()?.name.as_deref()
    }

    /// The descriptor's name for it, or else that of its folder or archive.
    pub fn name(&self) -> String {
        let own = || {
            let root = self.root.file_name().map(PathBuf::from).or_else(|| self.root.canonicalize().ok());
            root.unwrap_or_default().file_name().unwrap_or_default().to_string_lossy().into()
        };
        self.title().map_or_else(own, str::to_owned)
    }

    pub fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.descriptor.iter().flat_map(|it| &it.dependencies).map(|(name, _)| name.as_str())
    }

    /// Whether it hides this folder of the game and of earlier mods.
    pub fn replaces(&self, folder: &str) -> bool {
        self.descriptor.iter().flat_map(|it| &it.replaced).any(|replaced| replaced == folder)
    }

    pub fn map_file(&self, name: &str) -> Option<File<'a>> {
        self.volume.find(&self.map, name)
    }

    /// The version that the game's launcher shows.
    pub fn game_version(&self) -> Option<String> {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Launcher {
            raw_version: String,
        }
        let bytes = self.volume.find(&self.root, "launcher-settings.json")?.read(LARGEST_TEXT).ok()?;
        let launcher: Launcher = serde_json::from_str(&text::decode_unicode(&bytes)).ok()?;
        Some(launcher.raw_version.trim_start_matches('v').to_owned())
    }
}

pub fn has_map(files: &Files, root: &Path) -> bool {
    files.find(root, "map").is_some_and(|map| files.is_folder(&map))
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

/// The folder above, even of `.`, `..` or the empty path.
pub fn parent(path: &Path) -> PathBuf {
    match (path.file_name(), path.parent()) {
        (Some(_), Some(parent)) => parent.to_owned(),
        _ => path.join(".."),
    }
}
