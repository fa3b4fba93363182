//! The review: the turn that decided the game, and what each of a player's turns gave up.

use egui::Ui;
use parlour_games::{Game, Seat};
use parlour_play::scrabble::ReviewRow;

use super::StudyPage;
use crate::kit::{Button, ListRow, icons, text};
use crate::scrabble::intent::StudyIntent;
use crate::theme::Theme;

/// A loss of this many points is marked as a mistake.
const MISTAKE: i64 = 15;

pub(super) fn show(ui: &mut Ui, page: &StudyPage) -> Option<StudyIntent> {
    let study = &page.study;
    if !page.is_coached {
        text::body(ui, "The game is not over, so the review is a hint.");
        let button = Button::new("Review It Now").primary().width(ui.available_width());
        return button.clicked(ui).then_some(StudyIntent::AskReview);
    }
    text::caption(ui, study.review_caption().as_deref().unwrap_or("Reviewing…"));
    let mut asked = None;
    ui.push_id("deciding", |ui| {
        let (step, said) = study.deciding_move()?;
        text::with_icon(ui, icons::FLAG, &said, Theme::of(ui).colours.ink);
        let button = Button::new("Show That Move").small().clicked(ui);
        asked = button.then_some(StudyIntent::GoTo(step));
        Some(())
    });
    let rows = study.review_rows();
    for seat in Seat::all(study.round().position().seats()) {
        let Some(summary) = study.review_of(seat) else { continue };
        text::strong(ui, &summary);
        for row in rows.iter().filter(|row| row.seat == seat) {
            if ui.push_id(row.step, |ui| turn(ui, row)).inner {
                asked = Some(StudyIntent::GoTo(row.step));
            }
        }
    }
    asked
}

fn turn(ui: &mut Ui, row: &ReviewRow) -> bool {
    let colours = Theme::of(ui).colours;
    let (icon, colour) = match row.loss {
        _ if row.decided => (icons::FLAG, colours.accent.fill),
        0 => (icons::CHECK, colours.good),
        MISTAKE.. => (icons::WARNING_CIRCLE, colours.bad),
        _ => (icons::APPROXIMATE_EQUALS, colours.ink_soft),
    };
    let aside = if row.loss == 0 { String::new() } else { format!("Lost {}", row.loss) };
    let clicked = ListRow { icon, colour, title: &row.title, detail: &row.verdict, aside: &aside }
        .clicked(ui, false);
    if let Some(missed) = &row.missed {
        text::with_icon(ui, icons::WARNING, &format!("{missed}."), colours.warn);
    }
    clicked
}
