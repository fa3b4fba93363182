//! A bear in a basket, held up by a balloon for each chance, who sinks gently to the grass.

use std::f64::consts::PI;

use kurbo::{Affine, BezPath, Point};

use super::paints::*;
use super::pen::{FINE, Mark, Pen, at, between, brush, line, oval, shape, wash};
use super::{Mood, Progress, meadow};

/// Beyond this many chances, a balloon stands for more than one.
const MOST: usize = 60;
const COLOURS: [Wash; 6] = [RED, YELLOW, TEAL, ORANGE, BLUE, PLUM];
/// The height of the basket's rim, aloft and on the grass.
const RIM: (f64, f64) = (262.0, 322.0);
const MIDDLE: f64 = 200.0;
/// Where the strings are tied, from the middle of the rim.
const KNOT: (f64, f64) = (31.0, -30.0);
/// The middle of the bunch, from the middle of the rim.
const BUNCH: (f64, f64) = (4.0, -166.0);
/// How far a balloon's knot is below its middle.
const NECK: f64 = 38.0;

const fn balloon(colour: Wash) -> [Mark; 5] {
    [
        shape(colour, "M0 31 L5 38 L-5 38Z").inked(1.3),
        shape(colour, "M0 33 C-14 29 -27 13 -27 -4 C-27 -21 -15 -32 0 -32 C15 -32 27 -21 27 -4 C27 13 14 29 0 33Z").inked(1.8),
        wash(SHADE, "M0 33 C14 29 27 13 27 -4 C27 -12 24 -19 20 -24 C23 -2 14 20 -10 28Z"),
        brush(SHINE, 4.0, "M-18 -5 C-19 -14 -14 -22 -7 -24"),
        oval(SHINE, [-17.0, 3.0, 1.8, 2.2]),
    ]
}

const fn burst(colour: Wash) -> [Mark; 2] {
    [
        wash(
            colour,
            "M-6 -20 L4 -28 L6 -16Z M16 -6 L28 -4 L19 6Z M4 16 L8 28 L-6 22Z M-18 6 L-29 0 L-18 -8Z",
        ),
        line(1.6, "M12 -15 L21 -26 M14 14 L23 23 M-13 14 L-22 24 M-14 -15 L-23 -25"),
    ]
}

const fn scrap(colour: Wash) -> [Mark; 1] {
    [shape(colour, "M-9 1 C-6 -6 0 -2 3 -5 L9 -3 L6 0 L9 3 C2 2 -4 5 -9 1Z").inked(FINE)]
}

const BEAR: &[Mark] = &[
    shape(FUR, "M12 -14 C20 -18 23 -26 26 -33 C31 -39 39 -33 36 -27 C33 -16 28 -6 18 0Z"),
    shape(FUR, "M-21 4 C-23 -14 -14 -22 -2 -22 C12 -22 21 -14 20 4Z"),
    oval(FUR, [-20.0, -57.0, 8.5, 8.5]).inked(1.9),
    oval(FUR, [13.0, -59.0, 8.5, 8.5]).inked(1.9),
    oval(SACKING, [-20.0, -57.0, 4.2, 4.2]),
    oval(SACKING, [13.0, -59.0, 4.2, 4.2]),
    shape(RED, "M-16 -18 C-26 -20 -34 -28 -46 -24 L-42 -19 L-46 -13 C-34 -17 -26 -10 -14 -12Z")
        .inked(1.5),
    shape(RED, "M-18 -23 L14 -24 L15 -15 Q-2 -8 -18 -14Z").inked(1.5),
    shape(
        FUR,
        "M-3 -60 C12 -61 21 -50 21 -38 C21 -25 10 -20 -2 -20 C-15 -19 -26 -24 -26 -37 C-26 -49 -17 -59 -3 -60Z",
    ),
    oval(SACKING, [-2.0, -31.5, 10.0, 8.0]),
    oval(INK, [-2.0, -35.5, 3.6, 2.6]),
    oval(BLUSH, [-18.0, -33.0, 4.0, 3.0]),
    oval(BLUSH, [14.0, -34.0, 4.0, 3.0]),
];

const BASKET: &[Mark] = &[
    shape(WOOD, "M-35 3 L35 3 C35 18 32 30 27 39 Q0 44 -27 39 C-32 30 -35 18 -35 3Z"),
    wash(SHADE, "M22 3 L35 3 C35 18 32 30 27 39 L14 41 C20 30 22 18 22 3Z"),
    line(FINE, "M-34 15 Q0 20 34 15 M-32 24 Q0 29 32 24 M-30 32 Q0 37 30 32"),
    line(
        FINE,
        "M-22 8 L-21 16 M-7 8 L-7 17 M8 8 L8 17 M23 8 L22 16 M-27 17 L-26 25 M-14 18 L-13 26 M0 18 L0 26 M15 18 L14 26 M27 17 L26 25 M-19 26 L-18 34 M-6 27 L-6 35 M7 27 L7 35 M20 26 L19 34",
    ),
    shape(STRAW, "M-37 -2 Q0 2 37 -2 C41 0 41 6 37 7 Q0 11 -37 7 C-41 6 -41 0 -37 -2Z"),
    line(FINE, "M-30 7 L-26 0 M-6 9 L-2 1 M5 9 L9 1 M16 8 L20 0 M27 7 L31 0"),
    oval(FUR, [-17.0, 1.0, 7.5, 6.5]).inked(1.7),
    line(FINE, "M-19 3 L-19 7 M-15 3 L-15 7"),
];

