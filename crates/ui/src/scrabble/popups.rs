//! The pop-up that is open, and what its answer asks for.

use egui::Context;
use parlour_play::Attention;
use parlour_play::scrabble::{Input, Session};

use super::dialogs::challenge::{self, ChallengeDialog};
use super::dialogs::correction::CorrectionDialog;
use super::dialogs::dictionary::Dictionary;
use super::dialogs::finish::FinishDialog;
use super::dialogs::instructions::Instructions;
use super::dialogs::{unseen, whole_sheet};
use super::intent::ScoreIntent;
use crate::kit::Answer;

pub(super) enum Popup {
    Instructions(Instructions),
    Dictionary(Box<Dictionary>),
    Unseen,
    Sheet,
    Challenge(ChallengeDialog),
    Verdict,
    Correction(CorrectionDialog),
    Finish(FinishDialog),
}

impl Popup {
    pub(super) fn attention(&self) -> Attention {
        match self {
            Self::Dictionary(_) | Self::Unseen | Self::Sheet => Attention::Reference,
            _ => Attention::Elsewhere,
        }
    }

    /// Draws it, and answers once the players have.
    pub(super) fn show(&mut self, ctx: &Context, session: Option<&Session>) -> Option<ScoreIntent> {
        let confirmed = |answer, intent| {
            if answer == Answer::Confirm { intent } else { ScoreIntent::CloseDialog }
        };
        let closed = |_| ScoreIntent::CloseDialog;
        match self {
            Self::Instructions(rules) => rules.show(ctx).map(|answer| match answer {
                Answer::Other => ScoreIntent::AddressCopied,
                _ => ScoreIntent::CloseDialog,
            }),
            Self::Dictionary(dictionary) => {
                dictionary.show(ctx, session?.lexicon().ok()?).map(closed)
            }
            Self::Unseen => unseen::show(ctx, session?.position().board()?).map(closed),
            Self::Verdict => challenge::verdict(ctx, session?).map(closed),
            Self::Sheet => Some(
                whole_sheet::show(ctx, session?)?
                    .map_or(ScoreIntent::CloseDialog, ScoreIntent::Correct),
            ),
            Self::Challenge(dialog) => {
                let answer = dialog.show(ctx, session?)?;
                let (seat, by, typed) = (dialog.seat, dialog.by, dialog.word.clone());
                Some(confirmed(answer, ScoreIntent::Enter(Input::Challenge { seat, by, typed })))
            }
            Self::Correction(dialog) => {
                let answer = dialog.show(ctx, session?)?;
                Some(confirmed(answer, ScoreIntent::Enter(dialog.input())))
            }
            Self::Finish(dialog) => {
                let answer = dialog.show(ctx, session?)?;
                let finish = |(settlement, _)| ScoreIntent::Enter(Input::Finish(settlement));
                Some(confirmed(
                    answer,
                    dialog.settled(session?).map_or(ScoreIntent::Refused, finish),
                ))
            }
        }
    }
}
