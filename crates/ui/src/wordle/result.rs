//! The end of a round, which takes the keyboard's place and leaves the grid in view.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Context, Rect, Ui, Vec2, vec2};
use parlour_games::Round;
use parlour_games::wordle::Wordle;
use parlour_play::wordle::{Session, Squares, result_grid};

use super::intent::{FriendPage, Intent};
use super::scene::Scene;
use super::wording;
use crate::frame::{Command, again_button};
use crate::kit::{self, Button, icons, layout, motion, text};
use crate::theme::{Theme, font, size, space};

/// The card grows no wider than is easy to read.
const WIDEST: f32 = 720.0;

/// Asks for the result to be copied, in the colours that the player sees.
pub(super) fn copy(ctx: &Context, round: &Round<Wordle>) -> Intent {
    let squares = if Theme::of(ctx).high_contrast { Squares::HighContrast } else { Squares::Usual };
    Intent::CopyResult(result_grid(round, squares).unwrap_or_default())
}

/// Draws the card in `place`. It rises as `arrived` goes from 0 to 1.
pub(super) fn show(ui: &mut Ui, place: Rect, scene: &Scene<'_>, arrived: f32) -> Option<Intent> {
    let (session, arrived) = (scene.session, motion::ease_out(arrived));
    let place = place.shrink2(vec2((place.width() - WIDEST).max(0.0) / 2.0, 0.0));
    let theme = Theme::of(ui);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| ui.label(headline(ui, session)));
        let choices = choices(ui, scene);
        let buttons = kit::button_row_height(ui, ui.available_width(), &choices);
        let around =
            ui.min_rect().height() + space::S + buttons + 2.0 * (space::M + size::HAIRLINE);
        layout::scrolled(ui, "meaning", place.height() - around, |ui| match scene.meanings {
            [meaning] => _ = ui.vertical_centered(|ui| kit::dictionary_entry(ui, meaning)),
            _ => words(ui, scene),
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
    let colours = Theme::of(ui).colours;
    let size = if kit::Shape::of(ui).is_compact() { font::LEAD } else { font::HEADING };
    let game = session.position();
    let in_ink = |ink| TextFormat::simple(font::bold(size), ink);
    let mut line = LayoutJob::single_section(wording::verdict(game), in_ink(colours.ink));
    if let ([board], [word]) = (game.boards(), &session.answers()[..]) {
        let colour = if board.is_solved() { colours.good } else { colours.bad };
        line.append(&format!(" {word}"), 0.0, in_ink(colour));
    }
    line
}

/// Each board's word in a line of their own, which is seen without scrolling, and their meanings.
fn words(ui: &mut Ui, scene: &Scene<'_>) {
    let (colours, answers) = (Theme::of(ui).colours, scene.session.answers());
    let mut line = LayoutJob::default();
    for (word, board) in answers.iter().zip(scene.session.position().boards()) {
        let (colour, note) =
            if board.is_solved() { (colours.good, "") } else { (colours.bad, "\u{a0}(missed)") };
        let gap = if line.is_empty() { "" } else { ", " };
        line.append(gap, 0.0, TextFormat::simple(font::regular(font::BODY), colours.ink_soft));
        line.append(word, 0.0, TextFormat::simple(font::bold(font::BODY), colour));
        line.append(note, 0.0, TextFormat::simple(font::regular(font::BODY), colours.ink_soft));
    }
    ui.vertical_centered(|ui| {
        ui.label(line);
        for (word, meaning) in answers.iter().zip(scene.meanings) {
            if let Some((_, definition)) = meaning.definitions().next() {
                text::caption(ui, &format!("{word}: {definition}"));
            }
        }
    });
}

fn choices(ui: &Ui, scene: &Scene<'_>) -> Vec<(Button<'static>, Intent)> {
    let session = scene.session;
    let (today, other) = (scene.others.todays_word(), scene.others.other_round());
    let (onward, intent) = match (today.intent.filter(|_| session.daily().is_some()), other.intent)
    {
        (Some(intent), _) => (Button::new(today.label).icon(today.icon), intent),
        // A new round would replace the one that waits.
        (None, Some(intent)) => {
            (Button::new("Continue").named("Continue your other round").icon(other.icon), intent)
        }
        (None, None) => (again_button(session), Command::NewGame.into()),
    };
    let mut choices = vec![
        (onward.primary().autofocus(), intent),
        (Button::new("Review").icon(icons::MAGNIFYING_GLASS), Intent::Review),
        (Button::new("Copy Result").icon(icons::COPY), copy(ui, session.round())),
    ];
    if session.position().variant().has_one_word() {
        let share = Button::new("Share Word").icon(icons::TICKET);
        choices.push((share, Intent::Friend(FriendPage::Make)));
    }
    choices
}
