//! The card beside the board in a review: the chart, the steps, the verdict and the mistakes.

use egui::{Align, Rangef, Rect, Ui};
use parlour_games::connect_four::Side;
use parlour_play::connect_four::{Review, Score, Session};

use super::intent::Intent;
use super::{verdict, words};
use crate::connect_four::scene::Scene;
use crate::kit::chart::LineChart;
use crate::kit::{self, Button, icons, layout, motion, text};
use crate::theme::{Theme, size, space};

/// The chart's height on a small screen.
const LOW_CHART: f32 = 104.0;
/// The chart's share of the panel's height.
const CHART_SHARE: f32 = 0.18;
/// The room kept for the words about one move, so that the buttons under them stay put.
const WORDS: f32 = 84.0;
/// The height on the chart of the slowest win, where the quickest is 1. Who wins matters more than
/// how soon.
const SLOWEST_WIN: f32 = 0.45;
/// The chart's edge on that scale, which keeps the line clear of the captions.
const CHART_REACH: f32 = 1.5;

/// A review, at the move that left `discs` on the board.
#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    pub session: &'a Session,
    pub scene: Scene,
    pub review: &'a Review,
    pub discs: usize,
    /// The number of the mistake that comes first.
    pub plainest: Option<usize>,
}

impl Panel<'_> {
    /// The inside of a card that fills `place`.
    pub(super) fn show(self, ui: &mut Ui, place: Rect) -> Option<Intent> {
        ui.horizontal(|ui| {
            text::heading(ui, "Review");
            self.invitation(ui);
        });
        let charted = self.chart(ui, place.height() * CHART_SHARE);
        let stepped = self.steps(ui);
        self.verdict(ui);
        let foot = 2.0 * (size::CONTROL + ui.spacing().item_spacing.y) + space::XL;
        let height = (place.bottom() - ui.cursor().top() - foot).max(size::ROW);
        let has_stepped = self.has_stepped(ui);
        let chosen = layout::scrolled(ui, "mistakes", height, |ui| {
            ui.set_min_height(height - space::S);
            self.mistakes(ui, has_stepped)
        });
        let again = self.try_again(ui, ui.available_width());
        let pressed = layout::row(ui, |ui| {
            let back = Button::new("Back").icon(icons::ARROW_LEFT).clicked(ui);
            let watched =
                watch(ui, ui.available_width() - size::CONTROL - ui.spacing().item_spacing.x);
            let copy = Button::icon_only(icons::COPY, "Copy Moves").clicked(ui);
            watched.or(copy.then_some(Intent::Copy)).or(back.then_some(Intent::EndReview))
        });
        again.or(pressed).or(stepped.or(charted).or(chosen).map(Intent::Review))
    }

    /// A card that fills `place`, in which all scrolls but the steps and the buttons.
    pub(super) fn show_small(self, ui: &mut Ui, place: Rect) -> Option<Intent> {
        let theme = Theme::of(ui);
        ui.painter()
            .add(kit::card_frame(&theme).inner_margin(0.0).paint(place.shrink(size::HAIRLINE)));
        text::set_ink(ui, theme.colours.ink);
        let inside = place.shrink(space::S);
        let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - size::CONTROL);
        let (head, body) = body.split_top_bottom_at_y(place.top() + space::XS + size::CONTROL);
        let stepped =
            layout::at(ui, head.translate(-egui::Vec2::Y * space::XS), |ui| self.steps(ui));
        let has_stepped = self.has_stepped(ui);
        let chosen = layout::at(ui, body, |ui| {
            layout::scrolled(ui, "review", body.height() - space::XS, |ui| {
                self.verdict(ui);
                if has_stepped {
                    ui.scroll_to_rect(ui.min_rect().expand(space::XS), Some(Align::Min));
                }
                let watched = watch(ui, ui.available_width());
                let chosen = ui.scope(|ui| self.mistakes(ui, false)).inner;
                let charted = self.chart(ui, LOW_CHART);
                self.invitation(ui);
                watched.or(chosen.or(charted).map(Intent::Review))
            })
        });
        let buttons = |ui: &mut Ui| {
            let back = Button::icon_only(icons::ARROW_LEFT, "Back").clicked(ui);
            let again = self.try_again(ui, ui.available_width() - size::CONTROL - space::S);
            let copy = Button::icon_only(icons::COPY, "Copy Moves").clicked(ui);
            again.or(copy.then_some(Intent::Copy)).or(back.then_some(Intent::EndReview))
        };
        let pressed = layout::at(ui, foot, |ui| layout::row(ui, buttons));
        pressed.or(chosen).or(stepped.map(Intent::Review))
    }

    fn steps(self, ui: &mut Ui) -> Option<usize> {
        let (discs, last) = (self.discs, self.review.moves.len());
        let back = |icon, name| Button::icon_only(icon, name).enabled(discs > 0);
        let on = |icon, name| Button::icon_only(icon, name).enabled(discs < last);
        let (previous, next) =
            (back(icons::CARET_LEFT, "Previous move"), on(icons::CARET_RIGHT, "Next move"));
        let (previous, next) =
            if discs > 0 { (previous.autofocus(), next) } else { (previous, next.autofocus()) };
        layout::centred_row(ui, "steps", |ui| {
            ui.spacing_mut().item_spacing.x = space::M;
            let first = back(icons::SKIP_BACK, "Empty board").clicked(ui).then_some(0);
            let previous = previous.clicked(ui).then(|| discs.saturating_sub(1));
            text::strong(ui, &format!("{discs:\u{2007}>2} of {last}"));
            let next = next.clicked(ui).then_some(discs + 1);
            let last = on(icons::SKIP_FORWARD, "Last move").clicked(ui).then_some(last);
            first.or(previous).or(next).or(last)
        })
    }

    fn verdict(self, ui: &mut Ui) {
        ui.vertical(|ui| {
            ui.set_min_height(WORDS);
            text::body(ui, &verdict::describe(self.session, self.review, self.discs));
        });
    }

    fn invitation(self, ui: &mut Ui) {
        if self.discs < self.review.moves.len() {
            text::caption(ui, "Drop a disc to try a move.");
        }
    }

    fn try_again(self, ui: &mut Ui, width: f32) -> Option<Intent> {
        let again = Button::new("Try again from here").icon(icons::ARROW_COUNTER_CLOCKWISE);
        let from = self.session.second_chance(self.review, self.discs);
        again.primary().width(width).clicked(ui).then_some(Intent::TryAgain(from))
    }

    /// Whether the last frame showed another move.
    fn has_stepped(self, ui: &Ui) -> bool {
        motion::has_changed(ui, ui.scope_id().with("discs"), self.discs)
    }

    fn chart(self, ui: &mut Ui, height: f32) -> Option<usize> {
        let Self { session, review, discs, .. } = self;
        let level = |score: Score| {
            let speed = score.get().abs() as f32 / Score::MAX.get() as f32;
            score.get().signum() as f32 * egui::lerp(SLOWEST_WIN..=1.0, speed)
        };
        let values: Vec<_> =
            (0..=review.moves.len()).map(|at| review.score_after(at).map(level)).collect();
        let flagged: Vec<_> =
            (1..).zip(&review.moves).filter_map(|(at, m)| m.mistake.and(Some(at))).collect();
        let wins = |side| format!("{} wins", words::name_of(session.round(), side));
        let chart = LineChart {
            name: "Who was winning",
            values: &values,
            range: Rangef::new(-CHART_REACH, CHART_REACH),
            captions: [&wins(Side::First), &wins(Side::Second)],
            flagged: &flagged,
            current: Some(discs),
        };
        chart.show(ui, height)
    }

    /// The list of mistakes, the plainest first. If it is to `follow` the board, the one that is shown
    /// scrolls into view.
    fn mistakes(self, ui: &mut Ui, follow: bool) -> Option<usize> {
        let Self { session, scene, review, discs, plainest } = self;
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = space::XS;
        let open = review.moves.iter().filter(|reviewed| !reviewed.is_complete()).count();
        let mut found: Vec<_> =
            (1..).zip(&review.moves).filter_map(|(at, m)| Some((at, m, m.mistake?))).collect();
        found.sort_by_key(|&(number, ..)| Some(number) != plainest);
        if open > 0 {
            text::caption(
                ui,
                &format!("Still working out {open} of {} moves…", review.moves.len()),
            );
        } else if found.is_empty() {
            text::soft(ui, "No move was a mistake.");
        }
        for (number, reviewed, mistake) in found {
            let seat = session.position().seat_of(reviewed.board.to_move());
            let label = format!("Move {number} {}", mistake.thrown_away);
            let name = format!("{label} ({})", session.round().name(seat));
            let button = Button::new(&label).named(&name).small().width(ui.available_width());
            let button =
                if number == discs { button.painted(Theme::of(ui).colours.brass) } else { button };
            let shown = ui.push_id(number, |ui| button.clicked(ui));
            let row = shown.response.rect;
            let disc = row.left_center() + egui::vec2(space::L, -size::HAIRLINE);
            scene.paint_disc(ui.painter(), seat, disc, space::XL, 1.0);
            if follow && number == discs {
                shown.response.scroll_to_me(None);
            }
            if shown.inner {
                chosen = Some(number);
            }
        }
        chosen
    }
}

fn watch(ui: &mut Ui, width: f32) -> Option<Intent> {
    let button = Button::new("Best line").named("Watch the best line").icon(icons::PLAY);
    button.width(width).clicked(ui).then_some(Intent::Watch(true))
}
