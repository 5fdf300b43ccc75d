//! A seed search that is running, or has run.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use egui::{Context, TextureHandle};

use super::card::SeedMap;
use crate::app::job::Job;
use crate::document::{Progress, Settings};
use crate::error::{Error, ErrorKind};
use crate::game::Generator;
use crate::input::Address;
use crate::query::{Detail, Goal, Rank, SeedSearch, SharedStanding};

/// The maps that the gallery shows at first, and that each "Show more" adds.
const PAGE: usize = 8;
const MOST_SHOWN: usize = 120;

/// What the form asked for.
#[derive(Clone)]
pub struct Order {
    pub generator: &'static dyn Generator,
    /// Without a seed.
    pub address: Address,
    pub settings: Settings,
    /// The address in words: "Valleys, Large".
    pub title: String,
    /// As far as the search can be widened.
    pub seeds: RangeInclusive<u32>,
    /// How many of those it tries at first.
    pub count: u32,
    pub condition: String,
    pub rank: Option<Rank>,
    pub screens: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    Stopped,
    Done,
    Failed,
}

pub struct Search {
    pub order: Order,
    pub goal: Goal,
    pub standing: Arc<SharedStanding>,
    /// Set by the job, as it may have to read a file.
    pub prepared: Arc<OnceLock<SeedSearch>>,
    pub thumbnails: HashMap<u32, TextureHandle>,
    pub state: State,
    pub error: Option<Error>,
    job: Option<Job<()>>,
}

impl Search {
    pub fn start(ctx: &Context, order: Order) -> Self {
        let mut search = Self {
            goal: Goal { seeds: 0, wanted: PAGE, kept: MOST_SHOWN },
            order,
            standing: Arc::default(),
            prepared: Arc::default(),
            thumbnails: HashMap::new(),
            state: State::Running,
            error: None,
            job: None,
        };
        search.widen(ctx);
        search
    }

    pub fn is_running(&self) -> bool {
        self.state == State::Running
    }

    /// What is wrong with the condition, and that condition.
    pub fn mistake(&self) -> Option<(&Error, &str)> {
        let error = self.error.as_ref().filter(|error| error.kind() == ErrorKind::Usage)?;
        Some((error, &self.order.condition))
    }

    pub fn map(&self, seed: u32) -> SeedMap {
        SeedMap::new(self.order.generator, &self.order.address, seed, self.order.settings.clone())
    }

    pub fn stop(&self) {
        self.job.iter().for_each(|job| job.progress.cancel());
    }

    /// How many seeds [`Self::widen`] would add.
    pub fn next_seeds(&self) -> u64 {
        let left = u64::from(self.order.seeds.end() - self.order.seeds.start()) + 1 - self.goal.seeds;
        left.min(self.goal.seeds.max(self.order.count.into()))
    }

    pub fn widen(&mut self, ctx: &Context) {
        self.goal.seeds += self.next_seeds();
        self.resume(ctx);
    }

    pub fn can_show_more(&self) -> bool {
        self.goal.wanted < MOST_SHOWN && self.standing.lock().hits.len() >= self.goal.wanted
    }

    pub fn show_more(&mut self, ctx: &Context) {
        self.goal.wanted += PAGE;
        self.resume(ctx);
    }

    /// It must not be running.
    pub fn resume(&mut self, ctx: &Context) {
        let (order, goal) = (self.order.clone(), self.goal);
        let (standing, prepared) = (self.standing.clone(), self.prepared.clone());
        let work = move |progress: &Progress| {
            let search = match prepared.get() {
                Some(search) => search,
                None => {
                    let condition = Some(order.condition.as_str()).filter(|condition| !condition.is_empty());
                    let mut search = SeedSearch::new(
                        &order.address,
                        &order.settings,
                        order.seeds,
                        condition,
                        order.rank.as_ref(),
                    )?;
                    (search.detail, search.screens, search.early_maps) =
                        (Detail::Thumbnail, order.screens, 2);
                    prepared.get_or_init(|| search)
                }
            };
            search.find_best(&standing, goal, rayon::current_num_threads(), progress)
        };
        (self.job, self.state, self.error) = (Some(Job::spawn(ctx, work)), State::Running, None);
    }

    pub fn collect(&mut self) {
        let Some(outcome) = self.job.as_ref().and_then(Job::poll) else { return };
        self.job = None;
        (self.state, self.error) = match outcome {
            Ok(()) => (State::Done, None),
            Err(error) if error.kind() == ErrorKind::Cancelled => (State::Stopped, None),
            Err(error) => (State::Failed, Some(error)),
        };
    }
}
