//! The home screen: a card for each game.

use egui::{
    Align2, CursorIcon, Id, Rect, Response, Shadow, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use parlour_games::ranking::{Ranking, clock_face};
use parlour_games::round::Record;
use parlour_games::{GameKind, PlayerId, PlayerName};
use parlour_host::Host;

use super::{Cx, Listing};
use crate::games::GAMES;
use crate::kit::{Backdrop, access, card_frame, focus, icons, motion, paint};
use crate::theme::{Theme, font, size, space};

const CARDS_A_ROW: usize = 3;
/// The most room that the cards take together.
const LARGEST: Vec2 = vec2(1240.0, 760.0);
/// The height of a card's writing besides its blurb, and that of the blurb in its own type size.
const TITLE_AND_FOOT: f32 = 88.0;
const BLURB_HEIGHT: f32 = 2.8;
/// In a window narrower than this, blurbs are set small.
const NARROW: f32 = 1000.0;
/// A blurb on two lines is wrapped at this share of its length, so that no word is left alone.
const BALANCE: f32 = 0.62;

struct Card {
    listing: &'static Listing,
    in_progress: bool,
    best: Option<String>,
}

pub(super) struct Home {
    cards: Vec<Card>,
    /// The card that the keyboard starts from.
    start: usize,
}

impl Home {
    pub(super) fn new(host: &Host) -> Self {
        let guest = || host.players().into_iter().find(|player| player.name == PlayerName::guest());
        let player = host.chosen_player().or_else(guest).map(|player| player.id);
        let card = |&listing: &&'static Listing| {
            let is_theirs = |record: &Record| record.header.players().any(|id| Some(id) == player);
            let goes_on = |record: &Record| {
                if listing.solo { is_theirs(record) && !record.log.is_empty() } else { true }
            };
            let in_progress = host.unfinished(listing.kind).iter().any(goes_on);
            Card { listing, in_progress, best: player.and_then(|id| best(host, listing.kind, id)) }
        };
        let mut cards: Vec<Card> = GAMES.iter().map(card).collect();
        cards.sort_by_key(|card| card.listing.kind);
        Self { cards, start: 0 }
    }

    pub(super) fn coming_from(self, game: Option<&Listing>) -> Self {
        let is_it = |card: &Card| game.is_some_and(|game| game.kind == card.listing.kind);
        Self { start: self.cards.iter().position(is_it).unwrap_or(0), ..self }
    }

    /// Returns the game that was picked.
    pub(super) fn ui(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<&'static Listing> {
        cx.top_bar(ui);
        let room = Backdrop::Paper.fill(ui);
        let gap = if room.width() > LARGEST.x { space::XL } else { space::L };
        let table = room.shrink(space::XL);
        let table = Rect::from_center_size(table.center(), table.size().min(LARGEST));
        let table = table.expand(gap / 2.0);
        let rows = self.cards.chunks(CARDS_A_ROW);
        let height = table.height() / rows.len().max(2) as f32;

        let mut responses = Vec::new();
        for (down, row) in rows.enumerate() {
            let pitch = vec2(table.width() / row.len().max(2) as f32, height);
            for (across, card) in row.iter().enumerate() {
                let corner = table.min + pitch * vec2(across as f32, down as f32);
                responses.push(card.show(ui, Rect::from_min_size(corner, pitch).shrink(gap / 2.0)));
            }
        }
        // No card wears the ring until the keyboard is used.
        let is_idle = focus::is_free(ui) && focus::is_uncovered(ui);
        let wakes = is_idle && (focus::take_arrows(ui) != (0, 0) || access::is_listening(ui));
        if let Some(start) = responses.get(self.start).filter(|_| wakes) {
            start.request_focus();
        }
        let digit = |index: usize| {
            let key = egui::Key::from_name(&(index + 1).to_string());
            key.is_some_and(|key| focus::shortcut(ui, egui::Modifiers::NONE, key))
        };
        let picked = (0..responses.len()).find(|&index| responses[index].clicked() || digit(index));
        picked.map(|index| self.cards[index].listing)
    }
}

