//! The computer's score for a city site, in the mode that it uses for starts.

use super::setup::Sight;
use super::{Board, Player, Setup};
use crate::games::civ4::ruleset::{BonusId, Yields};
use crate::games::civ4::shape::CROSS;
use crate::games::civ4::world::WorldSize;
use crate::grid::Coord;

/// Why no city can stand on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Water,
    Impassable,
    Feature,
    Hut,
    Terrain,
    MapEdge,
}

/// One step of the calculation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Obstacle(Obstacle),
    Base,
    /// A plot of the cross, with the yields that were counted. Coast that no port can use is landlocked.
    Plot {
        at: Coord,
        yields: Yields,
        is_landlocked: bool,
    },
    Bonus(BonusId),
    BonusYields,
    Health,
    Port {
        is_alone: bool,
    },
    Hills,
    River,
    FreshWater,
    Surroundings,
    PoorSurroundings {
        plots: i64,
    },
    LittleLand {
        dry: i64,
    },
    NearestStart {
        steps: i64,
        span: i64,
    },
    EmptyLandmass,
    Scale,
    /// Another start at `permille` of the distance that starts should keep.
    Neighbour {
        player: usize,
        steps: i32,
        wanted: i32,
        permille: i32,
    },
    /// The same share, for the nearest of them.
    Room {
        permille: i32,
    },
    Unscale,
    OnBonus,
    BadPlots {
        plots: i64,
        divisor: i64,
    },
    ForeignLand {
        plots: i64,
        divisor: i64,
    },
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Rating a start that has been chosen.
    Normalizing,
    /// Rating every plot, to choose one: a port on a landmass with no other start counts for more.
    Choosing,
}

/// A plot, as one player would rate it.
pub struct Site<'a> {
    pub board: &'a Board,
    pub setup: &'a Setup,
    /// None on a map without starts.
    pub player: Option<&'a Player>,
    pub centre: Coord,
    pub purpose: Purpose,
}

/// The running value, which tells a listener of each term and the total after it.
struct Ledger<F> {
    value: i64,
    note: F,
}

impl<F: FnMut(Term, i64)> Ledger<F> {
    fn set(&mut self, term: Term, value: i64) {
        self.value = value;
        (self.note)(term, value);
    }

    fn add(&mut self, term: Term, amount: i64) {
        self.set(term, self.value + amount);
    }

    fn scale(&mut self, term: Term, times: i64, over: i64) {
        self.set(term, self.value * times / over);
    }
}

/// The game's products overflow 32 bits on very good sites, and wrap.
fn wrapping_scale(value: i64, times: i32, over: i32) -> i64 {
    ((value as i32).wrapping_mul(times) / over).into()
}

impl<'a> Site<'a> {
    pub fn start_of(board: &'a Board, setup: &'a Setup, player: &'a Player) -> Self {
        Self { board, setup, player: Some(player), centre: player.start.at, purpose: Purpose::Normalizing }
    }

    pub fn value(&self) -> i64 {
        self.appraise(|_, _| {})
    }

    /// The value. `note` gets each term, with the total after it.
    pub fn appraise(&self, note: impl FnMut(Term, i64)) -> i64 {
        let mut ledger = Ledger { value: 0, note };
        if let Some(obstacle) = self.obstacle() {
            ledger.set(Term::Obstacle(obstacle), 0);
            return 0;
        }
        let is_port = self.board.is_port(self.centre);
        ledger.add(Term::Base, 1000);
        self.add_cross(&mut ledger, is_port);
        self.add_bonuses_and_health(&mut ledger);
        self.add_centre(&mut ledger, is_port);
        self.add_surroundings(&mut ledger);
        self.weigh_water(&mut ledger);
        self.weigh_landmass(&mut ledger);
        self.weigh_neighbours(&mut ledger);
        if ledger.value > 0 {
            self.weigh_useless_plots(&mut ledger, is_port);
        }
        if ledger.value < 1 {
            ledger.set(Term::Floor, 1);
        }
        ledger.value
    }

    fn sight(&self) -> &Sight {
        self.player.map_or(&self.setup.common_sight, |player| &player.sight)
    }

    fn others(&self) -> impl Iterator<Item = &Player> {
        let own = self.player.map(|player| player.start.player);
        self.setup.players.iter().filter(move |other| Some(other.start.player) != own)
    }

    fn cross(&self) -> impl Iterator<Item = Coord> {
        self.board.shape.cross(self.centre)
    }

