//! Acting on what is entered during a game.

use parlour_games::Game;
use parlour_host::scrabble::{Error, Table};
use parlour_sound::Effect;

use super::dialogs::challenge::Doubt;
use super::dialogs::correction::Correction;
use super::dialogs::dictionary::Dictionary;
use super::dialogs::finish::Finishing;
use super::play::{Entries, board, working};
use super::popups::{Popup, refuse};
use super::screen::ScoreKeeper;
use super::{Intent, Keep};
use crate::kit::focus;
use crate::shell::Cx;

impl ScoreKeeper {
    pub(super) fn keep(&mut self, cx: &mut Cx<'_>, keep: Keep) {
        let (Some(table), entries) = (&mut self.table, &mut self.entries) else { return };
        entries.problem = None;
        let written = match keep {
            Keep::Drafted => return drafted(cx, table, entries),
            Keep::Aimed(square) => return cx.announce(square),
            Keep::RubbedOut => return cx.announce("Cleared."),
            Keep::Pause => {
                self.paused = !self.paused;
                let state = if self.paused { "stopped" } else { "running" };
                return cx.announce(format!("The clocks are {state}."));
            }
            Keep::Submit => submit(cx, table, entries),
            Keep::Pass => table.pass(&mut cx.host),
            Keep::Exchange => table.exchange(&mut cx.host),
            Keep::Redo => table.redo(&mut cx.host),
            Keep::Undo if table.session().is_over() => {
                const HELP: &str = "This game’s result stays as it is. Going back into it";
                let _ = self.asking.practice(true, HELP, Intent::Keep(Keep::UndoAgreed));
                return;
            }
            Keep::Undo | Keep::UndoAgreed => match table.undo(&mut cx.host) {
                Ok(()) => return self.mended(cx, "Undone."),
                refused => refused,
            },
            Keep::LookUp => {
                let word = std::mem::take(&mut entries.look_up);
                let popup = table.lexicon().map(|lexicon| Dictionary::new(lexicon, word));
                return self.pop_up(cx, popup.map(Popup::Dictionary));
            }
            Keep::Doubt(seat) => {
                let open = table.game().open_to_challenge(seat, table.game().to_move());
                let popup = open.map(|_| Popup::Doubt(Doubt::new(table, seat)));
                return self.pop_up(cx, popup.map_err(Error::from));
            }
            Keep::ShowSheet => return self.pop_up(cx, Ok(Popup::Sheet)),
            Keep::ShowUnseen => return self.pop_up(cx, Ok(Popup::Unseen)),
            Keep::Correct(turn) => {
                return self.pop_up(cx, Ok(Popup::Correction(Correction::new(turn))));
            }
            Keep::Finish => {
                let popup = Popup::Finishing(Finishing::new(table));
                return self.pop_up(cx, Ok(popup));
            }
        };
        match written {
            Ok(()) => {
                cx.play(Effect::Tile);
                cx.announce(format!("{} {}.", table.news(), table.status()));
                self.paused = false;
                self.next_entry(cx);
            }
            Err(refusal) => refuse(cx, &mut self.entries.problem, refusal),
        }
    }

    /// Tells of an undo or a correction, with the totals that it leaves.
    pub(super) fn mended(&mut self, cx: &mut Cx<'_>, how: &str) {
        let Some(table) = &self.table else { return };
        cx.play(Effect::Flip);
        cx.announce(how);
        cx.announce(format!("{} {}.", table.totals(), table.status()).trim_start());
        self.next_entry(cx);
    }

    /// Empties the fields, and sends the focus home to the one for the next play.
    fn next_entry(&mut self, cx: &Cx<'_>) {
        self.entries.score.clear();
        self.entries.draft.clear();
        self.entries.doubted = None;
        let is_on_board = cx.egui.memory(|memory| memory.has_focus(board::id()));
        if !is_on_board && !cx.egui.text_edit_focused() {
            focus::clear(cx.egui);
        }
    }

    fn pop_up(&mut self, cx: &mut Cx<'_>, popup: Result<Popup, Error>) {
        match popup {
            Ok(popup) => {
                // The entry field takes the free focus first, and so has it back afterwards.
                focus::clear(cx.egui);
                self.popup = Some(popup);
            }
            Err(refusal) => refuse(cx, &mut self.entries.problem, refusal),
        }
    }
}

fn submit(cx: &mut Cx<'_>, table: &mut Table, entries: &Entries) -> Result<(), Error> {
    let Some(board) = table.game().board() else {
        return table.score(&mut cx.host, &entries.score);
    };
    match entries.draft.bare_score() {
        Some(score) => table.score(&mut cx.host, score),
        None => {
            let placement = entries.draft.placement(board)?;
            table.place(&mut cx.host, &placement)
        }
    }
}

fn drafted(cx: &mut Cx<'_>, table: &Table, entries: &Entries) {
    let Some(board) = table.game().board() else { return };
    cx.play(Effect::Key);
    if let Ok(sum) = working(board, entries) {
        cx.announce(sum);
    }
}
