//! Where games keep their files, and where those places are on this machine.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use steamlocate::{Library, SteamDir};

use crate::input::{Files, identity};

/// `off` stops the search for games. A folder confines it, as if that were the home folder.
const SEARCH: &str = "TILESCOPE_SEARCH";

// In these paths `*` stands for every folder.
/// Steam below the home folder: on Linux, as a Flatpak, as a Snap, and on macOS.
const STEAM: &[&str] = &[
    ".local/share/Steam",
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/data/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    "Library/Application Support/Steam",
];
/// The data folders below a home folder. Each Flatpak and Snap has its own.
const DATA: &[&str] = &[
    ".local/share",
    "AppData/Roaming",
    "Library/Application Support",
    ".var/app/*/data",
    ".var/app/*/.local/share",
    "snap/steam/common/.local/share",
];
const DOCUMENTS: &[&str] = &["Documents", "My Documents", "OneDrive/Documents"];
/// The `C:` drives below the home folder: Wine's own, Heroic's and Lutris's.
const WINE_DRIVES: &[&str] = &[
    ".wine/drive_c",
    "Games/Heroic/Prefixes/*/drive_c",
    "Games/Heroic/Prefixes/default/*/drive_c",
    "Games/*/drive_c",
    "Games/gog/*/drive_c",
];
const PROGRAMS_ON_DRIVE: &[&str] = &["", "Program Files", "Program Files (x86)", "Games"];
const GOG_ON_DRIVE: &[&str] =
    &["GOG Games", "Program Files (x86)/GOG Galaxy/Games", "Program Files (x86)/GOG.com"];
const GOG_AT_HOME: &[&str] = &["GOG Games", "Games/Heroic"];

