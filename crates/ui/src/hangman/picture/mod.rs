//! The picture that counts the misses: an ink drawing on a sheet of paper.

mod balloons;
mod gallows;
mod meadow;
mod mesh;
mod paints;
mod pen;
mod snowman;

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, Context, Id, Mesh, Painter, Rect, Stroke, StrokeKind, Ui, Vec2};
use parlour_games::hangman::Hangman;
use parlour_games::{Game, Outcome};
use serde::{Deserialize, Serialize};

use self::pen::Pen;
use crate::kit::{Moment, access, motion};
use crate::theme::{Theme, size};

/// The margin of bare paper, as a share of the sheet's shorter side.
const MARGIN: f32 = 0.025;

/// Which picture is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Picture {
    /// A scarecrow is hung up, a part at a time.
    #[default]
    Gallows,
    /// Balloons pop, and a bear comes down to earth.
    Balloons,
    /// A snowman melts.
    Snowman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mood {
    Playing,
    Won,
    Lost,
}

/// How far the picture has got, on its way from one count of misses to another.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Progress {
    from: usize,
    to: usize,
    way: f32,
    chances: usize,
}

impl Progress {
    /// A quantity that depends on the misses and the chances, as it stands on the way.
    fn blend(self, quantity: impl Fn(usize, usize) -> f32) -> f32 {
        egui::lerp(quantity(self.from, self.chances)..=quantity(self.to, self.chances), self.way)
    }

    /// The share of the chances that has gone.
    fn share(self) -> f64 {
        self.blend(|misses, chances| misses as f32 / chances as f32).into()
    }
}

/// All that decides what is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scene {
    picture: Picture,
    progress: Progress,
    mood: Mood,
}

impl Scene {
    /// `picture` at rest, in a round that goes on.
    pub(super) fn still(picture: Picture, misses: usize, chances: usize) -> Self {
        let progress = Progress { from: misses, to: misses, way: 1.0, chances };
        Self { picture, progress, mood: Mood::Playing }
    }

    /// `picture` for `game`, drawing in the misses since `from` from the moment `since`.
    pub(super) fn of(
        ui: &Ui,
        picture: Picture,
        game: &Hangman,
        from: usize,
        since: Moment,
    ) -> Self {
        let (chances, to) = (game.chances(), game.chances_used());
        let way = since.progress(ui, motion::SLOW);
        let mood = match game.outcome() {
            None => Mood::Playing,
            Some(Outcome::Won(_)) => Mood::Won,
            Some(_) => Mood::Lost,
        };
        Self { picture, progress: Progress { from: from.min(to), to, way, chances }, mood }
    }

    /// Draws it on a sheet that fills `rect`, and names it.
    pub(super) fn show(self, ui: &Ui, rect: Rect) {
        let id = Id::unique("hangman picture");
        access::cell(ui, rect, id, &format!("Picture: {}", self.describe()));
        ui.painter().add(Theme::of(ui).shadow().as_shape(rect, size::RADIUS));
        let edge = Stroke::new(size::HAIRLINE, Theme::of(ui).colours.line);
        ui.painter().rect(rect, size::RADIUS, Self::paper(ui), edge, StrokeKind::Inside);
        let side = rect.size().min_elem() * (1.0 - 2.0 * MARGIN);
        self.paint(ui.painter(), id, Rect::from_center_size(rect.center(), Vec2::splat(side)));
    }

    /// The colour of the sheet.
    pub(super) fn paper(ctx: &Context) -> Color32 {
        if Theme::of(ctx).dark { paints::LAMPLIT_PAPER } else { paints::PAPER }
    }

