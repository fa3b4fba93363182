//! The gallows, and the scarecrow that is hung up on it a part at a time.

use kurbo::Affine;

use super::paints::*;
use super::pen::{FINE, Mark, OUTLINE, Pen, at, brush, line, oval, shape, wash};
use super::{Mood, Progress, meadow};

const POST: &[Mark] = &[
    shape(
        WOOD,
        "M87 356 C89 260 88 140 89 42 L98 37 L110 41 C109 150 110 260 113 356 Q100 361 87 356Z",
    ),
    wash(SHADE, "M103 40 L110 41 C109 150 110 260 113 356 L104 358 C102 260 103 150 103 40Z"),
    line(FINE, "M95 84 C94 120 96 150 95 176 M97 226 C95 260 97 290 95 330 M102 280 L103 344"),
    line(FINE, "M98 186 C92 196 93 208 98 216 C104 208 103 196 98 186 M98 197 L98 205"),
];

const BEAM: &[Mark] = &[
    shape(WOOD, "M66 54 C140 51 220 53 292 50 L289 58 L294 69 C220 71 140 70 67 73 L69 63Z"),
    wash(SHADE, "M68 67 C140 64 220 66 292 64 L294 69 C220 71 140 70 67 73Z"),
    line(FINE, "M118 59 C140 57 160 60 196 58 M176 64 L226 63 M268 57 L289 58 M69 63 L84 62"),
    oval(INK, [95.0, 59.0, 1.8, 1.8]),
    oval(INK, [103.0, 66.0, 1.8, 1.8]),
];

const BRACE: &[Mark] = &[
    shape(WOOD, "M110 118 L156 71 L176 71 L110 138Z"),
    wash(SHADE, "M110 131 L169 71 L176 71 L110 138Z"),
    line(FINE, "M124 112 L150 86"),
    oval(INK, [115.0, 123.0, 1.5, 1.5]),
    oval(INK, [160.0, 77.0, 1.5, 1.5]),
];

const ROPE: &[Mark] = &[
    shape(SACKING, "M243 70 L243 112 L249 112 L249 70Z").inked(1.5),
    shape(SACKING, "M238 50 Q242 47 245 50 L247 72 Q243 75 240 72Z").inked(1.5),
    shape(SACKING, "M245 50 Q249 47 252 50 L254 72 Q250 75 247 72Z").inked(1.5),
    line(
        FINE,
        "M243 82 L249 78 M243 89 L249 85 M243 96 L249 92 M243 103 L249 99 M243 110 L249 106",
    ),
    line(2.6, "M246 112 L246 117 C238 119 238 131 246 131 C250 131 252 128 252 125"),
];

const HEAD: &[Mark] = &[
    shape(SACKING, "M222 124 C212 146 222 166 246 167 C270 167 281 146 270 122Z"),
    wash(SHADE, "M221 126 L271 123 L274 134 C256 130 236 132 218 138Z"),
    shape(STRAW, "M226 126 L208 132 L215 135 L205 144 L215 143 L211 153 L221 143 L228 132Z")
        .inked(1.3),
    shape(STRAW, "M266 122 L285 128 L278 131 L288 139 L278 139 L282 149 L272 140 L264 129Z")
        .inked(1.3),
    shape(BARK, "M225 119 C226 106 228 96 236 92 C243 95 250 89 257 90 C264 96 266 106 267 116Z"),
    shape(RED, "M226 110 C238 112 254 110 266 106 L267 116 L225 120Z").inked(1.3),
    shape(
        BARK,
        "M200 127 C214 116 230 120 246 118 C262 116 278 110 292 119 C280 128 262 126 246 128 C230 130 214 134 200 127Z",
    ),
    shape(ORANGE, "M246 143 L251 151 L242 151Z").inked(FINE),
    oval(BLUSH, [229.0, 151.0, 5.0, 3.6]),
    oval(BLUSH, [264.0, 149.0, 5.0, 3.6]),
];

const WATCHFUL: &[Mark] = &[
    oval(INK, [236.0, 141.0, 2.8, 3.3]),
    oval(INK, [257.0, 140.0, 2.8, 3.3]),
    line(1.5, "M236 157 Q247 160 257 156"),
    line(FINE, "M240 155 L239 161 M247 156 L247 162 M253 154 L254 160"),
];

const BEAMING: &[Mark] = &[
    line(OUTLINE, "M231 143 Q236 136 241 143 M252 142 Q257 135 262 142"),
    shape(RED, "M236 154 Q247 157 257 153 Q255 163 247 163 Q239 163 236 154Z").inked(1.4),
];

const DONE_FOR: &[Mark] = &[
    line(OUTLINE, "M232 137 L240 145 M240 137 L232 145 M253 136 L261 144 M261 136 L253 144"),
    line(1.5, "M237 160 Q247 154 256 159"),
    line(FINE, "M241 155 L242 161 M247 154 L247 160 M252 155 L251 161"),
];

