//! How the game ended: the standings, the chart, the sheet, and the board if there was one.

use egui::{Align2, Rect, Sense, Ui, Vec2};
use parlour_host::scrabble::Table;

use crate::kit::{Button, Chip, access, icons, layout, paint, segmented};
use crate::scrabble::{Go, chart, plaques, play, sheet};
use crate::theme::{Theme, font, size, space};

// Shares of the height.
const HEADLINE_SHARE: f32 = 0.085;
const PLAQUE_SHARE: f32 = 0.16;
/// The least width of the rest, for the board to take the whole height.
const BESIDE_BOARD: f32 = 640.0;
/// The least width at which the chart and the sheet are both shown.
const SIDE_BY_SIDE: f32 = 640.0;
/// The widest that the page grows without a board, against its height.
const WIDEST: f32 = 1.6;

/// What is shown where there is room for only one of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::scrabble) enum Pane {
    #[default]
    Chart,
    Sheet,
}

pub(in crate::scrabble) fn show(ui: &mut Ui, table: &Table, pane: &mut Pane) -> Option<Go> {
    let mut room = ui.available_rect_before_wrap().shrink(space::L);
    let mut has_board = table.game().board().is_some();
    if has_board && room.width() - room.height() >= BESIDE_BOARD {
        room = beside_board(ui, room, table);
        has_board = false;
    }
    let room = room.shrink2(Vec2::X * (room.width() - room.height() * WIDEST).max(0.0) / 2.0);
    let (top, rest) = room.split_top_bottom_at_fraction(HEADLINE_SHARE);
    headline(ui, top.translate(-Vec2::Y * space::S), table);
    let small_print = plaques::DETAIL * plaques::details_at_the_end(table) as f32;
    let standings = rest.with_max_y(rest.top() + room.height() * PLAQUE_SHARE + small_print);
    plaques::at_the_end(ui, standings, table);

    let foot = rest.with_min_y(rest.bottom() - size::CONTROL);
    let body = rest.with_min_y(standings.bottom() + space::M).with_max_y(foot.top() - space::M);
    let body = if has_board { beside_board(ui, body, table) } else { body };
    if body.width() >= SIDE_BY_SIDE {
        let (left, right) = body.split_left_right_at_fraction(0.5);
        chart::show(ui, left.with_max_x(left.right() - space::XS), table);
        sheet::show(ui, right.with_min_x(right.left() + space::XS), table);
    } else {
        let panes = [(Pane::Chart, "Chart"), (Pane::Sheet, "Sheet")];
        layout::at(ui, body, |ui| segmented(ui, "Show", pane, &panes));
        let below = body.with_min_y(body.top() + size::CONTROL + space::S);
        match pane {
            Pane::Chart => chart::show(ui, below, table),
            Pane::Sheet => _ = sheet::show(ui, below, table),
        }
    }
    layout::at(ui, foot, |ui| buttons(ui, table))
}

/// Shows the board on the left of `room`, and returns the rest.
fn beside_board(ui: &Ui, room: Rect, table: &Table) -> Rect {
    let board = room.with_max_x(room.left() + room.height());
    play::board::show(ui, board, table.game(), Sense::hover());
    room.with_min_x(board.right() + space::M)
}

fn headline(ui: &mut Ui, rect: Rect, table: &Table) {
    const TEXT: f32 = 0.72;
    const MARGIN_TEXT: f32 = 0.36;
    /// The most of the width that the margin takes from the winner.
    const MARGIN_SHARE: f32 = 0.45;
    let ink = Theme::of(ui).colours.felt.ink;
    let (status, margin) = (table.status(), table.margin());
    let regular = font::regular(rect.height() * MARGIN_TEXT);
    let need = |text| paint::line(ui.painter(), text, regular.clone(), f32::INFINITY).size().x;
    let kept = margin.as_deref().map_or(0.0, |margin| need(margin) + space::L);
    let room = rect.with_max_x(rect.right() - kept.min(rect.width() * MARGIN_SHARE));
    let bold = font::bold(rect.height() * TEXT);
    let written = paint::fitted(ui.painter(), room, Align2::LEFT_CENTER, &status, bold, ink);
    access::cell(ui, written, ui.id().with("headline"), &status);
    if let Some(margin) = margin {
        let room = rect.with_min_x(written.right() + space::L);
        let written =
            paint::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &margin, regular, ink);
        access::cell(ui, written, ui.id().with("margin"), &margin);
    }
}

fn buttons(ui: &mut Ui, table: &Table) -> Option<Go> {
    let (rect, brass) = (ui.max_rect(), Theme::of(ui).colours.brass);
    let (left, pressed) = layout::right_row(ui, "buttons", |ui| {
        let left = ui.cursor().left();
        let buttons = [
            (
                Button::new("Leader Board").icon(icons::TROPHY).painted(brass).autofocus(),
                Go::LeaderBoard,
            ),
            (Button::new("Return To Start"), Go::Start),
            (Button::new("Quit"), Go::Quit),
        ];
        (left, buttons.map(|(button, intent)| button.clicked(ui).then_some(intent)))
    });
    let mut room = rect.with_max_x(left - space::S);
    if let Some(why) = table.round().practice() {
        let at = room.shrink2(Vec2::Y * (size::CONTROL - size::CHIP) / 2.0);
        room.min.x = layout::at(ui, at, |ui| ui.add(Chip::practice(why)).rect.right()) + space::S;
    }
    play::list_in_use(ui, room, table);
    pressed.into_iter().flatten().next()
}
