//! The word finder, a page of the dictionary.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use parlour_play::scrabble::{BadQuery, Found, FoundWord, Hooks, WordFinder};

use crate::kit::{Button, TextField, access, empty_state, icons, paint, text};
use crate::theme::{Theme, font, space};

/// The most words that are listed.
const MOST_LISTED: usize = 600;
const TWO_LETTERS: &str = "??";
const BUTTON: f32 = 160.0;
/// The least width for the fields and the button side by side.
const ONE_ROW: f32 = 480.0;
const ROW: f32 = 22.0;
/// The room in a column for each letter of its words.
const LETTER: f32 = 11.0;
/// The same for a hook.
const HOOK: f32 = 8.5;

/// What has been asked, with the answer, which is looked for in the background.
#[derive(Debug)]
pub(super) struct Finder {
    pattern: String,
    rack: String,
    /// The last answer stays in view until the next has come.
    found: Result<Found, BadQuery>,
    finder: WordFinder,
    is_waiting: bool,
}

impl Finder {
    pub(super) fn new(finder: WordFinder) -> Self {
        let (pattern, rack) = Default::default();
        Self { pattern, rack, found: Err(BadQuery::Empty), finder, is_waiting: false }
    }

    pub(super) fn ask(&mut self, ui: &mut Ui) {
        // On a narrow screen the button goes under the fields.
        let (all, is_narrow) = (ui.available_width(), ui.available_width() < ONE_ROW);
        let width =
            (if is_narrow { all - space::S } else { all - BUTTON - 2.0 * space::S } / 2.0).floor();
        let row = ui.horizontal_wrapped(|ui| {
            let pattern = TextField::new("Pattern", &mut self.pattern).hint("Pattern: C?T, *ING");
            let pattern = pattern.width(width).autofocus().show(ui).response;
            let rack = TextField::new("Rack", &mut self.rack).hint("Rack: RETAIN?");
            let rack = rack.width(width).show(ui).response;
            let twos = Button::new("Two-letter words")
                .width(if is_narrow { all } else { BUTTON })
                .clicked(ui);
            if twos {
                (self.pattern, self.rack) = (TWO_LETTERS.to_owned(), String::new());
            }
            twos || pattern.changed() || rack.changed()
        });
        self.is_waiting |= row.inner;
        if self.is_waiting
            && let Some(found) =
                self.finder.find(&self.pattern, &self.rack, MOST_LISTED).transpose()
        {
            (self.found, self.is_waiting) = (found.cloned(), false);
        }
    }

    pub(super) fn answer(&self, ui: &mut Ui) {
        const HELP: &str = "In a pattern, ? is any letter and * is as many letters as you like.\n\
            In a rack, ? is a blank. A rack alone gives every word that it can make.";
        match &self.found {
            Err(BadQuery::Empty) => {
                empty_state(ui, icons::MAGNIFYING_GLASS, "Type a pattern, a rack or both", HELP);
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
                if *count > 0 {
                    text::caption(ui, "Small letters are hooks. Letters in brackets are blanks.");
                }
                for words in listed.chunk_by(|a, b| length(&a.word) == length(&b.word)) {
                    text::caption(ui, &format!("{} letters", length(&words[0].word)));
                    columns(ui, words);
                }
            }
        }
    }
}

/// The word, with the letters of its blanks.
fn title(found: &FoundWord) -> String {
    match found.blanks.as_str() {
        "" => found.word.clone(),
        blanks => format!("{} ({blanks})", found.word),
    }
}

/// Words of one length, each between its hooks. Only the rows in view are laid out, for all of
/// them would take a frame.
fn columns(ui: &mut Ui, words: &[FoundWord]) {
    let (width, colours) = (ui.available_width(), Theme::of(ui).colours);
    let longest = |part: fn(&FoundWord) -> usize| words.iter().map(part).max().unwrap_or(0) as f32;
    let front = HOOK * longest(|it| length(&it.hooks.front));
    let middle = LETTER * longest(|it| length(&title(it)));
    let back = HOOK * longest(|it| length(&it.hooks.back));
    let across = (width / (front + middle + back + space::XL)).floor().max(1.0);
    let rows = words.chunks(across as usize);
    let (id, all) = ui.allocate_space(vec2(width, ROW * rows.len() as f32));
    if access::is_listening(ui) {
        let told = words.iter().map(|it| format!("{}. {}.", title(it), it.hooks));
        access::cell(ui, all, id, &told.collect::<Vec<_>>().join(" "));
    }
    let step = vec2(width / across, ROW);
    for (down, row) in rows.enumerate() {
        for (place, found) in row.iter().enumerate() {
            let corner = all.min + vec2(place as f32, down as f32) * step;
            let cell = Rect::from_min_size(corner, step - Vec2::X * space::XS);
            if !ui.is_rect_visible(cell) {
                continue;
            }
            let (before, rest) = cell.split_left_right_at_x(cell.left() + front);
            let (left, bold) = (Align2::LEFT_CENTER, font::bold(font::BODY));
            let rest = rest.with_min_x(rest.left() + space::XS);
            let word = paint::fitted(ui.painter(), rest, left, &title(found), bold, colours.ink);
            let after = rest.with_min_x(word.right() + space::XS);
            let Hooks { front, back } = &found.hooks;
            for (room, align, hooks) in [(before, Align2::RIGHT_CENTER, front), (after, left, back)]
            {
                if !hooks.is_empty() {
                    let (small, hooks) = (font::regular(font::SMALL), hooks.to_lowercase());
                    paint::fitted(ui.painter(), room, align, &hooks, small, colours.ink_soft);
                }
            }
        }
    }
}

fn length(word: &str) -> usize {
    word.chars().count()
}
