//! A word's senses, set out as in a dictionary.

use egui::text::{LayoutJob, TextFormat};
use egui::{Label, Ui};

use super::text;
use crate::theme::{Theme, font, space};

/// Draws each sense as its type ("noun") and its definition, or says that there is none. The
/// caller shows the word itself, and takes as many senses as there is room for.
pub fn dictionary_entry(
    ui: &mut Ui,
    senses: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) {
    let (colours, size) = (Theme::of(ui).colours, text::body_size(ui));
    let mut senses = senses.into_iter().peekable();
    if senses.peek().is_none() {
        text::soft(ui, "The dictionary does not say what this word means.");
    }
    for (kind, definition) in senses {
        let mut job = LayoutJob::default();
        let kind_format = TextFormat::simple(font::bold(size), colours.accent.fill);
        job.append(&format!("{} ", kind.as_ref()), 0.0, kind_format);
        let format = TextFormat::simple(font::regular(size), colours.ink);
        job.append(definition.as_ref(), space::XS, format);
        ui.add(Label::new(job).wrap());
    }
}
