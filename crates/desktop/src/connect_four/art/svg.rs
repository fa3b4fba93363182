//! Rasterises the part of SVG that the pictures are drawn in, with the renderer that egui already
//! has for its glyphs.
//!
//! That part is `path`, `rect`, `circle`, `ellipse`, `g` and `use`; fills and strokes in `#rrggbb`
//! or a gradient; `opacity`, `clip-path`, and `translate`, `scale` and `rotate`. Strokes have round
//! joins, and round ends unless they say `butt`.

use std::collections::HashMap;

use egui::ColorImage;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Ellipse, Point, Rect, Shape, Stroke};
use vello_cpu::peniko::{Fill, Gradient};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::element::Element;

/// How far a curve may stray from a true circle, in the drawing's units.
const TOLERANCE: f64 = 0.01;

/// The whole of `source`, stretched to `width` by `height` pixels. There is none if it uses
/// something that is not understood.
pub(super) fn rasterise(source: &str, [width, height]: [u16; 2]) -> Option<ColorImage> {
    let root = &Element::parse(source)?;
    let [left, top, across, down] = numbers(root.attribute("viewBox")?)?[..] else { return None };
    let fit = Affine::scale_non_uniform(f64::from(width) / across, f64::from(height) / down);
    let mut easel = Easel { canvas: RenderContext::new(width, height), ids: HashMap::new() };
    root.index(&mut easel.ids);
    let transform = fit.pre_translate((-left, -top).into());
    easel.draw(root, Pen { transform, fill: "#000000", stroke: "none", width: 1.0 })?;

    let mut pixels = Pixmap::new(width, height);
    easel.canvas.flush();
    easel.canvas.render(&mut pixels, &mut Resources::new());
    let size = [width.into(), height.into()];
    Some(ColorImage::from_rgba_premultiplied(size, pixels.data_as_u8_slice()))
}

/// What an element inherits.
#[derive(Clone, Copy)]
struct Pen<'a> {
    transform: Affine,
    fill: &'a str,
    stroke: &'a str,
    width: f64,
}

struct Easel<'a> {
    canvas: RenderContext,
    ids: HashMap<&'a str, &'a Element>,
}

impl<'a> Easel<'a> {
    fn draw(&mut self, node: &'a Element, parent: Pen<'a>) -> Option<()> {
        let pen = Pen {
            transform: parent.transform * transform(node.attribute("transform").unwrap_or(""))?,
            fill: node.attribute("fill").unwrap_or(parent.fill),
            stroke: node.attribute("stroke").unwrap_or(parent.stroke),
            width: number(node, "stroke-width", parent.width)?,
        };
        let clip = match node.attribute("clip-path") {
            Some(link) => Some(self.outline(self.linked(link)?.children.first()?)?),
            None => None,
        };
        let opacity = number(node, "opacity", 1.0)? as f32;
        let is_layer = clip.is_some() || opacity < 1.0;
        if is_layer {
            self.canvas.set_transform(pen.transform);
            self.canvas.push_layer(clip.as_ref(), None, Some(opacity), None, None);
        }
        match node.name.as_str() {
            "defs" => {}
            "svg" | "g" => {
                node.children.iter().try_for_each(|child| self.draw(child, pen))?;
            }
            "use" => {
                let transform =
                    pen.transform.pre_translate(point(node, ["x", "y"], 0.0)?.to_vec2());
                self.draw(self.linked(node.attribute("href")?)?, Pen { transform, ..pen })?;
            }
            _ => self.draw_shape(node, pen)?,
        }
        if is_layer {
            self.canvas.pop_layer();
        }
        Some(())
    }

    fn draw_shape(&mut self, node: &'a Element, pen: Pen<'a>) -> Option<()> {
        let outline = self.outline(node)?;
        self.canvas.set_transform(pen.transform);
        if pen.fill != "none" {
            let even_odd = node.attribute("fill-rule") == Some("evenodd");
            self.canvas.set_fill_rule(if even_odd { Fill::EvenOdd } else { Fill::NonZero });
            self.load_paint(pen.fill, &outline)?;
            self.canvas.fill_path(&outline);
        }
        if pen.stroke != "none" {
            let butt = node.attribute("stroke-linecap") == Some("butt");
            let ends = if butt { Cap::Butt } else { Cap::Round };
            self.canvas.set_stroke(Stroke::new(pen.width).with_caps(ends));
            self.load_paint(pen.stroke, &outline)?;
            self.canvas.stroke_path(&outline);
        }
        Some(())
    }

