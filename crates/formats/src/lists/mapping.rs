//! Which lines of a grid are entries, and what each column holds.

use parlour_games::Language;
use serde::{Deserialize, Serialize};

use super::error::{numbered, place_of};
use super::grid::{Grid, Line};
use super::header::{self, Headings, SEARCHED_LINES};
use super::headings::{Heading, language_in};
use super::shape::{Roles, Sample};
use super::{Ambiguity, Cause, Choices};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The words to guess. Several columns may.
    Word,
    /// Tips, questions, translations or sentences.
    Clue,
    /// Definitions.
    Meaning,
    /// Letters that the word lacks.
    Absent,
    /// The time allowed.
    Seconds,
    /// The same, where a bare number counts minutes.
    Minutes,
    /// One option of a multiple-choice question, whose word column names the right one.
    Option,
    /// Nothing that is played.
    Unused,
}

#[derive(Debug)]
pub(super) struct Mapping {
    /// The header's place among the lines.
    pub(super) header: Option<usize>,
    /// Whether lines that read like titles are passed over, as well as those marked as such.
    pub(super) has_titles: bool,
    /// One for each column.
    pub(super) roles: Vec<Role>,
    pub(super) is_quiz: bool,
    /// The language that heads the words' column.
    pub(super) language: Option<Language>,
    /// The columns that are lists side by side.
    pub(super) lists: Vec<usize>,
    /// What is not sure. The other fields then hold the likeliest answer, for a preview to show.
    pub(super) doubt: Option<Ambiguity>,
}

impl Mapping {
    /// `declared` are the roles that the file's format lays down.
    pub(super) fn of(
        grid: &Grid,
        declared: Option<&[Role]>,
        choices: &Choices,
    ) -> Result<Self, Cause> {
        let top = grid.sample(0);
        let has_titles = declared.is_none() && choices.header != Some(false);
        let first_wide = top.iter().position(|line| line.filled() > 1).or(top.first().map(|_| 0));
        let found = find_header(&top, has_titles, choices);
        let header = found.map(|it| it.0).or(first_wide.filter(|_| choices.header == Some(true)));
        let names = header.map(|index| top[index]);
        let sample = Sample::of(grid, header.map_or(0, |index| index + 1));
        let headings = names.filter(|line| line.filled() > 1).map(Headings::of).unwrap_or_default();

        let given = choices.roles.as_deref().or(declared).map(|it| Roles::in_order(0, it, true));
        let given = given.or_else(|| headings.roles(names?, &sample));
        let Roles { columns, is_sure } = given.unwrap_or_else(|| sample.roles(choices.wants_quiz));
        let mut roles = vec![Role::Unused; grid.width];
        columns.into_iter().filter(|it| it.0 < grid.width).for_each(|(at, role)| roles[at] = role);

        let present = numbered(header.or(first_wide).into_iter().flat_map(|at| top[at].cells()));
        let column = |name: &String| {
            place_of("column", name, grid.width, names.into_iter().flat_map(Line::cells), &present)
        };
        let words = match &choices.word_columns[..] {
            [all] if all == "all" => sample.text_columns(),
            names => names.iter().map(column).collect::<Result<_, _>>()?,
        };
        let clue = match &choices.clue_column {
            Some(name) if name == "none" => Some(None),
            name => name.as_ref().map(column).transpose()?.map(Some),
        };
        choose(&mut roles, &words, clue);
        let is_chosen =
            !words.is_empty() || clue.flatten().is_some() && sample.text_columns().len() == 2;

        let doubt = match (names, found, choices.header) {
            (Some(line), Some((_, false)), None) => {
                Some(Ambiguity::Header { line: line.number, text: line.quoted() })
            }
            _ if (is_sure || is_chosen) && roles.contains(&Role::Word) || grid.width == 0 => None,
            _ => Some(Ambiguity::Columns(present)),
        };
        let played: Vec<_> = (0..roles.len()).filter(|&at| roles[at] == Role::Word).collect();
        let language = if let [at] = played[..] {
            names.and_then(|it| language_in(it.get(at)?))
        } else {
            None
        };
        let is_quiz = is_quiz(&roles, &headings, names.is_some_and(|line| line.filled() > 1));
        Ok(Self { header, has_titles, roles, is_quiz, language, lists: headings.lists(), doubt })
    }

    /// The cells of `line` that have `role`.
    pub(super) fn cells<'a>(&self, line: Line<'a>, role: Role) -> impl Iterator<Item = &'a str> {
        line.cells().filter(move |cell| self.roles[cell.0] == role).map(|(_, text)| text)
    }
}

/// A line that holds a heading that the user has named is the header.
fn find_header(top: &[Line<'_>], may_search: bool, choices: &Choices) -> Option<(usize, bool)> {
    let is_name =
        |name: &&String| name.parse::<usize>().is_err() && *name != "all" && *name != "none";
    let names = || choices.word_columns.iter().chain(&choices.clue_column).filter(is_name);
    let is_named =
        |text: &str| names().any(|name| text.to_lowercase() == name.trim().to_lowercase());
    let named = top.iter().take(SEARCHED_LINES).position(|line| line.texts().any(is_named));
    let named = named.filter(|_| choices.header != Some(false)).map(|index| (index, true));
    let found = header::find(top).filter(|_| may_search);
    found.filter(|&(_, is_sure)| is_sure).or(named).or(found)
}

/// Takes the user's columns. Choosing the clues as the words, or the reverse, swaps the two.
fn choose(roles: &mut [Role], words: &[usize], clue: Option<Option<usize>>) {
    let replace = |roles: &mut [Role], old, new| {
        roles.iter_mut().filter(|role| **role == old).for_each(|role| *role = new);
    };
    if let Some(&first) = words.first() {
        let swaps = words.len() == 1 && matches!(roles[first], Role::Clue | Role::Meaning);
        replace(roles, Role::Word, if swaps { Role::Clue } else { Role::Unused });
        words.iter().for_each(|&at| roles[at] = Role::Word);
    }
    if let Some(clue) = clue {
        let swaps = words.is_empty() && clue.is_some_and(|at| roles[at] == Role::Word);
        replace(roles, Role::Clue, if swaps { Role::Word } else { Role::Unused });
        clue.into_iter().for_each(|at| roles[at] = Role::Clue);
    }
}

/// Whether the clues are headed as tips, come first, or have absent letters or times beside them.
fn is_quiz(roles: &[Role], headings: &Headings, is_headed: bool) -> bool {
    let column = |role| roles.iter().position(|&other| other == role);
    column(Role::Clue).or(column(Role::Meaning)).is_some_and(|clue| {
        !is_headed && Some(clue) < column(Role::Word)
            || headings.with(Heading::Tip).contains(&clue)
            || [Role::Absent, Role::Seconds, Role::Minutes].iter().any(|it| roles.contains(it))
    })
}
