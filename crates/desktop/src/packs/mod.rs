//! Players' own packs: the one set of dialogs that every word game opens.
//!
//! A game keeps an [`OwnPacks`], opens it from a button or with a dropped file, and shows it last in
//! each frame. When the dialogs close it gives a [`Choice`], for the game to remember.

mod draft;
mod editor;
mod preview;
mod shelf;
mod text_area;
mod which_game;
mod wording;

use std::path::{Path, PathBuf};

use egui::{Context, Event, Ui};
use parlour_games::GameKind;
use parlour_games::ranking::ScoreTable;
use parlour_host::packs::Pack;
use parlour_host::{Host, pack_table};

use self::draft::Draft;
use self::shelf::Shelf;
pub(crate) use self::which_game::{may_be_list, takes_lists, which_game};
pub(crate) use self::wording::button_label;
use crate::kit::{self, Answer, Chosen, Dialog, FileChooser, FileKind, focus};
use crate::shell::Cx;
use crate::theme::size;

const READ: FileKind = FileKind {
    name: "Text files and spreadsheets",
    endings: &["txt", "db", "csv", "tsv", "xlsx", "ods", "md"],
};
const WRITTEN: FileKind = FileKind {
    name: "For a spreadsheet (.csv), or as plain text (.txt, .db)",
    endings: &["csv", "db", "txt"],
};

/// How the dialogs were left. Packs may have been added, changed or deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The name of the pack to use from now on, or none for the built-in words.
    pub pack: Option<String>,
    /// Whether the player asked to play it now.
    pub play: bool,
}

#[derive(Default)]
enum Step {
    #[default]
    Closed,
    Shelf(Shelf),
    Editor(Draft),
    Choosing(Draft, FileChooser),
    Discarding(Draft),
    Exporting(Pack, FileChooser),
    Deleting(String),
    Scores(String, ScoreTable),
}

/// The dialogs for one game's packs.
pub(crate) struct OwnPacks {
    game: GameKind,
    step: Step,
    choice: Choice,
}

impl OwnPacks {
    /// Closed.
    pub(crate) fn new(game: GameKind) -> Self {
        Self { game, step: Step::Closed, choice: Choice::default() }
    }

    /// Opens the list of packs, or a new pack where there is none yet. `in_use` names the game's
    /// present pack.
    pub(crate) fn open(&mut self, cx: &Cx<'_>, in_use: Option<String>) {
        self.choice = Choice { pack: in_use, play: false };
        self.step = match self.shelf_or_closed(cx) {
            Step::Closed => Step::Editor(Draft::new(self.game, &cx.host)),
            shelf => shelf,
        };
    }

    /// Opens a new pack with what `path` holds.
    pub(crate) fn open_file(&mut self, cx: &Cx<'_>, in_use: Option<String>, path: &Path) {
        self.choice = Choice { pack: in_use, play: false };
        let mut draft = Draft::new(self.game, &cx.host);
        draft.load(cx.egui, path);
        self.step = Step::Editor(draft);
    }