    /// Paints it in `square`. The triangles are kept under `id` for as long as the scene and
    /// its place stay the same.
    pub(super) fn paint(self, painter: &Painter, id: Id, square: Rect) {
        if !square.is_positive() {
            return;
        }
        let (ctx, scale) = (painter.ctx(), painter.pixels_per_point());
        let side = square.width().round_to_pixels(scale);
        let square = Rect::from_min_size(square.min, Vec2::splat(side));
        let key = (self, square, scale);
        let kept: Option<((Self, Rect, f32), Arc<Mesh>)> = ctx.data(|data| data.get_temp(id));
        let mesh = kept.filter(|(drawn, _)| *drawn == key).map(|(_, mesh)| mesh);
        painter.add(mesh.unwrap_or_else(|| {
            let mesh = Arc::new(self.mesh(square, scale));
            ctx.data_mut(|data| data.insert_temp(id, (key, Arc::clone(&mesh))));
            mesh
        }));
    }

    fn mesh(self, square: Rect, pixels_per_point: f32) -> Mesh {
        let mut pen = Pen::new(square, pixels_per_point);
        let draw = match self.picture {
            Picture::Gallows => gallows::draw,
            Picture::Balloons => balloons::draw,
            Picture::Snowman => snowman::draw,
        };
        draw(&mut pen, self.progress, self.mood);
        pen.finish()
    }

    fn describe(self) -> String {
        let Progress { to: misses, chances, .. } = self.progress;
        let complete = if misses == chances { " It is complete." } else { "" };
        let what = match self.picture {
            Picture::Gallows if self.mood == Mood::Won => {
                "the scarecrow, down from the gallows and cheering".to_owned()
            }
            Picture::Gallows => match gallows::body_parts(misses, chances) {
                [] if !gallows::is_built(misses, chances) => "a gallows being built".to_owned(),
                [] => "an empty gallows".to_owned(),
                parts => format!("a scarecrow's {}", parts.join(", ")),
            },
            Picture::Balloons => match balloons::left(misses, chances) {
                0 => "a bear whose basket has landed".to_owned(),
                1 => "a bear held up by one balloon".to_owned(),
                left => format!("a bear held up by {left} balloons"),
            },
            Picture::Snowman => format!("a snowman, {}% melted", 100 * misses / chances),
        };
        format!("{what}.{complete}")
    }
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;

    const SQUARE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(120.0, 120.0));

    #[test]
    fn six_misses_draw_the_six_parts_in_order() {
        for misses in 0..=6 {
            assert_eq!(gallows::body_parts(misses, 6), &gallows::BODY[..misses]);
        }
    }

    #[test]
    fn every_miss_adds_to_the_gallows_and_only_the_last_completes_it() {
        for chances in 1..=120 {
            for misses in 1..=chances {
                assert!(gallows::parts(misses, chances) > gallows::parts(misses - 1, chances));
                let is_last = misses == chances;
                assert_eq!(gallows::body_parts(misses, chances) == gallows::BODY, is_last);
                assert_eq!(balloons::left(misses, chances) == 0, is_last);
            }
        }
    }

    #[test]
    fn every_picture_changes_with_each_miss_and_stays_on_its_sheet() {
        for picture in [Picture::Gallows, Picture::Balloons, Picture::Snowman] {
            for (chances, mood) in [(1, Mood::Won), (3, Mood::Lost), (12, Mood::Playing)] {
                let draw = |misses| Scene { mood, ..Scene::still(picture, misses, chances) };
                let meshes: Vec<Mesh> = (0..=chances).map(|n| draw(n).mesh(SQUARE, 1.0)).collect();
                // After a win the scarecrow is whole, however many misses there were.
                let changes = (picture, mood) != (Picture::Gallows, Mood::Won);
                assert!(meshes.windows(2).all(|it| (it[0] != it[1]) == changes), "{picture:?}");
                let sheet = SQUARE.expand(SQUARE.width() * MARGIN);
                for vertex in meshes.iter().flat_map(|mesh| &mesh.vertices) {
                    assert!(sheet.contains(vertex.pos), "{picture:?} {chances} {:?}", vertex.pos);
                }
            }
        }
    }
}
