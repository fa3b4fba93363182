//! What takes the keyboard's place when a round is over.

use egui::{Align2, Label, Rect, RichText, Ui, Vec2, vec2};
use parlour_games::hangman::{Hangman, Known};
use parlour_games::{Letter, Outcome};
use parlour_play::hangman::{Session, fared};

use super::intent::Intent;
use super::state::RoundState;
use super::wording;
use crate::frame::Command;
use crate::kit::{
    Button, access, card_frame, dictionary_entry, icons, layout, motion, paint, scroll_by_keys,
    text,
};
use crate::theme::{Theme, font, size, space};

/// The card that text of the usual size fills. In a larger one it grows.
const LEAST_CARD: Vec2 = vec2(420.0, 284.0);
/// The width of the name before a trail of letters, and the step from one letter to the next.
const TRAIL: (f32, f32) = (56.0, 26.0);
/// A trail's tile and its letter, in steps.
const TILE: (f32, f32) = (0.9, 0.55);

/// Draws the answer, the points, the coach's round and the meaning, over the buttons to go on.
/// The text is at least `zoom` times its usual size.
pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    state: &RoundState,
    zoom: f32,
) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let (card, buttons) = room.split_top_bottom_at_y(room.bottom() - size::CONTROL);
    let card = card.with_max_y(card.bottom() - space::M);
    ui.painter().add(card_frame(&Theme::of(ui)).inner_margin(0.0).paint(card));
    let zoom = zoom.max((card.size() / LEAST_CARD).min_elem());
    let inside = card.shrink(space::S * zoom * zoom);
    layout::middle(ui, "ending", inside, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS * zoom * zoom;
        text::magnify(ui, zoom);
        layout::scrolled(ui, "summary", inside.height(), |ui| {
            scroll_by_keys(ui, inside.height());
            summary(ui, session, state, zoom);
        });
    });

    // The key that made the last move must not start the next round too.
    let has_settled = state.drops.ended.age(ui) >= motion::SLOW;
    if !has_settled {
        ui.request_repaint_after_secs(motion::SLOW);
    }
    let again = Button::new("Play Again").primary().icon(icons::ARROW_CLOCKWISE);
    let again = if has_settled { again.autofocus() } else { again };
    let row = |ui: &mut Ui| {
        let again = again.clicked(ui).then_some(Command::NewGame.into());
        let scores = Button::new("Score Table").icon(icons::TROPHY);
        scores.clicked(ui).then_some(Command::Scores.into()).or(again)
    };
    layout::at(ui, buttons, |ui| layout::row(ui, row))
}

fn summary(ui: &mut Ui, session: &Session, state: &RoundState, zoom: f32) {
    let game = session.position();
    let say = |ui: &mut Ui, words: String, font| {
        ui.add(Label::new(RichText::new(words).font(font)).wrap());
    };
    // A phrase that was won stands whole in its boxes, and leaves little room to repeat it.
    if game.secret().words() == 1 {
        say(ui, wording::answer(game), font::bold(font::LEAD * zoom));
    } else if session.round().outcome() == Some(Outcome::Lost) {
        say(ui, wording::answer(game), font::bold(font::BODY * zoom));
    }
    if let Some(points) = game.points() {
        say(ui, format!("{} points", points.total()), font::bold(font::HEADING * zoom));
        text::caption(ui, &wording::points(points, game.time_limit().is_some()));
    } else {
        say(ui, wording::ending(game), font::regular(font::BODY * zoom));
    }
    if let Some(entry) = &state.meaning {
        ui.separator();
        dictionary_entry(ui, entry);
    }
    let thinking = session.is_coach_thinking().then(|| wording::THINKING.to_owned());
    if let Some(fared) = &state.coachs_round.as_ref().map(fared).or(thinking) {
        ui.separator();
        text::with_icon(ui, icons::LIGHTBULB, fared, Theme::of(ui).colours.ink);
    }
    if let Some(coach) = &state.coachs_round {
        let longest = game.tried().len().max(coach.tried().len()) as f32;
        let step = (TRAIL.1 * zoom).min((ui.available_width() - TRAIL.0 * zoom) / longest);
        for (who, game) in [("You", game), ("Coach", coach)] {
            trail(ui, who, game, step, zoom);
        }
    }
}

/// The letters that someone tried, in order. Hits are light and misses dark.
fn trail(ui: &mut Ui, who: &str, game: &Hangman, step: f32, zoom: f32) {
    if game.tried().is_empty() {
        return;
    }
    let colours = Theme::of(ui).colours;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), step.max(font::LEAD)));
    let (name, tiles) = row.split_left_right_at_x(row.left() + TRAIL.0 * zoom);
    let (painter, font) = (ui.painter(), font::bold(font::SMALL * zoom));
    paint::fitted(painter, name, Align2::LEFT_CENTER, who, font, colours.ink_soft);
    for (place, &(letter, known)) in game.tried().iter().enumerate() {
        let centre = tiles.left_center() + Vec2::X * (place as f32 + 0.5) * step;
        let tile = Rect::from_center_size(centre, Vec2::splat(TILE.0 * step));
        let swatch = if known == Known::Hit { colours.tile } else { colours.miss };
        painter.rect_filled(tile, space::XS, swatch.fill);
        paint::letter(painter, centre, &letter.to_string(), TILE.1 * step, swatch.ink);
    }
    let say = |&(letter, known): &(Letter, Known)| match known {
        Known::Hit => letter.to_string(),
        _ => format!("{letter} (a miss)"),
    };
    let letters: Vec<String> = game.tried().iter().map(say).collect();
    access::cell(ui, row, id, &format!("{who} tried {}", letters.join(", ")));
}
