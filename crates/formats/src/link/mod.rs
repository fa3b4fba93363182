//! Links: a word list, a Wordle word, a pupil's hand-in or a game of Connect Four, as a code that
//! follows a `#`.
//!
//! ```
//! use parlour_formats::link::{self, Link, SharedWord};
//!
//! let word = Link::Word(SharedWord { word: "abbey".parse()?, hard: false });
//! let address = format!("https://example.org/#{}", word.code()?);
//! assert!(link::is_link(&address) && !link::is_link("https://example.org/#wordle"));
//! assert_eq!(address.parse(), Ok(word));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod contents;
mod site;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use self::code::Payload;
pub use self::contents::{HandIn, Rules, SharedGame, SharedList, SharedWord, WordResult};
pub use self::site::{BadSite, Site};

/// The version of the format that this program writes.
pub const VERSION: u32 = 1;
/// The most words in a list or a hand-in.
pub const MOST_WORDS: usize = 200;
/// The most characters in a code.
pub const LONGEST: usize = 16_000;
/// The most bytes of text that are searched for codes.
pub const LONGEST_PASTE: usize = 4 * 1024 * 1024;
/// The most codes that are read from one text.
pub const MOST_CODES: usize = 1_000;

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A word list, with its game and options.
    List(SharedList),
    /// A word for a friend to find in Wordle.
    Word(SharedWord),
    /// How a pupil has done with a list.
    HandIn(HandIn),
    /// A game of Connect Four, for a friend to move in.
    Game(SharedGame),
}

/// Why a link cannot be made or opened, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text has no code in it.
    #[error("That is not a Parlour link or code.")]
    NotALink,
    /// Its end is missing.
    #[error("The end of this link is missing. Copy all of it and try again.")]
    CutShort,
    /// Its checksum fails.
    #[error("This link has been changed or broken on its way. Ask for it again.")]
    Altered,
    /// Its format is later than [`VERSION`].
    #[error("This link was made by a newer Parlour. Update Parlour to open it.")]
    Newer,
    /// It has more than [`MOST_WORDS`] or [`LONGEST`].
    #[error("That is too much for one link. A link holds 200 words and 16,000 characters at most.")]
    TooLarge,
    /// The text has more than [`LONGEST_PASTE`] or [`MOST_CODES`].
    #[error("That is too much at once. Paste 1,000 links and 4 MB of text at most.")]
    TooMany,
    /// It is whole, and holds what Parlour does not write.
    #[error("This link cannot be used: {0}.")]
    Unusable(String),
}

impl Link {
    /// Its code, of capitals and digits alone.
    pub fn code(&self) -> Result<String, Error> {
        self.check()?;
        let (kind, json) = match self {
            Self::List(list) => ('L', serde_json::to_vec(list)),
            Self::Word(word) => ('W', serde_json::to_vec(word)),
            Self::HandIn(hand_in) => ('H', serde_json::to_vec(hand_in)),
            Self::Game(game) => ('C', serde_json::to_vec(game)),
        };
        code::write(&Payload { kind, json: json.expect("a link is plain data") })
    }

    /// Its address at `site`, or with none its bare code.
    pub fn address(&self, site: Option<&Site>) -> Result<String, Error> {
        let code = self.code()?;
        Ok(site.map_or_else(|| code.clone(), |site| format!("{site}#{code}")))
    }

    /// The link of a kind, `L`, `W`, `H` or `C`, whose code holds `json`.
    pub fn from_json(kind: char, json: &[u8]) -> Result<Self, Error> {
        let link = match kind {
            'L' => serde_json::from_slice(json).map(Self::List),
            'W' => serde_json::from_slice(json).map(Self::Word),
            'H' => serde_json::from_slice(json).map(Self::HandIn),
            'C' => serde_json::from_slice(json).map(Self::Game),
            _ => return Err(Error::Newer),
        };
        let link = link.map_err(|_| Error::Unusable("Parlour did not make it".into()))?;
        link.check().map(|()| link)
    }

    fn check(&self) -> Result<(), Error> {
        match self {
            Self::List(list) => list.check(),
            Self::Word(word) => word.check(),
            Self::HandIn(hand_in) => hand_in.check(),
            Self::Game(game) => game.check(),
        }
    }
}

impl FromStr for Link {
    type Err = Error;

    /// Reads the first link or code in `text`. Letters that run on from its end are damage.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST_PASTE {
            return Err(Error::TooLarge);
        }
        let Some(start) = code::starts(text).next() else {
            return Err(if is_link(text) { Error::CutShort } else { Error::NotALink });
        };
        match code::read(start)? {
            (_, rest) if rest.starts_with(char::is_alphanumeric) => Err(Error::Altered),
            (Payload { kind, json }, _) => Self::from_json(kind, &json),
        }
    }
}

/// Whether the start of a code is anywhere in `text`.
pub fn has_code(text: &str) -> bool {
    code::starts(text).next().is_some()
}

/// Whether `text` holds a link or a code, whole or damaged. A game's own address is none.
pub fn is_link(text: &str) -> bool {
    let is_stump = |(_, fragment): (&str, &str)| code::is_stump(fragment.trim_end());
    has_code(text) || text.rsplit_once('#').is_some_and(is_stump)
}

/// A link among other text, with its line from 1.
pub type Found = (usize, Result<Link, Error>);

/// Every link or code among other text, in order.
pub fn find_all(text: &str) -> Result<Vec<Found>, Error> {
    if text.len() > LONGEST_PASTE || code::starts(text).nth(MOST_CODES).is_some() {
        return Err(Error::TooMany);
    }
    let (mut line, mut counted) = (1, 0);
    let read = |start: &str| {
        let at = text.len() - start.len();
        line += text[std::mem::replace(&mut counted, at)..at].matches('\n').count();
        (line, code::read(start).and_then(|(it, _)| Link::from_json(it.kind, &it.json)))
    };
    Ok(code::starts(text).map(read).collect())
}
