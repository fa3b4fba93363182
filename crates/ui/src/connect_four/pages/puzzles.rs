//! The puzzles and the lessons, with what the player has solved.

use egui::Ui;
use parlour_play::connect_four::{LESSONS, PuzzleKind, PuzzleProgress};

use super::Intent;
use crate::kit::{self, ListRow, icons};
use crate::theme::Theme;

/// The least width at which the rows stand in pairs.
const ABREAST: f32 = 520.0;

pub(in crate::connect_four) struct Puzzles {
    pub progress: PuzzleProgress,
    pub shows_lessons: bool,
}

struct Row {
    kind: PuzzleKind,
    icon: &'static str,
    title: String,
    detail: String,
    is_done: bool,
}

pub(super) fn show(ui: &mut Ui, page: &mut Puzzles) -> Option<Intent> {
    kit::tabs(ui, &mut page.shows_lessons, &[(false, "Solve"), (true, "Learn")]);
    let rows = if page.shows_lessons { lessons(&page.progress) } else { puzzles(&page.progress) };
    let (abreast, mut picked) = (if ui.available_width() < ABREAST { 1 } else { 2 }, None);
    for line in rows.chunks(abreast) {
        ui.columns(abreast, |columns| {
            for (ui, Row { kind, icon, title, detail, is_done }) in columns.iter_mut().zip(line) {
                let colours = Theme::of(ui).colours;
                let (icon, colour) = match is_done {
                    true => (icons::CHECK_CIRCLE, colours.good),
                    false => (*icon, colours.accent.fill),
                };
                let row = ListRow { icon, colour, title, detail, aside: "" };
                if row.clicked(ui, false) {
                    picked = Some(Intent::Puzzle(*kind));
                }
            }
        });
    }
    picked
}

fn puzzles(progress: &PuzzleProgress) -> Vec<Row> {
    let daily = Row {
        kind: PuzzleKind::Daily,
        icon: icons::CALENDAR_DOTS,
        title: "Daily puzzle".into(),
        detail: if progress.daily { "Solved today" } else { "A new one every day" }.into(),
        is_done: progress.daily,
    };
    let own = Row {
        kind: PuzzleKind::Own,
        icon: icons::CLOCK_COUNTER_CLOCKWISE,
        title: "From your own games".into(),
        detail: match progress.own_waiting {
            0 => "A lost game can give you one".into(),
            waiting => format!("{waiting} waiting"),
        },
        is_done: false,
    };
    let graded = (1..).zip(progress.grades).map(|(grade, (solved, all))| Row {
        kind: PuzzleKind::Grade(grade),
        icon: icons::PUZZLE_PIECE,
        title: format!("Win in {grade}"),
        detail: format!("{solved} of {all} solved"),
        is_done: solved == all,
    });
    [daily, own].into_iter().chain(graded).collect()
}

fn lessons(progress: &PuzzleProgress) -> Vec<Row> {
    let row = |(index, is_done): (usize, bool)| Row {
        kind: PuzzleKind::Lesson(index),
        icon: icons::GRADUATION_CAP,
        title: LESSONS[index].title.into(),
        detail: format!("Lesson {}{}", index + 1, if is_done { ", done" } else { "" }),
        is_done,
    };
    progress.lessons.into_iter().enumerate().map(row).collect()
}
