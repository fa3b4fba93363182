//! A place to paste a link, or a heap of hand-ins.

use egui::{Context, Ui, vec2};

use super::Left;
use crate::kit::{Answer, Dialog, layout, text};
use crate::lists::text_area;
use crate::theme::size;

const HEIGHT: f32 = 132.0;

pub(crate) struct Paste {
    /// The title, the advice, the name of the field, and the main button.
    wording: [&'static str; 4],
    text: String,
    is_lacking: bool,
}

impl Paste {
    pub(super) fn link() -> Self {
        let advice = "Paste the link or the code that you were given.";
        Self::worded(["Open a link", advice, "Link or code", "Open"])
    }

    pub(super) fn hand_ins() -> Self {
        let advice = "Paste all of them at once, with any other text around them. Each one counts \
                      once, however often you paste it.";
        Self::worded(["Add hand-ins", advice, "Hand-ins", "Count them"])
    }

    fn worded(wording: [&'static str; 4]) -> Self {
        Self { wording, text: String::new(), is_lacking: false }
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Option<Left> {
        let [title, advice, field, confirm] = self.wording;
        let dialog = Dialog::new(title).width(size::PAGE).confirm(confirm).cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            text::soft(ui, advice);
            self.is_lacking &= !lines(ui, field, "Paste here", &mut self.text, HEIGHT, None);
            if self.is_lacking {
                text::problem(ui, "Paste or type something first.");
            }
        });
        if answer? != Answer::Confirm {
            return Some(Left::Closed);
        }
        self.is_lacking = self.text.trim().is_empty();
        (!self.is_lacking).then(|| Left::Pasted(self.text.clone()))
    }
}

/// A field of many lines, of which one may be `faulty`. It says whether `text` was changed.
pub(super) fn lines(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    text: &mut String,
    height: f32,
    faulty: Option<usize>,
) -> bool {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let is_faulty = |line| Some(line as usize) == faulty;
    layout::at(ui, room, |ui| text_area::show(ui, name, hint, text, is_faulty))
}
