//! A page as SVG, in millimetres.
//!
//! Letters are drawn as outlines, so the page looks the same whatever fonts a machine has.
//! The same words lie over them as transparent text, for selecting, searching and reading aloud.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::sync::Arc;

use kurbo::{BezPath, PathEl, Point, Rect, Size};
use svg::Document;
use svg::node::Blob;
use svg::node::element::Title;

use super::font::Face;
use super::page::{Form, Ink, Item, Page, Text};
use super::purpose::Purpose;
use crate::board::Paint;
use crate::messages::Language;

/// A length as it is written: to a thousandth of a millimetre. All rounding is here.
#[derive(Clone, Copy)]
pub(super) struct Mm(pub f64);

impl Mm {
    /// Done by hand, because a sheet is mostly numbers and `write!` is slow at them.
    fn push_to(self, text: &mut String) {
        // The nudge keeps a value that lies exactly between two from depending on its last bit.
        let thousandths = (self.0.abs() * 1000.0 + 0.5001) as u64;
        if self.0 < 0.0 && thousandths > 0 {
            text.push('-');
        }
        push_whole(thousandths / 1000, text);
        let fraction = thousandths % 1000;
        if fraction > 0 {
            text.push('.');
            push_last_digit(fraction / 100, text);
        }
        if !fraction.is_multiple_of(100) {
            push_last_digit(fraction / 10, text);
        }
        if !fraction.is_multiple_of(10) {
            push_last_digit(fraction, text);
        }
    }
}

#[inline(always)]
fn push_last_digit(number: u64, text: &mut String) {
    text.push(char::from(b'0' + (number % 10) as u8));
}

fn push_whole(number: u64, text: &mut String) {
    if number >= 10_000 {
        push_whole(number / 10_000, text);
    }
    for place in [1000, 100, 10] {
        if number >= place {
            push_last_digit(number / place, text);
        }
    }
    push_last_digit(number, text);
}

impl Display for Mm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.write_str(&text)
    }
}

pub(super) fn path_data(path: &BezPath, data: &mut String) {
    let mut add = |command: char, points: &[Point]| {
        data.push(command);
        for (index, length) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            if index > 0 {
                data.push(' ');
            }
            Mm(length).push_to(data);
        }
    };
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => add('M', &[to]),
            PathEl::LineTo(to) => add('L', &[to]),
            PathEl::QuadTo(control, to) => add('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => add('C', &[first, second, to]),
            PathEl::ClosePath => add('Z', &[]),
        }
    }
}

pub(super) fn root(size: Size, title: &str) -> Document {
    Document::new()
        .set("width", format!("{}mm", Mm(size.width)))
        .set("height", format!("{}mm", Mm(size.height)))
        .set("viewBox", format!("0 0 {} {}", Mm(size.width), Mm(size.height)))
        .add(Title::new(crate::text::printable(title)))
}

pub(super) fn document(
    page: &Page,
    number: usize,
    title: &str,
    language: Language,
    purpose: Purpose,
) -> String {
    let marked = drawing(page, Some(Paint::WHITE), title)
        .set("data-page", number)
        .set("data-sheet", purpose.name());
    format!("{}\n", marked.set("xml:lang", language.code()))
}

/// A drawing on no paper, to be shown on something else.
pub(super) fn cutout(page: &Page, title: &str) -> String {
    drawing(page, None, title).to_string()
}

fn drawing(page: &Page, background: Option<Paint>, title: &str) -> Document {
    /// About that of a page of the gallery.
    const USUAL_BYTES: usize = 1 << 16;
    let mut writer = Writer { body: String::with_capacity(USUAL_BYTES), ..Writer::default() };
    writer.body.push_str(
        "<g font-family=\"DejaVu Sans, sans-serif\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
    );
    if let Some(paint) = background {
        let paper = Tag::new("rect", &mut writer.body).paint("fill", paint);
        paper.bounds(page.size.to_rect()).close();
    }
    writer.items(&page.canvas.items);
    let Writer { body, mut definitions, glyphs, .. } = writer;
    for (name, face) in &glyphs {
        let path = Tag::new("path", &mut definitions).set("id", |text| name.push_to(text));
        path.set("d", |data| path_data(&face.outline(name.id), data)).close();
    }
    root(page.size, title)
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .add(Blob::new(format!("<defs>\n{definitions}</defs>")))
        .add(Blob::new(body + "</g>"))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct GlyphName {
    face_number: usize,
    id: u32,
}

impl GlyphName {
    fn push_to(self, text: &mut String) {
        match self.face_number {
            0 => text.push('r'),
            1 => text.push('b'),
            supplied => text.push_str(&format!("s{supplied}-")),
        }
        push_whole(self.id.into(), text);
    }
}

/// An element with no children, whose attributes are numbers, colours and cell names. None of
/// those needs escaping, and building each as a tree's node took half the time of a sheet.
struct Tag<'t>(&'t mut String);

impl<'t> Tag<'t> {
    fn new(name: &str, text: &'t mut String) -> Self {
        text.push('<');
        text.push_str(name);
        Self(text)
    }

    fn set(self, attribute: &str, push_value: impl FnOnce(&mut String)) -> Self {
        self.0.push(' ');
        self.0.push_str(attribute);
        self.0.push_str("=\"");
        push_value(self.0);
        self.0.push('"');
        self
    }

    fn length(self, attribute: &str, length: f64) -> Self {
        self.set(attribute, |text| Mm(length).push_to(text))
    }

    fn paint(self, attribute: &str, paint: Paint) -> Self {
        self.set(attribute, |text| push_paint(paint, text))
    }

    fn bounds(self, bounds: Rect) -> Self {
        let placed = self.length("x", bounds.x0).length("y", bounds.y0);
        placed.length("width", bounds.width()).length("height", bounds.height())
    }

