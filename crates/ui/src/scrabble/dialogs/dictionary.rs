//! The dictionary, with the word finder as its second page.

use egui::{Context, Key, Modifiers, Ui, Vec2};
use parlour_play::scrabble::{Definition, Hooks, Lexicon, WordFinder};

use super::finder::Finder;
use crate::kit::{
    Answer, Dialog, TextField, access, dictionary_entry, empty_state, focus, icons, layout, tabs,
    text,
};
use crate::scrabble::art::tile::word_in_tiles;
use crate::theme::{Theme, size};

/// The pop-up keeps one height, so that it does not jump as a word is typed.
const HEIGHT: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Meaning,
    Finder,
}

/// What has been asked, with the answers, which are worked out only when the question changes.
#[derive(Debug)]
pub(in crate::scrabble) struct Dictionary {
    tab: Tab,
    word: String,
    lexicon: Lexicon,
    entry: Definition,
    hooks: Hooks,
    finder: Option<Finder>,
    /// Whether the word has been typed in here. One that it opened with is read out with the dialog.
    is_edited: bool,
}

impl Dictionary {
    /// Without a `finder` it has only its first page.
    pub(in crate::scrabble) fn new(
        lexicon: Lexicon,
        finder: Option<WordFinder>,
        word: String,
    ) -> Self {
        let entry = lexicon.look_up(&word);
        Self {
            tab: Tab::Meaning,
            hooks: lexicon.hooks(&entry.word),
            entry,
            lexicon,
            word,
            finder: finder.map(Finder::new),
            is_edited: false,
        }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context) -> Option<Answer> {
        // The answer scrolls on its own, by less than the pop-up would scroll it.
        let pressed =
            |key| f32::from(ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let pages = pressed(Key::PageUp) - pressed(Key::PageDown);
        Dialog::new("Dictionary").width(size::PAGE).cancel("Close").show(ctx, |ui| {
            let top = ui.cursor().top();
            let height = HEIGHT.min(Dialog::body_height(ui));
            ui.set_min_height(height);
            if self.finder.is_some()
                && tabs(
                    ui,
                    &mut self.tab,
                    &[(Tab::Meaning, "Meaning"), (Tab::Finder, "Word finder")],
                )
                && ui.input(|input| input.pointer.any_click())
            {
                focus::clear(ui);
            }
            match (self.tab, &mut self.finder) {
                (Tab::Finder, Some(finder)) => finder.ask(ui),
                _ => self.ask_meaning(ui),
            }
            // People press it after typing a word, and the answer must then stay.
            if ui.text_edit_focused() {
                ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            }
            text::caption(ui, &format!("From {}.", self.lexicon.title()));
            let room = height - (ui.cursor().top() - top);
            layout::scrolled(ui, "answer", room, |ui| {
                ui.scroll_with_delta(Vec2::Y * pages * (room - size::CONTROL));
                match (self.tab, &self.finder) {
                    (Tab::Finder, Some(finder)) => finder.answer(ui),
                    _ => self.meaning(ui),
                }
            });
        })
    }

    fn ask_meaning(&mut self, ui: &mut Ui) {
        let field = TextField::new("Word", &mut self.word).hint("Type a word").autofocus();
        let is_changed = field.show(ui).response.changed();
        self.is_edited |= is_changed;
        if is_changed || self.entry.is_pending {
            self.entry = self.lexicon.look_up(&self.word);
            self.hooks = self.lexicon.hooks(&self.entry.word);
        }
    }

    fn meaning(&self, ui: &mut Ui) {
        let (Definition { word, valid, .. }, colours) = (&self.entry, Theme::of(ui).colours);
        if word.is_empty() {
            let promise = "Type a word to see whether it counts, and what it means.";
            return empty_state(ui, icons::BOOK_OPEN, "Is it a word?", promise);
        }
        word_in_tiles(ui, word);
        let verdict = match valid {
            true => text::with_icon(
                ui,
                icons::CHECK_CIRCLE,
                &format!("{word} is a word."),
                colours.good,
            ),
            false => {
                text::with_icon(ui, icons::X_CIRCLE, &format!("{word} is not a word."), colours.bad)
            }
        };
        if self.is_edited {
            access::make_live(&verdict);
        }
        if *valid {
            text::caption(ui, &format!("{}.", self.hooks));
            dictionary_entry(ui, &self.entry);
        }
    }
}
