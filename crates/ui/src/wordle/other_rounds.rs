//! What waits beside the round on the board: today's word, and the player's other round.

use parlour_games::RoundId;
use parlour_play::Host;
use parlour_play::wordle::{Session, Source, Today, waiting_round};

use super::intent::Intent;
use crate::kit::icons;

pub(super) struct OtherRounds {
    pub(super) today: Today,
    /// Whether today's word is the one on the board.
    pub(super) is_today: bool,
    other: Option<RoundId>,
}

/// A way to a round that waits. It has no intent while there is no such round.
pub(super) struct RoundLink {
    pub(super) label: &'static str,
    pub(super) icon: &'static str,
    pub(super) intent: Option<Intent>,
}

impl OtherRounds {
    pub(super) fn read(host: &mut Host, session: &Session) -> Self {
        let player = host.current_player().id;
        let today = Today::of(host, Some(player));
        let is_today = session.daily().is_some_and(|(day, _)| day == today.date);
        let other = waiting_round(host, player).filter(|&id| id != session.round().header().id);
        Self { today, is_today, other }
    }

    pub(super) fn todays_word(&self) -> RoundLink {
        let waits = !self.is_today && !self.today.is_done();
        let intent = waits.then_some(Intent::Start(Source::Daily(self.today.date)));
        RoundLink { label: "Today's Word", icon: icons::CALENDAR_CHECK, intent }
    }

    pub(super) fn other_round(&self) -> RoundLink {
        let intent = self.other.map(Intent::Resume);
        RoundLink { label: "Other Round", icon: icons::ARROWS_LEFT_RIGHT, intent }
    }

    /// The one way that is offered beside the board. A word list is left in peace.
    pub(super) fn nearest(&self, session: &Session) -> Option<RoundLink> {
        let today = session.round().setup().origin.is_none().then(|| self.todays_word());
        [self.other_round()].into_iter().chain(today).find(|way| way.intent.is_some())
    }

    /// "3-day streak", beside today's word.
    pub(super) fn streak(&self) -> Option<String> {
        (self.is_today && self.today.streak > 0)
            .then(|| format!("{}-day streak", self.today.streak))
    }

    /// "Next word in 6 h", beside today's word once it is done.
    pub(super) fn next_word(&self) -> Option<String> {
        let is_due = self.is_today && self.today.is_done();
        is_due.then(|| format!("Next word in {}", self.today.wait_text()))
    }
}
