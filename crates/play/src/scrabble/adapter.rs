//! How a game of Scrabble is dealt and played.

use std::time::Duration;

use parlour_coach::scrabble::{Action, Position};
use parlour_formats::{File, FileError, gcg};
use parlour_games::round::Event;
use parlour_games::scrabble::{
    self, COMPUTER, Finish, Line, Move, Rack, SCORELESS_TURNS, Scrabble, Settlement,
};
use parlour_games::{Game, GameKind, Round, Seat, Turn};

use super::gcg::{import, is_gcg};
use super::input::Input;
use super::lexicon::Lexicon;
use super::search::MoveSearch;
use super::start::Start;
use crate::background::Searcher;
use crate::lists::Unsuitable;
use crate::round::Imported;
use crate::{Adapter, Deal, Host, Refusal};

/// A game of Scrabble in play.
pub type Session = crate::Session<ScrabbleAdapter>;

/// The house rules keep the dictionary shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Your house rules say no dictionary until the game is over.")]
pub struct NoLookUps;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}: {1}.")]
struct CannotJudge(String, Unsuitable);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}: the computer has only the English tiles, and most of these words need others.")]
struct OtherLetters(String);

/// What Scrabble keeps beside a round.
#[derive(Debug)]
pub struct ScrabbleAdapter {
    pub(super) lexicon: Lexicon,
    pub(super) opponent: Searcher<MoveSearch, Position>,
}

impl ScrabbleAdapter {
    fn new(host: &Host, list: Option<&str>) -> Self {
        Self { lexicon: Lexicon::named(host, list), opponent: host.searcher() }
    }
}

impl Adapter for ScrabbleAdapter {
    type Rules = Scrabble;
    type Start = Start;
    type Input = Input;

    /// A look-up is part of a player's turn.
    const REFERENCE_STOPS_CLOCK: bool = false;

    fn deal(host: &mut Host, start: Start) -> Result<(Deal<Scrabble>, Self), Refusal> {
        let name = start.rules.word_list.as_deref();
        if let Some(list) = name.and_then(|name| host.word_list(name)) {
            list.check_suits(GameKind::Scrabble)
                .map_err(|why| CannotJudge(list.name.clone(), why))?;
            let has_tiles = |word: &&String| word.is_ascii();
            let words = list.scrabble_words();
            if start.level.is_some() && 2 * words.iter().filter(has_tiles).count() < words.len() {
                return Err(OtherLetters(list.name.clone()).into());
            }
        }
        let adapter = Self::new(host, name);
        Ok((start.deal(host)?, adapter))
    }

    fn open(host: &Host, round: &Round<Scrabble>) -> Self {
        Self::new(host, round.position().rules().word_list.as_deref())
    }

    fn event(session: &Session, input: Input) -> Result<Event<Move>, Refusal> {
        input.event(session)
    }

    fn is_timed(position: &Scrabble) -> bool {
        position.rules().clock_minutes.is_some()
    }

    fn update(session: &mut Session, host: &mut Host) {
        let game = session.round.position();
        let Some(level) = game.level() else { return };
        let rack = game.rack(COMPUTER).filter(|_| session.is_computers_turn());
        let position = rack.and_then(|rack| Position::before(game, game.lines().len(), rack).ok());
        let Self { lexicon, opponent } = &mut session.adapter;
        opponent.keep(position, |position| MoveSearch {
            own: lexicon.own_words(),
            position: position.clone(),
            level,
            seed: host.dice.u64(..),
        });
    }

    fn wait(session: &mut Session) {
        session.adapter.opponent.wait();
    }

    fn automatic_move(session: &Session, _: &mut fastrand::Rng) -> Option<Move> {
        Some(match session.adapter.opponent.latest().filter(|_| session.is_computers_turn())? {
            Action::Place(placement) => Move::Place(placement.clone()),
            Action::Exchange(tiles) => Move::exchange_of(tiles),
            Action::Pass => Move::Pass,
        })
    }

