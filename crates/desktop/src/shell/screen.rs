//! What a game gives the shell.

use std::path::Path;

use egui::{Painter, Rect, Ui};
use parlour_games::GameKind;
use parlour_sound::Tune;

use super::Cx;

/// All that the shell knows of a game.
#[derive(Debug)]
pub(crate) struct Listing {
    /// Which game it is.
    pub kind: GameKind,
    /// The line on its card, of some 60 characters at most.
    pub blurb: &'static str,
    /// Paints the picture on its card. It fills the rectangle, which is clipped and is from one
    /// and a quarter to three times as wide as it is tall.
    pub picture: fn(&Painter, Rect),
    /// Its rules, a paragraph each.
    pub rules: &'static [&'static str],
    /// Its keys, each with what it does. Those that work everywhere are added.
    pub keys: &'static [(&'static str, &'static str)],
    /// Whether the current player plays it alone. The top bar then names them, and the screen is
    /// left and opened anew when another is chosen.
    pub solo: bool,
    /// Endings, besides `sav`, of files that only this game opens.
    pub endings: &'static [&'static str],
    /// Opens its screen, at the round in progress if there is one.
    pub open: fn(&mut Cx<'_>) -> Box<dyn Screen>,
}

/// A game's controller. It lives from entering the game until leaving it.
pub(crate) trait Screen {
    /// Draws the top bar and the views, and acts on their intents.
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// Ticks clocks and collects searches, before each frame and also while the window is
    /// minimised. Ask `cx.egui` for the next frame that is needed.
    fn logic(&mut self, _cx: &mut Cx<'_>) {}

    /// Pauses the round, before the screen is dropped on the way home or out.
    fn leave(&mut self, _cx: &mut Cx<'_>) {}

    /// Whether the program may end now. A screen that says no asks the player, and then calls
    /// [`Cx::quit_now`].
    fn may_quit(&mut self, _cx: &mut Cx<'_>) -> bool {
        true
    }

    /// Opens a file from the command line, or one dropped on the window: a `.sav` of this game,
    /// one with an ending that it lists, or any that no game claims. Faults go to
    /// [`Cx::cannot_open`].
    fn open_file(&mut self, cx: &mut Cx<'_>, path: &Path) {
        cx.cannot_open(format!("{} is not a file that this game can open.", path.display()));
    }

    /// The music that it wants now.
    fn tune(&self) -> Option<Tune> {
        None
    }
}
