//! How a game of Connect Four is dealt and played.

use parlour_formats::link::Site;
use parlour_games::connect_four::{
    Board, COMPUTER, Column, ConnectFour, Level, Move, Moves, Puzzle, Side, opponent,
};
use parlour_games::round::{Event, Header, Practice};
use parlour_games::{Game, Outcome, Player, Round, RoundId, Seat};

use super::lineup::Lineup;
use super::rating::Ratings;
use super::search::{ExactSearch, Found, MoveSearch};
use super::{by_link, puzzles};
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
    /// With its occasion.
    puzzle: Option<(Puzzle, String)>,
}

impl Start {
    /// From the empty board. Two players take it in turns to start.
    pub fn new(lineup: Lineup) -> Self {
        Self {
            lineup,
            starter: None,
            moves: Moves::default(),
            practice: None,
            wins: [0; 2],
            puzzle: None,
        }
    }

    pub(super) fn puzzle(player: Player, puzzle: Puzzle, occasion: String) -> Self {
        let lineup = Lineup::Alone { player, level: Level::Perfect, computer_starts: false };
        let start = Self::new(lineup).at(puzzle.position.clone());
        Self { moves: Moves::default(), puzzle: Some((puzzle, occasion)), ..start }
    }

    /// The first of two players starts, whoever started their last game.
    pub fn in_order(self) -> Self {
        Self { starter: Some(self.lineup.first_starter()), ..self }
    }

    /// From a position, as practice. A lone player is to move.
    pub fn at(self, moves: Moves) -> Self {
        let board = moves.board();
        let is_open = self.lineup.players().len() == 1 && !board.is_over();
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
    /// Where a link to this game leads.
    pub(super) site: Option<Site>,
    pub(super) ratings: Ratings,
    opponent: Searcher<MoveSearch, Moves>,
    pub(super) solver: Searcher<ExactSearch, ExactSearch>,
}

impl ConnectFourAdapter {
    fn new(host: &Host, lineup: Lineup, earlier_wins: [u32; 2], owes_starter: bool) -> Self {
        Self {
            lineup,
            earlier_wins,
            owes_starter,
            site: host.site(),
            ratings: Ratings::default(),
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
        let Start { lineup, starter, moves, practice, wins, puzzle } = start;
        let starter = starter.unwrap_or_else(|| lineup.starter(host));
        let seats = [starter, opponent(starter)].into_iter().cycle();
        let drops = moves.columns().iter().map(|&column| Move::Drop(column));
        let mut deal = Deal { moves: seats.zip(drops).collect(), ..lineup.deal(starter) };
        deal.practice = practice.or(deal.practice);
        (deal.setup.puzzle, deal.occasion) = puzzle.unzip();
        if deal.setup.by_link {
            deal.occasion = Some(by_link::occasion(RoundId(host.new_id())));
        }
        Ok((deal, Self::new(host, lineup, wins, moves.is_empty())))
    }

    fn open(host: &Host, round: &Round<ConnectFour>) -> Self {
        Self::new(host, Lineup::of(host, round), [0; 2], round.log().is_empty())
    }

    fn event(session: &Session, column: Column) -> Result<Event<Move>, Refusal> {
        if session.is_stopped() {
            return Err("The game is paused.".into());
        }
        if let Some(friend) = session.awaited_friend() {
            return Err(format!("It is {friend}’s turn. Send the link, and open the reply.").into());
        }
        if let Some(why) = session.why_not(column) {
            return Err(why.into());
        }
        Ok(Event::Move { seat: session.position().to_move(), mv: Move::Drop(column) })
    }

    /// A game, a puzzle and any number of games by link go on side by side.
    fn slot(header: &Header) -> Option<&str> {
        let occasion = header.occasion.as_deref()?;
        Some(if occasion.starts_with(puzzles::OCCASION) { puzzles::OCCASION } else { occasion })
    }

    /// A move that was taken back might have been sent already.
    fn allows_help(round: &Round<ConnectFour>) -> bool {
        !round.setup().by_link
    }

    fn is_timed(game: &ConnectFour) -> bool {
        game.is_timed()
    }

    /// The computer thinks as soon as it is its turn, and only ever about the position in play.
    fn update(session: &mut Session, host: &mut Host) {
        if !session.moves().is_empty() && std::mem::take(&mut session.adapter.owes_starter) {
            session.lineup().note_start(host, session.round().setup().starter);
        }
        session.follow_rating(host);
        // A puzzle has its replies written in it.
        let level = session.lineup().level().filter(|_| session.puzzle().is_none());
        let board = session.board();
        let (is_perfect, its_turn) = (level == Some(Level::Perfect), session.is_computers_turn());
        let thinks = session.is_running() && its_turn && level.is_some() && !is_perfect;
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
        let level = session.lineup().level().filter(|_| session.is_computers_turn())?;
        let chosen = match (session.puzzle(), level) {
            (Some(puzzle), _) => puzzle.next_move(session.moves()),
            (None, Level::Perfect) => session.columns().choose(dice),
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

    /// Whether someone here is to move.
    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && !self.is_computers_turn() && self.awaited_friend().is_none()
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

    /// A practice game from where this one stood after `discs` moves. The computer stands in for a
    /// distant friend.
    pub fn second_try(&self, discs: usize) -> Start {
        let (starter, moves) = (Some(self.round().setup().starter), self.moves().first(discs));
        let mut next = self.next_game();
        if let Lineup::Distant { player, .. } = next.lineup {
            next.lineup = Lineup::Alone { player, level: Level::Hard, computer_starts: false };
        }
        Start { starter, moves, practice: Some(Practice::Replayed), ..next }
    }
}
