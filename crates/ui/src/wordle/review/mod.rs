//! The review of a round: its guesses, the coach's own game, and the player's skill over time.

mod details;
mod games;
mod groups;
mod guesses;
mod over_time;
mod parts;
mod score;

use egui::{Context, Id, Ui, UiBuilder, vec2};
use parlour_games::RoundId;
use parlour_play::wordle::coach::Review;

use self::details::Details;
use self::score::Score;
use crate::kit::{Chip, Dialog, Shape, access, icons, layout, tabs};
use crate::theme::{size, space};

const WIDTH: f32 = 768.0;
const LEAST_HEIGHT: f32 = 520.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Guesses,
    Games,
    OverTime,
}

const PAGES: [(Page, &str); 3] =
    [(Page::Guesses, "Guesses"), (Page::Games, "Coach's game"), (Page::OverTime, "Over time")];

/// Where the reader has got to. It lasts while the review is open.
#[derive(Clone, Default)]
struct Place {
    round: Option<RoundId>,
    page: Page,
    /// The board whose games are compared.
    board: usize,
    /// The round that is picked on the chart.
    point: Option<usize>,
    details: Option<Details>,
}

/// Shows the review over the screen, and says whether it is to stay open.
pub(super) fn show(ctx: &Context, review: &Review) -> bool {
    let (id, round) = (Id::unique("wordle review"), Some(review.id()));
    let kept = ctx.data_mut(|data| data.remove_temp::<Place>(id));
    let mut place =
        kept.filter(|place| place.round == round).unwrap_or(Place { round, ..Place::default() });
    let is_open = match place.details.take() {
        Some(details) => {
            place.details = details.show(ctx, review);
            true
        }
        None => overview(ctx, review, &mut place),
    };
    if is_open {
        ctx.data_mut(|data| data.insert_temp(id, place));
    }
    is_open
}

fn overview(ctx: &Context, review: &Review, place: &mut Place) -> bool {
    let answer = Dialog::new("Review").width(WIDTH).confirm("Close").show(ctx, |ui| {
        // The tabs stay where they are when a shorter page is chosen.
        ui.set_min_height(Dialog::body_height(ui).min(LEAST_HEIGHT));
        summary(ui, review);
        tabs(ui, &mut place.page, &PAGES);
        match place.page {
            Page::Guesses => place.details = guesses::show(ui, review).map(Details::of),
            Page::Games => games::show(ui, review, &mut place.board),
            Page::OverTime => over_time::show(ui, review, &mut place.point),
        }
    });
    answer.is_none()
}

/// The round's skill and luck, and how far the checking has come.
fn summary(ui: &mut Ui, review: &Review) {
    const STATE_WIDTH: f32 = 184.0;
    let (scores, is_upright) = (review.scores(), Shape::of(ui) == Shape::Upright);
    let height = size::CONTROL + if is_upright { space::XS + size::CHIP } else { 0.0 };
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let (meters, state) = if is_upright {
        (room.with_max_y(room.top() + size::CONTROL), room.with_min_y(room.bottom() - size::CHIP))
    } else {
        let (meters, state) = room.split_left_right_at_x(room.right() - STATE_WIDTH);
        (meters, state.shrink2(vec2(0.0, space::S)).with_min_x(state.left() + space::L))
    };
    let both =
        [Score::skill(scores.map(|it| it.skill)), Score::luck(scores.and_then(|it| it.luck))];
    for (score, rect) in both.into_iter().zip(layout::grid(meters, 2, 2, space::L)) {
        score.show_large(ui, rect, "for this round");
    }

    let (text, icon) = match (review.is_refining(), review.is_proven()) {
        (true, _) => ("Still checking…", icons::HOURGLASS_MEDIUM),
        (false, true) => ("All checked", icons::SEAL_CHECK),
        (false, false) => ("Not all checked", icons::APPROXIMATE_EQUALS),
    };
    // Its id is fixed, so that it is announced only when it changes.
    let fixed = UiBuilder::new().scope_id(Id::unique("review state")).max_rect(state);
    access::make_live(&ui.new_child(fixed).add(Chip::new(text).icon(icon)));
}
