//! Text that says what it is: Excel's `sep=`, Anki, Hunspell, KVTML and a club's word list.

use parlour_games::Language;

use super::cell::is_in;
use super::grid::{Cut, Grid, SAMPLE_COLUMNS, SAMPLE_LINES, most};
use super::split::{by_line, delimited, filled_lines};
use super::xml::{self, Node};
use super::{Cause, Role};

const ANKI_SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];

/// A grid, with what the format says of its columns.
pub(super) type Declared = (Grid, Option<Vec<Role>>);

/// Reads `text` if it is in one of these formats, Hunspell's aside.
pub(super) fn read(text: &str) -> Option<Result<Declared, Cause>> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let first = first.trim_matches([' ', '"']).to_lowercase();
    if let Some(&[sign, ..]) = first.strip_prefix("sep=").map(str::as_bytes)
        && sign.is_ascii()
    {
        Some(delimited(rest, sign.into(), 2, Cut::Table).map(|grid| (grid, None)))
    } else if first.starts_with("#separator:") || first.starts_with("#html:") {
        Some(anki(text))
    } else if first.starts_with('<') && text.contains("<kvtml") {
        Some(kvtml(text))
    } else {
        most(sample(text), is_club_line).then(|| club_list(text))
    }
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(text).map(|(_, line)| line).take(SAMPLE_LINES)
}

/// Headers such as `#guid column:1` name the columns that are not a card's fields.
fn anki(text: &str) -> Result<Declared, Cause> {
    let headers: Vec<_> = text.split_inclusive('\n').take_while(|it| it.starts_with('#')).collect();
    let (mut sign, mut is_html, mut spare) = ('\t', false, Vec::new());
    for (key, value) in headers.iter().filter_map(|line| line.trim_end().split_once(':')) {
        let named = ANKI_SEPARATORS.iter().find(|it| is_in(it.0, value) || value.starts_with(it.1));
        match key {
            "#separator" => sign = named.map_or(sign, |named| named.1),
            "#html" => is_html = value == "true",
            _ if key.ends_with(" column") => spare.extend(value.parse::<usize>()),
            _ => {}
        }
    }
    let body = &text[headers.iter().map(|line| line.len()).sum()..];
    let cards = delimited(body, sign, headers.len() as u32 + 1, Cut::Table)?;
    let mut grid = Grid::default();
    for line in cards.lines() {
        for (column, cell) in line.cells() {
            let text = if is_html { strip_html(cell) } else { cell.into() };
            grid.push(line.number, column, &fill_gaps(&text))?;
        }
    }
    let mut fields = (0..SAMPLE_COLUMNS).filter(|column| !spare.contains(&(column + 1)));
    let (front, back) = (fields.next().unwrap_or(0), fields.next().unwrap_or(1));
    let asks =
        |column| most(grid.sample(0), |line| line.get(column).is_some_and(|it| it.ends_with('?')));
    let (word, clue) = if asks(front) && !asks(back) { (back, front) } else { (front, back) };
    let mut roles = vec![Role::Unused; SAMPLE_COLUMNS];
    (roles[word], roles[clue]) = (Role::Word, Role::Clue);
    Ok((grid, Some(roles)))
}

/// A field without its tags and its `[sound:…]`.
fn strip_html(field: &str) -> String {
    let field = field.replace("<br", " <br").replace("<div", " <div");
    let without = |text: &str, open: &str, close: char| -> String {
        let mut parts = text.split(open);
        let first = parts.next().into_iter();
        first.chain(parts.map(|part| part.split_once(close).map_or(part, |it| it.1))).collect()
    };
    let text = without(&without(&field, "<", '>'), "[sound:", ']');
    html_escape::decode_html_entities(&text).into()
}

/// A field with the answer in place of each gap, such as `{{c1::answer::hint}}`.
fn fill_gaps(field: &str) -> String {
    let mut parts = field.split("{{c");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let (gap, rest) = part.split_once("}}").unwrap_or(("", part));
        text + gap.split("::").nth(1).unwrap_or_default() + rest
    })
}

