//! What known headings say of their columns.

use parlour_games::Language;

use super::cell::{is_in, word_count};
use super::markers::is_digit;
use super::titles::is_label;

/// What a heading says of its column. Where its words say several things, the first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Absent,
    Minutes,
    Seconds,
    Unused,
    /// A clue that makes the list a quiz.
    Tip,
    Meaning,
    Clue,
    /// One side of something to be learnt: a language, "Country".
    Subject,
    Word,
    /// The absent letters, or else how many the word has.
    Letters,
    Option,
    /// Nothing, but that it is a heading: "Front", "Column 1".
    Stock,
    /// One of several lists that stand side by side: "Week 1", "Monday".
    List,
}

const KEYWORDS: &[(Heading, &str)] = &[
    (Heading::Absent, "absent not excluded exclude fehlend absentes ausentes notinstring"),
    (Heading::Absent, "absentletters"),
    (Heading::Minutes, "minutes mins min"),
    (Heading::Seconds, "seconds second secs sec time times timelimit limit timer long duration"),
    (Heading::Seconds, "countdown sekunden zeit secondes temps segundos tiempo время"),
    (Heading::Unused, "# no nr number id note notes comment comments topic category level date"),
    (Heading::Unused, "difficulty points score type speech length count class unit week tags"),
    (Heading::Unused, "wrong incorrect distractor"),
    (Heading::Tip, "tip tips hint hints clue clues q question questions prompt riddle hinweis"),
    (Heading::Tip, "tipp frage indice pista pregunta подсказка вопрос ερώτηση"),
    (Heading::Meaning, "meaning meanings definition definitions description explanation"),
    (Heading::Clue, "translation sentence example übersetzung bedeutung traduction traducción"),
    (Heading::Subject, "country countries capital capitals city state county continent language"),
    (Heading::Subject, "element symbol singular plural present past opposite synonym antonym"),
    (Heading::Word, "answer answers correct solution solutions hidden string secret hiddenstring"),
    (Heading::Word, "hiddenword antwort lösung réponse respuesta ответ απάντηση word words term"),
    (Heading::Word, "terms spelling spellings wordlist vocabulary vocab phrase phrases wort mot"),
    (Heading::Word, "mots wörter palabra palabras parola woord vokabel vokabeln слово слова"),
    (Heading::Word, "λέξη λέξεις"),
    (Heading::Letters, "letters missing unused disabled"),
    (Heading::Option, "option opt choice"),
    (Heading::Stock, "front back column name a b c d e f"),
];
/// Languages' names, beside the English ones that [`Language`] knows.
const LANGUAGES: &[(&str, &str)] = &[
    ("en", "englisch anglais inglés inglese angielski engels"),
    ("fr", "französisch français"),
    ("de", "deutsch allemand"),
    ("es", "spanisch espagnol español"),
    ("it", "italiano"),
    ("pt", "português"),
    ("pl", "polski"),
    ("nl", "nederlands"),
    ("sv", "svenska"),
];
/// Words that a heading may have beside its keywords. With any other word, a cell is no heading.
const FILLERS: &str = "the in of or to s text list how allowed guess target part letter";
/// Names for a list, alone or with one other word, as in "Red group".
const LISTS: &str = "monday tuesday wednesday thursday friday mon tue tues wed thu thur thurs fri \
    easy medium hard";
const GROUPS: &str = "group set level day test phase stage";

impl Heading {
    pub(super) fn of(text: &str) -> Option<Self> {
        let (name, aside) = text.split_once(['(', '[']).unwrap_or((text, ""));
        let words = words_of(Some(name).filter(|name| name.len() <= 60)?);
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        let is_numbered = name.trim_end().ends_with(is_digit);
        let is_group = word_count(name) == 2 && has(GROUPS) && !has("difficulty word");
        if is_in(LISTS, name) || is_group || is_numbered && is_label(name) {
            return Some(Self::List);
        }
        let keywords = words.iter().filter(|word| !is_in(FILLERS, word));
        let kinds: Option<Vec<_>> = keywords.map(|word| Self::of_word(word)).collect();
        Some(match kinds?.into_iter().min()? {
            Self::Seconds if aside.starts_with("min") => Self::Minutes,
            Self::Unused if has("wrong") && has("letters") => Self::Absent,
            Self::Word if has("answer") && (is_numbered || has("a b c d e f")) => Self::Option,
            kind => kind,
        })
    }

    fn of_word(word: &str) -> Option<Self> {
        let listed = KEYWORDS.iter().find(|(_, list)| is_in(list, word)).map(|it| it.0);
        listed.or((word == "latin" || language(word).is_some()).then_some(Self::Subject))
    }
}

/// The language that a heading such as "Deutsch" or "French word" names.
pub(super) fn language_in(heading: &str) -> Option<Language> {
    Heading::of(heading).and_then(|_| words_of(heading).iter().find_map(|word| language(word)))
}

fn language(name: &str) -> Option<Language> {
    match LANGUAGES.iter().find(|(_, names)| is_in(names, name)) {
        Some((tag, _)) => tag.parse().ok(),
        None => name.parse().ok().filter(|_| name.len() > 2),
    }
}

/// The words of `Time limit`, `time_limit` or `timeLimit`, in small letters.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for c in name.chars() {
        spaced.extend((after_small && c.is_uppercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
        after_small = c.is_lowercase();
    }
    let words = spaced.split(|c: char| !c.is_alphabetic() && c != '#');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
