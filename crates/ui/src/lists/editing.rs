//! What the two editors' buttons lead to.

use parlour_formats::lists::{Choices, MAX_BYTES};
use parlour_play::lists::{Opened, Source};
use parlour_play::{FileError, Task};

use super::draft::Draft;
use super::table_editor::{self, TableEditor};
use super::{READ, Step, WordLists, editor};
use crate::context::Cx;
use crate::kit::{Answer, Chosen, Dialog, FileChooser, dropped_file};

/// A file of guesses, which is first fetched and then read.
pub(super) type Guesses = Task<Result<Result<Vec<String>, FileError>, FileError>>;

impl WordLists {
    pub(super) fn edit_draft(&mut self, cx: &mut Cx<'_>, mut draft: Box<Draft>) -> Step {
        if let Some(file) = dropped_file(cx.egui).filter(|_| !cx.covered) {
            draft.load(&file);
        }
        draft.collect(&cx.host);
        match editor::show(cx.egui, &mut draft) {
            None => Step::Editor(draft),
            Some(editor::Intent::ChooseFile) => Step::Choosing(draft, file_chooser()),
            Some(editor::Intent::Cancel) if draft.has_typing() => {
                Step::Discarding(Box::new(Step::Editor(draft)))
            }
            Some(editor::Intent::Cancel) => self.shelf_or_closed(cx),
            Some(editor::Intent::Keep { and_play }) => {
                let Some(list) = draft.keep(&mut cx.host, and_play) else {
                    return Step::Editor(draft);
                };
                if let Some(old) = &draft.replaces {
                    self.follow_name(&old.name, &list.name);
                }
                if and_play { self.play(cx, &list) } else { self.shelf_or_closed(cx) }
            }
        }
    }

    pub(super) fn edit_table(&mut self, cx: &mut Cx<'_>, mut table: Box<TableEditor>) -> Step {
        match table.show(cx.egui) {
            None => Step::Table(table),
            Some(table_editor::Intent::ChooseGuesses) => {
                Step::ChoosingGuesses(table, FileChooser::open("Choose the allowed guesses", READ))
            }
            Some(table_editor::Intent::Replace) => {
                let draft = Draft::replacing(table.kept().clone(), self.game, &cx.host);
                Step::Editor(Box::new(draft))
            }
            Some(table_editor::Intent::Cancel) if table.has_changed() => {
                Step::Discarding(Box::new(Step::Table(table)))
            }
            Some(table_editor::Intent::Cancel) => self.shelf_or_closed(cx),
            Some(table_editor::Intent::Keep) => {
                let Some(name) = table.keep(&mut cx.host) else { return Step::Table(table) };
                self.follow_name(&table.kept().name, &name);
                self.shelf_or_closed(cx)
            }
        }
    }

    pub(super) fn ask_to_discard(&self, cx: &Cx<'_>, editor: Box<Step>) -> Step {
        let dialog =
            Dialog::new("Throw away what you typed?").destroy("Throw away").cancel("Go back");
        match dialog.say(cx.egui, "It has not been kept.") {
            None => Step::Discarding(editor),
            Some(Answer::Confirm) => self.shelf_or_closed(cx),
            Some(_) => *editor,
        }
    }

    /// The list in use stays in use under a new name.
    fn follow_name(&mut self, old: &str, new: &str) {
        if self.choice.list.as_deref() == Some(old) {
            self.choice.list = Some(new.to_owned());
        }
    }
}

fn file_chooser() -> FileChooser {
    FileChooser::open("Choose a list", READ)
}

pub(super) fn choose_file(cx: &Cx<'_>, mut draft: Box<Draft>, mut chooser: FileChooser) -> Step {
    match chooser.show(cx.egui) {
        None => return Step::Choosing(draft, chooser),
        Some(Chosen::Cancelled) => {}
        Some(Chosen::File(file)) => draft.load(&file),
    }
    Step::Editor(draft)
}

pub(super) fn choose_guesses(
    cx: &Cx<'_>,
    table: Box<TableEditor>,
    mut chooser: FileChooser,
) -> Step {
    let file = match chooser.show(cx.egui) {
        None => return Step::ChoosingGuesses(table, chooser),
        Some(Chosen::Cancelled) => return Step::Table(table),
        Some(Chosen::File(file)) => file,
    };
    let choices = Choices { region: cx.host.region(), ..Choices::default() };
    let fetch = move || Ok(Source::new(file.read(MAX_BYTES as u64)?, &choices));
    let words = |source: Source, opened: Opened| match opened.reading {
        Ok(reading) => Ok(reading.words().map(str::to_owned).collect()),
        Err(cause) => Err(source.file.error(cause)),
    };
    Step::ReadingGuesses(table, cx.host.background().read_list(fetch, words))
}

pub(super) fn await_guesses(cx: &Cx<'_>, mut table: Box<TableEditor>, mut task: Guesses) -> Step {
    task.poll();
    if task.is_busy() {
        return match Dialog::new("Reading…")
            .cancel("Cancel")
            .say(cx.egui, "A long list takes a moment.")
        {
            None => Step::ReadingGuesses(table, task),
            Some(_) => Step::Table(table),
        };
    }
    match task.take().map(Result::flatten) {
        Some(Ok(words)) if !words.is_empty() => table.set_guesses(words),
        Some(Err(cause)) => table.problem = Some(format!("{cause}.")),
        _ => table.problem = Some("No word could be read from that file.".to_owned()),
    }
    cx.egui.request_repaint();
    Step::Table(table)
}
