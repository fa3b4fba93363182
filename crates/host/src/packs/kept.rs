//! Packs that are kept by name.

use parlour_games::GameKind;
use parlour_store::{Change, KeptPack};

use super::script::undrawable;
use super::{Pack, size};
use crate::{Host, pack_table};

/// The most characters in a pack's name.
pub const NAME_CHARS: usize = 40;

/// Why a pack cannot have a name, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// There is nothing in it.
    #[error("Give the pack a name.")]
    Empty,
    /// It has more than [`NAME_CHARS`] characters.
    #[error("A pack's name can have {NAME_CHARS} characters at most.")]
    TooLong,
    /// It holds a character that the window's type lacks.
    #[error("The name holds a character that cannot be drawn (U+{:04X}).", u32::from(*.0))]
    Undrawable(char),
    /// Another of the game's packs has it.
    #[error("There is already a pack called {0}.")]
    Taken(String),
}

/// A kept pack, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// What it is called.
    pub name: String,
    /// How much it holds: "12 words".
    pub size: String,
}

impl Host {
    /// A game's own packs, in order.
    pub fn packs(&self, game: GameKind) -> Vec<Listed> {
        let listed = |KeptPack { name, entries, .. }| {
            let under_header = entries.lines().skip(1).count();
            Listed { name, size: size(game, under_header) }
        };
        self.kept_packs(game).map(listed).collect()
    }

    pub(super) fn kept_packs(&self, game: GameKind) -> impl Iterator<Item = KeptPack> {
        self.pack_names(game).into_iter().filter_map(move |name| self.store.pack(game, &name))
    }

    /// A name like `wanted` that a new pack can have.
    pub fn free_pack_name(&self, game: GameKind, wanted: &str) -> String {
        const ROOM_FOR_NUMBER: usize = 6;
        let drawn = wanted.chars().filter(|c| undrawable(c.encode_utf8(&mut [0; 4])).is_none());
        let stem: String = drawn.take(NAME_CHARS - ROOM_FOR_NUMBER).collect();
        let numbered = (2..1000).map(|number| format!("{stem} ({number})"));
        let mut names = std::iter::once(stem.clone()).chain(numbered);
        names.find_map(|name| self.check_pack_name(game, &name, None).ok()).unwrap_or(stem)
    }

    /// Keeps `pack` under a typed name, which it returns tidied. It replaces only the pack that is
    /// called `old`, of which it is a new version, and takes over its scores.
    pub fn keep_pack_as(
        &mut self,
        pack: &Pack,
        typed: &str,
        old: Option<&str>,
    ) -> Result<String, NameError> {
        let (game, name) = (pack.game, self.check_pack_name(pack.game, typed, old)?);
        let kept = KeptPack { game, name: name.clone(), entries: pack.to_csv() };
        self.vetted_packs.forget(game, old.unwrap_or(&name));
        self.vetted_packs.remember(kept.clone(), Some(pack.clone()));
        self.keep(match old {
            Some(old) => Change::ReplacePack { old: old.to_owned(), pack: kept },
            None => Change::KeepPack(kept),
        });
        Ok(name)
    }

    /// The names of a game's own packs, in order.
    pub fn pack_names(&self, game: GameKind) -> Vec<String> {
        self.store.pack_names(game)
    }

    /// One of a game's own packs, whatever the letter case of `name`.
    pub fn pack(&self, game: GameKind, name: &str) -> Option<Pack> {
        self.vetted_packs.of(self.store.pack(game, name)?)
    }

    /// Tidies a typed name for a new pack, or for the one that is now called `own`.
    fn check_pack_name(
        &self,
        game: GameKind,
        typed: &str,
        own: Option<&str>,
    ) -> Result<String, NameError> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_same = |other: &str| pack_table(other) == pack_table(&name);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > NAME_CHARS {
            Err(NameError::TooLong)
        } else if let Some(c) = undrawable(&name) {
            Err(NameError::Undrawable(c))
        } else if own.is_some_and(is_same) {
            Ok(name)
        } else {
            let taken = self.pack_names(game).into_iter().find(|other| is_same(other));
            taken.map(NameError::Taken).map_or(Ok(name), Err)
        }
    }

    /// Keeps `pack`, in place of any of its game's with the same name.
    #[cfg(test)]
    pub(super) fn keep_pack(&mut self, pack: &Pack) {
        let (game, name) = (pack.game, pack.name.clone());
        self.keep(Change::KeepPack(KeptPack { game, name, entries: pack.to_csv() }));
    }

    /// Deletes a pack. Its scores stay, and are there again for a new pack of that name.
    pub fn remove_pack(&mut self, game: GameKind, name: &str) {
        self.vetted_packs.forget(game, name);
        self.keep(Change::RemovePack { game, name: name.to_owned() });
    }
}
