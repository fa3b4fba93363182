//! Asking whose a hand-in is, where its name fits no one pupil.

use egui::Context;
use parlour_games::Player;
use parlour_play::class::Collection;

use crate::kit::{self, Answer, Dialog, DropDown, text};

pub(crate) struct Strays {
    pub(super) collection: Collection,
    pub(super) pupils: Vec<Player>,
    /// The list whose results were on view.
    pub(super) list: Option<String>,
}

impl Strays {
    /// Shows the question, and answers whether to count the hand-ins.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<bool> {
        let pupils = self.pupils.iter().map(|pupil| (Some(pupil.clone()), pupil.name.as_str()));
        let choices: Vec<_> = [(None, "Not in the class")].into_iter().chain(pupils).collect();
        let dialog = Dialog::new("Whose are these?").confirm("Count them").cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            text::soft(ui, "These names fit nobody in your class, or more than one pupil.");
            for (place, stray) in self.collection.strays.iter_mut().enumerate() {
                let name = format!("Who is “{}”?", stray.name());
                let choose =
                    |ui: &mut egui::Ui| DropDown::new(&name).show(ui, &mut stray.pupil, &choices);
                ui.push_id(place, |ui| kit::labelled(ui, &name, choose));
                text::caption(ui, &stray.place);
            }
        });
        Some(answer? == Answer::Confirm)
    }
}
