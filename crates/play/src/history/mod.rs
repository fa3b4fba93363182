//! The rounds that have been played, in any game, put into words.

mod games;

use jiff::Timestamp;
use parlour_games::connect_four::ConnectFour;
use parlour_games::hangman::Hangman;
use parlour_games::round::{Practice, Record};
use parlour_games::scrabble::Scrabble;
use parlour_games::wordle::Wordle;
use parlour_games::{GameKind, Outcome, Player, PlayerId, Round, RoundId};

use self::games::Describe;
use crate::wordle::Squares;
use crate::{Date, Host};

/// How a round stands, for the player whose history it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It can be continued.
    Unfinished,
    /// They won it.
    Won,
    /// It ended in any other way.
    Over,
}

/// A stored round. None of its words give away a word that is still to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRound {
    /// For opening it, saving it or playing it again.
    pub id: RoundId,
    /// The local date on which it began.
    pub date: Date,
    /// What tells it from others: its word, or who played.
    pub title: String,
    /// How it ended, in a few words.
    pub result: String,
    /// How it stands.
    pub progress: Progress,
    /// Why it is not ranked, if it is not.
    pub practice: Option<Practice>,
    /// The result as text to send to a friend, once it is over.
    pub shared: Option<String>,
}

/// One page of a game's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryPage {
    /// Unfinished rounds first, then the others, each with the newest first.
    pub rounds: Vec<PastRound>,
    /// Whether a page follows.
    pub has_older: bool,
}

/// Which rounds to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryQuery {
    /// The game.
    pub game: GameKind,
    /// Whose rounds, or with `None`, everyone's.
    pub player: Option<PlayerId>,
    /// The page, from zero.
    pub page: u32,
}

impl HistoryQuery {
    /// The most rounds on a page.
    pub const PAGE_SIZE: u32 = 20;
}

impl Host {
    /// The rounds that someone has played in. `squares` colours a Wordle result.
    pub fn history(&self, query: HistoryQuery, squares: Squares) -> HistoryPage {
        let (HistoryQuery { game, player, page }, size) = (query, HistoryQuery::PAGE_SIZE);
        let mut records = self.database().played(game, player, page.saturating_mul(size), size + 1);
        let has_older = records.len() > size as usize;
        records.truncate(size as usize);
        let describe = match game {
            GameKind::TimedHangman | GameKind::Hangman => Self::past_round::<Hangman>,
            GameKind::Wordle => Self::past_round::<Wordle>,
            GameKind::ConnectFour => Self::past_round::<ConnectFour>,
            GameKind::Scrabble => Self::past_round::<Scrabble>,
        };
        let rounds = records.iter().filter_map(|record| describe(self, record, player, squares));
        HistoryPage { rounds: rounds.collect(), has_older }
    }

    fn past_round<G: Describe>(
        &self,
        record: &Record,
        player: Option<PlayerId>,
        squares: Squares,
    ) -> Option<PastRound> {
        let round = Round::<G>::replay(record).ok().filter(Round::has_begun)?;
        let header = round.header();
        let began = Timestamp::from_millisecond(header.dealt_at).unwrap_or_default();
        let is_theirs = |id| player.is_some_and(|player| id == Some(player));
        let (progress, result) = match round.outcome() {
            None => (Progress::Unfinished, "Not finished".to_owned()),
            Some(_) if round.is_abandoned() => (Progress::Over, "Given up".to_owned()),
            Some(won @ Outcome::Won(seat)) if is_theirs(header.seats[seat.index()].player_id()) => {
                (Progress::Won, G::result(&round, won))
            }
            Some(outcome) => (Progress::Over, G::result(&round, outcome)),
        };
        Some(PastRound {
            id: header.id,
            date: self.clock.date_at(began),
            title: G::title(&round),
            shared: round.outcome().map(|_| G::shared(&round, &result, squares)),
            result,
            progress,
            practice: round.practice(),
        })
    }

    /// Those who sat in the newest round of `game` that anyone played in.
    pub fn last_players(&self, game: GameKind) -> Vec<Player> {
        let latest = self.database().played(game, None, 0, 1).pop();
        let seats = latest.iter().flat_map(|record| &record.header.seats);
        seats.filter_map(|seat| seat.player().cloned()).collect()
    }
}
