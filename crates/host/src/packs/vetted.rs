//! Remembering what each kept pack came to, so that it is vetted once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_games::GameKind;
use parlour_store::KeptPack;

use super::{Document, Pack};
use crate::{Host, Job, pack_table};

/// A pack with more stored text than this takes longer than a frame to vet.
const LONG_BYTES: usize = 64 * 1024;

type Key = (GameKind, String);

/// Each pack beside the stored text that it came from. The text is compared at each use, because
/// another copy of the program may have changed it. A clone shares them.
#[derive(Clone, Debug, Default)]
pub(crate) struct VettedPacks(Arc<Mutex<HashMap<Key, Remembered>>>);

#[derive(Debug)]
struct Remembered {
    entries: String,
    /// None where the text cannot be read.
    pack: Option<Pack>,
}

impl VettedPacks {
    fn all(&self) -> MutexGuard<'_, HashMap<Key, Remembered>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn remember(&self, kept: KeptPack, pack: Option<Pack>) {
        let KeptPack { game, name, entries } = kept;
        self.all().insert((game, pack_table(&name)), Remembered { entries, pack });
    }

    pub(super) fn forget(&self, game: GameKind, name: &str) {
        self.all().remove(&(game, pack_table(name)));
    }

    fn recall(&self, kept: &KeptPack) -> Option<Option<Pack>> {
        let all = self.all();
        let known = all.get(&(kept.game, pack_table(&kept.name)))?;
        (known.entries == kept.entries).then(|| known.pack.clone())
    }

    /// What `kept` comes to, which is worked out now unless it is remembered.
    pub(super) fn of(&self, kept: KeptPack) -> Option<Pack> {
        let name = kept.name.clone();
        let pack = self.recall(&kept).unwrap_or_else(|| {
            let document = Document::from_export("pack", &kept.entries).ok();
            let pack = document.and_then(|it| Pack::vet(kept.game, &it).ok()).map(|it| it.pack);
            self.remember(kept, pack.clone());
            pack
        });
        Some(Pack { name, ..pack? })
    }
}

impl Host {
    /// Starts to vet a game's long packs on another thread, unless none is in need of it. Once
    /// that has ended, [`pack`](Self::pack) has any of them at once.
    pub fn vet_long_packs(&self, game: GameKind) -> Option<Job<()>> {
        let vetted = self.vetted_packs.clone();
        let is_due =
            |kept: &KeptPack| kept.entries.len() > LONG_BYTES && vetted.recall(kept).is_none();
        let due: Vec<_> = self.kept_packs(game).filter(is_due).collect();
        (!due.is_empty()).then(|| {
            Job::start(move |_| {
                due.into_iter().for_each(|kept| drop(vetted.of(kept)));
                Some(())
            })
        })
    }
}
