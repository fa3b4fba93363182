//! What a player can ask for, and the menus that offer it.

use parlour_games::{GameKind, Letter};
use parlour_play::hangman::{Lineup, Session, Source};

use crate::context::Sound;
use crate::frame::Command;
use crate::kit::Menu;

#[derive(Clone, Debug)]
pub(super) enum Intent {
    Command(Command),
    Letter(Letter),
    /// Guess what is typed in the field.
    WholeWord,
    /// Type a word for another player to find.
    HideWord,
    /// Close the dialog that is open, and deal from this if it gave anything.
    CloseDialog(Option<Source>),
    /// Count and name teams, or stop playing in teams.
    Teams,
    /// Close that dialog, and deal for these if it gave any.
    CloseTeams(Option<Lineup>),
    /// Find out how the coach would have fared.
    AskCoach,
    /// The options have been changed in their window.
    OptionsChanged {
        deals_differently: bool,
    },
    Sound(Sound),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub(super) fn menus(game: GameKind, session: Option<&Session>) -> Vec<Menu<Intent>> {
    use Command::{About, Load, NewGame, Options, Quit, Reset, Rules, Save, Scores};
    let item = |command: Command| command.item(session);
    if game == GameKind::TimedHangman {
        let file = [NewGame, Reset, Scores, Quit].map(item);
        vec![Menu::new("File", file), Menu::new("Help", [Rules, About].map(item))]
    } else {
        let file = [item(NewGame), item(Save), item(Load), item(Quit).labelled("Exit")];
        vec![Menu::new("File", file), Menu::direct("Options", item(Options).labelled("Options…"))]
    }
}
