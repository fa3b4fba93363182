//! Cutting text into a grid.

use super::Cause;
use super::cell::{has_letters, is_in, is_sentence, word_count};
use super::grid::{Cut, Grid, SAMPLE_LINES, is_rule, most};
use super::headings::Heading;
use super::markers::{is_digit, strip_marker};
use super::titles::{is_comment, is_heading, is_label, may_be_title, split_label};

const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
const PAIR_SIGNS: [&str; 6] = [" - ", " – ", " — ", " = ", "? ", ":"];
const LIST_SIGNS: [&str; 6] = ["\t", ";", "|", ",", " / ", " • "];
const ANSWERS: &str = "a ans answer";
/// So much of a line shows how it is cut.
const SAMPLE_BYTES: usize = 4096;

/// Cuts at the first sign that at least half of the lines have. Signs as programs write them come
/// before signs that may be a sentence's own. With `one_to_a_line`, the latter do not cut.
pub(super) fn grid(text: &str, one_to_a_line: bool) -> Result<Grid, Cause> {
    // Quizlet can export on one line, with semicolons between the pairs.
    let pairs = || text.trim().trim_end_matches(';').split(';');
    let is_pair = |pair: &str| pair.matches(',').count() == 1 && !pair.contains(['\n', '"']);
    if !one_to_a_line && pairs().nth(1).is_some() && pairs().all(is_pair) {
        return delimited(&text.replace(';', "\n"), ',', 1, Cut::Table);
    }
    let is_entry = |line: &&str| !(is_comment(line) || is_heading(line) || is_rule(line));
    let sample = filled_lines(text).map(|(_, line)| line).filter(is_entry).take(SAMPLE_LINES);
    let sample: Vec<String> = sample.map(empty_quotes).collect();
    let half = |test: &dyn Fn(&str) -> bool| !most(&sample, |line| !test(line));
    let is_tight = |line: &str, sign| line.split(sign).skip(1).any(|it| !it.starts_with(' '));
    let csv = |sign: char| {
        let is_typed =
            sign != '\t' && !sample.iter().any(|it| is_tight(it.trim_end_matches(sign), sign));
        delimited(text, sign, 1, if is_typed { Cut::Typed } else { Cut::Table })
    };
    let is_name =
        |text: &&str| text.len() > 1 && Heading::of(text).is_some_and(|it| it != Heading::List);
    let cuts_header = |&sign: &char| {
        sample
            .iter()
            .take(5)
            .any(|line| line.split(sign).map(str::trim).filter(is_name).count() > 1)
    };
    let cuts_tightly = |&sign: &char| half(&|line| is_tight(line, sign));
    let cuts_pairs = |&sign: &&str| {
        most(&sample, |line| split_pair(line, sign).is_some()) || has_some_clues(&sample, sign)
    };
    // "Ready, steady, go" in a file of phrases and "When in Rome, do as they do" are one each.
    let is_list = |line: &str, sign: &str| match (line.split(sign).count(), one_to_a_line) {
        (4.., true) => line.split(sign).all(|part| word_count(part) <= 1),
        (2..4, false) => line.split(sign).any(|part| word_count(part) <= 1),
        (parts, _) => parts > 3,
    };
    let cuts_list = |sign: &&str| half(&|line| is_list(line, sign) && !is_label(line));

    let delimiter = DELIMITERS.into_iter().find(cuts_header);
    if let Some(sign) = delimiter.or_else(|| DELIMITERS.into_iter().find(cuts_tightly)) {
        csv(sign)
    } else if !one_to_a_line && take_turns(&sample) {
        by_turns(text)
    } else if !one_to_a_line && most(&sample, |line| split_list(line).is_some()) {
        let mut grid = by_line(text, Cut::Typed, |line| {
            let (label, list) = split_list(line).unwrap_or(("", line));
            [label].into_iter().chain(list.split(','))
        })?;
        grid.is_ragged = true;
        Ok(grid)
    } else if let Some(sign) = PAIR_SIGNS.into_iter().find(cuts_pairs).filter(|_| !one_to_a_line) {
        by_line::<[_; 2]>(text, Cut::Pairs, |line| {
            split_pair(line, sign).unwrap_or((line, "")).into()
        })
    } else {
        match LIST_SIGNS.into_iter().find(cuts_list) {
            Some(sign) if sign.len() > 1 => by_line(text, Cut::Typed, |line| line.split(sign)),
            Some(sign) => csv(sign.as_bytes()[0].into()),
            None => by_line(text, Cut::Table, |line| {
                // The tab after a number or a bullet separates nothing.
                let is_marked = line.split_once('\t').is_some_and(|(start, _)| !has_letters(start));
                line.trim_end_matches([',', ';']).split(move |c| c == '\t' && !is_marked)
            }),
        }
    }
}

/// The lines that hold something, trimmed, each with its number.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// `line` with the signs taken out of its quoted parts, where they separate nothing.
fn empty_quotes(line: &str) -> String {
    let line = &line[..line.floor_char_boundary(SAMPLE_BYTES)];
    let parts = line.split('"').enumerate();
    let is_unpaired = line.matches('"').count() % 2 == 1;
    let is_kept =
        |at: usize, c: char| is_unpaired || at.is_multiple_of(2) || c.is_alphanumeric() || c == ' ';
    parts.flat_map(|(at, part)| part.chars().filter(move |&c| is_kept(at, c))).collect()
}

/// The label, with its colon, and the list of `Pets: cat, dog`.
fn split_list(line: &str) -> Option<(&str, &str)> {
    let (label, list) = line.split_at(line.find(": ")? + 1);
    let is_list = list.contains(',') && !list.split(',').any(|item| is_sentence(item.trim()));
    (is_list && !label.contains(',') && has_letters(label)).then_some((label, list))
}

