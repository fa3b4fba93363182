//! Scrabble: the score table, games against the computer, and the coach.

mod art;
mod chart;
mod computer;
mod controller;
mod dialogs;
mod intent;
mod pages;
mod parts;
mod plaques;
mod play;
mod popups;
mod scoring;
mod sheet;
mod study;

use egui::Context;
use parlour_games::GameKind;
use parlour_play::scrabble::GCG_ENDING;

use self::controller::ScrabbleController;
use crate::frame::{self, Listing};
use crate::kit::Shape;

/// Whether the window is too small, or too upright, for all the parts of a game at once.
fn is_small(ctx: &Context) -> bool {
    Shape::of(ctx).is_compact() || ctx.content_rect().aspect_ratio() < 1.0
}

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::Scrabble,
    blurb: "Keeps the score of your board game, or plays against you.",
    picture: art::picture::card,
    rules: &[
        "Play on your own board, and let Parlour keep the score. Type what each play scored and \
         press Enter; zero is a pass. Or choose “With board” at the start, and it works out each \
         score as you put the word down.",
        "Anyone may challenge another’s last play, once. If it is not a word, its points come off. \
         If it is, the house rule says what the challenge costs: at first, as much as the play scored.",
        "Undo takes back the last turn. To fix an earlier one, press Correct or pick it on the \
         sheet. The game still counts for the leader board.",
        "When you finish, Parlour can count the tiles that are left over. The highest total wins. \
         By the home rule a tie goes to whoever led before that. The ten highest totals make the \
         leader board.",
        "Or choose “Play the Computer”, which deals real tiles. Drag them to the board, or choose a \
         square and then tap or type them. A word that does not count is refused, and costs nothing.",
        "“Step Through” shows any game move by move, with what could have been played and a review.",
    ],
    lacks: &[],
    keys: &[
        ("Enter", "Submit the score or the word"),
        ("Arrows, Space", "Pick a square; turn the word"),
        ("?, Backspace", "Mark a blank; take back a tile"),
        ("Esc", "Clear what is typed"),
        ("Ctrl+D", "Dictionary and word finder"),
        ("Ctrl+F", "Finish game"),
        ("Ctrl+G", "Step through the game"),
        ("Left, Right", "In Step Through: go back or on a move"),
        ("Page Up, Page Down", "Scroll the sheet"),
    ],
    solo: false,
    endings: &[GCG_ENDING],
    open: frame::open::<ScrabbleController>,
};