    fn ink(mut self, ink: Ink) -> Self {
        self = match ink.fill {
            Some(paint) => self.paint("fill", paint),
            None => self.set("fill", |text| text.push_str("none")),
        };
        if let Some((paint, width)) = ink.stroke {
            self = self.paint("stroke", paint).length("stroke-width", width);
        }
        if let Some([dash, gap]) = ink.dash {
            self = self.set("stroke-dasharray", |text| push_pair(dash, ' ', gap, text));
        }
        self
    }

    fn close(self) {
        self.0.push_str("/>\n");
    }
}

fn push_paint(paint: Paint, text: &mut String) {
    let digits = paint.0.into_iter().flat_map(|channel| [channel / 16, channel % 16]);
    text.push('#');
    text.extend(digits.filter_map(|digit| char::from_digit(digit.into(), 16)));
}

fn push_pair(first: f64, between: char, second: f64, text: &mut String) {
    Mm(first).push_to(text);
    text.push(between);
    Mm(second).push_to(text);
}

#[derive(Default)]
struct Writer {
    body: String,
    definitions: String,
    glyphs: BTreeMap<GlyphName, Arc<Face>>,
    clips: usize,
}

/// Neighbouring paths in one ink become one element.
fn can_merge(first: &Item, second: &Item) -> bool {
    let path_ink = |item: &Item| match *item {
        Item::Shape { form: Form::Path(_), ink, .. } => Some(ink),
        _ => None,
    };
    path_ink(first).is_some() && path_ink(first) == path_ink(second)
}

impl Writer {
    fn items(&mut self, items: &[Item]) {
        for group in items.chunk_by(can_merge) {
            match &group[0] {
                Item::Shape { form, ink, cell } => {
                    let mut tag = shape(form, group, &mut self.body).ink(*ink);
                    if let Some(cell) = cell {
                        tag = tag.set("data-cell", |text| text.push_str(&cell.to_string()));
                    }
                    tag.close();
                }
                Item::Text(text) => {
                    self.outlines(text);
                    self.words(text);
                }
                Item::Clip(window, items) => self.clipped(*window, items),
            }
        }
    }

    fn clipped(&mut self, window: Rect, items: &[Item]) {
        self.clips += 1;
        let number = self.clips;
        let _ = writeln!(self.definitions, "<clipPath id=\"window{number}\">");
        Tag::new("rect", &mut self.definitions).bounds(window).close();
        self.definitions.push_str("</clipPath>\n");
        let _ = writeln!(self.body, "<g clip-path=\"url(#window{number})\">");
        self.items(items);
        self.body.push_str("</g>\n");
    }

    fn outlines(&mut self, Text { at, text, font, paint, shaped }: &Text) {
        let body = &mut self.body;
        let scale = ((font.scale() * 1e8).round() / 1e8).to_string();
        body.push_str("<g fill=\"");
        push_paint(*paint, body);
        body.extend(["\" transform=\"matrix(", &scale, " 0 0 -", &scale, " "]);
        push_pair(at.x, ' ', at.y, body);
        body.push_str(")\">");
        for (run, glyph) in shaped.glyphs() {
            if &text[glyph.cluster.clone()] == " " {
                continue;
            }
            let name = GlyphName { face_number: run.face_number, id: glyph.id };
            self.glyphs.entry(name).or_insert_with(|| Arc::clone(&run.face));
            body.push_str("<use xlink:href=\"#");
            name.push_to(body);
            body.push_str("\" x=\"");
            Mm(glyph.at.x).push_to(body);
            if glyph.at.y != 0.0 {
                body.push_str("\" y=\"");
                Mm(glyph.at.y).push_to(body);
            }
            body.push_str("\"/>");
        }
        body.push_str("</g>\n");
    }

    fn words(&mut self, item: &Text) {
        let placed = Tag::new("text", &mut self.body).length("x", item.at.x).length("y", item.at.y);
        placed.length("font-size", item.font.size).length("textLength", item.width());
        if item.font.bold {
            self.body.push_str(" font-weight=\"bold\"");
        }
        if item.shaped.is_rtl {
            self.body.push_str(" direction=\"rtl\" text-anchor=\"end\"");
        }
        let escaped = svg::node::Text::new(item.text.as_str());
        let _ = writeln!(self.body, " fill-opacity=\"0\">{escaped}</text>");
    }
}

fn shape<'t>(form: &Form, group: &[Item], text: &'t mut String) -> Tag<'t> {
    match form {
        Form::Rect(bounds) => Tag::new("rect", text).bounds(*bounds),
        Form::Circle(centre, radius) => {
            let circle = Tag::new("circle", text);
            circle.length("cx", centre.x).length("cy", centre.y).length("r", *radius)
        }
        Form::Polygon(corners) => Tag::new("polygon", text).set("points", |text| {
            for (index, corner) in corners.iter().enumerate() {
                if index > 0 {
                    text.push(' ');
                }
                push_pair(corner.x, ',', corner.y, text);
            }
        }),
        Form::Path(_) => Tag::new("path", text).set("d", |data| {
            for item in group {
                if let Item::Shape { form: Form::Path(path), .. } = item {
                    path_data(path, data);
                }
            }
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::Mm;

    #[test]
    fn a_length_is_written_as_the_standard_library_writes_it() {
        let round_ones = [0, 5, 50, 500, 1000, 10_000_000, 10_001_000, 100_000_000_050];
        let others = (0..2000).map(|draw| (crate::board::mix(draw) >> (24 + draw % 40)) as i64);
        for thousandths in others.chain(round_ones).flat_map(|size| [size, -size]) {
            let length = thousandths as f64 / 1000.0;
            assert_eq!(Mm(length).to_string(), length.to_string());
        }
    }
}
