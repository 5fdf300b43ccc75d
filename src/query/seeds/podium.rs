//! The best hits so far.

use super::Hit;
use super::fact_test::value_of;
use crate::document::Value;
use crate::query::Rank;

pub struct Podium {
    rank: Option<Rank>,
    places: usize,
    /// The best first; of equals, and with no rank, the first that came.
    pub hits: Vec<Hit>,
    /// How many were offered.
    pub offered: u64,
}

impl Podium {
    pub fn new(rank: Option<Rank>, places: usize) -> Self {
        Self { rank, places, hits: Vec::new(), offered: 0 }
    }

    pub fn offer(&mut self, hit: Hit) {
        let place = self.rank.as_ref().map_or(self.hits.len(), |rank| {
            self.hits.partition_point(|other| rank.order(other.fact(&rank.id), hit.fact(&rank.id)).is_le())
        });
        self.hits.insert(place, hit);
        self.hits.truncate(self.places);
        self.offered += 1;
    }
}

impl Hit {
    pub fn fact(&self, id: &str) -> Option<&Value> {
        value_of(&self.facts, id)
    }
}
