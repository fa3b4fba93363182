//! Many lines to type in, numbered so that the preview can point at them.

use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Frame, Margin, Rect, RichText, ScrollArea, Stroke, StrokeKind, TextEdit, Ui, Vec2, pos2,
};

use crate::kit::focus;
use crate::theme::{Theme, font, size, space};

const GUTTER: f32 = 44.0;
/// How much of the colour of a fault tints its line.
const TINT: f32 = 0.14;

/// Fills the room in `ui`, and says whether `text` was changed.
pub(crate) fn show(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    text: &mut String,
    is_faulty: impl Fn(u32) -> bool,
) -> bool {
    let (colours, room, id) = (Theme::of(ui).colours, ui.max_rect(), ui.scope_id().with(name));
    ui.painter().rect_filled(room, size::RADIUS, colours.surface);
    let margin = Margin { left: GUTTER as i8, ..Margin::from(space::S) };
    let edit = TextEdit::multiline(text)
        .id(id)
        .frame(Frame::new().inner_margin(margin))
        .hint_text(RichText::new(hint).color(colours.ink_soft))
        .font(font::regular(font::BODY))
        .text_color(colours.ink)
        .desired_width(f32::INFINITY)
        .min_size(Vec2::Y * room.height());
    let scroll = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    let shown = scroll.show(ui, |ui| {
        ui.shrink_clip_rect(room.shrink(size::STROKE));
        let output = edit.show(ui);
        number_lines(ui, &output, is_faulty);
        output.response
    });
    ui.accesskit_node_builder(id, |node| node.set_label(name));
    focus::claim_if_free(&shown.inner);
    let edge = if shown.inner.has_focus() {
        Stroke::new(size::STROKE, colours.accent.fill)
    } else {
        Stroke::new(size::HAIRLINE, colours.outline)
    };
    ui.painter().rect_stroke(room, size::RADIUS, edge, StrokeKind::Inside);
    shown.inner.changed()
}

fn number_lines(ui: &Ui, output: &TextEditOutput, is_faulty: impl Fn(u32) -> bool) {
    let (colours, across) = (Theme::of(ui).colours, output.response.rect.x_range());
    let (mut line, mut starts_line) = (1, true);
    for row in &output.galley.rows {
        let down = row.rect().translate(output.galley_pos.to_vec2()).y_range();
        let band = Rect::from_x_y_ranges(across, down);
        if ui.is_rect_visible(band) {
            let (mut ink, mut weight) = (colours.ink_soft, font::regular(font::SMALL));
            if is_faulty(line) {
                ui.painter().rect_filled(band, 0.0, colours.bad.gamma_multiply(TINT));
                (ink, weight) = (colours.bad, font::bold(font::SMALL));
            }
            if starts_line {
                let end = pos2(band.left() + GUTTER - space::M, band.center().y);
                ui.painter().text(end, Align2::RIGHT_CENTER, line, weight, ink);
            }
        }
        starts_line = row.ends_with_newline;
        line += u32::from(starts_line);
    }
}
