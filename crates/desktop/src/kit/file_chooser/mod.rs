//! Choosing a file to open or save.

mod folder;
mod kind;
mod places;
mod rows;
mod typed;
mod view;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use egui::{Context, Id};

use self::folder::Item;
pub(crate) use self::kind::FileKind;
use self::places::Place;
use self::rows::Rows;
use self::typed::Target;
use self::view::Intent;
use super::{Answer, Aside, Dialog, TextField};

/// How a chooser was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Chosen {
    /// With this file. If it is to be saved and exists, the player has agreed to replace it.
    File(PathBuf),
    /// With none.
    Cancelled,
}

/// A modal file chooser. Keep it and show it each frame until it answers; show no dialog with it.
pub(crate) struct FileChooser {
    purpose: Purpose,
    /// None until it is first shown.
    browser: Option<Box<Browser>>,
}

struct Purpose {
    title: String,
    kind: FileKind,
    saves: bool,
    suggested: String,
}

/// Where the player is, and what they have marked and typed.
struct Browser {
    places: Aside<Vec<Place>>,
    place_rows: Rows,
    folder: PathBuf,
    items: Aside<io::Result<Vec<Item>>>,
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

impl FileChooser {
    /// Asks for an existing file of `kind`. No others are listed.
    pub(crate) fn open(title: &str, kind: FileKind) -> Self {
        let purpose = Purpose { title: title.into(), kind, saves: false, suggested: String::new() };
        Self { purpose, browser: None }
    }

    /// Asks where to save a file of `kind`, suggesting `name`.
    pub(crate) fn save(title: &str, kind: FileKind, name: &str) -> Self {
        let purpose = Purpose { title: title.into(), kind, saves: true, suggested: name.into() };
        Self { purpose, browser: None }
    }

    /// Draws it, and answers once the player has.
    pub(crate) fn show(&mut self, ctx: &Context) -> Option<Chosen> {
        let purpose = &self.purpose;
        let browser = self.browser.get_or_insert_with(|| Box::new(Browser::new(ctx, purpose)));
        let intent = view::show(ctx, purpose, browser);
        let chosen = match browser.question.take() {
            Some(question) => browser.ask(ctx, purpose, question),
            None => browser.act(ctx, purpose, intent?),
        };
        if let Some(Chosen::File(path)) = &chosen
            && let Some(folder) = path.parent()
        {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, LastFolder(folder.to_owned())));
        }
        chosen
    }
}

impl Browser {
    fn new(ctx: &Context, purpose: &Purpose) -> Self {
        let last = ctx.data(|data| data.get_temp(Id::NULL));
        let folder = last.map_or_else(places::first_folder, |LastFolder(folder)| folder);
        Self {
            places: Aside::start(ctx, places::all),
            place_rows: Rows::default(),
            items: read(ctx, &folder, purpose.kind),
            folder,
            item_rows: Rows::default(),
            name: purpose.suggested.clone(),
            problem: None,
            question: None,
        }
    }

    fn act(&mut self, ctx: &Context, purpose: &Purpose, intent: Intent) -> Option<Chosen> {
        self.problem = None;
        ctx.request_repaint();
        match intent {
            Intent::Go(folder) => self.go(ctx, purpose, folder),
            Intent::Up => self.go(ctx, purpose, self.folder.parent()?.to_owned()),
            Intent::Mark(index) => {
                self.item_rows.marked = Some(index);
                let file = self.item(index).filter(|item| !item.is_folder)?;
                self.name = file.name.clone();
            }
            Intent::Open(index) => {
                return self.choose(ctx, purpose, self.item(index)?.path.clone());
            }
            Intent::Typed => {}
            Intent::NewFolder => self.question = Some(Question::NewFolder(String::new())),
            Intent::Confirm => return self.confirm(ctx, purpose),
            Intent::Cancel => return Some(Chosen::Cancelled),
        }
        None
    }

    fn item(&self, index: usize) -> Option<&Item> {
        self.items.get()?.as_ref().ok()?.get(index)
    }

    fn go(&mut self, ctx: &Context, purpose: &Purpose, folder: PathBuf) {
        (self.items, self.item_rows.marked) = (read(ctx, &folder, purpose.kind), None);
        self.folder = folder;
        if !purpose.saves {
            self.name.clear();
        }
    }

    /// Acts on the marked row, or else on what is typed. Enter in the field is never for a folder
    /// that is marked above it.
    fn confirm(&mut self, ctx: &Context, purpose: &Purpose) -> Option<Chosen> {
        let marked = self.item_rows.marked.and_then(|index| self.item(index));
        if let Some(item) = marked.filter(|item| !(item.is_folder && ctx.text_edit_focused())) {
            return self.choose(ctx, purpose, item.path.clone());
        }
        if self.name.trim().is_empty() {
            self.problem = Some("Choose a file, or type a name.".to_owned());
            return None;
        }
        let path = typed::path(&self.name, &self.folder, env::home_dir().as_deref());
        if path.is_dir() {
            self.name = purpose.suggested.clone();
        }
        self.choose(ctx, purpose, path)
    }

    fn choose(&mut self, ctx: &Context, purpose: &Purpose, path: PathBuf) -> Option<Chosen> {
        let find = if purpose.saves { typed::to_save } else { typed::to_open };
        match find(path, purpose.kind) {
            Ok(Target::Folder(folder)) => self.go(ctx, purpose, folder.components().collect()),
            Ok(Target::File(path)) if purpose.saves => {
                self.question = Some(Question::Overwrite(path));
            }
            Ok(Target::File(path) | Target::NewFile(path)) => return Some(Chosen::File(path)),
            Err(problem) => self.problem = Some(problem),
        }
        None
    }

    fn ask(&mut self, ctx: &Context, purpose: &Purpose, mut question: Question) -> Option<Chosen> {
        match (question.show(ctx), question) {
            (None, question) => self.question = Some(question),
            (Some(Answer::Confirm), Question::Overwrite(path)) => return Some(Chosen::File(path)),
            (Some(Answer::Confirm), Question::NewFolder(name)) => {
                let folder = typed::path(&name, &self.folder, env::home_dir().as_deref());
                match fs::create_dir_all(&folder) {
                    Ok(()) => self.go(ctx, purpose, folder),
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

fn read(ctx: &Context, folder: &Path, kind: FileKind) -> Aside<io::Result<Vec<Item>>> {
    let folder = folder.to_owned();
    Aside::start(ctx, move || folder::items(&folder, kind))
}
