//! What each game calls the things in its packs.

use parlour_games::GameKind;

pub(super) struct Wording {
    /// The list's title, and the button that opens it.
    pub(super) shelf: &'static str,
    pub(super) built_in: &'static str,
    /// What is done with a pack, and the button that keeps one and does so.
    pub(super) play: &'static str,
    pub(super) keep_and_play: &'static str,
    /// The text area's name, and what it shows while it is empty.
    pub(super) area: &'static str,
    pub(super) example: &'static str,
    /// What the game can take.
    pub(super) takes: &'static str,
}

const WORDS: Wording = Wording {
    shelf: "Own Words",
    built_in: "Parlour’s words",
    play: "Play",
    keep_and_play: "Keep and play",
    area: "Words",
    example: "Type or paste, one to a line",
    takes: "Words and phrases, in Latin, Greek or Cyrillic letters.",
};

pub(super) const fn of(game: GameKind) -> Wording {
    match game {
        GameKind::TimedHangman => Wording {
            shelf: "Own Questions",
            built_in: "Parlour’s questions",
            area: "Questions",
            example: "Type or paste, one to a line:\nThe tallest animal, giraffe",
            takes: "A tip and an answer on each line, or words alone. Absent letters and seconds are \
                    worked out unless you give them.",
            ..WORDS
        },
        GameKind::Wordle => Wording { takes: "Single words of four to eight letters.", ..WORDS },
        GameKind::Scrabble => Wording {
            shelf: "Own word lists",
            built_in: "Parlour’s dictionary",
            play: "Use",
            keep_and_play: "Keep and use",
            takes: "Every word that counts. Challenges are judged by this list alone.",
            ..WORDS
        },
        _ => WORDS,
    }
}

/// What a game calls the button that opens its packs.
pub(crate) const fn button_label(game: GameKind) -> &'static str {
    of(game).shelf
}
