//! Pages as PDF, with real text in embedded subsets of the fonts.

mod text;

use krilla::Document;
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::{Metadata, TextDirection};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use kurbo::{BezPath, PathEl};
use text::Fonts;

use super::fault::no_pdf;
use super::page::{Form, Ink, Item, Page};
use super::purpose::Purpose;
use crate::board::Paint;
use crate::diagnostic::Diagnostic;
use crate::messages::Language;

const POINTS_PER_MM: f64 = 72.0 / 25.4;

/// Every page gets the size of the first; one that lies the other way is turned to fit.
pub(super) fn document(
    pages: &[Page],
    title: &str,
    language: Language,
    purpose: Purpose,
) -> Result<Vec<u8>, Diagnostic> {
    let mut fonts = Fonts::default();
    let paper = pages.first().ok_or_else(no_pdf)?.size;
    let width = (paper.width * POINTS_PER_MM) as f32;
    let height = (paper.height * POINTS_PER_MM) as f32;
    let scale = POINTS_PER_MM as f32;

    let mut document = Document::new();
    let mut outline = Outline::new();
    for (index, page) in pages.iter().enumerate() {
        let mut sheet =
            document.start_page_with(PageSettings::from_wh(width, height).ok_or_else(no_pdf)?);
        let mut surface = sheet.surface();
        let upright = Transform::from_scale(scale, scale);
        let turned = Transform::from_row(0.0, -scale, scale, 0.0, 0.0, height);
        surface.push_transform(if page.size == paper { &upright } else { &turned });
        let drawn = draw(&page.canvas.items, &mut surface, &mut fonts);
        surface.pop();
        surface.finish();
        sheet.finish();
        drawn?;
        if page.is_chapter {
            let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(crate::text::printable(&page.name), top));
        }
    }
    if pages.iter().any(|page| page.is_chapter) {
        document.set_outline(outline);
    }
    let metadata = Metadata::new()
        .title(title.to_owned())
        .language(language.code().to_owned())
        .keywords(vec![format!("totike {}", purpose.name())])
        .creator("totike".to_owned())
        .text_direction(TextDirection::LeftToRight);
    document.set_metadata(metadata);
    let bytes = document.finish().map_err(|error| match error {
        KrillaError::Font(font, _) => fonts.refuse(&font),
        _ => no_pdf(),
    })?;
    forbid_scaling(&bytes).ok_or_else(no_pdf)
}

/// Asks viewers to print at actual size, which krilla has no setting for.
///
/// Stating a text direction makes it write the dictionary of viewer preferences, in the catalog.
/// That is the file's last object, so of all the offsets only that of the cross-reference table
/// changes when an entry is added.
fn forbid_scaling(pdf: &[u8]) -> Option<Vec<u8>> {
    const PREFERENCES: &[u8] = b"/ViewerPreferences<<";
    const ENTRY: &[u8] = b"/PrintScaling /None";
    let last = |word: &[u8]| pdf.windows(word.len()).rposition(|window| window == word);
    let place = last(PREFERENCES)? + PREFERENCES.len();
    let table = last(b"\nxref")? + 1 + ENTRY.len();
    let ending = format!("startxref\n{table}\n%%EOF\n");
    Some([&pdf[..place], ENTRY, pdf.get(place..last(b"startxref")?)?, ending.as_bytes()].concat())
}

fn colour(Paint([red, green, blue]): Paint) -> krilla::paint::Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill(paint: Paint) -> Fill {
    Fill { paint: colour(paint), ..Fill::default() }
}

fn stroke(ink: &Ink) -> Option<Stroke> {
    let (paint, width) = ink.stroke?;
    let dash = |[on, off]: [f64; 2]| StrokeDash { array: vec![on as f32, off as f32], offset: 0.0 };
    Some(Stroke {
        paint: colour(paint),
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: ink.dash.map(dash),
        ..Stroke::default()
    })
}

fn path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32)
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

fn draw(items: &[Item], surface: &mut Surface, fonts: &mut Fonts) -> Result<(), Diagnostic> {
    for item in items {
        match item {
            Item::Shape { form, ink, .. } => {
                let Some(path) = path(&form.path()) else { continue };
                surface.set_fill(ink.fill.map(fill));
                surface.set_stroke(stroke(ink));
                surface.draw_path(&path);
            }
            Item::Text(text) => fonts.draw(text, surface)?,
            Item::Clip(window, items) => {
                let Some(window) = path(&Form::Rect(*window).path()) else { continue };
                surface.push_clip_path(&window, &FillRule::NonZero);
                let drawn = draw(items, surface, fonts);
                surface.pop();
                drawn?;
            }
        }
    }
    Ok(())
}
