//! What the shelf's buttons lead to: playing, merging, exporting and deleting.

use parlour_play::lists::WordList;

use super::merge::Merge;
use super::scores::ListScores;
use super::shelf::{Intent, Shelf};
use super::table_editor::TableEditor;
use super::which_game::WhichGame;
use super::{Choice, Step, WordLists, file_name, pasted};
use crate::context::{ClassRequest, Cx, Request};
use crate::kit::{Answer, Chosen, Dialog, FileChooser, FileKind, dropped_file};

const WRITTEN: FileKind = FileKind {
    name: "For a spreadsheet (.csv), or as plain text (.txt, .db)",
    endings: &["csv", "db", "txt"],
};

impl WordLists {
    pub(super) fn browse(&mut self, cx: &mut Cx<'_>, shelf: Shelf) -> Step {
        let Some(intent) = shelf.show(cx.egui) else {
            let (file, text) = (dropped_file(cx.egui), pasted(cx.egui));
            if cx.covered || file.is_none() && text.is_none() {
                return Step::Shelf(shelf);
            }
            let mut draft = self.new_draft(cx);
            match file {
                Some(file) => draft.load(&file),
                None => draft.retype(text.unwrap_or_default()),
            }
            return Step::Editor(draft);
        };
        let next = match intent {
            Intent::Close => Some(Step::Closed),
            Intent::New => Some(Step::Editor(self.new_draft(cx))),
            Intent::Merge => Some(Step::Merging(Merge::new(&cx.host))),
            Intent::Play(None) => {
                self.choice = Choice { list: None, play: self.game };
                Some(Step::Closed)
            }
            Intent::Play(Some(name)) => cx.host.word_list(&name).map(|list| self.play(cx, &list)),
            Intent::Edit(name) => {
                cx.host.word_list(&name).map(|list| Step::Table(Box::new(TableEditor::of(list))))
            }
            Intent::Export(name) => cx.host.word_list(&name).map(|list| {
                let file = file_name(&name);
                Step::Exporting(list, FileChooser::save("Export the word list", WRITTEN, &file))
            }),
            Intent::Share(name) => {
                cx.request = Some(Request::Class(ClassRequest::ShareList(name, self.game)));
                None
            }
            Intent::Results(name) => {
                cx.request = Some(Request::Class(ClassRequest::Results(name)));
                None
            }
            Intent::Delete(name) => Some(Step::Deleting(name)),
            Intent::Scores(list) => Some(Step::Scores(ListScores::of(&cx.host, &list, self.game))),
        };
        // Another copy of the program may have deleted the list.
        next.unwrap_or_else(|| self.shelf_or_closed(cx))
    }

    /// Goes to play a kept list, unless it does not suit the game.
    pub(super) fn play(&mut self, cx: &mut Cx<'_>, list: &WordList) -> Step {
        let Some(game) = self.game else { return Step::WhichGame(WhichGame::of(list)) };
        if let Err(cause) = list.check_suits(game) {
            cx.tell("This game cannot use that word list", format_args!("{}: {cause}.", list.name));
            return self.shelf_or_closed(cx);
        }
        self.choice = Choice { list: Some(list.name.clone()), play: Some(game) };
        Step::Closed
    }

    pub(super) fn ask_which_game(&mut self, cx: &Cx<'_>, question: WhichGame) -> Step {
        match question.show(cx.egui) {
            None => Step::WhichGame(question),
            Some(None) => self.shelf_or_closed(cx),
            Some(play) => {
                self.choice = Choice { list: Some(question.list), play };
                Step::Closed
            }
        }
    }

    pub(super) fn merge(&self, cx: &mut Cx<'_>, mut merge: Merge) -> Step {
        match merge.show(cx.egui) {
            None => return Step::Merging(merge),
            Some(Answer::Confirm) => match merge.keep(&mut cx.host) {
                Some(list) => cx.toast(format_args!("{} has {}.", list.name, list.size())),
                None => return Step::Merging(merge),
            },
            Some(_) => {}
        }
        self.shelf_or_closed(cx)
    }

    pub(super) fn export(&self, cx: &mut Cx<'_>, list: WordList, mut chooser: FileChooser) -> Step {
        match chooser.show(cx.egui) {
            None => return Step::Exporting(list, chooser),
            Some(Chosen::Cancelled) => {}
            Some(Chosen::File(file)) => match file.write(&list.export(&file.name())) {
                Ok(()) => cx.toast(format_args!("{} is saved as a file.", list.name)),
                Err(cause) => cx.cannot_save(cause),
            },
        }
        self.shelf_or_closed(cx)
    }

    pub(super) fn ask_to_delete(&mut self, cx: &mut Cx<'_>, name: String) -> Step {
        let question = format!("{name} will be gone from every game. Its scores will stay.");
        let dialog = Dialog::new("Delete the word list?").destroy("Delete").cancel("Cancel");
        match dialog.say(cx.egui, &question) {
            None => return Step::Deleting(name),
            Some(Answer::Confirm) => {
                cx.host.remove_word_list(&name);
                self.choice.list.take_if(|in_use| *in_use == name);
                cx.toast(format_args!("{name} is deleted."));
            }
            Some(_) => {}
        }
        self.shelf_or_closed(cx)
    }
}
