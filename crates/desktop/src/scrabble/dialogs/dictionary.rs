//! The dictionary and the word finder.

use std::task::Poll;

use egui::{Context, Key, Modifiers, Ui, Vec2};
use parlour_host::Job;
use parlour_host::scrabble::{BadQuery, Definition, Found, Lexicon};

use crate::kit::{
    Answer, Button, Dialog, TextField, access, dictionary_entry, focus, icons, layout, tabs, text,
};
use crate::scrabble::art::tile::word_in_tiles;
use crate::theme::{Theme, size, space};

/// The pop-up keeps one height, so that it does not jump as a word is typed.
const HEIGHT: f32 = 400.0;
/// The most words that are listed.
const MOST_LISTED: usize = 600;
const TWO_LETTERS: &str = "??";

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
    entry: Definition,
    pattern: String,
    rack: String,
    found: Result<Found, BadQuery>,
    /// The last answer stays in view until this has the next.
    search: Option<Job<Found>>,
}

impl Dictionary {
    pub(in crate::scrabble) fn new(lexicon: &Lexicon, word: String) -> Self {
        let (entry, found) = (lexicon.look_up(&word), Err(BadQuery::Empty));
        let (pattern, rack) = Default::default();
        Self { tab: Tab::Meaning, word, entry, pattern, rack, found, search: None }
    }

    pub(in crate::scrabble) fn show(&mut self, ctx: &Context, lexicon: &Lexicon) -> Option<Answer> {
        // The answer scrolls on its own, by less than the pop-up would scroll it.
        let pressed =
            |key| f32::from(ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let pages = pressed(Key::PageUp) - pressed(Key::PageDown);
        Dialog::new("Look up a word").width(size::PAGE).cancel("Close").show(ctx, |ui| {
            let top = ui.cursor().top();
            ui.set_min_height(HEIGHT);
            if tabs(ui, &mut self.tab, &[(Tab::Meaning, "Meaning"), (Tab::Finder, "Word finder")])
                && ui.input(|input| input.pointer.any_click())
            {
                focus::clear(ui);
            }
            match self.tab {
                Tab::Meaning => self.ask_meaning(ui, lexicon),
                Tab::Finder => self.ask_finder(ui, lexicon),
            }
            text::caption(ui, &format!("From {}.", lexicon.title()));
            let room = HEIGHT - (ui.cursor().top() - top);
            layout::scrolled(ui, "answer", room, |ui| {
                ui.scroll_with_delta(Vec2::Y * pages * (room - size::CONTROL));
                match self.tab {
                    Tab::Meaning => self.meaning(ui),
                    Tab::Finder => self.words_found(ui),
                }
            });
        })
    }

    fn ask_meaning(&mut self, ui: &mut Ui, lexicon: &Lexicon) {
        let field = TextField::new("Word", &mut self.word).hint("Type a word").autofocus();
        if field.show(ui).response.changed() {
            self.entry = lexicon.look_up(&self.word);
        }
    }

    fn meaning(&self, ui: &mut Ui) {
        let (Definition { word, valid, senses }, colours) = (&self.entry, Theme::of(ui).colours);
        if word.is_empty() {
            return;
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
        access::make_live(&verdict);
        if *valid {
            dictionary_entry(ui, senses.iter().map(|sense| (sense.heading(), &sense.definition)));
        }
    }

    fn ask_finder(&mut self, ui: &mut Ui, lexicon: &Lexicon) {
        const BUTTON: f32 = 160.0;
        let changed = layout::row(ui, |ui| {
            let width = ((ui.available_width() - BUTTON) / 2.0 - space::S).floor();
            let pattern = TextField::new("Pattern", &mut self.pattern).hint("Pattern: C?T, *ING");
            let pattern = pattern.width(width).autofocus().show(ui).response;
            let rack = TextField::new("Rack", &mut self.rack).hint("Rack: RETAIN?");
            let rack = rack.width(width).show(ui).response;
            let twos = Button::new("Two-letter words").width(BUTTON).clicked(ui);
            if twos {
                (self.pattern, self.rack) = (TWO_LETTERS.to_owned(), String::new());
            }
            twos || pattern.changed() || rack.changed()
        });
        if changed {
            self.search = None;
            match lexicon.find(&self.pattern, &self.rack, MOST_LISTED) {
                Ok(search) => self.search = Some(search),
                Err(bad) => self.found = Err(bad),
            }
        }
        self.collect(ui);
    }

    fn collect(&mut self, ctx: &Context) {
        let Some(mut search) = self.search.take() else { return };
        match search.poll() {
            Poll::Ready(Some(found)) => self.found = Ok(found),
            Poll::Ready(None) => {}
            Poll::Pending => {
                self.search = Some(search);
                ctx.request_repaint();
            }
        }
    }

    fn words_found(&self, ui: &mut Ui) {
        match &self.found {
            Err(BadQuery::Empty) => {
                text::soft(ui, "In a pattern, ? is any letter and * is any run of letters.");
                text::soft(
                    ui,
                    "In a rack, ? is a blank. A rack alone gives every word that it can make.",
                );
            }
            Err(bad) => _ = text::problem(ui, &bad.to_string()),
            Ok(Found { count, listed }) => {
                let summary = match count {
                    0 => "No word fits.".to_owned(),
                    1 => "1 word fits.".to_owned(),
                    ..=MOST_LISTED => format!("{count} words fit."),
                    _ => format!("{count} words fit. Here are the first {MOST_LISTED}."),
                };
                access::make_live(&text::strong(ui, &summary));
                for words in listed.chunk_by(|a, b| length(a) == length(b)) {
                    text::caption(ui, &format!("{} letters", length(&words[0])));
                    text::body(ui, &words.join(", "));
                }
            }
        }
    }
}

fn length(word: &str) -> usize {
    word.chars().count()
}
