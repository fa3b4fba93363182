//! Choosing a file to open or save.

mod folder;
#[cfg(any(windows, target_os = "macos"))]
pub(crate) mod native;
mod places;
mod rows;
mod typed;
mod view;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use egui::{Context, Id};
use parlour_play::Task;
use parlour_ui::kit::{
    Answer, ChooserDialog, Chosen, Dialog, FileKind, FileRequest, TextField, background,
};

use self::folder::Item;
use self::places::Place;
use self::rows::Rows;
use self::typed::Target;
use self::view::Intent;
use crate::files::DiskFile;

/// A dialog that browses folders.
pub(crate) struct FolderChooser {
    request: FileRequest,
    /// None until it is first shown.
    browser: Option<Browser>,
}

/// Where the player is, and what they have marked and typed.
struct Browser {
    places: Task<Vec<Place>>,
    place_rows: Rows,
    folder: PathBuf,
    items: Task<io::Result<Vec<Item>>>,
    item_rows: Rows,
    name: String,
    problem: Option<String>,
    question: Option<Question>,
}

enum Question {
    Overwrite(PathBuf),
    NewFolder(String),
}

/// The folder of the last file chosen, where the next chooser starts.
#[derive(Clone)]
struct LastFolder(PathBuf);

impl FolderChooser {
    pub(crate) fn new(request: FileRequest) -> Self {
        Self { request, browser: None }
    }
}

impl ChooserDialog for FolderChooser {
    fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        let request = &self.request;
        let browser = self.browser.get_or_insert_with(|| Browser::new(ctx, request));
        browser.places.poll();
        browser.items.poll();
        let intent = view::show(ctx, request, browser);
        match browser.question.take() {
            Some(question) => browser.ask(ctx, request, question),
            None => browser.act(ctx, request, intent?),
        }
    }
}

fn chosen(ctx: &Context, path: PathBuf) -> Chosen {
    if let Some(folder) = path.parent() {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, LastFolder(folder.to_owned())));
    }
    Chosen::File(Arc::new(DiskFile(path)))
}

impl Browser {
    fn new(ctx: &Context, request: &FileRequest) -> Self {
        let last = ctx.data(|data| data.get_temp(Id::NULL));
        let folder = last.map_or_else(places::first_folder, |LastFolder(folder)| folder);
        Self {
            places: background(ctx).start(places::all),
            place_rows: Rows::default(),
            items: read(ctx, &folder, request.kind),
            folder,
            item_rows: Rows::default(),
            name: request.suggested.clone(),
            problem: None,
            question: None,
        }
    }

    fn act(&mut self, ctx: &Context, request: &FileRequest, intent: Intent) -> Option<Chosen> {
        self.problem = None;
        ctx.request_repaint();
        match intent {
            Intent::Go(folder) => self.go(ctx, request, folder),
            Intent::Up => self.go(ctx, request, self.folder.parent()?.to_owned()),
            Intent::Mark(index) => {
                self.item_rows.marked = Some(index);
                let file = self.item(index).filter(|item| !item.is_folder)?;
                self.name = file.name.clone();
            }
            Intent::Open(index) => {
                return self.choose(ctx, request, self.item(index)?.path.clone());
            }
            Intent::Typed => {}
            Intent::NewFolder => self.question = Some(Question::NewFolder(String::new())),
            Intent::Confirm => return self.confirm(ctx, request),
            Intent::Cancel => return Some(Chosen::Cancelled),
        }
        None
    }

    fn item(&self, index: usize) -> Option<&Item> {
        self.items.latest()?.as_ref().ok()?.get(index)
    }

    fn go(&mut self, ctx: &Context, request: &FileRequest, folder: PathBuf) {
        (self.items, self.item_rows.marked) = (read(ctx, &folder, request.kind), None);
        self.folder = folder;
        if !request.saves {
            self.name.clear();
        }
    }

    /// Acts on the marked row, or else on what is typed. Enter in the field is never for a folder
    /// that is marked above it.
    fn confirm(&mut self, ctx: &Context, request: &FileRequest) -> Option<Chosen> {
        let marked = self.item_rows.marked.and_then(|index| self.item(index));
        if let Some(item) = marked.filter(|item| !(item.is_folder && ctx.text_edit_focused())) {
            return self.choose(ctx, request, item.path.clone());
        }
        if self.name.trim().is_empty() {
            self.problem = Some("Choose a file, or type a name.".to_owned());
            return None;
        }
        let path = typed::path(&self.name, &self.folder, env::home_dir().as_deref());
        if path.is_dir() {
            self.name = request.suggested.clone();
        }
        self.choose(ctx, request, path)
    }

    fn choose(&mut self, ctx: &Context, request: &FileRequest, path: PathBuf) -> Option<Chosen> {
        let find = if request.saves { typed::to_save } else { typed::to_open };
        match find(path, request.kind) {
            Ok(Target::Folder(folder)) => self.go(ctx, request, folder.components().collect()),
            Ok(Target::File(path)) if request.saves => {
                self.question = Some(Question::Overwrite(path));
            }
            Ok(Target::File(path) | Target::NewFile(path)) => return Some(chosen(ctx, path)),
            Err(problem) => self.problem = Some(problem),
        }
        None
    }

    fn ask(
        &mut self,
        ctx: &Context,
        request: &FileRequest,
        mut question: Question,
    ) -> Option<Chosen> {
        match (question.show(ctx), question) {
            (None, question) => self.question = Some(question),
            (Some(Answer::Confirm), Question::Overwrite(path)) => return Some(chosen(ctx, path)),
            (Some(Answer::Confirm), Question::NewFolder(name)) => {
                let folder = typed::path(&name, &self.folder, env::home_dir().as_deref());
                match fs::create_dir_all(&folder) {
                    Ok(()) => self.go(ctx, request, folder),
                    Err(cause) => {
                        self.problem = Some(format!("The folder was not made: {}.", cause.kind()));
                    }
                }
            }
            (Some(_), _) => {}
        }
        None
    }
}

impl Question {
    fn show(&mut self, ctx: &Context) -> Option<Answer> {
        match self {
            Self::Overwrite(path) => {
                let name = typed::name(path);
                let dialog =
                    Dialog::new("Overwrite the file?").destroy("Overwrite").cancel("Cancel");
                dialog.say(ctx, &format!("{name} already exists. What it holds will be lost."))
            }
            Self::NewFolder(name) => Dialog::new("Name the new folder")
                .confirm("Create")
                .cancel("Cancel")
                .show(ctx, |ui| {
                    TextField::new("Folder name", name).autofocus().show(ui);
                }),
        }
    }
}

fn read(ctx: &Context, folder: &Path, kind: FileKind) -> Task<io::Result<Vec<Item>>> {
    let folder = folder.to_owned();
    background(ctx).start(move || folder::items(&folder, kind))
}
