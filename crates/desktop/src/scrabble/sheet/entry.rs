//! One entry on the sheet: what was done, its points, and the running total.

use egui::{Align2, Rect, Ui};
use parlour_games::scrabble::{Adjustment, Deed, Line};

use crate::kit::text::figure;
use crate::kit::{icons, paint};
use crate::theme::{Theme, font, size, space};

/// The width of a column of figures, or its share of a wide entry.
const FIGURE: f32 = 38.0;
const FIGURE_SHARE: f32 = 0.22;

pub(super) fn paint(ui: &Ui, rect: Rect, line: &Line, zoom: f32) {
    let (colours, painter, right) = (Theme::of(ui).colours, ui.painter(), Align2::RIGHT_CENTER);
    let column = (FIGURE * zoom).max(rect.width() * FIGURE_SHARE).min(rect.width() / 2.0);
    let (rest, total) = rect.split_left_right_at_x(rect.right() - column);
    let (body, small) = (font::BODY * zoom, font::regular(font::SMALL * zoom));
    let sum = figure(line.total);
    let mut written = paint::fitted(painter, total, right, &sum, font::bold(body), colours.ink);

    let ink = if line.points < 0 { colours.bad } else { colours.ink_soft };
    if line.points != 0 || line.play().is_some() {
        let room = rest.with_max_x(rest.right().min(written.left() - space::XS));
        let points = format!("{}{}", if line.points < 0 { "" } else { "+" }, figure(line.points));
        written = paint::fitted(painter, room, right, &points, font::regular(body), ink);
        if line.play().is_some() && !line.stood() {
            painter.hline(written.x_range(), written.center().y, (size::STROKE, colours.bad));
        }
    }

    let room = rect.with_max_x(written.left() - space::XS);
    let words = match &line.deed {
        Deed::Play(play) => play.word.as_ref().map(ToString::to_string).unwrap_or_default(),
        deed => deed.to_string(),
    };
    let fits =
        |text| paint::line(painter, text, small.clone(), f32::INFINITY).size().x <= room.width();
    let shown = match sign(&line.deed) {
        _ if fits(&words) => Some(words.as_str()),
        Some(sign) => Some(sign).filter(|sign| fits(sign)),
        None => Some(words.as_str()).filter(|_| room.width() >= column),
    };
    if let Some(shown) = shown {
        paint::fitted(painter, room, Align2::LEFT_CENTER, shown, small, ink);
    }
}

/// What stands for a deed where its words do not fit. A played word is cut short instead.
fn sign(deed: &Deed) -> Option<&'static str> {
    Some(match deed {
        Deed::Play(_) => return None,
        Deed::Pass | Deed::LostTurn => icons::SKIP_FORWARD,
        Deed::Exchange(_) => icons::ARROWS_CLOCKWISE,
        Deed::Withdrawn(_)
        | Deed::FailedChallenge
        | Deed::ChallengeBonus
        | Deed::Adjusted(Adjustment::Challenge) => icons::GAVEL,
        Deed::Overtime(_) | Deed::Adjusted(Adjustment::Time) => icons::TIMER,
        Deed::Rack(_) => icons::SQUARES_FOUR,
        Deed::WentOut(_) => icons::FLAG_CHECKERED,
    })
}
