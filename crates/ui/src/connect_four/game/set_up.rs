//! The dialog in which a position is typed or pasted.

use egui::Context;
use parlour_games::connect_four::Moves;

use super::intent::Intent;
use crate::kit::{Answer, Dialog, TextField, text};

/// Far more than 42 moves with spaces and commas between them.
const LONGEST: usize = 200;

pub(in crate::connect_four) struct SetUp {
    typed: String,
    /// Why there is nothing to set up, until something is typed.
    problem: Option<&'static str>,
}

impl SetUp {
    pub(super) fn new(pasted: Option<&str>) -> Self {
        let text = pasted.unwrap_or_default().trim();
        let plain = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let problem = pasted.filter(|_| text.is_empty()).and(Some("There is nothing to paste."));
        Self { typed: plain.take(LONGEST).collect(), problem }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Intent> {
        let dialog = Dialog::new("Set up a position").confirm("Set up").cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            text::body(
                ui,
                "Type or paste the column of each move, in order. This game will be just for \
                 practice. If it is already over, you can review it.",
            );
            let field = TextField::new("Moves", &mut self.typed).hint("Such as 4453");
            if field.limit(LONGEST).autofocus().show(ui).response.changed() {
                self.problem = None;
            }
            if let Err(bad) = self.typed.parse::<Moves>() {
                text::problem(ui, &format!("Move {}: {}", bad.number, bad.cause));
            } else if let Some(problem) = self.problem {
                text::problem(ui, problem);
            }
        });
        if answer? != Answer::Confirm {
            return Some(Intent::CancelPosition);
        }
        let moves: Moves = self.typed.parse().ok()?;
        self.problem = moves.is_empty().then_some("Type at least one column, from 1 to 7.");
        self.problem.is_none().then_some(Intent::SetUp(moves))
    }
}
