//! The dialog in which one player types a word for another to find.

use egui::Context;
use parlour_games::hangman::{Phrase, PhraseError};
use parlour_play::hangman::Source;
use parlour_play::lists::{MAX_CHARS, chosen_secret};

use crate::kit::{Answer, Dialog, Switch, TextField, labelled, text};

#[derive(Default)]
pub(super) struct HideDialog {
    secret: String,
    tip: String,
    is_shown: bool,
    problem: Option<PhraseError>,
}

impl HideDialog {
    /// Draws it. Once it is left, gives what was hidden, if anything was.
    pub(super) fn show(&mut self, ctx: &Context, with_tip: bool) -> Option<Option<Source>> {
        let answer =
            Dialog::new("Hide a Word").confirm("Hide it").cancel("Cancel").show(ctx, |ui| {
                text::body(
                    ui,
                    "Type a word or a phrase while the other player looks away. This round \
                     will be just for practice.",
                );
                let field = TextField::new("Word to hide", &mut self.secret).limit(MAX_CHARS);
                let field = field.hidden(!self.is_shown).autofocus();
                if labelled(ui, "Word to hide", |ui| field.show(ui)).response.changed() {
                    self.problem = None;
                }
                if let Some(problem) = self.problem {
                    text::problem(ui, &problem.to_string());
                }
                if with_tip {
                    let field = TextField::new("Tip", &mut self.tip)
                        .limit(MAX_CHARS)
                        .hint("You can leave this empty");
                    labelled(ui, "Tip", |ui| field.show(ui));
                }
                ui.add(Switch::new("Show what I type", &mut self.is_shown));
            });
        if answer? != Answer::Confirm {
            return Some(None);
        }
        let secret = self.secret.parse::<Phrase>().inspect_err(|&why| self.problem = Some(why));
        Some(Some(Source::Chosen {
            secret: chosen_secret(secret.ok()?, None),
            tip: self.tip.clone(),
        }))
    }
}
