//! Trying moves out in a review, and watching the best ones play themselves.

use parlour_games::connect_four::Column;
use parlour_play::connect_four::{AnalysisBoard, Session, explain};

use super::state::BoardState;
use super::words;
use crate::context::Cx;
use crate::kit::{access, focus};

/// The seconds from one watched move to the next, and the same where each is spoken.
const PACE: f32 = 0.9;
const SPOKEN_PACE: f32 = 3.0;

pub(super) struct Analysis {
    pub board: AnalysisBoard,
    wanted: Wanted,
    /// Whether the best move here is still to be read out.
    is_untold: bool,
}

/// The best moves that are to be made, as the solver finds them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    None,
    One,
    All,
}

impl Analysis {
    /// How the position stands: its result, or its best move and why.
    pub(super) fn standing(&self, session: &Session) -> String {
        let board = self.board.moves().board();
        let names @ [mover, other] = session.names(board.to_move());
        match self.board.best() {
            _ if board.winner().is_some() => format!("{other} has four in a line."),
            _ if board.is_over() => "The board is full. It is a draw.".to_owned(),
            None => format!("{mover} to move. Working out the best column…"),
            Some((column, forecast, reason)) => {
                let why = explain(reason, Some(forecast), names);
                format!("{mover}’s best is column {column}: {forecast}. {why}")
            }
        }
    }
}

impl BoardState {
    pub(super) fn is_watching(&self) -> bool {
        self.analysis.as_ref().is_some_and(|analysis| analysis.wanted == Wanted::All)
    }

    /// The analysis board, which is set up with `discs` of the game's if it is not yet open.
    fn analysis_at(&mut self, cx: &Cx<'_>, session: &Session, discs: usize) -> &mut Analysis {
        self.analysis.get_or_insert_with(|| {
            let board = AnalysisBoard::new(&cx.host, session.moves().first(discs));
            Analysis { board, wanted: Wanted::None, is_untold: true }
        })
    }

    pub(super) fn try_move(&mut self, cx: &mut Cx<'_>, session: &Session, column: Column) {
        let discs = self.reviewing.unwrap_or_default();
        // The better column is shown in place of a mistake, and is played there.
        let review = session.review().unwrap_or_default();
        let mistake = discs.checked_sub(1).and_then(|index| review.moves.get(index)?.mistake);
        let discs = discs - usize::from(mistake.is_some_and(|it| it.better == column));
        let shown = self.analysis.as_ref().map(|it| it.board.moves().board());
        if let Err(refusal) = shown.unwrap_or(session.moves().first(discs).board()).after(column) {
            return cx.refuse(refusal);
        }
        self.analysis_at(cx, session, discs).wanted = Wanted::None;
        self.drop_tried(cx, session, column);
    }

    /// From a mistake, or from the end, the best line starts in place of the last move.
    pub(super) fn want(&mut self, cx: &mut Cx<'_>, session: &Session, wanted: Wanted) {
        let (discs, review) =
            (self.reviewing.unwrap_or_default(), session.review().unwrap_or_default());
        let last = discs.checked_sub(1).and_then(|index| review.moves.get(index));
        let is_over = session.moves().first(discs).board().is_over();
        let steps_back = is_over || last.is_some_and(|last| last.mistake.is_some());
        self.analysis_at(cx, session, discs - usize::from(steps_back)).wanted = wanted;
        cx.egui.request_repaint();
    }

    pub(super) fn take_back(&mut self, cx: &mut Cx<'_>) {
        let Some(analysis) = self.analysis.as_mut().filter(|it| !it.board.moves().is_empty())
        else {
            return;
        };
        analysis.board.take_back();
        (analysis.wanted, analysis.is_untold, self.fall) = (Wanted::None, true, None);
        cx.announce("Taken back.");
        cx.egui.request_repaint();
    }

    pub(super) fn end_analysis(&mut self, cx: &mut Cx<'_>, session: &Session) {
        (self.analysis, self.fall) = (None, None);
        focus::clear(cx.egui);
        self.tell_reviewed(cx, session);
        cx.egui.request_repaint();
    }

    /// Takes in what the solver has found, and makes or reads out the best move.
    pub(super) fn follow_analysis(&mut self, cx: &mut Cx<'_>, session: &Session) {
        let pace = if access::is_listening(cx.egui) { SPOKEN_PACE } else { PACE };
        let wait = pace - self.since_drop(cx);
        let Some(analysis) = &mut self.analysis else { return };
        let before = analysis.board.scores();
        analysis.board.poll();
        if analysis.board.scores() != before {
            cx.egui.request_repaint();
        }
        let (best, is_over) = (analysis.board.best(), analysis.board.moves().board().is_over());
        if is_over {
            analysis.wanted = Wanted::None;
        }
        match (analysis.wanted, best) {
            (Wanted::All, Some(_)) if wait > 0.0 => cx.egui.request_repaint_after_secs(wait),
            (Wanted::One | Wanted::All, Some((column, ..))) => {
                if analysis.wanted == Wanted::One {
                    analysis.wanted = Wanted::None;
                }
                self.drop_tried(cx, session, column);
            }
            _ if (is_over || best.is_some()) && std::mem::take(&mut analysis.is_untold) => {
                cx.announce(analysis.standing(session));
            }
            _ => {}
        }
    }

    fn drop_tried(&mut self, cx: &mut Cx<'_>, session: &Session, column: Column) {
        let Some(analysis) = &mut self.analysis else { return };
        let [mover, _] = session.names(analysis.board.moves().board().to_move());
        let place = analysis.board.play(column).ok().and(analysis.board.moves().last_place());
        let Some(place) = place else { return };
        analysis.is_untold = true;
        cx.announce(format!("{mover} plays {}.", words::place(place)));
        self.let_fall(cx, place);
        cx.egui.request_repaint();
    }
}