fn split_pair<'a>(line: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    if sign == "? " {
        return line.rfind(sign).map(|at| line.split_at(at + 1));
    }
    // The dash of "4 - plum" and the colon of "Week 3: plum" pair nothing.
    let start = line.len() - strip_marker(line).len();
    let at = start + line[start..].find(sign).filter(|_| split_label(line).is_none())?;
    let rest = &line[at + sign.len()..];
    // Nor do those of an address or a time.
    let is_inside = sign == ":" && rest.starts_with(|c| c == '/' || is_digit(c));
    (!rest.is_empty() && !is_inside).then(|| (&line[..at], rest))
}

/// Whether these are words of which a few have a clue after a dash, as in `owl - it hoots`.
fn has_some_clues(sample: &[String], sign: &str) -> bool {
    let is_word = |line: &String| {
        let word = split_pair(line, sign).map_or(line.as_str(), |(word, _)| word);
        word_count(strip_marker(word)) <= 2 && !word.contains(DELIMITERS)
    };
    let mut paired = sample.iter().filter(|line| split_pair(line, sign).is_some()).peekable();
    sign.contains(['-', '–', '—'])
        && paired.peek().is_some()
        && paired.all(|line| is_word(line) && !may_be_title(line))
        && most(sample, is_word)
}

/// A grid of the `cells` of each line.
pub(super) fn by_line<'a, Cells: IntoIterator<Item = &'a str>>(
    text: &'a str,
    cut: Cut,
    cells: impl Fn(&'a str) -> Cells,
) -> Result<Grid, Cause> {
    let mut grid = Grid::default();
    grid.cut = cut;
    for (number, line) in filled_lines(text) {
        for (column, cell) in cells(line).into_iter().enumerate() {
            let inside = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
                Some(inside) => grid.push(number, column, &inside.replace("\"\"", "\""))?,
                None => grid.push(number, column, cell)?,
            }
        }
    }
    Ok(grid)
}

/// Reads CSV whose first line has the number `first_line`.
pub(super) fn delimited(text: &str, sign: char, first_line: u32, cut: Cut) -> Result<Grid, Cause> {
    // The `csv` crate takes a quotation mark after a space for text. A doubled mark is text.
    let [doubled, spaced, tight] = [" \"\"", " \"", "\""].map(|end| format!("{sign}{end}"));
    let parts: Vec<_> = text.split(&doubled).map(|part| part.replace(&spaced, &tight)).collect();
    let mut grid = Grid::default();
    grid.cut = cut;
    push_records(&mut grid, &parts.join(&doubled), sign as u8, first_line, 0)?;
    Ok(grid)
}

/// A quotation mark that is never closed would swallow the lines after it. So such a record is read
/// again: its first line with quotation marks as text, and the others as usual. That is done to a
/// `depth` of two, which keeps the cost in line with the length.
fn push_records(
    grid: &mut Grid,
    text: &str,
    sign: u8,
    mut line: u32,
    depth: u8,
) -> Result<(), Cause> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(sign).quoting(depth < 2);
    let mut reader = reader.from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(Cause::damaged)? {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        line += (end - start - raw.len()) as u32;
        let requoted = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
        let mut broken = record.iter().filter(|cell| cell.contains('\n'));
        let mut rest = raw;
        let is_sound =
            broken.all(|cell| rest.split_once(&requoted(cell)).map(|it| rest = it.1).is_some());
        match raw.split_once('\n').filter(|_| !is_sound) {
            Some((first, others)) => {
                push_records(grid, first, sign, line, 2)?;
                push_records(grid, others, sign, line + 1, depth + 1)?;
            }
            None => {
                record.iter().enumerate().try_for_each(|(at, cell)| grid.push(line, at, cell))?
            }
        }
        if grid.fields == 0 && sign != b'\t' {
            grid.fields = record.len();
        }
        grid.is_ragged |= sign != b'\t' && grid.fields != record.len();
        (line, start) = (line + raw.matches('\n').count() as u32, end);
    }
    Ok(())
}

/// Whether the lines are questions and answers by turns.
fn take_turns(sample: &[String]) -> bool {
    let asks = sample.iter().map(|line| question(line).is_some());
    let asks: Vec<_> = asks.skip_while(|asks| !asks).collect();
    asks.len() >= 4 && most(asks.chunks(2), |pair| pair == [true, false])
}

/// A line for each question, with what follows it as the second cell.
fn by_turns(text: &str) -> Result<Grid, Cause> {
    let (mut grid, mut asked) = (Grid::default(), None);
    grid.cut = Cut::Questions;
    let mut lines = filled_lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let is_answered = lines.peek().is_some_and(|(_, next)| after(next, ANSWERS).is_some());
        match (question(line).or(is_answered.then_some(line)), asked.take()) {
            (None, Some(asked)) => grid.push(asked, 1, after(line, ANSWERS).unwrap_or(line)),
            (question, _) => {
                asked = question.and(Some(number));
                grid.push(number, 0, question.unwrap_or(line))
            }
        }?;
    }
    Ok(grid)
}

fn question(line: &str) -> Option<&str> {
    after(line, "q question tip hint clue").or(line.ends_with('?').then_some(line))
}

/// What follows one of `labels` and a colon, as in `Q: ` or `Q1: `.
fn after<'a>(line: &'a str, labels: &str) -> Option<&'a str> {
    let (label, rest) = line.split_once(':')?;
    is_in(labels, label.trim_end_matches(|c| is_digit(c) || c == ' ')).then_some(rest)
}