/// A folder in which a game's files are usually found, at any depth. Letter case never matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habitat {
    /// The installation of this Steam game.
    Steam(u32),
    /// The Steam Workshop items of this game.
    Workshop(u32),
    /// The installations by GOG or Heroic, on any drive, whose title or folder has these words in it.
    Gog(&'static str),
    /// Below Documents: the user's own, that of the Steam game's Proton prefix, and those of Wine.
    Documents { steam_app: u32, path: &'static str },
    /// Below the user's data folder (`AppData\Roaming`, `~/.local/share`), also a Flatpak's or Wine's.
    Data(&'static str),
    /// Below the user's home folder.
    Home(&'static str),
    /// Below `C:\`, `Program Files`, their `VirtualStore` copies or GOG's folders, also in Wine.
    Programs(&'static str),
}

/// Where a search for games starts. The default has nothing on it.
#[derive(Clone, Debug, Default)]
pub struct Machine {
    pub home: Option<PathBuf>,
    /// Documents and the data folder, which may have been moved out of the home folder.
    pub documents: Option<PathBuf>,
    pub data: Option<PathBuf>,
    /// Steam installations, besides the usual ones below the home folder.
    pub steam: Vec<PathBuf>,
    /// The drive that holds `Program Files`.
    pub drive: Option<PathBuf>,
    /// The title and folder of each game that GOG has entered in Windows' registry.
    pub gog: Vec<(String, PathBuf)>,
}

static IGNORED: AtomicBool = AtomicBool::new(false);

impl Machine {
    pub fn detect() -> Self {
        match std::env::var_os(SEARCH).filter(|value| !value.is_empty()) {
            _ if IGNORED.load(Ordering::Relaxed) => Self::default(),
            Some(value) if value.eq_ignore_ascii_case("off") => Self::default(),
            Some(folder) => Self::at_home(Path::new(&folder)),
            None => Self {
                home: dirs::home_dir(),
                documents: dirs::document_dir(),
                data: dirs::data_dir(),
                steam: steamlocate::locate_all().iter().flatten().map(|steam| steam.path().into()).collect(),
                drive: std::env::var("SystemDrive").ok().map(|drive| format!("{drive}\\").into()),
                gog: registered_by_gog(),
            },
        }
    }

    /// A machine with nothing outside this home folder.
    pub fn at_home(home: &Path) -> Self {
        Self { home: Some(home.to_owned()), ..Self::default() }
    }

    /// From now on this process finds no games, so that no test depends on what is installed.
    #[cfg(feature = "internals")]
    pub fn ignore_the_real_one() {
        IGNORED.store(true, Ordering::Relaxed);
    }

    /// The folders that exist, each once however many links lead to it.
    pub fn folders(&self, habitat: Habitat) -> Vec<PathBuf> {
        let home = self.home.as_slice();
        let in_libraries = |path: String| below(&self.steam_libraries(), &[&path]);
        let wine_homes = || below(&below(home, WINE_DRIVES), &["users/*"]);
        distinct(match habitat {
            Habitat::Steam(app) => {
                let installed = |path: &PathBuf| {
                    let library = Library::from_dir(path).ok()?;
                    Some(library.resolve_app_dir(&library.app(app)?.ok()?))
                };
                self.steam_libraries().iter().filter_map(installed).collect()
            }
            Habitat::Workshop(app) => in_libraries(format!("steamapps/workshop/content/{app}")),
            Habitat::Gog(words) => self.gog_games(words),
            Habitat::Documents { steam_app, path } => {
                let proton = in_libraries(format!("steamapps/compatdata/{steam_app}/pfx/drive_c/users/*"));
                let usual = below(&[home, &proton, &wine_homes()].concat(), DOCUMENTS);
                below(&[self.documents.as_slice(), &usual].concat(), &[path])
            }
            Habitat::Data(path) => {
                let usual = below(&[home, &wine_homes()].concat(), DATA);
                below(&[self.data.as_slice(), &usual].concat(), &[path])
            }
            Habitat::Home(path) => below(home, &[path]),
            Habitat::Programs(path) => {
                below(&[below(&self.drives(), PROGRAMS_ON_DRIVE), self.gog_folders()].concat(), &[path])
            }
        })
    }

    fn steam_libraries(&self) -> Vec<PathBuf> {
        let roots = distinct([self.steam.clone(), below(self.home.as_slice(), STEAM)].concat());
        let others = |root: &PathBuf| SteamDir::from_dir(root).and_then(|steam| steam.library_paths());
        distinct(roots.iter().cloned().chain(roots.iter().flat_map(others).flatten()).collect())
    }

    /// Windows redirects what an old game writes below `Program Files` to the same path in `VirtualStore`.
    fn drives(&self) -> Vec<PathBuf> {
        let home = self.home.as_slice();
        [self.drive.as_slice(), &below(home, WINE_DRIVES), &below(home, &["AppData/Local/VirtualStore"])]
            .concat()
    }

    fn gog_folders(&self) -> Vec<PathBuf> {
        [below(&self.drives(), GOG_ON_DRIVE), below(self.home.as_slice(), GOG_AT_HOME)].concat()
    }

    fn gog_games(&self, words: &str) -> Vec<PathBuf> {
        // A title has marks that a folder's name cannot have, and each installer drops them in its own way.
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let has_words = |text: &str| letters(text).contains(&letters(words));
        let is_named =
            |folder: &Path| folder.file_name().is_some_and(|name| has_words(&name.to_string_lossy()));
        let registered = self.gog.iter().filter(|(title, folder)| has_words(title) || is_named(folder));
        let in_place = below(&self.gog_folders(), &["*"]).into_iter().filter(|folder| is_named(folder));
        registered.map(|(_, folder)| folder.clone()).chain(in_place).collect()
    }
}

/// Each of `paths` that is a folder, in any letter case, below each of `roots`.
fn below(roots: &[PathBuf], paths: &[&str]) -> Vec<PathBuf> {
    let files = Files::default();
    let step = |folders: Vec<PathBuf>, part: &str| {
        let children = |folder: &PathBuf| match part {
            "*" => files.list(folder),
            name => Vec::from_iter(files.find(folder, name)),
        };
        folders.iter().flat_map(children).filter(|child| child.is_dir()).collect()
    };
    paths.iter().flat_map(|path| path.split('/').fold(roots.to_vec(), step)).collect()
}

fn distinct(mut folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut seen = HashSet::new();
    folders.retain(|folder| folder.is_dir() && seen.insert(identity(folder)));
    folders
}

#[cfg(windows)]
fn registered_by_gog() -> Vec<(String, PathBuf)> {
    let machine = winreg::RegKey::predef(winreg::enums::HKEY_LOCAL_MACHINE);
    let mut found = Vec::new();
    for list in [r"SOFTWARE\WOW6432Node\GOG.com\Games", r"SOFTWARE\GOG.com\Games"] {
        let Ok(games) = machine.open_subkey(list) else { continue };
        for game in games.enum_keys().flatten().flat_map(|id| games.open_subkey(id)) {
            if let Ok(path) = game.get_value::<String, _>("path") {
                found.push((game.get_value("gameName").unwrap_or_default(), path.into()));
            }
        }
    }
    found
}

#[cfg(not(windows))]
fn registered_by_gog() -> Vec<(String, PathBuf)> {
    Vec::new()
}
