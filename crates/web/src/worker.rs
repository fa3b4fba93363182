//! What runs in a Web Worker, for `page/worker.js`.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use parlour_coach::connect_four::book::Book;
use parlour_play::dictionary::Definitions;
use parlour_play::{Data, SearchServer};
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
pub fn answer(name: &str, request: &str) -> Result<(), JsError> {
    Ok(SERVER.with_borrow_mut(|server| server.answer(name, request, &WorkerData, post_message))?)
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
