//! Finding the row that names the columns.

use super::grid::{Grid, Row, most};
use super::markers::{is_comment, is_in, sounds_like_title};
use super::seconds::is_time;
use super::tidy::word_count;
use super::{Cause, Report};

/// How far down a header may be.
const SEARCHED_ROWS: usize = 20;

/// What a column's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Tip,
    /// A tip, if a quiz is wanted; else a note on a word.
    Meaning,
    Absent,
    Answer,
    /// A word, or a quiz's answer if no column has that name.
    Word,
    Seconds,
    Minutes,
    /// Something that is often kept beside a list and is not played.
    Spare,
}

/// The words that mark each role. Of several in a name, the first role here counts.
const KEYWORDS: &[(Role, &str)] = &[
    (Role::Absent, "absent missing not excluded exclude wrong unused disabled notinstring"),
    (Role::Absent, "absentletters fehlend absentes ausentes"),
    (Role::Minutes, "minutes mins min"),
    (Role::Seconds, "seconds second secs sec time times timelimit limit timer duration countdown"),
    (Role::Seconds, "long sekunden zeit secondes temps segundos tiempo время"),
    (Role::Spare, "# no nr number id note notes comment comments topic category level difficulty"),
    (Role::Spare, "example date points score type speech translation length count class"),
    (Role::Tip, "tip tips hint hints clue clues question questions prompt riddle"),
    (Role::Tip, "hinweis tipp frage indice pista pregunta подсказка вопрос ερώτηση"),
    (Role::Meaning, "meaning meanings definition definitions description explanation"),
    (
        Role::Answer,
        "answer answers solution solutions hidden hiddenstring hiddenword string secret",
    ),
    (Role::Answer, "antwort lösung réponse respuesta ответ απάντηση"),
    (
        Role::Word,
        "word words spelling spellings wordlist vocabulary vocab term terms phrase phrases",
    ),
    (Role::Word, "wort wörter mot mots palabra palabras parola woord слово слова λέξη λέξεις"),
    (Role::Absent, "letters"),
    (Role::Spare, "sentence"),
];
/// Words that a name may have beside its keywords. With any other word, a cell is no name.
const FILLERS: &str = "the in of or to s text list how allowed correct guess english target part";
/// The most bytes in a name.
const LONGEST_NAME: usize = 60;

impl Role {
    fn of(name: &str) -> Option<Self> {
        if name.len() > LONGEST_NAME {
            return None;
        }
        let (name, aside) = name.split_once(['(', '[']).unwrap_or((name, ""));
        let words = words_of(name);
        let role = |words: &[String]| {
            KEYWORDS
                .iter()
                .find(|(_, list)| words.iter().any(|word| is_in(list, word)))
                .map(|k| k.0)
        };
        let is_known =
            |word: &String| is_in(FILLERS, word) || role(std::slice::from_ref(word)).is_some();
        match role(&words).filter(|_| words.iter().all(is_known))? {
            Self::Seconds if role(&words_of(aside)) == Some(Self::Minutes) => Some(Self::Minutes),
            role => Some(role),
        }
    }

    fn is_played(self) -> bool {
        matches!(self, Self::Answer | Self::Word)
    }
}

/// The row that names the columns.
pub(super) struct Header<'a> {
    /// Its place among the grid's rows.
    pub(super) index: usize,
    pub(super) row: Row<'a>,
    roles: Vec<(u32, Role)>,
}

impl<'a> Header<'a> {
    pub(super) fn find(grid: &'a Grid) -> Option<Self> {
        let rows = grid.sample_from(0);
        let is_table = most(&rows, |row| row.filled() > 1);
        let (mut widest_above, mut titles_above, mut narrow) = (0, true, None);
        for (index, &row) in rows.iter().enumerate().take(SEARCHED_ROWS) {
            let named = row.cells().take(64).filter_map(|(at, name)| Some((at, Role::of(name)?)));
            let header = Self { index, row, roles: named.collect() };
            let next = rows.get(index + 1);
            // "answer" and "word" are good words to spell, so one name alone needs more to go on.
            let is_header = match (header.roles.as_slice(), row.filled()) {
                ([(_, Role::Word)], 1) => titles_above && names_a_list(row.first()),
                ([], _) | (_, 1) => false,
                ([(_, role)], filled) => {
                    // A worksheet's other columns are left empty for the pupil.
                    let below = &rows[index + 1..];
                    let is_worksheet = below.len() > 1 && below.iter().all(|row| row.filled() == 1);
                    role.is_played()
                        && widest_above < filled
                        && (is_table || is_worksheet)
                        && !grid.cuts.are_typed()
                }
                (_, filled) => {
                    !row.texts().any(is_time)
                        && (header.named() * 2 >= filled || !grid.cuts.are_typed())
                }
            };
            let asks = header.roles.iter().any(|(_, role)| role.is_played() || *role == Role::Tip);
            if is_header && asks && (next.is_some() || header.named() == row.filled()) {
                // "Spelling list" heads a bare list, and is only a title if a wider header follows.
                if header.is_wide() {
                    return Some(header);
                }
                narrow = Some(header);
            }
            if !is_comment(row.first()) {
                let is_set_apart = next.is_some_and(|next| next.line > row.line + 1);
                widest_above = widest_above.max(row.filled());
                titles_above &= sounds_like_title(row.first())
                    || row.first().contains(':')
                    || word_count(row.first()) > if is_set_apart { 1 } else { 2 };
            }
        }
        narrow
    }

    /// How many of its names are known.
    pub(super) fn named(&self) -> usize {
        self.roles.len()
    }

    /// Whether it heads more than one column.
    pub(super) fn is_wide(&self) -> bool {
        self.row.filled() > 1
    }

    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = u32> {
        self.roles.iter().filter(move |named| named.1 == role).map(|named| named.0)
    }

    /// The one column for the first of `roles` that has any. Messages call it `what`.
    pub(super) fn column(&self, roles: &[Role], what: &'static str) -> Result<Option<u32>, Cause> {
        for &role in roles {
            match self.columns(role).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(Some(only)),
                _ => return Err(Cause::TwoColumns { line: self.row.line, column: what }),
            }
        }
        Ok(None)
    }

    /// Whether `row` is this header again, as where two files were joined.
    pub(super) fn is_repeated_by(&self, row: Row<'_>) -> bool {
        self.is_wide()
            && row.filled() == self.row.filled()
            && row.texts().zip(self.row.texts()).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }

    /// Accounts for the rows above it, and for its columns that are not `used`.
    pub(super) fn account(&self, grid: &Grid, used: &[u32], report: &mut Report) {
        for row in grid.rows_from(0).take(self.index) {
            report.note(row.line, &row.quoted(), "is above the header, and taken as a title");
        }
        if !self.is_wide() {
            report.note(self.row.line, self.row.first(), "is taken as the header");
        }
        for (_, name) in self.row.cells().filter(|(column, _)| !used.contains(column)).take(64) {
            report.note(self.row.line, name, "heads a column that is not needed");
        }
    }
}

/// Of the names for a column of words, those that head a list with no other column.
fn names_a_list(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with("word")
        || name.ends_with(" words")
        || name.starts_with("spelling")
        || name.starts_with("vocab")
}

/// The words of `Time limit`, `time_limit` or `timeLimit`, in small letters.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_small = false;
    for c in name.chars() {
        if after_small && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        after_small = c.is_lowercase();
    }
    let words = spaced.split(|c: char| !c.is_alphabetic() && c != '#');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
