//! What the views ask of a desktop.

use std::sync::Arc;

use egui::DroppedFile;
use parlour_ui::kit::{ChooserDialog, FileRef, FileRequest, System};

use crate::file_chooser::FolderChooser;
use crate::files::DiskFile;
use crate::voice;

/// A desktop's files, browser and voice.
#[derive(Clone, Copy, Debug)]
pub struct Desktop;

impl System for Desktop {
    fn choose_file(&self, request: FileRequest) -> Box<dyn ChooserDialog> {
        #[cfg(any(windows, target_os = "macos"))]
        if let Some(chooser) = crate::file_chooser::native::NativeChooser::new(&request) {
            return Box::new(chooser);
        }
        Box::new(FolderChooser::new(request))
    }

    fn dropped(&self, file: &dyn DroppedFile) -> FileRef {
        Arc::new(DiskFile(file.path().to_owned()))
    }

    fn open_page(&self, address: &str) -> bool {
        webbrowser::open(address).is_ok()
    }

    fn can_speak(&self) -> bool {
        voice::can_speak()
    }

    fn speak(&self, text: &str, language: Option<&str>) {
        voice::speak(text, language);
    }
}
