//! The sound settings, which all games share.

use egui::Ui;
use parlour_play::Setting;
use parlour_sound::Speaker;
use serde::{Deserialize, Serialize};

use crate::kit::{self, Switch};

/// What is heard.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    /// Whether effects play.
    pub effects: bool,
    /// Whether music plays.
    pub music: bool,
    /// From 0 to 1.
    pub volume: f32,
}

impl Default for Sound {
    fn default() -> Self {
        Self { effects: true, music: true, volume: 0.8 }
    }
}

impl Setting for Sound {
    const KEY: &'static str = "sound";
}

impl Sound {
    /// Draws "Sound effects", "Music" and "Volume", and returns the settings if they were changed.
    pub(crate) fn controls(mut self, ui: &mut Ui) -> Option<Self> {
        let changed = ui.add(Switch::new("Sound effects", &mut self.effects)).changed()
            | ui.add(Switch::new("Music", &mut self.music)).changed()
            | kit::labelled(ui, "Volume", |ui| kit::slider(ui, "Volume", &mut self.volume));
        changed.then_some(self)
    }

    pub(super) fn apply(self, speaker: &Speaker) {
        speaker.set_effects(self.effects);
        speaker.set_music(self.music);
        speaker.set_volume(self.volume);
    }
}
