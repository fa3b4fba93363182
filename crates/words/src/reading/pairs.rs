//! Quizzes that are typed with no separator: each answer after its question mark, or on the next
//! line.

use super::Cause;
use super::grid::{Grid, most};
use super::markers::{is_in, strip_marker};

/// Fewer lines than this make no pattern.
const LEAST_LINES: usize = 4;

/// Whether the lines of `sample` are questions and answers by turns.
pub(super) fn take_turns(sample: &str) -> bool {
    let lines = filled(sample).map(|(_, line)| question(line).is_some());
    let asks: Vec<_> = lines.skip_while(|asks| !asks).collect();
    asks.len() >= LEAST_LINES
        && !sample.contains('\t')
        && most(asks.windows(2), |pair| pair[0] != pair[1])
        && asks.iter().filter(|&&asks| asks).count() * 3 > asks.len()
}

/// Whether most lines of `sample` go on after a question mark.
pub(super) fn share_lines(sample: &str) -> bool {
    filled(sample).count() > 1 && most(filled(sample), |(_, line)| line.contains("? "))
}

/// A row for each question, with the line after it as the second cell.
pub(super) fn by_turns(text: &str) -> Result<Grid, Cause> {
    let (mut grid, mut open) = (Grid::default(), None);
    for (number, line) in filled(text) {
        match (question(line), open.take()) {
            (Some(question), _) => {
                grid.push(number, 0, question)?;
                open = Some(number);
            }
            (None, Some(asked)) => {
                grid.push(asked, 1, after(line, "a ans answer").unwrap_or(strip_marker(line)))?;
            }
            (None, None) => grid.push(number, 0, line)?,
        }
    }
    Ok(grid)
}

/// A row for each line, cut after its last question mark.
pub(super) fn by_marks(text: &str) -> Result<Grid, Cause> {
    let mut grid = Grid::default();
    for (number, line) in filled(text) {
        let (question, answer) = line.split_at(line.rfind("? ").map_or(line.len(), |at| at + 1));
        grid.push(number, 0, question)?;
        grid.push(number, 1, answer)?;
    }
    Ok(grid)
}

fn filled(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn question(line: &str) -> Option<&str> {
    after(line, "q question tip hint clue").or(line.ends_with('?').then_some(line))
}

/// What follows one of `labels` and a colon, as in `Q: ` or `Q1: `.
fn after<'a>(line: &'a str, labels: &str) -> Option<&'a str> {
    let (label, rest) = line.split_once(':')?;
    is_in(labels, label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')).then_some(rest)
}
