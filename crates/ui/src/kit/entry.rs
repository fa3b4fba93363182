//! A word's senses, set out as in a dictionary.

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, Ui};
use parlour_play::dictionary::Entry;

use super::text;
use crate::theme::{Theme, font, space};

/// Draws each sense as its type ("noun") and its definition, or says that there is none. The
/// caller shows the word itself.
pub fn dictionary_entry(ui: &mut Ui, entry: &Entry) {
    let (colours, size) = (Theme::of(ui).colours, text::body_size(ui));
    let mut senses = entry.definitions().peekable();
    if senses.peek().is_none() {
        let none = "The dictionary does not say what this word means.";
        text::soft(ui, if entry.is_pending { "Its meaning is still downloading…" } else { none });
    }
    for (kind, definition) in senses {
        let mut job = LayoutJob::default();
        let kind_format = TextFormat::simple(font::bold(size), colours.accent.fill);
        job.append(&format!("{kind} "), 0.0, kind_format);
        let format = TextFormat::simple(font::regular(size), colours.ink);
        job.append(definition, space::XS, format);
        ui.add(Label::new(job).wrap());
    }
}
