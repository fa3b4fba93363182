//! The on-screen keyboard, which also hears the real one.

mod alphabet;
mod boards;

use egui::{CursorIcon, Event, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use parlour_games::wordle::Mark;
use parlour_games::{Alphabet, Letter};

use super::{access, focus, icons, motion, paint};
use crate::theme::{Theme, size};

/// The width of Enter and Backspace, in letter keys.
const WIDE_KEY: f32 = 1.5;
/// The gap between keys, as a share of a key's pitch.
const GAP: f32 = 0.11;
/// The most that a key's width may exceed its height, or its height its width.
const MOST_STRETCH: f32 = 1.2;
/// Narrow keys may still be this tall, as a phone's are, so that a finger can hit them.
const TALL_KEY: f32 = 54.0;
/// A letter's size, as a share of the shorter side of its key.
const LETTER: f32 = 0.48;
const HOVER_TINT: f32 = 0.1;
/// How much of its ink a key keeps that is out of play.
const BARRED_INK: f32 = 0.4;

/// A key that was pressed, on the screen or on the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A letter.
    Letter(Letter),
    /// Enter, on a keyboard that has it.
    Enter,
    /// Backspace, likewise.
    Backspace,
}

/// What the keys do to a row of tiles that has a cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKey {
    /// A key was pressed.
    Press(Press),
    /// The cursor is to move this many tiles to the right.
    Step(isize),
}

/// How a letter's key looks, and whether it can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyFace {
    /// What is known of the letter. In Hangman a hit is green and a miss grey.
    pub mark: Option<Mark>,
    /// A disabled key lies flat, and is struck through if it has no mark.
    pub enabled: bool,
}

impl KeyFace {
    /// A letter that has not been tried.
    pub const FRESH: Self = Self { mark: None, enabled: true };
}

/// Keys to click, or to reach with the arrows and press with Enter or Space. Each is named by its
/// letter, and the whole is one stop for Tab.
#[derive(Clone, Debug)]
#[must_use]
pub struct Keyboard {
    alphabet: Alphabet,
    rows: Vec<Vec<Press>>,
    spells: bool,
    /// Whether Left, Right and Space move a cursor while no key has the focus.
    has_cursor: bool,
    /// How many boards stand side by side.
    columns: usize,
    enabled: bool,
}

impl Keyboard {
    /// The keys of `alphabet`, in the order that the player has chosen.
    pub fn new(theme: &Theme, alphabet: &Alphabet) -> Self {
        let rows = alphabet::rows(alphabet, theme.key_layout).into_iter();
        let rows = rows.map(|row| row.into_iter().map(Press::Letter).collect()).collect();
        Self {
            alphabet: alphabet.clone(),
            rows,
            spells: false,
            has_cursor: false,
            columns: 1,
            enabled: true,
        }
    }

    /// Adds Enter and Backspace, for games that spell whole words.
    pub fn spelling(mut self) -> Self {
        if let Some(last) = self.rows.last_mut() {
            last.insert(0, Press::Enter);
            last.push(Press::Backspace);
        }
        Self { spells: true, ..self }
    }

    /// A disabled keyboard keeps its colours, and hears nothing.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// How many rows of keys it has.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Draws the keys as large as fit in `room`, and returns this frame's presses in order.
    /// A letter typed on the real keyboard is returned whatever its key's state, so that the rules
    /// can say why it is refused.
    pub fn show(self, ui: &mut Ui, room: Rect, face: impl Fn(Letter) -> KeyFace) -> Vec<Press> {
        let press = |key| if let RowKey::Press(press) = key { Some(press) } else { None };
        self.run(ui, room, |letter| (face(letter), Vec::new()))
            .into_iter()
            .filter_map(press)
            .collect()
    }

    /// The same for a row of tiles with a cursor, which is played on one board or several. `marks`
    /// says what each board knows of a letter, and they stand in `columns`.
    pub fn show_for_row(
        self,
        ui: &mut Ui,
        room: Rect,
        columns: usize,
        marks: impl Fn(Letter) -> Vec<Option<Mark>>,
    ) -> Vec<RowKey> {
        Self { has_cursor: true, columns, ..self }
            .run(ui, room, |letter| boards::face(marks(letter)))
    }

