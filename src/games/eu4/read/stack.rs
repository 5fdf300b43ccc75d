//! Mods over their game, and the file that each of them supplies.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::block::{self, Block};
use super::package::Package;
use super::playset::{self, Playset};
use super::volume::File;
use crate::error::{Error, ErrorKind, Result};
use crate::games::eu4::outline::{Outline, Word};
use crate::games::eu4::settings::BASE;
use crate::games::eu4::sources::{GAME, MapFile, Mod, Slot, Sources, Supply};
use crate::games::eu4::world::Declarations;
use crate::input::{Files, Keyed, MIB};

const ID_LISTS: [&str; 4] = ["sea_starts", "lakes", "force_coastal", "only_used_for_random"];
/// Two mods' files of one length are compared up to here, which is above any real bitmap.
const MOST_COMPARED: u64 = 80 * MIB;

pub struct Stack<'a> {
    /// The game, if there is one, and then the mods in the order of loading.
    packages: Vec<Package<'a>>,
    has_game: bool,
    /// Whether the game is there to lie under mods, and is not itself what was opened.
    has_base: bool,
    playset: Option<PathBuf>,
    lost: Vec<String>,
    title: Option<String>,
}

/// The map's files, and what default.map says besides their names.
pub struct Found<'a> {
    /// In the order of [`MapFile`].
    files: Vec<Option<File<'a>>>,
    pub sources: Sources,
    pub declared: Declarations,
    pub default_map: Outline,
}

impl<'a> Found<'a> {
    pub fn file(&self, file: MapFile) -> Option<&File<'a>> {
        self.files[file.index()].as_ref()
    }

    pub fn required(&self, file: MapFile) -> Result<&File<'a>> {
        self.file(file).ok_or_else(|| Error::invalid(format!("the map lacks {}", file.key())))
    }
}

impl<'a> Stack<'a> {
    /// `source` is the game, a mod or a playset.
    pub fn of(files: &'a Files, source: &Path, base: Option<&Path>) -> Result<Self> {
        let game = base.map(|base| game_at(files, base)).transpose()?;
        let root = game.as_ref().map(|game| game.root.as_path());
        if let Some(list) = playset::list_at(files, source) {
            let mods = Playset::read(files, &list, root)?;
            return Ok(Self { playset: Some(list), ..Self::new(game, mods) });
        }
        let own = Package::of(files, source, root)?;
        if game.is_none() && own.descriptor.is_none() && own.volume.archive().is_none() {
            return Ok(Self { has_base: false, ..Self::new(Some(own), Playset::default()) });
        }
        let title = own.title().map(str::to_owned);
        let mods = Playset::of_mod(files, source, own, root)?;
        Ok(Self { title, ..Self::new(game, mods) })
    }

    /// The game with the mods that a save names, by their descriptors in one of the `user_folders`.
    pub fn of_save(files: &'a Files, base: &Path, user_folders: &[PathBuf], mods: &[String]) -> Result<Self> {
        let game = game_at(files, base)?;
        let mods = Playset::of_entries(files, user_folders, mods, Some(&game.root))?;
        Ok(Self { title: game.title().map(str::to_owned), ..Self::new(Some(game), mods) })
    }

    /// The game alone.
    pub fn of_game(files: &'a Files, base: &Path) -> Result<Self> {
        Ok(Self { has_base: false, ..Self::new(Some(game_at(files, base)?), Playset::default()) })
    }

    fn new(game: Option<Package<'a>>, Playset { mods, lost }: Playset<'a>) -> Self {
        let has_game = game.is_some();
        let packages = game.into_iter().chain(mods).collect();
        Self { packages, has_game, has_base: has_game, playset: None, lost, title: None }
    }

    fn mods(&self) -> &[Package<'a>] {
        &self.packages[usize::from(self.has_game)..]
    }

    fn name(&self, place: usize) -> String {
        if self.has_game && place == 0 { GAME.into() } else { self.packages[place].name() }
    }

    /// The packages whose files in `folder` count, with their places, the winner first.
    pub fn visible(&self, folder: &str) -> impl Iterator<Item = (usize, &Package<'a>)> {
        let lowest = self.packages.iter().rposition(|package| package.replaces(folder)).unwrap_or(0);
        self.packages.iter().enumerate().skip(lowest).rev()
    }

    /// Files are taken whole, and never merged.
    fn supply(&self, name: &str) -> Option<(usize, File<'a>, Supply)> {
        let mut offers = self.visible("map").filter_map(|(place, it)| Some((place, it.map_file(name)?)));
        let (winner, file) = offers.next()?;
        let needed = self.needed_by(winner);
        let losers = offers.filter(|&(place, _)| !(self.has_game && place == 0));
        let rivals =
            losers.filter(|(place, other)| !needed.contains(&self.name(*place)) && differ(&file, other));
        let supply = Supply {
            path: file.path.clone(),
            archive: file.archive().map(Path::to_owned),
            supplier: self.name(winner),
            rivals: rivals.map(|(place, _)| self.name(place)).collect(),
        };
        Some((winner, file, supply))
    }

    /// The names that a package depends on, directly or through loaded mods.
    fn needed_by(&self, place: usize) -> HashSet<String> {
        let (mut needed, mut waiting) = (HashSet::new(), vec![&self.packages[place]]);
        while let Some(package) = waiting.pop() {
            for name in package.dependencies().filter(|&name| needed.insert(name.to_owned())) {
                waiting.extend(self.mods().iter().filter(|other| other.name() == name));
            }
        }
        needed
    }

