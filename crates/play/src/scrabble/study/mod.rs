//! Going through a game turn by turn, with the coach's plays and its review.

mod wording;

use parlour_coach::scrabble::{Action, Advice, Position, Record, Review};
use parlour_games::round::{Entry, Event, Practice};
use parlour_games::scrabble::{EntryKind, Line, Rack, ScoredPlay, Scrabble, Step};
use parlour_games::{Game, Round, Seat};

pub use self::wording::{PlayRow, ReviewRow};
use super::adapter::Session;
use super::input::check_rack;
use super::lexicon::Lexicon;
use super::search::{AdviceSearch, ReviewSearch};
use crate::Refusal;
use crate::background::Searcher;

/// Why the coach has no plays to list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPlays {
    /// The last step of a game that has ended.
    #[error("The game is over. Go back to one of its turns.")]
    Over,
    /// An earlier play was only a score.
    #[error("The coach needs the board, and some of this game was kept as scores only.")]
    NoBoard,
    /// The computer's turn, in a game that goes on or was given up.
    #[error("The computer’s tiles are shown only once the game has been played to its end.")]
    Hidden,
    /// Nobody has given the rack.
    #[error("The coach needs this turn’s rack.")]
    NoRack,
    /// The rack cannot have been held, for this reason.
    #[error("{0}")]
    Impossible(String),
}

/// A position, and what was done in it.
type Question = (Position, Option<Action>);

/// A game as it stood when the study began. Racks that are given here change only this copy.
#[derive(Debug)]
pub struct Study {
    round: Round<Scrabble>,
    steps: Vec<Step>,
    index: usize,
    /// The rack of whoever is to move, where people hold the tiles.
    next_rack: Rack,
    question: Result<Question, NoPlays>,
    lexicon: Lexicon,
    adviser: Searcher<AdviceSearch, Question>,
    /// Its key counts the racks that have been given.
    reviewer: Searcher<ReviewSearch, usize>,
}

/// What the coach is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// The strongest plays at this step.
    pub plays: bool,
    /// The review of the whole game.
    pub review: bool,
}

impl Session {
    /// A study of this game, at its last step.
    pub fn study(&self) -> Study {
        let (round, steps) = (self.round(), self.position().steps());
        let mut study = Study {
            round: round.clone(),
            steps,
            index: 0,
            next_rack: Rack::default(),
            question: Err(NoPlays::NoRack),
            lexicon: self.adapter.lexicon.clone(),
            adviser: self.adapter.opponent.background.searcher(),
            reviewer: self.adapter.opponent.background.searcher(),
        };
        study.go_to(usize::MAX);
        study
    }
}

impl Study {
    /// The round.
    pub fn round(&self) -> &Round<Scrabble> {
        &self.round
    }

    /// The word list that the coach keeps to.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// How many turns there are, which is also the index of the last step.
    pub fn turns(&self) -> usize {
        self.steps.len() - 1
    }

