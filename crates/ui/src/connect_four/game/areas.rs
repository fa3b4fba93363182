//! Where the board, the plates, the banner and the buttons go, in a window of any shape.

use egui::{Context, Rangef, Rect, Vec2, pos2, vec2};

use super::{plate, strip};
use crate::connect_four::board::BoardGeometry;
use crate::connect_four::scene;
use crate::kit::{Shape, Toolbar};
use crate::theme::{size, space};

/// The room from which the plates and the banner grow with the window, and by what power of its
/// growth.
const PLAIN: Vec2 = size::LEAST_WIDE;
const PLAIN_UPRIGHT: Vec2 = vec2(380.0, 640.0);
const GROWTH: f32 = 0.7;
/// A plate's least width.
const PLATE: f32 = 164.0;
/// The width of the column beside the board on a low screen.
const SIDE: Rangef = Rangef { min: 180.0, max: 280.0 };
/// The height of a banner on one line or two, and of one in a narrow column.
const BANNER: f32 = 40.0;
const TALL_BANNER: f32 = 76.0;

pub(super) enum Buttons {
    /// With their labels beside their icons.
    Strip(Rect),
    Toolbar(Toolbar),
}

pub(super) struct Areas {
    pub geometry: BoardGeometry,
    /// The line on which the board and the scenery stand.
    pub floor: f32,
    /// What the scenery's figures keep clear of.
    pub middle: Rangef,
    pub banner: Rect,
    /// Where the practice badge goes, if not beside the banner.
    pub badge: Option<Rect>,
    pub plates: [Rect; 2],
    /// How many times their least size the plates are.
    pub scale: f32,
    pub buttons: Buttons,
}

/// Whether the window has room for the plates, or a review's card, beside a large board.
pub(super) fn is_wide(ctx: &Context) -> bool {
    Shape::of(ctx) == Shape::Wide && ctx.content_rect().aspect_ratio() >= 1.0
}

impl Areas {
    pub(super) fn new(ctx: &Context, room: Rect) -> Self {
        if is_wide(ctx) {
            return Self::wide(room);
        }
        let (upright, sideways) = (Self::upright(room), Self::sideways(room));
        if upright.geometry.pitch() >= sideways.geometry.pitch() { upright } else { sideways }
    }

    /// A plate on each side of the board.
    fn wide(room: Rect) -> Self {
        let (above, strip) = room.split_top_bottom_at_y(room.bottom() - strip::HEIGHT);
        let scale = growth(room, PLAIN);
        let (top, below) = above.split_top_bottom_at_y(above.top() + (BANNER + space::S) * scale);
        let floor = scene::floor(room).min(strip.top());
        let geometry =
            BoardGeometry::in_room(below.with_max_y(floor).shrink2(vec2(PLATE * scale, 0.0)));
        // The plates are above the board's feet, and so can come closer than they do.
        let frame = geometry.rect().x_range().shrink(geometry.pitch() / 3.0);
        let sides = [room.left()..=frame.min, frame.max..=room.right()].map(Rangef::from);
        let plates = sides.map(|side| {
            let width = (PLATE * scale).min(side.span() - space::S);
            let corner = pos2(side.center() - width / 2.0, below.top() + space::S * scale);
            Rect::from_min_size(corner, vec2(width, below.height()))
        });
        let (middle, banner) =
            (geometry.rect().x_range(), top.with_min_y(top.top() + space::S * scale));
        let buttons = Buttons::Strip(strip);
        Self { geometry, floor, middle, banner, badge: None, plates, scale, buttons }
    }

    /// The plates side by side, over the banner, over a board as wide as the screen.
    fn upright(room: Rect) -> Self {
        let (toolbar, above) = Toolbar::strip(room);
        let scale = growth(room, PLAIN_UPRIGHT);
        let gap = space::S * scale;
        let head = above.shrink(gap).with_max_y(above.top() + gap + plate::LOW * scale);
        let (left, right) = head.split_left_right_at_fraction(0.5);
        let plates =
            [left.with_max_x(left.right() - gap / 2.0), right.with_min_x(right.left() + gap / 2.0)];
        let banner = head.with_min_y(head.bottom() + gap);
        let banner = banner.with_max_y(banner.top() + BANNER * scale);
        let below = above.with_min_y(banner.bottom() + space::XS);
        let lowest = BoardGeometry::for_fingers(below);
        // The board comes up the screen by a part of the height that it cannot use.
        let floor = below.bottom() - (lowest.top() - below.top()) / 3.0;
        let geometry = BoardGeometry::for_fingers(below.with_max_y(floor));
        let (middle, buttons) = (geometry.rect().x_range(), Buttons::Toolbar(toolbar));
        Self { geometry, floor, middle, banner, badge: None, plates, scale, buttons }
    }

    /// The plates and the banner in a column, beside a board as tall as the screen.
    fn sideways(room: Rect) -> Self {
        let (toolbar, rest) = Toolbar::rail(room, 2);
        let width = SIDE.clamp(rest.width() - rest.height() - space::XL);
        let (side, table) = rest.split_left_right_at_x(rest.left() + width);
        let geometry = BoardGeometry::in_room(table.shrink2(Vec2::Y * space::XS));
        let side = side.shrink(space::S).with_max_x(side.right());
        let mut top = side.top();
        let [first, second, banner, badge] =
            [plate::LOW, plate::LOW, TALL_BANNER, size::CHIP].map(|height| {
                let place = side.with_min_y(top).with_max_y(top + height);
                top = place.bottom() + space::S;
                place
            });
        Self {
            geometry,
            floor: geometry.rect().bottom(),
            middle: room.x_range(),
            banner,
            badge: Some(badge),
            plates: [first, second],
            scale: 1.0,
            buttons: Buttons::Toolbar(toolbar),
        }
    }
}

fn growth(room: Rect, plain: Vec2) -> f32 {
    (room.size() / plain).min_elem().max(1.0).powf(GROWTH)
}
