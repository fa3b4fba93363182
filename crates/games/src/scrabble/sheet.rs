//! The lines of the score sheet.

use std::fmt;

use super::{Adjustment, Laid, Leftover};
use crate::{Seat, Word};

/// One line of the sheet. A move writes one, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The place, from zero, of the move that wrote it.
    pub source: usize,
    /// Whose column it is in.
    pub seat: Seat,
    /// What happened.
    pub deed: Deed,
    /// What it adds to their total, or takes from it.
    pub points: i64,
    /// Their total after it.
    pub total: i64,
}

/// What a line of the sheet is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A play.
    Play(Play),
    /// A pass.
    Pass,
    /// An exchange of this many tiles, or zero where the number was not told.
    Exchange(u8),
    /// The turn that a failed challenge cost.
    LostTurn,
    /// A play is taken off, because these are not words.
    Withdrawn(Vec<Word>),
    /// This player's challenge failed.
    FailedChallenge,
    /// This player's play survived a challenge, and earns a bonus.
    ChallengeBonus,
    /// Points from another program's record.
    Adjusted(Adjustment),
    /// This many minutes over time.
    Overtime(u32),
    /// The tiles that they were left with.
    Rack(Leftover),
    /// They went out, and the others held these.
    WentOut(Vec<Leftover>),
}

/// A scoring turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// Its tiles and words, if it was placed on the board.
    pub laid: Option<Laid>,
    /// Its main word, if the board or a challenge has told it.
    pub word: Option<Word>,
    /// What challenges have made of it.
    pub fate: Fate,
}

/// What challenges have made of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Nobody has challenged it.
    Unchallenged,
    /// It was challenged, and is good.
    Upheld,
    /// It was challenged, and taken off.
    Withdrawn,
}

impl Line {
    /// The play on this line, if it is one.
    pub fn play(&self) -> Option<&Play> {
        match &self.deed {
            Deed::Play(play) => Some(play),
            _ => None,
        }
    }

    /// Its tiles and words, if it is a play that was placed on the board.
    pub fn laid(&self) -> Option<&Laid> {
        self.play()?.laid.as_ref()
    }

    /// Whether it took a turn.
    pub fn is_turn(&self) -> bool {
        self.is_correctable() || self.deed == Deed::LostTurn
    }

    /// Whether a player entered it as their turn, and so may correct it.
    pub fn is_correctable(&self) -> bool {
        matches!(self.deed, Deed::Play(_) | Deed::Pass | Deed::Exchange(_))
    }

    /// Whether it is a play that has not been withdrawn.
    pub fn stood(&self) -> bool {
        self.play().is_some_and(|play| play.fate != Fate::Withdrawn)
    }
}

/// A few words for the sheet.
impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Play(Play { laid: Some(laid), word: Some(word), .. }) => {
                format!("{} {word}", laid.placement.position())
            }
            Self::Play(Play { word: Some(word), .. }) => word.to_string(),
            Self::Play(_) => "Play".to_owned(),
            Self::Pass => "Pass".to_owned(),
            Self::Exchange(0) => "Exchange".to_owned(),
            Self::Exchange(tiles) => format!("Exchange {tiles}"),
            Self::LostTurn => "Lost turn".to_owned(),
            Self::Withdrawn(_) => "Withdrawn".to_owned(),
            Self::FailedChallenge => "Failed challenge".to_owned(),
            Self::ChallengeBonus => "Challenge bonus".to_owned(),
            Self::Adjusted(Adjustment::Challenge) => "Challenge".to_owned(),
            Self::Adjusted(Adjustment::Time) => "Over time".to_owned(),
            Self::Overtime(minutes) => format!("{minutes} min over"),
            Self::Rack(Leftover::Tiles(rack)) => format!("Rack {rack}"),
            Self::Rack(Leftover::Worth(_)) => "Rack".to_owned(),
            Self::WentOut(_) => "Went out".to_owned(),
        })
    }
}
