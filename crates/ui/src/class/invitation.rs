//! What a list's link opens with. Nothing is kept until the player says to start.

use egui::Context;
use parlour_games::{NameError, Player, PlayerName};
use parlour_play::class::link::SharedList;
use parlour_play::class::{Arrival, IfChanged};
use parlour_play::{Host, counted};

use super::Left;
use crate::kit::{self, Answer, Dialog, TextField, text};

pub(crate) struct Invitation {
    shared: SharedList,
    /// The name of the list that it is another version of.
    changed: Option<String>,
    known: Vec<Player>,
    typed: String,
    problem: Option<String>,
    /// The name, while the question about that list is open.
    player: Option<PlayerName>,
}

/// Who is to play which list.
pub(crate) struct Accepted {
    pub(crate) shared: SharedList,
    pub(crate) player: PlayerName,
    pub(crate) if_changed: IfChanged,
}

impl Invitation {
    pub(crate) fn new(host: &Host, shared: SharedList) -> Self {
        let changed = match host.arrival(&shared) {
            Arrival::Changed(list) => Some(list.name),
            Arrival::New | Arrival::Same(_) => None,
        };
        let is_named = |player: &Player| player.name != PlayerName::guest();
        let known = host.players().into_iter().filter(is_named).collect();
        let typed = host.chosen_player().filter(is_named).map(|player| player.name.to_string());
        Self {
            shared,
            changed,
            known,
            typed: typed.unwrap_or_default(),
            problem: None,
            player: None,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Left> {
        if self.player.is_none() {
            if self.ask_name(ctx)? != Answer::Confirm {
                return Some(Left::Closed);
            }
            let name = PlayerName::new(&self.typed).map_err(|cause| match cause {
                NameError::Empty => "Type your name first.".to_owned(),
                other => other.to_string(),
            });
            self.player = Some(name.map_err(|problem| self.problem = Some(problem)).ok()?);
        }
        let if_changed = match self.changed.as_ref().map(|name| ask_about_change(ctx, name)) {
            Some(None) => return None,
            Some(Some(Answer::Cancel)) => return Some(Left::Closed),
            Some(Some(Answer::Other)) => IfChanged::Replace,
            Some(Some(Answer::Confirm)) | None => IfChanged::KeepBoth,
        };
        let (shared, player) = (self.shared.clone(), self.player.take()?);
        Some(Left::Accepted(Box::new(Accepted { shared, player, if_changed })))
    }

    fn ask_name(&mut self, ctx: &Context) -> Option<Answer> {
        let SharedList { name, rules, rows, .. } = &self.shared;
        Dialog::new("Ready to play?").confirm("Start").cancel("Not now").show(ctx, |ui| {
            text::subheading(ui, name);
            text::soft(
                ui,
                &format!("A list of {} for {}.", counted(rows.len(), "word"), rules.game()),
            );
            let field = TextField::new("Your name", &mut self.typed).hint("Type your name");
            let entry = |ui: &mut egui::Ui| kit::name_entry(ui, field.autofocus(), &self.known);
            if kit::labelled(ui, "Your name", entry).response.changed() {
                self.problem = None;
            }
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        })
    }
}

fn ask_about_change(ctx: &Context, name: &str) -> Option<Answer> {
    let dialog = Dialog::new("This list has changed").confirm("Keep both");
    let question = format!("You have {name} already, and the words in this link are not the same.");
    dialog.other("Replace my list").cancel("Cancel").say(ctx, &question)
}
