//! A game in play: the board, its controls and the review.

mod analysis;
mod analysis_panel;
mod areas;
mod columns;
mod controller;
mod controls;
mod fall;
mod intent;
mod keys;
mod note;
mod plate;
mod reading;
mod review;
mod review_panel;
mod set_up;
mod state;
mod status;
mod strip;
mod verdict;
mod view;
mod words;

use egui::Ui;
use parlour_play::connect_four::Session;

pub(super) use self::controls::menu;
pub(super) use self::intent::{Destination, Intent};
pub(super) use self::state::BoardState;
pub(super) use self::words::standing;
use super::scene::Scene;

/// Draws the game or its review, and returns what the players asked for, in order.
pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    game: &mut BoardState,
    scene: Scene,
) -> Vec<Intent> {
    let mut intents = keys::take(ui, session, game);
    intents.extend(match (game.reviewing, session.review()) {
        (Some(discs), Some(found)) => review::show(ui, session, game, scene, &found, discs),
        _ => view::show(ui, session, game, scene),
    });
    intents.extend(game.set_up.as_mut().and_then(|dialog| dialog.show(ui)));
    intents
}
