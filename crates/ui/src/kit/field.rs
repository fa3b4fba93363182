//! The text field, and entering a player's name.

use egui::{Frame, Key, Margin, Response, Stroke, TextEdit, Ui, vec2};
use parlour_games::{Player, PlayerName};

use super::{Button, caret, focus, problem};
use crate::theme::{Theme, font, size, space};

/// The most known players offered under a name field.
const MOST_OFFERED: usize = 6;

/// One line to type in.
#[must_use]
pub struct TextField<'a> {
    name: &'a str,
    text: &'a mut String,
    hint: &'a str,
    width: Option<f32>,
    limit: usize,
    hidden: bool,
    autofocus: bool,
    suggests: bool,
    refused: bool,
}

/// What happened to a [`TextField`].
pub struct FieldResponse {
    /// It is `changed` when the text is.
    pub response: Response,
    /// Enter was pressed in it. It keeps the focus.
    pub submitted: bool,
}

impl<'a> TextField<'a> {
    /// A field as wide as its room. Screen readers and tests know it as `name`.
    pub fn new(name: &'a str, text: &'a mut String) -> Self {
        const LONGEST: usize = 400;
        Self {
            name,
            text,
            hint: "",
            width: None,
            limit: LONGEST,
            hidden: false,
            autofocus: false,
            suggests: false,
            refused: false,
        }
    }

    /// What it shows while it is empty.
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    /// Exactly this wide.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// The most characters that it takes.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Shows dots for a secret.
    pub fn hidden(self, hidden: bool) -> Self {
        Self { hidden, ..self }
    }

    /// It takes the focus whenever nothing else has it.
    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Text that is put in it for the player is only a suggestion, which typing replaces.
    pub fn suggests(self) -> Self {
        Self { suggests: true, ..self }
    }

    /// Whether its text has been refused, and so is replaced by what is typed next.
    pub fn refused(self, refused: bool) -> Self {
        Self { refused, ..self }
    }

    /// Draws it.
    pub fn show(self, ui: &mut Ui) -> FieldResponse {
        let colours = Theme::of(ui).colours;
        let id = ui.scope_id().with(self.name);
        caret::select_refused(ui, id, self.text, self.refused);
        let edge = if ui.memory(|memory| memory.has_focus(id)) {
            Stroke::new(size::STROKE, colours.accent.fill)
        } else {
            Stroke::new(size::HAIRLINE, colours.outline)
        };
        let frame = Frame::new().fill(colours.surface).corner_radius(size::RADIUS).stroke(edge);
        let frame = frame.inner_margin(Margin::from(vec2(space::M - edge.width, 0.0)));
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .frame(frame)
            .hint_text(egui::RichText::new(self.hint).color(colours.ink_soft))
            .font(font::regular(font::BODY))
            .text_color(colours.ink)
            .align(egui::Align2::LEFT_CENTER)
            .char_limit(self.limit)
            .password(self.hidden)
            .return_key(None);
        let width = self.width.unwrap_or_else(|| ui.available_width());
        let response = ui.add_sized([width, size::CONTROL], edit);
        ui.accesskit_node_builder(id, |node| node.set_label(self.name));

        let is_focused = ui.memory(|memory| memory.has_focus(id));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if self.autofocus {
            focus::claim_if_free(&response);
        }
        caret::place(ui, &response, self.text, self.suggests);
        // A field that has only just claimed the focus must pass on the very next frame's Enter.
        if ui.memory(|memory| memory.has_focus(id)) {
            focus::pass_enter_on(ui, id);
        }
        let submitted = is_focused && ui.input(|input| input.key_pressed(Key::Enter));
        if submitted {
            problem::note_attempt(ui);
            caret::forget_refusal(ui, id);
        }
        FieldResponse { response, submitted }
    }
}

/// A field for a name, with those of the `known` players that fit what is typed offered under it.
/// Leave out of `known` whoever is already seated.
pub fn name_entry(ui: &mut Ui, field: TextField<'_>, known: &[Player]) -> FieldResponse {
    let TextField { name, text, .. } = field;
    let mut shown = TextField { text, ..field }.limit(PlayerName::LONGEST).suggests().show(ui);
    if let Some(picked) = name_offers(ui, name, text, known) {
        *text = picked.to_string();
        shown.response.mark_changed();
        shown.response.request_focus();
    }
    shown
}

/// A button for each of the `known` players that fits what is `typed` in the field called `field`.
pub fn name_offers<'a>(
    ui: &mut Ui,
    field: &str,
    typed: &str,
    known: &'a [Player],
) -> Option<&'a PlayerName> {
    if known.is_empty() {
        return None;
    }
    let typed = PlayerName::new(typed).ok();
    let is_whole = known.iter().any(|player| Some(&player.name) == typed.as_ref());
    let part = typed.as_ref().filter(|_| !is_whole).map(PlayerName::key).unwrap_or_default();
    let offered = known.iter().map(|player| &player.name);
    let offered =
        offered.filter(|&known| Some(known) != typed.as_ref() && known.key().contains(&part));
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(size::CHIP + size::LIP);
        for player in offered.take(MOST_OFFERED) {
            let offer = format!("{field}: {player}");
            if Button::new(player.as_str()).named(&offer).small().clicked(ui) {
                picked = Some(player);
            }
        }
    });
    picked
}
