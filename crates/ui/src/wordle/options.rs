//! The length of the word, and hard mode.

use egui::{Ui, Vec2, vec2};
use parlour_games::wordle::LENGTHS;
use parlour_play::wordle::Options;

use super::intent::Intent;
use crate::kit::{self, Switch, text};

pub(super) const SIZE: Vec2 = vec2(520.0, 320.0);

pub(super) fn show(ui: &mut Ui, before: &Options) -> Option<Intent> {
    let mut options = before.clone();
    let labels: Vec<_> = LENGTHS.map(|length| length.to_string()).collect();
    let lengths: Vec<_> = LENGTHS.zip(labels.iter().map(String::as_str)).collect();
    kit::labelled(ui, "Letters in the word", |ui| {
        kit::segmented(ui, "Letters", &mut options.length, &lengths);
        text::caption(ui, "Each length has its own score table. The daily word has five.");
    });
    let hint = "Use every letter that you have found, and keep right letters in their place.";
    ui.add(Switch::new("Hard mode", &mut options.hard).hint(hint));
    if !options.variant.is_classic() {
        text::caption(ui, "It is for the daily word and the classic game, not for variants.");
    }
    (options != *before).then_some(Intent::SetOptions(options))
}
