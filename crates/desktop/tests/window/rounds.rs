//! Rounds made ready without the window.

use std::path::Path;

use parlour_games::GameKind;
use parlour_play::{Action, Adapter, Host, Match, Session, Update};

/// A round in play.
pub(crate) struct Dealt<A: Adapter>(Match<A>);

impl<A: Adapter> Dealt<A> {
    pub(crate) fn new(host: &mut Host, game: GameKind, start: A::Start) -> Self {
        let mut game = Match::new(game);
        game.act_agreed(host, Action::Start(start)).unwrap();
        Self(game)
    }

    pub(crate) fn session(&self) -> &Session<A> {
        self.0.session().unwrap()
    }

    pub(crate) fn play(&mut self, host: &mut Host, input: A::Input) {
        self.0.act(host, Action::Play(input)).unwrap();
    }

    pub(crate) fn save(&mut self, host: &mut Host, path: &Path) {
        let saved = self.0.act(host, Action::Save(path.display().to_string())).unwrap();
        let Update::Saved(file) = saved else { panic!("{saved:?}") };
        std::fs::write(path, file.bytes).unwrap();
    }
}
