//! The sentences that are shown and read aloud about a round.

use parlour_games::wordle::{Board, GUESSES, Mark, Row, Variant, Wordle};
use parlour_games::{Game, Letter, Outcome};
use parlour_play::wordle::Session;

use super::draft::Draft;
use super::scene::Scene;
use super::variants;

const PRAISE: [&str; GUESSES] =
    ["First time!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];

/// All that a listener needs to start on a round, or to take it up.
pub(super) fn opening(session: &Session) -> String {
    let (game, practice) = (session.position(), session.round().practice());
    let (variant, length) = (game.variant(), game.length());
    let daily =
        session.daily().map(|(_, number)| format!("Daily Word {number}. ")).unwrap_or_default();
    let what = match variant {
        Variant::Classic if game.is_hard() => format!("A word of {length} letters, in hard mode."),
        Variant::Classic => format!("A word of {length} letters."),
        _ => format!("{}. {}. {length} letters.", variant.title(), variants::rule(variant)),
    };
    let practice = if practice.is_some() { " This round is practice." } else { "" };
    let clue = session.round().setup().clue();
    let clue =
        clue.map(|clue| format!(" Clue: {}.", clue.trim_end_matches('.'))).unwrap_or_default();
    format!("{daily}{what}{clue} {}{practice}{}", turn(game), rows(game))
}

/// Every row so far. Several boards are told one at a time, as they are solved.
fn rows(game: &Wordle) -> String {
    if let [board] = game.boards() {
        return board.rows().iter().map(|row| format!(" {}", marks(row))).collect();
    }
    let tell = |(number, board): (usize, &Board)| {
        let rows = board.rows().iter().map(|row| format!(" {}: {}.", row.word, finds(row)));
        match board.is_solved() {
            true => format!(" Board {number} is solved: {}.", board.answer()),
            false => format!(" Board {number}.{}", rows.collect::<String>()),
        }
    };
    (1..).zip(game.boards()).filter(|(_, board)| !board.rows().is_empty()).map(tell).collect()
}

/// Which guess comes next.
pub(super) fn turn(game: &Wordle) -> String {
    let most = game.variant().guesses();
    format!("Guess {} of {most}.", most.min(game.guesses().len() + 1))
}

/// The marks of the latest guess, on each board that took it.
pub(super) fn last_guess(game: &Wordle) -> String {
    let Some(guess) = game.guesses().last() else { return String::new() };
    if let [board] = game.boards() {
        return board.rows().last().map(marks).unwrap_or_default();
    }
    let tell = |(number, board): (usize, &Board)| {
        let row = board.rows().get(game.guesses().len() - 1)?;
        Some(format!(" Board {number}: {}.", finds(row)))
    };
    format!("{guess}.{}", (1..).zip(game.boards()).filter_map(tell).collect::<String>())
}

fn tile(row: &Row, (letter, mark): (Letter, Mark)) -> String {
    match mark {
        Mark::Grey if row.revealed(letter) > 0 => format!("{letter} no more copies"),
        _ => format!("{letter} {}", mark.meaning()),
    }
}

/// A row's marks in words.
pub(super) fn marks(row: &Row) -> String {
    let tiles: Vec<_> = row.tiles().map(|it| tile(row, it)).collect();
    format!("{}: {}.", row.word, tiles.join(", "))
}

/// The same in brief: only the letters that the word has.
fn finds(row: &Row) -> String {
    let found = row.tiles().filter(|&(letter, _)| row.revealed(letter) > 0);
    let found: Vec<_> = found.map(|it| tile(row, it)).collect();
    match found.is_empty() {
        _ if row.is_solved() => "solved".to_owned(),
        true => "none of its letters".to_owned(),
        false => found.join(", "),
    }
}

/// The letters of the guess that is being made, one by one, with any gaps before the last.
pub(super) fn typed(cells: &[Option<Letter>]) -> String {
    let Some(last) = cells.iter().rposition(Option::is_some) else { return "empty".to_owned() };
    let say = |cell: &Option<Letter>| cell.map_or("blank".to_owned(), |it| it.to_string());
    cells[..=last].iter().map(say).collect::<Vec<_>>().join(" ")
}

/// Where the next letter goes, and what is there.
pub(super) fn cursor(draft: &Draft) -> String {
    match draft.cursor() {
        Some(place) => format!("Tile {}, {}.", place + 1, typed(&draft.cells()[place..=place])),
        None => "The row is full.".to_owned(),
    }
}

/// How the round ended. With one board, it leads up to the word.
pub(super) fn verdict(game: &Wordle) -> String {
    let (boards, is_won) = (game.boards(), matches!(game.outcome(), Some(Outcome::Won(_))));
    let spare = game.guesses().len().saturating_sub(boards.len());
    let solved = boards.iter().filter(|board| board.is_solved()).count();
    match (boards.len(), is_won) {
        (1, true) => format!("{} The word was", PRAISE[spare]),
        (1, false) => "Not this time. The word was".to_owned(),
        (count, true) => {
            format!("{} You found {}.", PRAISE[spare], if count == 2 { "both" } else { "all four" })
        }
        (count, false) => format!("Not this time. You found {solved} of {count}."),
    }
}

/// How the round ended, with each word and its meaning, and how the daily word stands.
pub(super) fn ending(scene: &Scene<'_>) -> String {
    let Scene { session, meanings, others, .. } = *scene;
    let mut sentences = vec![verdict(session.position())];
    for (word, meaning) in session.answers().into_iter().zip(meanings) {
        let meaning = meaning.summary().map(|it| format!("{}.", it.trim_end_matches('.')));
        sentences.extend([format!("{word}.")].into_iter().chain(meaning));
    }
    let daily = others.streak().into_iter().chain(others.next_word());
    sentences.extend(daily.map(|fact| format!("{fact}.")));
    sentences.join(" ")
}
