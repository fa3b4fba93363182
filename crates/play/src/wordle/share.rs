//! A round's result: its words, and squares that can be shown without giving them away.

use parlour_games::wordle::{Board, Mark, Variant, Wordle};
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

/// Each board's word, in capitals and as it is written. Show them only at the end.
pub fn answers(round: &Round<Wordle>) -> Vec<String> {
    let boards = round.position().boards().iter();
    boards.map(|board| round.setup().written(board.answer())).collect()
}

/// The result as coloured squares, with no letters, once the round is over. A star marks hard
/// mode. Boards stand in pairs.
pub fn result_grid(round: &Round<Wordle>, squares: Squares) -> Option<String> {
    let game = round.position();
    let guesses = match round.outcome()? {
        Outcome::Won(_) => game.guesses().len().to_string(),
        _ => "X".to_owned(),
    };
    let (variant, most) = (game.variant(), game.variant().guesses());
    let name = match (daily::of_round(round), variant) {
        (Some((_, number)), _) => format!(" {number}"),
        (None, Variant::Classic) => String::new(),
        (None, _) => format!(" · {}", variant.title()),
    };
    let hard = if game.is_hard() && variant.is_classic() { "*" } else { "" };
    let practice = if round.practice().is_some() { " (practice)" } else { "" };
    let heading = format!("Parlour Wordle{name} {guesses}/{most}{hard}{practice}");
    let pairs = game.boards().chunks(2).map(|pair| side_by_side(pair, squares));
    Some([heading].into_iter().chain(pairs).collect::<Vec<_>>().join("\n\n").trim_end().to_owned())
}

/// A board that was solved sooner than its neighbour is filled out with black.
fn side_by_side(boards: &[Board], squares: Squares) -> String {
    let square = |mark: &Mark| match (mark, squares) {
        (Mark::Green, Squares::Usual) => '🟩',
        (Mark::Yellow, Squares::Usual) => '🟨',
        (Mark::Green, Squares::HighContrast) => '🟧',
        (Mark::Yellow, Squares::HighContrast) => '🟦',
        (Mark::Grey, _) => '⬜',
    };
    let line = |index: usize| {
        let part = |board: &Board| match board.rows().get(index) {
            Some(row) => row.marks.iter().map(square).collect(),
            None => "⬛".repeat(board.answer().len()),
        };
        boards.iter().map(part).collect::<Vec<String>>().join(" ")
    };
    let height = boards.iter().map(|board| board.rows().len()).max().unwrap_or(0);
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}
