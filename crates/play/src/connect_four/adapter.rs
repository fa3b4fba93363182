//! How a game of Connect Four is dealt and played.

use parlour_games::connect_four::{
    Board, COMPUTER, Column, ConnectFour, Level, Move, Moves, Side, opponent,
};
use parlour_games::round::{Event, Practice};
use parlour_games::{Game, Outcome, Round, Seat};

use super::lineup::Lineup;
use super::search::{ExactSearch, Found, MoveSearch};
use crate::background::Searcher;
use crate::{Adapter, Deal, Host, Refusal};

/// A game of Connect Four in play.
pub type Session = crate::Session<ConnectFourAdapter>;

/// How a game starts.
#[derive(Clone, Debug)]
pub struct Start {
    lineup: Lineup,
    /// None where it is whoever's turn it is to start.
    starter: Option<Seat>,
    moves: Moves,
    practice: Option<Practice>,
    wins: [u32; 2],
}

impl Start {
    /// From the empty board. Two players take it in turns to start.
    pub fn new(lineup: Lineup) -> Self {
        Self { lineup, starter: None, moves: Moves::default(), practice: None, wins: [0; 2] }
    }

    /// The first of two players starts, whoever started their last game.
    pub fn in_order(self) -> Self {
        Self { starter: Some(self.lineup.first_starter()), ..self }
    }

    /// From a position, as practice. Against the computer, the player is to move.
    pub fn at(self, moves: Moves) -> Self {
        let board = moves.board();
        let is_open = self.lineup.level().is_some() && !board.is_over();
        let starter =
            if is_open && board.to_move() == Side::Second { COMPUTER } else { Seat::FIRST };
        Self { starter: Some(starter), moves, practice: Some(Practice::Chosen), ..self }
    }
}

/// What Connect Four keeps beside a round.
#[derive(Debug)]
pub struct ConnectFourAdapter {
    lineup: Lineup,
    /// The ranked games that each seat had won before this one, since these players sat down.
    earlier_wins: [u32; 2],
    /// Whether the store is still to learn who opened this game.
    owes_starter: bool,
    opponent: Searcher<MoveSearch, Moves>,
    pub(super) solver: Searcher<ExactSearch, ExactSearch>,
}

impl ConnectFourAdapter {
    fn new(host: &Host, lineup: Lineup, earlier_wins: [u32; 2], owes_starter: bool) -> Self {
        Self {
            lineup,
            earlier_wins,
            owes_starter,
            opponent: host.searcher(),
            solver: host.searcher(),
        }
    }
}

impl Adapter for ConnectFourAdapter {
    type Rules = ConnectFour;
    type Start = Start;
    type Input = Column;

    fn deal(host: &mut Host, start: Start) -> Result<(Deal<ConnectFour>, Self), Refusal> {
        let Start { lineup, starter, moves, practice, wins } = start;
        let starter = starter.unwrap_or_else(|| lineup.starter(host));
        let seats = [starter, opponent(starter)].into_iter().cycle();
        let drops = moves.columns().iter().map(|&column| Move::Drop(column));
        let deal = Deal { practice, moves: seats.zip(drops).collect(), ..lineup.deal(starter) };
        Ok((deal, Self::new(host, lineup, wins, moves.is_empty())))
    }

    fn open(host: &Host, round: &Round<ConnectFour>) -> Self {
        Self::new(host, Lineup::of(host, round), [0; 2], round.log().is_empty())
    }

    fn event(session: &Session, column: Column) -> Result<Event<Move>, Refusal> {
        if session.is_stopped() {
            return Err("The game is paused.".into());
        }
        Ok(Event::Move { seat: session.position().to_move(), mv: Move::Drop(column) })
    }

    fn is_timed(_: &ConnectFour) -> bool {
        true
    }

    /// The computer thinks as soon as it is its turn, and only ever about the position in play.
    fn update(session: &mut Session, host: &mut Host) {
        if !session.moves().is_empty() && std::mem::take(&mut session.adapter.owes_starter) {
            session.lineup().note_start(host, session.round().setup().starter);
        }
        let (level, board) = (session.lineup().level(), session.board());
        let (is_perfect, its_turn) = (level == Some(Level::Perfect), session.is_computers_turn());
        let thinks = session.is_running() && its_turn && !is_perfect;
        let position = thinks.then(|| session.moves().clone());
        session.adapter.opponent.keep(position, |moves| MoveSearch {
            level: level.unwrap_or_default(),
            moves: moves.clone(),
            seed: host.dice.u64(..),
        });
        let is_asked = session.forecasts || session.hints > 0;
        let question = match (session.is_running(), is_perfect, its_turn) {
            _ if session.reviewing => Some(ExactSearch::Review(session.moves().clone())),
            (true, true, true) => Some(ExactSearch::Columns(board)),
            (true, true, false) => Some(ExactSearch::Ponder(board)),
            (true, false, false) if is_asked => Some(ExactSearch::Columns(board)),
            _ => None,
        };
        session.adapter.solver.keep(question, Clone::clone);
    }

    fn wait(session: &mut Session) {
        let wants_all = session.forecasts && !session.is_computers_turn();
        session.adapter.opponent.wait();
        // Not for the pondering that follows, which may take far longer.
        session.adapter.solver.wait_until(|found| match found {
            Found::Columns(scores) if wants_all => scores.is_complete(),
            Found::Columns(scores) => !scores.best().is_empty(),
            Found::Review(review) => review.is_complete(),
        });
    }

    fn automatic_move(session: &Session, dice: &mut fastrand::Rng) -> Option<Move> {
        let chosen = match session.lineup().level().filter(|_| session.is_computers_turn())? {
            Level::Perfect => session.columns().choose(dice),
            _ => session.adapter.opponent.latest().copied(),
        };
        chosen.map(Move::Drop)
    }
}

impl Session {
    /// Who plays.
    pub fn lineup(&self) -> &Lineup {
        &self.adapter.lineup
    }

    /// The moves so far.
    pub fn moves(&self) -> &Moves {
        self.position().moves()
    }

    /// The discs as they stand.
    pub fn board(&self) -> Board {
        self.moves().board()
    }

    /// The ranked games that `seat` has won since these players sat down.
    pub fn wins(&self, seat: Seat) -> u32 {
        let round = self.round();
        let has_won = round.practice().is_none() && round.outcome() == Some(Outcome::Won(seat));
        self.adapter.earlier_wins[seat.index()] + u32::from(has_won)
    }

    /// The same players' next game.
    pub fn next_game(&self) -> Start {
        let wins = [Seat::FIRST, Seat::SECOND].map(|seat| self.wins(seat));
        Start { wins, ..Start::new(self.lineup().clone()) }
    }

    /// A practice game from where this one stood after `discs` moves.
    pub fn second_try(&self, discs: usize) -> Start {
        let (starter, moves) = (Some(self.round().setup().starter), self.moves().first(discs));
        Start { starter, moves, practice: Some(Practice::Replayed), ..self.next_game() }
    }
}
