//! Each player's name and total, large enough to read across a table.

use std::time::Duration;

use egui::{Rect, Ui};
use parlour_games::Game;
use parlour_games::ranking::clock_face;
use parlour_play::scrabble::Session;

use crate::kit::{Plaque, icons, layout};
use crate::theme::space;

/// The height of a line of small print under the total.
pub(super) const DETAIL: f32 = Plaque::DETAIL;
/// Plaques that would be narrower than this stand in two rows.
const LEAST_WIDTH: f32 = 150.0;

/// The plaques of a game in progress, in the order of play, with any clocks.
pub(super) fn in_play(ui: &Ui, rect: Rect, session: &Session) {
    show_in_play(ui, places(rect, session), session);
}

/// The same, close together in so many `columns`, for a small screen.
pub(super) fn in_columns(ui: &Ui, rect: Rect, session: &Session, columns: usize) {
    show_in_play(ui, grid(rect, session, columns, space::XS), session);
}

fn show_in_play(ui: &Ui, places: impl Iterator<Item = Rect>, session: &Session) {
    for (seat, place) in session.seats().zip(places) {
        let stands_out = seat == session.position().to_move();
        let plaque = Plaque {
            name: session.round().name(seat).as_str(),
            total: session.position().total(seat),
            icon: if stands_out { icons::CARET_RIGHT } else { "" },
            details: session.time_left(seat).map(clock).into_iter().collect(),
            stands_out,
        };
        plaque.show(ui, place, ui.scope_id().with((session.round().header().id, seat)));
    }
}

/// The plaques of a game that is over, best first, with each player's best play and average,
/// and the games that each seat has won, where those are counted.
/// In a `rect` that is about as tall as it is wide they stand two by two, or one over the other.
pub(super) fn at_the_end(ui: &Ui, rect: Rect, session: &Session, wins: &[u32]) {
    let game = session.position();
    let columns = if rect.aspect_ratio() < 2.0 { game.seats().div_ceil(2) } else { game.seats() };
    for (seat, place) in game.standings().into_iter().zip(grid(rect, session, columns, space::S)) {
        let stands_out = !session.round().is_abandoned() && game.leaders().contains(&seat);
        let word = game.best_play(seat).and_then(|line| line.play()?.word.as_ref());
        let word = word.map(|word| format!("Best word {word}"));
        let average = game.average(seat).map_or("–".to_owned(), |mean| format!("{mean:.1}"));
        let figures = [format!("Best play {}", game.best(seat)), format!("Average {average}")];
        let gap = has_words(session).then(String::new);
        let wins = wins.get(seat.index()).map(|wins| format!("Games won {wins}"));
        let plaque = Plaque {
            name: session.round().name(seat).as_str(),
            total: game.total(seat),
            icon: if stands_out { icons::CROWN } else { "" },
            details: figures.into_iter().chain(word.or(gap)).chain(wins).collect(),
            stands_out,
        };
        plaque.show(ui, place, ui.scope_id().with((session.round().header().id, seat)));
    }
}

/// How many lines of small print [`at_the_end`] sets.
pub(super) fn details_at_the_end(session: &Session, wins: &[u32]) -> usize {
    2 + usize::from(has_words(session)) + usize::from(!wins.is_empty())
}

fn has_words(session: &Session) -> bool {
    let word = |seat| session.position().best_play(seat)?.play()?.word.as_ref();
    session.seats().any(|seat| word(seat).is_some())
}

fn clock(time: Result<Duration, Duration>) -> String {
    match time {
        // A countdown shows the second that is still running.
        Ok(left) => format!("{} left", clock_face(left + Duration::from_millis(999))),
        Err(over) => format!("{} over", clock_face(over)),
    }
}

/// The height that [`in_play`] needs in this width, where a name and its total get `each`.
pub(super) fn height(width: f32, each: f32, session: &Session) -> f32 {
    let clock = session.position().rules().clock_minutes.map_or(0.0, |_| DETAIL);
    (each + clock + space::S) * rows(width, session) as f32 - space::S
}

fn rows(width: f32, session: &Session) -> usize {
    let seats = session.position().seats();
    if seats > 2 && width < LEAST_WIDTH * seats as f32 { 2 } else { 1 }
}

fn places(rect: Rect, session: &Session) -> impl Iterator<Item = Rect> {
    let columns = session.position().seats().div_ceil(rows(rect.width(), session));
    grid(rect, session, columns, space::S)
}

fn grid(rect: Rect, session: &Session, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    layout::grid(rect, session.position().seats(), columns, gap)
}
