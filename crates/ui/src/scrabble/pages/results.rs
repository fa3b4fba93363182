//! How the game ended: the standings, the chart, the sheet, and the board if there was one.

use egui::{Align, Align2, Rect, Sense, Ui, Vec2};
use parlour_play::scrabble::Session;

use crate::kit::{Button, Chip, access, button_row, button_row_height, layout, paint, segmented};
use crate::scrabble::intent::Navigation;
use crate::scrabble::{chart, is_small, plaques, play, sheet};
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
/// On a small screen: the height of the headline, and the width of all but the pane when sideways.
const TALL_HEADLINE: f32 = 64.0;
const COLUMN: f32 = 290.0;

/// What is shown where there is room for only one. A large screen always shows the totals and
/// the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::scrabble) enum Pane {
    #[default]
    Totals,
    Chart,
    Sheet,
    Board,
}

impl Pane {
    fn show(self, ui: &mut Ui, rect: Rect, session: &Session, wins: &[u32]) {
        match self {
            Self::Totals => plaques::at_the_end(ui, rect, session, wins),
            Self::Chart => chart::show(ui, rect, session),
            Self::Sheet => _ = sheet::show(ui, rect, session),
            Self::Board => {
                let side = Vec2::splat(rect.size().min_elem());
                let board = Align2::CENTER_CENTER.align_size_within_rect(side, rect);
                play::board::show(ui, board, session.position(), Sense::hover());
            }
        }
    }
}

/// `wins` are the games that each seat has won, or nothing where those are not counted.
pub(in crate::scrabble) fn show(
    ui: &mut Ui,
    session: &Session,
    wins: &[u32],
    pane: &mut Pane,
) -> Option<Navigation> {
    if is_small(ui) {
        return one_pane(ui, session, wins, pane);
    }
    let mut room = ui.available_rect_before_wrap().shrink(space::L);
    let mut has_board = session.position().board().is_some();
    if has_board && room.width() - room.height() >= BESIDE_BOARD {
        room = beside_board(ui, room, session);
        has_board = false;
    }
    let room = room.shrink2(Vec2::X * (room.width() - room.height() * WIDEST).max(0.0) / 2.0);
    let (top, rest) = room.split_top_bottom_at_fraction(HEADLINE_SHARE);
    headline(ui, top.translate(-Vec2::Y * space::S), session);
    let small_print = plaques::DETAIL * plaques::details_at_the_end(session, wins) as f32;
    let standings = rest.with_max_y(rest.top() + room.height() * PLAQUE_SHARE + small_print);
    plaques::at_the_end(ui, standings, session, wins);

    let foot = rest.with_min_y(rest.bottom() - size::CONTROL);
    let remarks = foot.translate(-Vec2::Y * size::ROW).with_max_y(foot.top());
    let body = rest.with_min_y(standings.bottom() + space::M).with_max_y(remarks.top());
    let body = if has_board { beside_board(ui, body, session) } else { body };
    if body.width() >= SIDE_BY_SIDE {
        let (left, right) = body.split_left_right_at_fraction(0.5);
        chart::show(ui, left.with_max_x(left.right() - space::XS), session);
        sheet::show(ui, right.with_min_x(right.left() + space::XS), session);
    } else {
        let mut shown = if *pane == Pane::Sheet { Pane::Sheet } else { Pane::Chart };
        let panes = [(Pane::Chart, "Chart"), (Pane::Sheet, "Sheet")];
        if layout::at(ui, body, |ui| segmented(ui, "Show", &mut shown, &panes)) {
            *pane = shown;
        }
        let below = body.with_min_y(body.top() + size::CONTROL + space::S);
        shown.show(ui, below, session, wins);
    }
    badge_and_list(ui, remarks, session);
    layout::at(ui, foot, |ui| button_row(ui, Align::Max, &offers(ui, session)))
}

