//! Scores as they are typed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A score that a player can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "i64", try_from = "i64")]
pub struct Points(u16);

/// Why some text is not a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotPoints {
    /// Nothing was typed.
    #[error("Type the play’s score: a whole number from 0 to 2,000. Zero is a pass.")]
    Empty,
    /// It is not a whole number.
    #[error("A score is a whole number from 0 to 2,000. Type the number, or a sum such as 12+8.")]
    NotWhole,
    /// It is below zero.
    #[error("A score cannot be below zero: it is a whole number from 0 to 2,000.")]
    Negative,
    /// It is above the limit.
    #[error("No play scores that much: a score is a whole number from 0 to 2,000.")]
    TooHigh,
}

impl Points {
    /// Nothing, which is a pass.
    pub const ZERO: Self = Self(0);
    const MOST: u16 = 2000;

    /// The number.
    pub fn get(self) -> i64 {
        self.0.into()
    }
}

impl TryFrom<i64> for Points {
    type Error = NotPoints;

    fn try_from(points: i64) -> Result<Self, NotPoints> {
        match u16::try_from(points) {
            Ok(points) if points <= Self::MOST => Ok(Self(points)),
            _ if points < 0 => Err(NotPoints::Negative),
            _ => Err(NotPoints::TooHigh),
        }
    }
}

impl From<Points> for i64 {
    fn from(points: Points) -> Self {
        points.get()
    }
}

/// A number, or a sum such as `12+8`.
impl FromStr for Points {
    type Err = NotPoints;

    fn from_str(text: &str) -> Result<Self, NotPoints> {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let terms = text.split('+').map(str::trim);
        match text.trim() {
            "" => Err(NotPoints::Empty),
            _ if terms.clone().all(is_number) => {
                let terms = terms.map(|term| term.parse().unwrap_or(i64::MAX));
                terms.fold(0, i64::saturating_add).try_into()
            }
            text if text.strip_prefix('-').is_some_and(is_number) => Err(NotPoints::Negative),
            _ => Err(NotPoints::NotWhole),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
