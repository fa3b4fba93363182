//! What the views ask of a browser.

use egui::{ColorImage, Context, DroppedFile, Key};
use js_sys::Uint8Array;
use parlour_play::Task;
use parlour_ui::kit::{ChooserDialog, FileRef, FileRequest, System, background};

use crate::files::{self, Chooser};
use crate::page;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Browser;

impl System for Browser {
    fn choose_file(&self, request: FileRequest) -> Box<dyn ChooserDialog> {
        Box::new(Chooser::new(request))
    }

    fn dropped(&self, _: &dyn DroppedFile) -> FileRef {
        files::last_dropped()
    }

    fn open_page(&self, address: &str) -> bool {
        page::open_page(address);
        true
    }

    fn rasterise(
        &self,
        ctx: &Context,
        source: &'static str,
        size: [u16; 2],
    ) -> Task<Option<ColorImage>> {
        let (task, replies) = background(ctx).channel();
        wasm_bindgen_futures::spawn_local(async move {
            let pixels = page::rasterise(source, size[0], size[1]).await.ok();
            let pixels = pixels.map(|pixels| Uint8Array::new(&pixels).to_vec());
            replies.send(
                pixels.map(|it| ColorImage::from_rgba_unmultiplied(size.map(usize::from), &it)),
            );
        });
        task
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn keeps_shortcut(&self, key: Key) -> bool {
        matches!(key, Key::N | Key::Q | Key::T | Key::W)
    }

    fn can_speak(&self) -> bool {
        page::can_speak()
    }

    fn speak(&self, text: &str, language: Option<&str>) {
        page::speak(text, language);
    }

    fn site(&self) -> Option<String> {
        Some(page::site())
    }

    fn storage_note(&self) -> Option<&'static str> {
        Some(match page::is_storage_lasting() {
            true => "Your games are kept in this browser, until someone clears its data.",
            false => {
                "Your games are kept in this browser, but it has not promised to keep them. It may \
                 clear them when it needs room, or if you stay away for a week. Back them up."
            }
        })
    }
}
