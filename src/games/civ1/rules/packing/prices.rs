//! A ceiling on the sum of scores, from a price on each square (a Lagrangian relaxation).
//!
//! If no site scores more than a fee plus the prices of its squares, then no set of sites that share no
//! square scores more than its fees plus all the prices. Any such prices are sound; the lower their sum,
//! the less there is to search.

use super::Candidate;

/// Coarse rounds come first and move prices far; fine ones settle them.
const FIRST_SPREAD: f64 = 60.0;
const LAST_SPREAD: f64 = 0.5;
const ROUNDS: i32 = 300;

pub struct Prices {
    pub count: usize,
    pub fee: f64,
    pub of_square: Vec<f64>,
}

impl Prices {
    /// Each site is wanted more the more its score passes its cost. A square's price rises until it is
    /// wanted only once, and the fee until `count` sites are wanted.
    pub fn fit(candidates: &[Candidate], count: usize) -> Self {
        let users = users(candidates);
        let fee = candidates.iter().map(|candidate| candidate.score).max().unwrap_or(0).into();
        let mut prices = Self { count, fee, of_square: vec![0.0; users.len()] };
        for round in 0..ROUNDS {
            let spread =
                FIRST_SPREAD * (LAST_SPREAD / FIRST_SPREAD).powf(f64::from(round) / f64::from(ROUNDS));
            let mut demand: Vec<f64> =
                candidates.iter().map(|it| (-prices.loss(it) / spread).exp()).collect();
            let excess = demand.iter().sum::<f64>() / count as f64;
            prices.fee += spread * excess.ln();
            demand.iter_mut().for_each(|demand| *demand /= excess);
            for (price, users) in prices.of_square.iter_mut().zip(&users) {
                let excess: f64 = users.iter().map(|&user| demand[user]).sum();
                if excess > 1.0 || *price > 0.0 {
                    let rise = (spread * excess.ln()).max(-*price);
                    *price += rise;
                    let cut = (-rise / spread).exp();
                    users.iter().for_each(|&user| demand[user] *= cut);
                }
            }
        }
        // This is what makes the prices sound, however well or badly they have settled.
        for candidate in candidates {
            prices.of_square[candidate.area[0]] += (-prices.loss(candidate)).max(0.0);
        }
        prices.fee -= candidates.iter().map(|candidate| prices.loss(candidate)).fold(f64::MAX, f64::min);
        prices
    }

    pub fn ceiling(&self) -> f64 {
        self.fee * self.count as f64 + self.of_square.iter().sum::<f64>()
    }

    /// How far below the ceiling any set with this site must stay.
    pub fn loss(&self, candidate: &Candidate) -> f64 {
        let cost: f64 = candidate.area.iter().map(|&square| self.of_square[square]).sum();
        self.fee + cost - f64::from(candidate.score)
    }
}

/// For each square, the places of the candidates whose area has it.
pub fn users<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Vec<Vec<usize>> {
    let mut users: Vec<Vec<usize>> = Vec::new();
    for (index, candidate) in candidates.into_iter().enumerate() {
        for &square in &candidate.area {
            users.resize(users.len().max(square + 1), Vec::new());
            users[square].push(index);
        }
    }
    users
}
