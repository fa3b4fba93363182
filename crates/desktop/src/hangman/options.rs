//! The Options window of each game. A choice is remembered as it is made.

use egui::{Context, Ui, Vec2, vec2};
use parlour_games::GameKind;
use parlour_games::hangman::Chances;
use parlour_host::hangman::{Difficulty, Length, Options, TimedOptions, Topic};
use parlour_host::{Host, Setting};
use serde::{Deserialize, Serialize};

use super::picture::Picture;
use crate::kit::{Button, DropDown, Switch, Window, icons, labelled, labelled_segments, layout};
use crate::packs::button_label;
use crate::shell::Sound;

const SIZE: Vec2 = vec2(560.0, 540.0);
const TIMED_SIZE: Vec2 = vec2(560.0, 450.0);
/// The width of the button beside the choice of file.
const FILE_BUTTON: f32 = 190.0;

/// The picture that each game draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Pictures {
    hangman: Picture,
    timed: Picture,
}

impl Setting for Pictures {
    const KEY: &'static str = "hangman-pictures";
}

/// All that the window shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Choices {
    game: GameKind,
    pub(super) plain: Options,
    pub(super) timed: TimedOptions,
    pictures: Pictures,
    /// The names of the player's own packs.
    packs: Vec<String>,
}

/// What else was done in the window.
#[derive(Default)]
pub(super) struct Done {
    pub(super) closed: bool,
    pub(super) wants_file: bool,
    pub(super) sound: Option<Sound>,
}

impl Choices {
    pub(super) fn recall(host: &Host, game: GameKind) -> Self {
        let (plain, timed, pictures) = (host.setting(), host.setting(), host.setting());
        let mut choices = Self { game, plain, timed, pictures, packs: host.pack_names(game) };
        let kept = choices.pack().take().filter(|name| choices.packs.contains(name));
        *choices.pack() = kept;
        choices
    }

    pub(super) fn remember(&self, host: &mut Host) {
        host.set_setting(&self.plain);
        host.set_setting(&self.timed);
        host.set_setting(&self.pictures);
    }

    fn is_timed(&self) -> bool {
        self.game == GameKind::TimedHangman
    }

    pub(super) fn picture(&self) -> Picture {
        if self.is_timed() { self.pictures.timed } else { self.pictures.hangman }
    }

    /// The name of the player's own pack that is dealt from.
    pub(super) fn pack(&mut self) -> &mut Option<String> {
        if self.is_timed() { &mut self.timed.pack } else { &mut self.plain.pack }
    }

    /// Whether `other` deals the same kind of round.
    pub(super) fn deals_like(&self, other: &Self) -> bool {
        (&self.plain, &self.timed) == (&other.plain, &other.timed)
    }

    pub(super) fn show(&mut self, ctx: &Context, mut sound: Sound) -> Done {
        let mut done = Done::default();
        let size = if self.is_timed() { TIMED_SIZE } else { SIZE };
        done.closed = !Window::new("Options", size).show(ctx, |ui| {
            done.wants_file |= self.file(ui);
            let is_built_in = self.pack().is_none();
            if self.is_timed() {
                ui.add_enabled_ui(is_built_in, |ui| topic(ui, &mut self.timed.topic));
                let untimed = Switch::new("Play without the clock", &mut self.timed.untimed);
                ui.add(untimed.hint("Such a round is practice, and is not ranked."));
                picture(ui, &mut self.pictures.timed);
            } else {
                ui.add_enabled_ui(is_built_in, |ui| {
                    ui.columns_const(|[left, right]| {
                        topic(left, &mut self.plain.topic);
                        difficulty(right, &mut self.plain.difficulty);
                    });
                });
                word_rules(ui, &mut self.plain);
                picture(ui, &mut self.pictures.hangman);
            }
            if ui.add(Switch::new("Sound effects", &mut sound.effects)).changed() {
                done.sound = Some(sound);
            }
        });
        done
    }

    /// Draws the choice of file, and says whether the player wants their own files.
    fn file(&mut self, ui: &mut Ui) -> bool {
        let (name, built_in) = match self.is_timed() {
            true => ("Question file", "Built-in questions"),
            false => ("Word file", "Built-in words"),
        };
        let own = self.packs.iter().map(|pack| (Some(pack.clone()), pack.clone()));
        let files: Vec<_> = [(None, built_in.to_owned())].into_iter().chain(own).collect();
        let row = |ui: &mut Ui| {
            let width = ui.available_width() - FILE_BUTTON - ui.spacing().item_spacing.x;
            DropDown::new(name).width(width).show(ui, self.pack(), &files);
            Button::new(button_label(self.game))
                .icon(icons::FOLDER_OPEN)
                .width(FILE_BUTTON)
                .clicked(ui)
        };
        labelled(ui, name, |ui| layout::row(ui, row))
    }
}

fn topic(ui: &mut Ui, topic: &mut Option<Topic>) {
    let topics = Topic::ALL.iter().map(|&topic| (Some(topic), topic.title()));
    let topics: Vec<_> = [(None, "Any topic")].into_iter().chain(topics).collect();
    labelled(ui, "Topic", |ui| DropDown::new("Topic").show(ui, topic, &topics));
}

fn difficulty(ui: &mut Ui, difficulty: &mut Option<Difficulty>) {
    let levels = Difficulty::ALL.map(|level| (Some(level), level.title()));
    let levels: Vec<_> = [(None, "Any difficulty")].into_iter().chain(levels).collect();
    labelled(ui, "Difficulty", |ui| DropDown::new("Difficulty").show(ui, difficulty, &levels));
}

fn word_rules(ui: &mut Ui, options: &mut Options) {
    let lengths =
        [(Length::Long, "8 letters or more"), (Length::Short, "7 or fewer"), (Length::Any, "Any")];
    labelled_segments(ui, "Word length", &mut options.length, &lengths);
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
