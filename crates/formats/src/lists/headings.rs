//! Known headings, and the roles that they give their columns.

use super::Role;
use super::cell::{is_in, word_count};
use super::grid::{Line, SAMPLE_COLUMNS, most};
use super::markers::{is_digit, is_title};
use super::shape::Sample;

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Is(Role),
    /// A clue that makes the list a quiz.
    Tip,
    /// One of several lists that stand side by side: "Week 1", "Monday".
    List,
    /// One side of something to be learnt: a language, "Country".
    Subject,
    /// Nothing, but that it is a heading: "Front", "Column 1".
    Stock,
}

/// The words that mark each kind of heading. Of several in a heading, the first kind here counts.
const KEYWORDS: &[(Heading, &str)] = &[
    (Heading::Is(Role::Absent), "absent not excluded exclude fehlend absentes ausentes"),
    (Heading::Is(Role::Absent), "notinstring absentletters"),
    (Heading::Is(Role::Minutes), "minutes mins min"),
    (Heading::Is(Role::Seconds), "seconds second secs sec time times timelimit limit timer long"),
    (Heading::Is(Role::Seconds), "duration countdown sekunden zeit secondes temps segundos"),
    (Heading::Is(Role::Seconds), "tiempo время"),
    (Heading::Is(Role::Unused), "# no nr number id note notes comment comments topic category"),
    (Heading::Is(Role::Unused), "level difficulty date points score type speech length count"),
    (Heading::Is(Role::Unused), "class unit week tags wrong incorrect distractor"),
    (Heading::Tip, "tip tips hint hints clue clues q question questions prompt riddle"),
    (Heading::Tip, "hinweis tipp frage indice pista pregunta подсказка вопрос ερώτηση"),
    (Heading::Is(Role::Meaning), "meaning meanings definition definitions description explanation"),
    (Heading::Is(Role::Clue), "translation sentence example übersetzung bedeutung traduction"),
    (Heading::Is(Role::Clue), "traducción"),
    (Heading::Subject, "country countries capital capitals city state county continent language"),
    (Heading::Subject, "element symbol singular plural present past opposite synonym antonym"),
    (Heading::Is(Role::Word), "answer answers correct solution solutions hidden string secret"),
    (Heading::Is(Role::Word), "hiddenstring hiddenword antwort lösung réponse respuesta ответ"),
    (Heading::Is(Role::Word), "word words spelling spellings wordlist vocabulary vocab term terms"),
    (Heading::Is(Role::Word), "phrase phrases wort wörter mot mots palabra palabras parola woord"),
    (Heading::Is(Role::Word), "vokabel vokabeln слово слова λέξη λέξεις απάντηση"),
    (Heading::Is(Role::Absent), "letters missing unused disabled"),
    (Heading::Is(Role::Option), "option opt choice"),
    (Heading::Stock, "front back column name a b c d e f"),
];
/// Languages' tags, each with its names in headings.
const LANGUAGES: &[(&str, &str)] = &[
    ("en", "english englisch anglais inglés inglese angielski engels"),
    ("fr", "french französisch français"),
    ("de", "german deutsch allemand"),
    ("es", "spanish spanisch espagnol español"),
    ("it", "italian italiano"),
    ("pt", "portuguese português"),
    ("pl", "polish polski"),
    ("nl", "dutch nederlands"),
    ("sv", "swedish svenska"),
    ("el", "greek"),
    ("ru", "russian"),
    ("la", "latin"),
    ("cy", "welsh"),
    ("fi", "finnish"),
    ("cs", "czech"),
    ("tr", "turkish"),
    ("ga", "irish"),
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
        if name.len() > 60 {
            return None;
        }
        let words = words_of(name);
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        let is_numbered = name.trim_end().ends_with(is_digit);
        let is_group = word_count(name) == 2 && has(GROUPS) && !has("difficulty word");
        if is_in(LISTS, name) || is_group || is_title(name) && is_numbered {
            return Some(Self::List);
        }
        let (before, after) =
            KEYWORDS.split_at(KEYWORDS.iter().position(|it| it.0 == Self::Subject)?);
        let languages = LANGUAGES.iter().map(|&(_, names)| (Self::Subject, names));
        let keywords = before.iter().copied().chain(languages).chain(after.iter().copied());
        let is_known = |word| is_in(FILLERS, word) || keywords.clone().any(|it| is_in(it.1, word));
        let (kind, _) = keywords.clone().find(|(_, list)| has(list))?;
        words.iter().all(|word| is_known(word)).then(|| match kind {
            Self::Is(Role::Seconds) if aside.starts_with("min") => Self::Is(Role::Minutes),
            Self::Is(Role::Unused) if has("wrong") && has("letters") => Self::Is(Role::Absent),
            Self::Is(Role::Word) if has("answer") && (is_numbered || has("a b c d e f")) => {
                Self::Is(Role::Option)
            }
            kind => kind,
        })
    }
}

