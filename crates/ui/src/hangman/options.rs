//! The Options window of each game. A choice is remembered as it is made.

use egui::{Ui, Vec2, vec2};
use parlour_games::GameKind;
use parlour_games::hangman::Chances;
use parlour_play::hangman::{Difficulty, Length, Options, TimedOptions, Topic};
use parlour_play::{Host, Setting};
use serde::{Deserialize, Serialize};

use super::intent::Intent;
use super::picture::Picture;
use crate::context::Sound;
use crate::frame::Command;
use crate::kit::{Button, DropDown, Switch, icons, labelled, labelled_segments, layout};
use crate::lists;

const SIZE: Vec2 = vec2(560.0, 588.0);
const TIMED_SIZE: Vec2 = vec2(560.0, 484.0);
/// The width of the button beside the choice of list.
const LISTS_BUTTON: f32 = 140.0;

/// The picture that each game draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Pictures {
    hangman: Picture,
    timed: Picture,
}

impl Setting for Pictures {
    const KEY: &'static str = "hangman-pictures";
    const IS_PERSONAL: bool = true;
}

/// All that the window shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OptionsForm {
    pub(super) game: GameKind,
    plain: Options,
    timed: TimedOptions,
    pictures: Pictures,
    /// The names of the kept word lists.
    lists: Vec<String>,
}

impl OptionsForm {
    /// As the current player left it. A word list that is no longer kept is forgotten.
    pub(super) fn read(host: &Host, game: GameKind) -> Self {
        let (plain, timed, pictures) = (host.setting(), host.setting(), host.setting());
        let mut form = Self { game, plain, timed, pictures, lists: host.word_list_names() };
        *form.list_mut() = form.list().filter(|name| form.lists.contains(name));
        form
    }

    pub(super) fn store(&self, host: &mut Host) {
        host.set_setting(&self.plain);
        host.set_setting(&self.timed);
        host.set_setting(&self.pictures);
    }

    pub(super) fn is_timed(&self) -> bool {
        self.game == GameKind::TimedHangman
    }

    pub(super) fn picture(&self) -> Picture {
        if self.is_timed() { self.pictures.timed } else { self.pictures.hangman }
    }

    /// The name of the word list that is dealt from.
    pub(super) fn list(&self) -> Option<String> {
        let list = if self.is_timed() { &self.timed.word_list } else { &self.plain.word_list };
        list.clone()
    }

    pub(super) fn list_mut(&mut self) -> &mut Option<String> {
        if self.is_timed() { &mut self.timed.word_list } else { &mut self.plain.word_list }
    }

    pub(super) fn window_size(&self) -> Vec2 {
        if self.is_timed() { TIMED_SIZE } else { SIZE }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mut sound: Sound) -> Option<Intent> {
        let before = self.clone();
        let wants_lists = self.word_list(ui);
        let is_built_in = self.list().is_none();
        if self.is_timed() {
            let TimedOptions { topic, difficulty, .. } = &mut self.timed;
            ui.add_enabled_ui(is_built_in, |ui| filters(ui, topic, difficulty, "Mixed quiz"));
            let untimed = Switch::new("Play without the clock", &mut self.timed.untimed);
            ui.add(untimed.hint("Just for practice: it will not go on the score table."));
            picture(ui, &mut self.pictures.timed);
        } else {
            let Options { topic, difficulty, .. } = &mut self.plain;
            ui.add_enabled_ui(is_built_in, |ui| filters(ui, topic, difficulty, "Any difficulty"));
            word_rules(ui, &mut self.plain, is_built_in);
            picture(ui, &mut self.pictures.hangman);
        }
        let is_switched = ui.add(Switch::new("Sound effects", &mut sound.effects)).changed();
        let deals_differently = (&self.plain, &self.timed) != (&before.plain, &before.timed);
        let changed = (*self != before).then_some(Intent::OptionsChanged { deals_differently });
        changed
            .or(wants_lists.then_some(Command::Lists.into()))
            .or(is_switched.then_some(Intent::Sound(sound)))
    }

    /// Draws the choice of list, and says whether the player asked for Word Lists.
    fn word_list(&mut self, ui: &mut Ui) -> bool {
        let name = "Word list";
        let built_in = if self.is_timed() { "Built-in questions" } else { "Built-in words" };
        let own = self.lists.iter().map(|name| (Some(name.clone()), name.clone()));
        let names: Vec<_> = [(None, built_in.to_owned())].into_iter().chain(own).collect();
        let row = |ui: &mut Ui| {
            let width = ui.available_width() - LISTS_BUTTON - ui.spacing().item_spacing.x;
            DropDown::new(name).width(width).show(ui, self.list_mut(), &names);
            Button::new(lists::LABEL).icon(icons::FOLDER_OPEN).width(LISTS_BUTTON).clicked(ui)
        };
        labelled(ui, name, |ui| layout::row(ui, row))
    }
}

/// What narrows the built-in words. `mixed` names the choice of no one difficulty.
fn filters(ui: &mut Ui, topic: &mut Option<Topic>, level: &mut Option<Difficulty>, mixed: &str) {
    let topics = Topic::ALL.iter().map(|&topic| (Some(topic), topic.title()));
    let topics: Vec<_> = [(None, "Any topic")].into_iter().chain(topics).collect();
    let levels = Difficulty::ALL.map(|level| (Some(level), level.title()));
    let levels: Vec<_> = [(None, mixed)].into_iter().chain(levels).collect();
    ui.columns_const(|[left, right]| {
        labelled(left, "Topic", |ui| DropDown::new("Topic").show(ui, topic, &topics));
        labelled(right, "Difficulty", |ui| DropDown::new("Difficulty").show(ui, level, &levels));
    });
}

fn word_rules(ui: &mut Ui, options: &mut Options, is_built_in: bool) {
    let lengths =
        [(Length::Long, "8 letters or more"), (Length::Short, "7 or fewer"), (Length::Any, "Any")];
    // All of a word list is dealt.
    let mut any = Length::Any;
    let length = if is_built_in { &mut options.length } else { &mut any };
    ui.add_enabled_ui(is_built_in, |ui| labelled_segments(ui, "Word length", length, &lengths));
    let chances =
        [(Chances::Half, "Half the letters"), (Chances::Six, "Six"), (Chances::Ten, "Ten")];
    labelled_segments(ui, "Chances", &mut options.chances, &chances);
}

fn picture(ui: &mut Ui, picture: &mut Picture) {
    let pictures = [
        (Picture::Gallows, "Gallows"),
        (Picture::Balloons, "Balloons"),
        (Picture::Snowman, "Snowman"),
    ];
    labelled_segments(ui, "Picture", picture, &pictures);
}
