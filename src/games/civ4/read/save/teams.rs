//! The teams' techs. The teams end where the first player begins, and their length depends on the rules.

use std::sync::Arc;

use super::{are_flags, int};
use crate::games::civ4::play::Techs;
use crate::games::civ4::ruleset::BonusId;

const TECHS: usize = 92;
const REVEALING: [(usize, &str); 7] = [
    (44, "scientific-method"),
    (45, "physics"),
    (63, "animal-husbandry"),
    (64, "bronze-working"),
    (66, "iron-working"),
    (77, "steam-power"),
    (82, "industrialism"),
];
/// In a real save only a few lengths fit the last team.
const MOST_LENGTHS: usize = 64;

/// The techs of each of `count` teams, which end at `end`; none if they are not laid out as in the stock game.
pub fn find(data: &[u8], end: usize, count: usize) -> Option<Vec<Techs>> {
    if int(data, end.checked_sub(500 + 44 * count)?)? != -1 {
        return None;
    }
    let lengths = (2081 + 75 * count..=11997 + 75 * count).step_by(4);
    let fits_last =
        |layout: &Layout| end.checked_sub(layout.length).and_then(|at| layout.team(count - 1, at)).is_some();
    lengths.map(|length| Layout { data, count, length }).filter(fits_last).take(MOST_LENGTHS).find_map(
        |layout| {
            // Each project built and each bonus shown makes a record 4 bytes longer.
            let mut starts = (0..1024).filter_map(|extra| end.checked_sub(count * layout.length + 4 * extra));
            starts.find_map(|start| layout.run(start, end))
        },
    )
}

struct Layout<'a> {
    data: &'a [u8],
    count: usize,
    /// Of a team with no project and no bonus shown.
    length: usize,
}

struct Team<'a> {
    techs: &'a [u8],
    shown: &'a [u8],
    end: usize,
}

impl Layout<'_> {
    fn run(&self, mut at: usize, end: usize) -> Option<Vec<Techs>> {
        let next = |number| self.team(number, at).inspect(|team| at = team.end);
        let teams: Vec<Team> = (0..self.count).map(next).collect::<Option<_>>()?;
        (at == end).then(|| teams.iter().map(Team::techs).collect())
    }

    fn team(&self, number: usize, at: usize) -> Option<Team<'_>> {
        let up_to = |at, most| usize::try_from(int(self.data, at)?).ok().filter(|&count| count <= most);
        if int(self.data, at + 102)? != number as i32 {
            return None;
        }
        let projects: usize =
            (0..11).map(|kind| up_to(at + 161 + 31 * self.count + 4 * kind, 1000)).sum::<Option<_>>()?;
        let techs_at = at + self.length - 496 - 44 * self.count + 4 * projects;
        let techs = &are_flags(self.data, techs_at, 2 * TECHS)?[..TECHS];
        let shown = self.data.get(techs_at + 488..)?.get(..4 * up_to(techs_at + 484, 1024)?)?;
        Some(Team { techs, shown, end: techs_at + 496 + shown.len() + 44 * self.count })
    }
}

impl Team<'_> {
    fn techs(&self) -> Techs {
        let known = REVEALING.iter().filter(|&&(index, _)| self.techs[index] == 1);
        let bonus = |&bytes| u16::try_from(i32::from_le_bytes(bytes)).ok().map(BonusId);
        Techs {
            count: self.techs.iter().filter(|&&known| known == 1).count(),
            keys: Arc::new(known.map(|&(_, key)| key.to_owned()).collect()),
            shown: self.shown.as_chunks::<4>().0.iter().filter_map(bonus).collect(),
        }
    }
}
