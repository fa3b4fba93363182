//! What a player can ask for during a game, and what comes of it.

use parlour_games::GameKind;
use parlour_games::connect_four::{Column, ConnectFour, Moves};
use parlour_sound::Effect;

use super::set_up::SetUp;
use super::{Game, SETTLE, verdict};
use crate::connect_four::files::Filing;
use crate::kit::focus;
use crate::shell::Cx;

/// A page or a chooser that the player leaves the board for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::connect_four) enum Exit {
    Menu,
    HighScores,
    Themes,
    Settings,
    File(Filing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// A column is clicked, which may be the second half of a double click.
    Click(Column),
    /// A column is chosen by a key, which no motion may swallow.
    Type(Column),
    Pause(bool),
    Undo,
    Redo,
    Hint,
    Forecasts(bool),
    NewGame,
    /// Reviews the board with this many discs on it.
    Review(usize),
    EndReview,
    TryAgain(usize),
    Copy,
    /// Opens the dialog for a position, with what was pasted in it.
    AskForPosition(Option<String>),
    CancelPosition,
    SetUp(Moves),
    Leave(Exit),
}

impl Game {
    /// Asks first where a round would be replaced or made practice.
    pub(super) fn act(&mut self, cx: &mut Cx<'_>, intent: Intent) -> Option<Exit> {
        let session = self.table.session();
        let ranked = session.round().practice().is_none() && !session.is_over();
        if matches!(intent, Intent::SetUp(_) | Intent::CancelPosition) {
            self.set_up = None;
        }
        let allowed = match &intent {
            Intent::Leave(exit) => {
                self.paused &= matches!(exit, Exit::File(_));
                return Some(*exit);
            }
            Intent::Undo => self.asking.practice(ranked, "Taking a move back", intent),
            Intent::Hint => self.asking.practice(ranked, "A hint", intent),
            Intent::Forecasts(true) => {
                self.asking.practice(ranked, "Showing the forecasts", intent)
            }
            Intent::SetUp(moves) if moves.board().is_over() => Some(intent),
            Intent::NewGame | Intent::SetUp(_) | Intent::TryAgain(_) => {
                let players = self.table.lineup().players();
                let replacing = cx.host.replacing::<ConnectFour>(GameKind::ConnectFour, players);
                self.asking.replace(replacing, intent)
            }
            _ => Some(intent),
        };
        self.carry_out(cx, allowed?);
        None
    }

    pub(super) fn carry_out(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        let (table, host) = (&mut self.table, &mut cx.host);
        let changed = match intent {
            Intent::Undo => table.undo(host).map(|()| Some("Taken back.")),
            Intent::Redo => table.redo(host).map(|()| Some("Played again.")),
            Intent::Hint => {
                self.hint_owed = true;
                table.ask_for_hint(host).map(|()| None)
            }
            Intent::Forecasts(show) => table.show_forecasts(host, show).map(|()| {
                cx.announce(if show { "Each column has its forecast." } else { "No forecasts." });
                None
            }),
            Intent::NewGame => {
                table.next_game(host);
                Ok(Some("New game."))
            }
            Intent::TryAgain(discs) => {
                table.try_again(host, discs);
                Ok(Some("Practice game."))
            }
            Intent::SetUp(moves) => {
                table.set_up(host, &moves);
                Ok(Some("Practice game."))
            }
            other => return self.attend(cx, other),
        };
        match changed {
            Ok(Some(what)) => {
                cx.play(Effect::Tile);
                self.show_afresh(cx, what);
                if self.table.moves().is_empty() {
                    focus::clear(cx.egui);
                }
            }
            Ok(None) => {}
            Err(cause) => self.refused(cx, &cause),
        }
    }

    /// The intents that need no question and leave the round's history as it is.
    fn attend(&mut self, cx: &mut Cx<'_>, intent: Intent) {
        match intent {
            Intent::Click(column) if !self.is_falling() && self.since_drop(cx) >= SETTLE => {
                self.drop_disc(cx, column);
            }
            Intent::Type(column) => self.drop_disc(cx, column),
            Intent::Pause(paused) => {
                self.paused = paused;
                self.hold(cx, false);
                focus::clear(cx.egui);
                cx.announce(if paused { "Paused." } else { "Playing." });
            }
            Intent::Review(discs) => {
                self.table.set_reviewing(&mut cx.host, true);
                if self.reviewing.replace(discs).is_none() {
                    focus::clear(cx.egui);
                }
                if let Some(found) = self.table.review() {
                    let told = verdict::describe(&self.table, &found, discs);
                    cx.announce(&told);
                    self.half_told = (!verdict::is_known(&found, discs)).then_some(told);
                }
            }
            Intent::EndReview => {
                self.table.set_reviewing(&mut cx.host, false);
                self.reviewing = None;
                cx.announce("The review is closed.");
                focus::clear(cx.egui);
            }
            Intent::Copy => {
                let moves = self.table.moves().first(self.reviewing.unwrap_or(usize::MAX));
                if moves.is_empty() {
                    return cx.refuse("There are no moves to copy.");
                }
                cx.egui.copy_text(moves.to_string());
                cx.toast(format!("Copied {moves}"));
            }
            Intent::AskForPosition(pasted) => self.set_up = Some(SetUp::new(pasted.as_deref())),
            _ => {}
        }
    }
}
