//! Where the player is, for a platform that gives each game an address.

use egui::Context;
use parlour_games::GameKind;

use super::{Place, Shell, listing_of};

impl Shell {
    /// The game on the screen, unless that is the home screen.
    pub fn game(&self) -> Option<GameKind> {
        self.listing().map(|listing| listing.kind)
    }

    /// Goes to a game, or with `None` home. If that would lose a list that is being typed, it asks
    /// instead.
    pub fn go_to(&mut self, ctx: &Context, game: Option<GameKind>) {
        match self.typed_list() {
            _ if game == self.game() => {}
            Some(_) => self.ask_to_quit(ctx),
            None => {
                self.overlay = None;
                self.go(ctx, game.and_then(listing_of));
            }
        }
    }

    /// Whether closing now would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.services.host.storage().has_unsaved() || self.typed_list().is_some()
    }

    pub(super) fn typed_list(&self) -> Option<String> {
        match &self.place {
            Place::Home(_, lists) => lists.typed_text(),
            Place::Game(_, screen) => screen.unsaved(),
        }
    }
}