impl Card {
    fn show(&self, ui: &Ui, place: Rect) -> Response {
        let Listing { kind, blurb, .. } = self.listing;
        let action = if self.in_progress { "Continue" } else { "Play" };
        let response = access::pressable(ui, place, Id::new(kind), &format!("{action} {kind}"));
        access::describe(&response, &format!("{blurb} {}", self.best.as_deref().unwrap_or("")));

        let (theme, painter) = (Theme::of(ui), ui.painter());
        let colours = theme.colours;
        let is_lifted = response.hovered() && !response.is_pointer_button_down_on();
        let lift = motion::towards(ui, response.id, is_lifted);
        let rect = place.translate(-Vec2::Y * space::XS * lift);
        if lift > 0.0 {
            let shadow =
                Shadow { color: colours.shadow.gamma_multiply(lift), ..theme.high_shadow() };
            painter.add(shadow.as_shape(rect, size::RADIUS));
        }
        painter.add(card_frame(&theme).inner_margin(0).paint(rect.shrink(size::HAIRLINE)));

        let blurb_size = if ui.max_rect().width() < NARROW { font::SMALL } else { font::BODY };
        let fold = rect.bottom() - TITLE_AND_FOOT - blurb_size * BLURB_HEIGHT;
        let (above, below) = rect.split_top_bottom_at_y(fold);
        self.paint_picture(ui, above.shrink(space::S).with_max_y(fold));
        let writing = below.shrink2(vec2(space::L, space::S));
        self.paint_words(ui, writing, blurb_size);
        let foot = writing.with_min_y(writing.bottom() - size::CHIP);
        self.paint_foot(ui, foot.translate(-Vec2::Y * space::XS), action);

        focus::ring(ui, &response.clone().with_new_rect(rect), size::RADIUS);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn paint_picture(&self, ui: &Ui, canvas: Rect) {
        (self.listing.picture)(&ui.painter().with_clip_rect(canvas), canvas);
        // Clipping is square, so a mount in the card's colour rounds the picture's corners.
        let mount = Stroke::new(space::XS, Theme::of(ui).colours.surface);
        let (opening, radius) = (canvas.shrink(size::HAIRLINE), size::RADIUS - space::XS);
        ui.painter().rect_stroke(opening, radius, mount, StrokeKind::Outside);
    }

    fn paint_words(&self, ui: &Ui, room: Rect, blurb_size: f32) {
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let (title, heading) = (self.listing.kind.title(), font::bold(font::HEADING));
        let title = paint::fitted(painter, room, Align2::LEFT_TOP, title, heading, colours.ink);
        let (blurb, regular) = (self.listing.blurb, font::regular(blurb_size));
        let length = paint::line(painter, blurb, regular.clone(), f32::INFINITY).size().x;
        let wrap =
            room.width().min(if length > room.width() { length * BALANCE } else { f32::INFINITY });
        let blurb = painter.layout(blurb.to_owned(), regular, colours.ink_soft, wrap);
        painter.galley(title.left_bottom(), blurb, colours.ink_soft);
    }

    fn paint_foot(&self, ui: &Ui, foot: Rect, action: &str) {
        let (colours, painter) = (Theme::of(ui).colours, ui.painter());
        let (fill, ink) = if self.in_progress {
            (colours.accent.fill, colours.accent.ink)
        } else {
            (colours.wash, colours.accent.fill)
        };
        let bold = font::bold(font::SMALL);
        let label = format!("{action}  {}", icons::ARROW_RIGHT);
        let label = paint::line(painter, &label, bold.clone(), foot.width());
        let pill = foot.with_max_x(foot.left() + label.size().x + 2.0 * space::M);
        painter.rect_filled(pill, pill.height() / 2.0, fill);
        painter.galley(
            pos2(pill.left() + space::M, pill.center().y - label.size().y / 2.0),
            label,
            ink,
        );
        if let Some(best) = &self.best {
            let (room, best) =
                (foot.with_min_x(pill.right()), format!("{}  {best}", icons::TROPHY));
            paint::fitted(painter, room, Align2::RIGHT_CENTER, &best, bold, colours.warn);
        }
    }
}

/// A player's best in any of a game's tables, in a few words.
fn best(host: &Host, game: GameKind, player: PlayerId) -> Option<String> {
    let tables = host.score_tables(game);
    let tallies = tables.iter().map(|table| host.tally(game, table, player));
    match game.ranking() {
        Ranking::BestRound => Some(format!("{} points", tallies.filter_map(|t| t.best()).max()?)),
        Ranking::FastestWin => {
            Some(format!("Won in {}", clock_face(tallies.filter_map(|t| t.fastest()).min()?)))
        }
        Ranking::TopTotals => {
            let rows = host.score_table(game, "").rows;
            let row = rows.iter().find(|row| row.player == Some(player))?;
            Some(format!("Best total {}", row.cells.first()?))
        }
        Ranking::WinsThenSpared | Ranking::WinsThenGuesses => {
            match tallies.map(|tally| tally.won()).sum() {
                0_u32 => None,
                1 => Some("1 win".to_owned()),
                wins => Some(format!("{wins} wins")),
            }
        }
    }
}
