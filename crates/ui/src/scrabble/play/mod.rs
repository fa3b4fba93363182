//! The game in progress: the totals, the controls, the sheet, and the board if there is one.

mod areas;
pub(super) mod board;
mod controls;
mod draft;
mod phone;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use parlour_games::Seat;
use parlour_play::scrabble::Session;

use self::areas::Areas;
use self::controls::Spacing;
pub(super) use self::controls::{score_preview, sum_of};
use self::draft::Draft;
use self::phone::PhoneView;
pub(super) use self::phone::Viewport;
use super::intent::ScoreIntent;
use super::{chart, is_small, plaques, sheet};
use crate::kit::{Button, Chip, access, bubble, icons, is_pointed, layout, paint};
use crate::theme::{Theme, font, size, space};

/// The width of the controls beside the sheet.
const CONTROLS: f32 = 380.0;
/// The least width at which the sheet stands beside the controls.
const SIDE_BY_SIDE: f32 = 730.0;

/// What has been typed and picked, and not yet acted on.
#[derive(Debug, Default)]
pub(super) struct EntryForm {
    pub(super) score: String,
    pub(super) draft: Draft,
    pub(super) rack: String,
    pub(super) look_up: String,
    /// The player picked to be challenged.
    pub(super) challenged: Option<Seat>,
    /// Why the last thing tried was refused.
    pub(super) problem: Option<String>,
    pub(super) phone: PhoneView,
}

impl EntryForm {
    /// Empties the fields, and says whether there was anything in them to take back.
    pub(super) fn clear_fields(&mut self) -> bool {
        let texts = [&mut self.score, &mut self.rack, &mut self.look_up, &mut self.draft.text];
        self.problem = None;
        texts.map(std::mem::take).iter().any(|text| !text.is_empty())
    }
}

pub(super) fn show(ui: &mut Ui, session: &Session, form: &mut EntryForm) -> Option<ScoreIntent> {
    let room = ui.available_rect_before_wrap();
    if is_small(ui) {
        return phone::show(ui, session, form);
    }
    let areas = Areas::new(room.shrink(space::L), session);
    plaques::in_play(ui, areas.plaques, session);
    let (badges, paused) = badges(ui, areas.turn, session);
    whose_turn(ui, areas.turn.with_max_x(badges), session);
    let placed = areas.board.and_then(|rect| board::show_editable(ui, rect, rect, session, form));

    let body = areas.body;
    let beside = body.width() >= SIDE_BY_SIDE;
    let column = if beside { body.with_min_x(body.right() - CONTROLS) } else { body };
    let spacing = if areas.is_tight { Spacing::Tight } else { Spacing::Roomy };
    let (entered, bottom) = layout::at(ui, column, |ui| {
        (controls::show(ui, session, form, spacing), ui.min_rect().bottom())
    });
    let below = column.with_min_y(bottom + space::S);
    if beside && below.height() >= chart::LEAST_HEIGHT {
        chart::show(ui, below, session);
    }
    let paper = if beside { body.with_max_x(column.left() - space::S) } else { below };
    let fits = paper.height() >= 2.0 * size::CHIP;
    let corrected =
        fits.then(|| sheet::show(ui, paper, session)).flatten().map(ScoreIntent::Correct);
    let ended = layout::at(ui, areas.foot, |ui| foot(ui, session));
    placed.or(entered).or(corrected).or(ended).or(paused)
}

/// Whose turn it is on the left, and what has just happened on the right.
fn whose_turn(ui: &Ui, rect: Rect, session: &Session) {
    const TEXT: f32 = 0.55;
    const NEWS_TEXT: f32 = 0.36;
    let (ink, rect) = (Theme::of(ui).colours.felt.ink, rect.shrink2(Vec2::X * space::XS));
    let (status, bold) = (session.status(), font::bold(rect.height() * TEXT));
    let small = font::bold(font::SMALL);
    let written = if paint::line(ui.painter(), &status, small.clone(), rect.width()).elided {
        paint::wrapped(ui.painter(), rect, Align2::LEFT_CENTER, &status, small, ink)
    } else {
        paint::fitted(ui.painter(), rect, Align2::LEFT_CENTER, &status, bold, ink)
    };
    access::cell(ui, written, ui.scope_id().with("turn"), &status);

    let (news, room) = (session.news(), rect.with_min_x(written.right() + space::L));
    let regular = font::regular((rect.height() * NEWS_TEXT).max(font::BODY));
    let least = paint::line(ui.painter(), &news, font::regular(font::SMALL), f32::INFINITY);
    // The sheet says the same, so news that does not fit is left out rather than cut short.
    if !news.is_empty() && least.size().x <= room.width() {
        let written = paint::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &news, regular, ink);
        access::cell(ui, written, ui.scope_id().with("news"), &news);
    }
}

/// The practice badge and the clocks' button, on the right of `rect`, and where they begin.
fn badges(ui: &mut Ui, rect: Rect, session: &Session) -> (f32, Option<ScoreIntent>) {
    let row = Rect::from_center_size(rect.center(), vec2(rect.width(), size::CONTROL));
    layout::at(ui, row, |ui| {
        layout::right_row(ui, "badges", |ui| {
            let left = ui.cursor().left() - space::XS;
            if let Some(why) = session.round().practice() {
                ui.add(Chip::practice(why));
            }
            let paused = pause_button(session)
                .is_some_and(|(icon, name)| Button::icon_only(icon, name).small().clicked(ui));
            (left, paused.then_some(ScoreIntent::Pause))
        })
    })
}

/// The icon and the name of the button for the clocks, if there are any.
fn pause_button(session: &Session) -> Option<(&'static str, &'static str)> {
    session.position().rules().clock_minutes.map(|_| match session.is_running() {
        true => (icons::PAUSE, "Stop the clocks"),
        false => (icons::PLAY, "Start the clocks"),
    })
}

fn foot(ui: &mut Ui, session: &Session) -> Option<ScoreIntent> {
    let (brass, rect) = (Theme::of(ui).colours.brass, ui.max_rect());
    let finish = Button::new("Finish game").icon(icons::FLAG_CHECKERED).painted(brass);
    let finish = layout::right_row(ui, "foot", |ui| ui.add(finish));
    list_in_use(ui, rect.with_max_x(finish.rect.left() - space::S), session);
    finish.clicked().then_some(ScoreIntent::Finish)
}

/// Says which word list judges the game, on two lines where one will not do.
pub(super) fn list_in_use(ui: &Ui, rect: Rect, session: &Session) {
    let (said, ink) =
        (format!("Judged by {}", session.list_name()), Theme::of(ui).colours.felt.ink);
    let place = paint::wrapped(
        ui.painter(),
        rect,
        Align2::LEFT_CENTER,
        &said,
        font::regular(font::SMALL),
        ink,
    );
    if is_pointed(&access::cell(ui, place, ui.scope_id().with("list"), &said)) {
        bubble(ui, place, &said);
    }
}
