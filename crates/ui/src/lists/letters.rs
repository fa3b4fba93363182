//! The choices about a list's letters.

use egui::Ui;
use parlour_games::{Language, Spelling};

use super::is_narrow;
use crate::kit::{DropDown, Switch, layout, text};

const CAPTION: f32 = 76.0;
const LANGUAGE: f32 = 200.0;
const ACCENTS: f32 = 230.0;

/// The language, and whether accents count. True when either changes.
pub(super) fn show(ui: &mut Ui, spelling: &mut Spelling, looks_english: bool) -> bool {
    let mut languages: Vec<_> = Language::offered().collect();
    // The terminal takes languages that are not offered here.
    languages.extend(spelling.language.filter(|chosen| !languages.contains(chosen)));
    let named = languages.into_iter().map(|language| (Some(language), language.name()));
    let unchosen = if looks_english { "Looks like English" } else { "Not chosen" };
    let choices: Vec<_> = [(None, unchosen)].into_iter().chain(named).collect();
    let (before, is_narrow) = (*spelling, is_narrow(ui));
    let accents = |ui: &mut Ui, on: &mut bool| ui.add(Switch::new("All accents count", on));
    layout::row(ui, |ui| {
        caption(ui, "Language");
        let width = if is_narrow { ui.available_width() } else { LANGUAGE };
        DropDown::new("Language").width(width).show(ui, &mut spelling.language, &choices);
        if !is_narrow {
            ui.add_space(ui.spacing().item_spacing.x);
            let room = egui::vec2(ACCENTS, ui.available_height());
            ui.allocate_ui(room, |ui| accents(ui, &mut spelling.accents_count));
        }
    });
    if is_narrow {
        accents(ui, &mut spelling.accents_count);
    }
    *spelling != before
}

/// The word before a field, as wide as the others so that the fields line up.
pub(super) fn caption(ui: &mut Ui, label: &str) {
    let width = text::strong(ui, label).rect.width();
    ui.add_space((CAPTION - width).max(0.0));
}
