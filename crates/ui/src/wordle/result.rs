//! The end of a round, which takes the keyboard's place and leaves the grid in view.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Context, Rect, Ui, Vec2, vec2};
use parlour_games::wordle::Wordle;
use parlour_games::{Game, Outcome, Round};
use parlour_play::dictionary::Entry;
use parlour_play::wordle::{Session, Squares, result_grid};

use super::intent::FriendPage;
use super::intent::Intent;
use super::wording;
use crate::frame::{Command, again_button};
use crate::kit::{self, Button, icons, layout, motion};
use crate::theme::{Theme, font, size, space};

/// The card grows no wider than is easy to read.
const WIDEST: f32 = 720.0;

/// Asks for the result to be copied, in the colours that the player sees.
pub(super) fn copy(ctx: &Context, round: &Round<Wordle>) -> Intent {
    let squares = if Theme::of(ctx).high_contrast { Squares::HighContrast } else { Squares::Usual };
    Intent::CopyResult(result_grid(round, squares).unwrap_or_default())
}

/// Draws the card in `place`. It rises as `arrived` goes from 0 to 1.
pub(super) fn show(
    ui: &mut Ui,
    place: Rect,
    session: &Session,
    meaning: &Entry,
    arrived: f32,
) -> Option<Intent> {
    let arrived = motion::ease_out(arrived);
    let place = place.shrink2(vec2((place.width() - WIDEST).max(0.0) / 2.0, 0.0));
    let theme = Theme::of(ui);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| ui.label(headline(ui, session)));
        let choices = choices(ui, session);
        let buttons = kit::button_row_height(ui, ui.available_width(), &choices);
        let around =
            ui.min_rect().height() + space::S + buttons + 2.0 * (space::M + size::HAIRLINE);
        layout::scrolled(ui, "meaning", place.height() - around, |ui| {
            ui.vertical_centered(|ui| kit::dictionary_entry(ui, meaning));
        });
        ui.add_space(space::S);
        ui.spacing_mut().item_spacing.y = space::S;
        kit::button_row(ui, Align::Center, &choices)
    };
    layout::middle(ui, "result", place.translate(Vec2::Y * space::L * (1.0 - arrived)), |ui| {
        ui.set_opacity(arrived);
        kit::card_frame(&theme).inner_margin(space::M).show(ui, contents).inner
    })
}

fn headline(ui: &Ui, session: &Session) -> LayoutJob {
    let theme = Theme::of(ui);
    let size = if kit::Shape::of(ui).is_compact() { font::LEAD } else { font::HEADING };
    let game = session.position();
    let is_won = matches!(game.outcome(), Some(Outcome::Won(_)));
    let colour = if is_won { theme.colours.good } else { theme.colours.bad };
    let in_ink = |ink| TextFormat::simple(font::bold(size), ink);
    let mut line = LayoutJob::single_section(
        format!("{} ", wording::verdict(game)),
        in_ink(theme.colours.ink),
    );
    line.append(&session.spelling().concat(), 0.0, in_ink(colour));
    line
}

fn choices(ui: &Ui, session: &Session) -> [(Button<'static>, Intent); 4] {
    let again = again_button(session).primary().autofocus();
    [
        (again, Command::NewGame.into()),
        (Button::new("Review").icon(icons::MAGNIFYING_GLASS), Intent::Review),
        (Button::new("Copy Result").icon(icons::COPY), copy(ui, session.round())),
        (Button::new("Share Word").icon(icons::TICKET), Intent::Friend(FriendPage::Make)),
    ]
}