    fn run(
        self,
        ui: &mut Ui,
        room: Rect,
        face: impl Fn(Letter) -> (KeyFace, Vec<Option<Mark>>),
    ) -> Vec<RowKey> {
        let id = Id::unique("keyboard");
        let keys = self.place(room);
        let pitch = keys.iter().map(|(_, key)| key.size().min_elem()).fold(f32::MAX, f32::min);
        let listens = self.enabled && focus::keys_reach(ui);
        let mut presses = if listens { self.typed(ui) } else { Vec::new() };
        let cursor = steer(ui, id, &keys, listens);
        for (index, &(press, rect)) in keys.iter().enumerate() {
            let (face, by_board) = match press {
                Press::Letter(letter) => face(letter),
                Press::Enter | Press::Backspace => (KeyFace::FRESH, Vec::new()),
            };
            let is_live = self.enabled && face.enabled;
            // A spent key can hold the focus, or pressing one would lose the player's place.
            let mut sense = if is_live { Sense::CLICK } else { Sense::hover() };
            sense.set(Sense::FOCUSABLE, self.enabled && index == cursor);
            // The gaps belong to the keys, so no tap falls between two.
            let response = ui.interact(rect, id.with(index), sense);
            name_key(&response, press, face, is_live, self.spells);
            paint_key(ui, &response, press, face, is_live, pitch);
            boards::mark(
                ui,
                &response,
                response.rect.shrink(GAP * pitch / 2.0),
                &by_board,
                self.columns,
            );
            if response.clicked() {
                presses.push(RowKey::Press(press));
            }
        }
        presses
    }

    /// Reads letters from text, not from key codes, so that every layout types what its keys say.
    fn typed(&self, ui: &Ui) -> Vec<RowKey> {
        let mut enter_is_ours = focus::is_free(ui) || focus::passes_enter(ui);
        let mut presses = Vec::new();
        ui.input(|input| {
            for event in &input.events {
                match event {
                    Event::Text(text) if text == " " && self.has_cursor && enter_is_ours => {
                        presses.push(RowKey::Step(1));
                    }
                    Event::Text(text) => {
                        let mut letters = self.alphabet.letters(text).to_vec();
                        // ß types two Ss into a word, but tries only one key.
                        letters.dedup_by(|a, b| a == b && !self.spells);
                        for letter in letters {
                            presses.push(RowKey::Press(Press::Letter(letter)));
                            enter_is_ours = true;
                        }
                    }
                    Event::Key { key, pressed: true, .. } if self.spells => match key {
                        Key::Enter if enter_is_ours => presses.push(RowKey::Press(Press::Enter)),
                        Key::Backspace => presses.push(RowKey::Press(Press::Backspace)),
                        Key::ArrowLeft | Key::ArrowRight if self.has_cursor && enter_is_ours => {
                            presses.push(RowKey::Step(if *key == Key::ArrowLeft { -1 } else { 1 }));
                        }
                        _ => {}
                    },
                    _ => {}
                }
            }
        });
        let is_step = |key: &RowKey| matches!(key, RowKey::Step(_));
        if presses.iter().any(is_step) {
            focus::take_sideways(ui);
        }
        // Whoever is typing a word means Enter to send it, not to press what had the focus.
        if self.spells && !presses.iter().all(is_step) {
            focus::clear(ui);
            ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
        }
        presses
    }

    fn place(&self, room: Rect) -> Vec<(Press, Rect)> {
        let width = |press: &Press| if matches!(press, Press::Letter(_)) { 1.0 } else { WIDE_KEY };
        let length = |row: &Vec<Press>| row.iter().map(width).sum::<f32>();
        let longest = self.rows.iter().map(length).fold(1.0, f32::max);
        let most = room.size() / vec2(longest, self.rows.len() as f32);
        let pitch = most.min(vec2(most.y * MOST_STRETCH, (most.x * MOST_STRETCH).max(TALL_KEY)));
        let top = room.center().y - pitch.y * self.rows.len() as f32 / 2.0;
        let mut keys = Vec::new();
        for (down, row) in self.rows.iter().enumerate() {
            // Where keys are narrower than a finger, a shorter row spreads out.
            let across = (room.width() / length(row)).min(size::CONTROL.min(pitch.y)).max(pitch.x);
            let left = room.center().x - across * length(row) / 2.0;
            let mut corner = pos2(left, top + pitch.y * down as f32);
            for press in row {
                let cell = Rect::from_min_size(corner, vec2(across * width(press), pitch.y));
                keys.push((*press, cell));
                corner = cell.right_top();
            }
        }
        keys
    }
}

