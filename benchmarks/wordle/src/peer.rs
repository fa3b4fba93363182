//! `rs-wordle-solver` playing every answer.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_games::Word;
use rs_wordle_solver::scorers::{
    MaxApproximateEliminationsScorer, MaxEliminationsScorer, WordScorer,
};
use rs_wordle_solver::{GuessFrom, Guesser, MaxScoreGuesser, WordBank, get_result_for_guess};

use crate::{Result, timed};

/// The guesses that `guesser` takes for all its words, starting with `guess`. Games that reach
/// the same position share its work, which is the quickest way to use the crate.
fn total<G: Guesser + Clone>(guesser: &G, guess: &str) -> Result<usize> {
    let mut results = HashMap::new();
    for answer in guesser.possible_words().iter().filter(|answer| &***answer != guess) {
        let result = get_result_for_guess(answer, guess)?;
        results.entry(result.results.clone()).or_insert(result);
    }
    results.values().try_fold(guesser.possible_words().len(), |sum, result| {
        let mut guesser = guesser.clone();
        guesser.update(result)?;
        let next: Arc<str> = guesser.select_next_guess().ok_or("the peer has no guess")?;
        Ok(sum + total(&guesser, &next)?)
    })
}

fn play<S: WordScorer + Clone + Sync>(
    name: &str,
    bank: &WordBank,
    first: &str,
    scorer: impl Fn() -> S,
) -> Result<()> {
    let guesser = || MaxScoreGuesser::new(GuessFrom::AllUnguessedWords, bank.clone(), scorer());
    let (total, seconds) = timed(|| total(&guesser(), first));
    println!("  {name:38} {} guesses in {seconds:.3} s", total?);
    Ok(())
}

/// With its best quick scorer, and its best short of the one that takes seconds for each game.
pub(crate) fn play_all(answers: &[Word], first: &Word) -> Result<()> {
    let small = |word: &Word| word.to_string().to_lowercase();
    let (bank, first) = (WordBank::from_iterator(answers.iter().map(small))?, small(first));
    play("peer, MaxApproximateEliminationsScorer", &bank, &first, || {
        MaxApproximateEliminationsScorer::new(&bank)
    })?;
    play("peer, MaxEliminationsScorer", &bank, &first, || MaxEliminationsScorer::new(bank.clone()))
}
