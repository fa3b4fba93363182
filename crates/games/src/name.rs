//! Players and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::PlayerId;
use crate::stored::stored_as_text;

/// Someone with a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Stays the same when the name changes.
    pub id: PlayerId,
    /// What they are called today.
    pub name: PlayerName,
}

/// A name that can be shown anywhere. Two names are equal whatever their letter case, spacing or
/// Unicode form.
///
/// ```
/// use parlour_games::PlayerName;
///
/// assert_eq!(PlayerName::new(" NORD-OUEST ")?, PlayerName::new("Nord-Ouest")?);
/// # Ok::<(), parlour_games::NameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PlayerName(String);

/// Why a name cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// There is nothing to see in it.
    #[error("A name cannot be empty.")]
    Empty,
    /// It has more than [`PlayerName::LONGEST`] characters.
    #[error("A name can have {} characters at most.", PlayerName::LONGEST)]
    TooLong,
    /// It holds a character that would act on a terminal or reorder the text around it.
    #[error("A name cannot have a hidden character in it (U+{:04X}).", u32::from(*.0))]
    Control(char),
    /// Two seats of one game were given the same name.
    #[error("{0} is named twice. Each player needs a name of their own.")]
    Twice(PlayerName),
    /// It is the name of the computer, which is to be the opponent.
    #[error("Computer is the name of your opponent. Choose another.")]
    Computer,
    /// Another player has it already.
    #[error("There is already a player called {0}.")]
    Taken(PlayerName),
}

impl PlayerName {
    /// The most characters in a name.
    pub const LONGEST: usize = 40;

    /// Checks a typed name, and tidies its spaces.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let visible: String = typed.chars().filter(|&c| !is_invisible(c)).nfc().collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(control) = name.chars().find(|&c| c.is_control() || reorders_text(c)) {
            Err(NameError::Control(control))
        } else if name.chars().all(|c| c == ' ' || is_joiner(c)) {
            Err(NameError::Empty)
        } else if name.chars().count() > Self::LONGEST {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// Checks the names for one game, which must all differ.
    pub fn distinct<S: AsRef<str>>(typed: &[S]) -> Result<Vec<Self>, NameError> {
        let mut names = Vec::with_capacity(typed.len());
        for name in typed {
            let name = Self::new(name.as_ref())?;
            if names.contains(&name) {
                return Err(NameError::Twice(name));
            }
            names.push(name);
        }
        Ok(names)
    }

    /// Who plays until somebody gives a name.
    pub fn guest() -> Self {
        Self("Guest".to_owned())
    }

    pub(crate) fn computer() -> Self {
        Self("Computer".to_owned())
    }

    /// The name as it was typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What all spellings of this name share: Unicode's compatibility caseless form.
    pub fn key(&self) -> String {
        let plain: String = self.0.chars().filter(|&c| !is_joiner(c)).nfkd().collect();
        caseless::default_case_fold_str(&plain).nfkc().collect()
    }
}

/// Characters that ride along unseen in pasted text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Unseen characters that shape their neighbours, in Persian or an emoji, and so are kept.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.key() == other.key()
    }
}

impl Eq for PlayerName {}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        Self::new(typed)
    }
}

stored_as_text!(PlayerName);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_one_name() {
        for (a, b) in [
            ("North", " nORTH\u{a0}"),
            ("Équateur", "e\u{301}quateur"),
            ("Straße", "STRASSE"),
            ("Ｎｏｒｔｈ", "north"),
            ("North  West", "north west"),
            ("ΝΌΤΟΣ", "νότος"),
            ("North\u{200b}", "North"),
        ] {
            assert_eq!(PlayerName::new(a).unwrap(), PlayerName::new(b).unwrap());
        }
        assert_ne!(PlayerName::new("Équateur").unwrap(), PlayerName::new("Equateur").unwrap());
    }

    #[test]
    fn unusable_names_are_refused_with_the_reason() {
        for (typed, error) in [
            ("", NameError::Empty),
            (" \t\u{200b}\u{200d}", NameError::Empty),
            ("\u{1b}[2J", NameError::Control('\u{1b}')),
            ("a\u{202e}b", NameError::Control('\u{202e}')),
            (&"é".repeat(41), NameError::TooLong),
        ] {
            assert_eq!(PlayerName::new(typed), Err(error));
        }
        assert!(PlayerName::new(&"é".repeat(40)).is_ok());
    }

    #[test]
    fn a_name_is_kept_as_it_was_typed_but_for_its_spaces() {
        for (typed, kept) in [(" nORTH  West ", "nORTH West"), ("a\u{200d}b\u{200b}", "a\u{200d}b")]
        {
            assert_eq!(PlayerName::new(typed).unwrap().as_str(), kept);
        }
    }

    #[test]
    fn one_name_twice_is_refused() {
        assert!(matches!(PlayerName::distinct(&["North", "north "]), Err(NameError::Twice(_))));
        assert_eq!(PlayerName::distinct(&["North", "South"]).unwrap().len(), 2);
    }
}
