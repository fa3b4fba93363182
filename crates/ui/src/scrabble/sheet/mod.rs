//! The paper score sheet: a column for each player and a row for each time round the table.

pub(super) mod details;
mod entry;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Key, Modifiers, Painter, Rect, ScrollArea, Sense,
    Ui, Vec2, vec2,
};
use parlour_games::scrabble::Line;
use parlour_games::{Game, Seat};
use parlour_play::scrabble::Session;

use crate::kit::{access, bubble, focus, is_pointed, layout, paint};
use crate::scrabble::is_small;
use crate::scrabble::parts::paint_card;
use crate::theme::{Theme, font, size, space};

/// The least height in which the sheet is worth showing on a small screen.
pub(super) const LEAST_HEIGHT: f32 = 84.0;
const ROW: f32 = 26.0;
/// The least height of a row, on a sheet that would otherwise show fewer than [`FEW_ROWS`].
const LEAST_ROW: f32 = 20.0;
const FEW_ROWS: f32 = 6.0;
/// The height of a row on a small screen, and the least paper on which a few such rows fit.
const TALL_ROW: f32 = 44.0;
const LEAST_FOR_TALL_ROWS: f32 = 176.0;
/// The height of a heading in which a name takes two lines.
const TALL_HEAD: f32 = 38.0;
/// How many times its column's width a name can be and still go on two lines.
const TWO_FULL_LINES: f32 = 1.9;
/// The margin, where the turns are numbered.
const MARGIN: f32 = 26.0;
/// The least that a player's column is narrowed to for the sake of another's name.
const LEAST_COLUMN: f32 = 66.0;
/// A column narrower than this has less padding.
const NARROW: f32 = 100.0;
/// A sheet this large is drawn at its plain size, and a larger one magnified, up to a limit.
const PLAIN: Vec2 = vec2(560.0, 400.0);
const MOST_MAGNIFIED: f32 = 1.5;

/// A ruled line of the sheet.
struct Row<'a> {
    /// The number of the turn that starts on it.
    turn: Option<usize>,
    cells: Vec<Option<&'a Line>>,
}

/// Turns of the same number stand side by side, and what comes between two gets a row more.
fn rows(session: &Session) -> Vec<Row<'_>> {
    let (mut rows, mut turn, mut top) = (Vec::<Row<'_>>::new(), 0, 0);
    for line in session.position().lines() {
        let opens = line.is_turn() && line.seat == session.round().setup().first;
        if opens {
            (turn, top) = (turn + 1, rows.len());
        }
        let column = line.seat.index();
        // Below `top`, a column is filled from above without a gap.
        let free = top + rows[top..].partition_point(|row| row.cells[column].is_some());
        if free == rows.len() {
            rows.push(Row {
                turn: opens.then_some(turn),
                cells: vec![None; session.position().seats()],
            });
        }
        rows[free].cells[column] = Some(line);
    }
    rows
}

/// Each line, with how many turns its player has taken by then.
pub(super) fn numbered(session: &Session) -> impl Iterator<Item = (usize, &Line)> {
    let mut turns = vec![0; session.position().seats()];
    session.position().lines().iter().map(move |line| {
        turns[line.seat.index()] += usize::from(line.is_turn());
        (turns[line.seat.index()], line)
    })
}

/// Fills `rect` with the sheet, and returns the [`Line::source`] of a turn that was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, session: &Session) -> Option<usize> {
    paint_card(ui, rect);
    let zoom = (rect.size() / PLAIN).min_elem().clamp(1.0, MOST_MAGNIFIED);
    let sheet = Sheet::new(ui, rect, session, zoom);
    let inside = rect.shrink2(vec2(size::HAIRLINE, space::XS));
    let body = inside.with_min_y(sheet.head(ui, rect));
    layout::at(ui, body, |ui| sheet.body(ui, body.height()))
}

struct Sheet<'a> {
    session: &'a Session,
    zoom: f32,
    /// Whether each entry has two lines, and so is tall enough to tap.
    is_for_fingers: bool,
    /// Where each player's column begins, and then where the last one ends.
    edges: Vec<f32>,
}