    /// Looks for every file; [`Self::check`] says whether enough are there.
    pub fn find_all(&self) -> Result<Found<'a>> {
        let interpret = |file: &Block, outline: &mut Outline| {
            outline.lists.extend(file.lists().filter(|list| ID_LISTS.contains(&list.key.text.as_str())));
            outline.keys.extend(file.keys());
            let named = |it: &MapFile| file.word(it.naming_key()?).filter(|name| !name.text.is_empty());
            let [width, height, max_provinces] =
                ["width", "height", "max_provinces"].map(|key| file.number(key));
            Ok((MapFile::ALL.iter().map(named).collect(), Declarations { width, height, max_provinces }))
        };
        let default_map = self.visible("map").find_map(|(_, it)| it.map_file(MapFile::DefaultMap.key()));
        let ((names, declared), default_map): ((Vec<Option<Word>>, _), _) = match &default_map {
            Some(file) => block::outlined(file, interpret)?,
            None => ((vec![None; MapFile::ALL.len()], Declarations::default()), Outline::default()),
        };
        let (mut files, mut slots, mut topmost) = (Vec::new(), Vec::new(), 0);
        for (file, named) in MapFile::ALL.iter().zip(names) {
            let named_on = named.as_ref().map(|name| name.line);
            let name = named.map_or_else(|| file.key().into(), |name| name.text);
            let supplied = self.supply(&name);
            topmost = supplied.as_ref().map_or(topmost, |(place, ..)| topmost.max(*place));
            let (file, supply) = supplied.map(|(_, file, supply)| (file, supply)).unzip();
            files.push(file);
            slots.push(Slot { name, named_on, supply });
        }
        Ok(Found { files, sources: self.sources(slots, topmost), declared, default_map })
    }

    fn sources(&self, slots: Vec<Slot>, topmost: usize) -> Sources {
        let loaded: HashSet<String> = self.mods().iter().map(Package::name).collect();
        let describe = |package: &Package| {
            let (descriptor, mut seen) = (package.descriptor.as_ref(), HashSet::new());
            let named = descriptor.iter().flat_map(|it| &it.dependencies);
            Mod {
                name: package.name(),
                root: package.root.clone(),
                descriptor: descriptor.map(|it| it.file.clone()),
                unmet: named
                    .filter(|(name, _)| !loaded.contains(name) && seen.insert(name))
                    .cloned()
                    .collect(),
            }
        };
        Sources {
            slots,
            mods: self.mods().iter().map(describe).collect(),
            playset: self.playset.clone(),
            lost: self.lost.clone(),
            base: self.packages.first().filter(|_| self.has_base).map(|game| game.root.clone()),
            root: self.packages.get(topmost).map(|package| package.root.clone()).unwrap_or_default(),
            title: self.title.clone(),
            game_version: self.packages.iter().rev().find_map(Package::game_version),
        }
    }

    /// Whether a game beneath would add to what was found, or tell a mod's own problems from those it inherits.
    pub fn wants_game(&self, found: &Found) -> bool {
        let lacks = |file: &MapFile| found.file(*file).is_none() && (file.is_required() || !self.has_game);
        self.playset.is_some() || !self.has_game && !self.mods().is_empty() || MapFile::ALL.iter().any(lacks)
    }

    /// Names every required file that is missing.
    pub fn check(&self, found: &Found) -> Result<()> {
        let missing = MapFile::ALL.iter().filter(|&&file| file.is_required() && found.file(file).is_none());
        let names = Vec::from_iter(missing.map(|&file| found.sources.slot(file).name.as_str())).join(", ");
        if names.is_empty() {
            return Ok(());
        }
        if let Some((name, _)) = names.split_once(['\r', '\n']) {
            let error = Error::invalid(format!("the quote before {name} is not closed on its line"));
            return Err(error
                .in_file(&found.required(MapFile::DefaultMap)?.path)
                .hint("Add the closing quote."));
        }
        if let Some(hiding) = self.mods().iter().rfind(|package| package.replaces("map")) {
            return Err(Error::invalid(format!("the mod {} lacks {names}", hiding.name())).hint(
                "Its descriptor has replace_path = \"map\", so the base game cannot supply them. \
                 Add the files, or remove that line.",
            ));
        }
        let cause = match (self.has_base, self.mods().is_empty()) {
            (true, false) => format!("both the mod and the base game lack {names}"),
            (true, true) => format!("the base game lacks {names}"),
            (false, _) if self.playset.is_some() => format!("the playset lacks {names}"),
            (false, _) => format!("the map folder lacks {names}"),
        };
        Err(Error::new(ErrorKind::NeedsSetting(BASE), cause).hint(
            "A mod takes the files that it lacks from the game: set `base` to the folder of Europa Universalis IV.",
        ))
    }
}

fn game_at<'a>(files: &'a Files, base: &Path) -> Result<Package<'a>> {
    Package::of(files, base, None).map_err(|error| {
        Error::new(ErrorKind::NeedsSetting(BASE), format!("the base game cannot be read: {}", error.cause()))
            .in_file(base)
            .hint("Set `base` to the folder of Europa Universalis IV.")
    })
}

fn differ(a: &File, b: &File) -> bool {
    a.length().ok() != b.length().ok() || a.head(MOST_COMPARED).ok() != b.head(MOST_COMPARED).ok()
}
