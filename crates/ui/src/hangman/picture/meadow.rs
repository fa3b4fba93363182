//! The countryside behind the gallows and the balloons.

use super::paints::*;
use super::pen::{FINE, Mark, Pen, at, brush, line, oval, shape, wash};

/// The outline of the sky, as a wet brush leaves it.
pub(super) const SKY_EDGE: &str = "M24 320 C10 270 26 236 18 186 C10 120 34 62 92 40 C134 22 168 26 \
    206 18 C268 8 330 28 362 72 C392 114 378 160 384 206 C390 250 386 286 378 320Z";

/// A second, thinner coat that has strayed over the edge of the first.
pub(super) const BLOOM: Mark = wash(
    SKY_BLOOM,
    "M14 250 C4 190 28 150 24 104 C24 52 84 22 140 16 C200 8 240 26 292 22 C352 24 390 84 390 150 \
     C392 190 376 220 380 250Z",
);

const LAND: &[Mark] = &[
    wash(FAR_HILL, "M20 300 C60 268 110 266 160 286 C220 262 310 250 384 290 L378 336 L24 336Z"),
    wash(CORN, "M150 332 C220 296 310 290 384 304 L378 346 L150 346Z"),
    brush(STRAW, FINE, "M236 324 C280 308 330 304 376 311 M284 326 C314 317 346 315 376 319"),
    brush(BARK, 2.0, "M345 284 L345 266 M363 288 L363 275"),
    wash(
        LEAF,
        "M345 273 C330 275 327 261 335 256 C333 243 352 239 355 251 C366 254 362 274 345 273Z",
    ),
    wash(
        LEAF,
        "M363 280 C353 281 353 270 358 268 C360 260 371 263 370 270 C375 275 370 281 363 280Z",
    ),
    wash(
        GRASS,
        "M12 340 C70 314 150 318 220 330 C280 338 340 326 390 338 C396 358 372 366 350 374 \
         C300 390 250 382 200 388 C140 392 90 384 52 374 C26 368 6 358 12 340Z",
    ),
    line(1.7, "M10 341 C70 314 150 318 220 330 C280 338 340 326 392 338"),
];

pub(super) const CLOUD_PUFF: &[Mark] = &[wash(
    CLOUD,
    "M-36 10 C-48 9 -46 -5 -33 -4 C-32 -16 -16 -19 -10 -12 C-4 -28 22 -24 22 -8 C34 -12 42 -2 38 3 \
     C48 4 46 11 38 11 C14 13 -14 12 -36 10Z",
)];

pub(super) const TUFT: &[Mark] = &[
    brush(LEAF, 2.2, "M-2 0 Q-3 -7 -8 -11 M1 0 Q1 -9 -1 -15 M3 0 Q5 -7 10 -10"),
    line(FINE, "M-4 0 Q-5 -4 -10 -7 M2 0 Q3 -8 5 -14"),
];

const POPPY: &[Mark] = &[
    brush(LEAF, 1.7, "M0 0 Q4 -12 0 -24 M1 -6 Q7 -9 9 -15"),
    shape(RED, "M0 -21 C-10 -20 -10 -30 -5 -31 C-3 -37 5 -36 6 -31 C11 -28 9 -20 0 -21Z")
        .inked(FINE),
    oval(INK, [0.3, -27.5, 1.7, 1.7]),
];

pub(super) const DAISY: &[Mark] = &[
    brush(LEAF, 1.5, "M0 0 Q-3 -7 0 -13"),
    shape(
        WHITE,
        "M0 -19 C3 -25 8 -20 3 -17 C10 -16 6 -10 2 -13 C3 -7 -4 -7 -2 -13 C-7 -10 -10 -16 -3 -17 \
         C-8 -21 -2 -25 0 -19Z",
    )
    .inked(0.8),
    oval(YELLOW, [0.0, -15.8, 2.1, 2.1]),
];

const SWALLOWS: &[Mark] =
    &[line(1.3, "M0 0 Q5 -5 9 1 Q13 -6 19 -3 M20 14 Q24 10 27 15 Q30 10 35 12")];

/// Sky, hills and grass.
pub(super) fn backdrop(pen: &mut Pen) {
    pen.draw(&[BLOOM, wash(SKY, SKY_EDGE)]);
    pen.place(CLOUD_PUFF, at(338.0, 196.0, 0.72, 0.0));
    pen.place(CLOUD_PUFF, at(62.0, 190.0, 0.8, 0.0));
    pen.place(SWALLOWS, at(36.0, 232.0, 0.8, -6.0));
    pen.draw(LAND);
}

/// What grows in front of everything else.
pub(super) fn flowers(pen: &mut Pen) {
    for (x, y, scale) in
        [(76.0, 358.0, 1.1), (122.0, 361.0, 1.0), (176.0, 376.0, 0.8), (304.0, 368.0, 0.9)]
    {
        pen.place(TUFT, at(x, y, scale, 0.0));
    }
    pen.place(POPPY, at(46.0, 360.0, 1.05, -8.0));
    pen.place(POPPY, at(60.0, 366.0, 0.8, 8.0));
    pen.place(POPPY, at(352.0, 360.0, 0.95, 6.0));
    pen.place(DAISY, at(335.0, 367.0, 1.0, -6.0));
    pen.place(DAISY, at(146.0, 376.0, 0.9, 8.0));
}
