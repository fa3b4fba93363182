//! The window's icon: two tiles and two discs in a wooden tray.

use egui::{Color32, IconData, Vec2, vec2};

use parlour_ui::theme::{Look, Theme};

/// Its side in pixels.
const SIDE: u32 = 64;

/// A square with rounded corners, in shares of the icon's side.
struct Piece {
    centre: Vec2,
    half: f32,
    radius: f32,
    colour: Color32,
}

impl Piece {
    /// How much of the pixel at `point` it covers, from its distance to the edge.
    fn coverage(&self, point: Vec2) -> f32 {
        let beyond = (point - self.centre).abs() - Vec2::splat(self.half - self.radius);
        let distance = beyond.max(Vec2::ZERO).length() - self.radius;
        (0.5 - distance * SIDE as f32).clamp(0.0, 1.0)
    }
}

pub(super) fn icon() -> IconData {
    let colours = Theme::new(Look::default(), false).colours;
    let piece = |x, y, half, radius, colour| Piece { centre: vec2(x, y), half, radius, colour };
    let pieces = [
        piece(0.5, 0.5, 0.48, 0.2, colours.wood.fill),
        piece(0.31, 0.31, 0.16, 0.05, colours.tile.fill),
        piece(0.69, 0.31, 0.165, 0.165, colours.danger.fill),
        piece(0.31, 0.69, 0.165, 0.165, colours.near.fill),
        piece(0.69, 0.69, 0.16, 0.05, colours.hit.fill),
    ];
    let pixel = |at: u32| {
        let point = vec2((at % SIDE) as f32 + 0.5, (at / SIDE) as f32 + 0.5) / SIDE as f32;
        let over = |under: Color32, piece: &Piece| {
            under.lerp_to_gamma(piece.colour, piece.coverage(point))
        };
        pieces.iter().fold(Color32::TRANSPARENT, over).to_srgba_unmultiplied()
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
