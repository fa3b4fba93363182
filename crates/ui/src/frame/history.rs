//! Carries out what the player asks of a game's history.

use parlour_play::wordle::Squares;
use parlour_play::{Action, HistoryQuery};

use super::controller::{Controller, Next};
use super::files::FileAction;
use super::history_view::{History, Intent};
use super::screen::Frame;
use crate::context::Cx;

impl<C: Controller> Frame<C> {
    /// A game for several lists everyone's rounds, unless the player's `own` are asked for.
    pub(super) fn open_history(&mut self, cx: &mut Cx<'_>, own: bool) {
        let player = (own || self.listing.solo).then(|| cx.host.current_player().id);
        (self.shows_options, self.scores) = (false, None);
        self.read_history(cx, HistoryQuery { game: self.game.game(), player, page: 0 });
    }

    fn read_history(&mut self, cx: &Cx<'_>, query: HistoryQuery) {
        let squares = if cx.theme.high_contrast { Squares::HighContrast } else { Squares::Usual };
        let players = if self.listing.solo { Vec::new() } else { cx.host.players() };
        let page = cx.host.history(query, squares);
        self.history = Some(History { query, page, players, chosen: None, can_review: C::REVIEWS });
    }

    pub(super) fn show_history(&mut self, cx: &mut Cx<'_>) {
        let is_hidden = self.chooser.is_some() || self.game.question().is_some() || cx.covered;
        let Some(history) = self.history.as_mut().filter(|_| !is_hidden) else { return };
        let Some(intent) = history.show(cx.egui) else { return };
        match intent {
            Intent::Close => self.history = None,
            Intent::List(query) => self.read_history(cx, query),
            Intent::Choose(chosen) => history.chosen = chosen,
            Intent::AllGames => {
                self.history = None;
                cx.show_player_page();
            }
            Intent::Open(round) => self.follow(cx, Next::Act(Action::Reopen(round))),
            Intent::Review(round) => {
                self.follow(cx, Next::Act(Action::Reopen(round)));
                if self.game.session().is_some_and(|it| it.round().header().id == round) {
                    let next = self.controller.review(cx, &self.game);
                    self.follow(cx, next);
                }
            }
            Intent::PlayAgain(round) => self.follow(cx, Next::Act(Action::Replay(round))),
            Intent::Copy(result) => {
                cx.egui.copy_text(result);
                cx.toast("The result is copied.");
            }
            Intent::Save(round) => self.choose_file(FileAction::SavePast(round)),
        }
        cx.egui.request_repaint();
    }
}
