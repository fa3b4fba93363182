//! What the shell lends a screen: the host, the speaker, and ways to tell the player things.

mod sound;

use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use egui::{Context, Ui};
use parlour_games::{GameKind, Player, PlayerName};
use parlour_play::class::link::{SharedGame, SharedWord};
use parlour_play::lists::WordList;
use parlour_play::{Host, Setting};
use parlour_sound::{Effect, Speaker};

pub use self::sound::Sound;
use crate::kit::{Announcer, BarAction, Button, Menu, Toasts, TopBar};
use crate::theme::{Look, Theme};

impl Setting for Look {
    const KEY: &'static str = "look";
    const IS_PERSONAL: bool = true;
}

/// What a screen asks of the shell, which acts once the screen has finished drawing.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Home,
    Lists,
    Help,
    About,
    Settings,
    Player,
    Switch(PlayerName),
    PlayerPage,
    Class(ClassRequest),
    Quit,
    QuitNow,
}

/// One of the dialogs for a class and for links.
#[derive(Clone, Debug)]
pub(crate) enum ClassRequest {
    /// The link for the list of this name, by choice in this game.
    ShareList(String, Option<GameKind>),
    ShareWord(SharedWord),
    ShareGame(SharedGame),
    /// The current player's hand-in.
    HandIn(WordList),
    /// The class's results with the list of this name.
    Results(String),
    OpenLink,
}

/// Something to be read and dismissed.
pub(crate) struct Message {
    pub(crate) title: String,
    pub(crate) text: String,
}

/// All that outlives a screen.
pub(crate) struct Services {
    /// Players, settings, rounds and scores.
    pub host: Host,
    /// Effects, and pausing the music.
    pub speaker: Speaker,
    pub(crate) look: Look,
    pub(crate) player: PlayerName,
    pub(crate) players: Vec<Player>,
    others: Vec<PlayerName>,
    pub(crate) toasts: Toasts,
    pub(crate) announcer: Announcer,
    pub(crate) messages: VecDeque<Message>,
    pub(crate) request: Option<Request>,
    sound: Sound,
}

impl Services {
    pub(crate) fn new(host: Host, speaker: Speaker) -> Self {
        let mut services = Self {
            host,
            speaker,
            look: Look::default(),
            player: PlayerName::guest(),
            players: Vec::new(),
            others: Vec::new(),
            toasts: Toasts::default(),
            announcer: Announcer::default(),
            messages: VecDeque::new(),
            request: None,
            sound: Sound::default(),
        };
        services.recall();
        services
    }

    /// Reads afresh what is kept here to spare a query in each frame.
    pub(crate) fn recall(&mut self) {
        self.players = self.host.players();
        self.others = self.host.players_to_switch_to().into_iter().map(|it| it.name).collect();
        self.look = self.host.setting();
        self.sound = self.host.setting();
        self.sound.apply(&self.speaker);
        self.player = self.host.chosen_player().map_or_else(PlayerName::guest, |found| found.name);
    }

    /// Plays an effect, unless effects are off.
    pub(crate) fn play(&self, effect: Effect) {
        self.speaker.play(effect);
    }

    /// The sound settings, which all games share.
    pub(crate) fn sound(&self) -> Sound {
        self.sound
    }

    /// Changes the sound at once, and remembers it.
    pub(crate) fn set_sound(&mut self, sound: Sound) {
        self.sound = sound;
        sound.apply(&self.speaker);
        self.host.set_setting(&sound);
    }

    /// Changes the look at once, and remembers it.
    pub(crate) fn set_look(&mut self, look: Look) {
        self.look = look;
        self.host.set_setting(&look);
    }

    /// Shows a passing message, which screen readers hear too.
    pub(crate) fn toast(&mut self, text: impl Display) {
        self.toasts.push(text.to_string());
    }

    /// Says why a move was not made, with the sound of a refusal.
    pub(crate) fn refuse(&mut self, reason: impl Display) {
        self.play(Effect::Refusal);
        self.toast(reason);
    }

    /// Tells screen readers what others can see: a move, a result.
    pub(crate) fn announce(&mut self, sentence: impl Into<String>) {
        self.announcer.say(sentence);
    }

