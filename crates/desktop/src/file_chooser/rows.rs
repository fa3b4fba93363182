//! A list of any length that is one stop for Tab. Only the rows in sight are drawn.

use egui::accesskit::Role;
use egui::{
    Align2, Context, CursorIcon, Event, Id, Key, Modifiers, PointerButton, Rect, Response,
    ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use parlour_ui::kit::{access, focus, paint};
use parlour_ui::theme::{Theme, font, size, space};

/// The rows that Page Up and Page Down move by.
const PAGE: isize = 6;
/// How much of the ink washes a row under the pointer.
const HOVER_WASH: f32 = 0.07;

pub(super) struct Row<'a> {
    pub(super) icon: &'static str,
    pub(super) name: &'a str,
    /// What it is, for screen readers: "folder".
    pub(super) what: &'static str,
    /// Small print at the right.
    pub(super) detail: String,
    /// Whether the icon is in the accent's colour.
    pub(super) is_lit: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Picked {
    /// One click.
    Marked(usize),
    /// Two clicks, Enter, or a screen reader's click.
    Opened(usize),
}

/// Where a list's mark and focus are.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) marked: Option<usize>,
    /// What stood for the list in the last frame.
    stop: Option<Id>,
    wants_focus: bool,
}

impl Rows {
    pub(super) fn has_focus(&self, ctx: &Context) -> bool {
        self.stop.is_some_and(|stop| ctx.memory(|memory| memory.has_focus(stop)))
    }

    pub(super) fn focus(&mut self) {
        self.wants_focus = true;
    }

    /// Takes the keys that move the mark, and says whether it moved. Call it before the dialog
    /// takes them. A letter goes to the next name that starts with it.
    pub(super) fn steer<T>(&mut self, ctx: &Context, items: &[T], name: fn(&T) -> &str) -> bool {
        if !self.has_focus(ctx) || items.is_empty() {
            return false;
        }
        let count =
            |key| ctx.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as isize;
        let (from, len) = (self.marked.unwrap_or(0), items.len());
        let steps = focus::take_vertical(ctx)
            + PAGE * (count(Key::PageDown) - count(Key::PageUp))
            + len as isize * (count(Key::End) - count(Key::Home));
        let stepped = (steps != 0).then(|| from.saturating_add_signed(steps).min(len - 1));
        let spelt = typed_letter(ctx).and_then(|letter| {
            let mut onward = (from + 1..len).chain(0..=from);
            onward.find(|&index| name(&items[index]).to_lowercase().starts_with(&letter))
        });
        spelt.or(stepped).map(|index| self.marked = Some(index)).is_some()
    }

    /// Fills `ui` with `items`. `id` tells one content from the next.
    pub(super) fn show<T>(
        &mut self,
        ui: &mut Ui,
        (id, name): (Id, &str),
        items: &[T],
        row: fn(&T) -> Row<'_>,
    ) -> Option<Picked> {
        let (stop, len) = (self.marked.unwrap_or(0), items.len());
        let (is_new, mut picked) = (self.move_stop(ui, id.with(stop)), None);
        let mut list = ui.new_child(UiBuilder::new().scope_id(id));
        ui.accesskit_node_builder(list.unique_id(), |node| {
            node.set_role(Role::ListBox);
            node.set_label(name);
            node.set_size_of_set(len);
        });
        let height = parlour_ui::kit::Shape::of(ui).row();
        ScrollArea::vertical().auto_shrink(false).show_viewport(&mut list, |ui, sight| {
            ui.set_height(height * len as f32);
            let [first, last] = [sight.top(), sight.bottom()].map(|y| (y / height) as usize);
            // The row that can have the focus must be there even when it is out of sight.
            let outside = (!(first..=last).contains(&stop)).then_some(stop);
            for index in (first..=last).chain(outside).filter(|&index| index < len) {
                let corner = ui.max_rect().min + Vec2::Y * height * index as f32;
                let rect = Rect::from_min_size(corner, vec2(ui.max_rect().width(), height));
                let sense = if index == stop { Sense::click() } else { Sense::CLICK };
                let response = ui.interact(rect, id.with(index), sense);
                if index == stop {
                    self.take_focus(&response);
                    if is_new || response.gained_focus() {
                        response.scroll_to_me(None);
                    }
                }
                draw(ui, &response, &row(&items[index]), self.marked == Some(index));
                ui.accesskit_node_builder(response.id, |node| node.set_position_in_set(index));
                picked = picked.or(how_picked(&response, index));
            }
        });
        picked
    }

    /// Stands in for a list with no rows, so that the focus has somewhere to be and `why` is heard.
    pub(super) fn show_none(&mut self, ui: &Ui, why: &str) {
        let sense = Sense::focusable_noninteractive();
        let response = ui.interact(ui.max_rect(), ui.scope_id().with(why), sense);
        access::name_label(&response, why);
        self.move_stop(ui, response.id);
        self.take_focus(&response);
        ring(ui, &response);
    }

    /// Makes `stop` the list's stop for Tab, due the focus if the last had it. True if it is new.
    fn move_stop(&mut self, ctx: &Context, stop: Id) -> bool {
        let is_new = self.stop != Some(stop);
        self.wants_focus |= is_new && self.has_focus(ctx);
        self.stop = Some(stop);
        is_new
    }

    fn take_focus(&mut self, stop: &Response) {
        if std::mem::take(&mut self.wants_focus) {
            stop.request_focus();
        }
    }
}

fn typed_letter(ctx: &Context) -> Option<String> {
    let letter = |event: &Event| match event {
        Event::Text(text) if text != " " => Some(text.to_lowercase()),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(letter))
}

fn how_picked(response: &Response, index: usize) -> Option<Picked> {
    let is_single = response.clicked_by(PointerButton::Primary) && !response.double_clicked();
    response.clicked().then_some(if is_single {
        Picked::Marked(index)
    } else {
        Picked::Opened(index)
    })
}

fn draw(ui: &Ui, response: &Response, row: &Row<'_>, is_marked: bool) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    access::name_button(response, &format!("{}, {}", row.name, row.what), true);
    access::describe(response, &row.detail);
    access::set_role(response, Role::ListBoxOption);
    ui.accesskit_node_builder(response.id, |node| node.set_selected(is_marked));
    if response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    if is_marked || response.hovered() {
        let fill = if is_marked { colours.wash } else { colours.ink.gamma_multiply(HOVER_WASH) };
        painter.rect_filled(response.rect, size::RADIUS - space::XS, fill);
    }
    ring(ui, response);

    let inside = response.rect.shrink2(vec2(space::M, 0.0));
    let tint = if row.is_lit { colours.accent.fill } else { colours.ink_soft };
    paint::letter(painter, inside.left_center() + Vec2::X * space::S, row.icon, font::LEAD, tint);
    let small = font::regular(font::SMALL);
    let detail =
        paint::fitted(painter, inside, Align2::RIGHT_CENTER, &row.detail, small, colours.ink_soft);
    let start = inside.left() + font::LEAD + space::S;
    let weight = if is_marked { font::bold(font::BODY) } else { font::regular(font::BODY) };
    let name = paint::line(painter, row.name, weight, detail.left() - space::S - start);
    painter.galley(egui::pos2(start, inside.center().y - name.size().y / 2.0), name, colours.ink);
}

/// Inside the row, where the list's edges do not clip it.
fn ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(size::STROKE, Theme::of(ui).colours.accent.fill);
        ui.painter().rect_stroke(
            response.rect,
            size::RADIUS - space::XS,
            stroke,
            StrokeKind::Inside,
        );
    }
}
