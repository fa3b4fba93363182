//! Finding one player by their id.

use parlour_games::{Player, PlayerId};

use crate::Database;
use crate::db::players;

impl Database {
    /// The player who has `id`.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        self.read(|db| players::with_id(db, id))
    }
}
