//! The Options window. A choice is remembered as it is made, and applies at once.

use egui::ViewportId;
use parlour_play::{Action, Adapter};

use super::command::Command;
use super::controller::{Controller, Next};
use super::screen::Frame;
use crate::context::Cx;
use crate::kit::Window;

impl<C: Controller> Frame<C> {
    /// Deals again from `start`. A round that has begun waits until the window is closed, so that
    /// the player is asked about it only once.
    pub(super) fn redeal(&mut self, cx: &mut Cx<'_>, start: <C::Adapter as Adapter>::Start) {
        let is_over = self.game.session().is_some_and(|session| session.is_over());
        if self.shows_options && !is_over && !self.game.is_untouched() {
            self.pending_deal = Some(start);
        } else {
            self.follow(cx, Next::Act(Action::Redeal(start)));
        }
    }

    pub(super) fn show_options(&mut self, cx: &mut Cx<'_>) {
        if !self.shows_options {
            return;
        }
        let window = Window::new(Command::Options.label(), self.controller.options_size());
        let mut intent = None;
        let stays_open = window.show(cx.egui, |ui| {
            intent = intent.take().or(self.controller.show_options(ui, cx));
        });
        if intent.is_some() {
            cx.egui.request_repaint_of(ViewportId::ROOT);
        }
        self.act(cx, intent);
        if !stays_open {
            self.shows_options = false;
            if let Some(start) = self.pending_deal.take() {
                self.follow(cx, Next::Act(Action::Redeal(start)));
            }
        }
    }
}
