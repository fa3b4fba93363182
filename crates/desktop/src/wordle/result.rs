//! The end of a round, which takes the keyboard's place and leaves the grid in view.

use egui::text::{LayoutJob, TextFormat};
use egui::{Context, Rect, Ui, Vec2, vec2};
use parlour_games::wordle::{GUESSES, Wordle};
use parlour_games::{Game, Outcome};
use parlour_host::dictionary::Entry;
use parlour_host::wordle::{Squares, Table};

use super::Intent;
use super::coach::Ask;
use crate::kit::{self, Button, icons, layout, motion};
use crate::theme::{Theme, font, size, space};

const PRAISE: [&str; GUESSES] =
    ["First time!", "Brilliant!", "Splendid!", "Well done!", "Got it!", "Just in time!"];
/// The card grows no larger than its words need.
const LARGEST: Vec2 = vec2(720.0, 172.0);

/// How the round ended, in a sentence that leads up to the word.
pub(super) fn verdict(game: &Wordle) -> String {
    let praise = game.rows().iter().zip(PRAISE).find(|(row, _)| row.is_solved());
    format!("{} The word was", praise.map_or("Not this time.", |(_, praise)| praise))
}

/// Asks for the result to be copied, in the colours that the player sees.
pub(super) fn copy(ctx: &Context, table: &Table) -> Intent {
    let squares = if Theme::of(ctx).high_contrast { Squares::HighContrast } else { Squares::Usual };
    Intent::CopyResult(table.result_grid(squares).unwrap_or_default())
}

/// Draws the card in `place`. It rises as `arrived` goes from 0 to 1.
pub(super) fn show(
    ui: &mut Ui,
    place: Rect,
    table: &Table,
    meaning: &Entry,
    arrived: f32,
) -> Option<Intent> {
    let arrived = motion::ease_out(arrived);
    let centre = place.center() + Vec2::Y * space::L * (1.0 - arrived);
    let place = Rect::from_center_size(centre, place.size().min(LARGEST));
    layout::at(ui, place, |ui| {
        ui.set_opacity(arrived);
        ui.painter().add(kit::card_frame(&Theme::of(ui)).inner_margin(0).paint(place));
        let inside = place.shrink(space::M);
        let (words, buttons) = inside.split_top_bottom_at_y(inside.bottom() - size::CONTROL);
        layout::at(ui, words, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| ui.label(headline(&Theme::of(ui), table.position())));
            layout::scrolled(ui, "meaning", ui.available_height() - space::XS, |ui| {
                let senses =
                    meaning.senses.iter().map(|sense| (sense.heading(), &sense.definition));
                ui.vertical_centered(|ui| kit::dictionary_entry(ui, senses));
            });
        });
        layout::at(ui, buttons, |ui| {
            layout::centred_row(ui, "result buttons", |ui| choices(ui, table))
        })
    })
}

fn headline(theme: &Theme, game: &Wordle) -> LayoutJob {
    let is_won = matches!(game.outcome(), Some(Outcome::Won(_)));
    let colour = if is_won { theme.colours.good } else { theme.colours.bad };
    let in_ink = |ink| TextFormat::simple(font::bold(font::HEADING), ink);
    let mut line =
        LayoutJob::single_section(format!("{} ", verdict(game)), in_ink(theme.colours.ink));
    line.append(&game.answer().to_string(), 0.0, in_ink(colour));
    line
}

fn choices(ui: &mut Ui, table: &Table) -> Option<Intent> {
    let again = Button::new("Play again").icon(icons::ARROW_CLOCKWISE).primary().autofocus();
    let choices = [
        (again, Intent::NewGame),
        (Button::new("Review").icon(icons::MAGNIFYING_GLASS), Intent::Coach(Ask::Review)),
        (Button::new("Copy result").icon(icons::COPY), copy(ui, table)),
        (Button::new("Share word").icon(icons::TICKET), Intent::MakeCode),
    ];
    let clicked = choices.map(|(button, intent)| button.clicked(ui).then_some(intent));
    clicked.into_iter().flatten().next()
}
