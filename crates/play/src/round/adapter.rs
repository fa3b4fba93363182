//! What a game supplies to be played through a [`Match`](super::Match).

use std::fmt::Debug;

use parlour_formats::{File, FileError};
use parlour_games::round::{Event, Header, Practice};
use parlour_games::{Game, Participant, PlayerId, Round, Seat};

use super::action::Refusal;
use super::session::Session;
use crate::deck::Draw;
use crate::host::Host;
use crate::lists::WordList;

/// A move in the game that `A` plays.
pub(super) type Move<A> = <<A as Adapter>::Rules as Game>::Move;

/// Joins a game's rules to its words and its coach. A value is what the game keeps beside a round.
pub trait Adapter: Debug + Sized {
    /// The rules.
    type Rules: Game;
    /// All that is chosen before a round is dealt.
    type Start: Debug;
    /// A move as a person gives it.
    type Input: Debug;

    /// How many steps a hint has. With none, the game has no hints.
    const HINT_STEPS: usize = 1;
    /// Whether the clock stands still while the players look something up.
    const REFERENCE_STOPS_CLOCK: bool = true;

    /// Decides a new round. It stores nothing, since the players may yet keep their old one.
    fn deal(host: &mut Host, start: Self::Start) -> Result<(Deal<Self::Rules>, Self), Refusal>;

    /// Who plays which word list, if `start` deals one player a word from one.
    fn list_in<'a>(_host: &Host, _start: &'a Self::Start) -> Option<(PlayerId, &'a WordList)> {
        None
    }

    /// `start`, without any company that it only carries over from the last round.
    fn alone(start: Self::Start) -> Self::Start {
        start
    }

    /// `start`, with the word in this row of [its list](Self::list_in).
    fn at_row(start: Self::Start, _row: usize) -> Self::Start {
        start
    }

    /// The name under which a round waits beside its players' other rounds, if it does. It then
    /// replaces, and is replaced by, only a round under the same name.
    fn slot(_header: &Header) -> Option<&str> {
        None
    }

    /// Takes up a round that was stored or loaded.
    fn open(host: &Host, round: &Round<Self::Rules>) -> Self;

    /// What a person's input comes to.
    fn event(session: &Session<Self>, input: Self::Input) -> Result<Event<Move<Self>>, Refusal>;

    /// Whether hints can be had, and moves taken back.
    fn allows_help(_round: &Round<Self::Rules>) -> bool {
        true
    }

    /// How the question before a hint begins.
    fn hint_warning(_session: &Session<Self>) -> &'static str {
        "If you take a hint"
    }

    /// Whether time counts in the result.
    fn is_timed(_position: &Self::Rules) -> bool {
        false
    }

    /// Starts, stops and listens to searches as the session now needs. It is called often.
    fn update(_session: &mut Session<Self>, _host: &mut Host) {}

    /// Blocks until the searches have what was asked of them.
    fn wait(_session: &mut Session<Self>) {}

    /// The move that no person makes, once it is due: the computer's, or the end of the time.
    fn automatic_move(_session: &Session<Self>, _dice: &mut fastrand::Rng) -> Option<Move<Self>> {
        None
    }

    /// A move that was taken back, as it would be made now.
    fn redone(_session: &Session<Self>, mv: Move<Self>) -> Move<Self> {
        mv
    }

    /// The round in a file of the game's own format, with remarks on its lines, if `file` is one.
    fn import(_host: &Host, _file: &File) -> Option<Result<Imported<Self::Rules>, FileError>> {
        None
    }

    /// The bytes of a file of that format, and what they cannot say, if `name` calls for one.
    fn export(_round: &Round<Self::Rules>, _name: &str) -> Option<Exported> {
        None
    }
}

/// A round from a file, with remarks on its lines, by number.
pub(crate) type Imported<G> = (Deal<G>, Vec<(usize, String)>);
type Exported = (Vec<u8>, Vec<String>);

/// All that a game decides about a new round.
#[derive(Clone, Debug)]
pub struct Deal<G: Game> {
    /// What was dealt.
    pub setup: G::Setup,
    /// Who sits where.
    pub seats: Vec<Participant>,
    /// The moves that it starts with.
    pub moves: Vec<(Seat, G::Move)>,
    /// The score table that it counts for; empty for the game's main one.
    pub table: String,
    /// What it is dealt for, such as a day. A player has one ranked try at each.
    pub occasion: Option<String>,
    /// Why it is practice from the start, if it is.
    pub practice: Option<Practice>,
    /// What it took from a deck.
    pub(crate) draw: Option<Draw>,
}

impl<G: Game> Deal<G> {
    /// A ranked round for the main table.
    pub fn new(setup: G::Setup, seats: Vec<Participant>) -> Self {
        let (moves, table) = Default::default();
        Self { setup, seats, moves, table, occasion: None, practice: None, draw: None }
    }
}
