//! One guess in full: the verdict, the groups that it and the coach's guess make, and the words left.

use std::sync::Arc;

use egui::{Context, Ui, vec2};
use parlour_games::Word;
use parlour_games::wordle::{Row, Variant};
use parlour_play::wordle::coach::{
    BoardStep, Review, Step, WordGroup, left_text, list_text, verdict_text, words_text,
};

use super::groups::Split;
use super::parts::{self, TILE, TILE_GAP};
use super::score::Score;
use crate::kit::{Answer, Button, Dialog, Shape, icons, layout, text};
use crate::theme::{Theme, font, size, space};

/// A long list of words is read out in parts of this many.
const WORDS_IN_A_PART: usize = 60;

#[derive(Clone)]
pub(super) struct Details {
    index: usize,
    board: usize,
    shows_all: bool,
    /// The groups that have been worked out, by board and guess.
    known: Vec<(usize, Word, Arc<[WordGroup]>)>,
}

impl Details {
    /// Of the guess at `index`.
    pub(super) fn of(index: usize) -> Self {
        Self { index, board: 0, shows_all: false, known: Vec::new() }
    }

    /// Returns the details to show next, if the reader has not gone back.
    pub(super) fn show(mut self, ctx: &Context, review: &Review) -> Option<Self> {
        let (step, next) = (review.steps().get(self.index)?, self.index + 1);
        let title = format!("Guess {next}: {}", step.guess);
        let dialog = Dialog::new(&title).width(super::WIDTH).cancel("Back");
        let dialog = if next < review.steps().len() { dialog.other("Next guess") } else { dialog };
        match dialog.show(ctx, |ui| self.body(ui, review, step)) {
            None => Some(self),
            Some(Answer::Other) => Some(Self { board: self.board, ..Self::of(next) }),
            Some(Answer::Cancel | Answer::Confirm) => None,
        }
    }

    fn body(&mut self, ui: &mut Ui, review: &Review, step: &Step) {
        let chosen = step.boards.iter().find(|on| on.board == self.board);
        let Some(on) = chosen.or(step.boards.first()) else { return };
        self.board = on.board;
        parts::choose_board(ui, &mut self.board, step.boards.iter().map(|on| on.board));
        head(ui, step, on);

        let mut sentences = vec![left_text(step, review.has_one_board())];
        sentences.extend(step.verdict.as_ref().map(verdict_text));
        sentences.extend(review.chances(self.index));
        parts::paragraph(ui, &sentences.join(" "));
        for waste in review.wasted(self.index) {
            let (marked, ink) = (format!("{} {waste}", icons::WARNING), Theme::of(ui).colours.bad);
            parts::styled(ui, &marked, &waste, font::regular(font::BODY), ink);
        }
        // A long list would push the groups out of sight.
        if (1..=WORDS_IN_A_PART).contains(&on.left.count) {
            words_left(ui, &on.left);
        }
        if on.before() > 1 {
            self.splits(ui, review, step, on);
        }
        if on.left.count > WORDS_IN_A_PART {
            words_left(ui, &on.left);
        }
    }

    fn splits(&mut self, ui: &mut Ui, review: &Review, step: &Step, on: &BoardStep) {
        ui.add_space(space::XS);
        text::subheading(ui, &format!("How the {} split", words_text(on.before())));
        parts::small_print(
            ui,
            "Words that would give the same colours make a group. Small groups tell you more.",
        );
        let own = Split {
            title: format!("Your {}", step.guess),
            groups: self.groups(on, &step.guess),
            earned: Some(on.row.marks.clone()),
        };
        let coach = step.verdict.as_ref().and_then(|verdict| verdict.coach.as_ref()).map(|coach| {
            let game = review.position();
            let row = Row::marked(coach.guess.clone(), game.boards()[on.board].answer());
            Split {
                title: format!("The coach's {}", coach.guess),
                groups: self.groups(on, &coach.guess),
                // The evasive word would have gone elsewhere.
                earned: (game.variant() != Variant::Evasive).then_some(row.marks),
            }
        });
        let both: Vec<&Split> = [&own].into_iter().chain(&coach).collect();
        if both.iter().any(|split| split.is_long()) {
            let label = if self.shows_all { "Show fewer groups" } else { "Show every group" };
            self.shows_all ^= Button::new(label).clicked(ui);
        }
        let show = |ui: &mut Ui, split: &Split| split.show(ui, &both, self.shows_all);
        match &coach {
            Some(coach) => {
                let half = ui.available_width() / 2.0 - space::S;
                layout::beside(ui, half, |ui| show(ui, &own), |ui| show(ui, coach));
            }
            None => show(ui, &own),
        }
    }

    fn groups(&mut self, on: &BoardStep, guess: &Word) -> Arc<[WordGroup]> {
        let found = self.known.iter().find(|(board, word, _)| (*board, word) == (on.board, guess));
        if let Some((.., groups)) = found {
            return Arc::clone(groups);
        }
        let groups: Arc<[WordGroup]> = on.groups(guess).into();
        self.known.push((on.board, guess.clone(), Arc::clone(&groups)));
        groups
    }
}

/// The tiles, with the skill and luck beside them or under them.
fn head(ui: &mut Ui, step: &Step, on: &BoardStep) {
    let is_upright = Shape::of(ui) == Shape::Upright;
    let height = size::CONTROL + if is_upright { TILE } else { 0.0 };
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let (tiles, meters) = if is_upright {
        room.split_top_bottom_at_y(room.top() + TILE)
    } else {
        let width =
            (step.guess.len() as f32 * (TILE + TILE_GAP)).min(room.width() / 2.0 - space::XL);
        (room.with_max_x(room.left() + width), room.with_min_x(room.left() + width + space::XL))
    };
    parts::paint_tiles(ui, tiles, &parts::marked(&on.row));
    let both = [Score::skill(step.verdict.as_ref().map(|it| it.skill)), Score::luck(step.luck)];
    for (score, rect) in both.into_iter().zip(layout::grid(meters, 2, 2, space::L)) {
        score.show_large(ui, rect, "for this guess");
    }
}

fn words_left(ui: &mut Ui, left: &WordGroup) {
    ui.add_space(space::XS);
    text::subheading(ui, &format!("{} left", words_text(left.count)));
    let unnamed = left.count - left.words.len();
    let part =
        |words: &[Word], count| WordGroup { marks: Vec::new(), count, words: words.to_vec() };
    let named = left.words.chunks(WORDS_IN_A_PART).map(|words| part(words, words.len()));
    for part in named.chain((unnamed > 0).then(|| part(&[], unnamed))) {
        parts::paragraph(ui, &list_text(&part, usize::MAX));
    }
}
