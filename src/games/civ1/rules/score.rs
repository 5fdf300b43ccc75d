//! What one square is worth, from its terrain's attributes.

use crate::games::civ1::terrain::{Ground, Special, TerrainTable, Yield};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermKind {
    Food,
    Shields,
    Trade,
    /// What irrigation would add.
    Irrigation,
    /// What a mine would add.
    Mining,
}

/// One part of a score.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub kind: TermKind,
    pub count: i32,
    pub factor: i32,
}

impl Term {
    pub fn amount(self) -> i32 {
        self.count * self.factor
    }
}

impl TerrainTable {
    pub fn score(&self, ground: Ground) -> i32 {
        self.terms(ground).map(Term::amount).sum()
    }

    /// What the bare square gives. River and grassland give their shields only on a shield square.
    pub fn yields(&self, ground: Ground) -> Yield {
        let attributes = self.get(ground.terrain);
        match ground.special {
            Special::None if ground.terrain.has_shield_squares() => Yield { shields: 0, ..attributes.plain },
            Special::None => attributes.plain,
            _ => attributes.resource.unwrap_or(attributes.plain),
        }
    }

    pub fn terms(&self, ground: Ground) -> impl Iterator<Item = Term> {
        let term = |kind, count, factor| Term { kind, count, factor };
        let attributes = self.get(ground.terrain);
        let yields = self.yields(ground);
        // River and grassland count one shield on a shield square, whatever their table says.
        let shields = if ground.terrain.has_shield_squares() {
            (ground.special == Special::Shield).into()
        } else {
            yields.shields
        };
        // A quirk: "cannot be mined" (-1) adds nothing and still shuts out irrigation, as on a river.
        let improvement = match (attributes.mining, attributes.irrigation) {
            (mining @ ..0, _) => Some(term(TermKind::Mining, -1 - mining, 1)),
            (_, irrigation @ ..0) => Some(term(TermKind::Irrigation, -1 - irrigation, 2)),
            _ => None,
        };
        let production = [
            term(TermKind::Food, yields.food, 3),
            term(TermKind::Shields, shields, 2),
            term(TermKind::Trade, yields.trade, 1),
        ];
        production.into_iter().chain(improvement)
    }
}