const TORSO: &[Mark] = &[
    shape(
        TEAL,
        "M224 172 Q246 162 268 172 C271 196 272 216 275 238 L217 238 C220 216 221 196 224 172Z",
    ),
    brush(SHINE, FINE, "M223 184 L269 184 M222 196 L270 196 M221 208 L271 208"),
    shape(
        BLUE,
        "M231 194 L261 194 L263 214 L273 218 C275 228 276 238 276 248 Q246 256 216 248 C216 238 217 228 219 218 L229 214Z",
    ),
    shape(BLUE, "M226 171 L232 169 L238 196 L231 196Z M266 171 L260 169 L254 196 L261 196Z")
        .inked(1.4),
    wash(SHADE, "M262 172 L268 172 C271 196 276 226 276 248 L264 251 C268 226 266 196 262 172Z"),
    oval(YELLOW, [235.0, 198.0, 2.6, 2.6]).inked(FINE),
    oval(YELLOW, [257.0, 198.0, 2.6, 2.6]).inked(FINE),
    line(1.3, "M238 208 L254 208 L253 220 Q246 225 239 220Z"),
    shape(RED, "M229 162 Q246 171 263 161 L266 169 Q256 178 245 187 Q234 178 226 170Z").inked(1.6),
    oval(WHITE, [238.0, 173.0, 1.4, 1.4]),
    oval(WHITE, [246.0, 179.0, 1.4, 1.4]),
    oval(WHITE, [254.0, 172.0, 1.4, 1.4]),
];

/// The arm on the left of the picture, from a shoulder at the origin.
const ARM: &[Mark] = &[
    shape(STRAW, "M-44 -8 L-62 -14 L-55 -6 L-70 -4 L-57 0 L-68 8 L-55 6 L-59 16 L-44 9Z")
        .inked(1.3),
    shape(TEAL, "M4 -10 C-12 -13 -28 -11 -42 -9 L-49 -12 L-48 12 L-42 10 C-26 14 -10 13 4 12Z"),
    brush(SHINE, FINE, "M-10 -9 L-10 11 M-21 -9 L-21 11 M-32 -8 L-32 10"),
    wash(SHADE, "M4 6 C-12 8 -28 8 -42 5 L-42 10 C-26 14 -10 13 4 12Z"),
    brush(STRAW, 2.6, "M-41 -10 Q-39 0 -41 11"),
];

/// The leg on the left of the picture, from a hip at the origin.
const LEG: &[Mark] = &[
    shape(STRAW, "M-11 50 L-17 63 L-9 59 L-7 66 L0 60 L7 66 L8 59 L15 62 L10 50Z").inked(1.2),
    shape(BARK, "M-7 59 L7 59 L9 80 L-22 81 C-27 72 -16 69 -8 69Z"),
    line(2.8, "M-23 81 L10 80"),
    shape(
        BLUE,
        "M-15 -6 L15 -6 C14 14 13 34 13 55 L6 52 L0 56 L-6 52 L-14 55 C-15 34 -16 14 -15 -6Z",
    ),
    wash(SHADE, "M8 -4 L15 -4 C14 14 13 34 13 55 L7 52Z"),
];

const PATCH: &[Mark] = &[
    shape(YELLOW, "M-9 20 L5 18 L7 33 L-8 35Z").inked(FINE),
    line(0.9, "M-11 25 L-6 25 M-10 31 L-5 30 M3 23 L8 22 M4 29 L9 28 M-2 17 L-2 22 M0 32 L0 37"),
];

const CROW: &[Mark] = &[
    line(1.5, "M-2 -9 L-3 0 M4 -9 L4 0"),
    shape(ORANGE, "M14 -33 L27 -28 L14 -24Z").inked(FINE),
    shape(COAL, "M-27 -12 C-16 -16 -8 -22 -2 -27 C-2 -39 16 -40 16 -27 C17 -14 10 -7 0 -7 C-8 -7 -14 -9 -25 -6Z").inked(1.5),
    brush(SHINE, FINE, "M5 -21 C3 -13 -5 -12 -13 -13"),
    oval(WHITE, [9.0, -30.0, 2.9, 2.9]),
    oval(INK, [9.9, -29.6, 1.4, 1.4]),
];

const SONG: &[Mark] = &[
    line(1.4, "M3 0 L4 -14 L15 -17 L14 -3"),
    oval(INK, [0.0, 0.0, 3.4, 2.6]),
    oval(INK, [11.0, -3.0, 3.4, 2.6]),
];

/// The parts of the gallows itself, which stand from the start unless there are chances to spare.
const FRAME: [&[Mark]; 4] = [POST, BEAM, BRACE, ROPE];

