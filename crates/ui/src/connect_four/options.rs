//! The options (the computer's level, who starts, the theme and the sound), and whose they are.

use egui::{Ui, Vec2, vec2};
use parlour_games::Player;
use parlour_play::Match;
use parlour_play::connect_four::{ConnectFourAdapter, Lineup, Session, Start};

use super::controller::ConnectFourController;
use super::pages::{self, Intent, Page};
use super::preferences::Preferences;
use super::scene::Scene;
use crate::context::{Cx, Sound};
use crate::frame::Next;
use crate::kit;

pub(super) const SIZE: Vec2 = vec2(520.0, 600.0);

pub(super) fn show(ui: &mut Ui, mut preferences: Preferences, sound: Sound) -> Option<Intent> {
    let (opponent, before) = (pages::opponent(ui, preferences), preferences);
    let scenes = Scene::ALL.map(|scene| (scene, scene.title()));
    kit::labelled_segments(ui, "Theme", &mut preferences.scene, &scenes);
    let theme = (preferences != before).then_some(Intent::Prefer(preferences));
    opponent.or(theme).or(sound.controls(ui).map(Intent::Sound))
}

impl ConnectFourController {
    /// What is chosen beside the names is stored only once it is known whose choice it is.
    pub(super) fn prefer(&mut self, cx: &mut Cx<'_>, preferences: Preferences) {
        self.preferences = preferences;
        if !self.pages.iter().any(|page| matches!(page, Page::Names(_))) {
            cx.host.set_setting(&preferences);
        }
    }

    pub(super) fn set_options(
        &mut self,
        cx: &mut Cx<'_>,
        game: &Match<ConnectFourAdapter>,
        chosen: Preferences,
    ) -> Next<ConnectFourAdapter> {
        let is_theme = chosen.scene != self.preferences.scene;
        self.prefer(cx, chosen);
        if is_theme || !self.pages.is_empty() {
            return Next::Nothing;
        }
        self.has_new_options = true;
        let is_against_computer =
            |it: &&Session| it.lineup().level().is_some() && it.puzzle().is_none();
        match game.session().filter(is_against_computer) {
            Some(session) => Next::Redeal(self.next_game(session)),
            None => Next::Nothing,
        }
    }

    /// The same players' next game, by any options that were changed during this one.
    pub(super) fn next_game(&self, session: &Session) -> Start {
        match session.lineup() {
            Lineup::Alone { player, .. } if self.has_new_options => {
                Start::new(self.preferences.alone(player.clone()))
            }
            _ => session.next_game(),
        }
    }

    /// Makes `player` the current one. They keep their own options, but for those just chosen.
    pub(super) fn choose_player(
        &mut self,
        cx: &mut Cx<'_>,
        player: &Player,
        rival: Option<&Player>,
    ) {
        let (shown, before) = (self.preferences, cx.host.setting::<Preferences>());
        cx.host.choose_player(player);
        cx.recall();
        let mut own: Preferences = cx.host.setting();
        if shown.scene != before.scene {
            own.scene = shown.scene;
        }
        match rival {
            Some(rival) => own.rival = Some(rival.id),
            None => (own.level, own.computer_starts) = (shown.level, shown.computer_starts),
        }
        self.preferences = own;
        cx.host.set_setting(&own);
    }
}