    fn outline(&self, node: &'a Element) -> Option<BezPath> {
        let length = |name| number(node, name, 0.0);
        let oval = |radii| Some(Ellipse::new(point(node, ["cx", "cy"], 0.0)?, radii, 0.0));
        Some(match node.name.as_str() {
            "path" => BezPath::from_svg(node.attribute("d")?).ok()?,
            "circle" => oval((length("r")?, length("r")?))?.to_path(TOLERANCE),
            "ellipse" => oval((length("rx")?, length("ry")?))?.to_path(TOLERANCE),
            "rect" => {
                let size = (length("width")?, length("height")?);
                let rect = Rect::from_origin_size(point(node, ["x", "y"], 0.0)?, size);
                rect.to_rounded_rect(length("rx")?).to_path(TOLERANCE)
            }
            "use" => self.outline(self.linked(node.attribute("href")?)?)?,
            _ => return None,
        })
    }

    fn load_paint(&mut self, paint: &str, outline: &BezPath) -> Option<()> {
        if let Some(colour) = colour(paint) {
            self.canvas.set_paint(colour);
            return Some(());
        }
        let node = self.linked(paint)?;
        let gradient = if node.name == "radialGradient" {
            Gradient::new_radial(point(node, ["cx", "cy"], 0.5)?, number(node, "r", 0.5)? as f32)
        } else {
            let end = (number(node, "x2", 1.0)?, number(node, "y2", 0.0)?);
            Gradient::new_linear(point(node, ["x1", "y1"], 0.0)?, end)
        };
        let stop = |stop: &Element| {
            let colour = colour(stop.attribute("stop-color")?)?;
            let opacity = number(stop, "stop-opacity", 1.0)? as f32;
            Some((number(stop, "offset", 0.0)? as f32, colour.with_alpha(opacity)))
        };
        let stops: Vec<_> = node.children.iter().map(stop).collect::<Option<_>>()?;
        self.canvas.set_paint(gradient.with_stops(stops.as_slice()));
        let bounds = outline.bounding_box();
        self.canvas.set_paint_transform(match node.attribute("gradientUnits") {
            Some("userSpaceOnUse") => Affine::IDENTITY,
            _ => Affine::new([bounds.width(), 0.0, 0.0, bounds.height(), bounds.x0, bounds.y0]),
        });
        Some(())
    }

    /// The element that `#id` or `url(#id)` names.
    fn linked(&self, link: &str) -> Option<&'a Element> {
        self.ids.get(link.split_once('#')?.1.trim_end_matches(')')).copied()
    }
}

fn number(node: &Element, name: &str, default: f64) -> Option<f64> {
    node.attribute(name).map_or(Some(default), |text| text.parse().ok())
}

fn point(node: &Element, [x, y]: [&str; 2], default: f64) -> Option<Point> {
    Some(Point::new(number(node, x, default)?, number(node, y, default)?))
}

fn numbers(list: &str) -> Option<Vec<f64>> {
    list.split_whitespace().map(|number| number.parse().ok()).collect()
}

fn colour(text: &str) -> Option<AlphaColor<Srgb>> {
    let [_, red, green, blue] =
        u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some(AlphaColor::from_rgb8(red, green, blue))
}

fn transform(list: &str) -> Option<Affine> {
    list.split_terminator(')').try_fold(Affine::IDENTITY, |so_far, step| {
        let (name, arguments) = step.trim().split_once('(')?;
        let step = match (name, &numbers(arguments)?[..]) {
            ("translate", &[x, y]) => Affine::translate((x, y)),
            ("scale", &[both]) => Affine::scale(both),
            ("scale", &[x, y]) => Affine::scale_non_uniform(x, y),
            ("rotate", &[degrees]) => Affine::rotate(degrees.to_radians()),
            _ => return None,
        };
        Some(so_far * step)
    })
}

#[cfg(test)]
mod tests {
    use egui::Color32;

    use super::*;

    #[test]
    fn a_used_shape_inherits_its_paint_and_its_place() {
        let source = r##"<svg viewBox="-1 0 4 1"><defs><rect id="a" width=".5" height="1"/></defs>
            <use href="#a" x=".5" transform="scale(2 1)" fill="#ff0000"/></svg>"##;
        let clear = Color32::TRANSPARENT;
        assert_eq!(rasterise(source, [4, 1]).unwrap().pixels, [clear, clear, Color32::RED, clear]);
    }

    #[test]
    fn what_is_not_understood_is_not_drawn_wrongly() {
        assert!(rasterise(r#"<svg viewBox="0 0 1 1"><text/></svg>"#, [1, 1]).is_none());
    }
}
