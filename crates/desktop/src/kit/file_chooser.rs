//! Choosing a file to open or save.

use std::path::{Path, PathBuf};

use egui::{Align2, Context, Id, Key, LayerId, Modifiers, Order, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogConfig, FileDialogLabels, Filter};

use super::{Answer, Dialog, focus, icons};
use crate::theme::Theme;

/// It fits the smallest window.
const SIZE: Vec2 = vec2(720.0, 440.0);

/// The files that a chooser lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    /// What to call them, such as "Saved games (.sav)".
    pub name: &'static str,
    /// Their endings, without the dot. Saving adds the first where the player gives none of them.
    pub endings: &'static [&'static str],
}

impl FileKind {
    /// Whether `path` has one of the endings, in any letter case.
    pub fn matches(&self, path: &Path) -> bool {
        let is_ours = |ending| {
            self.endings.iter().any(|ours| std::ffi::OsStr::eq_ignore_ascii_case(ending, ours))
        };
        path.extension().is_some_and(is_ours)
    }

    fn completed(&self, path: &Path) -> PathBuf {
        match self.endings.first() {
            Some(ending) if !self.matches(path) => path.with_added_extension(ending),
            _ => path.to_owned(),
        }
    }
}

/// How a chooser was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chosen {
    /// With this file. If it is to be saved and exists, the player has agreed to replace it.
    File(PathBuf),
    /// With none.
    Cancelled,
}

/// The folder of the last file chosen, where the next chooser starts.
#[derive(Clone)]
struct LastFolder(PathBuf);

/// A modal file chooser. Keep it and show it each frame until it answers; show no dialog with it.
pub struct FileChooser {
    dialog: Box<FileDialog>,
    kind: FileKind,
    saves: bool,
    /// A file that exists only once the ending is added, so the chooser has not asked about it.
    in_the_way: Option<PathBuf>,
}

impl FileChooser {
    /// Asks for an existing file of `kind`. No others are listed.
    pub fn open(title: &str, kind: FileKind) -> Self {
        let dialog = themed(title)
            .add_file_filter(kind.name, Filter::new(move |path: &Path| kind.matches(path)))
            .default_file_filter(kind.name)
            .show_all_files_filter(false)
            .show_new_folder_button(false);
        Self { dialog: Box::new(dialog), kind, saves: false, in_the_way: None }
    }

    /// Asks where to save a file of `kind`, suggesting `name`. Leave its ending off: the question
    /// whether to overwrite is then Parlour's own dialog, which a screen reader is told of.
    pub fn save(title: &str, kind: FileKind, name: &str) -> Self {
        let dialog = themed(title)
            .default_file_name(name)
            .allow_path_edit_to_save_file_without_extension(true);
        Self { dialog: Box::new(dialog), kind, saves: true, in_the_way: None }
    }

    /// Draws it, and answers once the player has.
    pub fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        let is_new = focus::hold(ctx, Id::new("file chooser"));
        let chosen = match self.in_the_way.take() {
            Some(path) => self.ask_to_overwrite(ctx, path),
            None if is_new => None,
            None => self.browse(ctx),
        };
        if let Some(Chosen::File(path)) = &chosen {
            remember_folder(ctx, path);
        }
        chosen.inspect(|_| ctx.request_repaint())
    }

    fn browse(&mut self, ctx: &Context) -> Option<Chosen> {
        if *self.dialog.state() != DialogState::Open {
            let config = self.dialog.config_mut();
            config.modal_overlay_color = Theme::of(ctx).colours.veil;
            if let Some(LastFolder(folder)) = ctx.data(|data| data.get_temp(Id::NULL)) {
                config.initial_directory = folder;
            }
            if self.saves { self.dialog.save_file() } else { self.dialog.pick_file() }
        }
        // The chooser would spend the first Escape on leaving its name field.
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            return Some(Chosen::Cancelled);
        }
        let layer = LayerId::new(Order::Middle, self.dialog.get_window_id());
        ctx.memory_mut(|memory| memory.set_modal_layer(layer));
        if *self.dialog.update(ctx).state() == DialogState::Cancelled {
            return Some(Chosen::Cancelled);
        }
        let picked = self.dialog.take_picked()?;
        let path = if self.saves { self.kind.completed(&picked) } else { picked.clone() };
        if path != picked && path.exists() {
            self.in_the_way = Some(path);
            ctx.request_repaint();
            return None;
        }
        Some(Chosen::File(path))
    }

    fn ask_to_overwrite(&mut self, ctx: &Context, path: PathBuf) -> Option<Chosen> {
        let name = path.file_name().unwrap_or_default().display();
        let question = format!("{name} already exists. Do you want to overwrite it?");
        let dialog = Dialog::new("Overwrite the file?").destroy("Overwrite").cancel("Cancel");
        match dialog.say(ctx, &question) {
            Some(Answer::Confirm) => return Some(Chosen::File(path)),
            Some(_) => remember_folder(ctx, &path),
            None => self.in_the_way = Some(path),
        }
        None
    }
}

fn remember_folder(ctx: &Context, file: &Path) {
    if let Some(folder) = file.parent() {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, LastFolder(folder.to_owned())));
    }
}

/// What the chooser's button with this icon does.
pub(super) fn button_name(icon: &str) -> Option<&'static str> {
    Some(match icon {
        icons::ARROW_UP => "Parent folder",
        icons::ARROW_LEFT => "Back",
        icons::ARROW_RIGHT => "Forward",
        icons::FOLDER_PLUS => "New folder",
        icons::PENCIL_SIMPLE => "Type a path",
        _ => return None,
    })
}

/// The working folder, unless a launcher has left that at the root.
fn first_folder() -> PathBuf {
    let working = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
    working.or_else(std::env::home_dir).unwrap_or_default()
}

fn themed(title: &str) -> FileDialog {
    let labels = FileDialogLabels {
        home_dir: "Home folder".into(),
        desktop_dir: "Desktop".into(),
        documents_dir: "Documents".into(),
        downloads_dir: "Downloads".into(),
        audio_dir: "Music".into(),
        pictures_dir: "Pictures".into(),
        videos_dir: "Videos".into(),
        open_button: "Open".into(),
        save_button: "Save".into(),
        cancel_button: "Cancel".into(),
        selected_file: "File:".into(),
        ..FileDialogLabels::default()
    };
    FileDialog::with_config(FileDialogConfig { labels, ..FileDialogConfig::default() })
        .title(title)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(SIZE)
        .resizable(false)
        .show_pinned_folders(false)
        .show_devices(false)
        .show_search(false)
        .initial_directory(first_folder())
        .show_menu_button(false)
        .default_file_icon(icons::FILE)
        .default_folder_icon(icons::FOLDER)
        .removable_device_icon(icons::USB)
        .parent_directory_icon(icons::ARROW_UP)
        .back_icon(icons::ARROW_LEFT)
        .forward_icon(icons::ARROW_RIGHT)
        .new_folder_icon(icons::FOLDER_PLUS)
        .path_edit_icon(icons::PENCIL_SIMPLE)
}
