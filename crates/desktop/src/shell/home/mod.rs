//! The home screen: a card for each game.

mod card;
mod standing;

use egui::{Rect, Ui, Vec2, vec2};
use parlour_games::PlayerName;
use parlour_host::Host;

use self::card::Card;
use self::standing::Standing;
use super::{Cx, Listing};
use crate::games::GAMES;
use crate::kit::{Backdrop, access, focus};
use crate::theme::space;

const CARDS_A_ROW: usize = 3;
/// The most room that the cards take together.
const LARGEST: Vec2 = vec2(1240.0, 760.0);

pub(super) struct Home {
    cards: Vec<Card>,
    /// The card that the keyboard starts from.
    start: usize,
}

impl Home {
    pub(super) fn new(host: &Host) -> Self {
        let guest = || host.players().into_iter().find(|player| player.name == PlayerName::guest());
        let player = host.chosen_player().or_else(guest).map(|player| player.id);
        let card = |&listing| Card { listing, standing: Standing::of(host, listing, player) };
        let mut cards: Vec<Card> = GAMES.iter().map(card).collect();
        cards.sort_by_key(|card| card.listing.kind);
        Self { cards, start: 0 }
    }

    pub(super) fn coming_from(self, game: Option<&Listing>) -> Self {
        let is_it = |card: &Card| game.is_some_and(|game| game.kind == card.listing.kind);
        Self { start: self.cards.iter().position(is_it).unwrap_or(0), ..self }
    }

    /// Returns the game that was picked.
    pub(super) fn ui(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<&'static Listing> {
        cx.top_bar(ui);
        let room = ui.available_rect_before_wrap();
        let gap = if room.width() > LARGEST.x { space::XL } else { space::L };
        let table = room.shrink(space::XL);
        let table = Rect::from_center_size(table.center(), table.size().min(LARGEST));
        let table = table.expand(gap / 2.0);
        let rows = self.cards.chunks(CARDS_A_ROW);
        let height = table.height() / rows.len().max(2) as f32;

        let mut places = Vec::new();
        for (down, row) in rows.enumerate() {
            let pitch = vec2(table.width() / row.len().max(2) as f32, height);
            for across in 0..row.len() {
                let corner = table.min + pitch * vec2(across as f32, down as f32);
                places.push(Rect::from_min_size(corner, pitch).shrink(gap / 2.0));
            }
        }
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
        let digit = |index: usize| {
            let key = egui::Key::from_name(&(index + 1).to_string());
            key.is_some_and(|key| focus::shortcut(ui, egui::Modifiers::NONE, key))
        };
        let picked = (0..responses.len()).find(|&index| responses[index].clicked() || digit(index));
        picked.map(|index| self.cards[index].listing)
    }
}
