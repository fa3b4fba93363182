//! The daily words, a month at a time.

use std::collections::BTreeMap;

use egui::{Align2, Context, CursorIcon, Id, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use jiff::{Span, ToSpan};
use parlour_games::wordle::Mark;
use parlour_play::Date;
use parlour_play::wordle::{Day, FIRST_DAY, Source};

use super::intent::Intent;
use crate::kit::{
    Answer, Button, Dialog, Shape, access, bubble, focus, icons, is_pointed, layout, paint, text,
};
use crate::theme::{Swatch, Theme, font, size, space};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The weeks of any month share this height, so the buttons above stay under the pointer.
const WEEKS_HEIGHT: f32 = 264.0;
/// The width of what goes beside the month on a sideways phone.
const SIDE: f32 = 260.0;

pub(super) struct Calendar {
    pub(super) today: Date,
    /// In days.
    pub(super) streak: u32,
    /// The day that the arrows move. Its month is the one shown.
    pub(super) cursor: Date,
    /// How the player fared in that month, and today.
    pub(super) tried: BTreeMap<Date, Day>,
}

impl Calendar {
    pub(super) fn show(&self, ctx: &Context) -> Option<Intent> {
        let mut intent = None;
        let today = match self.tried.get(&self.today) {
            None => "Play today's word",
            Some(Day::Begun) => "Continue today's word",
            Some(Day::Won(_) | Day::Lost) => "Today's result",
        };
        let dialog = Dialog::new("Daily Word").confirm(today).cancel("Close");
        let answer = dialog.show(ctx, |ui| {
            let top = |ui: &mut Ui| {
                let lead = match self.streak {
                    0 => "The same for everyone. Catch up on any day.".to_owned(),
                    days => format!("{days}-day streak. Catching up won't add to it."),
                };
                text::soft(ui, &lead);
                self.heading(ui)
            };
            let (turned, picked) = match Shape::of(ui) {
                Shape::Sideways => layout::beside(ui, SIDE, top, |ui| self.month(ui)),
                _ => (top(ui), self.month(ui)),
            };
            intent = turned.or(picked);
        });
        match answer {
            None => intent,
            Some(Answer::Confirm) => Some(self.play(self.today)),
            Some(_) => Some(Intent::ClosePanel),
        }
    }

    fn play(&self, day: Date) -> Intent {
        match self.tried.get(&day) {
            Some(Day::Won(_) | Day::Lost) => Intent::PastDay(day),
            Some(Day::Begun) | None => Intent::Start(Source::Daily(day)),
        }
    }

    fn shifted(&self, by: Span) -> Date {
        self.cursor.saturating_add(by).min(self.today).max(FIRST_DAY)
    }

    fn heading(&self, ui: &mut Ui) -> Option<Intent> {
        let mut turned = None;
        let mut turn = |ui: &mut Ui, icon, name, by| {
            let to = self.shifted(by);
            let moves = to.first_of_month() != self.cursor.first_of_month();
            if Button::icon_only(icon, name).enabled(moves).clicked(ui) {
                turned = Some(Intent::Calendar(Some(to)));
            }
        };
        layout::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            turn(ui, icons::CARET_DOUBLE_LEFT, "Previous year", -1.year());
            turn(ui, icons::CARET_LEFT, "Previous month", -1.month());
            let room = vec2(ui.available_width() - 2.0 * size::CONTROL, size::CONTROL);
            let (place, response) = ui.allocate_exact_size(room, Sense::hover());
            let (month, ink) =
                (self.cursor.strftime("%B %Y").to_string(), Theme::of(ui).colours.ink);
            paint::wrapped(
                ui.painter(),
                place,
                Align2::CENTER_CENTER,
                &month,
                font::bold(if Shape::of(ui).is_compact() { font::BODY } else { font::LEAD }),
                ink,
            );
            access::name_label(&response, &month);
            access::make_live(&response);
            turn(ui, icons::CARET_RIGHT, "Next month", 1.month());
            turn(ui, icons::CARET_DOUBLE_RIGHT, "Next year", 1.year());
        });
        turned
    }

    fn month(&self, ui: &mut Ui) -> Option<Intent> {
        let first = self.cursor.first_of_month();
        let blanks = usize::from(first.weekday().to_monday_zero_offset().unsigned_abs());
        let weeks =
            (blanks + usize::from(first.days_in_month().unsigned_abs())).div_ceil(WEEKDAYS.len());
        let (_, sheet) = ui.allocate_space(vec2(ui.available_width(), space::L + WEEKS_HEIGHT));
        let pitch = vec2(sheet.width() / WEEKDAYS.len() as f32, WEEKS_HEIGHT / weeks as f32);
        for (column, weekday) in WEEKDAYS.into_iter().enumerate() {
            let centre = sheet.min + vec2(pitch.x * (column as f32 + 0.5), space::XS);
            paint::letter(
                ui.painter(),
                centre,
                weekday,
                font::SMALL,
                Theme::of(ui).colours.ink_soft,
            );
        }
        let days = first.series(1.day()).take_while(|day| day.month() == first.month());
        let mut intent = None;
        for (cell, day) in (blanks..).zip(days) {
            let place = vec2((cell % WEEKDAYS.len()) as f32, (cell / WEEKDAYS.len()) as f32);
            let corner = sheet.min + Vec2::Y * space::L + place * pitch;
            if self.day(ui, Rect::from_min_size(corner, pitch), day).clicked() {
                intent = Some(self.play(day));
            }
        }
        if ui.memory(|memory| memory.has_focus(Id::unique(self.cursor))) {
            let (across, down) = focus::take_arrows(ui);
            let to = self.shifted(((across + down * WEEKDAYS.len() as isize) as i64).days());
            if to != self.cursor {
                ui.memory_mut(|memory| memory.request_focus(Id::unique(to)));
                intent = Some(Intent::Calendar(Some(to)));
            }
        }
        intent
    }

    fn day(&self, ui: &Ui, rect: Rect, day: Date) -> Response {
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let is_open = day <= self.today;
        let sense = match (is_open, day == self.cursor) {
            (false, _) => Sense::hover(),
            (true, false) => Sense::CLICK,
            (true, true) => Sense::click(),
        };
        let response = ui.interact(rect, Id::unique(day), sense);
        let rect = rect.shrink(size::STROKE);
        let (state, mark) = match self.tried.get(&day) {
            None if !is_open => ("still to come".to_owned(), None),
            None => ("not played".to_owned(), None),
            Some(Day::Begun) => ("begun".to_owned(), Some(Mark::Yellow)),
            Some(Day::Won(guesses)) => (format!("won in {guesses}"), Some(Mark::Green)),
            Some(Day::Lost) => ("lost".to_owned(), Some(Mark::Grey)),
        };
        let name = format!("{}: {state}", day.strftime("%-d %B %Y"));
        access::name_button(&response, &name, is_open);

        let plain = |fill| Swatch { fill, ink: colours.ink };
        let swatch = match mark {
            Some(mark) => paint::mark_swatch(&Theme::of(ui), mark),
            None if !is_open => Swatch { fill: colours.surface, ink: colours.outline },
            None if response.hovered() => plain(colours.wash),
            None => plain(colours.paper),
        };
        let radius = size::RADIUS - size::STROKE;
        painter.rect_filled(rect, radius, swatch.fill);
        if day == self.today {
            painter.rect_stroke(rect, radius, (size::STROKE, colours.ink), StrokeKind::Inside);
        }
        paint::letter(painter, rect.center(), &day.day().to_string(), font::BODY, swatch.ink);
        focus::ring(ui, &response, radius);
        let response =
            if is_open { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        let Some(mark) = mark else { return response };
        paint::mark_shape(painter, rect, mark);
        if is_pointed(&response) {
            bubble(ui, rect, &name);
        }
        response
    }
}
