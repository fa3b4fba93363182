//! What each kind of link holds. The names of the fields are a stored format.

use parlour_games::connect_four::{Moves, as_digits};
use parlour_games::hangman::Chances;
use parlour_games::wordle::LENGTHS;
use parlour_games::{GameKind, ListId, PlayerName, RoundId, Spelling, Word};
use serde::{Deserialize, Serialize};

use super::{Error, MOST_WORDS};
use crate::lists::{MAX_CHARS, Row, printable};

/// A word list, with its game and options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedList {
    /// What its maker's Parlour knows it by.
    pub id: ListId,
    /// What it is called.
    pub name: String,
    /// The game and its options.
    #[serde(flatten)]
    pub rules: Rules,
    /// Whether a word can be heard before it has been played.
    pub spoken: bool,
    /// Its language, and whether accents count.
    #[serde(flatten)]
    pub spelling: Spelling,
    /// Its words, with their clues and meanings.
    #[serde(with = "rows")]
    pub rows: Vec<Row>,
}

/// A word game, with those of its options that bear on a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Rules {
    /// Hangman.
    Hangman {
        /// How many misses lose.
        chances: Chances,
    },
    /// Timed Hangman.
    TimedHangman {
        /// Whether the clock is off.
        untimed: bool,
    },
    /// Wordle.
    Wordle {
        /// Whether every guess must use all that has been revealed.
        hard: bool,
    },
}

/// A word for a friend to find in Wordle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedWord {
    /// The word.
    pub word: Word,
    /// Whether it is played in hard mode.
    pub hard: bool,
}

/// A game of Connect Four, as it stands after the sender's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedGame {
    /// The same in every link of the game.
    pub id: RoundId,
    /// Who dropped the first disc, and who the second.
    pub players: [PlayerName; 2],
    /// Every move so far.
    #[serde(with = "as_digits")]
    pub moves: Moves,
}

/// All that a pupil has done with a list so far, on one device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// The first round that it counts. A later hand-in from that device has the same, and holds
    /// all that this one does.
    pub first_round: RoundId,
    /// The list, as the pupil's Parlour knows it.
    pub list: ListId,
    /// What the list is called there.
    pub list_name: String,
    /// The name that the pupil gave.
    pub player: PlayerName,
    /// The words that they have played.
    pub words: Vec<WordResult>,
}

/// How one player has done with one word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordResult {
    /// The word, as its list writes it.
    pub word: String,
    /// Its clue, only where the list has the word more than once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// How many rounds with it they finished.
    pub played: u16,
    /// How many of those they won.
    pub wins: u16,
    /// How many of those wins had a hint, an undo or a reset.
    pub helped: u16,
    /// Their latest wrong guess at the whole word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
}

impl WordResult {
    /// The word, with any clue that tells it from another: `bark (on a tree)`.
    pub fn label(&self) -> String {
        self.clue.iter().fold(self.word.clone(), |word, clue| format!("{word} ({clue})"))
    }
}

impl Rules {
    /// The games that a list can be shared for.
    pub const GAMES: [GameKind; 3] = [GameKind::Hangman, GameKind::TimedHangman, GameKind::Wordle];

    /// The game.
    pub fn game(self) -> GameKind {
        match self {
            Self::Hangman { .. } => GameKind::Hangman,
            Self::TimedHangman { .. } => GameKind::TimedHangman,
            Self::Wordle { .. } => GameKind::Wordle,
        }
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Unusable(otherwise.to_owned())) }
}

fn check_count(words: usize) -> Result<(), Error> {
    if words > MOST_WORDS { Err(Error::TooLarge) } else { require(words > 0, "it has no words") }
}

fn check_text(text: &String) -> Result<(), Error> {
    require(text.chars().count() <= MAX_CHARS, "it has a word or a clue that is too long")?;
    require(printable(text) == *text, "it has a hidden symbol in it")
}

impl SharedList {
    pub(super) fn check(&self) -> Result<(), Error> {
        check_count(self.rows.len())?;
        let others = self.rows.iter().flat_map(|row| [&row.clue, &row.meaning, &row.absent]);
        let words = self.rows.iter().map(|row| &row.word);
        words.chain(others.flatten()).chain([&self.name]).try_for_each(check_text)
    }
}

impl SharedWord {
    pub(super) fn check(&self) -> Result<(), Error> {
        require(LENGTHS.contains(&self.word.len()), "its word does not have 4 to 8 letters")
    }
}

impl SharedGame {
    /// Who made the last move.
    pub fn sender(&self) -> &PlayerName {
        &self.players[(self.moves.len() + 1) % 2]
    }

    /// Whom it is for.
    pub fn recipient(&self) -> &PlayerName {
        &self.players[self.moves.len() % 2]
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        require(!self.moves.is_empty(), "its game has no moves")?;
        require(self.sender().key() != self.recipient().key(), "its two players have one name")
    }
}

impl HandIn {
    pub(super) fn check(&self) -> Result<(), Error> {
        check_count(self.words.len())?;
        check_text(&self.list_name)?;
        self.words.iter().try_for_each(|WordResult { word, clue, played, wins, helped, guess }| {
            require(helped <= wins && wins <= played && *played > 0, "its numbers do not add up")?;
            guess.iter().chain(clue).chain([word]).try_for_each(check_text)
        })
    }
}

/// A row is written as `[word, clue, meaning, absent, seconds]`, less any nulls at its end.
mod rows {
    use serde::{Deserialize, Deserializer, Serializer};
    use serde_json::{Value, json};

    use crate::lists::Row;

    #[derive(Deserialize)]
    struct Cells(
        String,
        #[serde(default)] Option<String>,
        #[serde(default)] Option<String>,
        #[serde(default)] Option<String>,
        #[serde(default)] Option<u32>,
    );

    pub(super) fn serialize<S: Serializer>(rows: &[Row], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(rows.iter().map(|Row { word, clue, meaning, absent, seconds }| {
            let mut cells =
                vec![json!(word), json!(clue), json!(meaning), json!(absent), json!(seconds)];
            while cells.pop_if(|last| *last == Value::Null).is_some() {}
            cells
        }))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Row>, D::Error> {
        let row = |Cells(word, clue, meaning, absent, seconds)| Row {
            word,
            clue,
            meaning,
            absent,
            seconds,
        };
        Ok(Vec::deserialize(from)?.into_iter().map(row).collect())
    }
}
