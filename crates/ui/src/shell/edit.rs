//! Changes to who plays, and to what is stored of them.

use parlour_games::{Player, PlayerName};
use parlour_play::Restored;

use crate::context::Services;
use crate::kit::FileRef;

pub(super) enum Edit {
    Choose(PlayerName),
    Rename(Player, PlayerName),
    Remove(Player),
    Restore(FileRef),
    /// Restores the backup that a notice of damage has offered.
    RestoreOffered,
}

impl Edit {
    /// Makes the change, and returns what to say of it if it went well.
    pub(super) fn apply(self, services: &mut Services) -> Option<String> {
        let host = &mut services.host;
        let restored = match self {
            Self::Choose(name) => {
                let player = host.player_named(name);
                host.choose_player(&player);
                return Some(format!("{} is playing.", player.name));
            }
            Self::Remove(player) => {
                host.remove_player(player.id);
                return Some(format!("{} has been removed.", player.name));
            }
            Self::Rename(player, name) => {
                // With nobody chosen the current player is known only by the name Guest.
                if player.name == services.player {
                    host.choose_player(&player);
                }
                let renamed = host.rename_player(player.id, name.as_str());
                renamed.map_err(|cause| services.tell("The name was not changed", cause)).ok()?;
                return Some(format!("{} is now {name}.", player.name));
            }
            Self::Restore(file) => file
                .read_backup()
                .and_then(|file| host.storage_mut().restore(&file.name, &file.bytes)),
            Self::RestoreOffered => host.storage_mut().restore_offered(),
        };
        let restored =
            restored.map_err(|cause| services.tell("Nothing was restored", cause)).ok()?;
        services.host.recall_player();
        Some(match restored == Restored::default() {
            true => "Restored. The backup had no new players, rounds or word lists.".to_owned(),
            false => format!("Restored. {restored}"),
        })
    }
}
