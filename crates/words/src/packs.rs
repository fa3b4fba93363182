//! The words and questions that come with Parlour. They are the text files under `packs/`.

use serde::{Deserialize, Serialize};

use crate::reading::{Document, Question};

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

struct Files {
    key: &'static str,
    title: &'static str,
    words: [&'static str; 3],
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
            quiz: include_str!(concat!("../packs/quiz/", $key, ".csv")),
        }),*];
    };
}

topics! {
    Animals "animals" "Animals",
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
    let read = |files: &Files| Document::from_text(files.key, files.quiz)?.quiz();
    // A test reads every built-in quiz, so none is passed over here.
    let quizzes = files(topic).iter().filter_map(|files| read(files).ok());
    quizzes.flat_map(|quiz| quiz.entries).map(|entry| entry.value).collect()
}
