//! The searches, for a browser's Web Worker. They are a module of their own, so that the page can
//! start without them. `crates/web/site/worker.js` calls it.
#![cfg(target_arch = "wasm32")]

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use parlour_coach::connect_four::book::Book;
use parlour_play::dictionary::Definitions;
use parlour_play::{Data, Replies, SearchServer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(reply: String);
}

thread_local! {
    static SERVER: RefCell<SearchServer> = RefCell::default();
    static BOOK: Cell<Option<Book<'static>>> = const { Cell::new(None) };
}

/// Takes as much of the opening book as has come.
#[wasm_bindgen(js_name = setBook)]
pub fn set_book(bytes: Vec<u8>) {
    BOOK.set(Book::read(bytes.leak()));
}

/// Runs a search to its end, and posts each reply to the page.
#[wasm_bindgen]
pub fn answer(name: &str, request: &str) {
    let replies = Replies::to(post_message);
    SERVER.with_borrow_mut(|server| server.answer(name, request, &WorkerData, replies));
}

#[derive(Debug)]
struct WorkerData;

impl Data for WorkerData {
    /// No search reads them.
    fn definitions(&self) -> &Definitions {
        static NONE: LazyLock<Definitions> = LazyLock::new(Definitions::default);
        &NONE
    }

    fn opening_book(&self) -> Option<Book<'static>> {
        BOOK.get()
    }
}
