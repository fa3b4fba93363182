//! Files that are chosen, dropped or downloaded.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Context, DroppedFileHandle, RawInput};
use js_sys::Uint8Array;
use parlour_play::{File, FileError, StoreError};
use parlour_ui::kit::{ChooserDialog, Chosen, FileHandle, FileRef, FileRequest};
use wasm_bindgen::JsCast as _;
use wasm_bindgen_futures::JsFuture;

use crate::page::{self, Later};

/// A page cannot wait for a file, so each is read before anyone asks, unless it is larger than this.
const LARGEST: u64 = 256 << 20;

thread_local! {
    static LAST_DROPPED: RefCell<Option<FileRef>> = const { RefCell::new(None) };
}

/// A file as it was read, or one to be downloaded.
#[derive(Debug)]
struct PageFile {
    name: String,
    size: u64,
    bytes: Option<Vec<u8>>,
}

impl PageFile {
    async fn read(file: web_sys::File) -> FileRef {
        let (name, size) = (file.name(), file.size() as u64);
        let read =
            if size <= LARGEST { JsFuture::from(file.array_buffer()).await.ok() } else { None };
        Arc::new(Self { name, size, bytes: read.map(|buffer| Uint8Array::new(&buffer).to_vec()) })
    }

    fn named(name: String) -> FileRef {
        Arc::new(Self { name, size: 0, bytes: None })
    }
}

impl FileHandle for PageFile {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(&self, limit: u64) -> Result<File, FileError> {
        let limit = limit.min(LARGEST);
        let cause = match &self.bytes {
            _ if self.size > limit => format!("it is larger than {} MB", limit >> 20),
            Some(bytes) => return Ok(File::new(self.name(), bytes.clone())),
            None => "the browser could not read it".to_owned(),
        };
        Err(FileError { name: self.name(), cause })
    }

    fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        page::download(&self.name, bytes);
        Ok(())
    }

    fn read_backup(&self) -> Result<File, StoreError> {
        Ok(self.read(LARGEST)?)
    }

    /// A download never takes the place of another file unasked.
    fn write_backup(&self, bytes: &[u8]) -> Result<(), StoreError> {
        Ok(self.write(bytes)?)
    }
}

/// The browser's own chooser. Where a download goes is for the browser to ask.
pub(crate) struct Chooser(Later<Chosen>);

impl Chooser {
    pub(crate) fn new(FileRequest { kind, saves, suggested, .. }: FileRequest) -> Self {
        Self(Later::new(async move {
            if saves {
                let ending = kind.endings.first().filter(|_| !kind.matches(&suggested));
                let name = ending.map_or(suggested.clone(), |it| format!("{suggested}.{it}"));
                return Chosen::File(PageFile::named(name));
            }
            let accept: Vec<_> = kind.endings.iter().map(|ending| format!(".{ending}")).collect();
            match page::choose_file(&accept.join(",")).await.dyn_into() {
                Ok(file) => Chosen::File(PageFile::read(file).await),
                Err(_) => Chosen::Cancelled,
            }
        }))
    }
}

impl ChooserDialog for Chooser {
    fn show(&mut self, _: &Context) -> Option<Chosen> {
        self.0.take()
    }
}

/// Keeps a dropped file from the views until it has been read.
#[derive(Default)]
pub(crate) struct Drops(Option<(DroppedFileHandle, Later<FileRef>)>);

impl Drops {
    pub(crate) fn hold_back(&mut self, input: &mut RawInput) {
        if let Some(dropped) = input.dropped_files.drain(..).next()
            && let Some(file) = dropped.web_file().cloned()
        {
            self.0 = Some((dropped, Later::new(PageFile::read(file))));
        }
        if let Some(file) = self.0.as_ref().and_then(|(_, reading)| reading.take()) {
            LAST_DROPPED.set(Some(file));
            input.dropped_files.extend(self.0.take().map(|(dropped, _)| dropped));
        }
    }
}

pub(crate) fn last_dropped() -> FileRef {
    LAST_DROPPED.with_borrow(Clone::clone).expect("a drop is held back until it has been read")
}
