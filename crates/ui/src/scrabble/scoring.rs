//! Acting on what is entered during a game.

use parlour_games::Game;
use parlour_games::scrabble::{EntryKind, HouseRules, NotAPlacement};
use parlour_play::scrabble::{Input, ScrabbleAdapter, Session};
use parlour_play::{Action, Update};
use parlour_sound::Effect;

use super::dialogs::challenge::ChallengeDialog;
use super::dialogs::correction::CorrectionDialog;
use super::dialogs::dictionary::Dictionary;
use super::dialogs::finish::FinishDialog;
use super::intent::ScoreIntent;
use super::play::{EntryForm, board, score_preview};
use super::popups::Popup;
use crate::context::Cx;
use crate::frame::Next;
use crate::kit::focus;

/// What has been typed, and the pop-up that is open.
#[derive(Default)]
pub(super) struct Scoring {
    pub(super) form: EntryForm,
    pub(super) popup: Option<Popup>,
}

impl Scoring {
    pub(super) fn act(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        intent: ScoreIntent,
    ) -> Next<ScrabbleAdapter> {
        let game = session.position();
        self.form.problem = None;
        match intent {
            ScoreIntent::Pause => return Next::Act(Action::Pause(session.is_running())),
            ScoreIntent::Undo => return Next::Act(Action::Undo),
            ScoreIntent::Pass => return self.take_turn(Input::Pass),
            ScoreIntent::Exchange => return self.take_turn(Input::Exchange),
            ScoreIntent::Enter(input) => return Next::Act(Action::Play(input)),
            ScoreIntent::Submit => match self.submitted(session) {
                Ok(input) => return self.take_turn(input),
                Err(refusal) => self.refuse(cx, refusal),
            },
            ScoreIntent::Edited => {
                if let Some(board) = game.board() {
                    cx.play(Effect::Key);
                    if let Ok(sum) = score_preview(board, &self.form) {
                        cx.announce(format!("Score: {sum}."));
                    }
                }
            }
            ScoreIntent::RackEdited => {}
            ScoreIntent::CursorMoved(square) => cx.announce(square),
            ScoreIntent::Cleared => cx.announce("Cleared."),
            ScoreIntent::Refused => cx.play(Effect::Refusal),
            ScoreIntent::LookUp => match session.lexicon() {
                Ok(lexicon) => {
                    let word = std::mem::take(&mut self.form.look_up);
                    let finder = session.may_find_words().then(|| lexicon.finder(&cx.host));
                    let dictionary = Dictionary::new(lexicon.clone(), finder, word);
                    self.pop_up(cx, Popup::Dictionary(Box::new(dictionary)));
                }
                Err(refusal) => self.refuse(cx, refusal),
            },
            ScoreIntent::Challenge(seat) => match game.open_to_challenge(seat, game.to_move()) {
                Ok(_) => self.pop_up(cx, Popup::Challenge(ChallengeDialog::new(session, seat))),
                Err(refusal) => self.refuse(cx, refusal),
            },
            ScoreIntent::ShowSheet => self.pop_up(cx, Popup::Sheet),
            ScoreIntent::ShowUnseen => self.pop_up(cx, Popup::Unseen),
            ScoreIntent::Correct(turn) => {
                self.pop_up(cx, Popup::Correction(CorrectionDialog::new(turn)))
            }
            ScoreIntent::Finish => self.pop_up(cx, Popup::Finish(FinishDialog::new(session))),
            ScoreIntent::AddressCopied | ScoreIntent::CloseDialog => {
                let was_verdict = matches!(self.popup, Some(Popup::Verdict));
                self.popup = (was_verdict && session.is_stalled()).then_some(Popup::Stalled);
            }
        }
        Next::Nothing
    }

