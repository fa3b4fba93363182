//! The coach's searches, and their answers in words.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_coach::hangman::{Advice, Basis, Lexicon, advise, play_out};
use parlour_games::hangman::{Clue, Hangman, Move, Setup};
use parlour_games::{Game, Letter, Outcome, Seat, Turn};
use parlour_words::{dictionary, packs};
use serde::{Deserialize, Serialize};

use super::adapter::Session;
use crate::lists::WordList;
use crate::{Data, Replies, Search, grouped};

/// English words that the dictionary leaves out for being too short.
const ONE_LETTER_WORDS: [&str; 2] = ["A", "I"];
/// Odds in a phrase are an estimate, so from here on no figure is put on them.
const NEARLY_SURE: f64 = 0.995;

/// The best letter, among the dictionary's words or a player's `own`.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HintSearch {
    clue: Clue,
    keys: Vec<Letter>,
    own: Option<Vec<String>>,
}

impl HintSearch {
    pub(super) fn new(clue: Clue, keys: Vec<Letter>, own: Option<&WordList>) -> Self {
        Self { clue, keys, own: own.map(answers) }
    }

    fn advice(self, stop: &AtomicBool) -> Option<Advice> {
        advise(&lexicon(self.own, &self.clue), &self.clue, &self.keys, stop)
    }
}

impl Search for HintSearch {
    const NAME: &str = "hangman-hint";
    type Reply = Advice;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Advice>) {
        self.advice(replies.stop()).into_iter().for_each(|advice| replies.send(advice));
    }
}

/// The letters that the coach would have tried, from the start of a round.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ComparisonSearch {
    setup: Setup,
    own: Option<Vec<String>>,
}

impl ComparisonSearch {
    pub(super) fn new(setup: Setup, own: Option<&WordList>) -> Self {
        Self { setup, own: own.map(answers) }
    }
}

impl Search for ComparisonSearch {
    const NAME: &str = "hangman-comparison";
    type Reply = Vec<Letter>;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Vec<Letter>>) {
        let Ok(start) = Hangman::start(&self.setup) else { return };
        if let Some(end) = play_out(&lexicon(self.own, &start.clue()), start, replies.stop()) {
            replies.send(end.tried().iter().map(|&(letter, _)| letter).collect());
        }
    }
}

impl Session {
    /// Whether the coach is working on the hint or on its own round.
    pub fn is_coach_thinking(&self) -> bool {
        self.adapter.hint.is_busy() || self.adapter.comparison.is_busy()
    }

    /// The hint for this position, once it has been asked for and found.
    pub fn advice(&self) -> Option<&Advice> {
        self.adapter.hint.latest()
    }

    /// In the review: the position that the coach would have ended in, once it has played.
    pub fn coachs_round(&self) -> Option<Hangman> {
        let letters = self.adapter.comparison.latest()?;
        let mut game = Hangman::start(self.round().setup()).ok()?;
        for &letter in letters {
            game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv: Move::Letter(letter) })
                .ok()?;
        }
        Some(game)
    }
}

/// The coach's letter for a game played elsewhere, among the dictionary's words or a player's own.
pub fn advice_for(clue: &Clue, own: Option<&WordList>) -> Option<Advice> {
    HintSearch::new(clue.clone(), Letter::english().collect(), own).advice(&AtomicBool::new(false))
}

fn answers(list: &WordList) -> Vec<String> {
    list.words().map(|word| list.alphabet().fold(word)).collect()
}

/// A word list may be in any language, so there the coach knows the list alone.
fn lexicon(own: Option<Vec<String>>, clue: &Clue) -> Lexicon {
    if let Some(own) = own {
        return Lexicon::new(own.iter().map(String::as_str), clue);
    }
    Lexicon::new(dictionary::words().chain(packs::words(None, None)).chain(ONE_LETTER_WORDS), clue)
}

/// The letter and its odds, as a sentence or two.
pub fn explain(advice: &Advice) -> String {
    let letter = advice.letter;
    let odds = advice.odds().map(per_cent).unwrap_or_default();
    match advice.basis {
        Basis::Word { fitting: 1, .. } => {
            format!("Try {letter}: it is in the only word that fits.")
        }
        Basis::Word { fitting: 2, holding: 2, .. } => {
            format!("Try {letter}: it is in both words that fit.")
        }
        Basis::Word { fitting, holding, .. } if holding == fitting => {
            format!("Try {letter}: it is in all {} words that fit.", grouped(fitting))
        }
        Basis::Word { fitting, holding, .. } => {
            let (holding, fitting) = (grouped(holding), grouped(fitting));
            format!("Try {letter}: it is in {holding} of the {fitting} words that fit ({odds}%).")
        }
        Basis::Phrase { odds } if odds >= NEARLY_SURE => {
            format!("Try {letter}: it is almost sure to be there.")
        }
        Basis::Phrase { .. } => {
            format!("Try {letter}: there is a {odds}% chance that it is there.")
        }
        Basis::NoWordFits => {
            format!("No word that the coach knows fits. {letter} is a common letter.")
        }
    }
}

/// Only a certainty reads as 100.
fn per_cent(odds: f64) -> u8 {
    if odds < 1.0 { (odds * 100.0).round().clamp(1.0, 99.0) as u8 } else { 100 }
}

/// How the coach fared, from the position that it ended in.
pub fn coachs_result(coach: &Hangman) -> String {
    let misses: Vec<String> = coach.misses().map(|letter| letter.to_string()).collect();
    let list = misses.join(", ");
    match (coach.outcome(), misses.len()) {
        (Some(Outcome::Won(_)), 0) => "The coach would have won without a miss.".to_owned(),
        (Some(Outcome::Won(_)), 1) => format!("The coach would have won with one miss: {list}."),
        (Some(Outcome::Won(_)), n) => format!("The coach would have won with {n} misses: {list}."),
        _ => format!("The coach would have lost, missing with {list}."),
    }
}
