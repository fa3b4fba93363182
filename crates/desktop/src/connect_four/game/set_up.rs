//! The dialog in which a position is typed or pasted.

use egui::Context;
use parlour_games::connect_four::Moves;

use super::intent::Intent;
use crate::kit::{Answer, Dialog, TextField, text};

/// Far more than 42 moves with spaces and commas between them.
const LONGEST: usize = 200;

pub(super) struct SetUp {
    typed: String,
}

impl SetUp {
    pub(super) fn new(pasted: &str) -> Self {
        let plain = pasted.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        Self { typed: plain.take(LONGEST).collect() }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Intent> {
        let dialog = Dialog::new("Set up a position").confirm("Set up").cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            text::body(
                ui,
                "Type or paste the columns in the order played. The game that follows is practice, \
                 and not ranked. A finished game can be reviewed.",
            );
            TextField::new("Moves", &mut self.typed)
                .hint("4453")
                .limit(LONGEST)
                .autofocus()
                .show(ui);
            if let Err(bad) = self.typed.parse::<Moves>() {
                text::problem(ui, &format!("Move {}: {}", bad.number, bad.cause));
            }
        });
        match answer? {
            Answer::Confirm => self.typed.parse().ok().map(Intent::SetUp),
            _ => Some(Intent::CancelPaste),
        }
    }
}
