//! The game's settings, the keys of an address, and the recipe that they come to.

use std::path::Path;

use super::ID;
use super::name::Name;
use super::plan;
use super::profile::{Difficulty, MAX_SEED, MapSize, Profile, Recipe, Terrain};
use super::read::terrain_file::TerrainFile;
use super::rules::Stage;
use crate::document::{Choice, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::game::Opening;
use crate::input::{Address, Keyed, title_of};

pub const STAGE: &str = "stage";
pub const TERRAIN_FILE: &str = "terrain-file";
pub const SAVE: &str = "save";

pub const SEED: &str = "seed";
pub const TERRAIN: &str = "terrain";
pub const SIZE: &str = "size";
pub const START: &str = "start";

pub fn all() -> Vec<Setting> {
    of_generated_maps().into_iter().chain(plan::settings(&Settings::default())).collect()
}

pub fn of_generated_maps() -> [Setting; 3] {
    let stages = Stage::ALL.iter().map(|&stage| Choice::new(stage.key(), stage_title(stage))).collect();
    let about_stage = "The map as it was after each stage of its making.";
    let about_save = "A town that is said to be on this map. Its heights tell whether it is.";
    [
        Setting::new(STAGE, "Stage", about_stage, SettingKind::Timeline(stages))
            .default(Stage::Finished.key()),
        terrain_file(),
        Setting::new(SAVE, "Compare with a save", about_save, SettingKind::File),
    ]
}

pub fn terrain_file() -> Setting {
    let about = "A mod's terrain type (Game/Terrain/NAME.rsc), in place of Valleys or Mountains.";
    Setting::new(TERRAIN_FILE, "Terrain file", about, SettingKind::File)
}

pub fn stage_title(stage: Stage) -> &'static str {
    match stage {
        Stage::Bowl => "1. Hills in a bowl",
        Stage::Rivers => "2. Rivers and lakes laid out",
        Stage::Carving => "3. Valleys and flats carved",
        Stage::Erosion => "4. Eroded",
        Stage::Finished => "5. The finished map",
    }
}

pub fn parameters() -> Vec<Setting> {
    let choice = |id, title, about, choices| Setting::new(id, title, about, SettingKind::Choice(choices));
    vec![
        Setting::new(
            SEED,
            "Seed",
            "The map seed of the New Game dialog.",
            SettingKind::Seed { max: MAX_SEED.into() },
        ),
        choice(TERRAIN, "Terrain", "Mountains has fewer and smaller flat areas.", Choice::all::<Terrain>())
            .default(Terrain::Valleys.key()),
        choice(
            SIZE,
            "Size",
            "Each size is a map of its own, not a part of a larger one.",
            Choice::all::<MapSize>(),
        )
        .default(MapSize::Medium.key()),
        choice(
            START,
            "Start",
            "Changes the buildings and resources, but not the land.",
            Choice::all::<Difficulty>(),
        )
        .default(Difficulty::Medium.key()),
    ]
}

/// With a terrain file there is no terrain to choose, and the sizes are the file's.
pub fn parameters_for(opening: &Opening) -> Result<Vec<Setting>> {
    let Some(path) = opening.settings.path(TERRAIN_FILE) else { return Ok(parameters()) };
    let rows = TerrainFile::read(opening.files, path)?.sides().into_iter().enumerate();
    let sizes = rows.filter_map(|(row, side)| Some(Choice::new(row, size_title(u32::try_from(side?).ok()?))));
    let mut parameters = parameters();
    parameters.retain(|parameter| parameter.id != TERRAIN);
    if let Some(size) = parameters.iter_mut().find(|parameter| parameter.id == SIZE) {
        (size.kind, size.default) = (SettingKind::Choice(sizes.collect()), "0".into());
    }
    Ok(parameters)
}

pub fn size_title(side: u32) -> String {
    MapSize::of_side(side).map_or_else(|| format!("{side} cells"), |size| title_of(size.key()))
}

pub fn address(seed: u32, terrain: Terrain, size: MapSize, start: Difficulty) -> Address {
    Address::new(
        ID,
        [(SEED, &*seed.to_string()), (TERRAIN, terrain.key()), (SIZE, size.key()), (START, start.key())],
    )
}

/// What to type and choose in the New Game dialog.
pub fn instructions(recipe: &Recipe, seed: u32) -> String {
    let (terrain, size) = (title_of(&recipe.terrain), size_title(recipe.profile.map_size));
    format!("Seed {seed}, terrain {terrain}, size {size}, start {}", title_of(recipe.difficulty.key()))
}

/// The values of an address.
pub struct Request {
    values: Settings,
    /// A size that is a number, which only a terrain file can have.
    row: Option<usize>,
}

impl Request {
    pub fn new(address: &Address) -> Result<Self> {
        let (known, mut values, mut row) = (parameters(), Settings::default(), None);
        for (key, value) in address.pairs()? {
            let found = known.iter().find(|parameter| parameter.id.eq_ignore_ascii_case(key));
            let parameter =
                found.ok_or_else(|| Error::unknown("key", key, known.iter().map(|each| each.id)))?;
            if values.text(parameter.id).is_some() {
                return Err(Error::usage(format!("the address gives `{}` twice", parameter.id)));
            }
            match value.parse() {
                Ok(number) if parameter.id == SIZE => {
                    row = Some(number);
                    values.set(SIZE, value);
                }
                _ => values.set(parameter.id, parameter.check(value)?),
            }
        }
        Ok(Self { values, row })
    }

    pub fn seed(&self) -> Result<u32> {
        self.values.number(SEED).ok_or_else(|| {
            Error::usage("the address has no `seed`")
                .hint("Write banished:seed=123,terrain=valleys,size=small.")
        })
    }

    pub fn recipe(&self, opening: &Opening) -> Result<Recipe> {
        let difficulty = self.values.choice(START).unwrap_or(Difficulty::Medium);
        let size = self.values.choice(SIZE).unwrap_or(MapSize::Medium);
        if let Some(path) = opening.settings.path(TERRAIN_FILE) {
            let file = TerrainFile::read(opening.files, path)?;
            let row = self.row_of(&file, size).map_err(|error| error.in_file(path))?;
            let profile = file.profile(row).map_err(|error| error.in_file(path))?;
            return Ok(Recipe {
                profile,
                difficulty,
                terrain: key_of(path),
                size: row.to_string(),
                is_modded: true,
            });
        }
        if let Some(row) = self.row {
            return Err(Error::usage(format!("`size` is {row}, but only a terrain file has numbered sizes"))
                .hint("Choose from: small, medium, large."));
        }
        let terrain = self.values.choice(TERRAIN).unwrap_or(Terrain::Valleys);
        let profile = Profile::stock(terrain, size);
        Ok(Recipe {
            profile,
            difficulty,
            terrain: terrain.key().into(),
            size: size.key().into(),
            is_modded: false,
        })
    }

    /// The row with the given number, or else the one as large as the stock size.
    fn row_of(&self, file: &TerrainFile, size: MapSize) -> Result<usize> {
        let sides = file.sides();
        let row = self.row.or_else(|| sides.iter().position(|&side| side == Some(size.side().into())));
        row.filter(|&row| row < sides.len()).ok_or_else(|| {
            let given = self.values.text(SIZE).unwrap_or(size.key());
            let rows = sides.iter().enumerate().map(|(row, side)| match side {
                Some(side) => format!("{row} ({side} cells)"),
                None => row.to_string(),
            });
            Error::unknown("`size`", given, rows)
        })
    }
}

fn key_of(path: &Path) -> String {
    Name::new(&path.file_name().unwrap_or_default().to_string_lossy()).key()
}
