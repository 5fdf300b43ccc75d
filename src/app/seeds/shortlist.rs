//! The starred seeds. Their notes and figures are kept between runs; their pictures are made again.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use egui::{Context, TextureHandle};
use serde::{Deserialize, Serialize};

use super::card::{self, SeedMap};
use crate::app::job::Job;
use crate::app::stored::{Store, Stored};
use crate::document::{Fact, Progress};
use crate::error::{Error, Result};
use crate::game::Generator;
use crate::games;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Stars {
    /// By [`key`], so that two windows' changes merge seed by seed.
    #[serde(default)]
    seeds: BTreeMap<String, Starred>,
}

impl Stored for Stars {
    const FILE: &str = "shortlist.json";
    const VERSION: u32 = 1;
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Starred {
    pub map: SeedMap,
    /// Rises with each seed that is starred.
    place: u64,
    pub note: String,
    /// Empty, like the figures, until the map has been made once.
    pub instructions: String,
    pub figures: BTreeMap<String, f64>,
}

fn key(map: &SeedMap) -> String {
    map.settings.iter().fold(map.address.clone(), |key, (id, value)| format!("{key} {id}={value}"))
}

/// What making a map tells.
pub struct Made {
    figures: BTreeMap<String, f64>,
    instructions: String,
    picture: TextureHandle,
}

impl Made {
    pub fn new(facts: &[Fact], instructions: String, picture: TextureHandle) -> Self {
        let figures =
            facts.iter().filter_map(|fact| Some((fact.id.to_owned(), fact.value.as_number()?))).collect();
        Self { figures, instructions, picture }
    }

    fn anew(map: &SeedMap, ctx: &Context, progress: &Progress) -> Result<Self> {
        let (_, surveyor) = games::surveyor(&games::address_of(&map.source())?, &map.settings)?;
        let survey = surveyor.sketch(map.seed, progress)?.survey(progress)?;
        Ok(Self::new(&survey.facts, surveyor.instructions(map.seed), card::texture(ctx, &survey.thumbnail)))
    }
}

pub struct Shortlist {
    stars: Store<Stars>,
    pictures: HashMap<String, Result<TextureHandle>>,
    jobs: HashMap<String, Job<Made>>,
    /// The last seed that was taken off, so that a slip loses no note.
    pub removed: Option<Starred>,
}

impl Shortlist {
    pub fn open(data_folder: Option<&Path>) -> Self {
        Self {
            stars: Store::open(data_folder),
            pictures: HashMap::new(),
            jobs: HashMap::new(),
            removed: None,
        }
    }

    /// In the order in which they were starred.
    pub fn of(&self, generator: &dyn Generator) -> Vec<Starred> {
        let is_ours = |starred: &&Starred| starred.map.address.split(':').next() == Some(generator.scheme());
        let mut seeds: Vec<Starred> = self.stars.seeds.values().filter(is_ours).cloned().collect();
        seeds.sort_by_key(|starred| starred.place);
        seeds
    }

    pub fn has(&self, map: &SeedMap) -> bool {
        self.stars.seeds.contains_key(&key(map))
    }

    pub fn picture(&self, map: &SeedMap) -> Option<&Result<TextureHandle>> {
        self.pictures.get(&key(map))
    }

    pub fn add(&mut self, map: SeedMap, made: Option<Made>) {
        let (key, place) =
            (key(&map), self.stars.seeds.values().map(|it| it.place).max().unwrap_or(0).saturating_add(1));
        let starred = self.removed.take_if(|removed| removed.map == map);
        self.stars.seeds.entry(key.clone()).or_insert(starred.unwrap_or(Starred {
            map,
            place,
            ..Starred::default()
        }));
        made.into_iter().for_each(|made| self.take(key.clone(), Ok(made)));
    }

    pub fn remove(&mut self, map: &SeedMap) {
        self.removed = self.stars.seeds.remove(&key(map));
    }

    pub fn set_note(&mut self, map: &SeedMap, note: String) {
        if let Some(starred) = self.stars.seeds.get_mut(&key(map)) {
            starred.note = note;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.stars.is_busy() || !self.jobs.is_empty()
    }

    /// Call on every frame. Maps are made only while the list `is_shown`.
    pub fn update(&mut self, ctx: &Context, is_shown: bool) -> Option<Error> {
        let ended: Vec<_> =
            self.jobs.iter().filter_map(|(key, job)| Some((key.clone(), job.poll()?))).collect();
        ended.into_iter().for_each(|(key, outcome)| self.take(key, outcome));
        for (key, starred) in
            self.stars.seeds.iter().filter(|(key, _)| is_shown && !self.pictures.contains_key(*key))
        {
            if self.jobs.len() < rayon::current_num_threads() && !self.jobs.contains_key(key) {
                let (map, painter) = (starred.map.clone(), ctx.clone());
                self.jobs.insert(
                    key.clone(),
                    Job::spawn(ctx, move |progress| Made::anew(&map, &painter, progress)),
                );
            }
        }
        self.stars.update(ctx)
    }

    fn take(&mut self, key: String, outcome: Result<Made>) {
        self.jobs.remove(&key);
        let picture = outcome.map(|made| {
            if let Some(starred) = self.stars.seeds.get_mut(&key) {
                (starred.figures, starred.instructions) = (made.figures, made.instructions);
            }
            made.picture
        });
        self.pictures.insert(key, picture);
    }
}