const EYES: [Mark; 2] = [oval(INK, [-12.0, -43.0, 2.2, 2.6]), oval(INK, [8.0, -44.0, 2.2, 2.6])];
const CONTENT: &[Mark] = &[EYES[0], EYES[1], line(1.3, "M-2 -34 L-2 -30 M-7 -30 Q-2 -25 3 -30")];
const GLUM: &[Mark] = &[
    EYES[0],
    EYES[1],
    line(1.3, "M-2 -34 L-2 -30 M-6 -27 Q-2 -31 2 -27 M-17 -48 L-10 -51 M13 -49 L6 -52"),
];
const DELIGHTED: &[Mark] = &[
    line(1.8, "M-16 -42 Q-12 -48 -8 -42 M4 -43 Q8 -49 12 -43"),
    shape(RED, "M-7 -31 Q-2 -29 3 -31 Q2 -24 -2 -24 Q-6 -24 -7 -31Z").inked(FINE),
];

fn count(chances: usize) -> usize {
    chances.min(MOST)
}

/// How many balloons are whole after `misses` of `chances`.
pub(super) fn left(misses: usize, chances: usize) -> usize {
    ((chances - misses) * count(chances)).div_ceil(chances)
}

pub(super) fn draw(pen: &mut Pen, progress: Progress, mood: Mood) {
    let count = count(progress.chances);
    let whole = progress.blend(|misses, chances| left(misses, chances) as f32);
    let rim = between(RIM.0, RIM.1, progress.share());
    let knot = Point::new(MIDDLE + KNOT.0, rim + KNOT.1);

    meadow::backdrop(pen);
    let shadow = between(24.0, 44.0, progress.share());
    pen.draw(&[oval(SHADE, [MIDDLE, 362.0, shadow, shadow / 7.0])]);

    // Seeds in a sunflower: any number of them makes an even bunch, the first in its middle.
    let scale = (2.65 / (count as f64).sqrt()).min(1.2);
    let place = |n: usize| {
        let (angle, reach) =
            (n as f64 * PI * (3.0 - 5_f64.sqrt()), 29.0 * scale * (n as f64).sqrt());
        let (dx, dy) = (1.3 * reach * angle.cos(), -0.7 * reach * angle.sin());
        at(MIDDLE + BUNCH.0 + dx, rim + BUNCH.1 + dy, scale, (dx - KNOT.0 / 2.0) / 5.0)
    };
    let standing = |n: usize| (whole - n as f32).clamp(0.0, 1.0);
    for n in 0..count {
        let neck = place(n) * Point::new(0.0, NECK);
        let mut string = BezPath::new();
        string.move_to(neck);
        string
            .quad_to(Point::new(between(neck.x, knot.x, 0.3), between(neck.y, knot.y, 0.5)), knot);
        pen.curve(&string, 0.9, standing(n));
    }
    for n in (0..count).rev() {
        let (colour, gone) = (COLOURS[n % COLOURS.len()], 1.0 - standing(n));
        if gone == 0.0 {
            pen.place(&balloon(colour), place(n));
        } else {
            pen.fade(
                &burst(colour),
                place(n) * Affine::scale(1.0 + f64::from(gone)),
                1.0 - gone * gone,
            );
            let side = if n % 2 == 0 { 1.0 } else { -1.0 };
            let (x, y) =
                (MIDDLE + side * (54.0 + (n * 23 % 70) as f64), 344.0 + (n * 11 % 30) as f64);
            pen.fade(&scrap(colour), at(x, y, scale.min(1.0), side * (n * 17 % 30) as f64), gone);
        }
    }

    let basket = at(MIDDLE, rim, 1.0, 0.0);
    pen.place(BEAR, basket);
    let face = match mood {
        Mood::Playing => CONTENT,
        Mood::Won => DELIGHTED,
        Mood::Lost => GLUM,
    };
    pen.place(face, basket);
    pen.place(BASKET, basket);
    let slack =
        [line(0.9, "M33 -31 C48 -34 42 10 52 30 C56 40 70 34 78 40 M33 -31 C54 -28 44 20 46 42")];
    pen.fade(&slack, basket, 1.0 - standing(0));
    meadow::flowers(pen);
}
