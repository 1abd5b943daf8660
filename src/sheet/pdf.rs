//! Pages as PDF, with real text in an embedded subset of the font.

use krilla::Document;
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl};

use super::font::{self, UNITS_PER_EM};
use super::page::{Form, Item, Page, Text};
use crate::board::Paint;
use crate::describe::Language;
use crate::diagnostic::{Code, Diagnostic};

const POINTS_PER_MM: f64 = 72.0 / 25.4;

/// Every page gets the size of the first; one that lies the other way is turned to fit.
pub(super) fn document(pages: &[Page], title: &str, language: Language) -> Result<Vec<u8>, Diagnostic> {
    let failed =
        || Diagnostic::new(Code::TooLarge, "this sheet cannot be written as PDF", "Try another paper size or `pitch`.");
    let fonts = [false, true].map(|bold| Font::new(font::data(bold).into(), 0));
    let [Some(regular), Some(bold)] = fonts else { return Err(failed()) };
    let fonts = [regular, bold];
    let paper = pages.first().ok_or_else(failed)?.size;
    let [width, height, scale] = [paper.width, paper.height, 1.0].map(|length| (length * POINTS_PER_MM) as f32);

    let mut document = Document::new();
    let mut outline = Outline::new();
    for (index, page) in pages.iter().enumerate() {
        let mut sheet = document.start_page_with(PageSettings::from_wh(width, height).ok_or_else(failed)?);
        let mut surface = sheet.surface();
        surface.push_transform(&match page.size == paper {
            true => Transform::from_scale(scale, scale),
            false => Transform::from_row(0.0, -scale, scale, 0.0, 0.0, height),
        });
        draw(&page.canvas.items, &mut surface, &fonts);
        surface.pop();
        surface.finish();
        sheet.finish();
        if page.is_chapter {
            let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(crate::text::printable(&page.name), top));
        }
    }
    if pages.iter().any(|page| page.is_chapter) {
        document.set_outline(outline);
    }
    document.set_metadata(
        Metadata::new().title(title.to_owned()).language(language.code().to_owned()).creator("totike".to_owned()),
    );
    document.finish().map_err(|_| failed())
}

fn colour(Paint([red, green, blue]): Paint) -> krilla::paint::Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill(paint: Paint) -> Fill {
    Fill { paint: colour(paint), ..Fill::default() }
}

fn path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn draw(items: &[Item], surface: &mut Surface, fonts: &[Font; 2]) {
    for item in items {
        match item {
            Item::Shape { form, ink, .. } => {
                let Some(path) = path(&form.path()) else { continue };
                surface.set_fill(ink.fill.map(fill));
                surface.set_stroke(ink.stroke.map(|(paint, width)| {
                    Stroke {
                        paint: colour(paint),
                        width: width as f32,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        dash: ink
                            .dash
                            .map(|dash| StrokeDash { array: dash.map(|length| length as f32).to_vec(), offset: 0.0 }),
                        ..Stroke::default()
                    }
                }));
                surface.draw_path(&path);
            }
            Item::Text(Text { at, text, font, paint }) => {
                let glyph = |(start, c): (usize, char)| {
                    let glyph = font.glyph(c);
                    let advance = (f64::from(glyph.advance) / UNITS_PER_EM) as f32;
                    KrillaGlyph::new(
                        GlyphId::new(glyph.id.into()),
                        advance,
                        0.0,
                        0.0,
                        0.0,
                        start..start + c.len_utf8(),
                        None,
                    )
                };
                let glyphs: Vec<KrillaGlyph> = text.char_indices().map(glyph).collect();
                surface.set_fill(Some(fill(*paint)));
                surface.set_stroke(None);
                let (start, face) = (Point::from_xy(at.x as f32, at.y as f32), fonts[usize::from(font.bold)].clone());
                if !glyphs.is_empty() {
                    surface.draw_glyphs(start, &glyphs, face, text, font.size as f32, false);
                }
            }
            Item::Clip(window, items) => {
                let Some(window) = path(&Form::Rect(*window).path()) else { continue };
                surface.push_clip_path(&window, &FillRule::NonZero);
                draw(items, surface, fonts);
                surface.pop();
            }
        }
    }
}
