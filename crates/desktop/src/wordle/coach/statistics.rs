//! Each player's games, wins, streaks and chart of guesses.

use egui::Context;
use parlour_games::ranking::Tally;
use parlour_games::wordle::GUESSES;
use parlour_games::{GameKind, Outcome, PlayerId};
use parlour_host::Host;
use parlour_host::wordle::Table;

use crate::kit::chart::Bar;
use crate::kit::{self, Dialog, DropDown};
use crate::theme::size;
use crate::wordle::scores;

/// Whose record, and in which score table.
#[derive(Clone, PartialEq)]
struct Subject {
    player: PlayerId,
    table: String,
}

pub(super) struct Statistics {
    players: Vec<(PlayerId, String)>,
    tables: Vec<(String, String)>,
    chosen: Subject,
    /// Whose record `tally` is.
    read: Subject,
    tally: Tally,
    /// The round on the board and its guesses, if it is a ranked win.
    latest: Option<(Subject, usize)>,
}

impl Statistics {
    /// Opens at the table that the round on the board counts for.
    pub(super) fn new(host: &Host, table: &Table, player: PlayerId) -> Self {
        let round = table.session().round();
        let chosen = Subject { player, table: round.header().table.clone() };
        let counts = matches!(round.outcome(), Some(Outcome::Won(_))) && round.practice().is_none();
        Self {
            players: host.players().into_iter().map(|one| (one.id, one.name.to_string())).collect(),
            tables: scores::tables(host, &chosen.table),
            tally: host.tally(GameKind::Wordle, &chosen.table, player),
            latest: counts.then(|| (chosen.clone(), table.position().rows().len())),
            read: chosen.clone(),
            chosen,
        }
    }

    /// Reads the record that has been chosen, if that has changed.
    pub(super) fn follow(&mut self, host: &Host) {
        if self.read != self.chosen {
            self.read = self.chosen.clone();
            self.tally = host.tally(GameKind::Wordle, &self.read.table, self.read.player);
        }
    }

    /// Shows the dialog, and says whether it is to stay open.
    pub(super) fn show(&mut self, ctx: &Context) -> bool {
        let dialog = Dialog::new("Statistics").width(size::PAGE).confirm("Close");
        let answer = dialog.show(ctx, |ui| {
            ui.horizontal(|ui| {
                let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
                DropDown::new("Player").width(width).show(
                    ui,
                    &mut self.chosen.player,
                    &self.players,
                );
                DropDown::new("Words").width(width).show(ui, &mut self.chosen.table, &self.tables);
            });
            let latest = self.latest.as_ref().filter(|(subject, _)| *subject == self.read);
            let bars = bars(&self.tally, latest.map(|&(_, guesses)| guesses));
            let mean = self.tally.mean().map_or("–".to_owned(), |mean| format!("{mean:.2}"));
            let mean = Some(("Mean guesses", mean));
            kit::record(ui, &self.tally, mean, "Wins by number of guesses", &bars);
        });
        if self.read != self.chosen {
            ctx.request_repaint();
        }
        answer.is_none()
    }
}

fn bars(tally: &Tally, latest: Option<usize>) -> Vec<Bar> {
    let bar = |guesses: usize| Bar {
        label: format!("In {guesses}"),
        count: tally.wins_by_figure.get(&(guesses as i64)).copied().unwrap_or(0),
        marked: latest == Some(guesses),
    };
    (1..=GUESSES).map(bar).collect()
}
