//! What a guess spent on things that were already known.

use parlour_coach::wordle::{Standing, Step};
use parlour_games::Letter;
use parlour_games::wordle::{Clash, Mark, Row, Wordle, clashes};

use crate::count::and_list;

/// A sentence for each. With several boards, only what was known on every open one is wasted.
pub(super) fn wasted(game: &Wordle, index: usize, step: &Step) -> Vec<String> {
    if game.guesses()[..index].contains(&step.guess) {
        return vec![format!("You had already tried {}.", step.guess)];
    }
    let earlier: Vec<&[Row]> =
        step.boards.iter().map(|on| &game.boards()[on.board].rows()[..index]).collect();
    let each: Vec<Vec<Clash>> = earlier.iter().map(|rows| clashes(rows, &step.guess)).collect();
    let shared = each.iter().take(1).flatten().filter(|&it| each.iter().all(|on| on.contains(it)));
    let was_yellow = |place: usize, letter: Letter| {
        let has_it = |row: &Row| row.tiles().nth(place - 1) == Some((letter, Mark::Yellow));
        earlier.iter().all(|rows| rows.iter().any(has_it))
    };

    let (mut greys, mut sentences, mut left_out) = (Vec::new(), Vec::new(), None);
    for &clash in shared {
        match clash {
            Clash::Absent(letter) => greys.push(letter),
            Clash::TooMany(copies) => {
                sentences.push(format!("You knew that the word has only {copies}."))
            }
            Clash::SamePlace { place, letter } => sentences.push(if was_yellow(place, letter) {
                format!("{letter} was already yellow in place {place}.")
            } else {
                format!("You knew that {letter} is not in place {place}.")
            }),
            Clash::Moved { place, letter } => {
                left_out.get_or_insert(format!("{letter} belongs in place {place}"));
            }
            Clash::Missing(copies) => {
                left_out.get_or_insert(match copies.count {
                    1 => format!("it left out the {}", copies.letter),
                    _ => format!("the word has {copies}"),
                });
            }
        }
    }
    if !greys.is_empty() {
        let verb = if greys.len() == 1 { "was" } else { "were" };
        sentences.insert(0, format!("{} {verb} already grey.", and_list(&greys)));
    }
    // Leaving a known letter out is often the best way to try others, and then it is no waste.
    let is_behind =
        matches!(step.verdict.as_ref().map(|it| it.standing()), Some(Standing::Behind(_)));
    if let Some(reason) = left_out.filter(|_| is_behind && sentences.is_empty()) {
        sentences.push(format!("Your guess could not be right: {reason}."));
    }
    sentences
}