    fn redone(session: &Session, mv: Move) -> Move {
        match mv {
            // The clocks have run on since.
            Move::Finish(finish) if Self::is_timed(session.position()) => {
                session.finishing(finish.settlement)
            }
            mv => mv,
        }
    }

    fn import(host: &Host, file: &File) -> Option<Result<Imported<Scrabble>, FileError>> {
        is_gcg(&file.name).then(|| import(file, host.region()))
    }

    fn export(round: &Round<Scrabble>, name: &str) -> Option<(Vec<u8>, Vec<String>)> {
        let written = is_gcg(name).then(|| gcg::write(round))?;
        Some((written.text.into_bytes(), written.warnings))
    }
}

impl Session {
    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.position().seats())
    }

    /// What to call the list that challenges are judged by.
    pub fn list_name(&self) -> String {
        self.adapter.lexicon.title()
    }

    /// The word list, unless the house rules keep it shut until the end.
    pub fn lexicon(&self) -> Result<&Lexicon, NoLookUps> {
        let open = self.position().rules().look_ups || self.is_over();
        open.then_some(&self.adapter.lexicon).ok_or(NoLookUps)
    }

    /// Whether the word finder may be used. Against the computer it would play for the player.
    pub fn may_find_words(&self) -> bool {
        self.position().level().is_none() || !self.is_ranked()
    }

    /// Whether the computer is to move, and has chosen how.
    pub fn computer_has_chosen(&self) -> bool {
        self.is_computers_turn() && self.adapter.opponent.latest().is_some()
    }

    /// Whether the players are to be offered the end, as they are after every sixth scoreless turn.
    pub fn is_stalled(&self) -> bool {
        let game = self.position();
        let has_counted =
            |line: &Line| line.is_turn() || matches!(line.kind, scrabble::EntryKind::Withdrawn(_));
        let counted = game.latest_lines().iter().filter(|line| has_counted(line)).count();
        let turns = game.scoreless_turns();
        !self.is_over() && turns >= SCORELESS_TURNS && turns % SCORELESS_TURNS < counted
    }

    /// A player's clock, if there are clocks: the time that is left, or as an error the time over.
    pub fn time_left(&self, seat: Seat) -> Option<Result<Duration, Duration>> {
        let (allowed, spent) = (self.position().rules().allowance()?, self.time_of(seat));
        Some(allowed.checked_sub(spent).ok_or_else(|| spent - allowed))
    }

    /// The turns that can be corrected, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = &Line> {
        self.position().lines().iter().filter(|line| line.is_correctable())
    }

    /// Whether any word has been placed on the board, so that there is something to step through.
    pub fn has_placed_words(&self) -> bool {
        self.entries().any(|line| line.placed().is_some())
    }

    /// A rack that the board gives away: in a game for two, when whoever played last has gone out,
    /// the other holds all that is unseen.
    pub fn evident_rack(&self) -> Option<(Seat, Rack)> {
        let game = self.position();
        let out = game.latest_play().filter(|line| line.stood() && game.seats() == 2)?.seat;
        Some((self.seats().find(|&seat| seat != out)?, game.board()?.unseen_tiles().parse().ok()?))
    }

    /// The position that finishing would lead to now.
    pub fn preview(&self, settlement: Option<Settlement>) -> Result<Scrabble, scrabble::Refusal> {
        let mut game = self.position().clone();
        let (seat, mv) = (game.to_move(), self.finishing(settlement));
        game.play(&Turn { seat, at: self.elapsed(), mv })?;
        Ok(game)
    }

    pub(super) fn finishing(&self, settlement: Option<Settlement>) -> Move {
        let rules = self.position().rules();
        let timed = self.seats().filter(|_| rules.clock_minutes.is_some());
        let minutes_over = timed.map(|seat| rules.minutes_over(self.time_of(seat)));
        Move::Finish(Finish { settlement, minutes_over: minutes_over.collect() })
    }
}
