//! The store's journal, in IndexedDB.

use js_sys::{Array, Uint8Array};
use parlour_store::journal::{Batch, Journal, Outcome};

use crate::page::{self, Later};

#[derive(Debug, Default)]
pub(crate) struct PageJournal(Option<Later<Outcome>>);

impl Journal for PageJournal {
    fn write(&mut self, batch: Batch) {
        self.0 = Some(Later::new(write(batch)));
    }

    fn take_outcome(&mut self) -> Option<Outcome> {
        self.0.as_ref()?.take()
    }

    fn has_news(&self) -> bool {
        page::journal_has_news()
    }
}

/// To a page that has just opened, every entry is another's.
pub(crate) async fn read() -> Outcome {
    write(Batch { entries: Vec::new(), snapshot: None, needs_fsync: false }).await
}

async fn write(Batch { entries, snapshot, needs_fsync }: Batch) -> Outcome {
    let copy = |entry: Vec<u8>| Uint8Array::from(entry.as_slice());
    let entries = entries.into_iter().map(copy).collect();
    match page::write_journal(entries, snapshot.map(copy), needs_fsync).await {
        Ok(all) if all.is_undefined() => Outcome::Written,
        Ok(all) => {
            let entries = Array::from(&all).into_iter();
            Outcome::Overtaken(entries.map(|entry| Uint8Array::new(&entry).to_vec()).collect())
        }
        Err(cause) => Outcome::Failed(cause.as_string().unwrap_or_default()),
    }
}
