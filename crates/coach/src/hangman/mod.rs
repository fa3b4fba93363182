//! The Hangman coach: the best letter from the words that still fit. It is given a [`Clue`], and
//! so never sees the secret.

mod exact;
mod lexicon;
mod pool;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parlour_games::hangman::{Chances, Clue, Hangman, Move, Slot};
use parlour_games::{Game, Letter, Seat, Turn, Word};

pub use self::lexicon::Lexicon;
use serde::{Deserialize, Serialize};

use self::pool::{Pool, WIDTH};
use self::search::Search;
pub use self::search::Strategy;

/// English letters, commonest first, for a string that no known word fits.
const BY_FREQUENCY: &str = "EATIONSRHLDCUMPFGWYBVKXJQZ";

/// A letter to play, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The letter.
    pub letter: Letter,
    /// What it rests on.
    pub basis: Basis,
}

/// What a piece of [`Advice`] rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    /// One word is open.
    Word {
        /// How many known words fit it.
        fitting: usize,
        /// How many of those hold the letter.
        holding: usize,
        /// Whether no other letter can win more of them.
        proven: bool,
    },
    /// Several words are open.
    Phrase {
        /// The chance of a hit, if each word is any of those that fit it.
        odds: f64,
    },
    /// No known word fits, so the letter is only a common one.
    NoWordFits,
}

impl Advice {
    /// The chance that the letter hits, from 0 to 1, where words fit.
    pub fn odds(&self) -> Option<f64> {
        match self.basis {
            Basis::Word { fitting, holding, .. } => Some(holding as f64 / fitting as f64),
            Basis::Phrase { odds } => Some(odds),
            Basis::NoWordFits => None,
        }
    }
}

/// The best letter to play, falling back on the commonest of `keys` where no word fits. There is
/// none once the round is over or `stop` is set.
pub fn advise(
    lexicon: &Lexicon,
    clue: &Clue,
    keys: &[Letter],
    stop: &AtomicBool,
) -> Option<Advice> {
    if clue.chances == 0 || !clue.slots.contains(&Slot::Hidden) {
        return None;
    }
    let used = clue.used();
    let mut open: Vec<&[Slot]> =
        lexicon::runs(clue).filter(|r| r.contains(&Slot::Hidden)).collect();
    let lone = open.len() == 1;
    open.sort_unstable();
    open.dedup();
    let pools = open.into_iter().take_while(|_| !stop.load(Ordering::Relaxed));
    let pools = pools.map(|run| lexicon.fitting(run, &used)).filter(|words| !words.is_empty());
    let mut pools = pools.map(|words| Pool::new(&words, |letter| !used.contains(&letter)));
    let advice = if lone {
        pools.next().and_then(|pool| for_word(&pool, clue.chances, stop))
    } else {
        for_phrase(pools)
    };
    let common = || {
        let rank = |key: &Letter| BY_FREQUENCY.find(key.as_char()).unwrap_or(usize::MAX);
        let letter = keys.iter().copied().filter(|key| !used.contains(key)).min_by_key(rank)?;
        Some(Advice { letter, basis: Basis::NoWordFits })
    };
    advice.or_else(common).filter(|_| !stop.load(Ordering::Relaxed))
}

fn for_word(pool: &Pool, chances: usize, stop: &AtomicBool) -> Option<Advice> {
    let mut words = pool.all();
    let choice =
        Search { pool, stop }.choose(&mut words, 0, chances, Strategy::LookAhead.breadths())?;
    let (_, holding) = pool.ranked(&words, 0).into_iter().find(|&(key, _)| key == choice.key)?;
    let basis = Basis::Word { fitting: words.len(), holding, proven: choice.proven };
    Some(Advice { letter: pool.letter(choice.key), basis })
}

/// The letter least likely to be missing from every word.
fn for_phrase(pools: impl Iterator<Item = Pool>) -> Option<Advice> {
    let mut misses: BTreeMap<Letter, f64> = BTreeMap::new();
    for pool in pools {
        let words = pool.all();
        for (key, holding) in pool.ranked(&words, 0) {
            let lacking = 1.0 - holding as f64 / words.len() as f64;
            *misses.entry(pool.letter(key)).or_insert(1.0) *= lacking;
        }
    }
    let (letter, miss) = misses.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Advice { letter, basis: Basis::Phrase { odds: 1.0 - miss } })
}

/// How the coach would have fared: the position at the end, had it played every letter from
/// `game` on. There is none once `stop` is set.
pub fn play_out(lexicon: &Lexicon, mut game: Hangman, stop: &AtomicBool) -> Option<Hangman> {
    let keys = game.alphabet().keys().to_vec();
    while game.outcome().is_none() {
        let mv = Move::Letter(advise(lexicon, &game.clue(), &keys, stop)?.letter);
        game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv }).ok()?;
    }
    Some(game)
}

/// How many of `words`, which must all differ, `strategy` wins when it knows just those words.
/// There is no count once `stop` is set.
pub fn wins(words: &[Word], rule: Chances, strategy: Strategy, stop: &AtomicBool) -> Option<usize> {
    let wins_of_length = |length: usize| {
        let words: Vec<&Word> = words.iter().filter(|word| word.len() == length).collect();
        let pool = Pool::new(&words, |_| true);
        let search = Search { pool: &pool, stop };
        words.len()
            - search.losses(&mut pool.all(), 0, rule.for_letters(length), strategy.breadths())
    };
    Some((1..=WIDTH).map(wins_of_length).sum()).filter(|_| !stop.load(Ordering::Relaxed))
}
