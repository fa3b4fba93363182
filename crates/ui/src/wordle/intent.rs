//! What the player asks for.

use parlour_games::RoundId;
use parlour_games::wordle::Variant;
use parlour_play::Date;
use parlour_play::class::link::SharedWord;
use parlour_play::wordle::{Options, Source};

use crate::frame::Command;
use crate::kit::RowKey;

#[derive(Clone, Debug)]
pub(super) enum Intent {
    Command(Command),
    Key(RowKey),
    /// The next letter is to go in this tile of the row.
    Point(usize),
    /// A round from this source.
    Start(Source),
    /// A round that was left waiting.
    Resume(RoundId),
    Variants,
    /// A round of this variant, which New Game then deals too.
    PlayVariant(Variant),
    /// The calendar, at this day or at today.
    Calendar(Option<Date>),
    /// The result of a day that the player has had their try at.
    PastDay(Date),
    Friend(FriendPage),
    SetOptions(Options),
    Review,
    /// The review of a round that is not on the board.
    ReviewPast(RoundId),
    /// The statistics of this player and table, or those that this round counts for.
    Statistics(Option<(parlour_games::PlayerId, String)>),
    CopyResult(String),
    CopyCode(String),
    /// The link and the QR code for this word.
    Share(SharedWord),
    ClosePanel,
}

/// A page of the dialog for a friend's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FriendPage {
    Enter,
    Make,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