/// The scarecrow's parts, in the order of the misses.
pub(super) const BODY: [&str; 6] =
    ["head", "torso", "left arm", "right arm", "left leg", "right leg"];

const PARTS: usize = FRAME.len() + BODY.len();

/// How many parts, the frame's included, stand after `misses` of `chances`.
pub(super) fn parts(misses: usize, chances: usize) -> f32 {
    let by_misses = chances.clamp(BODY.len(), PARTS);
    let drawn = (misses * by_misses) as f32 / chances as f32;
    // With more chances than parts, a miss draws some of a part.
    (PARTS - by_misses) as f32 + if chances < by_misses { drawn.floor() } else { drawn }
}

/// Whether the whole frame stands after `misses` of `chances`.
pub(super) fn is_built(misses: usize, chances: usize) -> bool {
    parts(misses, chances) as usize >= FRAME.len()
}

/// The parts of the scarecrow that are whole after `misses` of `chances`.
pub(super) fn body_parts(misses: usize, chances: usize) -> &'static [&'static str] {
    &BODY[..(parts(misses, chances) as usize).saturating_sub(FRAME.len()).min(BODY.len())]
}

pub(super) fn draw(pen: &mut Pen, progress: Progress, mood: Mood) {
    let is_won = mood == Mood::Won;
    let drawn = if is_won { PARTS as f32 } else { progress.blend(parts) };
    let [post, beam, brace, rope, head, torso, left_arm, right_arm, left_leg, right_leg] =
        std::array::from_fn(|part| (drawn - part as f32).clamp(0.0, 1.0));
    let here = Affine::IDENTITY;

    meadow::backdrop(pen);
    pen.draw(&[oval(HALO, [336.0, 100.0, 30.0, 30.0]), oval(SUN, [336.0, 100.0, 21.0, 21.0])]);
    pen.place(meadow::CLOUD_PUFF, at(352.0, 118.0, 0.6, 0.0));
    pen.fade(&[oval(SHADE, [246.0, 356.0, 44.0, 6.0])], here, torso);
    pen.fade(&[oval(SHADE, [98.0, 357.0, 26.0, 6.0])], here, post);
    pen.fade(&[brush(PENCIL, FINE, "M88 356 L89 36 M112 356 L109 36")], here, 1.0 - post);
    pen.fade(&[brush(PENCIL, FINE, "M62 54 L298 50 M62 73 L298 69")], here, 1.0 - beam);
    for (marks, share) in FRAME.into_iter().zip([post, beam, brace, rope]) {
        pen.draw_in(marks, here, share);
    }

    scarecrow(pen, mood, [head, torso, left_arm, right_arm, left_leg, right_leg]);

    let (x, y) = if beam < 1.0 { (186.0, 352.0) } else { (150.0, 52.0) };
    pen.place(CROW, at(x, y, 1.0, 0.0));
    if is_won {
        pen.place(SONG, at(x + 38.0, y - 24.0, 1.0, 8.0));
    }
    meadow::flowers(pen);
}

/// Draws a share of each part of [`BODY`], on the hook or, after a win, standing under it.
fn scarecrow(pen: &mut Pen, mood: Mood, shares: [f32; BODY.len()]) {
    let [head, torso, left_arm, right_arm, left_leg, right_leg] = shares;
    let on_the_grass = at(246.0, 358.0, 0.88, 0.0) * Affine::translate((-246.0, -329.0));
    let here = if mood == Mood::Won { on_the_grass } else { Affine::IDENTITY };
    // Limbs go first, so that the torso covers their ends whatever the order of the misses.
    let droop = match mood {
        Mood::Playing => 32.0,
        Mood::Won => -22.0,
        Mood::Lost => 58.0,
    };
    pen.draw_in(ARM, here * at(227.0, 182.0, 1.0, -droop), left_arm);
    pen.draw_in(ARM, here * at(265.0, 182.0, 1.0, droop - 6.0) * Affine::FLIP_X, right_arm);
    pen.draw_in(LEG, here * at(231.0, 248.0, 1.0, 7.0), left_leg);
    pen.fade(PATCH, here * at(231.0, 248.0, 1.0, 7.0), left_leg.powi(4));
    pen.draw_in(LEG, here * at(261.0, 248.0, 1.0, -4.0) * Affine::FLIP_X, right_leg);
    pen.draw_in(TORSO, here, torso);
    let (face, tilt) = match mood {
        Mood::Playing => (WATCHFUL, 0.0_f64),
        Mood::Won => (BEAMING, 0.0),
        Mood::Lost => (DONE_FOR, 8.0),
    };
    let tilted = here * Affine::rotate_about(tilt.to_radians(), (246.0, 150.0));
    pen.draw_in(HEAD, tilted, head);
    pen.fade(face, tilted, head.powi(4));
}
