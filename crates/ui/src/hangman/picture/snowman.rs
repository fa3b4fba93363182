//! A snowman who melts a little with each miss, until spring has come.

use kurbo::Affine;

use super::meadow::{BLOOM, CLOUD_PUFF, DAISY, SKY_EDGE, TUFT};
use super::paints::*;
use super::pen::{FINE, Mark, OUTLINE, Pen, at, between, brush, line, oval, shape, wash};
use super::{Mood, Progress};

const MIDDLE: f64 = 196.0;
const GROUND: f64 = 356.0;

const HILLS: &[Mark] = &[
    wash(SNOW, "M19 292 C60 256 110 262 160 284 C220 258 310 246 384 286 L378 340 L24 340Z"),
    wash(SNOW_SHADE, "M20 310 C80 290 120 296 160 284 C240 300 320 280 383 300 L378 340 L24 340Z"),
];

const FIELD: &[Mark] = &[
    wash(
        SNOW,
        "M12 334 C70 308 150 312 220 322 C280 330 340 318 390 332 C396 356 372 366 350 374 C300 390 250 384 200 390 C140 392 90 384 52 374 C26 368 6 356 12 334Z",
    ),
    line(1.7, "M10 335 C70 308 150 312 220 322 C280 330 340 318 392 332"),
    brush(
        SNOW_SHADE,
        2.4,
        "M40 352 Q62 346 84 349 M300 366 Q326 360 352 354 M96 374 Q116 378 134 377",
    ),
];

const FIR: &[Mark] = &[
    brush(BARK, 4.0, "M0 2 L0 -12"),
    shape(PINE, "M0 -72 Q6 -58 15 -49 L8 -49 Q14 -37 22 -29 L13 -29 Q19 -17 28 -9 Q0 -3 -28 -9 Q-19 -17 -13 -29 L-22 -29 Q-14 -37 -8 -49 L-15 -49 Q-6 -58 0 -72Z").inked(1.4),
];

const FIR_SNOW: &[Mark] = &[
    wash(WHITE, "M0 -70 Q4 -61 9 -55 Q4 -52 1 -56 Q-4 -51 -9 -55 Q-4 -61 0 -70Z"),
    brush(WHITE, 3.2, "M-14 -33 Q-4 -29 8 -35 M-16 -13 Q0 -9 17 -15"),
];

const RAYS: &[Mark] = &[brush(
    SUN,
    3.0,
    "M0 -27 L0 -37 M19 -19 L26 -26 M27 0 L37 0 M19 19 L26 26 M0 27 L0 37 M-19 19 L-26 26 M-27 0 L-37 0 M-19 -19 L-26 -26",
)];

const SUN_FACE: &[Mark] = &[
    oval(HALO, [0.0, 0.0, 30.0, 30.0]),
    oval(SUN, [0.0, 0.0, 21.0, 21.0]).inked(1.4),
    line(1.3, "M-12 -2 Q-8 -6 -4 -2 M4 -2 Q8 -6 12 -2 M-6 7 Q0 12 6 7"),
    oval(BLUSH, [-12.0, 5.0, 3.6, 2.6]),
    oval(BLUSH, [12.0, 5.0, 3.6, 2.6]),
];

const PUDDLE: &[Mark] = &[
    shape(WATER, "M-100 2 C-112 -10 -78 -16 -56 -15 C-30 -24 30 -22 56 -15 C90 -18 116 -6 98 4 C106 16 60 20 36 18 C6 26 -40 24 -58 16 C-84 18 -108 12 -100 2Z").inked(1.5),
    brush(SHINE, 2.2, "M-84 0 Q-72 -6 -56 -6 M46 10 Q64 11 80 5 M-30 16 L-6 17"),
];

/// A ball of snow 100 wide and 90 high, resting on the origin.
const BALL: &[Mark] = &[
    wash(
        SNOW,
        "M0 0 C-30 1 -51 -14 -50 -43 C-49 -72 -28 -91 1 -90 C29 -90 50 -71 50 -42 C50 -14 30 0 0 0Z",
    ),
    wash(
        SNOW_SHADE,
        "M0 0 C-30 1 -51 -14 -50 -43 C-50 -56 -45 -68 -37 -76 C-44 -40 -20 -8 32 -8 C24 -2 12 0 0 0Z",
    ),
    line(
        OUTLINE,
        "M0 0 C-30 1 -51 -14 -50 -43 C-49 -72 -28 -91 1 -90 C29 -90 50 -71 50 -42 C50 -14 30 0 0 0",
    ),
    line(0.9, "M-42 -28 L-37 -33 M-38 -20 L-31 -27 M-32 -14 L-26 -20"),
];

const BUTTON: &[Mark] = &[
    shape(COAL, "M-4 -2 L0 -5 L5 -2 L4 3 L-2 4Z").inked(FINE),
    oval(SHINE, [1.0, -1.5, 1.0, 1.0]),
];

