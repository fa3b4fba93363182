//! Connect Four: its menu and the pages that open from it, the game, and the review.

mod art;
mod board;
mod files;
mod game;
mod pages;
mod preferences;
mod scene;
mod screen;

use parlour_games::GameKind;

use self::scene::Scene;
use crate::shell::Listing;

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::ConnectFour,
    blurb: "Four in a line, against a friend or the computer.",
    picture: |painter, rect| board::paint_vignette(painter, rect, Scene::Normal),
    rules: &[
        "Take turns to drop a disc into one of the seven columns. The first to have four in a line, \
         across, down or diagonally, wins. A full board without one is a draw.",
        "Easy plays at random. Medium wins or blocks when it can. Hard looks three moves ahead. \
         Perfect never errs: it can be beaten only by starting, and playing perfectly too.",
        "High scores rank winners by the time of their own turns. A hint, an undo or the forecasts \
         make a round practice. “Win in 3” counts the winner’s own moves, with perfect play.",
        "After a game, Review shows who was winning, and each move that threw away a win or a draw.",
    ],
    keys: &[
        ("1 to 7", "Drop a disc in that column"),
        ("Left, Right", "Choose a column"),
        ("Down, Enter, Space", "Drop the disc"),
        ("H, F, P", "Hint; forecasts; pause"),
        ("R", "Review a finished game"),
        ("Arrows, Home, End", "Step through a review"),
        ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
        ("Ctrl+N", "New game"),
        ("Ctrl+S, Ctrl+O", "Save a game; load one"),
        ("Ctrl+C, Ctrl+V", "Copy the moves; set up a position"),
    ],
    solo: false,
    endings: &[],
    open: |cx| Box::new(screen::ConnectFourScreen::open(cx)),
};
