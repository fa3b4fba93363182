//! How the current player is doing in each of the games.

use egui::{Context, Ui};
use parlour_games::{GameKind, PlayerName};
use parlour_play::{Host, counted};

use super::home;
use crate::frame::Listing;
use crate::games::GAMES;
use crate::kit::{Dialog, ListRow, icons, text};
use crate::theme::{Theme, size, space};

/// A player's ranked rounds of one game, in all of its score tables.
struct Line {
    listing: &'static Listing,
    played: u32,
    won: u32,
    best_streak: u32,
    best: Option<String>,
    /// Whether they have any round of it, ranked or not.
    has_history: bool,
}

pub(super) struct PlayerPage {
    lines: Vec<Line>,
}

impl PlayerPage {
    pub(super) fn read(host: &Host) -> Self {
        let player = host.known_player().map(|player| player.id);
        let line = |&listing: &&'static Listing| {
            let game = listing.kind;
            let tables = host.score_tables(game);
            let tally = |table: &String| Some(host.tally(game, table, player?));
            let tallies: Vec<_> = tables.iter().filter_map(tally).collect();
            // In these two the best is the number of wins, which the line has already.
            let has_best = !matches!(game, GameKind::Hangman | GameKind::Wordle);
            Line {
                listing,
                has_history: player.is_some_and(|player| host.has_played(game, player)),
                played: tallies.iter().map(|tally| tally.played).sum(),
                won: tallies.iter().map(|tally| tally.won()).sum(),
                best_streak: tallies.iter().map(|tally| tally.best_streak).max().unwrap_or(0),
                best: player.filter(|_| has_best).and_then(|player| home::best(host, game, player)),
            }
        };
        Self { lines: GAMES.iter().map(line).collect() }
    }

    /// Shows it, and answers with the game whose history is wanted, or with none as it closes.
    pub(super) fn show(
        &self,
        ctx: &Context,
        name: &PlayerName,
    ) -> Option<Option<&'static Listing>> {
        let mut picked = None;
        let dialog = Dialog::new("My Page").width(size::PAGE).cancel("Close");
        let answer = dialog.show(ctx, |ui| {
            let played: u32 = self.lines.iter().map(|line| line.played).sum();
            let won: u32 = self.lines.iter().map(|line| line.won).sum();
            let summary = match played {
                0 => format!("{name} has no scores yet."),
                _ => format!("{name} has won {won} of {}.", counted(played as usize, "round")),
            };
            text::strong(ui, &summary);
            ui.spacing_mut().item_spacing.y = space::XS;
            for (place, line) in self.lines.iter().enumerate() {
                if line.clicked(ui, place == 0) {
                    picked = Some(line.listing);
                }
            }
            text::caption(
                ui,
                "Pick a game to see its history. Practice, such as a round with a hint, is not \
                 counted here.",
            );
        });
        picked.map(Some).or(answer.map(|_| None))
    }
}

impl Line {
    fn clicked(&self, ui: &mut Ui, is_first: bool) -> bool {
        let Self { listing, played, won, best_streak, best, has_history } = self;
        let colours = Theme::of(ui).colours;
        let detail = match (played, best_streak) {
            (0, _) if *has_history => "Played, but no score yet".to_owned(),
            (0, _) => "Not played yet".to_owned(),
            (_, 0 | 1) => format!("Won {won} of {played}"),
            _ => format!("Won {won} of {played} · Longest streak {best_streak}"),
        };
        let (icon, colour) = match won {
            0 => (icons::CIRCLE_DASHED, colours.ink_soft),
            _ => (icons::TROPHY, colours.good),
        };
        let (title, aside) = (listing.kind.title(), best.as_deref().unwrap_or_default());
        ListRow { icon, colour, title, detail: &detail, aside }.clicked(ui, is_first)
    }
}
