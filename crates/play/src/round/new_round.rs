//! A round that is ready to be played, and what becomes of those that it replaces.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_games::round::{Entry, Event, Header, Practice, Record};
use parlour_games::{Game, GameKind, PlayerId, Round, RoundId};
use parlour_store::{Change, RoundState};

use super::action::{Error, Opened};
use super::adapter::{Adapter, Deal};
use super::question::Question;
use super::session::Session;
use crate::deck::Draw;
use crate::host::Host;

/// A round of which nothing is stored yet.
#[derive(Debug)]
pub(super) struct NewRound<A: Adapter> {
    pub(super) round: Round<A::Rules>,
    pub(super) clock: Duration,
    pub(super) adapter: A,
    pub(super) draw: Option<Draw>,
    pub(super) opened: Opened,
}

/// The round that `deal` describes, with its first moves made.
pub(crate) fn round_of<G: Game>(host: &Host, deal: Deal<G>) -> Result<Round<G>, Error> {
    let Deal { setup, seats, moves, table, occasion, practice, .. } = deal;
    let header = Header {
        id: RoundId(host.new_id()),
        game: G::start(&setup).map_err(Error::refused)?.kind(),
        seats,
        table,
        occasion,
        practice: practice.or(host.seeded.then_some(Practice::Seeded)),
        dealt_at: host.timestamp(),
    };
    let mut round = Round::new(header, setup).map_err(Error::refused)?;
    for (seat, mv) in moves {
        let entry = Entry { at: Duration::ZERO, event: Event::Move { seat, mv } };
        round.append(entry).map_err(Error::refused)?;
    }
    Ok(round)
}

/// A game's unfinished rounds in which just these players sit, the last played first.
pub(super) fn unfinished_of(
    host: &Host,
    game: GameKind,
    party: &BTreeSet<PlayerId>,
) -> Vec<Record> {
    let mut rounds = host.unfinished(game);
    rounds.retain(|record| record.header.players().collect::<BTreeSet<_>>() == *party);
    rounds
}

/// The tries that the first player of `deal` has begun at its occasion, and whether each is over.
pub(super) fn tries<G: Game>(host: &Host, deal: &Deal<G>) -> Vec<(RoundId, bool)> {
    let player = deal.seats.first().and_then(|seat| seat.player_id());
    let Some((occasion, player)) = deal.occasion.as_ref().zip(player) else { return Vec::new() };
    let begun = |record: Record| match Round::<G>::replay(&record) {
        Ok(round) => round.has_begun().then(|| (record.header.id, round.outcome().is_some())),
        Err(_) => Some((record.header.id, true)),
    };
    host.database().occasions(player, occasion, occasion).into_iter().filter_map(begun).collect()
}

impl<A: Adapter> NewRound<A> {
    /// The setup and the seats of `old`, with no move made.
    pub(super) fn repeating(host: &Host, old: &Round<A::Rules>) -> Result<Self, Error> {
        let Header { seats, table, .. } = old.header().clone();
        let deal = Deal::new(old.setup().clone(), seats);
        let round = round_of(host, Deal { table, practice: Some(Practice::Replayed), ..deal })?;
        let adapter = A::open(host, &round);
        Ok(Self { round, clock: Duration::ZERO, adapter, draw: None, opened: Opened::Dealt })
    }

    /// A round that is over replaces nothing, and one that is being played in another copy of the
    /// program is left to it.
    pub(super) fn replaced(&self, host: &Host) -> Vec<Record> {
        let header = self.round.header();
        let mut rounds = unfinished_of(host, header.game, &header.players().collect());
        rounds.retain(|record| {
            self.round.outcome().is_none()
                && self.displaces(record)
                && !host.storage.is_in_play_elsewhere(record.header.id)
        });
        rounds
    }

    /// Besides a round in its own slot, it clears away those that are no use: one that cannot be
    /// played, and if it has a slot, one that was dealt for another and never touched.
    fn displaces(&self, old: &Record) -> bool {
        let (own, other) = (A::slot(self.round.header()), A::slot(&old.header));
        own == other
            || (own.and(other).is_some() && old.log.is_empty())
            || Round::<A::Rules>::replay(old).is_err()
    }

    /// What must be agreed to first, if a round that it replaces has begun.
    pub(super) fn question(&self, host: &Host, in_play: Option<&Session<A>>) -> Option<Question> {
        let is_beside = in_play.is_some_and(|session| {
            !session.is_over() && A::slot(session.round().header()) != A::slot(self.round.header())
        });
        let records = self.replaced(host);
        let rounds = records.iter().filter_map(|record| Round::<A::Rules>::replay(record).ok());
        let losses = rounds.filter(Round::has_begun).map(|round| round.abandoning_loses());
        losses.max().map(|counts_as_lost| match is_beside {
            true => Question::ReplaceOther { counts_as_lost },
            false => Question::Replace { counts_as_lost },
        })
    }

    /// Stores it, and puts away the rounds that it replaces.
    pub(super) fn begin(self, host: &mut Host) -> Result<Session<A>, Error> {
        for record in self.replaced(host) {
            put_away::<A::Rules>(host, record);
        }
        self.draw.into_iter().flat_map(Draw::changes).for_each(|change| host.keep(change));
        let mut session = Session::new(host, self.round, self.clock, self.adapter);
        session.store_whole(host)?;
        Ok(session)
    }
}

/// Only a round in which no person has done anything is forgotten. Any other is kept, as given up.
fn put_away<G: Game>(host: &mut Host, mut record: Record) {
    if Round::<G>::replay(&record).is_ok_and(|round| !round.has_begun()) {
        return host.keep(Change::DiscardRound(record.header.id));
    }
    let at = record.log.last().map_or(record.clock, |last| last.at.max(record.clock));
    record.log.push(Entry { at, event: Event::Abandon });
    let scores = Round::<G>::replay(&record).map(|round| round.scores()).unwrap_or_default();
    let finished_at = Some(host.timestamp());
    host.keep(Change::Round(Box::new(RoundState { record, finished_at, scores })));
}
