//! The review in sentences, for the terminal and for screen readers.

use parlour_coach::wordle::{BoardStep, Standing, Step, WordGroup};
use parlour_games::Word;
use parlour_games::wordle::Row;

use super::history::trend_text;
use super::review::Review;
use super::wording::{
    chance_text, game_text, groups_text, left_text, list_text, luck_text, score_text, skill_grade,
    verdict_text,
};

/// The terminal lists the groups when they hold no more words than this.
const GROUPS_LISTED_MOST: usize = 30;

impl Review<'_> {
    /// Whether the round has just one board.
    pub fn has_one_board(&self) -> bool {
        self.position().boards().len() == 1
    }

    /// With several boards: where the guess at `index` had a chance and missed, and where the
    /// coach's better guess had one. At the first guess that is every board, and goes unsaid.
    pub fn chances(&self, index: usize) -> Vec<String> {
        let step = self.steps().get(index).filter(|_| index > 0 && !self.has_one_board());
        let Some(step) = step else { return Vec::new() };
        let mut boards: Vec<&BoardStep> = step.boards.iter().collect();
        let coachs = match step.verdict.as_ref().map(|verdict| verdict.standing()) {
            Some(Standing::Behind(coach)) => chance_text(&coach.guess, &boards),
            _ => None,
        };
        boards.retain(|on| !on.row.is_solved());
        coachs.into_iter().chain(chance_text(&step.guess, &boards)).collect()
    }

    /// What the guess at `index` left, how it compares, what it wasted, and its skill and luck.
    pub fn step_text(&self, index: usize) -> String {
        let Some(step) = self.steps().get(index) else { return String::new() };
        let mut sentences = vec![left_text(step, self.has_one_board())];
        sentences.extend(step.verdict.as_ref().map(verdict_text));
        sentences.extend(self.chances(index));
        sentences.extend(self.wasted(index));
        sentences.extend(step.verdict.iter().map(|it| score_text("Skill", it.skill, skill_grade)));
        sentences.push(luck_text(step.luck));
        sentences.join(" ")
    }

    /// All of it, as lines of text.
    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        for (index, step) in self.steps().iter().enumerate() {
            lines.push(self.step_text(index));
            for on in &step.boards {
                let (indent, title) = match self.has_one_board() {
                    true => ("  ", None),
                    false => ("    ", Some(format!("  Board {}", on.board + 1))),
                };
                let about: Vec<String> = board_lines(step, on);
                lines.extend(title.filter(|_| !about.is_empty()));
                lines.extend(about.iter().map(|line| format!("{indent}{line}")));
            }
            lines.push(String::new());
        }
        if let Some(scores) = self.scores() {
            let skill = score_text("Skill", scores.skill, skill_grade);
            lines.push(format!("This round: {skill} {}", luck_text(scores.luck)));
        }
        let own = ("You", Some(self.own_game()));
        for (who, boards) in [own, ("The coach", self.coachs_game())] {
            let Some(boards) = boards else { continue };
            let longest = boards.iter().copied().max_by_key(|rows| rows.len()).unwrap_or_default();
            let guesses: String = longest.iter().map(|row| format!(" {}", row.word)).collect();
            lines.push(format!("{who}:{guesses} ({})", game_text(&boards)));
        }
        lines.extend(trend_text(&self.history().0));
        lines.join("\n")
    }
}

fn board_lines(step: &Step, on: &BoardStep) -> Vec<String> {
    let coach = step.verdict.iter().filter_map(|verdict| verdict.coach.as_ref());
    let guesses = [&step.guess].into_iter().chain(coach.map(|coach| &coach.guess));
    let split = guesses.filter(|_| on.before() > 1).flat_map(|guess| split_lines(on, guess));
    let left = (on.left.count > 0).then(|| format!("Left: {}", list_text(&on.left, usize::MAX)));
    split.chain(left).collect()
}

fn split_lines(on: &BoardStep, guess: &Word) -> Vec<String> {
    let groups = on.groups(guess);
    let line = |group: &WordGroup| {
        let row = Row { word: guess.clone(), marks: group.marks.clone() };
        format!("  {} {}", row.pattern(), list_text(group, usize::MAX))
    };
    let listed = groups.iter().filter(|_| on.before() <= GROUPS_LISTED_MOST).map(line);
    [format!("{guess}: {}", groups_text(&groups))].into_iter().chain(listed).collect()
}
