//! Modal dialogs. Enter confirms, Escape backs out, and the focus comes in and goes back.

use egui::accesskit::Role;
use egui::{Context, FocusDirection, Id, Key, Modal, Modifiers, Ui};

use super::{Button, card_frame, focus, layout, problem, text};
use crate::theme::{Theme, size, space};

/// The height that the title, the buttons and the margins leave no room for the body in.
const CHROME: f32 = 180.0;

/// How a dialog was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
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
pub(crate) struct Dialog<'a> {
    title: &'a str,
    width: f32,
    confirm: Option<Button<'a>>,
    destroys: bool,
    other: Option<&'a str>,
    cancel: Option<&'a str>,
}

impl<'a> Dialog<'a> {
    /// A dialog with no buttons yet. Its title tells it from others.
    pub(crate) fn new(title: &'a str) -> Self {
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
    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Adds the main button.
    pub(crate) fn confirm(self, label: &'a str) -> Self {
        Self { confirm: Some(Button::new(label).primary()), ..self }
    }

    /// Adds a main button that destroys something. The focus starts on the one that backs out, so
    /// that a stray Enter loses nothing.
    pub(crate) fn destroy(self, label: &'a str) -> Self {
        Self { confirm: Some(Button::new(label).danger()), destroys: true, ..self }
    }

    /// Adds a third button, between the other two.
    pub(crate) fn other(self, label: &'a str) -> Self {
        Self { other: Some(label), ..self }
    }

    /// Adds the button that backs out. With no main button, Enter presses it too.
    pub(crate) fn cancel(self, label: &'a str) -> Self {
        Self { cancel: Some(label), ..self }
    }

    /// Shows it with one paragraph for a body.
    pub(crate) fn say(self, ctx: &Context, paragraph: &str) -> Option<Answer> {
        let answer = self.show(ctx, |ui| {
            text::body(ui, paragraph);
        });
        ctx.accesskit_node_builder(self.id().with(Role::Dialog), |node| {
            node.set_description(paragraph);
        });
        answer
    }

    /// Shows it. A tall body scrolls.
    pub(crate) fn show(self, ctx: &Context, body: impl FnOnce(&mut Ui)) -> Option<Answer> {
        let (theme, id, screen) = (Theme::of(ctx), self.id(), ctx.content_rect());
        let is_new = focus::hold(ctx, id);
        let area = Modal::default_area(id).fade_in(!theme.less_motion);
        let frame = card_frame(&theme).shadow(theme.high_shadow());
        let frame = frame.inner_margin(space::XL - space::XS);
        let modal = Modal::new(id).area(area).frame(frame).backdrop_color(theme.colours.veil);
        if let Some(step) = ctx.data_mut(|data| data.remove_temp::<FocusDirection>(id)) {
            ctx.memory_mut(|memory| memory.move_focus(step));
        }
        let mut entered = false;
        let shown = modal.show(ctx, |ui| {
            ui.set_width(self.width.min(screen.width() - space::XL) - frame.total_margin().sum().x);
            let group = egui::UiBuilder::new().id(id.with(Role::Dialog));
            let inside = ui.scope_builder(group, |ui| {
                ui.accesskit_node_builder(ui.unique_id(), |node| {
                    node.set_role(Role::Dialog);
                    node.set_label(self.title);
                    node.set_modal();
                });
                entered = focus::is_free(ui) || focus::passes_enter(ui);
                self.contents(ui, screen.height() - CHROME, body)
            });
            inside.inner
        });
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

    fn confirms_by_default(&self) -> bool {
        self.confirm.is_some() && !self.destroys
    }

    fn id(&self) -> Id {
        Id::new(("dialog", self.title))
    }

    fn contents(&self, ui: &mut Ui, room: f32, body: impl FnOnce(&mut Ui)) -> Option<Answer> {
        let padded = egui::Frame::new().inner_margin(egui::vec2(space::XS, 0.0));
        padded.show(ui, |ui| text::heading(ui, self.title));
        layout::scrolled(ui, "body", room, |ui| {
            layout::scroll_by_keys(ui, room);
            body(ui);
        });
        ui.add_space(space::S);
        let (mut cancel, mut confirm) = (self.cancel.map(Button::new), self.confirm);
        let default = if self.confirms_by_default() { &mut confirm } else { &mut cancel };
        // Escape has just taken the focus away, and a screen reader would name whatever claimed it.
        if !ui.input(|input| input.key_pressed(Key::Escape)) {
            *default = default.map(Button::autofocus);
        }
        let buttons = [
            (cancel, Answer::Cancel),
            (self.other.map(Button::new), Answer::Other),
            (confirm, Answer::Confirm),
        ];
        let row = |ui: &mut Ui| {
            let mut answer = None;
            for (button, meaning) in buttons {
                if button.is_some_and(|button| button.clicked(ui)) {
                    answer = Some(meaning);
                }
            }
            answer
        };
        padded.show(ui, |ui| layout::right_row(ui, "buttons", row)).inner
    }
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
