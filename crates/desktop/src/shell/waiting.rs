//! What stands in for a game while its long packs are got ready.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Ui;
use parlour_host::Job;

use super::context::Request;
use super::{Cx, Listing, Screen};
use crate::kit::{self, Backdrop, icons, layout};
use crate::theme::size;

const POLL: Duration = Duration::from_millis(30);
const HEADLINE: &str = "Getting your words ready…";

struct Waiting {
    vetting: Job<()>,
    /// A file that the game is to open.
    file: Option<PathBuf>,
}

/// The game's screen, or one that gives way to it once no pack would hold up a frame.
pub(super) fn open(listing: &Listing, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let Some(vetting) = cx.host.vet_long_packs(listing.kind) else { return (listing.open)(cx) };
    cx.announce(HEADLINE);
    Box::new(Waiting { vetting, file: None })
}

impl Screen for Waiting {
    fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        cx.top_bar(ui);
        let room = Backdrop::Paper.fill(ui);
        layout::at(ui, room, |ui| {
            layout::page(ui, "waiting", size::DIALOG, |ui| {
                kit::empty_state(ui, icons::HOURGLASS, HEADLINE, "A long list takes a moment.");
            });
        });
    }

    fn logic(&mut self, cx: &mut Cx<'_>) {
        if self.vetting.poll().is_pending() {
            cx.egui.request_repaint_after(POLL);
        } else {
            cx.request = Some(Request::Reopen(self.file.take()));
        }
    }

    fn open_file(&mut self, _: &mut Cx<'_>, path: &Path) {
        self.file = Some(path.to_owned());
    }
}