/// For a small screen: one pane at a time, under the headline or beside it.
fn one_pane(ui: &mut Ui, session: &Session, wins: &[u32], pane: &mut Pane) -> Option<Navigation> {
    let room = ui.available_rect_before_wrap().shrink(space::S);
    let is_upright = room.height() > room.width();
    let column = if is_upright { room } else { room.with_min_x(room.right() - COLUMN) };
    let (top, rest) = column.split_top_bottom_at_y(column.top() + TALL_HEADLINE);
    let (choice, rest) = rest.split_top_bottom_at_y(rest.top() + size::CONTROL + space::S);
    let buttons = offers(ui, session);
    let height = button_row_height(ui, column.width(), &buttons);
    let (rest, foot) = rest.split_top_bottom_at_y(rest.bottom() - height);
    let (rest, remarks) = rest.split_top_bottom_at_y(rest.bottom() - size::CONTROL);
    stacked_headline(ui, top, session);
    let panes = [
        (Pane::Totals, "Totals"),
        (Pane::Chart, "Chart"),
        (Pane::Sheet, "Sheet"),
        (Pane::Board, "Board"),
    ];
    let count = panes.len() - usize::from(session.position().board().is_none());
    layout::at(ui, choice, |ui| segmented(ui, "Show", pane, &panes[..count]));
    pane.show(
        ui,
        if is_upright { rest } else { room.with_max_x(column.left() - space::S) },
        session,
        wins,
    );
    badge_and_list(ui, remarks, session);

    layout::at(ui, foot, |ui| button_row(ui, Align::Center, &buttons))
}

/// The winner over the margin.
fn stacked_headline(ui: &Ui, rect: Rect, session: &Session) {
    let (ink, centre) = (Theme::of(ui).colours.felt.ink, Align2::CENTER_CENTER);
    let (upper, lower) =
        rect.with_max_y(rect.bottom() - space::XS).split_top_bottom_at_fraction(0.62);
    let (status, bold) = (session.status(), font::bold(font::TITLE));
    let written = paint::fitted(ui.painter(), upper, centre, &status, bold, ink);
    access::cell(ui, written, ui.scope_id().with("headline"), &status);
    if let Some(margin) = session.margin() {
        let written =
            paint::fitted(ui.painter(), lower, centre, &margin, font::regular(font::BODY), ink);
        access::cell(ui, written, ui.scope_id().with("margin"), &margin);
    }
}

/// Shows the board on the left of `room`, and returns the rest.
fn beside_board(ui: &Ui, room: Rect, session: &Session) -> Rect {
    let board = room.with_max_x(room.left() + room.height());
    play::board::show(ui, board, session.position(), Sense::hover());
    room.with_min_x(board.right() + space::M)
}

fn headline(ui: &mut Ui, rect: Rect, session: &Session) {
    const TEXT: f32 = 0.72;
    const MARGIN_TEXT: f32 = 0.36;
    /// The most of the width that the margin takes from the winner.
    const MARGIN_SHARE: f32 = 0.45;
    let ink = Theme::of(ui).colours.felt.ink;
    let (status, margin) = (session.status(), session.margin());
    let regular = font::regular(rect.height() * MARGIN_TEXT);
    let need = |text| paint::line(ui.painter(), text, regular.clone(), f32::INFINITY).size().x;
    let kept = margin.as_deref().map_or(0.0, |margin| need(margin) + space::L);
    let room = rect.with_max_x(rect.right() - kept.min(rect.width() * MARGIN_SHARE));
    let bold = font::bold(rect.height() * TEXT);
    let written = paint::fitted(ui.painter(), room, Align2::LEFT_CENTER, &status, bold, ink);
    access::cell(ui, written, ui.scope_id().with("headline"), &status);
    if let Some(margin) = margin {
        let room = rect.with_min_x(written.right() + space::L);
        let written =
            paint::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &margin, regular, ink);
        access::cell(ui, written, ui.scope_id().with("margin"), &margin);
    }
}

fn offers(ui: &Ui, session: &Session) -> Vec<(Button<'static>, Navigation)> {
    let leaders = Button::new("Leader Board").painted(Theme::of(ui).colours.brass).autofocus();
    let all = [
        (true, leaders, Navigation::LeaderBoard),
        (true, Button::new("Return To Start"), Navigation::Start),
        (session.next_game().is_some(), Button::new("Play Again"), Navigation::PlayAgain),
        (session.has_placed_words(), Button::new("Review"), Navigation::Review),
        (true, Button::new("Quit"), Navigation::Quit),
    ];
    all.into_iter().filter(|offer| offer.0).map(|(_, button, to)| (button, to)).collect()
}

fn badge_and_list(ui: &mut Ui, mut room: Rect, session: &Session) {
    if let Some(why) = session.round().practice() {
        let at = room.shrink2(Vec2::Y * (room.height() - size::CHIP) / 2.0);
        room.min.x = layout::at(ui, at, |ui| ui.add(Chip::practice(why)).rect.right()) + space::S;
    }
    play::list_in_use(ui, room, session);
}
