//! Finding the installed game and the user's mods, for a source that needs them and was given none.

use std::path::{Path, PathBuf};

use super::package::Package;
use super::stack::Stack;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Habitat, Machine};
use crate::games::eu4::STEAM_APP;
use crate::games::eu4::save::Save;
use crate::games::eu4::settings::BASE;
use crate::games::eu4::sources::MapFile;
use crate::input::{Files, Keyed, has_extension, identity};

pub const USER_FOLDER: &str = "Paradox Interactive/Europa Universalis IV";

/// The user's folders first, and then the game's own.
pub const HABITATS: &[Habitat] = &[
    Habitat::Documents { steam_app: STEAM_APP, path: USER_FOLDER },
    Habitat::Data(USER_FOLDER),
    Habitat::Workshop(STEAM_APP),
    Habitat::Steam(STEAM_APP),
    Habitat::Gog("Europa Universalis IV"),
    Habitat::Programs("Epic Games/EuropaUniversalis4"),
    Habitat::Programs("EuropaUniversalis4"),
    Habitat::Programs("Europa Universalis IV"),
];

fn folders(wanted: impl Fn(&Habitat) -> bool) -> Vec<PathBuf> {
    let machine = Machine::detect();
    HABITATS.iter().filter(|habitat| wanted(habitat)).flat_map(|&habitat| machine.folders(habitat)).collect()
}

/// A demo needs nothing from outside, and must not differ from one computer to the next.
fn installed_game(files: &Files, source: &Path) -> Option<PathBuf> {
    if files.is_mounted(source) {
        return None;
    }
    let has_map = |root: &PathBuf| {
        Package::around(files, root, true)
            .is_ok_and(|game| game.map_file(MapFile::DefaultMap.key()).is_some())
    };
    folders(|it| matches!(it, Habitat::Steam(_) | Habitat::Gog(_) | Habitat::Programs(_)))
        .into_iter()
        .find(has_map)
}

/// A game, mod or playset over `base`; with none, over the installed game if it lacks a file.
pub fn stack_of_map<'a>(files: &'a Files, source: &Path, base: Option<&Path>) -> Result<Stack<'a>> {
    let given = Stack::of(files, source, base);
    let game = match &given {
        _ if base.is_some() => None,
        // Its descriptor may lead into the game's Workshop folder.
        Err(_) => installed_game(files, source),
        Ok(alone) => {
            let found = alone.find_all()?;
            let game = alone.wants_game(&found).then(|| installed_game(files, source)).flatten();
            game.filter(|game| identity(game) != identity(&found.sources.root))
        }
    };
    game.map_or(given, |game| Stack::of(files, source, Some(&game)))
}

/// The game, with the mods that the save at `path` was played with.
pub fn stack_of_save<'a>(
    files: &'a Files,
    path: &Path,
    save: &Save,
    base: Option<&Path>,
) -> Result<Stack<'a>> {
    let game = base.map(Path::to_owned).or_else(|| installed_game(files, path)).ok_or_else(|| {
        Error::new(ErrorKind::NeedsSetting(BASE), "a save holds no map, and no installed game was found")
            .hint("Set `base` to the folder of Europa Universalis IV.")
    })?;
    let mods = Vec::from_iter(save.mods.iter().map(|used| used.file.clone()));
    let mut user_folders = Vec::new();
    if !mods.is_empty() {
        let full = if files.is_mounted(path) { None } else { std::path::absolute(path).ok() };
        user_folders.extend(full.as_deref().unwrap_or(path).ancestors().skip(1).take(3).map(Path::to_owned));
        user_folders.extend(folders(|it| matches!(it, Habitat::Documents { .. } | Habitat::Data(_))));
    }
    Stack::of_save(files, &game, &user_folders, &mods)
}

/// The saves in a `save games` folder beside the map, or in the user folder that holds the mod.
pub fn saves_near(files: &Files, root: &Path) -> Vec<PathBuf> {
    // Not recorded: a new autosave is no reason to read a map again.
    let files = files.unrecorded();
    let folders = root.ancestors().take(3).map(|folder| folder.join("save games"));
    folders.flat_map(|folder| files.list(&folder)).filter(|path| has_extension(path, &["eu4"])).collect()
}
