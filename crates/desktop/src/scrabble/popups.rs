//! The pop-up that is open, and acting on its answer.

use parlour_games::scrabble::{Deed, HouseRules};
use parlour_host::scrabble::Table;
use parlour_sound::Effect;

use super::dialogs::challenge::{self, Doubt};
use super::dialogs::correction::Correction;
use super::dialogs::dictionary::Dictionary;
use super::dialogs::finish::Finishing;
use super::dialogs::instructions::Instructions;
use super::dialogs::{unseen, whole_sheet};
use super::screen::ScoreKeeper;
use super::{Filing, Intent, Purpose};
use crate::kit::{Answer, Chosen, FileChooser};
use crate::shell::Cx;

pub(super) enum Popup {
    Instructions(Instructions),
    Chooser(Purpose, FileChooser),
    Dictionary(Dictionary),
    Unseen,
    Sheet,
    Doubt(Doubt),
    Verdict,
    Correction(Correction),
    Finishing(Finishing),
}

impl Popup {
    pub(super) fn stops_clocks(&self) -> bool {
        !matches!(self, Self::Dictionary(_) | Self::Unseen | Self::Sheet)
    }
}

impl ScoreKeeper {
    /// Shows the pop-up, and closes it once it is answered, unless the answer is refused.
    pub(super) fn show_popup(&mut self, cx: &mut Cx<'_>) -> Option<Intent> {
        let ctx = cx.egui;
        let next = match (self.popup.as_mut()?, &mut self.table) {
            (Popup::Instructions(rules), _) => {
                if rules.show(ctx)? == Answer::Other {
                    cx.toast("The address is copied.");
                }
                None
            }
            (Popup::Chooser(purpose, chooser), _) => {
                let (purpose, chosen) = (*purpose, chooser.show(ctx)?);
                self.popup = None;
                let Chosen::File(path) = chosen else { return None };
                return Some(Intent::File(Filing::Use(purpose, path)));
            }
            (_, None) => None,
            (Popup::Dictionary(dictionary), Some(table)) => {
                if let Ok(lexicon) = table.lexicon() {
                    dictionary.show(ctx, lexicon)?;
                }
                None
            }
            (Popup::Unseen, Some(table)) => {
                if let Some(board) = table.game().board() {
                    unseen::show(ctx, board)?;
                }
                None
            }
            (Popup::Sheet, Some(table)) => {
                whole_sheet::show(ctx, table)?.map(|turn| Popup::Correction(Correction::new(turn)))
            }
            (Popup::Verdict, Some(table)) => challenge::verdict(ctx, table).map(|_| None)?,
            (Popup::Doubt(doubt), Some(table)) => match doubt.show(ctx, table)? {
                Answer::Confirm => Some(judge(cx, table, doubt)?),
                _ => None,
            },
            (Popup::Correction(correction), Some(table)) => {
                if correction.show(ctx, table)? == Answer::Confirm {
                    let done = table.correct(&mut cx.host, correction.source, &correction.entry);
                    done.map_err(|refusal| refuse(cx, &mut correction.problem, refusal)).ok()?;
                    self.mended(cx, "Corrected.");
                }
                None
            }
            (Popup::Finishing(finishing), Some(table)) => {
                if finishing.show(ctx, table)? == Answer::Confirm {
                    finish(cx, table, finishing)?;
                }
                None
            }
        };
        self.popup = next;
        None
    }
}

/// Sounds a refusal, and keeps its reason to be shown.
pub(super) fn refuse(cx: &Cx<'_>, problem: &mut Option<String>, refusal: impl ToString) {
    cx.play(Effect::Refusal);
    *problem = Some(refusal.to_string());
}

fn judge(cx: &mut Cx<'_>, table: &mut Table, doubt: &mut Doubt) -> Option<Popup> {
    let done = table.challenge(&mut cx.host, doubt.seat, doubt.by, &doubt.word);
    done.map_err(|refusal| refuse(cx, &mut doubt.problem, refusal)).ok()?;
    let mut deeds = table.game().latest_lines().iter().map(|line| &line.deed);
    cx.play(if deeds.any(|deed| matches!(deed, Deed::Withdrawn(_))) {
        Effect::Miss
    } else {
        Effect::Hit
    });
    cx.announce(format!("{} {}.", table.news(), table.status()));
    Some(Popup::Verdict)
}

fn finish(cx: &mut Cx<'_>, table: &mut Table, finishing: &Finishing) -> Option<()> {
    // The pop-up already says what is wrong with the racks.
    let (settlement, _) = finishing.settled(table).map_err(|_| cx.play(Effect::Refusal)).ok()?;
    match table.finish(&mut cx.host, settlement) {
        Ok(()) => {
            let remembered = HouseRules { settling: finishing.rule, ..cx.host.setting() };
            cx.host.set_setting(&remembered);
            cx.play(Effect::Win);
            let margin = table.margin().unwrap_or_default();
            cx.announce(format!("{} {}. {margin}", table.news(), table.status()).trim());
        }
        Err(refusal) => cx.refuse(refusal),
    }
    Some(())
}
