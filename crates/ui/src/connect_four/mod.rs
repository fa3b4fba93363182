//! Connect Four: its menu and the pages that open from it, the game, the review and the puzzles.

mod art;
mod board;
mod controller;
mod game;
mod options;
mod pages;
mod preferences;
mod scene;

use parlour_games::GameKind;

use self::scene::Scene;
use crate::frame::{self, Listing};

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::ConnectFour,
    blurb: "Four in a line, against a friend or the computer.",
    picture: |painter, rect| board::paint_thumbnail(painter, rect, Scene::Normal),
    rules: &[
        "Take turns to drop a disc into one of the seven columns. The first to have four in a line, \
         across, down or diagonally, wins. A full board without one is a draw.",
        "The computer has ten levels, from Easy to Perfect. Your games against it give you a \
         rating, and Parlour suggests whom to play next. To beat Perfect, go first and make no mistake.",
        "The fastest wins go on the score table. Only the time of your own turns counts. If you \
         use Hint, Undo or Forecasts, the round is just for practice. “Win in 3” means that you \
         can win in three more moves, if you make no mistake.",
        "Forecasts show how the game would end after a disc in each column. After a game, Review \
         shows each mistake and why it was one. Drop a disc there to try another move.",
        "Puzzles and Lessons has a daily puzzle, and wins to find. To play a friend who is not \
         here, choose Multiplayer and then By link.",
    ],
    lacks: &[],
    keys: &[
        ("1 to 7", "Drop a disc in that column"),
        ("Left, Right", "Choose a column"),
        ("Down, Enter, Space", "Drop the disc"),
        ("H, F, P", "Hint; forecasts; pause"),
        ("R, W", "Review a finished game; watch the best line"),
        ("Arrows, Home, End", "Step through a review"),
        ("Ctrl+C, Ctrl+V", "Copy the moves; set up a position"),
    ],
    solo: false,
    endings: &[],
    open: frame::open::<controller::ConnectFourController>,
};
