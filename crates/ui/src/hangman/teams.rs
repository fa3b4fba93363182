//! A round of teams: the scoreboard, and where it stands on a projector and on a phone.

use egui::{Label, Rect, RichText, Ui, Vec2};
use parlour_games::hangman::Teams;

use super::picture::Picture;
use super::state::RoundState;
use super::view::View;
use super::wording;
use crate::kit::{Plaque, Shape, icons, layout};
use crate::theme::{Theme, font, size, space};

/// The share of a wide screen's height that the scoreboard takes.
const BOARD_SHARE: f32 = 0.21;
/// The height that the keys, the field and the hint need.
const LEAST_CONTROLS: f32 = 240.0;
/// The most of a wide screen's width that the picture takes.
const PICTURE_SHARE: f32 = 0.38;
/// On a phone: the most of the width that the picture takes, beside one column of teams and more.
const SMALL_PICTURE_SHARE: (f32, f32) = (0.4, 0.24);
/// The height of the chances there.
const LINE: f32 = 20.0;

impl View<'_> {
    /// The scoreboard on top, where heads do not hide it, then the word, then the keys.
    pub(super) fn projected(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        state: &mut RoundState,
        picture: Picture,
        teams: &Teams,
    ) {
        let gap = space::S * self.scale;
        let (board, rest) = room.split_top_bottom_at_fraction(BOARD_SHARE);
        self.scoreboard(ui, board, teams, teams.all().len());
        let card = rest.with_min_y(rest.top() + gap);
        let card = card.with_max_y(rest.bottom() - gap - LEAST_CONTROLS * self.scale.powf(0.8));
        let below = room.with_min_y(self.question(ui, card, state) + gap);
        let (left, right) = below.split_left_right_at_fraction(PICTURE_SHARE);
        let (sheet, foot) = left.split_top_bottom_at_y(left.bottom() - self.text_size(size::ROW));
        self.picture(ui, sheet, state, picture);
        layout::middle(ui, "chances", foot, |ui| ui.horizontal(|ui| self.chances(ui, true)));
        let right = right.with_min_x(right.left() + 2.0 * gap);
        layout::at(ui, right, |ui| self.controls(ui, state, true));
    }

    /// On a phone: the chances, over a small picture and the scoreboard.
    pub(super) fn team_standing(
        &self,
        ui: &mut Ui,
        room: Rect,
        state: &RoundState,
        picture: Picture,
        teams: &Teams,
    ) {
        let (line, rest) = room.split_top_bottom_at_y(room.top() + LINE);
        layout::at(ui, line, |ui| {
            let words = RichText::new(wording::team_status(self.session));
            ui.add(Label::new(words.font(font::bold(font::BODY))).truncate());
        });
        let mut board = rest.with_min_y(rest.top() + space::XS);
        let columns = teams.all().len().div_ceil(2);
        // Sideways, the names need all of the width.
        if Shape::of(ui) == Shape::Upright {
            let share = if columns == 1 { SMALL_PICTURE_SHARE.0 } else { SMALL_PICTURE_SHARE.1 };
            let width = board.height().min(board.width() * share);
            self.picture(ui, board.with_max_x(board.left() + width), state, picture);
            board.min.x += width + space::XS;
        }
        self.scoreboard(ui, board, teams, columns);
    }

    /// The team to play stands out, and at the end the leaders do.
    fn scoreboard(&self, ui: &Ui, rect: Rect, teams: &Teams, columns: usize) {
        let margin = Vec2::splat((space::XS * self.scale * self.scale).min(space::M));
        ui.painter().rect_filled(rect, size::RADIUS + margin.x, Theme::of(ui).colours.felt.fill);
        let places = layout::grid(rect.shrink2(margin), teams.all().len(), columns, margin.x);
        for (team, place) in teams.all().iter().zip(places) {
            let (stands_out, icon) = match self.session.is_over() {
                true => (teams.leaders().any(|leader| leader == team), icons::CROWN),
                false => (team == teams.to_play(), icons::CARET_RIGHT),
            };
            let plaque = Plaque {
                name: team.name.as_str(),
                total: team.points.into(),
                icon: if stands_out { icon } else { "" },
                details: Vec::new(),
                stands_out,
            };
            plaque.show(ui, place, ui.scope_id().with(("team", team.name.as_str())));
        }
    }
}