/// KHangMan's and Parley's lists. Each entry is a line, and each of its languages has two columns:
/// the text and the comment on it.
fn kvtml(text: &str) -> Result<Declared, Cause> {
    let (mut grid, mut entry, mut languages) = (Grid::default(), 0, 0);
    let (mut depth, mut cell) = (0_usize, String::new());
    xml::walk(text, |node| {
        match node {
            Node::Open("entry", _) => (entry, languages) = (entry + 1, 0),
            Node::Open("translation", tag) => {
                // An entry may lack one of the languages.
                let id = xml::attribute(tag, "id").and_then(|id| id.parse::<u8>().ok());
                (languages, depth) = (id.map_or(0, usize::from).max(languages) + 1, 1);
            }
            Node::Open(..) if depth > 0 => (depth, cell) = (depth + 1, String::new()),
            Node::Text(text) => cell += text,
            // Deeper down, `text` is a verb's form.
            Node::Close(name @ ("text" | "comment")) if depth == 2 && languages > 0 => {
                grid.push(entry, 2 * (languages - 1) + usize::from(name == "comment"), &cell)?;
                depth = 1;
            }
            Node::Close(_) => depth = depth.saturating_sub(1),
            Node::Open(..) => {}
        }
        Ok(())
    })?;
    let has_translations = most(grid.sample(0), |line| line.get(2).is_some());
    let roles = match has_translations {
        true => vec![Role::Word, Role::Meaning, Role::Clue],
        false => vec![Role::Word, Role::Clue],
    };
    Ok((grid, Some(roles)))
}

/// The first language of a KVTML file.
pub(super) fn kvtml_language(text: &str) -> Option<Language> {
    let (first, _) = text.split_once("</identifier>")?;
    first.split_once("<locale>")?.1.split_once('<')?.0.parse().ok()
}

/// `CAT a small pet [n -S]`, as Scrabble's word-study programs write it.
fn is_club_line(line: &str) -> bool {
    line.split_once([' ', '\t']).is_some_and(|(word, rest)| {
        let is_word = word.trim_end_matches(CLUB_MARKS).chars().all(char::is_uppercase);
        let kind = rest.rsplit_once('[').filter(|_| rest.ends_with(']')).map(|it| it.1);
        is_word && kind.is_some_and(|kind| kind.starts_with(char::is_lowercase))
    })
}

/// After a word, these say which lexicons have it.
const CLUB_MARKS: [char; 4] = ['+', '#', '$', '*'];

fn club_list(text: &str) -> Result<Declared, Cause> {
    let grid = by_line(text, Cut::Table, |line| {
        let (word, meaning) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        if word.starts_with('#') {
            [line, ""]
        } else if word.contains(char::is_lowercase) && !meaning.is_empty() && !line.ends_with(']') {
            // A title, which is then reported as having no word.
            ["", line]
        } else {
            // `<aa=n>` only points to another word.
            [word.trim_end_matches(CLUB_MARKS), if meaning.starts_with('<') { "" } else { meaning }]
        }
    })?;
    Ok((grid, Some(vec![Role::Word, Role::Meaning])))
}

/// Whether `text` is a count and then stems such as `elephant/SM`, or is called `.dic` and counted.
pub(super) fn is_hunspell(text: &str, is_dic: bool) -> bool {
    let has_flags = |line: &str| line.contains('/') && !line.contains(' ');
    sample(text).next().is_some_and(|count| count.parse::<u32>().is_ok())
        && (is_dic || sample(text).any(has_flags))
}

/// The stems alone. A line that starts with a space or a tab is a comment.
pub(super) fn hunspell(text: &str) -> Result<Declared, Cause> {
    let mut grid = Grid::default();
    for (number, line) in (1..).zip(text.lines()).skip_while(|it| it.1.is_empty()).skip(1) {
        grid.push(number, 0, line.split(['/', '\t', ' ']).next().unwrap_or_default())?;
    }
    Ok((grid, Some(vec![Role::Word])))
}
