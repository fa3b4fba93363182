//! Which round this is, how it stands, and what the colours mean.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use parlour_games::Outcome;
use parlour_games::wordle::{Mark, Variant};
use parlour_play::wordle::Session;

use super::hint;
use super::scene::Scene;
use crate::kit::{Chip, Tone, icons, paint, text};
use crate::theme::{Theme, font, size, space};

const LEGEND: [(Mark, &str); 3] =
    [(Mark::Green, "Right place"), (Mark::Yellow, "Elsewhere"), (Mark::Grey, "Not in it")];
/// The room that one of those takes in a line.
const LEGEND_ITEM: Vec2 = vec2(106.0, 20.0);

/// Fills the card beside the grid.
pub(super) fn show(ui: &mut Ui, scene: &Scene<'_>, is_revealed: bool) {
    let Scene { session, others, .. } = *scene;
    ui.spacing_mut().item_spacing.y = space::XS;
    text::caption(ui, &source(session));
    text::subheading(ui, &standing(session, is_revealed));
    if let Some(streak) = others.streak().filter(|_| is_revealed || !session.is_over()) {
        ui.add(Chip::new(streak).tone(Tone::Accent));
    }
    if is_hard_mode(session) {
        ui.add(Chip::new("Hard mode").icon(icons::FIRE).tone(Tone::Accent));
    }
    if let Some(why) = session.round().practice() {
        ui.add(Chip::practice(why));
    }
    ui.add(egui::Separator::default().spacing(space::M));
    if let Some(next) = others.next_word().filter(|_| is_revealed && session.is_over()) {
        text::soft(ui, &next);
        return;
    }
    if let Some(hint) = session.hint() {
        return hint::show(ui, &hint);
    }
    for item in LEGEND {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CHIP - space::XS));
        legend_item(ui, line, item);
    }
}

fn is_hard_mode(session: &Session) -> bool {
    session.position().is_hard() && session.position().variant().is_classic()
}

/// Which round this is. A daily word has its date on a second line, and a variant its words.
fn source(session: &Session) -> String {
    let game = session.position();
    let words = match (session.daily(), &session.round().setup().origin) {
        (Some((day, number)), _) => format!("Daily Word {number}\n{}", day.strftime("%-d %b %Y")),
        (None, Some(origin)) => origin.name.clone(),
        (None, None) => format!("{} letters", game.length()),
    };
    match game.variant() {
        Variant::Classic => words,
        variant => format!("{}\n{words}", variant.title()),
    }
}

/// What the card says, in one line.
pub(super) fn source_line(scene: &Scene<'_>, is_revealed: bool) -> String {
    let Scene { session, others, .. } = *scene;
    let has_room = is_revealed && session.is_over() && session.round().practice().is_none();
    let facts = match others.next_word().filter(|_| has_room) {
        Some(next) => [others.streak(), Some(next)],
        None => [
            source(session).lines().next().map(str::to_owned),
            is_hard_mode(session).then(|| "Hard mode".to_owned()),
        ],
    };
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn standing(session: &Session, is_revealed: bool) -> String {
    let game = session.position();
    let (guesses, most) = (game.guesses().len(), game.variant().guesses());
    match session.round().outcome() {
        Some(Outcome::Won(_)) if is_revealed => format!("Solved in {guesses}"),
        Some(_) if is_revealed => "Not found".to_owned(),
        Some(_) => format!("Guess {guesses} of {most}"),
        None => format!("Guess {} of {most}", guesses + 1),
    }
}

/// What the colours mean, side by side in the middle of `room`.
pub(super) fn legend_line(ui: &Ui, room: Rect) {
    for (item, along) in LEGEND.into_iter().zip([-1.0, 0.0, 1.0]) {
        let centre = room.center() + Vec2::X * (along * LEGEND_ITEM.x + space::M);
        legend_item(ui, Rect::from_center_size(centre, LEGEND_ITEM), item);
    }
}

fn legend_item(ui: &Ui, line: Rect, (mark, meaning): (Mark, &str)) {
    let (sample, rest) = line.split_left_right_at_x(line.left() + line.height());
    paint::mark_sample(ui.painter(), sample, mark);
    let (start, small) = (rest.left_center() + Vec2::X * space::S, font::regular(font::SMALL));
    ui.painter().text(start, Align2::LEFT_CENTER, meaning, small, Theme::of(ui).colours.ink_soft);
}
