//! A page's storage, time, entropy and data.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, Zoned};
use parlour_coach::connect_four::book::Book;
use parlour_formats::text::Region;
use parlour_play::dictionary::Definitions;
use parlour_play::{Clock, Data, Entropy, Host, Platform, StoreError};
use parlour_store::journal::JournalStore;

use crate::journal::{self, PageJournal};
use crate::page;
use crate::workers::WebWorkers;

/// Only data from a newer version is refused.
pub(crate) async fn open_host() -> Result<Host, StoreError> {
    let storage = JournalStore::open(Box::<PageJournal>::default(), journal::read().await)?;
    Ok(Host::new(Platform {
        storage: Box::new(storage),
        clock: Arc::new(Page),
        entropy: Box::new(Page),
        data: Arc::new(Page),
        workers: Arc::new(WebWorkers),
        region: page::languages().iter().find_map(|tag| Region::of_locale(tag)),
    }))
}

#[derive(Debug)]
struct Page;

impl Clock for Page {
    fn monotonic(&self) -> Duration {
        Duration::from_secs_f64(page::now() / 1000.0)
    }

    fn now(&self) -> Zoned {
        local(Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default())
    }

    fn date_at(&self, moment: Timestamp) -> Date {
        local(moment).date()
    }
}

/// The browser knows the time zones, so no table of them is downloaded.
fn local(moment: Timestamp) -> Zoned {
    let behind = js_sys::Date::new(&(moment.as_millisecond() as f64).into()).get_timezone_offset();
    let offset = Offset::from_seconds(-60 * behind as i32).unwrap_or(Offset::UTC);
    moment.to_zoned(offset.to_time_zone())
}

impl Entropy for Page {
    fn random(&self) -> u128 {
        let mut bytes = [0; _];
        getrandom::fill(&mut bytes).expect("the browser has random numbers");
        u128::from_le_bytes(bytes)
    }
}

impl Data for Page {
    fn definitions(&self) -> &Definitions {
        static FETCHED: Definitions = Definitions::new(|letter| {
            page::data_file(&format!("definitions-{letter}")).map(|bytes| &*bytes.leak())
        });
        &FETCHED
    }

    /// Only the workers search.
    fn opening_book(&self) -> Option<Book<'static>> {
        None
    }
}
