//! The coach on Wordle's screen: the hint, the review and the statistics.

pub(super) mod hint;
mod review;
mod statistics;

use egui::Context;
use parlour_games::Player;
use parlour_host::wordle::Table;
use parlour_host::wordle::coach::{Hint, Review};

use self::statistics::Statistics;
use crate::kit::focus;
use crate::shell::{Asking, Cx};

/// What the player asks of the coach.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ask {
    Hint,
    Review,
    Statistics,
}

enum Panel {
    Review,
    Statistics(Box<Statistics>),
}

/// The coach for one round. Dropping it stops its searches.
#[derive(Default)]
pub(super) struct Coach {
    hint: Option<Hint>,
    /// The length of the round's log when the hint was last brought into line with it.
    events: usize,
    /// It goes on refining while it is closed.
    review: Option<Review>,
    panel: Option<Panel>,
    asking: Asking<()>,
}

fn waker(ctx: &Context) -> impl Fn() + Send + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

impl Coach {
    /// The hint for the guess that is being made, if one was taken.
    pub(super) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(super) fn act(&mut self, cx: &mut Cx<'_>, table: &mut Table, player: &Player, ask: Ask) {
        match ask {
            Ask::Hint => {
                let is_ranked = table.session().round().practice().is_none();
                if self.asking.practice(is_ranked, "A hint", ()).is_some() {
                    self.take_hint(cx, table);
                }
            }
            Ask::Review => {
                self.review = self.review.take().or_else(|| table.review(waker(cx.egui)));
                self.panel = Some(Panel::Review);
            }
            Ask::Statistics => {
                let statistics = Statistics::new(&cx.host, table, player.id);
                self.panel = Some(Panel::Statistics(Box::new(statistics)));
            }
        }
    }

    fn take_hint(&mut self, cx: &mut Cx<'_>, table: &mut Table) {
        let wake = waker(cx.egui);
        match table.take_hint(&mut cx.host, wake) {
            Ok(hint) => {
                (self.hint, self.events) = (Some(hint), table.session().round().log().len())
            }
            Err(cause) => cx.refuse(cause),
        }
        // The next Enter is for the guess, not for the button that was just pressed.
        focus::clear(cx.egui);
    }

    /// Collects what the searches have found. Call it before the views are drawn.
    pub(super) fn tend(&mut self, cx: &mut Cx<'_>, table: &Table) {
        let events = table.session().round().log().len();
        if events != self.events {
            (self.hint, self.events) = (table.taken_hint(waker(cx.egui)), events);
        }
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.is_thinking()) {
            hint.poll();
            if !hint.is_thinking() {
                cx.announce(hint.text());
            }
        }
        if let Some(review) = &mut self.review {
            review.poll();
        }
    }

    /// Shows whichever of its dialogs is open.
    pub(super) fn show(&mut self, cx: &mut Cx<'_>, table: &mut Table) {
        self.panel = self.panel.take().and_then(|mut panel| {
            let stays = match &mut panel {
                Panel::Review => review::show(cx.egui, self.review.as_ref()?),
                Panel::Statistics(statistics) => {
                    let stays = statistics.show(cx.egui);
                    statistics.follow(&cx.host);
                    stays
                }
            };
            stays.then_some(panel)
        });
        if self.asking.show(cx.egui).is_some() {
            self.take_hint(cx, table);
        }
    }
}
