//! Modal dialogs. Enter confirms, Escape backs out, and the focus comes in and goes back.

use egui::accesskit::Role;
use egui::{Align, Context, FocusDirection, Id, Key, Modal, Modifiers, Ui, Vec2, vec2};

use super::{
    Button, Shape, access, button_row, button_row_height, card_frame, focus, layout, motion,
    problem, text,
};
use crate::theme::{Theme, size, space};

#[derive(Clone, Copy)]
struct BodyHeight(f32);

/// How a dialog was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The main button, or Enter.
    Confirm,
    /// The third button.
    Other,
    /// The cancelling button, or Escape.
    Cancel,
}

/// A card over the veiled screen. It is open for as long as it is shown each frame.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Dialog<'a> {
    title: &'a str,
    width: f32,
    confirm: Option<Button<'a>>,
    destroys: bool,
    other: Option<&'a str>,
    cancel: Option<&'a str>,
}

impl<'a> Dialog<'a> {
    /// A dialog with no buttons yet. Its title tells it from others.
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            width: size::DIALOG,
            confirm: None,
            destroys: false,
            other: None,
            cancel: None,
        }
    }

    /// Wider or narrower than [`size::DIALOG`], where the window allows.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Adds the main button.
    pub fn confirm(self, label: &'a str) -> Self {
        Self { confirm: Some(Button::new(label).primary()), ..self }
    }

    /// Adds a main button that destroys something. The focus starts on the one that backs out, so
    /// that a stray Enter loses nothing.
    pub fn destroy(self, label: &'a str) -> Self {
        Self { confirm: Some(Button::new(label).danger()), destroys: true, ..self }
    }

    /// Adds a third button, between the other two.
    pub fn other(self, label: &'a str) -> Self {
        Self { other: Some(label), ..self }
    }

    /// Adds the button that backs out. With no main button, Enter presses it too.
    pub fn cancel(self, label: &'a str) -> Self {
        Self { cancel: Some(label), ..self }
    }

    /// Shows it with one paragraph for a body.
    pub fn say(self, ctx: &Context, paragraph: &str) -> Option<Answer> {
        let answer = self.show(ctx, |ui| {
            text::body(ui, paragraph);
        });
        ctx.accesskit_node_builder(self.id().with(Role::Dialog), |node| {
            node.set_description(paragraph);
        });
        answer
    }

    /// Shows it. A tall body scrolls.
    pub fn show(self, ctx: &Context, body: impl FnOnce(&mut Ui)) -> Option<Answer> {
        let (theme, id, screen) = (Theme::of(ctx), self.id(), ctx.content_rect());
        let is_new = focus::hold(ctx, id);
        let area = Modal::default_area(id).fade_in(!theme.less_motion);
        let frame = card_frame(&theme).shadow(theme.high_shadow());
        let shape = Shape::of(ctx);
        let (padding, around, width) = match shape {
            Shape::Wide => (space::XL - space::XS, space::XL, self.width),
            Shape::Upright => (space::S, space::M, self.width),
            // Longer lines make up for the height that is lacking.
            Shape::Sideways => (space::S, space::S, self.width.max(size::PAGE)),
        };
        let frame = frame.inner_margin(padding);
        let most = screen.size() - Vec2::splat(around);
        let room = vec2(width.min(most.x), most.y) - frame.total_margin().sum();
        let modal = Modal::new(id).area(area).frame(frame).backdrop_color(theme.colours.veil);
        if let Some(step) = ctx.data_mut(|data| data.remove_temp::<FocusDirection>(id)) {
            ctx.memory_mut(|memory| memory.move_focus(step));
        }
        let mut entered = false;
        let shown = modal.show(ctx, |ui| {
            ui.set_width(room.x);
            let group = egui::UiBuilder::new().scope_id(id.with(Role::Dialog));
            let inside = ui.scope_builder(group, |ui| {
                access::name_dialog(ui, self.title);
                entered = focus::is_free(ui) || focus::passes_enter(ui);
                self.contents(ui, room.y, body)
            });
            inside.inner
        });
        // It is centred by the size that it had in the last frame.
        if motion::has_changed(ctx, id, shown.response.rect.size()) {
            ctx.request_repaint();
        }
        // The key that opened the dialog is still in its first frame's input.
        if is_new || !shown.is_top_modal {
            return None;
        }
        walk_by_arrows(ctx, id);
        let take = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let by_enter = if self.confirms_by_default() { Answer::Confirm } else { Answer::Cancel };
        let entered = take(Key::Enter) && entered;
        let answer = shown.inner.or(entered.then_some(by_enter));
        let answer = answer.or(take(Key::Escape).then_some(Answer::Cancel));
        if answer == Some(Answer::Confirm) {
            problem::note_attempt(ctx);
        }
        answer.inspect(|_| ctx.request_repaint())
    }

    /// In a dialog's body, the most that it can show without scrolling.
    pub fn body_height(ui: &Ui) -> f32 {
        ui.data(|data| data.get_temp(Id::NULL)).map_or(f32::INFINITY, |BodyHeight(height)| height)
    }

    fn confirms_by_default(&self) -> bool {
        self.confirm.is_some() && !self.destroys
    }

    fn id(&self) -> Id {
        Id::unique(("dialog", self.title))
    }

    fn contents(&self, ui: &mut Ui, height: f32, body: impl FnOnce(&mut Ui)) -> Option<Answer> {
        let (shape, buttons) = (Shape::of(ui), self.buttons(ui));
        let (top, gap) = (ui.cursor().top(), ui.spacing().item_spacing.y);
        let padded = egui::Frame::new().inner_margin(vec2(space::XS, 0.0));
        let width = ui.available_width() - 2.0 * space::XS;
        let row = |ui: &mut Ui| button_row(ui, Align::Max, &buttons);

        // Where height is scarce, the buttons share the title's line if they leave it enough.
        let length: f32 = buttons.iter().map(|(button, _)| button.size(ui).x + space::S).sum();
        if shape == Shape::Sideways && length < width / 2.0 {
            let (_, head) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
            let head = head.shrink2(vec2(space::XS, 0.0));
            let (title, corner) = head.split_left_right_at_x(head.right() - length);
            layout::middle(ui, "title", title, |ui| text::subheading(ui, self.title));
            ui.add_space(-gap);
            scrolling(ui, height - size::CONTROL, body);
            return layout::at(ui, corner, row);
        }
        padded.show(ui, |ui| text::heading(ui, self.title));
        let pause = if shape.is_compact() { 0.0 } else { space::S };
        let foot = gap + pause + button_row_height(ui, width, &buttons) + space::XS;
        scrolling(ui, height - (ui.cursor().top() - top) - foot, body);
        ui.add_space(pause);
        let foot =
            egui::Margin { bottom: (space::XS - pause).max(0.0) as i8, ..padded.inner_margin };
        padded.inner_margin(foot).show(ui, row).inner
    }

    fn buttons(&self, ui: &Ui) -> Vec<(Button<'a>, Answer)> {
        let (mut cancel, mut confirm) = (self.cancel.map(Button::new), self.confirm);
        let default = if self.confirms_by_default() { &mut confirm } else { &mut cancel };
        // Escape has just taken the focus away, and a screen reader would name whatever claimed it.
        if !ui.input(|input| input.key_pressed(Key::Escape)) {
            *default = default.map(Button::autofocus);
        }
        let other = self.other.map(Button::new);
        let all = [(cancel, Answer::Cancel), (other, Answer::Other), (confirm, Answer::Confirm)];
        all.into_iter().filter_map(|(button, answer)| Some((button?, answer))).collect()
    }
}

/// A body of at most `height`.
pub(super) fn scrolling(ui: &mut Ui, height: f32, body: impl FnOnce(&mut Ui)) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, BodyHeight(height - 2.0 * space::XS)));
    layout::scrolled(ui, "body", height, |ui| {
        layout::scroll_by_keys(ui, height);
        body(ui);
    });
}

/// Makes spare arrow keys walk the dialog as Tab does, in the next frame. egui would look for the
/// nearest widget, and find those under the veil too.
fn walk_by_arrows(ctx: &Context, dialog: Id) {
    let steps = match (ctx.text_edit_focused(), focus::passes_enter(ctx)) {
        (true, false) => 0,
        (true, true) => focus::take_vertical(ctx),
        (false, _) => focus::take_sideways(ctx) + focus::take_vertical(ctx),
    };
    if steps != 0 {
        let step = if steps > 0 { FocusDirection::Next } else { FocusDirection::Previous };
        ctx.data_mut(|data| data.insert_temp(dialog, step));
    }
}
