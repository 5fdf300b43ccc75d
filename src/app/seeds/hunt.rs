//! A seed search that is running, or has run.

use std::collections::HashMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use egui::TextureHandle;

use crate::app::job::Job;
use crate::document::{Progress, Settings, Status};
use crate::error::{Error, Result};
use crate::game::Criterion;
use crate::input::Address;
use crate::query::{Hit, Outcome, Podium, Rank, SeedSearch};

/// The gallery keeps this many; an unranked search stops once it has them.
pub const PLACES: usize = 120;

pub struct Plan {
    pub address: Address,
    pub seed_key: &'static str,
    pub seeds: RangeInclusive<u32>,
    pub condition: String,
    pub rank: Option<Rank>,
}

impl Plan {
    pub fn address_of(&self, seed: u32) -> Address {
        let (seed, pairs) = (seed.to_string(), self.address.pairs().unwrap_or_default());
        let others = pairs.into_iter().filter(|&(key, _)| key != self.seed_key);
        Address::new(&self.address.scheme, [(self.seed_key, seed.as_str())].into_iter().chain(others))
    }

    fn search(&self) -> Result<SeedSearch> {
        let condition = Some(self.condition.as_str()).filter(|condition| !condition.is_empty());
        let mut search = SeedSearch::new(
            &self.address,
            &Settings::default(),
            self.seeds.clone(),
            condition,
            self.rank.as_ref(),
        )?;
        // A thumbnail needs the map.
        search.makes_maps = true;
        Ok(search)
    }
}

pub struct Hunt {
    pub plan: Plan,
    pub podium: Podium,
    pub thumbnails: HashMap<u32, TextureHandle>,
    /// The facts that the user asked about.
    pub named: Vec<&'static Criterion>,
    pub error: Option<Error>,
    pub status: Status,
    pub started: Instant,
    running: Option<(Job<Outcome>, Receiver<Hit>)>,
}

impl Hunt {
    pub fn start(ctx: &egui::Context, plan: Plan) -> Self {
        let (mut named, mut error, mut running) = (Vec::new(), None, None);
        match plan.search() {
            Ok(search) => {
                named = search.named.clone();
                let (sender, hits) = mpsc::channel();
                let mut room = if plan.rank.is_some() { usize::MAX } else { PLACES };
                let found = move |hit| {
                    room -= 1;
                    if sender.send(hit).is_ok() && room > 0 {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                let work =
                    move |progress: &Progress| Ok(search.run(rayon::current_num_threads(), progress, found));
                running = Some((Job::spawn(ctx, work), hits));
            }
            Err(mistake) => error = Some(mistake),
        }
        let podium = Podium::new(plan.rank.clone(), PLACES);
        Self {
            plan,
            podium,
            thumbnails: HashMap::new(),
            named,
            error,
            status: Status::default(),
            started: Instant::now(),
            running,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn stop(&self) {
        self.running.iter().for_each(|(job, _)| job.progress.cancel());
    }

    pub fn collect(&mut self) {
        let Some((job, hits)) = &self.running else { return };
        // Asked first, so that no hit can arrive after the last look.
        let ended = job.poll();
        hits.try_iter().for_each(|hit| self.podium.offer(hit));
        self.thumbnails.retain(|&seed, _| self.podium.hits.iter().any(|hit| hit.seed == seed));
        self.status = job.progress.status();
        if let Some(outcome) = ended {
            (self.error, self.running) = (outcome.map_or_else(Some, |outcome| outcome.error), None);
        }
    }
}
