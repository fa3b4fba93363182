//! Each player's games, wins, streaks and chart of guesses.

use egui::Context;
use parlour_games::PlayerId;
use parlour_games::ranking::Tally;
use parlour_games::wordle::Variant;
use parlour_play::wordle::BuiltInTable;

use super::intent::Intent;
use crate::kit::chart::Bar;
use crate::kit::{self, Dialog, DropDown, layout, text};
use crate::theme::{size, space};

/// Stands among the tables for a player's record at the daily word.
pub(super) const DAILY: &str = "daily";

/// One player's record in one score table, among those that can be chosen.
pub(super) struct Statistics {
    pub(super) players: Vec<(PlayerId, String)>,
    pub(super) tables: Vec<(String, String)>,
    pub(super) player: PlayerId,
    pub(super) table: String,
    pub(super) tally: Tally,
    /// The guesses of the round on the board, if it is a ranked win of this record.
    pub(super) latest: Option<usize>,
}

impl Statistics {
    pub(super) fn show(&self, ctx: &Context) -> Option<Intent> {
        let (mut player, mut table) = (self.player, self.table.clone());
        let dialog = Dialog::new("Statistics").width(size::PAGE).confirm("Close");
        let answer = dialog.show(ctx, |ui| {
            layout::beside(
                ui,
                ui.available_width() / 2.0 - space::S,
                |ui| DropDown::new("Player").show(ui, &mut player, &self.players),
                |ui| DropDown::new("Words").show(ui, &mut table, &self.tables),
            );
            let variant =
                BuiltInTable::named(&self.table).map_or(Variant::Classic, |it| it.variant);
            let bars = bars(&self.tally, variant, self.latest);
            let mean = self.tally.mean().map_or("–".to_owned(), |mean| format!("{mean:.2}"));
            let mean = Some(("Average guesses", mean));
            kit::record(ui, &self.tally, mean, "Wins by number of guesses", &bars);
            if self.table == DAILY {
                text::caption(
                    ui,
                    "A streak is days in a row. Catching up later does not add to it.",
                );
            }
        });
        let is_changed = (player, &table) != (self.player, &self.table);
        answer
            .map(|_| Intent::ClosePanel)
            .or(is_changed.then_some(Intent::Statistics(Some((player, table)))))
    }
}

fn bars(tally: &Tally, variant: Variant, latest: Option<usize>) -> Vec<Bar> {
    let bar = |guesses: usize| Bar {
        label: format!("In {guesses}"),
        count: tally.wins_by_figure.get(&(guesses as i64)).copied().unwrap_or(0),
        marked: latest == Some(guesses),
    };
    (variant.boards()..=variant.guesses()).map(bar).collect()
}
