//! The map checker: what is wrong across a map's files, with one mistake folded into one problem.

mod bitmaps;
mod folding;
mod groups;
mod kinds;
mod mods;
mod pieces;
mod problem;
mod provinces;
mod rivers;
mod shapes;
mod syntax;
mod terrain;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

pub use kinds::Check;
pub use problem::{MOST_OF_A_KIND, Origin, Problem};

use super::read::{self, Stack};
use super::rules::{Atlas, Method};
use super::world::World;
use crate::document::Severity;
use crate::input::{Files, Keyed};
use problem::Problems;

/// How many problems one check found.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub found: usize,
    pub folded: usize,
}

pub struct Report {
    /// Those that are not folded: the map's own before the inherited, and then the gravest first.
    pub problems: Vec<Problem>,
    /// In the order of [`Check`].
    pub counts: Vec<Count>,
}

impl Report {
    /// How many problems of this severity are the map's own.
    pub fn own(&self, severity: Severity) -> usize {
        self.problems.iter().filter(|problem| !problem.inherited && problem.severity == severity).count()
    }
}

/// A map, and each method's report on it once that has been asked for.
pub struct Checker {
    pub atlas: Arc<Atlas>,
    /// For what is read only after the picture is up, such as the game without its mods.
    pub files: Files,
    reports: [OnceLock<Report>; Method::ALL.len()],
}

impl Checker {
    pub fn new(world: World, files: &Files) -> Self {
        if let Some(game) = &world.sources.base {
            // Looked for now, so that a change to a file which the mods hide is noticed too.
            Stack::of_game(files, game).and_then(|stack| stack.find_all().map(drop)).ok();
        }
        Self { atlas: Arc::new(Atlas::new(world)), files: files.unrecorded(), reports: Default::default() }
    }

    /// The report, unless it has yet to be worked out.
    pub fn ready(&self, method: Method) -> Option<&Report> {
        self.reports[method.index()].get()
    }

    pub fn report(&self, method: Method) -> &Report {
        // Made outside `get_or_init`, whose lock must not be held across rayon's work stealing.
        self.ready(method).unwrap_or_else(|| {
            let report = self.make_report(method);
            self.reports[method.index()].get_or_init(|| report)
        })
    }

    fn make_report(&self, method: Method) -> Report {
        let sources = &self.atlas.world.sources;
        let (Problems { mut all, found, .. }, of_game) =
            rayon::join(|| find(&self.atlas, method), || self.problems_of_game(method));
        for problem in &mut all {
            problem.inherited = match &of_game {
                Some(known) => known.contains(&problem.identity(sources)),
                None => sources.base.is_some() && matches!(problem.origin, Origin::Map(_)),
            };
            // With no game beneath it, the folder may be only a part of a map.
            if problem.check == Check::MissingFile && sources.base.is_some() && !problem.inherited {
                problem.severity = Severity::Error;
            }
        }
        let mut counts = Vec::from_iter(found.into_iter().map(|found| Count { found, folded: 0 }));
        folding::fold(&mut all).iter().for_each(|check| counts[check.index()].folded += 1);
        all.sort_by_key(|problem| {
            (problem.inherited, problem.severity, problem.check, problem.origin, problem.line)
        });
        Report { problems: all, counts }
    }

    /// What the game has without the mods; `None` if there is nothing to tell apart. A file's place does
    /// not say: a mod that copies a file copies its faults, and may cause one in a file of the game.
    fn problems_of_game(&self, method: Method) -> Option<HashSet<problem::Identity>> {
        let sources = &self.atlas.world.sources;
        let game = sources.base.as_ref().filter(|_| !sources.mods.is_empty())?;
        let Ok(world) = Stack::of_game(&self.files, game).and_then(|stack| read::world(&stack)) else {
            return Some(HashSet::new());
        };
        let atlas = Atlas::new(world);
        Some(find(&atlas, method).all.iter().map(|problem| problem.identity(&atlas.world.sources)).collect())
    }
}

fn find(atlas: &Atlas, method: Method) -> Problems {
    let world = &atlas.world;
    let of_shapes = || {
        let mut found = Problems::default();
        shapes::check(world, method, &mut found);
        found
    };
    let of_rest = || {
        let mut found = Problems::default();
        for check in [syntax::check, provinces::check, groups::check, mods::check] {
            check(world, &mut found);
        }
        let river_pixels = rivers::check(world, &mut found);
        bitmaps::check(world, river_pixels, &mut found);
        terrain::check(atlas, method, &mut found);
        found
    };
    let (shapes, rest) = rayon::join(of_shapes, of_rest);
    rest.joined(shapes)
}
