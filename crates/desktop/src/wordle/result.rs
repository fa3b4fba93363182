//! The end of a round, which takes the keyboard's place and leaves the grid in view.

use egui::text::{LayoutJob, TextFormat};
use egui::{Context, Rect, Ui, Vec2, vec2};
use parlour_games::{Game, Outcome};
use parlour_host::dictionary::Entry;
use parlour_host::wordle::{Squares, Table};

use super::coach::Ask;
use super::friend::Page;
use super::{Intent, wording};
use crate::kit::{self, Button, icons, layout, motion};
use crate::theme::{Theme, font, space};

/// The card grows no wider than is easy to read.
const WIDEST: f32 = 720.0;
/// The height of all on the card but the meaning.
const AROUND_MEANING: f32 = 108.0;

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
    let place = place.shrink2(vec2((place.width() - WIDEST).max(0.0) / 2.0, 0.0));
    let theme = Theme::of(ui);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| ui.label(headline(&theme, table)));
        layout::scrolled(ui, "meaning", place.height() - AROUND_MEANING, |ui| {
            let senses = meaning.senses.iter().map(|sense| (sense.heading(), &sense.definition));
            ui.vertical_centered(|ui| kit::dictionary_entry(ui, senses));
        });
        ui.add_space(space::S);
        ui.spacing_mut().item_spacing.y = space::S;
        layout::centred_row(ui, "result buttons", |ui| choices(ui, table))
    };
    layout::middle(ui, "result", place.translate(Vec2::Y * space::L * (1.0 - arrived)), |ui| {
        ui.set_opacity(arrived);
        kit::card_frame(&theme).inner_margin(space::M).show(ui, contents).inner
    })
}

fn headline(theme: &Theme, table: &Table) -> LayoutJob {
    let game = table.position();
    let is_won = matches!(game.outcome(), Some(Outcome::Won(_)));
    let colour = if is_won { theme.colours.good } else { theme.colours.bad };
    let in_ink = |ink| TextFormat::simple(font::bold(font::HEADING), ink);
    let mut line = LayoutJob::single_section(
        format!("{} ", wording::verdict(game)),
        in_ink(theme.colours.ink),
    );
    line.append(&table.spelling().concat(), 0.0, in_ink(colour));
    line
}

fn choices(ui: &mut Ui, table: &Table) -> Option<Intent> {
    let again = Button::new("Play Again").icon(icons::ARROW_CLOCKWISE).primary().autofocus();
    let choices = [
        (again, Intent::NewGame),
        (Button::new("Review").icon(icons::MAGNIFYING_GLASS), Intent::Coach(Ask::Review)),
        (Button::new("Copy Result").icon(icons::COPY), copy(ui, table)),
        (Button::new("Share Word").icon(icons::TICKET), Intent::Friend(Page::Make)),
    ];
    let clicked = choices.map(|(button, intent)| button.clicked(ui).then_some(intent));
    clicked.into_iter().flatten().next()
}
