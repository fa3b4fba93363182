//! Choosing who plays.

use egui::{Context, Ui};
use parlour_games::{NameError, Player, PlayerName};

use crate::kit::{self, Answer, Button, Dialog, TextField, icons, text};

pub(super) struct PlayerPicker {
    known: Vec<Player>,
    typed: String,
    problem: Option<NameError>,
}

pub(super) enum Choice {
    Play(PlayerName),
    MyPage,
    Cancel,
}

impl PlayerPicker {
    pub(super) fn new(known: Vec<Player>) -> Self {
        Self { known, typed: String::new(), problem: None }
    }

    pub(super) fn show(&mut self, ctx: &Context, current: &PlayerName) -> Option<Choice> {
        let mut picked = None;
        let dialog =
            Dialog::new("Who is playing?").confirm("Play").other("My Page").cancel("Cancel");
        let name = match dialog.show(ctx, |ui| picked = self.form(ui, current)) {
            None => Ok(picked?),
            Some(Answer::Confirm) => PlayerName::new(&self.typed),
            Some(Answer::Other) => return Some(Choice::MyPage),
            Some(Answer::Cancel) => return Some(Choice::Cancel),
        };
        self.problem = name.clone().err();
        name.ok().map(Choice::Play)
    }

    fn form(&mut self, ui: &mut Ui, current: &PlayerName) -> Option<PlayerName> {
        text::soft(ui, "Each player has their own scores, options and history.");
        let field =
            TextField::new("Name", &mut self.typed).hint("New here? Type your name").autofocus();
        if field.limit(PlayerName::LONGEST).show(ui).response.changed() {
            self.problem = None;
        }
        if let Some(problem) = &self.problem {
            text::problem(ui, &problem.to_string());
        }
        if self.known.is_empty() {
            return None;
        }
        let offers = |ui: &mut Ui| {
            let mut picked = None;
            for Player { name, .. } in &self.known {
                let icon = if name == current { icons::CHECK } else { icons::USER };
                if Button::new(name.as_str()).icon(icon).clicked(ui) {
                    picked = Some(name.clone());
                }
            }
            picked
        };
        kit::labelled(ui, "Or pick a player", |ui| ui.horizontal_wrapped(offers).inner)
    }
}
