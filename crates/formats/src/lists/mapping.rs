//! Which lines of a grid are entries, and what each column holds.

use parlour_games::Language;

use super::error::numbered;
use super::grid::{Grid, Line, Separator};
use super::header::{self, Found, SEARCHED_LINES};
use super::headings::{Heading, Headings, language_in};
use super::shape::Sample;
use super::{Cause, Choices, Doubt};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// What to tell of the header, if it is not plainly one.
    pub(super) header_note: Option<&'static str>,
    /// What to tell of the first word, where the table's shape alone has made it one.
    pub(super) shape_note: Option<&'static str>,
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
    pub(super) doubt: Option<Doubt>,
}

impl Mapping {
    /// `declared` are the roles that the file's format lays down.
    pub(super) fn of(
        grid: &Grid,
        declared: Option<Vec<Role>>,
        choices: &Choices,
    ) -> Result<Self, Cause> {
        let top = grid.sample(0);
        let has_titles = declared.is_none() && choices.header != Some(false);
        let first_wide = top.iter().position(|line| line.filled() > 1).or(top.first().map(|_| 0));
        let found = find_header(&top, has_titles, choices);
        let chosen = first_wide.filter(|_| choices.header == Some(true));
        let header = found.map(|found| found.index).or(chosen);
        let names = header.map(|index| top[index]);
        let sample = Sample::of(grid, header.map_or(0, |index| index + 1));
        let headings = names.filter(|line| line.filled() > 1).map(Headings::of).unwrap_or_default();

        let (given, mut is_sure) = match choices.roles.clone().or(declared) {
            Some(roles) => (roles.into_iter().enumerate().collect(), true),
            None => headings.roles(&sample).unwrap_or_else(|| sample.roles()),
        };
        let mut roles = vec![Role::Unused; grid.width];
        given.into_iter().filter(|it| it.0 < grid.width).for_each(|(at, role)| roles[at] = role);

        let shown = header.or(first_wide).map(|index| top[index]);
        let present = numbered(shown.into_iter().flat_map(Line::cells));
        let column = |name: &String| {
            let number = name.parse::<usize>().ok().filter(|it| (1..=grid.width).contains(it));
            let headed = names.and_then(|line| line.cells().find(|it| is_heading_for(it.1, name)));
            let (wanted, present) = (name.clone(), present.clone());
            let missing = Cause::NotFound { kind: "column", wanted, present };
            number.map(|number| number - 1).or(headed.map(|it| it.0)).ok_or(missing)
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
        is_sure |=
            !words.is_empty() || clue.flatten().is_some() && sample.text_columns().len() == 2;

        let is_header_in_doubt = choices.header.is_none() && found.is_some_and(|it| !it.is_sure);
        let doubt = match names.filter(|_| is_header_in_doubt) {
            Some(line) => Some(Doubt::Header { line: line.number, text: line.quoted() }),
            None if is_sure && roles.contains(&Role::Word) || grid.width == 0 => None,
            None => Some(Doubt::Columns(present)),
        };
        let header_note =
            if headings.lists().len() > 1 && words.is_empty() && choices.roles.is_none() {
                Some("heads several lists, which are all read; choose a column to play one alone")
            } else {
                headings.with_role(Role::Word).is_empty().then_some("is taken as the header")
            };
        let is_by_shape =
            has_titles && headings.is_empty() && words.is_empty() && choices.roles.is_none();
        let count = |role| roles.iter().filter(|&&other| other == role).count();
        let shape_note = match (count(Role::Word), count(Role::Clue), count(Role::Absent)) {
            (2.., ..) if grid.separator != Separator::Spaced && top.len() > 1 => {
                Some("is in a table that is read as nothing but words")
            }
            (_, 1, 0) => Some("is taken as the word, and the text beside it as its clue"),
            _ => None,
        };
        let (shape_note, is_quiz) =
            (shape_note.filter(|_| is_by_shape), is_quiz(&roles, &headings));
        let heading =
            roles.iter().position(|&role| role == Role::Word).and_then(|at| names?.get(at));
        let language =
            heading.filter(|_| count(Role::Word) == 1).and_then(|it| language_in(it)?.parse().ok());
        Ok(Self {
            header,
            language,
            header_note,
            shape_note,
            has_titles,
            roles,
            is_quiz,
            lists: headings.lists(),
            doubt,
        })
    }

    /// The cells of `line` that have `role`.
    pub(super) fn cells<'a>(&self, line: Line<'a>, role: Role) -> impl Iterator<Item = &'a str> {
        line.cells().filter(move |cell| self.roles[cell.0] == role).map(|(_, text)| text)
    }
}

/// A line that holds a heading that the user has named is the header.
fn find_header(top: &[Line<'_>], may_search: bool, choices: &Choices) -> Option<Found> {
    let names = || choices.word_columns.iter().chain(&choices.clue_column);
    let is_named = |text| names().any(|name| is_heading_for(text, name));
    let named = top.iter().take(SEARCHED_LINES).position(|line| line.texts().any(is_named));
    let named = named.filter(|_| choices.header != Some(false));
    let found = header::find(top).filter(|_| may_search);
    found.filter(|it| it.is_sure).or(named.map(|index| Found { index, is_sure: true })).or(found)
}

fn is_heading_for(text: &str, name: &str) -> bool {
    let is_keyword = name.parse::<usize>().is_ok() || name == "all" || name == "none";
    !is_keyword && text.to_lowercase() == name.trim().to_lowercase()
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
fn is_quiz(roles: &[Role], headings: &Headings) -> bool {
    let column = |role| roles.iter().position(|&other| other == role);
    column(Role::Clue).or(column(Role::Meaning)).is_some_and(|clue| {
        headings.is_empty() && Some(clue) < column(Role::Word)
            || headings.with(Some(Heading::Tip)).contains(&clue)
            || [Role::Absent, Role::Seconds, Role::Minutes].iter().any(|it| roles.contains(it))
    })
}
