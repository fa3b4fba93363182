//! A result that can be shown to others without giving the word away.

use parlour_games::wordle::{GUESSES, Mark, Wordle};
use parlour_games::{Outcome, Round};

use super::daily;

/// The colours of a result that is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squares {
    /// Green and yellow.
    Usual,
    /// Orange and blue.
    HighContrast,
}

/// The result as coloured squares, with no letters, once the round is over. A star marks hard
/// mode.
pub fn result_grid(round: &Round<Wordle>, squares: Squares) -> Option<String> {
    let rows = round.position().rows();
    let guesses = match round.outcome()? {
        Outcome::Won(_) => rows.len().to_string(),
        _ => "X".to_owned(),
    };
    let puzzle = daily::of_round(round).map(|(_, number)| format!(" {number}")).unwrap_or_default();
    let hard = if round.position().is_hard() { "*" } else { "" };
    let practice = if round.practice().is_some() { " (practice)" } else { "" };
    let mut grid = format!("Parlour Wordle{puzzle} {guesses}/{GUESSES}{hard}{practice}\n");
    for row in rows {
        grid.push('\n');
        grid.extend(row.marks.iter().map(|mark| match (mark, squares) {
            (Mark::Green, Squares::Usual) => '🟩',
            (Mark::Yellow, Squares::Usual) => '🟨',
            (Mark::Green, Squares::HighContrast) => '🟧',
            (Mark::Yellow, Squares::HighContrast) => '🟦',
            (Mark::Grey, _) => '⬜',
        }));
    }
    Some(grid)
}
