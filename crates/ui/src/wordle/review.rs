//! The review of a round: a line for each guess, with what it left, what it cost and its luck.

use egui::{Align2, Color32, Context, Id, Rect, Sense, Ui, UiBuilder, Vec2, lerp, pos2, vec2};
use parlour_games::wordle::Row;
use parlour_play::grouped;
use parlour_play::wordle::coach::{Review, Step, coach_text, cost_text, luck_name, step_text};

use super::board::{Face, paint_tile};
use crate::kit::{
    Chip, Dialog, Shape, Tone, access, bubble, focus, icons, is_pointed, paint, text,
};
use crate::theme::{Theme, font, size, space};

const WIDTH: f32 = 768.0;
/// Six lines fit in the smallest window.
const LINE: f32 = 50.0;
const LARGEST_TILE: f32 = 36.0;
const TILE_GAP: f32 = 3.0;
const METER: f32 = 6.0;
/// Each column's title, and its share of the width.
const COLUMNS: [(&str, f32); 4] =
    [("Guess", 0.27), ("Words left", 0.26), ("The coach", 0.30), ("Luck", 0.17)];

const KEY: &str = "Cost is how many more guesses you would usually need than the coach. You were \
                   lucky if a guess told you more than it usually would.";

/// Shows the review over the screen, and says whether it is to stay open.
pub(super) fn show(ctx: &Context, review: &Review) -> bool {
    let answer = Dialog::new("Review").width(WIDTH).confirm("Close").show(ctx, |ui| {
        summary(ui, review);
        if !review.steps().is_empty() {
            table(ui, review);
            text::caption(ui, KEY);
        }
    });
    answer.is_none()
}

fn summary(ui: &mut Ui, review: &Review) {
    let chips = |ui: &mut Ui| {
        if let Some((cost, proven)) = review.cost() {
            let about = if proven { "" } else { "about " };
            let total = format!("Your choices cost {about}{cost:.2} guesses");
            ui.add(Chip::new(total).icon(icons::TARGET).tone(Tone::Accent));
        }
        if let Some(luck) = review.luck() {
            ui.add(Chip::new(luck_name(Some(luck))).icon(icons::CLOVER));
        }
        let (state, icon) = match (review.is_refining(), review.cost()) {
            (true, _) => ("Still checking…", icons::HOURGLASS_MEDIUM),
            (false, Some((_, true))) => ("All checked", icons::SEAL_CHECK),
            (false, _) => ("Not all checked", icons::APPROXIMATE_EQUALS),
        };
        // Its id is fixed, or it would be announced again for each chip that arrives before it.
        let fixed = UiBuilder::new().scope_id(Id::unique("review state"));
        ui.scope_builder(fixed, |ui| access::make_live(&ui.add(Chip::new(state).icon(icon))));
    };
    if Shape::of(ui) == Shape::Upright {
        ui.vertical(chips)
    } else {
        ui.horizontal(chips)
    };
}

fn table(ui: &mut Ui, review: &Review) {
    let colours = Theme::of(ui).colours;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_folded = Shape::of(ui) == Shape::Upright;
        let height = if is_folded { 0.0 } else { size::CHIP };
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), height));
        for (cell, (title, _)) in cells(head).into_iter().zip(COLUMNS).filter(|_| !is_folded) {
            let small = font::bold(font::SMALL);
            paint::fitted(ui.painter(), cell, Align2::LEFT_CENTER, title, small, colours.ink_soft);
        }
        ui.painter().hline(head.x_range(), head.bottom(), (size::HAIRLINE, colours.line));
        for (index, step) in review.steps().iter().enumerate() {
            let extent = vec2(head.width(), if is_folded { 2.0 * LINE } else { LINE });
            let (rect, response) =
                ui.allocate_exact_size(extent, Sense::focusable_noninteractive());
            if index % 2 == 1 {
                ui.painter().rect_filled(rect, size::RADIUS - space::XS, colours.paper);
            }
            let [guess, left, coach, luck] =
                if is_folded { folded_cells(rect) } else { cells(rect) };
            paint_tiles(ui, guess, &step.row);
            paint_words_left(ui, left, step);
            paint_verdict(ui, coach, step, review.is_refining());
            paint_luck(ui, luck, step.luck);
            focus::ring(ui, &response, size::RADIUS - space::XS);

            let mut name = format!("Guess {}: {}", index + 1, step_text(step));
            if let Some(words) = words_left(step) {
                name += &format!(" Left: {words}");
                if is_pointed(&response) || response.has_focus() {
                    bubble(ui, left, &words);
                }
            }
            access::name_label(&response, &name);
        }
    });
}

