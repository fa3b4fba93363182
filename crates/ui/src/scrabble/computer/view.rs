//! Where the parts of a game against the computer go, and its buttons.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use parlour_games::scrabble::{RACK, Square};
use parlour_play::scrabble::Session;

use super::ComputerGame;
use super::tiles::{self, Places};
use crate::frame::Command;
use crate::kit::{Button, Tool, Toolbar, access, card_frame, icons, layout, paint, text};
use crate::scrabble::art::board::Grid;
use crate::scrabble::intent::{Intent, ScoreIntent, TurnIntent};
use crate::scrabble::parts::{paint_card, practice_badge};
use crate::scrabble::play::list_in_use;
use crate::scrabble::{is_small, plaques, sheet};
use crate::theme::{Theme, font, size, space};

/// The least and the greatest width of all that is beside the board.
const PANEL: egui::Rangef = egui::Rangef { min: 340.0, max: 560.0 };
/// The rack's share of the height, and the least and the greatest height of a row of it.
const RACK_SHARE: f32 = 0.1;
const SLOT: egui::Rangef = egui::Rangef { min: 48.0, max: 84.0 };
const PLAQUE: f32 = 72.0;
const LOW_PLAQUE: f32 = 42.0;
/// The height of what is said of the turn: two lines.
const MESSAGE: f32 = 44.0;
/// The same on a small screen, where there is the room for three.
const TALL_MESSAGE: f32 = 60.0;
/// The side of a magnified square, and that below which a finger needs it.
const MAGNIFIED: f32 = 40.0;
const TOO_SMALL: f32 = 32.0;

pub(super) fn show(ui: &mut Ui, session: &Session, state: &mut ComputerGame) -> Option<Intent> {
    let room = ui.available_rect_before_wrap();
    if is_small(ui) { small(ui, room, session, state) } else { wide(ui, room, session, state) }
}

fn wide(ui: &mut Ui, room: Rect, session: &Session, state: &mut ComputerGame) -> Option<Intent> {
    let room = room.shrink(space::L);
    let slot = SLOT.clamp(room.height() * RACK_SHARE);
    let side = (room.height() - slot - space::M).min(room.width() - PANEL.min - space::L);
    let width = room.width().min(side + space::L + PANEL.max);
    let room = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let left = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side + space::M + slot), room);
    let window = left.with_max_y(left.top() + side);
    let places = Places { frame: window, window, rack: rack_in(left, slot), rows: 1 };

    let panel = room.with_min_x(left.right() + space::L);
    let (totals, rest) = panel.split_top_bottom_at_y(panel.top() + PLAQUE);
    let (turn, rest) = rest.split_top_bottom_at_y(rest.top() + size::CONTROL);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - size::CONTROL);
    plaques::in_play(ui, totals, session);
    status(ui, turn, session);
    let handled = tiles::show(ui, places, session.position(), &mut state.hand);
    let (pressed, bottom) =
        layout::at(ui, body, |ui| (controls(ui, session, state), ui.min_rect().bottom()));
    let paper = body.with_min_y(bottom + space::S).with_max_y(foot.top() - space::S);
    sheet::show(ui, paper, session);
    let give_up = Button::new("Give Up").icon(icons::FLAG);
    let give_up = layout::at(ui, foot, |ui| layout::right_row(ui, "foot", |ui| ui.add(give_up)));
    list_in_use(ui, foot.with_max_x(give_up.rect.left() - space::S), session);
    let asked = handled.or(give_up.clicked().then_some(TurnIntent::GiveUp));
    asked.map(Intent::Turn).or(pressed)
}

/// One row of tiles, in the middle of the foot of `room`.
fn rack_in(room: Rect, slot: f32) -> Rect {
    let size = vec2(room.width().min(slot * RACK as f32), slot);
    Align2::CENTER_BOTTOM.align_size_within_rect(size, room)
}