/// The tag of the language that a heading such as "Deutsch" or "French word" names.
pub(super) fn language_in(heading: &str) -> Option<&'static str> {
    let words = Heading::of(heading).map(|_| words_of(heading))?;
    LANGUAGES.iter().find(|(_, names)| words.iter().any(|word| is_in(names, word))).map(|it| it.0)
}

pub(super) fn is_heading_name(text: &str) -> bool {
    text.trim().len() > 1 && Heading::of(text.trim()).is_some_and(|kind| kind != Heading::List)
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

/// A header's columns, each with what its heading says if that is known.
#[derive(Default)]
pub(super) struct Headings(Vec<(usize, Option<Heading>)>);

impl Headings {
    pub(super) fn of(header: Line<'_>) -> Self {
        let cells = || header.cells().take(SAMPLE_COLUMNS);
        let is_lettered = cells().any(|(_, text)| text.eq_ignore_ascii_case("b"));
        let kind = |text: &str| match Heading::of(text) {
            Some(Heading::Stock) if text.len() == 1 && is_lettered => {
                Some(Heading::Is(Role::Option))
            }
            kind => kind,
        };
        Self(cells().map(|(at, text)| (at, kind(text))).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn with(&self, kind: Option<Heading>) -> Vec<usize> {
        self.0.iter().filter(|it| it.1 == kind).map(|it| it.0).collect()
    }

    pub(super) fn with_role(&self, role: Role) -> Vec<usize> {
        self.with(Some(Heading::Is(role)))
    }

    /// The lists that stand side by side, unless a column is headed as the words.
    pub(super) fn lists(&self) -> Vec<usize> {
        if self.with_role(Role::Word).is_empty() { self.with(Some(Heading::List)) } else { vec![] }
    }

    /// The role of each column that has one, and whether that is sure. None if the cells must tell.
    pub(super) fn roles(&self, sample: &Sample<'_>) -> Option<(Vec<(usize, Role)>, bool)> {
        let (mut words, options) = (self.with_role(Role::Word), self.with_role(Role::Option));
        let mut clues = [self.with(Some(Heading::Tip)), self.with_role(Role::Clue)].concat();
        let mut subjects = self.with(Some(Heading::Subject));
        let has_clues = !clues.is_empty() || !self.with_role(Role::Meaning).is_empty();
        // In `Noun, Gender, English`, the one known heading is not that of the words.
        let mut unknown = self.with(None).into_iter().filter(|&at| sample.is_text(at));
        let before_subjects =
            unknown.rfind(|at| Some(at) < subjects.first()).filter(|_| words.is_empty());
        if !self.lists().is_empty() {
            return Some((self.lists().into_iter().map(|at| (at, Role::Word)).collect(), true));
        } else if words.is_empty() && !subjects.is_empty() {
            words.push(before_subjects.unwrap_or_else(|| subjects.remove(0)));
        } else if words.is_empty() && has_clues {
            words = [self.with(Some(Heading::Stock)), self.with(None)].concat();
            words.retain(|&at| sample.is_text(at));
        } else if words.is_empty() {
            return None;
        }
        clues.append(&mut subjects);
        // Answers such as B or 2 name an option, which must be there and be counted from one.
        let are_keys = |at| most(sample.column(at), |text| text.len() == 1) && self.0.len() > 3;
        let can_follow = |at| !options.is_empty() && sample.column(at).all(|key| key != "0");
        let is_sure = before_subjects.is_none()
            && matches!(words[..], [at] if !are_keys(at) || can_follow(at));

        let mut roles: Vec<_> = options.iter().map(|&at| (at, Role::Option)).collect();
        roles.extend(words.first().map(|&at| (at, Role::Word)));
        roles.extend(clues.first().map(|&at| (at, Role::Clue)));
        for role in [Role::Meaning, Role::Absent, Role::Seconds, Role::Minutes] {
            // "Letters" may as well count the word's letters.
            let is_count = |at| most(sample.column(at), |text| text.chars().all(is_digit));
            let fits = |&at: &usize| has_clues && !(role == Role::Absent && is_count(at));
            roles.extend(self.with_role(role).into_iter().find(fits).map(|at| (at, role)));
        }
        Some((roles, is_sure))
    }
}
