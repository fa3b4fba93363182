//! The game's menu.

use egui::{Ui, pos2, vec2};
use parlour_games::{PlayerName, RoundId, Seat};

use super::{Intent, halves};
use crate::connect_four::preferences::Preferences;
use crate::frame::Command;
use crate::kit::{Button, icons, layout, text};
use crate::theme::size;

/// The seats of the discs over the title.
const CREST: [Seat; 4] = [Seat::FIRST, Seat::SECOND, Seat::FIRST, Seat::SECOND];

/// What the first button starts.
pub(in crate::connect_four) enum FirstButton {
    /// A new game for this player.
    Ready(PlayerName),
    /// The game that these two have not finished.
    Unfinished(RoundId, Vec<PlayerName>),
}

pub(super) fn show(
    ui: &mut Ui,
    standing: &FirstButton,
    preferences: Preferences,
    is_low: bool,
) -> Option<Intent> {
    halves(ui, is_low, |ui, is_second| match is_second {
        false => title_and_play(ui, standing, preferences),
        true => other_pages(ui),
    })
}

fn title_and_play(ui: &mut Ui, standing: &FirstButton, preferences: Preferences) -> Option<Intent> {
    let width = ui.available_width();
    let (_, crest) = ui.allocate_space(vec2(width, size::LARGE_CONTROL));
    for (place, seat) in CREST.into_iter().enumerate() {
        let across = (place as f32 + 0.5 - CREST.len() as f32 / 2.0) * crest.height();
        let centre = pos2(crest.center().x + across, crest.center().y);
        preferences.scene.paint_disc(ui.painter(), seat, centre, crest.height(), 1.0);
    }
    let (label, first, who) = match standing {
        FirstButton::Ready(name) => {
            ("Quick Game", Intent::QuickGame, format!("{name} against {}", preferences.level))
        }
        FirstButton::Unfinished(round, names) => {
            let names: Vec<&str> = names.iter().map(PlayerName::as_str).collect();
            ("Continue", Intent::Resume(*round), names.join(" against "))
        }
    };
    ui.vertical_centered(|ui| text::title(ui, "Connect Four"));
    let play = Button::new(label).icon(icons::PLAY).large().width(width).primary().autofocus();
    let pressed = play.clicked(ui);
    ui.vertical_centered(|ui| text::caption(ui, &who));
    pressed.then_some(first)
}

fn other_pages(ui: &mut Ui) -> Option<Intent> {
    let width = ui.available_width();
    let mut picked = None;
    let mut offer = |ui: &mut Ui, button: Button<'_>, intent| {
        if button.clicked(ui) {
            picked = Some(intent);
        }
    };
    let wide = |label, icon| Button::new(label).icon(icon).width(width);
    offer(ui, wide("Single Player", icons::USER), Intent::SinglePlayer);
    offer(ui, wide("Multiplayer", icons::USERS), Intent::Multiplayer);
    offer(ui, wide("Puzzles and Lessons", icons::PUZZLE_PIECE), Intent::Puzzles);
    offer(ui, wide("High Scores", icons::TROPHY), Intent::HighScores);
    let half = ((width - ui.spacing().item_spacing.x) / 2.0).floor();
    layout::row(ui, |ui| {
        offer(ui, wide("Settings", icons::SLIDERS).width(half), Intent::Settings);
        offer(ui, wide("Exit", icons::POWER).width(half), Command::Quit.into());
    });
    picked
}
