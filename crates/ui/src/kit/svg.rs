//! Rasterises an SVG file with the renderer that egui already has for its glyphs. `usvg` brings the
//! file down to groups and paths. The pictures use no text, images, masks, filters or patterns.

use egui::ColorImage;
use usvg::tiny_skia_path::PathSegment;
use usvg::{FillRule, Group, LineCap, Node, Paint, Transform, Tree};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Point, Stroke};
use vello_cpu::peniko::{Fill, Gradient};
use vello_cpu::{Pixmap, RenderContext, Resources};

/// The whole of `source`, stretched to `width` by `height` pixels. There is none if it uses
/// something that is not drawn here.
pub(crate) fn rasterise(source: &str, [width, height]: [u16; 2]) -> Option<ColorImage> {
    let tree =
        Tree::from_str(source, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let (across, down) =
        (f32::from(width) / tree.size().width(), f32::from(height) / tree.size().height());
    let mut canvas = RenderContext::new(width, height);
    draw_group(&mut canvas, tree.root(), affine(Transform::from_scale(across, down)))?;

    let mut pixels = Pixmap::new(width, height);
    canvas.flush();
    canvas.render(&mut pixels, &mut Resources::new());
    let size = [width.into(), height.into()];
    Some(ColorImage::from_rgba_premultiplied(size, pixels.data_as_u8_slice()))
}

fn draw_group(canvas: &mut RenderContext, group: &Group, parent: Affine) -> Option<()> {
    let transform = parent * affine(group.transform());
    let clip = group.clip_path().map(|clip| affine(clip.transform()) * outlines(clip.root()));
    let is_layer = clip.is_some() || group.opacity().get() < 1.0;
    if is_layer {
        canvas.set_transform(transform);
        canvas.push_layer(clip.as_ref(), None, Some(group.opacity().get()), None, None);
    }
    for child in group.children() {
        match child {
            Node::Group(group) => draw_group(canvas, group, transform)?,
            Node::Path(path) => draw_path(canvas, path, transform)?,
            Node::Image(_) | Node::Text(_) => return None,
        }
    }
    if is_layer {
        canvas.pop_layer();
    }
    Some(())
}

fn draw_path(canvas: &mut RenderContext, path: &usvg::Path, transform: Affine) -> Option<()> {
    let outline = outline(path);
    canvas.set_transform(transform);
    if let Some(fill) = path.fill() {
        let is_even_odd = fill.rule() == FillRule::EvenOdd;
        canvas.set_fill_rule(if is_even_odd { Fill::EvenOdd } else { Fill::NonZero });
        set_paint(canvas, fill.paint())?;
        canvas.fill_path(&outline);
    }
    if let Some(stroke) = path.stroke() {
        let ends = if stroke.linecap() == LineCap::Butt { Cap::Butt } else { Cap::Round };
        canvas.set_stroke(Stroke::new(stroke.width().get().into()).with_caps(ends));
        set_paint(canvas, stroke.paint())?;
        canvas.stroke_path(&outline);
    }
    Some(())
}

fn set_paint(canvas: &mut RenderContext, paint: &Paint) -> Option<()> {
    let (gradient, stops, transform) = match paint {
        Paint::Color(plain) => {
            canvas.set_paint(colour(*plain));
            return Some(());
        }
        Paint::LinearGradient(it) => {
            let (from, to) = (point(it.x1(), it.y1()), point(it.x2(), it.y2()));
            (Gradient::new_linear(from, to), it.stops(), it.transform())
        }
        Paint::RadialGradient(it) => (
            Gradient::new_radial(point(it.cx(), it.cy()), it.r().get()),
            it.stops(),
            it.transform(),
        ),
        Paint::Pattern(_) => return None,
    };
    let stop =
        |it: &usvg::Stop| (it.offset().get(), colour(it.color()).with_alpha(it.opacity().get()));
    canvas.set_paint(gradient.with_stops(stops.iter().map(stop).collect::<Vec<_>>().as_slice()));
    canvas.set_paint_transform(affine(transform));
    Some(())
}

/// All the paths in a group, as one.
fn outlines(group: &Group) -> BezPath {
    let parts = group.children().iter().flat_map(|child| match child {
        Node::Group(group) => outlines(group),
        Node::Path(path) => outline(path),
        Node::Image(_) | Node::Text(_) => BezPath::new(),
    });
    affine(group.transform()) * parts.collect::<BezPath>()
}

fn outline(path: &usvg::Path) -> BezPath {
    let (mut outline, at) = (BezPath::new(), |it: usvg::tiny_skia_path::Point| point(it.x, it.y));
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(at(to)),
            PathSegment::LineTo(to) => outline.line_to(at(to)),
            PathSegment::QuadTo(by, to) => outline.quad_to(at(by), at(to)),
            PathSegment::CubicTo(first, second, to) => {
                outline.curve_to(at(first), at(second), at(to))
            }
            PathSegment::Close => outline.close_path(),
        }
    }
    outline
}

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

fn colour(colour: usvg::Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgb8(colour.red, colour.green, colour.blue)
}

fn affine(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Affine {
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

#[cfg(test)]
mod tests {
    use egui::Color32;

    use super::*;

    #[test]
    fn a_used_shape_inherits_its_paint_and_its_place() {
        let source = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 0 4 1">
            <defs><rect id="a" width=".5" height="1"/></defs>
            <use href="#a" x=".5" transform="scale(2 1)" fill="#ff0000"/></svg>"##;
        let clear = Color32::TRANSPARENT;
        assert_eq!(
            rasterise(source, [4, 1]).unwrap().pixels(),
            [clear, clear, Color32::RED, clear]
        );
    }
}
