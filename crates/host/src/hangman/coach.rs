//! Asking the coach, off the calling thread, and putting its answers into words.

use std::sync::atomic::AtomicBool;

use parlour_coach::hangman::{Advice, Basis, Lexicon, advise, play_out};
use parlour_games::hangman::{Clue, Hangman, Refusal};
use parlour_games::round::Event;
use parlour_games::{Game, Letter, Outcome};
use parlour_words::{dictionary, packs};

use super::Table;
use crate::packs::Pack;
use crate::{Host, Job, PlayError, grouped};

/// English words that the dictionary leaves out for being too short.
const ONE_LETTER_WORDS: [&str; 2] = ["A", "I"];
/// Odds in a phrase are an estimate, so from here on no figure is put on them.
const NEARLY_SURE: f64 = 0.995;

impl Table {
    /// Asks for the best letter, which makes the round practice. The coach is shown only what the
    /// player can see.
    pub fn hint(&mut self, host: &mut Host) -> Result<Job<Advice>, PlayError<Refusal>> {
        self.session.append(host, Event::Hint)?;
        let (clue, keys, own) = (self.position().clue(), self.keys().to_vec(), self.own.clone());
        Ok(Job::start(move |stop| advise(&lexicon(own.as_deref(), &clue), &clue, &keys, stop)))
    }

    /// Has the coach play the same string from the start, once the round is over. The job gives
    /// the position that it ends in.
    pub fn compare(&self) -> Option<Job<Hangman>> {
        let start = Hangman::start(self.session.round().setup()).ok();
        let (start, own) = (start.filter(|_| self.session.is_over())?, self.own.clone());
        Some(Job::start(move |stop| play_out(&lexicon(own.as_deref(), &start.clue()), start, stop)))
    }
}

/// The coach's letter for a game played elsewhere, among the dictionary's words or a player's own.
pub fn advice_for(clue: &Clue, own: Option<&Pack>) -> Option<Advice> {
    let keys: Vec<Letter> = Letter::english().collect();
    advise(&lexicon(own, clue), clue, &keys, &AtomicBool::new(false))
}

/// A player's own pack may be in any language, so there the coach knows the pack alone.
fn lexicon(own: Option<&Pack>, clue: &Clue) -> Lexicon {
    if let Some(own) = own {
        let answers = own.questions().iter().map(|question| question.answer.as_str());
        return Lexicon::new(answers.chain(own.words().iter().map(String::as_str)), clue);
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
            format!("Try {letter}: by the words that fit, it is all but sure.")
        }
        Basis::Phrase { .. } => {
            format!("Try {letter}: by the words that fit, it is {odds}% likely.")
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
pub fn fared(coach: &Hangman) -> String {
    let misses: Vec<String> = coach.misses().map(|letter| letter.to_string()).collect();
    let list = misses.join(", ");
    match (coach.outcome(), misses.len()) {
        (Some(Outcome::Won(_)), 0) => "The coach would have won without a miss.".to_owned(),
        (Some(Outcome::Won(_)), 1) => format!("The coach would have won with one miss: {list}."),
        (Some(Outcome::Won(_)), n) => format!("The coach would have won with {n} misses: {list}."),
        _ => format!("The coach would have lost, missing with {list}."),
    }
}
