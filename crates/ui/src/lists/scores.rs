//! A word list's score tables.

use egui::Context;
use parlour_games::GameKind;
use parlour_games::ranking::ScoreTable;
use parlour_play::Host;
use parlour_play::lists::{ListSummary, list_table};

use super::is_narrow;
use crate::kit::{self, Answer, Dialog, DropDown};
use crate::theme::size;

/// A list that judges Scrabble has no table there.
const GAMES: [GameKind; 3] = [GameKind::TimedHangman, GameKind::Hangman, GameKind::Wordle];

pub(super) struct ListScores {
    title: String,
    tables: [ScoreTable; GAMES.len()],
    shown: usize,
}

impl ListScores {
    /// It opens at the table of `game`, or else at the first that has a result.
    pub(super) fn of(host: &Host, list: &ListSummary, game: Option<GameKind>) -> Self {
        let tables = GAMES.map(|game| host.score_table(game, &list_table(list.id)));
        let played = tables.iter().position(|table| !table.rows.is_empty());
        let shown = GAMES.iter().position(|&it| Some(it) == game).or(played).unwrap_or(0);
        Self { title: format!("Scores for {}", list.name), tables, shown }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let games: Vec<_> = GAMES.map(GameKind::title).into_iter().enumerate().collect();
        Dialog::new(&self.title).width(size::PAGE).cancel("Back").show(ctx, |ui| {
            if is_narrow(ui) {
                DropDown::new("Game").show(ui, &mut self.shown, &games);
            } else {
                kit::tabs(ui, &mut self.shown, &games);
            }
            kit::score_table(ui, &self.tables[self.shown], None);
        })
    }
}