impl<'a> Sheet<'a> {
    /// Columns are of one width, unless a name needs more and the others can spare it.
    fn new(ui: &Ui, paper: Rect, session: &'a Session, zoom: f32) -> Self {
        let (left, right) = (paper.left() + MARGIN * zoom, paper.right() - space::S);
        let even = (right - left) / session.position().seats() as f32;
        let small = font::bold(font::SMALL * zoom);
        let width = |text| paint::line(ui.painter(), text, small.clone(), f32::INFINITY).size().x;
        let lack = |seat| {
            let name = session.round().name(seat).as_str();
            let need = name.split(' ').map(width).fold(width(name) / 2.0, f32::max);
            (need + space::M - even).max(0.0)
        };
        let lacks: Vec<f32> = session.seats().map(lack).collect();
        let givers = lacks.iter().filter(|&&lack| lack == 0.0).count() as f32;
        let wanted: f32 = lacks.iter().sum();
        let moved = wanted.min(givers * (even - LEAST_COLUMN * zoom).max(0.0));
        let change = |lack: f32| if lack > 0.0 { moved * lack / wanted } else { -moved / givers };
        let mut edges = vec![left];
        for (index, lack) in lacks.into_iter().enumerate() {
            edges.push(edges[index] + even + change(lack));
        }
        let is_for_fingers = is_small(ui) && paper.height() >= LEAST_FOR_TALL_ROWS;
        Self { session, zoom, is_for_fingers, edges }
    }

    fn cell(&self, row: Rect, seat: Seat) -> Rect {
        row.with_min_x(self.edges[seat.index()]).with_max_x(self.edges[seat.index() + 1])
    }

    /// Writes the names and rules the columns of `paper`, and returns where the rows begin.
    fn head(&self, ui: &Ui, paper: Rect) -> f32 {
        let (colours, painter, session) = (Theme::of(ui).colours, ui.painter(), self.session);
        let name = |seat| session.round().name(seat).as_str();
        let room = |row, seat| self.cell(row, seat).shrink2(Vec2::X * space::XS);
        let [body, small] = [font::BODY, font::SMALL].map(|size| font::bold(size * self.zoom));
        let lines_needed = |seat| {
            let line = paint::line(painter, name(seat), small.clone(), f32::INFINITY);
            line.size().x / room(paper, seat).width()
        };
        let most = session.seats().map(lines_needed).fold(0.0, f32::max);
        let (is_tall, has_three) = (most > 1.0, most > TWO_FULL_LINES);
        let height = if is_tall { TALL_HEAD } else { ROW + space::XS };
        let height = (height + if has_three { font::HEADING } else { 0.0 }) * self.zoom;
        let head = paper.shrink(size::HAIRLINE).with_max_y(paper.top() + height);
        for seat in session.seats() {
            let (room, centre) = (room(head, seat), Align2::CENTER_CENTER);
            if lines_needed(seat) > TWO_FULL_LINES {
                three_lines(painter, room, name(seat), small.clone(), colours.ink);
            } else if is_tall {
                paint::wrapped(painter, room, centre, name(seat), small.clone(), colours.ink);
            } else {
                paint::fitted(painter, room, centre, name(seat), body.clone(), colours.ink);
            }
            let rule =
                if seat == Seat::FIRST { colours.bad.gamma_multiply(0.5) } else { colours.line };
            let down = paper.y_range().shrink(size::HAIRLINE);
            painter.vline(self.cell(head, seat).left(), down, (size::HAIRLINE, rule));
        }
        painter.hline(head.x_range(), head.bottom(), (size::STROKE, colours.outline));
        head.bottom()
    }

