//! A row of a list that can be pressed: an icon, a title over a detail, and a short note.

use egui::{Align2, Color32, CursorIcon, Ui, vec2};

use super::{access, focus, paint};
use crate::theme::{Theme, font, size, space};

const HEIGHT: f32 = 56.0;
/// The title's share of the height.
const TITLE_SHARE: f32 = 0.55;

/// Its name is "title. detail. aside".
#[derive(Clone, Copy, Debug)]
pub struct ListRow<'a> {
    /// One of [`icons`](super::icons).
    pub icon: &'a str,
    /// The icon's colour.
    pub colour: Color32,
    /// The first line.
    pub title: &'a str,
    /// The second line.
    pub detail: &'a str,
    /// Small print at the end of the first line, which may be empty.
    pub aside: &'a str,
}

impl ListRow<'_> {
    /// Draws it across the width. With `autofocus` it takes the focus whenever nothing has it.
    pub fn clicked(self, ui: &mut Ui, autofocus: bool) -> bool {
        let Self { icon, colour, title, detail, aside } = self;
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let name = format!("{title}. {detail}. {aside}");
        let response = access::pressable(ui, rect, id, name.trim_end());
        if autofocus {
            focus::claim_if_free(&response);
        }
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let fill = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => colours.sunken,
            (false, true) => colours.wash,
            (false, false) => colours.paper,
        };
        painter.rect_filled(rect, size::RADIUS, fill);
        let (mark, words) = rect.split_left_right_at_x(rect.left() + size::CONTROL);
        paint::letter(painter, mark.center(), icon, font::HEADING, colour);

        let words = words.shrink2(vec2(0.0, space::XS)).with_max_x(rect.right() - space::M);
        let (upper, lower) = words.split_top_bottom_at_fraction(TITLE_SHARE);
        let (small, soft) = (font::regular(font::SMALL), colours.ink_soft);
        let note =
            painter.text(upper.right_center(), Align2::RIGHT_CENTER, aside, small.clone(), soft);
        let upper = upper.with_max_x(note.left() - space::S);
        paint::fitted(
            painter,
            upper,
            Align2::LEFT_CENTER,
            title,
            font::bold(font::BODY),
            colours.ink,
        );
        paint::fitted(painter, lower, Align2::LEFT_CENTER, detail, small, soft);
        focus::ring(ui, &response, size::RADIUS);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}