    fn shares_area(&self, at: Coord) -> bool {
        self.board.area(at) == self.board.area(self.centre)
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let (board, at, terrain) = (self.board, self.centre, self.board.terrain(self.centre));
        let allows_city = || {
            terrain.found
                || (terrain.found_coast && board.is_coastal(at))
                || (terrain.found_fresh_water && board.has_fresh_water(at))
        };
        match () {
            () if board[at].is_water() => Some(Obstacle::Water),
            () if board.is_impassable(at) => Some(Obstacle::Impassable),
            () if board.feature(at).is_some_and(|feature| feature.no_city) => Some(Obstacle::Feature),
            () if board[at].hut => Some(Obstacle::Hut),
            () if !allows_city() => Some(Obstacle::Terrain),
            () => (self.cross().count() < CROSS.len()).then_some(Obstacle::MapEdge),
        }
    }

    /// The city's own plot, marked down for the improvement that a bonus under the city would never get.
    fn city_yield(&self) -> Yields {
        let (board, rules) = (self.board, &self.board.rules.yields);
        let mut as_plot = board.plain_yield(self.centre);
        let mut as_city = as_plot + rules.city_change;
        if let Some(feature) = board.feature(self.centre) {
            as_city = as_city - feature.yields;
            as_plot = as_plot.max(as_city);
        }
        let bonus = board.bonus(self.centre);
        let from_bonus = bonus.map_or(Yields::NONE, |bonus| bonus.yields);
        let as_city = (as_city + from_bonus).max(rules.city_minimum);
        let Some(improved) = bonus.and_then(|bonus| bonus.improved) else { return as_city };
        let judge = |city, plot| city + (city - plot) * if plot > city { 2 } else { 1 };
        as_city.combine(as_plot + from_bonus + improved, judge)
    }

    fn add_cross(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        for (index, at) in self.cross().enumerate() {
            let (plot, is_centre) = (&self.board[at], index == 0);
            let yields = if is_centre { self.city_yield() } else { self.board.plain_yield(at) };
            let mut score = match yields.food {
                _ if is_centre => yields.weighed(60, 60, 40),
                2.. => yields.weighed(80, 80, 60),
                1 => yields.weighed(25, 25, 20),
                _ => yields.weighed(15, 15, 10),
            };
            let is_coast = plot.is_water() && yields.commerce > 1;
            if is_coast {
                score += if is_port { 30 } else { -420 };
            }
            if plot.has_river() {
                score += 10;
            }
            let weighed = match self.board.shape.steps(self.centre, at) {
                _ if is_centre => 2 * score,
                1 => 3 * score / 2,
                _ => score,
            };
            ledger.add(Term::Plot { at, yields, is_landlocked: is_coast && !is_port }, weighed);
        }
    }

    /// Only bonuses on the site's own landmass count, so seafood never does.
    fn add_bonuses_and_health(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let (board, mut improved_yields) = (self.board, 0);
        for (index, at) in self.cross().enumerate().filter(|&(_, at)| self.shares_area(at)) {
            let Some(id) = board[at].bonus else { continue };
            ledger.add(Term::Bonus(id), (20 * board.rules[id].worth + 10).into());
            if index == 0 {
                continue;
            }
            if let Some(improved) = board.rules[id].improved {
                improved_yields += i64::from(50 * (board.best_yield(at, self.sight()) + improved).sum());
            }
            if board.feature(at).is_some_and(|feature| feature.yields.food < 0) {
                improved_yields -= 30;
            }
        }
        ledger.add(Term::BonusYields, (improved_yields / 2).max(0));
        let health: i32 = self.cross().skip(1).filter_map(|at| board.feature(at)).map(|it| it.health).sum();
        ledger.add(Term::Health, (health / 5).into());
    }

    fn add_centre(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        let plot = &self.board[self.centre];
        if is_port {
            let is_alone = self.purpose == Purpose::Choosing
                && !self.others().any(|other| self.shares_area(other.start.at));
            ledger.add(Term::Port { is_alone }, if is_alone { 1600 } else { 600 });
        }
        if plot.is_hills() {
            ledger.add(Term::Hills, 200);
        }
        if plot.has_river() {
            ledger.add(Term::River, 40);
        }
        if self.board.has_fresh_water(self.centre) {
            ledger.add(Term::FreshWater, 100);
        }
    }

