//! A line for each guess: what it left, how it compares, what it wasted, and its skill and luck.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, CursorIcon, FontId, Galley, Rangef, Rect, Ui, lerp, pos2, vec2};
use parlour_play::grouped;
use parlour_play::wordle::coach::{
    BoardStep, Review, Standing, Step, coach_text, gain_text, list_text,
};

use super::super::tile::Face;
use super::parts::{self, TILE};
use super::score::Score;
use crate::kit::{Shape, access, focus, icons, paint, text};
use crate::theme::{Theme, font, size, space};

/// A line names the words that were left if there are no more than this.
const NAMED_MOST: usize = 4;

/// Where the parts of a line begin and end, as shares of its width.
struct Columns {
    tiles: [f32; 2],
    left: [f32; 2],
    coach: [f32; 2],
    skill: [f32; 2],
    luck: [f32; 2],
}

const ABREAST: Columns = Columns {
    tiles: [0.0, 0.25],
    left: [0.27, 0.44],
    coach: [0.455, 0.76],
    skill: [0.78, 0.88],
    luck: [0.90, 1.0],
};

/// On an upright phone the words and the coach go under the rest.
const FOLDED: Columns = Columns {
    tiles: [0.0, 0.55],
    left: [0.0, 0.37],
    coach: [0.39, 1.0],
    skill: [0.58, 0.775],
    luck: [0.805, 1.0],
};

/// Returns the guess that the reader wants to know more about.
pub(super) fn show(ui: &mut Ui, review: &Review) -> Option<usize> {
    let mut chosen = None;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        for (index, step) in review.steps().iter().enumerate() {
            if line(ui, review, index, step) {
                chosen = Some(index);
            }
        }
    });
    if !review.steps().is_empty() {
        text::caption(
            ui,
            "Pick a guess to see why. Skill is how close you came to the coach. Luck is whether \
             the colours told you more than they usually would.",
        );
    } else if !review.is_refining() {
        text::soft(ui, "There are no guesses to look at.");
    }
    chosen
}

fn line(ui: &mut Ui, review: &Review, index: usize, step: &Step) -> bool {
    let (colours, is_folded) = (Theme::of(ui).colours, Shape::of(ui) == Shape::Upright);
    let (columns, whole) =
        (if is_folded { FOLDED } else { ABREAST }, ui.available_rect_before_wrap());
    let inside = Rangef::new(whole.left() + space::S, whole.right() - space::XL);
    let span = |[from, to]: [f32; 2]| Rangef::new(lerp(inside, from), lerp(inside, to));
    let notes =
        [(columns.left, words_left(ui, review, step)), (columns.coach, verdict(ui, review, index))];
    let notes = notes.map(|(column, lines)| (span(column), lay(ui, lines, span(column).span())));
    let tallest = notes.iter().map(|(_, note)| note.size().y).fold(0.0, f32::max);
    let height = if is_folded { TILE + space::XS + tallest } else { tallest.max(TILE) };

    let (id, rect) = ui.allocate_space(vec2(whole.width(), height.ceil() + space::M));
    let name = format!("Guess {}: {}", index + 1, review.step_text(index));
    let response = access::pressable(ui, rect, id, &name);
    let fill = match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => colours.sunken,
        (false, true) => colours.wash,
        (false, false) => colours.paper,
    };
    let (painter, body) = (ui.painter(), rect.shrink(space::M / 2.0));
    painter.rect_filled(rect, size::RADIUS, fill);
    let level = if is_folded { body.top() + TILE / 2.0 } else { body.center().y };
    let cell =
        |column| Rect::from_x_y_ranges(span(column), Rangef::point(level).expand(TILE / 2.0));
    parts::paint_tiles(ui, cell(columns.tiles), &faces(review, step));
    let skill = Score::skill(step.verdict.as_ref().map(|verdict| verdict.skill));
    for (score, column) in [(skill, columns.skill), (Score::luck(step.luck), columns.luck)] {
        score.paint_small(ui, cell(column).shrink2(vec2(0.0, size::STROKE)));
    }
    for (span, note) in notes {
        let top = if is_folded { body.bottom() - tallest } else { level - note.size().y / 2.0 };
        painter.galley(pos2(span.min, top), note, colours.ink);
    }
    let caret = pos2(rect.right() - space::M, rect.center().y);
    paint::letter(painter, caret, icons::CARET_RIGHT, font::SMALL, colours.ink_soft);
    focus::ring(ui, &response, size::RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// With several boards a guess has no one row of marks, unless it solved a board.
fn faces(review: &Review, step: &Step) -> Vec<Face<'static>> {
    match step.boards.iter().find(|on| review.has_one_board() || on.row.is_solved()) {
        Some(on) => parts::marked(&on.row),
        None => step.guess.iter().map(|&letter| Face::Typed(letter)).collect(),
    }
}

type Line = (String, FontId, Color32);

fn lay(ui: &Ui, lines: Vec<Line>, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (text, font, ink) in lines {
        let gap = if job.is_empty() { "" } else { "\n" };
        job.append(&format!("{gap}{text}"), 0.0, TextFormat::simple(font, ink));
    }
    ui.painter().layout_job(job)
}

fn words_left(ui: &Ui, review: &Review, step: &Step) -> Vec<Line> {
    let colours = Theme::of(ui).colours;
    let (soft, small) = (colours.ink_soft, font::regular(font::SMALL));
    let on = match &step.boards[..] {
        [on] if review.has_one_board() => on,
        boards => {
            let line = |on: &BoardStep| match (on.board + 1, on.left.count) {
                (board, 0) => {
                    (format!("Board {board}: found"), font::bold(font::SMALL), colours.good)
                }
                (board, left) => {
                    (format!("Board {board}: {} left", grouped(left)), small.clone(), colours.ink)
                }
            };
            return boards.iter().map(line).collect();
        }
    };
    let (after, note) = match (on.before(), on.left.count) {
        (1, 0) => ("found".to_owned(), "the only word left".to_owned()),
        (before, 0) => ("found".to_owned(), format!("a 1 in {} chance", grouped(before))),
        (_, left @ ..=NAMED_MOST) if !on.left.words.is_empty() => {
            (grouped(left), list_text(&on.left, NAMED_MOST))
        }
        (_, left) => (grouped(left), "words left".to_owned()),
    };
    let lead = format!("{} {} {after}", grouped(on.before()), icons::ARROW_RIGHT);
    vec![(lead, font::bold(font::BODY), colours.ink), (note, small, soft)]
}

fn verdict(ui: &Ui, review: &Review, index: usize) -> Vec<Line> {
    let (colours, bold, small) =
        (Theme::of(ui).colours, font::bold(font::BODY), font::regular(font::SMALL));
    let mut lines = Vec::new();
    match &review.steps()[index].verdict {
        Some(verdict) => {
            let (icon, ink) = match verdict.standing() {
                Standing::Behind(_) => (String::new(), colours.ink),
                _ => (format!("{} ", icons::CHECK_CIRCLE), colours.good),
            };
            lines.push((icon + &coach_text(verdict), bold, ink));
            lines.extend(gain_text(verdict).map(|gain| (gain, small.clone(), colours.ink_soft)));
        }
        None if review.is_refining() => {
            lines.push(("Thinking…".to_owned(), bold, colours.ink_soft))
        }
        None => lines.push(("Too many words to check".to_owned(), bold, colours.ink_soft)),
    }
    lines.extend(review.chances(index).into_iter().map(|it| (it, small.clone(), colours.ink_soft)));
    let wasted = review.wasted(index);
    if !wasted.is_empty() {
        lines.push((wasted.join(" "), small, colours.bad));
    }
    lines
}
