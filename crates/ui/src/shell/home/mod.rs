//! The home screen: a card for each game.

mod card;
mod daily;
mod standing;
mod view;

use parlour_play::Host;

use self::card::Card;
pub(super) use self::standing::best;
pub(super) use self::view::Home;
use crate::games::GAMES;

/// The home screen, as it stands for the current player.
pub(super) fn read(host: &Host) -> Home {
    let player = host.known_player().map(|player| player.id);
    let card = |&listing| Card { listing, standing: standing::Standing::of(host, listing, player) };
    Home { cards: GAMES.iter().map(card).collect(), start: 0 }
}
