//! What can be asked for in any game. Each has one name, one icon and one key.

use egui::{Key, KeyboardShortcut, Modifiers};
use parlour_play::{Adapter, Session};

use crate::kit::{MenuItem, icons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    NewGame,
    Load,
    Save,
    Undo,
    Redo,
    Reset,
    Hint,
    Scores,
    History,
    Options,
    /// The players' own word lists.
    Lists,
    /// Has a screen reader say how the round stands.
    ReadOut,
    Rules,
    /// Those that all the games share.
    Settings,
    About,
    Quit,
}

impl Command {
    /// What the Game menu does in a game, in its order. A game leaves out only what it does not have.
    pub(super) const GAME_MENU: [Self; 10] = [
        Self::NewGame,
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Save,
        Self::Load,
        Self::Options,
        Self::Scores,
        Self::History,
        Self::ReadOut,
    ];

    const fn facts(self) -> (&'static str, &'static str, Option<Key>) {
        match self {
            Self::NewGame => ("New Game", icons::SHUFFLE, Some(Key::N)),
            Self::Load => ("Load Game", icons::FOLDER_OPEN, Some(Key::O)),
            Self::Save => ("Save Game", icons::FLOPPY_DISK, Some(Key::S)),
            Self::Undo => ("Undo", icons::ARROW_ARC_LEFT, Some(Key::Z)),
            Self::Redo => ("Redo", icons::ARROW_ARC_RIGHT, Some(Key::Y)),
            Self::Reset => ("Reset Game", icons::ARROW_COUNTER_CLOCKWISE, Some(Key::R)),
            Self::Hint => ("Hint", icons::LIGHTBULB, Some(Key::I)),
            Self::Scores => ("Score Table", icons::TROPHY, Some(Key::T)),
            Self::History => ("History", icons::CLOCK_COUNTER_CLOCKWISE, Some(Key::B)),
            Self::Options => ("Options", icons::SLIDERS_HORIZONTAL, Some(Key::P)),
            Self::Lists => ("Word Lists", icons::LIST_PLUS, None),
            Self::ReadOut => ("Say How It Stands", icons::SPEAKER_HIGH, Some(Key::L)),
            Self::Rules => ("Rules", icons::QUESTION, Some(Key::F1)),
            Self::Settings => ("Parlour Settings", icons::GEAR_SIX, Some(Key::Comma)),
            Self::About => ("About", icons::INFO, None),
            Self::Quit => ("Quit", icons::SIGN_OUT, Some(Key::Q)),
        }
    }

    pub(crate) const fn label(self) -> &'static str {
        self.facts().0
    }

    pub(crate) const fn icon(self) -> &'static str {
        self.facts().1
    }

    pub(crate) fn shortcut(self) -> Option<KeyboardShortcut> {
        let modifiers = if self == Self::Rules { Modifiers::NONE } else { Modifiers::COMMAND };
        self.facts().2.map(|key| KeyboardShortcut::new(modifiers, key))
    }

    /// Whether it would do anything, with `session` in play.
    pub(crate) fn is_offered<A: Adapter>(self, session: Option<&Session<A>>) -> bool {
        match self {
            Self::Save | Self::Reset | Self::ReadOut => session.is_some(),
            Self::Undo => session.is_some_and(Session::can_undo),
            Self::Redo => session.is_some_and(Session::can_redo),
            Self::Hint => session.is_some_and(Session::can_hint),
            _ => true,
        }
    }

    /// Its line in a menu.
    pub(crate) fn item<I: From<Self>, A: Adapter>(
        self,
        session: Option<&Session<A>>,
    ) -> MenuItem<I> {
        let item = MenuItem::new(self.label(), self.into()).enabled(self.is_offered(session));
        match self.shortcut() {
            Some(keys) => item.shortcut(keys.modifiers, keys.logical_key),
            None => item,
        }
    }
}
