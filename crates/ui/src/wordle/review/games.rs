//! The coach's own game, beside the player's.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use parlour_games::wordle::{Row, Variant};
use parlour_play::wordle::coach::{Review, game_text};

use super::parts::{self, TILE, TILE_GAP};
use crate::kit::{access, layout, paint, text};
use crate::theme::{Theme, font, size, space};

const HEAD: f32 = size::CONTROL + space::XS;

pub(super) fn show(ui: &mut Ui, review: &Review, board: &mut usize) {
    let Some(coach) = review.coachs_game() else {
        text::soft(ui, "The coach is playing…");
        return;
    };
    let games = [("You", review.own_game()), ("The coach", coach)];
    parts::choose_board(ui, board, 0..review.position().boards().len());

    let rows =
        games.iter().flat_map(|(_, boards)| boards).map(|rows| rows.len()).max().unwrap_or(0);
    let (_, room) =
        ui.allocate_space(vec2(ui.available_width(), HEAD + rows as f32 * (TILE + TILE_GAP)));
    let widest = 2.0 * review.position().length() as f32 * (TILE + TILE_GAP) + space::XXL;
    let gap = if room.width() > widest { space::XXL } else { space::M };
    let room = Rect::from_center_size(room.center(), vec2(room.width().min(widest), room.height()));
    for ((who, boards), rect) in games.iter().zip(layout::grid(room, 2, 2, gap)) {
        game(ui, rect, who, &game_text(boards), boards.get(*board).copied().unwrap_or_default());
    }
    parts::small_print(
        ui,
        match review.position().variant() {
            Variant::Evasive => "The word dodged the coach's guesses just as it dodged yours.",
            _ => "The coach played the same round, and saw only the colours. It needs luck too.",
        },
    );
}

fn game(ui: &Ui, rect: Rect, who: &str, result: &str, rows: &[Row]) {
    let (colours, painter, id) = (Theme::of(ui).colours, ui.painter(), ui.scope_id().with(who));
    let head = rect.with_max_y(rect.top() + size::CONTROL);
    paint::fitted(painter, head, Align2::CENTER_TOP, who, font::bold(font::LEAD), colours.ink);
    let plain = font::regular(font::BODY);
    paint::fitted(painter, head, Align2::CENTER_BOTTOM, result, plain, colours.ink_soft);
    access::passage(ui, head, id, &format!("{who}: {result}"));
    for (index, row) in rows.iter().enumerate() {
        let corner = rect.min + Vec2::Y * (HEAD + index as f32 * (TILE + TILE_GAP));
        let line = Rect::from_min_size(corner, vec2(rect.width(), TILE));
        parts::paint_tiles(ui, line, &parts::marked(row));
        let name =
            format!("{who}, guess {}: {}, {}", index + 1, row.word, parts::marks_text(&row.marks));
        access::passage(ui, line, id.with(index), &name);
    }
}
