//! The Score Table window, with the player's own statistics.

use egui::{Context, Ui, Vec2, vec2};
use parlour_games::ranking::{ScoreTable, Tally};
use parlour_games::{GameKind, Player};
use parlour_host::Host;

use crate::kit::chart::Bar;
use crate::kit::{DropDown, Window, record, score_table, tabs, text};

const SIZE: Vec2 = vec2(560.0, 600.0);
/// Both pages are at least this tall, so the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 404.0;
/// The chart of chances spared ends with a bar for this many or more.
const MOST_SPARED: i64 = 6;
/// The chart of points has a bar for each band of this many, and one for the rest.
const POINTS_BAND: (i64, i64) = (100, 6);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Ranking,
    Statistics,
}

/// What the open window shows. It is read from the host when it opens and when a round ends.
pub(super) struct Scores {
    game: GameKind,
    player: Player,
    page: Page,
    /// The name of the table shown, and each table's name with its title.
    table: String,
    tables: Vec<(String, String)>,
    ranking: ScoreTable,
    tally: Tally,
}

impl Scores {
    pub(super) fn read(host: &Host, game: GameKind, table: &str, player: &Player) -> Self {
        let mut names = host.score_tables(game);
        names.extend([String::new(), table.to_owned()]);
        names.sort();
        names.dedup();
        let titles = crate::packs::names_of(host, game, &names).into_iter();
        let titles = titles.map(|name| name.unwrap_or_else(|| "Built-in packs".to_owned()));
        Self {
            game,
            player: player.clone(),
            page: Page::Ranking,
            table: table.to_owned(),
            tables: names.into_iter().zip(titles).collect(),
            ranking: host.score_table(game, table),
            tally: host.tally(game, table, player.id),
        }
    }

    pub(super) fn refresh(&mut self, host: &Host, player: &Player) {
        *self = Self { page: self.page, ..Self::read(host, self.game, &self.table, player) };
    }

    /// Draws the window, and says whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, host: &Host) -> bool {
        Window::new("Score Table", SIZE).show(ctx, |ui| {
            ui.set_min_height(PAGE_HEIGHT);
            let pages = [(Page::Ranking, "Ranking"), (Page::Statistics, "My statistics")];
            tabs(ui, &mut self.page, &pages);
            if self.tables.len() > 1
                && DropDown::new("Pack").show(ui, &mut self.table, &self.tables)
            {
                self.refresh(host, &self.player.clone());
            }
            match self.page {
                Page::Ranking => score_table(ui, &self.ranking, Some(self.player.id)),
                Page::Statistics => self.statistics(ui),
            }
        })
    }

    fn statistics(&self, ui: &mut Ui) {
        let tally = &self.tally;
        let (title, bars) = match self.game {
            GameKind::TimedHangman => ("Wins by points", bars(tally, POINTS_BAND.0, POINTS_BAND.1)),
            _ => ("Wins by chances spared", bars(tally, 1, MOST_SPARED)),
        };
        text::subheading(ui, self.player.name.as_str());
        record(ui, tally, None, title, &bars);
    }
}

/// Wins in `count` bands of figures, each `width` wide. The first and the last are open-ended.
fn bars(tally: &Tally, width: i64, count: i64) -> Vec<Bar> {
    let bar = |band: i64| {
        let wins = tally.wins_by_figure.iter();
        let wins = wins.filter(|&(figure, _)| (figure / width).clamp(1, count) == band);
        let label = match band * width {
            least if band == count => format!("{least}+"),
            only if width == 1 => only.to_string(),
            least if band == 1 => format!("<{}", least + width),
            least => format!("{least}s"),
        };
        Bar { label, count: wins.map(|(_, wins)| wins).sum(), marked: false }
    };
    (1..=count).map(bar).collect()
}
