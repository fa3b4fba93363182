//! What the players enter, and the moves that it comes to.

use parlour_games::round::{Entry, Event, Practice, Refused};
use parlour_games::scrabble::{
    self, Board, Challenge, ChallengeStatus, Face, Move, Placement, Points, RACK, Rack, Settlement,
};
use parlour_games::{Game, NotALetter, Seat, Word};

use super::PlayAction;
use super::adapter::Session;
use super::notation::typed_placement;
use super::telling::not_words;
use crate::Refusal;

/// An entry for the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A bare score, as it was typed. Zero is a pass.
    Score(String),
    /// A word on the board.
    Place(Placement),
    /// A score, a placement, `pass`, or `exchange` with the tiles or their number.
    Typed(String),
    /// A turn without a play.
    Pass,
    /// Tiles are swapped, and nobody tells how many.
    Exchange,
    /// These tiles are swapped.
    ExchangeOf(Rack),
    /// One of the entries above, made from a rack.
    FromRack {
        /// The tiles, or nothing if they are not known.
        typed: String,
        /// The entry.
        turn: Box<Input>,
    },
    /// Lets the play stand that the latest move has challenged off.
    Allow,
    /// Judges the last play of a seat.
    Challenge {
        /// Whose play it is.
        seat: Seat,
        /// Who challenges it.
        by: Seat,
        /// The words of a bare score. Of a placed play every word is judged, whatever was typed.
        typed: String,
    },
    /// Replaces a turn, and keeps the later ones.
    Correct {
        /// The turn's [`source`](scrabble::Line::source).
        source: usize,
        /// Anything that [`Typed`](Self::Typed) takes. A number given for a placed word leaves its
        /// tiles on the board.
        typed: String,
    },
    /// Gives the rack that a turn was played from.
    Rack {
        /// The turn's [`source`](scrabble::Line::source).
        source: usize,
        /// The tiles, or nothing if they are not known.
        typed: String,
    },
    /// Replaces the note on a turn.
    Note {
        /// The turn's [`source`](scrabble::Line::source).
        source: usize,
        /// The note, or nothing to remove it.
        typed: String,
    },
    /// Ends the game, with the racks settled or not, and with any penalties for time.
    Finish(Option<Settlement>),
}

/// Why nothing was written on the sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum InputError {
    #[error("Give a score, a whole number from 0 to 2,000, or a square and a word: 8D WINDY.")]
    NoTurn,
    #[error("A word has letters only: {0}")]
    Letter(NotALetter),
    #[error("Type the word that you want to challenge.")]
    NoWord,
    #[error("You can exchange 1 to {RACK} tiles. Type how many, their letters, or nothing.")]
    Exchange,
    #[error("That change does not fit with the later turns. {0}")]
    Correction(scrabble::Refusal),
    #[error("A play can be allowed only just after a challenge has taken it off.")]
    NothingToAllow,
    #[error("That turn uses a tile that the rack lacks: {}.", .0.name())]
    NotOnRack(Face),
    #[error("The rack and the board have more of {} than the set does.", .0.name())]
    RackImpossible(Face),
    #[error("{0} Try again; it costs nothing.")]
    Phony(String),
}

impl From<PlayAction> for Input {
    fn from(action: PlayAction) -> Self {
        match action {
            PlayAction::Place(placement) => Self::Place(placement),
            PlayAction::Exchange(tiles) => Self::ExchangeOf(tiles),
            PlayAction::Pass => Self::Pass,
        }
    }
}

impl Input {
    pub(super) fn event(self, session: &Session) -> Result<Event<Move>, Refusal> {
        let game = session.position();
        let is_mending = match self {
            Self::Challenge { .. } | Self::Correct { .. } | Self::Rack { .. } => true,
            // A note is stored as a correction, which would make the game practice.
            Self::Note { .. } => session.is_ranked(),
            _ => false,
        };
        if is_mending && game.level().is_some() {
            return Err(scrabble::Refusal::NotAgainstComputer.into());
        }
        let mv = match self {
            Self::Score(typed) => scoring(typed.parse()?),
            Self::Place(placement) => Move::Place(placement),
            Self::Typed(typed) => parse_turn(&typed)?,
            Self::Pass => Move::Pass,
            Self::Exchange => Move::Exchange(0),
            Self::ExchangeOf(tiles) => Move::exchange_of(&tiles),
            Self::FromRack { typed, turn } => return from_rack(session, &typed, *turn),
            Self::Allow => return allowance(session),
            Self::Finish(settlement) => session.finishing(settlement),
            Self::Challenge { seat, by, typed } => {
                return Ok(Event::Move { seat: by, mv: challenge(session, seat, by, &typed)? });
            }
            Self::Correct { source, typed } => return correction(session, source, &typed),
            Self::Rack { source, typed } => {
                let rack = typed.parse()?;
                return annotation(session, source, |mv| mv.with_rack(&rack));
            }
            Self::Note { source, typed } => {
                return annotation(session, source, |mv| mv.with_note(&typed));
            }
        };
        let mv = match mv {
            Move::Place(placement) => Move::Place(judged(session, &placement)?),
            mv => mv,
        };
        Ok(Event::Move { seat: game.to_move(), mv })
    }
}

/// The standard form of a placement. Against the computer nobody challenges, so its words must count.
fn judged(session: &Session, placement: &Placement) -> Result<Placement, Refusal> {
    let game = session.position();
    let placed = game.evaluate(placement)?;
    if let Some(rack) = game.rack(game.to_move()) {
        rack.without(placed.faces().faces()).map_err(scrabble::Refusal::NotHeld)?;
        let mut phonies = placed.plain_words();
        phonies.retain(|word| !session.adapter.lexicon.counts(word));
        if !phonies.is_empty() {
            return Err(InputError::Phony(not_words(&phonies)).into());
        }
    }
    Ok(placed.placement)
}

