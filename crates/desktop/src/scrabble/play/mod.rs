//! The game in progress: the totals, the controls, the sheet, and the board if there is one.

pub(super) mod board;
mod controls;
mod draft;
mod places;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use parlour_games::Seat;
use parlour_host::scrabble::Table;

pub(super) use self::controls::working;
use self::draft::Draft;
use self::places::Places;
use super::{Keep, chart, plaques, sheet};
use crate::kit::{Button, Chip, access, icons, layout, paint};
use crate::theme::{Theme, font, size, space};

/// The width of the controls beside the sheet.
const CONTROLS: f32 = 380.0;
/// The least width at which the sheet stands beside the controls.
const SIDE_BY_SIDE: f32 = 730.0;

/// What has been typed and picked, and not yet acted on.
#[derive(Debug, Default)]
pub(super) struct Entries {
    pub(super) score: String,
    pub(super) draft: Draft,
    pub(super) look_up: String,
    /// The player picked to be challenged.
    pub(super) doubted: Option<Seat>,
    /// Why the last thing tried was refused.
    pub(super) problem: Option<String>,
}

impl Entries {
    /// Empties the fields, and says whether there was anything in them to take back.
    pub(super) fn rub_out(&mut self) -> bool {
        let texts = [&mut self.score, &mut self.look_up, &mut self.draft.text];
        self.problem = None;
        texts.map(std::mem::take).iter().any(|text| !text.is_empty())
    }
}

pub(super) fn show(ui: &mut Ui, table: &Table, entries: &mut Entries) -> Option<Keep> {
    let places = Places::new(ui.available_rect_before_wrap().shrink(space::L), table);
    plaques::in_play(ui, places.plaques, table);
    let (badges, paused) = badges(ui, places.turn, table);
    whose_turn(ui, places.turn.with_max_x(badges), table);
    let placed =
        places.board.and_then(|rect| board::enter(ui, rect, table.game(), &mut entries.draft));

    let body = places.body;
    let beside = body.width() >= SIDE_BY_SIDE;
    let column = if beside { body.with_min_x(body.right() - CONTROLS) } else { body };
    let (entered, bottom) = layout::at(ui, column, |ui| {
        (controls::show(ui, table, entries, places.is_tight), ui.min_rect().bottom())
    });
    let below = column.with_min_y(bottom + space::S);
    if beside && below.height() >= chart::LEAST_HEIGHT {
        chart::show(ui, below, table);
    }
    let paper = if beside { body.with_max_x(column.left() - space::S) } else { below };
    let fits = paper.height() >= 2.0 * size::CHIP;
    let corrected = fits.then(|| sheet::show(ui, paper, table)).flatten().map(Keep::Correct);
    let ended = layout::at(ui, places.foot, |ui| foot(ui, table));
    placed.or(entered).or(corrected).or(ended).or(paused)
}

/// Whose turn it is on the left, and what has just happened on the right.
fn whose_turn(ui: &Ui, rect: Rect, table: &Table) {
    const TEXT: f32 = 0.55;
    const NEWS_TEXT: f32 = 0.36;
    let (ink, rect) = (Theme::of(ui).colours.felt.ink, rect.shrink2(Vec2::X * space::XS));
    let (status, bold) = (table.status(), font::bold(rect.height() * TEXT));
    let written = paint::fitted(ui.painter(), rect, Align2::LEFT_CENTER, &status, bold, ink);
    access::cell(ui, written, ui.id().with("turn"), &status);

    let (news, room) = (table.news(), rect.with_min_x(written.right() + space::L));
    let regular = font::regular((rect.height() * NEWS_TEXT).max(font::BODY));
    let least = paint::line(ui.painter(), &news, font::regular(font::SMALL), f32::INFINITY);
    // The sheet says the same, so news that does not fit is left out rather than cut short.
    if !news.is_empty() && least.size().x <= room.width() {
        let written = paint::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &news, regular, ink);
        access::cell(ui, written, ui.id().with("news"), &news);
    }
}

/// The practice badge and the clocks' button, on the right of `rect`, and where they begin.
fn badges(ui: &mut Ui, rect: Rect, table: &Table) -> (f32, Option<Keep>) {
    let row = Rect::from_center_size(rect.center(), vec2(rect.width(), size::CONTROL));
    layout::at(ui, row, |ui| {
        layout::right_row(ui, "badges", |ui| {
            let left = ui.cursor().left() - space::XS;
            if let Some(why) = table.round().practice() {
                ui.add(Chip::practice(why));
            }
            let (icon, name) = match table.session().is_running() {
                true => (icons::PAUSE, "Stop the clocks"),
                false => (icons::PLAY, "Start the clocks"),
            };
            let timed = table.game().rules().clock_minutes.is_some();
            let paused = timed && Button::icon_only(icon, name).small().clicked(ui);
            (left, paused.then_some(Keep::Pause))
        })
    })
}

fn foot(ui: &mut Ui, table: &Table) -> Option<Keep> {
    let (brass, rect) = (Theme::of(ui).colours.brass, ui.max_rect());
    let finish = Button::new("Finish game").icon(icons::FLAG_CHECKERED).painted(brass);
    let finish = layout::right_row(ui, "foot", |ui| ui.add(finish));
    list_in_use(ui, rect.with_max_x(finish.rect.left() - space::S), table);
    finish.clicked().then_some(Keep::Finish)
}

/// Says which word list judges the game, on two lines where one will not do.
pub(super) fn list_in_use(ui: &Ui, rect: Rect, table: &Table) {
    let (said, ink) = (format!("Judged by {}", table.list_name()), Theme::of(ui).colours.felt.ink);
    let place = paint::wrapped(
        ui.painter(),
        rect,
        Align2::LEFT_CENTER,
        &said,
        font::regular(font::SMALL),
        ink,
    );
    access::cell(ui, place, ui.id().with("list"), &said).on_hover_text(said);
}
