//! A day that is over: its guesses and its word, to review or to copy again.

use egui::{Context, Rect, Ui, Vec2, vec2};
use parlour_games::wordle::{GUESSES, Row, Wordle};
use parlour_games::{Outcome, Round};
use parlour_play::Date;
use parlour_play::wordle::Source;

use super::intent::Intent;
use super::tile::{Face, paint_tile};
use super::{result, wording};
use crate::kit::{Answer, Button, Dialog, Shape, access, icons, layout, text};
use crate::theme::size;

const PITCH: f32 = 40.0;

pub(super) fn show(ctx: &Context, day: Date, round: &Round<Wordle>) -> Option<Intent> {
    let game = round.position();
    let standing = match round.outcome() {
        Some(Outcome::Won(_)) => format!("Solved in {} of {GUESSES}", game.rows().len()),
        _ => format!("Not found. The word was {}", game.answer()),
    };
    let title = day.strftime("%A %-d %B %Y").to_string();
    let dialog = Dialog::new(&title).confirm("Copy Result").other("Play Again").cancel("Back");
    let mut reviews = false;
    let answer = dialog.show(ctx, |ui| {
        let guesses = |ui: &mut Ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                (1..).zip(game.rows()).for_each(|(number, row)| tiles(ui, number, row));
            });
        };
        let mut about = |ui: &mut Ui| {
            ui.vertical_centered(|ui| {
                text::subheading(ui, &standing);
                reviews = Button::new("Review").icon(icons::MAGNIFYING_GLASS).clicked(ui);
                text::soft(ui, "Another try at this day is just for practice.");
            });
        };
        match Shape::of(ui) {
            Shape::Sideways => layout::beside(ui, ui.available_width() / 2.0, guesses, about),
            _ => (guesses(ui), about(ui)),
        };
    });
    if reviews {
        return Some(Intent::ReviewPast(round.header().id));
    }
    Some(match answer? {
        Answer::Confirm => result::copy(ctx, round),
        Answer::Other => Intent::Start(Source::Daily(day)),
        Answer::Cancel => Intent::Calendar(Some(day)),
    })
}

fn tiles(ui: &mut Ui, number: usize, row: &Row) {
    let extent = vec2(row.marks.len() as f32, 1.0) * PITCH;
    let (id, line) = ui.allocate_space(extent);
    for (place, (letter, mark)) in row.tiles().enumerate() {
        let corner = line.min + Vec2::X * PITCH * place as f32;
        let square = Rect::from_min_size(corner, Vec2::splat(PITCH)).shrink(size::STROKE);
        paint_tile(ui.painter(), square, Face::Marked(letter, mark), Vec2::ONE);
    }
    access::passage(ui, line, id, &format!("Guess {number}, {}", wording::marks(row)));
}
