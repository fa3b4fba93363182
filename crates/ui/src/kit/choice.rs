//! Controls that choose: a switch, a drop-down and a slider.

use egui::accesskit::Action;
use egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, lerp, pos2, vec2,
};

use super::{Shape, access, focus, icons, list, motion, paint, text};
use crate::theme::{Theme, font, size, space};

const TRACK: Vec2 = vec2(46.0, 26.0);

/// A caption above a control.
pub fn labelled<R>(ui: &mut Ui, caption: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let group = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        text::strong(ui, caption);
        add(ui)
    });
    group.inner
}

/// A full-width row with a label on the left and a switch on the right. Its response is `changed`
/// when it is flipped.
#[must_use]
pub struct Switch<'a> {
    label: &'a str,
    hint: &'a str,
    on: &'a mut bool,
}

impl<'a> Switch<'a> {
    /// A switch for `on`.
    pub fn new(label: &'a str, on: &'a mut bool) -> Self {
        Self { label, hint: "", on }
    }

    /// Small print under the label.
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }
}

impl Widget for Switch<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (colours, ink) = (Theme::of(ui).colours, ui.visuals().text_color());
        let room = ui.available_width() - TRACK.x - space::L;
        let label = ui.painter().layout(self.label.into(), font::bold(font::BODY), ink, room);
        let small = font::regular(font::SMALL);
        let hint = ui.painter().layout(self.hint.into(), small, colours.ink_soft, room);
        let text_height = label.size().y + if self.hint.is_empty() { 0.0 } else { hint.size().y };
        let extent = vec2(ui.available_width(), text_height.max(Shape::of(ui).row()));
        let (rect, mut response) = ui.allocate_exact_size(extent, Sense::click());
        if response.clicked() {
            *self.on = !*self.on;
            response.mark_changed();
        }
        let (on, enabled) = (*self.on, ui.is_enabled());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, enabled, on, self.label));
        access::describe(&response, self.hint);

        let top = pos2(rect.left(), rect.center().y - text_height / 2.0);
        ui.painter().galley(top + Vec2::Y * label.size().y, hint, ink);
        ui.painter().galley(top, label, ink);

        let track = Align2::RIGHT_CENTER.align_size_within_rect(TRACK, rect);
        let (slid, radius) = (motion::towards(ui, response.id, on), TRACK.y / 2.0);
        let fill = colours.sunken.lerp_to_gamma(colours.accent.fill, slid);
        let edge = colours.outline.lerp_to_gamma(colours.accent.fill, slid);
        let edge = Stroke::new(size::HAIRLINE, edge);
        ui.painter().rect(track, radius, fill, edge, StrokeKind::Inside);
        let knob =
            pos2(lerp(track.left() + radius..=track.right() - radius, slid), track.center().y);
        let knob_radius = radius - if response.hovered() { size::LIP } else { space::XS };
        let knob_fill = colours.outline.lerp_to_gamma(colours.accent.ink, slid);
        ui.painter().circle_filled(knob, knob_radius, knob_fill);
        if on {
            paint::letter(ui.painter(), knob, icons::CHECK, knob_radius + size::LIP, fill);
        }
        focus::ring(ui, &response.clone().with_new_rect(track), radius);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

/// One choice from a list that drops down.
#[must_use]
pub struct DropDown<'a> {
    name: &'a str,
    width: Option<f32>,
}

impl<'a> DropDown<'a> {
    /// A drop-down as wide as its room. Screen readers and tests know it as `name`.
    pub fn new(name: &'a str) -> Self {
        Self { name, width: None }
    }

