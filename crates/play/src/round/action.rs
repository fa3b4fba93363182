//! What a front end tells a [`Match`](super::Match), and what it hears back.

use parlour_formats::{File, FileError};
use parlour_games::round::Impossible;
use parlour_games::{Player, RoundId};

use super::adapter::Adapter;
use crate::learning::RunKind;

/// Something that a person asks for.
#[derive(Debug)]
pub enum Action<A: Adapter> {
    /// Deals a round, in place of any that the same players have not finished. From a word
    /// list it is the next word of the run that is under way, or the first of a new one.
    Start(A::Start),
    /// The same, in a run of this kind.
    Run(A::Start, RunKind),
    /// The same, because the options have changed.
    Redeal(A::Start),
    /// Deals a stored round again to the same seats, as practice.
    Replay(RoundId),
    /// Goes on with the latest unfinished round of these players, or with `None`, of anyone.
    Resume(Option<Vec<Player>>),
    /// Opens a stored round, finished or not.
    Reopen(RoundId),
    /// Puts the round in a file into play, as practice. The players given take the saved players'
    /// seats in order, and seats left over go to the players with the saved names.
    Load(File, Vec<Player>),
    /// Makes the file for the round, in the format that this name's ending calls for.
    Save(String),
    /// The same for a stored round, which need not be in play.
    SavePast(RoundId, String),
    /// Makes a move.
    Play(A::Input),
    /// Makes the computer's move, if it has chosen one.
    ComputerMove,
    /// Takes back a person's last move, with the computer's answer to it.
    Undo,
    /// Makes again what was last taken back.
    Redo,
    /// Starts the same setup afresh.
    Reset,
    /// Asks for a hint, or for its next step.
    Hint,
    /// Shows or hides the coach's view of every move that can be made.
    Forecasts(bool),
    /// Starts or stops the review of a round that is over.
    Review(bool),
    /// Stops or starts the clock. Whatever next happens in the round starts it too.
    Pause(bool),
    /// Ends a lone player's round unfinished.
    GiveUp,
}

/// What came of an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// Nothing: there was no round to resume, the computer is still thinking, or the answer was no.
    Nothing,
    /// Nothing yet: there is a [question](super::Match::question) to answer.
    Asked,
    /// Another round is in play.
    Opened(Opened),
    /// This file is ready to be written.
    Saved(File),
    /// A move was made.
    Played,
    /// An earlier move was corrected.
    Corrected,
    /// Moves were taken back.
    Undone,
    /// They were made again.
    Redone,
    /// The round starts afresh.
    Reset,
    /// The coach is working on a hint, or has it.
    Hinted,
    /// Forecasts are now shown, or not.
    Forecasts(bool),
    /// The review has started or stopped.
    Review(bool),
    /// The clock has been stopped or started.
    Paused(bool),
    /// The round has been given up.
    GaveUp,
    /// Another copy of the program has moved, and the round now has its moves.
    Reloaded,
}

/// Where the round that is now in play came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// It is new.
    Dealt,
    /// From the store.
    Resumed,
    /// From a file, with what there is to say of its lines, by number.
    Loaded(Vec<(usize, String)>),
}

/// What the people are attending to, which decides whether a clock runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attention {
    /// The round.
    #[default]
    Board,
    /// Something that they are looking up, such as the rules or the dictionary.
    Reference,
    /// Another page, or a dialog that must be answered.
    Elsewhere,
}

/// Why a game will not deal or play something, worded for the player.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

/// Why an [`Action`] changed nothing, worded for the player.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The rules or the round refused it.
    #[error("{0}")]
    Refused(Refusal),
    /// Another copy of the program had moved in this round, which now has its moves.
    #[error("This round has gone on in another copy of Parlour. Here it is as it is now.")]
    Reloaded,
    /// The file is not a round of this game.
    #[error(transparent)]
    File(#[from] FileError),
    /// The rules refuse the stored round. Starting a new one puts it away.
    #[error("The stored round cannot be opened: {0}.")]
    Unplayable(#[from] Impossible),
}

impl Error {
    pub(super) fn refused(why: impl Into<Refusal>) -> Self {
        Self::Refused(why.into())
    }
}
