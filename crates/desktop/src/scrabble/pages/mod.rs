//! The pages before and after a game.

pub(super) mod leaders;
pub(super) mod menu;
pub(super) mod past;
pub(super) mod results;
pub(super) mod seating;
