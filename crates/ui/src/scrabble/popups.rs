//! The pop-up that is open, and what its answer asks for.

use egui::Context;
use parlour_games::scrabble::SCORELESS_TURNS;
use parlour_play::Attention;
use parlour_play::scrabble::{Input, Session};

use super::computer::ExchangeDialog;
use super::dialogs::challenge::{self, ChallengeDialog};
use super::dialogs::correction::CorrectionDialog;
use super::dialogs::dictionary::Dictionary;
use super::dialogs::finish::FinishDialog;
use super::dialogs::instructions::Instructions;
use super::dialogs::{unseen, whole_sheet};
use super::intent::ScoreIntent;
use crate::kit::{Answer, Dialog};

pub(super) enum Popup {
    Instructions(Instructions),
    Dictionary(Box<Dictionary>),
    Unseen,
    Sheet,
    Challenge(ChallengeDialog),
    Verdict,
    Correction(CorrectionDialog),
    Finish(FinishDialog),
    /// The offer to end a game in which nobody scores.
    Stalled,
    Exchange(ExchangeDialog),
    /// Whether to pass, against the computer.
    Pass,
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
            Self::Dictionary(dictionary) => dictionary.show(ctx).map(closed),
            Self::Unseen => unseen::show(ctx, session?.position()).map(closed),
            Self::Stalled => {
                // It comes unasked, so a second Enter plays on.
                let dialog = Dialog::new("End the game?").other("Finish game").cancel("Play on");
                Some(match dialog.say(ctx, "Six turns in a row have scored nothing.")? {
                    Answer::Other => ScoreIntent::Finish,
                    _ => ScoreIntent::CloseDialog,
                })
            }
            Self::Exchange(dialog) => {
                let exchange = |tiles| ScoreIntent::Enter(Input::ExchangeOf(tiles));
                Some(dialog.show(ctx)?.map_or(ScoreIntent::CloseDialog, exchange))
            }
            Self::Pass => {
                let is_last = session?.position().scoreless_turns() + 1 >= SCORELESS_TURNS;
                let cost = match is_last {
                    true => {
                        "It will be the sixth turn in a row with no score, which ends the game."
                    }
                    false => "You score nothing, and keep your tiles.",
                };
                let answer = Dialog::new("Pass your turn?")
                    .confirm("Pass")
                    .cancel("Cancel")
                    .say(ctx, cost)?;
                Some(confirmed(answer, ScoreIntent::Enter(Input::Pass)))
            }
            Self::Verdict => challenge::verdict(ctx, session?).map(|answer| match answer {
                Answer::Other => ScoreIntent::Enter(Input::Allow),
                _ => ScoreIntent::CloseDialog,
            }),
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
