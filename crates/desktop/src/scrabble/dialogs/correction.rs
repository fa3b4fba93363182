//! Correcting an earlier turn.

use egui::Context;
use parlour_games::scrabble::Line;
use parlour_host::scrabble::Table;

use crate::kit::{Answer, Dialog, DropDown, TextField, labelled, text};

/// A correction that is being made.
#[derive(Debug)]
pub(in crate::scrabble) struct Correction {
    /// The [`Line::source`] of the turn.
    pub(in crate::scrabble) source: usize,
    pub(in crate::scrabble) entry: String,
    pub(in crate::scrabble) problem: Option<String>,
}

impl Correction {
    pub(in crate::scrabble) fn new(source: usize) -> Self {
        Self { source, entry: String::new(), problem: None }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, table: &Table) -> Option<Answer> {
        let turns: Vec<_> =
            table.entries().map(|line| (line.source, describe(table, line))).collect();
        Dialog::new("Correct a turn").confirm("Correct it").cancel("Cancel").show(ctx, |ui| {
            labelled(ui, "Which turn?", |ui| {
                DropDown::new("Turn to correct").show(ui, &mut self.source, &turns)
            });
            let has_board = table.game().board().is_some();
            let hint =
                if has_board { "A score, or a word such as 8D WINDY" } else { "The right score" };
            let field = TextField::new("Corrected entry", &mut self.entry).hint(hint).autofocus();
            if labelled(ui, "What should it have been?", |ui| field.show(ui)).response.changed() {
                self.problem = None;
            }
            match &self.problem {
                Some(problem) => text::problem(ui, problem),
                None => text::caption(
                    ui,
                    "Later turns are kept, and a penalty that rested on this one follows it.",
                ),
            };
        })
    }
}

fn describe(table: &Table, line: &Line) -> String {
    let own = table.game().column(line.seat).filter(|earlier| earlier.is_turn());
    let number = own.take_while(|earlier| earlier.source < line.source).count() + 1;
    let what = match line.play() {
        Some(play) if play.word.is_none() => line.points.to_string(),
        Some(_) => format!("{}, {}", line.deed, line.points),
        None => line.deed.to_string(),
    };
    format!("Turn {number}, {}: {what}", table.round().name(line.seat))
}