    fn add_surroundings(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        const REACH: i32 = 5;
        let board = self.board;
        let (mut sum, mut half_plots) = (0, 0);
        board.shape.square(self.centre, REACH).for_each(|at| {
            if board.shape.distance(self.centre, at) > REACH
                || !(board[at].is_water() || self.shares_area(at))
            {
                return;
            }
            let score = board.plain_yield(at).weighed(15, 11, 5);
            sum += score;
            if score < 21 {
                let can_be_cleared =
                    board[at].feature.is_some() && board.best_yield(at, self.sight()).food > 1;
                half_plots += if can_be_cleared { 1 } else { 2 };
            }
        });
        ledger.add(Term::Surroundings, sum);
        let plots = half_plots / 2;
        if plots > 12 {
            ledger.scale(Term::PoorSurroundings { plots }, 11, plots);
        }
    }

    fn weigh_water(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let water = self.cross().filter(|&at| self.board[at].is_water());
        let half_plots: i64 = water.map(|at| if self.board.plain_yield(at).food <= 1 { 2 } else { 1 }).sum();
        let dry = CROSS.len() as i64 - half_plots / 2;
        if dry < 10 {
            ledger.scale(Term::LittleLand { dry }, 1 + dry, 11);
        }
    }

    /// The player's own start counts here too, which is why a start rates far below the land round it.
    fn weigh_landmass(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let (shape, span) = (&self.board.shape, i64::from(self.board.shape.span()));
        let starts =
            self.setup.players.iter().map(|player| player.start.at).filter(|&at| self.shares_area(at));
        match starts.map(|at| i64::from(shape.steps(self.centre, at))).min() {
            Some(steps) => ledger.scale(Term::NearestStart { steps, span }, 1 + 4 * steps, 1 + 2 * span),
            None => ledger.add(Term::EmptyLandmass, 100 * span),
        }
    }

    /// How many steps apart starts should be.
    fn start_range(&self) -> i32 {
        let (board, conditions) = (self.board, &self.setup.conditions);
        let starts = self.setup.players.len().max(1) as i32;
        let cities_each = match conditions.world_size {
            WorldSize::Duel | WorldSize::Tiny => 4,
            WorldSize::Small | WorldSize::Standard => 5,
            WorldSize::Large | WorldSize::Huge => 6,
        };
        let range = (board.shape.span() + 10) * 12 / 100 * (board.land_plots() / (cities_each * starts)) / 21
            + ((board.area_count() + 1) / 2).min(starts);
        (range.wrapping_mul((100 + conditions.start_distance).max(0)) / 100).max(10)
    }

    fn weigh_neighbours(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        ledger.set(Term::Scale, wrapping_scale(ledger.value, 100, 1));
        let (range, team) = (self.start_range(), self.player.map(|player| player.start.team));
        let mut least = 1500;
        for other in self.others().map(|other| &other.start) {
            let wanted = match self.setup.has_teams {
                false => range,
                true => range.saturating_mul(if Some(other.team) == team { 80 } else { 125 }) / 100,
            };
            let steps = self.board.shape.steps(self.centre, other.at);
            let steps = if self.shares_area(other.at) { steps } else { steps * 4 / 3 };
            let permille = (1000 * steps / wanted).max(1);
            least = least.min(permille);
            if permille < 1000 {
                let term = Term::Neighbour { player: other.player, steps, wanted, permille };
                ledger.set(term, wrapping_scale(ledger.value, 2000 + permille, 3000));
            }
        }
        let with_room = match least {
            1001.. => wrapping_scale(ledger.value, 1000 + least, 2000),
            1000 => ledger.value,
            _ => wrapping_scale(wrapping_scale(ledger.value, least, 1000), least, 1000),
        };
        ledger.set(Term::Room { permille: least }, with_room);
        ledger.scale(Term::Unscale, 1, 10);
        if self.board[self.centre].bonus.is_some() {
            ledger.scale(Term::OnBonus, 1, 2);
        }
    }

    /// In half plots.
    fn badness(&self, at: Coord, is_port: bool) -> i64 {
        let board = self.board;
        if board.is_impassable(at) {
            return 2;
        }
        if board[at].is_hills() || board.has_fresh_water(at) {
            return 0;
        }
        match board.best_yield(at, self.sight()) {
            best if best.food == 0 || best.sum() <= 1 => 2,
            best => (board[at].is_water() && best.food <= 1 && !is_port).into(),
        }
    }

    fn weigh_useless_plots(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        let plots = self.cross().skip(1).map(|at| self.badness(at, is_port)).sum::<i64>() / 2;
        let divisor = (plots - 5).max(0) + 3;
        ledger.scale(Term::BadPlots { plots, divisor }, 2, divisor);
        let plots =
            self.cross().filter(|&at| !self.board[at].is_water() && !self.shares_area(at)).count() as i64;
        let divisor = (plots - 14).max(0) + 2;
        ledger.scale(Term::ForeignLand { plots, divisor }, 1, divisor);
    }
}
