//! The words and questions that come with Parlour. They are the text files under `packs/`.

use serde::{Deserialize, Serialize};

use crate::dictionary::{self, Entry};
use crate::plain;
use crate::spelling::capitals;

/// How familiar a pack's words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Words that a child of seven knows.
    Easy,
    /// Words that a child of eleven knows.
    Medium,
    /// Words for keen readers, and awkward spellings.
    Hard,
}

impl Difficulty {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in file names and stored data.
    pub const fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }
}

/// A line of a built-in quiz.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Question {
    /// What the player is told.
    pub tip: String,
    /// Letters that the answer lacks.
    pub absent: String,
    /// The hidden word, phrase or sentence.
    pub answer: String,
    /// The time allowed.
    pub seconds: Option<u32>,
}

struct Files {
    key: &'static str,
    title: &'static str,
    words: [&'static str; 3],
    meanings: &'static str,
    quiz: &'static str,
}

macro_rules! topics {
    ($($topic:ident $key:literal $title:literal,)*) => {
        /// What a built-in pack is about. Each topic has a quiz, and words of each difficulty.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Topic {
            $(#[doc = $title] #[serde(rename = $key)] $topic,)*
        }

        impl Topic {
            /// Every topic, in the order of a menu.
            pub const ALL: &[Self] = &[$(Self::$topic),*];
        }

        static FILES: &[Files] = &[$(Files {
            key: $key,
            title: $title,
            words: [
                include_str!(concat!("../packs/hangman/", $key, "-easy.db")),
                include_str!(concat!("../packs/hangman/", $key, "-medium.db")),
                include_str!(concat!("../packs/hangman/", $key, "-hard.db")),
            ],
            meanings: include_str!(concat!("../packs/meanings/", $key, ".tsv")),
            quiz: include_str!(concat!("../packs/quiz/", $key, ".csv")),
        }),*];
    };
}

topics! {
    Animals "animals" "Animals",
    Arts "arts" "Art and music",
    Body "body" "Body and mind",
    Food "food" "Food and drink",
    Home "home" "Home and clothes",
    Jobs "jobs" "Jobs",
    Nature "nature" "Nature",
    Places "places" "Places",
    School "school" "School",
    Science "science" "Science and space",
    Sport "sport" "Sport and games",
    Stories "stories" "Stories and myths",
    Travel "travel" "Travel",
}

impl Topic {
    /// Its name in file names and stored data.
    pub fn key(self) -> &'static str {
        FILES[self as usize].key
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        FILES[self as usize].title
    }
}

fn files(topic: Option<Topic>) -> &'static [Files] {
    topic.map_or(FILES, |topic| std::slice::from_ref(&FILES[topic as usize]))
}

/// The words of one topic or all, at one difficulty or all. No word is in two packs.
pub fn words(topic: Option<Topic>, difficulty: Option<Difficulty>) -> Vec<&'static str> {
    let levels = Difficulty::ALL.into_iter().filter(|&level| difficulty.is_none_or(|d| d == level));
    let lists = levels.flat_map(|level| files(topic).iter().map(move |f| f.words[level as usize]));
    lists.flat_map(str::lines).collect()
}

/// The questions of one topic or all, each with its absent letters and its time.
pub fn questions(topic: Option<Topic>) -> Vec<Question> {
    let read = |files: &Files| csv::Reader::from_reader(files.quiz.as_bytes()).into_deserialize();
    // A test counts every built-in quiz's lines, so none is passed over here.
    files(topic).iter().flat_map(read).flatten().collect()
}

/// The one meaning to show of a word that was hidden: the built-in packs' own, or else the
/// dictionary's first.
pub fn meaning(definitions: &dictionary::Definitions, word: &str) -> Option<Entry> {
    if let Some(sense) = plain::intended_sense(word) {
        let (valid, senses) = (dictionary::counts(word), vec![sense]);
        return Some(Entry { valid, senses, ..Entry::of_own(capitals(word), None) });
    }
    let mut entry = definitions.look_up(word);
    entry.senses.truncate(1);
    (entry.is_pending || !entry.senses.is_empty()).then_some(entry)
}

