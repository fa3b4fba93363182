//! A round's place in a run, which is stored as its occasion: `run list 5f0c…8b 3 10 7`.

use std::fmt;

use parlour_games::round::Header;

/// Which words a run deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Every word of the list that the game can use.
    List,
    /// The misses that are due.
    Misses,
}

/// A word's place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Which words the run deals.
    pub kind: RunKind,
    pub(super) run: u128,
    /// The word's number, from 1.
    pub number: usize,
    /// How many words the run has.
    pub total: usize,
}

impl RunKind {
    /// Its name in stored data and in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Misses => "misses",
        }
    }
}

impl Step {
    /// The place of a round that is in a run.
    pub fn of(header: &Header) -> Option<Self> {
        let parts: Vec<&str> = header.occasion.as_deref()?.split(' ').collect();
        let ["run", kind, run, number, total, _row] = parts[..] else { return None };
        Some(Self {
            kind: [RunKind::List, RunKind::Misses].into_iter().find(|it| it.key() == kind)?,
            run: u128::from_str_radix(run, 16).ok()?,
            number: number.parse().ok()?,
            total: total.parse().ok()?,
        })
    }

    /// Whether no word follows it.
    pub fn is_last(self) -> bool {
        self.number >= self.total
    }

    /// Two copies of the program may each deal a word at one step, and `row` keeps both ranked.
    pub(crate) fn occasion(self, row: usize) -> String {
        format!("{}{} {} {row}", self.prefix(), self.number, self.total)
    }

    /// What the occasions of its run start with.
    pub(super) fn prefix(self) -> String {
        format!("{}{:032x} ", prefix(Some(self.kind)), self.run)
    }
}

/// What the occasions of all runs of a kind, or of any, start with.
pub(super) fn prefix(kind: Option<RunKind>) -> String {
    kind.map_or_else(|| "run ".to_owned(), |kind| format!("run {} ", kind.key()))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Word {} of {}", self.number, self.total)
    }
}
