//! Finding the row that names the columns.

use super::grid::{Grid, Row, most};
use super::markers::{is_comment, sounds_like_title};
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

/// Each role's names, in small letters and without spaces, digits or signs.
const NAMES: &[(Role, &str)] = &[
    (Role::Tip, "tip tips hint hints clue clues question questions prompt riddle tiptext"),
    (Role::Meaning, "meaning meanings definition definitions description explanation"),
    (Role::Absent, "absent absentletter absentletters missing missingletters notinstring"),
    (Role::Absent, "notinword notinanswer notin excluded exclude excludedletters wrongletters"),
    (Role::Absent, "unused unusedletters letters lettersabsent lettersnotinstring"),
    (Role::Absent, "lettersnotinword lettersnotinanswer disabledletters"),
    (Role::Answer, "answer answers solution solutions hidden hiddenstring hiddenword string"),
    (Role::Answer, "hiddenphrase hiddentext secret secretword correctanswer"),
    (Role::Word, "word words spelling spellings spellingword spellingwords wordlist spellinglist"),
    (Role::Word, "vocabulary vocab term terms phrase phrases wordorphrase wordphrase"),
    (
        Role::Seconds,
        "seconds second secs sec s time times timelimit limit timer duration countdown",
    ),
    (Role::Seconds, "timeinseconds timeseconds timeallowed timesec timesecs"),
    (Role::Minutes, "minutes mins min timeinminutes"),
    (Role::Spare, "no nr number id note notes comment comments topic category level difficulty"),
    (Role::Spare, "example sentence week date points score type partofspeech translation"),
];

impl Role {
    pub(super) fn of(name: &str) -> Option<Self> {
        if name == "#" {
            return Some(Self::Spare);
        }
        let (name, unit) = name.split_once(['(', '[']).unwrap_or((name, ""));
        let key = |text: &str| -> String {
            text.chars()
                .filter(|c| c.is_alphabetic())
                .take(40)
                .flat_map(char::to_lowercase)
                .collect()
        };
        let named = |key: &str| {
            NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == key)).map(|n| n.0)
        };
        match named(&key(name))? {
            Self::Seconds if named(&key(unit)) == Some(Self::Minutes) => Some(Self::Minutes),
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
        let is_table = most(grid.sample_from(0), |row| row.filled() > 1);
        let (mut widest_above, mut titles_above) = (0, true);
        for (index, row) in grid.rows_from(0).take(SEARCHED_ROWS).enumerate() {
            let named = row.cells().take(64).filter_map(|(at, name)| Some((at, Role::of(name)?)));
            let header = Self { index, row, roles: named.collect() };
            // "answer" and "word" are good words to spell, so one name alone needs more to go on.
            let is_header = match (header.roles.as_slice(), row.filled()) {
                ([], _) => false,
                ([(_, Role::Word)], 1) => titles_above && names_a_list(row.first()),
                (_, 1) => false,
                ([(_, role)], filled) => {
                    role.is_played() && widest_above < filled && is_table && !grid.typed
                }
                (_, filled) => header.named() * 2 >= filled || !grid.typed,
            };
            let asks = header.roles.iter().any(|(_, role)| role.is_played() || *role == Role::Tip);
            if is_header && asks && (index + 1 < grid.len() || header.named() == row.filled()) {
                return Some(header);
            }
            if !is_comment(row.first()) {
                widest_above = widest_above.max(row.filled());
                let is_blank_below =
                    grid.rows_from(index + 1).next().is_some_and(|r| r.line > row.line + 1);
                titles_above &= sounds_like_title(row.first())
                    || row.first().contains(':')
                    || row.first().contains(' ') && (index == 0 || is_blank_below);
            }
        }
        None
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
    name.contains("word") || name.starts_with("spelling") || name.starts_with("vocab")
}
