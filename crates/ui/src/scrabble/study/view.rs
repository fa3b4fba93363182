//! The board at one step, the totals, and the buttons that step.

use egui::{Align2, Key, Modifiers, Rect, Sense, Ui, Vec2, vec2};
use parlour_games::Seat;
use parlour_play::scrabble::Study;

use super::{StudyPage, review, turn};
use crate::kit::{Button, Plaque, Tool, Toolbar, access, focus, icons, layout, paint, tabs, text};
use crate::scrabble::art::board::Grid;
use crate::scrabble::intent::{Intent, Navigation, StudyIntent, StudyTab};
use crate::scrabble::is_small;
use crate::scrabble::parts::paint_card;
use crate::scrabble::play::board;
use crate::theme::{Theme, font, size, space};

/// The least and the greatest width of all that is beside the board.
const PANEL: egui::Rangef = egui::Rangef { min: 340.0, max: 560.0 };
const PLAQUE: f32 = 46.0;
/// The least height of the card under the board on an upright screen, and the same with plays in it.
const CARD: f32 = 188.0;
const CARD_WITH_PLAYS: f32 = 240.0;

pub(super) fn show(ui: &mut Ui, page: &mut StudyPage) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let asked =
        if is_small(ui) { small(ui, room, page) } else { wide(ui, room.shrink(space::L), page) };
    asked.or_else(|| step_by_keys(ui, &page.study))
}

fn go_to(step: usize) -> Intent {
    Intent::Study(StudyIntent::GoTo(step))
}

/// Each way to step: its icon, its label, its name, and where it leads unless that is here.
fn steps(study: &Study) -> [(&'static str, &'static str, &'static str, Option<usize>); 4] {
    let (here, last) = (study.index(), study.turns());
    let elsewhere = |step: usize| Some(step.min(last)).filter(|&step| step != here);
    [
        (icons::SKIP_BACK, "First", "First move", elsewhere(0)),
        (icons::CARET_LEFT, "Previous", "Previous move", elsewhere(here.saturating_sub(1))),
        (icons::CARET_RIGHT, "Next", "Next move", elsewhere(here + 1)),
        (icons::SKIP_FORWARD, "Last", "Last move", elsewhere(last)),
    ]
}

fn step_by_keys(ui: &Ui, study: &Study) -> Option<Intent> {
    if !focus::keys_reach(ui) {
        return None;
    }
    let pressed = |key| focus::shortcut(ui, Modifiers::NONE, key);
    let step = match focus::take_sideways(ui) {
        _ if pressed(Key::Home) => 0,
        _ if pressed(Key::End) => study.turns(),
        steps => study.index().saturating_add_signed(steps).min(study.turns()),
    };
    (step != study.index()).then(|| go_to(step))
}

fn wide(ui: &mut Ui, room: Rect, page: &mut StudyPage) -> Option<Intent> {
    let side = room.height().min(room.width() - PANEL.min - space::L);
    let width = room.width().min(side + space::L + PANEL.max);
    let room = Rect::from_center_size(room.center(), vec2(width, room.height()));
    show_board(ui, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), room), page);
    let panel = room.with_min_x(room.left() + side + space::L);
    let rows = page.study.step().totals.len().div_ceil(2) as f32;
    let (totals, rest) = panel.split_top_bottom_at_y(panel.top() + PLAQUE * rows);
    plaques(ui, totals, &page.study);
    let (row, card) = rest.split_top_bottom_at_y(rest.top() + size::CONTROL + 2.0 * space::XS);
    let stepped = stepper(ui, row.shrink2(Vec2::Y * space::XS), page);
    let asked = on_card(ui, card, |ui| {
        let mut tab = page.tab;
        let is_turned =
            tabs(ui, &mut tab, &[(StudyTab::Move, "Move"), (StudyTab::Review, "Review")]);
        let height = ui.available_height();
        body(ui, height, page).or(is_turned.then_some(StudyIntent::Show(tab)))
    });
    stepped.or(asked.map(Intent::Study))
}

fn stepper(ui: &mut Ui, row: Rect, page: &StudyPage) -> Option<Intent> {
    let mut asked = None;
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if Button::icon_only(icons::ARROW_LEFT, "Back").clicked(ui) {
            asked = Some(Intent::Navigate(Navigation::Results));
        }
        let (id, room) = ui.allocate_space(vec2(row.width() - 5.0 * size::CONTROL, size::CONTROL));
        let (said, ink) = (page.study.heading(), Theme::of(ui).colours.felt.ink);
        let bold = font::bold(font::LEAD);
        let written = paint::fitted(ui.painter(), room, Align2::CENTER_CENTER, &said, bold, ink);
        access::cell(ui, written, id, &said);
        for (icon, label, name, step) in steps(&page.study) {
            let button = Button::icon_only(icon, name).enabled(step.is_some());
            let button =
                if label == "Next" && !page.shows_plays() { button.autofocus() } else { button };
            if button.clicked(ui) {
                asked = step.map(go_to);
            }
        }
    };
    layout::at(ui, row, |ui| layout::row(ui, buttons));
    asked
}

