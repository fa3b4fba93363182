//! Where the parts of a game in progress go, in a window of any shape.

use egui::{Align2, Rect, Vec2};
use parlour_games::Game;
use parlour_play::scrabble::Session;

use crate::scrabble::plaques;
use crate::theme::{size, space};

/// The least width of the controls beside the board.
const LEAST_CONTROLS: f32 = 340.0;
/// The widest that the table grows without a board, against its height.
const WIDEST: f32 = 1.5;
/// The share of the height that the plaques take, and their least height.
const PLAQUE_SHARE: f32 = 0.2;
const LEAST_PLAQUE: f32 = 60.0;
/// The height of the line that says whose turn it is, against that of the plaques.
const TURN_SHARE: f32 = 0.32;
/// The least height in which the controls leave the sheet under them enough rows.
const ROOMY_BODY: f32 = 480.0;

pub(super) struct Areas {
    pub board: Option<Rect>,
    pub plaques: Rect,
    /// The line that says whose turn it is.
    pub turn: Rect,
    /// The controls and the sheet.
    pub body: Rect,
    pub foot: Rect,
    /// Whether the controls must close up, to leave the sheet room.
    pub is_tight: bool,
}

impl Areas {
    pub(super) fn new(room: Rect, session: &Session) -> Self {
        let beside_controls = room.width() - LEAST_CONTROLS - space::L;
        if session.position().board().is_none() {
            let spare = (room.width() - room.height() * WIDEST).max(0.0);
            Self::column(room.shrink2(Vec2::X * spare / 2.0), room.height() * PLAQUE_SHARE, session)
        } else if room.height() - beside_controls > LEAST_PLAQUE {
            Self::totals_over_board(room, beside_controls, session)
        } else {
            Self::totals_beside_board(room, beside_controls.min(room.height()), session)
        }
    }

    /// All but the board, one under another, with plaques that are `plaque` tall.
    fn column(room: Rect, plaque: f32, session: &Session) -> Self {
        let plaques = room.with_max_y(room.top() + plaques::height(room.width(), plaque, session));
        let turn = room.with_min_y(plaques.bottom());
        let turn = turn.with_max_y(turn.top() + (plaque * TURN_SHARE).max(size::ROW));
        let (body, foot) = body_and_foot(room.with_min_y(turn.bottom()));
        Self { board: None, plaques, turn, body, foot, is_tight: false }
    }

    fn totals_beside_board(room: Rect, side: f32, session: &Session) -> Self {
        let board = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), room);
        let panel = room.with_min_x(board.right() + space::L);
        let plaque = (room.height().min(panel.width()) * PLAQUE_SHARE).max(LEAST_PLAQUE);
        Self::column(panel, plaque, session).with_board(board)
    }

    /// For a board that cannot use the whole height. Two plaques are as wide as the board, and more
    /// run across the top; the controls begin as high as that lets them.
    fn totals_over_board(room: Rect, widest: f32, session: &Session) -> Self {
        let least_head = plaques::height(room.width(), LEAST_PLAQUE, session) + size::ROW;
        let side = widest.min(room.height() - least_head);
        let board = Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(side), room);
        let over = room.with_max_x(board.right()).with_max_y(board.top());
        let turn_height = (over.height() * TURN_SHARE / (1.0 + TURN_SHARE)).max(size::ROW);
        let (mut plaques, turn) = over.split_top_bottom_at_y(over.bottom() - turn_height);
        let mut panel = room.with_min_x(board.right() + space::L);
        if session.position().seats() > 2 {
            (plaques.max.x, panel.min.y) = (room.right(), plaques.bottom() + space::S);
        }
        let (body, foot) = body_and_foot(panel);
        Self { board: None, plaques, turn, body, foot, is_tight: false }.with_board(board)
    }

    fn with_board(self, board: Rect) -> Self {
        Self { board: Some(board), is_tight: self.body.height() < ROOMY_BODY, ..self }
    }
}

fn body_and_foot(panel: Rect) -> (Rect, Rect) {
    let (body, foot) = panel.split_top_bottom_at_y(panel.bottom() - size::CONTROL);
    (body.with_max_y(foot.top() - space::S), foot)
}
