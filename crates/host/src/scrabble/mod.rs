//! The Scrabble score table: turns typed entries into moves, and has the word list judge.

mod file;
mod lexicon;
mod notation;
mod past;
mod telling;
#[cfg(test)]
mod tests;

use std::time::Duration;

use parlour_games::round::{Event, Refused};
use parlour_games::scrabble::{
    Challenge, Fate, Finish, HouseRules, Line, Move, NotAPlacement, NotPoints, Placement, Points,
    RACK, Rack, Refusal, Scrabble, Settlement, Setup,
};
use parlour_games::{Game, NotALetter, Player, Round, Seat, Sitter, Turn, Word};
pub use parlour_words::dictionary::Entry as Definition;
pub use parlour_words::finder::BadQuery;

pub use self::file::{GcgError, GcgFile, is_gcg};
pub use self::lexicon::{Found, Lexicon};
pub use self::notation::{BLANK_SIGN, spelt_placement, typed_placement};
pub use self::past::{PastGame, past_games};
use crate::{Deal, Host, PlayError, Session, Setting};

impl Setting for HouseRules {
    const KEY: &'static str = "scrabble.rules";
}

/// Why nothing was written on the sheet, worded for the players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The rules refused it.
    #[error(transparent)]
    Play(#[from] PlayError<Refusal>),
    /// It is not a score.
    #[error(transparent)]
    Points(#[from] NotPoints),
    /// It is not a placement.
    #[error(transparent)]
    Placement(#[from] NotAPlacement),
    /// It is neither a score nor a placement.
    #[error("Give a score, a whole number from 0 to 2,000, or a square and a word: 8D WINDY.")]
    NoTurn,
    /// The challenged word holds something other than letters.
    #[error("A word has letters only: {0}")]
    Letter(#[from] NotALetter),
    /// No word was given for a challenge that needs one.
    #[error("Give the word that is challenged.")]
    NoWord,
    /// An exchange is of neither a number of tiles nor the tiles themselves.
    #[error("An exchange is of 1 to {RACK} tiles: give their number, their letters, or nothing.")]
    Exchange,
    /// The rules refuse the corrected turn, or one after it.
    #[error("The sheet would not hold with that correction. {0}")]
    Correction(Refusal),
    /// The house rules keep the dictionary shut.
    #[error("The house rules allow no look-ups during play.")]
    NoLookUps,
}

impl From<Refused<Refusal>> for Error {
    fn from(refused: Refused<Refusal>) -> Self {
        Self::Play(refused.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Refused::Rule(refusal).into()
    }
}

/// A game of Scrabble whose score is being kept.
#[derive(Debug)]
pub struct Table {
    session: Session<Scrabble>,
    lexicon: Lexicon,
}

impl Table {
    /// Starts an empty sheet. The first of `players` begins.
    pub fn begin(host: &mut Host, players: &[Player], rules: HouseRules) -> Result<Self, Error> {
        let setup = Setup { players: players.len(), first: Seat::FIRST, rules };
        let session = host.begin(Deal::new(setup, players.iter().map(Sitter::from).collect()))?;
        Ok(Self::of(host, session))
    }

    /// Goes on with a round that was resumed, reopened or loaded.
    pub fn of(host: &Host, session: Session<Scrabble>) -> Self {
        let lexicon = Lexicon::named(host, session.position().rules().word_list.as_deref());
        Self { session, lexicon }
    }

    /// The round, with its clock.
    pub fn session(&self) -> &Session<Scrabble> {
        &self.session
    }

    /// The round, for pausing and ticking.
    pub fn session_mut(&mut self) -> &mut Session<Scrabble> {
        &mut self.session
    }

    /// The round.
    pub fn round(&self) -> &Round<Scrabble> {
        self.session.round()
    }

    /// The position now.
    pub fn game(&self) -> &Scrabble {
        self.session.position()
    }

    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.game().seats())
    }

    /// What to call the list that challenges are judged by.
    pub fn list_name(&self) -> String {
        self.lexicon.title()
    }

    /// The word list, unless the house rules keep it shut until the end.
    pub fn lexicon(&self) -> Result<&Lexicon, Error> {
        let open = self.game().rules().look_ups || self.session.is_over();
        open.then_some(&self.lexicon).ok_or(Error::NoLookUps)
    }

    /// A player's clock, if there are clocks: the time that is left, or as an error the time over.
    pub fn time_left(&self, seat: Seat) -> Option<Result<Duration, Duration>> {
        let (allowed, spent) = (self.game().rules().allowance()?, self.session.time_of(seat));
        Some(allowed.checked_sub(spent).ok_or_else(|| spent - allowed))
    }

    /// Takes the turn with a bare score. Zero is a pass.
    pub fn score(&mut self, host: &mut Host, typed: &str) -> Result<(), Error> {
        self.take_turn(host, scoring(typed.parse()?))
    }

    /// Takes the turn with a word on the board.
    pub fn place(&mut self, host: &mut Host, placement: &Placement) -> Result<(), Error> {
        self.take_turn(host, Move::Place(self.game().lay(placement)?.placement))
    }

    /// Takes the turn with whatever was typed: a score, a placement, `pass`, or `exchange` with
    /// the tiles or their number.
    pub fn enter(&mut self, host: &mut Host, typed: &str) -> Result<(), Error> {
        match parse_turn(typed)? {
            Move::Place(placement) => self.place(host, &placement),
            mv => self.take_turn(host, mv),
        }
    }

    /// Takes the turn without a play.
    pub fn pass(&mut self, host: &mut Host) -> Result<(), Error> {
        self.take_turn(host, Move::Pass)
    }

    /// Takes the turn by swapping tiles, without telling how many.
    pub fn exchange(&mut self, host: &mut Host) -> Result<(), Error> {
        self.take_turn(host, Move::Exchange(0))
    }

    fn take_turn(&mut self, host: &mut Host, mv: Move) -> Result<(), Error> {
        Ok(self.session.play(host, self.game().to_move(), mv)?)
    }

    /// Judges the last play of `seat`. Of a placed play every word is judged, whatever was typed;
    /// of a bare score, the typed word or words.
    pub fn challenge(
        &mut self,
        host: &mut Host,
        seat: Seat,
        by: Seat,
        typed: &str,
    ) -> Result<(), Error> {
        if self.session.is_over() {
            return Err(Refused::Over.into());
        }
        let line = self.game().open_to_challenge(seat, by)?;
        let words: Vec<Word> = match line.laid() {
            Some(laid) => laid.plain_words(),
            None => {
                let words = typed.split([' ', ',']).filter(|word| !word.trim().is_empty());
                words.map(str::parse).collect::<Result<_, _>>()?
            }
        };
        if words.is_empty() {
            return Err(Error::NoWord);
        }
        let phonies = words.iter().filter(|word| !self.lexicon.counts(word)).cloned().collect();
        let challenge = Challenge { play: line.source, words, phonies };
        Ok(self.session.play(host, by, Move::Challenge(challenge))?)
    }

    /// The turns that can be corrected, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = &Line> {
        self.game().lines().iter().filter(|line| line.is_correctable())
    }

    /// Replaces the turn that [`Line::source`] names with anything that [`Self::enter`] takes, and
    /// keeps the later ones. A number given for a placed word leaves its tiles on the board.
    pub fn correct(&mut self, host: &mut Host, source: usize, typed: &str) -> Result<(), Error> {
        let line = self.entries().find(|line| line.source == source).ok_or(Refused::NoSuchTurn)?;
        let challenged = line.play().is_some_and(|play| play.fate != Fate::Unchallenged);
        let mv = match (line.laid(), typed.parse::<Points>()) {
            (Some(laid), Ok(points)) => Move::PlaceFor(laid.placement.clone(), points),
            (None, Ok(points)) if challenged => Move::Score(points),
            _ => parse_turn(typed)?,
        };
        match self.session.append(host, Event::Correct { turn: source, mv }) {
            Err(PlayError::Refused(Refused::Rule(refusal))) => Err(Error::Correction(refusal)),
            done => Ok(done?),
        }
    }

    /// Takes back the last entry. After the end, that goes on as a practice game.
    pub fn undo(&mut self, host: &mut Host) -> Result<(), Error> {
        Ok(self.session.append(host, Event::Undo { moves: 1 })?)
    }

    /// Makes the entry that was last taken back.
    pub fn redo(&mut self, host: &mut Host) -> Result<(), Error> {
        let turn = self.round().next_redo().ok_or(Refused::NothingToRedo)?.clone();
        match turn.mv {
            // The clocks have run on since.
            Move::Finish(finish) => self.finish(host, finish.settlement),
            mv => Ok(self.session.play(host, turn.seat, mv)?),
        }
    }

    /// A rack that the board gives away: in a game for two, when whoever played last has gone out,
    /// the other holds all that is unseen.
    pub fn evident_rack(&self) -> Option<(Seat, Rack)> {
        let game = self.game();
        let out = game.latest_play().filter(|line| line.stood() && game.seats() == 2)?.seat;
        Some((self.seats().find(|&seat| seat != out)?, game.board()?.unseen_tiles().parse().ok()?))
    }

    /// The position that [`Self::finish`] would lead to now.
    pub fn preview(&self, settlement: Option<Settlement>) -> Result<Scrabble, Refusal> {
        let mut game = self.game().clone();
        let (seat, mv) = (game.to_move(), self.finishing(settlement));
        game.play(&Turn { seat, at: self.session.elapsed(), mv })?;
        Ok(game)
    }

    /// Ends the game, with the racks settled or not, and with any penalties for time.
    pub fn finish(&mut self, host: &mut Host, settlement: Option<Settlement>) -> Result<(), Error> {
        self.take_turn(host, self.finishing(settlement))
    }

    fn finishing(&self, settlement: Option<Settlement>) -> Move {
        let rules = self.game().rules();
        let timed = self.seats().filter(|_| rules.clock_minutes.is_some());
        let minutes_over = timed.map(|seat| rules.minutes_over(self.session.time_of(seat)));
        Move::Finish(Finish { settlement, minutes_over: minutes_over.collect() })
    }
}

fn scoring(points: Points) -> Move {
    if points == Points::ZERO { Move::Pass } else { Move::Score(points) }
}

fn parse_turn(typed: &str) -> Result<Move, Error> {
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    match typed.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if is(word, "pass") => Ok(Move::Pass),
        [word] if is(word, "exchange") => Ok(Move::Exchange(0)),
        [word, tiles] if is(word, "exchange") => {
            let lettered = || Some(tiles.parse::<Rack>().ok()?.faces().len());
            let count = tiles.parse().ok().or_else(lettered).filter(|n| (1..=RACK).contains(n));
            Ok(Move::Exchange(count.and_then(|n| n.try_into().ok()).ok_or(Error::Exchange)?))
        }
        [place, ..] if place.contains(char::is_alphabetic) && place.contains(char::is_numeric) => {
            Ok(Move::Place(typed_placement(typed)?))
        }
        _ if typed.contains(char::is_alphabetic) => Err(Error::NoTurn),
        _ => Ok(scoring(typed.parse()?)),
    }
}
