//! The game on a small screen: the totals always in view, and the board, the sheet or the controls.

mod close_up;
mod viewport;

use egui::{Align2, Rect, Ui, Vec2};
use parlour_games::Game;
use parlour_play::scrabble::Session;

pub(in crate::scrabble) use self::viewport::Viewport;
use super::{EntryForm, board, controls, list_in_use, pause_button, whose_turn};
use crate::kit::{Button, Tool, Toolbar, focus, icons, layout};
use crate::scrabble::intent::ScoreIntent;
use crate::scrabble::parts::practice_badge;
use crate::scrabble::{plaques, sheet};
use crate::theme::{Theme, size, space};

/// The height of the line that says whose turn it is, and of the one that names the word list.
const TURN: f32 = 32.0;
const LIST: f32 = 32.0;
/// The least and the greatest height of a plaque.
const PLAQUE: egui::Rangef = egui::Rangef { min: 42.0, max: 96.0 };
/// The least width of the controls, and of the totals beside them.
const CONTROLS: f32 = 328.0;
const TOTALS: f32 = 210.0;
/// The height that the controls take, with a few rows of the sheet under them.
const CONTROLS_AND_SHEET: f32 = 376.0;
/// The least width of a row that has Undo as well as the other two buttons.
const THREE_BUTTONS: f32 = 330.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    /// Without a board, the controls.
    #[default]
    Board,
    Sheet,
    Controls,
}

/// Which part of the game is shown.
#[derive(Debug, Default)]
pub(in crate::scrabble) struct PhoneView {
    tab: Tab,
    /// The part of the board that is magnified, while a word is being put down.
    close_up: Option<Viewport>,
}

impl PhoneView {
    /// Goes back to the whole board, and says whether it was magnified.
    pub(in crate::scrabble) fn zoom_out(&mut self) -> bool {
        self.close_up.take().is_some()
    }
}

enum Pressed {
    Tab(Tab),
    Other(ScoreIntent),
}

struct Areas {
    toolbar: Toolbar,
    plaques: Rect,
    turn: Rect,
    /// What the tab shows.
    main: Rect,
    /// The buttons that go with the board.
    buttons: Rect,
}

impl Areas {
    fn upright(room: Rect, session: &Session, tab: Tab) -> Self {
        let (toolbar, room) = Toolbar::strip(room);
        let room = room.shrink(space::S);
        let has_board = session.position().board().is_some();
        let needed =
            if has_board { room.width() + size::CONTROL + space::S } else { CONTROLS_AND_SHEET };
        let rows = session.position().seats().div_ceil(2) as f32;
        let each = PLAQUE.clamp((room.height() - needed - TURN + space::XS) / rows - space::XS);
        let (plaques, rest) =
            room.split_top_bottom_at_y(room.top() + (each + space::XS) * rows - space::XS);
        let (turn, mut main) = rest.split_top_bottom_at_y(rest.top() + TURN);
        let buttons = main.with_min_y(main.bottom() - size::CONTROL);
        if tab == Tab::Board {
            main.max.y = buttons.top() - space::S;
        }
        Self { toolbar, plaques, turn, main, buttons }
    }

    fn sideways(room: Rect, session: &Session) -> Self {
        let (toolbar, room) = Toolbar::rail(room, 1);
        let room = room.shrink(space::S);
        let width = room.height().max(CONTROLS).min(room.width() - TOTALS - space::S);
        let (main, side) = room.split_left_right_at_x(room.left() + width.max(room.width() / 2.0));
        let side = side.with_min_x(side.left() + space::S);
        let buttons = side.with_min_y(side.bottom() - size::CONTROL);
        let has_board = session.position().board().is_some();
        let side = if has_board { side.with_max_y(buttons.top() - space::XS) } else { side };
        let seats = session.position().seats() as f32;
        let height = (side.height() - 2.0 * TURN + space::S).min((PLAQUE.max + space::XS) * seats);
        let (plaques, turn) = side.split_top_bottom_at_y(side.top() + height);
        Self { toolbar, plaques, turn, main, buttons }
    }
}

pub(super) fn show(ui: &mut Ui, session: &Session, form: &mut EntryForm) -> Option<ScoreIntent> {
    let (room, has_board) = (ui.available_rect_before_wrap(), session.position().board().is_some());
    if form.phone.close_up.is_some() {
        return close_up::show(ui, room.shrink(space::S), session, form);
    }
    // Only the controls have a place for the reason of a refusal.
    if form.problem.is_some() || (!has_board && form.phone.tab == Tab::Board) {
        form.phone.tab = Tab::Controls;
    }
    let (tab, is_upright) = (form.phone.tab, room.height() > room.width());
    let areas = if is_upright {
        Areas::upright(room, session, tab)
    } else {
        Areas::sideways(room, session)
    };
    plaques::in_columns(ui, areas.plaques, session, if is_upright { 2 } else { 1 });
    turn(ui, areas.turn, session);
    let asked = match tab {
        Tab::Board => whole_board(ui, areas.main, session, form),
        Tab::Sheet => sheet::show(ui, areas.main, session).map(ScoreIntent::Correct),
        Tab::Controls => controls_and_sheet(ui, areas.main, session, form),
    };
    let has_buttons = has_board && (tab == Tab::Board || !is_upright);
    let pressed = has_buttons.then(|| board_buttons(ui, areas.buttons, session, form));
    let picked = match areas.toolbar.show(ui, tools(session, tab)) {
        Some(Pressed::Tab(tab)) => {
            (form.phone.tab, form.problem) = (tab, None);
            ui.request_repaint();
            None
        }
        Some(Pressed::Other(intent)) => Some(intent),
        None => None,
    };
    asked.or(pressed.flatten()).or(picked)
}