/// Whose turn it is and against which level, with the practice badge.
fn status(ui: &mut Ui, mut rect: Rect, session: &Session) {
    if let Some(badge) = practice_badge(ui, rect, session) {
        rect.max.x = badge.left();
    }
    let Some(level) = session.position().level() else { return };
    let said = match session.is_computers_turn() {
        true => format!("{level} is thinking…"),
        false => format!("Your turn against {level}"),
    };
    let (bold, ink) = (font::bold(font::LEAD), Theme::of(ui).colours.felt.ink);
    let room = rect.shrink2(Vec2::X * space::XS);
    let written = paint::fitted(ui.painter(), room, Align2::LEFT_CENTER, &said, bold, ink);
    access::cell(ui, written, ui.scope_id().with("turn"), &said);
}

/// Why the last thing tried was refused, or else the score so far, or else the latest move.
fn message(ui: &mut Ui, rect: Rect, session: &Session, state: &ComputerGame) {
    layout::middle(ui, "message", rect, |ui| {
        ui.push_id("message", |ui| match (&state.problem, state.preview(session)) {
            (Some(problem), _) => {
                text::magnify(ui, font::SMALL / font::BODY);
                text::problem(ui, problem)
            }
            (None, Some(Ok(sum))) => text::strong(ui, &sum),
            (None, Some(Err(advice))) => text::caption(ui, &advice),
            (None, None) if session.position().lines().is_empty() => text::caption(
                ui,
                "Drag tiles to the board, or choose a square and then tap or type them.",
            ),
            (None, None) => {
                text::magnify(ui, font::SMALL / font::BODY);
                text::body(ui, &session.news())
            }
        })
    });
}

/// An icon, a label, what it asks for, and whether it can be pressed.
type Offer = (&'static str, &'static str, Intent, bool);

fn offers(session: &Session, state: &ComputerGame) -> [Offer; 3] {
    let is_due = !session.is_computers_turn();
    let can_exchange = is_due && session.position().can_exchange();
    [
        match state.hand.has_laid() {
            true => (icons::ARROW_DOWN, "Recall", Intent::Turn(TurnIntent::Recall), true),
            false => (icons::SHUFFLE, "Shuffle", Intent::Turn(TurnIntent::Shuffle), true),
        },
        (icons::ARROWS_CLOCKWISE, "Exchange", Intent::Turn(TurnIntent::Exchange), can_exchange),
        (icons::SKIP_FORWARD, "Pass", Intent::Turn(TurnIntent::Pass), is_due),
    ]
}

fn controls(ui: &mut Ui, session: &Session, state: &ComputerGame) -> Option<Intent> {
    let theme = Theme::of(ui);
    let shown = card_frame(&theme).inner_margin(space::S).show(ui, |ui| {
        text::set_ink(ui, theme.colours.ink);
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let width = ui.available_width();
        let (_, room) = ui.allocate_space(vec2(width, MESSAGE));
        message(ui, room.shrink2(Vec2::X * space::XS), session, state);
        let play = Button::new("Play Word").primary().width(width).clicked(ui);
        let bag = bag_label(session);
        let help = [
            ("", "Hint", Command::Hint.into(), session.can_hint()),
            ("", "Dictionary", Intent::Score(ScoreIntent::LookUp), session.lexicon().is_ok()),
            ("", bag.as_str(), Intent::Score(ScoreIntent::ShowUnseen), true),
        ];
        let mut asked = play.then_some(Intent::Turn(TurnIntent::Play));
        for row in [offers(session, state), help] {
            let each = ((width + space::XS) / row.len() as f32 - space::XS).floor();
            ui.horizontal(|ui| {
                for (_, label, intent, is_enabled) in row {
                    if Button::new(label).small().width(each).enabled(is_enabled).clicked(ui) {
                        asked = Some(intent);
                    }
                }
            });
        }
        asked
    });
    shown.inner
}

