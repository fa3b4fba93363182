//! The review of a finished game: the board at any move, who was winning, and what was thrown away.

use egui::{Key, Modifiers, Rangef, Rect, Ui};
use parlour_games::connect_four::Side;
use parlour_host::connect_four::{Review, Score, Table};

use super::intent::Intent;
use super::{columns, verdict, words};
use crate::connect_four::board::{Discs, Stand};
use crate::connect_four::scene::{self, Scene};
use crate::kit::chart::LineChart;
use crate::kit::{self, Button, focus, icons, layout, text};
use crate::theme::{Theme, size, space};

/// The panel's share of the width, and its least and greatest widths.
const PANEL_SHARE: f32 = 0.3;
const PANEL: Rangef = Rangef { min: 344.0, max: 520.0 };
/// Tall enough for a long list of mistakes.
const TALLEST_PANEL: f32 = 760.0;
/// The chart's share of the panel's height.
const CHART_SHARE: f32 = 0.22;
/// The room kept for the words about one move, so that the buttons under them stay put.
const WORDS: f32 = 64.0;
/// The height on the chart of the slowest win, where the quickest is 1. Who wins matters more than
/// how soon.
const SLOWEST_WIN: f32 = 0.45;
/// The chart's edge on that scale, which keeps the line clear of the captions.
const CHART_REACH: f32 = 1.5;

/// Shows the game as it stood with `discs` on the board.
pub(super) fn show(
    ui: &mut Ui,
    table: &Table,
    scene: Scene,
    review: &Review,
    discs: usize,
) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    let width = PANEL.clamp(room.width() * PANEL_SHARE);
    let (left, right) = room.split_left_right_at_x(room.right() - width - space::L);
    let floor = scene::floor(room);
    let stand = Stand::in_room(left.with_max_y(floor).shrink2(egui::vec2(space::S, 0.0)));
    scene.paint(ui.painter(), room, Rangef::new(stand.rect().left(), room.right()), floor);
    board(ui, stand, table, scene, review, discs);

    let last = review.moves.len();
    let margin = space::L.max((room.height() - TALLEST_PANEL) / 2.0);
    let place = right.shrink2(egui::vec2(0.0, margin)).with_max_x(room.right() - space::L);
    let pressed = layout::at(ui, place, |ui| {
        kit::card(ui, |ui| panel(ui, place, table, scene, review, discs))
    });
    let steps = if focus::keys_reach(ui) { focus::take_sideways(ui) } else { 0 };
    let stepped = (steps != 0).then(|| discs.saturating_add_signed(steps).min(last));
    let mut ends = [(Key::Home, 0), (Key::End, last)].into_iter();
    let jumped =
        ends.find(|&(key, _)| focus::shortcut(ui, Modifiers::NONE, key)).map(|(_, end)| end);
    pressed.or(stepped.or(jumped).map(Intent::Review))
}

fn board(ui: &Ui, stand: Stand, table: &Table, scene: Scene, review: &Review, discs: usize) {
    let (round, moves) = (table.session().round(), table.moves().first(discs));
    let mut shown = Discs::still(scene, &moves, round.setup().starter);
    let last = discs.checked_sub(1).and_then(|index| review.moves.get(index));
    shown.ghost = last.and_then(|last| {
        Some((last.board.landing(last.mistake?.better)?, shown.seat(last.board.to_move())))
    });
    shown.paint(ui.painter(), stand);
    if let Some((better, _)) = shown.ghost {
        let swatch = Theme::of(ui).colours.brass;
        stand.ring(ui.painter(), better, swatch.fill);
        let tag = stand.above(better.column());
        ui.painter().circle_filled(tag.center(), tag.width() / 3.0, swatch.fill);
        kit::paint::letter(
            ui.painter(),
            tag.center(),
            icons::ARROW_DOWN,
            tag.width() / 2.5,
            swatch.ink,
        );
    }
    columns::name_holes(ui, stand, round, &moves);
}