/// Moves the focused key by the arrows, and returns it. With the focus nowhere, an arrow brings it
/// here; past the top or bottom row, it leaves for whatever lies that way.
fn steer(ui: &Ui, id: Id, keys: &[(Press, Rect)], listens: bool) -> usize {
    let last = keys.len().saturating_sub(1);
    let mut cursor = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(last);
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    if !listens || !arrows.into_iter().any(pressed) {
        return cursor;
    }
    if focus::is_free(ui) {
        focus::take_arrows(ui);
    } else if ui.memory(|memory| memory.has_focus(id.with(cursor))) {
        cursor = focus::step_round(cursor, focus::take_sideways(ui), keys.len());
        let down = f32::from(pressed(Key::ArrowDown)) - f32::from(pressed(Key::ArrowUp));
        let from = keys[cursor].1.center();
        let beyond =
            keys.iter().enumerate().map(|(index, (_, rect))| (index, rect.center() - from));
        let beyond = beyond.filter(|(_, way)| way.y * down > size::HAIRLINE);
        if let Some((index, _)) =
            beyond.min_by_key(|(_, way)| (way.y.abs() as u32, way.x.abs() as u32))
        {
            focus::take_arrows(ui);
            cursor = index;
        }
    } else {
        return cursor;
    }
    ui.memory_mut(|memory| memory.request_focus(id.with(cursor)));
    ui.data_mut(|data| data.insert_temp(id, cursor));
    cursor
}

fn name_key(response: &Response, press: Press, face: KeyFace, is_live: bool, spells: bool) {
    let name = match press {
        Press::Letter(letter) => &letter.to_string(),
        Press::Enter => "Enter",
        Press::Backspace => "Backspace",
    };
    access::name_button(response, name, is_live);
    match face.mark {
        Some(Mark::Green) if !spells => access::describe(response, "in the word"),
        Some(mark) => access::describe(response, mark.meaning()),
        None if !face.enabled => access::describe(response, "crossed out"),
        None => {}
    }
}

/// `pitch` is that of the narrowest key, so that all have letters of one size.
fn paint_key(ui: &Ui, response: &Response, press: Press, face: KeyFace, is_live: bool, pitch: f32) {
    let (theme, painter) = (Theme::of(ui), ui.painter());
    let rect = response.rect.shrink(GAP * pitch / 2.0);
    let side = pitch * (1.0 - GAP);
    let radius = size::RADIUS.min(side / 5.0);
    let swatch = face.mark.map_or(theme.colours.key, |mark| paint::mark_swatch(&theme, mark));
    let is_barred = !face.enabled && face.mark.is_none();
    let (top, ink) = if is_barred {
        let edge = Stroke::new(size::HAIRLINE, theme.colours.line);
        let ink = theme.colours.ink.gamma_multiply(BARRED_INK);
        painter.rect(rect, radius, theme.colours.sunken, edge, StrokeKind::Inside);
        let inner = rect.shrink(side / 5.0);
        painter.line_segment([inner.left_bottom(), inner.right_top()], (size::STROKE, ink));
        (rect, ink)
    } else {
        let hover = motion::towards(ui, response.id, is_live && response.hovered());
        let fill = swatch.fill.lerp_to_gamma(swatch.ink, HOVER_TINT * hover);
        let is_down = !face.enabled || (is_live && response.is_pointer_button_down_on());
        (paint::block(painter, rect, radius, fill, f32::from(is_down)), swatch.ink)
    };
    let glyph = match press {
        Press::Letter(letter) => &letter.to_string(),
        Press::Enter => icons::ARROW_ELBOW_DOWN_LEFT,
        Press::Backspace => icons::BACKSPACE,
    };
    paint::letter(painter, top.center(), glyph, side * LETTER, ink);
    if let Some(mark) = face.mark {
        paint::mark_shape(painter, top, mark);
    }
    focus::ring(ui, &response.clone().with_new_rect(rect), radius);
    if is_live && response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
}
