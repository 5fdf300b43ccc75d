//! Every set of sites that can reach a given sum.
//!
//! It sweeps across the land, taking or leaving each site. Two ways that have taken equally many and
//! leave the same sites free have the same future, so only the better goes on.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Candidate;
use super::prices::{Prices, users};
use crate::document::Progress;
use crate::error::Result;

/// Covers the rounding of sums of prices; scores are whole numbers.
const ROUNDING: f64 = 0.01;

pub struct Outcome {
    /// The best set of `prices.count` sites that was found to score the floor or more.
    pub chosen: Option<Vec<usize>>,
    /// Whether nothing that was dropped for want of width could have done better.
    pub is_certain: bool,
}

pub fn reaching(
    floor: f64,
    width: usize,
    candidates: &[Candidate],
    prices: &Prices,
    progress: &Progress,
) -> Result<Outcome> {
    let floor = (floor - ROUNDING).ceil() as i32;
    let allowance = prices.ceiling() - f64::from(floor) + ROUNDING;
    let hopeful = (0..candidates.len()).filter(|&index| prices.loss(&candidates[index]) <= allowance);
    let land = Land::new(candidates, sweep(candidates, &hopeful.collect::<Vec<_>>()), prices);

    let mut waiting: Vec<HashMap<(Sites, usize), Way>> = vec![HashMap::new(); land.order.len()];
    let (mut best, mut dropped): (Option<Way>, Option<i32>) = (None, None);
    if let Some(first) = waiting.first_mut() {
        let unsold = land.priced.iter().map(|(price, _)| price).sum();
        first.insert((land.sites(0..land.order.len()), 0), Way { score: 0, chosen: Vec::new(), unsold });
    }
    for (place, &index) in land.order.iter().enumerate() {
        progress.check()?;
        let steps = [land.step(place, [place]), land.step(place, land.rivals[place].iter().copied())];
        let mut ways: Vec<_> = std::mem::take(&mut waiting[place]).into_iter().collect();
        if ways.len() > width {
            ways.sort_by_cached_key(|((_, wanted), way)| (-way.ceiling(prices), *wanted, way.chosen.clone()));
            dropped = dropped.max(ways.drain(width..).map(|(_, way)| way.ceiling(prices)).max());
        }
        for ((free, _), way) in ways {
            let taken = way.taking(index, candidates[index].score);
            for (mut way, step) in [way, taken].into_iter().zip(&steps) {
                let wanted = prices.count - way.chosen.len();
                if wanted == 0 {
                    if way.score >= floor && best.as_ref().is_none_or(|best| way.beats(best)) {
                        best = Some(way);
                    }
                    continue;
                }
                let left = free.without(&step.closes);
                let is_lost = |(_, users): &&&Square| users.meets(&free) && !users.meets(&left);
                way.unsold -= step.squares.iter().filter(is_lost).map(|(price, _)| price).sum::<f64>();
                let Some(next) = left.first().filter(|_| way.ceiling(prices) >= floor) else { continue };
                match waiting[next].entry((left, wanted)) {
                    Entry::Occupied(other) if other.get().beats(&way) => {}
                    entry => drop(entry.insert_entry(way)),
                }
            }
        }
    }
    let is_certain = dropped <= best.as_ref().map(|way| way.score);
    Ok(Outcome { chosen: best.map(|way| way.chosen), is_certain })
}

/// The sites taken so far.
#[derive(Clone)]
struct Way {
    score: i32,
    /// Places among the candidates, rising.
    chosen: Vec<usize>,
    /// The prices of the squares that a site which is still free can use.
    unsold: f64,
}

impl Way {
    fn taking(&self, index: usize, score: i32) -> Self {
        let (earlier, later) = self.chosen.split_at(self.chosen.partition_point(|&other| other < index));
        Self { score: self.score + score, chosen: [earlier, &[index], later].concat(), ..*self }
    }

    /// The most that it can come to.
    fn ceiling(&self, prices: &Prices) -> i32 {
        let wanted = (prices.count - self.chosen.len()) as f64;
        self.score + (prices.fee * wanted + self.unsold + ROUNDING).floor() as i32
    }

    fn beats(&self, other: &Self) -> bool {
        (self.score, Reverse(&self.chosen)) > (other.score, Reverse(&other.chosen))
    }
}

/// A square's price, and the sites that use it.
type Square = (f64, Sites);

/// The sites of one search, known by their places in its order.
struct Land {
    /// Places among the candidates.
    order: Vec<usize>,
    rivals: Vec<Vec<usize>>,
    priced: Vec<Square>,
}

/// What leaving or taking one site does.
struct Step<'a> {
    closes: Sites,
    /// Those that may lose their last user by it.
    squares: Vec<&'a Square>,
}

impl Land {
    fn new(candidates: &[Candidate], order: Vec<usize>, prices: &Prices) -> Self {
        let users = users(order.iter().map(|&index| &candidates[index]));
        let mut land = Self { rivals: rivals(candidates, &order), order, priced: Vec::new() };
        let priced =
            prices.of_square.iter().zip(users).filter(|(price, users)| **price > 0.0 && !users.is_empty());
        land.priced = priced.map(|(&price, users)| (price, land.sites(users))).collect();
        land
    }

    fn sites(&self, places: impl IntoIterator<Item = usize>) -> Sites {
        let mut words = vec![0; self.order.len().div_ceil(64)];
        places.into_iter().for_each(|place| words[place / 64] |= 1 << (place % 64));
        Sites(words)
    }

    fn step(&self, from: usize, closed: impl IntoIterator<Item = usize>) -> Step<'_> {
        let closes = self.sites(closed.into_iter().filter(|&place| place >= from));
        Step { squares: self.priced.iter().filter(|(_, users)| users.meets(&closes)).collect(), closes }
    }
}

/// For each of `sites`, the places of those that share a square with it, its own included.
fn rivals(candidates: &[Candidate], sites: &[usize]) -> Vec<Vec<usize>> {
    let users = users(sites.iter().map(|&index| &candidates[index]));
    let of_site = |&index: &usize| {
        let mut all: Vec<usize> = candidates[index].area.iter().flat_map(|&it| &users[it]).copied().collect();
        all.sort_unstable();
        all.dedup();
        all
    };
    sites.iter().map(of_site).collect()
}

/// An order that keeps the front narrow, whatever the land's shape: the next site is the one that brings
/// the fewest new ones into play.
fn sweep(candidates: &[Candidate], sites: &[usize]) -> Vec<usize> {
    let rivals = rivals(candidates, sites);
    let mut strangers: Vec<usize> = rivals.iter().map(Vec::len).collect();
    let mut met: Vec<Option<usize>> = vec![None; sites.len()];
    let mut left: Vec<usize> = (0..sites.len()).collect();
    let mut order = Vec::new();
    while let Some(at) = (0..left.len()).min_by_key(|&at| {
        let site = left[at];
        (met[site].is_none(), strangers[site], met[site])
    }) {
        let site = left.remove(at);
        for &rival in &rivals[site] {
            if met[rival].is_none() {
                met[rival] = Some(order.len());
                rivals[rival].iter().for_each(|&other| strangers[other] -= 1);
            }
        }
        order.push(sites[site]);
    }
    order
}

/// A set of sites, one bit each.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Sites(Vec<u64>);

impl Sites {
    fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & !other).collect())
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own & other != 0)
    }

    fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index + self.0[index].trailing_zeros() as usize)
    }
}