    /// Exactly this wide.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// True when `value` changes. With no choices it is disabled.
    pub fn show<T: Clone + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut T,
        choices: &[(T, impl AsRef<str>)],
    ) -> bool {
        let current = choices.iter().position(|(choice, _)| choice == value);
        let shown = current.map(|index| choices[index].1.as_ref());
        let response = self.closed_box(ui, shown, !choices.is_empty());
        let labels = choices.iter().map(|(_, label)| label.as_ref());
        let Some(picked) = list::drop_down(&response, labels, current) else { return false };
        *value = choices[picked].0.clone();
        current != Some(picked)
    }

    fn closed_box(&self, ui: &mut Ui, shown: Option<&str>, enabled: bool) -> Response {
        let colours = Theme::of(ui).colours;
        let extent = vec2(self.width.unwrap_or_else(|| ui.available_width()), size::CONTROL);
        let sense = if enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(extent, sense);
        response.widget_info(|| WidgetInfo {
            current_text_value: shown.map(str::to_owned),
            ..WidgetInfo::labeled(Role::ComboBox, enabled, self.name)
        });
        // AT-SPI is not given a drop-down's value.
        if let Some(shown) = shown.filter(|_| cfg!(not(any(windows, target_os = "macos")))) {
            access::describe(&response, shown);
        }
        let (fill, edge) = match (enabled, response.hovered()) {
            (false, _) => (colours.sunken, colours.line),
            (true, true) => (colours.wash, colours.accent.fill),
            (true, false) => (colours.surface, colours.outline),
        };
        let painter = ui.painter();
        painter.rect(
            rect,
            size::RADIUS,
            fill,
            Stroke::new(size::HAIRLINE, edge),
            StrokeKind::Inside,
        );
        let caret = rect.right_center() - Vec2::X * size::CONTROL / 2.0;
        paint::letter(painter, caret, icons::CARET_DOWN, font::BODY, colours.ink_soft);
        let room = rect.with_min_x(rect.left() + space::M).with_max_x(caret.x - space::S);
        let (label, small) = (shown.unwrap_or_default(), font::regular(font::SMALL));
        if paint::line(painter, label, small.clone(), room.width()).elided {
            paint::wrapped(painter, room, Align2::LEFT_CENTER, label, small, colours.ink);
        } else {
            let body = font::regular(font::BODY);
            paint::fitted(painter, room, Align2::LEFT_CENTER, label, body, colours.ink);
        }
        focus::ring(ui, &response, size::RADIUS);
        response
    }
}

/// A share from 0 to 1 across the width, in twentieths. True when it changes.
pub fn slider(ui: &mut Ui, name: &str, share: &mut f32) -> bool {
    const STEPS: f32 = 20.0;
    let colours = Theme::of(ui).colours;
    let extent = vec2(ui.available_width(), Shape::of(ui).row());
    let (rect, response) = ui.allocate_exact_size(extent, Sense::click_and_drag());
    let radius = TRACK.y / 2.0 - size::STROKE;
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - TRACK.y, space::S));

    let before = (*share * STEPS).round();
    let pointed = response.interact_pointer_pos().map(|at| (at.x - rail.left()) / rail.width());
    let mut step = pointed.map_or(before, |share| (share * STEPS).round());
    if response.has_focus() {
        step += focus::take_sideways(ui) as f32;
    }
    let asked = |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
    step += asked(Action::Increment) as f32 - asked(Action::Decrement) as f32;
    let step = step.clamp(0.0, STEPS);
    *share = step / STEPS;
    response.widget_info(|| WidgetInfo::slider(true, f64::from(*share * 100.0).round(), name));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let knob = pos2(lerp(rail.x_range(), *share), rail.center().y);
    let (painter, edge) = (ui.painter(), Stroke::new(size::HAIRLINE, colours.outline));
    painter.rect(rail, space::XS, colours.sunken, edge, StrokeKind::Inside);
    painter.rect_filled(rail.with_max_x(knob.x), space::XS, colours.accent.fill);
    let fill = if response.hovered() { colours.wash } else { colours.surface };
    painter.circle(knob, radius - size::STROKE, fill, Stroke::new(size::LIP, colours.accent.fill));
    let around = Rect::from_center_size(knob, Vec2::splat(TRACK.y));
    focus::ring(ui, &response.with_new_rect(around), TRACK.y / 2.0);
    step != before
}
