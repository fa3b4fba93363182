//! What Timed Hangman adds: a tip, absent letters, a time that follows difficulty, and points.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Refusal, Secret};
use crate::alphabet::is_vowel;
use crate::{Letter, Word};

/// How many misses lose a round of Timed Hangman.
pub const QUIZ_CHANCES: usize = 6;
/// How many letters that the string lacks are shown from the start.
pub(super) const ABSENT_LETTERS: usize = 6;
/// The times that a question may set, in seconds.
pub const SECONDS: RangeInclusive<u32> = 1..=86_400;

/// The part of a setup that makes it a round of Timed Hangman.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quiz {
    /// A tip about the string.
    pub tip: String,
    /// Letters that the string lacks. Their keys are disabled and cost nothing.
    pub absent: Word,
    /// The time allowed, or none where the clock is off.
    pub seconds: Option<u32>,
}

impl Quiz {
    pub(super) fn check(&self, secret: &Secret) -> Result<(), Refusal> {
        if let Some(&letter) = self.absent.iter().find(|&&letter| secret.contains(letter)) {
            return Err(Refusal::NotAbsent(letter));
        }
        if self.absent.len() > ABSENT_LETTERS {
            return Err(Refusal::TooManyAbsent);
        }
        match self.seconds {
            Some(seconds) if !SECONDS.contains(&seconds) => Err(Refusal::Seconds(seconds)),
            _ => Ok(()),
        }
    }
}

/// How much there is to find in a string. Each different letter counts by its rarity in English:
/// 1 for E A R I O T N S, 3 for B F Y W K V, 5 for J Q X Z, and 2 for any other. Each word after
/// the first adds 1.
///
/// ```
/// use parlour_games::hangman::difficulty;
///
/// assert_eq!(difficulty(&"cat".parse()?), 2 + 1 + 1);
/// assert_eq!(difficulty(&"jazz band".parse()?), 5 + 1 + 5 + 3 + 1 + 2 + 1);
/// # Ok::<(), parlour_games::hangman::PhraseError>(())
/// ```
pub fn difficulty(secret: &Secret) -> u32 {
    let rarity = |letter: Letter| match letter.as_char() {
        'E' | 'A' | 'R' | 'I' | 'O' | 'T' | 'N' | 'S' => 1,
        'B' | 'F' | 'Y' | 'W' | 'K' | 'V' => 3,
        'J' | 'Q' | 'X' | 'Z' => 5,
        _ => 2,
    };
    let letters: u32 = secret.different_letters().into_iter().map(rarity).sum();
    letters.saturating_add(u32::try_from(secret.words() - 1).unwrap_or(u32::MAX))
}

/// The time for a question that sets none: 30 seconds, and 3 more for each point of
/// [`difficulty`], rounded up to a multiple of 5.
pub fn seconds_for(secret: &Secret) -> u32 {
    let seconds = difficulty(secret).saturating_mul(3).saturating_add(30);
    seconds.min(*SECONDS.end()).next_multiple_of(5)
}

/// Six letters that `secret` lacks, in order, with a vowel among them where one is absent, and
/// fewer only if fewer are absent. Those of `wanted` come first, as far as they are absent.
pub fn absent_letters(secret: &Secret, wanted: &[Letter]) -> Word {
    let present = secret.different_letters();
    let mut offered = secret.alphabet().keys().to_vec();
    // A fixed order, such as commonest first, would say that every letter it skipped is present.
    offered.sort_by_cached_key(|&letter| scramble(secret, letter));
    let mut absent: Vec<Letter> = Vec::new();
    for &letter in wanted.iter().chain(&offered) {
        if !present.contains(&letter) && !absent.contains(&letter) {
            absent.push(letter);
        }
    }
    if let Some(vowel) = absent.iter().position(|&letter| is_vowel(letter)) {
        absent[..=vowel].rotate_right(1);
    }
    absent.truncate(ABSENT_LETTERS);
    absent.sort_unstable();
    absent.into_iter().collect()
}

/// FNV-1a over the letters. The standard hasher may change between releases; this cannot.
fn scramble(secret: &Secret, letter: Letter) -> u64 {
    std::iter::once(letter).chain(secret.letters()).fold(0xcbf2_9ce4_8422_2325, |hash, letter| {
        (hash ^ u64::from(letter.as_char())).wrapping_mul(0x0100_0000_01b3)
    })
}

/// What a won round of Timed Hangman earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// 10 for each point of [`difficulty`].
    pub difficulty: u64,
    /// 20 for each miss spared.
    pub spared: u64,
    /// 2 for each second on the countdown.
    pub time: u64,
}

impl Points {
    pub(super) fn earned(secret: &Secret, spared: usize, left: Duration) -> Self {
        Self {
            difficulty: 10 * u64::from(difficulty(secret)),
            spared: 20 * spared as u64,
            time: 2 * countdown(left).as_secs(),
        }
    }

    /// The figure that the score table ranks.
    pub fn total(self) -> u64 {
        self.difficulty + self.spared + self.time
    }
}

/// The time left as a countdown shows it: rounded up, so that it reads zero only when it is.
pub fn countdown(left: Duration) -> Duration {
    Duration::from_secs(left.as_secs() + u64::from(left.subsec_nanos() > 0))
}