fn cells(line: Rect) -> [Rect; COLUMNS.len()] {
    let mut left = line.left();
    COLUMNS.map(|(_, share)| {
        let cell = line.with_min_x(left).with_max_x(left + share * line.width());
        left = cell.right();
        cell.shrink(space::XS).translate(Vec2::X * size::STROKE)
    })
}

/// The same cells on two lines: the guess beside its luck, over the words left and the coach.
fn folded_cells(lines: Rect) -> [Rect; COLUMNS.len()] {
    const GUESS_SHARE: f32 = 0.68;
    const WORDS_SHARE: f32 = 0.46;
    let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
    let (guess, luck) = upper.split_left_right_at_fraction(GUESS_SHARE);
    let (left, coach) = lower.split_left_right_at_fraction(WORDS_SHARE);
    [guess, left, coach, luck].map(|cell| cell.shrink(space::XS))
}

fn paint_tiles(ui: &Ui, cell: Rect, row: &Row) {
    let pitch = ((cell.width() + TILE_GAP) / row.word.len() as f32).min(LARGEST_TILE + TILE_GAP);
    let side = (pitch - TILE_GAP).floor();
    for (place, (letter, mark)) in row.tiles().enumerate() {
        let centre = cell.left_center() + Vec2::X * (place as f32 * pitch.floor() + side / 2.0);
        // A long word's tiles keep their height, which keeps each mark's shape clear of its letter.
        let tile = Rect::from_center_size(centre, vec2(side, LARGEST_TILE));
        paint_tile(ui.painter(), tile, Face::Marked(letter, mark), Vec2::ONE);
    }
}

/// The words that were left, where there are few enough to name them all.
fn words_left(step: &Step) -> Option<String> {
    let words: Vec<String> = step.words.iter().map(ToString::to_string).collect();
    (!words.is_empty() && words.len() == step.after).then(|| words.join(", "))
}

/// A line in bold with small print under it.
fn paint_pair(ui: &Ui, cell: Rect, (lead, ink): (&str, Color32), small: &str) {
    let (upper, lower) = cell.split_top_bottom_at_fraction(font::BODY / (font::BODY + font::SMALL));
    let soft = Theme::of(ui).colours.ink_soft;
    paint::fitted(ui.painter(), upper, Align2::LEFT_BOTTOM, lead, font::bold(font::BODY), ink);
    paint::fitted(ui.painter(), lower, Align2::LEFT_TOP, small, font::regular(font::SMALL), soft);
}

fn paint_words_left(ui: &Ui, cell: Rect, step: &Step) {
    let after = if step.after == 0 { "found".to_owned() } else { grouped(step.after) };
    let lead = format!("{} {} {after}", grouped(step.before), icons::ARROW_RIGHT);
    let shortened = |words: String| {
        let line = paint::line(ui.painter(), &words, font::regular(font::SMALL), f32::INFINITY);
        let fits = line.size().x <= cell.width();
        if fits { words } else { format!("{} and {} more", step.words[0], step.after - 1) }
    };
    let small = words_left(step).map(shortened).unwrap_or_else(|| match step.after {
        0 if step.before == 1 => "The only word left".to_owned(),
        0 => format!("A chance of 1 in {}", grouped(step.before)),
        after => format!("{}% ruled out", 100 * (step.before - after) / step.before),
    });
    paint_pair(ui, cell, (&lead, Theme::of(ui).colours.ink), &small);
}

fn paint_verdict(ui: &Ui, cell: Rect, step: &Step, is_refining: bool) {
    let colours = Theme::of(ui).colours;
    match &step.verdict {
        Some(verdict) => {
            let ink = if verdict.better.is_none() { colours.good } else { colours.ink };
            paint_pair(ui, cell, (&coach_text(verdict), ink), &cost_text(verdict));
        }
        None if is_refining => paint_pair(ui, cell, ("Thinking…", colours.ink_soft), ""),
        None => paint_pair(ui, cell, ("Cannot tell", colours.ink_soft), "Too many words to search"),
    }
}

/// A meter that fills from its middle: to the right for good luck, to the left for bad.
fn paint_luck(ui: &Ui, cell: Rect, luck: Option<f64>) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    paint_pair(ui, cell, ("", colours.ink), luck_name(luck));
    let middle = pos2(cell.center().x, cell.center().y - space::S);
    let track = Rect::from_center_size(middle, vec2(cell.width(), METER));
    painter.rect_filled(track, METER / 2.0, colours.line);
    let Some(luck) = luck else { return };
    let end = pos2(lerp(track.shrink(METER).x_range(), luck as f32), middle.y);
    let colour = if end.x < middle.x { colours.warn } else { colours.accent.fill };
    painter.line_segment([middle, end], (METER, colour));
    painter.vline(middle.x, track.expand(space::XS).y_range(), (size::HAIRLINE, colours.outline));
    painter.circle(end, METER, colour, (size::STROKE, colours.surface));
}
