//! Teams that take turns on one word, and carry their points on to the next.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::PlayerName;

/// How many teams may play.
pub const TEAMS: RangeInclusive<usize> = 2..=6;
/// What finishing the word earns, besides a point for each box that is filled.
pub const FINISHING_POINTS: u32 = 3;

/// A name on the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    /// What it is called.
    pub name: PlayerName,
    /// Its points in this word and all before it.
    pub points: u32,
}

/// The scoreboard, and whose turn it is. The round has one seat, that of whoever works the keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    all: Vec<Team>,
    turn: usize,
}

impl Teams {
    /// Teams with no points yet, of which the first begins.
    pub fn new(names: Vec<PlayerName>) -> Result<Self, Refusal> {
        let all = names.into_iter().map(|name| Team { name, points: 0 }).collect();
        let teams = Self { all, turn: 0 };
        teams.check().map(|()| teams)
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        if !TEAMS.contains(&self.all.len()) {
            return Err(Refusal::TeamCount);
        }
        for (place, team) in self.all.iter().enumerate() {
            if self.all[..place].iter().any(|earlier| earlier.name == team.name) {
                return Err(Refusal::TeamTwice(team.name.clone()));
            }
        }
        if self.turn < self.all.len() { Ok(()) } else { Err(Refusal::NoSuchTeam) }
    }

    /// In the order of their turns.
    pub fn all(&self) -> &[Team] {
        &self.all
    }

    /// Whose turn it is. After the end, that is who begins the next word.
    pub fn to_play(&self) -> &Team {
        &self.all[self.turn]
    }

    /// Whose turn came before that, and so who made the latest move, if there is one.
    pub fn previous(&self) -> &Team {
        &self.all[(self.turn + self.all.len() - 1) % self.all.len()]
    }

    /// Those with the most points. There are none until somebody has scored.
    pub fn leaders(&self) -> impl Iterator<Item = &Team> {
        let most = self.all.iter().map(|team| team.points).max().filter(|&most| most > 0);
        self.all.iter().filter(move |team| Some(team.points) == most)
    }

    /// Scores a move that filled so many `boxes`, and passes the turn on.
    pub(super) fn end_turn(&mut self, boxes: usize, is_finished: bool) {
        let bonus = if is_finished { FINISHING_POINTS } else { 0 };
        let points = &mut self.all[self.turn].points;
        *points = points.saturating_add(boxes.try_into().unwrap_or(u32::MAX)).saturating_add(bonus);
        self.turn = (self.turn + 1) % self.all.len();
    }
}
