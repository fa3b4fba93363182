//! Rounds for the tests of every game.

use std::time::Duration;

use crate::round::{Entry, Event, Header};
use crate::{Game, Participant, PlayerId, Round, RoundId, Seat};

/// A ranked round, with a person in each seat, in which `turns` have been played at once.
pub(crate) fn round_of<G: Game>(
    setup: G::Setup,
    turns: impl IntoIterator<Item = (Seat, G::Move)>,
) -> Round<G> {
    let start = G::start(&setup).unwrap();
    let people = (1..).zip(["North", "South", "East", "West"]).take(start.seats());
    let participant = |(id, name): (u128, &str)| {
        Participant::Player(crate::Player { name: name.parse().unwrap(), id: PlayerId(id) })
    };
    let header = Header {
        id: RoundId(1),
        game: start.kind(),
        seats: people.map(participant).collect(),
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    let mut round = Round::new(header, setup).unwrap();
    for (seat, mv) in turns {
        round.append(Entry { at: Duration::ZERO, event: Event::Move { seat, mv } }).unwrap();
    }
    round
}

/// What each player of a finished round is ranked by.
pub(crate) fn figures<G: Game>(round: &Round<G>) -> Vec<i64> {
    round.scores().iter().map(|score| score.figures.figure).collect()
}
