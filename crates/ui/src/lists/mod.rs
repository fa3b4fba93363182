//! Word lists: the one set of dialogs that the home screen and every word game open.
//!
//! A screen keeps a [`WordLists`], opens it from a button or with a dropped file, and shows it last
//! in each frame. When the dialogs close it gives a [`Choice`], for a game to remember.

mod cells;
mod columns;
mod draft;
mod editing;
mod editor;
mod letters;
mod managing;
mod merge;
mod preview;
mod scores;
mod shelf;
mod table_editor;
pub(crate) mod text_area;
mod unkept;
mod which_game;
mod wording;

use egui::{Context, Event, Ui};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_play::lists::{WORD_GAMES, WordList};

use self::draft::Draft;
use self::merge::Merge;
use self::scores::ListScores;
use self::shelf::Shelf;
use self::table_editor::TableEditor;
pub(crate) use self::unkept::Unkept;
use self::which_game::WhichGame;
use crate::context::Cx;
use crate::kit::{FileChooser, FileKind, FileRef, focus};

/// The button that opens the dialogs.
pub(crate) const LABEL: &str = "Word Lists";

const READ: FileKind = FileKind {
    name: "Text files, spreadsheets and documents",
    endings: &["txt", "db", "csv", "tsv", "xlsx", "ods", "md", "docx", "dic", "kvtml"],
};

/// In less width than this, what stands side by side is stacked.
const NARROW: f32 = 520.0;

/// How the dialogs were left. Lists may have been added, changed or deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    /// The name of the list to use from now on, or none for the built-in words.
    pub list: Option<String>,
    /// The game that the player asked to play it in now.
    pub play: Option<GameKind>,
}

#[derive(Default)]
enum Step {
    #[default]
    Closed,
    Shelf(Shelf),
    /// A list is being typed, pasted or read from a file.
    Editor(Box<Draft>),
    Choosing(Box<Draft>, FileChooser),
    /// A kept list is being edited.
    Table(Box<TableEditor>),
    ChoosingGuesses(Box<TableEditor>, FileChooser),
    ReadingGuesses(Box<TableEditor>, editing::Guesses),
    /// The question whether to leave one of the two editors.
    Discarding(Box<Step>),
    Merging(Merge),
    WhichGame(WhichGame),
    Exporting(WordList, FileChooser),
    Deleting(String),
    Scores(ListScores),
}

/// The dialogs for word lists.
pub(crate) struct WordLists {
    /// None on the home screen.
    game: Option<GameKind>,
    step: Step,
    choice: Choice,
    /// What it last stored. Another window may have stored its own since.
    unkept: Unkept,
}

impl WordLists {
    /// Closed.
    pub(crate) fn new(game: Option<GameKind>) -> Self {
        Self { game, step: Step::Closed, choice: Choice::default(), unkept: Unkept::default() }
    }

    /// Opens the shelf of lists, or a new list where there is none yet or one was left half typed.
    /// `in_use` names the game's present one.
    pub(crate) fn open(&mut self, cx: &mut Cx<'_>, in_use: Option<String>) {
        self.choice = Choice { list: in_use, play: None };
        let mut draft = self.new_draft(cx);
        let is_resumed = cx.host.setting::<Unkept>().resume(&mut draft);
        if is_resumed {
            cx.toast("Here is the list that you were typing.");
        }
        self.step = match self.shelf_or_closed(cx) {
            Step::Shelf(shelf) if !is_resumed => Step::Shelf(shelf),
            _ => Step::Editor(draft),
        };
    }

    /// Opens a new list with what `file` holds.
    pub(crate) fn open_file(&mut self, cx: &Cx<'_>, in_use: Option<String>, file: &FileRef) {
        self.choice = Choice { list: in_use, play: None };
        let mut draft = self.new_draft(cx);
        draft.load(file);
        self.step = Step::Editor(draft);
    }

    /// Opens a new list with what has been pasted on the bare screen, if that is a list.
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
            let mut draft = self.new_draft(cx);
            draft.retype(text);
            self.choice = Choice { list: in_use(&cx.host), play: None };
            self.step = Step::Editor(draft);
        }
    }

    /// Whether one of its dialogs covers the screen.
    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.step, Step::Closed)
    }

    /// What has been typed and not yet kept.
    pub(crate) fn typed_text(&self) -> Option<String> {
        self.step.typed_text()
    }

    /// Shows whichever dialog is open, and answers as the last one closes.
    pub(crate) fn show(&mut self, cx: &mut Cx<'_>) -> Option<Choice> {
        self.step = match std::mem::take(&mut self.step) {
            Step::Closed => return None,
            Step::Shelf(shelf) => self.browse(cx, shelf),
            Step::Editor(draft) => self.edit_draft(cx, draft),
            Step::Choosing(draft, chooser) => editing::choose_file(cx, draft, chooser),
            Step::Table(table) => self.edit_table(cx, table),
            Step::ChoosingGuesses(table, chooser) => editing::choose_guesses(cx, table, chooser),
            Step::ReadingGuesses(table, task) => editing::await_guesses(cx, table, task),
            Step::Discarding(editor) => self.ask_to_discard(cx, editor),
            Step::Merging(merge) => self.merge(cx, merge),
            Step::WhichGame(question) => self.ask_which_game(cx, question),
            Step::Exporting(list, chooser) => self.export(cx, list, chooser),
            Step::Deleting(name) => self.ask_to_delete(cx, name),
            Step::Scores(mut scores) => match scores.show(cx.egui) {
                None => Step::Scores(scores),
                Some(_) => self.shelf_or_closed(cx),
            },
        };
        let unkept = self.step.unkept().unwrap_or_default();
        if unkept != self.unkept {
            cx.host.set_setting(&unkept);
            self.unkept = unkept;
        }
        (!self.is_open()).then(|| std::mem::take(&mut self.choice))
    }

    fn new_draft(&self, cx: &Cx<'_>) -> Box<Draft> {
        Box::new(Draft::new(self.game, &cx.host))
    }

    fn shelf_or_closed(&self, cx: &Cx<'_>) -> Step {
        Shelf::of(self.game, &cx.host, self.choice.list.clone()).map_or(Step::Closed, Step::Shelf)
    }
}

impl Step {
    fn unkept(&self) -> Option<Unkept> {
        match self {
            Self::Editor(draft) | Self::Choosing(draft, _) => Unkept::of(draft),
            Self::Discarding(editor) => editor.unkept(),
            _ => None,
        }
    }

    fn typed_text(&self) -> Option<String> {
        match self {
            Self::Table(table)
            | Self::ChoosingGuesses(table, _)
            | Self::ReadingGuesses(table, _) => table.has_changed().then(|| table.text()),
            Self::Discarding(editor) => editor.typed_text(),
            other => other.unkept().map(|unkept| unkept.text),
        }
    }
}

/// Whether the name of a file says that it may be a list.
pub(crate) fn may_be_list(name: &str) -> bool {
    READ.matches(name) || !name.contains('.')
}

/// Whether a list that is dropped on `game` is meant for it.
pub(crate) fn takes_lists(game: GameKind) -> bool {
    WORD_GAMES.contains(&game)
}

/// The name that was typed, or else the one that the empty field shows.
fn name_or<'a>(typed: &'a str, offered: &'a str) -> &'a str {
    if typed.trim().is_empty() { offered } else { typed }
}

/// A list's name without the signs that a file's name cannot have.
pub(crate) fn file_name(name: &str) -> String {
    name.replace(|c: char| "/\\:*?\"<>|".contains(c), "-")
}

fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < NARROW
}

fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}
