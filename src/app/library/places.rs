//! Where games' usual folders are on this machine.

use std::path::{Path, PathBuf};

use steamlocate::{Library, SteamDir};

use crate::app::Host;
use crate::game::Habitat;
use crate::input::Files;

/// Steam below the home folder: on Linux, as a Flatpak, and on macOS.
const STEAM_AT_HOME: &[&str] = &[
    ".local/share/Steam",
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/data/Steam",
    "Library/Application Support/Steam",
];
const PROGRAM_FOLDERS: &[&str] =
    &["Program Files", "Program Files (x86)", "GOG Games", "Program Files (x86)/GOG Galaxy/Games", ""];
const DOCUMENTS: [&str; 2] = ["Documents", "My Documents"];

pub struct Places<'a> {
    host: &'a Host,
    libraries: Vec<Library>,
}

impl<'a> Places<'a> {
    pub fn of(host: &'a Host) -> Self {
        let at_home = host.home.iter().flat_map(|home| STEAM_AT_HOME.iter().map(move |path| home.join(path)));
        let mut paths = Vec::new();
        for steam in
            host.steam.iter().cloned().chain(at_home).filter_map(|root| SteamDir::from_dir(&root).ok())
        {
            paths.push(steam.path().to_owned());
            paths.extend(steam.library_paths().unwrap_or_default());
        }
        let mut paths: Vec<PathBuf> =
            paths.iter().filter_map(|path| path.canonicalize().ok().map(|real| plain(real, path))).collect();
        paths.sort();
        paths.dedup();
        Self { host, libraries: paths.iter().filter_map(|path| Library::from_dir(path).ok()).collect() }
    }

    /// The folders that exist.
    pub fn folders(&self, habitat: Habitat) -> Vec<PathBuf> {
        let home = || self.host.home.iter().cloned();
        let libraries =
            |path: String| below(self.libraries.iter().map(|library| library.path().to_owned()), &[&path]);
        let wine = || below(home(), &[".wine/drive_c"]);
        match habitat {
            Habitat::Steam(app) => {
                let installed = self
                    .libraries
                    .iter()
                    .filter_map(|library| Some(library.resolve_app_dir(&library.app(app)?.ok()?)));
                installed.filter(|folder| folder.is_dir()).collect()
            }
            Habitat::Workshop(app) => libraries(format!("steamapps/workshop/content/{app}")),
            Habitat::Documents { steam_app, path } => {
                let drives =
                    [libraries(format!("steamapps/compatdata/{steam_app}/pfx/drive_c")), wine()].concat();
                let users =
                    below(drives, &["users"]).into_iter().flat_map(|users| Files::default().list(&users));
                below(
                    below(home().chain(users), &DOCUMENTS).into_iter().chain(self.host.documents.clone()),
                    &[path],
                )
            }
            Habitat::Home(path) => below(home(), &[path]),
            Habitat::Programs(path) => {
                let drives = self
                    .host
                    .drives
                    .iter()
                    .cloned()
                    .chain(wine())
                    .chain(below(home(), &["AppData/Local/VirtualStore"]));
                below(
                    below(drives, PROGRAM_FOLDERS).into_iter().chain(below(home(), &["GOG Games"])),
                    &[path],
                )
            }
        }
    }
}

/// Each of `paths` that exists, in any letter case, below each of `roots`.
fn below(roots: impl IntoIterator<Item = PathBuf>, paths: &[&str]) -> Vec<PathBuf> {
    let roots = roots
        .into_iter()
        .flat_map(|root| paths.iter().filter_map(move |path| Files::default().find(&root, path)));
    roots.filter(|folder| folder.is_dir()).collect()
}

/// Windows spells a canonical path `\\?\C:\…`, which nobody wants to read.
fn plain(real: PathBuf, given: &Path) -> PathBuf {
    if cfg!(windows) { given.to_owned() } else { real }
}

pub fn steam_installation(host: &Host, app: u32) -> Option<PathBuf> {
    Places::of(host).folders(Habitat::Steam(app)).into_iter().next()
}