    fn body(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        let (rows, colours) = (rows(self.session), Theme::of(ui).colours);
        // A whole number of rows fills the paper, so none is ever cut in half at rest.
        let fitting = (height / (ROW * self.zoom)).max(FEW_ROWS.min(height / LEAST_ROW));
        let fitting = if self.is_for_fingers { height / TALL_ROW } else { fitting };
        let fitting = fitting.floor().max(1.0);
        let extent = vec2(ui.available_width(), height / fitting);
        ui.spacing_mut().scroll.floating_allocated_width = 0.0;
        ui.visuals_mut().widgets.inactive.fg_stroke.color = colours.outline;
        let (count, mut clicked) = (rows.len().max(fitting as usize), None);
        let area = ScrollArea::vertical().id_salt("sheet").auto_shrink(false).stick_to_bottom(true);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (key, rows) in [(Key::PageUp, fitting), (Key::PageDown, -fitting)] {
                if focus::shortcut(ui, Modifiers::NONE, key) {
                    ui.scroll_with_delta(Vec2::Y * rows * extent.y);
                }
            }
            for index in 0..count {
                let (_, rect) = ui.allocate_space(extent);
                if index + 1 < count {
                    ui.painter().hline(
                        rect.x_range(),
                        rect.bottom(),
                        (size::HAIRLINE, colours.line),
                    );
                }
                let Some(row) = rows.get(index) else { continue };
                if let Some(turn) = row.turn.filter(|_| ui.is_rect_visible(rect)) {
                    self.paint_turn(ui, rect.with_max_x(self.edges[0]), turn);
                }
                for line in row.cells.iter().flatten() {
                    if self.line(ui, self.cell(rect, line.seat), index, line) {
                        clicked = Some(line.source);
                    }
                }
            }
        });
        clicked
    }

    fn paint_turn(&self, ui: &Ui, margin: Rect, turn: usize) {
        let (small, ink) = (font::regular(font::SMALL * self.zoom), Theme::of(ui).colours.ink_soft);
        paint::fitted(ui.painter(), margin, Align2::CENTER_CENTER, &turn.to_string(), small, ink);
    }

    fn line(&self, ui: &Ui, rect: Rect, row: usize, line: &Line) -> bool {
        let is_open = !self.session.is_over() && self.session.position().is_mendable();
        let is_correctable = line.is_correctable() && is_open;
        // Not a stop for Tab: the keyboard reaches every turn through "Correct".
        let sense = if is_correctable { Sense::CLICK } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with((row, line.seat)), sense);
        let told = format!("{}, {}, total {}", line.label(), line.points, line.total);
        let told = format!("{}: {told}", self.session.round().name(line.seat));
        let (rack, note) = (&line.annotation.rack, line.annotation.note());
        let told = if rack.is_empty() { told } else { format!("{told}, rack {rack}") };
        let end = if note.is_empty() { "" } else { ", with a note" };
        access::name_label(&response, &format!("{told}{end}"));
        if !ui.is_rect_visible(rect) {
            return false;
        }
        if is_correctable && response.hovered() {
            ui.painter().rect_filled(
                rect.shrink(size::STROKE),
                space::XS,
                Theme::of(ui).colours.wash,
            );
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let padding = if rect.width() < NARROW { space::XS } else { space::S };
        let write = if self.is_for_fingers { entry::paint_tall } else { entry::paint };
        write(ui, rect.shrink2(Vec2::X * padding), line, self.zoom);
        let sum = details::sum(line).map(|sum| format!("\n{sum}")).unwrap_or_default();
        let whole = format!("{told}{sum}{}", details::excerpt(&note));
        if is_correctable {
            // A tap opens the correction, which says the same.
            return response.on_hover_text(format!("{whole}\nClick to correct it.")).clicked();
        }
        if is_pointed(&response) {
            bubble(ui, rect, &whole);
        }
        false
    }
}

/// A name in the middle of `room`, with its words broken if three lines will not hold them whole.
fn three_lines(painter: &Painter, room: Rect, name: &str, font: FontId, ink: Color32) {
    let lay = |break_anywhere| {
        let mut job = LayoutJob::simple(name.to_owned(), font.clone(), ink, room.width());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (3, break_anywhere);
        job.halign = Align::Center;
        painter.layout_job(job)
    };
    let galley = Some(lay(false)).filter(|galley| !galley.elided).unwrap_or_else(|| lay(true));
    painter.galley(room.center() - galley.rect.center().to_vec2(), galley, ink);
}
