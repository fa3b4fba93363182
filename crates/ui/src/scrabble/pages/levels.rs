//! Choosing how well the computer plays.

use egui::Ui;
use parlour_games::scrabble::Level;
use parlour_play::scrabble::average_of;

use super::with_buttons;
use crate::kit::{Button, ListRow, card, icons, labelled, text};
use crate::scrabble::intent::Navigation;
use crate::scrabble::parts::word_list_choice;
use crate::theme::{Theme, size, space};

/// The choices, as far as they are made.
#[derive(Debug)]
pub(in crate::scrabble) struct LevelForm {
    /// The level that was last played.
    pub usual: Level,
    pub lists: Vec<String>,
    pub word_list: Option<String>,
    pub problem: Option<String>,
}

impl LevelForm {
    pub(in crate::scrabble) fn show(&mut self, ui: &mut Ui) -> Option<Navigation> {
        with_buttons(
            ui,
            "levels",
            size::DIALOG,
            |ui| card(ui, |ui| self.levels(ui)),
            |ui| {
                Button::new("Back").icon(icons::ARROW_LEFT).clicked(ui).then_some(Navigation::Start)
            },
        )
    }

    fn levels(&mut self, ui: &mut Ui) -> Option<Navigation> {
        ui.spacing_mut().item_spacing.y = space::XS;
        text::heading(ui, "Choose your opponent");
        ui.add_space(space::XS);
        if let Some(problem) = &self.problem {
            text::problem(ui, problem);
        }
        let chosen = Level::ALL.map(|level| {
            let row = ListRow {
                icon: &level.number().to_string(),
                colour: Theme::of(ui).colours.accent.fill,
                title: level.title(),
                detail: manner(level),
                aside: &format!("Averages {}", average_of(level)),
            };
            row.clicked(ui, level == self.usual).then_some(level)
        });
        if !self.lists.is_empty() {
            let width = ui.available_width();
            labelled(ui, "Word list", |ui| {
                word_list_choice(ui, width, &mut self.word_list, &self.lists);
            });
        }
        chosen.into_iter().flatten().next().map(Navigation::Against)
    }
}

const fn manner(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Small plays, of everyday words",
        Level::Casual => "Good plays, of everyday words",
        Level::Keen => "Any word, but it misses chances",
        Level::Club => "It minds the tiles that it keeps",
        Level::Expert => "It weighs every play",
        Level::Master => "It looks ahead, and solves endings",
    }
}
