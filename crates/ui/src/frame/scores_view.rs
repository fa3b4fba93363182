//! The Score Table window, with the player's own statistics.

use egui::{Context, Vec2, vec2};

use super::command::Command;
use super::controller::Chart;
use super::scores::Scores;
use crate::kit::{Dialog, DropDown, Window, record, score_table, tabs, text};

const SIZE: Vec2 = vec2(560.0, 600.0);
/// Both pages are at least this tall, so the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 404.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Ranking,
    Statistics,
}

pub(super) struct ScoresWindow {
    pub(super) scores: Scores,
    page: Page,
}

impl ScoresWindow {
    pub(super) fn new(scores: Scores) -> Self {
        Self { scores, page: Page::Ranking }
    }

    /// Draws the window, and says whether it stays open. The player may choose another table.
    pub(super) fn show(&mut self, ctx: &Context, chart: Option<Chart>) -> bool {
        let Scores { tables, table, ranking, own } = &mut self.scores;
        Window::new(Command::Scores.label(), SIZE).show(ctx, |ui| {
            ui.set_min_height(PAGE_HEIGHT.min(Dialog::body_height(ui)));
            let statistics = chart.zip(own.as_ref());
            if statistics.is_some() {
                let pages = [(Page::Ranking, "Scores"), (Page::Statistics, "Statistics")];
                tabs(ui, &mut self.page, &pages);
            }
            if tables.len() > 1 {
                DropDown::new("Table").show(ui, table, tables);
            }
            match statistics.filter(|_| self.page == Page::Statistics) {
                Some((chart, (player, tally))) => {
                    let (title, bars) = chart(tally);
                    text::subheading(ui, player.name.as_str());
                    record(ui, tally, None, title, &bars);
                }
                None => score_table(ui, ranking, own.as_ref().map(|(player, _)| player.id)),
            }
        })
    }
}
