//! A page as PNG. The file records its resolution, so that it too can be printed at true size.

use kurbo::{BezPath, PathEl};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::fault::too_many_pixels;
use super::page::{Form, Ink, Item, Page};
use crate::board::Paint;
use crate::diagnostic::Diagnostic;

const MOST_PIXELS: f64 = 1e8;

pub(super) fn image(page: &Page, number: usize, dpi: u32) -> Result<Vec<u8>, Diagnostic> {
    let scale = f64::from(dpi) / 25.4;
    let size = (page.size * scale).round();
    let too_large = || too_many_pixels(dpi);
    if size.area() > MOST_PIXELS {
        return Err(too_large());
    }
    let mut pixmap = Pixmap::new(size.width as u32, size.height as u32).ok_or_else(too_large)?;
    pixmap.fill(Color::WHITE);
    draw(&page.canvas.items, &mut pixmap, Transform::from_scale(scale as f32, scale as f32), None);
    encode(&pixmap, number, scale).map_err(|_| too_large())
}

/// `scale` is in pixels to the millimetre.
fn encode(pixmap: &Pixmap, number: usize, scale: f64) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (scale * 1000.0).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Comment".to_owned(), format!("data-page=\"{number}\""))?;
    let pixels = pixmap.pixels().iter();
    let rgb: Vec<u8> =
        pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(bytes)
}

fn path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|v| v as f32);
                builder.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn brush(Paint([red, green, blue]): Paint) -> tiny_skia::Paint<'static> {
    let mut brush = tiny_skia::Paint::default();
    brush.set_color_rgba8(red, green, blue, u8::MAX);
    brush
}

fn draw(items: &[Item], pixmap: &mut Pixmap, transform: Transform, mask: Option<&Mask>) {
    for item in items {
        match item {
            Item::Shape { form, ink, .. } => paint(&form.path(), *ink, pixmap, transform, mask),
            Item::Text(text) => {
                paint(&text.outline(), Ink::fill(text.paint), pixmap, transform, mask)
            }
            Item::Clip(window, items) => {
                let Some(window) = path(&Form::Rect(*window).path()) else { continue };
                let Some(mut mask) = Mask::new(pixmap.width(), pixmap.height()) else { continue };
                mask.fill_path(&window, FillRule::Winding, true, transform);
                draw(items, pixmap, transform, Some(&mask));
            }
        }
    }
}

fn paint(
    outline: &BezPath,
    ink: Ink,
    pixmap: &mut Pixmap,
    transform: Transform,
    mask: Option<&Mask>,
) {
    let Some(outline) = path(outline) else { return };
    if let Some(paint) = ink.fill {
        pixmap.fill_path(&outline, &brush(paint), FillRule::Winding, transform, mask);
    }
    if let Some((paint, width)) = ink.stroke {
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: ink.dash.and_then(|[on, off]| StrokeDash::new(vec![on as f32, off as f32], 0.0)),
            ..Stroke::default()
        };
        pixmap.stroke_path(&outline, &brush(paint), &stroke, transform, mask);
    }
}