    pub(super) fn updated(&mut self, cx: &mut Cx<'_>, session: &Session, update: Update) {
        let (news, status) = (session.news(), session.status());
        let how = match (update, self.popup.take()) {
            (Update::Paused(paused), _) => {
                let state = if paused { "stopped" } else { "running" };
                return cx.announce(format!("The clocks are {state}."));
            }
            (Update::Played, Some(Popup::Challenge(_))) => {
                let mut lines = session.position().latest_lines().iter();
                let came_off = lines.any(|line| matches!(line.kind, EntryKind::Withdrawn(_)));
                cx.play(if came_off { Effect::Miss } else { Effect::Hit });
                self.popup = Some(Popup::Verdict);
                // The dialog is read out, and has the news.
                return cx.announce(format!("{status}."));
            }
            (Update::Played, Some(Popup::Finish(dialog))) => {
                let remembered = HouseRules { settling: dialog.rule, ..cx.host.setting() };
                cx.host.set_setting(&remembered);
                cx.play(Effect::Win);
                let margin = session.margin().unwrap_or_default();
                return cx.announce(format!("{news} {status}. {margin}").trim());
            }
            (Update::Played | Update::Redone, _) => {
                cx.play(Effect::Tile);
                cx.announce(format!("{news} {status}."));
                self.popup = session.is_stalled().then_some(Popup::Stalled);
                return self.next_entry(cx);
            }
            (Update::Corrected, Some(Popup::Verdict)) => &news,
            (Update::Corrected, _) => "Corrected.",
            (Update::Undone, _) => "Undone.",
            _ => return cx.announce(standing(session)),
        };
        cx.play(Effect::Flip);
        cx.announce(how);
        cx.announce(standing(session));
        self.next_entry(cx);
    }

    /// Sounds a refusal, and shows its reason beside what was typed.
    pub(super) fn refuse(&mut self, cx: &mut Cx<'_>, reason: impl ToString) {
        let problem = match &mut self.popup {
            Some(Popup::Challenge(dialog)) => &mut dialog.problem,
            Some(Popup::Correction(dialog)) => &mut dialog.problem,
            Some(Popup::Exchange(dialog)) => &mut dialog.problem,
            Some(_) => {
                self.popup = None;
                return cx.refuse(reason.to_string());
            }
            None => &mut self.form.problem,
        };
        *problem = Some(reason.to_string());
        cx.play(Effect::Refusal);
    }

    fn take_turn(&self, turn: Input) -> Next<ScrabbleAdapter> {
        Next::Act(Action::Play(match self.form.rack.trim() {
            "" => turn,
            rack => Input::FromRack { typed: rack.to_owned(), turn: Box::new(turn) },
        }))
    }

    fn submitted(&self, session: &Session) -> Result<Input, NotAPlacement> {
        let EntryForm { score, draft, .. } = &self.form;
        match (session.position().board(), draft.bare_score()) {
            (None, _) => Ok(Input::Score(score.clone())),
            (Some(_), Some(score)) => Ok(Input::Score(score.to_owned())),
            (Some(board), None) => draft.placement(board).map(Input::Place),
        }
    }

    /// Empties the fields, and sends the focus home to the one for the next play.
    fn next_entry(&mut self, cx: &Cx<'_>) {
        self.form.score.clear();
        self.form.rack.clear();
        self.form.draft.clear();
        self.form.phone.zoom_out();
        (self.form.challenged, self.form.problem) = (None, None);
        let is_on_board = cx.egui.memory(|memory| memory.has_focus(board::id()));
        if !is_on_board && !cx.egui.text_edit_focused() {
            focus::clear(cx.egui);
        }
    }

    fn pop_up(&mut self, cx: &Cx<'_>, popup: Popup) {
        // The entry field takes the free focus first, and so has it back afterwards.
        focus::clear(cx.egui);
        self.popup = Some(popup);
    }
}

/// The totals, and whose turn it is or how the game ended.
pub(super) fn standing(session: &Session) -> String {
    format!("{} {}.", session.totals(), session.status()).trim_start().to_owned()
}
