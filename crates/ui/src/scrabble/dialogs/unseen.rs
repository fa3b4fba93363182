//! The tiles that are not on the board.

use egui::{Align2, Context, Id, Rect, Ui, Vec2, vec2};
use parlour_games::scrabble::{Face, Scrabble};

use crate::kit::{Answer, Dialog, access, paint, text};
use crate::scrabble::art::tile::TileArt;
use crate::theme::{Theme, font, size, space};

/// The tiles in a row: as a rule, on a narrow screen, and on a low one.
const COLUMNS: usize = 9;
const FEW_COLUMNS: usize = 7;
const MANY_COLUMNS: usize = 14;
const NARROW: f32 = 420.0;
const LOW: f32 = 480.0;
/// The height of the count under a tile.
const COUNT: f32 = 26.0;
/// How much shows of a tile of which none is left.
const GONE: f32 = 0.2;

pub(in crate::scrabble) fn show(ctx: &Context, game: &Scrabble) -> Option<Answer> {
    let left = |face| game.unseen(face);
    let place = if game.level().is_none() { "on the racks" } else { "on the computer’s rack" };
    Dialog::new("Unseen tiles").width(size::PAGE).cancel("Close").show(ctx, |ui| {
        text::body(ui, &summary(left, place));
        let faces: Vec<Face> = Face::all().collect();
        let width = ui.available_width();
        let columns = match (width < NARROW, ctx.content_rect().height() < LOW) {
            (true, _) => FEW_COLUMNS,
            (false, true) => MANY_COLUMNS,
            (false, false) => COLUMNS,
        };
        let step = width / columns as f32;
        for row in faces.chunks(columns) {
            let (id, strip) = ui.allocate_space(vec2(
                width,
                (step - space::S).max(step.min(size::CONTROL)) + COUNT,
            ));
            for (column, &face) in row.iter().enumerate() {
                let corner = strip.min + Vec2::X * step * column as f32;
                let cell = Rect::from_min_size(corner, vec2(step, strip.height()));
                count(ui, cell, id.with(column), face, left(face));
            }
        }
    })
}

fn summary(left: impl Fn(Face) -> usize, place: &str) -> String {
    let (all, blanks): (usize, _) = (Face::all().map(&left).sum(), left(Face::BLANK));
    let vowels: usize = "AEIOU".chars().filter_map(Face::new).map(left).sum();
    let kinds = format!("Vowels {vowels}, consonants {}, blanks {blanks}", all - vowels - blanks);
    format!("In the bag and {place}: {all}. {kinds}.")
}

/// A tile, and under it how many are `left`.
fn count(ui: &Ui, cell: Rect, id: Id, face: Face, left: usize) {
    let (theme, mut painter) = (Theme::of(ui), ui.painter().clone());
    let (tile, count) = cell.split_top_bottom_at_y(cell.bottom() - COUNT);
    let name = if face == Face::BLANK { "Blank".to_owned() } else { face.as_char().to_string() };
    access::cell(ui, cell, id, &format!("{name}: {left} of {}", face.copies()));
    let (weight, ink) = match left {
        0 => (font::regular(font::BODY), theme.colours.ink_soft),
        _ => (font::bold(font::BODY), theme.colours.ink),
    };
    paint::fitted(&painter, count, Align2::CENTER_CENTER, &format!("×{left}"), weight, ink);
    painter.multiply_opacity(if left == 0 { GONE } else { 1.0 });
    TileArt::new(&theme, face.as_char()).paint(&painter, tile.center(), tile.height() - space::XS);
}
