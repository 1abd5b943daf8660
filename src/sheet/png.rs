//! A page as PNG. The file records its resolution, so that it too can be printed at true size.

use kurbo::{BezPath, PathEl};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::page::{Form, Ink, Item, Page};
use crate::board::Paint;
use crate::diagnostic::{Code, Diagnostic};

const MOST_PIXELS: f64 = 1e8;

pub(super) fn image(page: &Page, number: usize, dpi: u32) -> Result<Vec<u8>, Diagnostic> {
    let failed = || {
        let message = format!("this page is too large for a PNG at {dpi} dots per inch");
        Diagnostic::new(
            Code::TooLarge,
            message,
            "Choose a lower resolution with `--dpi`, or use SVG or PDF.",
        )
    };
    let scale = f64::from(dpi) / 25.4;
    let size = (page.size * scale).round();
    let fits = size.area() <= MOST_PIXELS;
    let mut pixmap = fits
        .then(|| Pixmap::new(size.width as u32, size.height as u32))
        .flatten()
        .ok_or_else(failed)?;
    pixmap.fill(Color::WHITE);
    draw(&page.canvas.items, &mut pixmap, Transform::from_scale(scale as f32, scale as f32), None);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (scale * 1000.0).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk("Comment".to_owned(), format!("data-page=\"{number}\""))
        .map_err(|_| failed())?;
    let rgb: Vec<u8> = pixmap
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb))
        .map_err(|_| failed())?;
    Ok(bytes)
}

fn path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let single = |point: kurbo::Point| (point.x as f32, point.y as f32);
    for element in path.iter() {
        let (x, y) = element.end_point().map(single).unwrap_or_default();
        match element {
            PathEl::MoveTo(_) => builder.move_to(x, y),
            PathEl::LineTo(_) => builder.line_to(x, y),
            PathEl::QuadTo(control, _) => {
                builder.quad_to(single(control).0, single(control).1, x, y)
            }
            PathEl::CurveTo(a, b, _) => {
                builder.cubic_to(single(a).0, single(a).1, single(b).0, single(b).1, x, y)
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
        let (outline, ink) = match item {
            Item::Shape { form, ink, .. } => (form.path(), *ink),
            Item::Text(text) => (text.outline(), Ink::fill(text.paint)),
            Item::Clip(window, items) => {
                if let (Some(mut mask), Some(window)) =
                    (Mask::new(pixmap.width(), pixmap.height()), path(&Form::Rect(*window).path()))
                {
                    mask.fill_path(&window, FillRule::Winding, true, transform);
                    draw(items, pixmap, transform, Some(&mask));
                }
                continue;
            }
        };
        let Some(outline) = path(&outline) else { continue };
        if let Some(paint) = ink.fill {
            pixmap.fill_path(&outline, &brush(paint), FillRule::Winding, transform, mask);
        }
        if let Some((paint, width)) = ink.stroke {
            let dash = ink
                .dash
                .and_then(|dash| StrokeDash::new(dash.map(|length| length as f32).to_vec(), 0.0));
            let stroke = Stroke {
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash,
                ..Stroke::default()
            };
            pixmap.stroke_path(&outline, &brush(paint), &stroke, transform, mask);
        }
    }
}
