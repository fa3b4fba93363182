//! The sentences that are shown and read aloud about a round.

use parlour_games::Letter;
use parlour_games::wordle::{GUESSES, Mark, Row, Wordle};
use parlour_play::dictionary::Entry;
use parlour_play::wordle::Session;

const PRAISE: [&str; GUESSES] =
    ["First time!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

/// All that a listener needs to start on a round, or to take it up.
pub(super) fn opening(session: &Session) -> String {
    let (game, practice) = (session.position(), session.round().practice());
    let daily =
        session.daily().map(|(_, number)| format!("Daily Word {number}. ")).unwrap_or_default();
    let hard = if game.is_hard() { ", in hard mode" } else { "" };
    let practice = if practice.is_some() { " This round is practice." } else { "" };
    let rows: String = game.rows().iter().map(|row| format!(" {}", marks(row))).collect();
    let clue = session.round().setup().clue();
    let clue =
        clue.map(|clue| format!(" Clue: {}.", clue.trim_end_matches('.'))).unwrap_or_default();
    format!(
        "{daily}A word of {} letters{hard}.{clue} {}{practice}{rows}",
        game.length(),
        turn(game)
    )
}

/// Which guess comes next.
pub(super) fn turn(game: &Wordle) -> String {
    format!("Guess {} of {GUESSES}.", GUESSES.min(game.rows().len() + 1))
}

/// A row's marks in words.
pub(super) fn marks(row: &Row) -> String {
    let say = |(letter, mark): (Letter, Mark)| match mark {
        Mark::Grey if row.revealed(letter) > 0 => format!("{letter} no more copies"),
        _ => format!("{letter} {}", mark.meaning()),
    };
    format!("{}: {}.", row.word, row.tiles().map(say).collect::<Vec<_>>().join(", "))
}

/// The letters of the guess that is being made, one by one.
pub(super) fn typed(letters: &[Letter]) -> String {
    let letters: Vec<_> = letters.iter().map(Letter::to_string).collect();
    if letters.is_empty() { "empty".to_owned() } else { letters.join(" ") }
}

/// How the round ended, in a sentence that leads up to the word.
pub(super) fn verdict(game: &Wordle) -> String {
    let praise = game.rows().iter().zip(PRAISE).find(|(row, _)| row.is_solved());
    format!("{} The word was", praise.map_or("Not this time.", |(_, praise)| praise))
}

/// How the round ended, with the word and its meaning.
pub(super) fn ending(session: &Session, meaning: &Entry) -> String {
    let (verdict, word) = (verdict(session.position()), session.spelling().concat());
    format!("{verdict} {word}. {}", meaning.summary().unwrap_or_default())
}
