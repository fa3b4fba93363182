//! The totals turn by turn: a line for each player, told apart by its marks as well as its colour.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, remap, vec2};
use parlour_games::Seat;
use parlour_host::scrabble::Table;

use super::art::lettering::figure;
use crate::kit::{access, card_frame, paint};
use crate::theme::{Theme, font, size, space};

/// Below this height there is no reading a chart.
pub(super) const LEAST_HEIGHT: f32 = 130.0;
const MARK: f32 = 4.5;
/// The room for the figures up the side.
const AXIS: f32 = 36.0;
/// The least distance between two rules, or two figures along the foot.
const LEAST_STEP: f32 = 30.0;
/// An empty chart already has room for this much.
const LEAST_TURNS: usize = 4;
const LEAST_POINTS: i64 = 50;

/// Fills `rect` with the chart, on a card.
pub(super) fn show(ui: &Ui, rect: Rect, table: &Table) {
    let (theme, painter) = (Theme::of(ui), ui.painter());
    let colours = theme.colours;
    painter.add(card_frame(&theme).inner_margin(0.0).paint(rect.shrink(size::HAIRLINE)));
    let series: Vec<Vec<i64>> = table.seats().map(|seat| table.game().progress(seat)).collect();
    if access::is_listening(ui) {
        access::cell(ui, rect, ui.id().with("chart"), &spoken(table, &series));
    }

    let inks = [colours.info, colours.bad, colours.good, colours.warn];
    let inside = rect.shrink(space::M);
    let rest = inside.with_min_y(key(painter, inside, table, inks));
    let plot =
        Rect::from_min_max(rest.min + vec2(AXIS, space::L), rest.max - vec2(space::S, space::L));
    let turns = series.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(1).max(LEAST_TURNS);
    let totals = || series.iter().flatten().copied();
    let (low, high) = (totals().min().unwrap_or(0), totals().max().unwrap_or(0).max(LEAST_POINTS));
    let step = round_step((high - low) as f32 * LEAST_STEP / plot.height().max(LEAST_STEP));
    let (low, high) = (low.div_euclid(step) * step, -(-high).div_euclid(step) * step);
    let x = |turn: usize| remap(turn as f32, 0.0..=turns as f32, plot.x_range());
    let y = |total: i64| remap(total as f32, low as f32..=high as f32, plot.bottom()..=plot.top());

    let label = |at, align, number: i64| {
        painter.text(at, align, figure(number), font::regular(font::SMALL), colours.ink_soft);
    };
    for total in (low..=high).step_by(step as usize) {
        let rule = if total == 0 { colours.outline } else { colours.line };
        painter.hline(plot.x_range(), y(total), (size::HAIRLINE, rule));
        label(pos2(plot.left() - space::S, y(total)), Align2::RIGHT_CENTER, total);
    }
    let every = round_step(turns as f32 * LEAST_STEP / plot.width().max(LEAST_STEP)) as usize;
    for turn in (every..=turns).step_by(every) {
        label(pos2(x(turn), plot.bottom() + space::XS), Align2::CENTER_TOP, turn as i64);
    }

    for ((seat, totals), ink) in table.seats().zip(&series).zip(inks) {
        let points: Vec<Pos2> =
            (0..).zip(totals).map(|(turn, &total)| pos2(x(turn), y(total))).collect();
        for ends in points.windows(2) {
            painter.line_segment([ends[0], ends[1]], (size::STROKE, ink));
        }
        points.iter().skip(1).for_each(|&at| mark(painter, at, seat, ink));
    }
}

fn spoken(table: &Table, series: &[Vec<i64>]) -> String {
    let told = table.seats().zip(series).map(|(seat, totals)| {
        let totals: Vec<String> = totals.iter().map(i64::to_string).collect();
        format!(" {}: {}.", table.round().name(seat), totals.join(", "))
    });
    format!("Chart of the totals, turn by turn.{}", told.collect::<String>())
}

/// Says whose line is which at the top of `room`, and returns where that ends. Names that do not
/// fit on one row take two.
fn key(painter: &Painter, room: Rect, table: &Table, inks: [Color32; 4]) -> f32 {
    let (bold, seats) = (font::bold(font::SMALL), table.seats().collect::<Vec<_>>());
    let name = |seat| table.round().name(seat).as_str();
    let need = |&seat: &Seat| {
        paint::line(painter, name(seat), bold.clone(), f32::INFINITY).size().x + space::XL
    };
    let fits = seats.iter().map(need).sum::<f32>() <= room.width();
    let mut row = room.with_max_y(room.top() + space::L);
    for group in seats.chunks(if fits { seats.len() } else { seats.len().div_ceil(2) }) {
        let mut left = row.left();
        for (place, &seat) in group.iter().enumerate() {
            let later: f32 = group[place + 1..].iter().map(need).sum();
            let kept = if fits { 0.0 } else { later.min(row.width() / 2.0) };
            let (free, ink) = (row.with_max_x(row.right() - kept), inks[seat.index()]);
            mark(painter, pos2(left + MARK, row.center().y), seat, ink);
            let free = free.with_min_x(left + space::M + size::STROKE);
            let written =
                paint::fitted(painter, free, Align2::LEFT_CENTER, name(seat), bold.clone(), ink);
            left = written.right() + space::S;
        }
        row = row.translate(Vec2::Y * row.height());
    }
    row.top()
}

/// The least of 1, 2, 5, 10, 20 and so on that is no less than `least`.
fn round_step(least: f32) -> i64 {
    let steps = (0..i64::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|n| n * 10_i64.pow(power)));
    steps.into_iter().find(|&step| step as f32 >= least).unwrap_or(1)
}

/// A disc, a square, a triangle or a diamond.
fn mark(painter: &Painter, centre: Pos2, seat: Seat, ink: Color32) {
    let (corners, turned, reach) =
        [(16, 0.0, 0.9), (4, 0.125, 1.15), (3, 0.75, 1.25), (4, 0.0, 1.2)][seat.index()];
    let corner = |index| Vec2::angled(TAU * (turned + index as f32 / corners as f32));
    let points = (0..corners).map(|index| centre + corner(index) * MARK * reach).collect();
    painter.add(Shape::convex_polygon(points, ink, Stroke::NONE));
}