/// The arm on the right of the picture, from a shoulder at the origin.
const TWIG: &[Mark] = &[
    brush(BARK, 4.6, "M-3 0 L24 -3 L40 -1 L62 -5"),
    brush(BARK, 3.0, "M40 -1 L50 -14 L53 -22 M45 -2 L58 8"),
];

const SCARF: &[Mark] = &[
    shape(RED, "M10 2 L26 -1 C30 14 34 28 35 42 L18 45 C18 30 14 16 10 2Z").inked(1.7),
    brush(SACKING, 3.4, "M16 22 L31 18 M18 33 L33 30"),
    brush(RED, 2.0, "M20 45 L20 52 M25 44 L26 52 M29 43 L31 51 M34 42 L36 49"),
    shape(RED, "M-31 -9 Q0 2 31 -9 C36 -6 36 1 33 4 Q0 17 -33 4 C-36 1 -36 -6 -31 -9Z").inked(1.7),
    brush(SACKING, 3.4, "M-20 -4 L-22 7 M-6 -2 L-7 9 M8 -2 L9 9 M21 -5 L23 6"),
];

const HAT: &[Mark] = &[
    shape(COAL, "M-20 -2 L-24 -42 Q0 -49 24 -42 L20 -2Z"),
    shape(TEAL, "M-21 -15 Q0 -11 21 -15 L20 -2 L-20 -2Z").inked(1.3),
    brush(SHINE, 1.8, "M16 -38 L15 -22"),
    shape(COAL, "M-36 -3 C-24 -7 -16 -3 0 -3 C16 -3 24 -7 36 -3 C30 8 -30 8 -36 -3Z"),
    shape(LEAF, "M-12 -12 L-20 -13 L-21 -19 L-27 -22 L-19 -25 L-14 -21Z").inked(0.9),
    oval(RED, [-11.0, -12.0, 2.8, 2.8]).inked(0.9),
];

const CARROT: &[Mark] = &[
    shape(ORANGE, "M-2 -5 C8 -5 20 -2 31 2 C20 5 8 6 -2 5 C-5 2 -5 -2 -2 -5Z").inked(1.5),
    line(0.9, "M6 -4 L6 0 M13 1 L13 4 M19 -1 L19 1"),
];

const CHEEKS: &[Mark] = &[oval(BLUSH, [-19.0, 6.0, 5.5, 4.0]), oval(BLUSH, [20.0, 7.0, 5.5, 4.0])];
const SMILE: &[Mark] = &[line(OUTLINE, "M-11 12 Q0 21 11 12")];
const WORRY: &[Mark] = &[line(OUTLINE, "M-8 17 Q0 11 8 17 M-18 -16 L-9 -20 M18 -16 L9 -20")];
const LAUGH: &[Mark] = &[shape(RED, "M-11 10 Q0 14 11 10 Q9 22 0 22 Q-9 22 -11 10Z").inked(1.6)];

const DROP: &[Mark] =
    &[shape(WATER, "M0 -7 C3 -2 5 1 4 3 C2 7 -3 7 -4 3 C-5 1 -3 -2 0 -7Z").inked(FINE)];

pub(super) fn draw(pen: &mut Pen, progress: Progress, mood: Mood) {
    let thaw = progress.share();
    backdrop(pen, thaw);
    pen.place(&[oval(SNOW_SHADE, [-14.0, 0.0, 70.0, 9.0])], at(MIDDLE, GROUND - 4.0, 1.0, 0.0));
    let puddle = at(MIDDLE, GROUND - 2.0, between(0.55, 1.15, thaw), 0.0);
    pen.fade(PUDDLE, puddle, (thaw * 12.0).min(1.0) as f32);
    snowman(pen, thaw, mood);
    for (x, y, from) in
        [(58.0, 362.0, 0.2), (340.0, 358.0, 0.4), (300.0, 380.0, 0.6), (96.0, 380.0, 0.8)]
    {
        let grown = ((thaw - from) * 5.0).clamp(0.0, 1.0);
        pen.draw_in(TUFT, at(x, y, 0.9, 0.0), grown as f32);
        pen.fade(DAISY, at(x + 10.0, y, between(0.5, 1.1, grown), 8.0), grown as f32);
    }
}

