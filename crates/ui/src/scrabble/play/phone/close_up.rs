//! Putting a word down on a small screen: the board magnified, with keys of its own, since a
//! phone's would cover it.

use egui::{Rect, Sense, Ui, Vec2};
use parlour_games::Alphabet;
use parlour_games::scrabble::Board;
use parlour_play::scrabble::{BLANK_SIGN, Session};

use crate::kit::{Button, KeyFace, Keyboard, Press, focus, icons, layout, text};
use crate::scrabble::art::board::Grid;
use crate::scrabble::intent::ScoreIntent;
use crate::scrabble::parts::paint_card;
use crate::scrabble::play::draft::Draft;
use crate::scrabble::play::{EntryForm, board, controls, whose_turn};
use crate::theme::{Theme, font, size, space};

/// The least side of a magnified square.
const SQUARE: f32 = 44.0;
/// The least and the greatest height of the keys, and their height against their width.
const KEYS: egui::Rangef = egui::Rangef { min: 138.0, max: 210.0 };
const KEYS_SHAPE: f32 = 0.4;
/// The height of the score so far: two lines.
const NOTE: f32 = 40.0;
/// The width of the keys beside the board.
const PANEL: egui::Rangef = egui::Rangef { min: 344.0, max: 440.0 };
const DIRECTION: f32 = 98.0;
const BLANK: f32 = 64.0;

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let (board, is_upright) = (session.position().board()?, room.height() > room.width());
    let width = if is_upright { room.width() } else { PANEL.clamp(room.width() - room.height()) };
    let column = room.with_min_x(room.right() - width);
    let (head, rest) = column.split_top_bottom_at_y(column.top() + size::CONTROL);
    let height = NOTE + size::CONTROL + KEYS.clamp(width * KEYS_SHAPE) + 4.0 * space::XS;
    let card = rest.with_min_y(rest.bottom() - height);
    let window = match is_upright {
        true => rest.with_min_y(head.bottom() + space::XS).with_max_y(card.top() - space::S),
        false => room.with_max_x(column.left() - space::S),
    };

    let placed = magnified(ui, window, session, form);
    let back = Button::new("Whole board").icon(icons::MAGNIFYING_GLASS_MINUS).quiet();
    let back = layout::at(ui, head, |ui| ui.add(back));
    whose_turn(ui, head.with_min_x(back.rect.right()).shrink2(Vec2::Y * space::S), session);
    let typed = layout::at(ui, card, |ui| keys_card(ui, card, board, form));
    if back.clicked() {
        form.phone.zoom_out();
        form.problem = None;
        focus::clear(ui);
        ui.request_repaint();
    }
    placed.or(typed)
}

/// The board through `window`. It follows the word, and can be dragged.
fn magnified(
    ui: &mut Ui,
    window: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let side = Grid::width_for(SQUARE).max(window.size().min_elem());
    let whole = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(side));
    let target = word_and_cursor(Grid::filling(whole), session.position().board()?, &form.draft);
    // The squares lie over this and take the taps, so all that reaches it is a drag.
    let dragged = ui.interact(window, ui.scope_id().with("pan"), Sense::DRAG);
    let wheel = if dragged.contains_pointer() {
        ui.input(|input| input.smooth_scroll_delta())
    } else {
        Vec2::ZERO
    };
    let pan = dragged.drag_delta() + wheel;
    let offset = form.phone.close_up.as_mut()?.update(side, window.size(), target, pan);
    let frame = whole.translate(window.min.to_vec2() - offset);
    let asked = board::show_editable(ui, frame, window.intersect(frame), session, form);
    if asked.is_some() {
        ui.request_repaint();
    }
    asked
}

/// The squares of the word so far and the next one, with a little of what lies around them.
fn word_and_cursor(grid: Grid, board: &Board, draft: &Draft) -> Rect {
    let (start, direction, length) = match draft.placement(board) {
        Ok(placement) => (placement.start, placement.direction, placement.tiles.len()),
        Err(_) => (draft.start, draft.direction, 0),
    };
    let end = start.onwards(direction).take(length + 1).last().unwrap_or(start);
    grid.cell(start).union(grid.cell(end)).expand(space::L)
}

fn keys_card(ui: &mut Ui, card: Rect, board: &Board, form: &mut EntryForm) -> Option<ScoreIntent> {
    let theme = Theme::of(ui);
    paint_card(ui, card);
    text::set_ink(ui, theme.colours.ink);
    let inside = card.shrink(space::XS);
    let (note, rest) = inside.split_top_bottom_at_y(inside.top() + NOTE);
    let (row, keys) = rest.split_top_bottom_at_y(rest.top() + size::CONTROL + space::XS);
    layout::middle(ui, "note", note.shrink2(Vec2::X * space::S), |ui| {
        ui.push_id("note", |ui| score_so_far(ui, board, form));
    });

    let was_refused = form.problem.is_some();
    let draft = &mut form.draft;
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let turned = controls::direction_button(ui, DIRECTION, board, draft, false);
        let is_armed = draft.text.ends_with(BLANK_SIGN);
        let blank = Button::new("Blank").width(BLANK);
        let blank = if is_armed { blank.painted(theme.colours.brass) } else { blank };
        let blanked = blank.clicked(ui).then(|| {
            draft.toggle_blank();
            ScoreIntent::Edited
        });
        let submit = Button::new("Submit word score").primary().width(ui.available_width().floor());
        submit.clicked(ui).then_some(ScoreIntent::Submit).or(blanked).or(turned)
    };
    let mut asked = layout::at(ui, row, |ui| layout::row(ui, buttons));
    let keyboard = Keyboard::new(&theme, &Alphabet::english()).spelling();
    for (index, press) in keyboard.show(ui, keys, |_| KeyFace::FRESH).into_iter().enumerate() {
        match press {
            // As on the board, a refused word gives way to the next one typed.
            Press::Letter(letter) => {
                if was_refused && index == 0 {
                    draft.clear();
                }
                letter.to_string().chars().for_each(|c| draft.push(c));
            }
            Press::Backspace => draft.backspace(),
            Press::Enter => {
                text::note_attempt(ui);
                return Some(ScoreIntent::Submit);
            }
        }
        asked = Some(ScoreIntent::Edited);
    }
    asked
}

fn score_so_far(ui: &mut Ui, board: &Board, form: &EntryForm) {
    let text = &form.draft.text;
    match (&form.problem, controls::score_preview(board, form)) {
        (Some(problem), _) => {
            text::magnify(ui, font::SMALL / font::BODY);
            text::problem(ui, problem)
        }
        _ if text.ends_with(BLANK_SIGN) => {
            text::caption(ui, "Which letter does the blank stand for?")
        }
        _ if text.is_empty() => text::caption(
            ui,
            "Tap the first square, and again to turn. Drag to see more of the board.",
        ),
        (None, Ok(sum)) => text::strong(ui, &sum),
        (None, Err(advice)) => text::caption(ui, &advice),
    };
}