    /// Shows a message that stays until it is dismissed.
    pub(crate) fn tell(&mut self, title: &str, text: impl Display) {
        let mut text = text.to_string();
        text.extend(text.ends_with(char::is_alphanumeric).then_some('.'));
        self.messages.push_back(Message { title: title.to_owned(), text });
    }

    /// Says that a file cannot be opened. `cause` names the file.
    pub(crate) fn cannot_open(&mut self, cause: impl Display) {
        self.tell("The file cannot be opened", cause);
    }

    /// Says that a file was not written. `cause` names the file.
    pub(crate) fn cannot_save(&mut self, cause: impl Display) {
        self.tell("The file was not saved", cause);
    }

    /// Leaves for the home screen.
    pub(crate) fn go_home(&mut self) {
        self.request = Some(Request::Home);
    }

    /// Shows the game's rules and keys, as F1 does.
    pub(crate) fn show_help(&mut self) {
        self.request = Some(Request::Help);
    }

    /// Shows the settings that all the games share.
    pub(crate) fn show_settings(&mut self) {
        self.request = Some(Request::Settings);
    }

    /// Shows how the current player is doing in all the games.
    pub(crate) fn show_player_page(&mut self) {
        self.request = Some(Request::PlayerPage);
    }

    /// Shows the version and the credits.
    pub(crate) fn show_about(&mut self) {
        self.request = Some(Request::About);
    }

    /// Quits as Ctrl+Q does, if the screen agrees.
    pub(crate) fn quit(&mut self) {
        self.request = Some(Request::Quit);
    }

    /// Quits without asking.
    pub(crate) fn quit_now(&mut self) {
        self.request = Some(Request::QuitNow);
    }
}

/// The [`Services`], with what belongs to this frame. Only controllers see it, never views.
pub(crate) struct Cx<'a> {
    /// For the time, the clipboard and asking for frames.
    pub egui: &'a Context,
    /// The look in force.
    pub theme: Theme,
    /// Whether one of the shell's dialogs, such as the rules, is over the screen.
    pub covered: bool,
    /// The game on the screen, unless that is the home screen.
    pub game: Option<GameKind>,
    pub(crate) services: &'a mut Services,
}

impl Deref for Cx<'_> {
    type Target = Services;

    fn deref(&self) -> &Services {
        self.services
    }
}

impl DerefMut for Cx<'_> {
    fn deref_mut(&mut self) -> &mut Services {
        self.services
    }
}

/// Where the player is, which decides what the top bar offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Home,
    /// In a game's own menus.
    Menu,
    /// At a board with seats.
    Together,
    /// In a round for one.
    Alone,
    /// At the end of such a round, when it may be anyone's turn.
    Over,
}

impl Cx<'_> {
    /// Draws the top bar. The shell sees to all that is on it.
    pub(crate) fn top_bar(&mut self, ui: &mut Ui) {
        self.menu_bar::<()>(ui, &[], &[], Stage::Home);
    }

    /// Draws the top bar with the screen's own menus, and returns what was picked from them.
    pub(crate) fn menu_bar<T: Clone>(
        &mut self,
        ui: &mut Ui,
        menus: &[Menu<T>],
        tools: &[(Button<'_>, T)],
        stage: Stage,
    ) -> Option<T> {
        let offered = match stage {
            // Home has a strip of names. Beside a board for several, one would seem to pass the turn.
            Stage::Home | Stage::Together => 0,
            Stage::Menu | Stage::Alone => 1,
            Stage::Over => self.others.len(),
        };
        let bar = TopBar {
            title: self.game.map_or("Parlour", GameKind::title),
            home: self.game.is_some(),
            help: stage != Stage::Menu,
            menus,
            tools,
            player: self.player.as_str(),
            others: self.others.get(..offered).unwrap_or_default(),
        };
        self.request = Some(match bar.show(ui)? {
            BarAction::Menu(picked) => return Some(picked),
            BarAction::Home => Request::Home,
            BarAction::Lists => Request::Lists,
            BarAction::Link => Request::Class(ClassRequest::OpenLink),
            BarAction::Player => Request::Player,
            BarAction::Switch(name) => Request::Switch(name),
            BarAction::Help => Request::Help,
            BarAction::Settings => Request::Settings,
        });
        None
    }
}
