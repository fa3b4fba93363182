//! The lines of the score sheet.

use std::fmt;

use super::{Adjustment, Annotation, Leftover, ScoredPlay};
use crate::{Seat, Word};

/// One line of the sheet. A move writes one, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The place, from zero, of the move that wrote it.
    pub source: usize,
    /// Whose column it is in.
    pub seat: Seat,
    /// What happened.
    pub kind: EntryKind,
    /// What it adds to their total, or takes from it.
    pub points: i64,
    /// Their total after it.
    pub total: i64,
    /// Their rack and the notes on it, as far as there are any.
    pub annotation: Annotation,
}

/// What a line of the sheet is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryKind {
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
    /// A play stands although these are not words, because the players allow them.
    Allowed(Vec<Word>),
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
    pub placed: Option<ScoredPlay>,
    /// Its main word, if the board or a challenge has told it.
    pub word: Option<Word>,
    /// What challenges have made of it.
    pub status: ChallengeStatus,
}

/// What challenges have made of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeStatus {
    /// Nobody has challenged it.
    Unchallenged,
    /// It was challenged, and is good or was allowed.
    Upheld,
    /// It was challenged, and taken off.
    Withdrawn,
}

impl Line {
    /// A few words for the sheet, with the tiles where only the annotation has them.
    pub fn label(&self) -> String {
        let tiles = &self.annotation.tiles;
        match &self.kind {
            kind if tiles.is_empty() => kind.to_string(),
            EntryKind::Play(Play { placed: None, .. }) => tiles.clone(),
            EntryKind::Exchange(_) => format!("Exchange {tiles}"),
            EntryKind::Rack(Leftover::Worth(_)) => format!("Rack {tiles}"),
            kind => kind.to_string(),
        }
    }

    /// The play on this line, if it is one.
    pub fn play(&self) -> Option<&Play> {
        match &self.kind {
            EntryKind::Play(play) => Some(play),
            _ => None,
        }
    }

    /// Its tiles and words, if it is a play that was placed on the board.
    pub fn placed(&self) -> Option<&ScoredPlay> {
        self.play()?.placed.as_ref()
    }

    /// Whether it took a turn.
    pub fn is_turn(&self) -> bool {
        self.is_correctable() || self.kind == EntryKind::LostTurn
    }

    /// Whether a player entered it as their turn, and so may correct it.
    pub fn is_correctable(&self) -> bool {
        matches!(self.kind, EntryKind::Play(_) | EntryKind::Pass | EntryKind::Exchange(_))
    }

    /// Whether it is a play that has not been withdrawn.
    pub fn stood(&self) -> bool {
        self.play().is_some_and(|play| play.status != ChallengeStatus::Withdrawn)
    }
}

/// A few words for the sheet. A small letter in a placed word is a blank.
impl fmt::Display for EntryKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Play(Play { placed: Some(placed), .. }) => {
                format!("{} {}", placed.placement.position(), placed.spelling)
            }
            Self::Play(Play { word: Some(word), .. }) => word.to_string(),
            Self::Play(_) => "Play".to_owned(),
            Self::Pass => "Pass".to_owned(),
            Self::Exchange(0) => "Exchange".to_owned(),
            Self::Exchange(tiles) => format!("Exchange {tiles}"),
            Self::LostTurn => "Lost turn".to_owned(),
            Self::Withdrawn(_) => "Withdrawn".to_owned(),
            Self::Allowed(_) => "Allowed".to_owned(),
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
