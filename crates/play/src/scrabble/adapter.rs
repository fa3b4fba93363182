//! How the score of a game of Scrabble is kept.

use std::time::Duration;

use parlour_formats::{File, FileError, gcg};
use parlour_games::round::Event;
use parlour_games::scrabble::{
    self, Finish, HouseRules, Line, Move, Rack, Scrabble, Settlement, Setup,
};
use parlour_games::{Game, GameKind, Participant, Player, Round, Seat, Turn};

use super::gcg::{import, is_gcg};
use super::input::Input;
use super::lexicon::Lexicon;
use crate::lists::Unsuitable;
use crate::round::Imported;
use crate::{Adapter, Deal, Host, Refusal};

/// A game of Scrabble whose score is being kept.
pub type Session = crate::Session<ScrabbleAdapter>;

/// How an empty sheet starts.
#[derive(Clone, Debug)]
pub struct Start {
    /// Who plays, in order.
    pub players: Vec<Player>,
    /// What they have agreed.
    pub rules: HouseRules,
}

/// The house rules keep the dictionary shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Your house rules say no dictionary until the game is over.")]
pub struct NoLookUps;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}: {1}.")]
struct CannotJudge(String, Unsuitable);

/// What Scrabble keeps beside a round.
#[derive(Debug)]
pub struct ScrabbleAdapter {
    pub(super) lexicon: Lexicon,
}

impl Adapter for ScrabbleAdapter {
    type Rules = Scrabble;
    type Start = Start;
    type Input = Input;

    const HINT_STEPS: usize = 0;
    /// A look-up is part of a player's turn.
    const REFERENCE_STOPS_CLOCK: bool = false;

    fn deal(
        host: &mut Host,
        Start { players, rules }: Start,
    ) -> Result<(Deal<Scrabble>, Self), Refusal> {
        if let Some(list) = rules.word_list.as_deref().and_then(|name| host.word_list(name)) {
            list.check_suits(GameKind::Scrabble).map_err(|why| CannotJudge(list.name, why))?;
        }
        let lexicon = Lexicon::named(host, rules.word_list.as_deref());
        let seats = players.iter().map(Participant::from).collect();
        Ok((Deal::new(Setup::new(players.len(), rules), seats), Self { lexicon }))
    }

    fn open(host: &Host, round: &Round<Scrabble>) -> Self {
        Self { lexicon: Lexicon::named(host, round.position().rules().word_list.as_deref()) }
    }

    fn event(session: &Session, input: Input) -> Result<Event<Move>, Refusal> {
        input.event(session)
    }

    fn is_timed(position: &Scrabble) -> bool {
        position.rules().clock_minutes.is_some()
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

    /// A player's clock, if there are clocks: the time that is left, or as an error the time over.
    pub fn time_left(&self, seat: Seat) -> Option<Result<Duration, Duration>> {
        let (allowed, spent) = (self.position().rules().allowance()?, self.time_of(seat));
        Some(allowed.checked_sub(spent).ok_or_else(|| spent - allowed))
    }

    /// The turns that can be corrected, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = &Line> {
        self.position().lines().iter().filter(|line| line.is_correctable())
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
