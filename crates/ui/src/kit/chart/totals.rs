//! Totals turn by turn: a line for each of up to four players, told apart by its marks as well as its colour.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::plot::Plot;
use crate::kit::{access, card_frame, paint, text};
use crate::theme::{Theme, font, size, space};

const MARK: f32 = 4.5;
/// The room for the figures up the side.
const AXIS: f32 = 36.0;
/// The least distance between two rules, or two figures along the foot.
const LEAST_STEP: f32 = 30.0;
/// An empty chart already has room for this much.
const LEAST_TURNS: usize = 4;
const LEAST_POINTS: i64 = 50;
/// The least height of a chart that can give each long name a row.
const TALL_ENOUGH_FOR_A_LIST: f32 = 180.0;

/// One line of [`totals`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series<'a> {
    /// Whose it is.
    pub name: &'a str,
    /// The total at the start, and after each turn.
    pub totals: Vec<i64>,
}

/// Fills `rect` with the chart, on a card.
pub fn totals(ui: &Ui, rect: Rect, series: &[Series<'_>]) {
    let (theme, painter) = (Theme::of(ui), ui.painter());
    let colours = theme.colours;
    painter.add(card_frame(&theme).inner_margin(0.0).paint(rect.shrink(size::HAIRLINE)));
    if access::is_listening(ui) {
        access::cell(ui, rect, ui.scope_id().with("chart"), &spoken(series));
    }

    let inks = [colours.info, colours.bad, colours.good, colours.warn];
    let inside = rect.shrink(space::M);
    let rest = inside.with_min_y(key(painter, inside, series, inks));
    let rect =
        Rect::from_min_max(rest.min + vec2(AXIS, space::L), rest.max - vec2(space::S, space::L));
    let longest = series.iter().map(|line| line.totals.len()).max().unwrap_or(0);
    let last = longest.saturating_sub(1).max(LEAST_TURNS);
    let all = || series.iter().flat_map(|line| line.totals.iter().copied());
    let (low, high) = (all().min().unwrap_or(0), all().max().unwrap_or(0).max(LEAST_POINTS));
    let step = round_step((high - low) as f32 * LEAST_STEP / rect.height().max(LEAST_STEP));
    let (low, high) = (low.div_euclid(step) * step, -(-high).div_euclid(step) * step);
    let plot = Plot { rect, last, range: Rangef::new(low as f32, high as f32) };

    let label = |at, align, number: i64| {
        painter.text(at, align, text::figure(number), font::regular(font::SMALL), colours.ink_soft);
    };
    for total in (low..=high).step_by(step as usize) {
        plot.rule(painter, total as f32, if total == 0 { colours.outline } else { colours.line });
        label(pos2(rect.left() - space::S, plot.y(total as f32)), Align2::RIGHT_CENTER, total);
    }
    let every = round_step(last as f32 * LEAST_STEP / rect.width().max(LEAST_STEP)) as usize;
    for turn in (every..=last).step_by(every) {
        label(pos2(plot.x(turn), rect.bottom() + space::XS), Align2::CENTER_TOP, turn as i64);
    }

    for (index, (line, ink)) in series.iter().zip(inks).enumerate() {
        let points: Vec<Pos2> =
            (0..).zip(&line.totals).map(|(turn, &total)| plot.point(turn, total as f32)).collect();
        for ends in points.windows(2) {
            painter.line_segment([ends[0], ends[1]], (size::STROKE, ink));
        }
        points.iter().skip(1).for_each(|&at| mark(painter, at, index, ink));
    }
}

fn spoken(series: &[Series<'_>]) -> String {
    let told = series.iter().map(|line| {
        let totals: Vec<String> = line.totals.iter().map(i64::to_string).collect();
        format!(" {}: {}.", line.name, totals.join(", "))
    });
    format!("Chart of the totals, turn by turn.{}", told.collect::<String>())
}

/// Says whose line is which at the top of `room`, and returns where that ends. Names that do not
/// fit on one row take two, or one each.
fn key(painter: &Painter, room: Rect, series: &[Series<'_>], inks: [Color32; 4]) -> f32 {
    let bold = font::bold(font::SMALL);
    let names: Vec<(usize, &str)> = series.iter().map(|line| line.name).enumerate().collect();
    let need = |&(_, name): &(usize, &str)| {
        paint::line(painter, name, bold.clone(), f32::INFINITY).size().x + space::XL
    };
    let fits = names.iter().map(need).sum::<f32>() <= room.width();
    let mut row = room.with_max_y(room.top() + space::L);
    let pairs_fit = names.chunks(2).all(|pair| pair.iter().map(need).sum::<f32>() <= room.width());
    let abreast = match (fits, pairs_fit || room.height() < TALL_ENOUGH_FOR_A_LIST) {
        (true, _) => inks.len(),
        (false, true) => names.len().div_ceil(2),
        (false, false) => 1,
    };
    for group in names.chunks(abreast) {
        let mut left = row.left();
        for (place, &(index, name)) in group.iter().enumerate() {
            let later: f32 = group[place + 1..].iter().map(need).sum();
            let kept = if fits { 0.0 } else { later.min(row.width() / 2.0) };
            let (free, ink) = (row.with_max_x(row.right() - kept), inks[index]);
            mark(painter, pos2(left + MARK, row.center().y), index, ink);
            let free = free.with_min_x(left + space::M + size::STROKE);
            let written =
                paint::fitted(painter, free, Align2::LEFT_CENTER, name, bold.clone(), ink);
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
fn mark(painter: &Painter, centre: Pos2, line: usize, ink: Color32) {
    let (corners, turned, reach) =
        [(16, 0.0, 0.9), (4, 0.125, 1.15), (3, 0.75, 1.25), (4, 0.0, 1.2)][line];
    let corner = |index| Vec2::angled(TAU * (turned + index as f32 / corners as f32));
    let points = (0..corners).map(|index| centre + corner(index) * MARK * reach).collect();
    painter.add(Shape::convex_polygon(points, ink, Stroke::NONE));
}
