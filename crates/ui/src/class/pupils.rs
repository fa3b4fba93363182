//! The names in the class.

use egui::Context;
use parlour_play::Host;
use parlour_play::class::NamesError;

use super::paste::lines;
use crate::kit::{Answer, Dialog, text};

const HEIGHTS: (f32, f32) = (120.0, 420.0);

pub(super) struct Pupils {
    text: String,
    problem: Option<NamesError>,
}

impl Pupils {
    pub(super) fn new(host: &Host) -> Self {
        let text = host.pupils().iter().map(|pupil| format!("{}\n", pupil.name)).collect();
        Self { text, problem: None }
    }

    /// Shows the names, and as it closes answers with the size of the class if they were kept.
    pub(super) fn show(&mut self, ctx: &Context, host: &mut Host) -> Option<Option<usize>> {
        let dialog = Dialog::new("Your class").confirm("Keep names").cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            text::soft(ui, "Paste the names, one on each line. They stay on this device.");
            if let Some(problem) = &self.problem {
                text::problem(ui, &problem.to_string());
            }
            let room =
                Dialog::body_height(ui) - ui.min_rect().height() - ui.spacing().item_spacing.y;
            let faulty = match self.problem {
                Some(NamesError::Name(line, _)) => Some(line),
                _ => None,
            };
            let height = room.clamp(HEIGHTS.0, HEIGHTS.1);
            if lines(ui, "Names", "One name on each line", &mut self.text, height, faulty) {
                self.problem = None;
            }
        });
        if answer? != Answer::Confirm {
            return Some(None);
        }
        host.set_class(&self.text).map_err(|cause| self.problem = Some(cause)).ok().map(Some)
    }
}
