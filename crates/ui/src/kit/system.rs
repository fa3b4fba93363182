//! What differs from one platform to another: files, the browser and background work.

use std::fmt::Debug;
use std::sync::Arc;

use egui::{ColorImage, Context, DroppedFile, Id, Key, KeyboardShortcut, Modifiers};
use parlour_play::{Background, File, FileError, StoreError, Task};

/// A platform's side of the window.
pub trait System: Debug + Send + Sync {
    /// Starts to ask the player for a file.
    fn choose_file(&self, request: FileRequest) -> Box<dyn ChooserDialog>;

    /// A file that was dropped on the window.
    fn dropped(&self, file: &dyn DroppedFile) -> FileRef;

    /// Shows a web page, and says whether a browser took it. That can take seconds.
    fn open_page(&self, address: &str) -> bool;

    /// Starts to draw an SVG picture, stretched to `size` pixels, without holding up a frame.
    fn rasterise(
        &self,
        ctx: &Context,
        source: &'static str,
        size: [u16; 2],
    ) -> Task<Option<ColorImage>> {
        background(ctx).start(move || super::svg::rasterise(source, size))
    }

    /// Whether the window can close itself. If not, Quit goes home.
    fn can_quit(&self) -> bool {
        true
    }

    /// Whether it keeps Ctrl with this key for itself.
    fn keeps_shortcut(&self, _: Key) -> bool {
        false
    }

    /// What players should know about where their data is kept.
    fn storage_note(&self) -> Option<&'static str> {
        None
    }

    /// Whether it has a voice. This is asked in every frame of a run through a list.
    fn can_speak(&self) -> bool {
        false
    }

    /// Starts to say `text`, in the language with this code, such as `es`, if it has a voice for it.
    fn speak(&self, _text: &str, _language: Option<&str>) {}

    /// The address of the browser version, if this is it. Links then need no setting.
    fn site(&self) -> Option<String> {
        None
    }
}

/// A file that the player has pointed to, to read or to write.
pub trait FileHandle: Debug + Send + Sync {
    /// Its name, with no folder.
    fn name(&self) -> String;

    /// Reads it, unless it has more than `limit` bytes.
    fn read(&self, limit: u64) -> Result<File, FileError>;

    /// Writes it whole, or leaves it as it was.
    fn write(&self, bytes: &[u8]) -> Result<(), FileError>;

    /// Reads it as a backup or a database.
    fn read_backup(&self) -> Result<File, StoreError>;

    /// Writes a backup to it, unless that would lose what only it holds.
    fn write_backup(&self, bytes: &[u8]) -> Result<(), StoreError>;
}

/// A shared [`FileHandle`].
pub type FileRef = Arc<dyn FileHandle>;

/// The files that a chooser lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    /// What to call them, such as "Saved games (.sav)".
    pub name: &'static str,
    /// Their endings, without the dot. Saving adds the first where the player gives none of them.
    pub endings: &'static [&'static str],
}

impl FileKind {
    /// Whether `name` has one of the endings, in any letter case.
    pub fn matches(&self, name: &str) -> bool {
        let file = File::new(name, []);
        self.endings.iter().any(|ending| file.has_ending(ending))
    }
}

/// What a file is wanted for.
#[derive(Clone, Debug)]
pub struct FileRequest {
    /// The chooser's title.
    pub title: String,
    /// The files to list.
    pub kind: FileKind,
    /// Whether it is to be written.
    pub saves: bool,
    /// The name to offer.
    pub suggested: String,
}

/// How a chooser was left.
#[derive(Clone, Debug)]
pub enum Chosen {
    /// With this file. If it is to be saved and exists, the player has agreed to replace it.
    File(FileRef),
    /// With none.
    Cancelled,
}

/// A platform's own file chooser.
pub trait ChooserDialog {
    /// Draws it, and answers once the player has.
    fn show(&mut self, ctx: &Context) -> Option<Chosen>;
}

/// A modal file chooser. Keep it and show it each frame until it answers; show no dialog with it.
pub struct FileChooser {
    request: FileRequest,
    /// None until it is first shown.
    dialog: Option<Box<dyn ChooserDialog>>,
}

impl FileChooser {
    /// Asks for an existing file of `kind`. No others are listed.
    pub fn open(title: &str, kind: FileKind) -> Self {
        let request = FileRequest { title: title.into(), kind, saves: false, suggested: "".into() };
        Self { request, dialog: None }
    }

    /// Asks where to save a file of `kind`, suggesting `name`.
    pub fn save(title: &str, kind: FileKind, name: &str) -> Self {
        let request =
            FileRequest { title: title.into(), kind, saves: true, suggested: name.into() };
        Self { request, dialog: None }
    }

    /// Draws it, and answers once the player has.
    pub fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        self.dialog.get_or_insert_with(|| system(ctx).choose_file(self.request.clone())).show(ctx)
    }
}

/// Lets every view in `ctx` reach `system` and `background`.
pub fn install(ctx: &Context, system: Arc<dyn System>, background: Background) {
    ctx.data_mut(|data| {
        data.insert_temp(Id::NULL, system);
        data.insert_temp(Id::NULL, background);
    });
}

/// The platform.
pub fn system(ctx: &Context) -> Arc<dyn System> {
    ctx.data(|data| data.get_temp(Id::NULL)).expect("the shell installs the system")
}

/// A shortcut as it is pressed here: with Alt, where the platform keeps it with Ctrl.
pub fn as_pressed(ctx: &Context, keys: KeyboardShortcut) -> KeyboardShortcut {
    // The window that says why Parlour cannot start has no system.
    let system = || ctx.data(|data| data.get_temp::<Arc<dyn System>>(Id::NULL));
    let is_kept =
        keys.modifiers.command && system().is_some_and(|it| it.keeps_shortcut(keys.logical_key));
    if is_kept { KeyboardShortcut::new(Modifiers::ALT, keys.logical_key) } else { keys }
}

/// For work that a frame must not wait for. A frame is drawn when it has answered.
pub fn background(ctx: &Context) -> Background {
    ctx.data(|data| data.get_temp(Id::NULL)).expect("the shell installs the background")
}

/// The file that has just been dropped on the window, if one has.
pub fn dropped_file(ctx: &Context) -> Option<FileRef> {
    let file = ctx.input(|input| input.raw.dropped_files.first().cloned())?;
    Some(system(ctx).dropped(&*file))
}
