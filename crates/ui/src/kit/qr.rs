//! A QR code, as large as the window allows.

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, Context, Frame, Id, Key, Mesh, Modal, Modifiers, Rect, Ui, Vec2, vec2,
};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::{Button, access, focus, layout, text};
use crate::theme::{Theme, font, size, space};

/// The modules of white that a scanner needs on each side.
const QUIET: i32 = 4;
/// The room for the title and the button, beside the code or over it.
const CAPTION: Vec2 = vec2(200.0, 190.0);

/// A link as a QR code.
pub struct Qr(QrCode);

impl Qr {
    /// None if `link` is too long for any.
    pub fn new(link: &str) -> Option<Self> {
        // What follows the # is capitals and digits, which take two thirds of the room by themselves.
        let (site, code) = link.split_at(link.rfind('#').map_or(0, |at| at + 1));
        let segments = [site, code].map(QrSegment::make_segments).concat();
        QrCode::encode_segments(&segments, QrCodeEcc::Low).ok().map(Self)
    }

    /// Fills the window with it, and says whether that has been closed.
    pub fn show_page(&self, ctx: &Context, title: &str, advice: &str) -> bool {
        let (id, screen) = (Id::unique("QR code"), ctx.content_rect());
        let is_new = focus::hold(ctx, id);
        let area = Modal::default_area(id).fade_in(false);
        let frame = Frame::new().fill(Theme::of(ctx).colours.surface);
        let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
            access::name_dialog(ui, "QR code");
            let (_, page) = ui.allocate_space(screen.size());
            let (caption, room) = if page.width() > page.height() {
                let beside = ((page.width() - page.height()) / 2.0).max(CAPTION.x);
                page.split_left_right_at_x(page.left() + beside)
            } else {
                page.split_top_bottom_at_y(page.top() + CAPTION.y)
            };
            let square = Vec2::splat(room.size().min_elem());
            let across =
                if page.width() > page.height() { Align2::LEFT_CENTER } else { Align2::CENTER_TOP };
            let place = self.paint(ui, across.align_size_within_rect(square, room));
            access::cell(ui, place, id.with("picture"), &format!("The QR code for {title}"));
            layout::middle(ui, "caption", caption.shrink(space::L), |ui| {
                let zoom = (caption.size() / CAPTION).min_elem().clamp(1.0, 2.0);
                text::magnify(ui, zoom);
                let heading = font::bold(font::LEAD * zoom);
                ui.add(egui::Label::new(egui::RichText::new(title).font(heading)).wrap());
                text::soft(ui, advice);
                ui.add_space(space::S);
                Button::new("Back").width(2.0 * size::CONTROL).autofocus().clicked(ui)
            })
        });
        let is_escaped = || ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        !is_new && shown.is_top_modal && (shown.inner || is_escaped())
    }

    /// Paints it black on white in any theme, with a whole number of pixels to a module.
    fn paint(&self, ui: &Ui, room: Rect) -> Rect {
        let (scale, modules) = (ui.pixels_per_point(), (self.0.size() + 2 * QUIET) as f32);
        let module = (room.width() * scale / modules).floor().max(1.0) / scale;
        let whole = Vec2::splat(module * modules);
        let whole =
            Rect::from_min_size((room.center() - whole / 2.0).round_to_pixels(scale), whole);
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(whole, Color32::WHITE);
        let all = (0..self.0.size()).flat_map(|y| (0..self.0.size()).map(move |x| (x, y)));
        for (x, y) in all.filter(|&(x, y)| self.0.get_module(x, y)) {
            let corner = whole.min + vec2((x + QUIET) as f32, (y + QUIET) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
        whole
    }
}
