//! What each game calls the things in a word list.

use parlour_games::GameKind;

pub(super) struct Wording {
    pub(super) built_in: &'static str,
    /// What is done with a list, and the button that keeps one and does so.
    pub(super) play: &'static str,
    pub(super) keep_and_play: &'static str,
    /// The text area's name, and what it shows while it is empty.
    pub(super) area: &'static str,
    pub(super) example: &'static str,
    /// What the game can take.
    pub(super) takes: &'static str,
}

const WORDS: Wording = Wording {
    built_in: "Parlour’s words",
    play: "Play",
    keep_and_play: "Keep and play",
    area: "Words",
    example: "Type or paste, one to a line",
    takes: "Put one word or saying on each line. To add a clue, write it like this: owl - it hoots at night",
};

pub(super) const fn of(game: Option<GameKind>) -> Wording {
    match game {
        Some(GameKind::TimedHangman) => Wording {
            built_in: "Parlour’s questions",
            area: "Questions",
            example: "Type or paste, one to a line:\nThe tallest animal, giraffe",
            takes: "A tip and an answer on each line, or words alone. Parlour picks the \
                    crossed-out letters and the time, unless you give them.",
            ..WORDS
        },
        Some(GameKind::Wordle) => {
            Wording { takes: "Single words of four to eight letters.", ..WORDS }
        }
        Some(GameKind::Scrabble) => Wording {
            built_in: "Parlour’s dictionary",
            play: "Use",
            keep_and_play: "Keep and use",
            takes: "Put in every word that is allowed. No other word will count.",
            ..WORDS
        },
        _ => WORDS,
    }
}

/// `clause` with a capital and a full stop.
pub(super) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
