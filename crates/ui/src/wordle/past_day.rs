//! A day that is over: its result, to see and to copy again.

use egui::{Context, Rect, Sense, Ui, Vec2, vec2};
use parlour_games::wordle::{GUESSES, Row, Wordle};
use parlour_games::{Outcome, Round};
use parlour_play::Date;
use parlour_play::wordle::Source;

use super::intent::Intent;
use super::result;
use crate::kit::{Answer, Dialog, access, paint, text};
use crate::theme::size;

const PITCH: f32 = 38.0;

/// Shows the marks without their letters, so that the day can still be played again.
pub(super) fn show(ctx: &Context, day: Date, round: &Round<Wordle>) -> Option<Intent> {
    let rows = round.position().rows();
    let standing = match round.outcome() {
        Some(Outcome::Won(_)) => format!("Solved in {} of {GUESSES}", rows.len()),
        _ => "Not found".to_owned(),
    };
    let title = day.strftime("%A %-d %B %Y").to_string();
    let dialog = Dialog::new(&title).confirm("Copy Result").other("Play Again").cancel("Back");
    let answer = dialog.show(ctx, |ui| {
        ui.vertical_centered(|ui| {
            text::subheading(ui, &standing);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, row) in (1..).zip(rows) {
                squares(ui, number, row);
            }
        });
        text::soft(ui, "Another try at this day is just for practice.");
    })?;
    Some(match answer {
        Answer::Confirm => result::copy(ctx, round),
        Answer::Other => Intent::Start(Source::Daily(day)),
        Answer::Cancel => Intent::Calendar(Some(day)),
    })
}

fn squares(ui: &mut Ui, number: usize, row: &Row) {
    let extent = vec2(row.marks.len() as f32, 1.0) * PITCH;
    let (line, response) = ui.allocate_exact_size(extent, Sense::hover());
    for (place, &mark) in row.marks.iter().enumerate() {
        let corner = line.min + Vec2::X * PITCH * place as f32;
        let square = Rect::from_min_size(corner, Vec2::splat(PITCH)).shrink(size::STROKE);
        paint::mark_sample(ui.painter(), square, mark);
    }
    let marks: Vec<_> = row.marks.iter().map(|mark| mark.meaning()).collect();
    access::name_label(&response, &format!("Guess {number}: {}", marks.join(", ")));
}
