//! A wooden strip or rail of icons with captions, for a screen that has no room for buttons.

use egui::{Align2, CursorIcon, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::button::{DISABLED_INK, QUIET_WASH};
use super::{Backdrop, access, focus, motion, paint};
use crate::theme::{Theme, font, size, space};

const CAPTION: f32 = 12.0;
const ICON: f32 = 20.0;

/// One thing to press in a [`Toolbar`], and what that asks for.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Tool<'a, T> {
    icon: &'a str,
    label: &'a str,
    name: &'a str,
    intent: T,
    role: Role,
    lit: bool,
    enabled: bool,
    autofocus: bool,
}

impl<'a, T> Tool<'a, T> {
    /// A button.
    pub fn new(icon: &'a str, label: &'a str, intent: T) -> Self {
        let (role, name) = (Role::Button, label);
        Self { icon, label, name, intent, role, lit: false, enabled: true, autofocus: false }
    }

    /// Gives screen readers a fuller name than the label.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// The one thing that the player most likely wants.
    pub fn primary(self) -> Self {
        Self { lit: true, ..self }
    }

    /// A switch, lit while it is on.
    pub fn switch(self, is_on: bool) -> Self {
        Self { role: Role::CheckBox, lit: is_on, ..self }
    }

    /// One of the screen's pages, lit while it is shown.
    pub fn tab(self, is_shown: bool) -> Self {
        Self { role: Role::RadioButton, lit: is_shown, ..self }
    }

    /// A disabled tool cannot be pressed or focused.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Whether it takes the focus when nothing else has it.
    pub fn autofocus(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    pub(super) fn show(&self, ui: &Ui, rect: Rect) -> Response {
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, ui.scope_id().with(("tool", self.name)), sense);
        match self.role {
            Role::Button => access::name_button(&response, self.name, self.enabled),
            role => {
                response
                    .widget_info(|| WidgetInfo::selected(role, self.enabled, self.lit, self.name));
            }
        }
        if self.autofocus {
            focus::claim_if_free(&response);
        }

        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let face = rect.shrink2(Vec2::Y * space::XS.min((rect.height() - size::CONTROL) / 2.0));
        let ink = if self.lit { colours.brass.ink } else { colours.wood.ink };
        if self.lit {
            painter.rect_filled(face, size::RADIUS, colours.brass.fill);
        }
        let hover = motion::towards(ui, response.id, self.enabled && response.hovered());
        let press = f32::from(self.enabled && response.is_pointer_button_down_on());
        painter.rect_filled(face, size::RADIUS, ink.gamma_multiply(QUIET_WASH * (hover + press)));
        let ink = if self.enabled { ink } else { ink.gamma_multiply(DISABLED_INK) };
        paint::letter(painter, face.center() - Vec2::Y * space::S, self.icon, ICON, ink);
        let under = face.center() + Vec2::Y * space::XS;
        painter.text(under, Align2::CENTER_TOP, self.label, font::regular(CAPTION), ink);
        focus::ring(ui, &response.clone().with_new_rect(face.shrink(size::STROKE)), size::RADIUS);
        if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}

/// The width of `label` as a caption.
pub(super) fn caption_width(ui: &Ui, label: &str) -> f32 {
    paint::line(ui.painter(), label, font::regular(CAPTION), f32::INFINITY).size().x
}

/// As much of `label` as makes a caption no wider than `width`.
pub(super) fn shortened(ui: &Ui, label: &str, width: f32) -> String {
    let line = paint::line(ui.painter(), label, font::regular(CAPTION), width);
    let kept = line.rows.first().filter(|_| line.elided);
    kept.map_or_else(|| label.to_owned(), |row| row.text())
}

/// Where the tools stand.
#[derive(Clone, Copy, Debug)]
pub struct Toolbar {
    rect: Rect,
    /// How many tools stand side by side in a rail. A strip has them all in one row.
    columns: Option<usize>,
}

impl Toolbar {
    /// The height of a strip, and of each row of a rail.
    pub const HEIGHT: f32 = 56.0;
    /// The width of each column of a rail.
    pub const COLUMN: f32 = 70.0;
    /// The widest that a tool grows in a strip.
    const WIDEST: f32 = 96.0;

    /// A strip along the foot of `room`, and the room that it leaves.
    pub fn strip(room: Rect) -> (Self, Rect) {
        let (rest, rect) = room.split_top_bottom_at_y(room.bottom() - Self::HEIGHT);
        (Self { rect, columns: None }, rest)
    }

    /// A rail down the right of `room`, and the room that it leaves.
    pub fn rail(room: Rect, columns: usize) -> (Self, Rect) {
        let width = Self::COLUMN * columns as f32 + space::S;
        let (rest, rect) = room.split_left_right_at_x(room.right() - width);
        (Self { rect, columns: Some(columns) }, rest)
    }

    /// Draws it, and returns what the tool that was pressed asks for.
    pub fn show<T>(self, ui: &Ui, tools: Vec<Tool<'_, T>>) -> Option<T> {
        let (rect, painter) = (self.rect, ui.painter());
        let trim = (size::STROKE, Theme::of(ui).colours.brass.fill);
        Backdrop::Wood.paint(painter, rect);
        let places = if let Some(columns) = self.columns {
            painter.vline(rect.left(), rect.y_range(), trim);
            self.in_rows(tools.len(), columns)
        } else {
            painter.hline(rect.x_range(), rect.top(), trim);
            self.in_a_row(ui, &tools)
        };
        let mut picked = None;
        for (tool, place) in tools.into_iter().zip(places) {
            if tool.show(ui, place).clicked() {
                picked = Some(tool.intent);
            }
        }
        picked
    }

    /// Each has the width that its caption needs, and an equal share of what is left.
    fn in_a_row<T>(self, ui: &Ui, tools: &[Tool<'_, T>]) -> Vec<Rect> {
        let need = |tool: &Tool<'_, T>| {
            (caption_width(ui, tool.label).min(Self::WIDEST) + space::S).max(size::CONTROL)
        };
        let count = tools.len() as f32;
        let width = (self.rect.width() - space::S).min(Self::WIDEST * count);
        let spare = (width - tools.iter().map(need).sum::<f32>()) / count;
        let mut left = self.rect.center().x - width / 2.0;
        let place = |tool| {
            let from = left;
            left += need(tool) + spare;
            self.rect.with_min_x(from).with_max_x(left)
        };
        tools.iter().map(place).collect()
    }

    fn in_rows(self, count: usize, columns: usize) -> Vec<Rect> {
        let rows = count.div_ceil(columns) as f32;
        let step = (self.rect.height() / rows).min(Self::HEIGHT + space::S);
        let top = self.rect.center().y - step * rows / 2.0;
        let place = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            // A last row that is not full stands in the middle.
            let abreast = (count - row * columns).min(columns) as f32;
            let across = (column as f32 + 0.5 - abreast / 2.0) * Self::COLUMN;
            let centre = egui::pos2(self.rect.center().x + across, top + step * (row as f32 + 0.5));
            Rect::from_center_size(centre, vec2(Self::COLUMN, step.min(Self::HEIGHT)))
        };
        (0..count).map(place).collect()
    }
}
