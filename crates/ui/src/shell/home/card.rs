//! A game's card on the home screen.

use egui::{
    Align2, CursorIcon, Id, Rect, Response, Shadow, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::daily;
use super::standing::Standing;
use crate::frame::Listing;
use crate::kit::{access, card_frame, focus, icons, motion, paint};
use crate::theme::{Theme, font, size, space};

/// The height of a card's writing besides its blurb, and that of the blurb in its own type size.
const TITLE_AND_FOOT: f32 = 88.0;
const BLURB_HEIGHT: f32 = 2.8;
/// In a window narrower than this, blurbs are set small.
const NARROW: f32 = 1000.0;
/// A blurb on two lines is wrapped at this share of its length, so that no word is left alone.
const BALANCE: f32 = 0.62;

/// The least card that has its picture over all of its writing.
const LEAST_TALL: Vec2 = vec2(230.0, 200.0);
/// The least width of a lower card that has its picture beside its writing.
const LEAST_LONG: f32 = 320.0;
/// That picture's width over its height, and the most of the card's width that it takes.
const THUMBNAIL: (f32, f32) = (1.25, 0.34);
/// The height of a low card's title, and of its foot.
const LOW_LINE: f32 = 24.0;

/// Where the parts of a card go.
struct Parts {
    picture: Rect,
    /// The title, over the blurb if there is room for it.
    words: Rect,
    foot: Rect,
    /// The type sizes of the title and the blurb.
    sizes: (f32, Option<f32>),
}

impl Parts {
    fn new(card: Rect, window_width: f32) -> Self {
        let inside = card.shrink(space::S);
        if card.width() >= LEAST_TALL.x && card.height() >= LEAST_TALL.y {
            let blurb = if window_width < NARROW { font::SMALL } else { font::BODY };
            let fold = card.bottom() - TITLE_AND_FOOT - blurb * BLURB_HEIGHT;
            let words = card.with_min_y(fold).shrink2(vec2(space::L, space::S));
            let foot = words.with_min_y(words.bottom() - size::CHIP);
            let foot = foot.translate(-Vec2::Y * space::XS);
            let sizes = (font::HEADING, Some(blurb));
            return Self { picture: inside.with_max_y(fold), words, foot, sizes };
        }
        let (picture, words, blurb) = if card.width() >= LEAST_LONG {
            let width = (inside.height() * THUMBNAIL.0).min(card.width() * THUMBNAIL.1);
            let picture = inside.with_max_x(inside.left() + width);
            let has_room = inside.height() >= 2.0 * LOW_LINE + BLURB_HEIGHT * font::SMALL;
            (
                picture,
                inside.with_min_x(picture.right() + space::M),
                has_room.then_some(font::SMALL),
            )
        } else {
            let (picture, words) = inside.split_top_bottom_at_y(inside.bottom() - 2.0 * LOW_LINE);
            (picture, words.shrink2(Vec2::X * space::XS), None)
        };
        let foot = words.with_min_y(words.bottom() - LOW_LINE);
        Self { picture, words, foot, sizes: (font::LEAD, blurb) }
    }
}

pub(super) struct Card {
    pub(super) listing: &'static Listing,
    pub(super) standing: Standing,
}

impl Card {
    /// What a card at `place` hides, whether or not it is lifted.
    pub(super) fn covered(place: Rect) -> Rect {
        place.shrink(size::RADIUS)
    }

    pub(super) fn show(&self, ui: &Ui, place: Rect) -> Response {
        let (kind, blurb) = (self.listing.kind, self.blurb());
        let action = if self.standing.in_progress { "Continue" } else { "Play" };
        let response = access::pressable(ui, place, Id::unique(kind), &format!("{action} {kind}"));
        let note = self.note().map(|(_, words)| words).unwrap_or_default();
        access::describe(&response, &format!("{blurb} {note}"));

        let (theme, painter) = (Theme::of(ui), ui.painter());
        let colours = theme.colours;
        let is_lifted = response.hovered() && !response.is_pointer_button_down_on();
        let lift = motion::towards(ui, response.id, is_lifted);
        let rect = place.translate(-Vec2::Y * space::XS * lift);
        let Parts { picture: canvas, words, foot, sizes } = Parts::new(rect, ui.max_rect().width());

        if lift > 0.0 {
            let shadow =
                Shadow { color: colours.shadow.gamma_multiply(lift), ..theme.high_shadow() };
            paint::around(painter, Self::covered(place), shadow.as_shape(rect, size::RADIUS));
        }
        paint::around(painter, Self::covered(place), theme.shadow().as_shape(rect, size::RADIUS));
        let sheet = card_frame(&theme).shadow(Shadow::NONE).inner_margin(0);
        paint::around(painter, canvas.shrink(space::XS), sheet.paint(rect.shrink(size::HAIRLINE)));
        self.paint_picture(ui, canvas);
        self.paint_words(ui, words, sizes);
        self.paint_foot(ui, foot, action);

        focus::ring(ui, &response.clone().with_new_rect(rect), size::RADIUS);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn blurb(&self) -> String {
        self.standing.today.as_ref().map_or_else(|| self.listing.blurb.to_owned(), daily::blurb)
    }

    /// An icon and a few words for the foot: the daily streak, or else the player's best.
    fn note(&self) -> Option<(&'static str, String)> {
        let streak = self.standing.today.as_ref().and_then(daily::streak);
        let best = || Some((icons::TROPHY, self.standing.best.clone()?));
        streak.map(|days| (icons::FIRE, days)).or_else(best)
    }

    fn paint_picture(&self, ui: &Ui, canvas: Rect) {
        (self.listing.picture)(&ui.painter().with_clip_rect(canvas), canvas);
        // Clipping is square, so a mount in the card's colour rounds the picture's corners.
        let mount = Stroke::new(space::XS, Theme::of(ui).colours.surface);
        let (opening, radius) = (canvas.shrink(size::HAIRLINE), size::RADIUS - space::XS);
        ui.painter().rect_stroke(opening, radius, mount, StrokeKind::Outside);
    }

    fn paint_words(&self, ui: &Ui, room: Rect, (title_size, blurb_size): (f32, Option<f32>)) {
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let (title, heading) = (self.listing.kind.title(), font::bold(title_size));
        let title = paint::fitted(painter, room, Align2::LEFT_TOP, title, heading, colours.ink);
        let Some(blurb_size) = blurb_size else { return };
        let (blurb, regular) = (self.blurb(), font::regular(blurb_size));
        let length = paint::line(painter, &blurb, regular.clone(), f32::INFINITY).size().x;
        let wrap =
            room.width().min(if length > room.width() { length * BALANCE } else { f32::INFINITY });
        let blurb = painter.layout(blurb, regular, colours.ink_soft, wrap);
        painter.galley(title.left_bottom(), blurb, colours.ink_soft);
    }

    fn paint_foot(&self, ui: &Ui, foot: Rect, action: &str) {
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let Standing { in_progress, opens_today, .. } = &self.standing;
        let (action, waits) =
            (if *opens_today { "Today's Word" } else { action }, *in_progress || *opens_today);
        let (fill, ink) = if *in_progress {
            (colours.accent.fill, colours.accent.ink)
        } else {
            (colours.wash, colours.accent.fill)
        };
        let bold = font::bold(font::SMALL);
        let label = format!("{action}  {}", icons::ARROW_RIGHT);
        let label = paint::line(painter, &label, bold.clone(), foot.width());
        let pill = foot.with_max_x(foot.left() + label.size().x + 2.0 * space::M);
        let note = self.note().map(|(icon, words)| format!("{icon}  {words}"));
        let length =
            |note: &String| paint::line(painter, note, bold.clone(), f32::INFINITY).size().x;
        let has_room = note.as_ref().is_none_or(|it| length(it) <= foot.right() - pill.right());
        // Where there is room for only one, a round that waits matters more than a note.
        if let Some(note) = note.as_ref().filter(|_| !has_room && !waits) {
            paint::fitted(painter, foot, Align2::LEFT_CENTER, note, bold, colours.warn);
            return;
        }
        painter.rect_filled(pill, pill.height() / 2.0, fill);
        painter.galley(
            pos2(pill.left() + space::M, pill.center().y - label.size().y / 2.0),
            label,
            ink,
        );
        if let Some(note) = note.filter(|_| has_room) {
            let room = foot.with_min_x(pill.right());
            paint::fitted(painter, room, Align2::RIGHT_CENTER, &note, bold, colours.warn);
        }
    }
}
