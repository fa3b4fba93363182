//! The leader board: the top totals, and each person's wins.

use egui::Ui;
use parlour_games::ranking::ScoreTable;
use parlour_games::scrabble::Level;
use parlour_games::{GameKind, PlayerId};
use parlour_play::Host;
use parlour_play::scrabble::wins_table;

use super::with_buttons;
use crate::kit::{Button, DropDown, card, icons, layout, score_table, text};
use crate::scrabble::intent::Navigation;
use crate::theme::{Theme, size};

const WIDTH: f32 = 900.0;
/// The least width at which the two tables stand side by side, and the first one's share of it.
const ABREAST: f32 = 740.0;
const TOTALS_SHARE: f32 = 0.52;

/// One table's two rankings.
pub(in crate::scrabble) struct Leaders {
    /// The level whose table it is, or none for games between people.
    level: Option<Level>,
    /// The tables to choose from, with their titles.
    tables: Vec<(Option<Level>, String)>,
    totals: ScoreTable,
    wins: ScoreTable,
}

impl Leaders {
    pub(in crate::scrabble) fn read(host: &Host, level: Option<Level>) -> Self {
        let (table, played) = (level.map_or("", Level::key), host.score_tables(GameKind::Scrabble));
        let is_listed = |it: &Level| Some(*it) == level || played.iter().any(|key| key == it.key());
        let levels = Level::ALL.into_iter().filter(is_listed);
        let levels = levels.map(|level| (Some(level), format!("Against {level}")));
        Self {
            level,
            tables: [(None, "Between people".to_owned())].into_iter().chain(levels).collect(),
            totals: host.score_table(GameKind::Scrabble, table),
            wins: wins_table(host, table),
        }
    }

    /// `winner` is marked, and `has_results` says whether there are results to go back to.
    pub(in crate::scrabble) fn show(
        &self,
        ui: &mut Ui,
        winner: Option<PlayerId>,
        has_results: bool,
    ) -> Option<Navigation> {
        let is_plain = self.wins.rows.is_empty() && self.tables.len() == 1;
        let body = |ui: &mut Ui| {
            let totals = |ui: &mut Ui| {
                card(ui, |ui| {
                    text::heading(ui, "Leader Board");
                    score_table(ui, &self.totals, winner);
                });
            };
            let wins = |ui: &mut Ui| {
                if !self.wins.rows.is_empty() {
                    card(ui, |ui| {
                        text::heading(ui, "Wins");
                        score_table(ui, &self.wins, winner);
                    });
                }
            };
            if ui.available_width() < ABREAST {
                let chosen = self.choose(ui);
                totals(ui);
                wins(ui);
                return chosen;
            }
            let beside = |ui: &mut Ui| (self.choose(ui), wins(ui)).0;
            layout::beside(ui, ui.available_width() * TOTALS_SHARE, totals, beside).1
        };
        with_buttons(ui, "leaders", if is_plain { size::PAGE } else { WIDTH }, body, |ui| {
            let back = has_results && Button::new("Results").icon(icons::ARROW_LEFT).clicked(ui);
            let start = Button::new("Return To Start").painted(Theme::of(ui).colours.brass);
            let start = start.autofocus().clicked(ui).then_some(Navigation::Start);
            start.or(back.then_some(Navigation::Results))
        })
    }

    fn choose(&self, ui: &mut Ui) -> Option<Navigation> {
        let mut level = self.level;
        let is_changed =
            self.tables.len() > 1 && DropDown::new("Table").show(ui, &mut level, &self.tables);
        is_changed.then_some(Navigation::Table(level))
    }
}
