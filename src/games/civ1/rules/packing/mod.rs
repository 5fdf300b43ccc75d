//! The sites with the highest sum of scores whose areas share no square.
//!
//! Taking the best one after another is not enough, and trying every set takes for ever. So `prices`
//! gives a ceiling that no set can pass, and `search` tries every set that comes close to it. If none
//! does, it looks further below the ceiling; the first search that finds a set has found the best.

mod prices;
mod search;

use crate::document::Progress;
use crate::error::Result;
use prices::Prices;

pub struct Candidate {
    pub score: i32,
    /// Its squares, numbered from 0; its own is first.
    pub area: Vec<usize>,
}

/// The places in `candidates` of the best `most`, or of as many as fit. Of equal sets, the one with the
/// earliest candidates wins.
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
    let mut allowance = 4.0;
    loop {
        let floor = (prices.ceiling() - allowance).max(worst);
        let found = search::reaching(floor, candidates, &prices, progress)?;
        if found.is_some() || floor <= worst {
            return Ok(found);
        }
        allowance *= 2.0;
    }
}