fn panel(
    ui: &mut Ui,
    place: Rect,
    table: &Table,
    scene: Scene,
    review: &Review,
    discs: usize,
) -> Option<Intent> {
    let last = review.moves.len();
    let mut picked = None;
    let mut offer = |ui: &mut Ui, button: Button<'_>, intent| {
        if button.clicked(ui) {
            picked = Some(intent);
        }
    };
    text::heading(ui, "Review");
    let charted = chart(ui, table, review, discs, place.height() * CHART_SHARE);
    layout::centred_row(ui, "steps", |ui| {
        ui.spacing_mut().item_spacing.x = space::M;
        let back = |icon, name| Button::icon_only(icon, name).enabled(discs > 0);
        let on = |icon, name| Button::icon_only(icon, name).enabled(discs < last);
        let (previous, next) =
            (back(icons::CARET_LEFT, "Previous move"), on(icons::CARET_RIGHT, "Next move"));
        let (previous, next) =
            if discs > 0 { (previous.autofocus(), next) } else { (previous, next.autofocus()) };
        offer(ui, back(icons::SKIP_BACK, "Empty board"), Intent::Review(0));
        offer(ui, previous, Intent::Review(discs.saturating_sub(1)));
        text::strong(ui, &format!("{discs:\u{2007}>2} of {last}"));
        offer(ui, next, Intent::Review(discs + 1));
        offer(ui, on(icons::SKIP_FORWARD, "Last move"), Intent::Review(last));
    });
    ui.vertical(|ui| {
        ui.set_min_height(WORDS);
        text::body(ui, &verdict::describe(table, review, discs));
    });
    let foot = 2.0 * (size::CONTROL + ui.spacing().item_spacing.y) + space::XL;
    let height = (place.bottom() - ui.cursor().top() - foot).max(size::ROW);
    let chosen = layout::scrolled(ui, "mistakes", height, |ui| {
        ui.set_min_height(height - space::S);
        mistakes(ui, table, scene, review, discs)
    });
    let from = table.second_chance(review, discs);
    let again = Button::new("Try again from here").icon(icons::ARROW_COUNTER_CLOCKWISE).primary();
    offer(ui, again.width(ui.available_width()), Intent::TryAgain(from));
    let half = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
    layout::row(ui, |ui| {
        offer(ui, Button::new("Copy Moves").icon(icons::COPY).width(half), Intent::Copy);
        offer(ui, Button::new("Back").icon(icons::ARROW_LEFT).width(half), Intent::EndReview);
    });
    picked.or(charted.or(chosen).map(Intent::Review))
}

fn chart(ui: &mut Ui, table: &Table, review: &Review, discs: usize, height: f32) -> Option<usize> {
    let level = |score: Score| {
        let speed = score.get().abs() as f32 / Score::MAX.get() as f32;
        score.get().signum() as f32 * egui::lerp(SLOWEST_WIN..=1.0, speed)
    };
    let values: Vec<_> =
        (0..=review.moves.len()).map(|at| review.score_after(at).map(level)).collect();
    let flagged: Vec<_> =
        (1..).zip(&review.moves).filter_map(|(at, m)| m.mistake.and(Some(at))).collect();
    let wins = |side| format!("{} wins", words::name_of(table.session().round(), side));
    let chart = LineChart {
        name: "Who was winning",
        values: &values,
        range: Rangef::new(-CHART_REACH, CHART_REACH),
        captions: [&wins(Side::First), &wins(Side::Second)],
        flagged: &flagged,
        current: Some(discs),
    };
    chart.show(ui, height)
}

fn mistakes(
    ui: &mut Ui,
    table: &Table,
    scene: Scene,
    review: &Review,
    discs: usize,
) -> Option<usize> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = space::XS;
    let open = review.moves.iter().filter(|reviewed| !reviewed.is_complete()).count();
    let mut found =
        (1..).zip(&review.moves).filter_map(|(at, m)| Some((at, m, m.mistake?))).peekable();
    if open > 0 {
        text::caption(ui, &format!("Still working out {open} of {} moves…", review.moves.len()));
    } else if found.peek().is_none() {
        text::soft(ui, "No move threw away a win or a draw.");
    }
    let id = ui.id().with("discs");
    let has_stepped =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, discs), discs)) != discs;
    for (number, reviewed, mistake) in found {
        let seat = table.session().position().seat_of(reviewed.board.to_move());
        let label = format!("Move {number} threw away {}", mistake.thrown_away);
        let name = format!("{label} ({})", table.session().round().name(seat));
        let button = Button::new(&label).named(&name).small().width(ui.available_width());
        let button =
            if number == discs { button.painted(Theme::of(ui).colours.brass) } else { button };
        let shown = ui.push_id(number, |ui| button.clicked(ui));
        let row = shown.response.rect;
        let disc = row.left_center() + egui::vec2(space::L, -size::HAIRLINE);
        scene.paint_disc(ui.painter(), seat, disc, space::XL, 1.0);
        if has_stepped && number == discs {
            shown.response.scroll_to_me(None);
        }
        if shown.inner {
            chosen = Some(number);
        }
    }
    chosen
}
