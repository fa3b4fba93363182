//! The answers of a node, grouped by the marks that one guess earns.

use super::demands::Mode;
use super::lanes::Cell;
use super::lists::Spelling;
use super::marks::{Pattern, all_green, mark};
use super::node::Node;
use super::sheet::Column;

pub(super) struct Split {
    guess: Spelling,
    /// In rising order.
    patterns: Vec<Pattern>,
    /// The answer that gives each pattern.
    answers: Vec<Column>,
}

impl Split {
    /// By a guess that is on the node's sheet.
    pub(super) fn by_column<C: Cell>(node: &Node<C>, guess: Column) -> Self {
        Self::new(node, *node.sheet.spelling(guess), |answer| node.sheet.mark(guess, answer))
    }

    /// By any word of the right length.
    pub(super) fn by_word<C: Cell>(node: &Node<C>, guess: Spelling) -> Self {
        Self::new(node, guess, |answer| {
            mark(node.sheet.length(), &guess, node.sheet.spelling(answer))
        })
    }

    fn new<C: Cell>(node: &Node<C>, guess: Spelling, mark: impl Fn(Column) -> Pattern) -> Self {
        let packed = |&answer: &Column| u64::from(mark(answer)) << Column::BITS | u64::from(answer);
        let mut marked: Vec<u64> = node.answers.iter().map(packed).collect();
        marked.sort_unstable();
        Self {
            guess,
            patterns: marked.iter().map(|both| (both >> Column::BITS) as Pattern).collect(),
            answers: marked.iter().map(|&both| both as Column).collect(),
        }
    }

    /// The nodes that the guess leads to when it is wrong.
    pub(super) fn parts<'a, C: Cell>(
        &'a self,
        node: &Node<'a, C>,
        mode: Mode,
    ) -> impl Iterator<Item = Node<'a, C>> {
        let (node, length, mut start) = (*node, node.sheet.length(), 0);
        let runs = self.patterns.chunk_by(|a, b| a == b);
        runs.filter(move |run| run[0] != all_green(length)).map(move |run| {
            // The right guess has the highest pattern, so leaving it out moves no other run.
            let answers = &self.answers[start..][..run.len()];
            start += run.len();
            // One answer or two are best guessed outright, which every mode allows.
            let demands = if answers.len() > 2 {
                node.demands.after(mode, length, &self.guess, run[0])
            } else {
                node.demands
            };
            Node { sheet: node.sheet, answers, demands, left: node.left - 1 }
        })
    }
}
