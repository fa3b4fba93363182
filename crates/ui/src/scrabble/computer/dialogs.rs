//! Choosing a blank's letter, and the tiles to exchange.

use egui::{Context, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use parlour_games::Alphabet;
use parlour_games::scrabble::{Face, RACK, Rack};

use crate::kit::{Answer, Dialog, KeyFace, Keyboard, Press, Shape, TextField, focus, layout, text};
use crate::scrabble::art::tile::TileArt;
use crate::theme::{Theme, size, space};

const KEYS: f32 = 156.0;
const SLOT: f32 = 56.0;
/// How far a chosen tile rises.
const LIFT: f32 = 8.0;

/// Answers as it closes, with the letter if one was chosen.
pub(super) fn blank(ctx: &Context) -> Option<Option<char>> {
    let mut chosen = None;
    let closed = Dialog::new("Which letter is the blank?").cancel("Cancel").show(ctx, |ui| {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), KEYS));
        let keyboard = Keyboard::new(&Theme::of(ui), &Alphabet::english());
        if let Some(Press::Letter(letter)) = keyboard.show(ui, room, |_| KeyFace::FRESH).first() {
            chosen = letter.to_string().chars().next();
        }
    });
    (closed.is_some() || chosen.is_some()).then_some(chosen)
}

/// An exchange that is being chosen.
#[derive(Debug)]
pub(in crate::scrabble) struct ExchangeDialog {
    faces: Vec<Face>,
    /// The chosen tiles, whether they were tapped or typed.
    typed: String,
    pub(in crate::scrabble) problem: Option<String>,
}

impl ExchangeDialog {
    pub(super) fn new(faces: Vec<Face>) -> Self {
        Self { faces, typed: String::new(), problem: None }
    }

    /// Answers as it closes, with the tiles unless it was cancelled.
    pub(in crate::scrabble) fn show(&mut self, ctx: &Context) -> Option<Option<Rack>> {
        let dialog = Dialog::new("Exchange tiles").confirm("Exchange them").cancel("Cancel");
        let answer = dialog.show(ctx, |ui| {
            let before = self.typed.clone();
            text::body(ui, "Choose the tiles to put back. It takes your turn.");
            self.tiles(ui);
            let field = TextField::new("Tiles to exchange", &mut self.typed).hint("Or type them");
            // A phone's keyboard would cover the tiles.
            let field = if Shape::of(ui).is_compact() { field } else { field.autofocus() };
            field.limit(RACK).refused(self.problem.is_some()).show(ui);
            self.problem.take_if(|_| self.typed != before);
            if let Some(problem) = &self.problem {
                text::problem(ui, problem);
            }
        })?;
        if answer != Answer::Confirm {
            return Some(None);
        }
        let tiles = self.typed.parse::<Rack>();
        tiles.map_err(|why| self.problem = Some(why.to_string())).ok().map(Some)
    }

    fn tiles(&mut self, ui: &mut Ui) {
        let (theme, width) = (Theme::of(ui), ui.available_width());
        let columns = if width < RACK as f32 * size::CONTROL { RACK.div_ceil(2) } else { RACK };
        let side = SLOT.min(width / columns as f32);
        let rows = RACK.div_ceil(columns) as f32;
        let (id, room) = ui.allocate_space(vec2(side * columns as f32, (side + LIFT) * rows));
        let mut unmatched: Vec<Face> = self.typed.chars().filter_map(Face::new).collect();
        for (slot, (&face, rect)) in
            self.faces.iter().zip(layout::grid(room, RACK, columns, 0.0)).enumerate()
        {
            let place = unmatched.iter().position(|&it| it == face);
            let is_chosen = place.map(|place| unmatched.remove(place)).is_some();
            let response = ui.interact(rect, id.with(slot), Sense::click());
            let name = format!("Exchange tile {}: {}", slot + 1, face.name());
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_chosen, &name));
            let wood = if is_chosen { theme.colours.brass } else { theme.colours.tile };
            let centre = rect.center() + Vec2::Y * LIFT * if is_chosen { -0.5 } else { 0.5 };
            TileArt::new(&theme, face.as_char()).wood(wood).paint(
                ui.painter(),
                centre,
                side - space::XS,
            );
            focus::ring(ui, &response, space::XS);
            if response.clicked() && is_chosen {
                self.typed = self.typed.to_uppercase().replacen(face.as_char(), "", 1);
            } else if response.clicked() {
                self.typed.push(face.as_char());
            }
        }
    }
}
