//! The layouts for a phone, and for many boards in a small window.
//! The keys go under the grid or beside it, and the menus do for the rails.

use egui::{Align2, Rect, Ui, Vec2, lerp};
use parlour_games::wordle::Wordle;

use super::grid::Grid;
use super::intent::Intent;
use super::scene::Scene;
use super::{board, facts, hint, view};
use crate::frame::Command;
use crate::kit::{Button, Chip, Shape, access, layout, motion, paint};
use crate::theme::{Theme, font, size, space};

/// The height of the line with the hint, or with what the colours mean.
const NOTE: f32 = 36.0;
/// The least height of the keys, and their share of an upright screen's.
const KEYS: (f32, f32) = (168.0, 0.27);
/// The height that the result needs under the grid.
const RESULT: f32 = 248.0;
/// The least and the most width of what goes beside the grid on a sideways screen.
const SIDE: (f32, f32) = (332.0, 480.0);

struct Places {
    head: Rect,
    grid: Grid,
    boards: Rect,
    /// The note over the keys, or the result.
    foot: Rect,
}

impl Places {
    /// The grid makes way for the result as that has `arrived`, from 0 to 1.
    fn upright(room: Rect, game: &Wordle, arrived: f32) -> Self {
        let playing = NOTE + KEYS.0.max(room.height() * KEYS.1);
        let foot = lerp(playing..=playing.max(RESULT), arrived);
        let (head, rest) = room.split_top_bottom_at_y(room.top() + size::CONTROL);
        let (middle, foot) = rest.split_top_bottom_at_y(room.bottom() - foot);
        let grid = Grid::new(middle.shrink2(Vec2::Y * space::XS).size(), game);
        Self { head, grid, boards: Rect::from_center_size(middle.center(), grid.size()), foot }
    }

    fn sideways(room: Rect, game: &Wordle) -> Self {
        let grid = Grid::new(room.size() - Vec2::X * (space::M + SIDE.0), game);
        let spare = room.width() - (grid.size().x + space::M + SIDE.1);
        let room = room.shrink2(Vec2::X * spare.max(0.0) / 2.0);
        let boards = Align2::LEFT_CENTER.align_size_within_rect(grid.size(), room);
        let side = room.with_min_x(boards.right() + space::M);
        let (head, foot) = side.split_top_bottom_at_y(side.top() + size::CONTROL);
        Self { head, grid, boards, foot }
    }
}

pub(super) fn show(ui: &mut Ui, room: Rect, scene: &Scene<'_>) -> Vec<Intent> {
    let (session, room) = (scene.session, room.shrink(space::S));
    let game = session.position();
    let revealed = scene.animations.revealed_at(game.length());
    let is_revealed = revealed.has_come(ui);
    let has_result = is_revealed && session.is_over();
    let arrived = if has_result { revealed.progress(ui, motion::STEADY) } else { 0.0 };
    let places = match Shape::of(ui) {
        Shape::Sideways => Places::sideways(room, game),
        _ => Places::upright(room, game, motion::ease_out(arrived)),
    };

    let mut intents = Vec::from_iter(head(ui, places.head, scene, is_revealed));
    intents.extend(board::show(ui, &places.grid, places.boards, scene));
    let (line, keys) = places.foot.split_top_bottom_at_y(places.foot.top() + NOTE);
    if !has_result {
        match session.hint() {
            Some(hint) => hint::show_line(ui, line, &hint),
            None => facts::legend_line(ui, line),
        }
    }
    let reach = space::S - size::STROKE;
    let foot = if has_result { places.foot } else { keys.expand2(Vec2::X * reach) };
    intents.extend(view::keys_or_result(ui, foot, &places.grid, scene));
    intents
}

/// How the round stands, over which round it is, and on the right its buttons.
fn head(ui: &mut Ui, room: Rect, scene: &Scene<'_>, is_revealed: bool) -> Option<Intent> {
    let session = scene.session;
    let tools = |ui: &mut Ui| {
        let start = ui.cursor().left();
        let mut picked = None;
        if let Some(why) = session.round().practice() {
            ui.add(Chip::practice(why));
        } else if let Some(way) = scene.others.nearest(session) {
            picked = way.intent.filter(|_| Button::icon_only(way.icon, way.label).clicked(ui));
        }
        let hint = Button::new("Hint").named(hint::label(session)).icon(Command::Hint.icon());
        let asks = session.can_hint() && hint.clicked(ui);
        (start, picked.or(asks.then_some(Command::Hint.into())))
    };
    let (end, picked) = layout::at(ui, room, |ui| layout::right_row(ui, "tools", tools));

    let colours = Theme::of(ui).colours;
    let words = room.with_min_x(room.left() + space::XS).with_max_x(end);
    let source = facts::source_line(scene, is_revealed);
    for (text, align, font, ink) in [
        (
            facts::standing(session, is_revealed),
            Align2::LEFT_TOP,
            font::bold(font::LEAD),
            colours.ink,
        ),
        (source, Align2::LEFT_BOTTOM, font::regular(font::SMALL), colours.ink_soft),
    ] {
        let place = paint::fitted(ui.painter(), words, align, &text, font, ink);
        access::cell(ui, place, ui.scope_id().with(align), &text);
    }
    picked
}
