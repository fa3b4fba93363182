mod random;
mod reading;
mod writing;

use std::time::Duration;

use parlour_games::round::{Entry, Event, Header};
use parlour_games::scrabble::*;
use parlour_games::{Game, GameKind, Outcome, Participant, Round, RoundId, Seat};

use super::*;

const PLAYERS_NAMED: &str = "#player1 n North Pole\n#player2 s South\n";

fn recorded(events: &str) -> Result<Recorded, Remark> {
    read(format!("{PLAYERS_NAMED}{events}").as_bytes())
}

fn totals(game: &Recorded) -> Vec<i64> {
    Seat::all(game.names.len()).map(|seat| game.position.total(seat)).collect()
}

fn new_round(names: &[&str], setup: Setup) -> Round<Scrabble> {
    let header = Header {
        id: RoundId(1),
        game: GameKind::Scrabble,
        seats: names.iter().map(|name| Participant::Visitor(name.parse().unwrap())).collect(),
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    Round::new(header, setup).unwrap()
}

fn make(round: &mut Round<Scrabble>, (seat, mv): (Seat, Move)) {
    round.append(Entry { at: Duration::ZERO, event: Event::Move { seat, mv } }).unwrap();
}

/// The round of a record, after it has been stored and reopened.
fn loaded(text: &str) -> Round<Scrabble> {
    let game = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let names: Vec<&str> = game.names.iter().map(PlayerName::as_str).collect();
    let mut round = new_round(&names, game.setup);
    game.moves.into_iter().for_each(|turn| make(&mut round, turn));
    let saved = crate::sav::encode(&round.record(Duration::ZERO));
    assert!(saved.len() as u64 <= crate::sav::LARGEST);
    Round::replay(&crate::sav::decode(saved.as_bytes()).unwrap()).unwrap()
}

/// A challenge of the last play of `seat`, if the rules allow one.
fn challenge(game: &Scrabble, seat: Seat, by: Seat, stands: bool) -> Option<(Seat, Move)> {
    let line = game.open_to_challenge(seat, by).ok()?;
    let words = line.placed().map_or(vec!["WORD".parse().ok()?], ScoredPlay::plain_words);
    let phonies = words[..usize::from(!stands)].to_vec();
    Some((by, Move::Challenge(Challenge { play: line.source, words, phonies })))
}