fn small(ui: &mut Ui, room: Rect, session: &Session, state: &mut ComputerGame) -> Option<Intent> {
    let is_upright = room.height() > room.width();
    let (toolbar, room) = if is_upright { Toolbar::strip(room) } else { Toolbar::rail(room, 1) };
    let room = room.shrink(space::S);
    let column = if is_upright {
        room
    } else {
        room.with_min_x(room.left() + room.height().min(room.width() / 2.0 + space::XL) + space::S)
    };
    let rows = if column.width() < RACK as f32 * size::CONTROL { 2 } else { 1 };
    let slot = SLOT.clamp(column.width() / RACK.div_ceil(rows) as f32).min(column.height() / 5.0);
    let rack = rack_in(column, slot * rows as f32);
    let mut totals = column.with_max_y(column.top() + LOW_PLAQUE);
    let mut note =
        column.with_min_y(totals.bottom() + space::XS).with_max_y(rack.top() - space::XS);
    let window = if is_upright {
        let side = note.width().min(note.height() - MESSAGE - space::XS);
        let window = Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(side), note);
        note.max.y = window.top() - space::XS;
        let spare = note.with_max_y(note.top().max(note.bottom() - TALL_MESSAGE) - space::XS);
        note.min.y = spare.bottom() + space::XS;
        if spare.height() >= sheet::LEAST_HEIGHT {
            sheet::show(ui, spare, session);
        } else {
            totals.max.y = spare.bottom();
        }
        window
    } else {
        let side = Vec2::splat(column.left() - space::S - room.left());
        Align2::LEFT_CENTER.align_size_within_rect(side, room)
    };
    plaques::in_columns(ui, totals, session, 2);
    message_card(ui, note, is_upright, session, state);

    let places = Places { frame: magnified(ui, window, session, state), window, rack, rows };
    let handled = tiles::show(ui, places, session.position(), &mut state.hand);
    let is_by_pointer = ui.input(|input| input.pointer.any_released());
    let is_at_board = matches!(handled, Some(TurnIntent::Aimed(_) | TurnIntent::Moved(_)));
    if is_at_board && is_by_pointer && Grid::filling(window).side < TOO_SMALL {
        state.close_up.get_or_insert_default();
    }

    let bag = bag_label(session);
    let look = match state.close_up {
        Some(_) => {
            Tool::new(icons::MAGNIFYING_GLASS_MINUS, "Board", Intent::Turn(TurnIntent::ZoomOut))
                .named("Whole board")
        }
        None => Tool::new(icons::SQUARES_FOUR, &bag, Intent::Score(ScoreIntent::ShowUnseen)),
    };
    let tool =
        |(icon, label, intent, is_enabled)| Tool::new(icon, label, intent).enabled(is_enabled);
    let play = Tool::new(icons::CHECK, "Play Word", Intent::Turn(TurnIntent::Play)).primary();
    let tools = [look].into_iter().chain(offers(session, state).map(tool)).chain([play]);
    handled.map(Intent::Turn).or(toolbar.show(ui, tools.collect()))
}

/// The message, with the practice badge beside it or else over it.
fn message_card(
    ui: &mut Ui,
    card: Rect,
    is_upright: bool,
    session: &Session,
    state: &ComputerGame,
) {
    paint_card(ui, card);
    layout::at(ui, card, |ui| {
        let ink = Theme::of(ui).colours.ink;
        text::set_ink(ui, ink);
        let mut inside = card.shrink2(Vec2::X * space::S);
        let above = if is_upright { (card.height() - size::CONTROL) / 2.0 } else { 0.0 };
        match practice_badge(ui, inside.with_min_y(card.top() + above), session) {
            Some(badge) if is_upright => inside.max.x = badge.left() - space::XS,
            Some(badge) => inside.min.y = badge.bottom(),
            None => {}
        }
        message(ui, inside, session, state);
    });
}

fn bag_label(session: &Session) -> String {
    format!("Bag: {}", session.position().bag().unwrap_or_default())
}

/// The whole board, which is larger than `window` while it is magnified. It follows the cursor,
/// and can be dragged.
fn magnified(ui: &Ui, window: Rect, session: &Session, state: &mut ComputerGame) -> Rect {
    let Some(viewport) = &mut state.close_up else { return window };
    let side = Grid::width_for(MAGNIFIED).max(window.width());
    let whole = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(side));
    let next = session.position().board().and_then(|board| state.hand.next_square(board));
    let cell = |square: Square| Grid::filling(whole).cell(square);
    let target = cell(next.unwrap_or(state.hand.cursor)).expand(MAGNIFIED);
    let pan = ui.interact(window, ui.scope_id().with("pan"), Sense::DRAG).drag_delta();
    whole.translate(window.min.to_vec2() - viewport.update(side, window.size(), target, pan))
}
