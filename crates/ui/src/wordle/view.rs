//! The wide layout: the grid in the middle, a rail on each side, and the keys below.

use egui::{Rect, Ui, Vec2, pos2, vec2};
use parlour_games::wordle::Wordle;
use parlour_play::wordle::Session;

use super::grid::Grid;
use super::intent::Intent;
use super::scene::Scene;
use super::{board, compact, facts, hint, result};
use crate::frame::Command;
use crate::kit::{self, Button, Keyboard, Shape, icons, layout};
use crate::theme::{Theme, font, size, space};

/// The least and the most width of a rail.
const RAIL: (f32, f32) = (152.0, 200.0);
/// The height that a rail would like, even beside a board that is lower.
const RAIL_HEIGHT: f32 = 5.0 * size::CONTROL;
/// The share of the height that is left clear at the top, and again at the bottom.
const MARGIN_SHARE: f32 = 0.028;
/// The keyboard's share of the height, and the least that the result needs in its place.
const FOOT_SHARE: f32 = 0.27;
const LEAST_FOOT: f32 = 168.0;
/// The most width of the keyboard or the result, as a multiple of their height.
const FOOT_ASPECT: f32 = 4.0;

/// Several boards do without the rails where those would leave their tiles smaller than this.
const LEAST_TILE: f32 = 30.0;

struct Places {
    grid: Grid,
    boards: Rect,
    left: Rect,
    right: Rect,
    foot: Rect,
}

impl Places {
    fn new(room: Rect, game: &Wordle) -> Self {
        let room = room.shrink2(vec2(space::M, (room.height() * MARGIN_SHARE).max(space::M)));
        let foot_height = (room.height() * FOOT_SHARE).max(LEAST_FOOT);
        let (top, foot) = room.split_top_bottom_at_y(room.bottom() - foot_height);
        let top = top.with_max_y(top.bottom() - space::M);
        let between = top.size() - Vec2::X * 2.0 * (RAIL.0 + space::S);
        let grid = Grid::new(between, game);
        let boards = Rect::from_center_size(top.center(), grid.size());

        let beside = (top.width() - boards.width()) / 2.0;
        let width = (beside - space::XXL).clamp(RAIL.0, RAIL.1);
        let gap = ((beside - width) / 2.0).clamp(space::S, 2.0 * space::XXL);
        let rail_top = boards.top().min(top.bottom() - RAIL_HEIGHT).max(top.top()) + size::LIP;
        let rail = |x| Rect::from_min_max(pos2(x, rail_top), pos2(x + width, top.bottom()));
        let foot_size = vec2(foot.width().min(foot_height * FOOT_ASPECT), foot_height);
        Self {
            grid,
            boards,
            left: rail(boards.left() - gap - width),
            right: rail(boards.right() + gap),
            foot: Rect::from_center_size(foot.center(), foot_size),
        }
    }
}

pub(super) fn show(ui: &mut Ui, room: Rect, scene: &Scene<'_>) -> Vec<Intent> {
    let room = scene.session.round().setup().clue().map_or(room, |it| clue(ui, room, it));
    let game = scene.session.position();
    let places = Places::new(room, game);
    if Shape::of(ui).is_compact() || (game.boards().len() > 1 && places.grid.tile.y < LEAST_TILE) {
        return compact::show(ui, room, scene);
    }
    let is_revealed = scene.animations.revealed_at(game.length()).has_come(ui);

    let mut intents = Vec::from_iter(layout::at(ui, places.left, |ui| actions(ui, scene.session)));
    intents.extend(board::show(ui, &places.grid, places.boards, scene));
    intents.extend(layout::at(ui, places.right, |ui| {
        kit::card(ui, |ui| facts::show(ui, scene, is_revealed));
        let way = scene.others.nearest(scene.session)?;
        let button = Button::new(way.label).icon(way.icon).quiet().width(ui.available_width());
        way.intent.filter(|_| button.clicked(ui))
    }));
    intents.extend(keys_or_result(ui, places.foot, &places.grid, scene));
    intents
}

/// The keys, or in their place the result once the last row has turned.
pub(super) fn keys_or_result(
    ui: &mut Ui,
    room: Rect,
    grid: &Grid,
    scene: &Scene<'_>,
) -> Vec<Intent> {
    let revealed = scene.animations.revealed_at(scene.session.position().length());
    let is_revealed = revealed.has_come(ui);
    if is_revealed && scene.session.is_over() {
        let arrived = revealed.progress(ui, kit::motion::STEADY);
        return Vec::from_iter(result::show(ui, room, scene, arrived));
    }
    keys(ui, room, grid, scene, is_revealed)
}

/// Draws a word list's clue across the top of `room`, and returns what room is left.
fn clue(ui: &mut Ui, room: Rect, clue: &str) -> Rect {
    let size = if Shape::of(ui).is_compact() { font::BODY } else { font::LEAD };
    let bottom = layout::at(ui, room.shrink(space::M), |ui| {
        let line = egui::RichText::new(format!("Clue: {clue}")).font(font::regular(size));
        ui.vertical_centered(|ui| ui.label(line)).inner.rect.bottom()
    });
    room.with_min_y(bottom)
}

fn actions(ui: &mut Ui, session: &Session) -> Option<Intent> {
    let actions = [
        (Command::NewGame.label(), Command::NewGame.icon(), Command::NewGame.into()),
        ("Daily Word", icons::CALENDAR_DOTS, Intent::Calendar(None)),
        ("Variants", icons::SQUARES_FOUR, Intent::Variants),
        ("Statistics", icons::CHART_BAR, Intent::Statistics(None)),
    ];
    let hint = (hint::label(session), Command::Hint.icon(), Command::Hint.into());
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut picked = None;
    for (label, icon, intent) in actions.into_iter().chain(session.can_hint().then_some(hint)) {
        let button = Button::new(label).icon(icon).quiet().flush_left();
        if button.width(ui.available_width()).clicked(ui) {
            picked = Some(intent);
        }
    }
    picked
}

/// The keys learn what a guess says only once its tiles have shown it.
fn keys(ui: &mut Ui, room: Rect, grid: &Grid, scene: &Scene<'_>, is_revealed: bool) -> Vec<Intent> {
    let game = scene.session.position();
    let shown = game.guesses().len().saturating_sub(usize::from(!is_revealed));
    let marks = |letter| game.boards().iter().map(|board| board.known(letter, shown)).collect();
    let keyboard = Keyboard::new(&Theme::of(ui), game.alphabet()).spelling();
    let keys =
        keyboard.enabled(!scene.session.is_over()).show_for_row(ui, room, grid.columns, marks);
    keys.into_iter().map(Intent::Key).collect()
}
