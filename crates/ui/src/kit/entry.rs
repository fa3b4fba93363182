//! A word's senses, set out as in a dictionary.

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, Ui};
use parlour_play::dictionary::Entry;

use super::text;
use crate::theme::{Palette, Theme, font, space};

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
        ui.add(Label::new(sense(&kind, definition, colours, size)).wrap());
    }
}

/// A list's own meaning has no `kind`.
fn sense(kind: &str, definition: &str, colours: &Palette, size: f32) -> LayoutJob {
    let (mut job, mut gap) = (LayoutJob::default(), 0.0);
    if !kind.is_empty() {
        let bold = TextFormat::simple(font::bold(size), colours.accent.fill);
        job.append(&format!("{kind} "), 0.0, bold);
        gap = space::XS;
    }
    job.append(definition, gap, TextFormat::simple(font::regular(size), colours.ink));
    job
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Look;

    #[test]
    fn a_meaning_with_no_kind_is_not_indented() {
        let colours = Theme::new(Look::default(), false).colours;
        let job = sense("", "a pet", colours, font::BODY);
        assert_eq!((job.text.as_str(), job.sections[0].leading_space), ("a pet", 0.0));
        assert_eq!(sense("noun", "a pet", colours, font::BODY).text, "noun a pet");
    }
}
