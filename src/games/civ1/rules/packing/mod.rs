//! The sites with the highest sum of scores whose areas share no square.
//!
//! Taking the best one after another is not enough, and trying every set takes for ever. So `prices`
//! gives a ceiling that no set can pass, and `search` tries every set that comes close to it. If none
//! does, it looks further below the ceiling; the first search that finds a set has found the best.

mod prices;
mod search;

use crate::document::Progress;
use crate::error::{Error, Result};
use prices::Prices;

/// How many unfinished sets a search follows at each site: at first, and at most. Real maps need
/// hundreds, but on land that is the same everywhere there are countless equal ones.
const FIRST_WIDTH: usize = 16;
const MOST_WIDTH: usize = 4096;

pub struct Candidate {
    pub score: i32,
    /// Its squares, numbered from 0; its own is first.
    pub area: Vec<usize>,
}

/// The places in `candidates` of the best `most`, or of as many as fit, in rising order.
pub fn best(candidates: &[Candidate], most: usize, progress: &Progress) -> Result<Vec<usize>> {
    for count in (1..=most.min(candidates.len())).rev() {
        if let Some(chosen) = exactly(candidates, count, progress)? {
            return Ok(chosen);
        }
    }
    Ok(Vec::new())
}

fn exactly(candidates: &[Candidate], count: usize, progress: &Progress) -> Result<Option<Vec<usize>>> {
    let prices = Prices::fit(candidates, count);
    let mut scores: Vec<i32> = candidates.iter().map(|candidate| candidate.score).collect();
    scores.sort_unstable();
    let worst = f64::from(scores[..count].iter().sum::<i32>());
    let (mut allowance, mut width) = (1.0, FIRST_WIDTH);
    while width <= MOST_WIDTH {
        let floor = (prices.ceiling() - allowance).max(worst);
        let outcome = search::reaching(floor, width, candidates, &prices, progress)?;
        match outcome.chosen {
            _ if !outcome.is_certain => width *= 4,
            None if floor > worst => allowance *= 2.0,
            chosen => return Ok(chosen),
        }
    }
    Err(Error::too_large("this land has too many sites that are nearly alike to be sure of the best")
        .hint("Ask for fewer cities, or keep to one continent."))
}
