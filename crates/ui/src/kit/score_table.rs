//! A ranked table, with its rule above it.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};
use parlour_games::PlayerId;
use parlour_games::ranking::{Cell, Row, ScoreTable};

use super::{access, empty_state, icons, paint, text};
use crate::theme::{Theme, font, size, space};

const PLACE_WIDTH: f32 = 44.0;
const LEAST_COLUMN: f32 = 52.0;
/// Rows are a little tighter than a list's, so that ten fit in the smallest window.
const ROW: f32 = 32.0;
/// With less room than this for names, a row keeps its first figure and has the rest under it.
const LEAST_NAME: f32 = 170.0;
/// The height of each line that a narrow row adds.
const FURTHER_LINE: f32 = 18.0;
/// Places that are shown on a medal.
const MEDALS: usize = 3;

/// Draws `table` across the width, with the rows of the player `own` marked. Each row is named
/// like "1. North: Wins 3, Played 4".
pub fn score_table(ui: &mut Ui, table: &ScoreTable, own: Option<PlayerId>) {
    text::soft(ui, table.rule);
    if table.rows.is_empty() {
        let encouragement = "The first name here could be yours.";
        return empty_state(ui, icons::TROPHY, "No scores yet", encouragement);
    }
    let colours = Theme::of(ui).colours;
    let small = font::bold(font::SMALL);
    let width = |title| paint::line(ui.painter(), title, small.clone(), f32::INFINITY).size().x;
    let widths =
        table.columns.iter().map(|column| width(column.title).max(LEAST_COLUMN) + space::L);
    let mut widths: Vec<f32> = widths.collect();
    if ui.available_width() - PLACE_WIDTH - widths.iter().sum::<f32>() < LEAST_NAME {
        widths.truncate(1);
    }

    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), size::CHIP));
        let titles = table.columns.iter().map(|column| (column.title.to_owned(), small.clone()));
        paint_line(ui, head, &widths, ("Player", small.clone()), titles, colours.ink_soft);
        ui.painter().hline(head.x_range(), head.bottom(), (size::HAIRLINE, colours.line));
        ui.add_space(space::XS);
        for (index, row) in table.rows.iter().enumerate() {
            let rest = figures(table, row).zip(&row.cells).skip(widths.len());
            let rest = rest.filter(|(_, cell)| **cell != Cell::Blank).map(|(figure, _)| figure);
            let rest = rest.collect::<Vec<_>>().join(" · ");
            let room = head.width() - PLACE_WIDTH - space::M;
            let small = font::regular(font::SMALL);
            let rest = ui.painter().layout(rest, small, colours.ink_soft, room);
            let lines = if rest.text().is_empty() { 0.0 } else { rest.rows.len() as f32 };
            let extent = vec2(head.width(), ROW + lines * FURTHER_LINE);
            let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
            access::name_label(&response, &spoken(table, index, row));
            if ui.is_rect_visible(rect) {
                paint_row(ui, rect, &widths, index, row, row.player.is_some() && row.player == own);
                let corner = rect.min + vec2(PLACE_WIDTH, ROW - space::XS);
                ui.painter().galley(corner, rest, colours.ink_soft);
            }
        }
    });
}

fn figures(table: &ScoreTable, row: &Row) -> impl Iterator<Item = String> {
    table.columns.iter().zip(&row.cells).map(|(column, cell)| format!("{} {cell}", column.title))
}

fn spoken(table: &ScoreTable, index: usize, row: &Row) -> String {
    let figures: Vec<_> = figures(table, row).collect();
    format!("{}. {}: {}", index + 1, row.name, figures.join(", "))
}

fn paint_row(ui: &Ui, rect: Rect, widths: &[f32], index: usize, row: &Row, is_own: bool) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let radius = size::RADIUS - space::XS;
    if is_own {
        painter.rect_filled(rect, radius, colours.wash);
        let tab = rect.shrink2(Vec2::Y * space::XS).with_max_x(rect.left() + space::XS);
        painter.rect_filled(tab, size::STROKE, colours.accent.fill);
    } else if index % 2 == 1 {
        painter.rect_filled(rect, radius, colours.paper);
    }

    let is_target = row.player.is_none();
    let centre = rect.left_center() + Vec2::X * PLACE_WIDTH / 2.0;
    let mut place_ink = colours.ink_soft;
    if index < MEDALS && !is_target {
        let medal = if index == 0 { colours.brass } else { colours.tile };
        painter.circle_filled(centre, ROW / 2.0 - space::XS, medal.fill);
        place_ink = medal.ink;
    }
    paint::letter(painter, centre, &(index + 1).to_string(), font::SMALL, place_ink);

    let weight = |is_bold| if is_bold { font::bold(font::BODY) } else { font::regular(font::BODY) };
    let cells = row.cells.iter().enumerate();
    let cells = cells.map(|(column, cell)| (cell.to_string(), weight(column == 0 && !is_target)));
    let (name, ink) = if is_target {
        (&format!("{}  {}", icons::TARGET, row.name), colours.ink_soft)
    } else {
        (&row.name, colours.ink)
    };
    paint_line(ui, rect.with_max_y(rect.top() + ROW), widths, (name, weight(is_own)), cells, ink);
}

/// A name on the left, and figures against the right edges of their columns.
fn paint_line(
    ui: &Ui,
    rect: Rect,
    widths: &[f32],
    (name, name_font): (&str, FontId),
    cells: impl Iterator<Item = (String, FontId)>,
    ink: Color32,
) {
    let mut edge = rect.right() - space::M - widths.iter().sum::<f32>();
    let mut free = rect.with_min_x(rect.left() + PLACE_WIDTH);
    for ((cell, font), width) in cells.zip(widths) {
        let room = rect.with_min_x(edge).with_max_x(edge + width);
        let taken = paint::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &cell, font, ink);
        free.max.x = free.max.x.min(taken.left() - space::S);
        edge += width;
    }
    paint::fitted(ui.painter(), free, Align2::LEFT_CENTER, name, name_font, ink);
}