fn plaques(ui: &Ui, rect: Rect, study: &Study) {
    let totals = &study.step().totals;
    for (seat, place) in Seat::all(totals.len()).zip(layout::grid(rect, totals.len(), 2, space::XS))
    {
        let stands_out = study.seat() == Some(seat);
        let plaque = Plaque {
            name: study.round().name(seat).as_str(),
            total: totals[seat.index()],
            icon: if stands_out { icons::CARET_RIGHT } else { "" },
            details: Vec::new(),
            stands_out,
        };
        plaque.show(ui, place, ui.scope_id().with(seat));
    }
}

fn small(ui: &mut Ui, room: Rect, page: &mut StudyPage) -> Option<Intent> {
    let is_upright = room.height() > room.width();
    let (toolbar, room) = if is_upright { Toolbar::strip(room) } else { Toolbar::rail(room, 1) };
    let (room, mut card) = (room.shrink(space::S), room.shrink(space::S));
    if !is_upright {
        let side = room.height().min(room.width() / 2.0);
        show_board(ui, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), room), page);
        card.min.x += side + space::S;
    } else if page.tab == StudyTab::Move {
        let least = if page.shows_plays() { CARD_WITH_PLAYS } else { CARD };
        let side = room.width().min(room.height() - least - space::S);
        show_board(ui, Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), room), page);
        card.min.y += side + space::S;
    }
    let asked = on_card(ui, card, |ui| {
        // The question to the coach stays in view, however long the story and the notes are.
        let (room, is_offered) = (ui.max_rect(), page.tab == StudyTab::Move && page.offers_plays());
        let foot = room.shrink(space::XS).with_min_y(room.bottom() - space::XS - size::CONTROL);
        let asked =
            body(ui, if is_offered { foot.top() - room.top() } else { room.height() }, page);
        asked
            .or(layout::at(ui, foot, |ui| is_offered.then(|| turn::ask_for_plays(ui, page)))
                .flatten())
    });

    let back = Tool::new(icons::ARROW_LEFT, "Back", Intent::Navigate(Navigation::Results));
    let [first, previous, next, last] = steps(&page.study).map(|(icon, label, name, step)| {
        let tool = Tool::new(icon, label, go_to(step.unwrap_or_default())).named(name);
        tool.enabled(step.is_some()).autofocus(label == "Next" && !page.shows_plays())
    });
    let last = page.playable().map_or(last, |action| {
        Tool::new(icons::CHECK, "Play It", Intent::Study(StudyIntent::Play(action))).primary()
    });
    let is_reviewing = page.tab == StudyTab::Review;
    let other = if is_reviewing { StudyTab::Move } else { StudyTab::Review };
    let review = Tool::new(icons::LIST_CHECKS, "Review", Intent::Study(StudyIntent::Show(other)));
    let tools = vec![back, first, previous, next, last, review.switch(is_reviewing)];
    asked.map(Intent::Study).or(toolbar.show(ui, tools))
}

fn on_card<R>(ui: &mut Ui, card: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    let theme = Theme::of(ui);
    paint_card(ui, card);
    layout::at(ui, card.shrink(if is_small(ui) { space::XS } else { space::S }), |ui| {
        text::set_ink(ui, theme.colours.ink);
        add(ui)
    })
}

fn body(ui: &mut Ui, height: f32, page: &mut StudyPage) -> Option<StudyIntent> {
    let name = match page.tab {
        StudyTab::Move => format!("move {}", page.study.index()),
        StudyTab::Review => "review".to_owned(),
    };
    layout::scrolled(ui, &name, height, |ui| {
        layout::scroll_by_keys(ui, height);
        ui.set_width(ui.available_width());
        match page.tab {
            StudyTab::Move => turn::show(ui, page),
            StudyTab::Review => review::show(ui, page),
        }
    })
}

/// The board before the move, with the play that is picked on it, or else the one that was made.
fn show_board(ui: &Ui, rect: Rect, page: &StudyPage) {
    let (before, grid) = (&page.study.step().board, Grid::filling(rect));
    let placed = page.shown().map_or_else(|| page.study.placed().cloned(), |row| row.placed);
    let tiles = placed.as_ref().map_or(&[][..], |placed| &placed.tiles);
    board::show_squares(ui, rect, before, None, |square| {
        let name = match tiles.iter().find(|(at, _)| *at == square) {
            Some((_, tile)) => format!("{square}: {}, of this play", tile.letter()),
            None => board::describe(before, square),
        };
        (Sense::hover(), name)
    });
    if let Some(placed) = &placed {
        board::paint_play(ui, grid, before, &placed.placement, None);
    }
}
