//! What the page's scripts do for the game. `page/main.js` gathers these functions.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Gives the whole journal if another tab has written to it.
    #[wasm_bindgen(catch, js_name = writeJournal)]
    pub(crate) async fn write_journal(
        entries: Vec<Uint8Array>,
        snapshot: Option<Uint8Array>,
        is_strict: bool,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = journalHasNews)]
    pub(crate) fn journal_has_news() -> bool;
    #[wasm_bindgen(js_name = isStorageLasting)]
    pub(crate) fn is_storage_lasting() -> bool;

    /// A data file, once it has come. Asking starts to fetch it.
    #[wasm_bindgen(js_name = dataFile)]
    pub(crate) fn data_file(name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = startSearch)]
    pub(crate) fn start_search(name: &str, request: &str) -> u32;
    #[wasm_bindgen(js_name = stopSearch)]
    pub(crate) fn stop_search(id: u32);
    /// Resolves once the page has had a chance to draw.
    #[wasm_bindgen(js_name = nextTask)]
    pub(crate) async fn next_task();

    /// Gives a `File`, or nothing if the chooser is cancelled.
    #[wasm_bindgen(js_name = chooseFile)]
    pub(crate) async fn choose_file(accept: &str) -> JsValue;
    pub(crate) fn download(name: &str, bytes: &[u8]);
    pub(crate) fn copy(text: &str);
    #[wasm_bindgen(js_name = openPage)]
    pub(crate) fn open_page(address: &str);

    /// Gives the pixels of an SVG picture.
    #[wasm_bindgen(catch)]
    pub(crate) async fn rasterise(
        source: &str,
        width: u16,
        height: u16,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = playEffect)]
    pub(crate) fn play_effect(samples: &[f32]);
    #[wasm_bindgen(js_name = startMusic)]
    pub(crate) fn start_music();

    #[wasm_bindgen(js_name = canSpeak)]
    pub(crate) fn can_speak() -> bool;
    pub(crate) fn speak(text: &str, language: Option<&str>);

    #[wasm_bindgen(js_name = updateMirror)]
    pub(crate) fn update_mirror(update: &str);
    #[wasm_bindgen(js_name = takeActions)]
    pub(crate) fn take_actions() -> Vec<String>;

    /// The address, if it has changed since it was last taken or shown.
    #[wasm_bindgen(js_name = takeAddress)]
    pub(crate) fn take_address() -> Option<String>;
    pub(crate) fn site() -> String;
    #[wasm_bindgen(js_name = showPlace)]
    pub(crate) fn show_place(key: &str, title: &str, has_dialog: bool);
    /// Whether Back has been pressed on a dialog.
    #[wasm_bindgen(js_name = takeDismissal)]
    pub(crate) fn take_dismissal() -> bool;
    #[wasm_bindgen(js_name = frameShown)]
    pub(crate) fn frame_shown(has_unsaved: bool, is_dark: bool);
    pub(crate) fn languages() -> Vec<String>;
    pub(crate) fn now() -> f64;
}

thread_local! {
    static CONTEXT: OnceCell<egui::Context> = const { OnceCell::new() };
}

pub(crate) fn set_context(ctx: &egui::Context) {
    CONTEXT.with(|context| drop(context.set(ctx.clone())));
}

/// Asks for a frame, because something has arrived.
#[wasm_bindgen]
pub fn wake() {
    CONTEXT.with(|context| context.get().map(egui::Context::request_repaint));
}

/// A value that the browser will give later. A frame is drawn when it has.
#[derive(Debug)]
pub(crate) struct Later<T>(Rc<RefCell<Option<T>>>);

impl<T: 'static> Later<T> {
    pub(crate) fn new(value: impl Future<Output = T> + 'static) -> Self {
        let slot = Rc::new(RefCell::new(None));
        let later = Self(slot.clone());
        wasm_bindgen_futures::spawn_local(async move {
            slot.replace(Some(value.await));
            wake();
        });
        later
    }

    pub(crate) fn take(&self) -> Option<T> {
        self.0.take()
    }
}
