//! A short code that sets a friend the same word.
//!
//! It is written in Crockford's base 32: two digits of checksum, one of options, then the letters.
//! A to Z take one digit each; a word in another alphabet takes five for each code point. All but
//! the checksum is shifted by a stream that the checksum seeds, so like words get unlike codes.

use std::fmt;
use std::str::FromStr;

use parlour_games::wordle::{LENGTHS, Refusal};
use parlour_games::{Alphabet, Letter, Word};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const HARD: u32 = 1;
const WIDE: u32 = 2;
const WIDE_DIGITS: usize = 5;
const GROUP: usize = 4;

/// A word and its mode, as a code such as `7K2M-Q9XA`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The word to find.
    pub word: Word,
    /// Whether it is played in hard mode.
    pub hard: bool,
}

impl Code {
    /// The code of a word that a player has typed, if Wordle can play it.
    pub fn of_typed(typed: &str, hard: bool) -> Result<Self, crate::Refusal> {
        let word = Alphabet::of(typed).word(typed)?;
        if !LENGTHS.contains(&word.len()) {
            return Err(Refusal::AnswerLength(word.len()).into());
        }
        Ok(Self { word, hard })
    }
}

/// Text that is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    /// It has a character that no code has.
    #[error("A code has no {0:?} in it.")]
    Character(char),
    /// Its checksum fails.
    #[error("That code is mistyped or cut short. Check it and try again.")]
    Mistyped,
}

/// Ten bits. The modulus is prime, so any one wrong digit changes it.
fn checksum(payload: &[u32]) -> u32 {
    payload.iter().fold(7, |sum, digit| (sum * 37 + digit) % 1021)
}

fn shifts(checksum: u32) -> impl Iterator<Item = u32> {
    let step = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    std::iter::successors(Some(checksum), step).skip(2).map(|state| state >> 27)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wide = self.word.iter().any(|letter| !letter.as_char().is_ascii());
        let mut payload = vec![u32::from(self.hard) * HARD + u32::from(wide) * WIDE];
        for point in self.word.iter().map(|letter| u32::from(letter.as_char())) {
            if wide {
                payload.extend((0..WIDE_DIGITS).rev().map(|place| (point >> (5 * place)) % 32));
            } else {
                payload.push(point - u32::from('A'));
            }
        }
        let sum = checksum(&payload);
        let shifted = payload.iter().zip(shifts(sum)).map(|(digit, shift)| (digit + shift) % 32);
        for (place, digit) in [sum / 32, sum % 32].into_iter().chain(shifted).enumerate() {
            let dash = if place > 0 && place % GROUP == 0 { "-" } else { "" };
            write!(f, "{dash}{}", char::from(DIGITS[digit as usize]))?;
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let typed = text.chars().filter(|&c| !c.is_whitespace() && !"-‐‑–—".contains(c));
        let digits = typed.map(digit).collect::<Result<Vec<u32>, _>>()?;
        decode(&digits).ok_or(BadCode::Mistyped)
    }
}

fn digit(typed: char) -> Result<u32, BadCode> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let found = (0..).zip(DIGITS).find(|&(_, &digit)| char::from(digit) == meant);
    found.map(|(value, _)| value).ok_or(BadCode::Character(typed))
}

fn decode(digits: &[u32]) -> Option<Code> {
    let ([high, low], shifted) = digits.split_first_chunk()?;
    let sum = high * 32 + low;
    let payload: Vec<u32> =
        shifted.iter().zip(shifts(sum)).map(|(digit, shift)| (digit + 32 - shift) % 32).collect();
    let (&options, letters) = payload.split_first()?;
    let (width, base) = if options & WIDE == 0 { (1, u32::from('A')) } else { (WIDE_DIGITS, 0) };
    if checksum(&payload) != sum || options > (HARD | WIDE) || letters.len() % width != 0 {
        return None;
    }
    let letter = |digits: &[u32]| {
        let point = base + digits.iter().fold(0, |point, digit| point * 32 + digit);
        Letter::new(char::from_u32(point)?)
    };
    let word: Word = letters.chunks(width).map(letter).collect::<Option<_>>()?;
    LENGTHS.contains(&word.len()).then_some(Code { word, hard: options & HARD != 0 })
}
