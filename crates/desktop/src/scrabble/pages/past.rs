//! The games that can be reopened.

use egui::{Align2, CursorIcon, Ui, Vec2, vec2};
use parlour_games::{Game, Outcome};
use parlour_host::scrabble::PastGame;

use crate::kit::{Button, access, card, empty_state, focus, icons, layout, paint, text};
use crate::scrabble::Go;
use crate::theme::{Theme, font, size, space};

const ROW: f32 = 54.0;
/// The height that the title, the button and the margins leave no room for the list in.
const CHROME: f32 = 170.0;

pub(in crate::scrabble) fn show(ui: &mut Ui, games: &[PastGame]) -> Option<Go> {
    let height = ui.available_height() - CHROME;
    layout::page(ui, "past games", size::PAGE, |ui| {
        let mut picked = None;
        card(ui, |ui| {
            text::heading(ui, "Past Games");
            if games.is_empty() {
                let promise = "Every game is kept here, sheet and all.";
                return empty_state(ui, icons::CLOCK_COUNTER_CLOCKWISE, "No games yet", promise);
            }
            layout::scrolled(ui, "games", height, |ui| {
                ui.spacing_mut().item_spacing.y = space::XS;
                for (index, game) in games.iter().enumerate() {
                    if row(ui, game) {
                        picked = Some(Go::Reopen(index));
                    }
                }
            });
        });
        let start = Button::new("Return To Start").painted(Theme::of(ui).colours.brass).autofocus();
        let back = layout::centred_row(ui, "buttons", |ui| start.clicked(ui));
        picked.or(back.then_some(Go::Start))
    })
}

fn row(ui: &mut Ui, PastGame { date, round, .. }: &PastGame) -> bool {
    let (game, colours) = (round.position(), Theme::of(ui).colours);
    let totals = game
        .standings()
        .into_iter()
        .map(|seat| format!("{} {}", round.name(seat), game.total(seat)));
    let totals = totals.collect::<Vec<_>>().join(", ");
    let mut facts = vec![date.strftime("%-d %B %Y").to_string()];
    facts.push(match round.outcome() {
        None => format!("in progress, {} to play", round.name(game.to_move())),
        Some(Outcome::Won(seat)) => format!("{} won", round.name(seat)),
        Some(Outcome::Draw) => "a tie".to_owned(),
        Some(Outcome::Lost) => "not finished".to_owned(),
    });
    facts.extend(round.practice().map(|_| "not ranked".to_owned()));
    let facts = facts.join(" · ");

    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let response = access::pressable(ui, rect, id, &format!("{totals}. {facts}"));
    focus::claim_if_free(&response);
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        size::RADIUS,
        if response.hovered() { colours.wash } else { colours.paper },
    );
    let (mark, words) = rect.split_left_right_at_x(rect.left() + ROW);
    let icon = if game.board().is_some() { icons::GRID_NINE } else { icons::NOTE_PENCIL };
    paint::letter(painter, mark.center(), icon, font::HEADING, colours.accent.fill);
    let words = words.shrink2(Vec2::Y * space::XS).with_max_x(rect.right() - space::M);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    paint::fitted(
        painter,
        upper,
        Align2::LEFT_CENTER,
        &totals,
        font::bold(font::BODY),
        colours.ink,
    );
    paint::fitted(
        painter,
        lower,
        Align2::LEFT_CENTER,
        &facts,
        font::regular(font::SMALL),
        colours.ink_soft,
    );
    focus::ring(ui, &response, size::RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
