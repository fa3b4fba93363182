//! The length of the word, and hard mode.

use egui::Context;
use parlour_games::wordle::LENGTHS;
use parlour_host::wordle::Options;

use super::Intent;
use crate::kit::{self, Answer, Dialog, Switch, text};

pub(super) fn show(ctx: &Context, options: &mut Options) -> Option<Intent> {
    let answer = Dialog::new("Options").confirm("Apply").cancel("Cancel").show(ctx, |ui| {
        let labels: Vec<_> = LENGTHS.map(|length| length.to_string()).collect();
        let lengths: Vec<_> = LENGTHS.zip(labels.iter().map(String::as_str)).collect();
        kit::labelled(ui, "Letters in the word", |ui| {
            kit::segmented(ui, "Letters", &mut options.length, &lengths);
            text::caption(ui, "Each length has its own score table. The daily word has five.");
        });
        let hint = "Letters in the right place stay there, and all that are found are used again.";
        ui.add(Switch::new("Hard mode", &mut options.hard).hint(hint));
    })?;
    Some(match answer {
        Answer::Confirm => Intent::SetOptions(options.clone()),
        _ => Intent::ClosePanel,
    })
}