    /// Opens a new pack with a list that has been pasted on the bare screen, if one has.
    pub(crate) fn open_on_paste(
        &mut self,
        ui: &Ui,
        cx: &Cx<'_>,
        in_use: impl FnOnce(&Host) -> Option<String>,
    ) {
        let is_list = |text: &String| text.trim().contains(['\n', '\t', ',', ';']);
        if let Some(text) =
            pasted(ui).filter(is_list).filter(|_| !self.is_open() && focus::keys_reach(ui))
        {
            // The text area would otherwise paste it a second time.
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Paste(_))));
            let mut draft = Draft::new(self.game, &cx.host);
            draft.retype(ui, text);
            self.choice = Choice { pack: in_use(&cx.host), play: false };
            self.step = Step::Editor(draft);
        }
    }

    /// Whether one of its dialogs covers the screen.
    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.step, Step::Closed)
    }

    /// Shows whichever dialog is open, and answers as the last one closes.
    pub(crate) fn show(&mut self, cx: &mut Cx<'_>) -> Option<Choice> {
        self.step = match std::mem::take(&mut self.step) {
            Step::Closed => return None,
            Step::Shelf(shelf) => self.browse(cx, shelf),
            Step::Editor(draft) => self.edit(cx, draft),
            Step::Choosing(mut draft, mut chooser) => match chooser.show(cx.egui) {
                None => Step::Choosing(draft, chooser),
                Some(Chosen::Cancelled) => Step::Editor(draft),
                Some(Chosen::File(path)) => {
                    draft.load(cx.egui, &path);
                    Step::Editor(draft)
                }
            },
            Step::Discarding(draft) => self.ask_to_discard(cx, draft),
            Step::Exporting(pack, chooser) => self.export(cx, pack, chooser),
            Step::Deleting(name) => self.ask_to_delete(cx, name),
            Step::Scores(name, table) => self.scores(cx, name, table),
        };
        (!self.is_open()).then(|| std::mem::take(&mut self.choice))
    }

    fn shelf_or_closed(&self, cx: &Cx<'_>) -> Step {
        Shelf::of(self.game, &cx.host, self.choice.pack.clone()).map_or(Step::Closed, Step::Shelf)
    }

    fn browse(&mut self, cx: &mut Cx<'_>, shelf: Shelf) -> Step {
        let Some(intent) = shelf.show(cx.egui) else {
            let (file, text) = (dropped(cx.egui), pasted(cx.egui));
            if cx.covered || file.is_none() && text.is_none() {
                return Step::Shelf(shelf);
            }
            let mut draft = Draft::new(self.game, &cx.host);
            match file {
                Some(path) => draft.load(cx.egui, &path),
                None => draft.retype(cx.egui, text.unwrap_or_default()),
            }
            return Step::Editor(draft);
        };
        let pack = |name: &str| cx.host.pack(self.game, name);
        let next = match intent {
            shelf::Intent::Close => Some(Step::Closed),
            shelf::Intent::New => Some(Step::Editor(Draft::new(self.game, &cx.host))),
            shelf::Intent::Play(name) => {
                self.choice = Choice { pack: name, play: true };
                Some(Step::Closed)
            }
            shelf::Intent::Edit(name) => pack(&name).map(Draft::of).map(Step::Editor),
            shelf::Intent::Export(name) => pack(&name).map(|pack| {
                let file = name.replace(|c: char| "/\\:*?\"<>|".contains(c), "-");
                Step::Exporting(pack, FileChooser::save("Export the pack", WRITTEN, &file))
            }),
            shelf::Intent::Delete(name) => Some(Step::Deleting(name)),
            shelf::Intent::Scores(name) => {
                let table = cx.host.score_table(self.game, &pack_table(&name));
                Some(Step::Scores(name, table))
            }
        };
        // Another copy of the program may have deleted the pack.
        next.unwrap_or_else(|| self.shelf_or_closed(cx))
    }

    fn edit(&mut self, cx: &mut Cx<'_>, mut draft: Draft) -> Step {
        if let Some(path) = dropped(cx.egui).filter(|_| !cx.covered) {
            draft.load(cx.egui, &path);
        }
        draft.collect(&cx.host);
        let passed_over = draft.passed_over(&cx.host);
        match editor::show(cx.egui, &mut draft, passed_over) {
            None => Step::Editor(draft),
            Some(editor::Intent::DealAll) => {
                draft.deal_all(&mut cx.host);
                cx.toast("Hangman now deals words of any length.");
                Step::Editor(draft)
            }
            Some(editor::Intent::ChooseFile) => {
                Step::Choosing(draft, FileChooser::open("Choose a list", READ))
            }
            Some(editor::Intent::Cancel) if draft.has_typing() => Step::Discarding(draft),
            Some(editor::Intent::Cancel) => self.shelf_or_closed(cx),
            Some(editor::Intent::Keep { and_play }) => match draft.keep(&mut cx.host) {
                None => Step::Editor(draft),
                Some(name) if and_play => {
                    self.choice = Choice { pack: Some(name), play: true };
                    Step::Closed
                }
                Some(name) => {
                    if draft.kept_as.is_some() && draft.kept_as == self.choice.pack {
                        self.choice.pack = Some(name);
                    }
                    self.shelf_or_closed(cx)
                }
            },
        }
    }

    fn ask_to_discard(&self, cx: &Cx<'_>, draft: Draft) -> Step {
        let dialog = Dialog::new("Discard what you typed?").destroy("Discard").cancel("Go back");
        match dialog.say(cx.egui, "It has not been kept.") {
            None => Step::Discarding(draft),
            Some(Answer::Confirm) => self.shelf_or_closed(cx),
            Some(_) => Step::Editor(draft),
        }
    }

    fn export(&self, cx: &mut Cx<'_>, pack: Pack, mut chooser: FileChooser) -> Step {
        match chooser.show(cx.egui) {
            None => return Step::Exporting(pack, chooser),
            Some(Chosen::Cancelled) => {}
            Some(Chosen::File(path)) => match pack.export(&path) {
                Ok(()) => cx.toast(format_args!("{} is exported.", pack.name)),
                Err(cause) => cx.cannot_save(format_args!("{}: {cause}", path.display())),
            },
        }
        self.shelf_or_closed(cx)
    }

    fn ask_to_delete(&mut self, cx: &mut Cx<'_>, name: String) -> Step {
        let question = format!("{name} will be gone for good. Any file that it came from stays.");
        let dialog = Dialog::new("Delete the pack?").destroy("Delete").cancel("Cancel");
        match dialog.say(cx.egui, &question) {
            None => return Step::Deleting(name),
            Some(Answer::Confirm) => {
                cx.host.remove_pack(self.game, &name);
                self.choice.pack.take_if(|in_use| *in_use == name);
                cx.toast(format_args!("{name} is deleted."));
            }
            Some(_) => {}
        }
        self.shelf_or_closed(cx)
    }

    fn scores(&self, cx: &Cx<'_>, name: String, table: ScoreTable) -> Step {
        let title = format!("Scores for {name}");
        let dialog = Dialog::new(&title).width(size::PAGE).cancel("Back");
        match dialog.show(cx.egui, |ui| kit::score_table(ui, &table, None)) {
            None => Step::Scores(name, table),
            Some(_) => self.shelf_or_closed(cx),
        }
    }
}

/// The names of the packs of `game` that `tables` rank, as they were written. A deleted pack's is
/// known only in small letters, and a table that is no pack's has none.
pub(crate) fn names_of(host: &Host, game: GameKind, tables: &[String]) -> Vec<Option<String>> {
    let packs = host.packs(game);
    let name = |table: &String| {
        let kept = packs.iter().find(|pack| pack_table(&pack.name) == *table);
        kept.map(|pack| &*pack.name).or(table.strip_prefix(&pack_table(""))).map(str::to_owned)
    };
    tables.iter().map(name).collect()
}

fn dropped(ctx: &Context) -> Option<PathBuf> {
    ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
}

fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}
