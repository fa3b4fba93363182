//! Each player's games, wins, streaks and chart of guesses.

use egui::{Align2, Context, Sense, Ui, vec2};
use parlour_games::ranking::Tally;
use parlour_games::wordle::GUESSES;
use parlour_games::{GameKind, Outcome, PlayerId};
use parlour_host::Host;
use parlour_host::wordle::Table;

use crate::kit::chart::{self, Bar};
use crate::kit::{self, Dialog, DropDown, access, icons, paint, text};
use crate::theme::{Theme, font, size, space};
use crate::wordle::scores;

const FIGURE_HEIGHT: f32 = 68.0;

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
        let dialog = Dialog::new("Wordle statistics").width(size::PAGE).confirm("Close");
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
            if self.tally.played == 0 {
                let encouragement = "Every ranked round counts here. Practice rounds do not.";
                return kit::empty_state(ui, icons::CHART_BAR, "No games yet", encouragement);
            }
            ui.add_space(space::XS);
            figures(ui, &self.tally);
            ui.add_space(space::XS);
            text::strong(ui, "Wins by number of guesses");
            let latest = self.latest.as_ref().filter(|(subject, _)| *subject == self.read);
            chart::bars(ui, &bars(&self.tally, latest.map(|&(_, guesses)| guesses)));
        });
        if self.read != self.chosen {
            ctx.request_repaint();
        }
        answer.is_none()
    }
}

fn figures(ui: &mut Ui, tally: &Tally) {
    let colours = Theme::of(ui).colours;
    // Rounded down, so that 100% means no loss at all.
    let share = 100 * u64::from(tally.won()) / u64::from(tally.played);
    let figures = [
        ("Played".to_owned(), tally.played.to_string()),
        (format!("Won ({share}%)"), tally.won().to_string()),
        ("Streak".to_owned(), tally.streak.to_string()),
        ("Longest streak".to_owned(), tally.best_streak.to_string()),
        (
            "Mean guesses".to_owned(),
            tally.mean().map_or("–".to_owned(), |mean| format!("{mean:.2}")),
        ),
    ];
    ui.horizontal(|ui| {
        let gaps = ui.spacing().item_spacing.x * (figures.len() - 1) as f32;
        let extent =
            vec2(((ui.available_width() - gaps) / figures.len() as f32).floor(), FIGURE_HEIGHT);
        for (caption, figure) in figures {
            let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
            access::name_label(&response, &format!("{caption}: {figure}"));
            let (painter, inside) = (ui.painter(), rect.shrink(space::XS));
            painter.rect_filled(rect, size::RADIUS, colours.sunken);
            let (large, small) = (font::bold(font::TITLE), font::regular(font::SMALL));
            paint::fitted(painter, inside, Align2::CENTER_TOP, &figure, large, colours.ink);
            paint::fitted(
                painter,
                inside,
                Align2::CENTER_BOTTOM,
                &caption,
                small,
                colours.ink_soft,
            );
        }
    });
}

fn bars(tally: &Tally, latest: Option<usize>) -> Vec<Bar> {
    let bar = |guesses: usize| Bar {
        label: format!("In {guesses}"),
        count: tally.wins_by_figure.get(&(guesses as i64)).copied().unwrap_or(0),
        marked: latest == Some(guesses),
    };
    (1..=GUESSES).map(bar).collect()
}
