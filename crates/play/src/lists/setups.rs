//! What a round of each game takes from a list.

use parlour_games::hangman::{self, Chances, Phrase, Secret};
use parlour_games::wordle::{self, Origin};
use parlour_games::{Alphabet, Spelling, Word};

use super::clue::blanked;
use super::{Row, WordList, alphabet_for};

/// The most words that a round of Wordle carries with it: more than the classic game has answers.
const REMEMBERED: usize = 2_500;

fn clue_of(row: &Row) -> Option<String> {
    blanked(row.clue.as_deref()?, &row.word)
}

impl WordList {
    /// What a deck knows `row` by. Two questions may have one answer, and both are dealt.
    pub(crate) fn deck_item(row: &Row) -> String {
        row.clue.as_ref().map_or_else(|| row.word.clone(), |clue| format!("{}\t{clue}", row.word))
    }

    /// A round of Hangman with `row`.
    pub(crate) fn hangman_setup(&self, row: &Row, chances: Chances) -> Option<hangman::Setup> {
        let secret = Secret::new(row.word.parse().ok()?, self.alphabet().clone());
        Some(hangman::Setup {
            origin: Some(self.name.clone()),
            clue: clue_of(row),
            meaning: row.meaning.clone(),
            ..hangman::Setup::new(&secret, chances)
        })
    }

    /// A round of Timed Hangman with `row`.
    pub(crate) fn quiz_setup(&self, row: &Row) -> Option<hangman::Setup> {
        let quiz = self.question(row)?.quiz();
        let setup = self.hangman_setup(row, Chances::Six)?;
        // A meaning that has been the tip is not told again at the end.
        let meaning = setup.meaning.filter(|_| setup.clue.is_some());
        Some(hangman::Setup { quiz: Some(quiz), clue: None, meaning, ..setup })
    }

    /// The words that Wordle can deal, each with the place of its row.
    pub(crate) fn wordle_answers(&self) -> &[(usize, Word)] {
        &self.wordle_words().answers
    }

    /// The only other words that Wordle takes, if the list brings its own guesses.
    pub(crate) fn wordle_guesses(&self) -> Option<&[Word]> {
        (!self.guesses().is_empty()).then(|| self.wordle_words().guesses.as_slice())
    }

    /// A round of Wordle with one of its [answers](Self::wordle_answers).
    pub(crate) fn wordle_setup(
        &self,
        (place, answer): &(usize, Word),
        hard: bool,
    ) -> wordle::Setup {
        let row = &self.rows()[*place];
        let words = self.wordle_answers().iter().map(|(_, word)| word);
        let words: Vec<&Word> = words.filter(|word| word.len() == answer.len()).collect();
        let origin = Origin {
            name: self.name.clone(),
            words: if words.len() <= REMEMBERED {
                words.into_iter().cloned().collect()
            } else {
                Vec::new()
            },
            spelling: row
                .word
                .parse()
                .ok()
                .filter(|_| !row.word.bytes().all(|it| it.is_ascii_lowercase())),
            clue: clue_of(row),
            meaning: row.meaning.clone(),
        };
        let alphabet = self.alphabet().clone();
        wordle::Setup { alphabet, origin: Some(origin), ..wordle::Setup::new(answer.clone(), hard) }
    }

    /// Its alphabet, with keys for a `word` that someone chose.
    pub(crate) fn alphabet_with(&self, word: &str) -> Alphabet {
        let guesses = self.guesses().iter().map(String::as_str);
        alphabet_for(self.spelling(), self.words(), guesses.chain([word]))
    }
}

/// A string that someone chose, to be played with the letters of `list` if there is one.
pub fn chosen_secret(phrase: Phrase, list: Option<&WordList>) -> Secret {
    let alphabet = chosen_alphabet(phrase.as_str(), list);
    Secret::new(phrase, alphabet)
}

pub(crate) fn chosen_alphabet(word: &str, list: Option<&WordList>) -> Alphabet {
    match list {
        Some(list) => list.alphabet_with(word),
        None => alphabet_for(Spelling::default(), [word].into_iter(), []),
    }
}