/// The text of each topic's meanings.
pub(crate) fn meaning_files() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|files| files.meanings)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlour_formats::{File, lists};

    use super::*;
    use crate::is_kept_out;

    #[test]
    fn every_word_counts_is_fit_to_deal_and_is_in_one_pack() {
        let all = words(None, None);
        assert!(all.len() >= 2_500);
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
        let unfit = all.iter().filter(|word| !dictionary::counts(word) || is_kept_out(word));
        assert_eq!(unfit.collect::<Vec<_>>(), Vec::<&&str>::new());
    }

    fn single_words() -> HashSet<String> {
        let answers = questions(None).into_iter().map(|question| question.answer.to_lowercase());
        let answers = answers.filter(|answer| answer.chars().all(char::is_alphabetic));
        let wordle = crate::wordle::LENGTHS.flat_map(crate::wordle::answers);
        let answers = answers.chain(wordle.map(|word| word.to_lowercase()));
        answers.chain(words(None, None).into_iter().map(str::to_owned)).collect()
    }

    #[test]
    fn a_word_has_one_meaning_which_suits_its_pack_and_a_child() {
        let summary = |word: &str| {
            meaning(dictionary::Definitions::built_in(), word).and_then(|entry| entry.summary())
        };
        assert_eq!(summary("Escalator").unwrap(), "(noun) a moving staircase");
        assert_eq!(summary("xyzzy"), None);
        let adult = ["sexual", "cocaine", "heroin ", "marijuana", "genital", "obscen", "seduct"];
        let is_faulty = |word: &String| match meaning(dictionary::Definitions::built_in(), word)
            .map(|entry| entry.senses)
            .as_deref()
        {
            Some([sense]) => adult.iter().any(|term| sense.definition.contains(term)),
            Some(_) => true,
            None => dictionary::HAS_WORDNET,
        };
        assert_eq!(single_words().into_iter().filter(is_faulty).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_pack_has_plenty_of_long_words_and_of_short_ones() {
        for (&topic, level) in Topic::ALL.iter().flat_map(|t| Difficulty::ALL.map(|d| (t, d))) {
            let pack = words(Some(topic), Some(level));
            let long = pack.iter().filter(|word| word.len() >= 8).count();
            assert!(long >= 24 && pack.len() - long >= 15, "{topic:?}, {level:?}");
        }
    }

    #[test]
    fn every_file_reads_as_a_players_would_with_nothing_to_report() {
        let read = |name, text: &str| lists::read(&File::new(name, text), &Default::default());
        for (&topic, files) in Topic::ALL.iter().zip(FILES) {
            let (quiz, built_in) = (read("quiz.csv", files.quiz).unwrap(), questions(Some(topic)));
            assert_eq!(quiz.report, lists::Report::default());
            assert!(built_in.len() >= 30 && quiz.words().eq(built_in.iter().map(|it| &it.answer)));
            for text in files.words {
                assert!(read("pack.db", text).unwrap().words().eq(text.lines()), "{}", files.key);
            }
        }
    }

    #[test]
    fn no_answer_comes_twice_or_is_given_away_by_its_tip() {
        let words_of = |text: &str| -> Vec<String> {
            text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
        };
        let (mut answers, mut faults) = (HashSet::new(), Vec::new());
        for Question { tip, answer, .. } in questions(None) {
            let (told, hidden) = (words_of(&tip), words_of(&answer));
            let small = ["the", "and", "you", "for", "are", "not", "your", "with", "than", "what"];
            let telling = |word: &&String| word.len() > 2 && !small.contains(&word.as_str());
            let given = hidden.iter().filter(telling).any(|word| told.contains(word));
            let unfit = told.iter().chain(&hidden).any(|word| is_kept_out(word));
            if given || unfit || !answers.insert(hidden) {
                faults.push((tip, answer));
            }
        }
        assert_eq!(faults, []);
        assert!(answers.len() >= 400);
    }
}
