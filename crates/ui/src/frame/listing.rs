//! What a game gives the shell.

use egui::{Painter, Rect, Ui};
use parlour_games::{GameKind, RoundId};
use parlour_play::class::link::SharedWord;
use parlour_sound::Tune;

use super::command::Command;
use crate::context::Cx;
use crate::kit::FileRef;
use crate::lists::Choice;

/// All that the shell knows of a game.
#[derive(Debug)]
pub(crate) struct Listing {
    /// Which game it is.
    pub kind: GameKind,
    /// The line on its card, of some 60 characters at most.
    pub blurb: &'static str,
    /// Paints the picture on its card. It fills the rectangle, which is clipped and is from one
    /// and a quarter to four times as wide as it is tall.
    pub picture: fn(&Painter, Rect),
    /// Its rules, a paragraph each.
    pub rules: &'static [&'static str],
    /// The commands of the Game menu that it does not have.
    pub lacks: &'static [Command],
    /// Its own keys, each with what it does. The Game menu's and the shell's are added.
    pub keys: &'static [(&'static str, &'static str)],
    /// Whether the current player plays it alone.
    pub solo: bool,
    /// Endings, besides `sav`, of files that only this game opens.
    pub endings: &'static [&'static str],
    /// Opens its screen: [`open`](super::open), with its controller.
    pub open: fn(&mut Cx<'_>, &'static Listing) -> Box<dyn Screen>,
}

impl Listing {
    /// What is in its Game menu.
    pub(crate) fn commands(&self) -> impl Iterator<Item = Command> {
        Command::GAME_MENU.into_iter().filter(|command| !self.lacks.contains(command))
    }
}

/// The frame around any game, as the shell drives it. It lives from entering the game until
/// leaving it.
pub(crate) trait Screen {
    /// Draws the top bar and the views, and acts on their intents.
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// Ticks clocks and collects searches, before each frame and also while the window is
    /// minimised. Ask `cx.egui` for the next frame that is needed.
    fn logic(&mut self, cx: &mut Cx<'_>);

    /// Pauses the round, before the screen is dropped on the way home or out.
    fn leave(&mut self, cx: &mut Cx<'_>);

    /// Whether the program may end now. A screen that says no asks the player, and then calls
    /// `quit_now`.
    fn may_quit(&mut self, cx: &mut Cx<'_>) -> bool;

    /// Opens a file from the command line, or one dropped on the window: a `.sav` of this game,
    /// one with an ending that it lists, or any that no game claims.
    fn open_file(&mut self, cx: &mut Cx<'_>, file: &FileRef);

    /// Opens a stored round, unless it is in play already.
    fn open_round(&mut self, cx: &mut Cx<'_>, round: RoundId);

    /// Lists the current player's past rounds.
    fn show_own_history(&mut self, cx: &mut Cx<'_>);

    /// Takes up a word list that the player has chosen.
    fn choose_list(&mut self, cx: &mut Cx<'_>, choice: Choice);

    /// Starts a round with the word in a friend's link.
    fn play_word(&mut self, cx: &mut Cx<'_>, word: SharedWord);

    /// The text of a word list that is being typed, which quitting would lose.
    fn unsaved(&self) -> Option<String>;

    /// The music that it wants now.
    fn tune(&self) -> Option<Tune>;
}