fn tools(session: &Session, shown: Tab) -> Vec<Tool<'static, Pressed>> {
    let tab = |icon, label, tab| Tool::new(icon, label, Pressed::Tab(tab)).tab(tab == shown);
    let sheet = tab(icons::TABLE, "Sheet", Tab::Sheet);
    let mut tools = match session.position().board() {
        Some(_) => vec![
            tab(icons::GRID_NINE, "Board", Tab::Board).named("Whole board"),
            sheet,
            tab(icons::DOTS_THREE_CIRCLE, "Actions", Tab::Controls),
        ],
        None => vec![tab(icons::NOTE_PENCIL, "Score", Tab::Controls), sheet],
    };
    tools.extend(pause_button(session).map(|(icon, name)| {
        let label = if session.is_running() { "Stop clocks" } else { "Start clocks" };
        Tool::new(icon, label, Pressed::Other(ScoreIntent::Pause)).named(name)
    }));
    tools.push(Tool::new(
        icons::FLAG_CHECKERED,
        "Finish game",
        Pressed::Other(ScoreIntent::Finish),
    ));
    tools
}

/// Whose turn it is, and the practice badge: beside that, or under it where there is the height.
fn turn(ui: &mut Ui, rect: Rect, session: &Session) {
    let mut line = rect.with_max_y(rect.top() + TURN);
    let last_row = rect.with_min_y(rect.bottom() - (TURN + size::CONTROL) / 2.0);
    if let Some(badge) = practice_badge(ui, last_row, session)
        && rect.height() <= TURN + space::S
    {
        line.max.x = badge.left();
    }
    whose_turn(ui, line, session);
}

/// A tap or a letter magnifies it.
fn whole_board(
    ui: &mut Ui,
    room: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let rect =
        Align2::CENTER_CENTER.align_size_within_rect(Vec2::splat(room.size().min_elem()), room);
    let before = form.draft.clone();
    let asked = board::show_editable(ui, rect, rect, session, form);
    let is_tapped = asked.is_some() && ui.input(|input| input.pointer.any_click());
    if is_tapped {
        // The squares are too small to aim at, so this tap only says where to look.
        (form.draft.direction, form.draft.text) = (before.direction, before.text);
    }
    if is_tapped || matches!(asked, Some(ScoreIntent::Edited | ScoreIntent::Submit)) {
        form.phone.close_up = Some(Viewport::default());
        ui.request_repaint();
    }
    if is_tapped {
        Some(board::cursor_moved(session.position().board()?, &form.draft))
    } else {
        asked
    }
}

fn board_buttons(
    ui: &mut Ui,
    rect: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    const CHALLENGE: f32 = 92.0;
    const UNDO: f32 = 68.0;
    let game = session.position();
    let latest = game.latest_play().map(|line| line.seat);
    let open = latest.filter(|&seat| game.open_to_challenge(seat, game.to_move()).is_ok());
    let has_undo = rect.width() >= THREE_BUTTONS;
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let others = CHALLENGE + space::XS + if has_undo { UNDO + space::XS } else { 0.0 };
        let place = Button::new("Place a word").painted(Theme::of(ui).colours.brass);
        let place = if has_undo { place.icon(icons::MAGNIFYING_GLASS_PLUS) } else { place };
        if place.width((rect.width() - others).floor()).enabled(!session.is_concealed()).clicked(ui)
        {
            form.phone = PhoneView { tab: Tab::Board, close_up: Some(Viewport::default()) };
            focus::clear(ui);
            ui.request_repaint();
        }
        let challenge = Button::new("Challenge").named("Challenge the last play").width(CHALLENGE);
        let challenged = challenge.enabled(open.is_some()).clicked(ui);
        let undo = Button::new("Undo").width(UNDO).enabled(!session.round().turns().is_empty());
        let undone = has_undo && undo.clicked(ui);
        open.filter(|_| challenged)
            .map(ScoreIntent::Challenge)
            .or(undone.then_some(ScoreIntent::Undo))
    };
    layout::at(ui, rect, |ui| ui.push_id("board buttons", |ui| layout::row(ui, buttons)).inner)
}

fn controls_and_sheet(
    ui: &mut Ui,
    room: Rect,
    session: &Session,
    form: &mut EntryForm,
) -> Option<ScoreIntent> {
    let (entered, bottom) = layout::at(ui, room.expand(space::XS), |ui| {
        layout::scrolled(ui, "controls", room.height() + space::S, |ui| {
            let entered = controls::show(ui, session, form, controls::Spacing::Phone);
            let top = ui.min_rect().bottom();
            let height = if top + LIST <= room.bottom() { LIST } else { LIST / 2.0 };
            let line = room.with_min_y(top).with_max_y(top + height).shrink2(Vec2::X * space::XS);
            list_in_use(ui, line, session);
            ui.expand_to_include_y(line.bottom());
            (entered, line.bottom())
        })
    });
    let paper = room.with_min_y(bottom);
    let corrected =
        (paper.height() >= sheet::LEAST_HEIGHT).then(|| sheet::show(ui, paper, session));
    entered.or(corrected.flatten().map(ScoreIntent::Correct))
}