    /// The index of the step that is shown.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The step that is shown.
    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// Shows another step, or the last if there are not so many.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.turns());
        self.question = self.ask();
    }

    /// The step's line of the sheet, unless it is the last.
    pub fn line(&self) -> Option<&Line> {
        self.step().turn.map(|turn| &self.game().lines()[turn])
    }

    /// The play that was made at this step, if it was placed.
    pub fn placed(&self) -> Option<&ScoredPlay> {
        self.line()?.placed()
    }

    /// Whose turn the step is. At the end it is nobody's.
    pub fn seat(&self) -> Option<Seat> {
        let to_move = self.round.outcome().is_none().then(|| self.game().to_move());
        self.line().map(|line| line.seat).or(to_move)
    }

    /// The step's rack, which is empty if it is not known.
    pub fn rack(&self) -> String {
        match (self.line(), self.seat()) {
            (Some(line), _) => line.annotation.rack.clone(),
            (None, Some(seat)) if !self.round.is_computer(seat) => {
                self.game().rack(seat).unwrap_or(&self.next_rack).to_string()
            }
            _ => String::new(),
        }
    }

    /// Whether the step's rack is the players' to give, and of use to the coach.
    pub fn takes_rack(&self) -> bool {
        let is_hopeless = matches!(self.question, Err(NoPlays::Over | NoPlays::NoBoard));
        self.game().level().is_none() && !is_hopeless
    }

    /// Gives the step its rack, or with nothing typed takes it away.
    pub fn set_rack(&mut self, typed: &str) -> Result<(), Refusal> {
        if self.game().level().is_some() {
            return Err("Against the computer, the racks are those that were drawn.".into());
        }
        let rack: Rack = typed.parse()?;
        let used = self.placed().map(ScoredPlay::faces).unwrap_or_default();
        check_rack(&rack, &used, Some(&self.step().board))?;
        match self.line().map(|line| line.source) {
            Some(turn) => {
                let mv = self.round.turns()[turn].mv.with_rack(&rack);
                let event = Event::Correct { turn, mv };
                let mut copy = self.round.fork(self.round.header().id, Practice::Replayed);
                copy.append(Entry { at: copy.last_event_at(), event })?;
                if self.round.is_abandoned() {
                    copy.append(Entry { at: copy.last_event_at(), event: Event::Abandon })?;
                }
                self.round = copy;
            }
            None => self.next_rack = rack,
        }
        self.question = self.ask();
        Ok(())
    }

    /// Starts, stops and listens to the coach's searches. Whoever asks for them in a ranked game
    /// must first have taken a hint.
    pub fn poll(&mut self, wanted: Wanted) {
        let question = self.question.as_ref().ok().filter(|_| wanted.plays).cloned();
        self.adviser.keep(question, |(position, played)| AdviceSearch {
            own: self.lexicon.own_words(),
            position: position.clone(),
            played: played.clone(),
        });
        self.reviewer.keep(wanted.review.then(|| self.round.log().len()), |_| ReviewSearch {
            own: self.lexicon.own_words(),
            record: Record::of(self.round.position()),
        });
    }

    /// Blocks until the coach has finished what it was asked for.
    pub fn wait(&mut self) {
        self.adviser.wait();
        self.reviewer.wait();
    }

    /// The strongest plays as far as they are known, once they have been asked for.
    pub fn advice(&self) -> Result<Option<&Advice>, &NoPlays> {
        self.question.as_ref().map(|_| self.adviser.latest())
    }

    /// Whether the plays may yet change.
    pub fn is_refining_plays(&self) -> bool {
        self.adviser.is_busy()
    }

    /// The review as far as it has got, once it has been asked for.
    pub fn review(&self) -> Option<&Review> {
        self.reviewer.latest()
    }

    fn game(&self) -> &Scrabble {
        self.round.position()
    }

    fn ask(&self) -> Result<Question, NoPlays> {
        let (game, seat) = (self.game(), self.seat().ok_or(NoPlays::Over)?);
        let line = self.step().turn.unwrap_or(game.lines().len());
        let is_bare = |line: &Line| line.play().is_some() && line.placed().is_none();
        if game.lines().iter().take(line + 1).any(is_bare) {
            return Err(NoPlays::NoBoard);
        }
        let rack = self.rack();
        if rack.is_empty() {
            return Err(if self.round.is_computer(seat) {
                NoPlays::Hidden
            } else {
                NoPlays::NoRack
            });
        }
        let impossible = |why: &dyn ToString| NoPlays::Impossible(why.to_string());
        let rack: Rack = rack.parse().map_err(|why| impossible(&why))?;
        let position = Position::before(game, line, &rack).map_err(|why| impossible(&why))?;
        Ok((position, self.line().and_then(action_of)))
    }
}

/// An exchange of tiles that nobody named is no action that the coach can weigh.
fn action_of(line: &Line) -> Option<Action> {
    match &line.kind {
        EntryKind::Exchange(_) => {
            let tiles: Rack = line.annotation.tiles.parse().ok()?;
            (!tiles.faces().is_empty()).then_some(Action::Exchange(tiles))
        }
        EntryKind::Pass => Some(Action::Pass),
        _ => Some(Action::Place(line.placed()?.placement.clone())),
    }
}
