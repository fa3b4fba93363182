//! What the views show of a game besides its position: the cursor, and what is in motion.

use egui::Ui;
use parlour_games::ranking::Tally;
use parlour_play::connect_four::Session;

use super::analysis::Analysis;
use super::columns::Cursor;
use super::fall::Fall;
use super::keys::PasteWatch;
use super::set_up::SetUp;
use crate::kit::Moment;

#[derive(Default)]
pub(in crate::connect_four) struct BoardState {
    /// Each person's record in this game's score table, in seat order.
    pub(super) records: Vec<Tally>,
    pub(super) cursor: Cursor,
    /// The last disc's fall, for as long as anything is timed from it.
    pub(super) fall: Option<(Fall, FallStage)>,
    pub(super) ended: Moment,
    /// Whether a player has paused the game.
    pub(in crate::connect_four) paused: bool,
    /// The discs on the board, while the game is being reviewed.
    pub(super) reviewing: Option<usize>,
    /// The number of the move that the review leads with.
    pub(super) plainest: Option<usize>,
    /// The moves being tried out, in a review.
    pub(super) analysis: Option<Analysis>,
    /// Whether a hint has been asked for and not yet read out.
    pub(super) is_hint_pending: bool,
    /// What was read out of the move under review, if that was before all was known of it.
    pub(super) partial_verdict: Option<String>,
    pub(in crate::connect_four) set_up: Option<SetUp>,
    pub(super) paste: PasteWatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FallStage {
    Dropping,
    Bouncing,
    Resting,
}

impl BoardState {
    /// The height of the last disc as a share of its fall, while it is in the air.
    pub(super) fn falling(&self, ui: &Ui) -> Option<f32> {
        let (fall, _) = self.fall.filter(|_| self.is_falling())?;
        Some(fall.height(fall.age(ui)).unwrap_or(0.0))
    }

    pub(super) fn is_falling(&self) -> bool {
        self.fall.is_some_and(|(_, stage)| stage != FallStage::Resting)
    }

    pub(super) fn is_concealed(&self, session: &Session) -> bool {
        self.paused || session.is_concealed()
    }

    /// Whether the game is over and its last disc has come to rest.
    pub(super) fn has_ended(&self, session: &Session) -> bool {
        session.is_over() && (!self.is_falling() || self.reviewing.is_some())
    }
}
