//! Ratings, which are worked out from the stored results and so follow every restore and merge.

use parlour_games::connect_four::Rating;
use parlour_games::{GameKind, PlayerId};

use super::adapter::Session;
use super::lineup::Lineup;
use crate::Host;

/// A lone player's rating as it was read during a game, and after it.
#[derive(Debug, Default)]
pub(super) struct Ratings {
    during: Option<Rating>,
    after: Option<Rating>,
}

impl Host {
    /// What a player's ranked games of Connect Four against the computer come to.
    pub fn connect_four_rating(&self, player: PlayerId) -> Rating {
        let verdicts = self.database().verdicts(GameKind::ConnectFour, player).into_iter();
        let games = verdicts.filter_map(|(table, verdict)| Some((table.parse().ok()?, verdict)));
        games.fold(Rating::default(), |rating, (level, verdict)| rating.after(level, verdict))
    }
}

impl Session {
    /// The player's rating, in a game against the computer.
    pub fn rating(&self) -> Option<Rating> {
        self.adapter.ratings.after.or(self.adapter.ratings.during)
    }

    /// What this game did to it, if it was ranked and has just ended.
    pub fn rating_change(&self) -> Option<i32> {
        let Ratings { during, after } = self.adapter.ratings;
        let is_ranked = self.round().practice().is_none();
        after.zip(during).filter(|_| is_ranked).map(|(now, before)| now.points() - before.points())
    }

    pub(super) fn follow_rating(&mut self, host: &Host) {
        let (Lineup::Alone { player, .. }, None) = (self.lineup(), self.puzzle()) else { return };
        let (player, is_over) = (player.id, self.is_over());
        let Ratings { during, after } = &mut self.adapter.ratings;
        let rating = if is_over { after } else { during };
        rating.get_or_insert_with(|| host.connect_four_rating(player));
    }
}
