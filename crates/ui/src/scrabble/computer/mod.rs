//! A game against the computer: acting on what the player does with their tiles.

mod dialogs;
mod hand;
mod tiles;
mod view;

use egui::Ui;
use parlour_games::{Outcome, Seat};
use parlour_play::scrabble::{Input, ScrabbleAdapter, Session};
use parlour_play::{Action, Update};
use parlour_sound::Effect;

pub(super) use self::dialogs::ExchangeDialog;
use self::hand::Hand;
use super::intent::{Intent, TurnIntent};
use super::play::{Viewport, sum_of};
use super::popups::Popup;
use super::scoring::standing;
use crate::context::Cx;
use crate::frame::Next;
use crate::kit::Moment;

/// The least seconds that the computer takes, so that the player's own move can be seen.
const PAUSE: f32 = 0.8;

/// The player's tiles, and how they look at the board.
#[derive(Default)]
pub(super) struct ComputerGame {
    hand: Hand,
    /// The part of the board that is magnified, on a small screen.
    close_up: Option<Viewport>,
    pub(super) problem: Option<String>,
    /// When the computer may move.
    due: Option<Moment>,
}

impl ComputerGame {
    pub(super) fn new(session: &Session) -> Self {
        let mut game = Self::default();
        game.refill(session);
        game
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<Intent> {
        let asked = view::show(ui, session, self);
        let Some(answer) = self.hand.unnamed.and_then(|_| dialogs::blank(ui)) else { return asked };
        let Some(letter) = answer else {
            self.hand.unnamed = None;
            return Some(Intent::Turn(TurnIntent::Handled));
        };
        self.hand.name_blank(letter);
        Some(Intent::Turn(TurnIntent::Moved(format!("The blank is {letter}."))))
    }

    /// Takes the tiles back or else shows the whole board, and says whether there was either to do.
    pub(super) fn back_out(&mut self) -> bool {
        let had_tiles = self.hand.has_laid() || self.hand.picked.is_some();
        self.hand.recall();
        self.problem = None;
        had_tiles || self.close_up.take().is_some()
    }

    pub(super) fn act(
        &mut self,
        cx: &mut Cx<'_>,
        session: &Session,
        popup: &mut Option<Popup>,
        intent: TurnIntent,
    ) -> Next<ScrabbleAdapter> {
        self.problem = None;
        cx.egui.request_repaint();
        match intent {
            TurnIntent::Play => match self.hand.placement() {
                Ok(placement) => return Next::Act(Action::Play(Input::Place(placement))),
                Err(why) => self.refuse(cx, why),
            },
            TurnIntent::GiveUp => return Next::Act(Action::GiveUp),
            TurnIntent::Refused(why) => self.refuse(cx, why),
            TurnIntent::Moved(said) => {
                cx.play(Effect::Key);
                cx.announce(said);
                if let Some(Ok(sum)) = self.preview(session) {
                    cx.announce(format!("Score: {sum}."));
                }
            }
            TurnIntent::Aimed(said) => cx.announce(said),
            TurnIntent::Handled => {}
            TurnIntent::Recall => {
                self.hand.recall();
                cx.announce(self.rack_in_words());
            }
            TurnIntent::Shuffle => {
                fastrand::Rng::with_seed(cx.egui.cumulative_pass_nr())
                    .shuffle(&mut self.hand.tiles);
                self.hand.picked = None;
                cx.play(Effect::Flip);
                cx.announce(self.rack_in_words());
            }
            TurnIntent::Exchange => {
                let faces = self.hand.tiles.iter().map(|held| held.face).collect();
                *popup = Some(Popup::Exchange(ExchangeDialog::new(faces)));
            }
            TurnIntent::Pass => *popup = Some(Popup::Pass),
            TurnIntent::ZoomOut => self.close_up = None,
        }
        Next::Nothing
    }

    fn refuse(&mut self, cx: &mut Cx<'_>, reason: impl ToString) {
        self.problem = Some(reason.to_string());
        cx.play(Effect::Refusal);
    }

    /// Makes the computer's move, once it is chosen and due.
    pub(super) fn advance(&self, cx: &Cx<'_>, session: &Session) -> Next<ScrabbleAdapter> {
        let moves =
            session.computer_has_chosen() && self.due.is_none_or(|due| due.has_come(cx.egui));
        if moves { Next::Act(Action::ComputerMove) } else { Next::Nothing }
    }

    pub(super) fn updated(&mut self, cx: &mut Cx<'_>, session: &Session, update: &Update) {
        let is_own = session.is_computers_turn();
        self.refill(session);
        // Tiles that were put down while the computer thought stay where they are.
        if is_own || *update != Update::Played {
            self.hand.recall();
            self.close_up = None;
        }
        (self.problem, self.due) = (None, Some(Moment::now(cx.egui).after(PAUSE)));
        cx.play(match session.round().outcome() {
            None => Effect::Tile,
            Some(Outcome::Won(Seat::FIRST)) => Effect::Win,
            Some(Outcome::Draw) => Effect::Draw,
            Some(_) => Effect::Loss,
        });
        if *update != Update::Played {
            return cx.announce(self.standing(session));
        }
        cx.announce(session.news());
        if session.is_over() {
            cx.announce(
                format!("{}. {}", session.status(), session.margin().unwrap_or_default()).trim(),
            );
        } else if !is_own {
            cx.announce(self.rack_in_words());
        }
    }

    /// The totals, whose turn it is, the bag and the rack.
    pub(super) fn standing(&self, session: &Session) -> String {
        match session.position().bag().filter(|_| !session.is_over()) {
            Some(bag) => {
                format!("{} The bag has {bag}. {}", standing(session), self.rack_in_words())
            }
            None => standing(session),
        }
    }

    fn rack_in_words(&self) -> String {
        let names: Vec<_> = self.hand.tiles.iter().map(|held| held.face.name()).collect();
        format!("Your tiles: {}.", names.join(", "))
    }

    fn refill(&mut self, session: &Session) {
        let game = session.position();
        if let Some((rack, board)) = game.rack(Seat::FIRST).zip(game.board()) {
            self.hand.refill(rack, board);
        }
    }

    /// The score of the tiles that are down, or what stands in their way.
    fn preview(&self, session: &Session) -> Option<Result<String, String>> {
        let board = session.position().board().filter(|_| self.hand.has_laid())?;
        let placed = self.hand.placement().and_then(|placement| board.evaluate(&placement));
        Some(placed.map(|placed| sum_of(&placed)).map_err(|why| why.to_string()))
    }
}