/// Refuses a rack that lacks the tiles `used`, or has some that are on the board. An empty rack is
/// one that is not known.
pub(super) fn check_rack(rack: &Rack, used: &Rack, board: Option<&Board>) -> Result<(), Refusal> {
    let faces = rack.faces();
    if !faces.is_empty() {
        rack.without(used.faces()).map_err(InputError::NotOnRack)?;
    }
    let left = |face: Face| board.map_or(face.copies(), |board| board.unseen(face));
    match faces.iter().find(|&face| faces.iter().filter(|&it| it == face).count() > left(*face)) {
        Some(&face) => Err(InputError::RackImpossible(face).into()),
        None => Ok(()),
    }
}

fn from_rack(session: &Session, typed: &str, turn: Input) -> Result<Event<Move>, Refusal> {
    let (game, rack) = (session.position(), typed.parse()?);
    let Event::Move { seat, mv } = turn.event(session)? else {
        return Err(InputError::NoTurn.into());
    };
    let used = match &mv {
        Move::Place(placement) => game.evaluate(placement)?.faces(),
        mv => mv.annotations().first().and_then(|it| it.tiles.parse().ok()).unwrap_or_default(),
    };
    check_rack(&rack, &used, game.board())?;
    Ok(Event::Move { seat, mv: mv.with_rack(&rack) })
}

fn allowance(session: &Session) -> Result<Event<Move>, Refusal> {
    let turns = session.round().turns();
    match turns.last().map(|turn| turn.mv.bare()) {
        Some(Move::Challenge(challenge)) if !challenge.phonies.is_empty() => {
            Ok(Event::Correct { turn: turns.len() - 1, mv: Move::Allow(challenge.clone()) })
        }
        _ => Err(InputError::NothingToAllow.into()),
    }
}

fn challenge(session: &Session, seat: Seat, by: Seat, typed: &str) -> Result<Move, Refusal> {
    if session.is_over() {
        return Err(Refused::<scrabble::Refusal>::Over.into());
    }
    let line = session.position().open_to_challenge(seat, by)?;
    let words: Vec<Word> = match line.placed() {
        Some(placed) => placed.plain_words(),
        None => {
            let words = typed.split([' ', ',']).filter(|word| !word.trim().is_empty());
            words.map(str::parse).collect::<Result<_, _>>().map_err(InputError::Letter)?
        }
    };
    if words.is_empty() {
        return Err(InputError::NoWord.into());
    }
    let lexicon = &session.adapter.lexicon;
    let phonies: Vec<_> = words.iter().filter(|word| !lexicon.counts(word)).cloned().collect();
    let were_allowed =
        !phonies.is_empty() && phonies.iter().all(|word| session.position().has_allowed(word));
    let challenge = Challenge { play: line.source, words, phonies };
    Ok(if were_allowed { Move::Allow(challenge) } else { Move::Challenge(challenge) })
}

fn correction(session: &Session, source: usize, typed: &str) -> Result<Event<Move>, Refusal> {
    let (round, line) = (session.round(), session.entries().find(|line| line.source == source));
    let line = line.ok_or(Refused::<scrabble::Refusal>::NoSuchTurn)?;
    let challenged = line.play().is_some_and(|play| play.status != ChallengeStatus::Unchallenged);
    let mv = match (line.placed(), typed.parse::<Points>()) {
        (Some(placed), Ok(points)) => Move::PlaceFor(placed.placement.clone(), points),
        (None, Ok(points)) if challenged => Move::Score(points),
        _ => parse_turn(typed)?,
    };
    let event = Event::Correct { turn: source, mv: mv.correcting(&round.turns()[source].mv) };
    // The turn that the rules refuse may be a later one, which needs saying.
    let mut trial = round.fork(round.header().id, Practice::Replayed);
    match trial.append(Entry { at: round.last_event_at(), event: event.clone() }) {
        Err(Refused::Rule(refusal)) => Err(InputError::Correction(refusal).into()),
        _ => Ok(event),
    }
}

fn annotation(
    session: &Session,
    source: usize,
    edit: impl FnOnce(&Move) -> Move,
) -> Result<Event<Move>, Refusal> {
    let turn =
        session.round().turns().get(source).ok_or(Refused::<scrabble::Refusal>::NoSuchTurn)?;
    Ok(Event::Correct { turn: source, mv: edit(&turn.mv) })
}

fn scoring(points: Points) -> Move {
    if points == Points::ZERO { Move::Pass } else { Move::Score(points) }
}

fn parse_turn(typed: &str) -> Result<Move, Refusal> {
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    match typed.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if is(word, "pass") => Ok(Move::Pass),
        [word] if is(word, "exchange") => Ok(Move::Exchange(0)),
        [word, tiles] if is(word, "exchange") => {
            match (tiles.parse::<u8>(), tiles.parse::<Rack>()) {
                (Ok(count), _) if (1..=RACK).contains(&count.into()) => Ok(Move::Exchange(count)),
                (_, Ok(rack)) if !rack.faces().is_empty() => Ok(Move::exchange_of(&rack)),
                _ => Err(InputError::Exchange.into()),
            }
        }
        [place, ..] if place.contains(char::is_alphabetic) && place.contains(char::is_numeric) => {
            Ok(Move::Place(typed_placement(typed)?))
        }
        _ if typed.contains(char::is_alphabetic) => Err(InputError::NoTurn.into()),
        _ => Ok(scoring(typed.parse()?)),
    }
}