fn backdrop(pen: &mut Pen, thaw: f64) {
    pen.draw(&[BLOOM, wash(WINTER_SKY, SKY_EDGE)]);
    let sun = at(318.0, 92.0, between(0.8, 1.35, thaw), thaw * 12.0);
    pen.place(SUN_FACE, sun);
    pen.draw_in(RAYS, sun, (thaw * 2.0).min(1.0) as f32);
    let winter = (1.0 - thaw) as f32;
    pen.fade(
        CLOUD_PUFF,
        at(between(326.0, 350.0, thaw), between(110.0, 150.0, thaw), 0.9, 0.0),
        winter,
    );
    pen.place(CLOUD_PUFF, at(84.0, 110.0, 0.85, 0.0));
    for n in 0..26_u32 {
        let (x, y) = (f64::from(44 + n * 131 % 316), f64::from(62 + n * n * 37 % 190));
        let radius = 1.5 + f64::from(n % 3) * 0.6;
        pen.fade(&[oval(WHITE, [x, y, radius, radius])], Affine::IDENTITY, winter);
    }
    pen.draw(HILLS);
    for (x, y, scale) in [(84.0, 304.0, 0.7), (52.0, 318.0, 1.15), (346.0, 312.0, 0.85)] {
        pen.place(FIR, at(x, y, scale, 0.0));
        pen.fade(FIR_SNOW, at(x, y, scale, 0.0), winter);
    }
    pen.draw(FIELD);
}

fn snowman(pen: &mut Pen, thaw: f64, mood: Mood) {
    // The lowest ball goes first and the head last, so that he has a face until the very end.
    let height = |full: f64, gone_at: f64| full * (1.0 - (thaw / gone_at).min(1.0).powi(2));
    let (base, chest) = (height(98.0, 1.0), height(76.0, 1.0));
    let head = 62.0 * (1.0 - thaw.powi(8));
    let lean = 12.0 * thaw;
    let waist = GROUND - base * 0.84;
    let neck = waist - chest * 0.88;
    let ball = |pen: &mut Pen, x: f64, foot: f64, width: f64, height: f64| {
        let squashed = Affine::scale_non_uniform(width / 100.0, height / 90.0);
        pen.fade(BALL, at(x, foot, 1.0, 0.0) * squashed, (height / 6.0).min(1.0) as f32);
    };
    // What he wore drops into the puddle as the last of the snow goes.
    let fallen = thaw.powi(10);
    let worn = |[x, y, turn]: [f64; 3], [to_x, to_y, to_turn]: [f64; 3], scale: f64| {
        let (x, y) = (between(x, MIDDLE + to_x, fallen), between(y, GROUND + to_y, fallen));
        at(x, y, scale, between(turn, to_turn, fallen))
    };

    ball(pen, MIDDLE, GROUND, between(128.0, 150.0, thaw), base);
    let raised = if mood == Mood::Won { -48.0 } else { between(-26.0, 22.0, thaw) };
    let shoulder = waist - chest * 0.58;
    pen.place(TWIG, worn([MIDDLE + 44.0, shoulder, raised], [52.0, -6.0, 4.0], 1.0));
    pen.place(
        TWIG,
        worn([MIDDLE - 42.0, shoulder, -raised - 8.0], [-56.0, 2.0, -4.0], 1.0) * Affine::FLIP_X,
    );
    ball(pen, MIDDLE + lean / 3.0, waist, between(98.0, 112.0, thaw), chest);
    for (y, x) in
        [(waist - chest * 0.5, -40.0), (waist - chest * 0.2, -28.0), (GROUND - base * 0.52, 44.0)]
    {
        pen.place(BUTTON, worn([MIDDLE + lean / 3.0 - 2.0, y, 0.0], [x, 9.0, x], 1.0));
    }
    let x = MIDDLE + lean / 2.0;
    ball(pen, x, neck, between(72.0, 76.0, thaw), head);
    let flattened = Affine::scale_non_uniform(1.0, between(1.0, 0.5, fallen));
    pen.place(SCARF, worn([x, neck - 1.0, lean / 2.0], [-22.0, -8.0, -4.0], 1.0) * flattened);

    let eyes = neck - head * 0.58;
    let mouth = match mood {
        Mood::Won => LAUGH,
        _ if thaw > 0.45 => WORRY,
        _ => SMILE,
    };
    let face = at(x, eyes + 7.0, head / 62.0, lean);
    for marks in [CHEEKS, mouth] {
        pen.fade(marks, face, (1.0 - fallen) as f32);
    }
    pen.place(BUTTON, worn([x - 12.0, eyes - 1.0 - lean / 5.0, 0.0], [4.0, 13.0, 0.0], 0.8));
    pen.place(BUTTON, worn([x + 13.0, eyes - 1.0 + lean / 5.0, 0.0], [18.0, 14.0, 0.0], 0.8));
    pen.place(CARROT, worn([x + 1.0, eyes + 9.0, lean * 2.0], [56.0, 6.0, -12.0], 0.95));
    let brim = neck - head * 0.9;
    pen.place(HAT, worn([x - 4.0 + lean, brim, lean * 2.0 - 9.0], [24.0, -10.0, 10.0], 1.0));

    let dripping = ((thaw * 12.0).min(1.0) * (1.0 - fallen)) as f32;
    for (dx, y) in [(-46.0, eyes + 6.0), (66.0, waist - 8.0), (-72.0, waist + 6.0)] {
        pen.fade(DROP, at(x + dx, y, 0.9, 0.0), dripping);
    }
}
