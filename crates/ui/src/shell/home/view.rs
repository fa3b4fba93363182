//! The cards, laid out.

use egui::{Context, Rect, Ui, Vec2, vec2};
use parlour_play::Host;
use parlour_play::wordle::Today;

use super::card::Card;
use crate::frame::Listing;
use crate::kit::{Backdrop, Shape, access, focus, motion, typed_keys};
use crate::theme::space;

const CARDS_A_ROW: usize = 3;
/// The most room that the cards take together.
const LARGEST: Vec2 = vec2(1240.0, 760.0);

pub(in crate::shell) struct Home {
    pub(super) cards: Vec<Card>,
    /// The card that the keyboard starts from.
    pub(super) start: usize,
}

impl Home {
    pub(in crate::shell) fn coming_from(self, game: Option<&Listing>) -> Self {
        let is_it = |card: &Card| game.is_some_and(|game| game.kind == card.listing.kind);
        Self { start: self.cards.iter().position(is_it).unwrap_or(0), ..self }
    }

    /// Reads the cards again if the time has changed what they say of today's word.
    pub(in crate::shell) fn follow_clock(&mut self, ctx: &Context, host: &Host) {
        let Some(today) = self.cards.iter().find_map(|card| card.standing.today) else { return };
        if today.is_stale(host) {
            self.cards = super::read(host).cards;
            ctx.request_repaint();
        } else if today.is_done() {
            motion::tick_after(ctx, Today::of(host, None).changes_in());
        }
    }

    /// Returns the game that was picked.
    pub(in crate::shell) fn show(&self, ui: &mut Ui) -> Option<&'static Listing> {
        let room = ui.available_rect_before_wrap();
        let places = places(room, Shape::of(ui), self.cards.len());
        let covered: Vec<Rect> = places.iter().copied().map(Card::covered).collect();
        Backdrop::Paper.paint_around(ui.painter(), room, &covered);
        let responses: Vec<_> =
            self.cards.iter().zip(places).map(|(card, place)| card.show(ui, place)).collect();
        // No card wears the ring until the keyboard is used.
        let is_idle = focus::is_free(ui) && focus::is_uncovered(ui);
        let wakes = is_idle && (focus::take_arrows(ui) != (0, 0) || access::is_listening(ui));
        if let Some(start) = responses.get(self.start).filter(|_| wakes) {
            start.request_focus();
        }
        let typed = if focus::is_uncovered(ui) { typed_keys(ui) } else { Vec::new() };
        let digit = |index: usize| typed.iter().any(|c| c.to_digit(10) == Some(index as u32 + 1));
        let picked = (0..responses.len()).find(|&index| responses[index].clicked() || digit(index));
        picked.map(|index| self.cards[index].listing)
    }
}

/// Where each of `count` cards goes: in rows, or on an upright phone in one column.
fn places(room: Rect, shape: Shape, count: usize) -> Vec<Rect> {
    let gap = match shape {
        Shape::Wide if room.width() > LARGEST.x => space::XL,
        Shape::Wide => space::L,
        Shape::Upright | Shape::Sideways => space::S,
    };
    let each = if shape == Shape::Upright { 1 } else { CARDS_A_ROW };
    let table = room.shrink(shape.margin());
    let table = Rect::from_center_size(table.center(), table.size().min(LARGEST)).expand(gap / 2.0);
    let height = table.height() / count.div_ceil(each) as f32;
    let place = |index: usize| {
        let (down, across) = (index / each, index % each);
        let pitch = vec2(table.width() / each.min(count - down * each) as f32, height);
        let corner = table.min + pitch * vec2(across as f32, down as f32);
        Rect::from_min_size(corner, pitch).shrink(gap / 2.0)
    };
    (0..count).map(place).collect()
}
