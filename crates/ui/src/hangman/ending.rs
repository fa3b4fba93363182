//! What takes the keyboard's place when a round is over.

use egui::{Label, RichText, Ui, Vec2, vec2};
use parlour_games::Outcome;
use parlour_play::hangman::{Session, coachs_result, found_by, lead};

use super::intent::Intent;
use super::state::RoundState;
use super::wording;
use crate::frame::{Command, again_button};
use crate::kit::{
    Button, card_frame, dictionary_entry, icons, layout, motion, scroll_by_keys, text,
};
use crate::theme::{Theme, font, size, space};

/// The card that text of the usual size fills. In a larger one it grows.
const LEAST_CARD: Vec2 = vec2(420.0, 284.0);

/// Draws the answer, the points, the coach's round if it was asked for, and the meaning, over the buttons to go on.
/// The text is at least `zoom` times its usual size.
pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    state: &RoundState,
    zoom: f32,
) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let (card, foot) = room.split_top_bottom_at_y(room.bottom() - size::CONTROL);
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
    layout::at(ui, foot, |ui| layout::row(ui, |ui| buttons(ui, session, state)))
}

fn buttons(ui: &mut Ui, session: &Session, state: &RoundState) -> Option<Intent> {
    // The key that made the last move must not start the next round too.
    let has_settled = state.drops.ended.age(ui) >= motion::SLOW;
    if !has_settled {
        ui.request_repaint_after_secs(motion::SLOW);
    }
    let has_teams = session.position().teams().is_some();
    let again = match has_teams {
        true => Button::new("Next Word").primary().icon(icons::ARROW_RIGHT),
        false => again_button(session).primary(),
    };
    let again = if has_settled { again.autofocus() } else { again };
    // Teams that were given one word are likely to be given another.
    let is_hidden = has_teams && session.round().setup().origin.is_none();
    let next = if is_hidden { Intent::HideWord } else { Command::NewGame.into() };
    let again = again.clicked(ui).then_some(next);
    if has_teams {
        return again;
    }
    let label = Command::Scores.label();
    let (scores, coach) = (Button::new(label).icon(icons::TROPHY), Button::new("Ask the Coach"));
    let width = scores.size(ui).x + ui.spacing().item_spacing.x + coach.size(ui).x;
    let is_asked = state.coachs_round.is_some() || session.is_coach_thinking();
    let has_room = is_asked || width <= ui.available_width();
    let scores = if has_room { scores } else { Button::new("").icon(icons::TROPHY).named(label) };
    let scores = scores.clicked(ui).then_some(Command::Scores.into());
    (!is_asked && coach.clicked(ui)).then_some(Intent::AskCoach).or(scores).or(again)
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
    if let Some(teams) = game.teams() {
        say(ui, found_by(game, teams), font::bold(font::HEADING * zoom));
        say(ui, lead(teams), font::regular(font::BODY * zoom));
    } else if let Some(guess) = session.wrong_guess() {
        say(ui, format!("You wrote “{guess}”"), font::regular(font::LEAD * zoom));
    } else if let Some(points) = game.points() {
        say(ui, format!("{} points", points.total()), font::bold(font::HEADING * zoom));
        text::caption(ui, &wording::points(points, game.time_limit().is_some()));
    } else {
        say(ui, wording::ending(game), font::regular(font::BODY * zoom));
    }
    // The coach goes over the meaning, which may be long enough to push it out of sight.
    let coach = state.coachs_round.as_ref();
    if let Some(words) = coach.map(coachs_result).or_else(|| wording::thinking(session)) {
        ui.separator();
        text::with_icon(ui, icons::LIGHTBULB, &words, Theme::of(ui).colours.ink);
    }
    if let Some(coach) = coach {
        text::caption(ui, &wording::coachs_letters(coach));
    }
    if let Some(entry) = &state.meaning {
        ui.separator();
        dictionary_entry(ui, entry);
    }
}
