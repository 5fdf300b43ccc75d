//! A plot that the user tries as a start.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::games::civ4::world::{Start, StartSource};
use crate::grid::Coord;

/// `X,Y` or `X,Y:PLAYER`.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub at: Coord,
    /// Whose start moves there; if nobody's, it is a new player's.
    pub player: Option<usize>,
}

impl Trial {
    pub(super) fn apply(self, starts: &mut Vec<Start>) -> Result<()> {
        let Some(player) = self.player else {
            let player = starts.last().map_or(0, |last| last.player + 1);
            let is_taken = |team: &i32| starts.iter().any(|start| start.team == *team);
            let team = (0..).find(|team| !is_taken(team)).unwrap_or_default();
            starts.push(Start { team, ..Start::lone(player, self.at, StartSource::Tried) });
            return Ok(());
        };
        let Some(start) = starts.iter_mut().find(|start| start.player == player) else {
            let players = starts.iter().map(|start| start.player.to_string());
            return Err(Error::unknown("start of player", &player.to_string(), players));
        };
        (start.at, start.source) = (self.at, StartSource::Tried);
        Ok(())
    }
}

impl FromStr for Trial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((at, player)) = text.split_once(':') else {
            return Ok(Self { at: text.parse()?, player: None });
        };
        let player = player.trim().parse().map_err(|_| {
            Error::usage(format!("`{player}` is not a player's number")).hint("Write X,Y or X,Y:PLAYER.")
        })?;
        Ok(Self { at: at.parse()?, player: Some(player) })
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.player {
            Some(player) => write!(f, "{}:{player}", self.at),
            None => self.at.fmt(f),
        }
    }
}
